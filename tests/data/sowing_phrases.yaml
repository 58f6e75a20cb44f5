# Named positions for each test and effect of sowing. rule_cases.py says how to read them.
# Under `tests`, each phrase is tried alone at the scene's moment. Under `effects`, a case is one clause.
#     d c b a
#     A B C D

base: {rows: 2, holes: 4, counters: 2, direction: anticlockwise, sow: following-holes, origin: sown,
       empty-row: passes, winner: most-captures, leftovers: owner}

tests:
  a lap of two from A ends in C:  # 0 1 3 2 | 0 4 2 1
    when: a lap ends
    from: 2 0 2 2 | 0 4 2 1
    had: [5, 1]
    bearing: {covered: C, visited: D}
    counting: {visits: 2, first visits: 1, second visits: 3}
    clauses: &keeping
      keeping:
        when: a round ends
        then: [mark own-side as covered, mark own-side as visited, add 1 to tally visits, add 1 to own tally visits]
    moves: A
    holds:
      - last is occupied
      - last holds 3
      - last holds 2 3
      - last holds odd
      - last holds at least 2
      - origin is empty
      - lap-origin is empty
      - next holds 2
      - previous holds 1
      - opposite holds 4
      - opposite holds even
      - next holds as many as at the start
      - last is the player's
      - last is in play
      - opposite is the opponent's
      - last is in own-side
      - last is in own-inner-row
      - origin is in own-left-end
      - opposite is in opponent-side
      - last is marked covered
      - next is marked visited
      - tally visits is 2
      - own tally visits is 1
      - opponent tally visits is 3
      - the player is South
      - the player has taken 5
      - South has taken at least 5
      - the opponent has taken at most 1
      - North has taken 1
      - the player has taken more
      - the player has 0 in hand
      - the player has had 1 turns
      - the game has had 0 turns
      - the game has had 3 moves
      - the game has had 1 quiet moves
      - the game has had 0 passes
      - the position has stood 0 times before
      - the turn has captured 0
      - the player has 6 on the board
      - the opponent can sow
      - the player has begun the round
      - the board has 13 in play
      - the round is 1
      - the move has had 1 laps
      - the handful holds 0
      - the sowing is anticlockwise
      - 3 of own-side is occupied
      - any of opponent-side is empty
      - none of opponent-side holds 3
      - all of own-side is the player's
      - opponent-side holds all that the opponent has
      - origin is not occupied
    fails:
      - last is empty
      - last holds 1
      - last holds at most 1
      - last holds even
      - origin is occupied
      - chosen is empty
      - behind is occupied
      - last holds as many as at the start
      - last holds all that the opponent has
      - last is the opponent's
      - last is nobody's
      - last is owned
      - last is closed
      - last is in opponent-side
      - last is in own-left-end
      - last is marked visited
      - tally visits is at most 1
      - the player is North
      - the player has taken 2 to 4
      - the opponent has taken more
      - the player has at least 1 in hand
      - the player has had 2 turns
      - the game has had at least 1 turns
      - the game has had 2 moves
      - the game has had 2 quiet moves
      - the game has had at least 1 passes
      - the position has stood at least 1 times before
      - the turn has captured at least 1
      - the opponent has 6 on the board
      - the opponent has begun the round
      - either player has a majority
      - the board has 2 in play
      - the board holds only singles
      - the round is 2
      - the move has had 2 laps
      - the handful holds 2
      - the sowing is clockwise
      - all of own-side is occupied
      - none of own-side is empty
      - any of own-side holds 4
      - last is not occupied

  North ends a relay in a hole of South's, far ahead:  # c, then A: 0 1 1 0 | 0 0 0 1
    when: a move ends
    rules: {relay: occupied, endless: draw, hand: 1}
    from: 1 0 0 0 | 0 0 2 0
    mover: second
    had: [0, 9]
    holding: [2, 0]
    moves: c
    holds:
      - the player is North
      - the player has taken 9
      - North has taken 9
      - the opponent has 2 in hand
      - South has 2 in hand
      - either player has a majority
      - the board holds only singles
      - the move has had 2 laps
      - last is the opponent's
      - lap-origin is in opponent-left-end
      - origin is in own-side
      - last holds 1
      - the opponent has begun the round
      - the player can sow
    fails: [South has taken 9, the opponent has taken 9, North has 2 in hand, origin is in opponent-left-end]

  a relay of three laps:  # 0 0 1 0 | 1 1 2 4
    when: a move ends
    rules: {relay: occupied, endless: draw}
    from: 1 1 0 1 | 0 0 2 4
    moves: A
    holds: [the move has had 2 to 4 laps, the move has had at least 1 laps, origin holds at most 1, next holds 2 3]
    fails: [the move has had 2 laps, origin holds 1, next of next holds 2 3]

  singles, and nothing taken:
    when: a lap ends
    from: 1 0 0 0 | 1 0 0 0
    moves: A
    holds: [the board holds only singles, the move has had at least 1 laps]
    fails: [either player has a majority]

  holes of every kind:  # the last counter falls in b, past the closed a
    when: a lap ends
    from: 1 3 3 1 | 0 0 0 0
    marked: {a: closed, B: owned-by-south, C: owned-by-north}
    moves: D
    holds:
      - opposite is owned by the opponent
      - opposite is owned
      - opposite of next is owned by the player
      - opposite of next is owned
      - opposite of origin is closed
      - last holds all that the opponent has
    fails:
      - opposite is owned by the player
      - opposite is in play
      - opposite is the opponent's
      - opposite of next is the player's
      - opposite of origin is in play
      - opposite of origin is nobody's
      - the board has 8 in play

  a hole that is nobody's:
    when: a lap ends
    rules: {rows: null, holes: null, board: {rows: [b N a, A M B], nobody: M N, track: A M B a N b}}
    from: 1 0 2 0 | 0 0
    moves: A
    holds: [last is nobody's, last is in play, last is in neutral-holes]
    fails: [last is the player's, last is the opponent's, the opponent can sow, the player can sow]

  four rows:  # the last counter falls in A2, behind B2
    when: a lap ends
    rules: {rows: 4, holes: 3}
    from: 1 0 0 0 5 0 | 0 6 0 0 7 0
    moves: A1
    holds: [in-front holds 5, opposite holds 6, behind of opposite of in-front holds 6, last is in own-side]
    fails: [behind is occupied, last is in own-inner-row]

  a first counter is about to fall:
    when: a counter is about to be dropped
    rules: {direction: clockwise}
    from: 0 0 0 2 | 1 0 0 0
    moves: D
    holds: [the handful holds 2, the sowing is clockwise, here is empty]
    fails: [the handful holds 0, the sowing is anticlockwise]

  a lap ends in the store:
    when: a lap ends
    rules: {stores: right, last-in-store: ends-turn}
    from: 0 0 0 1 | 1 0 0 0
    moves: D
    holds: [the lap has ended in the store]
    fails: [last is empty, last is not empty, the turn has captured 1]

  a lap passes the store:
    when: a lap ends
    rules: {stores: right, last-in-store: ends-turn}
    from: 0 0 0 2 | 0 0 0 0
    moves: D
    holds: [the player has taken 1]
    fails: [the lap has ended in the store]

  a capture has been made:
    when: a move ends
    rules: {capture: opposite}
    from: 1 0 0 0 | 1 0 2 0
    moves: A
    holds: [the turn has captured 2, the game has had 0 quiet moves]
    fails: [the game has had 1 quiet moves]

  two counters chase one another round:
    when: a turn begins
    from: 1 0 0 0 | 1 0 0 0
    moves: A a B b C c D d
    holds: [the position has stood 1 times before, the game has had 8 turns, the player has had 5 turns]
    fails: [the game has had 1 passes, the player has had 8 turns]

  South has passed:
    when: a turn begins
    from: 0 0 0 0 | 1 0 0 0
    moves: pass
    holds: [the game has had 1 passes]
    fails: [the position has stood 1 times before]

  a second round has begun:
    when: a round begins
    rules: {rounds: leave-empty, close-from: right, round-starter: south}
    from: 0 0 0 0 | 0 0 0 0
    had: [8, 8]
    holds: [the round is 2]
    fails: [the round is 1]

  the only move captures at home:
    when: a move is considered
    rules: {capture: opposite}
    from: 1 0 0 0 | 0 0 2 0
    holds: [the move would capture, the move would reach next of origin, afterwards the opponent cannot sow]
    fails: [the move would reach opponent-side, afterwards origin is occupied, the move would not capture]

  the only move crosses over:
    when: a move is considered
    from: 0 0 0 1 | 0 0 0 0
    holds: [the move would reach opponent-side, the move would reach next of origin, afterwards the opponent can sow]
    fails: [the move would capture, the move would reach origin]

parts:
  - &lap {when: a lap ends, from: 1 3 2 2 | 2 1 5 0, had: [3, 3], moves: A}  # 0 4 2 2 | 2 1 5 0
  - &held {<<: *lap, rules: {hand: 1}, holding: [2, 2]}
  - &seen {when: a lap ends, from: 1 0 0 0 | 1 0 0 0, moves: A}
  - &listing {when: a move is considered, from: 1 2 2 0 | 1 0 0 0}
  - &round {when: a round ends, rules: {empty-row: ends-after-move}, from: 0 0 0 1 | 0 2 0 0}

effects:
  taking a hole: {<<: *lap, then: take last, board: 0 0 2 2 | 2 1 5 0, taken: [7, 3]}
  taking part of one: {<<: *lap, then: take 1 from last, board: 0 3 2 2 | 2 1 5 0, taken: [4, 3]}
  taking two of it: {<<: *lap, then: take 2 from last, taken: [5, 3]}
  taking those that hold a number: {<<: *lap, then: take each hole in the board that holds 2, taken: [9, 3]}
  taking a run ahead: {<<: *lap, if: last holds even, then: take run-ahead, board: 0 0 0 0 | 0 1 5 0}
  taking a run behind: {<<: *lap, if: next holds even, then: take run-behind of next, board: 0 0 0 2 | 2 1 5 0}
  sowing at once lifts nothing until both have chosen: &together
    {when: a turn begins, then: sow together, from: 3 0 0 0 | 1 0 0 0, moves: A, board: 3 0 0 0 | 1 0 0 0, next: second}
  and whoever finishes first moves next: {<<: *together, moves: A a, board: 0 1 1 1 | 0 1 0 0, next: second}
  or whoever began, in a dead heat: {<<: *together, from: 1 0 0 0 | 1 0 0 0, moves: A a, board: 0 1 0 0 | 0 1 0 0, next: first}
  offering a move that looks ahead: &entering
    {when: instead of a move, if: afterwards own-right-end is occupied, from: 1 0 0 0 | 1 0 0 0, had: [5, 0],
     then: [choose a number from own takings, move that many from own takings to the handful, sow on into own-left-end],
     legal: A do-tried}
  with only the options that pass: {<<: *entering, moves: do-tried, legal: 4 5}
  and not at all if none does: {<<: *entering, had: [3, 0], legal: A}
  or if it has no choice, and fails: {<<: *entering, then: move 1 from own takings to own-left-end, legal: A}
  though it may pass with none: {<<: *entering, then: move 1 from own takings to own-right-end}
  taking no run: {<<: *lap, from: 2 1 1 0 | 1 0 0 0, if: last holds even, then: take last, board: 0 2 0 0 | 1 0 0 0}
  the origin is that of the first lap:
    {<<: *lap, when: a move ends, rules: {relay: occupied, endless: draw}, from: 1 1 0 0 | 1 0 0 0, then: close origin, holes: {A: closed}}
  an owned hole is not emptied: {<<: *lap, marked: {c: owned-by-north}, then: take opposite, taken: [3, 3]}
  giving a hole to the opponent: {<<: *lap, then: give last to the opponent, taken: [3, 7]}
  giving holes to their holders: {<<: *lap, then: [give last to its holder, give opposite to its holder], taken: [7, 8]}
  giving to the last to sow: {<<: *round, moves: D, then: give the board to the last to sow, taken: [3, 0]}
  giving to the last to capture: {<<: *round, moves: D, then: give the board to the last to capture, taken: [0, 3]}
  the last to capture may be the mover:
    {<<: *lap, then: [take 1 from last, give opposite to the last to capture], taken: [9, 3]}
  seized counters that are not sown are taken:
    {<<: *lap, then: [seize opposite, move 1 from the handful to last], board: 0 5 2 2 | 2 1 0 0, taken: [7, 3]}
  moving a whole hole: {<<: *lap, then: move all from last to next, board: 0 0 6 2 | 2 1 5 0}
  moving from the takings: {<<: *held, then: move 2 from own takings to opponent hand, taken: [1, 3], hand: [2, 4]}
  moving from the hand: {<<: *held, then: move 1 from own hand to opponent takings, taken: [3, 4], hand: [1, 2]}
  sowing on from a hole: {<<: *lap, if: the move has had 1 laps, then: sow on from next, board: 0 4 0 3 | 3 1 5 0}
  sowing on after one:
    {<<: *lap, if: the move has had 1 laps, then: [seize last, sow on after next], board: 0 0 2 3 | 3 2 6 0}
  sowing on into one:
    {<<: *lap, if: the move has had 1 laps, then: [seize last, sow on into next], board: 0 0 3 3 | 3 2 5 0}
  ending the move at once:
    {<<: *lap, when: a move begins, then: end the move, board: 1 3 2 2 | 2 1 5 0, next: second, holes: {}, marks: {}}
  skipping the terms: {<<: *lap, rules: {relay: occupied, endless: draw}, then: skip the other rules, laps: 1, next: second}
  skipping a hole:
    {<<: *lap, when: a counter is about to be dropped, if: here holds 3, then: skip the hole, board: 0 3 3 2 | 2 1 5 0}
  a lap that every hole refuses is given up:
    {<<: *lap, when: a counter is about to be dropped, then: skip the hole, result: unfinished, why: lap-limit}
  reversing twice: {<<: *lap, when: a move begins, then: [turn clockwise, reverse], board: 0 4 2 2 | 2 1 5 0}
  reversing: {<<: *lap, when: a move begins, then: reverse, board: 0 3 2 2 | 2 1 5 1}
  turning: {<<: *lap, when: a move begins, then: [turn clockwise, turn clockwise], board: 0 3 2 2 | 2 1 5 1}
  turning back: {<<: *lap, when: a move begins, then: [reverse, turn anticlockwise], board: 0 4 2 2 | 2 1 5 0}
  going on to another hole: {<<: *lap, then: [go on to next, take opposite], taken: [4, 3]}
  owning: {<<: *lap, then: own last, holes: {B: owned-by-south}}
  annexing: {<<: *lap, then: annex opposite, holes: {c: south}, legal: a b}
  ceding: {<<: *lap, then: cede last, holes: {B: north}}
  closing: {<<: *lap, then: close origin, holes: {A: closed}}
  restoring: {<<: *lap, marked: {c: owned-by-south}, then: restore opposite, holes: {}, legal: a b c}
  choosing any hole: {<<: *lap, then: choose a hole in own-side, legal: A B C D}
  or none: {<<: *lap, then: may choose a hole in own-side, legal: A B C D pass}
  choosing an occupied hole: {<<: *lap, then: choose an occupied hole in own-side, legal: B C D}
  declining one: {<<: *lap, then: [may choose an occupied hole in own-side, take chosen], moves: A pass, taken: [3, 3], next: second}
  an empty one is not offered: {<<: *lap, then: may choose an occupied hole in own-side, legal: B C D pass}
  choosing a number: {<<: *lap, then: choose a number from last, legal: 1 2 3 4}
  or no number: {<<: *lap, then: may choose a number from last, legal: 1 2 3 4 pass}
  choosing a number that leaves some: {<<: *lap, then: choose a number from last leaving 2, legal: 1 2}
  or leaving them all: {<<: *lap, then: may choose a number from last leaving 1, legal: 1 2 3 pass}
  using the number:
    {<<: *lap, then: [choose a number from last, take that many from last, set tally n to that many], moves: A 3, taken: [6, 3], tallies: {n: 3}}
  choosing a direction: {<<: *lap, then: choose a direction, legal: acw cw}
  or keeping it: {<<: *lap, then: may choose a direction, legal: acw cw pass}
  forbidding: {<<: *listing, if: origin holds 2, then: forbid it, legal: A}
  forbidding everything: {<<: *listing, if: the player is South, then: forbid it, legal: pass}
  requiring: {<<: *listing, if: origin holds 2, then: require it, legal: B C}
  requiring what cannot be: {<<: *listing, if: origin holds 3, then: require it, legal: A B C}
  avoiding: {<<: *listing, if: origin holds 2, then: allow it only as a last resort, legal: A}
  avoiding everything: {<<: *listing, if: origin is occupied, then: allow it only as a last resort, legal: A B C}
  moving again: {<<: *lap, then: move again, next: first, legal: B C D}
  setting a tally: {<<: *seen, counting: {n: 5}, then: set tally n to 2, tallies: {n: 2}}
  adding to one's own: {<<: *seen, counting: {first n: 5}, then: add 2 to own tally n, tallies: {first n: 7, second n: 0}}
  subtracting from the other's:
    {<<: *seen, counting: {second n: 5}, then: subtract 1 from opponent tally n, tallies: {first n: 0, second n: 4}}
  one's own is not the other's: {<<: *seen, then: add 1 to own tally visits, tallies: {first visits: 1, second visits: 0}}
  marking: {<<: *seen, then: mark last as covered, marks: {covered: B}}
  unmarking: {<<: *seen, bearing: {covered: B C}, then: unmark last as covered, marks: {covered: C}}
  repeating: {<<: *lap, if: last is occupied, then: [take 1 from last, repeat], taken: [7, 3]}
  repeating for ever is given up: {<<: *lap, then: repeat, result: unfinished, why: lap-limit}
  stopping play: {<<: *lap, then: stop play, taken: [11, 11], result: draw, why: clause}
  winning: {<<: *lap, then: the player wins, result: first}
  losing: {<<: *lap, then: the opponent wins, result: second}
  North winning: {<<: *lap, mover: second, moves: a, then: the player wins, result: second}
  North losing: {<<: *lap, mover: second, moves: a, then: the opponent wins, result: first}
  drawing: {<<: *lap, then: the game is drawn, taken: [3, 3], result: draw}
  a cycle is found in a relay made of clauses:
    {when: a lap ends, rules: {holes: 3}, if: last holds at least 2, then: sow on from last, from: 2 0 1 | 0 2 1, moves: A, why: endless-move}
