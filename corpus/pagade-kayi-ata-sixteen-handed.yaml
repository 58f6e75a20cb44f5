format: 1
name: Pagade Kayi Ata (Sixteen-handed)
aliases: [Sixteen handed Pachisi]
records: [1414]
questionnaire: race
by: Model-written
introduction: >-
  An enlarged Pachisi for up to sixteen players, from a text of 1858 attributed to the Maharaja of Mysore and published by Vasantha. The
  excerpt lists only the equipment and says that the play is set out on later pages, from which the summary presumably draws. No game for two is
  given, so it cannot be played here.
questions:
  houses:
    ask: How many squares has the board?
    384:
      says: Three hundred and eighty-four.
      quotation: sealed 116 10 8d3a0d15
      implied: {summary: sealed 0 22 80c1648a}
      reason: Sixteen arms of twenty-four make that number.
  board:
    sixteen-arms:
      says: Sixteen arms of three rows of eight, set in a ring and touching at their corners.
      summary: sealed 23 71 b7a08cc0
  track:
    circuit:
      summary: [sealed 461 31 ecf9ae4a, sealed 536 66 721e28a8, sealed 667 38 44b2c627]
  branches:
    loop: {summary: sealed 1706 74 9da1a92e}
  layout:
    empty: {summary: sealed 423 36 ea9eea7f}
  sets:
    ask: How many pieces are there?
    sixteen-fours:
      says: Sixteen sets of four.
      quotation: sealed 129 60 75cd211a
      summary: sealed 380 41 03f72bdb
  players:
    more:
      quotation: sealed 87 26 c7da1d68
      summary: sealed 299 31 25ae1075
  teams:
    ask: May the players form sides?
    optional: true
    two-teams:
      says: Each may play alone, or they may make two teams.
      summary: sealed 342 36 2ac17b45
  dice:
    choice: true
    two-eight-sided:
      says: Two unlike dice of eight faces, which between them bear every number from 1 to 16 but 14.
      rules: {dice: [1 die marked 1 3 4 6 8 10 12 16, 1 die marked 2 5 7 9 11 13 15 16]}
      quotation: sealed 442 74 b0d0316c
      summary: sealed 824 73 bad173bf
    four-long:
      says: Four long dice.
      quotation: sealed 529 24 4208e6e7
      summary: sealed 902 45 26801af7
  long-faces:
    ask: How are the four long dice marked?
    when: {dice: four-long}
    1-3-4-6:
      says: With 1, 3, 4 and 6.
      rules: {dice: 4 long dice marked 1 3 4 6}
      summary: sealed 948 31 5d00a5c8
  dice-use:
    apart: {summary: sealed 1063 35 d2b8b163}
  doubles:
    again: {summary: sealed 1022 27 015c5a37}
    note: Sixteen is the only number that the two eight-sided dice share.
  spending:
    whole: {summary: sealed 1103 72 ab039df0}
  passing:
    ask: May a player pass?
    optional: true
    before-throwing:
      says: Only before throwing.
      not-modelled: The board offers no choice before the dice are thrown.
      summary: sealed 1177 52 99432f3f
  enter-on:
    9: {summary: sealed 981 39 b9c022f2}
  together:
    may: {summary: sealed 1312 43 1cdfc3f9}
  hit:
    sends-back: {summary: sealed 1424 46 3e4ca07b}
  hit-by:
    landing: {summary: sealed 1368 54 8f57fec9}
  blocks:
    pair-for-pair:
      says: No piece may pass two of one colour on a square, and such a pair is hit only by another pair.
      rules:
        clauses:
          no-passing: {when: a move is considered, if: any of path holds at least 2 opposing pieces, then: forbid it}
          nor-own: {when: a move is considered, if: any of path holds at least 2 own pieces, then: forbid it}
          pair-for-pair: {when: a piece is about to be hit, if: [victim holds at least 2 opposing pieces, the move is of 1 pieces], then: spare it}
      summary: [sealed 1281 29 55fbce0a, sealed 1507 69 182f1b56]
  safe:
    marked: {summary: sealed 1578 48 5ea28a40}
  safe-squares:
    eight-to-an-arm:
      says: In each arm, squares two, five and eight of the outer rows, and three and six of the middle one.
      summary: [sealed 118 79 59241103, sealed 203 46 6a7fcf6b]
  after-hit:
    again: {summary: sealed 1641 54 da381749}
  finish:
    exact: {summary: sealed 710 34 3f43b7ca}
  victory:
    all-off: {summary: sealed 1865 63 071f6559}
  playing-on:
    ask: Does the game end with the first who is out?
    optional: true
    until-one-is-left:
      says: It goes on until only one is left.
      summary: sealed 1952 81 0579eea1
context:
  quotation: [sealed 63 22 4b570aa9, sealed 557 43 c75e90bd …]
