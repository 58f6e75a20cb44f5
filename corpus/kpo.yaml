format: 1
name: Kpo
records: [678]
questionnaire: sowing
by: Model-written
introduction: >-
  The game of the Vai, as Prince Momolu Massaquoi described it to Culin. Three or four may play, under somewhat different rules, but the board plays the game for two.
  For the direction Culin refers to a Syrian game that is not in the record, and he gives no ending.
questions:
  rows:
    2: {quotation: sealed 370 24 95be4f43, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 370 24 95be4f43, summary: sealed 0 9 b611b455}
  store-holes:
    two: {quotation: sealed 396 28 58f2ddc9, summary: sealed 10 25 865bba4a}
  counters:
    4: {quotation: sealed 1649 46 0e130209, summary: sealed 37 26 8384c36f}
  teams:
    choice: true
    alone:
      quotation: sealed 1917 54 0b214bed
      implied: {summary: sealed 213 17 cda9f9db}
      reason: The games for three and four are given as variants, so the main one is for two.
    more-sides: {quotation: sealed 1340 24 6f9279be, summary: [sealed 241 32 ae858949, sealed 706 17 ef08f653]}
  direction:
    note: Culin gives the direction by reference to his Syrian game, in a passage that the database lacks.
    anticlockwise: {summary: sealed 77 30 ffaad2dd}
  sowing:
    following-holes: {quotation: [sealed 1429 45 63fb2b39, sealed 1774 29 bf016b45], summary: sealed 65 11 488b0b9d}
  relay:
    none:
      quotation: sealed 1476 55 815d443b
      implied: {summary: sealed 109 39 cbc30e22}
      reason: The summary lets nothing but a capture follow the last counter.
  capture-count:
    2-or-3: {quotation: sealed 1574 28 492cfe94, summary: sealed 154 37 a0361c51}
  count-hole:
    last: {quotation: sealed 1546 27 f16f6408, summary: sealed 109 39 cbc30e22}
  count-chain:
    none:
      quotation: sealed 2124 50 2c8289b4
      implied: &these {summary: sealed 193 18 6bb0d6ac}
      reason: The summary names no other hole as taken in the game for two.
  count-also:
    none: {quotation: sealed 1604 43 45007467, implied: *these, reason: The summary names no other hole as taken.}
  throwing:
    ask: How must the counters be dropped?
    optional: true
    from-a-height: {says: "To prevent cheating, counters must be thrown down hard from a raised arm.", quotation: sealed 1254 84 8b50def4}
  counters-for-more:
    ask: With three or four players, how many counters begin in each hole?
    when: {teams: [more-sides]}
    three: {says: "With three or four players, each hole begins with three.", quotation: sealed 1701 56 f36a72bb, summary: sealed 467 55 1ec3b583}
  direction-for-more:
    ask: With three or four players, which way are counters sown?
    when: {teams: [more-sides]}
    either: {says: Three or four players may sow either way., quotation: sealed 1876 39 d70ae2b2, summary: sealed 666 38 45bc51a6}
  shares-for-three:
    ask: How do three players share the board?
    when: {teams: [more-sides]}
    note: The summary's shares come to seven holes in a row of six.
    two-each: {says: Each of three players has two holes of each row., quotation: sealed 1990 88 88dfc4b9}
    last-has-three: {says: "Two players have two holes of each row, and the third has three.", summary: sealed 376 54 28b8ccdc}
  shares-for-four:
    ask: How do four players share the board?
    when: {teams: [more-sides]}
    three-each: {says: Each of four players has three holes., quotation: sealed 2084 38 1f1b0c2c, summary: sealed 771 35 a384d5b1}
  capture-for-more:
    ask: With three or four players, is the next hole captured?
    when: {teams: [more-sides]}
    next-hole:
      says: With three or four players, making two or three captures from the next hole.
      quotation: sealed 2210 95 b4765e88
      summary: sealed 528 67 4c76e1c8
  squeezing:
    ask: When may two neighbouring holes be taken together?
    when: {teams: [more-sides]}
    optional: true
    across-a-border:
      says: A counter is squeezed up with its neighbours only if it lies on the mover's side of a border and they on an opponent's.
      quotation: sealed 2461 127 db346510
context:
  quotation:
    - … sealed 309 27 c77cfb0f
    - sealed 456 29 b7d1873a … sealed 1178 27 ea8580bb
    - sealed 1366 25 fd426e42
    - sealed 2590 23 30e03f29 …
