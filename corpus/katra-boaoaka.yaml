format: 1
name: Katra Boaoaka
records: [1235]
questionnaire: sowing
by: Model-written
introduction: >-
  A shortened form of Katra, which Linton met in Madagascar in 1926 or 1927; the game was chiefly one for women and the older children.
  He describes it among the Tanala, and gives the Merina name. The excerpt leaves out his account of sowing and capture, for which we have only the summary.
questions:
  rows:
    4: {quotation: sealed 222 18 b81566c6, summary: sealed 0 9 8f759f91}
  holes:
    8: {quotation: sealed 663 23 36e5b07b, summary: sealed 0 9 8f759f91}
  store-holes:
    note: Linton says this of the boards of other peoples. The Tanala played on the ground.
    one: {quotation: sealed 314 40 2da8df11}
  counters:
    2: {quotation: sealed 715 32 1a8ad3d0, summary: sealed 11 25 332e1b40}
  direction:
    each-keeps-their-own:
      says: Either way at a player's first move, and that way by that player afterwards
      summary: sealed 38 100 29bea400
      implied: {quotation: sealed 928 83 857053e5}
      reason: Linton says it of the first player, and the second presumably has the same freedom.
      rules:
        direction: either
        clauses:
          began-clockwise:
            when: a move begins
            if: [the player has had 0 turns, the sowing is clockwise]
            then: set own tally clockwise to 1
          keep-clockwise:
            when: a move is considered
            if: [the sowing is anticlockwise, own tally clockwise is 1]
            then: forbid it
          keep-anticlockwise:
            when: a move is considered
            if: [the sowing is clockwise, the player has had at least 1 turns, own tally clockwise is 0]
            then: forbid it
  sowing:
    following-holes: {quotation: [sealed 826 34 8d519d3e, sealed 876 33 70d53ca6], summary: sealed 38 19 df12d5f0}
  relay:
    sow-on: {summary: [sealed 232 60 eb3386f0, sealed 717 40 9f7d2ee9]}
  inner-capture:
    occupied-hole: {summary: sealed 294 87 dd8151ce}
  both-rows:
    ask: Are the opponent's two rows captured from at the same time?
    together:
      says: One capture takes from the inner and the outer row together.
      quotation: sealed 1184 24 a167129b
      summary: sealed 408 53 604b41cb
  facing-holes:
    either-occupied:
      implied: {summary: sealed 433 40 a42121ca}
      reason: The summary does not require either hole in particular to be occupied.
  resowing:
    with-last: {summary: sealed 479 74 6bdec5b0}
  empty-landing:
    ask: Does a last counter capture from an empty inner hole as well?
    note: The summary also says, with no exception, that an empty hole ends the turn. We take that to hold where nothing is captured.
    captures:
      says: A last counter in an empty inner hole also captures the two holes facing it.
      summary: sealed 345 45 8d735e21
      rules:
        clauses:
          empty-landing:
            when: a lap ends
            if: [last is in own-inner-row, last holds 1]
            then: [seize opposite, seize behind-opposite]
            rank: 5
  single-spared:
    ask: When does a last counter in an empty hole fail to capture?
    one-in-all:
      says: It takes nothing if the two facing holes have one counter between them.
      implied: &spared {summary: sealed 594 98 eb8cbf64}
      reason: The words most simply mean one counter in all.
      rules:
        clauses:
          inner-single:
            when: a lap ends
            if: [last is in own-inner-row, last holds 1, opposite holds 1, behind-opposite is empty]
            then: end the move
          outer-single:
            when: a lap ends
            if: [last is in own-inner-row, last holds 1, opposite is empty, behind-opposite holds 1]
            then: end the move
    one-in-each:
      says: It takes nothing if neither facing hole has more than one counter.
      implied: *spared
      reason: They may mean one counter to a hole.
      rules:
        clauses:
          facing-singles:
            when: a lap ends
            if: [last is in own-inner-row, last holds 1, opposite holds at most 1, behind-opposite holds at most 1]
            then: end the move
  victory:
    last: {summary: sealed 759 45 82e421a2}
readings:
  source: {relay: sow-on}
  summary: {}
context:
  quotation: [… sealed 142 24 89a965d9, sealed 432 30 672372de … sealed 595 10 866cd9a3, sealed 1211 21 5019245d …]
