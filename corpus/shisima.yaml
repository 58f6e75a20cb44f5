format: 1
name: Shisima
records: [830]
questionnaire: pieces
by: Model-written
introduction: >-
  A game of three in a row played by the Tiriki of Kenya, as Crane gives it in a booklet of 1982. The centre stands for water, and the pieces for insects that crawl to it.
  The figure is not in the record, and nothing is said of a draw.
questions:
  board:
    octagon:
      says: An octagon, with a line from each corner to the centre
      rules:
        board:
          lines: [c1 c3 c5, a3 c3 e3, b2 c3 d4, d2 c3 b4, c1 d2, d2 e3, e3 d4, d4 c5, c5 b4, b4 a3, a3 b2, b2 c1]
          places: {b2: 1.586 1.586, d2: 4.414 1.586, b4: 1.586 4.414, d4: 4.414 4.414}
      quotation: [sealed 302 34 5acfb92d, sealed 413 15 dc56d1f5, sealed 510 38 6cbc3640]
      summary: sealed 0 44 f64e5b93
  number:
    3: {quotation: sealed 582 36 fb07d479, summary: sealed 46 28 986def8b}
  layout:
    own-side:
      rules: {start: {first: b2 c1 d2, second: b4 c5 d4}}
      quotation: [sealed 790 36 33ceabfa, sealed 863 71 69f38e1c]
      summary: sealed 87 58 16b03647
  teams:
    choice: true
    alone: {quotation: sealed 679 20 537a7920}
    teams: {quotation: sealed 700 8 9101bbfb}
  move:
    step:
      summary: sealed 158 25 73b1fc1a
      implied: {quotation: [sealed 1093 26 117cfaa4, sealed 1151 30 aa15663c]}
      reason: A piece that may pass over nothing goes to the next point.
  lines-used:
    all: {quotation: sealed 1121 29 cdb319db, summary: sealed 184 25 a2a1b7bb}
  line:
    three-wins: {quotation: sealed 1011 46 b2e0b712, summary: sealed 211 36 e292d8fc}
  line-through:
    c3: {quotation: sealed 1194 48 e9b9ce50, summary: sealed 248 25 2a389c9e}
  victory:
    nobody:
      implied: {quotation: sealed 982 69 8a84c83d, summary: sealed 211 36 e292d8fc}
      reason: The game is won by a line, and neither text has any capture.
claims:
  centre-first:
    says: The player who first takes the centre can still lose.
    implied: {quotation: sealed 1270 57 e65b81ee}
    reason: One lost game shows that there is no guarantee.
    moves: c1-c3
    can: second
context:
  quotation: [… sealed 242 33 33bacdaa, sealed 710 13 3a189765, sealed 728 16 d878c1dc, sealed 959 21 86c6da4b, sealed 1059 8 e5397df1, sealed 1329 34 a8ae281d …]
random-play:
  victory: Nothing is captured, and every random game was won before play could stop in any other way.
