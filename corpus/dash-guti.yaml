format: 1
name: Dash Guti
records: [811, 849]
questionnaire: pieces
by: Model-written
aliases: [Kowwa Dunki]
introduction: >-
  Two short Indian notices, by Gupta from the Central Provinces and by Humphries from Karwi, each of which points to a figure and to another game for its rules.
  One summary serves for both. Gupta's board is enclosed in a square, which the summary does not mention, and the two boards may differ.
repeats: {witness: summary 849, of: summary 811, reason: The two are the same word for word.}
questions:
  points:
    21: {quotation 849: sealed 107 20 98a65472}
  lines-drawn:
    ask: What lines make up the board?
    square-and-thirds:
      says: A square with its diagonals and middle lines, and further lines between points that divide the diagonals in three.
      quotation 811: [sealed 124 94 e29af167, sealed 317 47 0e0777c0]
  board:
    note: Neither figure is in the records. The DLP's editor remarks that Murray drew Gupta's board without its left and right sides.
    in-a-square:
      says: A square with its diagonals and middle lines, in which the triangle before each player is crossed by two more lines
      rules: {board: {like: two-long-triangles, lines: [a4 d4 g4, a1 a4 a7, g1 g4 g7]}}
      conjectured: Gupta leaves to his figure which divisions are joined. We divide each half of a diagonal in three, and join the divisions across the two triangles of the summary. That gives twenty-one points, which is Humphries's number.
    triangles-with-arms:
      says: The same board with the square's two upright sides left out
      rules: {board: {like: two-long-triangles, lines: [a4 d4 g4]}}
      conjectured: It has the same twenty-one points, and neither Humphries nor the summary mentions a square.
  layout:
    note: No text counts the pieces. This array has ten a side.
    all-but-centre:
      rules: {start: {first: a1 d1 g1 b2 d2 f2 c3 d3 e3 g4, second: a7 d7 g7 b6 d6 f6 c5 d5 e5 a4}}
      summary 811: &layout sealed 85 111 45727ca6
      summary 849: *layout
  move:
    step: {summary 811: &step sealed 203 39 b4ca2b0a, summary 849: *step}
  lines-used:
    all: {summary 811: &lines sealed 243 19 b1a7edfc, summary 849: *lines}
  capture:
    hop: {summary 811: &hop sealed 289 29 4387477a, summary 849: *hop}
  victory:
    all: {summary 811: &all sealed 335 42 1fc329a3, summary 849: *all}
  other-rules:
    ask: Does the text refer to another account for the rules?
    optional: true
    note: Gupta compares bara-guti, and Humphries names Ahtarah Gutti. Neither account is in the database, and the summary may draw on them.
    earlier-game:
      says: Moves and captures are those of a game that the author has described before.
      quotation 811: sealed 445 84 aae1a2ea
      quotation 849: sealed 192 38 c7af0484
context:
  quotation 811: … sealed 55 14 50a218f4
  quotation 849: … sealed 24 29 afc515ef
