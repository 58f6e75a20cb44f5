format: 1
name: Merekocdu
records: [1383]
questionnaire: sowing
by: Model-written
introduction: >-
  A children's game of Azerbaijan, played in a ring of pits and printed in Ahundov's collection of folk texts. The account gives no direction of sowing,
  and only hints at how pits are lost. The summary lets any pit be captured, where the source names those of the other side.
questions:
  rows:
    2:
      implied: {quotation: sealed 1 13 b2671806, summary: sealed 0 19 2a8a2638}
      reason: With two players the ring falls into two halves.
  holes:
    3: {quotation: sealed 54 17 512f5f94, summary: sealed 21 22 f4043902}
  shape:
    circle: {quotation: sealed 39 14 b5c53968, summary: sealed 45 20 a1fe3d7c}
  counters:
    7: {quotation: [sealed 92 26 5e1e65b8, sealed 236 29 1c1511d3], summary: sealed 67 23 22f32667}
  teams:
    choice: true
    alone: {quotation: sealed 11 26 d7e5cc02, summary: sealed 0 19 2a8a2638}
    more-sides: {quotation: sealed 20 17 fd5a44a0, summary: sealed 7 12 26c0e454}
  first-player:
    lot: {quotation: sealed 267 28 0f534d8f}
  sowing:
    note: Neither text provides for a single stone, which we let go on to the next pit.
    origin-first: {quotation: sealed 315 62 b3a3d8ad, summary: sealed 110 74 fc15f9e4}
  capture-count:
    2-or-4: {quotation: [sealed 442 21 14949072, sealed 535 45 1f338778], summary: sealed 228 29 56c42b58}
  count-hole:
    last: {quotation: sealed 465 60 cd06a16c, summary: sealed 186 40 7b641e47}
  count-row:
    opponent: {quotation: sealed 414 27 f718105a}
  by-number-of-players:
    ask: Do captures depend on how many play?
    optional: true
    unexplained: {says: Stones are won according to the number of players., not-modelled: The text does not explain how., quotation: sealed 379 33 d587a41c}
  empty-row:
    on-turn: {conjectured: "The source gives no ending for a round. Where only the other side's pits can be captured, play cannot be relied on to clear the board."}
    passes: {summary: sealed 292 50 7555a7a5}
  rounds:
    note: The source says that the loser's pits grow fewer. That they pass to the winner is plain only in the summary. Neither text says what a larger gain wins, and we give a further pit for each further seven.
    win-holes:
      summary: [sealed 344 18 69817fc0, sealed 446 35 1285f746, sealed 483 24 47a6f7d1]
      implied: {quotation: sealed 668 52 68aee4e5}
      reason: A pitful won from another child costs that child a pit, which supposes that the pits are filled again.
  margin:
    ask: How many counters must be gained, to cost the opponent a hole?
    seven: {says: A gain of seven counters is enough to cost the opponent a hole., quotation: sealed 625 36 1c334e36}
    over-seven:
      says: More than seven, so that a gain of just seven goes back
      summary: sealed 390 55 c59f601b
      rules:
        clauses:
          just-seven: {when: a round ends, if: the player has taken 28, then: move 1 from own takings to opponent takings, rank: 62}
          just-seven-to-the-other: {when: a round ends, if: the opponent has taken 28, then: move 1 from opponent takings to own takings, rank: 63}
  series-end:
    no-hole-filled:
      summary: sealed 509 78 c4397e48
      implied: {quotation: sealed 742 42 19735e0b}
      reason: A child drops out when all of his pits stand empty, as they do if he cannot fill one.
      rules:
        clauses:
          out: {when: a round ends, if: the player has taken at most 6, then: the opponent wins, rank: 60}
          other-out: {when: a round ends, if: the opponent has taken at most 6, then: the player wins, rank: 61}
context:
  quotation: [sealed 171 21 f9383b95 … sealed 226 8 187cbc84, sealed 582 14 5b43a3a3]
