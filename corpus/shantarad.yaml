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
    ask: Who moves first, once the pieces are placed?
    optional: true
    last-placer:
      says: The player who placed last moves first.
      rules:
        clauses:
          last-placer-moves: {when: a turn ends, if: [the move is a placing, South has 0 in hand, North has 0 in hand], then: move again, rank: 5}
      quotation: sealed 398 53 5761caf5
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
      says: The player may move again, with any piece, for as long as each move captures.
      rules:
        clauses:
          run-is-over: {when: a turn ends, if: tally again is 1, then: set tally again to 0, rank: 1}
          capture-again: {when: a turn ends, if: the turn has captured at least 1, then: [set tally again to 1, move again], rank: 2}
          only-to-capture: {when: a move is considered, if: [tally again is 1, the move would not capture], then: forbid it}
          stop: {when: instead of a move, if: tally again is 1, then: set tally again to 0}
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
