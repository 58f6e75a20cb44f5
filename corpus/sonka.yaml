format: 1
name: Sonka
aliases: [Agsinnonka]
records: [693]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Iloko girls, described by Vanoverbergh, in which both players sow at once throughout.
  He gives no number of pebbles, and his six is the number of a player's holes with her home.
questions:
  rows:
    2:
      summary: sealed 0 9 6ad46f18
      implied: {quotation: sealed 1170 49 fe7e0f7b}
      reason: The players' holes face one another.
  holes:
    5:
      summary: sealed 0 9 6ad46f18
      implied: {quotation: [sealed 119 16 01e07886, sealed 253 40 9a8d7120]}
      reason: In the example the fifth hole is followed by the home, which is the sixth.
  store-holes:
    two: {quotation: sealed 312 18 f89b6a0c, summary: sealed 15 24 432fd57a}
  counters:
    note: The quotation says only that every hole has the same number.
    6: {summary: sealed 41 25 31526d11}
  opening:
    together: {quotation: sealed 368 30 1449453c, summary: sealed 76 29 ea3fd325}
  pace:
    even: {conjectured: The players may be evenly matched.}
    south-quicker: {conjectured: Either may have the quicker hand.}
    north-quicker: {conjectured: Either may have the quicker hand.}
  together:
    ask: Do the players take turns?
    note: On the board whoever stopped first chooses her next hole first. A player with no pebbles in her row waits until the other has stopped.
    simultaneous:
      says: Both sow at once. Whoever stops first waits for the other, and then both begin again.
      rules: {clauses: {always-together: {when: a turn begins, then: sow together}}}
      quotation: [sealed 1030 40 209ca763, sealed 1325 21 a1e396be]
      summary: [sealed 76 29 ea3fd325, sealed 385 49 2fc65b02]
  direction:
    anticlockwise: {quotation: sealed 516 23 38ee6574, summary: sealed 147 30 ffaad2dd}
  sowing:
    following-holes: {quotation: sealed 478 36 b09a9073, summary: sealed 107 39 45e85106}
  stores:
    right: {quotation: [sealed 633 29 7bd844d5, sealed 849 52 0a4d3605], summary: sealed 179 54 76662ab7}
  last-in-store:
    next-hole:
      says: The player sows on from the next hole, if that is occupied
      rules:
        last-in-store: ends-turn
        clauses: {on-from-home: {when: a lap ends, if: [the lap has ended in the store, any of opponent-left-end is occupied], then: sow on from opponent-left-end}}
      conjectured: Neither text makes the home an exception to the rule for sowing on.
    ends-turn: {conjectured: The rule for sowing on may be meant only for the small holes.}
  relay:
    note: After a last pebble in a player's fifth hole, we take the next hole to be the first of the other row, and not the home.
    next-hole:
      quotation: [sealed 736 63 75d776db, sealed 973 36 8402da1c]
      summary: [sealed 267 43 c0d6dae3, sealed 333 36 4d47a0a7]
  gap-capture:
    opposite-last: {quotation: [sealed 1079 31 ca2d1654, sealed 1205 53 df95e097], summary: sealed 513 101 5d9ed8c5}
  empty-row:
    passes: {quotation: sealed 1376 29 1a95fcc0, summary: sealed 631 43 4648cf94}
  victory:
    takings: {quotation: sealed 1890 45 c294f2b9}
  rounds:
    close-holes:
      quotation: [sealed 1419 38 12aaab4b, sealed 1564 32 65e50e56, sealed 1620 44 7fc052e2, sealed 1702 35 7dfb7d7d]
      summary: [sealed 698 48 77ac72fb, sealed 760 55 081bcfa1, sealed 851 34 e4c57181]
  burned-slip:
    ask: What if a pebble is dropped in a closed hole by mistake?
    optional: true
    forfeit: {says: A pebble that is dropped in a closed hole by mistake goes to the opponent., quotation: sealed 1818 59 37ec3fc9}
claims:
  example:
    says: A sowing from the second hole goes through the third, fourth and fifth to the player's home, and on into the opponent's first hole.
    quotation: sealed 548 83 7850f26f
    start: {first: 0 5 0 0 0, second: 0 0 0 0 0}
    moves: B pass
    expect: {first: 0 0 1 1 1, second: 1 0 0 0 0, taken: [1, 0]}
context:
  quotation: [… sealed 17 13 89025b49, sealed 137 32 3db106af]
random-play:
  never-ends: Rounds end, but between random players the pebbles pass to and fro, and nobody lost all her holes before the games were cut short.
