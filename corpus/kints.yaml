format: 1
name: Kints
records: [1391, 1392]
questionnaire: race
by: Model-written
introduction: >-
  Two accounts of a stick-dice race of the Akimel O'odham of Arizona, by Edward Palmer and Frank Russell, both printed by Culin in 1907.
  Palmer's houses are semicircles and Russell's are quadrants. The figures are missing, so the way between house and square is our conjecture.
questions:
  board:
    note: The summary of Russell's account has the houses of Palmer's. Both summaries leave a gap midway along every side, which our board does not draw.
    semicircles:
      says: A square of holes, with a half circle of five more outside each of two opposite corners.
      quotation 1391: [sealed 138 39 1532d2bc, sealed 231 40 e89f5c8e]
      summary 1391: sealed 103 69 bc9b6328
      summary 1392: sealed 103 69 bc9b6328
      rules:
        board:
          squares: f6-o6 f15-o15 f7-f14 o7-o14
          drawn-as: holes
          places: {x1: 4.87 7.13, x2: 4.4 6, x3: 4.87 4.87, x4: 6 4.4, x5: 7.13 4.87, y1: 16.13 13.87, y2: 16.6 15, y3: 16.13 16.13, y4: 15 16.6, y5: 13.87 16.13}
    quadrants:
      says: A rectangle of holes, with a quarter circle of five more at each of two opposite corners.
      quotation 1392: sealed 1200 82 52f24425
      rules:
        board:
          squares: f6-o6 f15-o15 f7-f14 o7-o14
          drawn-as: holes
          places: {x1: 2.4 2.4, x2: 2.58 3.51, x3: 3.09 4.52, x4: 3.88 5.31, x5: 4.89 5.82, y1: 18.6 18.6, y2: 18.42 17.49, y3: 17.91 16.48, y4: 17.12 15.69, y5: 16.11 15.18}
  ring:
    ask: How many holes go round the square?
    thirty-six:
      says: Thirty-six, ten to a side with the corners.
      quotation 1392: sealed 1124 74 37ae3b68
      summary 1391: sealed 23 29 e5a638ba
      summary 1392: sealed 23 29 e5a638ba
  centre-hole:
    ask: Is one hole of the house singled out?
    optional: true
    middle:
      says: The middle one is the goal. On the board a piece that reaches it goes off.
      quotation 1391: sealed 406 29 f972b383
      summary 1391: [sealed 187 48 e8733181, sealed 842 25 89357d82]
      summary 1392: [sealed 187 48 e8733181, sealed 811 25 89357d82]
  track:
    circuit:
      quotation 1391: sealed 362 38 94c2f3c4
      summary 1391: [sealed 560 34 b339bf0d, sealed 808 23 9e0ef1a0]
      summary 1392: sealed 777 23 9e0ef1a0
      implied: {quotation 1392: sealed 1444 11 28af77b7}
      reason: The marker goes out along the holes and returns to its house.
  direction:
    opposite: {quotation 1391: sealed 458 37 fc4e950b}
  semicircle-route:
    ask: How does a piece pass between the half circle and the square?
    when: {board: [semicircles]}
    by-the-horns:
      says: It goes out along one horn to the corner, and comes back from the corner along the other.
      conjectured: The figure is missing.
      rules:
        track: {first: x4 x5 f6-o6 o7-o15 n15-f15 f14-f6 x1 x2, second: y2 y1 o15-o6 n6-f6 f7-f15 g15-o15 y5 y4}
        regions: {fire: {first: x2, second: y4}}
  quadrant-route:
    ask: How does a piece pass between the quarter circle and the rectangle?
    when: {board: [quadrants]}
    by-the-door:
      says: It goes through the five holes to the corner, and comes back the same way.
      conjectured: The figure is missing, but the corner is called the door.
      rules:
        track: {first: x1-x5 f6-o6 o7-o15 n15-f15 f14-f6 x5-x1, second: y1-y5 o15-o6 n6-f6 f7-f15 g15-o15 y5-y1}
        regions: {fire: {first: x1, second: y1}}
  starting-place:
    ask: Where does a piece begin?
    note: On the board it waits beside the house, and its first throw is counted from there.
    optional: true
    middle-hole: {says: In the middle hole of its house., quotation 1391: sealed 290 43 13431593}
  layout:
    empty: {conjectured: "We count a piece that has not yet moved as waiting off the board."}
  hand:
    note: Russell allows a team to share one marker, and Palmer speaks of pairs. On the board a team is one player.
    choice: true
    1:
      quotation 1391: sealed 273 39 17045d48
      quotation 1392: sealed 1336 55 81991714
      summary 1391: sealed 237 28 6e2b76aa
      summary 1392: sealed 237 28 6e2b76aa
    2:
      summary 1391: sealed 237 28 6e2b76aa
      summary 1392: sealed 237 28 6e2b76aa
  dice:
    note: Palmer's account and its summary do not say what the marks are worth. The board takes Russell's values.
    four-marked-sticks:
      says: Four two-sided sticks, each with a mark of its own.
      quotation 1391: sealed 765 34 340455bf
      quotation 1392: sealed 17 28 8f5d751d
      summary 1391: [sealed 267 24 230e2f8c, sealed 315 30 2da7bfe3]
      summary 1392: [sealed 267 24 230e2f8c, sealed 315 30 2da7bfe3]
  marks:
    ask: What are the four marks worth?
    four-to-fifteen:
      says: 4, 6, 14 and 15.
      rules: {dice: [1 stick marked 0 4, 1 stick marked 0 6, 1 stick marked 0 14, 1 stick marked 0 15]}
      quotation 1392: [sealed 809 39 d525fd7b, sealed 881 33 090886c7, sealed 958 25 e0e454ee, sealed 985 40 3e8681e3]
      summary 1392: sealed 369 12 9debdecd
  throwing:
    ask: How are the sticks thrown?
    optional: true
    struck: {says: They are knocked into the air with a stone., quotation 1392: sealed 418 40 a8b57146}
  values:
    table:
      rules: {values: {0 up: 10, 2 up: 2, 3 up: 3, 4 up: 5}}
      quotation 1391: [sealed 679 53 3311fa2c, sealed 801 37 b654b85d]
      quotation 1392: [sealed 750 29 4bdd7349, sealed 781 26 166dde9c, sealed 850 20 a357dfe4, sealed 916 23 bd5b841f]
      summary 1391: [sealed 396 23 cb9a74c9, sealed 421 25 3ab314a5, sealed 448 23 83579023, sealed 473 30 c12f14dc, sealed 524 25 de4ce5fe]
      summary 1392: [sealed 410 23 cb9a74c9, sealed 435 25 3ab314a5, sealed 462 23 83579023, sealed 487 30 c12f14dc, sealed 538 25 de4ce5fe]
  hit:
    note: Palmer's “he” is taken to be the player whose hole is reached, as the summary has it, and not the one who threw.
    sends-back:
      quotation 1391: sealed 604 46 8847c88c
      summary 1391: sealed 669 43 d5fbef37
      summary 1392: sealed 638 43 d5fbef37
  hit-by:
    landing:
      quotation 1391: sealed 533 69 e72f1a6b
      summary 1391: sealed 608 38 b24e6dfe
      summary 1392: sealed 577 38 b24e6dfe
  finish:
    note: With Russell's values no throw counts 1. The summary of Palmer's account asks for an exact throw and has no rule for the last hole, so under it a piece there never leaves.
    exact:
      summary 1391: sealed 721 43 fec9b0d4
      summary 1392: sealed 690 43 fec9b0d4
    at-least: {conjectured: "Neither quotation asks for an exact throw, and with Russell's sticks no throw counts 1."}
  fire:
    ask: What happens to a piece that stops on the last hole of its house?
    optional: true
    burnt:
      says: It stays there until a throw of less than 14, which takes it out.
      quotation 1392: sealed 1563 59 673b22b4
      summary 1392: sealed 858 63 e0069faf
      rules:
        clauses:
          rescued: {when: the dice fall, if: [the throw is 2 to 10, any of own-fire holds at least 1 own pieces], then: gain a move of 1}
          burning: {when: a move is considered, if: [origin is in own-fire, the move does not go by 1], then: forbid it}
          only-out: {when: a move is considered, if: [the move goes by 1, origin is not in own-fire], then: forbid it}
          one-move: {when: a piece lands, then: lose every throw, rank: 60}
  victory:
    all-off:
      quotation 1391: sealed 375 41 d6a53224
      summary 1391: sealed 776 38 7fa7ae04
      summary 1392: sealed 745 38 7fa7ae04
      implied: {quotation 1392: sealed 1426 30 9d4ef9ca}
      reason: Coming home is the last stage of the race.
readings:
  source-1391: {follows: quotation 1391, finish: at-least}
  source-1392: {follows: quotation 1392, finish: at-least}
  summary-1391: {follows: summary 1391, hand: 2}
  summary-1392: {follows: summary 1392, hand: 2}
context:
  quotation 1391: … sealed 63 25 d8f8a24c
  quotation 1392:
    - sealed 1 13 4736e5d9
    - sealed 48 22 175981fe … sealed 332 20 a01f7a07
