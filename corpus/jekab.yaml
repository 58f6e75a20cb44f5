format: 1
name: Jekab
records: [1229]
questionnaire: pieces
by: Model-written
aliases: [Marshallese checkers]
introduction: >-
  The competitive draughts of the Marshall Islands, studied in 2017 and 2018 and reported by Danilovic and de Voogt.
  The passage gives only its distinctive rule, that a piece is crowned in the middle of a move. The rest is in the summary, from which the reading of the source borrows.
questions:
  board:
    dark-squares-8x8: {summary: [sealed 0 9 a184c411, sealed 109 49 bb065ddf]}
  number:
    12: {summary: sealed 11 24 8b34d4bc}
  layout:
    own-side:
      rules: {start: {first: a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3, second: b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8}}
      summary: sealed 51 56 32e169ae
  move:
    step:
      summary: sealed 160 21 59032e6a
      implied: &checkers {quotation: sealed 68 24 ad4200f1}
      reason: A man at checkers goes one square at a time.
  backwards:
    forwards-only: {summary: sealed 172 28 37379dc2, implied: *checkers, reason: A man at checkers only advances.}
  capture:
    hop: {summary: sealed 210 51 6b0f2e3f, implied: *checkers, reason: Checkers captures by a hop.}
  backward-capture:
    freely: {summary: sealed 263 36 1854e59d}
  must-capture:
    compulsory: {summary: sealed 415 81 3f8d849a}
  chains:
    several:
      summary: sealed 301 46 5e5818e2
      implied: {quotation: sealed 590 47 6cc17c18}
      reason: Only a series of captures can go on past the far row.
  chain-duty:
    compulsory:
      implied: {summary: sealed 415 23 7765ad10}
      reason: We take the duty to hold at each hop of a series.
  chain-removal:
    afterwards:
      implied: &twice {summary: sealed 353 36 0737d78d}
      reason: The ban is needed only if a hopped piece stays on the board for the rest of the turn.
    at-once: {implied: *twice, reason: A piece that is lifted at once cannot be hopped again either.}
  promotion:
    far-row: {quotation: sealed 655 36 8ea6c224, summary: sealed 533 57 39655d44}
  chain-promotion:
    goes-on: {quotation: sealed 580 57 6528ee34, summary: sealed 592 39 6ccabb6c}
  king-move:
    slide: {quotation: sealed 643 11 9afe8b7f, summary: sealed 633 56 19ce4d86}
  king-capture:
    long:
      summary: sealed 695 26 68359f0b
      implied: {quotation: sealed 624 30 9d8c9258}
      reason: What it continues is a series of captures, now made from afar.
  king-duty:
    ask: How much must a king take?
    optional: true
    the-most:
      says: A king that captures must follow the chain that takes the most.
      implied: &all {summary: sealed 723 49 01db202a}
      reason: The rule is given for kings alone, so it should ask more than the duty that all pieces have. Of two kings, we make the one that takes more capture.
      rules:
        clauses:
          kings-take-all: {when: a move is considered, if: [the move is a hop, origin holds a king], then: require the longest chain}
    to-the-end:
      says: A king must finish the chain that it has chosen, which need not be the longest.
      implied: *all
      reason: The summary has just said that a player may choose among captures.
  victory:
    all: {summary: sealed 788 45 8283a5dd, implied: *checkers, reason: Checkers is won so.}
readings:
  source: {must-capture: compulsory}
  summary: {}
claims:
  crowned-in-passing:
    says: A man that reaches the far row by a capture goes on in the same turn to capture from afar.
    quotation: sealed 590 29 45b96045
    start: {first: b6, second: c7 g5 a1}
    moves: b6xd8 d8xh4
    expect: {turn-captures: 2}
context:
  quotation: sealed 162 24 76b97742 … sealed 516 27 315a2f1d
