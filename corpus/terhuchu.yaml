format: 1
name: Terhuchu
records: [833]
questionnaire: pieces
by: Model-written
aliases: [Terhüchü]
introduction: >-
  The one sitting game that Hutton reports of the Angami Nagas, in 1921. Its ordinary form has a plain square board and ten pieces a side, or sometimes eight.
  The summary gives only his variant, with nine pieces and triangular refuges, whose array was in a figure that the record lacks.
questions:
  board:
    alquerque:
      implied: {quotation: [sealed 306 31 43d145d6, sealed 347 24 b8f412b4]}
      reason: Prolonged as Hutton describes, the diagonals of this board make just the triangles of his variant.
    with-refuges:
      says: The same square, with a triangle on every side and at every corner
      quotation: [sealed 986 41 1980598a, sealed 1219 60 a36aa217, sealed 1377 56 efa8bc54]
      summary: sealed 10 96 471f3d73
      rules:
        board: [a5 c5 e5 i5 m5 q5 u5 w5 y5, e9 i9 m9 q9 u9, a13 c13 e13 i13 m13 q13 u13 w13 y13, e17 i17 m17 q17 u17, a21 c21 e21 i21 m21 q21 u21 w21 y21,
          e1 e3 e5 e9 e13 e17 e21 e23 e25, i5 i9 i13 i17 i21, m1 m3 m5 m9 m13 m17 m21 m23 m25, q5 q9 q13 q17 q21, u1 u3 u5 u9 u13 u17 u21 u23 u25,
          c3 d4 e5 i9 m13 q17 u21 v22 w23, w3 v4 u5 q9 m13 i17 e21 d22 c23, i1 k3 m5 q9 u13 w15 y17, q1 o3 m5 i9 e13 c15 a17, i25 k23 m21 q17 u13 w11 y9, q25 o23 m21 i17 e13 c11 a9,
          k3 m3 o3, i1 m1 q1, k23 m23 o23, i25 m25 q25, c11 c13 c15, a9 a13 a17, w11 w13 w15, y9 y13 y17,
          e3 d4 c5, e1 c3 a5, u3 v4 w5, u1 w3 y5, e23 d22 c21, e25 c23 a21, u23 v22 w21, u25 w23 y21]
    note: Hutton's figures are not in the record. The line across the middle of each triangle follows the summary's comparison with Perali Kotuwa.
  number:
    10: {quotation: sealed 716 33 8e3a25e2}
    8: {quotation: sealed 767 27 d0253cd8}
    9: {quotation: sealed 871 54 c4ac6b37, summary: sealed 125 27 b8c5d0c5}
  layout:
    own-side:
      rules: {start: {first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2, second: a5 b5 c5 d5 e5 a4 b4 c4 d4 e4}}
      implied: {quotation: sealed 810 44 8e6a98ec}
      reason: Ten pieces with a forward line fill the two nearest rows.
    eight:
      says: On each player's two nearest rows, but for the ends of the forward one
      rules: {start: {first: a1 b1 c1 d1 e1 b2 c2 d2, second: a5 b5 c5 d5 e5 b4 c4 d4}}
      quotation: sealed 810 59 44e9dd3c
    nine:
      says: On each player's two nearest rows of the square, but for the middle of the forward one
      rules: {start: {first: e5 i5 m5 q5 u5 e9 i9 q9 u9, second: e21 i21 m21 q21 u21 e17 i17 q17 u17}}
      conjectured: The array of the variant was in the missing figure. Ours is only a guess, the nearest to the ordinary array that is even on both wings.
  move:
    step: {quotation: sealed 554 47 1bf46693, summary: sealed 182 22 5a6fdafc}
  lines-used:
    all: {quotation: [sealed 506 42 c080ce2e, sealed 1052 44 76c00e2e], summary: sealed 154 27 6d87cc2e}
  capture:
    hop: {quotation: sealed 655 48 15f67734, summary: sealed 231 29 4387477a}
  refuge-move:
    ask: May a piece go further inside a triangle?
    when: {board: [with-refuges]}
    note: We allow it in all eight triangles, tips included, and only over an empty point. On the board it is played as two steps.
    two-points:
      says: It may go two points along a straight line.
      quotation: sealed 1098 99 c5445805
      summary: sealed 262 90 31a7a606
      rules:
        regions:
          refuges: m5 k3 m3 o3 i1 m1 q1 m21 k23 m23 o23 i25 m25 q25 e13 c11 c13 c15 a9 a13 a17 u13 w11 w13 w15 y9 y13 y17 e5 e3 d4 c5 e1 c3 a5 u5 u3 v4 w5 u1 w3 y5 e21 e23 d22 c21 e25 c23 a21 u21 u23 v22 w21 u25 w23 y21
        clauses:
          second-step: {when: a piece lands, if: [the move is a step, the move is not in a chain, origin is in refuges, target is in refuges], then: may move on}
          only-straight: {when: a move is considered, if: [the move is in a chain, the move does not go straight on], then: forbid it}
          only-inside: {when: a move is considered, if: [the move is in a chain, target is not in refuges], then: forbid it}
          only-a-step: {when: a move is considered, if: [the move is in a chain, the move is a hop], then: forbid it}
  victory:
    all: {summary: sealed 368 41 239c971b}
readings:
  source: {}
  eight: {follows: quotation, title: The form with eight pieces, number: 8, layout: eight}
  refuges:
    follows: quotation
    title: The form with refuges
    board: with-refuges
    number: 9
    layout: nine
    because: {layout: Hutton's words give the array only for the plain board.}
  summary: {layout: nine}
claims:
  skip:
    says: Inside a triangle a piece can pass one point and stop on the next.
    quotation: sealed 1133 26 f01aab60
    reading: refuges
    start: {first: i1, second: m21}
    moves: i1-m1
    expect: {legal: m1-q1 pass}
context:
  quotation: … sealed 263 28 433d00b0
