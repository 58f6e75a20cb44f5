# The mechanisms of each race among the DLP's records, by its number. These are model-written sketches,
# and no editions: where a record lacks a figure or a number, one is made up. `lacks` is what cannot be said.

base: {must-use: each, stacking: free, hit: sends-back, hit-by: landing, entry: counted, finish: exact, goal: all-off}

parts:
  - &tables {board: tables, track: {own: 24-1}, start: {own: 24*2 13*5 8*3 6*5}, dice: 2 cubic dice, dice-use: apart,
             must-use: most, enter-first: always, blocks: no-landing, finish: exact-or-rearmost, home: {own: 6-1}}
  - &cross
    board: cross-3x8
    track: {own: j8-j1 k1-k8 l9-s9 s10 s11-l11 k12-k19 j19 i19-i12 h11-a11 a10 a9-h9 i8-i1 j1-j8}
  - &crosses {safe: i4 k4 j5 p9 p11 o10 i16 k16 j15 d9 d11 e10, on-safe: barred}
  - &twenty {board: twenty-squares-straight, track: {own: d1-a1 a2-l2}, hand: 7, safe: d2 h2 l2, on-safe: barred, again-at: a1 a3}
  - &chase {hit: captures, entry: null, goal: captures-all}
  - &three-sticks {dice: 3 sticks, bias: even, values: {0: 6, 3: 4}, again-on: 1 4 6, further-throws: after-moving, kept-throw: 1}
  - &asleep
    at-first: {when: play begins, then: mark pieces as unmoved}
    woken-by-one: {when: a move is considered, if: [origin is marked unmoved, the move does not go by 1], then: forbid it}
    awake: {when: a piece lands, then: [unmark origin as unmoved, unmark target as unmoved]}
  - &named-sticks
    dice: [1 stick marked 0 4, 1 stick marked 0 6, 1 stick marked 0 14, 1 stick marked 0 15]
    bias: even
    values: {0 up: 10, 2 up: 2, 3 up: 3, 4 up: 5}
    board: {like: ring-36, places: {a1: 0 -9.6, a2: 0 -8.5, a3: 0 -7.4, b1: 0 9.6, b2: 0 8.5, b3: 0 7.4}}
    track: {first: a1-a3 1-36 1 a3-a2, second: b1-b3 19-1 36-19 b3-b2}
  - &eagle
    board: row-10
    track: 1-10
    dice: 1 bone marked 0 1 2 3 4 5 10
    bias: even
    goal: by-clauses
    clauses:
      blank: {when: the dice fall, if: the throw is 0, then: subtract 10 from own tally score}
      score: {when: the dice fall, then: [add the throw to own tally score, end the turn]}
      hundred: {when: the dice fall, if: own tally score is at least 100, then: the player wins}

