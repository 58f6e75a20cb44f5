format: 1
name: Merimueng-rimueng-do
records: [781]
questionnaire: pieces
by: Model-written
introduction: >-
  An Acehnese hunt of five tigers and fifteen sheep, described by Snouck Hurgronje. The excerpt does not say how the other four tigers come on, or how a sheep is killed.
  Nothing in the record describes the board, so the one played here is only a stand-in.
questions:
  board:
    triangle-with-rectangle: {conjectured: "The figure is missing. This board of twenty-three points is a stand-in that has room for the twenty pieces, and has no authority from the record."}
  number:
    5-against-15: {quotation: sealed 63 26 4d466026, summary: sealed 20 71 85764410}
  layout:
    empty: {quotation: sealed 91 75 2533efda, summary: sealed 93 34 72e44d9f}
  hand:
    unequal:
      rules: {hand: {first: 5, second: 15}}
      implied: {quotation: [sealed 111 29 f189d1ee, sealed 221 27 1b66eed1], summary: sealed 109 39 95bc08bc}
      reason: The board begins empty, so all the pieces begin in hand.
  placing:
    in-turn:
      summary: sealed 163 68 b1f63ced
      implied: {quotation: sealed 168 51 80d168d2}
      reason: The other four tigers must come on somehow, and their placings may count as moves.
    tigers-may-move:
      says: The sheep are all placed before any moves, but a tiger may move while others are still in hand.
      rules:
        place: or-move
        clauses:
          sheep-are-placed-first: {when: a move is considered, if: [the player is North, North has at least 1 in hand, the move is not a placing], then: forbid it}
      implied: {quotation: sealed 204 15 7fffe0f9}
      reason: Moves are spoken of as soon as one tiger and one sheep are down.
  move:
    step: {summary: sealed 227 33 c4b64eb7}
  lines-used:
    all: {summary: sealed 261 26 dbc176aa}
  capture:
    hop: {summary: sealed 289 41 bd76323f}
  hunt:
    one-side:
      implied: {quotation: sealed 276 49 640cd6e0, summary: sealed 289 27 ebf1553e}
      reason: Sheep are killed, and tigers only blocked.
  hunter:
    hunters-first:
      implied: {quotation: sealed 91 36 c413b2f5}
      reason: The tiger is named first, and each later sheep follows a move.
  blocked:
    hunters-lose: {quotation: sealed 305 47 b04c345d, summary: sealed 386 54 4a50d150}
  victory:
    all: {quotation: sealed 250 50 5674a162, summary: sealed 332 52 b918a1b2}
