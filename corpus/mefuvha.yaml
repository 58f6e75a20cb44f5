format: 1
name: Mefuvha
records: [649]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Venda men, which stands for a cattle raid; Stayt published it in 1931. His set first move is given by the numbers of a figure that the record lacks,
  and they fit a board with rows of six.
questions:
  rows:
    4: {quotation: sealed 98 25 d40dde03, summary: sealed 0 12 c6a8efe5}
  holes:
    choice: true
    16: &usual {quotation: sealed 379 49 63887c6c, summary: sealed 14 40 436f02ca}
    18: *usual
    20: *usual
    6: &sizes {quotation: sealed 324 53 bc867266, summary: sealed 0 12 c6a8efe5}
    8: *sizes
    10: *sizes
    12: *sizes
    14: *sizes
    22: *sizes
    24: *sizes
    26: *sizes
    28: *sizes
  even-rows:
    ask: Must a row have an even number of holes?
    even: {says: Each row has an even length., quotation: sealed 251 29 241abefc}
  store-holes:
    two: {quotation: sealed 164 58 3e8ad590}
  sides:
    nearest: {quotation: sealed 549 28 5da5b311, summary: sealed 236 18 e7518a07}
  counters:
    pairs-but-two-holes:
      says: Two, except that the inner row begins at the left with an empty hole and then a single counter
      quotation: &q sealed 602 165 62c0ddf3
      summary: &s sealed 56 136 9aaa7def
  layout:
    ask: How do the counters then stand, in rows of sixteen?
    when: {holes: [16]}
    worked-out:
      says: Each player has thirty pairs, a single counter and an empty hole.
      quotation: *q
      summary: *s
      rules: {start: 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2}
  other-layouts:
    ask: How do they stand in rows of another length?
    when: {holes: [6, 8, 10, 12, 14, 18, 20, 22, 24, 26, 28]}
    note: The board fills every hole and lifts three spare counters into the hand, where they take no part.
    worked-out:
      says: Each player has pairs throughout, but for a single counter and an empty hole.
      quotation: *q
      summary: *s
      rules:
        counters: 2
        clauses:
          layout: {when: a round begins, then: [move 2 from own-inner-left-end to own hand, move 1 from previous of own-inner-left-end to own hand]}
  direction:
    anticlockwise: {quotation: sealed 1057 33 7d01dda4, summary: sealed 277 24 c0fe76a5}
  opening:
    set-move:
      says: Every game begins with the same move.
      quotation: sealed 1096 56 96f88b83
      summary: sealed 829 39 509234d6
  first-hole:
    third-inner:
      says: The first move is from the inner row's third hole, counting from the left.
      summary: sealed 829 120 3ef32ad3
      implied: {quotation: [sealed 1105 47 eccb9f5c, sealed 2522 51 8661f597]}
      reason: The move scores a hit in the first hole, which must be the empty inner hole at the far left.
      rules:
        regions: {third-hole: {own: B3}}
        clauses:
          set-first-move:
            when: a move is considered
            if: [the game has had 0 turns, origin is in own-third-hole]
            then: require it
  sowing:
    following-holes: {quotation: sealed 1196 33 b625cd90, summary: sealed 194 38 52c3d7c1}
  lone-counter:
    last-resort:
      quotation: sealed 2173 81 5f9b6128
      summary: sealed 1006 96 4d7136f6
  relay:
    sow-on:
      quotation: [sealed 1291 50 39ae9c16, sealed 1390 57 3e5a11b0, sealed 1449 39 1a905fd9]
      summary: sealed 303 66 7785cc12
  inner-capture:
    empty-hole: {quotation: sealed 1581 47 df9ed1c3, summary: sealed 471 39 7c1bf0e4}
  outer-capture:
    with-inner:
      quotation: [sealed 1763 70 5ddcc1d4, sealed 1917 30 8de5bc50]
      summary: sealed 588 88 10994ba3
  further-capture:
    one:
      quotation: [sealed 1996 35 ea8c5b5f, sealed 2044 59 796d290c]
      summary: sealed 697 46 3849a8b9
  further-declined:
    ask: May the further hole be declined?
    optional: true
    when: {further-capture: [one]}
    allowed:
      says: Yes. To take it is a right, and the player may pass instead.
      quotation: [sealed 2007 24 278ccfb2, sealed 2044 24 908d518a]
      summary: sealed 678 38 61bf774d
      rules:
        clauses:
          not-yet-offered: {when: a move begins, then: set tally offered to 0, rank: 24}
          not-compelled: {when: a choice is considered, if: tally offered is 0, then: forbid it}
          further-offered:
            when: a lap ends
            if: the turn has captured at least 1
            then: [set tally offered to 1, may choose an occupied hole in opponent-side, take chosen]
            rank: 24
  extra-move:
    none: {quotation: sealed 2118 50 7c93ea01, summary: sealed 768 28 e268eb11}
  victory:
    last: {quotation: sealed 845 57 fdbf07c2, summary: sealed 1130 45 286d9928}
claims:
  opening-move:
    says: The set first move takes the two holes at the end of the opponent's rows, and then one more as a forfeit.
    note: We take the holes to be numbered from the left, 1 to 6 in the inner row and 7 to 12 in the outer.
    quotation: [sealed 2575 14 27255f2d, sealed 2591 35 3bb8058e, sealed 2628 31 956f34b6]
    answers: {holes: 6}
    moves: B3 a4
    expect: {first: 2 2 2 2 2 2 1 2 0 2 2 2, second: 2 2 2 0 2 0 0 1 2 2 2 0}
context:
  quotation:
    - sealed 430 32 8e475c91
    - sealed 769 33 cef4acf1
    - sealed 1039 14 ede2ef67
    - sealed 904 24 c552678c
    - sealed 2260 28 2f274393 … sealed 2484 15 3bc166ff
