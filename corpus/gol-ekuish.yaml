format: 1
name: Gol Ekuish
records: [819]
questionnaire: pieces
by: Model-written
introduction: >-
  A game on seven circles, from Gupta's paper on the Central Provinces. He gives the board and the array, and refers to bara-guti for the rest.
  The summary leaves out the board, and the one rule on which he insists, that pieces may follow the circles.
questions:
  board:
    note: Gupta counts only the points on the circles. The pieces fill them all, so the centre must be a point too, or nobody could begin.
    circles-7x6: {quotation: [sealed 52 45 a88fa5de, sealed 148 32 1c145379]}
  number:
    21: {quotation: sealed 247 32 f20ffa58, summary: sealed 12 21 21c43063}
  layout:
    all-but-centre:
      rules: {start: {first: a1 a2 a3 b1 b2 b3 c1 c2 c3 d1 d2 d3 e1 e2 e3 f1 f2 f3 g1 g2 g3, second: a4 a5 a6 b4 b5 b6 c4 c5 c6 d4 d5 d6 e4 e5 e6 f4 f5 f6 g4 g5 g6}}
      quotation: sealed 290 64 aa54f237
      summary: sealed 44 50 95e58d8c
  move:
    step: {summary: sealed 120 32 aefdd828}
  lines-used:
    all: {quotation: sealed 541 68 4a575ad0}
  capture:
    hop: {summary: sealed 154 53 319af2a7}
  victory:
    all: {summary: sealed 224 46 37e8c68f}
  other-rules:
    ask: Does the text refer to another account for the rules?
    optional: true
    note: Gupta's account of bara-guti is not in the database. The summary may draw its rules from there.
    bara-guti:
      says: The rules are nearly those of bara-guti.
      quotation: sealed 382 61 d12fa637
context:
  quotation: [sealed 4 19 5a08bdf6, sealed 633 38 cecc0737 …]
