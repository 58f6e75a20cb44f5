format: 1
name: Nyout
records: [1313]
questionnaire: race
by: Model-written
introduction: >-
  A Korean race round a ring with a cross inside it, which Culin described in 1895. The record cites his pages and quotes nothing, so every rule
  here rests on the summary. It does not say whether a piece may turn at the centre.
questions:
  board:
    ring-and-cross: {summary: sealed 0 74 067f7d5c}
  track:
    one-way:
      rules: {track: 1-20}
      summary: [sealed 626 63 0ec83aff, sealed 735 30 ffaad2dd, sealed 1035 35 8821a7a7]
  branches:
    short-cuts:
      rules: {branches: [5 21-25 15, 10 26 27 23 28 29 20]}
      implied: &cross {summary: sealed 857 48 9ddc32bb}
      reason: Only the first two ends of the cross shorten the way, and we take those to be meant.
    all-four-ends:
      says: A piece may cross from any of the four ends, even where that takes it back.
      rules: {branches: [5 21-25 15, 10 26 27 23 28 29 20, 15 25-21 5, 20 29 28 23 27 26 10]}
      implied: *cross
      reason: The words make no exception for the last two ends.
  branching:
    may-from-rest: {summary: [sealed 767 78 ad7662f0, sealed 932 55 4a62ecff]}
  crossing:
    ask: How soon may a piece that has stopped at an end of the cross go along it?
    next-turn:
      says: Not until its player's next turn, which may be one that a hit has earned.
      summary: sealed 885 37 f1dcfc98
      rules:
        regions: {ends: 5 10 15 20}
        clauses:
          rested: {when: a turn begins, then: [unmark board as rested, mark pieces as rested]}
          too-soon: {when: a move is considered, if: [origin is in ends, origin is not marked rested, the move is along a branch], then: forbid it}
          left: {when: a piece lands, if: origin is empty, then: unmark origin as rested}
          earned: {when: a piece lands, if: the move has hit at least 1, then: mark pieces as rested, rank: 60}
    next-throw:
      says: With any later throw, even in the same turn.
      implied: {summary: sealed 1012 21 a40a1dee}
      reason: The next sentence asks only that a throw end there, so “turn” may be used loosely.
    note: The board cannot tell pieces apart, so one that joins a piece already resting there may cross as soon as that one may.
  layout:
    empty: {implied: {summary: sealed 619 22 8642ee0c}, reason: Pieces that have to enter begin off the board.}
  hand:
    choice: true
    4: {summary: sealed 277 25 ef033e62}
    1: {summary: sealed 277 25 ef033e62}
  players:
    two-or-more: {summary: sealed 234 19 349019fb}
  dice:
    4-sticks: {summary: sealed 304 45 f6e906e7}
  values:
    table:
      rules: {values: {0: 5}}
      summary: [sealed 393 23 f63e3712, sealed 418 23 ca4c1fb4, sealed 443 71 4e75b17f]
  again-on:
    4-or-5: {summary: sealed 516 48 083c3963}
  further-throws:
    saved-up: {summary: sealed 566 51 069d6f62}
  stacking:
    free: {summary: sealed 1170 49 9180bec4}
  together:
    may: {summary: sealed 1221 40 e4de9949}
  hit:
    sends-back: {summary: sealed 1307 46 3e4ca07b}
  hit-by:
    landing: {summary: sealed 1263 42 47255067}
  after-hit:
    again: {summary: sealed 1358 32 aead0be0}
  finish:
    at-least: {summary: sealed 1095 59 be95ba3d}
  victory:
    all-off: {summary: sealed 1392 66 1db0f637}
context:
  description: …
  summary: sealed 194 26 2352c147
