format: 1
name: French Wari
records: [706]
questionnaire: sowing
by: Model-written
introduction: >-
  Herskovits learnt this game in Barbados and met it also in St Lucia; he says that it is the less esteemed form, and that the French-speaking islands
  exchange its name with that of English wari. For the board and the manner of moving he refers to the game described before it. He does not say how play ends.
refers: {quotation: sealed 673 48 3a72c66b, to: 1185}
questions:
  rows:
    2:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 1340 39 937f8e19}
      reason: Each player has a side, and each cup has one opposite it.
  holes:
    6:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 1597 25 b9cc8fbd}
      reason: Twenty-five is a bare majority of forty-eight, which is twelve cups of four.
  counters:
    4: {quotation: sealed 813 46 d2f4098a, summary: sealed 11 26 8384c36f}
  sides:
    nearest: {quotation: sealed 1497 42 0ba46742, summary: sealed 51 33 5175a526}
  direction:
    anticlockwise: {quotation 1185: sealed 897 36 6a8134cf, summary: sealed 105 30 ffaad2dd}
  sowing:
    following-holes: {quotation: sealed 861 26 39e14906, summary: sealed 89 15 30836e79}
  origin:
    note: The rule belongs to the game of a single lap to which Herskovits refers. In a move of several laps we apply it to the hole last lifted.
    skipped: {quotation 1185: sealed 1437 26 9eb81926}
  relay:
    sow-on:
      quotation: [sealed 918 61 ffbf08b2, sealed 1004 58 64b5ab24]
      summary: sealed 197 46 fec3b889
  capture:
    opposite-either-row:
      quotation: [sealed 1078 47 f7bf0936, sealed 1282 19 7e21970d, sealed 1306 49 1b8fc504]
      summary: sealed 266 67 8b8c3cd3
  victory:
    takings: {quotation: sealed 1541 75 fb42049f}
readings:
  source: {}
  summary: {origin: sown}
context:
  quotation: [… sealed 547 24 af1c676b, sealed 752 41 34dbd4b6, sealed 1624 21 2a34bbfd …]
