format: 1
name: Dam
records: [1194]
questionnaire: pieces
by: Model-written
introduction: >-
  Sri Lankan draughts on twelve rows of twelve squares, described by Parker in 1909. The men go backwards from the start, and a king may turn a corner in capturing only at the edge.
  The summary sets out its thirty pieces on three rows, where there is room for eighteen.
questions:
  board:
    note: Both texts put the pieces on the white squares. Our board draws the squares in play as dark, and no text says which corner is in play.
    dark-squares-12x12:
      quotation: [sealed 120 63 4693a884, sealed 233 69 0d93c665]
      summary: sealed 0 21 358bccd3
  number:
    30: {quotation: sealed 329 29 2f970960, summary: sealed 23 24 65aacd5c}
  layout:
    headline: The summary of Dam puts thirty pieces on eighteen squares. Parker has five rows, not three.
    own-side:
      rules: {start: {first: a1 c1 e1 g1 i1 k1 b2 d2 f2 h2 j2 l2 a3 c3 e3 g3 i3 k3 b4 d4 f4 h4 j4 l4 a5 c5 e5 g5 i5 k5, second: b8 d8 f8 h8 j8 l8 a9 c9 e9 g9 i9 k9 b10 d10 f10 h10 j10 l10 a11 c11 e11 g11 i11 k11 b12 d12 f12 h12 j12 l12}}
      quotation: sealed 471 87 fc573124
    three-rows:
      says: On the squares of one colour in each player's three nearest rows
      summary: sealed 49 73 cf93eebd
      unplayable: Three rows have eighteen such squares, and the same sentence gives each player thirty pieces.
  move:
    step: {quotation: sealed 871 69 67795938, implied: {summary: sealed 388 46 c8a05175}, reason: Moving far is the privilege of a king.}
  backwards:
    freely: {quotation: sealed 701 62 da06054b, summary: sealed 147 19 cd12eab4}
  lines-used:
    diagonals: {quotation: sealed 560 29 3132dbce, summary: sealed 124 22 20d1be65}
  capture:
    hop:
      quotation: [sealed 613 40 c05c597c, sealed 2229 65 55dfc3bd]
      summary: sealed 194 29 4387477a
  backward-capture:
    freely:
      implied: {quotation: sealed 770 55 65ed19bd, summary: sealed 124 42 fb2874b2}
      reason: An English king captures both ways, and the summary's pieces go both ways.
  must-capture:
    compulsory:
      implied: &english {quotation: sealed 2377 61 6c10edee}
      reason: English draughts makes capturing a duty.
    huffed: {implied: *english, reason: "In Parker's day that duty was enforced by the huff, among other remedies."}
  chains:
    several: {quotation: sealed 659 40 db152932, summary: sealed 225 50 c1fd993f}
  chain-duty:
    free:
      implied: {quotation: sealed 2126 63 9e00e45c, summary: sealed 252 44 d09556aa}
      reason: Parker lets a king stop short. His men are treated under the next question. The summary permits further hops and does not require them.
  man-chain-duty:
    ask: Must a man, unlike a king, finish a series of captures?
    optional: true
    must-finish:
      says: A man that has captured must go on while it can.
      implied: {quotation: [sealed 659 40 db152932, sealed 2377 61 6c10edee]}
      reason: English draughts requires it, and Parker gives the right to stop only to a king.
      rules:
        clauses:
          men-go-on: {when: a piece lands, if: [the move is a hop, target holds the player's man, target is not in opponent-home-row], then: must hop on, rank: 60}
  chain-turning:
    never-back:
      implied: {quotation: sealed 1693 98 9a5f6ee7}
      reason: Parker's king goes on along its diagonal or turns at a right angle, and is given no other course.
  promotion:
    far-row: {quotation: sealed 971 71 2b7529c4, summary: sealed 308 78 9911e09e}
  king-move:
    slide:
      quotation: [sealed 1130 54 07d1f5cf, sealed 1234 29 b364318d, sealed 2074 50 2227597c]
      summary: sealed 388 46 c8a05175
  king-capture:
    long:
      quotation: [sealed 1288 59 8303b2f9, sealed 1407 111 2f2430ef]
      summary: [sealed 439 57 655ea3ae, sealed 569 59 23264c2b]
  king-turning:
    ask: Where may a king change diagonals in a chain of captures?
    optional: true
    at-the-edge:
      says: It leaves a diagonal only at the end, when it has captured on it, and in order to capture again on the next.
      quotation: [sealed 1520 98 79c6b933, sealed 1757 34 d0ca14ac, sealed 1862 63 39146d89]
      summary: [sealed 661 112 9976c49a, sealed 803 33 63343b9c]
      rules:
        clauses:
          along-one-diagonal:
            when: a move is considered
            if: [the move is in a chain, origin holds a king, origin is not in edge, the move does not go straight on, the move does not go back the way it came]
            then: forbid it
  victory:
    all: {quotation: sealed 2455 61 4ce3bbc1, summary: sealed 866 42 1fc329a3}
readings:
  source: {}
  summary:
    layout: own-side
    because: {layout: "The summary's thirty pieces do not fit on its three rows, so they stand as Parker has them."}
claims:
  second-diagonal:
    says: A king that captures and reaches the end of its diagonal can go on to capture along the next.
    quotation: sealed 1620 71 d77855dc
    start: {first: Kc3, second: b4 b6 l2}
    moves: c3xa5 a5xc7
    expect: {turn-captures: 2}
context:
  quotation: … sealed 85 33 df2db6a4
random-play:
  lines-used: The squares in play touch only at their corners, so the rule never has another move to forbid.
