format: 1
name: Laomuzhu
records: [1247]
questionnaire: sowing
by: Model-written
introduction: >-
  Eagle had this game of the old sow and her piglets in 1995 from Li Ying, a Han woman of Longling County in Yunnan. A player's single large stone captures for its owner wherever it goes.
  The quotation gives neither the direction of sowing nor the end of a round, and for relays and captures it uses a technical term that Eagle explains under another game.
refers: {quotation: sealed 789 41 c9919827, to: 688}
questions:
  rows:
    2: {quotation: sealed 216 14 508eccca, summary: sealed 0 9 6ad46f18}
  holes:
    5: {quotation: sealed 216 14 508eccca, summary: sealed 0 9 6ad46f18}
  store-holes:
    none:
      quotation: sealed 221 9 7f8dd358
      implied: {summary: sealed 0 9 6ad46f18}
      reason: The summary describes the board as the two rows alone.
  sides:
    shared: {quotation: sealed 415 47 617f5bbe, summary: sealed 291 34 c40c81ed}
  counters:
    note: The board shows a large stone as a single marked counter.
    sow-and-piglets:
      says: Each player puts a large stone in any hole of their row, and five small ones in each of the others.
      quotation: [sealed 248 35 717aad74, sealed 487 55 588f32cd]
      summary: sealed 43 55 90be3167
      rules:
        hand: 21
        clauses:
          south-lays-out:
            when: a round begins
            if: [the round is 1, the player is South]
            then:
              - choose a hole in own-row
              - move 4 from own hand to own-row
              - move all from chosen to own hand
              - move 1 from own hand to own-row
              - mark chosen as large
              - mark chosen as southern
            rank: 1
          north-lays-out:
            when: a round begins
            if: [the round is 1, the player is North]
            then:
              - choose a hole in own-row
              - move 4 from own hand to own-row
              - move all from chosen to own hand
              - move 1 from own hand to own-row
              - mark chosen as large
            rank: 2
  teams:
    alone:
      quotation: sealed 385 16 a748b6ed
      implied: {summary: sealed 971 30 f9cd1a1d}
      reason: The summary speaks of one player and the other.
  direction:
    first-move-decides: {summary: sealed 184 70 048b5d04}
  sowing:
    following-holes: {quotation: sealed 839 18 256634e3, summary: sealed 147 15 d0c19703}
  relay:
    next-hole: {quotation 688: sealed 1921 44 14683026}
    next-if-occupied: {summary: [sealed 347 76 bad5f9ab, sealed 708 59 7f797af1]}
  empty-landing:
    ask: Can a last counter that falls in an empty hole capture beyond a gap?
    when: {relay: [next-if-occupied]}
    never:
      says: It cannot, for the turn ends at once.
      summary: sealed 729 38 f8920cf2
      rules:
        clauses:
          empty-landing: {when: a lap ends, if: [last holds 1, tally fed is 0], then: end the move}
          not-fed: {when: a counter is about to be dropped, then: set tally fed to 0, rank: 20}
          fed: {when: a counter is about to be dropped, if: here is occupied, then: set tally fed to 1, rank: 21}
          on-from-a-large-stone: {when: a lap ends, if: [last holds 1, tally fed is 1, next is occupied], then: sow on from next}
  gap-capture:
    beyond: {quotation 688: sealed 2040 63 f506d823, summary: sealed 473 62 4f227eda}
  gap-chain:
    alternate: {quotation 688: sealed 2110 65 1637c907, summary: sealed 549 60 9c99548c}
  large-stone:
    ask: What does a large stone do when it is sown?
    captures:
      says: It captures whatever is in the hole, even the other large stone, for its own owner, whoever is moving.
      quotation:
        - sealed 329 33 db1e8a51
        - sealed 926 68 0ce7bc9f
        - sealed 1051 49 25784d86
        - sealed 1117 61 7a1a54f5
        - sealed 1335 30 13e2a9f1
      summary: sealed 840 70 5e37b9ff
      rules:
        clauses:
          meets-the-other: {when: a counter is about to be dropped, if: [lap-origin is marked large, here is marked large], then: set tally met to 1}
          moves-on: {when: a counter is about to be dropped, if: lap-origin is marked large, then: [mark here as large, unmark here as southern]}
          stays-southern: {when: a counter is about to be dropped, if: [lap-origin is marked large, lap-origin is marked southern], then: mark here as southern}
          leaves-its-hole: {when: a counter is about to be dropped, if: lap-origin is marked large, then: [unmark lap-origin as large, unmark lap-origin as southern]}
          souths-stone: {when: a counter has been dropped, if: [here is marked southern, the player is South], then: set tally movers to 1}
          norths-stone: {when: a counter has been dropped, if: [here is marked large, here is not marked southern, the player is North], then: set tally movers to 1}
          for-the-mover:
            when: a counter has been dropped
            if: [here is marked large, here holds at least 2, tally movers is 1]
            then: [take here, move 1 from own takings to here]
          for-the-other:
            when: a counter has been dropped
            if: [here is marked large, here holds at least 2]
            then: [give here to the opponent, move 1 from opponent takings to here]
          stone-for-the-mover: {when: a counter has been dropped, if: [tally met is 1, tally movers is 1], then: add 1 to own tally stones}
          stone-for-the-other: {when: a counter has been dropped, if: [tally met is 1, tally movers is 0], then: add 1 to opponent tally stones}
          settled: {when: a counter has been dropped, if: here is marked large, then: [set tally met to 0, set tally movers to 0]}
  always-alone:
    ask: Can small stones lie in a hole with a large one?
    note: The board cannot follow a large stone among small ones, and plays this rule in every reading.
    never:
      says: They cannot, so a small stone sown on to a large one is captured for the large stone's owner.
      implied: {quotation: sealed 1242 34 95fce59d}
      reason: The large stone could not otherwise always be alone. Eagle refers to another game for this, which is not in the database.
  large-taken:
    ask: Can a large stone be captured in the ordinary way?
    kept:
      says: It can, and its captor has it for the next round.
      quotation: [sealed 859 29 f6dc9ea8, sealed 1740 42 008b6fdd]
      summary: sealed 1003 55 72bde7f8
      rules:
        clauses:
          find-a-large-stone: {when: a move ends, if: [any of the board is marked large, last is not marked large], then: [go on to next, repeat], rank: 1}
          large-stone-taken: {when: a move ends, if: [last is marked large, last is empty], then: [unmark last as large, unmark last as southern, add 1 to own tally stones], rank: 2}
          look-further: {when: a move ends, then: go on to next, rank: 3}
          find-the-other: {when: a move ends, if: [any of the board is marked large, last is not marked large], then: [go on to next, repeat], rank: 4}
          other-stone-taken: {when: a move ends, if: [last is marked large, last is empty], then: [unmark last as large, unmark last as southern, add 1 to own tally stones], rank: 5}
  empty-row:
    either-row:
      says: A round stops when a move leaves either row empty, although both players may sow from any hole. What is left goes to the player in whose row it lies.
      summary: sealed 1095 70 20a97457
      rules:
        empty-row: ends-on-turn
        clauses:
          near-row-empty: {when: a turn begins, if: all of own-row is empty, then: stop play, rank: 5}
          far-row-empty: {when: a turn begins, if: all of opponent-row is empty, then: [annex the board, stop play], rank: 6}
  leftovers:
    owner: {summary: sealed 1130 35 ba62627a}
  rounds:
    large-or-five:
      says: So far as their takings go, each player gives every hole a large stone or five small ones, and must use every large stone. The other holes stay in play, empty.
      quotation:
        - sealed 1409 45 94f5851f
        - sealed 1492 42 028cfd25
        - sealed 1858 30 d8e06dbe
      summary:
        - sealed 1260 44 fc1ee031
        - sealed 1306 44 179dcfd0
        - sealed 1420 36 e4fa6c32
      rules:
        rounds: by-clauses
        clauses:
          one-left-over: {when: a round ends, if: any of opponent-row is marked large, then: add 1 to opponent tally stones, rank: 1}
          two-left-over: {when: a round ends, if: 2 of opponent-row is marked large, then: add 1 to opponent tally stones, rank: 2}
          one-left-near: {when: a round ends, if: any of own-row is marked large, then: add 1 to own tally stones, rank: 3}
          two-left-near: {when: a round ends, if: 2 of own-row is marked large, then: add 1 to own tally stones, rank: 4}
          clear-the-marks: {when: a round ends, then: [unmark the board as large, unmark the board as southern], rank: 5}
          south-places:
            when: a round begins
            if: [the player is South, own tally stones is at least 1]
            then: [choose a hole in own-row, move 1 from own takings to chosen, mark chosen as large, mark chosen as southern, subtract 1 from own tally stones, repeat]
            rank: 3
          north-places:
            when: a round begins
            if: [the player is North, own tally stones is at least 1]
            then: [choose a hole in own-row, move 1 from own takings to chosen, mark chosen as large, subtract 1 from own tally stones, repeat]
            rank: 4
          fives:
            when: a round begins
            if: [the player has taken at least 5, any of own-row is empty]
            then: [choose a hole in own-row, move 5 from own takings to chosen, repeat]
            rank: 5
          not-filled-twice: {when: a choice is considered, if: chosen is occupied, then: forbid it}
  series-end:
    no-hole-filled:
      quotation: sealed 1904 41 fac806c0
      summary: sealed 1515 38 79c1add4
      rules:
        clauses:
          cannot-fill: {when: a round ends, if: [own tally stones is 0, the player has taken at most 4], then: the opponent wins, rank: 60}
          other-cannot-fill: {when: a round ends, if: [opponent tally stones is 0, the opponent has taken at most 4], then: the player wins, rank: 61}
claims:
  for-its-owner:
    says: A large stone captures for its owner even when the other player sows it.
    quotation: sealed 1180 40 c0f464f8
    note: The position is ours. North's large stone lies in the first hole, and South sows it.
    start: {first: 1 3 0 0 2, second: 2 0 0 0 0, marks: {large: A}}
    moves: A-acw
    expect: {first: 0 1 0 0 2, taken: [0, 3]}
context:
  quotation:
    - … sealed 174 25 919dc9d9
    - sealed 607 22 bec52b39 … sealed 765 16 021d8ad8
