format: 1
name: Makonn
records: [666]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of the Seychelles, which de Voogt learnt in March 2007 from a player at the museum and in a bar at Pointe La Rue. His rules, as transcribed, speak of rows of eight,
  though his informants, the museum's board and his own count of forty pieces all give ten. The summary has only the size of the board.
questions:
  rows:
    4: {quotation: sealed 2493 42 9c4eb6c1, summary: sealed 0 10 feb0dc71}
  holes:
    note: Forty counters, one to a hole, fill rows of ten. Eight is probably a slip.
    10:
      quotation: [sealed 130 37 800e0a4a, sealed 610 33 9f58ebc7, sealed 1909 51 36ad836e, sealed 2552 23 4fdb5c39]
      summary: sealed 0 10 feb0dc71
    8: {quotation: sealed 2513 37 d43b65f1}
  sides:
    nearest: {quotation: sealed 2644 68 459ad099}
  counters:
    1: {quotation: [sealed 727 30 9b334c34, sealed 2834 45 ba20b81b]}
  direction:
    anticlockwise: {quotation: [sealed 765 45 ff8a7757, sealed 3617 37 e8633ea9]}
  opening:
    rearranging:
      says: Each player in turn sets out their counters afresh in their own rows, as they please.
      quotation: [sealed 2881 47 7d3b1b86, sealed 2978 39 c37fb20b, sealed 3233 58 e0894c89]
      rules:
        clauses:
          gather: {when: a round begins, then: move all from own-side to own hand}
          rearrange:
            when: a round begins
            if: the player has at least 1 in hand
            then: [choose a hole in own-side, move 1 from own hand to chosen, repeat]
  opening-capture:
    ask: May a player capture while rearranging?
    optional: true
    once:
      says: One counter, set alone in an inner hole, may capture from the holes facing it.
      quotation: [sealed 3093 73 c38704dd, sealed 3310 31 a2570183]
      rules:
        clauses:
          opening-capture:
            when: a round begins
            then: [may choose an occupied hole in own-inner-row, take behind of opposite of chosen, take opposite of chosen]
            rank: 5
          capturer-alone:
            when: a choice is considered
            if: [the player has 0 in hand, chosen holds at least 2]
            then: forbid it
          capturer-faces:
            when: a choice is considered
            if: [the player has 0 in hand, opposite of chosen is empty]
            then: forbid it
  some-change:
    ask: May the counters be left as they began?
    optional: true
    must-change:
      says: A player may not leave one counter in every hole.
      implied: {quotation: sealed 4908 68 4ce0b24b}
      reason: The change is needed so that the players can move, so we ask it of each, unless a capture has already made a gap in their rows.
      rules:
        clauses:
          some-change:
            when: a choice is considered
            if: [the opponent has taken 0, the player has 1 in hand, all of own-side holds at most 1, chosen is empty]
            then: forbid it
  sowing:
    following-holes: {quotation: sealed 3578 38 cf386ae1}
  lone-counter:
    last-resort:
      quotation:
        - sealed 812 72 b69343ac
        - sealed 3522 35 705d9eb1
        - sealed 4435 49 f0e12448
        - sealed 4566 36 75daa0c3
  lone-landing:
    never: {quotation: [sealed 4676 27 761c9159, sealed 4705 78 6efc939f]}
  relay:
    sow-on: {quotation: [sealed 3747 73 850e1425, sealed 3856 71 dc5eb1fb]}
  inner-capture:
    empty-hole:
      quotation:
        - sealed 3951 65 aa218f66
        - sealed 4046 75 09523903
        - sealed 4785 55 84a21be1
  outer-capture:
    with-inner: {quotation: sealed 4185 50 c08486de}
  victory:
    last: {quotation: [sealed 2740 39 9096f774, sealed 4328 51 c4a4bc9b]}
readings:
  source: {}
  summary: {like: source}
context:
  quotation:
    - … sealed 106 21 0cb14b45
    - sealed 264 22 d896187b … sealed 521 22 e5f7e269
    - sealed 886 23 ab6859a9 … sealed 1864 8 3ac920e8
    - sealed 1962 28 187ba34e … sealed 2433 41 41a965dc
    - sealed 2781 39 8b9eea8c
    - sealed 2476 16 d74c1455
    - sealed 2808 25 1e62867a
    - sealed 3361 33 278983ff
    - sealed 4461 41 c0c128ea
random-play:
  some-change: Players who lay out their counters at random practically never put one in every hole.
