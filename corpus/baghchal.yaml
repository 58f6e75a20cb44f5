format: 1
name: Baghchal
records: [755, 834]
questionnaire: pieces
by: Model-written
aliases: [Bagh Chal, Bhagchal, Bhagchakar, Chakrachal]
introduction: >-
  Four tigers against twenty goats, seen by Parlett among monks in Nepal and by Hora, four decades earlier, in the Teesta valley.
  Both leave the board to a figure that the records lack. The two summaries are the same, word for word.
repeats:
  - {witness: summary 834, of: summary 755, reason: The two summaries are identical.}
questions:
  grid:
    ask: What is the plan of the board?
    five-with-diagonals:
      says: A grid of five by five, on which diagonals are drawn.
      summary 755: sealed 10 28 bc232620
      summary 834: sealed 10 28 bc232620
  board:
    alquerque:
      conjectured: The summaries do not say which diagonals are drawn. These are the commonest on a board of this size.
    grid-5x5-diagonals:
      conjectured: The summaries' words would also fit a board with every diagonal drawn.
  number:
    4-against-20:
      quotation 755: [sealed 331 22 039fd3d5, sealed 450 14 12ed2e6b]
      quotation 834: sealed 132 63 050e8eb4
      summary 755: [sealed 96 26 acc13f85, sealed 165 14 b98c277a]
      summary 834: [sealed 96 26 acc13f85, sealed 165 14 b98c277a]
  layout:
    hunters-only:
      quotation 755: sealed 324 41 2840e3c3
      quotation 834: sealed 239 55 231dea43
      summary 755: sealed 124 21 e6f82dd6
      summary 834: sealed 124 21 e6f82dd6
  layout-points:
    ask: On which points do the tigers begin?
    note: Hora gives the points by the letters of his diagram.
    corners:
      says: On the four corners
      rules: {start: {first: '', second: a1 e1 a5 e5}}
      quotation 755: sealed 339 26 8203ba0c
      summary 755: sealed 131 14 4263c495
      summary 834: sealed 131 14 4263c495
  hand:
    unequal:
      rules: {hand: {first: 20, second: 0}}
      quotation 755: sealed 450 28 572f5a9f
      quotation 834: sealed 305 47 c1bed8b0
      summary 755: sealed 171 45 f21e0c0f
      summary 834: sealed 171 45 f21e0c0f
  placing:
    note: The summaries do not say that the goats must all be placed before any moves.
    in-turn:
      quotation 755: [sealed 529 66 86bb7457, sealed 1012 34 81998f0d]
      quotation 834: sealed 603 93 b74a2cb9
  move:
    step:
      quotation 755: [sealed 641 37 162c7746, sealed 1126 45 ae38e57e]
      quotation 834: sealed 774 25 3ba814fb
      summary 755: sealed 218 53 fc3ab17b
      summary 834: sealed 218 53 fc3ab17b
  backwards:
    freely:
      quotation 834: sealed 727 46 036258a1
      implied: {quotation 755: sealed 1140 31 8e85fda2, summary 755: sealed 239 32 87ba42eb, summary 834: sealed 239 32 87ba42eb}
      reason: Any neighbouring point will do.
  lines-used:
    all: {quotation 755: sealed 684 33 4b98625e, summary 755: sealed 272 28 bedd3656, summary 834: sealed 272 28 bedd3656}
  capture:
    hop:
      quotation 755: [sealed 763 86 216c0554, sealed 889 38 8655507a]
      quotation 834: [sealed 473 71 90ce075a, sealed 562 39 bd3ec906]
      summary 755: sealed 313 34 85cb34af
      summary 834: sealed 313 34 85cb34af
  chains:
    single: {quotation 755: sealed 944 42 7a39ad6f}
  hunt:
    one-side:
      quotation 755: sealed 988 18 9ca41915
      implied: {quotation 834: sealed 546 24 3d29f592, summary 755: sealed 302 24 9354b574, summary 834: sealed 302 24 9354b574}
      reason: Only goats are said to be taken, and their own aim is to block.
  hunter:
    hunted-first:
      quotation 755: sealed 480 27 0f69c489
      quotation 834: sealed 354 77 e165c234
  blocked:
    hunters-lose:
      quotation 755: [sealed 380 36 a5ef9055, sealed 1185 59 fe18c46c]
      quotation 834: [sealed 849 43 357dc53f, sealed 937 31 c2f2bbfb]
      summary 755: sealed 409 50 e1bdd018
      summary 834: sealed 409 50 e1bdd018
  victory:
    all:
      quotation 755: sealed 1246 37 49c64657
      quotation 834: [sealed 905 28 62757fa9, sealed 992 71 a519e594]
      summary 755: sealed 349 56 60369684
      summary 834: sealed 349 56 60369684
context:
  quotation 755: … sealed 275 31 4b15f270
  quotation 834: [… sealed 26 10 9eb11f4a, sealed 196 41 d139af78]
