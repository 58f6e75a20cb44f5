format: 1
name: Pong Hau K'i
records: [1005, 1006, 1007]
questionnaire: pieces
by: Model-written
aliases: [Ou-moul-ko-no, Do-Guti]
introduction: >-
  A blocking game of two stones a side, reported by Culin from Korea and Guangdong in 1895, and by Gupta from the Punjab in 1926.
  All three records lack their figures. Only the Korean account describes the lines, and the Chinese one says no more than that the game is the same.
refers: {quotation 1006: sealed 1 57 2d83e8ca, to: DLP.Evidence.1005}
questions:
  board:
    barred-square:
      says: The corners and centre of a square, joined by its diagonals and by three of its four sides
      rules: {board: [a1 c1, a1 a3, c1 c3, a1 b2 c3, c1 b2 a3]}
      quotation 1005: sealed 225 115 4274bc91
  barred-way:
    ask: Which ways are open to a stone?
    all-but-one:
      says: Straight and slanting ways are open, except for one of the straight ones.
      quotation 1005: sealed 256 84 27728c83
      implied:
        summary 1005: sealed 140 76 05c78a82
        summary 1006: sealed 99 76 05c78a82
        summary 1007: sealed 88 76 05c78a82
      reason: The summaries speak of a forbidden direction, but name none and draw no board. We take them to mean Culin's one barred side.
  number:
    2: {quotation 1005: sealed 51 26 1245d509, quotation 1007: sealed 69 42 4f4cf44d}
  layout:
    choice: true
    note: Culin shows the set position only in his figure.
    set-out:
      says: On set points of the board
      quotation 1005: sealed 117 49 056557fd
      summary 1005: sealed 0 30 aef35457
      summary 1006: sealed 0 30 aef35457
    empty:
      quotation 1005: sealed 78 35 36481b23
      summary 1005: sealed 45 40 00fedc47
      quotation 1007: sealed 112 65 d44597e1
      summary 1007: sealed 0 33 087c69b0
  set-position:
    ask: How do the two sides stand in the set position?
    when: {layout: [set-out]}
    facing:
      says: They face each other across the square.
      summary 1005: sealed 13 31 b2426fab
      summary 1006: sealed 13 31 b2426fab
  layout-points:
    when: {layout: [set-out]}
    barred-side-north:
      says: North's on the ends of the barred side, and South's opposite
      rules: {start: {first: a1 c1, second: a3 c3}}
      conjectured: No text says how the stones stand in relation to the barred side.
  hand:
    when: {layout: [empty]}
    2: {quotation 1005: sealed 67 34 252256a3, quotation 1007: sealed 102 34 668ac53b}
  placing:
    in-turn:
      quotation 1007: sealed 179 38 9a855216
      implied: {summary 1007: sealed 8 25 1097e9b1}
      reason: The placing is told first, as a stage that comes before the moves.
  move:
    step:
      quotation 1007: sealed 218 50 86d009b0
      implied:
        quotation 1005: sealed 180 44 6f16c4cc
        summary 1005: sealed 106 33 6f969ba0
        summary 1006: sealed 65 33 6f969ba0
        summary 1007: sealed 54 33 6f969ba0
      reason: With four stones on five points, a move along a line can only be to a neighbouring point.
  capture:
    none: {quotation 1007: sealed 421 38 f38d2c63}
  blocked:
    loses:
      quotation 1005: sealed 368 52 510deea7
      quotation 1007: sealed 291 115 23caee4d
      summary 1005: sealed 218 67 2a5a83d3
      summary 1006: sealed 177 67 2a5a83d3
      summary 1007: sealed 166 67 2a5a83d3
  victory:
    nobody:
      quotation 1007: sealed 421 24 ff26aca4
      implied:
        quotation 1005: sealed 342 34 82d37eb0
        summary 1005: &blocks sealed 233 52 3954051b
        summary 1006: sealed 192 52 3954051b
        summary 1007: sealed 181 52 3954051b
      reason: The game is won by a block, and no text has any capture.
context:
  quotation 1005: … sealed 41 8 504850ae
  quotation 1007: sealed 1 8 73bb55fa
random-play:
  victory: "Nothing is captured, and every game that ends does so by a block."
