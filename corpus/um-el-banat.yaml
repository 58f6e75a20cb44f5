format: 1
name: Um el Banat
aliases: [Um el Banât, Game of Daughters]
records: [703]
questionnaire: sowing
by: Model-written
introduction: >-
  The game of daughters, which Davies saw played with great skill among the Kababish of Sudan. A player wins houses in the other row, and the opponent pecks counters out of them.
  The figures are missing from the record, but his example of pecking can be rebuilt from the text.
questions:
  rows:
    2: {quotation: sealed 56 44 8b52c97f, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 86 14 1f849e6c, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 101 39 cc64390c, summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 302 30 ffaad2dd, summary: sealed 86 30 ffaad2dd}
  sowing:
    following-holes: {quotation: sealed 224 77 19e73e9d, summary: sealed 39 46 a7f0a1dc}
  relay:
    sow-on:
      quotation: [sealed 334 105 2d9eb1ab, sealed 643 35 2e81881b]
      summary: [sealed 213 40 2742ec45, sealed 255 52 675870bd]
  owning:
    last-hole:
      quotation:
        - sealed 886 35 2ac202d8
        - sealed 1401 84 8366ecb0
        - sealed 2262 63 78108443
        - sealed 2461 69 885d4608
      summary: [sealed 530 19 0da41bc3, sealed 758 41 51abe0fe, sealed 801 43 6a128a31, sealed 901 54 73931354]
  owning-count:
    4: {quotation: sealed 448 27 d69c74be, summary: sealed 360 39 103ceb89}
  owning-row:
    opponent: {quotation: sealed 476 31 4bcdfb4f, summary: sealed 452 44 62453185}
  owned-capture:
    two:
      quotation: sealed 1116 90 ee932599
      summary: [sealed 563 58 776f8b9b, sealed 623 66 54a913aa]
  after-owned-capture:
    moves-again: {quotation: sealed 1227 30 476b470f, summary: sealed 691 33 a7cfd88d}
  empty-row:
    passes: {quotation: sealed 2368 91 83bd2bec, summary: sealed 846 53 3d02b799}
  victory:
    takings: {quotation: sealed 2532 59 123b345e, summary: sealed 976 33 df4182f5}
  rounds:
    note: Davies showed in a figure which houses change hands. The summary fills them from the richer player's left, and so on into the other row.
    win-holes:
      quotation: [sealed 2702 31 501d785a, sealed 2735 69 ce300727]
      summary: [sealed 957 17 f21af2c3, sealed 1078 79 b2aa39f2]
  part-holeful:
    wins: {quotation: sealed 2952 54 78c49f8c, summary: sealed 1253 85 6d697e46}
  odd-halves:
    poorer:
      quotation: sealed 3047 72 bed3b1d0
      summary: sealed 1353 78 aabefdee
  series-end:
    all-holes: {quotation: sealed 3135 62 47a3c809, summary: sealed 1448 35 9e216f25}
claims:
  pecking:
    says: A player can peck the same daughter four times in one turn.
    note: The figure is missing. We put Y, X, W and the daughter in the first four houses, with three counters in Y, as the moves require.
    quotation: [sealed 1700 45 fbed4dea, sealed 1847 50 4717e919, sealed 1937 92 f92206fb]
    start: {first: 3 2 0 6 0 0, second: 2 0 0 0 0 0, holes: {D: owned-by-north}}
    moves: B C A C
    expect: {turn-captures: 8, mover: first}
context:
  quotation:
    - sealed 4 37 816f3c7e
    - sealed 944 25 1cce922a … sealed 1064 18 df83e440
    - sealed 1259 36 1f94bb14
    - sealed 1487 30 78a832aa … sealed 1665 16 499b30c4
    - sealed 2031 21 2bec52fd … sealed 2242 18 3bfaaf95
    - sealed 2621 28 2f0d64df
    - sealed 3388 36 b3276fbe …
