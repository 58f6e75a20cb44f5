# Named positions for each test and effect of races. sowing_phrases.yaml says how to read them.

base: {board: row-12, track: 1-10, branches: [3 11-12 8], branching: in-passing, hand: 2, dice: 2 cubic dice,
       dice-use: apart, kept-throw: 4, must-use: each, entry: counted, stacking: free, together: may, hit: none,
       finish: at-least, goal: most-captures, regions: {camp: {first: 1 2, second: 5 6 7}}}

tests:
  a pair moves up from the rear:
    when: a piece lands
    from: 2*2 5 9 off | 3 4*3 5*2 7
    had: [2, 1]
    bearing: {covered: "5", visited: "2"}
    counting: {visits: 2, first visits: 1, second visits: 3}
    clauses:
      keeping:
        when: a player has no move
        then: [mark board as covered, mark board as visited, add 1 to tally visits, add 1 to own tally visits]
    moves: throw-4-3 2-5-all
    holds:
      - origin is empty
      - target holds 3 own pieces
      - target holds at least 1 own pieces
      - target holds 2 to 3 own pieces
      - target holds 2 opposing pieces
      - path holds at least 1 opposing pieces
      - 1 of path holds at most 1 opposing pieces
      - 2 of pieces holds at least 1 own pieces
      - target is in opponent-camp
      - origin is in own-camp
      - target is in board
      - target is marked covered
      - origin is marked visited
      - the throw is 7
      - the throw has a face 3 to 5
      - the throw has come 1 times running
      - the turn has had 1 throws
      - the player has 1 kept throws
      - tally visits is 2
      - own tally visits is 1
      - opponent tally visits is 3
      - the player is South
      - the player has taken 2
      - the opponent has taken at most 1
      - the player has taken more
      - the player has 0 in hand
      - the player has had 1 turns
      - the game has had 0 turns
      - the game has had 4 moves
      - the game has had 1 quiet moves
      - the game has had 0 passes
      - the turn has captured 0
      - the position has stood 0 times before
      - the player has 4 pieces
      - the player has 2 to 4 pieces
      - the player has 1 off
      - the player has at least 1 off
      - the player has every piece in board
      - the move goes by 3 to 5
      - the move is of 2 pieces
      - the move is from the rear
      - the move has hit 0
    fails:
      - target is empty
      - victim is empty
      - target holds 2 own pieces
      - target holds at most 1 own pieces
      - origin holds at least 1 opposing pieces
      - target is in own-camp
      - target is marked visited
      - the throw is 2
      - the throw is 3 to 5
      - the throw is a double
      - the throw has a face 1 or 6
      - the opponent has 1 kept throws
      - tally visits is at most 1
      - the player is North
      - the opponent has taken more
      - the player has at least 1 in hand
      - the game has had at least 1 turns
      - the game has had at least 1 passes
      - the position has stood at least 1 times before
      - the turn has captured at least 1
      - the player has 2 pieces
      - the opponent has 1 off
      - the opponent has every piece in opponent-camp
      - the move is an entry
      - the move is an exit
      - the move is along a branch
      - the move goes by 2
      - the move is from the front
      - the move has hit at least 1

  North throws the same double twice, and enters:
    when: a piece lands
    rules: {doubles: again, further-throws: saved-up}
    from: 1 2 | 5
    mover: second
    holding: [0, 3]
    moves: throw-1-1 throw-1-1 throw-6-2 in-6
    holds:
      - the move is an entry
      - the move goes by 1 or 6
      - the throw has a face 2
      - the turn has had 3 throws
      - the player is North
      - North has 2 in hand
      - the player has 2 in hand
      - South has every piece in opponent-camp
      - the opponent has 2 pieces
    fails: [the player has taken 1, South has 2 in hand, the throw has come 3 times running, the move goes by 3 to 5, the player has every piece in board]

  the dice fall alike:
    when: the dice fall
    rules: {doubles: again, further-throws: saved-up}
    from: 1 | 5
    moves: throw-1-1 throw-1-1
    holds: [the throw is a double, the throw is 2, the throw has come 2 times running, the throw has a face 1 or 6]
    fails: [the throw is 1 or 6, the throw has a face 2, the throw has come 3 times running]

  a piece leaves exactly:
    when: a piece lands
    from: 1 9 | 5
    moves: throw-2-1 9-off
    holds: [the player has 1 off, the player has taken 0, the move is an exit, the move is from the front, the move goes by 2, target is empty, target is not in board]
    fails: [the move is an overshoot, the move is an entry, the move is from the rear, the move is along a branch]

  or with some to spare:
    when: a piece lands
    from: 1 9 | 5
    moves: throw-6-1 9-off
    holds: [the move is an overshoot, the move is an exit]
    fails: [the move is along a branch, the move is an entry]

  a piece turns off, and captures:
    when: a piece lands
    clauses: {hitting: {when: a piece lands, then: take target, rank: 1}}
    from: 2 | 5 11*2
    moves: throw-2-1 2-11
    rules: {hit: none}
    rank: 2
    holds: [the move is along a branch, the move has hit 2, the turn has captured 2, victim is in board, the game has had 0 quiet moves]
    fails: [the move is an entry, the move is of 2 pieces, victim is in own-camp, the move has hit 1]

  a second move in the turn hits nothing:
    when: a piece lands
    clauses: {hitting: {when: a piece lands, then: take target, rank: 1}}
    from: 2 | 5 11*2
    moves: throw-2-1 2-11 11-12
    rank: 2
    holds: [the turn has captured 2, the move has hit 0]
    fails: [the move has hit 1]

  both have moved:
    when: a turn begins
    from: 1 | 5
    moves: throw-1-1 1-2 2-3 throw-1-1 5-6 6-7
    holds: [the game has had 2 turns]
    fails: [the game has had 2 passes]

  neither can move:
    when: a turn begins
    rules: {finish: dead-end}
    from: 10 | 10
    moves: throw-2-1 pass throw-2-1 pass
    holds: [the game has had 2 passes, the position has stood 1 times before, the game has had 2 turns, the player has had 2 turns]
    fails: [the throw is 3, the throw has a face 2, the turn has had 1 throws]

  the only move captures:
    when: a move is considered
    rules: {hit: captures, hit-by: landing}
    from: 8 | 1 9
    moves: throw-1-1
    holds: [the move would capture, afterwards the opponent has 1 pieces, target holds 1 opposing pieces]
    fails: [afterwards origin holds 1 own pieces, target is empty]

  the only move does not:
    when: a move is considered
    from: 8 | 1
    moves: throw-1-1
    holds: [the move would not capture, afterwards target holds 1 own pieces]
    fails: [the move would capture, the move would waste part of the throw]

  the only move leaves no room for the other die:
    when: a move is considered
    rules: {finish: dead-end}
    from: 7 | 1
    moves: throw-3-3
    holds: [the move would waste part of the throw]
    fails: [the move would capture]

  nor for all the rest of a throw that is divided:
    when: a move is considered
    rules: {finish: dead-end, spending: divided, dice-use: total}
    from: 8 | 1
    moves: throw-2-1
    holds: [the move would waste part of the throw]
    fails: []

  a kept throw is no part of the throw:
    when: a move is considered
    rules: {finish: dead-end}
    from: 6 | 1
    moves: throw-4-4
    holds: []
    fails: [the move would waste part of the throw]

