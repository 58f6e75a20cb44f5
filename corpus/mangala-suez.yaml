format: 1
name: Mangala (Suez)
records: [668]
questionnaire: sowing
by: Model-written
introduction: >-
  A quick game with cowries, which Parker calls Arabian and explains by comparison with those of Ceylon. After the first two moves his players have no choice
  of hole. He does not say who picks the three empty holes, or just when the round is over.
questions:
  rows:
    2:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 67 37 f10ad17b}
      reason: The board has two sides, with holes that face one another.
  holes:
    6:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 124 28 97774157}
      reason: Three empty holes and nine filled make twelve.
  counters:
    8: {quotation: sealed 153 29 cbd30c7e, summary: sealed 11 27 5fc0c854}
  gaps:
    ask: Which holes begin empty?
    note: On the board each player picks the holes of their own row, and the counters from them are laid by. Where the rows differ, South's has the two.
    three-in-all:
      says: Any two in one row and any one in the other
      rules:
        clauses:
          first-gap: {when: a round begins, then: [choose an occupied hole in own-side, move all from chosen to own hand]}
          second-gap: {when: a round begins, if: the player is South, then: [choose an occupied hole in own-side, move all from chosen to own hand]}
      quotation: sealed 53 66 d30fdaac
    three-in-a-row:
      says: In a player's row, any two in one half and any one in the other
      rules:
        clauses:
          first-gap: {when: a round begins, then: [choose an occupied hole in own-left-half, move all from chosen to own hand, choose an occupied hole in own-right-half, move all from chosen to own hand]}
          second-gap: {when: a round begins, then: [choose an occupied hole in own-side, move all from chosen to own hand]}
      summary: sealed 40 91 d415f6ec
  direction:
    anticlockwise: {quotation: sealed 273 24 f4c8b48c, summary: sealed 140 30 ffaad2dd}
  sowing:
    following-holes: {quotation: [sealed 209 45 f453494d, sealed 308 27 169f4264], summary: sealed 133 12 7b2a1d5c}
  passing-over:
    none: {conjectured: "In Puhulmutu threes are passed over because they can be captured, and here they cannot."}
    threes: {conjectured: Parker's comparison with Puhulmutu may extend to this rule.}
  relay:
    sow-on:
      quotation: [sealed 337 45 ea18658c, sealed 823 78 687cd51a, sealed 915 31 6238aa48]
      summary: [sealed 260 44 c78f9afe, sealed 574 46 a3219a85]
  capture:
    either-row-and-on:
      says: In either row, it captures the hole opposite and is then sown on
      rules: {clauses: {capture-and-on: {when: a lap ends, if: [last holds 1, opposite is occupied], then: [take opposite, sow on from last], rank: 30}}}
      quotation: [sealed 564 72 cc66ab92, sealed 704 67 ee419e7d]
      summary: [sealed 366 46 fa3de8c7, sealed 443 59 15c2e92a]
  first-captures:
    sows-on: {quotation: sealed 398 75 81571c50, summary: sealed 172 30 d0b2684f}
  forced-start:
    ask: When must a player begin just after the hole where the other stopped?
    note: That hole may lie in either row. The summary does not say what happens if it is empty, and in its reading the choice is then free.
    always:
      says: At every move after the first two, from the first such hole that is occupied
      rules:
        clauses:
          find-start: {when: a move ends, if: [next is empty, any of the board is occupied], then: [go on to next, repeat]}
          mark-start: {when: a move ends, then: [unmark the board as start, mark next as start, restore the board]}
          either-row: {when: a turn begins, if: [the game has had at least 2 turns, the player can sow], then: annex the board}
          forced-start: {when: a move is considered, if: [the player has had at least 1 turns, origin is marked start], then: require it}
      quotation: [sealed 1019 92 796df012, sealed 1147 48 2fcb2c53]
    after-capture:
      says: Only after a move that has captured
      rules:
        clauses:
          find-start: {when: a move ends, then: [unmark the board as start, restore the board]}
          mark-start: {when: a move ends, if: [the turn has captured at least 1, next is occupied], then: mark next as start}
          either-row: {when: a turn begins, if: [any of the board is marked start, the player can sow], then: annex the board}
          forced-start: {when: a move is considered, if: origin is marked start, then: require it}
      implied: {summary: sealed 622 113 257e082e}
      reason: The summary binds a player only after a capture, and so leaves the choice free otherwise.
  empty-row:
    on-turn: {conjectured: Parker's Puhulmutu ends a round in this way.}
  victory:
    takings: {quotation: sealed 1253 35 53fe6844}
  leftovers:
    nobody: {conjectured: Parker counts only what has been eaten.}
  rounds:
    none: {quotation: sealed 1226 25 e2620dda}
context:
  quotation: sealed 1 32 58bf34d7
