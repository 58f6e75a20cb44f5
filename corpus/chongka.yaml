format: 1
name: Chongka'
aliases: [Tchonka]
records: [712]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of the Mariana Islands, described in German by Fritz in 1904. He makes the larger store the aim, where the summary demands every counter.
  He does not say what follows a last shell in the store, or exactly when play stops.
questions:
  rows:
    2: {quotation: sealed 28 12 a97fbdaa, summary: sealed 0 9 42a30027}
  holes:
    7: {quotation: sealed 41 20 896a4ade, summary: sealed 0 9 42a30027}
  store-holes:
    two: {quotation: sealed 162 45 b91d56c7, summary: sealed 10 15 4973f9c8}
  counters:
    7: {quotation: sealed 74 35 378d1d31, summary: sealed 27 27 4ff61a36}
  direction:
    clockwise: {quotation: sealed 294 21 256f2ccd, summary: sealed 112 24 56c6c8b7}
  sowing:
    following-holes: {quotation: [sealed 244 40 d2034441, sealed 316 35 8937b0b8], summary: sealed 56 55 73b6d700}
  stores:
    left:
      quotation: [sealed 353 52 4c19bbcc, sealed 497 49 c964b7d0]
      summary: sealed 142 80 6f3020ae
  relay:
    sow-on:
      summary: [sealed 257 43 97592c01, sealed 302 48 80e0978d]
      implied: {quotation: [sealed 440 55 f241cb4e, sealed 690 67 95f58f72]}
      reason: Fritz describes the relay from a hole of the opponent, but names only empty holes as ending the move.
  capture:
    opposite:
      quotation: sealed 548 140 1c1c0a43
      summary: sealed 352 114 75b5d463
  empty-row:
    passes: {conjectured: "Fritz says that play can drag on with very few shells, and the summary looks to the capture of them all. Both suggest that it goes on until the board is bare."}
  victory:
    takings: {quotation: sealed 779 51 bbf9728c}
    every-counter:
      says: By taking every counter, so that nobody wins if they are shared
      summary: sealed 492 49 41095f7b
      rules:
        winner: most-captures
        clauses:
          shared: {when: a round ends, if: [the player has taken at least 1, the opponent has taken at least 1], then: the game is drawn, rank: 60}
context:
  quotation: [sealed 148 11 6986c073, sealed 832 26 694e51e1 …]
