format: 1
name: Mwambulula
records: [738]
questionnaire: sowing
by: Model-written
introduction: >-
  A four-row game of the Bemba, noted in a few lines by Chaplin in 1956. Each player holds half their beans in reserve, and captured beans are sown again.
  He does not say how the game is won, and several of his rules can be read in two ways.
questions:
  rows:
    4: {quotation: sealed 26 9 1fd79679}
  holes:
    8: {quotation: sealed 26 9 1fd79679}
  counters:
    2: {quotation: sealed 37 22 804c1094}
  direction:
    anticlockwise: {quotation: sealed 113 22 d147af8e}
  opening:
    reserve:
      says: Each player empties their inner row into a reserve
      quotation: sealed 61 50 49de2f98
      rules:
        clauses:
          make-the-reserve: {when: a round begins, then: move all from own-inner-row to own hand}
  relay:
    sow-on: {quotation: sealed 277 35 92798928}
  inner-capture:
    note: Chaplin says that a player may capture, but allows the relay only to one who cannot. The board therefore always makes the capture.
    occupied-hole:
      implied: &full {quotation: sealed 137 45 396e6943}
      reason: Chaplin names no row, but his words must hold at least for the inner one.
  from-outer-row:
    ask: Can a lap that ends in the outer row capture too?
    never:
      says: A lap that ends in the outer row captures nothing.
      conjectured: Chaplin may take it for granted that the hole directly faces the opponent's, as is usual on four rows.
    also:
      says: Yes, on the same terms
      implied: *full
      reason: Taken at its word, Chaplin's rule holds for any occupied hole.
      rules:
        clauses:
          outer-landing:
            when: a lap ends
            if: [last is in own-outer-row, last holds at least 2, in-front of opposite is occupied]
            then: [seize in-front of opposite, seize opposite]
  facing-holes:
    inner-and-outer: {quotation: sealed 183 66 30bd5d39}
  resowing:
    into-lap-origin:
      implied: &again {quotation: sealed 314 106 2316a9eb}
      reason: The move that eats is most simply the lap that has just captured.
    into-origin:
      says: They are sown, starting where the whole turn began
      implied: *again
      reason: The move may be the whole turn, with all its laps.
      rules:
        clauses:
          resowing: {when: a lap ends, if: the handful holds at least 1, then: sow on into origin, rank: 26}
  reserve:
    ask: How is the reserve brought in?
    note: Chaplin does not say how few beans count as short, so the player judges. The board brings in the reserve for a player who has nothing else.
    besides-a-move:
      says: All at once, one counter to each hole, without losing the turn
      implied: &store {quotation: sealed 422 129 b1a270c4}
      reason: It may be done at any time, and nothing is said of its costing a move.
      rules:
        clauses:
          bring-in: {when: instead of a move, if: the player has at least 1 in hand, then: [move 1 from own hand to own-side, move again]}
          last-need: &need {when: a turn begins, if: [the player has 0 on the board, the player has at least 1 in hand], then: move 1 from own hand to own-side}
    as-a-move:
      says: All at once, one counter to each hole, in place of a move
      implied: *store
      reason: It may be meant as the player's turn.
      rules:
        clauses:
          bring-in: {when: instead of a move, if: the player has at least 1 in hand, then: move 1 from own hand to own-side}
          last-need: *need
  victory:
    last: {conjectured: "Captured beans stay on the board, so there are no takings to count."}
context:
  quotation: sealed 1 23 49784d6d
