format: 1
name: Tant Fant
records: [831]
questionnaire: pieces
by: Model-written
introduction: >-
  A game of three in a row from Lower Bengal, drawn on the floor with charcoal or brick, as Datta described it in 1933.
  His figure is not in the record. The summary adds a form in which only a diagonal wins, of which the passage says nothing.
questions:
  board:
    one-square:
      summary: [sealed 0 37 b5356a3e, sealed 39 45 b665fb2f]
      implied: {quotation: [sealed 256 61 1e979423, sealed 360 19 757947ed, sealed 479 38 2d27fdf1]}
      reason: The square has three points to a side, a line through the middle, and slanting lines of three.
  number:
    3: {quotation: sealed 209 43 8b3e1d8c, summary: sealed 86 30 6f2faee2}
  layout:
    own-side:
      rules: {start: {first: a1 b1 c1, second: a3 b3 c3}}
      quotation: sealed 253 50 2f24cf5c
      summary: sealed 118 51 46eec356
  move:
    note: Datta describes only the first move, which goes to the next row.
    step:
      summary: sealed 195 54 1db7fd8e
  line:
    three-wins: {quotation: sealed 381 87 7b254450, summary: sealed 251 34 35ccc85f}
  winning-lines:
    not-at-start: {quotation: sealed 469 89 d7cb8af2, summary: sealed 286 40 a9aed56a}
    diagonal: {summary: sealed 328 63 8b5b0365}
  victory:
    nobody: {conjectured: Neither text has any capture.}
readings:
  source: {}
  summary: {}
  diagonal: {follows: summary, title: The summary's other form, winning-lines: diagonal}
claims:
  first-move:
    says: Every first move goes to the middle line.
    quotation: sealed 319 57 e4dad02c
    expect: {legal: a1-a2 a1-b2 b1-b2 c1-b2 c1-c2}
context:
  quotation: … sealed 150 25 eb2fbb93
random-play:
  victory: Nothing is captured, and every random game was won before play could stop in any other way.
