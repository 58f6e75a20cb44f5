format: 1
name: Jimafesosh
records: [1231]
questionnaire: sowing
by: Model-written
introduction: A game of Wallo that Ibrahim Yusuf of Kombolcha played for Pankhurst. It opens by piling the counters in eights, and a last counter captures
  from an empty hole of either row. The summary, evidently by a slip, has a move both go on and capture at an empty hole.
questions:
  rows:
    2: {quotation: sealed 32 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 41 17 36beb279, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 65 19 51857263, summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 413 24 c0fe76a5, summary: sealed 452 24 c0fe76a5}
  opening:
    eights:
      says: Beginning with their rightmost hole, the opener tips every other hole into the next, all round the board, and then sows the last heap of eight
      rules:
        regions: {odd-holes: A C E a c e, even-holes: B D F b d f}
        clauses:
          opening-hole:
            when: a move is considered
            if: [tally opened is 0, next is the player's]
            then: forbid it
          eights-in-odd:
            when: a move begins
            if: [tally opened is 0, origin is in even-holes]
            then: [move all from even-holes to the handful, move 4 from the handful to odd-holes, set tally opened to 1, sow on from previous]
          eights-in-even:
            when: a move begins
            if: [tally opened is 0, origin is in odd-holes]
            then: [move all from odd-holes to the handful, move 4 from the handful to even-holes, set tally opened to 1, sow on from previous]
      quotation: [sealed 294 97 ed635384, sealed 544 51 0d5be7e7, sealed 638 42 40a7023c]
      summary: [sealed 72 97 081c4cc9, sealed 299 46 c349e98b, sealed 347 68 95e0a2c2]
  opening-again:
    each-round:
      rules: {clauses: {open-again: {when: a round begins, then: set tally opened to 0, rank: 9}}}
      conjectured: Neither text says. Each round starts from the same full board as the first.
  sowing:
    following-holes: {quotation: sealed 690 46 6f32f883, summary: sealed 420 25 d7890db5}
  relay:
    sow-on: {quotation: sealed 742 99 24a3dd82}
    from-empty-hole: {says: 'Yes, when a lap ends in an empty hole', unplayable: The summary's next sentence makes the same event a capture. An occupied
        hole must be meant., summary: sealed 478 96 746616ff}
  capture:
    opposite-either-row:
      quotation: [sealed 931 101 c19899a7, sealed 1034 50 9470b873]
      summary: sealed 625 53 88e7a88e
  empty-row:
    passes: {quotation: sealed 1340 33 125009c7, summary: sealed 705 25 d6981836}
  one-left:
    stops: {quotation: sealed 1473 55 490db569, summary: sealed 799 46 fe5d6582}
  victory:
    takings:
      implied: {quotation: sealed 1638 38 5997f6e7}
      reason: The stronger player is the one with more counters.
      summary: sealed 1046 35 75f071ab
  leftovers:
    owner: {quotation: sealed 1551 61 e029607d, summary: sealed 847 75 61c4b09c}
  rounds:
    note: Pankhurst refers to his twentieth game, whose description no record quotes. Only the summary states the rate at which holes are won.
    win-holes:
      summary: [sealed 924 24 2fd18482, sealed 1082 53 106f35b8]
      implied: {quotation: [sealed 1663 55 2da1065a, sealed 1720 41 8a44278e]}
      reason: Holes are won after a round, and each player can be left with two odd counters, so the takings are counted out in holefuls of four.
  part-holeful:
    wins: {summary: sealed 1169 67 9bd97798}
  fill-order:
    ask: From which end are the holes filled again?
    optional: true
    from-right: {says: Each player fills their holes again from the right., summary: sealed 999 45 fb6ae10f}
  odd-halves:
    lots:
      not-modelled: The board draws lots at even chances. Pankhurst's guesser is right only once in four or five times, and the excerpt does not say which player guesses.
      implied: {quotation: [sealed 1720 41 8a44278e, sealed 1782 54 c64229b9]}
      reason: The excerpt skips from the odd counters to a guessing game, which we take to settle who has them.
      summary: sealed 1284 33 d94ed5a8
  series-end:
    all-counters: {summary: sealed 1362 39 c1a2b50f}
readings:
  source: {part-holeful: wins}
  summary:
    relay: sow-on
    because: {relay: The summary's empty hole must be a slip for an occupied one.}
context:
  quotation: [sealed 1 27 0c33626b, sealed 101 29 ac76449c]
