format: 1
name: Awagagae
records: [1296]
questionnaire: sowing
by: Model-written
introduction: Yohannes Imar and Isaq Habté played this Ansaba game for Pankhurst. He describes it as Mewegae, his sixth game, without the race at the start
  and without the further move after a capture; and Mewegae in its turn is described from Qelat. There a capture takes two counters, where the summary has
  one.
refers:
- {quotation: sealed 687 43 569c4c0b, to: 1295}
- {quotation: sealed 182 42 a7e47c7d, to: 1168}
questions:
  rows:
    2: {quotation: sealed 32 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 41 11 ba900a0d, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 69 19 51857263, summary: sealed 28 26 c1fe7ea6}
  direction:
    anticlockwise: {quotation 1168: sealed 297 44 c4fe0a95, summary: sealed 131 24 c0fe76a5}
  opening:
    none:
      quotation: [sealed 266 22 f3a2666c, sealed 306 47 df46461d]
      implied: {summary: sealed 311 34 ee16f458}
      reason: The summary has the players take turns from the first move.
  sowing:
    following-holes: {quotation 1168: sealed 356 50 63ebec1c, summary: sealed 56 68 cf1e0408}
  relay:
    sow-on:
      quotation 1168: sealed 490 55 d552563c
      summary: [sealed 157 67 422354e2, sealed 249 60 d3a0a078]
  owning:
    last-hole:
      quotation 1295: sealed 913 44 7df83c43
      summary: [sealed 347 48 99377076, sealed 463 49 02f4c996, sealed 549 59 c7dcb89f]
  owning-count:
    4: {quotation 1295: sealed 991 25 bbf4f8b0, summary: sealed 447 14 8ea31233}
  owning-row:
    opponent: {quotation 1295: sealed 958 32 32e16059, summary: sealed 396 34 9a225f17}
  owned-capture:
    note: Pankhurst sets aside one counter from the hole together with the counter that fell there. The summary has just one counter leave the board.
    two: {quotation 1168: sealed 1494 113 3547bbd2}
    one: {summary: sealed 785 72 616f9700}
  first-visit:
    ask: May a player capture from the opponent's hole on first ending there?
    optional: true
    note: Pankhurst here says only a counter, but refers to Mewegae, where it is a last counter.
    second-time:
      says: The first move that ends in a hole which the opponent owns takes nothing; later ones capture.
      rules:
        clauses:
          forget-visits: {when: a round begins, then: unmark the board as visited, rank: 5}
          first-visit:
            when: a lap ends
            if: [last is owned by the opponent, last is not marked visited]
            then: [mark last as visited, end the move]
            rank: 5
      quotation: sealed 426 58 0978a5c0
      summary: sealed 719 64 f44c3d1e
  after-owned-capture:
    ends-turn: {quotation: sealed 570 37 922adcac, summary: sealed 859 19 32f094fa}
  empty-owned:
    ask: Does an owned hole stay owned when it is empty?
    optional: true
    stays: {says: A hole stays its owner's even when it has been emptied., quotation 1168: sealed 1894 57 f1c62fd6, summary: sealed 880 54 25e8ee8a}
  empty-row:
    passes:
      quotation 1168: sealed 2335 42 af0ad7a6
      summary: [sealed 1046 63 49fc70e9, sealed 1111 85 c095835d]
  victory:
    takings: {quotation 1168: sealed 2580 30 cf5d7a75, summary: sealed 1223 31 56afa707}
  rounds:
    win-holes: {quotation 1168: sealed 2740 67 d364806d, summary: [sealed 1340 70 9320eebd, sealed 1633 32 bc336962]}
  part-holeful:
    first-only:
      implied: {summary: sealed 1463 88 3c1eafd7}
      reason: This is the summary's condition as it stands, with twenty-four as the original number.
    wins:
      quotation 1168: sealed 2896 81 66e30590
      implied: {summary: sealed 1463 88 3c1eafd7}
      reason: The summary may speak loosely of what is over after the whole fours.
  odd-halves:
    poorer: {quotation 1295: sealed 1500 46 2f238f09, summary: sealed 1582 49 21aadf1d}
  series-end:
    all-holes: {quotation 1168: sealed 3277 65 ddfb7f39, summary: sealed 1667 81 85e01f3d}
  last-hole:
    ask: Is a player's only remaining hole treated differently?
    optional: true
    note: The rule comes from Qelat. On the board a capture there needs no first visit, and ends the turn as other captures do here.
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
      summary: [sealed 1866 63 b0ef6194, sealed 1931 47 0ac28abb]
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
            then: [take 2 from last, end the move]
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
            then: [take 1 from last, end the move]
            rank: 8
      conjectured: The number is not repeated for this hole. We give it the same as the reading has for other owned holes.
context: {quotation: sealed 1 9 7b7f763e}
