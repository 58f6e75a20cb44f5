format: 1
name: Unnee Tugalluulax
aliases: [Unee Tugaluulax]
records: [1182]
questionnaire: sowing
by: Model-written
introduction: >-
  A Mongolian game described by Popova, in which a hole that grows from one counter to four is a cow that calves. Her board has six holes in all,
  and the summary's has twelve. The excerpt does not say how sowing goes or how the game ends, and its rule of capture is obscure.
questions:
  rows:
    2: {quotation: sealed 83 21 41ab65ca, summary: sealed 0 9 b611b455}
  holes:
    3: {quotation: [sealed 108 8 04b310b2, sealed 261 36 9e350823]}
    6: {summary: sealed 0 9 b611b455}
  counters:
    6: {quotation: sealed 148 18 db945df8, summary: sealed 11 25 31526d11}
  sowing:
    following-holes:
      summary: sealed 37 55 dc5c583a
      implied: {quotation: sealed 318 65 91140d58}
      reason: A hole gains one counter at each passage, so a move is a sowing.
  capture-count:
    4: {quotation: sealed 520 43 b6d21554, summary: sealed 179 43 3800bb09}
  count-hole:
    last: {summary: sealed 94 26 c0fb2714}
  count-row:
    own: {quotation: sealed 434 31 8b516ebc, summary: sealed 121 30 fb236a13}
  growing:
    ask: Must the four have grown from a single counter?
    optional: true
    three-passages:
      says: The player must find a single counter there after the opponent's move, and bring it to four in three successive passages.
      not-modelled: The excerpt does not say whether the passages belong to one move or to several. The board takes any four that a last counter makes.
      quotation: [sealed 467 49 15df9c6f, sealed 564 28 2e9aac03]
  over-four:
    ask: What is taken if the hole holds more than four?
    optional: true
    only-four:
      says: Only the four that make the cow and her calf are taken.
      not-modelled: The excerpt does not say how a hole comes to be captured with more than four. The board takes nothing from such a hole.
      quotation: sealed 1220 69 54585b6f
context:
  quotation: [… sealed 18 22 3ac27753, sealed 168 16 9ff50f77 … sealed 213 18 4c733519, sealed 594 19 392b8150 … sealed 1126 18 55bad3ef]
