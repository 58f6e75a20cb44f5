format: 1
name: Lahemay Walida
records: [1243]
questionnaire: sowing
by: Model-written
introduction: Pankhurst describes this game only by two differences from that of Maqalé. Fours are captured in place of threes, and a capture by the last
  counter ends the move. The summary's closing rules are those of Qelat.
refers: {quotation: sealed 194 72 5b8d5e93, to: 1242}
questions:
  rows:
    2: {quotation: sealed 99 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 108 12 faef332a, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 127 19 51857263, summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {quotation 1242: sealed 240 30 ffaad2dd, summary: sealed 55 30 ffaad2dd}
  opening:
    relay:
      conjectured: Pankhurst does not describe the rearrangement. We take it to be the first move, sown in laps with nothing taken.
  rearrangement:
    ask: When do captures begin?
    optional: true
    after-it:
      says: Captures begin after a first rearrangement of the counters.
      quotation 1242: sealed 339 40 ba5c4efc
  sowing:
    following-holes:
      implied: {quotation 1242: sealed 200 34 4c8a936b}
      reason: A move in this family of games is a sowing.
      summary: sealed 39 15 d0c19703
  relay:
    sow-on:
      summary: [sealed 151 49 f32b0798, sealed 466 37 49a347a5]
      implied: {quotation 1242: sealed 960 42 7f1bed09}
      reason: A move that lasts until an empty hole is sown in laps.
  capture-count:
    4: {quotation: sealed 271 67 012c5d1a, summary: sealed 221 44 956a5817}
  count-hole:
    last: {quotation: sealed 481 30 4a3be1b1, summary: sealed 321 41 bfb14275}
  count-row:
    either: {quotation 1242: sealed 636 43 57c8ebae, summary: sealed 404 37 dc5f4965}
  while-sowing:
    row-owner: {quotation 1242: sealed 477 45 7b910fba, summary: sealed 267 52 ee5fe65a}
  after-count:
    none: {quotation: sealed 512 21 dd2657a6}
  forgetting:
    ask: What if a player overlooks a capture?
    optional: true
    forfeits: {says: 'A player who overlooks a capture loses it, and the hole stays an ordinary one.', not-modelled: 'The board makes every capture at once, so none is overlooked.', quotation 1242: sealed 690 51 713ab55b}
  victory:
    takings: {quotation 1242: sealed 1026 43 ec424cb5, summary: sealed 505 31 56afa707}
  rounds:
    win-holes:
      summary: [sealed 622 70 9320eebd, sealed 910 22 ffea43a4]
      implied: {quotation 1242: sealed 1073 93 c8e44ad8}
      reason: In his account of Qelat, of western Eritrea, each four counters to spare win a hole.
  part-holeful:
    wins:
      implied: {quotation 1242: sealed 1073 93 c8e44ad8, summary: sealed 745 88 3c1eafd7}
      reason: In Qelat, of western Eritrea, three counters to spare win a hole too. The summary says so only where nobody has a whole four to spare. The difference cannot arise on the board.
  odd-halves:
    note: Pankhurst names a game of hands, which the record does not describe, where the summary speaks of lots. He gives it as the one difference from western Eritrea, where lots are drawn in one game and the weaker player is favoured in two others.
    lots:
      summary: sealed 864 14 3d7697e9
      implied: {quotation 1242: sealed 1276 67 8f5828c2}
      reason: Pankhurst elsewhere has a game of hands settle who begins, so we take it for a way of drawing lots, and the board gives each player an even chance.
  series-end:
    all-holes:
      summary: sealed 958 67 10254753
      implied: {quotation 1242: sealed 1123 43 23a2e2cc}
      reason: There the rounds go on until one player has every hole.
  last-hole:
    ask: Is a player's only remaining hole treated differently?
    optional: true
    note: The same words stand in the summary of
      Qelat, where they have a meaning.
    kept:
      says: When a player's only hole is won, the winner takes its four counters. Its holder keeps it, sows from it, and may capture from it as from a hole
        that the opponent owns.
      not-modelled: No hole is won during a round of this game, so the rule has nothing to act upon.
      summary: [sealed 1073 33 401a189d, sealed 1208 47 0ac28abb]
readings:
  source: {}
  summary: {opening: none, forgetting: none}
context: {quotation: sealed 1 20 6ab527a5}
random-play:
  part-holeful: Counters are captured only in fours, and those left on the board all go to one player, so nobody has part of a holeful over.
  odd-halves: Counters are captured only in fours, and those left on the board all go to one player, so nobody ever has two over.
