# Mechanisms that the DLP's records need, each under the number of one such record.
# These are model-written trials of the clauses, and not interpretations: a rule that is beside the
# point is left out. Where a game is `counted`, it is whole as far as the reference counts reach.
# rule_cases.py says how to read the cases. Four rows are written outer row first, from the left.

base: {direction: anticlockwise, sow: following-holes, origin: sown, empty-row: ends-on-turn,
       winner: most-captures, leftovers: owner}

parts:
  - &relay {relay: occupied, endless: unfinished}
  - &fours {capture-count: 4, count-hole: last, count-row: either}

games:
  772:
    counted: true
    rules:
      rows: 4
      holes: 8
      counters: 2
      clauses:
        inner-capture:
          when: a lap ends
          if: [last is in own-inner-row, opposite is occupied]
          then: take opposite
        singles-last:
          when: a move is considered
          if: origin holds 1
          then: allow it only as a last resort
        singles-apart:
          when: a move is considered
          if: [origin holds 1, next is occupied]
          then: forbid it
    cases:
      each player sows round their own two rows:
        {rules: {holes: 3}, from: 0 0 0 4 0 0 | 2 0 0 0 0 0, moves: B1, board: 1 1 1 0 0 1 | 2 0 0 0 0 0}
      the inner hole opposite is taken:
        {rules: {holes: 3}, from: 0 2 0 0 0 0 | 2 0 0 5 0 0, moves: A2, taken: [5, 0]}
      singles wait while a hole holds more:
        {rules: {holes: 3}, from: 1 0 2 0 0 0 | 2 0 0 0 0 0, legal: A3}
      singles move when nothing else can, and not on to one another:
        {rules: {holes: 3}, from: 1 1 0 0 0 0 | 2 0 0 0 0 0, legal: A2}

  657:
    counted: true
    rules:
      <<: *relay
      rows: 4
      holes: 7
      counters: 2
      clauses:
        capture:
          when: a lap ends
          if: [last is in own-inner-row, last holds 1, opposite is occupied]
          then: [take opposite, take behind-opposite]
    cases:
      the hole behind goes too:
        {rules: {holes: 3}, from: 0 0 1 0 0 0 | 4 1 0 2 0 0, moves: A3, taken: [6, 0]}
      an empty inner hole shields the one behind:
        {rules: {holes: 3}, from: 0 0 1 0 0 0 | 4 1 0 0 0 0, moves: A3, taken: [0, 0]}

  649:
    rules:
      <<: *relay
      rows: 4
      holes: 28
      counters: 2
      clauses:
        capture:
          when: a lap ends
          if: [last is in own-inner-row, last holds 1, opposite is occupied]
          then: [take opposite, take behind-opposite, choose an occupied hole in opponent-side, take chosen]
    cases:
      rows may have 28 holes: {count: 56}
      a capture earns a choice among the occupied holes:
        {rules: {holes: 3}, from: 0 0 1 0 0 0 | 4 1 0 2 0 3, moves: A3, legal: a2 b3, next: first}
      the chosen hole is taken, and the turn passes:
        {rules: {holes: 3}, from: 0 0 1 0 0 0 | 4 1 0 2 0 3, moves: A3 b3, taken: [9, 0], next: second}
      with nothing left there is nothing to choose:
        {rules: {holes: 3}, from: 0 0 1 0 0 0 | 4 0 0 2 0 0, moves: A3, result: first}

  713:
    rules:
      <<: *relay
      rows: 4
      holes: 3
      counters: 2
      least-sown: 2
      clauses:
        capture:
          when: a lap ends
          if: [last is in own-inner-row, last holds at least 2, opposite is occupied]
          then: [seize opposite, seize behind-opposite, sow on after last]
    cases:
      the captured counters are sown on from the capturing hole:
        {from: 0 2 0 0 0 1 | 1 2 0 1 0 0, moves: A2, board: 0 0 1 1 1 2 | 0 2 0 0 0 0, taken: [0, 0]}

  684:
    rules:
      <<: *relay
      rows: 4
      holes: 3
      counters: 2
      clauses:
        capture:
          when: a lap ends
          if: [last is in own-inner-row, last holds at least 2, opposite is occupied, behind-opposite is occupied]
          then: [seize opposite, seize behind-opposite, sow on into lap-origin]
    cases:
      the captured counters are sown from the hole that was emptied:
        {from: 0 2 0 0 0 1 | 1 2 0 3 0 0, moves: A2, board: 0 1 2 0 1 3 | 0 2 0 0 0 0}

  677:
    rules:
      <<: *relay
      rows: 4
      holes: 3
      hand: 3
      direction: either
      regions: {turning-holes: {own: A1 B1}}
      clauses:
        layout:
          when: a round begins
          if: the player has at least 1 in hand
          then: [choose a hole in own-side, move 1 from own hand to chosen, repeat]
        capture:
          when: a lap ends
          if: [last is in own-inner-row, last holds at least 2, opposite is occupied, behind-opposite is occupied]
          then: [seize opposite, seize behind-opposite, turn anticlockwise, sow on after lap-origin]
        back-from-the-left:
          when: a move is considered
          if: [the sowing is clockwise, origin is not in own-turning-holes]
          then: forbid it
        back-to-capture:
          when: a move is considered
          if: [the sowing is clockwise, the move would not capture]
          then: forbid it
    cases:
      South lays out first: {moves: A1 B2, legal: A1 A2 A3 B1 B2 B3, next: first, hand: [1, 3]}
      then North, and play begins:
        {moves: A1 B2 A1 a3 a3 b1, board: 2 0 0 0 1 0 | 0 0 2 1 0 0, legal: A1-acw B2-acw}
      clockwise is allowed where it captures:
        {from: 2 0 0 0 1 0 | 1 1 0 0 2 0, legal: A1-acw A1-cw B2-acw}
      and the captures are sown the usual way:
        {from: 2 0 0 0 1 0 | 1 1 0 0 2 0, moves: A1-cw, board: 0 1 1 1 2 1 | 1 0 0 0 0 0}

  1165:
    rules:
      <<: *relay
      rows: 4
      holes: 4
      start: 0 0 0 0 1 1 1 1
      hand: 4
      direction: either
      regions: {ends: {own: B1 B4}}
      clauses:
        enter-inside:
          when: a move is considered
          if: [the player has at least 1 in hand, origin is not in own-inner-row]
          then: forbid it
        capture-if-possible:
          when: a move is considered
          if: [the player has at least 1 in hand, opposite is occupied, the sowing is anticlockwise]
          then: require it
        enter-and-capture:
          when: a move begins
          if: [the player has at least 1 in hand, opposite is occupied]
          then: [move 1 from own hand to origin, seize opposite, choose a hole in own-ends]
        from-the-left:
          when: a move begins
          if: chosen is in own-inner-left-end
          then: [turn clockwise, sow on into chosen]
        from-the-right:
          when: a move begins
          if: chosen is in own-inner-right-end
          then: sow on into chosen
        enter:
          when: a move begins
          if: the player has at least 1 in hand
          then: move 1 from own hand to origin
    cases:
      a capture is compulsory:
        {from: 2 0 0 0 0 1 1 0 | 1 0 0 0 0 0 3 0, holding: [2, 2], legal: B2-acw}
      the player chooses the end at which the captures enter:
        {from: 2 0 0 0 0 1 0 0 | 0 0 0 0 1 0 3 0, holding: [2, 2], moves: B2-acw B1,
         board: 2 0 0 0 1 3 1 0 | 0 0 0 0 1 0 0 0, hand: [1, 2]}
      or the other end:
        {from: 2 0 0 0 0 1 0 0 | 0 0 0 0 1 0 2 0, holding: [2, 2], moves: B2-acw B4, board: 2 0 0 0 0 2 1 1 | 0 0 0 0 1 0 0 0}
      with no capture the counter is sown with its hole:
        {from: 2 0 0 0 0 1 0 0 | 0 0 0 0 1 0 0 0, holding: [1, 2], moves: B2-cw, board: 2 0 0 0 0 0 1 1 | 0 0 0 0 1 0 0 0}
      in the second phase any hole is sown:
        {from: 2 0 0 0 0 1 0 0 | 1 0 0 0 0 0 3 0, legal: A1-acw A1-cw B2-acw B2-cw}

  1394:
    counted: true
    rules: {<<: [*relay, *fours], rows: 3, holes: 6, counters: 4, while-sowing: mover}
    cases:
      the track bends through the middle row:
        {rules: {holes: 4}, from: 0 0 0 3 0 0 | 0 0 0 1 0 0, moves: A4, board: 0 0 0 0 1 1 | 1 0 0 1 0 0}

  1401:
    rules:
      <<: *relay
      rows: 3
      holes: 4
      counters: 3
      clauses:
        again-from-ones-own:
          when: a lap ends
          if: last is owned by the player
          then: move again
        two-from-an-owned-hole:
          when: a lap ends
          if: last is owned
          then: [take 2 from last, end the move]
        owning:
          when: a lap ends
          if: [last holds 4, the player has had at least 1 turns]
          then: [own last, end the move]
    cases:
      a four is owned:
        {from: 1 3 1 0 0 0 | 1 0 0 0 0 0, moves: A1, holes: {A2: owned-by-south}}
      two are taken from it, and its owner moves again:
        {from: 1 4 1 0 0 0 | 1 0 0 0 0 0, marked: {A2: owned-by-south}, moves: A1, taken: [2, 0], next: first}
      the other player does not:
        {from: 1 4 1 0 0 0 | 1 0 0 0 0 0, marked: {A2: owned-by-north}, moves: A1, taken: [2, 0], next: second}

  642:
    rules:
      rows: 2
      holes: 3
      counters: 2
      direction: either
      rounds: by-clauses
      round-starter: loser
      clauses:
        layout:
          when: a round begins
          if: [the round is at least 2, the player has begun the round, the player has taken at least 1]
          then:
            - choose a hole in own-row
            - move 1 from own takings to chosen
            - move 1 from opponent takings to opposite of chosen
            - repeat
        crossing:
          when: a move is considered
          if: the move would reach opponent-row
          then: require it
        turning:
          when: a lap ends
          if: last holds at least 2
          then: [reverse, sow on from last]
    cases:
      each lap goes back the other way:
        {from: 0 0 1 | 1 0 1, moves: C-acw, board: 0 1 1 | 0 0 1, laps: 2}
      a move must reach the other row, if only by turning back: {from: 0 1 1 | 0 1 0, legal: C-acw C-cw}
      unless none does: {from: 0 1 0 | 1 0 0, legal: B-acw B-cw}
      the loser lays out the next round, and the winner matches it:
        {from: 0 0 0 | 1 0 0, had: [3, 8], moves: A A C, board: 2 0 1 | 1 0 2, taken: [0, 6], round: 2, next: first}

  743:
    rules:
      <<: *relay
      rows: 2
      holes: 3
      counters: 4
      clauses:
        four-and-on:
          when: a lap ends
          if: last holds 4
          then: [take last, sow on from next]
    cases:
      the sowing goes on after a capture: {from: 1 3 2 | 0 0 1, moves: A, board: 0 0 0 | 1 1 1, taken: [4, 0]}

  692:
    rules:
      rows: 2
      holes: 3
      counters: 4
      clauses:
        pass-threes:
          when: a counter is about to be dropped
          if: [here holds 3, the handful holds at least 2]
          then: skip the hole
    cases:
      only a last counter falls on three: {from: 2 3 0 | 3 0 0, moves: A, board: 0 3 1 | 4 0 0}

  1245:
    rules:
      <<: *relay
      rows: 2
      holes: 3
      counters: 2
      clauses:
        pass-their-pairs:
          when: a counter is about to be dropped
          if: [here is the opponent's, here holds 2]
          then: skip the hole
        all-the-pairs:
          when: a lap ends
          if: [last is the player's, last holds 1, opposite holds 2]
          then: take each hole in opponent-row that holds 2
    cases:
      the opponent's pairs are passed over: {from: 0 3 2 | 2 0 0, moves: B, board: 0 0 3 | 2 1 1}
      one pair brings the others: {from: 1 0 0 | 2 2 3, moves: A, board: 0 1 0 | 0 0 3}

  1295:
    rules:
      <<: *relay
      rows: 2
      holes: 3
      counters: 4
      clauses:
        second-time:
          when: a lap ends
          if: [last is owned by the opponent, last is marked visited]
          then: [take 1 from last, move again]
        first-time:
          when: a lap ends
          if: last is owned by the opponent
          then: mark last as visited
    cases:
      the first visit earns nothing:
        {from: 1 4 1 | 1 0 0, marked: {B: owned-by-north}, moves: A, taken: [0, 0], marks: {visited: B}, next: second}
      the second does:
        {from: 1 4 1 | 1 0 0, marked: {B: owned-by-north}, bearing: {visited: B}, moves: A, taken: [1, 0], next: first}

  1215:
    rules:
      <<: *relay
      rows: 2
      holes: 6
      counters: 4
      regions: {givers: A C E a c e, receivers: B D F b d f}
      clauses:
        opening-first:
          when: a move is considered
          if: the game has had 0 moves
          then: forbid it
        opening:
          when: instead of a move
          if: the game has had 0 moves
          then:
            - move 1 from givers to the handful
            - move 1 from the handful to receivers
            - move 1 from own-right-end to opponent-left-end
            - own opponent-left-end
    cases:
      the opening is the only first move: {legal: do-opening}
      it ends by owning a hole:
        {moves: do-opening, board: 3 5 3 5 3 4 | 4 5 3 5 3 5, holes: {a: owned-by-south}, legal: b c d e f}

  658:
    rules:
      rows: 2
      holes: 4
      counters: 4
      clauses:
        sow-takings:
          when: instead of a move
          if: the player has taken at least 1
          then: [choose a number from own takings, move that many from own takings to the handful, sow on into own-left-end]
        odd-ones-opposite:
          when: a lap ends
          if: opposite holds 1 3
          then: take run-behind of opposite
    cases:
      the takings may be sown, any number of them:
        {from: 1 0 0 0 | 1 0 0 0, had: [3, 0], moves: do-sow-takings, legal: 1 2 3}
      they enter at the left, and capture as usual:
        {from: 1 0 0 0 | 2 3 1 1, had: [3, 0], moves: do-sow-takings 2, board: 2 1 0 0 | 2 0 0 1, taken: [5, 0]}

  695:
    rules:
      rows: 2
      holes: 5
      shape: circle
      counters: 10
      least-sown: 2
      clauses:
        part-of-a-hole:
          when: a move begins
          then: [choose a number from origin leaving 1, move that many from origin to the handful, sow on after origin]
    cases:
      one counter must stay: {from: 4 0 0 0 0 | 2 0 0 0 0, moves: A, legal: 1 2 3}
      the rest stay too: {from: 4 0 0 0 0 | 2 0 0 0 0, moves: A 2, board: 2 1 1 0 0 | 2 0 0 0 0}

  680:
    rules:
      <<: *relay
      board: {rows: [d c b a, A B C D], shape: circle, centre: M, track: A B C D a b c d}
      start: 2 2 2 2
      regions: {middle: M}
      clauses:
        own-cover:
          when: a counter is about to be dropped
          if: [here is marked covered, here is the player's]
          then: skip the hole
        their-cover:
          when: a counter is about to be dropped
          if: here is marked covered
          then: [move 1 from the handful to middle, unmark here as covered, skip the hole]
        covering:
          when: a lap ends
          if: last holds 3
          then: [mark last as covered, sow on from last]
    cases:
      a three is covered, and sown on:
        {from: 1 2 0 0 0 | 0 0 1 0, moves: A, board: 0 0 1 1 0 | 1 0 1 0, marks: {covered: B}}
      a cover of one's own is passed:
        {from: 1 0 0 0 0 | 0 0 1 0, bearing: {covered: B}, moves: A, board: 0 0 1 0 0 | 0 0 1 0}
      the opponent's costs a counter, and comes off:
        {from: 0 0 0 2 0 | 0 0 1 0, bearing: {covered: a}, moves: D, board: 0 0 0 0 1 | 0 1 1 0, marks: {}}

  673:
    rules:
      board: {rows: [C D b a, A B d c], track: A B d c a b D C}
      counters: 6
      clauses:
        rest:
          when: instead of a move
          if: the player has at most 3 on the board
        one-neighbour:
          when: a lap ends
          if: [next holds 2 4, previous holds 2 4]
          then: [choose a direction, take next]
    cases:
      each player has one half of both rows: {moves: A, board: 0 7 6 7 | 7 7 7 7, legal: a b c d}
      a poor player may stay still: {from: 1 0 0 0 | 1 0 0 0, moves: do-rest, next: second}
      one neighbour or the other is taken:
        {from: 0 1 0 0 | 4 0 0 0, moves: B, legal: a d}
      the player says which:
        {from: 0 2 0 0 | 4 0 0 1, moves: B cw, taken: [2, 0]}

  742:
    rules:
      board: {rows: [D E F M c b a, A B C N f e d], nobody: M N, track: A B C N f e d a b c M F E D}
      start: {first: 12 12 12 12 12 12 1 0, second: 12 12 12 12 12 12}
    cases:
      nobody sows from the middle holes:
        {from: 0 0 2 1 0 0 1 0 | 0 0 0 0 0 0, moves: C, board: 0 0 0 1 0 0 1 1 | 0 0 0 0 0 1, legal: f}

  1208:
    rules:
      board:
        rows:
          - f e d . . c b a
          - . . . M N . . .
          - A B C . . D E F
        nobody: M N
        track: A B C M N D E F a b c N M d e f
      start: {first: 5 5 3 3 5 5 4 4, second: 5 5 3 3 5 5}
      clauses:
        a-middle-hole:
          when: a lap ends
          if: [last is the player's, last holds 1, opposite holds 3]
          then: [move 1 from opposite to last, own last, own opposite, choose a hole in neutral-holes, own chosen]
        still-free:
          when: a choice is considered
          if: chosen is not nobody's
          then: forbid it
    cases:
      the track passes the waist both ways:
        {from: 0 0 13 0 0 0 0 0 | 0 0 0 0 0 0, moves: C, board: 0 0 0 1 1 1 2 2 | 1 1 1 1 1 1}
      a hole that nobody has is chosen:
        {from: 1 0 0 0 0 1 4 4 | 1 0 0 0 3 0, marked: {M: owned-by-north}, moves: A, legal: N}

  670:
    counted: true
    rules: {<<: [*relay, *fours], rows: 2, holes: 6, counters: 4, while-sowing: mover, empty-row: passes}

  694:
    counted: true
    rules: {rows: 2, holes: 5, counters: 5, direction: outwards, least-sown: 2, empty-row: passes,
            capture-count: 2 4, count-hole: last, count-row: opponent, count-chain: backwards}

  1300:
    counted: true
    rules:
      <<: [*relay, *fours]
      rows: 2
      holes: 6
      counters: 4
      while-sowing: row-owner
      clauses:
        first-from-the-left:
          when: a move is considered
          if: [the player has had 0 turns, origin is not in own-left-end]
          then: forbid it
