format: 1
name: Shantarad
records: [868]
questionnaire: pieces
by: Model-written
aliases: [Bub]
introduction: >-
  A Somali game of placing and enclosing, described by Marin in 1931 under the names that the Isaaq and the Darod gave it.
  He gives several rules that the one-line summary passes over, but does not say how the game is won.
questions:
  board:
    squares-5x5: {quotation: sealed 92 26 f266715c, summary: sealed 0 11 45b3209e}
  layout:
    empty:
      implied: {quotation: sealed 260 35 fcd1f6e7, summary: sealed 13 26 f72958e8}
      reason: The pieces come on by being placed.
  hand:
    12: {quotation: sealed 186 18 f13f9b96}
  placing:
    in-turn:
      quotation: sealed 358 38 5d8826e1
      implied: {summary: sealed 21 18 09da9309}
      reason: The placing is told before the moving.
  placed-at-once:
    two: {quotation: sealed 232 27 b6e8ede0, summary: sealed 40 20 043f0c67}
  placing-centre:
    never: {quotation: sealed 297 36 dfdd9758}
  first-mover:
    last-placer: {quotation: sealed 398 53 5761caf5}
  move:
    step: {quotation: sealed 453 45 6ba93bd1}
  lines-used:
    orthogonal: {says: Only along the ranks and files, quotation: sealed 500 20 623406ac, summary: sealed 62 17 7434abde}
  enclosing:
    one: {quotation: sealed 551 72 e28beea8, summary: sealed 81 17 312b623e}
  intervening:
    safe: {quotation: sealed 879 76 7649c6ac}
  enclosing-again:
    any-piece:
      implied: {quotation: sealed 643 85 11acd3d2}
      reason: It is the player who goes on, and Marin does not tie him to one stone.
    same-piece:
      implied: {quotation: sealed 643 17 899c3a9e}
      reason: The further moves may be meant of the stone that has just captured.
  safe-centre:
    ask: Is a piece safe on any square?
    optional: true
    centre:
      says: A piece on the central square is safe from capture.
      rules:
        clauses:
          safe-in-the-centre: {when: a piece is about to be taken, if: victim is in centre, then: spare it}
      quotation: sealed 957 34 5dd971fc
  blocked:
    extra-move:
      says: The opponent moves again, and must do so in a way that makes room.
      rules:
        blocked: passes
        clauses:
          make-room:
            when: a move is considered
            if: [the game has had at least 1 passes, afterwards any of neighbours of origin holds an opposing piece]
            then: require it
      quotation: sealed 993 94 458f116c
claims:
  three-at-once:
    says: One move can take three stones. The position is ours, since the figure is missing.
    quotation: sealed 764 42 ec7f37ab
    start: {first: c2 a3 e3 c5, second: b3 d3 c4 a5, hand: [0, 0]}
    moves: c2-c3
    expect: {captures: 3}
context:
  quotation: … sealed 63 11 e19c9b8c
