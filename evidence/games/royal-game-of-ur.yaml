format: 1
name: Royal Game of Ur
family: race
by: Model-written
introduction: >-
  The simple modern ruleset that goes by Irving Finkel's name, with no evidence attached: an example to
  start from. It is a reconstruction for the board found at Ur, and not the game that the much later
  cuneiform tablets describe.

rules:
  board: twenty-squares
  track: {own: d1-a1 a2-h2 h1-g1}
  hand: 7
  dice: 4 tetrahedra
  must-use: each
  entry: counted
  stacking: never
  hit: sends-back
  hit-by: landing
  safe: d2
  on-safe: barred
  again-at: a1 a3 d2 g1 g3
  finish: exact
  goal: all-off
