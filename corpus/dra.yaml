format: 1
name: Dra
records: [761]
questionnaire: pieces
by: Model-written
aliases: [Dili, Wali, Kyoti]
introduction: >-
  A game of three in a row that Monod describes under its Tamachek name, with others from Hausa, Bambara and Fula.
  The summary leaves out the board, the number of pieces, and his bans on lines of three in placing and on longer lines. He does not say exactly when a game is over.
questions:
  board:
    squares-6x5: {quotation: sealed 115 30 ccb76809}
  layout:
    empty:
      implied: {quotation: sealed 645 31 1d6172f5, summary: sealed 8 56 36bd48e3}
      reason: All the pieces are brought on by placing.
  hand:
    12: {quotation: sealed 186 33 8f2270a1}
  first-player:
    no-rule:
      says: No fixed rule settles who begins.
      quotation: sealed 587 56 bdeb2713
  placing:
    in-turn:
      quotation: [sealed 461 50 9c8760d6, sealed 645 41 baaf8aa4]
      summary: sealed 8 69 58819328
  placing-line:
    ask: May a line of three be made in placing?
    optional: true
    forbidden:
      says: No piece may be placed so that it completes a line of three.
      quotation: sealed 688 70 01b21a92
      rules:
        clauses:
          no-line-in-placing: {when: a move is considered, if: [the move is a placing, target is in a line of 3], then: forbid it}
  first-mover:
    first-placer: {quotation: sealed 1065 77 ef99e083}
  move:
    step: {quotation: [sealed 794 28 6ab314cf, sealed 883 20 8472c9c8], summary: sealed 231 28 73f8ee14}
  backwards:
    freely:
      quotation: sealed 824 56 573ec413
      implied: {summary: sealed 237 22 f4c94aed}
      reason: The word covers all four directions.
  line:
    takes:
      quotation: [sealed 932 40 de3d5f6a, sealed 1013 47 a2b28513]
      summary: sealed 94 85 28d24130
  two-lines:
    one: {quotation: sealed 1301 78 aee3c6dc, summary: sealed 285 52 a11d2e4b}
  long-lines:
    forbidden: {quotation: sealed 1147 41 c95c2147}
  blocked:
    ends: {conjectured: "Neither text treats the case. We stop play, so that the captures decide as the summary says."}
  victory:
    most: {summary: sealed 339 44 4d671614}
  match:
    points: {quotation: sealed 248 46 875d4c37, summary: sealed 385 46 a79d5f9d}
  match-score:
    ask: What does a game score in a match?
    when: {match: [points]}
    double-for-no-loss:
      says: A win scores one point, or two if the winner has lost no piece.
      quotation: [sealed 329 39 5b3dbb91, sealed 388 68 60e935d0]
      summary: sealed 455 98 3c9f6c1d
      not-modelled: The board plays one game at a time.
claims:
  double-line:
    says: One move can make two lines, and it takes only one piece.
    note: Monod's figure is missing, and the position is ours.
    quotation: sealed 1233 56 b3255fff
    start: {first: a3 b3 c1 c2 d3, second: f5 e5 a5, hand: [0, 0]}
    moves: d3-c3 xa5
    expect: {taken: [1, 0], mover: second}
    independent-of: [match, match-score]
  horse:
    says: A piece that closes a line at every move, out of the opponent's reach, wins the game.
    note: Monod's figures are missing. We try one position of our own, which illustrates the statement and does not prove it in general.
    quotation: [sealed 1399 44 277132f1, sealed 1495 18 f4eefbbb, sealed 1608 67 8c3a83b9]
    start: {first: a1 b1 c1 a2 b2, second: f5 e5, hand: [0, 0]}
    moves: c1-c2 xe5
    can-force: {by: first, result: first}
    within: 2
    independent-of: [match, match-score]
context:
  quotation: … sealed 88 5 1ee63329
