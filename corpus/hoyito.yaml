format: 1
name: Hoyito
records: [670]
questionnaire: sowing
by: Model-written
aliases: [El Hoyito, Casitas, Mate]
introduction: >-
  A game of the south of the Dominican Republic, once played chiefly by women and now by children. Víktor Bautista i Roca and Salvador Cases i Majoral
  recorded it in 2004 and 2005. The record quotes a later account on a wiki, which emends Bautista's condition for winning a match.
questions:
  rows:
    2: {quotation: sealed 2392 20 289dd13f, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 2413 27 58c85329, summary: sealed 0 9 b611b455}
    7-12: {quotation: sealed 2460 35 64d471eb, summary: sealed 21 31 67b85e32}
  counters:
    4: {quotation: sealed 2522 42 c26130b5, summary: sealed 53 26 8384c36f}
  sides:
    nearest: {quotation: sealed 2626 21 3ed6ab71, summary: sealed 125 18 46e29336}
  direction:
    anticlockwise: {quotation: sealed 2712 31 1e12f6ab, summary: sealed 160 30 ffaad2dd}
  sowing:
    following-holes: {quotation: sealed 2675 36 08a08928, summary: sealed 148 11 5637b545}
  relay:
    sow-on:
      quotation: [sealed 2844 54 9ccb1a68, sealed 3144 41 1195e912]
      summary: [sealed 240 60 1993554a, sealed 323 39 21fa5efc]
  capture-count:
    4: {quotation: sealed 2950 41 9eeefe73, summary: sealed 430 65 9f0a257e}
  count-hole:
    last: {quotation: sealed 2909 29 a32f83ad, summary: sealed 364 64 65d07532}
  count-row:
    either:
      quotation: sealed 3045 24 2a0c4818
      implied: {summary: sealed 553 51 d95c3457}
      reason: The summary speaks of a hole without regard to its row.
  after-count:
    none: {quotation: sealed 2979 30 878553f0, summary: sealed 483 30 878553f0}
  while-sowing:
    mover:
      quotation: [sealed 3071 48 7dbdccd6, sealed 2266 68 20ed4791]
      implied: {summary: sealed 515 53 18a6e297}
      reason: The summary names no captor, but the only player whom it mentions is the one sowing.
  empty-row:
    passes: {quotation: sealed 3250 33 d42dc3ff, summary: sealed 668 37 30dfa6fc}
  last-counters:
    4: {quotation: sealed 3300 70 43d5159f, summary: sealed 781 38 dbdc709e}
  victory:
    takings: {quotation: sealed 3416 35 7976bb39}
  rounds:
    close-holes:
      quotation:
        - sealed 3465 46 e210e5af
        - sealed 3559 48 5d07c6f2
        - sealed 3639 64 07de6ee3
  round-starter:
    winner: {quotation: sealed 3722 40 be9e5711}
  series-end:
    note: The account says that Bautista required the loser to have no counters at all. Its authors end the match at fewer than four, since no hole can then be filled.
    no-hole-filled: {quotation: [sealed 3779 46 cb0b0f18, sealed 3909 47 00b913bb]}
context:
  quotation: [… sealed 2182 34 6a2d82f8, sealed 2566 16 e18c40b9, sealed 3513 32 35cdb757]
