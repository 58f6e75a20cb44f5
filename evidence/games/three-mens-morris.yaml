format: 1
name: Three men's morris
family: pieces
by: Model-written
introduction: >-
  A standard modern ruleset, with no evidence attached: an example to start from. The board has both
  diagonals, and the first piece may go on the centre. A line wins whether it is made by placing or
  by moving. A player who cannot move passes, and a position may be repeated.

rules:
  board: one-square
  hand: 3
  place: anywhere
  move: step
  directions: any
  line: three-wins
  blocked: passes
  end: no-pieces
  winner: nobody
