format: 1
name: Galatjang
records: [679]
questionnaire: sowing
by: Model-written
introduction: >-
  Matthes describes this game in his Makassarese dictionary of 1859, with the players' terms: a hole that cannot be filled is a house set on fire.
  He gives six holes to a side, or sometimes more, and has both players begin at once. He does not say who has the seeds left on the board.
questions:
  rows:
    2:
      summary: sealed 0 9 42a30027
      implied: {quotation: sealed 230 40 9f325612}
      reason: Each of two players has a set of holes in front of them, and each hole has one opposite.
  holes:
    note: Seven is Matthes's number for the seeds. For the holes he names only six.
    6: {quotation: sealed 165 12 06c5d198}
    7:
      summary: sealed 0 9 42a30027
      implied: {quotation: sealed 179 13 df4bc17e}
      reason: He allows more than six, without naming a number.
  store-holes:
    two: {quotation: sealed 53 45 5802a87d, summary: sealed 10 15 4973f9c8}
  sides:
    nearest: {quotation: sealed 348 56 175659dd, summary: sealed 172 49 d90559bd}
  counters:
    7: {quotation: sealed 272 26 793bcbe1, summary: sealed 27 27 4ff61a36}
  direction:
    anticlockwise: {quotation: sealed 419 45 3f640e37, summary: sealed 67 30 ffaad2dd}
  opening:
    note: Matthes does not say whether later rounds begin so too. On the board they do not.
    together: {quotation: sealed 328 19 36e4bec3}
  pace:
    even: {conjectured: The players may be evenly matched.}
    south-quicker: {conjectured: Either may have the quicker hand.}
    north-quicker: {conjectured: Either may have the quicker hand.}
  first-player:
    when: {opening: [together]}
    first-to-finish: {quotation: sealed 1058 70 cd9e831d}
  sowing:
    following-holes: {quotation: sealed 466 39 13229498, summary: sealed 102 11 bf5bc78e}
  stores:
    right: {quotation: [sealed 507 38 d98885ba, sealed 552 54 2c702773], summary: sealed 110 43 806b6adc}
  last-in-store:
    moves-again: {quotation: sealed 824 42 7888c1ba, summary: sealed 243 40 6e606a72}
  relay:
    sow-on:
      quotation: [sealed 699 43 90b1b8ff, sealed 966 42 8e8aab25, sealed 1030 26 76e4f7da]
      summary: [sealed 363 40 2742ec45, sealed 425 38 c461b96e]
  capture:
    opposite:
      quotation: [sealed 1211 43 40171b08, sealed 1360 29 383fce67]
      summary: sealed 469 89 e87745e2
  capturing-counter:
    ask: Is the counter that makes a capture taken with it?
    optional: true
    taken:
      says: The last counter is taken together with those that it captures.
      quotation: sealed 1390 62 53611c6e
      rules:
        clauses:
          taken-with-them:
            when: a lap ends
            if: [last is the player's, last is in play, last holds 1, opposite is in play, opposite is occupied, the lap has not ended in the store]
            then: set tally capturing to 1
          last-taken: {when: a move ends, if: tally capturing is 1, then: [take last, set tally capturing to 0]}
  extra-move:
    none: {quotation: sealed 1481 25 cd507a09, summary: sealed 450 13 ccff2ba9}
  empty-row:
    on-turn:
      quotation: [sealed 1586 72 6545e654, sealed 2175 44 99366c55]
      implied: &none {summary: sealed 584 30 c838878e}
      reason: It may mean that the player whose turn it is cannot move.
    passes: {implied: *none, reason: It may mean that neither player can move.}
  rounds:
    close-holes:
      quotation:
        - sealed 1722 78 1af1f07a
        - sealed 2096 59 735a6b41
        - sealed 2328 60 77b66d52
      summary: [sealed 639 43 5f377402, sealed 709 40 a446f523, sealed 751 41 7b843a49]
  reopening:
    ask: Can a closed hole be opened again?
    optional: true
    as-filled:
      says: A closed hole is opened again when its owner has the counters to fill it.
      implied: {quotation: sealed 2631 59 797482a3, summary: sealed 639 43 5f377402}
      reason: Matthes may merely be describing the first step of a recovery, and the summary sets no limit to the holes that are filled.
    one-at-a-time:
      says: A player who can again fill all their holes reopens just one of those that were closed.
      implied: {quotation: sealed 2631 59 797482a3}
      reason: Taken strictly, he speaks of a single hole.
      not-modelled: The board reopens as many holes as the player can fill.
  series-end:
    no-hole-filled:
      says: When all of one player's holes are closed, and that player is given a mark of defeat.
      quotation: [sealed 2395 69 f83e8200, sealed 2484 19 e6578855]
    all-counters:
      summary: sealed 809 40 dcf98165
      not-modelled: A player with fewer than seven counters has no hole left to play from, so the board stops there.
context:
  quotation: sealed 1802 22 22588f5a … sealed 1990 27 5f160dfc
