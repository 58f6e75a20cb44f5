format: 1
name: Hus (Nama)
records: [653]
questionnaire: sowing
by: Model-written
introduction: >-
  Schultze watched Nama children and adults play this game in the sand, and published it in 1907. His four openings are given by the numbers of a figure that the record lacks.
  The summary counts them from the right, which makes them run against the direction of play.
questions:
  rows:
    4: {quotation: sealed 712 12 cbd4cc79, summary: sealed 0 10 310adfa9}
  holes:
    choice: true
    note: Neither text excludes an odd number, but the inner row has to be halved.
    16: &sizes {quotation: sealed 725 16 a59c0d06, summary: [sealed 0 10 310adfa9, sealed 31 14 8cd7e3d0]}
    18: *sizes
    20: *sizes
    22: *sizes
  counters:
    outer-row-and-right-half:
      says: Two in each outer hole, and in the right half of the inner row
      quotation: &q sealed 885 82 3ef31a06
      summary: &s sealed 46 88 8fcbcb81
  layout-16:
    ask: How do the counters then stand, in rows of sixteen?
    when: {holes: [16]}
    worked-out:
      says: Each player has 24 pairs.
      quotation: *q
      summary: *s
      rules:
        start: 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0 0 0 0 2 2 2 2 2 2 2 2
        regions: {seventh-outer: {own: A10}, eighth-outer: {own: A9}, ninth-outer: {own: A8}, eighth-inner: {own: B9}, opening-holes: {own: A10 A9 A8 B9}}
  layout-18:
    ask: How do the counters then stand, in rows of eighteen?
    when: {holes: [18]}
    worked-out:
      says: Each player has 27 pairs.
      quotation: *q
      summary: *s
      rules:
        start: 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0 0 0 0 0 2 2 2 2 2 2 2 2 2
        regions: {seventh-outer: {own: A12}, eighth-outer: {own: A11}, ninth-outer: {own: A10}, eighth-inner: {own: B11}, opening-holes: {own: A12 A11 A10 B11}}
  layout-20:
    ask: How do the counters then stand, in rows of twenty?
    when: {holes: [20]}
    worked-out:
      says: Each player has 30 pairs.
      quotation: *q
      summary: *s
      rules:
        start: 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0 0 0 0 0 0 2 2 2 2 2 2 2 2 2 2
        regions: {seventh-outer: {own: A14}, eighth-outer: {own: A13}, ninth-outer: {own: A12}, eighth-inner: {own: B13}, opening-holes: {own: A14 A13 A12 B13}}
  layout-22:
    ask: How do the counters then stand, in rows of twenty-two?
    when: {holes: [22]}
    worked-out:
      says: Each player has 33 pairs.
      quotation: *q
      summary: *s
      rules:
        start: 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0 0 0 0 0 0 0 2 2 2 2 2 2 2 2 2 2 2
        regions: {seventh-outer: {own: A16}, eighth-outer: {own: A15}, ninth-outer: {own: A14}, eighth-inner: {own: B15}, opening-holes: {own: A16 A15 A14 B15}}
  teams:
    teams: {says: "Each side is a party of any size, whose members may confer on a move.", quotation: [sealed 575 31 68d8cd52, sealed 630 34 8e78f4cc]}
  direction:
    anticlockwise: {quotation: sealed 1383 37 9a2fa04f, summary: sealed 775 24 c0fe76a5}
  changing-rows:
    ask: Where does the sowing pass from the outer row to the inner?
    note: Taken strictly, Schultze allows no passing at the left corner either way. We suppose that his arrow showed the way into the inner row.
    right-corner:
      says: After the opening, counters pass into the inner row only at the right corner.
      quotation: sealed 1489 42 952d19b9
      implied: {summary: sealed 775 24 c0fe76a5}
      reason: An anticlockwise circuit of two rows turns inwards there.
  opening:
    one-of-four:
      says: Each player's first move is from the seventh, eighth or ninth outer hole, or the eighth inner, into the two inner holes with the next lower numbers.
      quotation: [sealed 1049 24 8c24b747, sealed 1075 43 54cf3f9c, sealed 1265 53 ad24768c]
      summary: [sealed 136 28 a4833e94, sealed 238 52 4879727f, sealed 348 44 c2023e58, sealed 468 33 c40f3717, sealed 600 32 ec9d3c52]
  numbering:
    ask: From which end are the holes of the opening counted?
    note: >-
      Counted from the right, the openings run clockwise, into occupied holes. Counted from the left they would run the proper way, into the empty half;
      but the eighth inner hole is then occupied only in rows of fourteen or fewer, so Schultze's figure may have shown a shorter board.
    from-the-right:
      says: The holes are counted from the player's right.
      summary: sealed 292 54 d2d1376f
      rules:
        clauses:
          set-opening: {when: a move is considered, if: [the player has had 0 turns, origin is in own-opening-holes], then: require it}
          across:
            when: a move begins
            if: [the player has had 0 turns, origin is in own-outer-row]
            then: [move all from origin to the handful, turn clockwise, sow on after in-front of origin]
            rank: 8
          along: {when: a move begins, if: the player has had 0 turns, then: turn clockwise, rank: 9}
          proper-way: {when: a lap ends, if: the sowing is clockwise, then: turn anticlockwise}
  opening-goes-on:
    ask: Does the player sow on when the opening ends in an occupied hole?
    sows-on: {says: The move goes on from there in the usual way., conjectured: Schultze makes no exception to his rule for sowing on.}
    stops:
      says: The opening is the two counters and no more.
      conjectured: The summary describes it apart from ordinary sowing.
      rules:
        clauses:
          opening-stops: {when: a lap ends, if: the player has had 0 turns, then: end the move, rank: 5}
  reply:
    ask: Must the second player make the same opening?
    optional: true
    copies:
      says: The second player copies the first player's opening.
      summary: sealed 214 22 e66a38d4
      rules:
        clauses:
          copy-seventh: {when: a move begins, if: [the game has had 0 turns, origin is in own-seventh-outer], then: mark opponent-seventh-outer as reply}
          copy-eighth: {when: a move begins, if: [the game has had 0 turns, origin is in own-eighth-outer], then: mark opponent-eighth-outer as reply}
          copy-ninth: {when: a move begins, if: [the game has had 0 turns, origin is in own-ninth-outer], then: mark opponent-ninth-outer as reply}
          copy-inner: {when: a move begins, if: [the game has had 0 turns, origin is in own-eighth-inner], then: mark opponent-eighth-inner as reply}
          copy: {when: a move is considered, if: [the player has had 0 turns, origin is marked reply], then: require it, rank: 5}
  sowing:
    following-holes: {quotation: sealed 1633 41 4e62ad33, summary: sealed 741 27 ef497012}
  relay:
    sow-on:
      quotation: [sealed 1774 66 0b979583, sealed 1885 53 fc058570]
      summary: [sealed 833 37 49a347a5, sealed 921 60 eb3386f0]
  inner-capture:
    occupied-hole:
      quotation: sealed 1994 63 69e78fce
      summary: sealed 872 47 45533a24
  facing-holes:
    inner-and-outer: {quotation: [sealed 2097 45 ea781555, sealed 2319 60 1b826eec]}
    both-occupied: {summary: sealed 983 65 42d0a818}
  outer-landing:
    ask: Does a lap that ends in the player's outer row capture too?
    never:
      says: A lap that ends in the outer row captures nothing.
      implied: {quotation: sealed 2058 44 b33278fe, summary: sealed 1080 33 9222c1c4}
      reason: The hole that answers to the opponent's inner hole is the player's own inner hole.
    also:
      says: It captures from its column, if the opponent's inner hole there is occupied.
      implied: {quotation: sealed 1947 27 96490166}
      reason: Schultze does not name the row of the last counter.
      rules:
        clauses:
          outer-landing:
            when: a lap ends
            if: [last is in own-outer-row, last holds at least 2, opposite of in-front is occupied]
            then: [seize opposite of in-front, seize opposite]
            rank: 8
    also-from-both:
      says: It captures from its column, if both the opponent's holes there are occupied.
      implied: {summary: sealed 872 47 45533a24}
      reason: The summary does not name the row of the last counter.
      rules:
        clauses:
          outer-landing:
            when: a lap ends
            if: [last is in own-outer-row, last holds at least 2, opposite of in-front is occupied, opposite is occupied]
            then: [seize opposite of in-front, seize opposite]
            rank: 8
  resowing:
    after-last:
      summary: sealed 1199 72 a06ba9f1
      implied: {quotation: sealed 2431 65 dd48c923}
      reason: They take the place of the last hole's own counters, which would have gone into the holes after it.
  victory:
    last: {quotation: sealed 2586 57 1d018289, summary: sealed 1292 39 03104a50}
context:
  quotation: [… sealed 472 12 2cf650ac, sealed 986 17 8e568c94, sealed 1201 21 72d16607, sealed 2498 56 f6ce17e6]
