format: 1
name: Seega
records: [789, 869]
questionnaire: pieces
by: Model-written
aliases: [Sija]
introduction: >-
  A game of placing and then enclosing, which Lane saw among Egyptian villagers and Davies, a century later, in the Sudan.
  Lane has set holes for the first four pieces, repeated captures and a rule for a blocked player, but does not say how the game ends.
  Both records lack their figures.
questions:
  board:
    choice: true
    squares-5x5:
      quotation 789: sealed 294 31 de2a20b3
      summary 789: sealed 0 3 5bcb1d33
      quotation 869: sealed 226 30 028fa736
      summary 869: sealed 0 9 b35ab7a9
    squares-7x7: {quotation 789: sealed 330 27 7b6cc020, summary 789: sealed 5 3 2937f4ed}
    squares-9x9: {quotation 789: sealed 362 25 1740acd4, summary 789: sealed 13 3 782d0945}
  layout:
    empty:
      quotation 869: sealed 481 66 c1b523b6
      summary 789: sealed 24 37 139780b4
      implied: {quotation 789: sealed 741 35 1e6bb00d, summary 869: sealed 11 33 ca9a66e1}
      reason: The pieces come on by being placed.
  hand:
    note: The number goes with the board, twelve for the smallest, twenty-four for the next and forty for the largest.
    12:
      quotation 789: sealed 655 28 f2ab3447
      quotation 869: sealed 311 34 fe3c20cd
      implied: {summary 789: sealed 173 53 26f4e8a0}
      reason: Twelve each fill all but one of twenty-five holes.
    24:
      implied: {quotation 789: sealed 971 53 d22cc041, summary 789: sealed 173 53 26f4e8a0}
      reason: Twenty-four each fill all but one of forty-nine holes.
    40:
      implied: {quotation 789: sealed 971 53 d22cc041, summary 789: sealed 173 53 26f4e8a0}
      reason: Forty each fill all but one of eighty-one holes.
  first-player:
    lot: {quotation 869: sealed 553 28 94dc29a9}
  placing:
    in-turn:
      quotation 789: sealed 1005 79 682d0a11
      summary 789: sealed 216 42 6ac34cfd
      quotation 869: sealed 806 67 dbb11764
      implied: {summary 869: sealed 19 25 1097e9b1}
      reason: The placing is told before the moving.
  placed-at-once:
    two:
      quotation 789: sealed 853 37 9b0bf5a2
      summary 789: sealed 93 22 6702792b
      quotation 869: sealed 727 40 0c147a15
      summary 869: sealed 45 10 577a61f5
  placing-centre:
    never:
      quotation 789: sealed 933 36 028484aa
      summary 789: sealed 143 28 685a8d93
      quotation 869: sealed 648 50 b2652ffa
  opening:
    set-holes:
      says: Each player's first two pieces go in prescribed holes.
      quotation 789: sealed 777 73 ddaae58e
      summary 789: sealed 41 41 dcd84efd
    free: {quotation 869: sealed 600 14 7ceebb29}
  opening-holes:
    ask: Which are those holes, on the board of five rows?
    when: {opening: [set-holes], board: [squares-5x5]}
    mid-sides:
      says: The middle holes of the near and far sides for the first player, and of the other two sides for the second.
      rules:
        regions: {set-holes: {first: c1 c5, second: a3 e3}}
        clauses:
          set-holes: {when: a move is considered, if: [the move is a placing, target is in own-set-holes], then: require it}
      conjectured: Lane marks the holes only in his figure, which the record lacks. We choose two pairs that lie alike, so that neither player has the better holes.
  opening-holes-seven:
    ask: Which are those holes, on the board of seven rows?
    when: {opening: [set-holes], board: [squares-7x7]}
    mid-sides:
      says: The middle holes of the near and far sides for the first player, and of the other two sides for the second.
      rules:
        regions: {set-holes: {first: d1 d7, second: a4 g4}}
        clauses:
          set-holes: {when: a move is considered, if: [the move is a placing, target is in own-set-holes], then: require it}
      conjectured: Lane draws only the smallest board. We place the holes here as we do there.
  opening-holes-nine:
    ask: Which are those holes, on the board of nine rows?
    when: {opening: [set-holes], board: [squares-9x9]}
    mid-sides:
      says: The middle holes of the near and far sides for the first player, and of the other two sides for the second.
      rules:
        regions: {set-holes: {first: e1 e9, second: a5 i5}}
        clauses:
          set-holes: {when: a move is considered, if: [the move is a placing, target is in own-set-holes], then: require it}
      conjectured: Lane draws only the smallest board. We place the holes here as we do there.
  first-mover:
    first-placer:
      quotation 869: sealed 1009 93 4a9de571
      summary 789: sealed 228 30 bfb0e193
      implied: {quotation 789: sealed 1086 43 af70f559}
      reason: We take the one who begins to be the one who began the placing.
  move:
    note: Davies does not say how far a piece moves.
    step: {quotation 789: sealed 1130 39 5cb52dcc, summary 789: sealed 259 9 1fd9aa45}
  lines-used:
    orthogonal:
      says: Only along the ranks and files
      summary 789: sealed 269 12 14175025
      quotation 869: sealed 1511 62 e210248a
      summary 869: sealed 57 18 d4563e62
  enclosing:
    one:
      quotation 789: [sealed 1612 75 f70dea06, sealed 1689 27 d9a5eea4]
      summary 789: sealed 313 68 9f66a03e
      quotation 869: sealed 1159 22 1083aaee
      summary 869: sealed 77 17 312b623e
  enclosing-again:
    while-possible:
      says: The player must move again, with any piece, for as long as a capture can be made.
      rules:
        clauses:
          run-is-over: {when: a turn ends, if: tally again is 1, then: set tally again to 0, rank: 37}
          capture-again: {when: a turn ends, if: the turn has captured at least 1, then: [set tally again to 1, move again], rank: 38}
          only-to-capture: {when: a move is considered, if: [tally again is 1, the move would not capture], then: forbid it}
          nothing-to-capture: {when: a player has no move, if: tally again is 1, then: skip the other rules}
      implied: {quotation 789: sealed 1723 76 c2c2cc26}
      reason: Lane says that the player goes on, and does not tie the further capture to one piece.
    any-piece:
      implied: {quotation 789: sealed 1723 76 c2c2cc26, summary 789: sealed 383 29 54dd92ff}
      reason: Lane may mean a right and not a duty, and neither text ties the further capture to the piece that has just moved.
    same-piece:
      implied: {quotation 789: sealed 1741 32 1853ae3e, summary 789: sealed 383 29 54dd92ff}
      reason: The further capture may be meant of the same piece.
    single:
      implied: {quotation 869: sealed 1335 23 e56c3669}
      reason: The opponent moves straight after the capture in Davies's example, and play goes on alternately.
  blocked:
    way-is-opened:
      says: The opponent must open a way by giving up one of their own pieces.
      rules:
        blocked: passes
        clauses:
          asks-for-a-way: {when: a player has no move, then: [set tally asked to 1, skip the other rules], rank: 2}
          must-give-way: {when: a move is considered, if: tally asked is 1, then: forbid it}
          give-way: {when: instead of a move, if: tally asked is 1, then: [choose the player's piece in the board, forfeit chosen, set tally asked to 0]}
          beside-the-blocked: {when: a choice is considered, if: none of neighbours of chosen holds an opposing piece, then: forbid it}
      quotation 789: [sealed 1334 73 eb1c7743, sealed 1409 41 46401e87]
    passes: {conjectured: "Davies has no rule for a block, and a win only by capturing everything, so a blocked player is made to wait."}
  victory:
    all:
      summary 789: sealed 414 55 b83a23c6
      quotation 869: sealed 1462 40 30f8ae0f
      summary 869: sealed 96 38 8b5d1cc0
readings:
  source-789: {follows: quotation 789}
  summary-789: {follows: summary 789}
  source-869: {follows: quotation 869, blocked: passes}
  summary-869: {follows: summary 869, blocked: passes}
  seven-rows: {follows: quotation 789, about: Lane's middle board., board: squares-7x7, hand: 24}
  nine-rows: {follows: quotation 789, about: Lane's largest board., board: squares-9x9, hand: 40}
claims:
  two-at-once:
    says: One move to the middle square can take two pieces. The position is ours, since the diagram is missing.
    quotation 869: sealed 1319 14 617e5a62
    start: {first: c2 a3 e3, second: b3 d3 a5, hand: [0, 0]}
    moves: c2-c3
    expect: {captures: 2}
context:
  quotation 789:
    - … sealed 119 24 a2a222a7
    - sealed 500 37 05d20d52 … sealed 632 21 c9e751ce
    - sealed 1843 24 bad6dee5 …
  quotation 869:
    - … sealed 182 26 c9fd4e52
    - sealed 916 29 8f7935a9 … sealed 993 14 cdd419ce
