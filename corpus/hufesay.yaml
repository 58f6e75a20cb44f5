format: 1
name: Hufesay
records: [1225]
questionnaire: sowing
by: Model-written
introduction: A game whose name Pankhurst renders as collecting, and whose way of capturing he thought more typical of southern Ethiopia. For the count
  between rounds he refers to Maqalé. Neither text says when a round stops, and since the capturing counter stays on the board, the board can never be emptied.
refers: {quotation: sealed 1245 44 b84960fb, to: 1242}
questions:
  rows:
    2: {quotation: sealed 64 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 73 12 faef332a, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 91 19 51857263, summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 325 24 c0fe76a5, summary: sealed 61 24 c0fe76a5}
  sowing:
    following-holes: {quotation: sealed 360 41 af82bae5, summary: sealed 39 15 d0c19703}
  relay:
    sow-on:
      quotation: sealed 403 125 bec9a768
      summary: [sealed 149 47 6c0a3a4c, sealed 198 60 a3f581a2]
  capture:
    opposite:
      quotation: [sealed 570 113 e1f95c67, sealed 774 46 f4eeb69c]
      summary: sealed 302 57 90bdb02b
  empty-row:
    passes: {quotation: sealed 998 30 ad27c9d7, summary: sealed 386 40 5b7a200f}
  one-left:
    stops:
      conjectured: A last counter can never be captured, yet both texts go on to another round. Pankhurst's Jimafesosh, which also leaves the capturing counter on the board, stops here.
  victory:
    takings: {quotation 1242: sealed 1026 43 ec424cb5, summary: sealed 478 31 56afa707}
  rounds:
    win-holes:
      implied: {quotation 1242: sealed 1073 93 c8e44ad8}
      reason: In western Eritrea each four counters to spare win a hole.
      summary: [sealed 596 70 9320eebd, sealed 884 32 bc336962]
  part-holeful:
    first-only:
      implied: {summary: sealed 719 88 3c1eafd7}
      reason: This is the summary's condition as it stands, with twenty-four as the original number. We do not carry it on to the case of two extra each.
    wins:
      implied: {quotation 1242: sealed 1073 93 c8e44ad8, summary: sealed 719 88 3c1eafd7}
      reason: In Qelat, of western Eritrea, three counters to spare win a hole too. The summary may speak loosely of what is over after the whole fours.
  odd-halves:
    note: Pankhurst names a game of hands, which the record does not describe, where the summary speaks of lots. He gives it as the one difference from western Eritrea, where lots are drawn in one game and the weaker player is favoured in two others.
    lots:
      summary: sealed 838 44 fb8beb40
      implied: {quotation 1242: sealed 1276 67 8f5828c2}
      reason: Pankhurst elsewhere has a game of hands settle who begins, so we take it for a way of drawing lots, and the board gives each player an even chance.
  series-end:
    note: The summary's sentence about capturing every counter stands before the count. It can be true only of the whole series, since no round empties the board by captures.
    all-holes:
      summary: [sealed 428 48 caef3369, sealed 918 53 f5cee1f5]
      implied: {quotation 1242: sealed 1123 43 23a2e2cc}
      reason: There the rounds go on until one player has every hole.