games:
  797:
    rules: {<<: *tables, doubles: twice, first-throw: no-double}
    cases:
      a six and a five: {moves: throw-6-5 24-18, legal: 13-8 18-13 8-3}
  1310:
    rules:
      <<: *tables
      regions: {far-table: {own: 19 20 21 22 23 24}}
      clauses:
        point: {when: a piece lands, if: the player has 0 pieces, then: add 1 to own tally points}
        second-point:
          when: a piece lands
          if: [the player has 0 pieces, any of opponent-far-table holds at least 1 opposing pieces]
          then: add 1 to own tally points
    cases:
      a straggler costs two points:
        {from: 1 | 3, moves: throw-2-1 1-off, result: first, tallies: {first points: 2, second points: 0}}
  1311:
    rules: {<<: *tables, start: {own: 6*3 8*3 12*3 1*2 3*2 7*2}}
    cases:
      a lone piece is hit: {from: 8 | 5, moves: throw-3-1 8-5, hand: [0, 1]}
  1409:
    rules: {<<: *tables, doubles: none}
    cases:
      a double is two moves: {moves: throw-3-3 8-5 8-5, next: second}
  827:
    rules:
      <<: [*cross, *crosses]
      hand: 8
      dice: 7 cowries
      bias: 40%
      values: {0: 6, 1: 10, 5: 25, 6: 30, 7: 12}
      again-on: 6 10 12 25 30
      further-throws: after-moving
      clauses:
        thrice: {when: the dice fall, if: the throw has come 3 times running, then: lose the throw}
        grace: {when: the dice fall, if: [the throw is 25 or 30, the throw has not come 3 times running], then: gain a move of 1}
    cases:
      the last square is left by the extra one: {from: j8/2 | j12, moves: throw-5-up j8-off, result: first}
      a third like throw is lost: {from: j8 | j12, moves: throw-0-up j8-j2 throw-0-up j2-k5 throw-0-up throw-2-up, legal: k5-k7}
  828:
    rules:
      <<: [*cross, *crosses]
      hand: 6
      dice: 6 cowries
      bias: 40%
      values: {0: 6, 1: 10, 5: 25, 6: 12}
      again-on: 6 10 12 25
      further-throws: saved-up
      enter-on: 1
      enter-first: if-possible
      clauses:
        other: {when: the dice fall, if: the throw is not 10 or 25, then: set tally wins to 0}
        grace: {when: the dice fall, if: the throw is 10 or 25, then: [gain a move of 1, add 1 to tally wins]}
        third: {when: the dice fall, if: tally wins is 3, then: [lose every throw, set tally wins to 0]}
    cases:
      the extra one pays for entry: {moves: throw-1-up throw-2-up in-j8, legal: j8-j6 j8-k3}
      three wins cancel: {moves: throw-1-up throw-5-up throw-1-up throw-2-up, legal: pass}
  842:
    rules: {<<: *twenty, dice: [1 knucklebone marked 1 2 3 4, 1 knucklebone marked 0 0 5 5], bias: 1 4 4 1, dice-use: total}
    cases:
      the second bone adds to the first: {moves: throw-5-3, legal: in-d2}
  843:
    rules: {<<: *twenty, dice: 4 sticks, bias: even}
    cases:
      a corner gives a throw: {moves: throw-4-up in-a1, next: first}
  1178:
    lacks: a last piece that goes from corner to corner
    rules:
      <<: *chase
      board: tables
      track: 1-24
      start: {first: 7-12, second: 19-24}
      finish: round-again
      dice: 2 cubic dice
      dice-use: apart
      values: {2: 0, 3: 0, 4: 0, 5: 0}
      doubles: again
      further-throws: after-moving
      clauses:
        six: {when: the dice fall, if: the throw has a face 6, then: gain a move of 6}
        sixes: {when: the dice fall, if: the throw is 12, then: gain a move of 6}
    cases:
      a six moves two pieces: {moves: throw-6-3 7-13 8-14, next: second}
  1184:
    rules:
      <<: *chase
      board: holes-12x5
      track: {first: a1-l1 l2-a2 a3-l3 l4-a4 a5-l5, second: a5-l5 l4-a4 a3-l3 l2-a2 a1-l1}
      start: {first: a1-l1, second: a5-l5}
      finish: dead-end
      reduced-to: 2
      dice: 6 cowries
      bias: even
      values: {5: 1, 0: 10, 6: 20}
      spending: divided
      clauses:
        begun: {when: the dice fall, if: the throw is 1 or 10 or 20, then: set own tally begun to 1}
        not-begun: {when: a move is considered, if: own tally begun is 0, then: forbid it}
        two: {when: a move is considered, if: [the throw is 2, the move does not go by 2], then: forbid it}
        three: {when: a move is considered, if: [the throw is 3, the move does not go by 3], then: forbid it}
        four: {when: a move is considered, if: [the throw is 4, the move does not go by 4], then: forbid it}
    cases:
      nothing moves before the right throw: {moves: throw-3-up, legal: pass}
      a great throw takes twice: {from: a3 a1 b1 | c3 f3 a5 b5 c5, moves: throw-0-up a3-c3 c3-f3, taken: [2, 0]}
  1193:
    lacks: the moves of pairs and threes by particular throws
    rules:
      <<: *cross
      start: {own: j3 j2 k2 k1}
      dice: 3 long dice marked 1 2 5 6
      dice-use: apart
      blocks: no-landing
      branches: {own: [j8/2 j8]}
      branching: in-passing
    cases:
      a ripe piece may start again: {from: j8/2 | j12, moves: throw-1-1-1, legal: j8-j8 j8-off}
  1195:
    lacks: going back to the nearest square that still bears a mark
    rules:
      board: row-23
      track: {own: 1-23 22-2}
      start: {own: 1}
      finish: round-again
      goal: by-clauses
      hit: restarts
      dice: 4 sticks
      bias: even
      values: {0: 2, 1: 0, 2: 1, 3: 0}
      again-on: 1 2 4
      further-throws: after-moving
      regions: {half: {own: 2 3 4 5 6 7 8 9 10 11}}
      clauses:
        straws: {when: play begins, then: mark own-half as straw}
        knocked-out: {when: a piece lands, if: target is in opponent-half, then: unmark target as straw}
        won: {when: a piece lands, if: [none of opponent-half is marked straw, target holds 1 opposing pieces], then: the player wins}
    cases:
      with the straws gone, a hit wins: {from: 12 | 14, bearing: {straw: "14"}, moves: throw-0-up 12-14, result: first}
  1224:
    rules:
      board: row-20
      track: {first: 11-19, second: 1-19}
      hand: 1
      hit: none
      hit-by: null
      dice: 1 bone marked 0 1 2 3 4 5 63
      bias: 50 50 50 50 50 50 1
      clauses: {upright: {when: the dice fall, if: the throw is 63, then: the player wins}}
    cases:
      a die that stands on end wins: {moves: throw-63, result: first}
  1238:
    rules:
      <<: *chase
      board: holes-22x4
      track: {own: a1-v1 v2-a2 a3-v3}
      branches: {own: [v3 v2, v3 v4-a4 a3-v3 v2-a2 a3]}
      branching: in-passing
      finish: dead-end
      start: {own: a1-v1}
      stacking: never
      dice: 4 sticks
      bias: even
      values: {0: 4, 4: 6}
      again-on: 1 4 6
      further-throws: after-moving
      regions: {home-row: {own: a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1 n1 o1 p1 q1 r1 s1 t1 u1 v1}}
      clauses:
        <<: *asleep
        frozen: {when: a move is considered, if: [origin is in opponent-home-row, any of own-home-row holds 1 own pieces], then: forbid it}
        ones-wake: {when: a move is considered, if: origin is marked unmoved, then: require it}
    cases:
      the front piece is woken: {moves: throw-1-up, legal: v1-v2}
      the far row waits for the home row: {from: a1 t4 | a4, moves: throw-2-up, legal: a1-c1}
      the far row or round again: {from: v3 | a4, moves: throw-2-up, legal: v3-u2 v3-u4}
  1240:
    rules:
      board: squares-9x9
      track: {own: e1-e4 e3-e1 f1-i1 i2-i9 h9-a9 a8-a1 b1-e1 e2-e4}
      hand: 4
      finish: at-least
      dice: [2 sticks, 1 stick marked 0 15, 1 stick marked 0 20]
      bias: even
      values: {20-15-0-0: 35, 0 up: 5, 1: 3, 2 up: 2, 3 up: 1, 4 up: 10}
      regions: {fire: e4 e6}
      clauses: {burnt: {when: a piece lands, if: target is in fire, then: withdraw target}}
    cases:
      the two marked sticks count most: {moves: throw-20-15-0-0, legal: in-a1}
      a burnt piece starts again: {from: e1 | e9, moves: throw-1-0-0-0 e1-e4, hand: [1, 0]}
  1252:
    lacks: keeping throws of more than one value while a piece waits
    rules:
      <<: *three-sticks
      board: spiral-16
      track: 1-16 15-2
      hand: 1
      enter-on: 1
      hit: none
      hit-by: null
      regions: {well: 16}
      clauses:
        thirsty: {when: a move is considered, if: [origin is in well, the player has at most 4 kept throws], then: forbid it}
        drunk: {when: a piece lands, if: origin is in well, then: spend 5 kept throws}
    cases:
      the well must be paid: {from: 16 | 3, moves: throw-2-up, legal: pass}
  1293:
    lacks: one travelling piece that passes among its own resting ones
    rules:
      <<: *chase
      board: row-21
      track: {own: 1-21 20-2}
      start: {own: 1-10}
      finish: round-again
      dice: 4 beans
      bias: even
      values: {0: 3, 1: 0, 2: 1, 3: 0}
      again-on: 1 3 4
      further-throws: after-moving
      regions: {river: 11}
      clauses: {drowned: {when: the dice fall, if: the throw is 0, then: forfeit river}}
    cases:
      a piece drowns: {from: 1 11 | 21, moves: throw-1-up, board: 1 | 21, taken: [0, 1]}
  1313:
    rules:
      board: ring-and-cross
      track: 1-20
      branches: [5 21-25 15, 10 26 27 23 28 29 20, 23 28]
      branching: may-from-rest
      hand: 4
      dice: 4 sticks
      bias: even
      values: {0: 5}
      again-on: 4 5
      further-throws: saved-up
      together: may
      after-hit: again
      finish: at-least
    cases:
      a pair turns at the centre: {from: 23*2 | 1, moves: throw-2-up, legal: 23-25 23-25-all 23-29 23-29-all}
  1316:
    rules:
      board: {squares: a1-i1 e2-e6 f6-j6 j7-j11 i12 h13 g14 f15 e16 d15 c14 b13 a12}
      track: {first: a1-e1 e2-e6 f6-j6 j7-j11 i12-e16 d15-a12, second: i1-e1 e2-e6 f6-j6 j7-j11 i12-e16 d15-a12}
      hand: 3
      dice: 6 cowries
      bias: 40%
      again-on: 1 5 6
      further-throws: saved-up
      spending: or-added
      enter-on: 1 5 6
      safe: e1 e6 j6 j11 e16
      on-safe: shared
    cases:
      throws are used apart or all together: {from: e2 | i1, moves: throw-1-up throw-2-up, legal: e2-e3 e2-e4 e2-e5}
  1318:
    rules: *eagle
    cases:
      the blank loses ten: {moves: throw-10 throw-4 throw-3 throw-2 throw-0, tallies: {first score: 3, second score: 6}}
  1319:
    rules: *eagle
    cases:
      a hundred wins: {from: "|", counting: {first score: 95}, moves: throw-5, result: first}
  1323:
    rules:
      board: cross-2x9
      track: {own: k10-k1 j1-j10 i10-a10 a11-j11 j12-j20 k20-k11 l11-t11 t10-l10}
      hand: 6
      dice: 5 beans
      bias: even
      values: {5: 10}
    cases:
      five marks count ten: {moves: throw-5-up, legal: in-k1}
  1381:
    lacks: a second piece that starts part of the way along, and moves by turns with the first
    rules:
      board: row-49
      track: 1-49
      hand: 1
      finish: at-least
      dice: [2 sticks, 1 stick marked 0 15, 1 stick marked 0 20]
      bias: even
      values: {0 up: 10, 2 up: 2, 3 up: 3, 4 up: 5}
      safe: 25
      on-safe: shared
      regions: {last-arm: 42 43 44 45 46 47 48 49}
      clauses:
        slowed:
          when: the dice fall
          if: [the throw is 10 or 15 or 20, any of last-arm holds 1 own pieces]
          then: [lose the throw, gain a move of 1]
    cases:
      high throws count one near the end: {from: 42 | 1, moves: throw-20-0-0-0, legal: 42-43}
  1390:
    rules:
      <<: *named-sticks
      hand: 2
      branches: {first: [1 36-2 1/2], second: [19 20-36 1-18 19/2]}
      branching: in-passing
      finish: at-least
      regions: {house: {first: a1 a2 a3, second: b1 b2 b3}, last: {first: a2, second: b2}, door: {first: 1, second: 19}}
      clauses:
        exact: {when: a move is considered, if: [the move is an overshoot, origin is not in own-last], then: forbid it}
        two-is-out: {when: a move is considered, if: [the move is an overshoot, the move does not go by 2], then: forbid it}
        turned: {when: a piece lands, if: the move is along a branch, then: set own tally way to 2}
        went-on: {when: a piece lands, if: [own tally way is 0, target is not in own-house, target is not in own-door], then: set own tally way to 1}
        keep-straight: {when: a move is considered, if: [own tally way is 1, the move is along a branch], then: forbid it}
        keep-turning:
          when: a move is considered
          if: [own tally way is 2, the move is not along a branch, any of path is in own-door, target is not in own-house, the move is not an exit]
          then: forbid it
        from-the-door:
          when: a move is considered
          if: [own tally way is 2, the move is not along a branch, origin is in own-door, target is not in own-house, the move is not an exit]
          then: forbid it
        one-at-a-time: {when: a move is considered, if: [the move is an entry, any of own-house holds 1 own pieces], then: forbid it}
    cases:
      the way once taken is kept: {from: a3 | b1, counting: {first way: 2}, moves: throw-14-4-0-0, legal: a3-36}
      either way from the door: {from: a3 | b1, holding: [1, 0], moves: throw-14-4-0-0, legal: a3-2 a3-36}
  1391:
    rules: {<<: *named-sticks, start: {first: a1, second: b1}, hit: restarts, entry: null}
    cases:
      a lone stick counts its mark: {from: 1 | 7, moves: throw-6-0-0-0 1-7, board: 7 | b1}
  1392:
    rules:
      <<: *named-sticks
      hand: 1
      finish: at-least
      regions: {fire: {first: a2, second: b2}}
      clauses:
        exact: {when: a move is considered, if: [the move is an overshoot, origin is not in own-fire], then: forbid it}
        burnt: {when: a move is considered, if: [the move is an exit, origin is in own-fire, the move goes by 14 or 15], then: forbid it}
    cases:
      the highest throws leave it burning: {from: a2/2 | b1, moves: throw-14-0-0-0, legal: pass}
  1399:
    rules:
      board: squares-9x9
      track: {own: e1-i1 i2-i9 h9-a9 a8-a1 b1-d1 d2-b2 b3-b8 c8-h8 h7-h2 g2-e2 e3-c3 c4-c7 d7-g7 g6-g3 f3 f4-d4 d5-d6 e6-f6 f5}
      start: {own: e1*2}
      dice: 2 long dice marked 1 3 4 6
      dice-use: total
      spending: divided
      doubles: again
      further-throws: after-moving
      entry: first-square
      enter-on: 2
      hit-by: landing-or-passing
      safe: e1 i5 e9 a5
      on-safe: shared
      regions: {threshold: {own: f5}, three-off: {own: e6}, four-off: {own: d6}}
      clauses:
        double-ones: {when: a move is considered, if: [the move is an entry, the throw is not 2], then: forbid it}
        three-away: {when: a move is considered, if: [the move is an exit, origin is in own-three-off, the throw is not 6], then: forbid it}
        four-away: {when: a move is considered, if: [the move is an exit, origin is in own-four-off, the throw is not 8], then: forbid it}
        one-away: {when: a move is considered, if: [origin is in own-threshold, the throw is not 2], then: forbid it}
    cases:
      a throw is divided, and chops in passing: {from: e1*2 | f1, moves: throw-3-1 e1-g1 e1-g1, board: g1*2 |, next: second}
  1410:
    rules:
      <<: [*three-sticks, *chase]
      board: holes-10x4
      track: {first: a1-j1 j2-a2 a3-j3 j4-a4, second: a4-j4 j2-a2 a3-j3 j1-a1}
      start: {own: a1-c1 h1-j1}
      goal: most-captures
      clauses: *asleep
    cases:
      a kept one makes up a capture: {from: j2 | g2 a3, moves: throw-1-up throw-2-up j2-h2 h2-g2, taken: [1, 0]}
  1414:
    lacks: four players or more, which is all that its text allows; and passing before a throw
    rules:
      <<: *cross
      hand: 4
      dice: [1 die marked 1 3 4 6 8 10 12 16, 1 die marked 2 5 7 9 11 13 15 16]
      dice-use: apart
      enter-on: 9
      doubles: again
      further-throws: after-moving
      together: may
      after-hit: again
      clauses:
        block: {when: a move is considered, if: any of path holds at least 2 opposing pieces, then: forbid it}
        pair-for-pair: {when: a move is considered, if: [target holds 2 opposing pieces, the move is of 1 pieces], then: forbid it}
    cases:
      only a pair hits a pair: {from: k1*2 | k3*2, moves: throw-3-2, legal: k1-k3-all}
  1424:
    rules:
      board: squares-5x5
      track: {own: c1-e1 e2-e5 d5-a5 a4-a1 b1 b2-b4 c4-d4 d3-d2 c2}
      start: {own: c1*4}
      entry: null
      dice: 4 cowries
      bias: 40%
      values: {0: 8}
      further-throws: saved-up
      hit: restarts
      hit-by: passing
      after-hit: again-for-each
      safe: c1 e3 c5 a3
      on-safe: shared
      clauses:
        four: {when: the dice fall, if: [the turn has had 1 throws, the throw is 4], then: throw again}
        eight: {when: the dice fall, if: [the turn has had 1 throws, the throw is 8], then: [throw again, throw again]}
        three-eights: {when: the dice fall, if: [the throw is 8, the throw has come 3 times running], then: lose every throw}
    cases:
      three eights come to nothing: {moves: throw-0-up throw-0-up throw-0-up, legal: pass}
      an overtaken piece goes home: {from: c1 | d1, moves: throw-2-up c1-e1, board: e1 | c5, next: first}
