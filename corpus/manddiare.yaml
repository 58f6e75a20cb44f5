format: 1
name: Manddiare
aliases: [Manddiaré]
records: [1292]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Moorish girls and women at Boutilimit, to which Béart gives one sentence of rules. He says neither how many counters are used nor how play ends,
  so both are conjectured here.
questions:
  rows:
    2: {quotation: sealed 72 22 7d8ef000, summary: sealed 0 12 2ba397cf}
  holes:
    3-10: {quotation: sealed 59 12 bf9773d6, summary: sealed 0 12 2ba397cf}
  counters:
    6: {conjectured: "Neither text gives a number. Khrour, the Moorish game that Béart takes up on the same page (record 719), has six to a hole when there are three holes to a row."}
  teams:
    choice: true
    alone: {quotation: sealed 128 14 ab5fc3af}
    teams: {quotation: sealed 143 26 3d5ab6f6}
  direction:
    anticlockwise: {quotation: sealed 171 39 aaf2e582, summary: sealed 28 30 ffaad2dd}
  sowing:
    following-holes:
      summary: sealed 14 13 5e3e2005
      implied: {quotation: sealed 212 31 baf8de99}
      reason: Béart classes it with the sowing games, and speaks of where the last counter falls.
  capture-count:
    even: {quotation: sealed 244 68 ca1494a4, summary: sealed 114 44 c3a9bb66}
  count-hole:
    last: {quotation: sealed 212 31 baf8de99, summary: sealed 60 52 bf6f3ff4}
context:
  quotation: sealed 349 32 27d3f159 …
