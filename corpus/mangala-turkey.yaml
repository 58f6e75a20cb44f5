format: 1
name: Mangala (Turkey)
records: [667]
questionnaire: sowing
by: Model-written
introduction: >-
  The usual Turkish game as And described it in 1979, when it still bore this name around Gaziantep. Holes of one or three are captured,
  but neither text makes clear whether the stone just dropped is counted.
questions:
  rows:
    2: {quotation: sealed 462 28 8ca8ea73, summary: sealed 0 9 42a30027}
  holes:
    7: {quotation: sealed 413 34 f8ae9dd7, summary: sealed 0 9 42a30027}
    6: {quotation: sealed 312 33 e7fdacf8}
  counters:
    5: {quotation: sealed 495 31 8bc86859, summary: sealed 11 26 2317f58d}
  direction:
    anticlockwise: {quotation: sealed 623 28 da55bf8a, summary: sealed 79 32 7f8d7cda}
  sowing:
    following-holes: {quotation: [sealed 549 51 6ec717de, sealed 671 40 458f4e1a], summary: sealed 38 40 808d491f}
  capture-count:
    note: And words each capture as a permission. The board always makes it.
    1-or-3:
      implied: &count {quotation: sealed 797 51 09ad9902, summary: sealed 144 39 ec47fb6d}
      reason: And counts the neighbouring hole after a stone has gone into it, so the last stone is probably counted too.
    2-or-4: {implied: *count, reason: The numbers may be those that the hole held before the stone fell.}
  count-hole:
    last: {quotation: sealed 759 28 882cc90f, summary: sealed 113 30 09e1b4cb}
  count-chain:
    one-before:
      says: Yes, the one hole before it
      implied: &neighbour
        quotation: sealed 910 130 f1ce40ae
      reason: A neighbour that has been sown must be the hole before. We take And to call it the right-hand one loosely, thinking of the far row.
      summary: sealed 201 64 d6003cfa
      rules:
        clauses:
          both-odd: {when: a lap ends, if: [last holds 1 3, previous holds 1 3], then: set tally alike to 1}
          both-even: {when: a lap ends, if: [last holds 2 4, previous holds 2 4], then: set tally alike to 1}
          hole-before: &before {when: a move ends, if: [the turn has captured at least 1, tally alike is 1], then: take previous}
          afresh: &afresh {when: a move ends, then: set tally alike to 0}
    one-before-at-right:
      says: Yes, the one hole before it, if both are in the opponent's row
      implied: *neighbour
      reason: Only there does the hole that has just been sown lie to the mover's right.
      rules:
        clauses:
          both-odd: {when: a lap ends, if: [last holds 1 3, previous holds 1 3, last is in opponent-row, previous is in opponent-row], then: set tally alike to 1}
          both-even: {when: a lap ends, if: [last holds 2 4, previous holds 2 4, last is in opponent-row, previous is in opponent-row], then: set tally alike to 1}
          hole-before: *before
          afresh: *afresh
  empty-row:
    passes: {quotation: sealed 1042 54 898f6023, summary: sealed 267 44 bd2305ef}
  victory:
    takings: {quotation: sealed 1149 83 5e42eb7e, summary: sealed 369 82 44353de1}
context:
  quotation: … sealed 228 30 60a9e8a0
