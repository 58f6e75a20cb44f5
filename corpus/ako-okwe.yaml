format: 1
name: Ako Okwe
records: [696, 1159]
questionnaire: sowing
by: Model-written
aliases: [Ezu ahia ako okwe, Okwe, Akwa nsa]
introduction: >-
  A game of south-eastern Nigeria that its players likened to marketing, reported by K. C. Murray from Owerri and Calabar provinces. The two records quote one entry,
  the second for a variant at Umuahia. It does not say how play ends, nor whether the rule on first captures binds each player or only the first to capture.
refers: {quotation 1159: sealed 61 6 fb99d477, to: 696}
questions:
  rows:
    2: &board {quotation 696: sealed 206 9 b422c3a9, summary 696: sealed 0 9 6ad46f18, summary 1159: sealed 0 9 6ad46f18}
  holes:
    5: *board
  store-holes:
    two: {quotation 696: sealed 220 10 35177df5, summary 696: sealed 15 10 35177df5, summary 1159: sealed 15 10 35177df5}
  sides:
    nearest: {quotation 696: sealed 348 25 b4918fec, summary 696: sealed 70 23 1d909750, summary 1159: sealed 70 23 1d909750}
  counters:
    10: {quotation 696: sealed 232 22 95874a3b, summary 696: sealed 27 25 ddf543d4, summary 1159: sealed 27 25 ddf543d4}
  direction:
    either: {quotation 696: sealed 288 36 aa187a51, summary 696: sealed 115 19 d6d59b56, summary 1159: sealed 115 19 d6d59b56}
  sowing:
    origin-first:
      summary 696: sealed 160 72 070976d2
      summary 1159: sealed 160 72 070976d2
      implied: {quotation 696: sealed 379 65 c083c665}
      reason: To leave one behind comes to the same as sowing the first one back.
  lone-counter:
    never:
      implied: {quotation 696: sealed 379 21 eb3fb937, summary 696: sealed 160 37 ca2b2a90, summary 1159: sealed 160 37 ca2b2a90}
      reason: A single counter would stay where it is.
  relay:
    none: {quotation 696: sealed 256 19 cbbbc3b4}
  capture-count:
    1-or-3-or-5-or-7-or-9:
      quotation 696: sealed 526 45 ee3199bf
      summary 696: sealed 320 28 2d1722b4
      summary 1159: sealed 320 28 2d1722b4
  count-hole:
    last: {quotation 696: sealed 464 36 1c0804ea, summary 696: sealed 234 33 28281c77, summary 1159: sealed 234 33 28281c77}
  first-takings:
    ask: Must the first captures be of a set size?
    note: We let a move that makes any other number stand, and take nothing.
    one-each:
      says: Each player's first capture must be of one counter.
      implied: &one {quotation 696: sealed 577 42 cdea0dbe, summary 696: sealed 377 35 dd9a1017}
      reason: The rule is most naturally a condition that each player must meet.
      rules:
        clauses:
          first-capture: {when: a lap ends, if: [the player has taken 0, last holds 3 5 7 9], then: end the move}
    one-in-the-game:
      says: The first capture of the game must be of one counter.
      implied: *one
      reason: The words do not mention each player.
      rules:
        clauses:
          first-capture: {when: a lap ends, if: [the player has taken 0, the opponent has taken 0, last holds 3 5 7 9], then: end the move}
    three-then-one-each:
      says: Each player must begin by capturing three counters, and then one.
      implied: &three
        quotation 1159: sealed 100 67 c55c5fbb
        summary 1159: sealed 377 65 7917b9ed
      reason: The rule is most naturally a condition that each player must meet.
      rules:
        clauses:
          first-capture: {when: a lap ends, if: [the player has taken 0, last holds 1 5 7 9], then: end the move}
          second-capture: {when: a lap ends, if: [the player has taken 3, last holds 3 5 7 9], then: end the move}
    three-then-one-in-the-game:
      says: The first capture of the game must be of three counters, and the second of one.
      implied: *three
      reason: The words do not mention each player.
      rules:
        clauses:
          first-capture: {when: a lap ends, if: [the board has 100 in play, last holds 1 5 7 9], then: end the move}
          second-capture: {when: a lap ends, if: [the board has 97 in play, last holds 3 5 7 9], then: end the move}
  rounds:
    none: {quotation 696: sealed 277 9 cf27dc47}
context:
  quotation 696: … sealed 191 13 1d9b5a71
  quotation 1159: [… sealed 69 16 37f2299f, sealed 169 35 26fb6b4a]
claims:
  first-single:
    says: A player can make a first capture of one counter.
    implied: {quotation 696: sealed 577 42 cdea0dbe}
    reason: A rule that requires it supposes that it can be done.
    note: >-
      It cannot be done. Every hole begins with ten and one must always stay, so no hole is empty before something has been captured, and no last counter can ever lie alone.
      The search is too short to show this. At Umuahia, where a three is taken first, the difficulty does not arise.
    reading: source-696
    can: {captures: 1}
random-play:
  never-captures: The first capture must be of one counter, which needs an empty hole. But one counter must always be left behind, so no hole is ever empty.
  never-ends: Nothing can be captured, and the entry gives no other ending. Play could stop only if a player had nothing but single counters.
  capture-count: The required first capture of a single counter can never be made, so no other can follow.
  count-hole: The required first capture of a single counter can never be made, so no other can follow.
