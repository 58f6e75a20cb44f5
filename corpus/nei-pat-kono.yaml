format: 1
name: Nei-Pat-Kono
records: [767]
questionnaire: pieces
by: Model-written
aliases: [Four Field Kono]
introduction: >-
  A Korean game in Culin's book of 1895, in which a piece captures by leaping one of its own side.
  The board and the array were in a figure that the record lacks. That a player loses when down to one piece is found only in the summary.
questions:
  board:
    grid-4x4: {summary: [sealed 0 9 545120dd, sealed 33 24 2c0fa755]}
  number:
    8: {quotation: sealed 39 28 9b08e7ca, summary: sealed 11 20 d33b187b}
  layout:
    full-board:
      says: Each side fills its own half, and no point is empty
      conjectured: Culin's figure is not in the record. Sixteen pieces fill the summary's board, and we give each player the nearer half.
      rules: {start: {first: a1 b1 c1 d1 a2 b2 c2 d2, second: a3 b3 c3 d3 a4 b4 c4 d4}}
  move:
    step: {quotation: sealed 261 41 ca86c4e6, summary: sealed 134 35 d819a352}
  lines-used:
    all:
      quotation: sealed 117 32 6f9a1b6e
      implied: {summary: sealed 33 24 2c0fa755}
      reason: The lines of this board run across and upright.
  capture:
    over-own:
      quotation: sealed 154 83 9d69930f
      summary: sealed 68 59 f0bd0cd4
  must-capture:
    free: {summary: sealed 171 27 244973ff}
  blocked:
    loses: {quotation: sealed 304 22 6f8464f8, summary: sealed 251 40 27395366}
  reduced-to:
    note: A lone piece has no fellow to leap, and so can never capture again.
    1: {summary: sealed 215 32 0fab058e}
  victory:
    all:
      implied: {quotation: sealed 330 26 cc8018cb}
      reason: Culin names no number short of all.
context:
  quotation: sealed 1 6 1d829bfa … sealed 23 15 4a731de9
random-play:
  victory: Under the summary a player has lost when down to one piece, so the last is never taken.
