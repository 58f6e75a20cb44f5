format: 1
name: Quela
records: [732]
questionnaire: sowing
by: Model-written
introduction: >-
  A four-row game of the Quibala of Angola, which Silva learnt from chiefs and old men. He explains it by its differences from Tchela.
  Its first phase leans on figures that the record lacks, and he does not say here how the game is won.
refers: {quotation: [sealed 252 30 96255bb7, sealed 5086 23 2fd0a003], to: 720}
questions:
  rows:
    4: {quotation: sealed 1476 13 57e1c337}
  holes:
    choice: true
    7: {quotation: sealed 1484 5 cb039d32}
    6: {quotation: sealed 1476 5 8e61e6b4}
  store-holes:
    none: {quotation: sealed 2776 21 23bb5787}
  heads:
    ask: Has the board the extra holes that Tchela calls heads?
    none: {says: The board has no heads., quotation: sealed 341 25 fc323516}
  counters:
    arranged:
      says: As many as their owner chooses, with at most one in any inner hole
      rules:
        clauses:
          arrange: {when: a round begins, if: the player has at least 1 in hand, then: [choose a hole in own-side, move 1 from own hand to chosen, repeat]}
          one-inside: {when: a choice is considered, if: [chosen is in own-inner-row, chosen is occupied], then: forbid it}
      quotation: [sealed 3950 46 b8d00b5d, sealed 4025 59 4e7e0de0]
  hand-for-seven:
    ask: How many counters has each player, on the larger board?
    when: {holes: [7]}
    fourteen: {says: Fourteen, rules: {hand: 14}, quotation: sealed 2974 33 981b7580}
  hand-for-six:
    ask: How many counters has each player, on the smaller board?
    when: {holes: [6]}
    twelve: {says: Twelve, rules: {hand: 12}, quotation: sealed 2974 33 981b7580}
  counting-out:
    ask: How are the counters checked beforehand?
    pairs: {says: "The counters are first laid in pairs along the outer row, only to check their number.", quotation: sealed 3028 63 1f610c86}
  direction:
    anticlockwise:
      implied: {quotation: sealed 3499 15 8e2c8b58}
      reason: The direct sense is that of mathematics, against the clock.
  sowing:
    following-holes: {quotation: sealed 3661 47 146fb40f}
  lone-counter:
    last-resort: {quotation: sealed 3569 69 85d4366e}
  first-phase:
    ask: Are the heaps that a player has laid out held in reserve?
    reserved:
      says: >-
        The largest heap stands at the left of the outer row, and a column with more than two is at first left out of play. A player whose first pair is taken
        sows that heap, leaving one behind. A second heap waits until their pairs are gone, and then the ordinary rules apply.
      not-modelled: The account assumes one first pair, and layouts shown in missing figures. It does not cover the others that it allows, so the board plays every column from the start.
      quotation: [sealed 4097 70 bff9ec4e, sealed 4272 58 ea5419eb, sealed 4537 60 4b0e933a, sealed 4753 39 f1c4cce1, sealed 4866 43 e9251f1d, sealed 5007 29 0dc12dff]
  relay:
    sow-on:
      implied: {quotation: sealed 5047 30 cd0febb5}
      reason: A compound move is one of several laps, and a capture needs a lap that ends in an empty hole.
  inner-capture:
    empty-hole: {quotation 720: sealed 6086 41 08acbdf9}
  outer-capture:
    with-inner: {quotation 720: sealed 6140 100 0607098f}
  fleeing:
    ask: May a threatened counter flee?
    optional: true
    allowed:
      says: As in Tchela, a counter may jump the end hole of its row to escape capture.
      not-modelled: The move is explained only by an example, on a figure that the record lacks.
      quotation: sealed 5122 33 dfe9d6f3
  victory:
    last: {conjectured: "No winner is named. Captured counters leave the board, and there is no store to count them in."}
context:
  quotation:
    - … sealed 232 18 728ab433
    - sealed 428 18 d1b29733 … sealed 1436 27 2ca516a0
    - sealed 1491 21 169001f6 … sealed 2735 28 2a59059b
    - sealed 2827 30 3118beea
    - sealed 3181 28 2389edb2 … sealed 3480 17 9f8b7927
    - sealed 3829 23 2a7620ba
    - sealed 5157 34 6b032bc0 …
