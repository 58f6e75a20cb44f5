format: 1
name: Adugo
records: [748]
questionnaire: pieces
by: Model-written
aliases: [Jogo da onça]
introduction: >-
  The jaguar game of the Bororo of Mato Grosso, as reported by Lima in 2004 and quoted by later writers. The passage has fifteen dogs, and the summary fourteen.
  Neither describes the board or the opening position, which are conjectured here.
questions:
  board:
    alquerque-with-triangle: {conjectured: "The DLP's description of the game has a square with straight and slanting lines, and a triangle attached. The size is our guess."}
  number:
    1-against-15: {quotation: [sealed 284 29 ea6cabc5, sealed 343 43 b55a71dc]}
    1-against-14: {summary: sealed 0 48 39b07198}
  layout:
    fifteen-dogs:
      says: The dogs fill three rows, and the jaguar stands at the tip of the triangle.
      rules: {start: {first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3, second: c5}}
      conjectured: No position is given. Fifteen dogs just fill three rows.
    fourteen-dogs:
      says: The jaguar stands in the centre, and the dogs on the other points of three rows.
      rules: {start: {first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 b3 d3 e3, second: c3}}
      conjectured: No position is given. Fourteen dogs and the jaguar just fill three rows.
  move:
    step: {summary: sealed 197 56 f2942741}
  lines-used:
    all: {summary: sealed 254 28 bedd3656}
  capture:
    hop: {summary: sealed 97 20 ded6bdab}
  hunt:
    one-side:
      implied: {quotation: sealed 483 71 0669e412, summary: sealed 119 39 bed5d13f}
      reason: The jaguar takes dogs, and the dogs can only corner it.
  blocked:
    hunters-lose: {quotation: sealed 556 45 c52fd7f0, summary: sealed 163 20 262476f1}
  victory:
    all:
      summary: sealed 50 46 6f301b11
      implied: {quotation: sealed 435 46 e7e82873}
      reason: The aim is to capture the dogs, and no smaller number is named.
readings:
  source: {layout: fifteen-dogs}
  summary: {layout: fourteen-dogs}
context:
  quotation: [… sealed 261 21 93a47adc, sealed 603 21 23976b33 …]
random-play:
  blocked: "Dogs that move at random are eaten before they can corner the jaguar."
