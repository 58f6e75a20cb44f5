format: 1
name: Tshuba
records: [1301]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Tsonga men, of which Junod published a full account in 1912. The record quotes none of it, so every rule here rests on the DLP's summary.
questions:
  rows:
    4: {summary: sealed 0 3 4ac106d8}
  holes:
    choice: true
    8: &sizes {summary: sealed 0 27 fb3ffe64}
    4: *sizes
    10: *sizes
    16: *sizes
    22: *sizes
  counters:
    2: {summary: sealed 29 25 332e1b40}
  direction:
    anticlockwise: {summary: sealed 76 24 c0fe76a5}
  sowing:
    following-holes: {summary: sealed 56 13 5e3e2005}
  relay:
    sow-on: {summary: [sealed 164 47 6c0a3a4c, sealed 606 54 cf1a63dc]}
  inner-capture:
    empty-hole: {summary: sealed 236 48 7899f8d1}
  outer-capture:
    with-inner: {summary: sealed 369 87 86d8f2ec}
  further-capture:
    one: {summary: sealed 478 81 3c8b853d}
  further-declined:
    ask: May the further hole be declined?
    optional: true
    when: {further-capture: [one]}
    allowed:
      says: Yes. To take it is a right, and the player may pass instead.
      summary: sealed 458 27 fc14138b
      rules:
        clauses:
          not-yet-offered: {when: a move begins, then: set tally offered to 0, rank: 24}
          not-compelled: {when: a choice is considered, if: tally offered is 0, then: forbid it}
          further-offered:
            when: a lap ends
            if: the turn has captured at least 1
            then: [set tally offered to 1, may choose an occupied hole in opponent-side, take chosen]
            rank: 24
  extra-move:
    none: {summary: sealed 551 23 e48fc447}
  victory:
    last: {summary: sealed 694 53 a5f3620d}
context:
  description: …
