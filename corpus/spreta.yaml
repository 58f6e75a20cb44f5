format: 1
name: Spreta
records: [1413]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of the Chikunda, which Sanderson noted in 1913 in what is now Malawi. He gives only the layout and the first move, and for the rest
  refers to Msuwa, which is not in the database. The board's length and the manner of play are known here from the summary alone.
questions:
  rows:
    4:
      summary: sealed 0 13 3b6971b9
      implied: {quotation: sealed 46 9 191cb4a0}
      reason: A player has two rows, of which one is the front row.
  holes:
    choice: true
    10: &sizes {summary: sealed 0 33 6065cafc}
    12: *sizes
  counters:
    1: {quotation: sealed 21 21 e4b20700, summary: sealed 35 24 9c9ed9de}
  exceptions:
    ask: Do any holes begin otherwise?
    one-moved:
      says: In the inner row, the hole at the right is empty and the third from the left has two.
      quotation: sealed 57 134 63737d9e
      summary: sealed 61 133 7d8b79ad
      rules:
        regions: {third-hole: {own: B3}}
        clauses:
          layout: {when: a round begins, then: move 1 from own-inner-right-end to own-third-hole}
  direction:
    anticlockwise: {summary: sealed 271 24 c0fe76a5}
  first-hole:
    note: We bind both players. If the second player's pair has already been taken, they begin where they like.
    the-pair:
      says: Each player begins from the hole that has two counters.
      quotation: sealed 193 44 ff15a696
      summary: sealed 196 53 ba1cea53
      rules:
        clauses:
          pair-first:
            when: a move is considered
            if: [the player has had 0 turns, origin holds 2]
            then: require it
  sowing:
    following-holes: {quotation: sealed 217 14 1f268fc2, summary: sealed 251 13 5e3e2005}
  like-msuwa:
    note: The summary does not name Msuwa. It spells out rules of play in place of the reference, presumably from the account of that game.
    ask: Is the game played like another?
    optional: true
    msuwa:
      says: Moves and captures follow the rules of Msuwa.
      quotation: sealed 239 35 5c9df42b
  lone-counter:
    last-resort: {summary: sealed 687 80 d1c893bf}
  lone-landing:
    never: {summary: sealed 772 39 5e4b65c5}
  relay:
    sow-on: {summary: sealed 320 67 85269216}
  inner-capture:
    empty-hole:
      implied: {summary: sealed 412 108 85a2663d}
      reason: The summary names no row for the last counter, but only an inner hole directly faces the opponent's.
  outer-capture:
    with-inner: {summary: sealed 522 79 afe0a9a1}
  further-capture:
    note: The sentence could be read as giving the two further holes only when the outer hole is taken too. We give them with every capture.
    two: {summary: sealed 603 46 9942a6bb}
  victory:
    last: {summary: sealed 828 44 fbdba782}
readings:
  source: {lone-counter: last-resort, lone-landing: never, relay: sow-on, outer-capture: with-inner, further-capture: two}
  summary: {}
context:
  quotation: sealed 1 18 f76d097d
