format: 1
name: Whyo
records: [686]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of the Oron clan of the Ibibio, in Nigeria, reported by K. C. Murray. The entry gives only the points in which it differs from Obridje, and one of them,
  that the winner takes fours from an extra hole, depends on a rule of Obridje that the summary leaves out. Neither text says what follows a second game.
refers: {quotation: sealed 518 33 c6f5b04a, to: 687}
questions:
  rows:
    2: {quotation: sealed 379 9 a1f736aa, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 379 9 a1f736aa, summary: sealed 0 9 b611b455}
  store-holes:
    two:
      summary: sealed 10 15 4973f9c8
      implied: {quotation: sealed 658 12 8ddc03af}
      reason: Each player has one.
  sides:
    nearest: {quotation: sealed 754 18 5bfd2114, summary: sealed 98 24 420225ed}
  counters:
    4: {quotation: sealed 415 44 9e73d168, summary: sealed 27 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 498 18 9117a966, summary: sealed 67 30 ffaad2dd}
  sowing:
    following-holes: {quotation 687: sealed 490 23 3378ca90, summary: sealed 55 11 488b0b9d}
  relay:
    sow-on:
      quotation: sealed 461 24 a238b226
      summary: [sealed 227 63 07324a47, sealed 334 70 b1d33528]
  capture-count:
    4: {quotation 687: sealed 421 46 9df7d3b1, summary: sealed 177 48 8392709a}
  count-hole:
    last: {quotation 687: sealed 356 19 82e866d2, summary: sealed 124 51 da82a686}
  count-row:
    either:
      quotation 687: sealed 396 23 42cadf1d
      implied: {summary: sealed 158 28 c11db9bc}
      reason: The summary speaks of a hole without regard to its row.
  after-count:
    none: {quotation 687: sealed 323 52 cbca7e72, summary: sealed 124 75 956e0979}
  while-sowing:
    row-owner: {quotation 687: sealed 543 57 7e2fcf60}
  empty-row:
    on-turn: {quotation 687: sealed 616 34 66713126, summary: sealed 442 34 66713126}
  victory:
    takings: {quotation 687: sealed 672 40 8ae690b1}
  leftovers:
    owner:
      quotation: sealed 613 57 6c3d3a2a
      implied: {summary: sealed 505 46 d60cc362}
      reason: When one player cannot move, all that remains lies in the holes of the other, who moved last.
  rounds:
    choice: true
    none: {quotation: sealed 487 9 cf27dc47}
    one-hole-won:
      says: If a second game is played, the board is filled afresh, and the winner of the first holds one of the opponent's holes and takes fours from it.
      quotation: [sealed 676 76 691b2ffb, sealed 808 31 4d40adbd]
      summary: [sealed 596 53 2982b144, sealed 712 38 8b1ec3aa]
      rules:
        rounds: by-clauses
        clauses:
          fill-afresh:
            when: a round begins
            if: [the round is 2, the player has not begun the round]
            then: [move all from opponent takings to own takings, move 4 from own takings to the board]
            rank: 20
  extra-hole:
    ask: Which of the opponent's holes does the winner hold?
    when: {rounds: [one-hole-won]}
    next:
      says: The one that follows the winner's own row.
      summary: sealed 675 35 add2bf16
      rules:
        clauses:
          extra-hole: {when: a round begins, if: [the round is 2, the player has taken more], then: annex opponent-left-end, rank: 10}
  last-game:
    ask: What follows the second game?
    when: {rounds: [one-hole-won]}
    nothing:
      says: Play is over, and the board names the winner of the second game.
      conjectured: The entry calls this a game of one round, and describes only one sequel.
      rules:
        clauses:
          second-won: {when: a round ends, if: [the round is 2, the player has taken more], then: the player wins, rank: 60}
          second-lost: {when: a round ends, if: [the round is 2, the opponent has taken more], then: the opponent wins, rank: 61}
          second-drawn: {when: a round ends, if: [the round is 2, the player has taken 24], then: the game is drawn, rank: 62}
readings:
  source: {}
  summary: {while-sowing: none}
context:
  quotation: … sealed 338 28 811f6243
