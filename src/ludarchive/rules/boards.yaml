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
