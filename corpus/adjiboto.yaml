format: 1
name: Adjiboto
records: [660]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of the Saamaka of Suriname, described by Herskovits in 1929. A bean always stays in the hole that is played, and the aim is to leave the opponent
  without a move, though a loser who has taken half the beans draws. The summary follows the account closely.
questions:
  rows:
    2: {quotation: sealed 36 48 f338be91, summary: sealed 0 9 6ad46f18}
  holes:
    5: {quotation: sealed 49 20 5335ed25, summary: sealed 0 9 6ad46f18}
  store-holes:
    two: {quotation: sealed 90 33 617eb087}
  counters:
    10: {quotation: sealed 200 37 2268fc96, summary: sealed 11 25 ddf543d4}
  direction:
    anticlockwise: {quotation: sealed 472 32 4894218e, summary: sealed 51 30 ffaad2dd}
  opening:
    every-hole:
      says: In their first five turns, each player must sow each of their holes once
      quotation: sealed 654 80 0f678742
      summary: sealed 166 74 aa3c6a5a
      rules:
        clauses:
          note-the-hole: {when: a move begins, if: the player has had at most 4 turns, then: mark origin as played}
          each-hole-once: {when: a move is considered, if: [the player has had at most 4 turns, origin is marked played], then: forbid it}
  sowing:
    origin-first:
      quotation: [sealed 355 44 0f0419b8, sealed 1741 56 b325e146, sealed 1850 42 d4108b21]
      summary: sealed 83 66 8896a27f
  lone-counter:
    never: {quotation: sealed 1799 49 0668d5ac, summary: sealed 635 53 0fdff4c8}
  capture-count:
    1-or-3-or-5: {quotation: sealed 1214 27 76a0a72d, summary: sealed 334 72 086f628b}
  count-hole:
    next: {quotation: [sealed 1112 32 fe7bc03a, sealed 1186 27 df6b5d5e], summary: sealed 306 34 9e3ab64e}
  count-row:
    either:
      quotation: sealed 1558 117 4c7f19ac
      implied: {summary: sealed 272 51 b20bde8b}
      reason: The summary names no row.
  count-chain:
    forwards: {quotation: sealed 1246 51 71bfdc4d, summary: sealed 408 36 a289b993}
  declining:
    ask: May a player decline a capture that the move has earned?
    optional: true
    never:
      says: A capture that a move has earned must be made.
      quotation: sealed 1677 15 b9651307
      implied: {summary: sealed 382 24 2c71144f}
      reason: The summary leaves the player no choice.
  first-captures:
    not-the-opener:
      says: The game's first move takes nothing, though the reply may
      quotation: [sealed 1378 63 a67b846a, sealed 1528 28 ecb38490]
      summary: sealed 590 43 7e5a8fd8
      rules:
        clauses:
          first-move-takes-nothing: {when: a lap ends, if: the game has had 0 turns, then: end the move}
  empty-row:
    on-turn: {quotation: sealed 2020 32 036383ec, summary: sealed 704 35 263cc15c}
  victory:
    last: {quotation: [sealed 914 74 d57d4dcc, sealed 2054 20 f6072837], summary: sealed 690 18 438d4b0f}
  saving-draw:
    ask: Can a player who has no move still draw?
    optional: true
    fifty-taken:
      says: Yes, if their takings would fill their row again
      quotation: [sealed 2170 38 3f4dc4e5, sealed 2345 66 47ede449]
      summary: sealed 847 54 331ba47d
      rules:
        clauses:
          fifty-draws: {when: a turn begins, if: [the player cannot sow, the player has taken at least 50], then: the game is drawn}
claims:
  first-move:
    says: The first move ends just before its own hole, and leaves eleven beans in each of the opponent's.
    quotation: [sealed 594 39 c9f0ca02, sealed 1449 77 3b3a2ab4]
    moves: C
    expect: {first: 11 11 1 11 11, second: 11 11 11 11 11, captures: 0}
  tie:
    says: The game can end in a tie.
    quotation: sealed 2101 29 5c8547f3
    can: draw
context:
  quotation: sealed 2413 39 6684b6ce …
