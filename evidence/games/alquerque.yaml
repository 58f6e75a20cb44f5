format: 1
name: Alquerque
family: pieces
by: Model-written
introduction: >-
  A standard modern ruleset, with no evidence attached: an example to start from. Pieces move and
  capture in any direction. Capturing is free, and one capture ends the turn. Each player has the two
  points of the middle row at their right. A player who cannot move loses.

rules:
  board: alquerque
  start:
    first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 d3 e3
    second: a3 b3 a4 b4 c4 d4 e4 a5 b5 c5 d5 e5
  move: step
  directions: any
  capture: hop
  capture-directions: any
  must-capture: never
  chains: none
  blocked: loses
  end: no-pieces
  winner: captures-all
