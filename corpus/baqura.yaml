format: 1
name: Baqura
records: [682]
questionnaire: sowing
by: Model-written
aliases: [Bakura]
introduction: >-
  Hyde gives this, in 1694, as the more intricate of the two Mesopotamian kinds of mancala, played with the same equipment as Halusa. His Latin is loose about the hole from which a move goes on.
  He closes with a figure for the first move, which no reading that we have tried gives exactly.
refers: {quotation: sealed 15 25 cd29c3c1, to: 681}
questions:
  rows:
    2: {quotation 681: sealed 864 41 d446dd4f, summary: sealed 0 9 b611b455}
  holes:
    6:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 2668 30 44e2bbf1}
      reason: In going through the possible first moves he counts six holes.
  sides:
    nearest: {quotation: sealed 126 24 32e00a07, summary: sealed 104 31 3e0009c9}
  counters:
    6:
      conjectured: Hyde seems to suppose a fixed layout, and the only one that he describes is that of Halusa, with six in each hole.
    free: {summary: sealed 50 40 485f919f}
  fixed-layout:
    ask: Is the first layout always the same?
    optional: true
    fixed:
      says: The game always begins from the same layout.
      implied: {quotation: sealed 2603 24 3efc5aa1}
      reason: A fixed gain from a given first hole supposes a fixed layout.
    chosen:
      says: The players choose the first layout.
      summary: sealed 50 40 485f919f
  hand:
    when: {counters: [free]}
    36: {summary: sealed 11 27 ea943a1d}
  direction:
    anticlockwise: {summary: sealed 151 30 ffaad2dd}
  sowing:
    following-holes: {quotation: [sealed 212 35 b8d41a3f, sealed 2434 26 3399569c], summary: sealed 137 13 5e3e2005}
  empty-ends:
    ask: What is done when the holes at one end of the board are all empty?
    optional: true
    avoided:
      says: A player does well to keep clear of them, but they are sown like any others.
      implied: &ends {quotation: sealed 1717 38 64c7acba}
      reason: Hyde says that using them will not be to one's advantage, and goes on to give further advice.
    passed-over:
      says: They are passed over in sowing.
      not-modelled: Hyde does not say how many holes make an end, or whether they ever come back into use.
      implied: *ends
      reason: He says that one ought to leap over them.
  relay:
    sow-on:
      summary: [sealed 276 40 2742ec45, sealed 587 35 da545aa0]
      implied: {quotation: [sealed 472 31 9ae1a4a3, sealed 572 38 3015cda4]}
      reason: A move lasts until it ends in a single counter. Only if it goes on from the last hole do the first, third and fifth holes yield alike, as Hyde says that they do.
    next-if-occupied:
      implied: {quotation: sealed 324 46 f908dc0a}
      reason: These words may govern every new lap, and not only one that follows a capture.
  capture-count:
    2-or-4: {quotation: sealed 1233 44 c3c54698}
    even: {summary: sealed 338 35 750f799d}
  count-hole:
    last: {quotation: sealed 1217 15 941628ac, summary: sealed 318 24 5ed18a04}
  count-row:
    own: {quotation: [sealed 674 26 173ceb3b, sealed 2466 25 db76c311]}
  count-chain:
    backwards:
      quotation: [sealed 1393 41 cd3ea0ae, sealed 1485 44 826678af]
      summary: sealed 518 46 4e0e78a4
  count-also:
    opposite: {quotation: sealed 852 64 46992be1, summary: sealed 375 44 a6eb5f4d}
  after-count:
    note: Hyde adds that this is to be done on the player's own side. We take him to mean the capture, and go on from the next hole in either row.
    next-hole:
      quotation: [sealed 300 48 b597effc, sealed 444 26 6bc0e6e1]
    none:
      conjectured: Hyde says that the move goes on. But the first, third and fifth holes yield alike, as he reports, only if the first capture is counted by itself.
  empty-row:
    on-turn:
      summary: sealed 639 33 ca8bc77e
      implied: &lost {quotation: sealed 2012 63 4fecbd68}
      reason: A player who has lost every counter has nothing to sow.
  rounds:
    note: >-
      Hyde puts this straight after the rule of capture, and calls the player the one who then loses. Like the summary, we take it to follow the end of a round. Each row is dealt from its owner's left, and a copied layout has equal holes facing each other: both are our choices.
    dealt-round:
      says: The loser puts back all their takings and the winner as many, and these are dealt one by one into the holes.
      quotation: [sealed 965 63 eae29e4f, sealed 1105 29 5cf84aae]
      rules:
        rounds: by-clauses
        regions: {hole-one: {own: A}, hole-two: {own: B}, hole-three: {own: C}, hole-four: {own: D}, hole-five: {own: E}}
        clauses:
          deal-round:
            when: a round begins
            if: [the player has taken at least 6, the opponent has taken at least 6]
            then: [move 1 from own takings to own-row, move 1 from opponent takings to opponent-row, repeat]
          deal-first: {when: a round begins, if: &both [the player has taken at least 1, the opponent has taken at least 1], then: [move 1 from own takings to own-hole-one, move 1 from opponent takings to opponent-hole-one]}
          deal-second: {when: a round begins, if: *both, then: [move 1 from own takings to own-hole-two, move 1 from opponent takings to opponent-hole-two]}
          deal-third: {when: a round begins, if: *both, then: [move 1 from own takings to own-hole-three, move 1 from opponent takings to opponent-hole-three]}
          deal-fourth: {when: a round begins, if: *both, then: [move 1 from own takings to own-hole-four, move 1 from opponent takings to opponent-hole-four]}
          deal-fifth: {when: a round begins, if: *both, then: [move 1 from own takings to own-hole-five, move 1 from opponent takings to opponent-hole-five]}
    matched-freely:
      summary: [sealed 674 18 69817fc0, sealed 741 29 26c6465f, sealed 787 41 364ddfc7, sealed 863 24 47a6f7d1]
      implied: {quotation: sealed 1148 40 a67a1131}
      reason: He says that the counters are put in one at a time, but not that they must go in order.
  series-end:
    all-counters:
      summary: sealed 907 42 318b4e0f
      implied: *lost
      reason: Hyde may mean all of a player's counters, and not only those on the board.
readings:
  source: {}
  summary: {}
claims:
  sixteen:
    says: A first move from the end hole wins sixteen counters.
    quotation: sealed 2567 60 1a6ea5c7
    note: It wins nineteen, and the third and fifth holes win eighteen and fourteen.
    moves: A
    expect: {captures: 16}
    holds: false
  sixteen-at-once:
    says: Some first move wins sixteen counters, if a capture ends the move.
    implied: {quotation: sealed 2603 24 3efc5aa1}
    reason: Hyde may be counting only the first capture.
    note: The first, third and fifth holes then win fourteen each, and the others six, five and six. That is just the pattern which Hyde reports, but for the number.
    answers: {after-count: none}
    can: {captures: 16}
    within: 1
    holds: false
  third-hole:
    says: If a capture ends the move, the third hole wins as much as the first, which is fourteen.
    implied: {quotation: sealed 2639 27 b0a10962}
    reason: Hyde says that these holes yield the same as the first.
    answers: {after-count: none}
    moves: C
    expect: {captures: 14}
context:
  quotation:
    - sealed 1757 24 08829cef
    - sealed 1898 45 e12830b3
    - sealed 2077 29 89830a9e … sealed 2389 24 cbb3b7fa
