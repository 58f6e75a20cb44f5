format: 1
name: Dongjintian
records: [671]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Mojiang County in Yunnan, which Eagle learnt in 1994 from Wang Hongbin, a young Hani man. The board plays the game for two, which Eagle gives in a single line.
  Most of the account concerns a game for four, in which the stones wander over a grid at the sower's choice.
questions:
  rows:
    2: {quotation: sealed 298 3 50738691, summary: sealed 0 9 6ad46f18}
  holes:
    5: {quotation: sealed 298 3 50738691, summary: sealed 0 9 6ad46f18}
  store-holes:
    none: {quotation: sealed 303 9 7f8dd358}
  counters:
    5: {quotation: sealed 314 37 a91aad5f, summary: sealed 11 33 4953460b}
  teams:
    choice: true
    alone: {quotation: sealed 260 36 9811e192, summary: sealed 791 39 63527062}
    more-sides: {quotation: sealed 425 47 aa8f17bc, summary: sealed 519 19 29dba91b}
  direction:
    note: Neither text says how often the choice is made. We allow it at every move, as Eagle does in record 688.
    either: {quotation: sealed 387 20 40ddf650, summary: sealed 34 37 eb8e18c2}
  sowing:
    following-holes: {quotation: sealed 1733 26 b2be2e58, summary: sealed 34 17 dee93fc1}
  relay:
    next-hole:
      quotation: [sealed 353 19 6c4d63db, sealed 1771 136 93f9d86e]
      summary: sealed 114 82 74b54a22
  gap-capture:
    beyond:
      quotation: [sealed 353 32 3e7406b6, sealed 1909 76 377f2b32]
      summary: sealed 230 105 317fcf78
  gap-chain:
    alternate:
      summary: sealed 337 73 db8220b4
      implied: {quotation: sealed 353 32 3e7406b6}
      reason: Eagle explains this term in record 688 as taking a whole alternating series. Here, for four players, he mentions only one hole.
  victory:
    takings: {summary: sealed 1314 46 b996c0b5}
  rounds:
    none:
      quotation: sealed 409 9 4c5ac262
      implied: {summary: sealed 1329 31 2fd6dc61}
      reason: The summary decides the game by one count.
  board-for-four:
    ask: What is the board for four players?
    when: {teams: [more-sides]}
    four-by-five:
      says: Four players use a grid of four by five, with five counters to a hole.
      quotation: [sealed 588 45 e2f2f4dc, sealed 635 25 5be76105]
      summary: sealed 540 46 b0db54ca
  holes-for-four:
    ask: With four players, from which holes may each sow?
    when: {teams: [more-sides]}
    any: {says: Each of four players may sow any hole., quotation: sealed 677 42 827622d9, summary: sealed 587 29 63cacb5a}
  path-for-four:
    ask: With four players, what path does a sowing take?
    when: {teams: [more-sides]}
    wandering:
      says: Each counter goes in a neighbouring hole of the sower's choice, along a row or a column, but never straight back.
      not-modelled: The board sows only along a fixed track.
      quotation:
        - sealed 742 78 1a300018
        - sealed 873 48 6df38413
        - sealed 928 59 ea5aa77f
        - sealed 1285 58 aadd2b08
      summary: sealed 667 94 91a4a812
  ahead-for-four:
    ask: With four players, where does a move go on or capture?
    when: {teams: [more-sides]}
    straight-ahead:
      says: Relays and captures are made only in line with the last step, and so not where that line leaves the board.
      quotation:
        - sealed 1636 80 d60877d7
        - sealed 2048 68 6bb95caa
        - sealed 2163 83 16f89118
      summary:
        - sealed 888 64 77d0bc7e
        - sealed 1015 62 2ac9c5ba
        - sealed 1141 106 496af33b
  centre-for-four:
    ask: With four players, is any hole safe?
    when: {teams: [more-sides]}
    two-central:
      says: The two central holes are never captured.
      quotation: sealed 2271 81 83b2c62a
      summary: sealed 1249 50 f4258df6
claims:
  fifty-two:
    says: With four players, four stones lifted diagonally next to a corner can be sown in 52 ways.
    quotation: sealed 1532 53 11ac2850
    not-modelled: The board does not play the game for four.
    note: A separate count of the paths, outside the engine, gives 46 on four rows of five. It gives 52 on five rows of five.
context:
  quotation:
    - … sealed 238 20 d29372e5
    - sealed 486 25 11c0668c … sealed 561 10 ef90831d
    - sealed 1389 29 7d8afe78
    - sealed 1987 38 313a4844
