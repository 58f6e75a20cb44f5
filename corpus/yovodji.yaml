format: 1
name: Yovodji
aliases: [Yovoji]
records: [721]
questionnaire: sowing
by: Model-written
introduction: >-
  One of the games of Dahomey that Béart says were often played by women at funerals, or for high stakes. He gives in one sentence how it departs from the
  classic game, and says nothing of the ending. The direction appears only from his next remark, on fôji.
questions:
  rows:
    2:
      implied: {quotation: [sealed 228 13 7d71bf12, sealed 550 33 a14a3bf6]}
      reason: Each player has a row, and its holes face the opponent's.
  holes:
    6:
      implied: {quotation: sealed 243 8 bc4a02e3}
      reason: The twelve are shared between two rows.
  counters:
    4: {quotation: sealed 253 17 bb95e7d8}
  direction:
    anticlockwise:
      implied: {quotation 722: sealed 620 74 a1efa650}
      reason: Fôji is said to differ from this game by going clockwise.
  relay:
    sow-on: {quotation: [sealed 287 68 4aa7f430, sealed 383 39 d1e1c762, sealed 424 52 689a0d1a]}
  capture:
    opposite: {quotation: sealed 478 85 16327055}
context:
  quotation: … sealed 165 21 b1d73a5b
