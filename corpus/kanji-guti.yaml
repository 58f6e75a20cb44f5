format: 1
name: Kanji Guti
records: [742]
questionnaire: sowing
by: Model-written
introduction: >-
  Das Gupta had this game of Orissa from his Odia servant, and describes it by its differences from the Khasi game Mawkar Katiya. He says that a player does not own a row,
  but the quotation does not say which holes each has instead. The summary's capture, across the board, is not the one that he gives for the Khasi game.
refers: {quotation: [sealed 378 45 23b0729a, sealed 671 55 3518f73e], to: 741}
questions:
  rows:
    2: {quotation 741: sealed 504 23 a08c6409, summary: sealed 0 9 42a30027}
  holes:
    7:
      summary: sealed 0 9 42a30027
      implied: {quotation: sealed 287 28 7a86dc72}
      reason: Twelve holes and a central pair make two rows of seven.
  sides:
    note: The quotation denies that each player has a row, and does not say how the holes are shared.
    one-end:
      says: Each player has the six holes, of both rows, that lie between the central pair and one end of the board.
      summary: sealed 176 63 1030d36d
      rules:
        clauses:
          one-end: {when: a round begins, then: annex opponent-right-half, rank: 10}
  rows-as-sides:
    ask: Does each player have one row?
    optional: true
    not-by-rows:
      says: The board is not divided between the players by rows.
      quotation: sealed 478 52 83484d79
      implied: {summary: sealed 176 63 1030d36d}
      reason: Six holes to one side of the middle lie in both rows.
  counters:
    note: Neither text says in which row the single counter lies. We put it in the row nearer the first player.
    uneven:
      quotation: [sealed 66 33 b09cd295, sealed 132 59 aa55fab6, sealed 251 32 bba1cd9a]
      summary: [sealed 11 56 43e75159, sealed 81 51 e1940860]
      rules:
        start: {first: 12 12 12 1 12 12 12, second: 12 12 12 0 12 12 12}
  direction:
    anticlockwise:
      summary: sealed 255 30 ffaad2dd
      implied: {quotation: sealed 1050 39 55f67f54}
      reason: He reckons the Khasi direction along the player's own row, and this is its reverse.
  sowing:
    following-holes: {quotation: sealed 902 30 e6ed1fed, summary: sealed 241 13 5e3e2005}
  barred-holes:
    central:
      says: No move may begin from either central hole.
      quotation: sealed 761 69 6b8ae15f
      summary: sealed 287 54 3bdc2938
      rules:
        regions: {centre: D d}
        clauses:
          not-from-the-centre: {when: a move is considered, if: origin is in centre, then: forbid it}
  first-run:
    ask: Is any hole passed over at the start of play?
    optional: true
    first-move:
      says: The central hole with the single counter is passed over throughout the first move.
      implied: &run {quotation: sealed 532 73 5fe96587}
      reason: A run of play is most likely one player's turn.
      rules:
        regions: {seeded: D}
        clauses:
          first-run: {when: a counter is about to be dropped, if: [the game has had 0 turns, here is in seeded], then: skip the hole}
    first-lap:
      says: The central hole with the single counter is passed over in the first lap alone.
      implied: *run
      reason: A run may be a single handful.
      rules:
        regions: {seeded: D}
        clauses:
          first-run: {when: a counter is about to be dropped, if: [the game has had 0 turns, the move has had 1 laps, here is in seeded], then: skip the hole}
  relay:
    next-hole: {quotation 741: sealed 1009 71 95eeab8b, summary: sealed 431 50 2fc1f16f}
  central-relay:
    ask: May a move go on from a central hole?
    note: Das Gupta does not say what a player does who stops just before an occupied central hole. We end the move.
    never:
      says: The counters of a central hole are never lifted to be sown, though they may be captured.
      quotation: [sealed 852 45 85c8b944, sealed 978 51 aa6f4505]
      implied: {summary: sealed 287 54 3bdc2938}
      reason: A sowing may be any lap, and not only the first of a move.
      rules:
        clauses:
          stop-at-the-centre: {when: a lap ends, if: [next is in centre, next is occupied], then: end the move}
    freely:
      says: A move may go on from a central hole as from any other.
      implied: {summary: sealed 361 81 975acdd5}
      reason: The summary may forbid only beginning a move from these holes, for it makes no exception here.
  gap-capture:
    beyond: {quotation 741: sealed 1366 86 fca25b98}
    opposite-gap: {summary: sealed 483 72 36fde745}
  empty-row:
    passes:
      implied: {quotation 741: sealed 1724 52 ccb934d5}
      reason: If play is to go on so long, an empty side cannot stop it.
  victory:
    takings: {quotation: sealed 1094 73 06bac021, summary: sealed 557 44 4d671614}
  leftovers:
    nobody: {conjectured: "Only the central holes can hold counters when neither player can move, and they belong to neither."}
  rounds:
    none: {quotation: sealed 1173 54 ceb11b0d}
context:
  quotation: sealed 1 40 4ce42ac9
