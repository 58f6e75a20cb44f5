format: 1
name: Lamlameta
aliases: [Tagega]
records: [1245]
questionnaire: sowing
by: Model-written
introduction: A game on long rows, reported by Pankhurst, in which no move begins from a pair, the opponent's pairs are passed over, and all of them are
  captured together. He works through the opening, which comes out exactly as he says. The summary's opening lifts a different hole at each lap, and ends
  in another position.
questions:
  rows:
    2: {quotation: sealed 45 8 5eed10e2, summary: sealed 0 10 4ea80a32}
  holes:
    12: {quotation: sealed 54 16 1698a359, summary: sealed 0 10 4ea80a32}
  counters:
    2: {quotation: sealed 76 18 5ceb897c, summary: sealed 12 25 332e1b40}
  direction:
    anticlockwise: {quotation: sealed 370 24 c0fe76a5, summary: sealed 534 47 1698ff3b}
  opening:
    from-the-last:
      says: The opener sows a pair and then, lap after lap, the hole of the last counter, until one falls in an empty hole. No hole is passed over, and
        nothing is taken
      rules:
        clauses:
          opening-passes-nothing: {when: a counter is about to be dropped, if: tally opened is 0, then: skip the other rules, rank: 1}
          opening-sows-on:
            when: a lap ends
            if: [tally opened is 0, last holds at least 2]
            then: sow on from last
            rank: 1
          opening-over:
            when: a lap ends
            if: tally opened is 0
            then: [set tally opened to 1, end the move]
            rank: 3
      quotation: [sealed 439 77 ba977e84, sealed 964 50 687a6af3]
    from-the-next:
      says: The opener sows a pair and then, lap after lap, the hole after the last counter, right round the board; the last hole reached is then sown,
        and the turn ends. No hole is passed over, and nothing is taken
      rules:
        clauses:
          opening-passes-nothing: {when: a counter is about to be dropped, if: tally opened is 0, then: skip the other rules, rank: 1}
          opening-over:
            when: a lap ends
            if: tally closing is 1
            then: [set tally opened to 1, set tally closing to 0, end the move]
            rank: 1
          opening-sows-on:
            when: a lap ends
            if: [tally opened is 0, next is occupied]
            then: sow on from next
            rank: 2
          opening-last-lap:
            when: a lap ends
            if: tally opened is 0
            then: [set tally closing to 1, sow on from last]
            rank: 3
      summary: [sealed 39 32 2f42bb6a, sealed 216 76 8ceb01c4, sealed 416 80 25f5d98f]
  first-hole:
    1-2: {quotation: sealed 268 67 2ee44d5e, summary: sealed 123 41 394dec85}
  opening-again:
    each-round:
      says: Every round begins with the set opening, from one of the two open holes at the opener's right.
      conjectured: Neither text says so, but a round starts with nothing but pairs, from which no ordinary move may begin. Where closed holes upset its pattern, we let the summary's opening go round until the next hole is empty.
      rules:
        clauses:
          open-again: {when: a round begins, then: set tally opened to 0, rank: 9}
          opening-hole:
            when: a move is considered
            if: [tally opened is 0, next is the player's, next of next is the player's]
            then: forbid it
  sowing:
    following-holes: {quotation: sealed 396 41 a82de1db, summary: sealed 166 48 d4c85725}
  lifting-pairs:
    ask: May a move begin from a hole with two counters?
    optional: true
    note: Neither text says what happens when a player has only pairs. The board stops the round.
    never:
      says: After the opening, no move begins from a pair.
      rules:
        clauses:
          no-pairs:
            when: a move is considered
            if: [tally opened is 1, origin holds 2]
            then: forbid it
      quotation: sealed 1032 88 7a04de7b
      summary: sealed 617 36 a1746b63
  passing-over:
    opposing-pairs: {quotation: sealed 1327 59 dc463e6c, summary: sealed 743 23 bc84e5c7}
  relay:
    sow-on: {quotation: sealed 1129 73 98734cff, summary: sealed 876 49 f32b0798}
  capture:
    all-pairs:
      says: In the player's own row, and facing a pair, it captures every pair in the opponent's row
      rules:
        clauses:
          all-pairs:
            when: a lap ends
            if: [last is the player's, last holds 1, opposite holds 2]
            then: take each hole in opponent-row that holds 2
            rank: 5
      quotation: sealed 1516 90 65283ff5
      summary: sealed 1060 113 34c193ac
  empty-row:
    on-turn: {quotation: sealed 1631 44 a2b86a1b, summary: sealed 1190 28 1fbbd94b}
  victory:
    takings:
      quotation: sealed 1853 23 833af815
      implied: {summary: sealed 1283 39 b1c5b90d}
      reason: The takings are measured by putting them back in the holes.
  leftovers:
    owner: {quotation: sealed 1750 49 5a1dec34}
  rounds:
    close-holes:
      quotation: [sealed 1880 29 19213e03, sealed 2055 26 7ef73771]
      summary: [sealed 1263 18 69817fc0, sealed 1347 77 6917e8d8]
  close-from:
    right: {quotation: sealed 2082 30 b876f7a2, summary: sealed 1426 44 b8e3d9b7}
  least-loss:
    ask: How many counters must a player be short, to lose holes?
    optional: true
    three:
      says: A player loses holes only when three or more counters short.
      rules:
        regions: {eleventh-hole: {own: K}}
        clauses:
          two-short:
            when: a round begins
            if: [all of own-right-end is closed, all of own-eleventh-hole is the player's]
            then: restore own-right-end
            rank: 1
      quotation: sealed 2019 62 e7dc4e14
  two-short:
    ask: What is in the last hole of a player who is two counters short?
    when: {least-loss: [three]}
    empty:
      says: The rightmost hole of a player who is two short begins the round empty.
      conjectured: Pankhurst does not say. Counters go back in pairs and this player has only eleven pairs, so we leave empty the hole that would be lost first.
    made-up:
      says: The opponent's two spare counters fill the rightmost hole of a player who is two short.
      conjectured: Pankhurst does not say. So small a loss may have been overlooked, and the board set out as at first.
      rules:
        clauses:
          made-up:
            when: a round begins
            if: [all of own-right-end is the player's, all of own-right-end is empty]
            then: move 2 from opponent takings to own-right-end
            rank: 2
  odd-halves:
    lots: {says: Lots are drawn for the two odd counters., quotation: sealed 2268 48 f3f53ceb}
  round-starter:
    loser: {quotation: sealed 2336 47 63991c66, summary: sealed 1472 49 0dcb39e6}
  series-end:
    no-hole-filled:
      implied: {summary: sealed 1538 39 e980802d}
      reason: A hole that cannot be filled is closed, so a player has none left when they can fill none.
claims:
  opening:
    says: The opening leaves two threes and an empty hole by turns, and then one, four and one where it began.
    quotation: sealed 867 45 351d25d9
    note: The arrangement that the record marks as doubtful is just what the rules give.
    moves: K
    expect: {first: 0 3 3 0 3 3 0 3 3 0 1 4, second: 1 3 3 0 3 3 0 3 3 0 3 3, mover: second}
random-play:
  odd-halves: Counters are captured only in pairs, and a round stops when a row is empty or holds only pairs, so nobody ever has one over.
