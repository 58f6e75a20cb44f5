format: 1
name: Gabata (Wuqro)
records: [1217]
questionnaire: sowing
by: Model-written
introduction: A game of the Wuqro area, reported by Pankhurst, with three counters to a hole and an opening that gathers up a whole row. Pankhurst fills
  the holes again in threes. The summary fills them in fours, in words shared with another game, although there are only thirty-six counters.
questions:
  rows:
    2: {quotation: sealed 24 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 33 12 faef332a, summary: sealed 0 9 b611b455}
  counters:
    3: {quotation: sealed 52 20 47dd8030, summary: sealed 11 27 069a9c86}
  direction:
    anticlockwise: {quotation: sealed 285 21 4a84eebc, summary: sealed 302 58 e4050dc2}
  opening:
    note: Pankhurst says that the opener prefers to begin at the left, and describes no other start.
    whole-row:
      says: The opener gathers up their whole row from the left, and sows it from the opponent's first hole, lap after lap, taking nothing
      rules:
        clauses:
          opening-hole:
            when: a move is considered
            if: [tally opened is 0, previous is the player's]
            then: forbid it
          begin-gathering: {when: a move begins, if: tally opened is 0, then: set tally gathering to 1}
          gather:
            when: a counter is about to be dropped
            if: [tally gathering is 1, here is the player's]
            then: [move all from here to the handful, skip the hole]
          gathered: {when: a counter is about to be dropped, if: tally gathering is 1, then: set tally gathering to 0}
          nothing-in-passing: {when: a counter has been dropped, if: tally opened is 0, then: skip the other rules}
          opening-sows-on:
            when: a lap ends
            if: [tally opened is 0, last holds at least 2]
            then: sow on from last
          opening-over: {when: a move ends, if: tally opened is 0, then: set tally opened to 1}
      quotation: [sealed 308 104 429c3fdf, sealed 862 24 62b02d88]
      summary: [sealed 40 32 d8f51b79, sealed 184 53 5c0065ee, sealed 249 51 5d4da4bf]
  opening-again:
    each-round:
      rules: {clauses: {open-again: {when: a round begins, then: set tally opened to 0, rank: 9}}}
      summary: sealed 1626 48 70fbc4e8
  sowing:
    following-holes: {quotation: sealed 599 110 511d475c, summary: sealed 610 58 48989ab8}
  relay:
    sow-on:
      quotation: sealed 711 104 4cdced8c
      summary: [sealed 412 49 f32b0798, sealed 463 60 47730105]
  capture-count:
    4:
      quotation: sealed 817 43 e6b4b46a
      summary: sealed 692 47 ec2cf754
  count-hole:
    last: {quotation: sealed 945 57 54ca2ada, summary: sealed 794 53 3005e646}
  count-row:
    either: {quotation: sealed 1003 42 f3d42a15, summary: sealed 849 38 4d12dbcb}
  after-count:
    none: {quotation: sealed 1134 22 22d4860a, summary: sealed 863 42 c3272563}
  while-sowing:
    note: The two answers differ only for a lap that goes right round the board, or a four left by the opening.
    after-each-lap:
      says: No, but when a lap ends, every four outside its last hole goes to the owner of its row
      rules:
        regions: {hole-one: A, hole-two: B, hole-three: C, hole-four: D, hole-five: E, hole-six: F, hole-seven: a, hole-eight: b, hole-nine: c, hole-ten: d, hole-eleven: e, hole-twelve: f}
        clauses:
          four-in-one: {when: a lap ends, if: [tally opened is 1, all of hole-one holds 4, last is not in hole-one], then: give hole-one to its holder, rank: 11}
          four-in-two: {when: a lap ends, if: [tally opened is 1, all of hole-two holds 4, last is not in hole-two], then: give hole-two to its holder, rank: 12}
          four-in-three: {when: a lap ends, if: [tally opened is 1, all of hole-three holds 4, last is not in hole-three], then: give hole-three to its holder, rank: 13}
          four-in-four: {when: a lap ends, if: [tally opened is 1, all of hole-four holds 4, last is not in hole-four], then: give hole-four to its holder, rank: 14}
          four-in-five: {when: a lap ends, if: [tally opened is 1, all of hole-five holds 4, last is not in hole-five], then: give hole-five to its holder, rank: 15}
          four-in-six: {when: a lap ends, if: [tally opened is 1, all of hole-six holds 4, last is not in hole-six], then: give hole-six to its holder, rank: 16}
          four-in-seven: {when: a lap ends, if: [tally opened is 1, all of hole-seven holds 4, last is not in hole-seven], then: give hole-seven to its holder, rank: 17}
          four-in-eight: {when: a lap ends, if: [tally opened is 1, all of hole-eight holds 4, last is not in hole-eight], then: give hole-eight to its holder, rank: 18}
          four-in-nine: {when: a lap ends, if: [tally opened is 1, all of hole-nine holds 4, last is not in hole-nine], then: give hole-nine to its holder, rank: 19}
          four-in-ten: {when: a lap ends, if: [tally opened is 1, all of hole-ten holds 4, last is not in hole-ten], then: give hole-ten to its holder, rank: 20}
          four-in-eleven: {when: a lap ends, if: [tally opened is 1, all of hole-eleven holds 4, last is not in hole-eleven], then: give hole-eleven to its holder, rank: 21}
          four-in-twelve: {when: a lap ends, if: [tally opened is 1, all of hole-twelve holds 4, last is not in hole-twelve], then: give hole-twelve to its holder, rank: 22}
      implied: &fours {summary: sealed 670 122 c567aeea}
      reason: We take a sowing to be one lap, since the turn is said to end only if the last counter makes the four.
    row-owner:
      quotation: sealed 888 55 9abdf684
      implied: *fours
      reason: The summary may mean only that the fours made on the way are picked up afterwards.
  victory:
    takings: {quotation: sealed 1366 48 748c4b8f, summary: sealed 1152 42 f4e96418}
  leftovers:
    by-agreement:
      says: When no more fours can be made, the players share out the rest by agreement.
      not-modelled: The board cannot bargain. It plays until a player has nothing to sow, and gives the rest to the owner of their row.
      rules: {leftovers: owner}
      quotation: sealed 1290 74 cfdb5984
      summary: sealed 1000 49 c270934d
  rounds:
    win-holes:
      quotation: [sealed 1431 14 0bdab23f, sealed 1542 36 6aa35a29]
    by-fours:
      says: The holes are filled again with four counters each, and each four to spare wins one of the opponent's holes.
      not-modelled: Thirty-six counters cannot fill twelve holes in fours, and the summary does not say who has the empty ones. The board fills them in
        threes.
      rules: {rounds: win-holes}
      summary: [sealed 1087 63 21d7a133, sealed 1227 45 830e4dbf]
  part-holeful:
    wins:
      not-modelled: The rule is for three counters over when holes are filled in fours, and the board fills them in threes.
      rules: {part-holeful: none}
      summary: [sealed 1274 42 fa6a2a8f, sealed 1436 36 b4c3a6f8]
  odd-halves:
    lots:
      not-modelled: The case arises only when holes are filled in fours, and the board fills them in threes.
      summary: sealed 1502 71 cb5966fe
  round-starter:
    alternate: {summary: sealed 1575 50 da237051}
  series-end:
    all-holes: {summary: sealed 1717 45 8f47d4de}
