format: 1
name: Makvoer
records: [1291]
questionnaire: pieces
by: Model-written
aliases: [Makvœr]
introduction: >-
  A form of draughts in Jörgensen's Danish book of games of 1802, in which pieces also capture along the board, from one black square to the next, and the king also moves so.
  The summary has none of this, and has instead a limit on the king that the passage lacks. The transcription is faulty in places, and the game to which it refers for its other rules is not in the database.
questions:
  board:
    note: >-
      The size is the summary's. To play Jörgensen's rule the black squares must also be joined along the board. His words surely cover the files,
      since he applies them to a piece at the side; whether they cover the ranks is doubtful.
    dark-squares-8x8: {summary: [sealed 0 9 a184c411, sealed 37 28 774b02c1]}
    with-files:
      says: The dark squares of eight rows of eight, joined diagonally and along the files
      conjectured: We take lengthwise to mean from one player towards the other.
      rules: {board: {like: dark-squares-8x8, lines: [a1 a3 a5 a7, b2 b4 b6 b8, c1 c3 c5 c7, d2 d4 d6 d8, e1 e3 e5 e7, f2 f4 f6 f8, g1 g3 g5 g7, h2 h4 h6 h8]}}
    with-files-and-ranks:
      says: The dark squares of eight rows of eight, joined diagonally and along both files and ranks
      conjectured: Lengthwise may mean straight, as opposed to slanting.
      rules: {board: {like: dark-squares-8x8, lines: [a1 a3 a5 a7, b2 b4 b6 b8, c1 c3 c5 c7, d2 d4 d6 d8, e1 e3 e5 e7, f2 f4 f6 f8, g1 g3 g5 g7, h2 h4 h6 h8, a1 c1 e1 g1, b2 d2 f2 h2, a3 c3 e3 g3, b4 d4 f4 h4, a5 c5 e5 g5, b6 d6 f6 h6, a7 c7 e7 g7, b8 d8 f8 h8]}}
  number:
    12: {summary: sealed 11 24 8b34d4bc}
  layout:
    own-side:
      conjectured: Twelve pieces fill the black squares of three rows, as in ordinary draughts.
      rules: {start: {first: a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3, second: b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8}}
  move:
    step: {summary: sealed 67 32 12ae6229}
  backwards:
    forwards-only: {conjectured: "Neither text says so, but men only advance in ordinary draughts, with which Jörgensen compares the game."}
  man-lines:
    ask: Along which lines does a man move when it does not capture?
    diagonals:
      says: A man that does not capture moves only diagonally.
      summary: sealed 67 22 20d1be65
      implied: {quotation: sealed 141 18 49fd334f}
      reason: The men are denied the lengthwise move, which leaves them the ordinary one.
      rules:
        clauses:
          men-step-diagonally: {when: a move is considered, if: [the move is a step, origin does not hold a king, the move does not go diagonally], then: forbid it}
  capture:
    hop:
      summary: sealed 104 41 9760e3fe
      implied: {quotation: sealed 55 20 991a23e3}
      reason: This is the ordinary word for capturing at draughts.
  capture-lines:
    ask: Along which lines are captures made?
    also-lengthwise:
      says: Captures are made along the board, from one black square to another, as well as diagonally.
      quotation: sealed 55 60 b088b20b
    diagonals:
      says: Captures are made only diagonally.
      implied: {summary: [sealed 67 44 1ffbcb09, sealed 233 74 b063e884]}
      reason: The summary knows no line but the diagonal, and makes the king's capture a part of its diagonal move.
  backward-capture:
    never: {conjectured: "Neither text says whether a man captures backwards. The summary restricts even the king, so we do not let it."}
  must-capture:
    compulsory: {conjectured: "Neither text says so, but capturing is a duty in ordinary draughts."}
    free: {conjectured: "The summary offers the hop as an alternative to a step, and mentions no duty."}
  chains:
    several: {conjectured: "Neither text mentions a series of captures, but ordinary draughts has them."}
  chain-duty:
    compulsory: {conjectured: A series of captures must be finished in ordinary draughts.}
    free: {conjectured: The summary mentions no duty to capture.}
  promotion:
    far-row:
      summary: sealed 160 59 05a50337
      implied: {quotation: sealed 123 6 a5be7007}
      reason: Jörgensen distinguishes the king from the men, as in ordinary draughts.
  king-move:
    slide: {summary: sealed 253 20 75442019}
  king-ways:
    ask: Along which lines does a king move?
    note: We read the transcription's “finntes” as “flyttes”, is moved.
    also-lengthwise:
      says: A king moves along the board as well as diagonally.
      quotation: sealed 123 59 dbd63c36
    diagonals:
      says: A king moves only diagonally.
      implied: {summary: sealed 233 40 39bf1433}
      reason: The summary gives this as the king's whole move.
  king-capture:
    long: {summary: sealed 253 54 ba134ac5}
  king-forwards:
    ask: Must a king's capture go forwards?
    optional: true
    note: Nothing in the passage says so. The summary may have taken Jörgensen's word for lengthwise to mean forwards.
    always:
      says: A king captures only forwards.
      implied: &fw {summary: sealed 313 66 66b1d7fd}
      reason: The summary gives a king no other capture.
      rules:
        clauses:
          king-takes-forwards: {when: a move is considered, if: [the move is a hop, origin holds a king, the move does not go forwards], then: forbid it}
    from-afar:
      says: A king's long capture goes only forwards, and a short hop either way.
      implied: *fw
      reason: The limit may be meant for the long leap alone.
      rules:
        clauses:
          king-takes-forwards: {when: a move is considered, if: [the move is a hop, origin holds a king, the move goes at least 3 points, the move does not go forwards], then: forbid it}
  victory:
    all: {summary: sealed 396 39 d347df10}
  other-rules:
    ask: Does the text refer to another account for the rules?
    optional: true
    note: The preceding account is not in the database. The summary may draw its rules from there.
    preceding:
      says: In all else the game is played like the one before it in the book.
      quotation: sealed 9 23 40fe8de1
readings:
  source: {board: with-files}
  ranks-too: {follows: quotation, title: With captures along the ranks too, board: with-files-and-ranks}
  summary: {must-capture: free, chain-duty: free}
claims:
  at-the-side:
    says: A piece at the side, which no slanting hop can reach, can be captured along the board.
    quotation: sealed 565 68 2752db85
    start: {first: a1 b2, second: a3 h8}
    moves: a1xa5
    expect: {captures: 1}
context:
  quotation: sealed 1 6 546e921c
random-play:
  man-lines: On the summary's board there are only diagonals, so the rule has no other move to forbid.
