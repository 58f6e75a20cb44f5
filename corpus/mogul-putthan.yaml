format: 1
name: Mogul Putt'han
records: [826]
questionnaire: pieces
by: Model-written
aliases: [Mughal-Pathan]
introduction: >-
  A game of Lower Bengal named after the wars of Mughals and Pathans, described by Datta in 1933 as going like draughts.
  He reports a local form with nineteen pieces a side, which the summary leaves out. His figure is not in the record.
questions:
  triangles:
    ask: How are the triangles drawn?
    note: Datta leaves the rest of the board to his figure.
    ordinary:
      says: The board has triangles of the ordinary size.
      summary: sealed 69 42 0848c8fc
      implied: {quotation: sealed 581 16 7214a104}
      reason: The local form adds its line to triangles that the usual board already has.
    further-line:
      says: In some places each triangle has one more line across it.
      quotation: sealed 548 49 ad2ab0bf
  board:
    alquerque-with-two-triangles:
      summary: sealed 18 93 71bd9ad1
    longer-triangles:
      says: The same board, with one more line across each triangle
      conjectured: This is the summary's board, enlarged as Datta directs.
      rules:
        board: [a1 d1 g1, b2 d2 f2, c3 d3 e3, b4 c4 d4 e4 f4, b5 c5 d5 e5 f5, b6 c6 d6 e6 f6, b7 c7 d7 e7 f7, b8 c8 d8 e8 f8, c9 d9 e9, b10 d10 f10, a11 d11 g11, b4 b5 b6 b7 b8, c4 c5 c6 c7 c8, d1 d2 d3 d4 d5 d6 d7 d8 d9 d10 d11, e4 e5 e6 e7 e8, f4 f5 f6 f7 f8, a1 b2 c3 d4 e5 f6, g1 f2 e3 d4 c5 b6, a11 b10 c9 d8 e7 f6, g11 f10 e9 d8 c7 b6, b4 c5 d6 e7 f8, f4 e5 d6 c7 b8]
  number:
    16: {quotation: sealed 252 37 9762ff76, summary: sealed 113 30 079acd3c}
    19: {quotation: sealed 607 38 3c1c7922}
  layout:
    own-side:
      rules: {start: {first: a1 c1 e1 b2 c2 d2 a3 b3 c3 d3 e3 a4 b4 c4 d4 e4, second: a9 c9 e9 b8 c8 d8 a7 b7 c7 d7 e7 a6 b6 c6 d6 e6}}
      quotation: sealed 336 92 ff87a5a2
    own-side-of-nineteen:
      says: On each player's half of the larger board, with the middle line empty
      rules: {start: {first: a1 d1 g1 b2 d2 f2 c3 d3 e3 b4 c4 d4 e4 f4 b5 c5 d5 e5 f5, second: a11 d11 g11 b10 d10 f10 c9 d9 e9 b8 c8 d8 e8 f8 b7 c7 d7 e7 f7}}
      implied: {quotation: sealed 602 30 64fb7a2e}
      reason: The three further pieces fill the new line.
  move:
    step:
      summary: sealed 187 50 49f8d36b
      implied: &draughts {quotation: sealed 430 32 933e0216}
      reason: A man at draughts goes one place at a time.
  backwards:
    freely: {conjectured: "Men at draughts only advance, but neither text mentions kings or a direction. We let the pieces go every way."}
  capture:
    hop: {summary: sealed 251 36 a3daf4e9, implied: *draughts, reason: Draughts captures by a hop.}
  must-capture:
    compulsory: {conjectured: "Capturing is a duty at draughts, to which Datta likens the game."}
    free: {conjectured: The summary mentions neither draughts nor any duty to capture.}
  chains:
    several: {quotation: sealed 467 59 63fa56d7, summary: sealed 289 41 d3eed0ec}
  chain-duty:
    compulsory: {conjectured: A series of captures must be finished at draughts.}
    free: {conjectured: The summary allows further captures and does not require them.}
  blocked:
    loses: {summary: sealed 396 34 f2c004ac, implied: *draughts, reason: A player who cannot move loses at draughts.}
  victory:
    all: {summary: sealed 341 51 0fa66de2, implied: *draughts, reason: Draughts is won so.}
readings:
  source: {}
  nineteen: {follows: quotation, title: The form with nineteen pieces, triangles: further-line, board: longer-triangles, number: 19, layout: own-side-of-nineteen}
  summary: {must-capture: free, chain-duty: free}
context:
  quotation: … sealed 182 20 4a84d310
random-play:
  blocked: A blockade is rare. In the random games of at least one reading, the loser always lost every piece first.
