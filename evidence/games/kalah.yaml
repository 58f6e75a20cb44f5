format: 1
name: Kalah
family: sowing
by: Model-written
introduction: >-
  A standard modern ruleset, with no evidence attached: an example to start from. A last counter in
  an empty hole captures only if the hole opposite is occupied, and is then taken with it. A lap
  that goes right round sows its own hole. Play stops as soon as a move leaves either row empty,
  even a move that ends in the store, and the other player takes what is left.

rules:
  rows: 2
  holes: 6
  counters: 4
  direction: anticlockwise
  sow: following-holes
  origin: sown
  stores: right
  last-in-store: moves-again
  capture: opposite-and-last
  empty-row: ends-after-move
  winner: most-captures
  leftovers: owner
