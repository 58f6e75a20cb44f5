format: 1
name: Kara
aliases: [Kâra]
records: [698]
questionnaire: sowing
by: Model-written
introduction: >-
  A Baggara game for any number of players, played with pellets of clay and described by Davies in 1925. It is played here by two. His figure is missing,
  and he does not say when play stops, or plainly whether a house must have been sown in the move that captures it.
questions:
  rows:
    2: {conjectured: Davies drew the board for four. For two we set the houses in two facing rows.}
  holes:
    3: {quotation: sealed 121 21 5dd2bef7, summary: sealed 40 27 0b41a139}
  store-holes:
    two: {quotation: sealed 143 30 19a4c0a6, summary: sealed 68 13 01a04cb3}
  counters:
    7: {quotation: sealed 203 44 975a3d8f, summary: sealed 163 27 4ff61a36}
  teams:
    choice: true
    alone: {quotation: sealed 85 31 3bf55b0a, summary: sealed 17 21 c20a9d72}
    more-sides: {quotation: [sealed 85 21 9d3e203c, sealed 333 30 49da271c], summary: sealed 17 21 c20a9d72}
  direction:
    anticlockwise: {quotation: sealed 515 30 ffaad2dd, summary: sealed 259 26 99ae10ea}
  sowing:
    following-holes: {quotation: sealed 405 92 cfe0ab89, summary: sealed 209 61 082ed7f3}
  capture-count:
    2-or-4-or-6: {quotation: sealed 657 27 521598a7, summary: sealed 458 26 68e55f3a}
  count-hole:
    any-of-theirs:
      says: Every hole of the opponent, whether or not this move has sown it
      implied: {quotation: [sealed 641 75 c5e5c29d, sealed 740 19 30884a7e]}
      reason: Davies asks only what the move leaves in the houses, and allows it to end in the player's own.
      rules:
        count-hole: last
        clauses:
          all-such: {when: a move ends, if: tally eats is 1, then: take each hole in opponent-row that holds 2 4 6}
    those-sown:
      says: Every hole of the opponent that this move has sown
      summary: sealed 390 67 202b1ae4
      implied: {quotation: sealed 650 34 b15e2ece}
      reason: To leave a number in a house may mean to bring it about.
      rules:
        count-hole: last
        regions: {middle: {own: B}}
        clauses:
          sown: {when: a counter has been dropped, then: mark here as sown}
          first-house: {when: a move ends, if: [tally eats is 1, any of opponent-left-end is marked sown], then: take each hole in opponent-left-end that holds 2 4 6}
          second-house: {when: a move ends, if: [tally eats is 1, any of opponent-middle is marked sown], then: take each hole in opponent-middle that holds 2 4 6}
          third-house: {when: a move ends, if: [tally eats is 1, any of opponent-right-end is marked sown], then: take each hole in opponent-right-end that holds 2 4 6}
          forget: {when: a move ends, then: unmark the board as sown}
  count-row:
    opponent: {quotation: sealed 685 31 f3c0e9d9, summary: sealed 414 23 c044a81a}
  ending-place:
    ask: Where must a move end, if it is to capture?
    theirs-or-rightmost:
      says: In a hole of the opponent, or in the player's rightmost
      quotation: sealed 559 81 ef2e48c4
      summary: sealed 308 80 f1a83fab
      rules:
        clauses:
          in-their-row: {when: a lap ends, if: last is the opponent's, then: set tally eats to 1}
          in-the-rightmost: {when: a lap ends, if: last is in own-right-end, then: set tally eats to 1}
          afresh: {when: a move ends, then: set tally eats to 0, rank: 9}
  victory:
    takings: {quotation: sealed 821 65 67e631af, summary: sealed 528 64 e165a328}
  leftovers:
    nobody: {conjectured: "Davies counts what is in the stores, and does not say that the houses are emptied into them."}
context:
  quotation: [… sealed 61 22 9c0b7cc0, sealed 911 28 7feccbb0 …]
  summary: sealed 83 36 48d86aab
