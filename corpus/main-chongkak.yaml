format: 1
name: Main Chongkak
records: [676]
questionnaire: sowing
by: Model-written
introduction: >-
  A Malay game on a boat-shaped board, which Skeat describes without giving its rules. Nearly all the play in the summary must come from elsewhere,
  and only that version can be played.
questions:
  rows:
    2: {quotation: sealed 172 21 9ddc8ddc, summary: sealed 0 13 bf827118}
  holes:
    choice: true
    8: {quotation: sealed 195 36 d99db0f6, summary: sealed 0 3 e8bab0b0}
    9: {summary: sealed 4 3 24479827}
  store-holes:
    two: {quotation: sealed 237 41 694eb6ee, summary: [sealed 14 26 361783aa, sealed 165 22 72424e43]}
  counters:
    note: The summary's number equals the length of a row, so nine goes with the larger board.
    8:
      quotation: sealed 322 40 11984230
      implied: &same {summary: sealed 59 66 543713ba}
      reason: A row has eight holes.
    9: {implied: *same, reason: A row may have nine holes.}
  direction:
    clockwise: {summary: [sealed 231 17 39b9fd9f, sealed 347 28 6971f942]}
  sowing:
    following-holes:
      summary: sealed 296 49 a4b9ff36
      implied: {quotation: sealed 500 59 8e4041f8}
      reason: This is most likely a loose account of sowing.
  solitary:
    ask: What becomes of a single counter?
    optional: true
    sent-back:
      says: Counters move by fixed rules of number, and one that lies alone is sent back to begin again.
      not-modelled: Skeat does not give those rules, or say where the counter goes.
      quotation: [sealed 560 57 0c48fe09, sealed 664 54 0035eb35]
  stores:
    left:
      implied: &stores {summary: [sealed 186 43 f4197bff, sealed 250 27 e911bcc3]}
      reason: The summary does not except the opponent's store, but it speaks of a move's ending in one store only.
    both:
      says: Yes, into the one at their left, and into the opponent's too
      implied: *stores
      reason: The summary has stores in the plural. We let a last counter in the opponent's store end the turn.
      rules:
        stores: left
        clauses:
          last-given: {when: a counter is about to be dropped, if: [here is in own-right-end, the handful holds 1], then: [move 1 from the handful to opponent takings, set tally given to 1, skip the hole]}
          other-store: {when: a counter is about to be dropped, if: here is in own-right-end, then: move 1 from the handful to opponent takings}
          given: {when: a lap ends, if: tally given is 1, then: [set tally given to 0, end the move]}
  last-in-store:
    moves-again: {summary: sealed 516 78 2de32fdd}
  relay:
    sow-on: {summary: [sealed 712 40 ad529da6, sealed 626 46 95c5cf56]}
  capture:
    opposite: {summary: sealed 422 64 25410ca8}
  empty-row:
    on-turn:
      implied: &empty {summary: sealed 767 49 3aef0f4e}
      reason: The summary does not say whether the other player's next move can still save them.
    after-move: {implied: *empty, reason: It may be enough that the row is empty.}
  leftovers:
    owner: {summary: sealed 818 46 adde8c6e}
  rounds:
    close-holes: {summary: [sealed 895 71 17d17654, sealed 1073 40 a446f523, sealed 1115 37 39644579, sealed 1168 24 47a6f7d1]}
  close-from:
    left: {summary: sealed 1044 27 9996cb60}
  series-end:
    no-hole-filled: {summary: sealed 1256 51 b7fa6e33}
readings:
  summary: {}
context:
  quotation: [… sealed 86 17 84743e7a, sealed 735 17 afec94bd …]
  summary: sealed 279 15 13aae604
