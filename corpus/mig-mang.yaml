format: 1
name: Mig Mang
records: [674]
questionnaire: pieces
by: Model-written
aliases: [Gun-dru]
introduction: >-
  A Tibetan parlour game, described in 1926 by Rin-Chen Lha-Mo, who calls it Gun-dru. Captured pieces are replaced by the captor's own.
  Her plan of the board is not in the record, and her diagram of a capture round a corner shows the pieces without the board.
questions:
  board:
    grid-9x9:
      implied: {summary: sealed 0 49 47cb04c4, quotation: sealed 140 97 2f6ac0bd}
      reason: Thirty-two pieces just fill the edge of a board of eight squares by eight, which has nine points to a side.
  number:
    note: These are the pieces on the board. The reserve comes in only in exchange for captives.
    16: {quotation: [sealed 171 20 b20994c4, sealed 217 20 006c5fb9], summary: sealed 51 20 4b91a99f}
  layout:
    two-edges:
      says: Each side along two edges of the board
      quotation: [sealed 140 26 fde6d868, sealed 193 22 27f8f4ee]
      summary: sealed 157 56 cfb39860
  layout-points:
    a-corner-each:
      says: On two adjoining edges, with one of the two corners at which the colours meet
      rules:
        start: {first: a1 b1 c1 d1 e1 f1 g1 h1 i1 a2 a3 a4 a5 a6 a7 a8, second: a9 b9 c9 d9 e9 f9 g9 h9 i9 i2 i3 i4 i5 i6 i7 i8}
      conjectured: The edges are the summary's. Neither text says who has which of those corners.
  reserve:
    ask: Has each side pieces in reserve?
    sixteen:
      says: Each side has a reserve of sixteen, from which captives are replaced.
      quotation: sealed 239 40 d0dca074
      summary: sealed 215 50 cbf7b980
  move:
    slide: {quotation: sealed 296 44 27f898a7, summary: sealed 267 24 38250bb0}
  lines-used:
    all: {quotation: sealed 368 15 25b24ece, summary: sealed 292 28 1fcbb91e}
  enclosing:
    line:
      quotation: [sealed 581 40 1359f8d9, sealed 720 46 84d1d4e6]
      summary: [sealed 344 61 87aa649d, sealed 646 38 65c4a459]
  replacement:
    ask: What takes the place of pieces that are shut in?
    captors-own:
      says: They are replaced by as many of the captor's colour.
      rules:
        clauses:
          changing-sides: {when: a piece lands, then: convert enclosed-lines, rank: 5}
      quotation: sealed 669 49 754bf2cb
      summary: sealed 461 71 9aa24544
  round-corner:
    ask: May the line that is shut in turn a corner?
    optional: true
    note: The diagram has seven pieces in the shape of an L. It does not show whether the bend lies on a corner of the board.
    board-corner:
      says: A line along the edge that goes round a corner of the board counts as unbroken, and is taken whole.
      rules: &round
        clauses:
          round-corner: {when: a piece lands, if: any of enclosed-round-corners holds an opposing piece, then: convert enclosed-round-corners, rank: 6}
      implied: &corner {quotation: sealed 772 50 43a63290}
      reason: The board is square and the pieces begin along its edges, so the corner may be one of its own.
    any-bend:
      says: A line that turns a corner anywhere on the board counts as unbroken, and is taken whole.
      not-modelled: The board takes a line round its own corners only. The text does not say how often a line may bend elsewhere, or what is taken if it branches.
      rules: *round
      implied: *corner
      reason: The corner may be only the bend in the line.
  capture:
    hop: {quotation: sealed 1245 39 4a42f8f5, summary: sealed 734 33 2162bc9f}
  who-hops:
    ask: Which pieces may capture by a hop?
    last-piece:
      says: Only a side's last remaining piece
      rules:
        clauses:
          only-the-last-hops: {when: a move is considered, if: [the move is a hop, the player has at least 2 pieces], then: forbid it}
      quotation: [sealed 504 44 081468d9, sealed 1171 70 9c3491a2]
      summary: sealed 686 37 410abcab
  hop-replacement:
    ask: Is a piece that is hopped also replaced?
    optional: true
    replaced:
      says: The hopped piece is replaced by one of the captor's colour.
      rules:
        clauses:
          stays-to-be-changed: {when: a piece is about to be taken, if: [the move is a hop, tally changing is 0], then: spare it}
          hopped-changes-sides: {when: a piece lands, if: the move is a hop, then: [set tally changing to 1, convert victim], rank: 1}
          change-is-over: {when: a turn ends, if: tally changing is 1, then: set tally changing to 0}
      quotation: sealed 1378 64 8c406aec
  last-piece-taken:
    ask: What is needed to take the last piece?
    note: A last piece that is closed in so in a corner of the board has no move, and loses by that.
    two-each-side:
      says: It is taken only when two pieces stand in line on each side of it.
      rules:
        clauses:
          not-alone: {when: a turn begins, if: tally alone is 1, then: set tally alone to 0, rank: 1}
          alone: {when: a turn begins, if: the opponent has 1 pieces, then: set tally alone to 1, rank: 2}
          one-is-not-enough: {when: a piece is about to be taken, if: tally alone is 1, then: spare it}
          two-each-side:
            when: a piece lands
            if: [tally alone is 1, any of doubly-enclosed holds an opposing piece]
            then: [set tally alone to 0, convert doubly-enclosed]
            rank: 7
      implied: {quotation: sealed 1312 64 069f6d26, summary: sealed 773 46 b6e6f1d6}
      reason: Two are set against the usual one, which suggests a special rule of capture.
    as-any-other:
      says: It is taken like any other, and the doubled pieces serve only to stop its hop.
      implied: {quotation: sealed 1286 24 222e411b, summary: sealed 820 24 d97fec88}
      reason: The stated purpose of the second piece is to prevent the hop.
  victory:
    all:
      quotation: [sealed 417 61 a12b7c5c, sealed 935 64 843e01d7]
      summary: sealed 846 59 7e8ab6e4
claims:
  two-between:
    says: Two pieces shut in between two of the other colour are replaced by that colour.
    quotation: sealed 623 10 d70320fd
    start: {first: b3 e1, second: c3 d3 h8 h9}
    moves: e1-e3
    expect: {first: b3 c3 d3 e3, second: h8 h9}
  corner:
    says: Seven pieces that run round a corner are taken together.
    quotation: sealed 848 85 be2aaed7
    note: We set her figure on a corner of the board.
    start: {first: a5 e3, second: a4 a3 a2 a1 b1 c1 d1 h8 h9}
    moves: e3-e1
    expect: {captures: 7, second: h8 h9}
  recovery:
    says: A last piece that hops gains a companion, so that its side can fight on. The position is ours.
    implied: {quotation: sealed 1444 72 6d9d90bd}
    reason: Only the first step of such a recovery is tried.
    start: {first: c3, second: d3 h8 h9}
    moves: c3xe3
    expect: {first: d3 e3, second: h8 h9}
  last-piece:
    says: The last piece falls when a second piece comes up on each side of it. The position is ours.
    implied: {quotation: sealed 1348 28 d94f1ef5}
    reason: We take this as a rule of capture.
    start: {first: b5 c5 e5 f1, second: d5}
    moves: f1-f5
    expect: {captures: 1, result: first}
context:
  quotation: … sealed 114 24 0de91dfe
