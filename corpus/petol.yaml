format: 1
name: Petol
records: [1381]
questionnaire: race
by: Model-written
introduction: >-
  A Mexican race with four split canes, which Caso published in the 1920s in a study of patolli. The record gives his Spanish without quotation marks, and lacks his numbered figure.
  Here it is played by one person a side.
questions:
  board:
    note: The figure is missing. We draw the bent arms straight, and give the board as many points as a route of forty-nine needs. We take the summary's forty-nine intersections to be those of one side's route.
    cross:
      says: A cross with bent arms, marked with lines on which the pieces stand.
      description: [sealed 132 20 307cd423, sealed 2411 23 806c5d9c]
      summary: sealed 0 64 f340646e
  route:
    ask: How are the points laid out?
    three-crossings:
      says: A piece goes up its own arm, round each side arm and back down its own, crossing the centre at the ninth, twenty-fifth and forty-first points.
      conjectured: This fits the numbers given in the record. The last arm begins at 42, the last point but one is 48, and the summary puts 25 at the centre.
      rules:
        board: {squares: k1-k8 i1-i8 k12-k19 i12-i19 j10 l9-r9 s10 l11-r11 b9-h9 a10 b11-h11, drawn-as: holes}
        track: {own: k1-k8 j10 l9-r9 s10 r11-l11 j10 h11-b11 a10 b9-h9 j10 i8-i1}
  length:
    ask: How many points has the route?
    forty-nine:
      says: Forty-nine.
      description: sealed 2218 33 80434b9c
      summary: sealed 87 25 a8a109e4
  track:
    circuit:
      description: [sealed 154 34 53e69536, sealed 1135 49 5efc24f6, sealed 2378 41 f7c62737]
      summary: [sealed 779 37 b432657c, sealed 946 35 41264dbf]
  direction:
    anticlockwise: {summary: sealed 845 43 4d276fe7}
  layout:
    empty:
      implied: {description: sealed 1146 30 de7dca3f, summary: sealed 645 18 5faf0704}
      reason: The pieces come in by an entrance.
  players:
    teams:
      says: Two sides play, each of one to three people. Here each is one player.
      description: [sealed 23 60 23970c61, sealed 291 19 d672a6ec]
      summary: sealed 142 38 ceb38a8d
  pieces:
    ask: With how many pieces does someone begin who plays alone?
    choice: true
    one:
      says: One. A second waits to join it later.
      rules: {hand: 2}
      implied: {description: [sealed 1300 38 81a6290b, sealed 1364 12 480794e1]}
      reason: Members of a team begin with one each, and a lone player is allowed more, not obliged to take them.
    two: {says: Two., rules: {hand: 2}, description: sealed 1378 36 3b88135f, summary: sealed 245 31 3d3a0391}
    three: {says: Three., rules: {hand: 3}, description: sealed 1378 36 3b88135f, summary: sealed 245 31 3d3a0391}
  lone-throws:
    ask: Does a lone player with several pieces throw more than once from the start?
    optional: true
    when: {pieces: [two, three]}
    one-for-each:
      says: Yes, once for each piece.
      description: sealed 1417 39 e675130b
      rules:
        clauses:
          second-throw: {when: a turn begins, if: [own tally ten is 0, the player has at least 2 pieces], then: throw again, rank: 4}
          third-throw: {when: a turn begins, if: [own tally ten is 0, the player has 3 pieces], then: throw again, rank: 5}
  dice:
    four-canes:
      says: Four split canes. On the hollow side two are plain and count 1, one counts 15 and one 20.
      rules: {dice: [2 sticks, 1 stick marked 0 15, 1 stick marked 0 20]}
      description: [sealed 330 46 7349401c, sealed 502 41 5888b100, sealed 569 28 decf7d5f]
      summary: [sealed 278 30 480623b2, sealed 416 18 b3791ed6]
  throwing:
    ask: How are the canes thrown?
    optional: true
    nested: {says: "They are nested in two pairs, hollow sides facing, and dashed on the ground.", description: sealed 793 38 a7d373f9}
  values:
    table:
      rules: {values: {0 up: 10, 2 up: 2, 3 up: 3, 4 up: 5}}
      description: [sealed 978 52 2a24d7f5, sealed 1032 34 b6316599, sealed 1088 28 1c824e72]
      summary: [sealed 463 24 94208632, sealed 489 24 7d00a8f7, sealed 515 44 edec1b32, sealed 561 51 484658e4]
  entry:
    note: The summary does not say on which point the ten that it requires puts a piece.
    counted:
      implied: {description: sealed 154 34 53e69536, summary: sealed 623 21 7c93c7b1}
      reason: The points are numbered from the entrance, and the summary's ten may be counted along them.
    first-square:
      implied: {summary: sealed 865 34 c0f13ec5}
      reason: The ten may be spent on coming to the end of the arm, where the route begins.
  enter-on:
    note: >-
      In Caso the number 10 is a point of the route, on reaching which a player gains a piece. The summary makes it a throw that is needed to enter.
    any:
      implied: {description: sealed 1486 82 b45963e8}
      reason: Pieces start from the entrance and come to the tenth point in the course of play, and no throw is required for starting.
    10-or-15-or-20: {summary: sealed 614 49 9e61a768}
  excess:
    ask: Is part of a throw spent on entering?
    note: To enter and go no further, the player uses only the ten. This is played with two or three pieces, as the summary has it.
    optional: true
    when: {enter-on: [10-or-15-or-20], pieces: [two, three]}
    beyond-ten:
      says: Ten is spent on entering, and the piece may go on by what is over.
      summary: sealed 669 38 e80834ab
      rules:
        regions: {first-point: {own: k1}}
        clauses:
          only-the-ten: {when: the dice fall, if: [the throw is 15 or 20, the player has at least 1 in hand], then: gain a move of 10, rank: 3}
          ten-to-enter: {when: a move is considered, if: [the throw is 15 or 20, the move goes by 10, the move is not an entry, tally over is 0], then: forbid it}
          gone-on: {when: a piece lands, if: tally over is 1, then: set tally over to 0, rank: 64}
          five-over: {when: a piece lands, if: [target is in own-first-point, the move goes by 15], then: [gain a move of 5, set tally over to 1], rank: 65}
          ten-over: {when: a piece lands, if: [target is in own-first-point, the move goes by 20], then: [gain a move of 10, set tally over to 1], rank: 66}
          same-piece: {when: a move is considered, if: [tally over is 1, origin is not in own-first-point], then: forbid it}
  three-throws:
    ask: When does a player begin to throw three times in a turn?
    from-ten:
      says: From the turn after a piece has reached or passed the tenth point.
      description: sealed 1661 61 cb0226b8
      implied: {summary: sealed 709 54 703f2020}
      reason: If the ten by which a piece enters in the summary brings it to the tenth point, this is the same moment.
      rules:
        further-throws: after-moving
        regions: {before-ten: {own: k1 k2 k3 k4 k5 k6 k7 k8}, centre: j10}
        clauses:
          past-ten: {when: a piece lands, if: [target is not in own-before-ten, target is not in centre], then: set own tally ten to 1, rank: 1}
          through-centre: {when: a piece lands, if: [target is in centre, any of path is in centre], then: set own tally ten to 1, rank: 2}
          thrice: {when: a turn begins, if: own tally ten is 1, then: [throw again, throw again], rank: 1}
    once-entered:
      says: From the turn after a piece has entered.
      summary: sealed 709 54 703f2020
      rules:
        further-throws: after-moving
        clauses:
          past-ten: {when: a piece lands, if: the move is an entry, then: set own tally ten to 1, rank: 1}
          thrice: {when: a turn begins, if: own tally ten is 1, then: [throw again, throw again], rank: 1}
  second-piece:
    ask: Does a player gain a piece on the way?
    note: The text does not say how this applies to a player who began with more than one piece, and for such a player it is too obscure to play.
    optional: true
    when: {pieces: [one], entry: [counted]}
    at-ten:
      says: In the turn after reaching the tenth point, a second piece is set on that point. The throws of a turn then move the two by turns.
      description: [sealed 1598 61 6da10de2, sealed 1725 29 69eadb93]
      rules:
        regions: {fifth-point: {own: k5}}
        clauses:
          reserved: {when: a move is considered, if: [the move is an entry, own tally second is 0, the player has 1 in hand], then: forbid it}
          due: {when: a turn begins, if: [own tally ten is 1, own tally second is 0], then: set own tally second to 1, rank: 2}
          new-turn: {when: a turn begins, then: unmark board as moved, rank: 3}
          setting: {when: the dice fall, if: own tally second is 1, then: [gain a move of 10, set tally placing to 1], rank: 1}
          set-first: {when: a move is considered, if: [own tally second is 1, the move is an entry, the move goes by 10], then: require it}
          no-hit: {when: a piece is about to be hit, if: own tally second is 1, then: spare it}
          moved: {when: a piece lands, if: own tally second is 2, then: [unmark board as moved, mark target as moved], rank: 61}
          set: {when: a piece lands, if: own tally second is 1, then: set own tally second to 2, rank: 62}
          by-turns: {when: a move is considered, if: [origin is marked moved, origin holds 1 own pieces], then: allow it only as a last resort}
          mover-behind: {when: a piece lands, then: set tally ahead to 0, rank: 10}
          mover-led: {when: a piece lands, if: the move is not from the rear, then: set tally ahead to 1, rank: 11}
          to-last-crossing: {when: a piece lands, if: [target is in centre, the move goes by 20, origin is not in own-fifth-point], then: set tally ahead to 1, rank: 12}
          past-first-crossing: {when: a piece lands, if: [target is in centre, the move goes by 20, own tally early is at least 1], then: set tally ahead to 1, rank: 13}
          at-first-crossing: {when: a piece lands, if: [target is in centre, origin is in own-before-ten, the move does not go by 20], then: add 1 to own tally early, rank: 14}
          centre-left: {when: a piece lands, if: [origin is in centre, origin holds 0 own pieces], then: set own tally early to 0, rank: 15}
          rear-left-centre: {when: a piece lands, if: [origin is in centre, the move is from the rear], then: subtract 1 from own tally early, rank: 16}
          front-waits: {when: a move is considered, if: [origin is marked moved, origin holds 2 own pieces, tally ahead is 1, the move is not from the rear], then: allow it only as a last resort}
          rear-waits: {when: a move is considered, if: [origin is marked moved, origin holds 2 own pieces, tally ahead is 0, the move is not from the front], then: allow it only as a last resort}
  hit:
    sends-back: {description: sealed 1867 40 2ae88772, summary: sealed 1047 42 5982a91e}
  hit-by:
    landing: {description: sealed 1824 39 6c8cf3d9, summary: sealed 997 48 ccfefa81}
  safe:
    marked:
      rules: {safe: j10}
      description: sealed 1786 36 25255f9f
      summary: sealed 1091 45 b9d5263c
  on-safe:
    shared:
      implied: {description: sealed 1756 45 9f9f92c3}
      reason: The centre is excepted from the capture, not from the meeting.
  last-arm:
    ask: What do the high throws count near the end?
    one:
      says: On the last arm, 10, 15 and 20 count only 1.
      description: sealed 2144 56 7194f46f
      summary: sealed 1229 35 98c8259e
      rules:
        regions: {last-arm: {own: i1 i2 i3 i4 i5 i6 i7 i8}}
        clauses:
          slowed: {when: the dice fall, if: [the throw is 10 or 15 or 20, any of own-last-arm holds at least 1 own pieces], then: gain a move of 1, rank: 2}
          not-in-full: {when: a move is considered, if: [origin is in own-last-arm, the move goes by 10 or 15 or 20], then: forbid it}
          only-there: {when: a move is considered, if: [origin is not in own-last-arm, the throw is not 1, the move goes by 1], then: forbid it}
          used: {when: a piece lands, if: [the throw is 10 or 15 or 20, tally placing is 0], then: lose every throw, rank: 60}
          no-placing: {when: a piece lands, then: set tally placing to 0, rank: 63}
  finish:
    at-least:
      implied: {description: sealed 2289 27 f8e22574, summary: sealed 1292 44 6389cd33}
      reason: From the last point but one, 2 is the exact number, and 3 and 5 serve as well.
  last-point:
    ask: Does a piece on the last point need a particular throw?
    optional: true
    one:
      says: It needs a throw that counts 1.
      summary: sealed 1342 58 7dfde8ac
      rules:
        regions: {last-point: {own: i1}}
        clauses:
          last-point: {when: a move is considered, if: [origin is in own-last-point, the move does not go by 1], then: forbid it}
  partner:
    ask: What does a player do who has finished before the rest of the team?
    optional: true
    throws-for-partner:
      says: They go on throwing, for the others' pieces. With one person a side this does not arise.
      description: sealed 2041 43 1e16a726
      summary: sealed 1480 48 e46ee088
  victory:
    all-off: {description: sealed 213 40 b968436a, summary: sealed 1530 41 9a608228}
readings:
  source: {}
  summary: {entry: first-square, three-throws: once-entered}
claims:
  forty-eight:
    says: From the last point but one, a throw of 20 does not take a piece off.
    description: sealed 2252 35 26e60ac6
    start: {first: i2, second: i19}
    moves: throw-20-0-0-0
    expect: {legal: i2-i1}
  second-piece:
    says: After passing the tenth point a player sets a second piece there, throws three times, and moves the two by turns.
    description: sealed 1570 27 53e0e15e
    moves: throw-15-0-0-0 in-q9 throw-1-0-0-0 in-i19 throw-1-1-0-0 in-l9 q9-s10 throw-1-0-0-0 l9-m9 throw-1-0-0-0
    expect: {legal: s10-r11}
  excess:
    says: A piece that enters with 15 can go on by five.
    implied: {summary: sealed 669 38 e80834ab}
    reason: Ten is what it needs to enter.
    moves: throw-15-0-0-0 in-k1-with-15
    expect: {legal: k1-k6}
