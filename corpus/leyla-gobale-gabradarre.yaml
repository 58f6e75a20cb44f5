format: 1
name: Leyla Gobale (Gabradarre)
records: [700]
questionnaire: sowing
by: Model-written
introduction: Pankhurst had this game from Abdul Kadir Haji Abdulahi of the Gabradarre area of the Ogaden. He gives only its differences from Marin's Somali
  game, so the sowing and capturing are taken from Marin's record. Marin takes the last counter together with those that it captures; the summary does not mention it.
refers: {quotation: sealed 179 59 fbeaf425, to: 699}
questions:
  rows:
    2: {quotation: sealed 340 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 349 17 36beb279, summary: sealed 0 9 b611b455}
  counters:
    5: {quotation: sealed 651 19 8670802e, summary: sealed 11 26 2317f58d}
  direction:
    anticlockwise: {quotation: sealed 432 40 a2b7c406, summary: sealed 87 19 a9411844}
  first-hole:
    any: {quotation: sealed 477 55 cd10ab69, summary: sealed 39 43 ff9ed573}
  sowing:
    following-holes: {quotation 699: sealed 389 49 24716faa, summary: sealed 83 8 4bea8ff6}
  relay:
    sow-on: {quotation 699: sealed 452 79 5370a9fc, summary: sealed 160 60 eb3386f0}
  capture:
    note: The summary does not say what becomes of the last counter. Played as it stands, it leaves that counter on the board.
    opposite:
      summary: sealed 325 97 b3318698
    opposite-and-last:
      quotation 699: sealed 1223 57 94274db5
      implied: {summary: sealed 325 48 52afc28f}
      reason: The summary is silent about the last counter, and so does not rule out its being taken too.
  owning:
    facing-pair:
      quotation 699: [sealed 1310 65 6f0975ba, sealed 1410 31 83a9f785]
      summary: [sealed 499 39 80d4cfb0, sealed 575 108 bc49c55e, sealed 878 76 33b82649]
  owning-count:
    3: {quotation 699: sealed 1286 22 9a92f3be, summary: sealed 424 29 52b638d4}
  taking-back:
    forbidden: {quotation: sealed 843 28 940da4f8, summary: sealed 685 41 5f0bb53c}
  counting:
    forbidden: {quotation: sealed 914 59 dbf02370, summary: sealed 731 33 202e68ca}
  empty-row:
    on-turn: {quotation 699: sealed 1577 31 e5dfd6f0, summary: sealed 766 44 db6c97bf}
  victory:
    takings:
      quotation 699: sealed 1848 62 195d0dbc
      implied: {summary: sealed 975 35 d8e5e5be}
      reason: The player with fewer counters is treated as the loser of the round.
  leftovers:
    owner: {quotation 699: sealed 1721 53 d01f3c9d, summary: sealed 812 60 2e6ff76e}
  rounds:
    note: Pankhurst asks only for roughly equal holes. The board makes them as equal as they can be, and lets the player place the odd counters.
    matched-evenly:
      says: Yes, the poorer player spreads their takings evenly, and the other matches them hole for hole and keeps the rest
      rules:
        rounds: by-clauses
        clauses:
          clear-marks: {when: a round begins, then: unmark the board as filled, rank: 1}
          deal-evenly:
            when: a round begins
            if: [the round is at least 2, the player has taken at least 6, the player has not taken more]
            then: [move 1 from own takings to own-row, move 1 from opponent takings to opponent-row, repeat]
            rank: 5
          odd-counters:
            when: a round begins
            if: [the round is at least 2, the player has taken at least 1, the player has not taken more]
            then: [choose a hole in own-row, move 1 from own takings to chosen, move 1 from opponent takings to opposite of chosen, mark chosen as filled,
              repeat]
            rank: 6
          one-each: {when: a choice is considered, if: chosen is marked filled, then: forbid it}
      quotation: [sealed 1200 76 5ff4ded4, sealed 1302 42 6b46e682, sealed 1446 56 fcd894f5]
      summary: [sealed 956 17 f21af2c3, sealed 1041 40 0a08ba48, sealed 1083 42 10e2781a]
  few-counters:
    ask: What if a player begins a round with very few counters?
    optional: true
    holes-closed:
      says: With four counters or fewer a player puts them in singly, and the holes left empty are closed in both rows.
      rules:
        clauses:
          few-counters:
            when: a round begins
            if: [the round is at least 2, the player has taken 1 to 4, the player has not taken more]
            then: set tally gaps to 6
            rank: 2
          close-gaps:
            when: a round begins
            if: [tally gaps is at least 1]
            then: [choose a hole in own-row, close chosen, close opposite of chosen, repeat]
            rank: 7
          gaps-closed: {when: a round begins, then: set tally gaps to 0, rank: 8}
      quotation: sealed 1534 118 dd733b8b
      summary: sealed 1247 65 347c4ec4
  series-end:
    all-counters: {summary: sealed 1346 45 82e421a2}
context:
  quotation: [… sealed 163 14 8745fa85, sealed 975 49 6eb7fbc5]
