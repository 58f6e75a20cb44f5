format: 1
name: Oware
aliases: [Wari]
records: [793]
questionnaire: sowing
by: Model-written
introduction: >-
  Wari as played in Ghana, set out in six numbered rules by Bennett for Rattray's volume of 1927. The record omits his diagram and several passages.
  Bennett provides for a capture that clears the opponent's whole row, which the summary forbids.
questions:
  rows:
    2: {quotation: sealed 149 17 de58c834, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 162 16 fd081df3, summary: sealed 0 9 b611b455}
  store-holes:
    two: {quotation: [sealed 733 21 b7a55b63, sealed 822 35 2b6c3e48], summary: sealed 16 28 94f9d373}
  sides:
    nearest: {quotation: [sealed 492 48 8136d33f, sealed 1158 46 2c9524d1], summary: sealed 136 29 31f90bf0}
  counters:
    4: {quotation: sealed 952 52 1fce7f37, summary: sealed 67 26 c1fe7ea6}
  direction:
    anticlockwise: {quotation: [sealed 585 31 4989bb60, sealed 1309 54 4f187bbb], summary: sealed 191 31 1e12f6ab}
  sowing:
    following-holes: {quotation: [sealed 1058 21 025f20c8, sealed 1222 62 2c930a41, sealed 1422 52 4ce09f22], summary: sealed 170 20 c60779f4}
  feed:
    or-stop:
      quotation:
        - sealed 2917 34 954ebeb7
        - sealed 2953 79 fcfe3c09
        - sealed 3100 92 9378c685
        - sealed 3195 22 8d131ba7
        - sealed 3243 48 e4c18f17
      summary: [sealed 923 72 530fc5b3, sealed 997 36 0057928c]
  origin:
    skipped:
      quotation: [sealed 2612 42 4fd73ea3, sealed 2757 59 bff2248b]
      summary: sealed 379 29 1492b909
  capture-count:
    2-or-3:
      quotation: [sealed 1604 32 58acb067, sealed 1638 27 18d8964a, sealed 1728 35 5e76025d]
      summary: sealed 562 69 2d5fa3aa
  count-hole:
    last: {quotation: sealed 1513 42 5e82958c, summary: sealed 482 30 3cd78df9}
  count-row:
    opponent: {quotation: [sealed 1550 33 be5f4ee9, sealed 2313 27 2bf88118], summary: sealed 505 29 f53155ea}
  count-chain:
    backwards:
      quotation: [sealed 1944 128 c7858ae2, sealed 2235 49 c1e6c570]
      summary: sealed 633 87 2e565a73
  grand-slam:
    headline: Bennett lets a player of wari capture the opponent's whole row, and take the rest of the board with it; the summary forbids the move.
    allowed: {quotation: [sealed 1905 37 286d46bc, sealed 3417 38 a3c524eb]}
    forbidden: {summary: sealed 811 72 42d577e5}
  empty-row:
    on-turn: {quotation: [sealed 3363 52 938f6baa, sealed 3541 39 475dc4c6]}
  repetition:
    note: Bennett means a chase in which neither can capture, and the summary leaves it to agreement. The board stops at the first repeated position.
    stops: {quotation: sealed 3680 89 9690b789, summary: sealed 1117 80 b6781af1}
  victory:
    takings: {summary: sealed 1065 50 4312034a}
  leftovers:
    owner:
      quotation: [sealed 3468 53 57088cd8, sealed 3771 78 1994410f]
      summary: [sealed 1025 38 a90733ce, sealed 1202 43 e5b7d734]
claims:
  whole-row:
    says: All six of the opponent's cups can be taken at once, and the player then has what is left in their own.
    note: The position is ours.
    quotation: [sealed 1890 37 1eb06eb2, sealed 3458 25 1ceb5fa6]
    start: {first: 2 0 0 0 0 6, second: 1 2 1 2 1 2}
    moves: F
    expect: {taken: [17, 0], result: first}
  twelve:
    says: A cup of twelve goes more than once round the board.
    note: The position is ours.
    quotation: sealed 2541 65 6a6416a3
    start: {first: 12 0 0 0 0 0, second: 4 4 4 4 4 4}
    moves: A
    expect: {first: 0 2 1 1 1 1, second: 5 5 5 5 5 5}
context:
  quotation:
    - sealed 180 19 a288b510 … sealed 463 27 9eb1d056
