format: 1
name: Zamma
records: [801]
questionnaire: pieces
by: Model-written
aliases: [Dâmma]
introduction: >-
  The draughts of the Sahara, drawn in sand and played with sticks against camel droppings, as Monod described it in 1950.
  His pieces move only forwards but capture in every direction, which the summary does not report. The passage does not say how the game ends.
questions:
  points:
    81: {says: The board has nine rows of nine points., quotation: sealed 390 25 31b2a3f1, summary: sealed 40 22 984da31c}
  board:
    note: Monod speaks of diagonals, but leaves to his figure which are drawn.
    grid-9x9-alquerque: {summary: sealed 10 67 a14b13ba}
  number:
    40: {quotation: sealed 827 24 22edb4bf, summary: sealed 79 25 104f7bee}
  layout:
    all-but-centre:
      rules: {start: {first: a1 b1 c1 d1 e1 f1 g1 h1 i1 a2 b2 c2 d2 e2 f2 g2 h2 i2 a3 b3 c3 d3 e3 f3 g3 h3 i3 a4 b4 c4 d4 e4 f4 g4 h4 i4 f5 g5 h5 i5, second: a5 b5 c5 d5 a6 b6 c6 d6 e6 f6 g6 h6 i6 a7 b7 c7 d7 e7 f7 g7 h7 i7 a8 b8 c8 d8 e8 f8 g8 h8 i8 a9 b9 c9 d9 e9 f9 g9 h9 i9}}
      quotation: [sealed 757 65 5dbd07af, sealed 904 33 5ed80ac5]
  first-player:
    colour: {quotation: sealed 942 20 df007fdb}
  choice-of-sides:
    ask: Who takes the pieces that begin?
    optional: true
    agreed-then-winner:
      says: The players agree on it for the first game, and afterwards the winner takes them.
      quotation: [sealed 1014 50 0cf69b1f, sealed 1082 63 032c7b6e]
  move:
    step: {quotation: sealed 1193 33 78eece7a, summary: sealed 192 38 29dc57d2}
  backwards:
    forwards-only: {quotation: sealed 1230 18 ec274e4a, summary: sealed 163 28 0e4ebbb2}
  lines-used:
    all: {quotation: sealed 1250 28 821adb6c, summary: sealed 168 23 7a0d6234}
  capture:
    hop:
      summary: sealed 429 24 c3a2a622
      implied: {quotation: [sealed 283 30 0386c597, sealed 1281 12 1c3164df]}
      reason: Monod calls the game draughts, and left the manner of capture to a figure.
  backward-capture:
    freely: {quotation: sealed 1281 64 aa356726}
  must-capture:
    huffed:
      quotation: [sealed 1376 24 8f127ba3, sealed 1402 48 a3a9e9c1]
      summary: [sealed 455 35 907ffa17, sealed 492 54 1b36942d]
  huff:
    compulsory:
      implied: &huff {quotation: sealed 1437 25 d276837e}
      reason: Monod speaks of the loss as something that simply follows.
    free:
      summary: sealed 548 70 ea1a6b29
      implied: *huff
      reason: He uses the term of European draughts, where huffing is the opponent's right.
  chains:
    several: {conjectured: "Neither text mentions a series of captures, but Monod calls the game draughts, and the summary crowns a piece only when its turn is over."}
  promotion:
    far-row:
      summary: sealed 244 65 63115c19
      implied: {quotation: sealed 1475 38 b002b0ec}
      reason: In French draughts the phrase means reaching the last row.
  chain-promotion:
    passes:
      implied: {summary: sealed 310 43 be5a061f}
      reason: A piece that only passes through the far row is not there when the turn ends.
  king-move:
    slide: {quotation: sealed 1621 63 b49dd53a, summary: sealed 358 47 1aaccea6}
  king-capture:
    long: {conjectured: "Neither text says how a king captures. We let it capture as it moves, from afar."}
  blocked:
    loses: {summary: sealed 678 40 560c7d5a}
  victory:
    all: {summary: sealed 635 39 974cefde}
context:
  quotation: [… sealed 332 21 603d73cf, sealed 488 16 00c5aec3 … sealed 698 16 26b00c07]
