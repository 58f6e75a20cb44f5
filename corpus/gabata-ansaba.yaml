format: 1
name: Gabata (Ansaba)
records: [1213]
questionnaire: sowing
by: Model-written
introduction: Three Ansaba students described to Pankhurst this two-row form of his first game, which we take to be the Eritrean highland game on three
  rows. It opens with a race, and the counter that captures is sown on. Between rounds the poorer player tries to keep a counter in every hole.
refers: {quotation: sealed 247 44 1d6f0576, to: 652}
questions:
  rows:
    2: {quotation: sealed 11 17 1a84603f, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 29 17 f82bbc71, summary: sealed 0 9 b611b455}
  counters:
    3: {quotation: sealed 53 20 47dd8030, summary: sealed 11 32 3a818bdf}
  direction:
    anticlockwise: {quotation 652: sealed 1985 37 893587df, summary: sealed 292 24 c0fe76a5}
  opening:
    note: On the board the slower player finishes sowing before the turns begin. Neither text says whether later rounds open with a race, and ours do not.
    together: {quotation: sealed 362 86 a052453d, summary: sealed 40 41 be08e818}
  pace:
    even: {conjectured: The players may be evenly matched.}
    south-quicker: {conjectured: Either may have the quicker hand.}
    north-quicker: {conjectured: Either may have the quicker hand.}
  first-player:
    first-to-finish:
      says: Whoever first reaches an empty hole in the race has the first of the alternate moves.
      quotation: sealed 450 42 3fc59588
      summary: sealed 206 38 2de3cdef
  first-hole:
    each-from-right: {quotation: sealed 310 46 2bdf1934, summary: sealed 82 38 7bb05591}
  sowing:
    following-holes: {quotation 652: sealed 2919 41 f0718cac, summary: sealed 272 13 5e3e2005}
  relay:
    sow-on:
      quotation 652: sealed 3138 86 498e3fab
      summary: [sealed 370 60 1993554a, sealed 844 41 0edc20e6, sealed 947 46 8e52f841]
  capture:
    opposite-and-on:
      quotation: sealed 670 135 29f4273e
      summary: [sealed 594 69 bb09be49, sealed 665 38 8f9e0cf4]
  first-captures:
    sows-on:
      implied: {quotation: sealed 392 56 65c730ba, summary: sealed 122 82 904cc5ff}
      reason: Both texts run the race to an empty hole, and come to captures only after the turns have begun, as in the highland game.
    allowed:
      implied: {quotation: sealed 595 64 45c37b71, summary: sealed 432 82 f847f3dc}
      reason: Neither text makes the race an exception to the rule of capture.
  empty-row:
    on-turn: {quotation: sealed 898 53 7976d228, summary: sealed 995 34 56990599}
  victory:
    takings:
      quotation: sealed 1221 26 c1b8295c
      implied: {summary: sealed 1152 39 77203c08}
      reason: The loser is the player who is short of counters.
  leftovers:
    owner: {quotation: sealed 1008 41 aeaeb1f4, summary: sealed 1073 44 b2a62d31}
  rounds:
    threes-first:
      says: Yes, the poorer player lays whole threes from the right, and spreads the one or two counters left over the next holes; the other does the same
        with as many counters, and keeps the rest
      rules:
        rounds: by-clauses
        regions: &holes
          second-from-right: {own: E}
          third-from-right: {own: D}
          fourth-from-right: {own: C}
          fifth-from-right: {own: B}
        clauses:
          equal-stakes: &stakes
            when: a round begins
            if: [the player has taken at least 1, the opponent has taken at least 1]
            then: [move 1 from own takings to own hand, move 1 from opponent takings to opponent hand, repeat]
          threes:
            when: a round begins
            if: the player has at least 1 in hand
            then: [move 3 from own hand to own-right-end, move 3 from own hand to own-second-from-right, move 3 from own hand to own-third-from-right, move 3 from own hand to own-fourth-from-right, move 3 from own hand to own-fifth-from-right, move 3 from own hand to own-left-end]
          spread-first: {when: a round begins, if: all of own-right-end holds 2, then: move 1 from own-right-end to own-second-from-right}
          spread-second: {when: a round begins, if: all of own-second-from-right holds 2, then: move 1 from own-second-from-right to own-third-from-right}
          spread-third: {when: a round begins, if: all of own-third-from-right holds 2, then: move 1 from own-third-from-right to own-fourth-from-right}
          spread-fourth: {when: a round begins, if: all of own-fourth-from-right holds 2, then: move 1 from own-fourth-from-right to own-fifth-from-right}
          spread-fifth: {when: a round begins, if: all of own-fifth-from-right holds 2, then: move 1 from own-fifth-from-right to own-left-end}
      implied: &refill
        summary: [sealed 1132 18 69817fc0, sealed 1170 67 e795801b, sealed 1326 101 f2086559, sealed 1472 40 6ae0ba01]
      reason: The summary lays the threes first, and spreads only what remains.
    matched-from-right:
      says: Yes, the poorer player keeps a counter in as many holes as possible and makes them up to three from the right; the other does the same with
        as many counters, and keeps the rest
      rules:
        rounds: by-clauses
        regions: *holes
        clauses:
          equal-stakes: *stakes
          one-each:
            when: a round begins
            if: the player has at least 1 in hand
            then: [move 1 from own hand to own-right-end, move 1 from own hand to own-second-from-right, move 1 from own hand to own-third-from-right, move
                1 from own hand to own-fourth-from-right, move 1 from own hand to own-fifth-from-right, move 1 from own hand to own-left-end]
          up-to-three:
            when: a round begins
            if: the player has at least 1 in hand
            then: [move 2 from own hand to own-right-end, move 2 from own hand to own-second-from-right, move 2 from own hand to own-third-from-right, move
                2 from own hand to own-fourth-from-right, move 2 from own hand to own-fifth-from-right, move 2 from own hand to own-left-end]
      quotation: [sealed 1249 45 2f4414f7, sealed 1558 72 8657ac89, sealed 1669 66 1ce83f5c]
      implied: *refill
      reason: The summary may mean that counters are held back from the threes, so as to reach as many holes as possible.
  series-end:
    one-counter:
      says: A player who ends a round with one counter or none has lost.
      rules:
        clauses:
          mover-beaten: {when: a round ends, if: the player has taken at most 1, then: the opponent wins, rank: 60}
          other-beaten: {when: a round ends, if: the opponent has taken at most 1, then: the player wins, rank: 61}
      quotation: sealed 1948 46 29eca8df
      summary: sealed 1575 41 84523141
claims:
  refilling:
    says: A player who is short lays threes at the right, then a two, then single counters.
    quotation: sealed 1387 83 c5582d5a
    start:
      first: 0 0 0 0 0 0
      second: 1 0 0 0 0 0
      mover: second
      taken: [11, 24]
    answers: {rounds: matched-from-right}
    moves: a
    expect: {first: 1 1 1 2 3 3, second: 1 1 1 2 3 3}
context: {quotation: sealed 1125 46 e6689c66}
