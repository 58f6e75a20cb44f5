format: 1
name: Awari
records: [1185]
questionnaire: sowing
by: Model-written
aliases: [Langa-holo]
introduction: >-
  Herskovits describes this game of the Ndyuka, and says that it is nearly the same as the wari of most of the West Indies. His two examples can be tried.
  The quotation leaves out the words that say when the game is over, so its reading borrows the summary's ending.
questions:
  rows:
    2:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 279 51 89593d97}
      reason: Each of two players has one long side.
  holes:
    6:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 1179 35 0540827f}
      reason: The rows are lettered from a to f, and sowing passes from one f to the other.
  store-holes:
    two: {quotation: sealed 2229 20 a1dd9b28}
  sides:
    nearest: {quotation: [sealed 258 30 a73cb463, sealed 796 45 a0d5f5b9], summary: sealed 530 26 9d717d7d}
  counters:
    4: {quotation: sealed 737 19 7e0ce500, summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 897 36 6a8134cf, summary: sealed 53 30 ffaad2dd}
  sowing:
    following-holes: {quotation: [sealed 843 48 f94b56b8, sealed 1050 26 c15f2f3c], summary: sealed 39 13 5e3e2005}
  feed:
    none:
      implied: {quotation: sealed 2111 49 198f61b9}
      reason: The opponent may take several moves to get there, and no duty to hasten is mentioned.
    if-possible:
      summary: sealed 558 63 889fdbb4
      implied: {quotation: sealed 2111 49 198f61b9}
      reason: Reaching that row may be what the opponent is bound to do, as soon as a move allows it.
  origin:
    skipped: {quotation: [sealed 1253 43 3eaa5468, sealed 1437 26 9eb81926], summary: sealed 119 46 ea8f3e79}
  capture-count:
    2-or-3: {quotation: sealed 1619 47 be46e90e, summary: sealed 289 26 9da93fa8}
  count-hole:
    last: {quotation: sealed 1549 41 0a031d8a, summary: sealed 185 33 9d159ac1}
  count-row:
    opponent: {quotation: sealed 1808 48 866689c3, summary: sealed 224 23 bef3fbd9}
  count-chain:
    either-row:
      says: Yes, those before it, in an unbroken run that may go back into the player's own row
      implied: &run {summary: sealed 361 68 21475374}
      reason: The summary names a row only for the last counter.
      rules:
        clauses:
          run:
            when: a lap ends
            if: [last is the opponent's, last holds 2 3, previous holds 2 3]
            then: [take run-behind of previous, take last, end the move]
    backwards:
      quotation: [sealed 1680 63 501ef3a1, sealed 1745 40 5bebe426]
      implied: *run
      reason: The summary may mean the run to keep to the opponent's row, where it begins.
  singles:
    play-stops: {summary: sealed 623 73 ea8a180f}
  empty-row:
    passes: {quotation: [sealed 2044 51 294ccbb4, sealed 2111 72 5db39917]}
  victory:
    takings: {quotation: [sealed 476 34 bfd9bf3f, sealed 2263 45 75d611a9], summary: sealed 698 46 79bc6199}
readings:
  source: {singles: play-stops}
  summary: {}
claims:
  first-moves:
    says: The first player's second hole is sown to the end of the row, and the reply from the fifth hole reaches the first player's third.
    note: Herskovits letters the first player's row against the direction of sowing, so that his E is our B.
    quotation: [sealed 1013 31 6564632e, sealed 1101 28 bc9fe275]
    moves: B e
    expect: {first: 5 1 6 5 5 5, second: 4 4 4 4 0 5}
  thirteen:
    says: Thirteen counters go round, pass over the hole that they left, and end two holes beyond it.
    note: His C is our D, and his A our F. The rest of the position is ours.
    quotation: sealed 1480 30 0464d796
    start: {first: 0 0 0 13 0 0, second: 4 4 4 4 4 4}
    moves: D
    expect: {first: 1 1 1 0 2 2}
context:
  quotation: [… sealed 143 23 840c6034, sealed 512 22 d0f1872f … sealed 690 21 184ff337]
