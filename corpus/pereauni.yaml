format: 1
name: Pereauni
records: [684]
questionnaire: sowing
by: Model-written
introduction: >-
  The Didinga form of Choro, the first of three that Driberg described in 1927. Both players open at once.
  His chart is missing from the record, but his examples fix its lettering.
questions:
  rows:
    4: {quotation: sealed 2448 18 b81566c6, summary: sealed 0 9 8f759f91}
  holes:
    note: The longer boards are reported by the summary for two other peoples, the Longarim and the Topotha.
    8: {quotation: sealed 2467 19 7634c4a7, summary: sealed 0 9 8f759f91}
    9-16: {summary: sealed 68 34 76d49075}
  sides:
    nearest: {quotation: sealed 2635 36 42ffbc5b, summary: sealed 689 29 ee9cc9df}
  counters:
    2: {quotation: [sealed 2565 30 36f7177a, sealed 5468 38 39efaf5e], summary: sealed 104 25 332e1b40}
  teams:
    choice: true
    alone: {quotation: sealed 29 24 ffd9a74c}
    teams: {says: "Each side has one chief player, whom others may help.", quotation: sealed 59 34 4bff4f4a}
  direction:
    anticlockwise: {quotation: sealed 3088 39 85f26cd9, summary: sealed 798 24 c0fe76a5}
  opening:
    together:
      quotation: [sealed 2221 38 ea45b3b3, sealed 5612 54 44e14351, sealed 5848 46 ca44054c]
      summary: [sealed 145 31 4cc90bfe, sealed 543 54 dc677126]
  pace:
    even: {conjectured: The players may be evenly matched.}
    south-quicker: {conjectured: Either may have the quicker hand.}
    north-quicker: {conjectured: Either may have the quicker hand.}
  finesse:
    ask: May a player vary their speed in the opening?
    optional: true
    when: {opening: [together]}
    at-will:
      says: A player may start unobserved, and hurry or slacken while watching the opponent.
      not-modelled: On the board North sees South's choice of hole, and each keeps a steady pace.
      quotation: [sealed 7140 26 ee4dfb73, sealed 7430 52 88a02ead]
  opening-hole:
    ask: From which holes may the opening be played?
    outer-row:
      says: The opening is played from the outer row.
      summary: sealed 206 21 96491023
      implied: {quotation: sealed 5668 30 df50d1a9}
      reason: Every opening that Driberg mentions begins in the back row.
      rules:
        clauses:
          open-from-behind:
            when: a move is considered
            if: [the player has had 0 turns, origin is in own-outer-row]
            then: require it
            rank: 7
    any:
      says: The opening may be played from any hole.
      implied: {quotation: sealed 7061 78 e9f18dcf}
      reason: He sets no limit to the choice.
  opening-captures:
    ask: Can the outer row capture during the opening?
    optional: true
    until-the-corner:
      says: In the opening a lap that ends in the outer row captures too, until the sowing has reached the inner row.
      quotation: [sealed 6239 50 658e5141, sealed 6857 51 6fcff0e2]
      summary: [sealed 395 35 7bc7898a, sealed 432 60 a3b4c361]
      rules:
        clauses:
          back-row-capture:
            when: a lap ends
            if: [the player has had 0 turns, own tally corner is 0, last is in own-outer-row, last holds at least 2, opposite is occupied, opposite of in-front is occupied]
            then: [seize opposite of in-front, seize opposite]
            rank: 5
          corner-turned:
            when: a counter has been dropped
            if: [the player has had 0 turns, here is in own-inner-row]
            then: set own tally corner to 1
  first-player:
    first-to-finish: {quotation: sealed 2300 50 19b7ba32, summary: sealed 603 55 c4065b4f}
  sowing:
    following-holes:
      quotation: [sealed 811 48 fe79b0b0, sealed 3161 66 9f89205b, sealed 4886 32 4cbf1b48]
      summary: sealed 777 14 6ac3cae0
  lone-counter:
    never: {quotation: sealed 3013 54 0b71a0fd, summary: sealed 753 22 3f1ffa05}
  relay:
    sow-on:
      quotation:
        - sealed 331 43 f60ae2b6
        - sealed 376 56 4b19a6cb
        - sealed 544 54 1523adac
        - sealed 956 39 79fbf0f1
        - sealed 1075 69 72830df5
        - sealed 1252 27 520932b3
        - sealed 3323 37 d677a2e8
        - sealed 3461 36 2d480c4d
        - sealed 4606 36 e43200d5
        - sealed 4804 58 84335227
      summary: [sealed 844 40 9f7d2ee9, sealed 1418 49 f32b0798]
  inner-capture:
    occupied-hole:
      quotation: sealed 3639 58 2d70b31d
      summary: [sealed 935 42 d0667ee5, sealed 1039 45 eefed3dc]
  facing-holes:
    both-occupied:
      quotation: sealed 3703 82 b68ebf82
      summary: sealed 982 55 1a64fbef
  resowing:
    note: >-
      Driberg's starting hole is the one that had the lap's first counter, as both his examples here show.
      When he recalls this rule in his account of the Lango game, he begins in the emptied hole instead.
    after-lap-origin:
      quotation: [sealed 4088 43 4ad1dea6, sealed 4489 62 d362c26f]
      summary: [sealed 1152 71 237d1f68, sealed 1241 41 5d7864fa]
  several-captures:
    ask: May one move capture more than once?
    allowed:
      says: One move may capture several times.
      quotation: [sealed 676 53 472baa1d, sealed 1641 39 2c089e9a]
      summary: sealed 1284 56 d8b4f3e8
  standing-capture:
    ask: May a move begin by capturing, before anything is sown?
    none:
      says: Nothing is captured until a lap has been sown.
      quotation: sealed 1551 61 e6253212
      implied: {summary: sealed 1039 28 ec8d906e}
      reason: Its only capture comes at the end of a sowing.
  declining:
    ask: May a player whose lap has reached a capture decline it?
    never:
      says: The capture must be made, and the opponent may have the move replayed if it is missed.
      quotation: sealed 2015 51 52e21ffa
      implied: {summary: sealed 1086 61 48043999}
      reason: It offers no choice.
  must-capture:
    free:
      quotation: sealed 4958 75 051f83a6
      implied: {summary: sealed 672 25 40b2e88f}
      reason: Any hole may be chosen.
  victory:
    last:
      quotation: [sealed 2945 42 42c4e323, sealed 5296 29 38fbe3c2]
      summary: [sealed 1469 62 9319d3dd, sealed 1559 32 00f641c9]
