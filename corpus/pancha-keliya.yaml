format: 1
name: Pancha Keliya
records: [1316]
questionnaire: race
by: Model-written
introduction: >-
  A Sinhalese race for two sides along a bent line of squares, described by Parker in 1909. His illustration is not in the record, so the
  lengths of the line's parts come from the summary. The excerpt does not say who wins, nor what becomes of a counter that is cut.
questions:
  shape:
    ask: What is the shape of the board?
    bent-line:
      says: A line of single squares that rises from a base and bends four times.
      quotation: [sealed 67 43 2c251ac7, sealed 353 39 e902cfcc, sealed 482 26 8f825c4d]
      summary: [sealed 0 27 90856390, sealed 147 54 802d33a8]
  board:
    nine-and-twenty-five:
      says: A base of nine squares, and from its middle five runs of five.
      rules: {board: {squares: b1-j1 f2-f6 g6-k6 k7-k11 j12 i13 h14 g15 f16 e15 d14 c13 b12 a11}}
      summary: [sealed 29 33 36b83ab7, sealed 88 57 3439d9e7, sealed 203 33 136c7bb9]
  track:
    joining:
      rules: {track: {first: b1-f1 f2-f6 g6-k6 k7-k11 j12-f16 e15-a11, second: j1-f1 f2-f6 g6-k6 k7-k11 j12-f16 e15-a11}}
      summary: sealed 595 53 1db3a766
  layout:
    empty:
      implied: {quotation: sealed 1408 33 791b3ab0, summary: sealed 564 29 fef72b55}
      reason: Each counter has to be brought on.
  hand:
    3: {quotation: sealed 932 19 b5db950c, summary: sealed 339 23 c3556e0c}
  players:
    teams: {says: "Two sides play, each of one to four people. Here each is one player.", quotation: sealed 776 71 1a32d840}
  dice:
    6-cowries: {quotation: sealed 993 18 5d828956, summary: sealed 390 17 9c0f0175}
  bias:
    even: {conjectured: Neither text says how the shells tend to fall.}
    40-per-cent: {conjectured: "Parker's shells were usually leaded, and need not have fallen evenly."}
  values:
    as-shown:
      quotation: [sealed 1086 42 65bbfc1d, sealed 1130 28 cf167f6c, sealed 1197 28 f77998d7, sealed 1241 25 4fa3c6bb, sealed 1287 37 0462d0d9]
      summary: sealed 409 71 bb1b3ac0
  again-on:
    1-or-5-or-6:
      quotation: sealed 1518 102 f73d58d5
      summary: sealed 482 47 b46d2809
  further-throws:
    saved-up:
      implied: {quotation: sealed 1622 42 16ee2953}
      reason: The move follows the whole run of throws, and may use their total.
  subdivision:
    ask: May one throw be shared between counters?
    never:
      says: It may not.
      quotation: sealed 1785 23 346c23d2
      summary: sealed 685 66 dab44ed9
  spending:
    note: Parker adds all the throws or none. The board also lets a player use some singly and add the rest.
    or-added: {quotation: sealed 1676 92 4c79523f}
    whole: {conjectured: "The summary speaks of each throw by itself, and not of adding them."}
  entry:
    counted:
      implied: {quotation: sealed 1647 47 4f98e377}
      reason: The total by which the counter moves seems to include the throw that admitted it.
    first-square: {conjectured: The admitting throw may do no more than put the counter on the board.}
  enter-on:
    note: Where throws are added, a counter may enter by a total that includes such a throw.
    1-or-5-or-6:
      says: A counter needs a throw of 1, 5 or 6 to enter.
      quotation: sealed 1442 30 c4cabd48
      summary: sealed 540 32 975df438
      rules:
        enter-on: any
        clauses:
          not-by-two: {when: a move is considered, if: [the move is an entry, the throw is 2, the move goes by 2], then: forbid it}
          not-by-three: {when: a move is considered, if: [the move is an entry, the throw is 3, the move goes by 3], then: forbid it}
          not-by-four: {when: a move is considered, if: [the move is an entry, the throw is 4, the move goes by 4], then: forbid it}
  hit:
    sends-back:
      summary: sealed 824 46 3e4ca07b
      implied: {quotation: sealed 1966 20 4a8ecd73}
      reason: The counter is put out. With only three to a side, and stations for those not in play, it presumably enters again.
  hit-by:
    landing: {quotation: sealed 1987 52 7d05c565, summary: sealed 775 47 e8fad2aa}
  safe:
    marked:
      quotation: [sealed 253 68 c7e333b6, sealed 525 57 98dcfa0e]
      summary: sealed 872 58 3a9cf9c5
  safe-squares:
    junction-and-bends:
      says: The junction with the base, and the four bends.
      rules: {safe: f1 f6 k6 k11 f16}
      quotation: [sealed 394 62 b685dbc3, sealed 482 41 c0ccbc91]
      implied: {summary: sealed 275 50 e87081c7}
      reason: A piece turns at the junction too, and the square before each turn is the corner itself.
    bends-only:
      says: The four bends alone.
      rules: {safe: f6 k6 k11 f16}
      implied: {summary: sealed 287 27 7c4f8337}
      reason: The only turns that the summary has named are those above the base.
  on-safe:
    barred: {conjectured: Neither text says whether opposing counters may share a house.}
    shared: {conjectured: Parker says only that a counter there cannot be attacked.}
  finish:
    exact:
      quotation: sealed 1872 76 1f7c31e9
      summary: sealed 975 52 566e33c3
  victory:
    all-off: {summary: sealed 1042 66 1f6f1065}
readings:
  source: {}
  summary: {spending: whole}
context:
  quotation:
    - … sealed 16 16 2ed2718c
    - sealed 137 32 af7a1ec0
    - sealed 584 31 1ae9cd06 … sealed 731 17 ddb3488d
    - sealed 1347 59 d24d096a
