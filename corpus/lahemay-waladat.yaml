format: 1
name: Lahemay Waladat
records: [1242]
questionnaire: sowing
by: Model-written
introduction: A game of Maqalé, reported by Pankhurst, in which threes are captured and not fours. He gives a three made by the last counter to the player
  who sows it, whereas the summary has it sown on. The summary's closing rules are those of Qelat, and include one about a captured hole, which this game
  does not have.
questions:
  rows:
    2: {quotation: sealed 110 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 119 12 faef332a, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 137 19 51857263, summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 240 30 ffaad2dd, summary: sealed 55 30 ffaad2dd}
  opening:
    relay:
      conjectured: Pankhurst does not describe the rearrangement. We take it to be the first move, sown in laps with nothing taken.
  rearrangement:
    ask: When do captures begin?
    optional: true
    after-it:
      says: Captures begin after a first rearrangement of the counters.
      quotation: sealed 339 40 ba5c4efc
  sowing:
    following-holes:
      implied: {quotation: sealed 200 34 4c8a936b}
      reason: A move in this family of games is a sowing.
      summary: sealed 39 15 d0c19703
  relay:
    sow-on:
      summary: [sealed 151 49 f32b0798, sealed 447 37 49a347a5]
      implied: {quotation: sealed 960 42 7f1bed09}
      reason: A move that lasts until an empty hole is sown in laps.
  capture-count:
    3-and-on:
      says: A last counter that makes three captures them, and the player sows on from the next hole
      rules:
        clauses:
          three-and-on:
            when: a lap ends
            if: last holds 3
            then: [take last, sow on from next]
      implied:
        quotation: [sealed 589 46 5b7021e8, sealed 920 28 6d3419d1]
      reason: The last hole is then empty, so the move most likely goes on from the next. If that is empty too, we end the move.
    3-and-again:
      says: A last counter that makes three captures them, and the player goes on from any of their holes
      rules:
        clauses:
          three-and-on:
            when: a lap ends
            if: last holds 3
            then: [take last, move again, end the move]
      implied:
        quotation: [sealed 589 46 5b7021e8, sealed 920 28 6d3419d1]
      reason: Pankhurst does not say where play goes on, and in Qelat a capture is followed by a move from any hole.
    not-by-last: {says: A three that a last counter makes is not captured but sown on., summary: sealed 365 56 2b657972}
  while-sowing:
    threes-to-owner:
      says: A three that is made in passing goes to the owner of its row
      rules:
        clauses:
          in-passing:
            when: a counter has been dropped
            if: [here holds 3, the handful holds at least 1]
            then: give here to its holder
      quotation: sealed 477 45 7b910fba
      summary: sealed 287 33 8dff010a
  forgetting:
    ask: What if a player overlooks a capture?
    optional: true
    forfeits: {says: 'A player who overlooks a capture loses it, and the hole stays an ordinary one.', not-modelled: 'The board makes every capture at once, so none is overlooked.', quotation: sealed 690 51 713ab55b}
  victory:
    takings: {quotation: sealed 1026 43 ec424cb5, summary: sealed 486 31 56afa707}
  rounds:
    win-holes:
      summary: [sealed 603 70 9320eebd, sealed 891 22 ffea43a4]
      implied: {quotation: sealed 1073 93 c8e44ad8}
      reason: In his account of Qelat, of western Eritrea, each four counters to spare win a hole.
  part-holeful:
    first-only:
      implied: {summary: sealed 726 88 3c1eafd7}
      reason: This is the summary's condition as it stands, with twenty-four as the original number. We do not carry it on to the case of two extra each.
    wins:
      implied: {quotation: sealed 1073 93 c8e44ad8, summary: sealed 726 88 3c1eafd7}
      reason: In Qelat, of western Eritrea, three counters to spare win a hole too. The summary may speak loosely of what is over after the whole fours.
  odd-halves:
    note: Pankhurst names a game of hands, which the record does not describe, where the summary speaks of lots. He gives it as the one difference from western Eritrea, where lots are drawn in one game and the weaker player is favoured in two others.
    lots:
      summary: sealed 845 14 3d7697e9
      implied: {quotation: sealed 1276 67 8f5828c2}
      reason: Pankhurst elsewhere has a game of hands settle who begins, so we take it for a way of drawing lots, and the board gives each player an even chance.
  series-end:
    all-holes:
      summary: sealed 939 67 10254753
      implied: {quotation: sealed 1123 43 23a2e2cc}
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
      summary: [sealed 1054 33 401a189d, sealed 1189 47 0ac28abb]
context: {quotation: sealed 1 21 97f3c433}
readings:
  source: {}
  summary: {opening: none}
