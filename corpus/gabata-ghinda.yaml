format: 1
name: Gabata (Ghinda)
records: [1300]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Ghinda in Eritrea, shown to Pankhurst by the student Abdelkader Husein. He gives only how it differs from his seventh game,
  which we take to be the Mewelad of western Eritrea. That account refers in turn to Mewegae and Qelat for the later rounds.
refers:
  - {quotation: sealed 302 22 b8aa17bc, to: 1297}
  - {quotation 1297: sealed 2699 41 66fd6608, to: 1295}
  - {quotation 1295: sealed 373 27 97581297, to: 1168}
questions:
  rows:
    2: {quotation: sealed 144 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 153 17 36beb279, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 176 19 51857263, summary: sealed 11 22 60b6bbe6}
  direction:
    anticlockwise: {quotation 1297: sealed 605 48 f7ba77ce, summary: sealed 110 30 ffaad2dd}
  opening:
    none:
      quotation: sealed 401 14 c4150a43
      implied: {summary: sealed 35 34 ae4c52f2}
      reason: Players who take turns from the start do not race.
  first-hole:
    each-from-left: {quotation: sealed 337 63 c7560020, summary: sealed 59 35 d0821bf7}
  first-hole-again:
    ask: Must later rounds begin from the leftmost hole too?
    when: {first-hole: [each-from-left], rounds: [win-holes]}
    first-round:
      says: Only the first round must begin from the leftmost holes.
      implied: {quotation: sealed 356 17 64d702f6}
      reason: We take the round to be the first of the series, though Pankhurst may mean a player's first move.
    each-round:
      says: In later rounds too each player begins from the leftmost hole that they hold, unless it is empty.
      rules:
        clauses:
          first-turn-due: {when: a round begins, if: the round is at least 2, then: set own tally due to 1}
          from-the-left-again: {when: a move is considered, if: [own tally due is 1, previous is the opponent's], then: require it}
          first-turn-made: {when: a move begins, then: set own tally due to 0}
      implied: {quotation: sealed 356 17 64d702f6, summary: sealed 1515 32 bc336962}
      reason: Play began before with each player's leftmost hole, and Pankhurst may mean a player's first move whenever the board is set.
  sowing:
    following-holes: {quotation 1297: sealed 688 33 d3a0266a, summary: sealed 96 13 5e3e2005}
  relay:
    sow-on:
      quotation 1297: sealed 750 63 e23ce9d7
      summary: [sealed 192 40 2742ec45, sealed 255 39 21fa5efc]
  capture-count:
    4: {quotation: sealed 424 44 49f34fd8, summary: sealed 327 42 53c3dabb}
  count-hole:
    last: {quotation 1297: sealed 1113 52 583b4855, summary: sealed 447 41 bfb14275}
  count-row:
    either:
      quotation 1297: sealed 1245 44 68004044
      implied: {summary: sealed 490 52 69a82de6}
      reason: The exception matters only if the hole may be the opponent's.
  after-count:
    none: {quotation 1297: sealed 1291 40 0b75894c}
  while-sowing:
    row-owner: {quotation 1297: sealed 1068 36 1fa98db7, summary: [sealed 371 74 3288f926, sealed 544 31 36b61965]}
  overlooked-four:
    ask: What if a four is overlooked, and grows to five?
    optional: true
    jen:
      says: It can no longer be taken whole, and a last counter that falls there is taken with one other.
      not-modelled: The board takes every four at once, so none is ever overlooked.
      quotation 1297: [sealed 1770 62 10c22ce1, sealed 1969 50 9e6dd9ab]
      summary: [sealed 696 16 ccd9cdaa, sealed 714 40 3127e5a0, sealed 873 59 3c26550a]
  empty-penalty-hole:
    ask: What if the hole of an overlooked four is later emptied?
    optional: true
    last-only:
      says: The emptied hole of an overlooked four yields only the last counter, and yields two again once it has refilled.
      not-modelled: No such hole arises on the board.
      quotation 1297: sealed 2209 90 0247a0b9
  empty-row:
    on-turn: {quotation 1297: sealed 2423 46 f1540bab, summary: sealed 977 33 106968d1}
  victory:
    takings: {quotation 1168: sealed 2580 30 cf5d7a75, summary: sealed 1105 31 56afa707}
  leftovers:
    owner: {quotation 1297: sealed 2536 49 d9cb0520, summary: sealed 1059 44 b2a62d31}
  rounds:
    win-holes: {quotation 1168: sealed 2740 67 d364806d, summary: [sealed 1222 70 9320eebd, sealed 1515 32 bc336962]}
  part-holeful:
    wins:
      quotation 1168: sealed 2896 81 66e30590
      implied: {summary: sealed 1345 88 3c1eafd7}
      reason: The summary says so only where nobody has a whole four to spare. The difference cannot arise on the board.
  series-end:
    all-holes: {quotation 1168: sealed 3277 65 ddfb7f39, summary: sealed 1563 67 10254753}
  odd-halves:
    poorer:
      not-modelled: Odd counters can arise only after an overlooked four, and the board overlooks none.
      quotation 1295: sealed 1500 46 2f238f09
      summary: sealed 1464 49 21aadf1d
  last-hole:
    ask: Is a player's last hole treated differently?
    note: The rule agrees with Pankhurst's Qelat, in which holes are captured. His references back to that game do not clearly carry it here.
    optional: true
    kept:
      says: A player's last hole stays theirs when it is captured, and they may capture from it.
      not-modelled: No hole is won during a round of this game, so the rule has nothing to act upon.
      summary: [sealed 1678 68 c2e9a2b8, sealed 1813 47 0ac28abb]
random-play:
  part-holeful: Counters are captured only in fours, and those left on the board all go to one player, so nobody has part of a holeful over.
context:
  quotation: [… sealed 75 25 6d62c798, sealed 500 17 21f4e663]
