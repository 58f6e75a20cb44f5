format: 1
name: O-Pat-Kono
records: [763]
questionnaire: pieces
by: Model-written
aliases: [Five-field Kono]
introduction: >-
  A Korean game of crossing the board, described by Culin in 1895. He leaves the board and the
  opening position to a figure that the record lacks, so both come here from the summary.
questions:
  board:
    note: The diagonals are drawn here to show the moves. Neither text says that they were marked.
    grid-5x5-diagonals:
      implied: {summary: [sealed 0 20 1cac3f56, sealed 52 40 74055da5]}
      reason: Five pieces fit on the back row, so the grid is of four squares by four, and has five points to a side.
  number:
    7: {summary: sealed 22 28 c8a20384}
  layout:
    note: Culin refers to his figure 107.
    own-side:
      rules: {start: {first: a1 b1 c1 d1 e1 a2 e2, second: a5 b5 c5 d5 e5 a4 e4}}
      summary: sealed 94 74 70325e7c
  move:
    step: {quotation: sealed 90 25 5d6bfbf4}
  backwards:
    freely: {quotation: sealed 117 26 00c42b0b}
  lines-used:
    diagonals: {quotation: sealed 144 29 63fadbd4, summary: sealed 170 46 c3bbdc11}
  far-camp:
    fills:
      quotation: [sealed 201 42 0088aa45, sealed 287 41 5bf8b897]
      summary: [sealed 218 35 b58fbed0, sealed 291 30 f95583e6]
  far-camp-points:
    opposing-start:
      says: Those on which the opposing pieces began
      rules:
        regions: {camp: {own: a1 b1 c1 d1 e1 a2 e2}}
        clauses:
          arrival: {when: a piece comes to rest, if: all of opponent-camp holds the player's piece, then: the player wins}
      quotation: sealed 244 37 a2d69499
      summary: sealed 254 35 5c3a20a6
  victory:
    nobody:
      implied: {quotation: sealed 287 41 5bf8b897, summary: sealed 291 30 f95583e6}
      reason: The game is won by crossing the board, and neither text has any capture.
context:
  quotation: … sealed 56 20 5f5b1001
random-play:
  victory: "Nothing is captured in this game, so no result is ever reckoned from captures."
