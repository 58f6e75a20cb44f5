format: 1
name: Daramuti
aliases: [Daramutu, Ellaewala-kanda]
records: [692]
questionnaire: sowing
by: Model-written
introduction: >-
  A Kandyan game, which Parker saw village women play at great speed. He gives only its capture from an empty hole, and refers to Puhulmutu for the rest.
  The summary repeats that of Puhulmutu, and lacks this capture.
refers: {quotation: sealed 403 46 4f4074e6, to: 1386}
questions:
  rows:
    2: {summary: sealed 0 9 42a30027, quotation: sealed 180 30 cec1a9e9}
  holes:
    7:
      summary: sealed 0 9 42a30027
      implied: {quotation 1386: sealed 2536 41 b3a0244b}
      reason: With three holes empty, four still hold seeds.
  store-holes:
    two: {quotation 1386: sealed 986 40 60326bfc, summary: sealed 10 15 4973f9c8}
  counters:
    4: {quotation 1386: sealed 5716 54 f18c5f65, summary: sealed 27 26 8384c36f}
  direction:
    note: The passages quoted do not say who chooses the direction.
    first-move-decides:
      summary: sealed 120 90 9ec6d100
  one-way:
    ask: Is the direction of play the same in every game?
    optional: true
    varies:
      says: Both players go one way, which is not the same in every game.
      implied: {quotation 1386: sealed 5399 52 f8d62af1}
      reason: What is usual is not invariable.
      summary: sealed 120 90 9ec6d100
  sowing:
    following-holes: {quotation: [sealed 31 43 60dcfb27, sealed 98 27 b05c3848], summary: sealed 212 42 3b3b59d8}
  lone-counter:
    last-resort: {summary: sealed 2987 72 74352a07}
  passing-over:
    note: A long lap can bring every hole to three while several seeds are still in hand. Neither text provides for this, and the board leaves such a game unfinished.
    threes: {quotation 1386: sealed 649 57 8239306d, summary: sealed 290 48 9af391c0}
  relay:
    sow-on: {quotation 1386: sealed 58 65 dd9899e4, summary: sealed 674 40 2742ec45}
  capture:
    headline: Parker's Daramutu captures from an empty hole. The summary gives the rules of another game, and has no such capture.
    note: In his account of the Arabian game, Parker says that this capture is made on either side.
    opposite-either-row: {quotation: [sealed 126 53 d937b13b, sealed 224 46 a950d16c]}
    none:
      implied: {summary: sealed 719 44 b849ee10}
      reason: The summary goes through every place where a last counter can fall, and takes nothing here.
  privileged-landing:
    ask: Does a last counter capture by falling in a privileged hole?
    optional: true
    as-if-empty:
      says: Yes, it captures the hole opposite, as if it had fallen in an empty one
      rules: {clauses: {as-if-empty: {when: a lap ends, if: last is owned, then: [take opposite, end the move]}}}
      quotation: sealed 304 55 7da628a8
  capture-count:
    4:
      quotation 1386: sealed 852 47 9fe9a9c9
      summary: sealed 502 37 6d917e18
    none: {conjectured: "Parker may mean the capture from an empty hole to replace that of fours, and not to be added to it."}
  count-hole:
    last: {quotation 1386: sealed 768 49 3303cb34, summary: sealed 436 55 80f1a8bf}
  after-count:
    next-hole:
      quotation 1386: sealed 1060 40 5460c75f
      summary: sealed 544 43 c0d6dae3
  empty-row:
    on-turn:
      quotation 1386: sealed 1704 67 56d02897
      implied: &empty {summary: sealed 765 48 e2943c12}
      reason: The summary does not say whether the other player's next move can still save them.
    after-move: {implied: *empty, reason: It may be enough that the row is empty.}
  leftovers:
    owner: {quotation 1386: sealed 1885 56 4d97527a}
  front-single:
    ask: May a move begin from a single counter in the last hole of the player's side?
    optional: true
    only-if-alone:
      says: Only if the player has nothing else to sow
      rules: {clauses: {front-single: {when: a move is considered, if: [origin holds 1, next of origin is not in own-side, the player has at least 2 on the board], then: forbid it}}}
      quotation 1386: sealed 1434 87 922e9d73
      summary: sealed 3065 45 0720f554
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
      summary: [sealed 815 76 92165a19, sealed 995 51 5c3beaa1, sealed 1080 45 4fbc1b33, sealed 1571 35 2a090efd, sealed 1934 34 6e4f7764, sealed 2114 24 47a6f7d1]
  later-direction:
    ask: Which way is a later round sown?
    note: The closed holes may lie at either end. The two cases mirror one another, and the board always leaves them at the right.
    towards-closed:
      says: Towards the poorer player's closed holes
      rules: {clauses: {towards-the-closed-holes: {when: a round begins, if: the round is at least 2, then: set tally anticlockwise to 1, rank: 18}}}
      quotation 1386: sealed 2994 52 49f26fc3
      summary: [sealed 1255 45 9afb02dc, sealed 2001 49 398af726]
  round-starter:
    loser:
      quotation 1386: sealed 2959 33 31d7a734
      summary: sealed 1219 34 0309c45a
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
    note: The summary gives the rule for the winner, who can always fill every hole, and then speaks of the loser's odd counters. We apply it to the loser.
    every-round:
      says: Whenever the poorer player has them, as the holes are filled again.
      quotation 1386: sealed 3470 103 46b28701
    from-third-round:
      says: Only from the third round, when the rule is given for the winner of the second. In the second they stay in the store
      rules: {clauses: {odd-seeds-stored: {when: a round begins, if: [the round is 2, own tally layout is 0], then: take each hole in own-side that holds 1 2 3, rank: 7}}}
      summary: [sealed 1048 30 863c5893, sealed 1349 47 02ca9611, sealed 1461 39 dea22b64]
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
    opposite-hole:
      says: From the hole opposite
      rules:
        clauses:
          balance-one: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 1], then: [choose a hole in own-side, take 1 from chosen], rank: 8}
          balance-two: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 2], then: [choose a hole in own-side, take 2 from chosen], rank: 9}
          balance-three: {when: a round begins, if: [the player has not begun the round, opponent tally layout is 0, any of opponent-side holds 3], then: [choose a hole in own-side, take 3 from chosen], rank: 10}
          balance-opposite: {when: a choice is considered, if: opposite of chosen holds 1 2 3, then: require it}
      summary: [sealed 1676 44 ddd463cd, sealed 1821 40 5df15499]
  privileged-holes:
    ask: Is a hole that begins a round with one or two counters privileged?
    note: While it holds three, we have it passed over like any other hole. The summary does not say that the richer player's hole is privileged too. We follow Parker, who does.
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
      quotation 1386: [sealed 3916 60 5ebf084d, sealed 4068 46 97dff0c1, sealed 4647 64 3a26f1e6]
      summary: sealed 2052 60 a1859d4e
  series-end:
    all-counters: {summary: sealed 3177 32 18d0766f}
  under-twelve:
    ask: May a player with fewer than twelve counters lay them out otherwise?
    note: On the board the player names their first hole to begin with one, or their second to begin with two, or passes to keep the usual layout.
    optional: true
    mixed:
      says: They may put one or two in the first hole, up to two in each that follows, and up to four in the last. They then pass over holes that hold as many as the first did, as well as threes, and capture only by ending in one of the former
      rules:
        regions: {two-at-left: {own: A B}, six-at-right: {own: B C D E F G}}
        clauses:
          layout-offered: {when: a round begins, then: [set own tally layout to 0, unmark the board as picked], rank: 2}
          layout-picked:
            when: a round begins
            if: [the round is at least 2, the player has taken 1 to 11]
            then: [may choose a hole in own-two-at-left, mark chosen as picked, set own tally layout to 1, move 1 from own takings to own-left-end]
            rank: 3
          laid-in-twos:
            when: a round begins
            if: [any of own-second-hole is marked picked, the player has taken at least 1]
            then: [set own tally layout to 2, move 1 from own takings to own-left-end]
            rank: 4
          rest-laid:
            when: a round begins
            if: [own tally layout is at least 1, the player has taken at least 1]
            then: [choose a hole in own-six-at-right, move 1 from own takings to chosen, repeat]
            rank: 5
          two-at-most: {when: a choice is considered, if: [own tally layout is at least 1, chosen is not in own-right-end, chosen holds 2], then: forbid it}
          four-at-most: {when: a choice is considered, if: [own tally layout is at least 1, chosen holds 4], then: forbid it}
          none-privileged: {when: a round begins, if: own tally layout is at least 1, then: skip the other rules, rank: 20}
          pass-ones: {when: a counter is about to be dropped, if: [own tally layout is 1, here holds 1, the handful holds at least 2], then: skip the hole, rank: 2}
          pass-twos: {when: a counter is about to be dropped, if: [own tally layout is 2, here holds 2, the handful holds at least 2], then: skip the hole, rank: 3}
          capture-on-one: {when: a lap ends, if: [own tally layout is 1, last is in play, last holds 2], then: [take last, sow on from next], rank: 5}
          capture-on-two: {when: a lap ends, if: [own tally layout is 2, last is in play, last holds 3], then: [take last, sow on from next], rank: 6}
          four-not-taken: {when: a lap ends, if: [own tally layout is at least 1, last is in play, last holds 4], then: sow on from last, rank: 7}
      implied: &few {summary: [sealed 2156 30 452854d7, sealed 2251 48 ca5f1900, sealed 2437 36 b2796f47, sealed 2498 52 43fcd9d4, sealed 2603 50 fed9fe73, sealed 2710 33 4bd76928, sealed 2918 46 cb6b6b4a]}
      reason: As worded, the summary lets ones and twos be mixed, and does not lift the rule on threes. We take the holes of one or two that are passed over to be those of the player's own number.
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
          capture-on-one: {when: a lap ends, if: [own tally layout is 1, last is in play, last holds 2], then: [take last, sow on from next], rank: 5}
          capture-on-two: {when: a lap ends, if: [own tally layout is 2, last is in play, last holds 3], then: [take last, sow on from next], rank: 6}
          four-not-taken: {when: a lap ends, if: [own tally layout is at least 1, last is in play, last holds 4], then: sow on from last, rank: 7}
      quotation 1386: [sealed 5018 32 cd62be75, sealed 5166 54 d5bec264, sealed 5453 55 57739068, sealed 5676 34 9d82b326, sealed 5943 78 fe479518, sealed 6111 34 bca77fe7, sealed 6397 22 b255f183, sealed 6545 48 8c479ba4]
      implied: *few
      reason: The summary's looser words may be meant for Parker's rule.
context:
  quotation: [… sealed 14 16 e6f91e5f, sealed 451 22 ef89ab59 …]
  summary: [sealed 1151 24 7c3cf77a, sealed 1502 37 6bdd122d, sealed 1883 32 a1271de1]
random-play:
  never-ends: Under the summary, rounds do end, but random players passed the counters to and fro, or came to a lap that could not be finished, before either had lost them all.
