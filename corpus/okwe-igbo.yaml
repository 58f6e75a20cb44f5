format: 1
name: Okwe (Igbo)
records: [640]
questionnaire: sowing
by: Model-written
introduction: >-
  An Igbo game, a favourite of the old, which Basden sketched in 1921 while warning that his directions were not complete. He gives no ending, and his layout
  needs eleven holes although he knows boards of ten. The summary puts the capture in the other row, and lets a player bring back only part of their takings.
questions:
  rows:
    2: {quotation: sealed 417 30 d1721a83, summary: sealed 0 10 0cd3cccb}
  holes:
    note: The board plays twenty, the length for which the summary writes out the layout.
    20: {quotation: sealed 485 18 9d9608be, summary: sealed 15 10 deba364b}
    11-19: {quotation: sealed 469 34 be48fb82, summary: sealed 0 25 0a0d5d2d}
    10:
      quotation: sealed 469 15 304b31f4
      summary: sealed 0 10 0cd3cccb
      unplayable: The layout fills eleven holes of each row.
  sides:
    nearest:
      summary: sealed 473 49 1825b144
      implied: {quotation: sealed 1772 32 b83192d0}
      reason: Basden treats some holes as the opponent's, so the free choice of a hole is probably within one's own row.
    shared:
      implied: {quotation: sealed 1502 42 374e3f05}
      reason: Taken at its word, this allows any hole.
  counters:
    fives-and-ones:
      standard: uneven
      says: From each player's left, seven holes of five, two of one, one of five and one of one
      quotation: [sealed 960 54 ae172f46, sealed 1016 37 e807d2f5, sealed 1070 28 1b3e16e8, sealed 1114 30 3b1314cb]
      summary: sealed 157 39 a8fce0d2
      rules:
        hand: 43
        regions: {holes-of-five: {own: A B C D E F G J}, holes-of-one: {own: H I K}}
        clauses:
          lay-out: {when: a round begins, if: the player is South, then: [move 5 from own hand to own-holes-of-five, move 1 from own hand to own-holes-of-one, move 5 from opponent hand to opponent-holes-of-five, move 1 from opponent hand to opponent-holes-of-one]}
  teams:
    choice: true
    alone:
      quotation: sealed 628 22 32393d30
      implied: {summary: sealed 333 16 a223af0b}
      reason: The summary has a first and a second player.
    teams:
      implied: {quotation: sealed 652 65 555122c7}
      reason: Three or four players on two sides must share a side.
  first-player:
    challenged: {says: The player who was challenged begins., quotation: sealed 1160 41 8565affc, summary: sealed 198 38 e41dea1f}
  direction:
    anticlockwise:
      implied: {quotation: sealed 877 46 8ea990df}
      reason: This is said of setting out the counters, but as something always done.
  opening:
    from-opponent:
      says: Each takes the eighth to eleventh holes of the other's row, but North leaves the eleventh
      summary: [sealed 253 78 0db2ea41, sealed 333 91 5a598d33]
      implied: &capital {quotation: [sealed 1203 94 cf43d394, sealed 1345 101 1083a474]}
      reason: Basden does not say from whose row, but he calls it eating, as he does a capture.
      rules:
        regions: &holes {eighth-to-tenth: {own: H I J}, eleventh: {own: K}}
        clauses:
          first-takings: {when: a round begins, then: take opponent-eighth-to-tenth, rank: 2}
          one-more: {when: a round begins, if: the player is South, then: take opponent-eleventh, rank: 3}
    from-own:
      says: Each takes the eighth to eleventh holes of their own row, but North leaves the eleventh
      implied: *capital
      reason: Each may as well draw on their own row.
      rules:
        regions: *holes
        clauses:
          first-takings: {when: a round begins, then: take own-eighth-to-tenth, rank: 2}
          one-more: {when: a round begins, if: the player is South, then: take own-eleventh, rank: 3}
  sowing:
    origin-first: {quotation: [sealed 1549 63 bb615c09, sealed 1632 41 0499ed1e], summary: sealed 549 66 251a60a7}
  lone-counter:
    must-stay:
      says: No, since one must always stay behind
      conjectured: Both texts keep one counter in the hole, and make no exception for a single one.
      rules:
        clauses:
          single-stays: {when: a move is considered, if: [origin holds 1, the player has at least 1 on the board], then: forbid it}
  capture-count:
    1-or-3: {quotation: [sealed 1801 25 43a2606d, sealed 1852 26 46089203], summary: sealed 687 21 69372437}
  count-hole:
    opposite: {quotation: sealed 1744 34 d8a8fbbb, summary: sealed 665 30 5ac19951}
  count-row:
    opponent: {quotation: sealed 1772 45 52e1d10a}
    own: {summary: sealed 617 69 192951fd}
  sowing-takings:
    every-one:
      says: Yes, all of them
      quotation: [sealed 2069 77 8f23f3f8, sealed 2318 56 8cacc608]
      rules:
        clauses:
          sow-takings:
            when: instead of a move
            if: the player has taken at least 1
            then: [move all from own takings to the handful, set tally entering to 1, sow on into own-entry]
          entered: &entered {when: a move ends, then: set tally entering to 0}
          restock: &restock {when: a turn begins, if: [the player has 0 on the board, the player has taken at least 1], then: skip the other rules}
    some-or-all:
      says: Yes, as many as they choose
      summary: sealed 771 59 c21f42b9
      rules:
        clauses:
          sow-takings:
            when: instead of a move
            if: the player has taken at least 1
            then: [choose a number from own takings, move that many from own takings to the handful, set tally entering to 1, sow on into own-entry]
          entered: *entered
          restock: *restock
  entry-hole:
    ask: Where does the sowing of takings begin?
    leftmost:
      says: In the player's leftmost hole
      conjectured: Neither text says. Basden sets out the counters from the left.
      rules:
        regions: {entry: {own: A}}
  entry-route:
    ask: Into which holes are takings sown?
    note: The summary's last sentence is taken to speak of takings only. If it held for every move, no counter could reach the other row, and the summary's capture could never be made.
    own-row:
      says: Into the player's own row, again and again
      summary: sealed 874 91 1e7ec8a0
      implied: &route {quotation: sealed 2200 117 15a8235a}
      reason: Passing down the board and beginning again suggests one row, and the purpose is to restock the player's own side.
      rules:
        clauses:
          keep-to-the-row: {when: a counter is about to be dropped, if: [tally entering is 1, here is not in own-row], then: skip the hole}
    both-rows:
      says: Takings are sown round both rows.
      implied: *route
      reason: Basden speaks of all the board's holes.
random-play:
  entry-route: Under the summary, random players put their takings back so soon that they never have enough to pass the end of a row of twenty.
  never-ends: Neither text gives an ending. We stop play when a player has no move, which under the summary did not happen, since takings keep returning to the board.
claims:
  one-ahead:
    says: The first player begins one counter ahead.
    quotation: sealed 1453 47 bc459ee0
    expect: {taken: [8, 7]}
context:
  quotation:
    - … sealed 365 28 b67b54ae
    - sealed 544 22 a9c19f57
    - sealed 732 35 bfa5b0ef
    - sealed 839 36 6438a39f
    - sealed 1907 37 26cb476c
