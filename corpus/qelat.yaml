format: 1
name: Qelat
aliases: [Magazeb]
records: [1168, 1299]
questionnaire: sowing
by: Model-written
introduction: A game of western Eritrea that Qala Ab played for Pankhurst, in which a hole brought to four becomes its maker's property; Ibrahim Johar of
  Masawa played the same game as magazeb. A move that ends in the opponent's property takes two counters in Pankhurst, and one in the summary.
repeats: {witness: summary 1299, of: summary 1168, reason: The two are the same but for one slip of typing.}
refers: {quotation 1299: sealed 85 56 457e43ee, to: 1168}
questions:
  rows:
    2: {quotation 1168: sealed 41 17 7e9cca4e, quotation 1299: sealed 32 8 5eed10e2, summary 1168: sealed 0 9 b611b455, summary 1299: sealed 0 9 b611b455}
  holes:
    6: {quotation 1168: sealed 3326 16 299fe10e, quotation 1299: sealed 41 17 36beb279, summary 1168: sealed 0 9 b611b455, summary 1299: sealed 0 9 b611b455}
  counters:
    4: {quotation 1168: sealed 65 31 9d598805, quotation 1299: sealed 64 19 51857263, summary 1168: sealed 28 26 c1fe7ea6, summary 1299: sealed 28 26 c1fe7ea6}
  direction:
    anticlockwise: {quotation 1168: sealed 297 44 c4fe0a95, summary 1168: sealed 131 24 c0fe76a5, summary 1299: sealed 131 24 c0fe76a5}
  sowing:
    following-holes:
      quotation 1168: [sealed 203 50 fde7d32f, sealed 356 50 63ebec1c]
      summary 1168: sealed 56 68 cf1e0408
      summary 1299: sealed 56 68 cf1e0408
  relay:
    sow-on:
      quotation 1168: [sealed 490 55 d552563c, sealed 611 30 5da70767, sealed 643 19 70041c41, sealed 713 35 de0d7260]
      summary 1168: [sealed 157 67 422354e2, sealed 249 60 d3a0a078,
        sealed 311 34 ee16f458]
      summary 1299: [sealed 157 67 422354e2, sealed 249 60 d3a0a078,
        sealed 311 34 ee16f458]
  owning:
    last-hole:
      quotation 1168: [sealed 889 70 d1697ed8, sealed 1041 44 2b8d7412, sealed 1958 78 6db315c0]
      summary 1168: [sealed 347 48 99377076, sealed 463 49 02f4c996, sealed 549 59 c7dcb89f]
      summary 1299: [sealed 347 48 99377076, sealed 463 49 02f4c996, sealed 549 59 c7dcb89f]
  owning-count:
    4: {quotation 1168: sealed 1002 37 a413b464, summary 1168: sealed 447 14 8ea31233, summary 1299: sealed 447 14 8ea31233}
  owning-row:
    opponent: {quotation 1168: sealed 960 18 20954b9b, summary 1168: sealed 396 34 9a225f17, summary 1299: sealed 396 34 9a225f17}
  owned-capture:
    note: Pankhurst sets aside one counter from the hole together with the counter that fell there. The summary has just one counter leave the board.
    two:
      quotation 1168: [sealed 1494 113 3547bbd2, sealed 2104 43 68dcfe54]
    one: {summary 1168: sealed 755 72 616f9700, summary 1299: sealed 755 72 616f9700}
  after-owned-capture:
    moves-again: {quotation 1168: sealed 1675 83 217e6ece, summary 1168: sealed 833 67 4204018a, summary 1299: sealed 833 67 4204018a}
  empty-owned:
    ask: Does an owned hole stay owned when it is empty?
    optional: true
    stays: {says: A hole stays its owner's even when it has been emptied., quotation 1168: sealed 1894 57 f1c62fd6, summary 1168: sealed 902 54 25e8ee8a, summary 1299: sealed 902 54 25e8ee8a}
  empty-row:
    passes:
      quotation 1168: [sealed 2237 23 69d655ad, sealed 2335 42 af0ad7a6, sealed 2468 87 4bf32e69]
      summary 1168: [sealed 1068 63 49fc70e9, sealed 1133 85 c095835d]
      summary 1299: [sealed 1068 63 49fc70e9, sealed 1133 85 c095835d]
  victory:
    takings: {quotation 1168: sealed 2580 30 cf5d7a75, summary 1168: sealed 1245 31 56afa707, summary 1299: sealed 1245 31 56afa707}
  rounds:
    win-holes:
      quotation 1168: sealed 2740 67 d364806d
      summary 1168: [sealed 1363 70 9320eebd, sealed 1651 32 bc336962]
      summary 1299: [sealed 1362 70 9320eebd, sealed 1650 32 bc336962]
  part-holeful:
    first-only:
      implied: &three
        summary 1168: sealed 1486 88 3c1eafd7
        summary 1299: sealed 1485 88 3c1eafd7
      reason: This is the summary's condition as it stands, with twenty-four as the original number.
    wins:
      quotation 1168: sealed 2896 81 66e30590
      implied: *three
      reason: The summary may speak loosely of what is over after the whole fours, as it must when it gives each player two extra.
  odd-halves:
    lots: {quotation 1168: sealed 3078 30 81548b3a, summary 1168: sealed 1605 44 fb8beb40, summary 1299: sealed 1604 44 fb8beb40}
  series-end:
    all-holes:
      quotation 1168: sealed 3277 65 ddfb7f39
      summary 1168: sealed 1685 81 85e01f3d
      summary 1299: sealed 1684 81 85e01f3d
  last-hole:
    ask: Is a player's only remaining hole treated differently?
    optional: true
    note: Neither text says whether the hole can be won a second time. The board allows it.
    kept:
      says: When a player's only hole is won, the winner takes its four counters. Its holder keeps it, sows from it, and may capture from it as from a hole
        that the opponent owns.
      rules:
        regions:
          last-but-one: {own: E}
        clauses:
          clear-last-hole:
            when: a round begins
            then: [unmark own-right-end as sole, unmark own-right-end as pierced]
            rank: 7
          find-last-hole: {when: a round begins, if: any of own-last-but-one is the opponent's, then: mark own-right-end as sole, rank: 8}
          win-last-hole:
            when: a lap ends
            if: [last is marked sole, last is the opponent's, last holds 4]
            then: [take last, mark last as pierced, end the move]
            rank: 7
      quotation 1168: [sealed 3495 92 ab812099, sealed 3589 72 5f1c3fd7]
      summary 1168: [sealed 1884 63 b0ef6194, sealed 1949 47 0ac28abb]
      summary 1299: [sealed 1883 63 b0ef6194, sealed 1948 47 0ac28abb]
  last-hole-two:
    ask: Does the holder of that last hole capture two counters there?
    when: {owned-capture: [two], last-hole: [kept]}
    as-elsewhere:
      says: The holder captures two counters there, as from any hole that the opponent owns.
      rules:
        clauses:
          eat-last-hole:
            when: a lap ends
            if: [last is marked pierced, last is the player's]
            then: [take 2 from last, move again, end the move]
            rank: 8
      conjectured: The number is not repeated for this hole. We give it the same as the reading has for other owned holes.
  last-hole-one:
    ask: Does the holder of that last hole capture one counter there?
    when: {owned-capture: [one], last-hole: [kept]}
    as-elsewhere:
      says: The holder captures one counter there, as from any hole that the opponent owns.
      rules:
        clauses:
          eat-last-hole:
            when: a lap ends
            if: [last is marked pierced, last is the player's]
            then: [take 1 from last, move again, end the move]
            rank: 8
      conjectured: The number is not repeated for this hole. We give it the same as the reading has for other owned holes.
readings:
  source: {follows: quotation 1168}
  summary: {follows: summary 1168}
context:
  quotation 1168: [sealed 1235 23 6153f2ac, sealed 1795 52 505fb749]
  quotation 1299: sealed 1 10 884b3065
