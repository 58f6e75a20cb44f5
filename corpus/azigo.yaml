format: 1
name: Azigo
records: [683]
questionnaire: sowing
by: Model-written
introduction: >-
  An Igbo game of Item and its neighbourhood, in Bende Division, reported by K. C. Murray. The printed account gives only the differences from two
  earlier entries, which the database lacks, so the layout and the ordinary move are known from the summary alone. Neither text says how the game ends or is won.
questions:
  rows:
    2: {quotation: sealed 179 10 d3df21ff, summary: sealed 0 10 9e4a0333}
  holes:
    20: {quotation: sealed 179 10 d3df21ff, summary: sealed 0 10 9e4a0333}
  counters:
    note: The quotation refers to Murray's entry 7.5.45, which is not in the database.
    uneven:
      summary: sealed 142 39 e578929e
      rules: {start: 5 5 5 5 5 5 5 1 1 5 2 1 0 0 0 0 0 0 0 0}
  ninth-and-twelfth:
    ask: What do the ninth and twelfth holes hold at the start?
    one-each: {says: The ninth and twelfth holes begin with one counter each., quotation: sealed 243 33 9786de17, summary: sealed 158 7 bfa3b8b4}
  direction:
    anticlockwise:
      summary: sealed 366 30 ffaad2dd
      implied: {quotation: sealed 618 58 7927b649}
      reason: Sowing runs towards the player's right, and from there into the other row.
  opening:
    note: Unless a handicap is given, the position is the same either way.
    from-opponent:
      says: Each player takes the ninth to twelfth holes of the opponent's row
      implied: {quotation: sealed 278 75 4278aed7}
      reason: Murray gives capitals to the holes of X and small letters to those of Y, as record 658 shows.
      rules:
        regions: &four {four-holes: {own: I J K L}}
        clauses:
          first-takings: {when: a round begins, then: take opponent-four-holes}
    from-own:
      says: Each player takes the ninth to twelfth holes of their own row
      summary: sealed 198 67 f045163a
      rules:
        regions: *four
        clauses:
          first-takings: {when: a round begins, then: take own-four-holes}
  handicap:
    ask: Does the stronger player give odds?
    optional: true
    choice: true
    level:
      says: The players begin level.
      quotation: sealed 318 16 9f5da198
      implied: {summary: sealed 198 27 808dacb2}
      reason: The summary treats both players alike.
    south-stronger:
      says: South, as the stronger, leaves the twelfth hole's counter where it is
      quotation: &odds sealed 358 70 43bd4437
      rules:
        regions: &twelfth {twelfth: {own: L}}
        clauses:
          odds: {when: a round begins, if: the player is South, then: move 1 from own takings to opponent-twelfth, rank: 2}
    north-stronger:
      says: North, as the stronger, leaves the twelfth hole's counter where it is
      quotation: *odds
      rules:
        regions: *twelfth
        clauses:
          odds: {when: a round begins, if: the player is North, then: move 1 from own takings to opponent-twelfth, rank: 2}
  concealment:
    ask: Are a player's takings hidden?
    optional: true
    hidden: {says: Each player hides their takings from the other., not-modelled: The board shows both players' takings., summary: sealed 270 31 4967ce44}
  sowing:
    note: For the ordinary move and its captures the quotation refers to Murray's entry 7.5.46, which is not in the database.
    origin-first: {summary: sealed 411 97 35024ff6}
  capture-count:
    1-or-3: {quotation: sealed 484 50 abe50973, summary: sealed 580 31 e0c8cb99}
  count-hole:
    opposite: {summary: sealed 558 30 5ac19951}
  count-row:
    own: {summary: sealed 510 69 192951fd}
  count-chain:
    before-the-captured:
      says: Yes, those that a sowing would reach just before the captured hole, in either row
      summary: sealed 672 74 eac82fa0
      rules:
        clauses:
          run:
            when: a lap ends
            if: [last is the opponent's, opposite holds 1 3, previous of opposite holds 1 3]
            then: [take run-behind of opposite, end the move]
            rank: 10
  sowing-takings:
    all-along-the-row:
      says: Yes, all of them, starting in their leftmost hole
      quotation: [sealed 541 68 4c5dc8de, sealed 706 35 5e62df55]
      summary: sealed 826 92 a75b11fb
      rules:
        clauses:
          sow-takings:
            when: instead of a move
            if: the player has taken at least 1
            then: [move all from own takings to own hand, move 20 from own hand to the handful, sow on into own-left-end]
          restock: {when: a turn begins, if: [the player has 0 on the board, the player has taken at least 1], then: skip the other rules}
  row-end:
    ask: Where do the takings go on, once they have filled the player's row?
    either-row:
      says: Along the same row again or into the opponent's, as the player chooses
      quotation: [sealed 678 37 1761486f, sealed 782 46 fa90cfc9]
      summary: sealed 987 82 103edd02
      rules:
        clauses:
          which-row: {when: a lap ends, if: the player has at least 1 in hand, then: choose a hole in left-end}
          own-row-again:
            when: a lap ends
            if: [the player has at least 1 in hand, chosen is the player's]
            then: [move 20 from own hand to the handful, sow on into chosen]
          other-row:
            when: a lap ends
            if: the player has at least 1 in hand
            then: [move all from own hand to the handful, set tally crossed to 1, sow on into chosen]
  entering-capture:
    ask: What do takings capture when they are sown into the opponent's row?
    note: We let this take the place of the ordinary capture, from the hole opposite.
    holes-beyond:
      says: The run of ones and threes that begins just beyond the last counter
      quotation: sealed 845 137 7714d2e9
      summary: sealed 1120 120 9b9d75b7
      rules:
        clauses:
          take-beyond: {when: a lap ends, if: [tally crossed is 1, next holds 1 3], then: take run-ahead of next, rank: 4}
          entry-ends: {when: a lap ends, if: tally crossed is 1, then: [set tally crossed to 0, end the move], rank: 5}
  entered-counters:
    ask: Whose are the takings that fall in the opponent's holes?
    optional: true
    opponents:
      says: Takings that fall in the other row become the opponent's, to be sown like any others.
      quotation: sealed 1038 58 ac54fb23
      implied: {summary: sealed 303 49 1825b144}
      reason: The summary makes no exception for these counters.
readings:
  source:
    about: The quotation, with the ordinary move and its captures supplied from the summary.
    count-row: own
    count-chain: before-the-captured
  summary: {}
random-play:
  never-ends: Neither text gives an ending. We stop play at an empty row, but random players keep sowing their takings back, and no row of twenty empties.
claims:
  nine:
    says: Each player begins by taking nine beans.
    quotation: sealed 278 20 329ab863
    expect: {taken: [9, 9]}
context:
  quotation: [… sealed 164 14 557e2a82, sealed 1098 31 b30538ca]
