format: 1
name: Ludus Latrunculorum
records: [157]
questionnaire: pieces
by: Model-written
introduction: >-
  Isidore's short chapter on the movement of counters, which the DLP assigns to the Roman game of latrunculi, although the passage names no game.
  He gives three names for pieces, by how they move, and the summary turns these into three definite rules.
  Neither text has a board, a number of pieces or an ending, so no game is played here.
questions:
  board:
    unknown:
      says: The board is not described.
      conjectured: Other records of the game have boards of many sizes, and nothing ties this passage to one of them.
      not-modelled: With no board, number of pieces or ending, any game played here would be our invention.
      essential: true
  kinds:
    ask: Do the pieces move in different ways?
    optional: true
    orderly-and-wandering:
      says: Some pieces move in an orderly way and others at large, and each kind has its name.
      not-modelled: Isidore does not say what either kind of movement is.
      quotation: [sealed 48 43 fa369f99, sealed 306 56 318f3a38]
  layout:
    note: The summary's free placing may be an interpretation of the wandering pieces. Isidore speaks only of moving.
    empty: {summary: sealed 56 68 e856c9bc}
  backwards:
    note: The summaries of Ovid's passages, in records 141 and 143, allow a backward move.
    never: {summary: sealed 126 31 ce7c1baa}
    freely: {conjectured: "Isidore bars no direction, and some of his pieces wander."}
  immobile:
    ask: Are some pieces unable to move?
    some:
      says: Some pieces cannot move at all.
      quotation: [sealed 147 29 838793a3, sealed 427 47 d4a448b1]
      summary: sealed 27 27 2ee388a7
  immobile-when:
    ask: What makes a piece unable to move?
    optional: true
    between-two:
      says: It stands between two opposing pieces.
      rules:
        clauses:
          held-fast: {when: a move is considered, if: [the move is not a placing, any of flanking of origin holds an opposing piece], then: forbid it}
      summary: sealed 0 42 fe9cc7a8
context:
  quotation: [sealed 28 18 dcb7e2a4, sealed 193 15 9b36b4d0 … sealed 263 12 8fa59857]
readings:
  source: {backwards: freely}
  summary: {}
