format: 1
name: Bechi
records: [1188]
questionnaire: sowing
by: Model-written
introduction: A game of Kunama boys and youths, in which the direction depends on the half of the row from which a move begins, and one counter is always
  left behind. The record names Townshend after the quotation, but its source is given as Pankhurst's article.
questions:
  rows:
    2: {quotation: sealed 57 8 5eed10e2, summary: sealed 0 13 706724e4}
  holes:
    4: {quotation: sealed 66 12 ca7f91ae, summary: sealed 0 3 5b765182}
    3: {quotation: sealed 82 21 23454300, summary: sealed 4 3 be67a0e8}
  counters:
    6: {quotation: sealed 109 18 211217ba, summary: sealed 15 21 6f436f07}
  direction:
    outwards:
      quotation: [sealed 225 60 ce8c5e7b, sealed 406 81 bd2730c5, sealed 857 73 90daed72]
      summary: [sealed 52 61 c96dbb8b, sealed 187 44 907098d1]
  sowing:
    origin-first: {quotation: sealed 1102 28 9a5edadb, summary: sealed 233 74 2819c13c}
  lone-counter:
    never:
      quotation: sealed 1361 44 6099d80b
      implied: {summary: sealed 771 79 d282c25a}
      reason: Rows still hold counters when nobody can move, and a single counter would only be put back in its hole.
  relay:
    none: {quotation: sealed 1204 68 c3005667}
  capture-count:
    even:
      quotation: [sealed 1762 69 6c489208, sealed 2094 23 c76ba92c]
      summary: sealed 377 62 ff4abd28
  count-hole:
    last: {quotation: sealed 1597 51 53e952e0, summary: sealed 309 62 02714cec}
  count-row:
    either:
      quotation: sealed 1464 42 8c7cc492
      implied: {summary: sealed 344 27 134e0d2b}
      reason: The summary names no row.
  count-chain:
    note: The run stops at an empty hole on the board. The summary speaks only of an odd number as stopping it. We let the run take holes that have not yet been sown from, since both texts ask only that they be even.
    forwards: {quotation: sealed 1834 115 6825e4f7, summary: sealed 501 65 8c7022c9}
  untouched-holes:
    ask: Can a last counter capture in a hole that has not yet been sown from?
    optional: true
    safe:
      says: A last counter captures only in a hole from which a move has already been made in that round.
      rules:
        clauses:
          all-untouched: {when: a round begins, then: unmark the board as moved, rank: 1}
          touch: {when: a move begins, then: mark origin as moved}
          untouched: {when: a lap ends, if: last is not marked moved, then: end the move}
      quotation: sealed 1705 48 3e279d8a
      summary: sealed 441 58 3fe88b8b
  empty-row:
    passes:
      quotation: [sealed 2198 72 e7dfa50a, sealed 2322 56 7fc2cec5]
      summary: sealed 672 39 a42a0793
  victory:
    takings: {quotation: sealed 2474 35 87cbb6d3, summary: sealed 852 33 fe5e80c7}
  leftovers:
    owner: {quotation: sealed 2380 69 170488d1, summary: sealed 806 44 fef1dde6}
  rounds:
    close-chosen-holes:
      says: Yes, six to a hole, and a player who is short chooses which holes are closed
      rules:
        rounds: by-clauses
        clauses:
          lay-out:
            when: a round begins
            if: [the round is at least 2, the player has taken at least 6]
            then: [choose a hole in own-row, move 6 from own takings to chosen, repeat]
            rank: 3
          close-the-rest:
            when: a round begins
            if: any of own-row is empty
            then: [choose a hole in own-row, close chosen, repeat]
            rank: 4
          only-empty-holes: {when: a choice is considered, if: chosen is occupied, then: forbid it}
      quotation: [sealed 2699 78 fdad09dc, sealed 2922 45 8972718f, sealed 3121 71 e3c5b420]
      summary: [sealed 984 46 5f8d5562, sealed 1050 55 e1ed3be1, sealed 1160 32 61335872,
        sealed 1194 44 5a3819f9, sealed 1380 34 47077c13]
  series-end:
    no-hole-filled:
      rules:
        clauses:
          mover-beaten: {when: a round ends, if: the player has taken at most 5, then: the opponent wins, rank: 60}
          other-beaten: {when: a round ends, if: the opponent has taken at most 5, then: the player wins, rank: 61}
      quotation: sealed 3838 35 c9f59035
      summary: sealed 1492 53 3e8766c3
  decoy:
    ask: May a player try to lure the opponent into sowing a closed hole?
    optional: true
    allowed: {says: 'A player may put takings in a closed hole as a decoy, and wins any counter that the opponent drops there by mistake.', not-modelled: 'The board always passes over a closed hole, so nobody can make the mistake.', quotation: sealed 3440 75 b754a239, summary: sealed 1327 51 5250d6c5}
  decoy-escape:
    ask: Can a counter dropped in a closed hole be saved?
    optional: true
    snatched-back: {says: The counter is saved if it is taken back before the hole's owner calls out., not-modelled: No counter is ever dropped in a closed hole on the board., quotation: sealed 3516 64 edfa114e}
  decoy-waived:
    ask: May the players agree to do without decoys?
    optional: true
    by-agreement: {says: The players may agree beforehand to use no decoys., quotation: sealed 3611 51 e4245ddd}
  round-starter:
    alternate: {quotation: sealed 3682 40 927f0f8e, summary: sealed 1416 43 252d8b04}
context:
  quotation: [sealed 1 25 9ae52063, sealed 3875 28 6f1cd825]
