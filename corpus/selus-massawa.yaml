format: 1
name: Selus (Massawa)
aliases: [Gabata]
records: [1401]
questionnaire: sowing
by: Model-written
introduction: >-
  A three-row game, which the student Sagaye Gabra Michael, who grew up at Massawa, played for Pankhurst. For the sowing and the end of a round he refers to his
  second and third games, which we take to be those of Adowa and Aksum. He does not say how long the opening rearrangement lasts.
refers:
  - {quotation: [sealed 410 58 366ca772, sealed 1706 45 7324f830], to: 664}
  - {quotation 664: sealed 776 66 74edab65, to: 652}
questions:
  rows:
    3: {quotation: sealed 22 19 f219215f, summary: sealed 0 9 3ad25661}
  holes:
    6:
      summary: sealed 0 9 3ad25661
      implied: {quotation: sealed 42 22 ff3f6c77}
      reason: Rows is a slip for holes.
  sides:
    nearest: {quotation 652: sealed 1190 93 7cb4475e, summary: sealed 53 78 dee24b00}
  counters:
    3: {quotation: sealed 70 20 47dd8030, summary: sealed 11 23 de3b5159}
  direction:
    note: The account of Adowa refers in its turn to that of the Eritrean highlands.
    anticlockwise: {quotation 652: sealed 1985 90 343d4749, summary: sealed 182 102 e2c1a577}
  sowing:
    following-holes: {quotation: sealed 360 67 27128499, summary: sealed 467 35 ab77207b}
  relay:
    sow-on:
      quotation 664: sealed 1397 63 4fe3a0de
      summary: [sealed 558 45 c2e1d992, sealed 628 39 21fa5efc]
  owning:
    last-hole:
      quotation: [sealed 664 49 e04d070a, sealed 781 54 ab0037ce]
      summary: [sealed 691 49 f7350156, sealed 821 46 58b0c654]
  owning-count:
    4: {quotation: sealed 725 45 d5662b4f, summary: sealed 782 37 101138f3}
  owning-row:
    either:
      quotation: sealed 616 46 b71b0775
      implied: {summary: sealed 753 43 11185426}
      reason: No side is excepted.
  owning-begins:
    ask: From when can a hole be won?
    note: At Adowa no hole could be won until the original threes were broken up, and the same may be meant here.
    after-first-move:
      says: After the first move of a round
      rules:
        clauses:
          new-round: {when: a round begins, then: set tally begun to 0}
          first-move-sows-on: {when: a lap ends, if: [tally begun is 0, last holds 4], then: sow on from last, rank: 1}
          first-move-made: {when: a move ends, then: set tally begun to 1}
      summary: sealed 669 20 2c1e3f77
      implied: {quotation: sealed 528 40 9ae2dd26}
      reason: The first move, with its many laps, rearranges the board.
  owned-capture:
    two-from-any:
      says: Yes, and in their own too. It is taken with one other
      rules: {clauses: {owned-capture: {when: a lap ends, if: last is owned, then: take 2 from last, rank: 15}}}
      quotation: [sealed 931 61 6cc9d348, sealed 1044 75 460a2536]
      summary: sealed 873 84 294c26ff
  emptied-hole:
    ask: What is taken from a won hole that is empty?
    optional: true
    one: {says: A last counter that falls in an empty won hole is taken alone., quotation: sealed 1196 18 8ac8bd79}
  eating-again:
    ask: Does a player move again after taking from a won hole?
    own-only:
      says: Only if they had won that hole themselves
      rules: {clauses: {again-from-ones-own: {when: a lap ends, if: last is owned by the player, then: move again, rank: 4}}}
      quotation: [sealed 1271 71 df8820c6, sealed 1348 84 ec6dd401]
      summary: [sealed 996 63 9448c4ce, sealed 1117 46 a6a0eb2e]
  eyes:
    ask: Are the left-hand corner holes special?
    opposing-eye:
      says: Once won, the one on a player's own side yields them nothing. The opponent's yields as usual, and earns another move
      rules:
        clauses:
          own-eye: {when: a lap ends, if: [last is owned, last is in own-left-end], then: end the move, rank: 2}
          opposing-eye: {when: a lap ends, if: [last is owned, last is in opponent-left-end], then: move again, rank: 3}
      quotation: [sealed 1571 51 b259443b, sealed 1624 80 e5c93a39]
      summary: [sealed 1227 70 d1876cdc, sealed 1334 36 3d688c1f]
  empty-row:
    passes:
      quotation 664: [sealed 3550 28 3ae8788b, sealed 3719 76 65daa54e]
      summary: sealed 1387 95 bb50d670
  victory:
    takings: {quotation: sealed 1765 63 04fb0c62, summary: [sealed 1517 44 55947097, sealed 1563 24 9d7247c0]}
  rounds:
    win-holes: {quotation 664: sealed 4092 39 f3ecb07f, summary: [sealed 1484 18 69817fc0, sealed 1672 56 c53e4bbe]}
  part-holeful:
    wins: {quotation 664: sealed 4223 57 a7c9bbf9, summary: sealed 1744 55 6590b853}
  series-end:
    all-holes:
      quotation 664: sealed 4630 47 c7a692d1
      implied: {summary: sealed 1864 38 79c1add4}
      reason: A player who can fill no hole has lost them all to the other.
context:
  quotation: [sealed 1 9 cee53ad0, sealed 470 56 c175b3dc]
