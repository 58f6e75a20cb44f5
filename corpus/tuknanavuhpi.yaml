format: 1
name: Tuknanavuhpi
records: [796]
questionnaire: pieces
by: Model-written
introduction: >-
  A Hopi game of Oraibi, whose stone board Culin collected in 1901. The board shrinks as its ends are emptied.
  The array was in a figure that the record lacks, and the number of pieces comes from the summary.
questions:
  board:
    note: The crossings of the diagonals must be points, or the summary's forty pieces would not fit.
    crossed-squares-4x4:
      says: Four rows of four cells, each with both its diagonals, making forty-one points
      rules: {board: [a1 c1 e1 g1 i1, a3 c3 e3 g3 i3, a5 c5 e5 g5 i5, a7 c7 e7 g7 i7, a9 c9 e9 g9 i9, a1 a3 a5 a7 a9, c1 c3 c5 c7 c9, e1 e3 e5 e7 e9, g1 g3 g5 g7 g9, i1 i3 i5 i7 i9, a1 b2 c3 d4 e5 f6 g7 h8 i9, c1 d2 e3 f4 g5 h6 i7, e1 f2 g3 h4 i5, g1 h2 i3, a3 b4 c5 d6 e7 f8 g9, a5 b6 c7 d8 e9, a7 b8 c9, i1 h2 g3 f4 e5 d6 c7 b8 a9, g1 f2 e3 d4 c5 b6 a7, e1 d2 c3 b4 a5, c1 b2 a3, i3 h4 g5 f6 e7 d8 c9, i5 h6 g7 f8 e9, i7 h8 g9]}
      quotation: sealed 233 88 4a17d380
      summary: sealed 0 41 df137972
  number:
    20: {summary: sealed 162 20 62cfd627}
  layout:
    all-but-centre:
      conjectured: Culin's figure is missing. Forty pieces leave one point, and he says that the centre bears a star. The sharing of the middle row is ours.
      rules: {start: {first: a1 c1 e1 g1 i1 b2 d2 f2 h2 a3 c3 e3 g3 i3 b4 d4 f4 h4 g5 i5, second: a9 c9 e9 g9 i9 b8 d8 f8 h8 a7 c7 e7 g7 i7 b6 d6 f6 h6 a5 c5}}
  first-player:
    colour: {quotation: sealed 539 11 f1f1f407}
  lines-used:
    all: {summary: sealed 96 47 e972f2e9}
  capture:
    hop: {quotation: sealed 569 38 3bf7a604, summary: sealed 226 50 cbd10863}
  backward-capture:
    freely: {quotation: sealed 662 34 603786d7}
  empty-end:
    ask: What happens when the line at one end of the board is empty?
    optional: true
    note: We take the ends to be those where the players sit, as the summary does.
    leaves-play:
      says: It goes out of play for good.
      quotation: sealed 698 75 ddc237fb
      summary: sealed 278 86 5c6d7b78
      rules:
        clauses:
          own-end: {when: a turn ends, if: all of own-home-row is empty, then: close own-home-row, rank: 1}
          other-end: {when: a turn ends, if: all of opponent-home-row is empty, then: close opponent-home-row, rank: 2}
  shrinking:
    ask: Does the next line then go the same way?
    optional: true
    note: Culin does not mention the points between two lines. We close them together with the inner line, once both are empty. Late in a game this can leave so little room that a player cannot move, a case that he does not treat.
    line-by-line:
      says: Each line that becomes the end goes out of play in its turn, when it is empty.
      quotation: sealed 778 51 9a21dfdc
      implied: {summary: sealed 283 32 3f258468}
      reason: Once one line has gone, the next is the back line.
      rules:
        regions:
          second-line: {own: b2 d2 f2 h2 a3 c3 e3 g3 i3}
          third-line: {own: b4 d4 f4 h4 a5 c5 e5 g5 i5}
          fourth-line: {own: b6 d6 f6 h6 a7 c7 e7 g7 i7}
        clauses:
          own-second: {when: a turn ends, if: [all of own-home-row is closed, all of own-second-line is empty], then: close own-second-line, rank: 3}
          other-second: {when: a turn ends, if: [all of opponent-home-row is closed, all of opponent-second-line is empty], then: close opponent-second-line, rank: 4}
          own-third: {when: a turn ends, if: [all of own-second-line is closed, all of own-third-line is empty], then: close own-third-line, rank: 5}
          other-third: {when: a turn ends, if: [all of opponent-second-line is closed, all of opponent-third-line is empty], then: close opponent-third-line, rank: 6}
          own-fourth: {when: a turn ends, if: [all of own-third-line is closed, all of own-fourth-line is empty], then: close own-fourth-line, rank: 7}
          other-fourth: {when: a turn ends, if: [all of opponent-third-line is closed, all of opponent-fourth-line is empty], then: close opponent-fourth-line, rank: 8}
  victory:
    all: {quotation: sealed 618 42 ce96b3fb, summary: sealed 381 39 93ddb3b2}
claims:
  contraction:
    says: When the two lines at one end have been emptied, a piece can no longer go back to either.
    quotation: sealed 805 24 b8c4e2d8
    start: {first: a3, second: i9 a9}
    moves: a3-b4 i9-h8
    expect: {legal: b4-a5 b4-c5}
context:
  quotation: [… sealed 91 26 b058b3b9, sealed 323 27 cff629d5 … sealed 516 21 12237699]
