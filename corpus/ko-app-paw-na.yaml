format: 1
name: Ko-app-paw-na
records: [776]
questionnaire: pieces
by: Model-written
introduction: >-
  A game of Taos, New Mexico, described for Culin by Dr T. P. Martin. Twelve stones must cross the board without loss, past an opponent who marks his place with a stick.
  The figure is missing, so the stones' exact places are conjectured, and it cannot be seen whether the board had diagonals.
questions:
  board:
    grid-5x5:
      implied: {quotation: [sealed 171 28 aa48b58f, sealed 283 35 9255e774]}
      reason: Sixteen squares have five points to a side, and no diagonals are mentioned.
  number:
    1-against-12:
      quotation: [sealed 250 19 55c62f53, sealed 434 13 fcd08a48]
      summary: sealed 0 51 eb09fc6e
  layout:
    hunt: {quotation: [sealed 320 29 eba2eb1f, sealed 372 60 1a00e6b3]}
  layout-points:
    two-rows-and-ends:
      says: On two rows, and on both ends of the middle row
      rules: {start: {first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 e3, second: c3}}
      conjectured: Twelve stones on one side fill two rows, with two over.
  move:
    step: {quotation: sealed 549 26 7fb94af9}
  lines-used:
    orthogonal: {says: Only along the ranks and files, summary: sealed 272 24 2c0fa755}
  capture:
    hop: {quotation: sealed 733 43 816f145d, summary: sealed 374 18 1d56f6cf}
  hunt:
    one-side:
      implied: {quotation: sealed 674 75 ce2f3191, summary: sealed 317 33 e52d963a}
      reason: Only the single piece is said to capture.
  blocked:
    passes: {conjectured: "Neither text makes a block a way of winning, so a blocked player waits."}
  far-camp:
    fills:
      quotation: sealed 595 41 f8c8ca48
      summary: sealed 115 70 25e07b2d
  far-camp-points:
    note: The points follow from the conjectured opening position.
    mirror-image:
      says: Those that answer, on the far side, to the stones' starting points
      rules:
        regions: {goal: a5 b5 c5 d5 e5 a4 b4 c4 d4 e4 a3 e3}
        clauses:
          arrival: {when: a piece comes to rest, if: [the player is South, all of goal holds the player's piece], then: the player wins}
      quotation: sealed 613 59 96d6dd5f
      summary: sealed 202 68 456f91c0
  capture-goal:
    1:
      summary: sealed 343 30 c8bb50ff
      implied: {quotation: sealed 576 18 06bbeb54}
      reason: Once a stone is lost, the object can no longer be gained.
  victory:
    cross-or-catch:
      says: The stones win by all crossing the board, and the single piece by catching one.
      rules: {winner: captures-all}
      summary: [sealed 115 57 def685da, sealed 317 56 5ca5ee70]
      implied: {quotation: [sealed 532 62 6ae354b9, sealed 720 29 7d424a40]}
      reason: Martin gives each side's aim, and one catch defeats that of the stones.
context:
  quotation: [… sealed 161 8 d6303821, sealed 778 11 fa2c769f …]
random-play:
  far-camp-points: "Stones that move at random are caught long before all twelve can cross."
  victory: "Each win is credited to the rule for one capture, or to that for crossing."
