format: 1
name: Kubuguza
records: [1241]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of the Tutsi of north-eastern Rwanda, which Merriam described in 1953. The record quotes none of his account, so every rule rests on the DLP's summary, which does not say how the game ends.
  On our board, a turn that may change direction is played as several moves in a row.
questions:
  rows:
    4: {summary: sealed 0 9 8f759f91}
  holes:
    8: {summary: sealed 0 9 8f759f91}
  counters:
    inner-fours:
      says: Four in each inner hole, and none in the outer
      summary: sealed 11 54 a7401e27
      rules: {start: 0 0 0 0 0 0 0 0 4 4 4 4 4 4 4 4}
  direction:
    back-to-capture: {summary: [sealed 67 44 ae7c1905, sealed 732 40 e6bd7fce]}
  turning-holes:
    two-at-each-end:
      says: Both outer end holes, and the inner holes that lie next to each end
      summary: sealed 774 124 9f063c0d
      rules:
        regions: {turning-holes: {own: A1 A8 B2 B7}}
        clauses:
          turning-holes: {when: a move is considered, if: [the sowing is clockwise, origin is not in own-turning-holes], then: forbid it}
  sowing:
    following-holes: {summary: sealed 67 13 5e3e2005}
  lone-counter:
    never: {summary: sealed 113 30 5c6d0595}
  relay:
    sow-on: {summary: [sealed 209 53 d0a971d3, sealed 1153 39 21fa5efc]}
  inner-capture:
    occupied-hole: {summary: sealed 264 41 95c33abf}
  facing-holes:
    both-occupied: {summary: sealed 380 61 fc04f1cc}
  resowing:
    after-lap-origin: {summary: sealed 535 94 a9bd8e18}
  turning-laps:
    while-capturing:
      implied: {summary: sealed 1045 83 a133fd66}
      reason: The player has to turn back only when there is nothing more to capture.
      rules:
        clauses:
          choose-again:
            when: a lap ends
            if: [the sowing is clockwise, the handful holds at least 1]
            then: [move all from the handful to lap-origin, mark lap-origin as resumed, move again, end the move]
            rank: 25
          capture-at-once: {when: a lap ends, if: the sowing is clockwise, then: end the move, rank: 27}
    one-lap:
      implied: {summary: sealed 680 51 27b88041}
      reason: The summary does not say outright that captured counters may go clockwise.
    note: If a clockwise lap has gone right round, the board sows the counter that fell in its starting hole along with the captives.
  turning-later:
    allowed: {summary: sealed 900 48 5f5bc20f}
  first-captures:
    note: We take the ban to bind both players. The game's very first move could capture nothing in any case, since the outer rows are empty.
    sows-on: {summary: sealed 637 41 9c9b1de6}
  victory:
    last: {conjectured: "The summary gives no end. As captured counters stay in play, we suppose that the player who cannot move has lost."}
context:
  description: …
