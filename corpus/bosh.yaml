format: 1
name: Bosh
records: [701]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of the Darod of Somaliland, whose describer warns that some details need confirming. The record's source is Marin's article of 1931, though the
  quotation is followed by a reference to Pankhurst. The lettered figure is missing, so the direction of sowing rests on the summary.
questions:
  rows:
    2: {quotation: sealed 133 20 ec56a2a8, summary: sealed 0 9 6ad46f18}
  holes:
    5: {quotation: sealed 283 22 b5ef29a1, summary: sealed 0 9 6ad46f18}
  sides:
    nearest: {quotation: [sealed 377 24 3bbfe1bc, sealed 766 32 eb23bb98], summary: sealed 85 43 6795c652}
  counters:
    4: {quotation: sealed 260 27 8e663fc9, summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {summary: sealed 134 14 6ee5782c}
  sowing:
    following-holes: {quotation: sealed 434 33 f327afea, summary: sealed 122 11 5637b545}
  relay:
    next-hole: {quotation: sealed 486 52 38f27a1a, summary: sealed 219 59 3e1e9dc5}
  gap-capture:
    note: Where the quotation has two empty stones, holes must be meant.
    beyond:
      quotation: [sealed 651 50 0c5df68c, sealed 919 25 831a738b]
      summary: [sealed 356 70 5e63f111, sealed 428 37 030eef00]
  empty-row:
    on-turn:
      quotation: sealed 988 71 94228c9d
      implied: &empty {summary: sealed 467 42 f790c71f}
      reason: The summary does not say whose turn it must be.
    after-move: {implied: *empty, reason: In the summary it may be enough that a row is empty.}
  leftovers:
    owner: {quotation: sealed 1061 51 700d3d7a, summary: sealed 511 59 c28886c9}
  rounds:
    close-holes:
      quotation:
        - sealed 1152 44 c617f5d5
        - sealed 1311 73 30cb97ee
        - sealed 1446 22 0445e0fd
      summary:
        - sealed 581 17 f21af2c3
        - sealed 600 38 d8943db1
        - sealed 739 56 7f7e0485
  series-end:
    no-hole-filled:
      quotation: sealed 1534 58 c7074837
      summary: sealed 846 43 39f18f03
claims:
  first-move:
    says: A first move from the fifth hole runs for two laps, stops before the hole where it began, and captures the one beyond.
    quotation: [sealed 403 29 d2105e31, sealed 585 33 a0ad57b9]
    moves: E
    expect: {first: 5 5 5 5 0, second: 0 5 5 5 0, captures: 5}
context:
  quotation: … sealed 103 17 1460a446
