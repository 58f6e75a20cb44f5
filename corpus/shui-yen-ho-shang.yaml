format: 1
name: Shui Yen Ho-Shang
records: [1230]
questionnaire: pieces
by: Model-written
introduction: >-
  A herdsmen's game of Sichuan, in which water tries to drown a monk, noticed in 1946 in a study of neighbouring Kham.
  The passage describes it by comparison with a wolf game that is not in the database, so the main board, the pieces and the move come from the summary.
  Neither text says who begins; here the monk does.
questions:
  monastery:
    ask: What is joined to the main board?
    rhombus:
      says: A rhombus with its diagonals is joined to the main board.
      quotation: [sealed 190 29 a6a7065a, sealed 612 36 395b8aa3]
      summary: sealed 142 35 91866c75
  board:
    with-rhombus:
      says: Five rows of five points with diagonals, and a crossed rhombus on the middle of North's side
      rules:
        board: [a1 b1 c1 d1 e1, a2 b2 c2 d2 e2, a3 b3 c3 d3 e3, a4 b4 c4 d4 e4, a5 b5 c5 d5 e5, a1 a2 a3 a4 a5, b1 b2 b3 b4 b5, c1 c2 c3 c4 c5 c6 c7, d1 d2 d3 d4 d5, e1 e2 e3 e4 e5, a1 b2 c3 d4 e5, e1 d2 c3 b4 a5, c1 b2 a3, c1 d2 e3, a3 b4 c5 d6, e3 d4 c5 b6, b6 c6 d6, b6 c7, c7 d6]
      summary: [sealed 0 69 696c5f2d, sealed 84 93 058d8dec]
  number:
    note: The monk takes the water two stones at a time, so he could never carry off all of the summary's fifteen, as the quotation requires.
    1-against-15: {summary: [sealed 179 28 45a102b9, sealed 297 20 0be7fcea]}
  layout:
    hunt:
      rules: {start: {first: c5, second: a1 b1 c1 d1 e1 a2 e2 a3 e3 a4 e4 a5 b5 d5 e5}}
      summary: [sealed 209 60 281282a2, sealed 319 58 b0621ddb]
  move:
    step: {summary: sealed 398 41 5156c2fb}
  lines-used:
    all: {summary: sealed 440 32 1b20beef}
  intervening:
    note: Any two stones in line with the empty point lie to right and left of the monk's path. Neither text provides for two such pairs at once, and the board takes every pair.
    south-captures:
      quotation: sealed 323 146 aa3bdff1
      summary: sealed 474 90 2a36dae2
  drowning:
    ask: When has the water won?
    at-the-tip:
      says: As soon as the monk comes to the outermost tip of the rhombus
      rules:
        regions: {tip: c7}
        clauses:
          drowned: {when: a piece comes to rest, if: [the player is South, target is in tip], then: North wins}
      implied: &driven {quotation: sealed 672 127 51814c19}
      reason: The water need only drive him there. The board does not ask whether he was forced, since a monk who can keep away will.
    shut-in:
      says: When the monk is on the outermost tip of the rhombus and cannot leave it
      rules:
        regions: {tip: c7}
        clauses:
          drowned: {when: a turn begins, if: South is shut in the tip, then: North wins}
      summary: sealed 566 80 d9632ef2
      implied: *driven
      reason: To drive him into the tip may mean to hold him there too.
  blocked:
    passes: {conjectured: "Both texts give the water its win at the far tip, so a monk who is blocked elsewhere waits."}
  victory:
    all: {quotation: sealed 501 61 115adc5c}
claims:
  all-the-water:
    says: The monk can carry off all the water. It is tried on the last three of the summary's fifteen stones.
    quotation: sealed 501 39 abc564e3
    start: {first: c2, second: b3 d3 c4}
    moves: c2-c3
    expect: {result: first}
    holds: false
    note: Stones go only in pairs, so an odd number always leaves one. The fault may lie in the summary's number, since the quotation gives none.
  driven-to-the-tip:
    says: The water wins by driving the monk to the outermost tip. The position is ours.
    quotation: sealed 761 38 75395577
    start: {first: c6, second: b6 d6 c5}
    moves: c6-c7
    expect: {result: second}
context:
  quotation:
    - … sealed 137 19 f971ce92
    - sealed 471 29 0c82785a
    - sealed 564 36 785e6f88
    - sealed 801 23 32c4fead …
random-play:
  drowning: "Water that moves at random is carried off before it can shut the monk in at the tip."
  victory: "The monk takes stones in pairs, so he can never take all fifteen."
  never-ends: "One of the fifteen stones always remains, and it takes three to shut the monk in at the tip."
