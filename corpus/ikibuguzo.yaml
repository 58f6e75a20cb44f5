format: 1
name: Ikibuguzo
records: [1226]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Bugufi, Urundi and Bukoba, which Murray had from R. de Z. Hall. He gives its opening and a second way to win, and for the rest refers to two earlier entries
  that are not in the database. The opening arrays were in a figure, so they and the main rules are known here from the summary.
questions:
  rows:
    4: {quotation: sealed 149 9 1fd79679, summary: sealed 0 9 8f759f91}
  holes:
    8: {quotation: sealed 149 9 1fd79679, summary: sealed 0 9 8f759f91}
  counters:
    2: {quotation: sealed 161 22 804c1094, summary: sealed 11 25 332e1b40}
  direction:
    note: Murray names the holes at which a sowing may be reversed, but the passage quoted does not say on what condition.
    back-to-capture:
      summary: [sealed 934 45 ed469870, sealed 1672 67 cdf50723]
  ordinary-way:
    ask: Which way are counters ordinarily sown?
    optional: true
    anticlockwise:
      says: Counters ordinarily go anticlockwise.
      summary: sealed 934 45 ed469870
      implied: {quotation: sealed 952 20 a9c465bb}
      reason: The set moves go this way, and only certain holes reverse a sowing.
  turning-holes:
    two-at-left:
      summary: sealed 1570 80 5e8bd64d
      implied: {quotation: sealed 185 28 d2235911}
      reason: The letters run anticlockwise from the left of the outer row, since I and P end the inner row.
  opening:
    arrays:
      says: Both players rearrange their counters in a conventional array, and then move by turns.
      quotation: [sealed 442 37 c73a1105, sealed 611 33 f3120027]
      summary: [sealed 52 45 206b6951, sealed 268 29 67b4dd96]
  how-many-arrays:
    ask: How many arrays are there to choose from?
    several: {says: "There are several, of which two are shown.", quotation: [sealed 483 34 11cdf3f5, sealed 549 18 596a5b19]}
    two: {says: There are two., summary: sealed 98 18 eed7929e}
  same-array:
    ask: Must the players choose the same array?
    same:
      says: Both players use the same array.
      quotation: sealed 519 28 72e42624
      implied: {summary: sealed 299 33 5a18ef4f}
      reason: It speaks of the two players as using one array.
  array:
    ask: Which array is used?
    choice: true
    threes:
      says: Six in the second outer hole and seventeen in the last, with three in each of the third, fifth and seventh inner holes
      summary: sealed 180 47 aab376ab
      rules:
        regions: {second-hole: {own: A2}, threes: {own: B3 B5 B7}}
        clauses:
          array:
            when: a round begins
            then: [move all from own-side to own hand, move 6 from own hand to own-second-hole, move 3 from own hand to own-threes, move all from own hand to own-right-end]
    fours:
      says: Four in every outer hole
      summary: sealed 232 34 9f453fb2
      rules:
        clauses:
          array: {when: a round begins, then: [move all from own-inner-row to own hand, move 2 from own hand to own-outer-row]}
  threes-sown:
    ask: How does play begin from the first array?
    when: {array: [threes]}
    from-the-left:
      says: The three groups of three are played in turn from the left, two counters going into the next hole and one into the hole beyond.
      quotation: sealed 701 97 2cd30c36
      summary: [sealed 408 53 bf8aba00, sealed 517 65 7b6212f2]
      rules:
        regions: {first-three: {own: B3}, second-three: {own: B5}, third-three: {own: B7}}
        clauses:
          first-three: {when: a move is considered, if: [the player has had 0 turns, origin is in own-first-three, the sowing is anticlockwise], then: require it}
          second-three: {when: a move is considered, if: [the player has had 1 turns, origin is in own-second-three, the sowing is anticlockwise], then: require it}
          third-three: {when: a move is considered, if: [the player has had 2 turns, origin is in own-third-three, the sowing is anticlockwise], then: require it}
          two-in-the-next: {when: a move begins, if: the player has had at most 2 turns, then: move 1 from origin to next of origin}
  fours-sown:
    ask: How does play begin from the second array?
    when: {array: [fours]}
    note: Neither text speaks of sowing on after these moves, and we do not.
    in-turn:
      says: The groups of four are played in turn, two counters going into the next hole and one into each of the next two.
      quotation: sealed 904 90 c87ef616
      summary: sealed 753 62 07897ce7
      rules:
        clauses:
          each-four:
            when: a move is considered
            if: [the player has had at most 7 turns, origin is in own-outer-row, origin is not marked played, the sowing is anticlockwise]
            then: require it
          two-in-the-next: {when: a move begins, if: the player has had at most 7 turns, then: [mark origin as played, move 1 from origin to next of origin]}
          one-lap-each: {when: a lap ends, if: the player has had at most 7 turns, then: end the move, rank: 28}
  fours-order:
    ask: Which group of four is played first?
    when: {array: [fours]}
    from-the-right:
      says: The groups of four are played from right to left.
      summary: sealed 718 33 fc4e4746
      rules:
        clauses:
          rightmost-first:
            when: a move is considered
            if: [the player has had at most 7 turns, origin is not in own-right-end, next is not marked played]
            then: forbid it
  opening-captures:
    ask: Can the set moves capture?
    note: With the arrays and the order of play that the summary gives, no such capture can arise.
    allowed:
      says: The set moves capture as other moves do.
      quotation: sealed 1036 62 da2f35b9
  sowing:
    following-holes: {summary: [sealed 829 25 40b2e88f, sealed 934 14 6ac3cae0]}
  inner-capture:
    occupied-hole:
      summary: [sealed 1089 42 d0667ee5, sealed 1193 45 eefed3dc]
      implied: {quotation: sealed 1075 54 4396dc70}
      reason: Murray says that the opening captures in this way as his earlier games do.
  lone-counter:
    never: {summary: sealed 910 22 3f1ffa05}
  relay:
    sow-on: {summary: [sealed 1001 40 9f7d2ee9, sealed 2742 49 f32b0798]}
  facing-holes:
    both-occupied: {summary: sealed 1136 55 1a64fbef}
  resowing:
    after-lap-origin: {summary: [sealed 1306 71 237d1f68, sealed 1395 41 5d7864fa, sealed 1438 56 d8b4f3e8]}
  turning-laps:
    preliminary-captures:
      says: >-
        At the start of a turn, for one capturing lap at a time. The captives are laid in the turning hole and sown from it, clockwise if that captures and otherwise
        anticlockwise. They may be left there to capture clockwise from the other turning hole, and the player may then go anticlockwise from any hole.
      summary:
        - sealed 1807 57 404f00ba
        - sealed 1866 62 a66ed3c2
        - sealed 2081 40 b5efe62b
        - sealed 2376 58 b15646f7
        - sealed 2513 45 6050908a
      rules:
        clauses:
          one-lap-only:
            when: a lap ends
            if: [tally resumed is 1, the sowing is clockwise, last is in own-inner-row, last holds at least 2, opposite is occupied, behind-opposite is occupied]
            then: turn anticlockwise
            rank: 9
          lay-in-the-base:
            when: a lap ends
            if: [the sowing is clockwise, the handful holds at least 1]
            then: [move all from the handful to lap-origin, mark lap-origin as base, move again, end the move]
            rank: 25
          from-the-base:
            when: a move is considered
            if: [any of own-side is marked base, tally changed-base is 0, the sowing is anticlockwise, origin is not marked base]
            then: forbid it
          other-base: {when: a move begins, if: [any of own-side is marked base, origin is not marked base], then: set tally changed-base to 1, rank: 2}
          bases-left: {when: a move begins, if: the sowing is anticlockwise, then: [unmark own-side as base, set tally changed-base to 0], rank: 3}
          capture-at-once: {when: a lap ends, if: the sowing is clockwise, then: end the move, rank: 27}
  turning-later:
    allowed:
      says: A lap that ends in an occupied turning hole may be followed by one clockwise lap, if that captures.
      summary: sealed 2560 104 81738cd8
  victory:
    last: {summary: [sealed 2793 62 9319d3dd, sealed 2883 32 00f641c9]}
  both-ends:
    ask: Is there a second way to win?
    optional: true
    wins:
      says: A player wins by capturing, within one turn, both ends of the opponent's inner row.
      quotation: sealed 313 58 dd09f157
      summary: sealed 2942 94 1527c3da
      rules:
        clauses:
          note-the-capture:
            when: a lap ends
            if: [last is in own-inner-row, last holds at least 2, opposite is occupied, behind-opposite is occupied]
            then: mark opposite as raided
            rank: 6
          both-ends:
            when: a move ends
            if: [opponent-inner-left-end is marked raided, opponent-inner-right-end is marked raided]
            then: the player wins
            rank: 6
          forget-captures: {when: a turn begins, then: unmark own-side as raided, rank: 6}
readings:
  source: {lone-counter: never, relay: sow-on, turning-later: allowed}
  summary: {}
claims:
  first-threes:
    says: The first two set moves from the first array each put two beans in one hole and one in the next.
    quotation: sealed 800 55 f3b89745
    moves: B3-acw b3-acw B5-acw
    expect: {first: 0 6 0 0 0 0 0 17 1 2 1 2 0 0 3 0}
context:
  quotation: [… sealed 118 24 081a0e7b, sealed 402 26 9fce169f]
