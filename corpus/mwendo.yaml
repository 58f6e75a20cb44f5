format: 1
name: Mwendo
records: [1305]
questionnaire: sowing
by: Model-written
introduction: >-
  A children's chase round a ring of holes, which Silva describes by its differences from Quendo. Empty holes take two stones each, and a player may
  move a hole whole, so there is room for skill. One of its two layouts belongs to a legend that the record lacks.
refers:
  - {quotation: sealed 50 13 5d4cac21, to: 1304}
  - {quotation: sealed 365 49 cc8c2faa, to: 714}
questions:
  ring:
    ask: On what is the game played?
    rim: {says: The holes form one ring round the rim of a four-row board., quotation: sealed 329 32 3b500f14, summary: sealed 14 31 02778b42}
  rows:
    2: {conjectured: "The board plays two sides, so the ring is drawn as two halves."}
  holes:
    note: Half the rim has two holes more than one row of the four-row board.
    choice: true
    8-18: {quotation 714: sealed 879 14 49c95923, summary: sealed 0 12 7f26685e}
    6-7: {summary: sealed 0 12 7f26685e}
  shape:
    circle: {conjectured: The rim is drawn as a circle.}
  counters:
    3: {quotation: sealed 416 24 838d4a8e, summary: sealed 47 23 15be264c}
  other-layout:
    ask: Is there another way to set out the game?
    optional: true
    legend: {says: "The game may also be set out as in the legend of Muvalavala's origin, which the record does not give.", quotation: sealed 200 58 429d3860}
  teams:
    choice: true
    alone:
      implied: {quotation: sealed 493 26 c65fbad1, summary: sealed 72 21 9d3e203c}
      reason: More than two are allowed, and not required.
    more-sides:
      says: More than two may play, and the holes are shared among them.
      quotation: sealed 462 57 c0838380
      summary: [sealed 72 21 9d3e203c, sealed 95 29 183998b1]
  direction:
    clockwise:
      summary: sealed 158 24 56c6c8b7
      implied: {quotation: sealed 635 31 01c1faf7}
      reason: This is the reverse of the direct sense, which is against the clock.
  sowing:
    two-in-empty:
      says: One counter in each occupied hole that follows, and two in each empty one
      rules:
        sow: following-holes
        clauses: {second-counter: {when: a counter has been dropped, if: [here holds 1, the handful holds at least 1], then: move 1 from the handful to here, rank: 3}}
      quotation: sealed 733 61 e3c4b9a9
      summary: sealed 202 41 c1f7b4d9
  hindmost:
    ask: From which hole does a player sow?
    always:
      says: Always from the hindmost of a run of their holes
      rules: {clauses: {hindmost: {when: a move is considered, if: [previous of origin is the player's, previous of origin is occupied], then: forbid it}}}
      quotation: sealed 537 52 f501215f
      summary: sealed 344 37 39cb5499
  holding:
    ask: Whose is a hole that has been emptied?
    next-comer:
      says: It goes to the next player who sows into it
      rules: {clauses: {occupy: {when: a counter has been dropped, if: here holds 1, then: annex here, rank: 1}}}
      quotation 1304: sealed 1817 57 65c0b67f
      summary: sealed 257 50 ff8be0d6
  taking-over:
    ask: Which counters win an opposing hole, whose contents stay in play?
    every-counter:
      says: Every counter that falls in one
      rules: {clauses: {take-over: {when: a counter has been dropped, if: here is the opponent's, then: annex here, rank: 2}}}
      quotation: [sealed 1211 49 2c11d668, sealed 1380 33 cc656124]
      implied: {summary: sealed 983 69 9277a621}
      reason: A counter can be left after a capture only if one before the last has made it.
    last-counter:
      says: Only the last that is sown, or the last but one if it falls in the opponent's only hole
      rules:
        clauses:
          take-over: {when: a counter has been dropped, if: [here is the opponent's, the handful holds 0], then: annex here, rank: 2}
          take-over-with-one-over: {when: a counter has been dropped, if: [here is the opponent's, tally one-over is 1], then: annex here, rank: 4}
      implied: {summary: sealed 629 105 437cf9dd}
      reason: The summary's rule of capture names no other counter. Its rule for a counter left over needs the one exception.
  runs:
    ask: Which hole is hindmost, when a player's holes no longer lie together?
    note: They can be parted only if the last counter alone wins a hole, as in the summary.
    when: {taking-over: [last-counter]}
    any-run:
      says: The player chooses among the hindmost holes of their several runs.
      conjectured: The summary names one hole, but on a ring no run lies behind all the others.
  again:
    ask: What if a sowing ends where the hole was empty?
    note: We take this to mean that the last counter lies there alone, as Silva's reason for the next rule suggests.
    sows-again:
      says: The player sows again, from their hindmost hole
      rules:
        clauses:
          new-sowing: {when: a move begins, then: set tally mwendo to 0, rank: 2}
          mwendo: {when: a lap ends, if: [last holds 1, the opponent can sow], then: [set tally mwendo to 1, move again], rank: 2}
      quotation: [sealed 841 20 4618af57, sealed 890 28 4fa04bee, sealed 1094 38 765e82bf]
      summary: sealed 416 47 a0720225
  joining:
    ask: May a hole be moved whole?
    note: A word has dropped out at the end of the summary's sentence. On the board the player names their hole, and then either the next hole, to join them, or passes, to sow. We take the summary's next hole to be the player's own, as it is in Silva.
    kulumbakana:
      says: Instead of sowing, the hindmost hole may be emptied into the player's next, but not just after a last counter has fallen in an empty hole
      rules:
        clauses:
          join:
            when: a move begins
            if: [tally mwendo is 0, next of origin is the player's, next of origin is occupied]
            then: [may choose a hole in next of origin, move all from origin to chosen, end the move]
            rank: 1
      quotation: [sealed 1575 62 5840e99a, sealed 1763 39 c2da06e2]
      summary: [sealed 517 71 28ea5e67, sealed 594 32 1a4acb03]
  flying:
    ask: How does a player's only counter move?
    flies:
      says: It flies over the empty holes, to the first of the opponent's
      rules: {clauses: {flying: {when: a counter is about to be dropped, if: [the handful holds 1, the player has 0 on the board, here is empty], then: skip the hole}}}
      quotation: sealed 2398 50 55bf2481
      summary: sealed 836 60 9e96447b
  victory:
    last: {quotation: sealed 2068 34 62e18fd1, summary: sealed 898 56 53caaaf9}
  spare-counters:
    ask: What of the counters that a winner still has in hand?
    optional: true
    last-hole: {says: The winner may leave them all in the last hole., quotation: sealed 2116 49 7783f4c9}
  one-over:
    ask: What if exactly one counter is left after the opponent's last hole?
    optional: true
    reprieve:
      says: The game is not won. That counter goes in the next hole and becomes the opponent's, who flies with it.
      rules:
        clauses:
          one-over: {when: a counter is about to be dropped, if: [here is the opponent's, here is occupied, here holds all that the opponent has, the handful holds 2], then: set tally one-over to 1, rank: 2}
          reprieve: {when: a lap ends, if: [tally one-over is 1, the opponent has 0 on the board], then: [set tally one-over to 0, cede last, end the move], rank: 3}
          no-reprieve: {when: a move ends, then: set tally one-over to 0}
      quotation: [sealed 2192 52 436178fb, sealed 2351 36 a4bd9579]
      summary: sealed 1098 58 47ab59e7
  last-pair:
    ask: Does a player win by leaving the opponent one hole of two?
    wins:
      says: Yes, at once
      rules:
        clauses:
          last-pair: {when: a lap ends, if: [the opponent has 2 on the board, next is the opponent's, next holds 2], then: the player wins, rank: 1}
          pair-not-sown: {when: a move is considered, if: [the player has 2 on the board, origin holds 2], then: forbid it}
          last-pair-elsewhere: {when: a player has no move, if: the player has 2 on the board, then: the opponent wins}
      quotation: sealed 2589 41 9a8fb91a
      summary: sealed 1234 63 56b11f50
readings:
  source: {}
  summary: {taking-over: last-counter}
context:
  quotation: [sealed 1886 9 b0418c8c, sealed 2632 30 d9b8d618 …]
