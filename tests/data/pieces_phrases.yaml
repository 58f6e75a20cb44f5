# Named positions for each test and effect of pieces. sowing_phrases.yaml says how to read them.

base: {board: grid-5x5-diagonals, start: {first: a1, second: e5}, move: step, directions: any, capture: hop,
       capture-directions: any, promotion: by-clauses, king-move: slide, king-capture: short, king-lines: all,
       blocked: passes, end: no-pieces, winner: most-captures}

tests:
  a man steps up to the centre:
    #  . . O . .
    #  . . o . .
    #  . X x x .     from c2
    #  . . . . .
    #  . . o . .
    when: a piece lands
    from: c2 Kb3 d3 | c4 Kc5 c1
    had: [2, 1]
    marked: {a1: closed}
    bearing: {covered: c3, visited: c2}
    counting: {visits: 2, first visits: 1, second visits: 3}
    clauses:
      keeping:
        when: a player has no move
        then: [mark edge as covered, mark edge as visited, add 1 to tally visits, add 1 to own tally visits]
    moves: c2-c3
    holds:
      - origin is empty
      - target holds a piece
      - target holds the player's piece
      - target holds the player's man
      - ahead holds a piece
      - ahead holds an opposing piece
      - ahead holds an opposing man
      - behind is in own-home-row
      - 1 of neighbours holds a king
      - 1 of neighbours holds the player's king
      - 2 of neighbours holds the player's piece
      - 1 of run of ahead holds an opposing king
      - 2 of run of ahead holds an opposing piece
      - 1 of run of ahead holds a king
      - 2 of ahead-and-behind holds an opposing piece
      - any of corners is closed
      - target is in a line of 3
      - target is in 1 lines of three
      - target is in centre
      - behind is in edge
      - any of run of ahead is in opponent-home-row
      - target is marked covered
      - origin is marked visited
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
      - the game has had 3 moves
      - the game has had 1 quiet moves
      - the game has had 0 passes
      - the turn has captured 0
      - the position has stood 0 times before
      - the player has 3 pieces
      - the player has 2 to 4 pieces
      - the opponent is shut in the board
      - the move is a step
      - the move goes forwards
      - the move goes 1 points
    fails:
      - target is empty
      - origin is closed
      - origin holds a piece
      - victim is empty
      - chosen is empty
      - target holds a king
      - target holds an opposing piece
      - ahead holds the player's piece
      - ahead holds an opposing king
      - target is in a line of 4
      - target is in 2 lines of three
      - target is in edge
      - behind is in opponent-home-row
      - target is marked visited
      - tally visits is at most 1
      - the player is North
      - the opponent has taken more
      - the player has at least 1 in hand
      - the game has had at least 1 turns
      - the game has had at least 1 passes
      - the position has stood at least 1 times before
      - the turn has captured at least 1
      - the player has 2 pieces
      - the opponent is shut in the edge
      - the move is a hop
      - the move is a placing
      - the move goes backwards
      - the move goes sideways
      - the move goes diagonally
      - the move goes straight on
      - the move goes 2 points
      - the move is in a chain

  North hops on to the edge:
    when: a piece comes to rest
    rules: {chains: compulsory, chain-promotion: only-at-rest, hand: 1, place: or-move}
    from: d4 b2 a5 | e5
    mover: second
    holding: [2, 0]
    moves: e5xc3 c3xa1
    holds:
      - victim is empty
      - origin is in centre
      - the move is a hop
      - the move is in a chain
      - the move goes forwards
      - the move goes diagonally
      - the move goes 2 points
      - the turn has captured 2
      - the game has had 0 quiet moves
      - the player is North
      - North has taken 2
      - the player has taken 2
      - the opponent has 2 in hand
      - South has 2 in hand
      - the player has 1 pieces
    fails: [victim is in centre, the move is a step, South has taken 2, North has 2 in hand, the move goes backwards]

  a chain goes straight on:
    when: a piece lands
    rules: {chains: optional, chain-promotion: only-at-rest}
    from: a3 | b3 d3 a5
    moves: a3xc3 c3xe3
    holds: [the move goes straight on, the move goes sideways]
    fails: [the move goes back the way it came, the move goes forwards, the move goes diagonally]

  a chain comes back over a stack:
    when: a piece lands
    rules: {chains: optional, chain-promotion: only-at-rest, stacks: e5*2}
    from: a1 | a2*2 e5
    moves: a1xa3 a3xa1
    holds: [the move goes back the way it came, the move goes backwards, the move is in a chain]
    fails: [the move goes straight on]

  a piece is placed where two lines meet:
    when: a piece lands
    rules: {hand: 1, place: anywhere}
    from: b1 c1 a2 a3 | e5
    holding: [1, 0]
    moves: a1
    holds: [the move is a placing, target is in 2 lines of three]
    fails: [origin is empty, the move is a step, target is in a line of 4, the move goes 1 points]

  a line of four is made:
    when: a piece lands
    from: a1 b1 c1 d2 | e5
    moves: d2-d1
    holds: [target is in a line of 4, the move goes backwards]
    fails: [target is in 2 lines of three]

  a line of four is left as three:
    when: a piece lands
    from: a1 b1 c1 d1 | e5
    moves: d1-d2
    holds: [origin adjoins a line of exactly 3]
    fails: [origin adjoins a line of exactly 2, origin adjoins a line of exactly 4, target adjoins a line of exactly 3]

  the line ahead has a gap:
    when: a piece lands
    from: a1 | c1 e1 a5
    moves: a1-b1
    holds: [2 of line of ahead holds an opposing piece, 1 of line of ahead is empty]
    fails: [2 of run of ahead holds an opposing piece]

  a line of two is made:
    when: a piece lands
    from: a1 b2 | e5
    moves: b2-b1
    holds: [target is in a line of 2]
    fails: [target is in a line of 3]

  a lone man leaves two behind:
    when: a piece lands
    from: c1 | Ka1 b1 e1
    moves: c1-d1
    holds: [behind holds an opposing man, 2 of run of behind holds an opposing piece, the player has at least 1 pieces, the player has had at least 1 turns]
    fails: [the player has 2 to 4 pieces, run of behind holds an opposing man]

  both go there and back:
    when: a turn begins
    from: a1 | e5
    moves: a1-a2 e5-e4 a2-a1 e4-e5
    holds: [the position has stood 1 times before, the game has had 4 turns, the player has had 3 turns, the game has had 4 quiet moves]
    fails: [the game has had 1 passes, the player has had 4 turns]

  South is hemmed in, and passes:
    when: a turn begins
    rules: {capture: null, capture-directions: null, king-capture: null}
    from: a1 | a2 b1 b2
    moves: pass
    holds: [the game has had 1 passes, South is shut in the corners]
    fails: [North is shut in the edge]

  the only move is a hop:
    when: a move is considered
    rules: {move: null, directions: null}
    from: a1 | a2 e5
    holds: [the move would capture, victim holds an opposing piece, afterwards victim is empty, origin holds a piece]
    fails: [afterwards the opponent has 2 pieces, target holds a piece]

  every move is a step:
    when: a move is considered
    from: a1 | e5
    holds: [the move would not capture, afterwards target holds a piece]
    fails: [the move would capture]

