format: 1
name: Rab'e
records: [1394]
questionnaire: sowing
by: Model-written
introduction: >-
  A three-row game that Sagaye Gabra Mikael played for Pankhurst, named for its four counters to a hole. For the course of sowing and
  for the rounds Pankhurst refers to his first game, which we take to be the Abalala'e of the Eritrean highlands.
refers: {quotation: [sealed 343 48 8b0b2390, sealed 813 16 eadc7cc8], to: 652}
questions:
  rows:
    3: {quotation: sealed 31 10 f19a83f7, summary: sealed 0 9 3ad25661}
  holes:
    6: {quotation: sealed 42 17 36beb279, summary: sealed 0 9 3ad25661}
  sides:
    nearest:
      quotation 652: sealed 1190 93 7cb4475e
      summary: sealed 35 84 7ad1fc7b
  counters:
    4: {quotation: sealed 61 24 1fb5e907, summary: sealed 11 22 60b6bbe6}
  direction:
    anticlockwise: {quotation 652: sealed 1985 90 343d4749, summary: [sealed 134 92 07e6186b, sealed 228 45 baca8efa]}
  sowing:
    following-holes:
      summary: sealed 120 13 5e3e2005
      implied: {quotation: sealed 313 78 bc052120}
      reason: The move ends with the last ball of a handful, so it is a sowing.
  relay:
    sow-on: {quotation 652: sealed 3138 86 498e3fab, summary: [sealed 451 47 e16fb01f, sealed 523 39 21fa5efc]}
  capture-count:
    4:
      quotation: sealed 523 60 338a204c
      summary: sealed 600 42 53c3dabb
  count-hole:
    last: {quotation: sealed 553 30 4a3be1b1, summary: sealed 703 39 ff954a68}
  count-row:
    either: {quotation: sealed 475 42 5a03d789, summary: sealed 664 37 dc5f4965}
  after-count:
    none: {quotation: sealed 584 24 47f376b2, summary: sealed 703 54 b44dbf0f}
  while-sowing:
    mover: {quotation: sealed 405 68 e104a492, summary: sealed 564 34 90aea508}
  empty-row:
    on-turn:
      quotation 652: sealed 5254 57 861ca1aa
      implied: &empty {summary: sealed 774 45 9d75ca93}
      reason: The summary does not say whether the other player's next move can still save them.
    after-move: {implied: *empty, reason: It may be enough that the holes are empty.}
  leftovers:
    owner: {quotation 652: sealed 5313 59 ddef6c99, summary: sealed 821 49 bc2aae9b}
  further-rounds:
    ask: Is more than one round played?
    several:
      says: The game is played in several rounds.
      quotation: sealed 779 50 2ec5b5a1
      summary: sealed 1294 30 87163c3a
  rounds:
    note: Every capture is of four, so the part-filled hole that the summary provides for never arises.
    matched-in-order:
      says: The poorer player fills their holes in order with all that they have, and the other fills as many
      rules:
        rounds: by-clauses
        clauses:
          refill:
            when: a round begins
            if: [the round is at least 2, the player has taken at least 1, the player has not taken more]
            then: [choose a hole in own-side, move 4 from own takings to chosen, choose a hole in opponent-side, move 4 from opponent takings to chosen, repeat]
          refill-empty-holes: {when: a choice is considered, if: chosen is occupied, then: forbid it}
          refill-in-order:
            when: a choice is considered
            if: [previous of chosen is empty, chosen is not in left-end]
            then: forbid it
      quotation 652: [sealed 5752 54 2a7a683e, sealed 5931 44 9b1a0ca0]
      summary: [sealed 933 69 9d881299, sealed 1035 46 965de5b8, sealed 1184 68 6071ee6c]
  series-end:
    all-counters: {quotation 652: sealed 6340 52 b801b047, summary: sealed 1325 45 05d7b153}
context:
  quotation: [sealed 169 23 25f4296b … sealed 254 26 db3c54fd, sealed 610 39 9e00b4e1]
