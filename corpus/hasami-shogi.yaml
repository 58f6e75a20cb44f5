format: 1
name: Hasami Shogi
records: [798]
questionnaire: pieces
by: Model-written
introduction: >-
  A Japanese game played with the pawns on a shogi board, which Murray had from Professor Tsuboi, who thought it modern.
  Murray names the manner of capture without explaining it here, and does not say how the game ends.
questions:
  board:
    squares-9x9: {quotation: sealed 132 37 d74bcb99}
  number:
    9: {quotation: sealed 84 18 778e846b}
  layout:
    own-side:
      rules: {start: {first: a1 b1 c1 d1 e1 f1 g1 h1 i1, second: a9 b9 c9 d9 e9 f9 g9 h9 i9}}
      quotation: sealed 103 25 8504ad89
      summary: sealed 28 66 7b0e3c2d
  move:
    slide: {quotation: sealed 209 39 54329fa8, summary: sealed 96 29 30ba2ae0}
  enclosing:
    note: Neither text says whether several pieces in a row can be taken together.
    one:
      summary: sealed 150 48 7176b336
      implied: {quotation: sealed 254 34 07087044}
      reason: To intercept a piece is to catch it with an enemy on either side.
  ending:
    none-left: {summary: sealed 220 60 989f7528}
context:
  quotation: [… sealed 50 14 e8e75235, sealed 290 24 dc6e346b …]
