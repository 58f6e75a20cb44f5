format: 1
name: Pretwa
records: [787]
questionnaire: pieces
by: Model-written
introduction: >-
  A game of Bihar on a round board, which Murray had from A. G. Shirreff and classed with alquerque.
  He writes of six diameters where his numbers require six radii, as the summary has it. His general rules for the class are not in the record.
questions:
  board:
    circles-3x6:
      summary: sealed 11 39 0bb62226
      implied: {quotation: [sealed 269 43 67be7a68, sealed 350 39 ffd5ca5c]}
      reason: Nine men fill three of these lines, so each has three points and is a radius. Eighteen men and the centre then fill the board.
    six-diameters:
      says: Three circles, crossed by six whole diameters
      implied: {quotation: sealed 294 18 9cb7f3db}
      reason: This is the word taken literally.
      unplayable: Such a board has thirty-seven points, and eighteen men cannot cover all but one of them.
  number:
    9: {quotation: sealed 322 17 85709f90, summary: sealed 52 35 27d9691a}
  layout:
    all-but-centre:
      rules: {start: {first: a1 a2 a3 b1 b2 b3 c1 c2 c3, second: a4 a5 a6 b4 b5 b6 c4 c5 c6}}
      quotation: [sealed 115 75 7e930610, sealed 350 80 1c289833]
  move:
    step:
      summary: sealed 118 30 09bc46c4
      implied: &alq {quotation: sealed 12 60 ba729aa6}
      reason: In alquerque a piece goes to a neighbouring point.
  lines-used:
    all: {summary: sealed 96 21 ee4cd382, implied: *alq, reason: In alquerque the pieces follow the lines.}
  capture:
    hop: {summary: sealed 162 37 3ca8d951, implied: *alq, reason: Alquerque captures by a short hop.}
  chains:
    several:
      summary: sealed 201 32 62da9fc7
      implied: *alq
      reason: Both Alfonso X and Covarrubias allow several captures in one turn of alquerque.
  victory:
    all: {summary: sealed 313 44 0e9b9f77}
context:
  quotation: sealed 201 12 74f65466 … sealed 228 8 ac97db3e
