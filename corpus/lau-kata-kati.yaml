format: 1
name: Lau Kata Kati
records: [824]
questionnaire: pieces
by: Model-written
introduction: >-
  A game of Lower Bengal on two triangles, described by Datta in 1933. He likens it to draughts, except that a turn takes only one piece, and the summary drops that exception.
  It is doubtful whether he means the likeness to extend to forward movement and kings, which he does not mention.
questions:
  shape:
    ask: What shape is the board?
    two-triangles:
      says: The board is two triangles with one tip.
      summary: sealed 76 51 b78d1298
      implied: {quotation: sealed 192 61 039b9a04}
      reason: Each player has a triangle, and the first move goes to the one point left between them.
  board:
    two-long-triangles: {conjectured: "Datta's figure is not in the record. The lines follow the DLP's summary of Humphries's notice (record 825), and give each side Datta's nine points."}
  number:
    9: {quotation: sealed 142 46 bae4f00c}
  layout:
    all-but-centre:
      rules: {start: {first: a1 d1 g1 b2 d2 f2 c3 d3 e3, second: a7 d7 g7 b6 d6 f6 c5 d5 e5}}
      quotation: sealed 189 64 58d5b230
      summary: sealed 52 75 df166a4a
  move:
    step:
      summary: sealed 136 51 e41b44d3
      implied: &draughts {quotation: sealed 325 40 eb338dd8}
      reason: A man at draughts goes one place at a time.
  backwards:
    freely: {conjectured: "Men at draughts only advance, but neither text mentions kings, without which they would soon come to a stand. We let the pieces go every way."}
  capture:
    hop: {summary: sealed 189 53 319af2a7, implied: *draughts, reason: Draughts captures by a hop.}
  must-capture:
    compulsory: {conjectured: "Capturing is a duty at draughts, and Datta makes no exception of it."}
    free: {conjectured: The summary mentions neither draughts nor any duty to capture.}
  chains:
    single: {quotation: sealed 391 40 0f848716}
  victory:
    all: {quotation: sealed 442 60 fca60987, summary: sealed 259 42 1fc329a3}
readings:
  source: {}
  summary: {must-capture: free}
claims:
  first-move:
    says: The first move goes to the central point.
    quotation: sealed 255 58 95f1e9cd
    expect: {legal: c3-d4 d3-d4 e3-d4}
context:
  quotation: … sealed 70 20 50743542
