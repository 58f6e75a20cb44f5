# The boards that have names. A board is its straight lines; a line is its points, in order.
# A point is named by its column and row, with a1 at South's left.

alquerque:
  described: five rows of five points, joined across and upright, with both diagonals of each quarter
  lines:
    - a1 b1 c1 d1 e1
    - a2 b2 c2 d2 e2
    - a3 b3 c3 d3 e3
    - a4 b4 c4 d4 e4
    - a5 b5 c5 d5 e5
    - a1 a2 a3 a4 a5
    - b1 b2 b3 b4 b5
    - c1 c2 c3 c4 c5
    - d1 d2 d3 d4 d5
    - e1 e2 e3 e4 e5
    - a1 b2 c3 d4 e5
    - e1 d2 c3 b4 a5
    - c1 b2 a3
    - c1 d2 e3
    - a3 b4 c5
    - e3 d4 c5

two-triangles:
  described: two triangles that meet at their tips, with a line through both and a line across each
  lines:
    - a1 c1 e1
    - b2 c2 d2
    - b4 c4 d4
    - a5 c5 e5
    - a1 b2 c3 d4 e5
    - e1 d2 c3 b4 a5
    - c1 c2 c3 c4 c5

three-squares:
  described: three squares, one inside another, joined at the middles of their sides
  lines:
    - a1 d1 g1
    - b2 d2 f2
    - c3 d3 e3
    - a4 b4 c4
    - e4 f4 g4
    - c5 d5 e5
    - b6 d6 f6
    - a7 d7 g7
    - a1 a4 a7
    - b2 b4 b6
    - c3 c4 c5
    - d1 d2 d3
    - d5 d6 d7
    - e3 e4 e5
    - f2 f4 f6
    - g1 g4 g7

three-squares-with-diagonals:
  described: three squares, one inside another, joined at their corners and the middles of their sides
  like: three-squares
  lines:
    - a1 b2 c3
    - g1 f2 e3
    - a7 b6 c5
    - g7 f6 e5

two-squares:
  described: two squares, one inside the other, joined at the middles of their sides
  lines:
    - b2 c2 d2
    - b4 c4 d4
    - b2 b3 b4
    - d2 d3 d4
    - a1 c1 e1
    - a5 c5 e5
    - a1 a3 a5
    - e1 e3 e5
    - c4 c5
    - c2 c1
    - d3 e3
    - b3 a3

one-square:
  described: three rows of three points, joined across and upright, with the two long diagonals
  lines:
    - a1 b1 c1
    - a3 b3 c3
    - a1 a2 a3
    - c1 c2 c3
    - a2 b2 c2
    - b1 b2 b3
    - a1 b2 c3
    - a3 b2 c1

alquerque-with-triangle:
  described: five rows of five points with diagonals, and a crossed triangle whose tip meets the middle of North's side
  lines:
    - a1 b1 c1 d1 e1
    - a2 b2 c2 d2 e2
    - a3 b3 c3 d3 e3
    - a4 b4 c4 d4 e4
    - a5 b5 c5 d5 e5
    - a1 a2 a3 a4 a5
    - b1 b2 b3 b4 b5
    - c1 c2 c3 c4 c5 c6 c7
    - d1 d2 d3 d4 d5
    - e1 e2 e3 e4 e5
    - a1 b2 c3 d4 e5
    - a5 b4 c3 d2 e1
    - a7 b6 c5 d4 e3
    - a3 b4 c5 d6 e7
    - c1 d2 e3
    - c1 b2 a3
    - b6 c6 d6
    - a7 c7 e7

alquerque-with-two-triangles:
  described: five rows of five points with diagonals, and a crossed triangle whose tip meets the middle of each player's side
  lines:
    - a3 b3 c3 d3 e3
    - a4 b4 c4 d4 e4
    - a5 b5 c5 d5 e5
    - a6 b6 c6 d6 e6
    - a7 b7 c7 d7 e7
    - a3 a4 a5 a6 a7
    - b3 b4 b5 b6 b7
    - c1 c2 c3 c4 c5 c6 c7 c8 c9
    - d3 d4 d5 d6 d7
    - e3 e4 e5 e6 e7
    - a3 b4 c5 d6 e7
    - a7 b6 c5 d4 e3
    - a9 b8 c7 d6 e5
    - a5 b6 c7 d8 e9
    - a1 b2 c3 d4 e5
    - a5 b4 c3 d2 e1
    - b8 c8 d8
    - a9 c9 e9
    - b2 c2 d2
    - a1 c1 e1

