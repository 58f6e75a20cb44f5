format: 1
name: Walak-Pussa
records: [690]
questionnaire: sowing
by: Model-written
introduction: >-
  A Kandyan game that Parker explains by its differences from Puhulmutu. Sowing goes on from the next hole, and captures are made across an empty one.
  He does not say whether holes of three are still passed over, and we suppose not.
refers: {quotation: [sealed 30 32 95031860, sealed 854 51 774d8192], to: 1386}
questions:
  rows:
    2: {summary: sealed 0 9 42a30027, quotation 1386: sealed 6328 41 37e16ed9}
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
    following-holes: {quotation: sealed 179 16 2c866bce, summary: sealed 212 45 4133848b}
  lone-counter:
    last-resort: {summary: sealed 3110 72 74352a07}
  relay:
    next-hole: {quotation: sealed 218 50 83cf6f45}
    next-if-occupied: {summary: sealed 259 96 adfe2e1e}
  gap-capture:
    beyond:
      quotation: [sealed 270 58 3013e10c, sealed 754 45 b1fd0663]
      summary: sealed 405 62 4f227eda
  gap-chain:
    alternate: {quotation: sealed 610 64 65a7888c, summary: sealed 481 60 9c99548c}
  empty-landing:
    ask: Can a last counter that falls in an empty hole still capture?
    captures:
      says: A last counter may capture whether its hole was empty or not.
      implied: {quotation: sealed 1182 46 6c16a5db}
      reason: Parker's one example is of such a capture, and his rule asks only about the next hole.
    ends-turn:
      says: No, the turn ends there
      rules: {clauses: {empty-landing: {when: a lap ends, if: last holds 1, then: end the move, rank: 2}}}
      summary: sealed 640 59 7f797af1
  privileged-gap:
    ask: What if a lap ends just before a privileged hole?
    note: We count a privileged hole as empty in the course of a run too. Two that lie together are passed over as one.
    captures-beyond:
      says: That hole is passed over, and the one after it is captured
      rules:
        clauses:
          beyond-both:
            when: a lap ends
            if: [next is owned, next of next is owned, next of next of next is occupied]
            then: [take next of next of next, go on to next of next of next]
            rank: 51
          beyond-the-privileged:
            when: a lap ends
            if: [next is owned, next of next is in play, next of next is occupied]
            then: [take next of next, go on to next of next, repeat]
            rank: 52
          run-goes-on:
            when: a lap ends
            if: [next is empty, next of next is in play, next of next is occupied]
            then: [take next of next, go on to next of next, repeat]
            rank: 53
          beyond-the-other:
            when: a lap ends
            if: [next is owned, next of next is in play, next of next is occupied]
            then: [take next of next, go on to next of next, repeat]
            rank: 54
          run-goes-further:
            when: a lap ends
            if: [next is empty, next of next is in play, next of next is occupied]
            then: [take next of next, go on to next of next, repeat]
            rank: 55
      implied:
        quotation: [sealed 1182 109 75bda425, sealed 1354 74 79a2c589]
        summary: sealed 2169 92 aa1f1c35
      reason: >-
        Parker gives the case of a last counter in an empty hole. Since he counts the privileged hole as empty, his main rule gives the same capture from an occupied one.
        The summary's sentence is garbled, and we take it to mean this capture.
  empty-row:
    on-turn:
      quotation 1386: sealed 1704 67 56d02897
      implied: &empty {summary: sealed 701 48 e2943c12}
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
      summary: sealed 3188 45 0720f554
  rounds:
    blind-holes:
      says: Yes, four to a hole, and those that get nothing are closed
      rules:
        rounds: by-clauses
        regions: {second-hole: {own: B}, third-hole: {own: C}, fourth-hole: {own: D}, fifth-hole: {own: E}, sixth-hole: {own: F}}
        clauses:
          refill: {when: a round begins, if: the round is at least 2, then: move 4 from own takings to own-side, rank: 13}
          first-blind: {when: a round begins, if: all of own-left-end is empty, then: close own-left-end, rank: 21}
          second-blind: {when: a round begins, if: all of own-second-hole is empty, then: close own-second-hole, rank: 22}
          third-blind: {when: a round begins, if: all of own-third-hole is empty, then: close own-third-hole, rank: 23}
          fourth-blind: {when: a round begins, if: all of own-fourth-hole is empty, then: close own-fourth-hole, rank: 24}
          fifth-blind: {when: a round begins, if: all of own-fifth-hole is empty, then: close own-fifth-hole, rank: 25}
          sixth-blind: {when: a round begins, if: all of own-sixth-hole is empty, then: close own-sixth-hole, rank: 26}
          seventh-blind: {when: a round begins, if: all of own-right-end is empty, then: close own-right-end, rank: 27}
      quotation 1386: [sealed 1793 50 5b0e083c, sealed 1980 49 e65e232d, sealed 2296 26 8d613ef8, sealed 3186 52 b4b24fb9, sealed 3298 63 45cbf773]
      summary: [sealed 751 76 92165a19, sealed 931 51 5c3beaa1, sealed 1016 45 4fbc1b33, sealed 1507 35 2a090efd, sealed 1870 34 6e4f7764, sealed 2050 24 47a6f7d1]
  later-direction:
    ask: Which way is a later round sown?
    note: The closed holes may lie at either end. The two cases mirror one another, and the board always leaves them at the right.
    towards-closed:
      says: Towards the poorer player's closed holes
      rules: {clauses: {towards-the-closed-holes: {when: a round begins, if: the round is at least 2, then: set tally anticlockwise to 1, rank: 14}}}
      quotation: sealed 1071 59 5ad33c43
      summary: [sealed 1191 45 9afb02dc, sealed 1937 49 398af726]
  round-starter:
    loser:
      quotation: sealed 988 77 f19809cf
      summary: sealed 1155 34 0309c45a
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
      rules: {clauses: {odd-seeds-stored: {when: a round begins, if: [the round is 2, own tally layout is 0], then: take each hole in own-side that holds 1 2 3, rank: 15}}}
      summary: [sealed 984 30 863c5893, sealed 1285 47 02ca9611, sealed 1397 39 dea22b64]
  balancing:
    ask: From which hole does the opponent remove as many counters, to balance them?
    last-hole:
      says: From the last hole of their own row
      rules:
        clauses:
          balance-one: {when: a round begins, if: [the player has not begun the round, any of opponent-side holds 1], then: take 1 from own-right-end, rank: 16}
          balance-two: {when: a round begins, if: [the player has not begun the round, any of opponent-side holds 2], then: take 2 from own-right-end, rank: 17}
          balance-three: {when: a round begins, if: [the player has not begun the round, any of opponent-side holds 3], then: take 3 from own-right-end, rank: 18}
      quotation 1386: [sealed 4284 64 6cda7fd8, sealed 4541 33 34672cce]
    opposite-hole:
      says: From the hole opposite
      rules:
        clauses:
          balance-one: {when: a round begins, if: [the player has not begun the round, any of opponent-side holds 1], then: [choose a hole in own-side, take 1 from chosen], rank: 16}
          balance-two: {when: a round begins, if: [the player has not begun the round, any of opponent-side holds 2], then: [choose a hole in own-side, take 2 from chosen], rank: 17}
          balance-three: {when: a round begins, if: [the player has not begun the round, any of opponent-side holds 3], then: [choose a hole in own-side, take 3 from chosen], rank: 18}
          balance-opposite: {when: a choice is considered, if: opposite of chosen holds 1 2 3, then: require it}
      summary: [sealed 1612 44 ddd463cd, sealed 1757 40 5df15499]
  privileged-holes:
    ask: Is a hole that begins a round with one or two counters privileged?
    note: The summary does not say that the richer player's hole is privileged too. We follow Parker, who does.
    puta-and-naga:
      says: Yes, it is sown into but neither lifted nor captured, and what it gathers is its owner's
      rules:
        clauses:
          first-privileged: {when: a round begins, if: all of own-left-end holds 1 2, then: own own-left-end, rank: 31}
          second-privileged: {when: a round begins, if: all of own-second-hole holds 1 2, then: own own-second-hole, rank: 32}
          third-privileged: {when: a round begins, if: all of own-third-hole holds 1 2, then: own own-third-hole, rank: 33}
          fourth-privileged: {when: a round begins, if: all of own-fourth-hole holds 1 2, then: own own-fourth-hole, rank: 34}
          fifth-privileged: {when: a round begins, if: all of own-fifth-hole holds 1 2, then: own own-fifth-hole, rank: 35}
          sixth-privileged: {when: a round begins, if: all of own-sixth-hole holds 1 2, then: own own-sixth-hole, rank: 36}
          seventh-privileged: {when: a round begins, if: all of own-right-end holds 1 2, then: own own-right-end, rank: 37}
      quotation 1386: [sealed 3916 60 5ebf084d, sealed 4068 46 97dff0c1, sealed 4647 64 3a26f1e6, sealed 4909 79 3bc58fcf]
      summary: sealed 1988 60 a1859d4e
  series-end:
    optional: true
    all-counters: {summary: sealed 3300 32 18d0766f}
  under-twelve:
    ask: May a player with fewer than twelve counters lay them out otherwise?
    note: >-
      The summary does not say how this fits with captures across a gap. On the board the new capture replaces them for that player, and like them ends the turn.
      The player names their first hole to begin with one, or their second to begin with two, or passes to keep the usual layout.
    optional: true
    none:
      says: No. A player with only one or two has lost
      rules: {clauses: {too-few: {when: a round begins, if: [the round is at least 2, the player has taken at most 2], then: the opponent wins, rank: 2}}}
      conjectured: Parker carries over only the blind and privileged holes. One or two counters would lie in a privileged hole, and could never move.
    mixed:
      says: They may put one or two in the first hole, up to two in each that follows, and up to four in the last. They then pass over holes that hold as many as the first did, and capture only by ending in one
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
          full-row: {when: a round begins, if: [the player has not begun the round, opponent tally layout is at least 1], then: [move 4 from own takings to own-side, skip the other rules], rank: 6}
          none-privileged: {when: a round begins, if: own tally layout is at least 1, then: skip the other rules, rank: 30}
          pass-ones: {when: a counter is about to be dropped, if: [own tally layout is 1, here holds 1, the handful holds at least 2], then: skip the hole, rank: 2}
          pass-twos: {when: a counter is about to be dropped, if: [own tally layout is 2, here holds 2, the handful holds at least 2], then: skip the hole, rank: 3}
          capture-on-one: {when: a lap ends, if: [own tally layout is 1, last holds 2], then: [take last, end the move], rank: 5}
          capture-on-two: {when: a lap ends, if: [own tally layout is 2, last holds 3], then: [take last, end the move], rank: 6}
          no-gap-capture: {when: a lap ends, if: [own tally layout is at least 1, next is empty], then: end the move, rank: 7}
      implied: {summary: [sealed 2279 30 452854d7, sealed 2374 48 ca5f1900, sealed 2560 36 b2796f47, sealed 2621 52 43fcd9d4, sealed 2726 50 fed9fe73, sealed 2833 33 4bd76928, sealed 3041 46 cb6b6b4a]}
      reason: We take the holes of one or two that are passed over to be those of the player's own number, as in Parker's Puhulmutu.
  cutting:
    ask: Can a long game be cut short?
    optional: true
    none: {says: The borrowing of seeds that cuts Puhulmutu short is not used., quotation: sealed 1530 13 ad276168}
readings:
  source: {under-twelve: none}
  summary: {}
context:
  quotation: [… sealed 15 13 1fbc5df9, sealed 676 34 7a3035e1]
  summary: [sealed 1087 24 7c3cf77a, sealed 1438 37 6bdd122d, sealed 1819 32 a1271de1]
