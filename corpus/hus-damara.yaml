format: 1
name: Hus (Damara)
records: [773, 1171]
questionnaire: sowing
by: Model-written
introduction: >-
  The favourite game of the Damara, according to Vedder, who published rules in 1923 that he had from a district officer, von Zastrow. Wagner had given the same rules in 1918, for the Nama and Herero as well.
  Both capture whenever the facing inner hole is occupied, where both summaries require the outer to be occupied too.
questions:
  rows:
    4: {quotation 773: sealed 149 15 c0d0164e, summary 773: sealed 0 9 8f759f91, quotation 1171: sealed 735 18 b81566c6, summary 1171: sealed 0 12 26a77ca3}
  holes:
    choice: true
    note: Wagner says that teams may use even more than twenty-four.
    12:
      quotation 773: [sealed 209 40 2dfdfeba, sealed 290 24 a91a46e0]
      quotation 1171: sealed 895 53 0dffb9e1
      summary 1171: sealed 0 12 26a77ca3
    8:
      summary 773: sealed 0 9 8f759f91
      summary 1171: sealed 0 12 26a77ca3
      implied: &short {quotation 1171: [sealed 818 35 f6f39b08, sealed 895 38 b05f9fb1]}
      reason: Wagner sets no lower limit.
    10: {summary 1171: sealed 0 12 26a77ca3, implied: *short, reason: Wagner sets no lower limit.}
    14: &long
      quotation 773: [sealed 209 40 2dfdfeba, sealed 290 24 a91a46e0]
      implied: {quotation 1171: sealed 1030 38 bef20087}
      reason: Wagner lets teams play on longer rows.
    16: *long
    18: *long
    20: *long
    22: *long
    24: {quotation 773: [sealed 209 40 2dfdfeba, sealed 290 24 a91a46e0], quotation 1171: sealed 1030 38 bef20087}
  sides:
    nearest:
      quotation 773: sealed 497 67 3f582b87
      quotation 1171: sealed 1679 28 52a82365
      summary 773: sealed 61 19 c1c1ddd7
      summary 1171: sealed 63 19 c1c1ddd7
  counters:
    outer-row-and-right-half:
      says: Two in each outer hole, and in the right half of the inner row
      quotation 773: [sealed 605 43 b92faef2, sealed 685 38 ecaf0057]
      quotation 1171: sealed 1262 114 5da8da37
      summary 773: sealed 85 60 f4918708
    outer-row-and-right-four:
      says: Two in each outer hole, and in the four inner holes at the right, however long the row
      summary 1171: sealed 87 60 f4918708
  layout:
    ask: How do the counters then stand, in rows of twelve?
    when: {holes: [12], counters: [outer-row-and-right-half]}
    worked-out:
      says: Each player has eighteen pairs.
      conjectured: No text gives the numbers hole by hole. We work them out from the rule for the layout.
      rules: {start: 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0 0 2 2 2 2 2 2}
  short-layout:
    ask: How do they stand in rows of eight?
    when: {holes: [8]}
    worked-out:
      says: Each player has twelve pairs.
      conjectured: No text gives the numbers hole by hole. We work them out from the rule for the layout.
      rules: {start: 2 2 2 2 2 2 2 2 0 0 0 0 2 2 2 2}
  other-layouts:
    ask: How do they stand in rows of another length?
    when: {holes: [10, 14, 16, 18, 20, 22, 24], counters: [outer-row-and-right-half]}
    note: The board fills every hole and lifts the spare counters into the hand, where they take no part.
    worked-out:
      says: The left half of the inner row is empty, and the other holes have pairs.
      conjectured: No text gives the numbers hole by hole. We work them out from the rule for the layout.
      rules:
        counters: 2
        clauses:
          layout: {when: a round begins, then: [move all from own-left-half to own hand, move all from own-outer-row to own hand, move 2 from own hand to own-outer-row]}
  four-of-twelve:
    ask: How do they stand in rows of twelve, with four inner holes filled?
    when: {holes: [12], counters: [outer-row-and-right-four]}
    worked-out:
      says: Each player has sixteen pairs.
      conjectured: No text gives the numbers hole by hole. We work them out from the rule for the layout.
      rules: {start: 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0 0 0 0 2 2 2 2}
  four-of-ten:
    ask: How do they stand in rows of ten, with four inner holes filled?
    when: {holes: [10], counters: [outer-row-and-right-four]}
    worked-out:
      says: Each player has fourteen pairs.
      conjectured: No text gives the numbers hole by hole. We work them out from the rule for the layout.
      rules: {start: 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0 0 2 2 2 2}
  teams:
    choice: true
    alone: {quotation 773: sealed 331 22 3fce4b4f, quotation 1171: sealed 855 33 aa3cc938}
    teams: {quotation 773: sealed 391 42 f89655f0, quotation 1171: sealed 969 32 7d28527d}
  direction:
    anticlockwise:
      quotation 773: [sealed 930 88 f56af551, sealed 1136 37 9c8d8d0e]
      quotation 1171: sealed 1803 27 8065c2b4
      summary 773: sealed 290 24 301c4377
      summary 1171: sealed 292 24 301c4377
  opening:
    note: Neither quotation has a set opening.
    unspecified:
      says: Play begins with a set move, which is not described.
      not-modelled: The summaries do not say what the move is, so none is played.
      summary 773: sealed 183 32 d8f51b79
      summary 1171: sealed 185 32 d8f51b79
  sowing:
    following-holes:
      quotation 773: [sealed 1351 43 dcf0111c, sealed 1496 45 b8236bbb]
      quotation 1171: sealed 1765 32 304f91d2
      summary 773: sealed 286 13 d51407db
      summary 1171: sealed 288 13 d51407db
  lone-counter:
    never:
      quotation 773: sealed 1222 52 5f10d432
      quotation 1171: sealed 3423 86 3bfc13f7
      summary 773: sealed 245 40 49b8d6d0
      summary 1171: sealed 247 40 49b8d6d0
  relay:
    sow-on:
      quotation 773: [sealed 1631 23 ca915980, sealed 2290 63 2d26e8c1]
      quotation 1171: [sealed 1981 47 12375f07, sealed 3192 55 7e6aff1b]
      summary 773: [sealed 377 16 ea150940, sealed 444 56 3a13cc05]
      summary 1171: [sealed 379 16 ea150940, sealed 446 56 3a13cc05]
  inner-capture:
    note: Wagner speaks of a right to capture, but gives no other way for the move to go on. The board always captures.
    occupied-hole:
      quotation 773: sealed 1774 116 01a90059
      quotation 1171: [sealed 2053 35 6a79d874, sealed 2121 43 4b0accb1]
      summary 773: sealed 570 42 5b57506c
      summary 1171: sealed 572 42 5b57506c
  facing-holes:
    inner-and-outer:
      quotation 773: [sealed 1936 55 c0596742, sealed 2084 43 9d69df23]
      quotation 1171: [sealed 2169 65 9fb34d22, sealed 2294 45 33e47e5f]
    both-occupied:
      summary 773: sealed 618 49 f3962395
      summary 1171: sealed 620 49 f3962395
  resowing:
    after-last:
      quotation 1171: sealed 2425 40 a9305034
      summary 773: sealed 730 65 32bc4ffd
      summary 1171: sealed 732 65 32bc4ffd
      implied: {quotation 773: sealed 2114 42 023ee8e2}
      reason: To play on with them is to go on from where the lap stopped.
  victory:
    last:
      quotation 773: sealed 888 29 2e4070bb
      quotation 1171: [sealed 1515 40 f0c97736, sealed 3587 40 6bc9a610]
      implied: {summary 773: sealed 797 37 ae1c337a, summary 1171: sealed 799 37 ae1c337a}
      reason: The summaries name no winner, but the player who cannot move has presumably lost.
claims:
  three-captured:
    says: A last counter that makes three in the seventh inner hole captures three, which go into the sixth, fifth and fourth.
    note: The figure is missing, so we set out only the holes that the example mentions, and a pair for each player.
    quotation 1171: [sealed 2517 36 aeb020fd, sealed 2580 25 4bf4822a, sealed 2840 39 b4bd9375]
    start: {first: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 0 2 0 0 0, second: 2 0 0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0}
    moves: B9
    expect: {second: 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0, first: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 3 1 0 0 0 0}
context:
  quotation 773: [… sealed 125 12 fcf56ce8, sealed 459 27 165c4208, sealed 758 29 832ca4ea, sealed 1178 39 238fa91a, sealed 2383 29 db801dc8]
  quotation 1171: [… sealed 690 27 af6e22eb, sealed 1079 26 01a45d85, sealed 1557 30 c4b056df, sealed 3341 29 7a4919a1, sealed 3635 23 fa46ac35]
