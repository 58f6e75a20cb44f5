format: 1
name: Muvalavala (Quioco)
records: [714]
questionnaire: sowing
by: Model-written
introduction: >-
  The first of Silva's two forms of Muvalavala, from informants at Cazombo and Gago Coutinho in Angola. He gives it to the Luena and Mbunda, although the DLP names it for the Chokwe.
  Each player begins with a heap that may not be touched until the other counters have been spread out, and it is not said whether anything can be captured meanwhile.
refers: {quotation: [sealed 2547 26 e21cce0f, sealed 3352 27 3fe2c8b3], to: 713}
questions:
  rows:
    4: {quotation: sealed 879 14 49c95923, summary: sealed 0 12 9ae48e4a}
  holes:
    choice: true
    note: Silva's lettering shows that his figure had rows of eight.
    8: &sizes {quotation: [sealed 879 14 49c95923, sealed 923 33 fa30a367, sealed 1029 35 6d165d3c], summary: sealed 0 12 9ae48e4a}
    6-7: *sizes
    9-16: *sizes
  counters:
    heap-at-left:
      says: Two in each outer hole, but for the leftmost, which has twice as many as there are holes in a row
      quotation: &q [sealed 2110 51 b03a9ace, sealed 2195 124 62a5186f]
      summary: &s [sealed 36 49 487d513d, sealed 100 33 7d62cd1b, sealed 191 55 146cc08c]
  layout:
    ask: How do the counters then stand, in rows of eight?
    when: {holes: [8]}
    worked-out:
      says: The leftmost outer hole has sixteen, and the other outer holes two each.
      quotation: *q
      summary: *s
      rules: {start: 16 2 2 2 2 2 2 2 0 0 0 0 0 0 0 0}
  other-layouts:
    ask: How do they stand in rows of another length?
    when: {holes: [6, 7, 9, 10, 11, 12, 13, 14, 15, 16]}
    note: The board fills every hole and lifts two spare counters into the hand, where they take no part.
    worked-out:
      says: The inner row is empty, and the heap is at the left of the outer row.
      quotation: *q
      summary: *s
      rules:
        counters: 2
        clauses:
          layout: {when: a round begins, then: [move 2 from own-left-end to own hand, move all from own-inner-row to own-left-end]}
  teams:
    choice: true
    alone:
      implied: {quotation: sealed 3964 31 ff03d7b2}
      reason: Silva speaks of one winner and one opponent, and mentions groups only as something that may happen.
    teams: {quotation: sealed 1222 44 9e70d94c}
  direction:
    anticlockwise: {quotation: sealed 2406 27 b3d7dba2, summary: sealed 557 21 f55e695c}
  opening:
    note: The summary says of the inner row both that its leftmost hole stays empty and that it keeps the heap. The second must be a slip for the outer row.
    spreading:
      says: The pairs are first spread out, one counter to a hole, leaving alone the heap and the hole in front of it.
      quotation: [sealed 2596 39 587ec285, sealed 2692 59 9644afd9]
      summary: [sealed 270 48 0d532490, sealed 384 51 9610a038]
  spreading:
    ask: How are the pairs spread out?
    by-sowing:
      says: By moves that pass over the two leftmost holes. The heap is sown once no other hole can be, and thereafter all holes are used.
      quotation:
        - sealed 2793 80 82e53e05
        - sealed 2987 45 8bab4175
        - sealed 3225 61 e4d60a64
      rules:
        regions: {left-column: {own: A1 B1}}
        clauses:
          heap-last:
            when: a move is considered
            if: [own tally opened is 0, origin is in own-left-end]
            then: allow it only as a last resort
          heap-sown: {when: a move begins, if: origin is in own-left-end, then: set own tally opened to 1}
          short-circuit:
            when: a counter is about to be dropped
            if: [own tally opened is 0, here is in own-left-column]
            then: skip the hole
    by-hand:
      says: They are simply set out so before play.
      conjectured: The summary gives the result, and no moves that lead to it.
      rules:
        clauses:
          spread:
            when: a round begins
            then: [move 1 from own-outer-row to own hand, move 1 from own hand to own-inner-row, move 1 from own-inner-left-end to own-left-end]
            rank: 5
  early-captures:
    ask: May a player capture while still spreading the pairs?
    when: {spreading: [by-sowing]}
    allowed:
      says: Captures are made from the first move.
      conjectured: Silva does not forbid them. Without them, a search of the smallest board found no way to leave one counter in every hole.
    none:
      says: A player captures nothing until their heap has been sown.
      conjectured: Silva calls only the second phase the game proper.
      rules:
        clauses:
          no-early-capture:
            when: a lap ends
            if: [own tally opened is 0, last holds at least 2]
            then: sow on from last
  heap-first:
    ask: From which hole does the game proper begin?
    note: The summary allows any hole, but it bars single counters, so nothing else could be sown.
    heap:
      says: The game proper begins with the heap.
      quotation: sealed 3080 49 4eb078dd
      implied: {summary: sealed 1110 30 5c6d0595}
      reason: Every other hole then has one counter at most.
  sowing:
    following-holes: {quotation: [sealed 2450 44 af4c161a, sealed 2525 19 4aac31d7], summary: sealed 530 33 fb8e9daa}
  lone-counter:
    never: {quotation: sealed 2497 26 e0342f4e, summary: sealed 1110 30 5c6d0595}
  relay:
    sow-on:
      quotation: sealed 3312 30 cd0febb5
      quotation 713: sealed 1814 64 7f601d86
      summary: [sealed 630 40 2742ec45, sealed 1066 42 79714694]
  inner-capture:
    occupied-hole: {quotation 713: sealed 2114 45 9f6dd105, summary: sealed 743 44 3600349b}
  facing-holes:
    inner-and-outer:
      quotation 713: sealed 2177 94 82eaee25
      summary: [sealed 793 46 8a1c303b, sealed 911 47 d5641389]
  captives:
    ask: Do captured counters stay in the game?
    stay: {says: Captured counters stay in play., quotation: sealed 314 36 647e6f8f, summary: sealed 960 19 61e72881}
  resowing:
    after-last:
      quotation 713: sealed 2329 60 38a57835
      summary: sealed 975 68 3978a456
  empty-row:
    on-turn: {summary: sealed 1142 37 ae1c337a}
  victory:
    last: {conjectured: Neither text says what wins. We suppose that the player who cannot move has lost.}
readings:
  source: {}
  summary: {spreading: by-hand}
context:
  quotation:
    - … sealed 248 40 e3e2cfab
    - sealed 434 30 08c165a1 … sealed 850 14 6485d5c7
    - sealed 1268 22 1364473c … sealed 2032 17 138c347f
    - sealed 2326 33 a41e61f2
    - sealed 3381 30 1ff88089 …
