format: 1
name: Lamosh
records: [1246]
questionnaire: sowing
by: Model-written
introduction: Berhanu Hayla Maryam of Ankabar reported this game to Pankhurst, who describes only its opening, by which the first player takes four counters
  at once. For the rest he refers to his twenty-fifth game, whose description no record quotes, so those rules are borrowed from the summary.
questions:
  rows:
    2:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 389 48 eb708f9d}
      reason: Each player's holes face the other's.
  holes:
    6: {summary: sealed 0 9 b611b455}
  counters:
    4:
      summary: sealed 11 26 8384c36f
      implied: {quotation: sealed 161 47 ab1879a5}
      reason: Moving one counter from a hole to the next gives three and five only if each held four.
  direction:
    anticlockwise: {quotation: sealed 355 24 c0fe76a5, summary: sealed 661 37 490f6614}
  opening:
    note: Pankhurst gives the start from the rightmost hole only as probable.
    threes-and-fives:
      says: The opener keeps back a counter out of their rightmost hole, shifts one from every other hole to the next all round the board, and with the
        one kept back brings the opponent's first hole to four and takes them
      rules:
        regions: {odd-holes: A C E a c e, even-holes: B D F b d f}
        clauses:
          opening-hole:
            when: a move is considered
            if: [tally opened is 0, next is the player's]
            then: forbid it
          shift-to-even:
            when: a move begins
            if: [tally opened is 0, origin is in even-holes]
            then: [move 1 from odd-holes to the handful, move 1 from the handful to even-holes]
          shift-to-odd:
            when: a move begins
            if: [tally opened is 0, origin is in odd-holes]
            then: [move 1 from even-holes to the handful, move 1 from the handful to odd-holes]
          first-four:
            when: a move begins
            if: tally opened is 0
            then: [move 1 from origin to next, take next, set tally opened to 1, end the move]
      quotation: [sealed 303 31 cfae0c49, sealed 439 34 ec0081e4, sealed 518 38 9ad21e26, sealed 793 58 9523e44b]
      summary: [sealed 39 32 d8f51b79, sealed 73 54 5c4c09a2, sealed 157 53 99451f45, sealed 363 48 2b3284fa, sealed 589 40 af76c331]
  opening-again:
    each-round:
      rules: {clauses: {open-again: {when: a round begins, then: set tally opened to 0, rank: 9}}}
      conjectured: Neither text says. Each round starts from the same full board as the first.
  sowing:
    following-holes: {summary: sealed 631 36 7802bfb0}
  relay:
    sow-on:
      summary: [sealed 762 53 d0a971d3, sealed 1063 52 f0bb837a]
  capture-count:
    4: {summary: sealed 848 38 d768ca79}
  count-hole:
    last: {summary: sealed 948 49 1b7fee8f}
  count-row:
    either: {summary: sealed 999 62 4d9c69ab}
  while-sowing:
    row-owner: {summary: sealed 891 55 aa188d95}
  empty-row:
    on-turn: {summary: sealed 1117 43 ebd19481}
  victory:
    takings: {summary: sealed 1338 35 75f071ab}
  leftovers:
    owner: {summary: sealed 1166 48 b23bcb24}
  rounds:
    win-holes: {summary: [sealed 1216 24 2fd18482, sealed 1374 53 106f35b8]}
  part-holeful:
    wins: {summary: sealed 1461 67 9bd97798}
  fill-order:
    ask: From which end are the holes filled again?
    optional: true
    from-right: {says: Each player fills their holes again from the right., summary: sealed 1291 45 fb6ae10f}
  odd-halves:
    poorer:
      implied: {summary: sealed 1530 37 16ae1320}
      reason: Two counters over win no hole, so it stays with the poorer player.
  series-end:
    all-holes: {summary: sealed 1612 39 ddb07cd5}
readings:
  source: {like: summary, about: 'Pankhurst''s opening, with the rest borrowed from the summary.'}
  summary: {}
claims:
  opening:
    says: The opening leaves threes and fives by turns and four in the opener's rightmost hole, and takes four counters.
    quotation: sealed 642 34 21fd3598
    moves: F
    expect: {first: 3 5 3 5 3 4, second: 0 5 3 5 3 5, captures: 4}
random-play:
  part-holeful: Counters are captured only in fours, and those left on the board all go to one player, so nobody has part of a holeful over.
context: {quotation: sealed 853 58 b566841c}
