format: 1
name: Choro (Lango)
records: [711]
questionnaire: sowing
by: Model-written
introduction: >-
  The Lango form of Choro, which Driberg gave in 1927 by its differences from the Didinga game. A turn must begin with a capture wherever two occupied inner holes face each other.
  The summary has a different rule in its place, and sows captured counters from the outer row.
refers: {quotation: sealed 18 39 f0119097, to: 684}
questions:
  rows:
    4: {quotation 684: sealed 2448 18 b81566c6, summary: sealed 0 9 8f759f91}
  holes:
    8: {quotation 684: sealed 2467 19 7634c4a7, summary: sealed 0 9 8f759f91}
  counters:
    2: {quotation 684: sealed 2565 30 36f7177a, summary: sealed 11 25 332e1b40}
  direction:
    back-to-capture:
      quotation: [sealed 2654 58 8f95818a, sealed 3363 43 7a47fd15]
      summary: [sealed 505 45 ed469870, sealed 1722 67 cdf50723, sealed 2093 48 863192cd]
  turning-holes:
    four-at-left:
      quotation: sealed 2436 56 c4db31f0
      quotation 684: sealed 2793 33 9e405c58
      summary: sealed 1645 55 16728689
  opening:
    together:
      quotation: sealed 3534 65 878550cf
      quotation 684: sealed 2221 38 ea45b3b3
      summary: [sealed 52 31 4cc90bfe, sealed 271 54 dc677126]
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
    two-at-right:
      says: The opening is played from either of the two outer holes at the right.
      summary: [sealed 113 21 96491023, sealed 145 46 97832bde]
      implied: {quotation: sealed 3637 29 af035f78}
      reason: The examples in Driberg's Didinga rules show that these letters are those two holes.
      rules:
        regions: {opening-holes: {own: A7 A8}}
        clauses:
          open-at-the-right:
            when: a move is considered
            if: [the player has had 0 turns, origin is in own-opening-holes]
            then: require it
            rank: 7
  opening-rules:
    ask: Has the opening any rules of play of its own?
    none:
      says: In the opening, as later, a player may turn clockwise, and the outer row never captures.
      quotation: [sealed 3710 33 dd9a7268, sealed 3809 39 925c1595]
      summary: sealed 224 45 dede2710
  first-player:
    first-to-finish: {quotation 684: sealed 2300 50 19b7ba32, summary: sealed 331 55 c4065b4f}
  sowing:
    following-holes:
      quotation: sealed 2177 57 f6122369
      summary: [sealed 400 25 40b2e88f, sealed 1522 45 170a6b58]
  lone-counter:
    note: In Driberg's account a single marble can still make the capture with which a turn begins, which the summary lacks.
    not-by-itself:
      says: A single counter is never sown by itself.
      quotation: sealed 126 29 eb5e4461
      summary: sealed 481 22 3f1ffa05
      rules:
        clauses:
          outer-single: {when: a move is considered, if: [origin holds 1, origin is in own-outer-row], then: forbid it}
          idle-single: {when: a move is considered, if: [origin holds 1, opposite is empty], then: forbid it}
  relay:
    sow-on:
      quotation 684: sealed 1075 69 72830df5
      summary: [sealed 572 40 9f7d2ee9, sealed 2219 49 f32b0798]
  inner-capture:
    occupied-hole:
      quotation 684: sealed 3639 58 2d70b31d
      summary: [sealed 660 42 0ecc0cb3, sealed 1391 56 d8b4f3e8]
  facing-holes:
    inner-and-outer:
      quotation: [sealed 322 36 4196b47a, sealed 470 22 4a1809b2]
      summary: [sealed 724 52 ed71aa56, sealed 898 50 b83df076]
  resowing:
    into-last:
      says: They are sown, starting in the inner hole that captured
      quotation: [sealed 584 54 a73a6631, sealed 3124 50 fc51da1c]
      rules:
        clauses:
          resowing: {when: a lap ends, if: the handful holds at least 1, then: sow on into last, rank: 29}
          captives-go-on:
            when: a move begins
            if: [origin is marked captives, the sowing is anticlockwise]
            then: [move all from origin to the handful, choose a hole in own-inner-row, unmark origin as captives, unmark origin as resumed, unmark own-side as captor, sow on into chosen]
            rank: 5
    from-behind:
      says: They are sown from the outer hole behind the one that captured
      summary: [sealed 1095 82 8080cad8, sealed 1195 41 5d7864fa, sealed 2006 73 0c59da82]
      rules:
        clauses:
          resowing: {when: a lap ends, if: the handful holds at least 1, then: sow on after behind, rank: 29}
          captives-go-on:
            when: a move begins
            if: [origin is marked captives, the sowing is anticlockwise]
            then: [move all from origin to the handful, choose a hole in own-inner-row, unmark origin as captives, unmark origin as resumed, unmark own-side as captor, sow on after behind of chosen]
            rank: 5
  single-captive:
    ask: What if only one counter is captured?
    with-inner-hole:
      says: It is sown on together with the counters of the inner hole that captured.
      quotation: [sealed 1015 78 a69eda7a, sealed 1249 43 090687ec]
      rules:
        clauses:
          single-captive: {when: a lap ends, if: the handful holds 1, then: sow on from last, rank: 28}
    with-outer-hole:
      says: It is sown on together with the counters of the outer hole behind.
      summary: sealed 1277 112 0cc055c4
      rules:
        clauses:
          single-captive: {when: a lap ends, if: the handful holds 1, then: sow on from behind, rank: 28}
  must-capture:
    before-sowing:
      says: If an occupied inner hole faces another as the turn begins, the player must start by capturing there, and chooses among several.
      quotation: [sealed 1672 48 2e76939f, sealed 2040 31 fb04e53c, sealed 2281 50 121e199b]
      rules:
        clauses:
          capture-first:
            when: a move is considered
            if: [the player has had at least 1 turns, none of own-side is marked resumed, origin is in own-inner-row, opposite is occupied, the sowing is anticlockwise]
            then: require it
            rank: 9
          standing-capture:
            when: a move begins
            if: [origin is not marked resumed, origin is in own-inner-row, opposite is occupied]
            then: [seize opposite, seize behind-opposite]
          standing-single: {when: a move begins, if: the handful holds 1, then: sow on from origin}
          standing-sown: {when: a move begins, if: the handful holds at least 2, then: sow on into origin}
    first-lap:
      says: A player who has a first lap that would capture, going anticlockwise, must capture with their first lap.
      summary: sealed 1449 60 08cfd3ba
      rules:
        clauses:
          no-single-start: {when: a move is considered, if: origin holds 1, then: forbid it}
          no-capture-yet: {when: a move begins, then: set tally prompt to 0}
          prompt-capture:
            when: a lap ends
            if: [the move has had 1 laps, last is in own-inner-row, last holds at least 2, opposite is occupied]
            then: set tally prompt to 1
          capture-first:
            when: a move is considered
            if: [none of own-side is marked resumed, the sowing is anticlockwise, afterwards tally prompt is 1]
            then: require it
            rank: 9
  clockwise-instead:
    ask: Does a clockwise capture meet the duty to capture with the first lap?
    optional: true
    when: {must-capture: [first-lap]}
    allowed:
      says: A player who could capture either way with their first lap may choose the clockwise capture.
      not-modelled: No clause can keep a move open without also compelling it, so the board then offers only the anticlockwise captures.
      implied: {summary: sealed 1569 74 52f1ae6a}
      reason: The summary asks only for a capture, and goes straight on to the clockwise ones.
  turning-laps:
    note: 'After a clockwise capture the board lays the captives in the turning hole, and the player moves again with them: clockwise from there, or anticlockwise by naming the hole that captured. If a clockwise lap has gone right round, the counter that fell in its starting hole is sown with them. A single captive follows the rule for single captives, and never goes clockwise again.'
    while-capturing:
      says: For as long as each lap captures, if the player wishes, the captives being sown each time from the same turning hole
      quotation: sealed 2960 82 7fee5b3b
      summary: sealed 1867 56 b81926a9
      rules:
        clauses:
          choose-again:
            when: a lap ends
            if: [the sowing is clockwise, the handful holds at least 2]
            then: [move all from the handful to lap-origin, mark lap-origin as resumed, mark lap-origin as captives, mark last as captor, move again, end the move]
            rank: 25
          turn-with-one:
            when: a lap ends
            if: [the sowing is clockwise, the handful holds 1]
            then: turn anticlockwise
            rank: 26
          capture-at-once: {when: a lap ends, if: the sowing is clockwise, then: end the move, rank: 27}
          sow-the-captives: {when: a move is considered, if: origin is marked captives, then: require it, rank: 6}
          from-the-captor: {when: a choice is considered, if: chosen is not marked captor, then: forbid it}
          clockwise-again:
            when: a move begins
            if: origin is marked captives
            then: [unmark origin as captives, unmark origin as resumed, unmark own-side as captor]
            rank: 6
  turning-later:
    allowed: {quotation: sealed 3224 58 4ee7c225}
  victory:
    last:
      quotation: sealed 89 66 522c3e05
      summary: [sealed 2270 62 9319d3dd, sealed 2360 32 00f641c9]
