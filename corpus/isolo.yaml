format: 1
name: Isolo
records: [650]
questionnaire: sowing
by: Model-written
introduction: >-
  The boys' form of a game of the Sukuma, published by Popova in 1979. Each player keeps a heap of seventeen out of play for as long as they like, or can.
  Her lettering belongs to a figure that the record lacks, and the summary sows captured counters from a different place than she does.
questions:
  rows:
    4:
      summary: sealed 0 9 8f759f91
      implied: {quotation: sealed 1031 54 b9110d78}
      reason: Each player has an inner and an outer row.
  holes:
    8:
      summary: sealed 0 9 8f759f91
      implied: {quotation: sealed 2532 37 37e00a07}
      reason: The heap comes to eighteen only if the outer row has eight holes.
  counters:
    2: {quotation: [sealed 47 25 07d70739, sealed 1903 39 958d1269], summary: sealed 28 25 8958c8b5}
  first-player:
    choice: true
    agreement: {quotation: sealed 266 28 48c0fd16}
    lot: {quotation: sealed 222 25 97f6c5f2}
  later-games:
    ask: Who begins the later games?
    optional: true
    by-turns: {says: The players begin later games by turns., quotation: sealed 296 64 7b26e96a}
  direction:
    note: Popova speaks of one obligatory direction, and the excerpt does not name it.
    anticlockwise: {summary: sealed 925 44 ae7c1905}
  opening:
    heap-of-seventeen:
      says: A fixed series of moves leaves each player seventeen at the right of the outer row, pairs in alternate holes, and one counter in the second inner hole from the right.
      quotation:
        - sealed 1991 73 889d7b21
        - sealed 2137 60 78735e55
        - sealed 2290 56 254d9747
        - sealed 2502 28 3a7b7b86
        - sealed 2636 43 35b6bc5e
      summary:
        - sealed 78 68 9843466b
        - sealed 158 57 faeab0e7
        - sealed 339 50 81a2affb
        - sealed 653 55 6fc9967a
      rules:
        regions: {pair-holes: {own: A1 A3 A5 A7 B2 B4 B6}, single-hole: {own: B7}}
        clauses:
          setting-out:
            when: a round begins
            then: [move all from own-side to own hand, move 2 from own hand to own-pair-holes, move 1 from own hand to own-single-hole, move all from own hand to own-right-end]
  reserve:
    ask: Are any holes kept out of play at first?
    optional: true
    note: The hole in front of the heap stays empty, so that the heap cannot be captured.
    right-column:
      says: A player's two rightmost holes are passed over, and are safe, until that player sows the heap.
      quotation:
        - sealed 2802 71 c6b86b5c
        - sealed 3013 50 336ce156
        - sealed 3190 47 3e1224d6
        - sealed 3322 39 33f686a2
        - sealed 3443 39 3c6d2f66
      summary:
        - sealed 785 77 94a51273
        - sealed 889 34 2c99cb8e
        - sealed 1474 66 a9eb36c3
        - sealed 1571 25 5ee6677c
        - sealed 1617 43 0da825c6
        - sealed 1662 44 e76b9d39
      rules:
        regions: {right-column: {own: A8 B8}}
        clauses:
          heap-sown: {when: a move begins, if: origin is in own-right-end, then: set own tally opened to 1}
          short-circuit:
            when: a counter is about to be dropped
            if: [own tally opened is 0, here is in own-right-column]
            then: skip the hole
  phases-alike:
    ask: Do the other rules change once the heap is sown?
    alike: {says: Sowing and capture are the same in both phases., quotation: sealed 3577 48 7731e858, summary: sealed 1767 45 a0446723}
  sowing:
    following-holes: {quotation: sealed 668 43 769f1248, summary: sealed 925 13 5e3e2005}
  lone-counter:
    never: {quotation: [sealed 440 41 f420fb11, sealed 483 42 e96ae52e]}
  relay:
    sow-on:
      quotation: [sealed 865 54 9cae16ad, sealed 1406 33 b92d40f9, sealed 1452 78 85cc6971]
      summary: [sealed 1006 37 49a347a5, sealed 1398 60 48dfc3dc]
  inner-capture:
    occupied-hole: {quotation: sealed 1000 48 cfef8a16, summary: sealed 1053 53 b99f159c}
  facing-holes:
    both-occupied:
      summary: sealed 1126 71 3229ab2e
      implied: {quotation: [sealed 1049 55 8decaa03, sealed 2952 17 ca41d529]}
      reason: Both holes are taken, and an empty hole could protect the heap behind it only if it had to be occupied.
  resowing:
    after-lap-origin:
      implied: &again {quotation: [sealed 1219 69 1040fac5, sealed 1307 48 dbf83d0b]}
      reason: Popova's starting hole is the one that is lifted, and a sowing from it begins in the next.
    into-lap-origin: {implied: *again, reason: The first counter may fall in the hole that is named.}
    after-last: {summary: sealed 1241 61 90ad2756}
  victory:
    last:
      quotation: sealed 1606 53 a0580720
      implied: {summary: sealed 1829 35 48f29b97}
      reason: The summary names no winner, but the player who cannot move has presumably lost.
readings:
  source: {}
  summary: {lone-counter: never}
claims:
  opening-position:
    says: The setting out leaves seventeen counters in each player's heap.
    quotation: sealed 2729 32 f926e45f
    expect: {first: 2 0 2 0 2 0 2 17 0 2 0 2 0 2 1 0}
context:
  quotation: sealed 1768 33 e9551753
