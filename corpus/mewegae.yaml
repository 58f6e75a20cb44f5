format: 1
name: Mewegae
records: [1295]
questionnaire: sowing
by: Model-written
introduction: Two students described this game of the Keren and Agordat area to Pankhurst, who gives only its differences from Qelat, the game before it
  in his article. A hole that the opponent has won yields nothing at the first visit. The race for the first move is optional in Pankhurst, and is the rule
  in the summary.
refers: {quotation: sealed 370 70 21a73e93, to: 1168}
questions:
  rows:
    2: {quotation: sealed 317 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 326 12 faef332a, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 345 19 51857263, summary: sealed 28 26 c1fe7ea6}
  first-player:
    choice: true
    agreement: {quotation: sealed 709 59 46d24e40}
    first-to-finish:
      implied: {quotation: sealed 445 65 8fd34b3d}
      reason: Pankhurst refers to the race of the highlands, where whoever first reaches an empty hole moves first (record 652).
  direction:
    anticlockwise: {quotation 1168: sealed 297 44 c4fe0a95, summary: sealed 270 24 c0fe76a5}
  opening:
    choice: true
    none: {quotation: sealed 735 77 2d72f7f8}
    together: {quotation: sealed 445 65 8fd34b3d, summary: sealed 56 37 7065df15}
  pace:
    even: {conjectured: The players may be evenly matched.}
    south-quicker: {conjectured: Either may have the quicker hand.}
    north-quicker: {conjectured: Either may have the quicker hand.}
  race-rules:
    ask: By what rules is the race run?
    when: {opening: [together]}
    note: On the board the slower player finishes sowing, and the quicker then moves. The summary says neither. Where holes can be won in the race, a player who is stopped by one has finished too. In a later round, we let a player who has lost the hole at the left of their row start from any.
    as-in-the-highlands:
      says: Each player starts from their leftmost hole and sows on to an empty one, winning nothing.
      implied: {quotation: sealed 520 65 9a3c9382}
      reason: That race is run so (record 652).
      rules:
        clauses:
          start-racing: {when: a round begins, if: the round is 1, then: set own tally racing to 1, rank: 15}
          race-from-the-left: {when: a move is considered, if: [own tally racing is 1, origin is in own-left-end], then: require it, rank: 10}
          race-on: {when: a lap ends, if: [own tally racing is 1, last holds at least 2], then: sow on from last, rank: 10}
          stop-racing: {when: a move ends, if: own tally racing is 1, then: set own tally racing to 0, rank: 10}
    as-in-play:
      says: Each player starts from any of their holes, and the ordinary rules apply.
      summary: sealed 95 98 887c35a0
  sowing:
    following-holes: {quotation 1168: sealed 356 50 63ebec1c, summary: sealed 195 68 cf1e0408}
  relay:
    sow-on:
      quotation 1168: sealed 490 55 d552563c
      summary: [sealed 296 67 422354e2, sealed 388 60 d3a0a078, sealed 450 34 ee16f458]
  owning:
    last-hole:
      quotation: sealed 913 44 7df83c43
      summary: [sealed 486 48 99377076, sealed 602 49 02f4c996, sealed 688 59 c7dcb89f]
  owning-count:
    4: {quotation: sealed 991 25 bbf4f8b0, summary: sealed 586 14 8ea31233}
  owning-row:
    opponent: {quotation: sealed 958 32 32e16059, summary: sealed 535 34 9a225f17}
  owned-capture:
    note: Pankhurst sets aside one counter from the hole together with the counter that fell there. The summary has just one counter leave the board.
    two: {quotation 1168: sealed 1494 113 3547bbd2}
    one: {summary: sealed 924 72 616f9700}
  first-visit:
    ask: May a player capture from the opponent's hole on first ending there?
    optional: true
    second-time:
      says: The first move that ends in a hole which the opponent owns takes nothing; later ones capture.
      rules:
        clauses:
          forget-visits: {when: a round begins, then: unmark the board as visited, rank: 5}
          first-visit:
            when: a lap ends
            if: [last is owned by the opponent, last is not marked visited]
            then: [mark last as visited, end the move]
            rank: 5
      quotation: [sealed 1150 53 a8cf47cf, sealed 1270 64 7c155e60]
      summary: sealed 858 64 f44c3d1e
  after-owned-capture:
    moves-again: {quotation 1168: sealed 1675 83 217e6ece, summary: sealed 1002 67 4204018a}
  empty-owned:
    ask: Does an owned hole stay owned when it is empty?
    optional: true
    stays: {says: A hole stays its owner's even when it has been emptied., quotation 1168: sealed 1894 57 f1c62fd6, summary: sealed 1071 54 25e8ee8a}
  empty-row:
    passes:
      quotation 1168: sealed 2335 42 af0ad7a6
      summary: [sealed 1237 63 49fc70e9, sealed 1302 85 c095835d]
  victory:
    takings: {quotation 1168: sealed 2580 30 cf5d7a75, summary: sealed 1414 31 56afa707}
  rounds:
    win-holes: {quotation 1168: sealed 2740 67 d364806d, summary: [sealed 1531 70 9320eebd, sealed 1824 32 bc336962]}
  opening-again:
    when: {opening: [together]}
    first-round:
      implied: {summary: sealed 56 37 7065df15}
      reason: The race is said to begin the game, and not the round.
    each-round:
      implied: {summary: sealed 1824 32 bc336962}
      reason: This may take in the race.
      rules:
        clauses:
          race-again: {when: a round begins, if: the round is at least 2, then: [set own tally racing to 1, sow together], rank: 16}
  part-holeful:
    first-only:
      implied: {summary: sealed 1654 88 3c1eafd7}
      reason: This is the summary's condition as it stands, with twenty-four as the original number.
    wins:
      quotation 1168: sealed 2896 81 66e30590
      implied: {summary: sealed 1654 88 3c1eafd7}
      reason: The summary may speak loosely of what is over after the whole fours.
  odd-halves:
    note: Pankhurst gives this as the usual practice.
    poorer: {quotation: sealed 1500 46 2f238f09, summary: sealed 1773 49 21aadf1d}
  series-end:
    all-holes: {quotation 1168: sealed 3277 65 ddfb7f39, summary: sealed 1858 81 85e01f3d}
  last-hole:
    ask: Is a player's only remaining hole treated differently?
    optional: true
    note: The rule comes from Qelat. The board asks for no first visit there, of which neither text speaks in this case.
    kept:
      says: When a player's only hole is won, the winner takes its four counters. Its holder keeps it, sows from it, and may capture from it as from a hole
        that the opponent owns.
      rules:
        regions:
          last-but-one: {own: E}
        clauses:
          clear-last-hole:
            when: a round begins
            then: [unmark own-right-end as sole, unmark own-right-end as pierced]
            rank: 7
          find-last-hole: {when: a round begins, if: any of own-last-but-one is the opponent's, then: mark own-right-end as sole, rank: 8}
          win-last-hole:
            when: a lap ends
            if: [last is marked sole, last is the opponent's, last holds 4]
            then: [take last, mark last as pierced, end the move]
            rank: 7
      quotation 1168: [sealed 3495 92 ab812099, sealed 3589 72 5f1c3fd7]
      summary: [sealed 2057 63 b0ef6194, sealed 2122 47 0ac28abb]
  last-hole-two:
    ask: Does the holder of that last hole capture two counters there?
    when: {owned-capture: [two], last-hole: [kept]}
    as-elsewhere:
      says: The holder captures two counters there, as from any hole that the opponent owns.
      rules:
        clauses:
          eat-last-hole:
            when: a lap ends
            if: [last is marked pierced, last is the player's]
            then: [take 2 from last, move again, end the move]
            rank: 8
      conjectured: The number is not repeated for this hole. We give it the same as the reading has for other owned holes.
  last-hole-one:
    ask: Does the holder of that last hole capture one counter there?
    when: {owned-capture: [one], last-hole: [kept]}
    as-elsewhere:
      says: The holder captures one counter there, as from any hole that the opponent owns.
      rules:
        clauses:
          eat-last-hole:
            when: a lap ends
            if: [last is marked pierced, last is the player's]
            then: [take 1 from last, move again, end the move]
            rank: 8
      conjectured: The number is not repeated for this hole. We give it the same as the reading has for other owned holes.
readings:
  source: {}
  summary: {first-player: first-to-finish}
context: {quotation: … sealed 267 21 076e1ea6}
