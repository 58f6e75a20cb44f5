format: 1
name: Aw-li On-nam Ot-tjin
records: [634]
questionnaire: sowing
by: Model-written
aliases: [Ot-tjin]
introduction: >-
  Carl Lumholtz watched this game of making fish among the Penihing of Borneo. His text gives ten holes to a row, but the record notes that his drawing has nine.
  He does not say from whose side he reckons right and left, nor clearly whether a fish can be made by any stone but the last.
questions:
  rows:
    2: {quotation: sealed 406 25 5a0b1cf7, summary: sealed 21 12 e95c9b98}
  holes:
    10: {quotation: sealed 433 15 e8f8cda7, summary: sealed 21 12 e95c9b98}
    9: {conjectured: The record's editor reports that the accompanying drawing shows nine.}
  store-holes:
    two: {quotation: [sealed 455 24 08c99ba4, sealed 2050 42 0a11fa9e], summary: sealed 40 27 10763253}
  sides:
    nearest: {quotation: [sealed 621 26 969a71f6, sealed 1096 25 dea964c3], summary: sealed 123 24 8ab54703}
  counters:
    choice: true
    3: {quotation: sealed 951 34 4e8ed782, summary: sealed 105 16 35adc946}
    2: &any {quotation: sealed 876 32 144f199a, summary: sealed 69 34 af0a1a11}
    4: *any
    5: *any
  direction:
    clockwise:
      implied: &way {quotation: sealed 1702 18 54947441}
      reason: From right to left along a player's own row is clockwise.
    anticlockwise:
      summary: sealed 298 31 80de319e
      implied: *way
      reason: The words are used of the second player, whose row Lumholtz may be viewing from across the board.
  sowing:
    following-holes:
      quotation: [sealed 1131 39 9ae93552, sealed 1172 45 36910f22]
      summary: sealed 195 36 5b1eefca
  passing-over:
    none: {quotation: sealed 2352 18 501d3163, summary: sealed 205 26 26799f6c}
  relay:
    sow-on:
      quotation: [sealed 1219 37 26339254, sealed 1579 37 4c69030f, sealed 2181 51 d84d11b5]
      summary: sealed 240 56 14f26ff3
  capture-count:
    note: Neither text says what a player does after making a fish. The hole is then empty, and we end the move.
    as-at-start:
      says: A hole is captured when it is made up to the number with which each began.
      quotation: [sealed 1400 44 46cfecf8, sealed 1856 69 99254643]
      summary: sealed 358 74 5294be5c
      rules:
        clauses:
          fish: {when: a lap ends, if: last holds as many as at the start, then: [take last, end the move]}
  passing-fish:
    ask: Can a stone other than the last make a fish?
    last-only:
      says: Only the last stone of a lap makes a fish.
      conjectured: Lumholtz attends only to the last hole of each lap, but states no such limit.
    any-stone:
      says: Any stone that makes up the number wins that hole for the player sowing.
      conjectured: He says only that the stones must be brought together in one hole.
      rules:
        clauses:
          passing-fish: {when: a counter has been dropped, if: [the handful holds at least 1, here holds as many as at the start], then: take here}
  empty-row:
    on-turn:
      implied: &empty {quotation: sealed 2510 31 2945d83c, summary: sealed 479 31 6552e514}
      reason: Neither text says whether the opponent's next move can still save the player.
    after-move: {implied: *empty, reason: It may be enough that the row is empty.}
  repetition:
    stops:
      implied: {quotation: sealed 2555 99 59dc08c2}
      reason: He does not say how an impasse is recognised. We stop, with no winner, when a position returns.
  victory:
    last: {quotation: sealed 2542 11 346e19aa, summary: sealed 511 8 db0ea472}
context:
  quotation:
    - … sealed 286 16 a9af6a5b
    - sealed 481 23 485a6f21
    - sealed 649 16 8a47d2ca … sealed 852 22 b609752b
    - sealed 2094 31 fd9087be
    - sealed 2416 27 5ec811b1
    - sealed 2768 24 29946e35
