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
            if: [the round is at least 2, the player has not taken more]
            then: set tally laying to 1
            rank: 3
          fill-in-pairs:
            when: a round begins
            if: [tally laying is 1, the player has taken at least 4]
            then: [choose a hole in own-row, move 4 from own takings to chosen, move 4 from opponent takings to opposite of chosen, repeat]
            rank: 4
          close-the-rest:
            when: a round begins
            if: [the round is at least 2, the opponent has begun the round]
            then: [choose a hole in own-row, close chosen, close opposite of chosen, repeat]
            rank: 10
          laid-out: {when: a round begins, then: set tally laying to 0, rank: 11}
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
            rank: 5
          give-the-odd-one:
            when: a round begins
            if: [tally laying is 1, the player has taken 1]
            then: move 1 from own takings to opponent takings
            rank: 6
      quotation: sealed 2533 39 ed2eea72
      summary: sealed 1141 33 c45c5a20
  odd-halves:
    loan:
      says: Two counters over are lent to the opponent, to be paid back in a later round.
      quotation: [sealed 2413 74 6032a1a1]
      summary: [sealed 1025 43 6d7e3269]
  lending:
    ask: Is the loan always made?
    when: {odd-halves: [loan], rounds: [matched-in-number]}
    note: Both players have two over at once. Pankhurst says that the lender is generally the richer, and the summary names neither. On the board only the
      richer lends, since a loan by the poorer would fill no hole.
    always:
      says: The richer player always lends the two counters, and one more pair of holes is filled.
      rules:
        clauses:
          borrow:
            when: a round begins
            if: [tally laying is 1, the player has taken 2]
            then: [move 2 from opponent takings to own takings, set own tally debt to 2, choose a hole in own-row, move 4 from own takings to chosen,
              move 4 from opponent takings to opposite of chosen]
            rank: 7
      implied: {quotation: sealed 2291 94 0ed03ce0}
      reason: Pankhurst tells of the loan as what is done, and mentions no refusal.
    at-will:
      says: The richer player may lend the two counters, by choosing one more of the opponent's holes to be filled and matching it, or may pass.
      rules:
        clauses:
          count-in-fours:
            when: a round begins
            if: [the player has taken more, the opponent has taken at least 4]
            then: [move 4 from opponent takings to opponent hand, repeat]
            rank: 7
          lend:
            when: a round begins
            if: [the player has taken more, the opponent has taken 2]
            then: [may choose a hole in opponent-row, move 2 from own takings to chosen, move 2 from opponent takings to chosen,
              move 4 from own takings to opposite of chosen, set opponent tally debt to 2]
            rank: 8
          counted: {when: a round begins, if: the opponent has at least 1 in hand, then: move all from opponent hand to opponent takings, rank: 9}
      implied: {quotation: sealed 2413 15 b681358b, summary: sealed 980 54 deac3135}
      reason: The summary leaves the loan to the lender, and Pankhurst may be telling of a custom and not a duty. We take the lender to be the richer.
  repayment:
    ask: When is the loan paid back?
    when: {odd-halves: [loan], rounds: [matched-in-number]}
    next-count:
      says: The loan is paid back from the takings of the next round, before the holes are filled. It may then be made afresh.
      rules:
        clauses:
          repay:
            when: a round begins
            if: [the player has begun the round, own tally debt is 2, the player has taken at least 2]
            then: [move 2 from own takings to opponent takings, set own tally debt to 0]
            rank: 1
          be-repaid:
            when: a round begins
            if: [the player has begun the round, opponent tally debt is 2, the opponent has taken at least 2]
            then: [move 2 from opponent takings to own takings, set opponent tally debt to 0]
            rank: 2
      conjectured: Pankhurst names no round, and the summary has the debt paid when the borrower is able. We take the first count at which the borrower has two counters.
  series-end:
    no-hole-filled: {summary: sealed 1332 38 79c1add4}
context: {quotation: … sealed 381 29 1b4a4879}
