format: 1
name: Meusueb
aliases: [Meusuëb]
records: [708]
questionnaire: sowing
by: Model-written
introduction: >-
  One of four ways in which Acehnese women and children played on the same board, and the one that Snouck Hurgronje chose to describe.
  He does not say how few seeds bring on the last phase, or who has those that are lost in it. The record has no summary.
questions:
  rows:
    2: {quotation: sealed 984 60 25916984}
  holes:
    6: {quotation: sealed 966 17 ceb319dc}
  store-holes:
    two: {quotation: sealed 1729 16 e09ff0e1}
  sides:
    nearest:
      implied: {quotation: sealed 1846 28 a434aa97}
      reason: Each player has a side, and presumably sows from it.
    shared:
      implied: {quotation: sealed 803 40 29776850}
      reason: Taken strictly, this allows a hole in either row.
  counters:
    4: {quotation: sealed 701 39 731d3f93}
  direction:
    anticlockwise: {quotation: sealed 947 52 924e3d19}
  sowing:
    following-holes: {quotation: sealed 889 30 2f3b32cf}
  relay:
    sow-on: {quotation: [sealed 1057 59 3a5f5343, sealed 1139 58 92c2ec54]}
  capture-count:
    4: {quotation: [sealed 1304 23 f9b8b670, sealed 1430 23 dcaf4e30]}
  count-hole:
    last: {quotation: sealed 1237 65 f5f9ca55}
  after-count:
    next-hole: {quotation: [sealed 1482 44 1cf09f4b, sealed 1638 31 10d3aeb2]}
  last-phase:
    ask: How is the game played out when few counters are left?
    note: The board lays the lost counters by, and counts them for nobody.
    one-at-a-time:
      says: The players move one counter at a time. One that has to cross to the other side is lost, and the game ends when all are
      rules:
        clauses:
          one-counter: {when: a move begins, if: tally last-phase is 1, then: [move 1 from origin to the handful, sow on after origin]}
          crossing-last: {when: a move is considered, if: [tally last-phase is 1, origin is in right-end], then: allow it only as a last resort}
          lost: {when: a lap ends, if: [tally last-phase is 1, last is in left-end], then: move 1 from last to own hand, rank: 1}
          one-step: {when: a lap ends, if: tally last-phase is 1, then: end the move, rank: 2}
      quotation: [sealed 1687 33 6db7adc5, sealed 1791 54 2941c7c6, sealed 1885 78 345e94d3]
  too-few:
    ask: How few counters bring on the last phase?
    four:
      says: Four
      rules: {clauses: {too-few: {when: a turn begins, if: the board has at most 4 in play, then: set tally last-phase to 1}}}
      conjectured: Counters leave in fours, and the last four can hardly be brought together.
  empty-row:
    passes: {quotation: sealed 1968 52 990da0ae}
  victory:
    takings:
      implied: {quotation: sealed 1607 26 4116fb94}
      reason: Winnings are kept, and no other aim is named.
context:
  quotation: … sealed 670 13 738dcd2d
