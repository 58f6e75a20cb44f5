format: 1
name: Quiela
records: [735]
questionnaire: sowing
by: Model-written
introduction: >-
  A men's game of the Jinga, which Silva learnt at Duque de Bragança in Angola; tradition says that Queen Jinga played it. The players lay out their own counters, but then have no choice of hole
  while any holds more than one, a rule that the summary lacks. The excerpt does not say how the game is won.
refers: {quotation: sealed 2351 23 2fd0a003, to: 720}
questions:
  rows:
    4: {quotation: sealed 287 3 d5266995, summary: sealed 0 9 ff5e287f}
  holes:
    7: {quotation: sealed 287 3 d5266995, summary: sealed 0 9 ff5e287f}
  store-holes:
    two: {quotation: sealed 466 23 403eec20}
    one: {quotation: sealed 514 34 fe80958b}
  counters:
    free:
      quotation: sealed 1556 58 b60ffc8c
      summary: sealed 74 41 356f425d
  hand:
    21:
      quotation: [sealed 774 37 a4f10460, sealed 858 53 d71c534f]
      summary: sealed 11 44 a9237241
  layout-limits:
    ask: Is the layout restricted?
    optional: true
    note: Silva begins this passage with “geralmente”, so he may be describing custom. The board has the outer row laid in layers, each from the left.
    descending:
      says: No outer hole has more than its neighbour to the left, and the inner row has at most two single counters.
      quotation: [sealed 1771 47 72a02af0, sealed 1885 40 a2005bb0]
      summary: [sealed 143 62 3f33a146, sealed 227 48 3c785fde, sealed 314 39 dacdec68]
      rules:
        clauses:
          lay-in-layers:
            when: a round begins
            if: the player has at least 1 in hand
            then: [choose a hole in own-side, move 1 from own hand to chosen, unmark own-side as latest, mark chosen as latest, repeat]
          layout-done: {when: a round begins, then: unmark own-side as latest}
          from-the-left:
            when: a choice is considered
            if: [chosen is in own-outer-row, chosen is not in own-left-end, previous of chosen is not marked latest]
            then: forbid it
          inner-singles: {when: a choice is considered, if: [chosen is in own-inner-row, chosen is occupied], then: forbid it}
          two-inner-holes: {when: a choice is considered, if: [chosen is in own-inner-row, 2 of own-inner-row is occupied], then: forbid it}
  direction:
    anticlockwise: {quotation: sealed 951 16 202530b1, summary: sealed 407 24 c0fe76a5}
  sowing:
    following-holes: {quotation: sealed 1353 19 fec25357, summary: sealed 387 13 5e3e2005}
  which-hole:
    ask: May a player choose which hole to sow?
    optional: true
    furthest:
      says: Of the holes with more than one counter, the player must sow the one furthest round from the left of the outer row.
      quotation: sealed 1068 85 f75e5b0a
      rules:
        regions:
          further-holes: {own: A4 A5 A6 A7 B4 B3 B2 B1}
          further-pairs: {own: A2 A3 A6 A7 B6 B5 B2 B1}
          further-of-each-pair: {own: A3 A5 A7 B5 B3 B1}
        clauses:
          further-row: {when: a move is considered, if: [origin holds at least 2, origin is in own-inner-row], then: require it}
          further-part: {when: a move is considered, if: [origin holds at least 2, origin is in own-further-holes], then: require it}
          further-pair: {when: a move is considered, if: [origin holds at least 2, origin is in own-further-pairs], then: require it}
          further-hole: {when: a move is considered, if: [origin holds at least 2, origin is in own-further-of-each-pair], then: require it}
  first-heap:
    ask: How is the leftmost outer hole sown for the first time?
    optional: true
    may-leave-one:
      says: The first time that it is sown, the player may drop the first counter back into it.
      quotation: sealed 2042 32 d15f39cc
      summary: sealed 857 39 679b169b
      rules:
        clauses:
          leave-one:
            when: a move begins
            if: [origin is in own-left-end, origin is not marked played, origin holds at least 2]
            then: [mark origin as played, may choose a hole in origin, move all from origin to the handful, sow on into origin]
  lone-counter:
    last-resort:
      quotation: [sealed 1023 43 8b69dfc0, sealed 2120 71 f2734c1b]
      implied: {summary: sealed 1258 75 83166d1c}
      reason: It speaks of moving single counters only once nothing else is left.
  lone-capture:
    ask: Is there an exception for a single counter that captures?
    optional: true
    against-singles:
      says: If the opponent has only single counters, a single counter may be played out of its order to capture.
      quotation: sealed 1254 76 82f34d27
      rules:
        regions: {outer-end-single: {own: A7}, seventh-single: {own: B7}, sixth-single: {own: B6}, fifth-single: {own: B5}, fourth-single: {own: B4}, third-single: {own: B3}, second-single: {own: B2}}
        clauses:
          single-from-outer-end:
            when: instead of a move
            if: [all of opponent-side holds at most 1, any of own-side holds at least 2, own-outer-end-single holds 1, next of own-outer-end-single is empty, opposite of next of own-outer-end-single is occupied]
            then: sow on from own-outer-end-single
          single-from-seventh:
            when: instead of a move
            if: [all of opponent-side holds at most 1, any of own-side holds at least 2, own-seventh-single holds 1, next of own-seventh-single is empty, opposite of next of own-seventh-single is occupied]
            then: sow on from own-seventh-single
          single-from-sixth:
            when: instead of a move
            if: [all of opponent-side holds at most 1, any of own-side holds at least 2, own-sixth-single holds 1, next of own-sixth-single is empty, opposite of next of own-sixth-single is occupied]
            then: sow on from own-sixth-single
          single-from-fifth:
            when: instead of a move
            if: [all of opponent-side holds at most 1, any of own-side holds at least 2, own-fifth-single holds 1, next of own-fifth-single is empty, opposite of next of own-fifth-single is occupied]
            then: sow on from own-fifth-single
          single-from-fourth:
            when: instead of a move
            if: [all of opponent-side holds at most 1, any of own-side holds at least 2, own-fourth-single holds 1, next of own-fourth-single is empty, opposite of next of own-fourth-single is occupied]
            then: sow on from own-fourth-single
          single-from-third:
            when: instead of a move
            if: [all of opponent-side holds at most 1, any of own-side holds at least 2, own-third-single holds 1, next of own-third-single is empty, opposite of next of own-third-single is occupied]
            then: sow on from own-third-single
          single-from-second:
            when: instead of a move
            if: [all of opponent-side holds at most 1, any of own-side holds at least 2, own-second-single holds 1, next of own-second-single is empty, opposite of next of own-second-single is occupied]
            then: sow on from own-second-single
  lone-landing:
    never: {quotation: sealed 2219 36 b9aa75e1, summary: sealed 1355 46 daf7e14e}
  flight:
    ask: May a counter escape by skipping a hole?
    optional: true
    nearest-empty:
      says: To avoid capture, a single counter in the second inner hole from the left may skip to the leftmost outer hole or, if that is occupied, to the next.
      not-modelled: The board cannot tell whether the counter is in danger, and allows the skip whenever single counters may move.
      quotation: sealed 2387 32 979c4290
      quotation 720: sealed 5796 51 5f4436cb
      implied: {summary: sealed 1160 29 28d7fa80}
      reason: The second hole may be meant only for when the first is occupied.
      rules:
        regions: {flight-hole: {own: B2}, second-hole: {own: A2}}
        clauses:
          flee:
            when: instead of a move
            if: [own-flight-hole holds 1, all of own-side holds at most 1, own-left-end is empty]
            then: move 1 from own-flight-hole to own-left-end
          flee-further:
            when: instead of a move
            if: [own-flight-hole holds 1, all of own-side holds at most 1, own-left-end is occupied, own-second-hole is empty]
            then: move 1 from own-flight-hole to own-second-hole
    either-empty:
      says: To avoid capture, a single counter in the second inner hole from the left may skip an empty neighbour, to either of the first two outer holes that is empty.
      not-modelled: The board cannot tell whether the counter is in danger, and allows the skip whenever the holes permit.
      implied: {summary: sealed 1107 51 a8d6d40c}
      reason: The words seem to leave the player a choice.
      rules:
        regions: {flight-hole: {own: B2}, second-hole: {own: A2}}
        clauses:
          flee:
            when: instead of a move
            if: [own-flight-hole holds 1, own-inner-left-end is empty, own-left-end is empty]
            then: move 1 from own-flight-hole to own-left-end
          flee-further:
            when: instead of a move
            if: [own-flight-hole holds 1, own-inner-left-end is empty, own-second-hole is empty]
            then: move 1 from own-flight-hole to own-second-hole
  flight-gap:
    ask: Must the hole that is skipped be empty?
    optional: true
    empty: {says: The skip is allowed only over an empty hole., summary: sealed 1200 56 1a3c819e}
  relay:
    sow-on:
      summary: [sealed 452 46 d4b9f3dc, sealed 523 37 49a347a5]
      implied: {quotation: sealed 2312 30 cd0febb5}
      reason: A compound move is one of several laps.
  inner-capture:
    empty-hole: {quotation 720: sealed 6086 41 08acbdf9, summary: sealed 562 46 882d8164}
  outer-capture:
    with-inner:
      quotation 720: sealed 6145 95 ef76790a
      summary: sealed 719 45 d61d65ae
  victory:
    last: {summary: sealed 1418 44 fbdba782}
readings:
  source: {}
  summary: {flight: either-empty}
claims:
  furthest-or-single:
    says: Only the furthest hole with several counters may be sown, except that a single may capture from an opponent who has only singles.
    quotation: sealed 1309 21 f61c86ed
    note: The position is ours.
    start: {first: 0 2 2 0 0 2 0 0 0 0 1 0 2 0, second: 1 0 0 0 0 0 0 0 0 0 0 1 0 0, hand: [0, 0]}
    expect: {legal: B6 do-single-from-fourth}
context:
  quotation:
    - … sealed 221 29 61a0a8d0
    - sealed 291 22 91f18add … sealed 435 17 ca2a5770
    - sealed 558 22 70f1f6f7 … sealed 717 22 b5fc1724
    - sealed 2421 23 af39375b …
