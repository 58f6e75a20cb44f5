format: 1
name: Mbangbi
records: [717]
questionnaire: sowing
by: Model-written
introduction: >-
  The favourite game of Nsungli boys, which the Siebers notice in a few lines. They give twelve hollows, one left empty, and a vague aim of making twos and fours.
  The two rows, the stores and the capture by a last counter are the summary's, and only its version can be played.
questions:
  hollows:
    ask: How many hollows are there in all?
    twelve:
      says: There are twelve hollows in all.
      quotation: sealed 594 16 f8eaf95c
      implied: {summary: sealed 0 25 ff22645c}
      reason: Ten holes and two stores make twelve.
  rows:
    2: {summary: sealed 0 9 6ad46f18}
  holes:
    5: {summary: sealed 0 9 6ad46f18}
  empty-hollows:
    ask: How many hollows begin empty?
    one: {says: One hollow begins empty., quotation: sealed 651 16 45673c92}
    two-stores:
      says: Two hollows are stores, and begin empty.
      implied: {summary: sealed 10 15 4973f9c8}
      reason: Only the holes are said to be filled. The summary may take the one free hollow to be one for each side.
  counters:
    8: {quotation: sealed 676 28 1a0bea53, summary: sealed 27 27 5fc0c854}
  teams:
    choice: true
    alone: {quotation: sealed 713 43 397c40b5, summary: sealed 135 33 afca0a0f}
    four:
      says: Four people may play.
      not-modelled: The board seats two, and neither text says how four take part.
      quotation: sealed 713 43 397c40b5
      summary: sealed 135 33 afca0a0f
  sowing:
    following-holes: {summary: sealed 56 11 0b32ff6b}
  capture-count:
    2-or-4: {summary: sealed 90 43 a3d5c0f0}
  count-hole:
    last: {summary: sealed 69 20 c27a0ed7}
  aim:
    ask: What does a player aim at?
    optional: true
    twos-and-fours:
      says: The winner so fills the hollows that twos or fours most often lie together in them.
      not-modelled: The Siebers do not say how stones are moved, or how the twos and fours are reckoned.
      quotation: sealed 853 78 16f8e88f
  victory:
    takings: {conjectured: The summary has captures and names no winner.}
readings:
  summary: {}
context:
  quotation: [… sealed 542 24 d0754964, sealed 758 43 1cf38db9]
  summary: sealed 172 35 262cd5f1
