format: 1
name: Kotu Baendum
records: [691]
questionnaire: sowing
by: Model-written
introduction: >-
  A Kandyan game that Parker explains by its differences from Puhulmutu. A four ends the move, and a four in an end hole wins that hole for the round.
  The record has no summary.
refers: {quotation: sealed 55 31 0d5fa317, to: 1386}
questions:
  rows:
    2: {quotation: sealed 159 17 2b11d01e}
  holes:
    7:
      implied: {quotation 1386: sealed 2536 41 b3a0244b}
      reason: With three holes empty, four still hold seeds.
  counters:
    4: {quotation 1386: sealed 5716 54 f18c5f65}
  direction:
    first-move-decides:
      conjectured: Parker has both players go one way, which is not always the same. We suppose that the first move settles it.
  one-way:
    ask: Is the direction of play always the same?
    optional: true
    varies:
      says: Play usually goes to the right, but not always.
      quotation 1386: sealed 5399 52 f8d62af1
  first-hole:
    each-from-an-end:
      says: Each player begins from one of their end holes
      rules: {clauses: {first-from-an-end: {when: a move is considered, if: [the player has had 0 turns, origin is in end-holes], then: require it}}}
      implied: &ends {quotation: sealed 106 49 bb249533}
      reason: The rule speaks of the row of each player.
    opener-from-an-end:
      says: Only the opening move must be from an end hole
      rules: {first-hole: 1 7}
      implied: *ends
      reason: It may bind only whichever player begins.
  sowing:
    following-holes: {quotation: sealed 218 49 5511f4c1, quotation 1386: sealed 155 56 204cc69d}
  passing-over:
    note: A long lap can bring every hole to three while several seeds are still in hand. Parker does not provide for this, and the board leaves such a game unfinished.
    threes: {quotation 1386: sealed 649 57 8239306d}
  relay:
    sow-on: {quotation: sealed 333 49 af437d36}
  capture-count:
    4: {quotation: sealed 424 22 50ca7b24}
  count-hole:
    last: {quotation: sealed 388 35 46231d1d}
  after-count:
    none: {quotation: sealed 456 31 6d01c40b}
  owning:
    note: We keep to the four corners of the board, even in a round in which one of them is closed.
    tied:
      says: Yes, an end hole of either row in which their last counter makes four. It is sown into but neither lifted nor captured, and a move that ends there stops
      rules:
        regions: {end-holes: A G a g}
        clauses: {tying: {when: a lap ends, if: [last is in end-holes, last is in play, last holds 4], then: [own last, end the move]}}
      quotation: [sealed 508 54 73a51aa6, sealed 664 34 412d1224, sealed 780 53 7fea75b1, sealed 1109 46 425f67ac]
  empty-row:
    on-turn: {quotation 1386: sealed 1704 67 56d02897}
  leftovers:
    owner: {quotation 1386: sealed 1885 56 4d97527a}
  front-single:
    ask: May a move begin from a single counter in the last hole of the player's side?
    optional: true
    only-if-alone:
      says: Only if the player has nothing else to sow
      rules: {clauses: {front-single: {when: a move is considered, if: [origin holds 1, next of origin is not in own-side, the player has at least 2 on the board], then: forbid it}}}
      quotation 1386: sealed 1434 87 922e9d73
  rounds:
    blind-holes:
      says: Yes, four to a hole, and those that get nothing are closed
      rules:
        rounds: by-clauses
        regions: {second-hole: {own: B}, third-hole: {own: C}, fourth-hole: {own: D}, fifth-hole: {own: E}, sixth-hole: {own: F}}
        clauses:
          refill: {when: a round begins, if: the round is at least 2, then: move 4 from own takings to own-side, rank: 6}
          first-blind: {when: a round begins, if: all of own-left-end is empty, then: close own-left-end, rank: 11}
          second-blind: {when: a round begins, if: all of own-second-hole is empty, then: close own-second-hole, rank: 12}
          third-blind: {when: a round begins, if: all of own-third-hole is empty, then: close own-third-hole, rank: 13}
          fourth-blind: {when: a round begins, if: all of own-fourth-hole is empty, then: close own-fourth-hole, rank: 14}
          fifth-blind: {when: a round begins, if: all of own-fifth-hole is empty, then: close own-fifth-hole, rank: 15}
          sixth-blind: {when: a round begins, if: all of own-sixth-hole is empty, then: close own-sixth-hole, rank: 16}
          seventh-blind: {when: a round begins, if: all of own-right-end is empty, then: close own-right-end, rank: 17}
      quotation 1386: [sealed 1793 50 5b0e083c, sealed 1980 49 e65e232d, sealed 2296 26 8d613ef8, sealed 3186 52 b4b24fb9, sealed 3298 63 45cbf773]
  later-direction:
    ask: Which way is a later round sown?
    note: The closed holes may lie at either end. The two cases mirror one another, and the board always leaves them at the right.
    towards-closed:
      says: Towards the poorer player's closed holes
      rules: {clauses: {towards-the-closed-holes: {when: a round begins, if: the round is at least 2, then: set tally anticlockwise to 1, rank: 18}}}
      quotation 1386: sealed 2994 52 49f26fc3
  round-starter:
    loser:
      quotation 1386: sealed 2959 33 31d7a734
  equal-takings:
    ask: What if a round leaves the players equal?
    optional: true
    choice: true
    play-on:
      says: They may play another round.
      implied: {quotation 1386: sealed 2196 41 a75a413d}
      reason: A draw that is optional may be declined.
    draw:
      says: They may call the game drawn
      rules: {clauses: {equal-pearls: {when: a round begins, if: [the round is at least 2, the player has taken 28, the opponent has taken 28], then: the game is drawn, rank: 1}}}
      quotation 1386: sealed 2133 26 adaefa53
  odd-seeds:
    ask: When do one, two or three odd counters go into a hole of their own?
    every-round:
      says: Whenever the poorer player has them, as the holes are filled again.
      quotation 1386: sealed 3470 103 46b28701
  balancing:
    ask: From which hole does the opponent remove as many counters, to balance them?
    last-hole:
      says: From the last hole of their own row
      rules:
        clauses:
          balance-one: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 1], then: take 1 from own-right-end, rank: 8}
          balance-two: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 2], then: take 2 from own-right-end, rank: 9}
          balance-three: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 3], then: take 3 from own-right-end, rank: 10}
      quotation 1386: [sealed 4284 64 6cda7fd8, sealed 4541 33 34672cce]
  privileged-holes:
    ask: Is a hole that begins a round with one or two counters privileged?
    note: While it holds three, we have it passed over like any other hole.
    puta-and-naga:
      says: Yes, it is sown into but neither lifted nor captured, and what it gathers is its owner's
      rules:
        clauses:
          first-privileged: {when: a round begins, if: all of own-left-end holds 1 2, then: own own-left-end, rank: 21}
          second-privileged: {when: a round begins, if: all of own-second-hole holds 1 2, then: own own-second-hole, rank: 22}
          third-privileged: {when: a round begins, if: all of own-third-hole holds 1 2, then: own own-third-hole, rank: 23}
          fourth-privileged: {when: a round begins, if: all of own-fourth-hole holds 1 2, then: own own-fourth-hole, rank: 24}
          fifth-privileged: {when: a round begins, if: all of own-fifth-hole holds 1 2, then: own own-fifth-hole, rank: 25}
          sixth-privileged: {when: a round begins, if: all of own-sixth-hole holds 1 2, then: own own-sixth-hole, rank: 26}
          seventh-privileged: {when: a round begins, if: all of own-right-end holds 1 2, then: own own-right-end, rank: 27}
      quotation 1386: [sealed 3916 60 5ebf084d, sealed 4068 46 97dff0c1, sealed 4647 64 3a26f1e6, sealed 4909 79 3bc58fcf]
  under-twelve:
    ask: May a player with fewer than twelve counters lay them out otherwise?
    note: On the board the player names their first hole for ones, or their second for twos, or passes to keep the usual layout.
    optional: true
    ones-or-twos:
      says: They may lay them out in ones or in twos, with up to four over in the last hole. That number then replaces three as the one that they pass over and capture upon
      rules:
        regions: {two-at-left: {own: A B}, six-at-left: {own: A B C D E F}}
        clauses:
          layout-offered:
            when: a round begins
            then: [set own tally layout to 0, unmark the board as picked]
            rank: 2
          layout-picked:
            when: a round begins
            if: [the round is at least 2, the player has taken 1 to 11]
            then: [may choose a hole in own-two-at-left, mark chosen as picked]
            rank: 3
          too-many-for-ones: {when: a choice is considered, if: [the player has begun the round, the player has taken 11, chosen is in own-left-end], then: forbid it}
          laid-in-ones:
            when: a round begins
            if: any of own-left-end is marked picked
            then: [set own tally layout to 1, move 1 from own takings to own-six-at-left, move all from own takings to own-right-end]
            rank: 4
          laid-in-twos:
            when: a round begins
            if: any of own-second-hole is marked picked
            then: [set own tally layout to 2, move 2 from own takings to own-six-at-left, take each hole in own-side that holds 1, move all from own takings to own-right-end]
            rank: 5
          none-privileged: {when: a round begins, if: own tally layout is at least 1, then: skip the other rules, rank: 20}
          pass-ones: {when: a counter is about to be dropped, if: [own tally layout is 1, here holds 1, the handful holds at least 2], then: skip the hole, rank: 2}
          pass-twos: {when: a counter is about to be dropped, if: [own tally layout is 2, here holds 2, the handful holds at least 2], then: skip the hole, rank: 3}
          sow-into-threes: {when: a counter is about to be dropped, if: own tally layout is at least 1, then: skip the other rules, rank: 4}
          capture-on-one: {when: a lap ends, if: [own tally layout is 1, last is in play, last holds 2], then: [take last, end the move], rank: 5}
          capture-on-two: {when: a lap ends, if: [own tally layout is 2, last is in play, last holds 3], then: [take last, end the move], rank: 6}
          four-not-taken: {when: a lap ends, if: [own tally layout is at least 1, last is in play, last holds 4], then: sow on from last, rank: 7}
      quotation 1386: [sealed 5018 32 cd62be75, sealed 5166 54 d5bec264, sealed 5453 55 57739068, sealed 5676 34 9d82b326, sealed 5943 78 fe479518, sealed 6111 34 bca77fe7, sealed 6397 22 b255f183, sealed 6545 48 8c479ba4]
claims:
  all-four:
    says: An end hole can be tied when others already are, and its four stay in it.
    quotation: sealed 958 34 0db6f137
    start: {first: 4 0 0 0 0 1 3, second: 0 0 2 0 0 0 4, holes: {A: owned-by-south, g: owned-by-north}}
    moves: F-acw
    expect: {first: 4 0 0 0 0 0 4, captures: 0, mover: second}
context:
  quotation: [… sealed 25 15 e69a774b, sealed 1157 32 779c227d]
