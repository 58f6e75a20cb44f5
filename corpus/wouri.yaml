format: 1
name: Wouri
records: [718]
questionnaire: sowing
by: Model-written
introduction: >-
  A Malinke game of Mopti, which Béart took from a paper by Koné Moussa. For the board, the counters and the direction he refers to awélé, described
  earlier in his book and not in this record. He reports four customs about the fours that form during a move, and does not say how play ends.
questions:
  rows:
    2:
      summary: sealed 0 9 b611b455
      implied: {quotation: [sealed 87 10 be374def, sealed 108 22 9e8ae844]}
      reason: Twelve holes are shared between two camps, on the board of awélé.
  holes:
    6:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 87 10 be374def}
      reason: Each camp has half of the twelve.
  counters:
    note: Béart gives the number of counters and the direction only by reference to awélé, in a passage that the database lacks.
    4: {summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {summary: sealed 53 30 ffaad2dd}
  sowing:
    following-holes: {quotation: [sealed 236 40 eb28b7ba, sealed 317 14 190c162a, sealed 605 26 c7f012a8], summary: [sealed 39 13 5e3e2005, sealed 85 43 1e710457]}
  feed:
    never-starve: {summary: sealed 698 84 7f7961f1}
  origin:
    note: The summary may mean the first hole of the whole move. The board skips only the hole from which the present lap was lifted.
    skipped: {summary: sealed 671 25 c1729983}
  relay:
    sow-on:
      quotation: [sealed 333 69 b3dae873, sealed 546 57 d89b8964]
      summary: [sealed 396 60 47730105, sealed 557 47 e16fb01f]
  capture-count:
    4: {quotation: sealed 455 67 311615e9, summary: sealed 191 65 658a7648}
  count-hole:
    last: {quotation: sealed 418 36 b215cbd4, summary: sealed 130 41 3f609986}
  count-row:
    note: The summary gives no rule for a last counter that falls on three on the mover's side. The board sows on.
    either:
      implied: {quotation: sealed 436 36 f9c2c3cd}
      reason: Béart names no camp for the last counter, and does name one for the further capture that follows.
    opponent: {summary: sealed 153 54 77236708}
  after-count:
    none: {quotation: sealed 510 29 6bc72388}
  while-sowing:
    opponent-row:
      quotation: sealed 642 113 36be6a01
      summary: sealed 304 77 d76118fc
    own-row: {quotation: sealed 767 58 fda0cc84}
    mover: {quotation: sealed 839 44 5f92c58d}
    row-owner: {quotation: sealed 903 62 c2b84e08}
context:
  quotation: … sealed 56 5 acc6ba35
