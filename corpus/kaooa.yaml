format: 1
name: Kaooa
records: [1135]
questionnaire: pieces
by: Model-written
introduction: >-
  A hunt of seven pieces against one tiger, recorded by Gupta in the Central Provinces of India in 1924.
  He leaves the board to a figure that the record lacks, and the rest to the usual rules of tiger games. The form of the star and the placing of the pieces are conjectured.
questions:
  shape:
    ask: What shape is the board?
    star: {says: The board is a star., summary: sealed 0 20 7a819838}
  board:
    pentagram:
      says: A five-pointed star of five straight lines, played on its tips and crossings
      rules:
        board:
          lines: [a4 b4 d4 e4, c5 b4 b3 a1, c5 d4 d3 e1, a4 b3 c2 e1, e4 d3 c2 a1]
          places: {c5: 4 7, a4: 1.147 4.927, e4: 6.853 4.927, b4: 3.326 4.927, d4: 4.674 4.927, b3: 2.91 3.646, d3: 5.09 3.646, c2: 4 2.854, a1: 2.237 1.573, e1: 5.763 1.573}
      conjectured: The summary does not count the star's points. Five is the fewest for a star of straight lines, and gives ten places for the eight pieces.
  number:
    1-against-7: {quotation: sealed 83 26 88486fd9, summary: sealed 22 57 9fa8467c}
  layout:
    empty: {conjectured: "No position is given. In other tiger games, such as those of records 780 and 837, the pieces are placed in turn."}
  hand:
    unequal:
      rules: {hand: {first: 7, second: 1}}
      conjectured: If the board begins empty, all eight pieces begin in hand.
  capture:
    hop: {quotation: sealed 303 20 2f092ef1, summary: sealed 91 30 1769f270}
  hunt:
    one-side:
      implied: {quotation: sealed 240 47 c44fe791, summary: sealed 81 29 e14ae556}
      reason: Only the tiger is said to capture.
  blocked:
    hunters-lose: {quotation: sealed 177 55 faf1eb55, summary: sealed 165 31 53c52c83}
  victory:
    all: {quotation: sealed 278 24 e4cbb6e3, summary: sealed 123 26 366d5105}
