format: 1
name: Backgammon
family: race
by: Model-written
introduction: >-
  A standard modern ruleset, with no evidence attached: an example to start from. It is a single game,
  with no doubling cube and no extra score for a gammon. At the table each player throws one die, and
  the higher plays both numbers. Here that player is called South.

rules:
  board: tables
  track: {own: 24-1}
  start: {own: 24*2 13*5 8*3 6*5}
  dice: 2 cubic dice
  dice-use: apart
  doubles: twice
  first-throw: no-double
  must-use: most
  entry: counted
  enter-first: always
  stacking: free
  hit: sends-back
  hit-by: landing
  blocks: no-landing
  finish: exact-or-rearmost
  home: {own: 6-1}
  goal: all-off
