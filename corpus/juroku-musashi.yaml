format: 1
name: Juroku Musashi
records: [1232, 1233]
questionnaire: pieces
by: Model-written
aliases: [Sixteen Soldiers]
introduction: >-
  The Japanese hunt of a general by sixteen soldiers, in Culin's catalogue of 1898 and in Murray, who consulted Professor Tsuboi.
  Culin's eight squares by eight do not agree with his own sixteen points round the edge, and only Murray gives the moves.
  Neither says who begins, and both figures are missing.
questions:
  square:
    ask: How large is the square part of the board?
    five-points:
      says: The square has five points to a side.
      summary 1232: sealed 0 22 e395bf0f
      summary 1233: sealed 0 22 e395bf0f
      implied: {quotation 1232: sealed 440 61 22f96b08}
      reason: Sixteen points round the edge make a square of five by five.
    eight-squares:
      says: It is eight squares by eight, each with one diagonal.
      unplayable: Such a board has thirty-two points round its edge, so Culin's sixteen soldiers cannot be set out on it as he says.
      quotation 1232: sealed 136 88 4328b30b
  triangle:
    ask: Is anything joined to the square?
    on-one-side:
      says: A triangle is joined to the square.
      quotation 1232: sealed 333 55 3a9ee209
      quotation 1233: sealed 261 21 348209d6
      summary 1232: sealed 84 68 98ab320b
      summary 1233: sealed 84 68 98ab320b
  short-lines:
    ask: Is the triangle always drawn alike?
    optional: true
    two-forms:
      says: A museum's board has two short lines in the triangle that Professor Tsuboi's drawing lacks.
      quotation 1233: [sealed 96 38 671cb6bc, sealed 234 48 e3137120]
  board:
    note: Both authors leave the lines to their figures. The two summaries seem to give the museum's board and Tsuboi's.
    with-inner-triangle:
      says: Five rows of five points with diagonals, and a triangle on North's side that has a smaller one drawn inside it
      rules: {board: {like: alquerque-with-triangle, lines: [b6 c7, c7 d6]}}
      summary 1232: [sealed 24 45 4404df7e, sealed 228 25 34ae1145]
    alquerque-with-triangle:
      summary 1233: [sealed 24 45 4404df7e, sealed 228 61 d27ea0c5]
  number:
    1-against-16:
      quotation 1232: [sealed 390 11 43cd226f, sealed 502 27 7a692784]
      quotation 1233: sealed 284 64 4766fc37
      summary 1232: sealed 398 28 ffd44b21
      summary 1233: sealed 335 28 ffd44b21
  layout:
    note: Murray refers to his diagram.
    siege:
      rules: {start: {first: a1 b1 c1 d1 e1 a2 e2 a3 e3 a4 e4 a5 b5 c5 d5 e5, second: c3}}
      quotation 1232: sealed 475 69 432183fb
      summary 1232: sealed 441 82 6ae723bc
      summary 1233: sealed 378 82 6ae723bc
  move:
    step:
      quotation 1233: sealed 397 43 f3f7472f
      summary 1232: sealed 571 35 92e5c864
      summary 1233: sealed 508 35 92e5c864
  lines-used:
    all: {quotation 1233: sealed 441 19 1d28910f, summary 1232: sealed 607 28 bedd3656, summary 1233: sealed 544 28 bedd3656}
  off-limits:
    one-side: {quotation 1233: sealed 510 40 73533242, summary 1233: sealed 574 38 ef9c3ff8}
  off-limits-points:
    triangle:
      says: Those of the triangle, apart from its apex on the square
      rules: {off-limits: {first: b6 c6 d6 a7 c7 e7, second: ''}}
      conjectured: A soldier begins on the apex, so that point must be open to them.
  capture:
    hop:
      quotation 1233: sealed 637 36 6907fc30
      summary 1232: sealed 652 36 a3baf8a9
      summary 1233: sealed 629 36 a3baf8a9
  hunt:
    one-side:
      quotation 1233: sealed 591 29 a727d87e
      implied: {quotation 1232: sealed 570 23 1f0e4233, summary 1232: sealed 637 22 24f484ad, summary 1233: sealed 614 22 24f484ad}
      reason: Only the general is said to capture, and the soldiers block.
  pen:
    shut-in:
      quotation 1233: [sealed 556 33 93d750cb, sealed 784 30 9cbda898]
      summary 1232: sealed 752 42 4e626fd6
      summary 1233: sealed 777 42 4e626fd6
  pen-points:
    triangle:
      says: Those of the triangle, with its apex
      rules: {pen: c5 b6 c6 d6 a7 c7 e7}
      conjectured: No text says whether the apex counts. A general who can get no further than it is taken to be confined.
  blocked:
    hunters-lose:
      quotation 1232: sealed 610 23 c5c95798
      quotation 1233: sealed 726 57 7fd59983
      summary 1232: sealed 690 57 5392539c
      summary 1233: sealed 715 57 5392539c
  victory:
    all:
      quotation 1233: sealed 675 45 8dca265c
      summary 1233: sealed 667 46 c57b35bc
      implied: {quotation 1232: sealed 570 33 d185554d}
      reason: The general's aim is to capture the soldiers, and no smaller number is named.
context:
  quotation 1232: … sealed 107 27 781b48af
  quotation 1233: [… sealed 53 13 f62dbdea, sealed 193 10 24a4f17d]
random-play:
  blocked: "Soldiers that move at random do not manage to block the general."
