format: 1
name: Mewelad
records: [1297, 1298]
questionnaire: sowing
by: Model-written
introduction: Pankhurst had this game of capturing fours from two students for the Keren and Agordat area, and found it again in Ansaba. A four that is
  not taken promptly and grows to five becomes a penalty hole, which he knew from nowhere else. The summary closes with a rule from Qelat about a captured
  hole, although no hole is captured here.
repeats: {witness: summary 1298, of: summary 1297, reason: The two are the same word for word.}
refers:
- {quotation 1298: sealed 119 22 b8aa17bc, to: 1297}
- {quotation 1297: sealed 2662 78 dc51e110, to: 1295}
- {quotation 1297: sealed 2602 55 6920e614, to: 1168}
questions:
  rows:
    2: {quotation 1297: sealed 204 13 cef363ef, quotation 1298: sealed 33 8 5eed10e2, summary 1297: sealed 0 9 b611b455, summary 1298: sealed 0 9 b611b455}
  holes:
    6: {quotation 1297: sealed 223 17 b588ca7a, quotation 1298: sealed 42 17 36beb279, summary 1297: sealed 0 9 b611b455, summary 1298: sealed 0 9 b611b455}
  counters:
    4: {quotation 1297: sealed 245 19 51857263, quotation 1298: sealed 65 19 51857263, summary 1297: sealed 11 22 60b6bbe6, summary 1298: sealed 11 22 60b6bbe6}
  direction:
    anticlockwise: {quotation 1297: sealed 629 24 c0fe76a5, summary 1297: sealed 200 24 c0fe76a5, summary 1298: sealed 200 24 c0fe76a5}
  opening:
    choice: true
    none: {quotation 1297: sealed 450 48 c706ec32}
    together: {quotation 1297: sealed 335 35 3156b213, summary 1297: sealed 35 43 1f5ddb3a, summary 1298: sealed 35 43 1f5ddb3a}
  pace:
    even: {conjectured: The players may be evenly matched.}
    south-quicker: {conjectured: Either may have the quicker hand.}
    north-quicker: {conjectured: Either may have the quicker hand.}
  race-rules:
    ask: By what rules is the race run?
    when: {opening: [together]}
    note: On the board the slower player finishes sowing, and the quicker then moves. The summary says neither. Where fours are taken in the race, a player whose last counter takes one has finished too. In a later round, we let a player who has lost the hole at the left of their row start from any.
    as-in-the-highlands:
      says: Each player starts from their leftmost hole and sows on to an empty one, and nothing is captured.
      implied: {quotation 1297: [sealed 335 35 3156b213, sealed 961 24 b067946b], summary 1297: sealed 52 26 010a4e71, summary 1298: sealed 52 26 010a4e71}
      reason: The race of Mewegae is that of the highlands, which is run so (records 1295 and 652), and captures come only afterwards. The summary may mean that race without describing it.
      rules:
        clauses:
          start-racing: {when: a round begins, if: the round is 1, then: set own tally racing to 1, rank: 15}
          race-from-the-left: {when: a move is considered, if: [own tally racing is 1, origin is in own-left-end], then: require it, rank: 10}
          race-past-fours: {when: a counter has been dropped, if: own tally racing is 1, then: skip the other rules, rank: 10}
          race-on: {when: a lap ends, if: [own tally racing is 1, last holds at least 2], then: sow on from last, rank: 10}
          stop-racing: {when: a move ends, if: own tally racing is 1, then: set own tally racing to 0, rank: 10}
    as-in-play:
      says: Each player starts from any of their holes, and the ordinary rules apply.
      implied: {summary 1297: sealed 380 29 cf9f9806, summary 1298: sealed 380 29 cf9f9806}
      reason: The summary names no hole for the race, and makes it no exception to the rule of capture.
  sowing:
    following-holes: {quotation 1297: sealed 661 60 ea5b9b0b, summary 1297: sealed 180 13 5e3e2005, summary 1298: sealed 180 13 5e3e2005}
  relay:
    sow-on:
      quotation 1297: sealed 750 112 d92acfa2
      summary 1297: [sealed 276 40 2742ec45, sealed 318 60 bc3d3e5d]
      summary 1298: [sealed 276 40 2742ec45, sealed 318 60 bc3d3e5d]
  capture-count:
    4: {quotation 1297: sealed 986 54 0a3f643f, summary 1297: sealed 411 42 53c3dabb, summary 1298: sealed 411 42 53c3dabb}
  count-hole:
    last: {quotation 1297: sealed 1106 59 c2aaf7c7, summary 1297: sealed 531 41 bfb14275, summary 1298: sealed 531 41 bfb14275}
  count-row:
    either: {quotation 1297: sealed 1245 44 68004044, summary 1297: sealed 574 52 69a82de6, summary 1298: sealed 574 52 69a82de6}
  after-count:
    none: {quotation 1297: sealed 1291 40 0b75894c}
  while-sowing:
    row-owner:
      quotation 1297: [sealed 1042 62 0fd4629c, sealed 1403 37 8fcbd186]
      summary 1297: [sealed 455 74 3288f926, sealed 628 31 36b61965]
      summary 1298: [sealed 455 74 3288f926, sealed 628 31 36b61965]
  forgetting:
    ask: What if a player overlooks a capture?
    optional: true
    penalty-hole:
      says: A four that is left to grow to five can no longer be taken whole. Either player who ends a lap there takes the last counter and one other.
      not-modelled: The board takes every four at once, so no such hole arises.
      quotation 1297: [sealed 1770 62 10c22ce1, sealed 1969 112 e9224c2f]
      summary 1297: [sealed 737 59 2cb49996, sealed 798 59 d528fda6, sealed 957 59 3c26550a]
      summary 1298: [sealed 737 59 2cb49996, sealed 798 59 d528fda6, sealed 957 59 3c26550a]
  empty-penalty-hole:
    ask: What if the penalty hole is empty?
    optional: true
    last-only: {says: 'An empty penalty hole yields only the last counter, and yields two again once it has refilled.', not-modelled: No penalty hole arises
        on the board., quotation 1297: sealed 2209 90 0247a0b9}
  empty-row:
    on-turn: {quotation 1297: sealed 2423 46 f1540bab, summary 1297: sealed 1061 33 106968d1, summary 1298: sealed 1061 33 106968d1}
  victory:
    takings: {quotation 1168: sealed 2580 30 cf5d7a75, summary 1297: sealed 1189 31 56afa707, summary 1298: sealed 1189 31 56afa707}
  leftovers:
    owner: {quotation 1297: sealed 2523 62 05997485, summary 1297: sealed 1143 44 b2a62d31,
      summary 1298: sealed 1143 44 b2a62d31}
  rounds:
    win-holes:
      quotation 1168: sealed 2740 67 d364806d
      summary 1297: [sealed 1306 70 9320eebd, sealed 1599 32 bc336962]
      summary 1298: [sealed 1306 70 9320eebd, sealed 1599 32 bc336962]
  opening-again:
    when: {opening: [together]}
    each-round:
      implied: {summary 1297: sealed 1599 32 bc336962, summary 1298: sealed 1599 32 bc336962}
      reason: The summary has said that play begins with the race.
      rules:
        clauses:
          race-again: {when: a round begins, if: the round is at least 2, then: [set own tally racing to 1, sow together], rank: 16}
    first-round: {conjectured: "The summary's words stand also in that of Qelat, which has no race, and Pankhurst mentions one only at the outset."}
  part-holeful:
    wins:
      quotation 1168: sealed 2896 81 66e30590
      implied: {summary 1297: sealed 1429 88 3c1eafd7, summary 1298: sealed 1429 88 3c1eafd7}
      reason: The summary says so only where nobody has a whole four to spare. The difference cannot arise on the board.
  odd-halves:
    poorer:
      quotation 1295: sealed 1500 46 2f238f09
      summary 1297: sealed 1548 49 21aadf1d
      summary 1298: sealed 1548 49 21aadf1d
  series-end:
    all-holes:
      quotation 1168: sealed 3277 65 ddfb7f39
      summary 1297: sealed 1633 81 85e01f3d
      summary 1298: sealed 1633 81 85e01f3d
  last-hole:
    ask: Is a player's only remaining hole treated differently?
    optional: true
    note: The same words stand in the summary of
      Qelat, where they have a meaning.
    kept:
      says: When a player's only hole is won, the winner takes its four counters. Its holder keeps it, sows from it, and may capture from it as from a hole
        that the opponent owns.
      not-modelled: No hole is won during a round of this game, so the rule has nothing to act upon.
      summary 1297: [sealed 1832 63 b0ef6194, sealed 1897 47 0ac28abb]
      summary 1298: [sealed 1832 63 b0ef6194, sealed 1897 47 0ac28abb]
readings:
  source: {follows: quotation 1297}
  summary: {follows: summary 1297, race-rules: as-in-play}
random-play:
  part-holeful: Counters are captured only in fours, and those left on the board all go to one player, so nobody has part of a holeful over.
context:
  quotation 1297: [… sealed 155 25 47b179d8, sealed 2179 28 f63fcdde]
  quotation 1298: sealed 1 10 58396e66
