format: 1
name: Demala Diviyan Keliya
records: [760]
questionnaire: pieces
by: Model-written
aliases: [Koti Sellama, Rafaya]
introduction: >-
  Three leopards against fifteen dogs, which Parker found in Sri Lanka and believed to have come from southern India.
  He refers to his preceding game for both the board and the rules, and that passage is not in the database.
  The rules here are therefore the summary's, and the board and the leopards' places are conjectured.
questions:
  enlargement:
    ask: How is the board made from the triangle of the simpler game?
    choice: true
    once:
      says: The triangle's lines are prolonged to give one more set of points on each of its three sides.
      quotation: sealed 129 126 9c3ed942
    twice:
      says: Some players prolong the lines again, for a further set of points.
      quotation: sealed 592 61 5ee5e1a2
  board:
    when: {enlargement: [once]}
    prolonged-triangle:
      says: A triangle of three lines from the tip and four across, with the upper three prolonged and their ends joined
      rules:
        board: [e5 d4 c3 b2 a1, e5 e4 e3 e2 e1, e5 f4 g3 h2 i1, a4 d4 e4 f4 i4, a3 c3 e3 g3 i3, a2 b2 e2 h2 i2, a1 e1 i1, a2 a3 a4, i2 i3 i4]
      conjectured: This is Ludovisi's triangle (record 837), enlarged as Parker directs. It has only nineteen points for eighteen pieces, so his own figure may have had more lines.
  larger-board:
    ask: What does the larger board look like?
    when: {enlargement: [twice]}
    prolonged-again:
      says: The lines already prolonged run one point further on each of the three sides, and their new ends are joined.
      rules:
        board:
          lines: [e5 d4 c3 b2 a1 z1, e5 e4 e3 e2 e1 z2, e5 f4 g3 h2 i1 z3, x4 a4 d4 e4 f4 i4 y4, x3 a3 c3 e3 g3 i3 y3, x2 a2 b2 e2 h2 i2 y2,
            a1 e1 i1, a2 a3 a4, i2 i3 i4, z1 z2 z3, x2 x3 x4, y2 y3 y4]
          places: {x2: 0 2, x3: 0 3, x4: 0 4, y2: 10 2, y3: 10 3, y4: 10 4, z1: 0 0, z2: 5 0, z3: 10 0}
      conjectured: The record has no figure, and the smaller board is itself a conjecture from Ludovisi's triangle (record 837). We prolong the same six lines once more, which gives twenty-eight points.
  number:
    3-against-15: {quotation: sealed 257 49 a1dda3dc, summary: sealed 12 36 f2c37edd}
  layout:
    note: What the summary adds here and below may stand in Parker's account of the preceding game.
    hunters-only: {summary: sealed 157 46 76a89b2b}
  layout-points:
    ask: On which points do the leopards begin?
    at-the-tip:
      says: On the tip, and on the two sloping lines just below it
      rules: {start: {first: '', second: e5 d4 f4}}
      conjectured: No places are given. In the simpler game (record 837) the single hunter takes the tip.
  hand:
    unequal:
      rules: {hand: {first: 15, second: 0}}
      summary: sealed 226 65 51d577fb
  placing:
    in-turn: {summary: [sealed 292 31 4d815d9b, sealed 325 60 7cbbaecf]}
  move:
    step: {summary: sealed 131 24 db797549}
  lines-used:
    all: {summary: sealed 110 20 2073899d}
  capture:
    note: "Parker bears this out in his next game (record 780), which he says is played like the earlier ones, with a hop."
    hop: {summary: sealed 387 59 f69ffd29}
  hunt:
    one-side:
      implied: {quotation: sealed 378 44 55cc9cdd, summary: sealed 387 30 e49d437a}
      reason: Only dogs are said to be captured.
  blocked:
    hunters-lose: {summary: sealed 517 62 2da3603d}
  capture-goal:
    8: {summary: sealed 448 67 1a831883}
  victory:
    majority-or-block:
      says: The leopards win by taking most of the dogs, and the dogs by blocking the leopards.
      rules: {winner: captures-all}
      summary: sealed 448 107 ac41989d
  other-rules:
    ask: Does the text refer to another account for the rules?
    optional: true
    note: Parker's account of the preceding game is not in the database. The summary may draw its rules from there.
    preceding:
      says: The rules are those of the game before it in Parker's book.
      quotation: sealed 344 32 c2fe120e
readings:
  source: {capture-goal: 8}
  summary: {}
  larger: {follows: quotation, like: source, about: "The larger board that some use, as we conjecture it.", enlargement: twice}
context:
  quotation: [… sealed 42 24 f997d252, sealed 438 22 4a8fea7e … sealed 581 9 7fc0247e]
random-play:
  victory: "Each win is credited to the rule for eight captures, or to that for a block."
  blocked: "On the larger board, dogs that move at random lose eight before they can shut in all three leopards."