claims:
  ten-marbles:
    says: Ten marbles from the right end of the inner row reach the third hole of the outer.
    quotation: sealed 3234 55 89171ba9
    start: {first: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 10, second: 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
    moves: B8
    expect: {first: 1 1 1 0 0 0 0 0 1 1 1 1 1 1 1 0}
  seven-captured:
    says: After two laps the player captures seven, and sows them from the last outer hole to the third inner hole from the left.
    quotation: [sealed 4146 37 0de787d6, sealed 4415 33 0cedcb0a]
    start: {first: 0 0 4 0 0 0 2 0 0 0 0 0 0 0 1 0, second: 0 4 0 0 0 0 0 2 0 3 0 0 0 0 0 0, tallies: {first corner: 1}}
    moves: A3
    expect: {second: 0 0 0 0 0 0 0 2 0 0 0 0 0 0 0 0, first: 0 0 0 1 1 1 0 2 0 0 1 1 1 1 3 2}
  back-row-opening:
    says: An opening from the second outer hole captures two columns, and leaves four in the sixth hole to be sown on.
    quotation: [sealed 6291 44 dee8f606, sealed 6576 28 83449859]
    not-modelled: The example stops in the middle of a move, and we can compare only its end.
context:
  quotation:
    - sealed 1 11 8775bbb3
    - sealed 95 15 5d1e30bc … sealed 185 25 9f89cdf3
    - sealed 481 25 a828f457
    - sealed 1371 30 f8d7b161
    - sealed 1840 21 553139c0
    - sealed 2364 18 0ba96cad
    - sealed 2488 31 53d576b6
    - sealed 2688 22 198d5b83 … sealed 2856 12 9fa9d445
    - sealed 3069 17 e7e4c2be
    - sealed 5035 31 c14ac28a
    - sealed 5896 56 c53db644
    - sealed 7211 25 73c8f2d3 …