parts:
  #  . . x . .
  #  . . o . .     South steps to c3, from d2.
  #  o o . o o
  #  . o . x .
  #  x . . . o
  - &step {when: a piece lands, from: d2 c5 a1 | c4 a3 b3 d3 e3 b2 e1, moves: d2-c3}
  - &lone {when: a piece lands, from: a1 e1 | e5, moves: a1-a2}
  - &hop {when: a piece lands, if: the move is a hop, from: a1 | a2 b3 e5, moves: a1xa3}
  - &listing {when: a move is considered, from: a1 | a2 e5}

effects:
  taking a point: {<<: *step, then: take behind, board: a1 c3 c5 | b2 a3 b3 d3 e3 c4}
  taking the neighbours: {<<: *step, then: take neighbours, board: a1 c3 c5 | e1 a3 e3}
  taking what is enclosed: {<<: *step, then: take enclosed, board: a1 c3 c5 | e1 a3 b3 d3 e3}
  taking enclosed lines:
    {<<: *step, from: a1 d2 | b1 c1 e1, moves: d2-d1, then: take enclosed-lines, board: a1 d1 | e1}
  which do not turn corners:
    {<<: *step, rules: &grid {board: grid-5x5}, from: a3 c2 | a2 a1 b1 e5, moves: c2-c1, then: take enclosed-lines,
     board: c1 a3 | a1 b1 a2 e5}
  taking lines round a corner:
    {<<: *step, rules: *grid, from: a3 c2 | a2 a1 b1 e5, moves: c2-c1, then: take enclosed-round-corners, board: c1 a3 | e5}
  but not those that are open, or bend elsewhere:
    {<<: *step, rules: *grid, from: b3 d3 | b2 c2 d1 e2, moves: d3-d2, then: take enclosed-round-corners,
     board: d2 b3 | d1 b2 c2 e2}
  nor those that end open round a corner:
    {<<: *step, rules: *grid, from: c2 | a2 a1 b1, moves: c2-c1, then: take enclosed-round-corners, board: c1 | a1 b1 a2}
  taking what lies between two pairs:
    {<<: *step, from: a1 b1 e1 d2 d4 | c1 d3, moves: d2-d1, then: take doubly-enclosed, board: a1 b1 d1 e1 d4 | d3}
  when the outer piece of a pair comes up:
    {<<: *step, from: a1 b1 d1 e2 | c1 e5, moves: e2-e1, then: take doubly-enclosed, board: a1 b1 d1 e1 | e5}
  but not with one piece on the near side:
    {<<: *step, from: a1 b1 d2 | c1, moves: d2-d1, then: take doubly-enclosed, board: a1 b1 d1 | c1}
  or on the far:
    {<<: *step, from: b1 e1 d2 | c1, moves: d2-d1, then: take doubly-enclosed, board: b1 d1 e1 | c1}
  taking those on both sides: {<<: *step, then: take flanking, board: a1 c3 c5 | e1 b2 a3 e3 c4}
  with those beyond them: {<<: *step, then: take flanking-lines, board: a1 c3 c5 | e1 b2 c4}
  taking a run: {<<: *step, from: a1 | c1 d1 a5, moves: a1-b1, then: take run of ahead, board: b1 | a5}
  or the whole line: {<<: *step, from: a1 | c1 e1 a5, moves: a1-b1, then: take line of ahead, board: b1 | a5}
  which spares the player's own: {<<: *step, from: a1 d1 | c1 e1 a5, moves: a1-b1, then: take line of ahead, board: b1 d1 | a5}
  or the run behind: {<<: *step, from: c1 | a1 b1 e1, moves: c1-d1, then: take run of behind, board: d1 | e1}
  or only the first of it: {<<: *step, from: a1 | c1 d1 a5, moves: a1-b1, then: take ahead, board: b1 | d1 a5}
  forfeiting: {<<: *lone, then: forfeit target, board: e1 | e5, taken: [0, 1]}
  converting: {<<: *step, then: convert behind, board: a1 e1 c3 c5 | b2 a3 b3 d3 e3 c4, taken: [1, 0]}
  removing one: {<<: *hop, then: remove 1, moves: a1xa3 xe5, next: second}
  removing two: {<<: *hop, then: remove 2, moves: a1xa3 xe5, legal: xb3}
  sparing: {<<: *hop, when: a piece is about to be taken, then: spare it, board: a3 | a2 b3 e5}
  promoting: {<<: *lone, then: promote target, board: e1 Ka2 | e5}
  closing: {<<: *lone, then: close origin, holes: {a1: closed}}
  opening: {<<: *lone, marked: {c1: closed, c3: closed}, then: open own-home-row, holes: {c3: closed}}
  hopping on: {<<: *hop, then: must hop on, legal: a3xc3}
  or stopping: {<<: *hop, then: may hop on, legal: a3xc3 pass}
  moving on: {<<: *hop, then: must move on, legal: a3-a2 a3-a4 a3-b2 a3-b4 a3xc3}
  or resting: {<<: *hop, then: may move on, legal: a3-a2 a3-a4 a3-b2 a3-b4 a3xc3 pass}
  choosing a piece: {<<: *lone, then: choose the player's piece in edge, legal: a2 e1}
  a king is a piece too: {<<: *lone, from: a1 Ke1 | e5, then: choose the player's piece in edge, legal: a2 e1}
  and so is the other's: {<<: *lone, from: a1 | Ke1 e5, then: choose an opposing piece in edge, legal: e1 e5}
  or no piece: {<<: *lone, then: may choose a piece in corners, legal: e1 e5 pass}
  choosing a point: {<<: *lone, then: [choose an empty point in corners, close chosen], moves: a1-a2 a5, holes: {a5: closed}}
  which must be done: {<<: *lone, then: choose an empty point in corners, legal: a1 a5}
  or no point: {<<: *lone, then: may choose an empty point in corners, legal: a1 a5 pass}
  a removal is considered:
    {when: a choice is considered, rules: {line: three-takes, takes-from: board, line-takes: any, double-line: takes-one},
     if: chosen is in edge, then: forbid it, from: a1 b1 c2 | e5 d4, moves: c2-c1, legal: xd4}
  the longest chain:
    {<<: *listing, rules: {chains: compulsory, chain-promotion: only-at-rest}, from: a1 | a2 a4 b1, if: the move is a hop,
     then: require the longest chain, legal: a1-b2 a1xa3}
  forbidding: {<<: *listing, if: the move is a step, then: forbid it, legal: a1xa3}
  forbidding everything: {<<: *listing, if: the player is South, then: forbid it, legal: pass}
  a forbidden capture is not compulsory:
    {<<: *listing, rules: {must-capture: always}, if: the move is a hop, then: forbid it, legal: a1-b1 a1-b2}
  requiring: {<<: *listing, if: the move is a hop, then: require it, legal: a1xa3}
  avoiding: {<<: *listing, if: the move is a hop, then: allow it only as a last resort, legal: a1-b1 a1-b2}
  avoiding everything: {<<: *listing, if: the player is South, then: allow it only as a last resort, count: 3}
  a free pass: {when: instead of a move, from: a1 | e5, moves: do-tried, next: second, board: a1 | e5}
  moving again: {<<: *lone, then: move again, next: first, count: 8}
  skipping the terms:
    {<<: *hop, rules: {chains: compulsory, chain-promotion: only-at-rest}, then: skip the other rules, next: second, result: playing}
  setting a tally: {<<: *lone, counting: {n: 5}, then: set tally n to 2, tallies: {n: 2}}
  adding to one: {<<: *lone, counting: {n: 5}, then: add 1 to tally n, tallies: {n: 6}}
  subtracting from one: {<<: *lone, counting: {n: 5}, then: subtract 2 from tally n, tallies: {n: 3}}
  one's own is not the other's: {<<: *lone, then: add 1 to own tally visits, tallies: {first visits: 1, second visits: 0}}
  marking: {<<: *lone, then: mark target as covered, marks: {covered: a2}}
  unmarking: {<<: *lone, bearing: {covered: a1 a2}, then: unmark target as covered, marks: {covered: a1}}
  repeating: {<<: *lone, if: tally n is at most 2, then: [add 1 to tally n, repeat], tallies: {n: 3}}
  stopping play: {<<: *lone, had: [0, 1], then: stop play, result: second, why: clause}
  winning: {<<: *lone, then: the player wins, result: first}
  losing: {<<: *lone, then: the opponent wins, result: second}
  North losing: {<<: *lone, mover: second, moves: e5-e4, then: the opponent wins, result: first}
  drawing: {<<: *lone, had: [0, 1], then: the game is drawn, result: draw}
