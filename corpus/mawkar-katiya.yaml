format: 1
name: Mawkar Katiya
records: [741]
questionnaire: sowing
by: Model-written
introduction: >-
  Das Gupta learnt this Khasi game at Cherrapunji in 1923, from an old woman and through an interpreter, and warns that his account may need correction.
  He gives the penalties of later games only by two examples. As written a game cannot end, since it is to last until the board is bare, and every capture leaves a stone behind.
questions:
  rows:
    2: {quotation: sealed 504 23 a08c6409, summary: sealed 0 8 36109603}
  holes:
    7: {quotation: sealed 567 11 106b4def, summary: sealed 9 14 2dd26dd8}
  sides:
    nearest: {quotation: sealed 859 27 58ad0df6, summary: sealed 988 17 1f56d044}
  counters:
    5: {quotation: sealed 745 49 07bcf3ea, summary: sealed 24 26 2317f58d}
  direction:
    clockwise: {quotation: sealed 1543 48 b10f1f19, summary: sealed 63 24 56c6c8b7}
  sowing:
    following-holes: {quotation: sealed 899 47 43f3cd10, summary: sealed 51 11 488b0b9d}
  relay:
    note: We take the hole in front to be the next along the track, since the same words are used of the empty hole that the player comes to.
    next-hole:
      quotation: [sealed 1009 71 95eeab8b, sealed 1117 31 35586f13]
      summary: sealed 129 64 fece8607
  gap-capture:
    beyond: {quotation: sealed 1366 86 fca25b98}
    opposite-gap: {summary: sealed 270 59 b1e45467}
  empty-row:
    passes:
      implied: {quotation: sealed 1724 52 ccb934d5, summary: sealed 346 38 f1ba7073}
      reason: If play is to go on so long, an empty row cannot stop it.
  one-left:
    stops:
      conjectured: The last counter sown always stays on the board, so that some such rule is needed if a game is to end.
    played-on: {conjectured: Neither text makes any provision for it.}
  victory:
    takings:
      implied: {quotation: sealed 1829 36 1a05c941, summary: sealed 885 57 f9e6cd48}
      reason: The player who has taken more is called the winner in the next game.
  rounds:
    short-hole:
      says: Each player fills their holes with fives. The richer keeps what is over, and the poorer puts their odd counters in one more hole. Play goes on until one has every counter.
      quotation: [sealed 2194 42 7f26e13a, sealed 2348 25 28252517, sealed 2426 47 25a3fccc, sealed 3850 52 e6e49faf]
      summary:
        - sealed 386 17 f21af2c3
        - sealed 417 43 9e442955
        - sealed 535 45 2210eb21
        - sealed 607 43 18416de7
        - sealed 652 31 7de60d81
        - sealed 1263 45 a1428d9c
      rules:
        rounds: by-clauses
        clauses:
          clear-the-lead: {when: a round begins, if: the player has begun the round, then: [set own tally lead to 0, set opponent tally lead to 0], rank: 1}
          starter-leads: {when: a round begins, if: [the player has begun the round, the player has taken more], then: set own tally lead to 1, rank: 2}
          other-leads: {when: a round begins, if: [the player has begun the round, the opponent has taken more], then: set opponent tally lead to 1, rank: 3}
  short-end:
    ask: Where in the poorer player's row do the odd counters go?
    note: Das Gupta's first example has the odd counters at the left, and his second has the unfilled holes at the right. We keep both, with the full holes between.
    when: {rounds: [short-hole]}
    left:
      says: In that player's leftmost hole.
      quotation: sealed 2475 72 5244fbbd
      rules:
        regions: {other-holes: {own: B C D E F G}}
        clauses:
          count-out-fives:
            when: a round begins
            if: [the player has begun the round, opponent tally lead is 1, the player has taken at least 6]
            then: [move 5 from own takings to own hand, repeat]
            rank: 4
          count-out-fives-opposite:
            when: a round begins
            if: [the player has begun the round, own tally lead is 1, the opponent has taken at least 6]
            then: [move 5 from opponent takings to opponent hand, repeat]
            rank: 5
          fill:
            when: a round begins
            if: [the round is at least 2, the player has begun the round]
            then:
              - move 5 from own takings to own-left-end
              - move all from own hand to own takings
              - move 5 from own takings to own-other-holes
              - move 5 from opponent takings to opponent-left-end
              - move all from opponent hand to opponent takings
              - move 5 from opponent takings to opponent-other-holes
            rank: 8
    right:
      says: To the right of the full holes, which are filled from the left.
      summary: sealed 462 22 31641b69
      rules:
        clauses:
          fill:
            when: a round begins
            if: [the round is at least 2, the player has begun the round]
            then: [move 5 from own takings to own-row, move 5 from opponent takings to opponent-row]
            rank: 4
  unfilled:
    ask: What becomes of holes that the poorer player cannot fill at all?
    optional: true
    when: {short-end: [left]}
    covered:
      says: They lie at that player's right and are covered, and nothing is sown in them.
      quotation: [sealed 3567 57 bab32c3c, sealed 3707 82 428ebd31]
      rules:
        regions: {hole-two: {own: B}, hole-three: {own: C}, hole-four: {own: D}, hole-five: {own: E}, hole-six: {own: F}, hole-seven: {own: G}}
        clauses:
          cover-two: {when: a round begins, if: own-hole-two is empty, then: close own-hole-two, rank: 31}
          cover-three: {when: a round begins, if: own-hole-three is empty, then: close own-hole-three, rank: 32}
          cover-four: {when: a round begins, if: own-hole-four is empty, then: close own-hole-four, rank: 33}
          cover-five: {when: a round begins, if: own-hole-five is empty, then: close own-hole-five, rank: 34}
          cover-six: {when: a round begins, if: own-hole-six is empty, then: close own-hole-six, rank: 35}
          cover-seven: {when: a round begins, if: own-hole-seven is empty, then: close own-hole-seven, rank: 36}
  odd-groups:
    ask: In a later game, does a player win anything while the other is sowing?
    when: {rounds: [short-hole]}
    own-number:
      says: Each player wins any hole that the other's sowing brings to the number of their own odd counters, such as two for the richer and three for the poorer.
      quotation: [sealed 2714 45 8d119776, sealed 2865 43 799bd33c]
      summary: sealed 762 81 74f76f80
      rules:
        clauses:
          ones: {when: a counter has been dropped, if: [opponent tally odd is 1, here holds 1], then: give here to the opponent}
          twos: {when: a counter has been dropped, if: [opponent tally odd is 2, here holds 2], then: give here to the opponent}
          threes: {when: a counter has been dropped, if: [opponent tally odd is 3, here holds 3], then: give here to the opponent}
          fours: {when: a counter has been dropped, if: [opponent tally odd is 4, here holds 4], then: give here to the opponent}
  odd-number:
    ask: How are the odd counters reckoned when the lead is other than two?
    when: {rounds: [short-hole]}
    whole-surplus:
      says: The richer player's number is all that they have beyond thirty-five, and the poorer player's is the number in their short hole.
      implied:
        quotation: sealed 2254 42 b55523dc
        summary: sealed 815 68 dba0e202
      reason: Both texts call extra whatever is left when the holes have been filled.
      rules:
        clauses:
          no-odd: {when: a round begins, then: set own tally odd to 0, if: the player has begun the round, rank: 6}
          no-odd-opposite: {when: a round begins, then: set opponent tally odd to 0, if: the player has begun the round, rank: 7}
          odd-one: {when: a round begins, if: any of own-row holds 1, then: set own tally odd to 1, rank: 11}
          odd-two: {when: a round begins, if: any of own-row holds 2, then: set own tally odd to 2, rank: 12}
          odd-three: {when: a round begins, if: any of own-row holds 3, then: set own tally odd to 3, rank: 13}
          odd-four: {when: a round begins, if: any of own-row holds 4, then: set own tally odd to 4, rank: 14}
          count-the-surplus: {when: a round begins, if: the player has taken at least 1, then: [move 1 from own takings to own hand, add 1 to own tally odd, repeat], rank: 15}
          keep-the-surplus: {when: a round begins, if: the player has at least 1 in hand, then: move all from own hand to own takings, rank: 16}
          large-group: {when: a counter has been dropped, if: [opponent tally odd is at least 5, here is in play, here holds at least 5], then: set tally comparing to 1, rank: 5}
          count-the-group:
            when: a counter has been dropped
            if: [tally comparing is 1, here is occupied, opponent tally odd is at least 1]
            then: [move 1 from here to own hand, subtract 1 from opponent tally odd, add 1 to tally counted, repeat]
            rank: 6
          group-won: {when: a counter has been dropped, if: [tally comparing is 1, here is empty, opponent tally odd is 0], then: move all from own hand to opponent takings, rank: 7}
          group-put-back: {when: a counter has been dropped, if: tally comparing is 1, then: [move all from own hand to here, set tally comparing to 0], rank: 8}
          number-restored: {when: a counter has been dropped, if: tally counted is at least 1, then: [subtract 1 from tally counted, add 1 to opponent tally odd, repeat], rank: 9}
    over-fives:
      says: Each player's number is what is left of their takings after making up fives.
      implied: {quotation: sealed 3375 56 a24769b2}
      reason: In the example 37 gives two and 33 gives three, and we carry this on to other scores.
      rules:
        clauses:
          no-odd: {when: a round begins, then: set own tally odd to 0, if: the player has begun the round, rank: 6}
          no-odd-opposite: {when: a round begins, then: set opponent tally odd to 0, if: the player has begun the round, rank: 7}
          odd-one: {when: a round begins, if: any of own-row holds 1, then: [set own tally odd to 1, set opponent tally odd to 4], rank: 11}
          odd-two: {when: a round begins, if: any of own-row holds 2, then: [set own tally odd to 2, set opponent tally odd to 3], rank: 12}
          odd-three: {when: a round begins, if: any of own-row holds 3, then: [set own tally odd to 3, set opponent tally odd to 2], rank: 13}
          odd-four: {when: a round begins, if: any of own-row holds 4, then: [set own tally odd to 4, set opponent tally odd to 1], rank: 14}
  palm:
    ask: Has the winner of a game any privilege in their own row in the next?
    note: We treat this hole and the short one as the winner's property, never lifted, so that a move which ends in or just before one goes no further.
    when: {rounds: [short-hole]}
    leftmost:
      says: The winner gains each counter that they sow in their leftmost hole, and the other player passes over it.
      quotation: [sealed 3058 59 ce168fb9, sealed 3147 57 e8fce434]
      summary: [sealed 943 49 1be874a3, sealed 1007 36 a8d583cd]
      rules:
        clauses:
          palm: {when: a round begins, if: own tally lead is 1, then: own own-left-end, rank: 20}
          under-the-palm: {when: a counter is about to be dropped, if: [here is in opponent-left-end, here is owned by the opponent], then: skip the hole}
  short-hole:
    ask: Who has what falls in the hole that held the poorer player's odd counters?
    when: {rounds: [short-hole]}
    winner:
      says: Whoever won the previous game has all of it.
      quotation: sealed 3261 83 167b597d
      summary: sealed 1091 89 364976f6
      rules:
        clauses:
          short-hole:
            when: a round begins
            if: [own tally lead is 1, any of opponent-row holds 1 2 3 4]
            then: [choose an occupied hole in opponent-row, own chosen]
            rank: 21
          only-the-short: {when: a choice is considered, if: chosen holds 5, then: forbid it}
  round-starter:
    alternate: {quotation: sealed 1948 57 b6db7b8a}
