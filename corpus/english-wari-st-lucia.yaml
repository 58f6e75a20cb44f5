format: 1
name: English Wari (St. Lucia)
records: [707]
questionnaire: sowing
by: Model-written
introduction: >-
  While playing in St Lucia, Herskovits learnt of an opening move which he thought might be a local addition to the wari of the islands.
  The passage gives only that move and its purpose. It speaks of capturing twos and threes, where the summary has fours.
refers: {quotation: sealed 1 50 9af11473, to: 1185}
questions:
  rows:
    2: {quotation 1185: sealed 258 72 da471594, summary: sealed 0 9 b611b455}
  holes:
    6:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 295 22 1648d899}
      reason: Herskovits letters a row from a to f.
  store-holes:
    two: {quotation 1185: sealed 2229 20 a1dd9b28, summary: sealed 10 15 4973f9c8}
  sides:
    nearest: {quotation 1185: sealed 796 45 a0d5f5b9, summary: sealed 197 33 56414cc0}
  counters:
    4: {quotation: sealed 163 40 6bb11e2f}
    four-to-a-row:
      says: Four counters begin in each row.
      summary: sealed 27 25 8ce9ab5c
      unplayable: Four counters cannot be shared among six holes. The word is evidently a slip for hole.
  direction:
    anticlockwise: {quotation 1185: sealed 897 36 6a8134cf, summary: sealed 231 30 ffaad2dd}
  opening:
    note: In the example the move is made by Y, who plays second in Herskovits's other examples, so we allow it to each player.
    house:
      says: As their first move, a player may put the whole of one hole into the next.
      quotation: [sealed 185 40 b7902497, sealed 364 41 834c44f6]
      summary: sealed 89 66 4ff1711e
      rules:
        clauses:
          house:
            when: instead of a move
            if: the player has had 0 turns
            then: [choose an occupied hole in own-row, move all from chosen to next of chosen]
  sowing:
    following-holes: {quotation 1185: sealed 1050 26 c15f2f3c, summary: sealed 177 14 ad045b3e}
  lone-counter:
    never: {summary: sealed 576 30 5c6d0595}
  feed:
    if-possible: {summary: sealed 633 55 f7cc5751}
  origin:
    skipped: {quotation 1185: sealed 1437 26 9eb81926, summary: sealed 321 20 ce68aade}
  capture-count:
    headline: In St Lucia Herskovits saw twos and threes captured, but the summary has the players capture fours.
    2-or-3: {quotation: sealed 867 56 32f8ff5a}
    4: {summary: sealed 407 56 02d23d04}
  count-hole:
    last: {quotation 1185: sealed 1549 41 0a031d8a, summary: sealed 343 36 ce9ee4a5}
  count-row:
    opponent:
      implied: {quotation: sealed 767 33 4625edaf}
      reason: The holes that are won lie on that side, and the game to which this is an addition allows no others.
  count-chain:
    backwards:
      summary: sealed 520 54 a7a7c8d4
      implied: {quotation: sealed 856 19 54a4daa9}
      reason: The series is of holes just sown, which lie behind the last.
  empty-row:
    no-counters:
      says: Play stops if it is their turn and their row is empty. With only single counters they pass, until neither player can move
      implied: {summary: sealed 722 46 ef6861ea}
      reason: The duty to feed shows that a row may be empty for a time without stopping play, and a player who has single counters still has some.
      rules:
        empty-row: passes
        clauses:
          no-counters: {when: a turn begins, if: the player has 0 on the board, then: stop play}
    passes:
      conjectured: In the Ndyuka game, which Herskovits says is nearly that of the islands, a player with an empty row waits until the other's sowing reaches it.
  singles:
    none: {conjectured: The summary has another ending.}
    play-stops:
      conjectured: Neither this passage nor the excerpt on the Ndyuka game says when play is over. We use the ending in the summary of that game.
  victory:
    takings: {quotation 1185: sealed 2263 45 75d611a9, summary: sealed 783 47 a8a7c153}
readings:
  source: {empty-row: passes, singles: play-stops}
  summary:
    counters: 4
    because: {counters: We read hole for row.}
claims:
  house:
    says: The opening move can leave the fifth hole empty and eight counters in the sixth.
    quotation: sealed 323 40 471a8c6a
    moves: do-house E
    expect: {first: 4 4 4 4 0 8}
  second-round:
    says: A very full hole can go right round, and capture a series of opposing holes that were empty or held one.
    quotation: sealed 678 48 f6bd5d14
    note: The position is ours.
    start: {first: 0 0 0 0 0 16, second: 0 1 0 1 0 4}
    moves: F
    expect: {captures: 12}
