format: 1
name: Mu Torere
records: [782]
questionnaire: pieces
by: Model-written
aliases: [Torere]
introduction: >-
  A Māori blocking game on an eight-pointed star, which Best could find only in and near the East Cape district.
  He bars two men from the centre at the opening, without saying how long the ban lasts, and the excerpt leaves out the play that follows.
questions:
  board:
    note: The star's tips are drawn here on a circle, to show that a man may pass from one to the next.
    circles-1x8:
      quotation: [sealed 718 41 b198b34a, sealed 775 59 23c343ec, sealed 1325 71 3ae3b6ec]
      catalogue: sealed 199 29 0062910d
  number:
    4: {quotation: sealed 1021 25 0a1a24fc}
  layout:
    note: Best's player B, who opens, is South here. His points 5 to 8 are a1 to a4.
    all-but-centre:
      rules: {start: {first: a1 a2 a3 a4, second: a5 a6 a7 a8}}
      quotation: sealed 1143 107 9ab32073
      summary: sealed 17 58 08871e48
  move:
    step:
      quotation: [sealed 1495 60 02a449e5, sealed 1579 49 b2ae92b5]
      summary: sealed 93 43 13160d81
  backwards:
    freely:
      quotation: sealed 1993 36 0ab36c29
      implied: {summary: sealed 110 26 f9dd79cd}
      reason: Any empty neighbour will do.
  centre-entry:
    ask: Which men may move to the centre?
    note: >-
      Best calls the two inner men prohibited for the time being. The summary's rule bars the same two at the opening,
      but the excerpt nowhere makes entry depend on a neighbouring enemy.
    any-after-opening:
      says: Any man may enter the empty centre, except that the game may not be opened with either of the two inner men.
      rules:
        regions: {inner-men: a2 a3}
        clauses:
          inner-men-wait: {when: a move is considered, if: [the game has had 0 moves, origin is in inner-men], then: forbid it}
      implied: {quotation: [sealed 1756 52 68b275c2, sealed 1810 46 0f44bb36]}
      reason: The only lasting condition is that the centre be empty. The ban is stated of the opening alone.
    beside-an-enemy:
      says: Throughout the game, only a man that stands beside an opposing man may enter the centre.
      rules:
        clauses:
          beside-an-enemy:
            when: a move is considered
            if: [target is in centre, none of neighbours of origin holds an opposing piece]
            then: forbid it
      summary: sealed 146 85 201023fe
  capture:
    none: {quotation: [sealed 1409 44 916a302e, sealed 1666 18 6d96a9a5]}
  promotion:
    nowhere: {quotation: sealed 1685 18 aa915f44}
  blocked:
    loses:
      quotation: [sealed 1705 49 ce8c191e, sealed 1943 48 442222c4]
      summary: sealed 233 58 30a7db22
  victory:
    nobody:
      quotation: sealed 1666 88 4e950d54
      implied: {summary: sealed 233 58 30a7db22}
      reason: The summary has a win by blocking, and no capture.
claims:
  two-openings:
    says: The opener may bring either of the two outer men to the centre.
    quotation: sealed 1908 32 8d1fb0e6
    expect: {legal: a1-o1 a4-o1}
context:
  quotation:
    - … sealed 649 29 627e46b4
    - sealed 1252 15 8948564f … sealed 1309 14 2a157869
random-play:
  victory: "Nothing is captured, and every game that ends does so by a block."
