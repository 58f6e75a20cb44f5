format: 1
name: Kotu Ellima
records: [823]
questionnaire: pieces
by: Model-written
aliases: [Kotu Ellime, Taking of the Castles]
introduction: >-
  A Sinhalese game played with coffee beans and maize, which Ludovisi in 1873 thought the most elaborate of its kind.
  He says that it goes just like draughts, but the sides face each other across a diagonal and he mentions no kings, so it is doubtful how far that holds.
questions:
  board:
    alquerque-with-four-triangles:
      summary: sealed 0 95 d7262ff6
      implied: {quotation: sealed 284 90 c35222d8}
      reason: A square of twenty-five points and four triangles of six make forty-nine.
  number:
    24: {quotation: sealed 495 32 7ba94f80, summary: sealed 118 20 9435958b}
  layout:
    all-but-centre:
      quotation: sealed 529 78 0f2dfad4
  halves:
    ask: How is the board divided between the sides?
    diagonally: {says: A diagonal divides the two sides., quotation: sealed 225 48 fd86bb95}
  layout-points:
    near-and-right:
      says: Each side has the half on its own side and to its right, and the nearer half of the diagonal.
      rules:
        start:
          first: c1 e1 g1 d2 e2 f2 c3 d3 e3 f3 g3 d4 e4 f4 g4 f5 g5 g6 h4 h5 h6 i3 i5 i7
          second: c9 e9 g9 d8 e8 f8 c7 d7 e7 f7 g7 c6 d6 e6 f6 c5 d5 c4 b4 b5 b6 a3 a5 a7
      conjectured: Ludovisi does not say which diagonal divides the sides, or how they share it.
  move:
    step:
      implied: &draughts {quotation: sealed 188 35 faee3e1f, summary: sealed 140 20 3bfb4094}
      reason: A man at draughts goes one place at a time.
  backwards:
    freely: {conjectured: "Men at draughts only advance, but no kings are mentioned, and neither side has a back row to reach. We let the pieces go every way."}
  capture:
    hop:
      summary: sealed 97 19 36160151
      implied: {quotation: sealed 188 35 faee3e1f}
      reason: Draughts captures by a hop.
  must-capture:
    compulsory: {conjectured: "Capturing is a duty at draughts, and Ludovisi treats the loss of the first piece as certain."}
  chains:
    several: {implied: *draughts, reason: Draughts allows a series of captures.}
  chain-duty:
    compulsory: {conjectured: A series of captures must be finished at draughts.}
  blocked:
    loses:
      quotation: sealed 738 35 668f7e64
      implied: {summary: sealed 140 20 3bfb4094}
      reason: A player who cannot move loses at draughts.
  victory:
    all:
      quotation: sealed 777 24 b434ff7d
      implied: {summary: sealed 140 20 3bfb4094}
      reason: Draughts is won so.
claims:
  sacrifice:
    says: The first piece to move, which goes to the centre, is lost at once.
    quotation: sealed 609 86 8cf35569
    can-force: {by: second, captures: 1 or more}
    within: 2
context:
  quotation: [… sealed 136 18 6752501d, sealed 399 36 90fefbb4 … sealed 471 10 a8323ee9]
random-play:
  blocked: A blockade is rare. In the random games of at least one reading, the loser always lost every piece first.
