format: 1
name: Shiva
records: [1407]
questionnaire: pieces
by: Model-written
aliases: [Kare, Karnun]
introduction: >-
  A Nigerian game of three in a row, which H. J. R. Murray had from K. C. Murray and ascribes to the Tiv.
  Neither text says that a row captures, though an outright win suggests that there was a slower way to win as well. We play the rules as they stand, without captures.
questions:
  board:
    choice: true
    squares-5x6: {quotation: sealed 141 9 5238b771, summary: sealed 0 3 d740e8f0}
    squares-6x6: {quotation: sealed 154 9 49d93940, summary: sealed 7 9 42d878f9}
  layout:
    empty:
      implied: {quotation: sealed 230 35 fb6bf0cc, summary: sealed 44 46 8702e91b}
      reason: All the pieces are brought on by placing.
  hand:
    12: {quotation: sealed 178 20 94d470cc, summary: sealed 18 24 65f494fb}
  placing:
    note: Now and then the last piece has nowhere to go without making a row. Neither text provides for this, and play then stops.
    making-no-line:
      rules:
        place: making-no-line
        clauses:
          all-placed-first: {when: a move is considered, if: [the move is a step, the opponent has at least 1 in hand], then: forbid it}
      quotation: sealed 200 65 261c89de
      summary: [sealed 44 46 8702e91b, sealed 92 36 742d4259, sealed 279 54 f4c177db]
  four-in-placing:
    ask: May more than three be put in line while the pieces are being placed?
    optional: true
    note: As transcribed, this adds nothing to the ban on any row of three in placing, so one of the two sentences may be at fault.
    forbidden:
      says: No more than three pieces may be placed in a line.
      quotation: sealed 276 55 6a4ec690
      summary: sealed 207 39 b35f3409
  four-in-moving:
    ask: May more than three be brought into line by a move?
    optional: true
    note: Murray gives the limit only for the placing. The summary makes it general.
    forbidden:
      says: No move may bring four or more into line.
      summary: sealed 199 74 97d540b0
      rules:
        clauses:
          no-line-of-four: {when: a move is considered, if: afterwards target is in a line of 4, then: forbid it}
  move:
    step: {quotation: sealed 437 59 8a5bc3c4, summary: sealed 142 37 f592211f}
  fixed-rows:
    ask: May a piece leave a row of three?
    optional: true
    never:
      says: A piece that stands in a row of three never moves again.
      quotation: sealed 362 63 b4fa8424
      summary: sealed 335 69 1228acb9
      rules:
        clauses:
          rows-stand: {when: a move is considered, if: [the move is a step, origin is in a line of 3], then: forbid it}
  three-rows:
    ask: Do rows win the game?
    optional: true
    note: We count two rows for a move that makes two at once, and none for a move that makes a line of four, though its pieces are fixed too. Nothing says how a game is won once both players have a row, and most random games never end.
    before-one:
      says: A player wins by making three rows while the opponent has made none.
      quotation: sealed 510 73 a853a059
      summary: sealed 418 70 d0aae0ad
      rules:
        clauses:
          a-row: {when: a piece lands, if: [target is in 1 lines of three, target is not in a line of 4], then: add 1 to own tally rows}
          a-second-row: {when: a piece lands, if: [target is in 2 lines of three, target is not in a line of 4], then: add 1 to own tally rows}
          outright: {when: a piece lands, if: [own tally rows is at least 3, opponent tally rows is 0], then: the player wins}
  blocked:
    passes: {conjectured: "Rows that cannot move often leave a player with no move. Neither text makes that a defeat, so we let the player pass."}
  victory:
    nobody: {conjectured: Neither text has any capture.}
claims:
  outright:
    says: A third row wins at once, if the opponent has made none.
    quotation: sealed 558 25 6d2e2886
    start: {first: a1 b1 c1 a3 b3 c3 a5 b5 d5, second: e1 e2, hand: [0, 0], tallies: {first rows: 2}}
    moves: d5-c5
    expect: {result: first}
context:
  quotation: … sealed 126 13 1d9b5a71
