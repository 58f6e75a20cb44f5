format: 1
name: Hawalis
records: [772]
questionnaire: sowing
by: Model-written
introduction: >-
  The four-row game of Oman, which de Voogt saw played by two groups in Muscat and published in 2003. His rules are full and clear.
  The summary gives a longer board, no sowing on, and a different capture.
questions:
  rows:
    4: {quotation: sealed 45 9 13cfd918, summary: sealed 0 9 8f759f91}
  holes:
    7: {quotation: sealed 55 14 2dd26dd8}
    8: {summary: sealed 0 9 8f759f91}
  sides:
    nearest: {quotation: sealed 272 46 a8f2e543, summary: sealed 52 45 1ed66299}
  counters:
    2: {quotation: sealed 71 31 03000fae, summary: sealed 28 22 ad46c435}
  direction:
    anticlockwise: {quotation: sealed 243 27 8065c2b4, summary: sealed 201 24 c0fe76a5}
  sowing:
    following-holes: {quotation: sealed 222 17 48f24c8d, summary: sealed 151 43 aa72eec3}
  lone-counter:
    last-resort:
      quotation: [sealed 1105 37 8d3919f0, sealed 1184 68 75106aa2]
      summary: sealed 393 71 e226d8fb
  lone-landing:
    never: {quotation: sealed 1309 48 34930b3a, summary: sealed 470 66 1207058a}
  relay:
    sow-on: {quotation: [sealed 342 74 431ee169, sealed 470 34 ee40d28e]}
  endless:
    loses: {quotation: sealed 1040 55 1465ecf5}
  inner-capture:
    empty-hole: {quotation: [sealed 523 70 3e10ad37, sealed 1437 52 dc224b9d]}
    any-hole: {summary: sealed 227 49 520b26c3}
  outer-capture:
    with-inner: {quotation: [sealed 757 64 82f9b93a, sealed 823 46 ae6765d0]}
  victory:
    last:
      quotation: sealed 977 61 e5364c19
      implied: {summary: sealed 553 40 fcfa406c}
      reason: The summary names no winner, but the player left with nothing has presumably lost.
context:
  quotation: sealed 1515 28 3fdd42be …
