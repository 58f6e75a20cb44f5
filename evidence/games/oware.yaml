format: 1
name: Oware
family: sowing
by: Model-written
introduction: >-
  A standard modern ruleset, with no evidence attached: an example to start from. A move that would
  capture all the opponent's counters may be made, and captures nothing. Play stops when a player
  has more than half the counters, when an empty row cannot be fed, or when a position comes again.
  Each player then takes what is left in their own row.

rules:
  rows: 2
  holes: 6
  counters: 4
  direction: anticlockwise
  sow: following-holes
  origin: skipped
  feed: or-stop
  capture-count: 2 3
  count-hole: last
  count-row: opponent
  count-chain: backwards
  grand-slam: takes-nothing
  empty-row: ends-on-turn
  majority: stops
  repetition: stops
  winner: most-captures
  leftovers: owner
