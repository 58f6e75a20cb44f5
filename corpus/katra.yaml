format: 1
name: Katra
records: [745]
questionnaire: sowing
by: Model-written
introduction: Murray's notice of a four-row game of Madagascar, a pastime of women and the older children, for which Haddon is his authority among the Sakalava.
  Captured counters are sown again by their captor. The passage does not say how the game is won, and the record has no summary.
questions:
  rows:
    4: {quotation: sealed 162 11 aea871f7}
  holes:
    8: {quotation: sealed 162 11 aea871f7}
    6-10: {quotation: sealed 139 17 db20552c}
  store-holes:
    two: {quotation: sealed 228 35 117ca940}
    one: {quotation: sealed 175 32 4eb5ba70}
  counters:
    2: {quotation: sealed 328 22 804c1094}
  direction:
    first-move-decides:
      quotation: [sealed 389 47 4eee2f56, sealed 438 48 4f0b9379]
  reverse-holes:
    ask: Are there holes from which a player may turn and sow the other way?
    optional: true
    no-such-holes: {says: No hole lets a player sow the other way., quotation: sealed 300 26 3e574434}
  sowing:
    following-holes: {quotation: sealed 549 64 39eb23d9}
  relay:
    sow-on:
      quotation: [sealed 352 24 fa2788bd, sealed 649 64 4b133a58, sealed 723 74 7fd59684]
  inner-capture:
    occupied-hole: {quotation: sealed 799 39 609d2869}
  facing-holes:
    inner-if-several:
      says: The inner one alone, and only if it holds two or more
      rules:
        clauses:
          facing-capture:
            when: a lap ends
            if: [last is in own-inner-row, last holds at least 2, opposite holds at least 2]
            then: seize opposite
            rank: 24
      quotation: sealed 926 58 de5722a7
  resowing:
    with-last: {quotation: sealed 989 132 459151f3}
  inner-stop:
    ask: Is an occupied hole of the inner row sown on if it captures nothing?
    optional: true
    stops:
      says: A lap that ends in the inner row and captures nothing ends the move.
      rules:
        clauses:
          inner-stop: {when: a lap ends, if: last is in own-inner-row, then: end the move, rank: 28}
      quotation: sealed 858 62 defb0b4d
  outer-row-exposed:
    ask: Can the outer row be captured from once the inner row is empty?
    optional: true
    in-its-place:
      says: When the opponent's whole inner row is empty, the outer row is captured from on the same terms.
      rules:
        clauses:
          outer-row-exposed:
            when: a lap ends
            if: [last is in own-inner-row, last holds at least 2, all of opponent-inner-row is empty, behind-opposite holds at least 2]
            then: seize behind-opposite
            rank: 23
      quotation: sealed 1156 111 b9ecd643
  victory:
    last: {conjectured: 'No counter leaves the board, so there are no takings to count. The passage names no way of winning.'}
  rounds:
    none: {quotation: sealed 378 9 cf27dc47}
random-play: {never-ends: 'Single counters cannot be captured, so a player is emptied only if none of their last counters lies alone. No random game
    came to that, and the passage gives no ending.', victory: No random game reached the conjectured ending.}
context: {quotation: … sealed 116 21 c4cdb5f7}
