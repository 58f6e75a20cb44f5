format: 1
name: Awithlaknannai
records: [751, 752]
questionnaire: pieces
by: Model-written
aliases: [Awe Thlacnawe, Kolowis Awithlaknannai]
introduction: >-
  A Zuni game, whose rules Stevenson sketched and whose boards Culin saw on a roof slab and in a drawing by Nick Graham.
  Neither record has the figures, and Stevenson says that the size varied, so the length of our board is a conjecture. Neither says how the game ends.
questions:
  board:
    strip-of-23:
      says: Three long lines, the outer ones of eight points, joined by seven crosses that meet on the middle one
      conjectured: The pattern is that of the summary of Culin. The length is ours, with an odd number of crosses so that there is a centre.
      rules:
        board: [a1 c1 e1 g1 i1 k1 m1 o1, b2 d2 f2 h2 j2 l2 n2, a3 c3 e3 g3 i3 k3 m3 o3, a1 b2 c3, c1 b2 a3, c1 d2 e3, e1 d2 c3, e1 f2 g3, g1 f2 e3, g1 h2 i3, i1 h2 g3, i1 j2 k3, k1 j2 i3, k1 l2 m3, m1 l2 k3, m1 n2 o3, o1 n2 m3]
  board-pattern:
    ask: How are the lines of the board drawn?
    note: Culin's words only point to his figures.
    three-lines:
      says: Three parallel lines, with slanting lines between the outer two that cross on the middle one.
      summary 752: sealed 0 139 82fa1a27
  board-size:
    ask: Has the board a fixed size?
    varies:
      says: The board may be drawn longer or shorter.
      quotation 751: sealed 167 34 3c264574
  layout:
    all-but-centre:
      quotation 751: sealed 288 81 0fcb83aa
      summary 751: sealed 36 24 f0cf7d0c
      summary 752: sealed 165 23 f1af0441
  layout-points:
    outer-line-and-right:
      says: Each side has an outer line, and the right half of the middle one.
      rules: {start: {first: a1 c1 e1 g1 i1 k1 m1 o1 j2 l2 n2, second: a3 c3 e3 g3 i3 k3 m3 o3 b2 d2 f2}}
      conjectured: Culin marks the sides only in his figure.
  opening:
    to-centre: {quotation 751: sealed 371 36 28cb551d, summary 751: sealed 62 36 28cb551d}
  backwards:
    freely: {quotation 751: sealed 463 29 d539aa09}
  lines-used:
    all: {quotation 751: sealed 493 33 e3929d53, summary 751: sealed 132 29 3576a21d}
  capture:
    hop:
      summary 751: sealed 100 30 62240778
      implied: {quotation 751: sealed 425 25 80bd4e33}
      reason: To jump a man is to take it, and the game's name speaks of killing.
  reply:
    capture:
      implied: {quotation 751: sealed 425 25 80bd4e33}
      reason: Stevenson tells of the second move as of the first, as something that always happens.
    free:
      implied: {quotation 751: sealed 425 25 80bd4e33}
      reason: She may be telling only of the natural reply.
  other-rules:
    ask: Does the text refer to another account for the rules?
    optional: true
    note: The record does not show which account precedes Culin's.
    preceding:
      says: The rules are those of the account that comes before in Culin's book.
      quotation 752: sealed 267 25 a0d5103c
claims:
  reply:
    says: The piece that opens the game by moving to the centre can at once be hopped.
    quotation 751: sealed 425 25 80bd4e33
    moves: g1-h2 i3xg1
    expect: {captures: 1}
context:
  quotation 751: … sealed 133 32 edc2d121
  quotation 752: [… sealed 113 19 4d0a650e, sealed 294 27 9c7bf100 …]
random-play:
  opening: The centre is the only empty point at the start, so the rule has no other move to forbid.
