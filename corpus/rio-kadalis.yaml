format: 1
name: Rio Kadalis
aliases: [Rio Kadashi]
records: [1395]
questionnaire: sowing
by: Model-written
introduction: >-
  A Somali game, played for Pankhurst by Hasan Omar Gad, from near Jigjiga, and Musa Ali Gadid of Hargheisa. He refers for most rules to his
  twenty-fifth game, which the database lacks. His two informants seem to have disagreed on what follows a capture, but the sentence is cut and hard to construe.
questions:
  rows:
    2: {quotation: sealed 361 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 370 12 faef332a, summary: sealed 0 9 b611b455}
  counters:
    4: {summary: sealed 11 22 60b6bbe6}
  direction:
    anticlockwise: {quotation: sealed 387 42 cf3748cf, summary: sealed 49 30 ffaad2dd}
  sowing:
    following-holes:
      summary: sealed 35 13 5e3e2005
      implied: {quotation: sealed 522 32 204380e0}
      reason: A handful that has a last ball is sown one by one.
  relay:
    note: The passage quoted does not mention laps, though the games with which Pankhurst classes this one have them.
    sow-on:
      summary: [sealed 143 53 d0a971d3, sealed 460 36 e34bd2d9]
  capture-count:
    4: {quotation: sealed 482 18 a23a89b8, summary: sealed 229 38 d768ca79}
  count-hole:
    last: {quotation: sealed 593 75 c3da467c, summary: sealed 380 62 4d9c69ab}
  after-count:
    note: As transcribed, both informants deny a further move, yet the second is said to hold the contrary of the first.
    none: {quotation: [sealed 845 38 e88851d5, sealed 981 56 aba68c06]}
    after-last-counter:
      says: A player whose last counter captures goes on playing.
      rules: {after-count: none, clauses: {again: {when: a lap ends, if: last holds 4, then: move again}}}
      implied: {quotation: sealed 920 50 72d5616b}
      reason: The contrast makes sense only if the other informant let the player go on. From which hole is not said, and we allow any of their own.
  while-sowing:
    row-owner: {quotation: sealed 555 30 847ebc5b, summary: sealed 272 55 aa188d95}
  empty-row:
    on-turn: {summary: sealed 513 28 1fbbd94b}
  leftovers:
    owner: {summary: sealed 547 48 b23bcb24}
  rounds:
    win-holes:
      quotation: [sealed 1080 33 7fee7e88, sealed 1115 55 6f576252]
      summary: [sealed 597 24 2fd18482, sealed 749 59 4b4df917]
  series-end:
    all-holes: {summary: sealed 993 39 ddb07cd5}
  refilling:
    ask: From which end are the holes filled again?
    optional: true
    right: {says: Each player fills their holes from the right., summary: sealed 672 45 fb6ae10f}
  part-holeful:
    wins: {summary: sealed 888 60 ebc2f29c}
random-play:
  part-holeful: Counters are captured only in fours, and those left on the board all go to one player, so nobody has part of a holeful over.
context:
  quotation: [sealed 1 27 9440959c, sealed 93 27 0626c6f9, sealed 215 22 0083821e … sealed 303 9 be91c422]
readings:
  source: {relay: sow-on}
  summary: {}
