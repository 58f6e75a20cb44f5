format: 1
name: Leyla
aliases: [Wegi]
records: [1250]
questionnaire: sowing
by: Model-written
introduction: Two Habr Awal informants from around Jigjiga played this game for Pankhurst. A hole brought to four in the opponent's row is won together with the
  hole facing it. The board and the direction are those of one informant, Ba'alul Mohamed; the excerpt does not give the other's.
questions:
  rows:
    2: {quotation: sealed 480 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 489 12 faef332a, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 552 19 51857263, summary: sealed 11 26 8384c36f}
  direction:
    clockwise: {quotation: sealed 452 24 56c6c8b7, summary: sealed 53 24 56c6c8b7}
  sowing:
    following-holes: {quotation: sealed 662 33 9649e826, summary: sealed 39 13 5e3e2005}
  relay:
    sow-on:
      quotation: sealed 697 63 840db49c
      summary: [sealed 141 59 85ed8e19, sealed 655 37 49a347a5]
  owning:
    last-hole:
      quotation: [sealed 991 22 39ce12a3, sealed 1389 54 19c3dc48]
      summary: [sealed 335 49 4b83dadb, sealed 386 36 09a9feef, sealed 842 55 8cc86f7a]
  owning-count:
    4: {quotation: sealed 968 22 886715e6, summary: sealed 253 46 c50918af}
  owning-row:
    opponent: {quotation: sealed 935 32 32e16059, summary: sealed 202 46 d5cd18a3}
  owning-also:
    ask: Is another hole won with it?
    optional: true
    opposite:
      says: The player's own hole opposite is won with it.
      rules:
        clauses:
          own-the-pair:
            when: a lap ends
            if: [last is the opponent's, last holds 4]
            then: own opposite
      quotation: sealed 1015 50 9b1c21e2
      summary: sealed 301 33 7c73e830
  evening-out:
    ask: Are the counters of the two holes shared out between them?
    optional: true
    note: Ba'alul did this again from time to time. The board does it whenever a move ends in one of the pair.
    evened:
      says: The counters of a pair of holes that has been won are shared evenly between the two.
      rules:
        clauses:
          pool-the-pair:
            when: a move ends
            if: last is owned
            then: [move 48 from last to the handful, move 48 from opposite to the handful]
          share-the-pair:
            when: a move ends
            if: the handful holds at least 1
            then: [move 1 from the handful to last, move 1 from the handful to opposite, repeat]
      quotation: sealed 1211 78 c29361ee
  owned-capture:
    two: {quotation: sealed 1559 83 df0c585d, summary: sealed 518 81 587acb22}
  after-owned-capture:
    ends-turn: {quotation: sealed 1661 38 50932bb7, summary: sealed 586 32 242f2b58}
  empty-row:
    on-turn: {quotation: sealed 1815 44 a2b86a1b, summary: sealed 709 43 18f1ce14}
  victory:
    takings:
      quotation: sealed 1982 56 54a6ffb9
      implied: {summary: sealed 1176 34 28944047}
      reason: The takings are measured by putting them back in the holes.
  leftovers:
    owner: {quotation: sealed 1894 47 263f1e00, summary: sealed 754 70 295aa7bb}
  rounds:
    note: Neither text says which holes go unfilled. The board lets the poorer player choose, and closes the holes facing them too. A round played on one
      pair of holes soon comes to a move that never ends, of which neither text speaks.
    matched-in-number:
      says: Yes, the poorer player fills as many holes as they can, the other fills no more than that and keeps the rest, and the remaining holes are closed
      rules:
        rounds: by-clauses
        clauses:
          poorer-lays-out:
            when: a round begins
            if: [all of the board is empty, the player has not taken more]
            then: set tally laying to 1
            rank: 1
          fill-in-pairs:
            when: a round begins
            if: [tally laying is 1, the player has taken at least 4]
            then: [choose a hole in own-row, move 4 from own takings to chosen, move 4 from opponent takings to opposite of chosen, repeat]
            rank: 2
          close-the-rest:
            when: a round begins
            if: tally laying is 1
            then: [choose a hole in own-row, close chosen, close opposite of chosen, repeat]
            rank: 6
          laid-out: {when: a round begins, then: set tally laying to 0, rank: 7}
          only-empty-holes: {when: a choice is considered, if: chosen is occupied, then: forbid it}
      quotation: [sealed 2098 74 20ca92c8, sealed 2233 46 fd3ee811]
      summary: [sealed 899 18 69817fc0, sealed 919 59 c50504e1, sealed 1205 60 e752586b]
  odd-counter:
    ask: What becomes of a single counter over?
    optional: true
    surrendered:
      says: A player with one counter over gives it to the opponent, who has three.
      rules:
        clauses:
          gain-the-odd-one:
            when: a round begins
            if: [tally laying is 1, the player has taken 3]
            then: [move 1 from opponent takings to own takings, choose a hole in own-row, move 4 from own takings to chosen, move 4 from opponent takings
                to opposite of chosen]
            rank: 3
          give-the-odd-one:
            when: a round begins
            if: [tally laying is 1, the player has taken 1]
            then: move 1 from own takings to opponent takings
            rank: 4
      quotation: sealed 2533 39 ed2eea72
      summary: sealed 1141 33 c45c5a20
  odd-halves:
    loan:
      says: One player lends two counters to the other, to be paid back in a later round.
      not-modelled: Neither text fixes who lends or when the debt falls due. On the board each player keeps the two counters.
      quotation: sealed 2413 31 5514041e
      summary: sealed 1016 38 aeec27e8
  series-end:
    no-hole-filled: {summary: sealed 1332 38 79c1add4}
context: {quotation: … sealed 381 29 1b4a4879}
