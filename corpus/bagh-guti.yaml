format: 1
name: Bagh Guti
records: [1172]
questionnaire: pieces
by: Model-written
aliases: [Bagh Gutti]
introduction: >-
  A hunt of two tigers against twenty men who begin in four heaps, described by Humphries from the Karwi subdivision in 1906.
  His diagram is not in the record, so the slanting lines are uncertain, and the starting points are the summary's.
questions:
  points:
    25: {quotation: sealed 95 20 5f039494, summary: sealed 0 9 b35ab7a9}
  board:
    note: Humphries allows moves by rank, file or diagonal. The summary draws only a diamond, and without the diagram it cannot be seen whether there were more diagonals.
    diamond:
      says: Five rows of five points, with a diamond that joins the middles of the sides
      rules: {board: {like: grid-5x5, lines: [c1 b2 a3, c1 d2 e3, a3 b4 c5, e3 d4 c5]}}
      summary: sealed 11 97 f1671ced
    grid-5x5-diagonals: {conjectured: "Humphries puts no limit on the diagonal move, so for want of his diagram we draw every diagonal."}
  number:
    2-against-20:
      quotation: [sealed 185 17 09fdf156, sealed 266 38 69a92f70]
      summary: [sealed 145 16 561acdff, sealed 238 12 cbca275b]
  layout:
    hunt:
      quotation: [sealed 163 21 45771328, sealed 323 35 9dadec76]
      summary: [sealed 163 45 2d763968, sealed 265 19 f32d42c1]
  layout-points:
    note: Humphries gives the points by the letters and numbers of his diagram.
    on-the-diamond:
      says: The tigers on two opposite corners of the diamond, and a heap of five halfway along every side of it
      rules: {start: {first: b2 d2 b4 d4, second: a3 e3}, stacks: b2*5 d2*5 b4*5 d4*5}
      summary: [sealed 173 35 d51b1f2c, sealed 286 61 9dfd6c26]
  move:
    step:
      quotation: [sealed 617 35 7456dedb, sealed 739 51 337ca412, sealed 792 52 f3693d11]
      summary: [sealed 371 56 f6eb71cb, sealed 429 37 ea5eaa41]
  backwards:
    freely: {quotation: sealed 721 26 0d4d1e38, summary: sealed 400 27 dd6864a2}
  lines-used:
    all:
      implied: {quotation: sealed 653 34 30062b90, summary: sealed 403 24 4669411e}
      reason: Neither text closes any line to a piece.
  capture:
    hop: {quotation: sealed 893 40 20bcee00, summary: sealed 477 38 cfefd61c}
  heap-capture:
    ask: How many are taken by a hop over a heap?
    one:
      says: A hop over a heap takes only one piece from it.
      quotation: sealed 972 82 dc4c880d
      summary: sealed 590 40 ffae16c3
  chains:
    several: {quotation: sealed 1056 48 0805b914, summary: sealed 517 46 4ee9ebfb}
  hunt:
    one-side:
      implied: {quotation: sealed 470 32 a6418fdd, summary: sealed 468 28 aea87a43}
      reason: Only the tigers are given the capture.
  hunter:
    hunted-first: {quotation: sealed 547 18 99982507, summary: sealed 349 20 9468869d}
  blocked:
    hunters-lose: {quotation: sealed 421 47 b219bd1f, summary: sealed 687 39 20c4fee1}
  victory:
    all: {quotation: sealed 476 34 682e9a9a, summary: sealed 728 50 472c293b}
context:
  quotation: [… sealed 13 36 391714c5, sealed 153 9 7679aed8, sealed 232 21 f6f3d783]
random-play:
  blocked: "Men that move at random are taken before they can block both tigers."
readings:
  source: {board: grid-5x5-diagonals}
  summary: {}
