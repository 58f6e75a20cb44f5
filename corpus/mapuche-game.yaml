format: 1
name: Mapuche Game
records: [1293]
questionnaire: race
by: Model-written
introduction: >-
  A Mapuche game of beans and stones, from a sixteenth-century Spanish account printed by Depaulis. One stone at a time runs from the end of its row, across a hole called the river,
  to take the other side's. The sentences on the river are hard to construe as transcribed, and nothing is said of a stone that reaches the far end.
questions:
  board:
    note: The holes lie on two curves that meet at the large hole. The board draws them as a winding row.
    row-21:
      quotation: [sealed 127 60 fab05e7a, sealed 239 23 fa63d08f, sealed 307 26 6ca5401b]
      summary: sealed 0 28 1d8b0c17
  track:
    opposed:
      quotation: [sealed 1125 41 4eda03f8, sealed 1736 41 25b8de35]
      summary: sealed 562 51 6ac67440
  layout:
    own-row:
      rules: {start: {own: 1-10}}
      quotation: [sealed 337 40 7e0228fe, sealed 2069 34 4615ad20]
      summary: sealed 71 96 d9bf216c
  players:
    two-or-four:
      says: Two or four may play, and no more. Here it is played by two.
      quotation: sealed 684 60 dbe0a687
  dice:
    4-beans: {quotation: [sealed 748 29 0b625572, sealed 814 34 0fc9fd9f], summary: sealed 169 23 dadd6df8}
  throwing:
    ask: How are the beans thrown?
    optional: true
    through-a-ring:
      says: Through a wicker ring held up on a rod, while the thrower slaps chest and thigh and calls aloud.
      quotation: [sealed 852 35 c755abe6, sealed 946 33 270b893a]
  values:
    note: The texts differ on two white and two black, which is the commonest throw that scores.
    even-split-one:
      says: Four white count four, four black three, and two of each one. Other throws count nothing.
      rules: {values: {0: 3, 1: 0, 2: 1, 3: 0}}
      quotation: [sealed 1064 59 2f21073e, sealed 1231 29 fb1744d4, sealed 1301 39 228d084b]
    even-split-two:
      says: Four white count four, four black three, and two of each two. Other throws count nothing.
      rules: {values: {0: 3, 1: 0, 3: 0}}
      summary: [sealed 257 23 ac76445f, sealed 282 23 59a68995, sealed 307 26 7c3face4]
  again-on:
    any-score:
      says: Every throw that scores gives another. Three of one colour end the turn.
      rules: {again-on: 1-4}
      summary: [sealed 335 52 a183b6f4, sealed 397 44 59ae6ab3]
      implied: {quotation: sealed 1387 68 bccc9e84}
      reason: These throws are named as the ones that lose the turn, so the others keep it.
  runner:
    ask: Which stone may be moved?
    optional: true
    one-at-a-time:
      says: The stone from the end hole runs alone. When it is lost, the one now nearest the end sets out.
      quotation: [sealed 1261 28 a134af85, sealed 1941 44 51a2db59, sealed 1989 37 b886e9fc]
      rules:
        clauses:
          south-runs: {when: a piece lands, if: the player is South, then: [unmark board as southern, mark target as southern]}
          north-runs: {when: a piece lands, if: the player is North, then: [unmark board as northern, mark target as northern]}
          south-goes-on: {when: a move is considered, if: [the player is South, origin is marked southern], then: require it}
          north-goes-on: {when: a move is considered, if: [the player is North, origin is marked northern], then: require it}
          south-returns: {when: a move is considered, if: [the player is South, origin is marked southern, the move is from the front], then: require it}
          north-returns: {when: a move is considered, if: [the player is North, origin is marked northern, the move is from the front], then: require it}
          from-the-end: {when: a move is considered, if: the move is from the rear, then: require it}
  entry:
    never: {conjectured: "All the stones begin in the holes, and none that is lost returns."}
  stacking:
    free: {quotation: sealed 1525 57 29b2ed85}
  hit:
    captures: {quotation: sealed 1780 14 13672b96, summary: sealed 614 36 ea3a5f39}
  hit-where:
    ask: Where can a stone capture?
    anywhere:
      says: In any hole, on either side of the river.
      implied: {quotation: [sealed 1780 37 600c616e, sealed 1989 14 b9a5c403]}
      reason: No hole is excepted, and the running stone can itself be killed.
    beyond-the-river:
      says: Only on the opponent's side of the river. Elsewhere opposing stones share a hole.
      summary: sealed 562 59 933134e9
      implied: {quotation: sealed 1736 50 3818890b}
      reason: Capturing is told only of a stone that has left the river for the other side.
      rules:
        regions: {far-side: {own: 12 13 14 15 16 17 18 19 20 21}}
        clauses:
          not-at-home: {when: a piece is about to be hit, if: victim is not in own-far-side, then: spare it}
  hit-by:
    landing:
      summary: sealed 664 26 860e5a4d
      implied: &enters {quotation: sealed 1795 39 6e60484c}
      reason: The same verb is used of a stone that comes to rest in the large hole, so it may mean the holes where the throws end.
    landing-or-passing: {implied: *enters, reason: The stone may be said to enter every hole that it counts.}
  hazards:
    note: Where a player may move other stones and leave one in the river, it is lost at their first throw that counts nothing.
    lost-unless-moved:
      rules: {regions: {hazards: 11}}
      summary: sealed 485 61 dd17f838
      implied: {quotation: [sealed 1718 16 116bd2c7, sealed 1838 45 ec73c150]}
      reason: A scoring throw takes the stone out of the river, so it is a losing throw that drowns it.
    lost-at-once:
      says: A stone that stops in the river is lost at once.
      implied: {quotation: sealed 1671 45 1a4f5dc8}
      reason: Taken alone, this sentence may give the stone to the opponent for merely being there.
      rules:
        clauses:
          drowned: {when: a piece lands, if: target is in hazards, then: forfeit target, rank: 60}
        regions: {hazards: 11}
  river-turn:
    ask: Does stopping in the river end the turn?
    optional: true
    ends-turn:
      says: Yes, the turn passes.
      quotation: sealed 1586 83 ec3efd9b
      rules:
        regions: {river: 11}
        clauses:
          river: {when: a piece lands, if: target is in river, then: end the turn, rank: 61}
    plays-on:
      says: No, the player throws on.
      implied: {quotation: sealed 1655 28 89811f24}
      reason: If the full stop is misplaced, the sense is that a player who loses the turn while in the river loses the stone.
  far-end:
    ask: What does a stone do at the far end?
    turns-back:
      says: A stone that reaches the end turns and comes back.
      rules: {track: {own: 1-21 20-2}}
      summary: sealed 735 40 248f1e4b
  finish:
    round-again: {conjectured: "A stone that comes all the way back must go somewhere, and we let it set out again."}
  victory:
    all: {quotation: sealed 2044 43 cb23c903, summary: sealed 792 46 7caff3e2}
context:
  quotation:
    - sealed 437 30 f10094b5 … sealed 620 26 7a4e6e50
    - sealed 1034 26 75cc5031
    - sealed 2142 19 812c9e28 …
claims:
  same-stone:
    says: Once the end stone has set out, it is the one that moves again.
    quotation: sealed 1245 35 efcdfb21
    moves: throw-4-up 1-5 throw-0-up
    expect: {legal: 5-8}
  next-stone:
    says: When that stone has drowned, the one now at the end sets out.
    quotation: sealed 1939 36 f278c0d2
    moves: throw-4-up 1-5 throw-0-up 5-8 throw-0-up 8-11 throw-1-up pass throw-1-up pass throw-1-up pass throw-2-up
    expect: {legal: 2-3}
random-play:
  finish: Stones turn at the end and come back, but only a move off the board is counted as using this rule.
