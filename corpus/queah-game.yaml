format: 1
name: Queah Game
records: [1389]
questionnaire: pieces
by: Model-written
introduction: >-
  A game of the Queah of Liberia, played with sticks in a lattice, which Büttikofer described without giving its name. Each player has four sticks in play, and replaces losses from a stock.
  He counts fourteen compartments, and the summary's board has thirteen at most. His plate is not in the record.
questions:
  plan:
    ask: What spaces has the board?
    fourteen:
      says: A lattice of fourteen compartments
      quotation: sealed 94 74 7ae5b44c
      not-modelled: Without the plate we cannot tell how fourteen compartments lay, so a board of thirteen, conjectured from the summary, stands in for them.
    cross:
      says: Two crossing lines of five, and a further space beside the middle one
      summary: [sealed 23 34 605ee6c6, sealed 63 60 78a9ca1e]
      not-modelled: Taken literally these are ten spaces, with no edge of four on which to set out the sticks as the summary directs. A conjectured board of thirteen stands in for them.
  board:
    dark-squares-5x5:
      conjectured: The summary's cross has nine spaces. We put an extra one in each of its four angles, which makes thirteen.
  number:
    10: {quotation: sealed 242 42 bd26d19e, summary: sealed 125 21 a3110feb}
  layout:
    own-side:
      rules: {start: {first: b2 c1 d2 e1, second: d4 c5 b4 a5}}
      summary: sealed 172 87 03d56495
    note: The near edge of the lattice is a zigzag of five spaces. Büttikofer does not say where the four sticks stand.
  hand:
    6:
      implied: {quotation: sealed 471 37 c1eecedd, summary: [sealed 193 25 d2099e70, sealed 473 32 7ef111c2]}
      reason: Four of the ten are set out, and six remain.
  placing:
    replacing:
      says: Only to replace a piece that has been captured, for as long as the stock lasts
      quotation: [sealed 612 104 33320aa4, sealed 731 44 67edb797]
      summary: sealed 433 109 bd7a771a
      rules:
        place: or-move
        clauses:
          a-loss: {when: a piece lands, if: the move is a hop, then: set opponent tally lost to 1, rank: 1}
          made-good: {when: a piece lands, if: the move is a placing, then: set own tally lost to 0, rank: 2}
          only-after-a-loss: {when: a move is considered, if: [the move is a placing, own tally lost is 0], then: forbid it}
          at-once: {when: a move is considered, if: [the move is a placing, own tally lost is 1], then: require it}
  replacing-turn:
    ask: Does replacing a piece use up the turn?
    note: Neither text says where the new piece goes. We allow any empty space.
    moves-too:
      says: The player replaces the piece and then moves.
      conjectured: Neither text counts the replacement among the alternate moves.
      rules:
        clauses:
          then-move: {when: a piece lands, if: the move is a placing, then: move again, rank: 3}
    whole-turn:
      says: Replacing the piece is the player's whole turn.
      conjectured: Neither text rules this out.
  move:
    step: {summary: sealed 285 35 0c6ed162}
  capture:
    hop: {quotation: sealed 564 46 873b7e05, summary: sealed 372 46 3ed62ff7}
  blocked:
    loses: {quotation: sealed 822 55 cbb29cc0}
  victory:
    all: {quotation: sealed 777 39 ea4450a9, summary: sealed 559 42 bedbc865}
context:
  quotation: [… sealed 63 17 ea1a82ac, sealed 170 23 7ed741fc … sealed 228 12 55ef3061, sealed 313 31 25323eca … sealed 459 10 080849ef, sealed 879 25 9fa4c434 …]
