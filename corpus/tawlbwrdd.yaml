format: 1
name: Tawlbwrdd
records: [832]
questionnaire: pieces
by: Model-written
introduction: >-
  Robert ap Ifan's Welsh account of 1587, in Murray's English, with a cataloguer's note on the same manuscript that counts the squares differently.
  The account does not say how the pieces move or who begins, and has a gap just where it tells how the king wins.
  What is played here therefore owes its moves and the king's goal to the likeness of Tablut.
questions:
  board:
    squares-11x11: {quotation: sealed 228 23 ebed84f1, summary: sealed 0 11 643ecb72}
    ten-by-eleven:
      says: Ten columns of eleven squares, as the cataloguer counts the drawing
      not-modelled: Such a board has no central square for the king.
      essential: true
      quotation: sealed 1249 83 717d4bac
  number:
    13-against-24:
      says: A king and twelve men play against twenty-four.
      quotation: [sealed 388 44 39b9bdc1, sealed 464 23 6b8c23fb]
      summary: [sealed 13 10 979bb45c, sealed 25 43 da973fa6]
  layout:
    note: The summary mentions that the source has a starting position, but does not give it.
    siege:
      quotation: [sealed 422 36 38306e36, sealed 522 73 39b68a23]
  layout-points:
    diamond-and-blocks:
      says: The king's men form a diamond round him, and each six attackers stand three abreast and two deep.
      rules:
        start:
          first: e1 f1 g1 e2 f2 g2 e10 f10 g10 e11 f11 g11 a5 a6 a7 b5 b6 b7 j5 j6 j7 k5 k6 k7
          second: f6 f4 f5 f7 f8 d6 e6 g6 h6 e5 g5 e7 g7
      conjectured: These are the twelve squares nearest to the king. Six men cannot be centred in a single row of eleven, so they are set in two.
  teams:
    alone: {quotation: sealed 597 27 be4f5d5b, summary: sealed 89 11 f68652dc}
  move:
    slide: {conjectured: "No move is given. The king wins by going along a line, and in Tablut (record 646) all the pieces move so."}
  enclosing:
    one:
      quotation: [sealed 630 68 f430401b, sealed 730 69 ef548e07]
      summary: sealed 102 68 95524b9a
  intervening:
    note: The board takes the word as spoken.
    safe-if-declared:
      says: A piece may go between two enemies unharmed if its player speaks a set word.
      quotation: sealed 968 73 7e26470d
  promotion:
    note: The summary has a king, but does not say where he stands.
    from-the-start:
      quotation: [sealed 388 29 cee70edb, sealed 1188 17 201b697e]
  king-move:
    slide: {conjectured: "The king moves like his men, as in Tablut."}
  king-taken:
    if-he-cannot-escape:
      says: Only between two attackers, and then only if he has no empty square beside him
      rules:
        clauses:
          king-can-escape: {when: a piece is about to be taken, if: [victim holds a king, any of neighbours of victim is empty], then: spare it}
      implied: {quotation: [sealed 801 54 39e0af8e, sealed 925 41 9da66451]}
      reason: The account does not say how he might escape. We take him to be unable to when he has no move.
    like-any:
      conjectured: The summary has one way of capturing, and makes no exception of the king.
  warning:
    ask: Must warning be given before the king is taken?
    note: The board takes the warning as given.
    optional: true
    calls:
      says: The attacker must first have told the other to watch the king.
      quotation: sealed 859 60 1172385c
  king-wins:
    ask: How does the king's side win?
    along-a-line:
      says: The king's side wins if he can go along a line.
      not-modelled: The words that would say which line, or how far, are lost.
      quotation: sealed 1043 71 8c6e7d69
  king-escapes:
    edge: {conjectured: "The text breaks off. In Tablut (record 646) the king wins by going out along a clear line."}
  king-lost:
    loses:
      implied: {quotation: sealed 476 26 cbecfe90}
      reason: To capture the king is the attackers' whole purpose.
readings:
  source: {}
  summary: {promotion: from-the-start, king-taken: like-any}
context:
  quotation: [… sealed 204 22 477ecebb, sealed 1136 7 e3cbb513]
  summary: sealed 70 17 1009abad
random-play:
  promotion: "The king is a king from the outset, so no move ever makes one."
