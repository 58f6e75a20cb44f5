format: 1
name: Komikan
records: [777]
questionnaire: pieces
by: Model-written
aliases: [Comican, Leoncito]
introduction: >-
  Matus doubts the older writers who took the Mapuche comican for chess, and suggests that it was the Chilean children's game of the little lion, which he describes.
  He admits that he was refused details, so these are the rules of the children's game, and the identification is his guess.
  His figure is missing, and the board and opening position are conjectured.
questions:
  board:
    alquerque-with-triangle: {conjectured: "The DLP's description of the game has a board like that of alquerque, with a triangle attached."}
  number:
    1-against-12:
      quotation: sealed 538 87 7fe13da2
      summary: sealed 0 42 63c31c4e
  layout:
    hunt:
      rules: {start: {first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 e3, second: c3}}
      conjectured: The missing figure showed the pieces set out. Matus has the dogs form two rows to shut the lion in. They are put so, with two over, and the lion in the centre, as the single piece is in Alfonso's hunt (record 759).
  move:
    step: {summary: [sealed 44 27 90f36e7f, sealed 81 27 04be0081]}
  backwards:
    note: Neither text allows the dogs a sideways move.
    forwards-only: {quotation: sealed 627 51 3f735a28, summary: sealed 62 17 894f0d64}
  capture:
    hop: {quotation: sealed 1178 106 c2af2c33, summary: sealed 140 28 8d153a65}
  must-capture:
    free:
      implied: {quotation: sealed 1354 22 2417d028}
      reason: Of two dogs, Matus says only that the lion can eat them.
    compulsory:
      implied: {quotation: sealed 1147 44 4cf4f6c7}
      reason: He says that the lion eats an unprotected dog every time that it meets one.
  chains:
    several:
      summary: sealed 170 43 838a15f8
      implied: {quotation: sealed 1286 90 e87ef47d}
      reason: Matus speaks only of two dogs. We take that for an example, and let the lion go on.
  hunt:
    one-side:
      implied: {quotation: sealed 681 26 38ab786d, summary: sealed 215 41 fa7062ad}
      reason: The dogs seek to shut the lion in, and only the lion is said to capture.
  hunter-directions:
    any: {quotation: sealed 734 65 171f153b, summary: sealed 109 16 869d8347}
  blocked:
    hunters-lose: {quotation: sealed 1447 44 18dc58e0, summary: sealed 242 26 96227ce3}
  victory:
    all: {summary: sealed 270 42 d3720e49}
claims:
  two-dogs:
    says: The lion can eat two dogs that have a free point between them.
    quotation: sealed 1354 22 2417d028
    start: {first: b3 d3 a1, second: a3, mover: second}
    moves: a3xc3 c3xe3
    expect: {turn-captures: 2}
context:
  quotation:
    - … sealed 314 19 547283cb
    - sealed 801 25 83616b03 … sealed 1126 19 f0dfcd4d
    - sealed 1493 20 6a8c034e …
random-play:
  victory: "Dogs that can only advance come to rest on far corners and edges, where the lion cannot hop them all. On the conjectured board, random games almost never end."
