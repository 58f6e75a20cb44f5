format: 1
name: English draughts
aliases: [Checkers]
family: pieces
by: Model-written
introduction: >-
  A standard modern ruleset, with no evidence attached: an example to start from. A player must
  capture, and must finish a chain, but need not choose the longest. Each hop of a chain is a move
  of its own, and promotion ends the chain. A player who cannot move loses. Forty moves in a row with
  no capture, counting both players', draw the game; repetition does not.

rules:
  board: dark-squares-8x8
  start:
    first: a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3
    second: b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8
  move: step
  directions: forwards
  capture: hop
  capture-directions: forwards
  must-capture: always
  chains: compulsory
  promotion: far-row
  chain-promotion: ends-chain
  king-move: step
  king-capture: short
  king-lines: all
  blocked: loses
  end: no-pieces
  quiet-limit: 40
  winner: captures-all