alquerque-with-four-triangles:
  described: five rows of five points with diagonals, and a crossed triangle whose tip meets the middle of each of the four sides
  lines:
    - c3 d3 e3 f3 g3
    - c4 d4 e4 f4 g4
    - a5 b5 c5 d5 e5 f5 g5 h5 i5
    - c6 d6 e6 f6 g6
    - c7 d7 e7 f7 g7
    - c3 c4 c5 c6 c7
    - d3 d4 d5 d6 d7
    - e1 e2 e3 e4 e5 e6 e7 e8 e9
    - f3 f4 f5 f6 f7
    - g3 g4 g5 g6 g7
    - c3 d4 e5 f6 g7
    - c7 d6 e5 f4 g3
    - c9 d8 e7 f6 g5 h4 i3
    - a3 b4 c5 d6 e7 f8 g9
    - c1 d2 e3 f4 g5 h6 i7
    - a7 b6 c5 d4 e3 f2 g1
    - d8 e8 f8
    - c9 e9 g9
    - d2 e2 f2
    - c1 e1 g1
    - h4 h5 h6
    - i3 i5 i7
    - b4 b5 b6
    - a3 a5 a7

two-long-triangles:
  described: two triangles that meet at their tips, with a line through both and two lines across each
  lines:
    - a1 b2 c3 d4 e5 f6 g7
    - d1 d2 d3 d4 d5 d6 d7
    - a7 b6 c5 d4 e3 f2 g1
    - c3 d3 e3
    - b2 d2 f2
    - a1 d1 g1
    - c5 d5 e5
    - b6 d6 f6
    - a7 d7 g7

triangle:
  described: a triangle with its tip towards North, a line from the tip to the base, and two lines across
  lines:
    - d4 c3 b2 a1
    - d4 d3 d2 d1
    - d4 e3 f2 g1
    - c3 d3 e3
    - b2 d2 f2
    - a1 d1 g1

triangle-with-rectangle:
  described: a triangle of four lines from a tip towards North, crossed by a rectangle of three lines
  lines:
    - m13 j10 g7 d4 a1
    - m13 l10 k7 j4 i1
    - m13 n10 o7 p4 q1
    - m13 p10 s7 v4 y1
    - b10 j10 l10 n10 p10 x10
    - b7 g7 k7 o7 s7 x7
    - b4 d4 j4 p4 v4 x4
    - a1 i1 q1 y1
    - b4 b7 b10
    - x4 x7 x10

cross:
  described: a cross of five squares of nine points each, joined across and upright
  lines:
    - a3 b3 c3 d3 e3 f3 g3
    - a4 b4 c4 d4 e4 f4 g4
    - a5 b5 c5 d5 e5 f5 g5
    - c1 d1 e1
    - c2 d2 e2
    - c6 d6 e6
    - c7 d7 e7
    - a3 a4 a5
    - b3 b4 b5
    - c1 c2 c3 c4 c5 c6 c7
    - d1 d2 d3 d4 d5 d6 d7
    - e1 e2 e3 e4 e5 e6 e7
    - f3 f4 f5
    - g3 g4 g5

cross-with-diagonals:
  described: a cross of five squares of nine points each, with both diagonals of each square
  lines:
    - a3 b3 c3 d3 e3 f3 g3
    - a4 b4 c4 d4 e4 f4 g4
    - a5 b5 c5 d5 e5 f5 g5
    - c1 d1 e1
    - c2 d2 e2
    - c6 d6 e6
    - c7 d7 e7
    - a3 a4 a5
    - b3 b4 b5
    - c1 c2 c3 c4 c5 c6 c7
    - d1 d2 d3 d4 d5 d6 d7
    - e1 e2 e3 e4 e5 e6 e7
    - f3 f4 f5
    - g3 g4 g5
    - a3 b4 c5 d6 e7
    - c1 d2 e3 f4 g5
    - c3 d4 e5
    - a5 b4 c3 d2 e1
    - c5 d4 e3
    - c7 d6 e5 f4 g3
