format: 1
name: Um el-Bagara
aliases: [Mangala, The Cow Game]
records: [694]
questionnaire: sowing
by: Model-written
introduction: >-
  The cow game of the northern Arab peoples of Sudan, played in hollows in the sand and described by Davies in 1925. The direction of a move depends on where it starts.
  His figures are missing from the record, but the rules are complete without them, and the summary agrees.
questions:
  rows:
    2: {quotation: sealed 63 49 375d4eb1, summary: sealed 0 9 6ad46f18}
  holes:
    5: {quotation: sealed 89 14 1d0293f6, summary: sealed 0 9 6ad46f18}
  counters:
    5: {quotation: sealed 143 46 58e11e7e, summary: sealed 28 26 127a0418}
  direction:
    outwards:
      quotation: [sealed 617 67 f8a4e560, sealed 692 86 69b7355f]
      summary: [sealed 142 38 eda9f713, sealed 182 44 7aed760e, sealed 250 38 ba9a1102]
  sowing:
    following-holes: {quotation: [sealed 250 25 10fed86c, sealed 330 52 6d099ca8], summary: sealed 55 39 de4439ba}
  lone-counter:
    never: {quotation: sealed 1712 43 ea3c2599, summary: sealed 546 30 5c6d0595}
  capture-count:
    2-or-4: {quotation: [sealed 1001 48 ed30c9ad, sealed 1066 109 d01d6dde], summary: sealed 392 33 d514786f}
  count-hole:
    last: {quotation: sealed 933 35 30ce06dc, summary: sealed 290 26 42559d0f}
  count-row:
    opponent: {quotation: sealed 969 30 d4bb5821, summary: sealed 322 28 ca9a8972}
  count-chain:
    note: Both texts give this as a right. The board always takes the whole run, and stops it at the end of the opponent's row.
    backwards: {quotation: sealed 1243 56 de7007cc, summary: sealed 444 74 b61f7605}
  empty-row:
    passes: {quotation: sealed 2001 25 5d876134, summary: sealed 578 28 f9f77a4a}
  victory:
    takings: {quotation: sealed 2097 49 5ad8c842, summary: sealed 699 38 2fc4949c}
  leftovers:
    owner: {quotation: sealed 2028 64 40583ac3, summary: sealed 650 47 eeb40eb2}
claims:
  whole-row:
    says: One move can take a four and four twos, and so clear the opponent's row.
    note: Davies's figure is missing. The position is ours, made to fit his words.
    quotation: [sealed 1552 44 5bfe69e3, sealed 1598 82 b49cb280]
    start: {first: 2 0 0 0 5, second: 1 1 3 1 1}
    moves: E-acw
    expect: {captures: 12, second: 0 0 0 0 0}
context:
  quotation:
    - sealed 1 26 fdc9acc5
    - sealed 384 31 7caaf7c0 … sealed 515 9 50bcb3ea
    - sealed 780 26 19d71fd9
    - sealed 1757 35 8bc5d990 … sealed 1974 25 70174078
