format: 1
name: Gomoku
records: [820]
questionnaire: pieces
by: Model-written
aliases: [Gomok-narabee]
introduction: >-
  A Japanese pastime with the stones and board of go, which Cho-Yo mentions in 1905 as played chiefly by women and children.
  He says only that five pieces are to be lined up. How they are played, and whether a slanting line counts, is conjecture.
questions:
  board:
    grid-19x19:
      implied: {quotation: sealed 167 16 2b29d831, summary: sealed 0 18 cb401285}
      reason: The go board has nineteen lines each way.
    grid-19x19-diagonals:
      conjectured: Neither text says which way a row may lie. The slanting lines, which a go board does not show, are added so that such rows count.
  layout:
    empty: {conjectured: Neither text mentions an opening array.}
  hand:
    180: {conjectured: "Cho-Yo says only that the stones of go are used, and perhaps not all. This many a side all but fill the board."}
  placing:
    in-turn: {conjectured: We suppose that the stones are put down in turn as at go.}
  move:
    never: {conjectured: "Neither text mentions moving, and go stones stay where they are put."}
  line:
    five-wins:
      summary: sealed 20 27 db47a284
      implied: {quotation: sealed 93 23 541f5cc0}
      reason: The name of the game gives its object.
  ending:
    all-placed: {conjectured: Nothing is left to do once the stones are used up.}
  victory:
    nobody: {conjectured: Neither text mentions a capture.}
readings:
  source: {}
  slanting:
    follows: quotation
    title: With slanting rows
    board: grid-19x19-diagonals
    because: {board: "The diagonals are drawn only so that slanting rows count, on which Cho-Yo is silent."}
  summary: {}
context:
  quotation: sealed 308 32 64617cb4 …
random-play:
  victory: Nothing is captured, and every random game was won by a line.
  ending: Every random game was won by a line before the stones ran out.
