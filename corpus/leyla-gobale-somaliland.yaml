format: 1
name: Leyla Gobale (Somaliland)
records: [699]
questionnaire: sowing
by: Model-written
introduction: >-
  A Somali game, played in holes in the ground with pellets of camel dung, which Marin published in 1931. He works through the first move, and although
  his figure is missing the example fixes the direction. The sentence that ends the example has lost some words.
questions:
  rows:
    2: {quotation: sealed 121 17 7c28a2bf, summary: sealed 0 19 f01a10a7}
  holes:
    choice: true
    6: &holes {quotation: sealed 142 17 9b838ed5, summary: sealed 0 19 f01a10a7}
    8: *holes
    12: *holes
  sides:
    nearest: {quotation: [sealed 266 27 9ac81a38, sealed 902 37 82f70145], summary: sealed 163 26 fa46ee40}
  counters:
    4: {quotation: sealed 187 53 aa14215d, summary: sealed 21 26 8384c36f}
  direction:
    clockwise:
      summary: sealed 109 14 5b1c0bb0
      implied: {quotation: [sealed 348 35 d38d8dfe, sealed 750 34 9b6d8b6a]}
      reason: C faces J and is the mover's own, so the letters run leftwards along his row from its right end.
  first-hole:
    1: {quotation: sealed 295 69 41ff45cb, summary: sealed 49 42 b201bfa3}
  sowing:
    following-holes: {quotation: sealed 389 49 24716faa, summary: sealed 96 17 6e2710d5}
  relay:
    sow-on:
      quotation: sealed 457 74 8842dc68
      summary: [sealed 243 60 eb3386f0, sealed 326 39 21fa5efc]
  capture:
    opposite:
      quotation:
        - sealed 969 46 f4877bc2
        - sealed 1137 38 873531e2
        - sealed 1184 53 d4aa21c4
      summary: sealed 408 88 aedf7d46
  capturing-counter:
    ask: Is the counter that makes a capture taken with it?
    optional: true
    taken:
      says: The last counter is taken together with those that it captures.
      quotation: sealed 1239 41 4471ca5d
      rules:
        clauses:
          taken-with-them:
            when: a lap ends
            if: [last is the player's, last is in play, last holds 1, opposite is in play, opposite is occupied, opposite does not hold 3]
            then: set tally capturing to 1
          last-taken: {when: a move ends, if: tally capturing is 1, then: [take last, set tally capturing to 0]}
  owning:
    facing-pair:
      quotation: [sealed 1310 65 6f0975ba, sealed 1410 31 83a9f785, sealed 1487 43 1da63299]
      summary: [sealed 582 39 80d4cfb0, sealed 719 47 f33a9e53, sealed 898 58 ffa4cd2a]
  owning-count:
    3: {quotation: sealed 1286 22 9a92f3be, summary: sealed 507 29 52b638d4}
  empty-row:
    on-turn: {quotation: sealed 1577 31 e5dfd6f0, summary: sealed 778 34 2130fa64}
  victory:
    takings: {quotation: sealed 1874 36 09513bcc, summary: sealed 958 38 2fc4949c}
  leftovers:
    owner: {quotation: sealed 1721 53 d01f3c9d, summary: sealed 832 42 00b4859a}
claims:
  first-move:
    says: The first move runs for five laps and ends in the third hole from the player's right, which is taken with the hole opposite.
    note: Marin's A is our F, and his C our D. The position is worked out from the holes that he names.
    quotation: [sealed 573 32 017dbf1b, sealed 688 46 567ed777]
    moves: F
    expect: {first: 6 1 6 0 7 2, second: 6 6 0 0 6 6, captures: 2}
context:
  quotation: … sealed 103 16 9c021671
