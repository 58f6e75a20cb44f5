format: 1
name: Foji
aliases: [Fôji]
records: [722]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Dahomey that Béart reports, with some reserve, as yovodji played the other way round. The record repeats his sentence on yovodji, from which
  every other rule is drawn. No ending is given.
questions:
  rows:
    2:
      implied: {quotation: [sealed 550 33 a14a3bf6, sealed 602 34 5c73d603]}
      reason: Yovodji has two facing rows, and this game is said to be the same.
  holes:
    6:
      implied: {quotation: [sealed 243 8 bc4a02e3, sealed 620 16 f631c97f]}
      reason: It has the twelve holes of yovodji, six to a row.
  counters:
    4: {quotation: [sealed 253 17 bb95e7d8, sealed 620 16 f631c97f]}
  direction:
    clockwise: {quotation: sealed 643 51 63ad9f28}
  relay:
    sow-on: {quotation: [sealed 347 75 669e54f1, sealed 620 16 f631c97f]}
  capture:
    opposite: {quotation: [sealed 478 85 16327055, sealed 620 16 f631c97f]}
context:
  quotation: … sealed 165 21 b1d73a5b
