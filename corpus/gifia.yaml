format: 1
name: Gifia
records: [673]
questionnaire: sowing
by: Model-written
introduction: >-
  K. C. Murray watched two women play this game at Umon, in Calabar province, Nigeria. Each player holds one end of the board and not one row.
  The quotation gives the clause on adjacent holes twice over, which we take for a slip in copying, and does not say how few beans allow a player to stay still.
questions:
  rows:
    2: {quotation: sealed 111 11 e725bf39, summary: sealed 0 9 9f30ef79}
  holes:
    4: {quotation: sealed 111 11 e725bf39, summary: sealed 0 9 9f30ef79}
  store-holes:
    two: {quotation: sealed 127 27 3125aff4, summary: sealed 15 22 9b70310b}
  sides:
    left-half:
      quotation: [sealed 181 61 5514be8a, sealed 403 30 4b97a755]
      summary: [sealed 118 51 9135da49, sealed 183 30 4b97a755]
  counters:
    6: {quotation: sealed 244 22 65c416ec, summary: sealed 39 25 31526d11}
  direction:
    either: {quotation: sealed 306 37 d926be6b, summary: sealed 222 19 d6d59b56}
  sowing:
    following-holes: {quotation: sealed 349 35 98fd1f88, summary: sealed 215 9 b4efd80d}
  relay:
    none: {quotation: sealed 268 20 f0cc77d4}
  resting:
    ask: May a player decline to move?
    optional: true
    with-few:
      says: A player with only a few counters in their holes may decline to move.
      quotation: sealed 489 46 6e98dcf3
  few:
    ask: How many counters are a few?
    when: {resting: [with-few]}
    three:
      says: Three or fewer.
      conjectured: The entry gives no number. We take half of what one hole begins with.
      rules:
        clauses:
          rest: {when: instead of a move, if: the player has 1 to 3 on the board}
  capture-count:
    2-or-4: {quotation: sealed 571 53 d1bf62a8, summary: sealed 274 64 c7320ae3}
  count-hole:
    last: {quotation: sealed 546 48 39b8848d, summary: sealed 243 29 fb098c53}
  count-chain:
    both-neighbours:
      says: The hole on each side of the last is captured too, if it holds two or four.
      quotation: sealed 755 51 9b61228d
      summary: sealed 340 80 f0fa2772
      rules:
        clauses:
          hole-after: {when: a lap ends, if: [last holds 2 4, next holds 2 4], then: take next, rank: 10}
          hole-before: {when: a lap ends, if: [last holds 2 4, previous holds 2 4], then: take previous, rank: 11}
  neighbour-alone:
    ask: Is anything captured when the last hole holds some other number?
    one-neighbour:
      says: One adjacent hole that holds two or four is captured, but not both.
      quotation: sealed 948 51 dee6a36d
      summary: sealed 552 66 96b8806b
      rules:
        clauses:
          either-neighbour:
            when: a lap ends
            if: [last does not hold 2 4, next holds 2 4, previous holds 2 4]
            then: [choose a direction, take next, end the move]
            rank: 12
          only-after: {when: a lap ends, if: [last does not hold 2 4, next holds 2 4], then: [take next, end the move], rank: 13}
          only-before: {when: a lap ends, if: [last does not hold 2 4, previous holds 2 4], then: [take previous, end the move], rank: 14}
  empty-row:
    passes:
      conjectured: A round is to last until each player has one bean, so an empty side cannot stop it.
  round-end:
    ask: When does a round end?
    one-each:
      says: When each player has a single counter left.
      quotation: sealed 1001 60 d402fd07
      summary: sealed 630 42 1ea5c99f
      rules:
        clauses:
          one-each: {when: a turn begins, if: [the player has 1 on the board, the opponent has 1 on the board], then: stop play}
  leftovers:
    note: The entry says row here, although each player's holes lie in both. We give each the bean in their own holes.
    owner: {quotation: sealed 1066 46 c9e32c80}
  rounds:
    sixes-to-the-last:
      says: Each player fills holes with sixes so far as their takings go, and keeps the rest.
      quotation: [sealed 290 14 b151eaf0, sealed 1168 45 6a84d2a2]
      summary: [sealed 713 58 c1291981, sealed 805 24 47a6f7d1]
      rules:
        rounds: by-clauses
        regions: {home: {own: A B c d}}
        clauses:
          fill-all:
            when: a round begins
            if: [the round is at least 2, the player has taken at least 24]
            then: move 6 from own takings to own-home
            rank: 20
          fill-some:
            when: a round begins
            if: [the round is at least 2, the player has taken at least 6, any of own-home is empty]
            then: [choose a hole in own-home, move 6 from own takings to chosen, repeat]
            rank: 21
          not-filled-twice: {when: a choice is considered, if: chosen is occupied, then: forbid it}
  series-end:
    all-counters: {quotation: sealed 1320 39 84489fb8, summary: sealed 849 41 e84be745}
claims:
  last-bean:
    says: The game is over when a round leaves one player with nothing.
    quotation: sealed 1302 57 d7fcffe2
    note: The position is ours. This can happen only if a capture clears the board, since the usual ending of a round gives each player a bean.
    start: {first: 1 1 0 0, second: 0 0 0 0, taken: [46, 0]}
    moves: A-acw
    expect: {result: first}
random-play:
  never-ends: A round normally ends by giving each player one bean, and a poor player can win more from the other's full holes. To lose everything is therefore very rare, and random players did not manage it.
context:
  quotation: … sealed 91 18 2e8a7ad6
