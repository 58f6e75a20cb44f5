format: 1
name: Deka
records: [680]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of the Yombe of the lower Congo, described by Townshend. Nothing is captured, but a player who passes a closed hole on the other side pays a seed into the middle.
  The record lacks his figure, so it is not known which two holes are the heads.
questions:
  rows:
    twelve-and-centre:
      says: Two rows of six, round a larger hole
      rules:
        board: {rows: [f e d c b a, A B C D E F], shape: circle, centre: M, track: A B C D E F a b c d e f}
        regions: {middle: M}
      quotation: sealed 211 42 3fe8a531
      summary: sealed 0 46 0fd3ec36
  counters:
    two-but-centre:
      says: Two, and none in the middle
      rules: {start: 2 2 2 2 2 2}
      quotation: sealed 615 63 c914fd82
      summary: sealed 62 49 e9cad0a8
  direction:
    anticlockwise: {quotation: sealed 830 44 4957e13c, summary: sealed 202 30 ffaad2dd}
  opening:
    none: {quotation: sealed 693 33 65558852}
  sowing:
    following-holes: {quotation: sealed 779 50 61db4def, summary: sealed 151 50 89c08251}
  lone-counter:
    freely: {quotation: sealed 1959 40 141e86e9, summary: sealed 952 38 df50c22d}
  relay:
    sow-on:
      quotation: [sealed 1051 53 9632bd4c, sealed 1139 40 a2bf295a]
      summary: [sealed 298 49 f32b0798, sealed 372 39 21fa5efc]
  covering:
    ask: Where does a last counter that makes three close the hole, before the three are sown on?
    opposing-row:
      says: Only in the opponent's row
      rules: {clauses: {covering: {when: a lap ends, if: [last is the opponent's, last holds 3, last is not in heads], then: [mark last as covered, sow on from last], rank: 2}}}
      quotation: [sealed 1226 59 cf370999, sealed 1382 26 46562729, sealed 1439 36 1bd2822f]
    either-row:
      says: In either row
      rules: {clauses: {covering: {when: a lap ends, if: [last holds 3, last is not in heads], then: [mark last as covered, sow on from last], rank: 2}}}
      summary: [sealed 434 100 a465b9cb, sealed 536 61 7de6e2c1]
  own-covered:
    ask: What does a player do at a closed hole of their own row?
    skips:
      says: They pass over it
      rules: {clauses: {own-cover: {when: a counter is about to be dropped, if: [here is marked covered, here is the player's], then: skip the hole, rank: 1}}}
      quotation: sealed 1579 47 9cd87ef5
      summary: sealed 632 41 01d5ac00
  opposing-covered:
    ask: What does a player do at a closed hole of the opponent's row?
    pays:
      says: They pay a counter into the middle and pass over it. If that was the last, the turn ends
      rules:
        clauses:
          pay-the-last: {when: a counter is about to be dropped, if: [here is marked covered, the handful holds 1], then: set tally paid-last to 1, rank: 2}
          pay: {when: a counter is about to be dropped, if: here is marked covered, then: [move 1 from the handful to middle, skip the hole], rank: 3}
          paid-last: {when: a lap ends, if: tally paid-last is 1, then: [set tally paid-last to 0, end the move], rank: 1}
      quotation: [sealed 1743 63 dea5d62d, sealed 1808 66 98c9c537]
      summary: [sealed 820 42 d78526cd, sealed 864 43 2ffb74ee]
  heads:
    ask: Are there holes that cannot be closed?
    two-ends: {says: The two end holes cannot be closed., quotation: sealed 1927 27 380eb46f, summary: sealed 909 41 4b74ed9c}
  head-places:
    ask: Which are the two end holes?
    right:
      says: The last of each row
      rules: {regions: {heads: F f}}
      conjectured: The figure is missing. We give each player one, at the end of their row.
    left:
      says: The first of each row
      rules: {regions: {heads: A a}}
      conjectured: They may as well begin the rows.
  empty-row:
    on-turn: {quotation: sealed 2041 48 a422b517, summary: sealed 1003 36 914e7765}
  victory:
    last: {quotation: [sealed 2005 49 c42e49ae, sealed 2373 61 786db011], summary: sealed 1025 20 7bf9cdf9}
  double-win:
    ask: Does any win count for more?
    optional: true
    no-hole-closed: {says: A win counts double if the loser has closed no hole., not-modelled: The board plays one game at a time and keeps no score., quotation: sealed 2122 38 c7356543}
context:
  quotation: [… sealed 158 16 2998fe3e, sealed 291 23 747d3663 … sealed 586 14 384020c3]
