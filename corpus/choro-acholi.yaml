format: 1
name: Choro (Acholi)
records: [710]
questionnaire: sowing
by: Model-written
introduction: >-
  The Acholi form of Choro, which Driberg described in 1927 as the Didinga game with a clockwise move adapted from the Lango. He gives only the points of likeness and difference,
  so the rest comes from his Didinga rules. On our board, a turn that may change direction is played as several moves in a row.
refers: {quotation: sealed 19 49 17db0a87, to: 684}
questions:
  rows:
    4: {quotation 684: sealed 2448 18 b81566c6, summary: sealed 0 9 8f759f91}
  holes:
    8: {quotation 684: sealed 2467 19 7634c4a7, summary: sealed 0 9 8f759f91}
  counters:
    2: {quotation 684: sealed 2565 30 36f7177a, summary: sealed 11 25 332e1b40}
  direction:
    back-to-capture:
      quotation: [sealed 1281 51 ae5b869a, sealed 1735 53 8d5e2768]
      summary: [sealed 684 45 ed469870, sealed 1402 87 8224b254]
  turning-holes:
    two-at-left:
      summary: sealed 1320 80 5e8bd64d
      implied: {quotation: sealed 1204 49 7576332f}
      reason: The examples in Driberg's Didinga rules show that these letters are those two holes.
  opening:
    together:
      quotation: sealed 3176 63 14abdaa9
      quotation 684: sealed 2221 38 ea45b3b3
      summary: [sealed 52 31 4cc90bfe, sealed 450 54 dc677126]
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
      quotation 684: [sealed 7140 26 ee4dfb73, sealed 7430 52 88a02ead]
  opening-hole:
    ask: From which holes may the opening be played?
    outer-row:
      says: The opening is played from the outer row.
      summary: sealed 113 21 96491023
      rules:
        clauses:
          open-from-behind:
            when: a move is considered
            if: [the player has had 0 turns, origin is in own-outer-row]
            then: require it
            rank: 7
    any:
      says: The opening may be played from any hole.
      conjectured: Driberg sets no limit, and allows clockwise openings from the turning holes, one of which is in the inner row.
  opening-captures:
    ask: Can the outer row capture during the opening?
    note: Driberg ends this at the right-hand corner. We let a clockwise lap into the inner row end it too, as the summary's words do.
    optional: true
    until-the-corner:
      says: In the opening a lap that ends in the outer row captures too, until the sowing has reached the inner row.
      quotation: sealed 3300 97 6513cc85
      summary: [sealed 302 35 7bc7898a, sealed 339 60 a3b4c361]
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
    first-to-finish: {quotation 684: sealed 2300 50 19b7ba32, summary: sealed 510 55 c4065b4f}
  sowing:
    following-holes: {quotation 684: sealed 811 48 fe79b0b0, summary: [sealed 579 25 40b2e88f, sealed 684 14 6ac3cae0]}
  lone-counter:
    never: {quotation 684: sealed 3013 54 0b71a0fd, summary: sealed 660 22 3f1ffa05}
  relay:
    sow-on:
      quotation 684: sealed 1075 69 72830df5
      summary: [sealed 751 40 9f7d2ee9, sealed 2492 49 f32b0798]
  inner-capture:
    occupied-hole:
      quotation: sealed 911 84 0122f115
      summary: [sealed 839 42 d0667ee5, sealed 943 45 eefed3dc]
  facing-holes:
    both-occupied:
      quotation: [sealed 860 41 9a946512, sealed 1050 49 d1b5f2a2]
      summary: sealed 886 55 1a64fbef
  resowing:
    after-lap-origin:
      quotation: [sealed 413 66 b6c6c078, sealed 1432 74 60420cba, sealed 1789 75 3d09a442]
      summary: [sealed 1056 71 237d1f68, sealed 1145 41 5d7864fa, sealed 1188 56 d8b4f3e8]
  standing-capture:
    ask: May a move begin by capturing, before anything is sown?
    none:
      says: Nothing is captured until a lap has been sown.
      quotation: [sealed 513 41 96b7560c, sealed 703 39 aff1fe75]
      implied: {summary: sealed 943 28 ec8d906e}
      reason: Its only capture comes at the end of a sowing.
  turning-laps:
    note: Both texts have the player use up the clockwise captures before moving from another hole. We take that as a right, and let them move from any hole after any such capture.
    preliminary-captures:
      says: >-
        At the start of a turn, for one capturing lap at a time. The captives are laid in the turning hole, and the player then goes
        clockwise again from either turning hole if that captures, or anticlockwise from any hole.
      quotation:
        - sealed 1571 73 84e8950f
        - sealed 2080 27 49f4e446
        - sealed 2142 62 dd769cc8
        - sealed 2350 62 561e2cad
        - sealed 2503 31 376a7792
      summary:
        - sealed 1557 57 404f00ba
        - sealed 1616 62 a66ed3c2
        - sealed 1831 40 b5efe62b
        - sealed 2126 58 b15646f7
        - sealed 2263 45 6050908a
      rules:
        clauses:
          one-lap-only:
            when: a lap ends
            if: [own tally turned is 1, the sowing is clockwise, last is in own-inner-row, last holds at least 2, opposite is occupied, behind-opposite is occupied]
            then: turn anticlockwise
            rank: 9
          lay-in-the-base:
            when: a lap ends
            if: [the sowing is clockwise, the handful holds at least 1]
            then: [move all from the handful to lap-origin, move again, end the move]
            rank: 25
          capture-at-once: {when: a lap ends, if: the sowing is clockwise, then: end the move, rank: 30}
  turning-later:
    allowed:
      says: A lap that ends in an occupied turning hole may be followed by one clockwise lap, if that captures.
      quotation: [sealed 2698 37 9267752a, sealed 2764 60 9e04cc8a]
      summary: sealed 2310 104 81738cd8
  turning-limit:
    ask: How often may a player turn in the middle of one move?
    optional: true
    once:
      says: A player may turn in the middle of a move only once.
      implied: &once {summary: sealed 2321 38 76a28804}
      reason: The summary sets this against the several captures that may begin a turn.
      rules:
        clauses:
          has-turned: {when: a move begins, if: [origin is marked resumed, the sowing is clockwise], then: set own tally turned to 1, rank: 7}
          turned-already: {when: a move is considered, if: [the sowing is clockwise, own tally turned is 1], then: forbid it}
          new-turn: {when: a turn begins, if: [none of own-side is marked resumed, none of own-side is marked missed], then: set own tally turned to 0}
    each-circuit:
      says: A player may turn once each time that the sowing comes round.
      quotation: [sealed 2897 33 6b7be1b7, sealed 3112 61 94712675]
      implied: *once
      reason: The summary may mean one for each return to the turning holes.
      rules:
        clauses:
          has-turned: {when: a move begins, if: [origin is marked resumed, the sowing is clockwise], then: set own tally turned to 1, rank: 7}
          once-a-circuit: {when: a move is considered, if: [the sowing is clockwise, own tally turned is 1], then: forbid it}
          come-round: {when: a counter has been dropped, if: [here is in own-right-end, the sowing is anticlockwise], then: set own tally turned to 0, rank: 7}
          new-turn: {when: a turn begins, if: [none of own-side is marked resumed, none of own-side is marked missed], then: set own tally turned to 0}
  missed-capture:
    ask: What if a clockwise lap of the opening finds that the opponent has moved the counters away?
    goes-on:
      says: It captures nothing, and if it ends in an occupied hole the player sows on from there.
      conjectured: No text foresees this. A player's opening goes on until it reaches an empty hole.
      rules:
        clauses:
          missed:
            when: a lap ends
            if: [the sowing is clockwise, the handful holds 0, last holds at least 2]
            then: [mark last as missed, move again, end the move]
            rank: 27
          on-from-the-miss: {when: a move is considered, if: origin is marked missed, then: require it, rank: 5}
          miss-over: {when: a move begins, if: origin is marked missed, then: unmark origin as missed, rank: 12}
  victory:
    last:
      quotation 684: sealed 5296 29 38fbe3c2
      summary: [sealed 2543 62 9319d3dd, sealed 2633 32 00f641c9]
readings:
  source: {opening-hole: any}
  summary: {}
context:
  quotation: [sealed 1 16 d610721f, sealed 170 24 e34f31df, sealed 744 19 9e7c6643, sealed 1141 38 0a205959]
