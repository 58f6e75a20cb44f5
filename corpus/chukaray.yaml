format: 1
name: Chukaray
records: [1195]
questionnaire: race
by: Model-written
introduction: >-
  A game of pure chance among the Chané of the Bolivian Chaco, which Nordenskiöld recorded in 1908–09. Each player runs a marker to and fro,
  knocking out the other's straws. Only the summary says what the throws count.
questions:
  board:
    row-23: {quotation: sealed 326 31 efbc30fe, summary: sealed 0 42 92f82ca4}
  track:
    out-and-back:
      rules: {track: {own: 1-23 22-2}}
      quotation: [sealed 579 28 d6e51eb0, sealed 1129 63 abfc29af]
      summary: sealed 314 50 ab3a49a1
  layout:
    first-square:
      rules: {start: {own: 1}}
      quotation: [sealed 383 39 eeada59d, sealed 464 29 0d8223f3]
      summary: sealed 210 79 ac3ce0a1
  straws:
    ask: What lies in the other holes?
    note: The quotation has straws in 12 to 22, but goes on to call 12 empty. The first number must be a slip for 13.
    one-each:
      says: A straw lies in each, except the middle one, which is the river.
      rules:
        regions: {half: {own: 2 3 4 5 6 7 8 9 10 11}, river: 12}
        clauses:
          straws: {when: play begins, then: mark own-half as straw}
      quotation: [sealed 495 37 77e1d67e, sealed 547 11 45cdfab2]
      summary: sealed 174 30 ea183e1b
  players:
    two-or-more: {quotation: [sealed 204 32 fc353031, sealed 297 20 e3c4808e]}
  dice:
    4-sticks:
      quotation: [sealed 64 39 bb526229, sealed 631 48 2b341537]
      summary: sealed 392 50 16c5fd08
  bias:
    even: {conjectured: Neither text says how the sticks tend to fall.}
  values:
    table:
      rules: {values: {0: 2, 1: 0, 2: 1, 3: 0}}
      summary: sealed 485 41 45658a65
    note: The side that is counted is the convex one.
  again-on:
    any-score:
      says: Every throw that counts something gives another.
      rules: {again-on: 1 2 4}
      quotation: sealed 833 44 d04f743e
      summary: sealed 535 56 a0aadf58
  further-throws:
    after-moving:
      quotation: sealed 775 52 41a6e44f
      summary: sealed 535 26 1599d459
  entry:
    never: {conjectured: The markers never leave the board.}
  knocking-out:
    ask: How are the straws taken?
    beyond-the-river:
      says: A marker that stops beyond the river knocks out the straw that lies there.
      rules:
        clauses:
          knocked-out: {when: a piece lands, if: target is in opponent-half, then: unmark target as straw, rank: 2}
      quotation: [sealed 920 30 8ad5d14c, sealed 1009 39 41212636]
      summary: sealed 609 84 8c45e30d
  hit:
    note: >-
      If the marker that is hit stands on a straw, we knock that one out first, as any landing would. If it was the side's last, a case of which neither text speaks,
      the marker goes to its house.
    nearest-straw:
      says: The other marker goes back to the straw nearest its house, and that straw is knocked out.
      rules:
        hit: restarts
        clauses:
          to-a-straw:
            when: a piece lands
            if: [target holds 1 opposing pieces, any of opponent-half is marked straw]
            then: [restart target on straw, unmark victim as straw]
            rank: 4
      quotation: [sealed 1309 77 b86d5ca9, sealed 1388 33 1ff421c9]
      summary: sealed 926 100 ac549769
  hit-by:
    landing: {quotation: sealed 1194 39 cec45b3d, summary: sealed 869 39 c69336df}
  river:
    ask: What happens to a marker in the river?
    note: The board shows the marker going from its house to that straw. If its own side has no straw left, of which neither text speaks, it stays in the house.
    back-to-a-straw:
      says: If its next throw counts nothing, it goes back to the straw nearest its house.
      rules:
        regions: {hole-two: {own: 2}, hole-three: {own: 3}, hole-four: {own: 4}, hole-five: {own: 5}, hole-six: {own: 6}, hole-seven: {own: 7}, hole-eight: {own: 8}, hole-nine: {own: 9}, hole-ten: {own: 10}, hole-eleven: {own: 11}}
        clauses:
          river: {when: the dice fall, if: [the throw is 0, any of river holds 1 own pieces], then: [start again from river, set tally sunk to 1], rank: 2}
          to-two: {when: the dice fall, if: [tally sunk is 1, any of own-hole-two is marked straw], then: [gain a move of 1, set tally sunk to 0], rank: 20}
          to-three: {when: the dice fall, if: [tally sunk is 1, any of own-hole-three is marked straw], then: [gain a move of 2, set tally sunk to 0], rank: 21}
          to-four: {when: the dice fall, if: [tally sunk is 1, any of own-hole-four is marked straw], then: [gain a move of 3, set tally sunk to 0], rank: 22}
          to-five: {when: the dice fall, if: [tally sunk is 1, any of own-hole-five is marked straw], then: [gain a move of 4, set tally sunk to 0], rank: 23}
          to-six: {when: the dice fall, if: [tally sunk is 1, any of own-hole-six is marked straw], then: [gain a move of 5, set tally sunk to 0], rank: 24}
          to-seven: {when: the dice fall, if: [tally sunk is 1, any of own-hole-seven is marked straw], then: [gain a move of 6, set tally sunk to 0], rank: 25}
          to-eight: {when: the dice fall, if: [tally sunk is 1, any of own-hole-eight is marked straw], then: [gain a move of 7, set tally sunk to 0], rank: 26}
          to-nine: {when: the dice fall, if: [tally sunk is 1, any of own-hole-nine is marked straw], then: [gain a move of 8, set tally sunk to 0], rank: 27}
          to-ten: {when: the dice fall, if: [tally sunk is 1, any of own-hole-ten is marked straw], then: [gain a move of 9, set tally sunk to 0], rank: 28}
          to-eleven: {when: the dice fall, if: [tally sunk is 1, any of own-hole-eleven is marked straw], then: [gain a move of 10, set tally sunk to 0], rank: 29}
          no-straw: {when: the dice fall, then: set tally sunk to 0, rank: 30}
      quotation: sealed 1718 87 2469961b
      summary: sealed 740 113 00256a57
  finish:
    round-again:
      implied: {quotation: sealed 1114 18 106bbe7d, summary: sealed 351 13 ca31083b}
      reason: A marker turns in each house, and must run on until the game is decided.
  victory:
    straws-then-marker:
      says: By knocking out all the opponent's straws, and after that their marker.
      rules:
        goal: by-clauses
        clauses:
          won: {when: a piece lands, if: [none of opponent-half is marked straw, target holds 1 opposing pieces], then: the player wins, rank: 1}
      quotation: [sealed 1050 25 10c35535, sealed 1486 56 69ba4095, sealed 1544 38 1116b654]
      summary: sealed 1043 100 0012d977
  draw:
    ask: When is the game drawn?
    in-the-river:
      says: When no straw is left, and a marker stops in the river.
      rules:
        clauses:
          drawn: {when: a piece lands, if: [target is in river, none of half is marked straw], then: the game is drawn, rank: 3}
      implied: {quotation: sealed 1868 45 27aa7316}
      reason: Nordenskiöld has just explained falling into the water as coming to the twelfth hole, and here he adds no further throw.
    stuck-in-the-river:
      says: When no straw is left, and a marker in the river throws nothing.
      rules:
        clauses:
          drawn: {when: the dice fall, if: [the throw is 0, none of half is marked straw, any of river holds 1 own pieces], then: the game is drawn, rank: 1}
      summary: sealed 1252 75 7a67507d
      implied: {quotation: sealed 1807 39 0b5bbaeb}
      reason: Falling into the water may stand for the whole mishap just described, which would now leave no straw to go back to.
claims:
  opening:
    says: A throw of two and then of one brings the first marker to the fourth hole.
    quotation: sealed 745 20 5faa09e1
    moves: throw-0-up 1-3 throw-2-up 3-4
    expect: {first: "4", mover: first}
  river:
    says: A marker that throws nothing in the river begins again at the straw nearest its house.
    quotation: sealed 1630 19 71062278
    moves: throw-4-up 1-5 throw-4-up 5-9 throw-0-up 9-11 throw-2-up 11-12 throw-1-up 1-2
    expect: {first: "2", mover: second}
  hit:
    says: A marker that is hit begins again at the straw nearest its house, and that straw is lost. The position is ours.
    quotation: sealed 1271 29 52cf3b62
    start: {first: "5", second: "7", marks: {straw: 2 14 19}}
    moves: throw-0-up 5-7
    expect: {first: "7", second: "19"}
context:
  quotation: [… sealed 35 27 58b36890, sealed 238 43 7aee726d]
random-play:
  finish: The markers do turn in their own houses and run on, but only a move off the board is counted as using this rule.
