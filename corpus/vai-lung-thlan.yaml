format: 1
name: Vai Lung Thlan
records: [746]
questionnaire: sowing
by: Model-written
introduction: >-
  A Mizo game, played in shallow holes in the ground and described by Shakespear in 1912. Players capture the stones that they have just dropped in empty holes.
  The account does not say what a player does whose row is bare, but has play go on until every stone is taken.
questions:
  rows:
    2: {quotation: sealed 70 19 625c51f1}
  holes:
    6: {quotation: sealed 108 31 34f78226}
  sides:
    nearest: {quotation: sealed 234 31 e361ca99}
  counters:
    5: {quotation: sealed 144 30 b8752c4d}
  direction:
    clockwise: {quotation: sealed 271 41 342d3d6d}
  sowing:
    following-holes: {quotation: sealed 314 77 ef1b9570}
  capture-count:
    1: {quotation: sealed 460 74 8cd7a5ad}
  count-hole:
    last: {quotation: sealed 432 27 03991c4c}
  count-row:
    either:
      implied: {quotation: sealed 393 48 860cf877}
      reason: No row is named.
  count-chain:
    backwards:
      implied: {quotation: sealed 417 42 8fe9e6a2}
      reason: Several holes can be the last only as a run that ends with the final stone.
  counting:
    forbidden: {quotation: sealed 662 67 8fd3125a}
  empty-row:
    passes: {quotation: sealed 558 61 62428a83}
  victory:
    takings: {quotation: sealed 625 35 f10c7bd9}
context:
  quotation: sealed 1 14 91296197
