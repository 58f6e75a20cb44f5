format: 1
name: Owela (Benguela)
records: [713]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Umbundu men and boys, which Silva found along the Benguela railway in Angola, played in holes in the ground. The summary follows him closely.
  The excerpt does not say how the game ends.
questions:
  rows:
    4: {quotation: sealed 648 15 e7c948a2, summary: sealed 0 13 c595e4e7}
  holes:
    choice: true
    note: Twenty was the commonest. One informant alone spoke of an odd number, fifteen, and the rest thought such boards gave poor games.
    20: {quotation: sealed 700 28 4fea5f47, summary: sealed 0 13 c595e4e7}
    12: &even {quotation: sealed 648 50 dab4a02e, summary: sealed 0 37 77775395}
    14: *even
    16: *even
    18: *even
    15: {quotation: sealed 760 30 68bb4c5a, summary: sealed 0 13 c595e4e7}
  sides:
    nearest: {quotation: sealed 1695 49 9feeab07, summary: sealed 370 25 b4918fec}
  counters:
    pairs-from-the-left:
      says: Two to a hole, anticlockwise from the left of the outer row, until a player has laid three times the row's length less two (less one, if the length is odd)
      quotation: &q
        - sealed 1216 55 13a3dcf8
        - sealed 1309 18 64a04c43
        - sealed 1371 74 b1a261c9
      summary: &s
        - sealed 61 50 6b9a2b7b
        - sealed 194 17 ba3815d2
        - sealed 238 82 b5ce7c14
  layout:
    ask: How do the counters then stand, in rows of twenty?
    when: {holes: [20]}
    worked-out:
      says: There are pairs in the outer row, and in the nine inner holes at the right.
      quotation: *q
      summary: *s
      rules: {start: 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0 0 0 0 0 0 0 2 2 2 2 2 2 2 2 2}
  other-layouts:
    ask: How do they stand in shorter rows?
    when: {holes: [12, 14, 15, 16, 18]}
    note: The board fills every hole and lifts the spare counters into the hand, where they take no part.
    worked-out:
      says: There are pairs in the outer row, and in the inner holes at the right, short of the middle.
      quotation: *q
      summary: *s
      rules:
        counters: 2
        clauses:
          layout:
            when: a round begins
            then: [move all from own-left-half to own hand, move all from previous of own-left-half to own hand, move all from own-outer-row to own hand, move 2 from own hand to own-outer-row]
  teams:
    choice: true
    alone: {quotation: sealed 2659 21 a021bbd6}
    teams: {quotation: sealed 2681 23 e846b665}
  direction:
    anticlockwise: {quotation: sealed 1532 53 908a9b78, summary: sealed 397 21 f55e695c}
  sowing:
    following-holes: {quotation: sealed 1519 47 78070e0f, summary: sealed 390 13 421a04ce}
  lone-counter:
    never: {quotation: sealed 1646 25 5ed1e9a9, summary: sealed 950 30 5c6d0595}
  relay:
    sow-on:
      quotation: [sealed 1814 64 7f601d86, sealed 1940 45 9c535e61]
      summary: [sealed 470 40 2742ec45, sealed 906 42 79714694]
  inner-capture:
    occupied-hole: {quotation: sealed 2114 45 9f6dd105, summary: sealed 583 44 3600349b}
  facing-holes:
    inner-and-outer:
      quotation: sealed 2177 94 82eaee25
      summary: [sealed 633 46 8a1c303b, sealed 751 47 d5641389]
  resowing:
    after-last:
      quotation: sealed 2329 60 38a57835
      summary: sealed 815 68 3978a456
  empty-row:
    on-turn: {summary: sealed 982 37 ae1c337a}
  victory:
    last: {conjectured: Neither text names the winner. We suppose that the player who cannot move has lost.}
context:
  quotation:
    - … sealed 607 27 ec0f823e
    - sealed 792 21 c9fa3b52 … sealed 1161 9 5f92b800
    - sealed 2414 27 666197be … sealed 2624 15 7547cb0f
    - sealed 2759 20 c97174c3 …
