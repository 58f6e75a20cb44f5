format: 1
name: Li'b al-'Aqil
records: [1251]
questionnaire: sowing
by: Model-written
introduction: >-
  Lane gives this as the Egyptian way of playing mankalah that was named for the wise, and was common in the coffee-houses. It differs from the simple game in the deal and in the free choice of a hole.
  For sowing and capturing he refers to that game, in which only twos and fours are taken.
refers: {quotation: [sealed 925 50 646e7873, sealed 1014 46 eecec24e], to: 729}
questions:
  rows:
    2: {quotation 729: sealed 226 17 457babef, summary: sealed 0 9 b611b455}
  holes:
    6:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 282 54 e9e0726f}
      reason: Four holes and two more make a row.
  sides:
    nearest: {quotation: sealed 845 20 21323132, summary: sealed 325 31 5f336c39}
  counters:
    dealt: {quotation: [sealed 522 42 2b61f505, sealed 570 19 704a1359], summary: sealed 23 39 42594090}
  hand:
    dealer:
      says: The player who is to move second deals all seventy-two counters.
      quotation 729: sealed 250 29 71a62322
      summary: [sealed 11 11 9b25d32c, sealed 158 24 0aae5d95]
      rules:
        hand: {first: 0, second: 72}
  pairing:
    ask: Is the dealer bound to any pattern?
    note: Lane's example pairs A with a, the first hole of each row in the order of sowing. He also allows any other conventional deal, but his one example of that is paired too, so we keep the rule for every deal.
    corresponding:
      says: If a hole is given counters, so must be the corresponding hole of the other row.
      quotation: sealed 216 52 146ddaf1
      summary: sealed 87 69 f4f8d9cb
      rules:
        clauses:
          pair-the-first: {when: a choice is considered, if: [chosen is in hole-one, chosen is empty, any of hole-one is occupied], then: require it}
          pair-the-second: {when: a choice is considered, if: [chosen is in hole-two, chosen is empty, any of hole-two is occupied], then: require it}
          pair-the-third: {when: a choice is considered, if: [chosen is in hole-three, chosen is empty, any of hole-three is occupied], then: require it}
          pair-the-fourth: {when: a choice is considered, if: [chosen is in hole-four, chosen is empty, any of hole-four is occupied], then: require it}
          pair-the-fifth: {when: a choice is considered, if: [chosen is in hole-five, chosen is empty, any of hole-five is occupied], then: require it}
          pair-the-sixth: {when: a choice is considered, if: [chosen is in hole-six, chosen is empty, any of hole-six is occupied], then: require it}
          no-new-pair: {when: a choice is considered, if: [the player has 1 in hand, chosen is empty], then: allow it only as a last resort}
  turning:
    ask: May a player refuse the deal?
    turn-round:
      says: The player who did not deal may reverse the board, in which case the dealer moves first.
      quotation: sealed 717 84 362b2fe5
      summary: sealed 188 85 e691feea
      rules:
        regions: {hole-one: {own: A}, hole-two: {own: B}, hole-three: {own: C}, hole-four: {own: D}, hole-five: {own: E}, hole-six: {own: F}}
        clauses:
          board-is-fresh: {when: a round begins, then: set tally fresh to 1, rank: 20}
          turn-the-board: {when: instead of a move, if: tally fresh is 1, then: set tally fresh to 2}
          turn-one-half:
            when: a move ends
            if: tally fresh is 2
            then:
              - move all from own-hole-one to own hand
              - move all from opponent-hole-one to own-hole-one
              - move all from own hand to opponent-hole-one
              - move all from own-hole-two to own hand
              - move all from opponent-hole-two to own-hole-two
              - move all from own hand to opponent-hole-two
              - move all from own-hole-three to own hand
              - move all from opponent-hole-three to own-hole-three
              - move all from own hand to opponent-hole-three
            rank: 1
          turn-the-other-half:
            when: a move ends
            if: tally fresh is 2
            then:
              - move all from own-hole-four to own hand
              - move all from opponent-hole-four to own-hole-four
              - move all from own hand to opponent-hole-four
              - move all from own-hole-five to own hand
              - move all from opponent-hole-five to own-hole-five
              - move all from own hand to opponent-hole-five
              - move all from own-hole-six to own hand
              - move all from opponent-hole-six to own-hole-six
              - move all from own hand to opponent-hole-six
            rank: 2
          play-has-begun: {when: a move ends, then: set tally fresh to 0, rank: 3}
  counting:
    after-a-capture:
      says: The first move is judged by eye, and a player counts only after the first capture.
      quotation: [sealed 867 18 3a5dce7a, sealed 1088 40 c6ad2418]
  direction:
    anticlockwise: {summary: sealed 294 30 ffaad2dd}
  sowing:
    following-holes: {quotation: sealed 977 31 c8e73c1a, summary: sealed 275 18 f81a268b}
  feed:
    note: Neither text says from which hole the counter comes. We let the giver choose, just before the other's turn.
    gift:
      says: A player with more than one counter must put one in the first hole of an opponent who has none.
      quotation 729: sealed 2908 65 0213aa39
      summary: sealed 775 61 ad558d00
      rules:
        clauses:
          gift:
            when: a move ends
            if: [the opponent has 0 on the board, the player has at least 2 on the board]
            then: [choose an occupied hole in own-row, move 1 from chosen to opponent-left-end]
            rank: 5
  relay:
    sow-on:
      quotation 729: sealed 2270 49 6d441de7
      summary: [sealed 411 40 2742ec45, sealed 677 39 21fa5efc]
  capture-count:
    2-or-4: {quotation 729: sealed 1849 48 e424b790}
    even: {summary: sealed 475 43 ae4a6bdd}
  count-hole:
    last: {quotation 729: sealed 1937 36 10790f74, summary: sealed 453 21 3f68f380}
  count-chain:
    backwards:
      quotation 729: sealed 2095 51 7176f713
      implied: &before {summary: sealed 557 44 908f8e59}
      reason: The summary names only one hole, but may mean the rule to be applied again.
    one-before:
      says: The hole before the last is captured too, with the hole opposite, if it is even, but no others.
      implied: *before
      reason: Taken strictly, the summary goes back only one hole.
      rules:
        clauses:
          hole-before:
            when: a lap ends
            if: [last holds even, previous is occupied, previous holds even]
            then: [take opposite of previous, take previous, take opposite, take last, end the move]
  count-also:
    opposite: {quotation 729: sealed 1899 31 693d6292, summary: sealed 519 36 b3b58a4a}
  after-count:
    none: {quotation 729: sealed 2625 49 d1a32a87}
  one-left:
    stops:
      quotation 729: [sealed 2979 90 03b2cff8, sealed 3091 36 47b54e5c]
      implied: {summary: sealed 870 37 3d1c1321}
      reason: A lone counter could never be captured, so it must be taken off.
  victory:
    takings: {quotation: sealed 1300 39 a444e921, summary: [sealed 921 43 6b1bab23, sealed 966 29 f948ee6a]}
  leftovers:
    owner: {quotation 729: sealed 3043 46 b66b3b28}
  rounds:
    dealt-afresh:
      says: The winner of a board scores the difference between the takings, and the counters are dealt afresh.
      quotation: sealed 1217 47 7ca910b0
      summary: [sealed 1005 31 1aba26e1, sealed 1064 26 da32b112]
      rules:
        rounds: by-clauses
        clauses:
          cancel-takings:
            when: a round begins
            if: [the player has begun the round, the opponent has taken at least 1]
            then: [move 1 from opponent takings to opponent hand, move 1 from own takings to opponent hand, repeat]
            rank: 1
          score-the-excess:
            when: a round begins
            if: [the player has begun the round, the player has taken at least 1]
            then: [move 1 from own takings to opponent hand, add 1 to own tally gains, repeat]
            rank: 2
  series-end:
    sixty:
      says: The first player whose scores come to sixty wins.
      quotation: sealed 1420 38 c5b3e8d6
      summary: sealed 1140 24 aa4728c3
      rules:
        clauses:
          sixty: {when: a round begins, if: own tally gains is at least 60, then: the player wins, rank: 3}
  round-starter:
    winner: {quotation 729: sealed 3274 53 76faa626}
context:
  quotation: [… sealed 134 17 987e8d06, sealed 1461 40 8616c339]
