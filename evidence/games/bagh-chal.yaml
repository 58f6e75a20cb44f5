format: 1
name: Bagh Chal
family: pieces
by: Model-written
introduction: >-
  A standard modern ruleset, with no evidence attached: an example to start from. South has the goats
  and begins; North has the tigers, which move from their first turn. No goat moves until all twenty
  are placed. Capturing is free, and one capture ends the turn. The tigers win with five goats, and
  lose if none of them can move. Goats that cannot move pass, and a position may be repeated.

rules:
  board: alquerque
  start: {first: "", second: a1 e1 a5 e5}
  hand: {first: 20, second: 0}
  place: anywhere
  move: step
  directions: any
  capture: hop
  capture-directions: any
  hunter: second
  blocked: hunter-loses
  capture-goal: 5
  end: no-pieces
  winner: captures-all
