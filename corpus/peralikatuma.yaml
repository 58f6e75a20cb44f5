format: 1
name: Peralikatuma
records: [784]
questionnaire: pieces
by: Model-written
aliases: [Perali Kotuwa]
introduction: >-
  Parker's enlarged form of the Sri Lankan war game Hewakam Keliya, to which he refers for the rules.
  His figures give twenty-three pieces a side and three empty points. The summary has twenty-four a side, which would leave one.
refers: {quotation: sealed 43 50 f87fcc24, to: 792}
questions:
  board:
    alquerque-with-four-triangles:
      implied:
        quotation: sealed 104 84 fb2ad4a8
        quotation 780: [sealed 145 54 5184efed, sealed 424 35 1ff56c0f]
      reason: Parker describes the board of Diviyan Keliya in another record.
  number:
    23:
      implied: {quotation: sealed 190 57 a9b52c32, quotation 792: sealed 229 30 079acd3c}
      reason: Sixteen and seven make twenty-three, and two such sides leave three of the forty-nine points empty, as Parker says.
    24: {summary: sealed 0 25 0bcd0aa4}
  layout:
    with-left-room:
      says: Each side fills its own half and the triangle on its left, with the tip, so that three points of the middle line are empty
      rules: {start: {first: c1 e1 g1 d2 e2 f2 c3 d3 e3 f3 g3 c4 d4 e4 f4 g4 a3 a5 a7 b4 b5 b6 c5, second: c9 e9 g9 d8 e8 f8 c7 d7 e7 f7 g7 c6 d6 e6 f6 g6 i3 i5 i7 h4 h5 h6 g5}}
      quotation: [sealed 266 45 4b34c0c8, sealed 317 66 f0ebec70]
    all-but-centre:
      conjectured: The summary gives no array. We add its twenty-fourth piece to Parker's, on the middle line.
      rules: {start: {first: c1 e1 g1 d2 e2 f2 c3 d3 e3 f3 g3 c4 d4 e4 f4 g4 a3 a5 a7 b4 b5 b6 c5 d5, second: c9 e9 g9 d8 e8 f8 c7 d7 e7 f7 g7 c6 d6 e6 f6 g6 i3 i5 i7 h4 h5 h6 g5 f5}}
  move:
    step: {quotation 792: sealed 973 25 58239d7a, summary: sealed 103 27 58f666f8}
  backwards:
    freely:
      quotation 792: sealed 999 35 d1f6b044
      implied: {summary: sealed 82 48 9b732f6c}
      reason: Any neighbouring point will do.
  lines-used:
    all: {quotation 792: sealed 329 37 3dff466c, summary: sealed 82 20 2073899d}
  capture:
    hop: {quotation 792: sealed 404 42 3ff511c1, summary: sealed 144 41 e6899937}
  must-capture:
    free: {quotation 792: sealed 587 33 bef9d75f, summary: sealed 187 27 ba06fc5b}
  chains:
    several: {quotation 792: sealed 497 56 31afd4bc, summary: sealed 216 29 5db8f88a}
  victory:
    all: {quotation 792: sealed 1072 57 d00c0687, summary: sealed 256 46 a6128e4e}
context:
  quotation: sealed 16 17 f349c0b7
readings:
  source: {}
  summary: {layout: all-but-centre}
