format: 1
name: Kay
aliases: [Warri]
records: [736]
questionnaire: sowing
by: Model-written
introduction: >-
  The sowing game of Haiti, played by men on a rough block of wood and by children in the earth, as Comhaire-Sylvain set it out in five numbered rules.
  Holes emptied during a move are passed over, and a last counter does not rest in an empty hole. The condition for moving a single counter can be read in two ways.
questions:
  rows:
    2: {quotation: sealed 423 35 f729049f}
  holes:
    6: {quotation: [sealed 369 19 de3e9806, sealed 776 18 5b3814d6]}
  store-holes:
    two: {quotation: sealed 509 60 ff55b88b}
  sides:
    nearest: {quotation: [sealed 795 57 4d0841c5, sealed 1015 26 2ba2e914]}
  counters:
    4: {quotation: sealed 891 15 e6880726}
  direction:
    anticlockwise: {quotation: sealed 954 57 02c934b4}
  first-hole:
    any: {quotation: sealed 1276 56 599567e0}
  sowing:
    following-holes: {quotation: sealed 1704 45 ca244a91}
  lone-counter:
    before-one-gap:
      says: Only into an empty hole that has an occupied one after it, and there it stops
      implied: &single {quotation: [sealed 1450 44 4bfc5a48, sealed 1507 105 62433908]}
      reason: The author twice speaks of one sole empty hole.
      rules:
        clauses:
          single-blocked: &blocked {when: a move is considered, if: [origin holds 1, next is occupied], then: forbid it}
          gap-too-long: {when: a move is considered, if: [origin holds 1, next of next is empty], then: forbid it}
          single-steps: &steps {when: a move begins, if: origin holds 1, then: [move 1 from origin to next, end the move]}
    before-any-gap:
      says: Only into an empty hole, and there it stops
      implied: *single
      reason: The words may mean only that one empty hole is enough.
      rules:
        clauses:
          single-blocked: *blocked
          single-steps: *steps
  origin:
    skipped:
      implied: {quotation: sealed 1971 34 fb952ab5}
      reason: The hole just lifted is one of those that the player has emptied.
  passing-over:
    emptied:
      says: Those that the player has emptied in this move
      quotation: sealed 1943 62 bcd81398
      rules:
        clauses:
          first-emptied: {when: a move begins, then: mark origin as emptied, rank: 2}
          pass-emptied: {when: a counter is about to be dropped, if: here is marked emptied, then: skip the hole}
          forget: {when: a move ends, then: unmark the board as emptied}
  relay:
    unless-before-a-gap:
      says: Yes, from the last hole, if both it and the next were occupied
      quotation: [sealed 1856 60 80c6916f, sealed 2317 67 34667a2d]
      rules:
        clauses:
          sow-on: {when: a lap ends, if: [last holds at least 2, next is occupied], then: [mark last as emptied, sow on from last], rank: 60}
  last-in-empty:
    ask: What if the last counter would fall in an empty hole?
    note: The text says only that the player stops there, so the board captures nothing even if that hole held three.
    carried-on:
      says: It is put in the first occupied hole beyond, and the move ends
      quotation: sealed 2386 116 9db44358
      rules:
        clauses:
          carry-on: {when: a counter is about to be dropped, if: [the handful holds 1, here is empty], then: [set tally carried to 1, skip the hole], rank: 2}
          carried-stops: {when: a lap ends, if: tally carried is 1, then: [set tally carried to 0, end the move]}
  capture-count:
    4: {quotation: sealed 2150 102 11027a49}
  count-hole:
    last: {quotation: sealed 2083 29 9153b420}
  count-row:
    opponent: {quotation: sealed 2117 32 8634eef1}
  count-chain:
    backwards: {quotation: [sealed 2572 72 10de1fc0, sealed 2682 60 b236566d]}
  after-count:
    none: {quotation: sealed 2253 34 91cb15d5}
  empty-row:
    on-turn: {quotation: sealed 2822 60 0b7f9fc9}
  victory:
    takings: {quotation: sealed 3001 30 e164f41c}
  leftovers:
    nobody:
      implied: {quotation: sealed 2968 29 ddad5711}
      reason: Only the fours that have been captured are counted.
claims:
  several-at-once:
    says: Three threes in a row are all taken by a player who comes to them with three counters.
    note: The position is ours, made to fit the fifth rule.
    quotation: sealed 2515 47 152be081
    start: {first: 2 0 0 0 0 3, second: 3 3 3 0 2 0}
    moves: F
    expect: {captures: 12}
context:
  quotation:
    - … sealed 240 20 5386c1a3
    - sealed 571 26 827eeeac … sealed 754 20 bb133055
    - sealed 1043 27 4ef95db8 … sealed 1249 14 b8ba0776
    - sealed 2007 42 f0172fca
