format: 1
name: Dala
records: [757]
questionnaire: pieces
by: Model-written
introduction: >-
  A game of the Baggara of Sudan, played with sticks in a board of mud, which Davies learnt from the Homr and ranked with draughts.
  A player captures by making a line of three, and also by leaving three where there were four, which the summary omits. Davies does not say how a stick moves or how the game ends.
questions:
  board:
    note: Only the summary says that the sticks keep to the rows and columns. We count lines in the same directions.
    squares-6x6: {quotation: sealed 358 36 21ea46ef, summary: sealed 0 9 42d878f9}
  layout:
    empty:
      implied: {quotation: sealed 705 53 719f26c4, summary: sealed 108 36 9737ff7b}
      reason: All the pieces are brought on by placing.
  hand:
    12: {quotation: sealed 431 31 49f6771f, summary: sealed 11 29 19347349}
  placing:
    in-turn:
      quotation: [sealed 781 26 4a597ca9, sealed 901 47 c5f96b77]
      summary: [sealed 108 36 9737ff7b, sealed 178 39 8ae10df9]
  placing-centre:
    first:
      quotation: sealed 829 49 bde967c8
      summary: sealed 146 30 c07bc77a
      rules: {regions: {centre: c3 d3 c4 d4}}
  move:
    step: {summary: sealed 235 40 bb992f30}
  line:
    note: On our board a line of four captures too. Davies's rule about leaving three out of four suggests that it may not have done.
    takes:
      quotation: [sealed 1268 82 d6d538d6, sealed 1456 36 8c7aeee0]
      summary: sealed 293 87 de9be9fc
  placing-line:
    ask: Does a line made in placing take a piece?
    takes-nothing:
      says: A line made while the pieces are being placed takes nothing.
      implied:
        quotation: [sealed 977 62 41cad4c7, sealed 1230 54 cbe7dfbb]
        summary: [sealed 178 39 8ae10df9, sealed 277 27 b9111e70]
      reason: Both texts come to capturing only after the board is set, and Davies's example of a set board still has all the sticks.
      rules:
        clauses:
          no-capture-in-placing: {when: a choice is considered, if: the move is a placing, then: forbid it}
  four-to-three:
    ask: Does a player capture by reducing a line of four to three?
    note: A move that both makes one line and leaves another takes one piece on our board.
    optional: true
    takes:
      says: A move that leaves three in line, where there were four, also takes a piece.
      quotation: sealed 1355 94 707bfb21
      rules:
        clauses:
          four-to-three: {when: a piece comes to rest, if: [origin adjoins a line of exactly 3, target is not in a line of 3], then: remove 1}
  taken-from:
    board:
      quotation: sealed 1471 21 67c5f30b
      implied: {summary: sealed 345 35 78e4577b}
      reason: By then all the sticks are on the board.
  protection:
    none:
      quotation: sealed 1493 52 ec240dc8
      implied: {summary: sealed 352 28 7174eba1}
      reason: The summary makes no exception.
  blocked:
    loses: {summary: sealed 382 39 c4a29b81}
claims:
  bull:
    says: Five sticks can stand so that one of them captures at every move, going up and down.
    note: Davies's figure is missing, and the position is ours.
    quotation: sealed 1884 64 e197606a
    start: {first: a1 b1 c1 a2 b2, second: f6 f4 d6 b6 a5, hand: [0, 0]}
    moves: c1-c2 xf6 f4-f5 c2-c1 xf5
    expect: {taken: [2, 0]}
    independent-of: four-to-three
context:
  quotation:
    - … sealed 213 33 5e69ad2c
    - sealed 522 37 2b7e04d1 … sealed 699 4 d5c04b5d
    - sealed 1041 24 3979e903 … sealed 1194 17 33e82d69
    - sealed 1547 23 5951711e … sealed 1763 23 0aeda14f
    - sealed 2042 22 ba031346 …
  summary: sealed 42 56 f67fdf81
