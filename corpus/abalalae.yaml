format: 1
name: Abalala'e
aliases: [Gabata]
records: [652]
questionnaire: sowing
by: Model-written
introduction: >-
  A three-row game of the Eritrean highlands, much played in the season of weddings, which two clergymen and several students showed to Pankhurst in Addis Ababa.
  It opens with a race for the first move. The summary sends the counters by another route, and fills the holes differently between rounds.
questions:
  rows:
    three:
      says: Three rows, of six holes each
      quotation: [sealed 1099 17 93ec1d8a, sealed 1346 29 0c733a6d]
      summary: sealed 0 9 3ad25661
    note: The quotation once has sixteen holes, but twice eighteen, which its rules require.
  route:
    ask: By what route do the counters go round the three rows?
    bent:
      says: Rightwards along one's own row, leftwards through one's half of the middle, leftwards along the far row, and rightwards through the rest of the middle
      quotation: [sealed 1966 56 cd643328, sealed 2024 51 20121410, sealed 2077 54 aa664846, sealed 2145 62 294dc6c8, sealed 2259 40 d206460d]
      rules:
        board:
          rows: [a6 a5 a4 a3 a2 a1, b6 b5 b4 B4 B5 B6, A1 A2 A3 A4 A5 A6]
          track: A1 A2 A3 A4 A5 A6 B6 B5 B4 a1 a2 a3 a4 a5 a6 b6 b5 b4
    zigzag:
      says: Rightwards along one's own row, leftwards through the whole middle row, rightwards along the far row, and then back to the start
      summary: [sealed 304 62 3439ddfa, sealed 368 32 ec583161, sealed 406 33 9e8908cb, sealed 493 58 38172c16]
      rules:
        board:
          rows: [a6 a5 a4 a3 a2 a1, b6 b5 b4 B4 B5 B6, A1 A2 A3 A4 A5 A6]
          track:
            first: A1 A2 A3 A4 A5 A6 B6 B5 B4 b4 b5 b6 a6 a5 a4 a3 a2 a1
            second: a1 a2 a3 a4 a5 a6 b6 b5 b4 B4 B5 B6 A6 A5 A4 A3 A2 A1
  sides:
    nearest:
      quotation: [sealed 1190 93 7cb4475e, sealed 2737 36 84a95abf]
      summary: sealed 11 87 3035fe61
  counters:
    3: {quotation: sealed 1311 42 50eb9dc1, summary: sealed 100 44 9eff109e}
  direction:
    anticlockwise: {quotation: sealed 1752 35 fa7be781, summary: sealed 315 37 a97910f4}
  opening:
    note: On the board the slower player goes on to an empty hole before the turns begin. Neither text says whether later rounds open with a race, and ours do not.
    together: {quotation: [sealed 1397 37 086ec441, sealed 1518 34 01259969], summary: sealed 182 27 ce36b061}
  pace:
    even: {conjectured: The players may be evenly matched.}
    south-quicker: {conjectured: Either may have the quicker hand.}
    north-quicker: {conjectured: Either may have the quicker hand.}
  first-player:
    first-to-finish:
      says: Whoever reached an empty hole first moves first.
      quotation: sealed 2500 87 04e4617f
      summary: sealed 911 48 2414fc9a
  first-hole:
    each-from-left: {quotation: sealed 1620 37 b534a943, summary: sealed 573 57 e08b14d6}
  sowing:
    following-holes: {quotation: sealed 2871 89 4a09d46c, summary: sealed 635 37 85a3aa12}
  relay:
    sow-on:
      quotation: [sealed 1856 58 fde8e7ad, sealed 3138 86 498e3fab, sealed 4443 64 791129de]
      summary: sealed 728 92 07419716
  capture:
    facing-and-on:
      says: In any of the player's own holes, it captures whatever the opponent has in that column, and is then moved on to the next hole
      quotation:
        - sealed 3279 83 c1bfe6c1
        - sealed 3614 85 2f9ef37c
        - sealed 3872 101 718ae2ba
        - sealed 4053 101 d31b4261
        - sealed 4263 102 06a4ca03
        - sealed 4583 104 5c29494b
      summary:
        - sealed 991 79 b0018606
        - sealed 1118 68 762a84ed
        - sealed 1240 62 6fd71002
        - sealed 1320 74 e17f966e
        - sealed 1429 40 b0e7be9c
      rules:
        clauses:
          from-the-near-row:
            when: a lap ends
            if: [last is in own-outer-row, last holds 1, opposite is occupied]
            then: [take opposite, take in-front of opposite, sow on from last]
            rank: 30
          middle-hole-alone:
            when: a lap ends
            if: [last is in own-outer-row, last holds 1, in-front of opposite is occupied]
            then: [take in-front of opposite, sow on from last]
            rank: 31
          from-the-middle-row:
            when: a lap ends
            if: [last is in own-inner-row, last holds 1, opposite of behind is occupied]
            then: [take opposite of behind, sow on from last]
            rank: 32
  first-captures:
    sows-on:
      implied: {quotation: sealed 2593 124 f7059afe, summary: sealed 822 27 cd560e5c}
      reason: Both texts end the race at an empty hole, and bring in captures only with the turns that follow.
  counting:
    allowed: {says: A player may count counters and holes before moving., quotation: sealed 4865 46 c4eb6dce}
  taking-back:
    allowed:
      says: A player may take back a move by speaking a set word, unless the opponent forestalls it with another.
      quotation: [sealed 4951 44 482c3441, sealed 5113 37 380b38a7]
  empty-row:
    on-turn:
      quotation: sealed 5254 57 861ca1aa
      implied: {summary: sealed 1658 45 9d75ca93}
      reason: The summary does not say whether the opponent's next move could still refill the empty side; this is the reading that agrees with the source.
  leftovers:
    owner: {quotation: sealed 5313 59 ddef6c99, summary: sealed 1705 49 bc2aae9b}
  rounds:
    in-threes:
      says: Yes, by threes in the order of sowing, as far as the poorer player's takings go
      quotation: [sealed 5493 82 dc9c3678, sealed 5752 54 2a7a683e]
      summary: [sealed 1769 80 0e494937, sealed 1889 77 5e23b1bb]
      rules:
        rounds: by-clauses
        regions: {eighth-hole: {own: B5}}
        clauses:
          fill-by-threes:
            when: a round begins
            if: the player has at least 1 in hand
            then: [move 3 from own hand to own-outer-row, move 3 from own hand to own-inner-right-end, move 3 from own hand to own-eighth-hole, move 3 from own hand to own-inner-left-end]
            rank: 5
  series-end:
    all-counters: {quotation: sealed 6340 52 b801b047, summary: sealed 2212 45 05d7b153}
  matching:
    ask: How many counters does the richer player lay out?
    same-counters:
      says: Exactly as many as the poorer, even in a hole that is left short
      quotation: sealed 5931 78 1fdc27c2
      rules:
        clauses:
          match:
            when: a round begins
            if: [the player has taken at least 1, the opponent has taken at least 1]
            then: [move 1 from own takings to own hand, move 1 from opponent takings to opponent hand, repeat]
    full-holes:
      says: A full three for every hole that the poorer has used
      summary: sealed 2070 69 d983e64d
      rules:
        clauses:
          match:
            when: a round begins
            if: [the player has taken at least 1, the opponent has taken at least 1]
            then: [move 3 from own takings to own hand, move 3 from opponent takings to opponent hand, repeat]
  unfilled-holes:
    ask: What becomes of the holes that go unfilled?
    optional: true
    stay-in-play:
      says: Unfilled holes keep their owners and are sown as before.
      quotation: sealed 6198 93 f754e2ee
context:
  quotation:
    - … sealed 1039 28 c7613b73
    - sealed 2382 25 709fb38b
    - sealed 3454 42 7b844101
    - sealed 4156 46 ee993abe
