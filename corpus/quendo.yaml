format: 1
name: Quendo
records: [1304]
questionnaire: sowing
by: Model-written
introduction: >-
  A chase round a ring of holes, which Silva describes among the Chokwe. A hole belongs to whoever's stones are in it, and the players have no choices to make.
  The excerpt names two cases in which a move is compound, but breaks off before saying how it goes on.
questions:
  ring:
    ask: On what is the game played?
    rim-or-circle:
      says: The holes form one ring, either the rim of a four-row board or a circle.
      quotation: [sealed 60 60 8878437f, sealed 198 26 d0432d0f]
      summary: [sealed 11 31 02778b42, sealed 59 26 e5c6fbf1]
  frame:
    ask: How large is the four-row board?
    note: Silva's boards for Tchela have six to eight holes in a row, and usually eight.
    eight: {says: The four-row board has eight holes in a row., summary: sealed 0 9 8f759f91}
  rows:
    2: {conjectured: "The board plays two sides, so the ring is drawn as two halves."}
  holes:
    choice: true
    5-15: {quotation: sealed 236 37 22ae731c, summary: sealed 89 28 e6666a51}
  shape:
    circle: {quotation: sealed 207 17 26478acb, summary: sealed 69 16 2e0df905}
  counters:
    choice: true
    2: &counters {quotation: sealed 549 26 dfc41040, summary: sealed 119 29 866917d5}
    1: *counters
    3: *counters
    4: *counters
  teams:
    choice: true
    alone: {quotation: sealed 350 26 0b92db6c, summary: sealed 150 21 9d3e203c}
    more-sides:
      says: More than two may play, and each begins with an equal stretch of the ring.
      quotation: [sealed 350 26 0b92db6c, sealed 1108 52 1762a621]
      summary: sealed 150 52 ebccdf1e
  direction:
    anticlockwise:
      summary: sealed 236 30 ffaad2dd
      implied: {quotation: sealed 445 31 4ca8befe}
      reason: The direct sense is that of mathematics, against the clock.
  sowing:
    following-holes: {quotation: sealed 477 32 ed11080d, summary: sealed 222 13 5e3e2005}
  hindmost:
    ask: From which hole does a player sow?
    always:
      says: Always from the hindmost of a run of their holes
      rules: {clauses: {hindmost: {when: a move is considered, if: [previous of origin is the player's, previous of origin is occupied], then: forbid it}}}
      quotation: [sealed 1485 41 f3625f02, sealed 725 57 573c5880]
      summary: sealed 367 36 c650d7b9
  holding:
    ask: Whose is a hole that has been emptied?
    next-comer:
      says: It goes to the next player who sows into it
      rules: {clauses: {occupy: {when: a counter has been dropped, if: here holds 1, then: annex here, rank: 1}}}
      quotation: sealed 1817 57 65c0b67f
      summary: sealed 280 50 ff8be0d6
  taking-over:
    ask: Which counters win an opposing hole, whose contents stay in play?
    every-counter:
      says: Every counter that falls in one
      rules: {clauses: {take-over: {when: a counter has been dropped, if: here is the opponent's, then: annex here, rank: 2}}}
      quotation: [sealed 2147 74 4011f9b5, sealed 3019 48 2be0309e]
    last-counter:
      says: Only the last that is sown
      rules: {clauses: {take-over: {when: a counter has been dropped, if: [here is the opponent's, the handful holds 0], then: annex here, rank: 2}}}
      summary: sealed 405 105 437cf9dd
  runs:
    ask: Which hole is hindmost, when a player's holes no longer lie together?
    note: They can be parted only if the last counter alone wins a hole, as in the summary.
    when: {taking-over: [last-counter]}
    any-run:
      says: Each unbroken run of the player's holes has a hindmost, and the player chooses among them.
      conjectured: The summary names a single hole, but does not say which it is when the runs lie apart on the ring. The choice is ours, and Silva allows none.
  flying:
    ask: How does a player's only counter move?
    flies:
      says: It flies over the empty holes, to the first of the opponent's
      rules: {clauses: {flying: {when: a counter is about to be dropped, if: [the handful holds 1, the player has 0 on the board, here is empty], then: skip the hole}}}
      quotation: sealed 2892 74 9b1abdc1
      summary: sealed 612 60 9e96447b
  compound:
    ask: When does a player sow more than once?
    note: We take a compound move to be a new sowing from the hindmost hole, as in Silva's Mwendo.
    optional: true
    short-or-quendo:
      says: When the counters fall short of the player's foremost hole and empty holes lie ahead, or reach just one empty hole beyond it
      rules:
        clauses:
          quendo: {when: a lap ends, if: [last holds 1, previous is the player's, previous holds at least 2, the opponent can sow], then: [move again, end the move]}
          short: {when: a lap ends, if: [next is the player's, next is occupied], then: set tally short to 1}
          find-the-front: {when: a lap ends, if: [next is the player's, next is occupied, the opponent can sow], then: [go on to next, repeat]}
          fell-short: {when: a lap ends, if: [tally short is 1, next is empty], then: move again}
          short-forgotten: {when: a move ends, then: set tally short to 0}
      quotation: [sealed 2468 55 fe4037ee, sealed 2546 64 234a8f03, sealed 2694 58 51fb80fb]
  victory:
    last: {quotation: sealed 2375 61 a6ec9367, summary: sealed 674 56 53caaaf9}
claims:
  no-choice:
    says: The result is fixed by the start, and so the reply to the first move is forced.
    quotation: sealed 800 50 3c7c6c2a
    moves: A
    expect: {legal: a}
  eighteen:
    says: With two players, eighteen holes and one stone in each, nobody ever takes an opposing hole.
    quotation: sealed 1391 40 411e62ce
    answers: {holes: 9, counters: 1}
    never: {uses: taking-over}
context:
  quotation: [sealed 958 10 a7ea35f6, sealed 2438 20 8e665a53]
random-play:
  flying: The players have no choices, so every game on the first board is the same, and in it nobody is left with one stone.
