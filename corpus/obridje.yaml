format: 1
name: Obridje
records: [687]
questionnaire: sowing
by: Model-written
aliases: [Adi]
introduction: >-
  An Ijaw game from Nigeria, reported by K. C. Murray and printed in H. J. R. Murray's history, which joins it with Adi of the Gold Coast.
  The quotation stops short of the game that he recorded between two women in 1946.
questions:
  rows:
    2: {quotation: sealed 136 9 a1f736aa, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 136 9 a1f736aa, summary: sealed 0 9 b611b455}
  store-holes:
    two: {quotation: sealed 150 27 3125aff4, summary: sealed 10 15 4973f9c8}
  sides:
    nearest: {quotation: sealed 291 30 4b97a755, summary: sealed 70 30 4b97a755}
  counters:
    4: {quotation: sealed 192 23 c422a29e, summary: sealed 27 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 254 18 9117a966, summary: sealed 120 14 6ee5782c}
  sowing:
    following-holes: {quotation: sealed 490 23 3378ca90, summary: sealed 102 17 82eb917b}
  relay:
    sow-on:
      quotation: [sealed 217 24 a238b226, sealed 356 36 b62c20bc]
      summary: sealed 440 84 5fc0442a
  capture-count:
    4: {quotation: sealed 421 46 9df7d3b1, summary: sealed 206 82 2520dff6}
  count-hole:
    last: {quotation: sealed 356 19 82e866d2, summary: sealed 136 25 8a7a1a9d}
  count-row:
    either: {quotation: sealed 396 23 42cadf1d, summary: sealed 184 20 5019fb6a}
  after-count:
    none: {quotation: sealed 323 52 cbca7e72, summary: sealed 223 32 a5258149}
  while-sowing:
    row-owner: {quotation: sealed 543 57 7e2fcf60, summary: sealed 360 56 938d1481}
  empty-row:
    on-turn: {quotation: sealed 616 34 66713126, summary: sealed 536 34 66713126}
  victory:
    takings: {quotation: sealed 672 40 8ae690b1, summary: sealed 572 38 2fc4949c}
  leftovers:
    nobody:
      implied: {quotation 686: sealed 613 57 6c3d3a2a}
      reason: Murray's next entry, on Whyo, names the counting of the beans left over as a point in which that game differs from this.
  rounds:
    none: {quotation: sealed 243 9 cf27dc47}
context:
  quotation: [… sealed 121 13 1d9b5a71, sealed 714 18 e0ce4a9b …]
