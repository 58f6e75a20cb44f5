format: 1
name: Nine men's morris
aliases: [Merels, Mill]
family: pieces
by: Model-written
introduction: >-
  A standard modern ruleset, with no evidence attached: an example to start from. Two lines made at
  once remove one piece. A piece in a line may be removed only if there is no other. A player with
  three pieces flies, and one with two, or with no move, loses. The game is drawn after 200 turns,
  counting both players'; a removal belongs to the turn that earned it.

rules:
  board: three-squares
  hand: 9
  place: anywhere
  move: step
  directions: any
  flying: 3
  line: three-takes
  takes-from: board
  line-takes: loose-first
  double-line: takes-one
  blocked: loses
  reduced-to: 2
  end: no-pieces
  turn-limit: 200
  winner: nobody