claims:
  three-captured:
    says: Four marbles from the last outer hole capture three, which go into the capturing hole and the next two.
    quotation: [sealed 645 32 822d2aa6, sealed 832 43 98cf9618]
    note: The example is of a lap within a move. To try it alone, we set aside the duty to capture before sowing.
    answers: {must-capture: first-lap}
    start: {first: 0 0 0 0 0 0 0 4 0 0 0 0 1 0 0 0, second: 2 0 0 1 0 0 0 0 0 0 0 2 0 0 0 0}
    moves: A8-acw
    expect: {second: 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0, first: 0 0 0 0 0 0 0 0 0 0 1 1 3 1 1 1}
  clockwise-twice:
    says: Captives of a clockwise lap can be played clockwise from the same hole for a second capture, after which the sowing resumes anticlockwise at the hole that captured.
    quotation: sealed 2823 48 226dd498
    note: The position is ours.
    start: {first: 2 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0, second: 2 0 0 0 0 0 0 0 0 0 0 0 0 2 3 0, marks: {resumed: A1}}
    moves: A1-cw A1-cw A1-acw B3
    expect: {first: 0 0 0 0 0 0 0 0 2 4 3 0 0 0 0 0}
  lone-marble:
    says: A player with one marble left, in the inner row, can capture with it.
    quotation: sealed 1781 63 e116e544
    start: {first: 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0, second: 2 0 0 1 0 0 0 0 0 0 0 2 0 0 0 0}
    moves: B5-acw
    expect: {second: 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0, first: 0 0 0 0 0 0 0 0 0 0 1 1 2 0 0 0}
context:
  quotation: [sealed 1 15 2e7e9e65, sealed 157 44 62e5929f]
