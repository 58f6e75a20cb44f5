format: 1
name: Iyogh
records: [658]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of the Kukuba, near Jos in Nigeria, recorded by K. C. Murray and printed in 1951. The account gives the first move of a game that was watched,
  which fixes both the opening arrangement and the direction of a run of captures. It does not say who wins.
questions:
  rows:
    2: {quotation: sealed 128 9 e530f16c, summary: sealed 0 9 ab720487}
  holes:
    8: {quotation: sealed 128 9 e530f16c, summary: sealed 0 9 ab720487}
  store-holes:
    none: {quotation: sealed 139 20 9bd7377e}
  counters:
    4: {quotation: sealed 224 31 f3458bf2, summary: sealed 11 26 8384c36f}
  direction:
    back-to-capture:
      quotation: sealed 289 72 139402b0
      summary: sealed 187 84 6cb428fd
  opening:
    two-heaps:
      says: Each player gathers the last three holes into the last, and shifts seven counters from the third, fourth and fifth into the second
      quotation: [sealed 363 44 b7d6b340, sealed 447 41 12bdf096, sealed 494 51 9461bc79, sealed 547 42 284feeec]
      rules:
        regions: {sixth-and-seventh: {own: F G}, fifth: {own: E}, third-and-fourth: {own: C D}, second: {own: B}}
        clauses:
          rearrange:
            when: a round begins
            then: [move all from own-sixth-and-seventh to own-right-end, move 3 from own-fifth to own-second, move 2 from own-third-and-fourth to own-second]
    one-heap:
      says: Each player gathers the last three holes into the last, and moves nothing else
      summary: sealed 68 93 dc0732f1
      rules:
        regions: {sixth-and-seventh: {own: F G}}
        clauses:
          rearrange: {when: a round begins, then: move all from own-sixth-and-seventh to own-right-end}
  sowing:
    origin-first: {quotation: sealed 637 60 7f096967}
    following-holes: {conjectured: "The summary does not mention leaving a counter behind, so its reader would lift the whole hole."}
  lone-counter:
    note: Murray does not say what becomes of a player who has only single counters. On the board they must enter takings, and play stops if they have none.
    must-stay:
      says: No, since one must always stay behind
      implied: {quotation: sealed 637 21 eb3fb937}
      reason: A hole of one then has nothing to give.
      rules:
        clauses:
          single-stays: {when: a move is considered, if: [origin holds 1, the player has at least 1 on the board], then: forbid it}
  relay:
    none:
      quotation: sealed 257 19 cbbbc3b4
      implied: {summary: sealed 295 30 3cd78df9}
      reason: The summary lets nothing but a capture follow the last counter.
  capture-count:
    1-or-3: {quotation: sealed 795 29 10fc6ffd, summary: sealed 354 32 69e13a8a}
  count-hole:
    opposite: {quotation: sealed 776 29 487624fc, summary: sealed 321 32 60643cd8}
  count-row:
    either:
      quotation: sealed 755 20 8cf8e6bd
      implied: {summary: sealed 318 19 53adbd26}
      reason: The summary names no row.
  count-chain:
    note: In the watched move the last bean fell in e, and D and C were taken. The hole opposite the one after e is E, on the other side of D. Neither text stops a run at the end of a row, and the board carries it round the corner.
    after-the-captured:
      says: Yes, those that follow the captured hole, going the way that the move went
      quotation: sealed 853 118 e99a3fb9
      rules:
        clauses:
          run: {when: a lap ends, if: [opposite holds 1 3, next of opposite holds 1 3], then: [take run-ahead of opposite, end the move]}
    opposite-the-next:
      says: Yes, those that face the holes after the last counter
      summary: sealed 408 61 de9df2c3
      rules:
        clauses:
          run: {when: a lap ends, if: [opposite holds 1 3, previous of opposite holds 1 3], then: [take run-behind of opposite, end the move]}
  sowing-takings:
    any-number:
      quotation: sealed 1359 96 29251d61
      summary: sealed 624 87 af028c9e
  takings-clockwise:
    ask: May the takings be sown clockwise?
    optional: true
    to-capture:
      says: The takings too may be sown clockwise, if that captures.
      rules:
        clauses:
          sow-takings-clockwise:
            when: instead of a move
            if: [the player has taken at least 1, the move would capture]
            then: [choose a number from own takings, move that many from own takings to the handful, turn clockwise, sow on into own-left-end]
      quotation: sealed 1484 45 4900d3df
      summary: sealed 713 31 5df2dce9
  empty-row:
    on-turn:
      implied: &empty {quotation: sealed 1531 55 53f07a54, summary: sealed 746 60 e84bbb2e}
      reason: Neither text says whether the other player's next move may refill the row.
    after-move: {implied: *empty, reason: It may be enough that the row is empty.}
  rounds:
    none:
      quotation: sealed 278 9 cf27dc47
      implied: {summary: sealed 746 18 13c31107}
      reason: The summary ends the whole game there.
readings:
  source: {}
  summary: {sowing: following-holes}
claims:
  watched-move:
    says: The watched game began with the last hole sown clockwise, which took three beans each from D and C.
    quotation: [sealed 1033 76 47d635aa, sealed 1219 34 223bacb4]
    moves: H-cw
    expect: {captures: 6, first: 5 12 0 0 2 1 1 1}
  takings-clockwise:
    says: Beans that were taken may be entered clockwise only in a number that captures. The position is ours.
    quotation: sealed 1497 32 1c4e1fba
    start: {first: 2 3 0 1 0 0 0 2, second: 2 2 2 2 2 2 2 2, taken: [4, 0]}
    moves: do-sow-takings-clockwise
    expect: {legal: "2 3"}
context:
  quotation: [… sealed 113 14 557e2a82, sealed 197 25 fe9ae30f]
