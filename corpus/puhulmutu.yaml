format: 1
name: Puhulmutu
aliases: [Puhulmuti]
records: [1386]
questionnaire: sowing
by: Model-written
introduction: >-
  The first of four Kandyan games that Parker describes, and the one by which he explains the others. The quotation begins after his account of the
  board, and has many slips of transcription. Every ordinary capture is of four, so his rules for odd seeds can come into use only after a poor player's special layout.
questions:
  rows:
    2: {summary: sealed 0 9 42a30027, quotation: sealed 6328 41 37e16ed9}
  holes:
    7:
      summary: sealed 0 9 42a30027
      implied: {quotation: sealed 2536 41 b3a0244b}
      reason: With three holes empty, four still hold seeds.
  store-holes:
    two: {quotation: sealed 986 40 60326bfc, summary: sealed 10 15 4973f9c8}
  counters:
    4: {quotation: sealed 5716 54 f18c5f65, summary: sealed 27 26 8384c36f}
  direction:
    note: The passages quoted do not say who chooses the direction.
    first-move-decides:
      summary: sealed 120 90 9ec6d100
  one-way:
    ask: Is the direction of play the same in every game?
    optional: true
    varies:
      says: Both players go one way, which is not the same in every game.
      implied: {quotation: sealed 5399 52 f8d62af1}
      reason: What is usual is not invariable.
      summary: sealed 120 90 9ec6d100
  sowing:
    following-holes: {quotation: [sealed 155 56 204cc69d, sealed 370 36 02d1daf3], summary: sealed 212 45 4133848b}
  lone-counter:
    last-resort: {summary: sealed 2990 72 74352a07}
  passing-over:
    note: A long lap can bring every hole to three while several seeds are still in hand. Neither text provides for this, and the board leaves such a game unfinished.
    threes: {quotation: sealed 649 57 8239306d, summary: sealed 293 48 9af391c0}
  relay:
    sow-on:
      quotation: [sealed 58 65 dd9899e4, sealed 253 45 8ab4009a, sealed 1296 33 3825403c]
      summary: [sealed 677 40 2742ec45, sealed 728 38 f8920cf2]
  capture-count:
    4:
      quotation: sealed 852 47 9fe9a9c9
      summary: sealed 505 37 6d917e18
  count-hole:
    last: {quotation: sealed 768 49 3303cb34, summary: sealed 439 55 80f1a8bf}
  after-count:
    next-hole:
      quotation: sealed 1060 40 5460c75f
      summary: sealed 547 43 c0d6dae3
  empty-row:
    on-turn:
      quotation: sealed 1704 67 56d02897
      implied: &empty {summary: sealed 768 48 e2943c12}
      reason: The summary does not say whether the other player's next move can still save them.
    after-move: {implied: *empty, reason: It may be enough that the row is empty.}
  leftovers:
    owner: {quotation: sealed 1885 56 4d97527a}
  front-single:
    ask: May a move begin from a single counter in the last hole of the player's side?
    note: Parker gives this for the latter part of a round, without saying when that begins. We apply it throughout.
    optional: true
    only-if-alone:
      says: Only if the player has nothing else to sow
      rules: {clauses: {front-single: {when: a move is considered, if: [origin holds 1, next of origin is not in own-side, the player has at least 2 on the board], then: forbid it}}}
      quotation: sealed 1397 124 076031f7
      summary: sealed 3068 45 0720f554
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
      quotation: [sealed 1793 50 5b0e083c, sealed 1980 49 e65e232d, sealed 2296 26 8d613ef8, sealed 3186 52 b4b24fb9, sealed 3298 63 45cbf773]
      summary: [sealed 818 76 92165a19, sealed 998 51 5c3beaa1, sealed 1083 45 4fbc1b33, sealed 1574 35 2a090efd, sealed 1937 34 6e4f7764, sealed 2117 24 47a6f7d1]
  later-direction:
    ask: Which way is a later round sown?
    note: The closed holes may lie at either end. The two cases mirror one another, and the board always leaves them at the right.
    towards-closed:
      says: Towards the poorer player's closed holes
      rules: {clauses: {towards-the-closed-holes: {when: a round begins, if: the round is at least 2, then: set tally anticlockwise to 1, rank: 18}}}
      quotation: sealed 2994 52 49f26fc3
      summary: [sealed 1258 45 9afb02dc, sealed 2004 49 398af726]
  round-starter:
    loser:
      quotation: sealed 2959 33 31d7a734
      summary: sealed 1222 34 0309c45a
  equal-takings:
    ask: What if a round leaves the players equal?
    optional: true
    choice: true
    play-on:
      says: They may play another round.
      implied: {quotation: sealed 2196 41 a75a413d}
      reason: A draw that is optional may be declined.
    draw:
      says: They may call the game drawn
      rules: {clauses: {equal-pearls: {when: a round begins, if: [the round is at least 2, the player has taken 28, the opponent has taken 28], then: the game is drawn, rank: 1}}}
      quotation: sealed 2133 26 adaefa53
  odd-seeds:
    ask: When do one, two or three odd counters go into a hole of their own?
    every-round:
      says: Whenever the poorer player has them, as the holes are filled again.
      quotation: sealed 3470 103 46b28701
    from-third-round:
      says: Only from the third round, when the rule is given for the winner of the second. In the second they stay in the store
      rules: {clauses: {odd-seeds-stored: {when: a round begins, if: [the round is 2, own tally layout is 0], then: take each hole in own-side that holds 1 2 3, rank: 7}}}
      summary: [sealed 1051 30 863c5893, sealed 1352 47 02ca9611, sealed 1464 39 dea22b64]
  balancing:
    ask: From which hole does the opponent remove as many counters, to balance them?
    last-hole:
      says: From the last hole of their own row
      rules:
        clauses:
          balance-one: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 1], then: take 1 from own-right-end, rank: 8}
          balance-two: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 2], then: take 2 from own-right-end, rank: 9}
          balance-three: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 3], then: take 3 from own-right-end, rank: 10}
      quotation: [sealed 4284 64 6cda7fd8, sealed 4541 33 34672cce]
    opposite-hole:
      says: From the hole opposite
      rules:
        clauses:
          balance-one: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 1], then: [choose a hole in own-side, take 1 from chosen], rank: 8}
          balance-two: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 2], then: [choose a hole in own-side, take 2 from chosen], rank: 9}
          balance-three: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 3], then: [choose a hole in own-side, take 3 from chosen], rank: 10}
          balance-opposite: {when: a choice is considered, if: opposite of chosen holds 1 2 3, then: require it}
      summary: [sealed 1679 44 ddd463cd, sealed 1824 40 5df15499]
  privileged-holes:
    ask: Is a hole that begins a round with one or two counters privileged?
    note: Such a hole is sown as usual, so we pass it over while it holds three.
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
      quotation: [sealed 3916 60 5ebf084d, sealed 4068 46 97dff0c1, sealed 4647 64 3a26f1e6, sealed 4909 79 3bc58fcf]
      summary: sealed 2055 60 a1859d4e
  series-end:
    all-counters: {summary: sealed 3180 32 18d0766f}
  under-twelve:
    ask: May a player with fewer than twelve counters lay them out otherwise?
    optional: true
    ones-or-twos:
      says: Yes, beginning with one or with two. That number then replaces three as the one that they pass over and capture upon
      rules:
        clauses:
          layout-offered: {when: a round begins, then: [set own tally layout to 0, unmark the board as picked], rank: 2}
          none-privileged: {when: a round begins, if: own tally layout is at least 1, then: skip the other rules, rank: 20}
          pass-ones: {when: a counter is about to be dropped, if: [own tally layout is 1, here holds 1, the handful holds at least 2], then: skip the hole, rank: 2}
          pass-twos: {when: a counter is about to be dropped, if: [own tally layout is 2, here holds 2, the handful holds at least 2], then: skip the hole, rank: 3}
          sow-into-threes: {when: a counter is about to be dropped, if: own tally layout is at least 1, then: skip the other rules, rank: 4}
          capture-on-one: {when: a lap ends, if: [own tally layout is 1, last is in play, last holds 2], then: [take last, sow on from next], rank: 5}
          capture-on-two: {when: a lap ends, if: [own tally layout is 2, last is in play, last holds 3], then: [take last, sow on from next], rank: 6}
          four-not-taken: {when: a lap ends, if: [own tally layout is at least 1, last is in play, last holds 4], then: sow on from last, rank: 7}
      quotation: [sealed 5018 32 cd62be75, sealed 5676 34 9d82b326, sealed 5943 78 fe479518, sealed 6111 34 bca77fe7, sealed 6397 22 b255f183, sealed 6545 48 8c479ba4]
      implied: {summary: [sealed 2159 30 452854d7, sealed 2440 36 b2796f47, sealed 2501 52 43fcd9d4, sealed 2606 50 fed9fe73, sealed 2713 33 4bd76928, sealed 2921 46 cb6b6b4a]}
      reason: We take the summary's one or two to be whichever the end hole had, and to replace three in passing over as it does in capturing.
  poor-layout:
    ask: How are those counters laid out?
    when: {under-twelve: [ones-or-twos]}
    note: On the board a pass keeps the usual layout. For an even layout the player names their first hole for ones, or their second for twos. A mixed one is laid a counter at a time.
    even:
      says: All in ones or all in twos, from one end, with up to four over in the last hole
      rules:
        regions: {two-at-left: {own: A B}, six-at-left: {own: A B C D E F}}
        clauses:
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
      quotation: [sealed 5166 54 d5bec264, sealed 5453 55 57739068]
      implied: {summary: sealed 2254 48 ca5f1900}
      reason: The summary may mean the same number throughout.
    mixed:
      says: One or two in the first hole, up to four in the last, and up to two in each of the others, as the player likes
      rules:
        clauses:
          layout-picked:
            when: a round begins
            if: [the round is at least 2, the player has taken 1 to 11]
            then: [may choose a hole in own-left-end, move 1 from own takings to chosen, set own tally layout to 1]
            rank: 3
          laid-singly:
            when: a round begins
            if: [own tally layout is 1, the player has taken at least 1]
            then: [choose a hole in own-side, move 1 from own takings to chosen, repeat]
            rank: 4
          two-at-most: {when: a choice is considered, if: [own tally layout is 1, chosen holds 2, chosen is not in own-right-end], then: forbid it}
          four-at-most: {when: a choice is considered, if: [own tally layout is 1, chosen holds 4], then: forbid it}
          laid-in-twos: {when: a round begins, if: [own tally layout is 1, all of own-left-end holds 2], then: set own tally layout to 2, rank: 5}
      implied: {summary: [sealed 2290 57 5be349d5, sealed 2353 65 062f1205]}
      reason: The summary does not ask that the holes be filled alike, or in order.
  cutting:
    ask: Can a long game be cut short?
    optional: true
    ash-pumpkins:
      says: The poorer player may borrow two seeds for one move, which begins from their third hole. There is a second way, by moving seeds on the other side.
      not-modelled: Parker does not say when it may be done, or how it ends the game, and he only hints at the second way.
      quotation: [sealed 6874 38 c63ca947, sealed 7037 48 b08b1283, sealed 7171 53 c5cbb8e9, sealed 7310 49 bfcbf909]
