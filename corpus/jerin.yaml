format: 1
name: J'erin
records: [1227]
questionnaire: sowing
by: Model-written
introduction: Newberry describes this game of southern Nigeria by its differences from ayoyayo, his account of which is not in the record. Fours are taken
  only from a player's own holes, and holes change hands between games. The summary leaves out his two-handed opening, and adds a rule for the last eight
  counters.
questions:
  rows:
    2:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 1511 30 cec1a9e9}
      reason: Each player has a side of the board with its houses.
  holes:
    6:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 1696 27 3f9be961}
      reason: Eleven holes leave the opponent one, so there are twelve.
  counters:
    4:
      summary: sealed 11 26 8384c36f
      implied: {quotation: sealed 106 39 ab3a28bf}
      reason: Each of the two holes first lifted holds four.
  direction:
    anticlockwise: {quotation: sealed 240 27 8065c2b4, summary: sealed 61 24 c0fe76a5}
  opening:
    note: Newberry does not say how a player with only one hole opens. The board lets them sow that hole.
    two-holes:
      says: The opener lifts two neighbouring holes, and sows all eight counters in the holes that follow
      rules:
        clauses:
          two-holes:
            when: a move is considered
            if: [tally opened is 0, next is the opponent's]
            then: allow it only as a last resort
          lift-both:
            when: a move begins
            if: [tally opened is 0, next is the player's]
            then: [set tally opened to 1, move all from origin to the handful, sow on from next]
          lift-one: {when: a move begins, if: tally opened is 0, then: set tally opened to 1}
      quotation: [sealed 54 72 db2306db, sealed 394 100 e7c62314]
  opening-again:
    when: {opening: [two-holes]}
    each-round:
      rules: {clauses: {open-again: {when: a round begins, then: set tally opened to 0, rank: 9}}}
      conjectured: Newberry calls each round a game, and gives no other way of opening the second.
  sowing:
    following-holes: {quotation: sealed 185 49 f64a07a5, summary: sealed 39 15 d0c19703}
  relay:
    sow-on:
      quotation: [sealed 570 72 dd217d11, sealed 738 58 7ad1fa36]
      summary: [sealed 149 47 e16fb01f, sealed 346 60 bc3d3e5d]
  capture-count:
    4: {quotation: sealed 988 41 d9e519dc, summary: sealed 271 55 7d55a8ec}
  count-hole:
    last: {quotation: sealed 919 38 b79d7bd2, summary: sealed 198 51 fd73fa58}
  count-row:
    own: {quotation: sealed 1162 39 9757e8e8, summary: sealed 247 34 98d667a7}
  after-count:
    none: {quotation: sealed 1031 47 a3da4891, summary: sealed 314 30 878553f0}
  while-sowing:
    own-row:
      implied: {quotation: sealed 798 88 5de2d996}
      reason: The player who is sowing removes them, and may take only from their own side.
      summary: sealed 408 109 9a2e94d1
    row-owner:
      implied: {quotation: sealed 798 63 0805c5c6}
      reason: If every four is removed, and each player takes only from their own side, those in the other row go to its owner.
  forgetting:
    ask: What if a player overlooks a capture?
    optional: true
    opponent-takes: {says: A four that its owner overlooks may be taken by the opponent., not-modelled: 'The board makes every capture at once, so none is overlooked.', quotation: sealed 1207 108 4f2db17d}
  victory:
    takings:
      implied: {quotation: sealed 1418 40 a3440722, summary: sealed 683 50 ff6b507d}
      reason: The takings are measured by putting them back in the holes.
  last-counters:
    4:
      implied: {summary: sealed 519 138 36de3788}
      reason: The summary names no row here. We take it to mean a four that captures, in the player's own row, as in its other sentences.
  rounds:
    win-holes:
      quotation: [sealed 1459 31 4e5dfe2e, sealed 1542 38 a6a7f09d]
      summary: [sealed 760 54 af7aaf72, sealed 862 51 4011013e]
  series-end:
    all-holes: {summary: sealed 915 45 8f47d4de}
claims:
  draw:
    says: A game can be drawn.
    quotation: sealed 1397 18 f6057555
    answers: {rounds: none}
    can: draw
context:
  quotation: [sealed 1 11 b6c45d84, sealed 280 42 9f7e04a5, sealed 1655 39 cb42eab4]
