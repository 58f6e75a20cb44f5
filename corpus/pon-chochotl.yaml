format: 1
name: Pon Chochotl
records: [786]
questionnaire: pieces
by: Model-written
aliases: [Coyote and Chickens]
introduction: >-
  Coyote and chickens, which S. C. Sims saw among the Tohono O'odham at San Xavier del Bac, Arizona, and reported to Culin.
  The record gives the pieces of two forms of the game, but no opening position, move, capture or ending, and its figure is missing. No game is played here.
questions:
  board:
    note: Culin refers to his figure 1091.
    alquerque: {summary: sealed 0 28 e9ad18ab}
  number:
    choice: true
    1-against-12:
      quotation: sealed 237 77 08e5267d
      summary: sealed 30 53 1b3328fa
    12: {quotation: sealed 316 69 4507b0df}
  layout:
    unknown:
      says: The opening position is not described.
      conjectured: It may have been shown in the missing figure.
      not-modelled: With no position, move, capture or ending, any game played here would be our invention.
      essential: true
context:
  quotation: [… sealed 215 20 80480633, sealed 387 32 b725cc8a …]