parts:
  - &lands {when: a piece lands, from: 4*2 9 | 5 6*2 10, moves: throw-2-1 4-6}
  - &falls {when: the dice fall, from: 5 | 1, moves: throw-2-1}
  - &listing {when: a move is considered, from: 5 10 | 1, moves: throw-1-1}

effects:
  taking: {<<: *lands, then: take target, board: 4 6 9 | 5 10, taken: [2, 0]}
  taking on the way: {<<: *lands, then: take path, board: 4 6 9 | 6*2 10}
  taking one step further on: {<<: *lands, from: 4*2 9 | 5 7 10, then: take ahead, board: 4 6 9 | 5 10}
  forfeiting: {<<: *lands, then: forfeit origin, board: 6 9 | 5 6*2 10, taken: [0, 1]}
  sending back: {<<: *lands, then: send back target, board: 4 6 9 | 5 10, hand: [0, 2]}
  withdrawing: {<<: *lands, then: withdraw pieces, board: "| 5 6*2 10", hand: [3, 0]}
  restarting: {<<: *lands, then: restart target, board: 4 6 9 | 1*2 5 10}
  restarting on the first marked square:
    {<<: *lands, bearing: {covered: 3 7}, then: [restart target on covered, unmark victim as covered],
     board: 4 6 9 | 3*2 5 10, marks: {covered: "7"}}
  or on the first of all, if none is marked: {<<: *lands, then: restart target on covered, board: 4 6 9 | 1*2 5 10}
  starting again: {<<: *lands, then: start again from target, board: 1 4 9 | 5 6*2 10}
  sparing:
    {<<: *lands, rules: {hit: captures, hit-by: landing-or-passing}, when: a piece is about to be hit,
     if: victim holds 2 opposing pieces, then: spare it, board: 4 6 9 | 6*2 10}
  marking the victim's square:
    {<<: *lands, then: [take path, mark victim as covered], marks: {covered: "5"}}
  throwing again: {<<: *falls, then: throw again, moves: throw-2-1 5-7 7-8, next: first, count: 21, board: 8 | 1}
  at once, if so ruled: {<<: *falls, rules: {further-throws: saved-up}, then: throw again, count: 21, next: first}
  losing a throw:
    {<<: *falls, rules: {doubles: again, further-throws: saved-up}, if: the throw is 3, then: lose the throw,
     moves: throw-3-3 throw-2-1, legal: 5-8}
  or all:
    {<<: *falls, rules: {doubles: again, further-throws: saved-up}, if: the throw is 3, then: lose every throw,
     moves: throw-3-3 throw-2-1, legal: pass}
  playing it twice: {<<: *falls, then: play the throw twice, moves: throw-2-1 5-6 6-7, legal: 7-9}
  gaining a move: {<<: *falls, then: gain a move of 1, moves: throw-3-3, legal: 5-6 5-8}
  a longer one: {<<: *falls, then: gain a move of 2, moves: throw-3-3, legal: 5-7 5-8}
  spending kept throws:
    {<<: *lands, from: 5 | 1, then: spend 1 kept throws, moves: throw-4-4 5-9, legal: throw-1-1 throw-2-1 throw-2-2 throw-3-1
     throw-3-2 throw-3-3 throw-4-1 throw-4-2 throw-4-3 throw-4-4 throw-5-1 throw-5-2 throw-5-3 throw-5-4 throw-5-5 throw-6-1
     throw-6-2 throw-6-3 throw-6-4 throw-6-5 throw-6-6}
  adding kept throws to a number:
    {<<: *falls, rules: {kept-throw: 1}, from: 4 | 1, then: may add kept throws, moves: throw-3-1, legal: 4-5 4-7 4-8}
  which spends both:
    {<<: *falls, rules: {kept-throw: 1}, from: 4 | 1, then: may add kept throws, moves: throw-3-1 4-8, next: second}
  but no more of them than it needs:
    {<<: *falls, rules: {kept-throw: 1}, from: 4 | 5, then: may add kept throws,
     moves: throw-1-1 pass throw-2-2 5-7 7-9 throw-2-1 4-8, legal: 8-9 pass}
  only until the next throw:
    {<<: *falls, rules: {kept-throw: 1, doubles: again, further-throws: after-moving}, from: 4 | 1, if: the throw is 2, then: may add kept throws,
     moves: throw-1-1 throw-3-3, legal: 4-5 4-7}
  ending the turn: {<<: *falls, then: end the turn, next: second}
  though a term gives a throw: {<<: *lands, rules: {again-at: 6}, then: end the turn, next: second}
  a pass of one's own: {when: instead of a move, from: 5 | 1, moves: throw-2-1 do-tried, next: second, board: 5 | 1}
  a throw in exchange: {when: instead of a move, then: throw again, from: 5 | 1, moves: throw-2-1 do-tried throw-3-3, legal: 5-8 do-tried}
  with no move: {when: a player has no move, rules: {finish: dead-end}, then: throw again, from: 10 | 1, moves: throw-2-1 pass, next: first}
  at the end of a turn: {when: a turn ends, then: mark target as covered, from: 5 | 1, moves: throw-2-1 5-7 7-8, marks: {covered: "8"}}
  at the start of play: {when: play begins, rules: {start: {first: 2, second: 7}}, then: mark pieces as covered, marks: {covered: 2 7}}
  forbidding: {<<: *listing, if: the move is an exit, then: forbid it, legal: 5-6}
  forbidding everything: {<<: *listing, if: the player is South, then: forbid it, legal: pass}
  requiring: {<<: *listing, if: the move is an exit, then: require it, legal: 10-off}
  avoiding: {<<: *listing, if: the move is an exit, then: allow it only as a last resort, legal: 5-6}
  avoiding everything: {<<: *listing, if: the player is South, then: allow it only as a last resort, count: 2}
  moving again: {<<: *falls, then: move again, moves: throw-2-1 5-7 7-8, next: first, count: 21}
  only once, though earned twice:
    {<<: *falls, when: a piece lands, if: origin is not marked covered, bearing: {covered: 8 9}, from: 5 | 1,
     then: move again, moves: throw-2-1 5-7 7-8 throw-1-1 8-9 9-10, next: second}
  skipping the terms:
    {<<: *lands, rules: {hit: captures, hit-by: landing}, then: skip the other rules, board: 4 6 9 | 5 6*2 10, count: 3, result: playing}
  setting a tally: {<<: *lands, counting: {n: 5}, then: set tally n to 2, tallies: {n: 2}}
  adding to one: {<<: *lands, counting: {n: 5}, then: add 1 to tally n, tallies: {n: 6}}
  scoring a throw: {<<: *falls, then: add the throw to own tally visits, tallies: {first visits: 3, second visits: 0}}
  subtracting from one: {<<: *lands, counting: {n: 5}, then: subtract 2 from tally n, tallies: {n: 3}}
  marking: {<<: *lands, then: mark target as covered, marks: {covered: "6"}}
  unmarking: {<<: *lands, bearing: {covered: 4 6}, then: unmark target as covered, marks: {covered: "4"}}
  repeating: {<<: *lands, if: tally n is at most 2, then: [add 1 to tally n, repeat], tallies: {n: 3}}
  repeating for ever: {<<: *falls, then: [gain a move of 1, repeat], result: unfinished}
  stopping play: {<<: *lands, had: [0, 1], then: stop play, result: second, why: clause}
  winning: {<<: *lands, then: the player wins, result: first}
  losing: {<<: *lands, then: the opponent wins, result: second}
  North losing: {<<: *lands, mover: second, moves: throw-2-1 5-7, then: the opponent wins, result: first}
  North winning: {<<: *lands, mover: second, moves: throw-2-1 5-7, then: the player wins, result: second}
  drawing: {<<: *lands, had: [0, 1], then: the game is drawn, result: draw}
