format: 1
name: Maak Yek
records: [1290]
questionnaire: pieces
by: Model-written
introduction: >-
  A Thai game that Low likened to draughts, in which pieces are taken both by enclosing them and by moving in between them.
  His wording leaves some doubt whether pieces may move diagonally, and he does not say how the game ends.
questions:
  board:
    note: Low gives no size. Sixteen men on two lines make a board eight squares wide.
    squares-8x8:
      summary: [sealed 0 9 a184c411, sealed 123 24 2c0fa755]
      implied: {quotation: [sealed 128 30 b22b3a8f, sealed 160 25 3c5d5975]}
      reason: We take moving in square to mean at right angles, along the ranks and files.
    squares-8x8-diagonals:
      implied: {quotation: sealed 176 27 303054a2}
      reason: If the phrase means only from square to square, all directions will include the diagonals.
  number:
    16: {quotation: sealed 83 17 932afd29, summary: sealed 11 25 1f2d73a4}
  layout:
    own-side:
      rules: {start: {first: a1 b1 c1 d1 e1 f1 g1 h1 a3 b3 c3 d3 e3 f3 g3 h3, second: a6 b6 c6 d6 e6 f6 g6 h6 a8 b8 c8 d8 e8 f8 g8 h8}}
      quotation: sealed 106 52 97013c35
      summary: sealed 49 33 f73609a9
  move:
    slide: {quotation: sealed 205 28 9e0021b1, summary: sealed 148 12 0b3e0eae}
  enclosing:
    one:
      quotation: sealed 268 59 91f3722b
      summary: sealed 173 56 decea21c
  enclosed-row:
    ask: May several pieces in a row be enclosed together?
    optional: true
    whole-row:
      says: An unbroken row of pieces between two enemies is taken whole.
      rules:
        clauses:
          enclosed-row: {when: a piece lands, then: take enclosed-lines, rank: 3}
      quotation: [sealed 252 15 0b5fb3e7, sealed 336 73 038ce408]
  intervening:
    takes-both:
      standard: captures
      says: It captures them both
      rules:
        clauses:
          between-two: {when: a piece lands, then: take flanking, rank: 2}
      quotation: sealed 443 55 ae747196
      summary: sealed 262 81 5295284b
  pieces-behind:
    ask: Does a piece that moves between two enemies take more than those two?
    optional: true
    whole-rows:
      says: It also takes the unbroken rows behind them.
      rules:
        clauses:
          rows-behind: {when: a piece lands, then: take flanking-lines, rank: 1}
      implied: {quotation: sealed 500 56 cea79077}
      reason: We take the others in the rear to be those that stand in line behind the two neighbours.
  victory:
    all: {summary: sealed 345 48 b4b93736}
context:
  quotation: … sealed 29 19 91ee205b
