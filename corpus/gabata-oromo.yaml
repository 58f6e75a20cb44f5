format: 1
name: Gabata (Oromo)
records: [1214]
questionnaire: sowing
by: Model-written
introduction: Isaac Gabra Maryam saw an Oromo woman of Bolé, in Addis Ababa, play this game, and reported it to Pankhurst. It opens by piling the counters
  in eights. Pankhurst gives a player the fours that form in their own holes, whereas the summary gives every four to the player who is sowing; he does
  not say how play ends.
questions:
  rows:
    2: {quotation: sealed 31 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 40 12 faef332a, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 58 19 51857263, summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 474 24 c0fe76a5, summary: sealed 180 24 c0fe76a5}
  opening:
    eights:
      says: South tips every other hole into the next, all round the board, and then sows the last heap of eight
      rules:
        regions: {odd-holes: A C E a c e, even-holes: B D F b d f}
        clauses:
          eights:
            when: a move begins
            if: the game has had 0 turns
            then: [move all from odd-holes to the handful, move 4 from the handful to even-holes, sow on from previous]
      quotation: [sealed 652 43 34bfa9e1, sealed 771 48 3b911fd9]
      summary: [sealed 39 32 9a87c3be, sealed 206 49 c83630a8, sealed 364 61 dbe1c05a, sealed 443 54 ffbecc8a]
  first-hole:
    6: {quotation: sealed 361 43 7fa04087, summary: sealed 84 46 0b5e9cda}
  sowing:
    following-holes: {quotation: sealed 909 29 e870a949, summary: sealed 427 20 66463f80}
  relay:
    sow-on:
      quotation: sealed 832 67 be5af538
      summary: [sealed 578 55 bfbbf68f, sealed 635 62 e1ffa1dc]
  capture-count:
    not-by-last: {says: A four that a last counter makes is not captured but sown on., quotation: sealed 1070 66 383c5edd, summary: sealed 817 78 266f10bb}
  while-sowing:
    fours-to-owner:
      says: A four that is made in passing goes to the owner of its row
      rules:
        clauses:
          in-passing:
            when: a counter has been dropped
            if: [here holds 4, the handful holds at least 1]
            then: give here to its holder
      implied: {quotation: sealed 974 90 6fc34cc5}
      reason: A player captures whenever a four forms in their own row, and so whoever is sowing.
    fours-in-own-row:
      says: A four that is made in passing is taken only by the sower, in their own row
      rules:
        clauses:
          in-passing:
            when: a counter has been dropped
            if: [here holds 4, the handful holds at least 1, here is the player's]
            then: take here
      implied: {quotation: sealed 1008 56 dc3129f5}
      reason: The player meant may be only the one who is sowing, as in the rest of the sentence.
    fours-to-mover:
      says: A four that is made in passing, in either row, goes to the player who is sowing
      rules:
        clauses:
          in-passing:
            when: a counter has been dropped
            if: [here holds 4, the handful holds at least 1]
            then: take here
      summary: sealed 729 86 d65bdfee
  empty-row:
    note: The summary plays on until every counter is taken. That cannot happen, since the last four could be brought together only by a last counter, which
      does not capture.
    passes:
      summary: [sealed 943 45 3bfb520a, sealed 1014 43 d520c272]
    on-turn: {conjectured: 'Pankhurst''s passage gives no ending, and the summary''s is never reached.'}
  victory:
    takings: {summary: sealed 1059 46 a53fd51b}
readings:
  source: {empty-row: on-turn}
  summary: {}
claims:
  last-four:
    says: The last four counters are captured when they come together, so that the game ends.
    implied: {summary: sealed 1014 43 d520c272}
    reason: The summary ends the game only when the board is bare.
    note: A four captures only while another counter is still in the hand, which takes five counters. Here the last four come together, and are sown on.
    answers: {opening: none, first-hole: any}
    start:
      first: 1 3 0 0 0 0
      second: 0 0 0 0 0 0
      taken: [24, 20]
      mover: first
    moves: A
    expect: {captures: 4}
    holds: false
    headline: The summary of Gabata (Oromo) plays until every counter is captured, but by its own rules the last four never can be.
random-play: {never-ends: 'The summary plays until every counter is captured. A four is taken only while another counter is in the hand, so the last four
    stay on the board for ever.', victory: 'Under the summary no game ends, so the takings are never compared.'}
context: {quotation: sealed 196 43 256268c9}
