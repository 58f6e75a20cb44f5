format: 1
name: Alquerque
aliases: [Alquerque de doze]
records: [749, 1161]
questionnaire: pieces
by: Model-written
introduction: >-
  The game of twelve pieces a side in Alfonso X's book, read here in a modern translation, and a
  dictionary's account of alquerque four centuries later. Only Covarrubias has the huff, and he gives no number of pieces.
questions:
  points:
    25: {quotation 749: sealed 1335 65 45668c20, summary 749: sealed 22 22 e395bf0f}
  board:
    note: Alfonso's figure is not in the record. Neither quotation describes the lines.
    alquerque:
      summary 749: sealed 0 59 20f7e358
  number:
    12: {quotation 749: sealed 1445 75 0e19826c, summary 749: sealed 130 25 c74d4680}
  layout:
    all-but-centre:
      quotation 749: [sealed 1521 20 1e020503, sealed 1547 45 e0c7dfec]
  layout-points:
    right-of-middle-row:
      says: Each side has its two nearest rows, and the two points on its right in the middle row.
      rules: {start: {first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 d3 e3, second: a3 b3 a4 b4 c4 d4 e4 a5 b5 c5 d5 e5}}
      conjectured: How the two sides share the middle row was shown only in the figure.
  first-player:
    lot: {quotation 749: sealed 1245 38 a045a8a3}
  move:
    step: {summary 749: sealed 157 37 3257c272}
  lines-used:
    all:
      quotation 749: [sealed 1097 40 ca8e5b61, sealed 1899 44 5a0b44db]
      quotation 1161: sealed 92 28 1bb22d99
      summary 749: sealed 104 24 c0f93d0d
      summary 1161: [sealed 0 28 af1be302, sealed 30 27 6d87cc2e]
  capture:
    hop:
      quotation 749: [sealed 1854 76 7ff3128f, sealed 2032 30 936c616f]
      summary 749: sealed 196 56 a653a354
      quotation 1161: sealed 124 101 a108a4eb
      summary 1161: sealed 59 53 319af2a7
  reply:
    capture:
      implied: {quotation 749: sealed 1766 39 1aff03b7}
      reason: The book tells of the second move as of the first, as something that always happens.
    free:
      implied: {quotation 749: sealed 1766 39 1aff03b7}
      reason: Only the first player is said to be forced, so this may be simply the natural reply.
  must-capture:
    huffed:
      quotation 1161: sealed 270 44 9e00df96
      summary 1161: sealed 145 42 d08ebffb
  huff:
    compulsory: {quotation 1161: sealed 300 14 4fb4a3ea, summary 1161: sealed 189 51 30f0bef2}
  chains:
    several:
      quotation 749: sealed 1949 77 a2d1888a
      quotation 1161: sealed 231 35 79026c18
      summary 1161: sealed 114 29 54dd92ff
  victory:
    all:
      summary 749: sealed 254 51 db089e1b
      implied: {quotation 749: sealed 2459 70 b7de180c}
      reason: The faster loser of pieces is the first to have none.
claims:
  forced-opening:
    says: The first player can only move to the centre.
    stated: {quotation 749: sealed 1649 40 e1703102}
    expect: {legal: b2-c3 c2-c3 d2-c3 d3-c3}
  reply:
    says: The second player captures that piece, and lands on the point that it left.
    stated: {quotation 749: sealed 1695 110 9818dc3c}
    moves: c2-c3 c4xc2
    expect: {captures: 1}
  disadvantage:
    says: The first player is at a disadvantage.
    quotation 749: [sealed 1598 42 1ee5bdce, sealed 2405 48 b6edde5d]
    favours: second
  tie:
    says: Two skilled players can tie.
    quotation 749: sealed 2573 26 af91992e
    not-modelled: Alfonso does not say what makes a tie, and no rule here ends a game so.
context:
  quotation 749:
    - … sealed 1052 29 485640a4
    - sealed 2064 47 380ceda3 … sealed 2372 18 00aa59d3
    - sealed 2601 20 2dde8605 …
