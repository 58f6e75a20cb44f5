format: 1
name: Ratti-Chitti-Bakri
records: [1388]
questionnaire: pieces
by: Model-written
introduction: >-
  A game of forty red stones against forty white, which Gupta recorded around Mianwali in the Punjab.
  For the rules he refers to bara-guti, and that account is not in the database, so the play rests on the summary.
questions:
  points:
    81: {quotation: sealed 64 25 c9c00a8b, summary: sealed 0 9 48fe8f35}
  board:
    note: Gupta leaves the lines to his figure.
    grid-9x9-alquerque: {summary: sealed 0 73 81f05042}
  number:
    40: {quotation: sealed 122 26 d676a48a, summary: sealed 75 23 a507ad5b}
  layout:
    all-but-centre: {quotation: sealed 150 35 e80dd75e, summary: sealed 295 30 f3449cec}
  layout-points:
    four-rows-and-right:
      says: Each side has its four nearest rows, and the points on its right in the middle row.
      rules:
        start:
          first: a1 b1 c1 d1 e1 f1 g1 h1 i1 a2 b2 c2 d2 e2 f2 g2 h2 i2 a3 b3 c3 d3 e3 f3 g3 h3 i3 a4 b4 c4 d4 e4 f4 g4 h4 i4 f5 g5 h5 i5
          second: a5 b5 c5 d5 a6 b6 c6 d6 e6 f6 g6 h6 i6 a7 b7 c7 d7 e7 f7 g7 h7 i7 a8 b8 c8 d8 e8 f8 g8 h8 i8 a9 b9 c9 d9 e9 f9 g9 h9 i9
      summary: sealed 212 81 6a60eb76
  move:
    step: {summary: sealed 354 40 c28f88f2}
  lines-used:
    all: {summary: sealed 395 28 bedd3656}
  capture:
    hop: {summary: sealed 469 67 c1bfce23}
  victory:
    all: {summary: sealed 579 42 1fc329a3}
  other-rules:
    ask: Does the text refer to another account for the rules?
    optional: true
    note: Gupta's account of bara-guti is not in the database. The summary may draw its rules from there.
    bara-guti:
      says: The rules are those of bara-guti.
      quotation: sealed 240 80 c89d6c45
context:
  quotation: [sealed 1 36 e4d2fe29, sealed 322 25 62d61bcb …]
