format: 1
name: Pic
aliases: [Piç]
records: [1382]
questionnaire: sowing
by: Model-written
introduction: >-
  A village game from near Erzurum, played with heaps of corn or beans and no holes, and briefly noticed by And. The notice follows his account of mangala
  and does not itself describe a move. It is played here by two.
questions:
  rows:
    2: {conjectured: Neither text says how the heaps lie. For two players we set them in two facing rows.}
  holes:
    3: {quotation: sealed 191 27 413f11c8, summary: sealed 31 27 d1542202}
  counters:
    12: {quotation: sealed 247 21 e1ad44fa, summary: sealed 77 24 20bb7795}
    9: {quotation: sealed 269 18 74a1e340}
  teams:
    choice: true
    alone: {quotation: sealed 156 29 4a1cc8a7, summary: sealed 0 29 0a2859f4}
    more-sides: {quotation: sealed 170 15 9593dc39, summary: sealed 14 15 9593dc39}
  direction:
    note: And gives this direction for mangala just before, in record 667.
    anticlockwise: {summary: sealed 117 30 ffaad2dd}
  sowing:
    note: The passage quoted does not say how a move is made. And presents the game as a local form of the sowing game that he has just described.
    following-holes:
      summary: sealed 103 13 5e3e2005
  owning:
    last-hole:
      implied: &own
        quotation: [sealed 396 17 f9df2656, sealed 457 63 0c6a42e3]
        summary: sealed 227 84 3e31f276
      reason: Neither text says which counter must make the number. In And's mangala it is the last.
    any-hole:
      says: Yes, any hole in which a counter makes up the number, even in passing
      implied: *own
      reason: Neither text confines it to the last counter.
      rules:
        owning: last-hole
        clauses:
          in-passing: {when: a counter has been dropped, if: [the handful holds at least 1, here is the opponent's, here holds 3], then: own here}
  owning-count:
    3: {quotation: sealed 343 23 afe94365, summary: sealed 163 40 e68dafb1}
  owning-row:
    opponent: {quotation: sealed 367 27 c072ae81, summary: sealed 204 21 ec5da920}
  empty-row:
    passes: {quotation: sealed 522 26 b0e54257, summary: sealed 313 28 efaec73b}
  victory:
    takings: {quotation: sealed 550 61 04c3ae9d, summary: sealed 343 38 500d6f8a}
context:
  quotation: sealed 46 16 1fe4c6d9
