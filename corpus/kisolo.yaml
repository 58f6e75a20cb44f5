format: 1
name: Kisolo
aliases: [Cisolo]
records: [685]
questionnaire: sowing
by: Model-written
introduction: >-
  The four-row game of the Luba, Lulua and Songye, which Townshend found quite unlike those of their neighbours. A capture comes before a lap, and not at its end.
  The excerpt omits the special layouts, and leaves it unclear when the capturing hole's own seeds are sown.
questions:
  rows:
    4: {quotation: sealed 790 9 338d4b7a}
  holes:
    7: {quotation: sealed 800 10 ffd28279}
  counters:
    choice: true
    outer-threes:
      says: Three in each outer hole
      rules: {start: 3 3 3 3 3 3 3 0 0 0 0 0 0 0}
      quotation: [sealed 1623 49 a2e07b8e, sealed 1721 42 4c7bb0c0]
    special:
      says: One of several special layouts, most of them with large heaps
      not-modelled: The record omits the examples, so the board keeps the regular layout.
      rules: {start: 3 3 3 3 3 3 3 0 0 0 0 0 0 0}
      quotation: sealed 1806 42 dc5a6f8a
  direction:
    anticlockwise: {quotation: sealed 2000 22 86739381}
  sowing:
    following-holes: {quotation: sealed 1943 55 03c59a60}
  lone-counter:
    freely: {quotation: sealed 2064 44 e99c00d3}
  relay:
    next-hole: {quotation: [sealed 2284 58 c11a47d0, sealed 2394 31 a7021f47, sealed 2475 59 5d2989e8]}
  inner-capture:
    before-a-lap:
      says: Just before an occupied inner hole, or the move must begin from one. The facing inner hole is captured if occupied, and the outer with it
      rules:
        clauses:
          capture-at-the-start: {when: a move begins, if: [origin is in own-inner-row, opposite of origin is occupied], then: [seize opposite of origin, seize behind of opposite of origin], rank: 1}
          capture-between-laps: {when: a lap ends, if: [next is in own-inner-row, next is occupied, opposite of next is occupied], then: [seize opposite of next, seize behind of opposite of next], rank: 1}
      quotation: [sealed 2759 57 a962b3ed, sealed 2853 39 e59e4d15, sealed 2905 53 5984c602, sealed 3113 80 ed0ea8cc, sealed 3290 27 97d5b14e]
  entering:
    ask: How are the captured counters brought in?
    into-the-hole:
      says: They are sown, starting in the hole that captured, and the move goes on from the last of them
      rules:
        clauses:
          enter-at-the-start: {when: a move begins, if: the handful holds at least 1, then: sow on into origin, rank: 2}
          enter-between-laps: {when: a lap ends, if: the handful holds at least 1, then: sow on into next, rank: 2}
      implied: &entering {quotation: sealed 3409 62 0aabf24e}
      reason: Where Townshend means the following hole, as in Deka, he says so.
    with-the-hole:
      says: They are sown on together with the counters of the hole that captured
      rules:
        clauses:
          enter-at-the-start: {when: a move begins, if: the handful holds at least 1, then: sow on from origin, rank: 2}
          enter-between-laps: {when: a lap ends, if: the handful holds at least 1, then: sow on from next, rank: 2}
      implied: *entering
      reason: The capture is said to come before the player's own seeds are played, so they may be lifted too.
  victory:
    inner-row-by-capture:
      says: By a capture that empties the opponent's inner row
      rules:
        winner: last-with-counters
        clauses: {inner-row-emptied: {when: a move ends, if: [the turn has captured at least 1, all of opponent-inner-row is empty], then: the player wins}}
      implied: {quotation: sealed 3538 55 df89dd4f}
      reason: The inner rows are empty at the start, so a row must be emptied by a capture and not merely be empty.
  match:
    games: {quotation: [sealed 3772 29 6951423f, sealed 3815 54 5e201020]}
context:
  quotation: [… sealed 689 18 b3289abd, sealed 812 34 71b93541 … sealed 1586 13 a566b91d, sealed 3602 32 407c6845]
