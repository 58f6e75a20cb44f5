format: 1
name: Egara Guti
records: [812]
questionnaire: pieces
by: Model-written
introduction: >-
  A game of eleven pieces a side, which Gupta had from a man of Bhandara district whom he met at a railway station.
  His figure is not in the record, and our board is a reconstruction from his count of points and the DLP's description.
questions:
  board:
    joined-triangles:
      says: Two triangles that meet at their tips, each crossed by two lines, with an upright line on either side that joins the second cross-lines
      conjectured: >-
        The DLP's catalogue describes the board of Lau Kata Kati with its second lines joined on both sides. Drawn through the ends of the inner cross-lines,
        the joins give Gupta's twenty-three points, with eleven in each triangle as the summary requires.
      rules: {board: [a1 b2 c3 d4 e5 f6 g7, g1 f2 e3 d4 c5 b6 a7, d1 d2 d3 d4 d5 d6 d7, a1 d1 g1, b2 c2 d2 e2 f2, c3 d3 e3, c5 d5 e5, b6 c6 d6 e6 f6, a7 d7 g7, c2 c3 c5 c6, e2 e3 e5 e6]}
  points:
    23: {quotation: sealed 313 25 fa5c3843}
  number:
    11: {quotation: sealed 413 21 97efb226, summary: sealed 24 19 dc3348b6}
  layout:
    all-but-centre:
      quotation: [sealed 352 29 7e808d46, sealed 441 38 b814e952]
      implied: {summary: sealed 44 65 961b9b29}
      reason: With a side in each triangle, only the point between them is left.
  layout-points:
    a-triangle-each:
      says: Each side fills one triangle.
      rules: {start: {first: a1 d1 g1 b2 c2 d2 e2 f2 c3 d3 e3, second: a7 d7 g7 b6 c6 d6 e6 f6 c5 d5 e5}}
      summary: sealed 86 23 6bae6e94
  move:
    step: {summary: sealed 111 32 d191b772}
  lines-used:
    all: {summary: sealed 144 36 78052339}
  capture:
    hop:
      quotation: sealed 548 135 e3f5cff5
      summary: sealed 206 53 319af2a7
  victory:
    all: {summary: sealed 276 42 1fc329a3}
context:
  quotation: … sealed 273 38 8a7bd407
