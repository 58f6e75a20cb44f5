format: 1
name: Kharbaga
records: [1160]
questionnaire: pieces
by: Model-written
introduction: >-
  A Mauritanian game to which Hamidoun gives one line, as a simpler form of the game before it in his book, with twenty pieces a side.
  That game's account and his figure are not in the record, so all else rests on the summary. Neither text says how it is won.
questions:
  board:
    crossed-squares-4x4:
      says: Four rows of four cells, each with both its diagonals, making forty-one points
      rules: {board: [a1 c1 e1 g1 i1, a3 c3 e3 g3 i3, a5 c5 e5 g5 i5, a7 c7 e7 g7 i7, a9 c9 e9 g9 i9, a1 a3 a5 a7 a9, c1 c3 c5 c7 c9, e1 e3 e5 e7 e9, g1 g3 g5 g7 g9, i1 i3 i5 i7 i9, a1 b2 c3 d4 e5 f6 g7 h8 i9, c1 d2 e3 f4 g5 h6 i7, e1 f2 g3 h4 i5, g1 h2 i3, a3 b4 c5 d6 e7 f8 g9, a5 b6 c7 d8 e9, a7 b8 c9, i1 h2 g3 f4 e5 d6 c7 b8 a9, g1 f2 e3 d4 c5 b6 a7, e1 d2 c3 b4 a5, c1 b2 a3, i3 h4 g5 f6 e7 d8 c9, i5 h6 g7 f8 e9, i7 h8 g9]}
      implied: {summary: sealed 0 28 c5ccd3bc}
      reason: Twenty-five points cannot hold forty pieces. With the sixteen crossings of the diagonals they can, and one is left over.
  number:
    20: {quotation: sealed 58 33 bbef27e7, summary: sealed 30 20 62cfd627}
  layout:
    all-but-centre:
      conjectured: Forty pieces leave one point empty. We make it the centre, and share the middle row as Monod does for Zamma.
      rules: {start: {first: a1 c1 e1 g1 i1 b2 d2 f2 h2 a3 c3 e3 g3 i3 b4 d4 f4 h4 g5 i5, second: a9 c9 e9 g9 i9 b8 d8 f8 h8 a7 c7 e7 g7 i7 b6 d6 f6 h6 a5 c5}}
  move:
    step:
      implied: {summary: sealed 217 64 57f592d0}
      reason: Moving far is the privilege of a promoted piece.
  backwards:
    forwards-only: {summary: sealed 52 46 123d56a7}
  capture:
    hop: {summary: sealed 100 53 319af2a7}
  promotion:
    far-row: {summary: sealed 168 63 bc01e9e3}
  king-move:
    slide: {summary: sealed 245 36 659142a0}
  king-capture:
    long: {conjectured: "The summary does not say how a promoted piece captures. We let it capture as it moves, from afar."}
  other-rules:
    ask: Does the text refer to another account for the rules?
    optional: true
    note: Hamidoun's account of the preceding game is not in the database.
    preceding:
      says: The game is a simpler form of the one that Hamidoun has just described.
      quotation: sealed 25 31 cfb5a0a5
readings:
  source: {promotion: far-row}
  summary: {}
