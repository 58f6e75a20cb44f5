format: 1
name: Hewakam Keliya
records: [792]
questionnaire: pieces
by: Model-written
aliases: [Solah Guttiyah]
introduction: >-
  The Sri Lankan war game of sixteen soldiers a side, described by Parker in 1909, who knew it from Bengal too.
  His account is full, and takes its board from his game of leopards and cattle. The summary leaves out the opening array.
questions:
  board:
    alquerque-with-two-triangles:
      summary: sealed 10 67 61a88104
      implied:
        quotation: [sealed 73 38 e89ad5ee, sealed 183 44 890bdf7b]
        quotation 780: [sealed 145 54 5184efed, sealed 424 35 1ff56c0f]
      reason: Parker describes that board in another record, with a triangle on each of its four sides.
  number:
    16: {quotation: sealed 229 30 079acd3c, summary: sealed 79 25 1f2d73a4}
  layout:
    own-side:
      rules: {start: {first: a1 c1 e1 b2 c2 d2 a3 b3 c3 d3 e3 a4 b4 c4 d4 e4, second: a9 c9 e9 b8 c8 d8 a7 b7 c7 d7 e7 a6 b6 c6 d6 e6}}
      quotation: [sealed 790 34 2d5b147f, sealed 879 54 8dedb6c5]
  move:
    step: {quotation: sealed 973 25 58239d7a, summary: sealed 118 14 c72bd6df}
  backwards:
    freely:
      quotation: sealed 999 35 d1f6b044
      implied: {summary: sealed 118 30 f190b066}
      reason: Any neighbouring point will do.
  lines-used:
    all: {quotation: sealed 329 69 c64faf3e, summary: sealed 133 28 bedd3656}
  capture:
    hop: {quotation: sealed 404 42 3ff511c1, summary: sealed 163 53 319af2a7}
  backward-capture:
    freely:
      implied: {quotation: sealed 447 30 40edda11, summary: sealed 181 35 531f481a}
      reason: A king at draughts captures both ways, and the summary limits neither moves nor hops to one direction.
  must-capture:
    free: {quotation: sealed 587 33 bef9d75f, summary: sealed 266 27 244973ff}
  chains:
    several: {quotation: sealed 497 56 31afd4bc, summary: sealed 218 34 72bdeb0d}
  victory:
    all: {quotation: sealed 1072 57 d00c0687, summary: sealed 310 42 1fc329a3}
context:
  quotation: [sealed 18 12 308ff4eb, sealed 648 55 25da201b, sealed 1131 27 0f3e2177 …]