readings:
  source: {}
  summary: {poor-layout: mixed}
claims:
  recovery:
    says: By the special layout a poor player often recovers, even from a single seed, so that the game may last for hours.
    quotation: sealed 6707 28 fa378e06
    not-modelled: Parker speaks of practised players over many rounds, and random play is no test of that.
  nine-seeds:
    says: Nine seeds laid in twos fill four holes, and the odd one goes in the last.
    note: The last move of the round before is ours.
    quotation: sealed 5600 59 ec4b05ac
    start: {first: 0 0 0 0 0 0 0, second: 1 0 0 0 0 0 0, taken: [9, 46], mover: second}
    moves: a-acw B
    expect: {first: 2 2 2 2 0 0 1, second: 4 4 4 4 4 4 4, mover: first}
context:
  quotation: [… sealed 25 7 f5629645, sealed 2048 30 2d70d0bf, sealed 2324 36 994a04e6 … sealed 2914 29 378df2b4, sealed 4152 53 36849ed9, sealed 4750 51 c53248c6, sealed 5772 39 2fd6c7ce]
  summary: [sealed 1154 24 7c3cf77a, sealed 1505 37 6bdd122d, sealed 1886 32 a1271de1]
random-play:
  never-ends: Under the summary, rounds do end, but random players passed the counters to and fro, or came to a lap that could not be finished, before either had lost them all.
