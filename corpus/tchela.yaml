format: 1
name: Tchela
records: [720]
questionnaire: sowing
by: Model-written
introduction: >-
  The game of the Chokwe of Lunda, in Angola, which Silva published in 1995. Its boards usually have extra holes called heads, each a refuge for one counter; the summary calls them stores, and we play without them.
  Neither text says how the game ends, and the transcription repeats the passage on the first move.
questions:
  rows:
    4: {quotation: sealed 1553 9 21a51348, summary: sealed 0 9 8f759f91}
  holes:
    choice: true
    8: {quotation: sealed 1564 18 e24518c0, summary: sealed 0 9 8f759f91}
    6: {quotation: sealed 1553 9 21a51348, summary: sealed 346 11 21063c42}
    7: {quotation: sealed 1553 9 21a51348}
  store-holes:
    note: These are receptacles on the arms of the board, and not the heads.
    two: {quotation: [sealed 1684 28 04ac3591, sealed 3755 45 81956332]}
  heads:
    ask: Has the board any holes outside the rows that can be sown into?
    optional: true
    one-or-two:
      says: >-
        Each player has a head to the right of their rows, and may have another between them. A head begins empty and holds one counter at most,
        which is safe. The player chooses whether to sow into it, from the end of the first move onwards.
      not-modelled: The board cannot stop in the middle of a lap for the player to choose, so it plays the game without heads.
      quotation:
        - sealed 2593 39 c66ffcaf
        - sealed 2717 46 89cb5b41
        - sealed 2793 42 14fab79f
        - sealed 2862 36 1ab8f6ea
        - sealed 3133 55 3d5dc086
        - sealed 3190 31 3c92d072
        - sealed 3223 47 f3bf01a7
        - sealed 3272 38 eb3a8cbe
        - sealed 5333 112 25ae721d
      summary:
        - sealed 20 28 df87be4c
        - sealed 61 30 77cf64db
        - sealed 197 35 e9437eea
        - sealed 1416 41 f77b27d6
        - sealed 1518 40 d54bb0ca
        - sealed 1560 43 26550fcc
        - sealed 1631 38 369e02f5
  inner-heads:
    ask: Where in the circuit are the heads between the rows?
    when: {heads: [one-or-two]}
    inner-row:
      says: They are entered in the direction of play, as part of the inner row.
      quotation: sealed 3417 55 b3e96934
      summary: sealed 1671 51 6d705066
  outer-heads:
    ask: Do the heads at the right count as part of the inner row too?
    optional: true
    when: {heads: [one-or-two]}
    inner-row: {says: The heads at the right also count as part of the inner row., summary: sealed 1671 51 6d705066}
  counters:
    1: {quotation: sealed 4282 31 5cc58df2, summary: sealed 359 24 9c9ed9de}
  direction:
    anticlockwise: {quotation: sealed 4340 15 57e86724, summary: sealed 694 24 c0fe76a5}
  opening:
    pairing:
      says: At the first turn a player goes round from any hole, adding every other counter to its neighbour, and sows the last pair in the ordinary way.
      quotation:
        - sealed 4498 121 47463b07
        - sealed 4971 114 6855437b
        - sealed 5460 49 9d95b2d5
      summary: [sealed 457 18 33ec808f, sealed 533 19 0bc39fdf, sealed 554 42 5ef4bb2a, sealed 626 34 a6c81c54]
      rules:
        clauses:
          next-pair:
            when: a lap ends
            if: [the player has had 0 turns, own tally paired is 0, next is occupied]
            then: sow on from next
          last-pair: {when: a lap ends, if: the player has had 0 turns, then: set own tally paired to 1}
  opening-captures:
    ask: Can the first turn capture?
    none:
      says: Nothing is captured at a player's first turn.
      conjectured: A capture would leave gaps in the second player's rows, which could not then be paired as described.
      rules:
        clauses:
          first-turn-stops: {when: a lap ends, if: [the player has had 0 turns, last holds 1], then: end the move, rank: 5}
  sowing:
    following-holes: {quotation: sealed 4372 36 08c6b30c, summary: sealed 674 13 5e3e2005}
  lone-counter:
    last-resort: {quotation: sealed 4411 97 7da1488d}
  flight:
    ask: May a counter escape by skipping a hole?
    optional: true
    nearest-empty:
      says: To avoid capture, a single counter in the second inner hole from the left may skip to the leftmost outer hole or, if that is occupied, to the next.
      not-modelled: The board cannot tell whether the counter is in danger, and allows the skip whenever single counters may move.
      quotation: [sealed 5555 31 afb9047c, sealed 5686 52 71539eab, sealed 5796 51 5f4436cb, sealed 5903 29 59bb3296]
      implied: {summary: sealed 1283 29 28d7fa80}
      reason: The second hole may be meant only for when the first is occupied.
      rules:
        regions: {flight-hole: {own: B2}, second-hole: {own: A2}}
        clauses:
          flee:
            when: instead of a move
            if: [the player has had at least 1 turns, own-flight-hole holds 1, all of own-side holds at most 1, own-left-end is empty]
            then: move 1 from own-flight-hole to own-left-end
          flee-further:
            when: instead of a move
            if: [the player has had at least 1 turns, own-flight-hole holds 1, all of own-side holds at most 1, own-left-end is occupied, own-second-hole is empty]
            then: move 1 from own-flight-hole to own-second-hole
    either-empty:
      says: To avoid capture, a single counter in the second inner hole from the left may skip an empty neighbour, to either of the first two outer holes that is empty.
      not-modelled: The board cannot tell whether the counter is in danger, and allows the skip whenever the holes permit.
      implied: {summary: sealed 1230 51 a8d6d40c}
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
    empty: {says: The skip is allowed only over an empty hole., summary: sealed 1323 56 1a3c819e}
  relay:
    sow-on:
      summary: [sealed 772 40 2742ec45, sealed 814 61 df45268e]
      implied: {quotation: sealed 5976 30 cd0febb5}
      reason: A compound move is one of several laps.
  inner-capture:
    empty-hole: {quotation: sealed 6086 41 08acbdf9, summary: sealed 877 40 dfad8e02}
  outer-capture:
    with-inner:
      quotation: sealed 6145 95 ef76790a
      summary: sealed 1030 56 1a26bb8e
  victory:
    last: {conjectured: Neither text gives an end. We suppose that the player who has no counters left has lost.}
readings:
  source: {}
  summary: {flight: either-empty}
context:
  quotation:
    - … sealed 1501 38 5fc60370
    - sealed 1735 17 0b8b5f34 … sealed 2437 18 19f51b44
    - sealed 2966 31 de6186da
    - sealed 3474 21 2188a2a2 … sealed 3717 25 30b8d951
    - sealed 3817 22 dafef139 … sealed 4236 17 dc4c02a7
    - sealed 3068 41 5604310b
    - sealed 5596 25 7c331b51
  summary: sealed 1381 33 125768b6
