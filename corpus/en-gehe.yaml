format: 1
name: En Gehe
records: [762]
questionnaire: sowing
by: Model-written
introduction: >-
  Merker describes this as a team form of the Maasai game en dodoi, played in long rows of hollows scraped in the ground. His account of en dodoi is not in the database,
  so all the rules of play are taken from the summary, which for its part does not give the size of the board.
questions:
  rows:
    2:
      implied: {quotation: [sealed 115 15 909c119d, sealed 198 11 cde876b4], summary: sealed 0 26 ad6fdbb0}
      reason: There are two sides, and we take each to have a row.
  holes:
    40-50: {quotation: sealed 210 16 438a8d05}
  sides:
    nearest: {summary: sealed 0 26 ad6fdbb0}
  counters:
    4: {summary: sealed 45 34 59e5fd32}
  teams:
    teams: {quotation: sealed 115 37 054e82fb, summary: sealed 0 9 9215ef3f}
  team-order:
    ask: How do the members of a team share the play?
    optional: true
    in-turn:
      says: About eight to a side play one after another, each taking one turn.
      quotation: sealed 131 57 b4b0d857
  direction:
    anticlockwise: {summary: sealed 181 29 4e980173}
  sowing:
    note: Merker says that play is just as in en dodoi. What the summary adds, here and below, may well come from that passage.
    following-holes: {summary: sealed 212 28 eb0e00b4}
  relay:
    sow-on: {summary: [sealed 307 60 6b001436, sealed 404 47 5034fd77]}
  capture:
    opposite-and-last: {summary: [sealed 497 70 3618baaf, sealed 569 45 a2650883]}
  empty-row:
    on-turn: {summary: sealed 631 26 003f8e40}
  victory:
    takings: {summary: sealed 718 33 f84c282e}
  leftovers:
    owner: {summary: sealed 663 53 808421b6}
readings:
  source: {relay: sow-on}
  summary: {}
