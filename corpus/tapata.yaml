format: 1
name: Tapata
aliases: [Tagéga]
records: [1425]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Konso men, played for Pankhurst by Shaka Oto of Olanta. The record omits his diagram, and the games of Hadiya and Walamo to which he refers
  are not in the database. So the exact layout and the sowing in laps are known only from the summary.
questions:
  rows:
    2: {quotation: sealed 459 8 5eed10e2, summary: sealed 0 10 4ea80a32}
  holes:
    12: {quotation: sealed 468 16 1698a359, summary: sealed 0 10 4ea80a32}
  counters:
    uneven: {quotation: sealed 548 78 f4efeefa, summary: sealed 205 34 65e4ff61}
  layout:
    ask: Where do the pairs of filled holes lie?
    gap-first:
      says: From each player's left, an empty hole comes before each pair
      rules: {start: 0 3 3 0 3 3 0 3 3 0 3 3}
      summary: [sealed 12 52 c14ae424, sealed 177 37 a8e042fa]
  direction:
    anticlockwise: {quotation: sealed 1031 38 49f80272, summary: sealed 334 42 93b7ab75}
  first-hole:
    each-from-right-half:
      says: Each player begins from one of the six holes at their right
      rules: {clauses: {first-from-the-right: {when: a move is considered, if: [the player has had 0 turns, origin is in own-right-half], then: require it}}}
      quotation: [sealed 729 60 52619fd4, sealed 817 72 d11dabb3, sealed 1277 46 9f18bb39]
      summary: sealed 272 60 e118c4ae
  opening-jump:
    ask: May a first move stop short of the other row?
    jumps:
      says: No, its last counter is carried over into the other row
      rules: {clauses: {opening-jump: {when: a counter is about to be dropped, if: [the player has had 0 turns, the move has had at most 1 laps, the handful holds 1, here is the player's], then: skip the hole}}}
      quotation: [sealed 1149 60 aae44bd6, sealed 1768 64 05a63a15]
      summary: sealed 455 60 b152720e
  first-captures:
    one-lap: {quotation: sealed 1211 34 afbae418}
  sowing:
    following-holes: {quotation: sealed 975 46 4064451a, summary: sealed 529 42 1b7c4ac5}
  own-occupied:
    ask: May a move's first lap end in an occupied hole of the player's own?
    forbidden:
      says: No, such a move may not be made
      rules:
        clauses:
          ends-at-home: {when: a lap ends, if: [the move has had 1 laps, last is the player's, last holds at least 2], then: [set tally ended-at-home to 1, end the move]}
          not-at-home: {when: a move is considered, if: afterwards tally ended-at-home is 1, then: forbid it}
      quotation: sealed 1673 89 8d0c87ce
      summary: sealed 573 80 2990f25e
  relay:
    note: The quotation refers to three other games, which are not in the database.
    sow-on:
      summary: [sealed 739 53 157debcb, sealed 897 65 fc439e0d, sealed 1129 47 acac8acd]
  capture:
    opposite:
      quotation: [sealed 1958 57 c562aa13, sealed 2075 46 55b4d624]
      summary: sealed 1033 57 9478d9b7
  empty-row:
    on-turn:
      implied: &empty {quotation: sealed 2163 40 0ebd6679, summary: sealed 1193 43 84b487eb}
      reason: Neither text says whether the other player's next move can still save them.
    after-move: {implied: *empty, reason: It may be enough that the row is empty.}
  victory:
    last: {quotation: sealed 2174 42 004dfbb0, summary: sealed 1238 21 a3383201}
  rounds:
    none:
      quotation: sealed 2225 43 4cbddcea
      implied: {summary: sealed 1216 43 4afcbcf3}
      reason: The game is won as soon as a row is empty.
  match:
    five-running:
      says: The players usually aim at five wins in a row.
      not-modelled: The board plays one game at a time.
      quotation: sealed 2307 44 27e4ac8d
      summary: sealed 1279 37 00a390f2
readings:
  source: {relay: sow-on}
  summary: {}
context:
  quotation: [… sealed 406 12 5e779000, sealed 421 16 9cf06729, sealed 1492 49 0ae12364]