claims:
  forty-seven:
    says: After a score of 47 to 23, the two holes at the poorer player's right go unfilled.
    quotation: sealed 3504 41 444494e6
    start: {first: 0 0 1 0 0 0 0, second: 0 0 0 0 0 0 0, taken: [46, 23]}
    expect: {second: 3 5 5 5 5 0 0, taken: [12, 0]}
  surplus-of-twelve:
    says: A player with twelve extra counters wins a hole that the other's sowing brings to twelve.
    implied: {quotation: sealed 3346 16 28067c56}
    reason: The rules are said to vary with the lead. The position is ours.
    start: {first: 0 0 0 11 5 2 0, second: 1 0 0 0 0 0 0, tallies: {second odd: 12}}
    moves: F
    expect: {first: 0 0 0 0 6 0 0, taken: [0, 12]}
  cleared:
    says: A game goes on until the board has been cleared.
    quotation: sealed 1724 52 ccb934d5
    note: A capture never takes the counter last sown, so at least one is always left. We try it with the last counter alone on the board.
    answers: {one-left: played-on, rounds: none}
    start: {first: 0 0 1 0 0 0 0, second: 0 0 0 0 0 0 0, taken: [35, 34]}
    can: ends
    holds: false
  second-game:
    says: After a score of 37 to 33, the richer player keeps two counters back, and the poorer has three in the leftmost hole.
    quotation: sealed 2131 38 f9288efe
    start: {first: 0 0 1 0 0 0 0, second: 0 0 0 0 0 0 0, taken: [36, 33]}
    expect: {first: 5 5 5 5 5 5 5, second: 3 5 5 5 5 5 5, taken: [2, 0]}
context:
  quotation:
    - … sealed 365 32 7ead3683
    - sealed 2597 47 1525dd4f
    - sealed 3923 26 60d5db51 …
