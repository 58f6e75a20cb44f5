format: 1
name: Fanorona
records: [661]
questionnaire: pieces
by: Model-written
introduction: >-
  The Malagasy game of capture by advance and retreat, from Montgomery's article of 1896.
  The excerpt has gaps, and does not say that capturing is compulsory, as the summary does. The summary in turn lacks two of his limits on a run of captures.
questions:
  board:
    note: The record has 31 squares, but its eight groups of four make 32. The summary gives the size, but does not say which diagonals are drawn.
    grid-9x5-alquerque:
      quotation: [sealed 115 88 64bbed50, sealed 683 84 043e4edc, sealed 584 63 ee7b6223]
  grid:
    ask: How large is the board, and has it diagonals?
    nine-by-five:
      says: The board has five rows of nine points, and diagonals.
      quotation: [sealed 159 23 e8fabbf7, sealed 683 84 043e4edc]
      summary: sealed 0 37 0fc742e4
  number:
    22: {quotation: sealed 295 23 a1cace76, summary: sealed 39 25 eea48808}
  layout:
    note: Montgomery's Black is South here, although the board draws South white. The excerpt does not say which colour begins.
    all-but-centre:
      quotation: sealed 1024 66 d4ff72cd
      summary: sealed 66 72 95d4893d
  layout-points:
    alternating-middle-row:
      says: Each side fills its two nearest rows, and the colours alternate along the middle row.
      rules:
        start:
          first: a1 b1 c1 d1 e1 f1 g1 h1 i1 a2 b2 c2 d2 e2 f2 g2 h2 i2 a3 c3 f3 h3
          second: a5 b5 c5 d5 e5 f5 g5 h5 i5 a4 b4 c4 d4 e4 f4 g4 h4 i4 b3 d3 g3 i3
      quotation: [sealed 803 90 e7e74aeb, sealed 965 58 1dc0e702]
  move:
    step: {quotation: sealed 1458 62 64cfe137, summary: sealed 140 39 0b6ad258}
  backwards:
    freely:
      quotation: sealed 1376 37 35d3fae1
      implied: {summary: sealed 147 48 7a74f186}
      reason: Any neighbouring point will do.
  lines-used:
    all: {quotation: sealed 1414 42 3b9f7ad7, summary: sealed 180 15 25b24ece}
  approach:
    ask: Does a piece capture by advancing?
    captures:
      says: A piece that moves up to an enemy, along the line on which that enemy stands, captures it.
      rules:
        clauses:
          approach: {when: a piece lands, if: [ahead holds an opposing piece, 1 of ahead-and-behind holds an opposing piece], then: take run of ahead, rank: 1}
      quotation: sealed 1546 100 9967600d
      summary: sealed 269 83 97a40941
  withdrawal:
    ask: Does a piece capture by retreating?
    captures:
      says: A piece that moves straight away from a neighbouring enemy captures it.
      rules:
        clauses:
          withdrawal: {when: a piece lands, if: [behind holds an opposing piece, 1 of ahead-and-behind holds an opposing piece], then: take run of behind, rank: 2}
      quotation: [sealed 1960 46 17522d7d, sealed 2100 62 20362c23]
      summary: sealed 390 67 0a992e02
  both-ends:
    ask: What if one move would capture both by advancing and by retreating?
    one-or-other:
      says: The player takes at one end only, and chooses which.
      rules:
        clauses:
          one-end: {when: a piece lands, if: 2 of ahead-and-behind holds an opposing piece, then: [choose an opposing piece in ahead-and-behind, take run of chosen], rank: 3}
      implied: {quotation: sealed 2764 36 998ff3cc, summary: sealed 370 34 7a635b39}
      reason: The proverb forbids taking at both ends, and the summary gives the two captures as alternatives.
  extent:
    ask: Which pieces behind the first are taken with it?
    unbroken:
      says: Those that follow it on the same line, as far as a gap or a piece of the other colour
      quotation: [sealed 1700 59 4ff070c5, sealed 1859 59 32ae69c9, sealed 2200 66 92501f2b]
      implied: {summary: sealed 525 37 338d34a1}
      reason: By a line the summary may mean an unbroken row of pieces.
    whole-line:
      says: Every opposing piece on that line of the board, even beyond a gap
      rules: {clauses: {whole-line: {when: a piece lands, then: take line of victim, rank: 5}}}
      implied: {summary: sealed 497 47 330d17bb}
      reason: The summary says all, and mentions no gap.
  must-capture:
    always:
      standard: own
      says: A player who can capture must do so.
      rules:
        clauses:
          capture-first: {when: a move is considered, if: the move would capture, then: require it}
      summary: sealed 197 41 e475fe7c
  run:
    ask: May a piece that has captured go on to capture again?
    at-will:
      says: It may go on for as long as each move captures, and the player may stop.
      rules:
        clauses:
          goes-on: {when: a piece lands, if: the turn has captured at least 1, then: may move on, rank: 9}
          only-to-capture: {when: a move is considered, if: [the move is in a chain, the move would not capture], then: forbid it}
      quotation: sealed 2407 96 944edf12
      summary: [sealed 564 29 5db8f88a, sealed 653 30 df29f14c]
  first-turn:
    ask: May the first turn of the game be a run of captures?
    optional: true
    one-move:
      says: The first player's first turn is a single move.
      rules:
        clauses:
          single-opening: {when: a move is considered, if: [the move is in a chain, the game has had 0 turns], then: forbid it}
      quotation: sealed 2278 71 74fcba2d
  returning:
    ask: May a piece return to a point during a run?
    optional: true
    not-at-once:
      says: It may not go straight back to the point that it has just left.
      rules:
        clauses:
          no-return: {when: a move is considered, if: the move goes back the way it came, then: forbid it}
      implied: {quotation: sealed 2523 60 3ca89d9d}
      reason: The ban is on returning immediately.
    not-in-the-turn:
      says: It may not return to any point that it has left in that turn.
      rules:
        clauses:
          leaves-a-trace: {when: a piece lands, then: mark origin as left, rank: 4}
          no-return: {when: a move is considered, if: target is marked left, then: forbid it}
          traces-fade: {when: a turn ends, then: unmark the board as left}
      implied: {quotation: sealed 2557 26 cbb0bc24}
      reason: To speak of any point suggests more than one.
  same-direction:
    ask: May a run go on in the same direction?
    never:
      says: A piece may not make two moves running in one direction.
      rules:
        clauses:
          must-turn: {when: a move is considered, if: the move goes straight on, then: forbid it}
      summary: sealed 599 52 4ac3c055
      implied: {quotation: sealed 2598 163 8c702f45}
      reason: Two moves in one direction can both capture only by a retreat and then an advance, which is to take at both ends.
  victory:
    all: {quotation: sealed 1300 60 edd2ff35, summary: sealed 685 59 2a0eccfd}
claims:
  as-far-as-a-gap:
    says: An advance takes the nearest pieces of a line, and spares those beyond a gap. The position is ours.
    quotation: sealed 1761 51 b13c3c13
    start: {first: d3, second: f3 g3 i3}
    moves: d3-e3
    expect: {second: i3}
context:
  quotation:
    - … sealed 52 29 d14dae41
    - sealed 320 27 3086f475 … sealed 546 16 38bb7bd3
    - sealed 1522 7 1e8bbbab
    - sealed 1920 8 2a7fb1e5
    - sealed 2268 9 0ab4d80b
    - sealed 1122 29 ce366905 … sealed 1228 7 bf4e0153
