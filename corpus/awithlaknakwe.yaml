format: 1
name: Awithlaknakwe
records: [1186]
questionnaire: pieces
by: Model-written
aliases: [Stone Warriors]
introduction: >-
  A Zuni game of stone warriors, described by Cushing in 1893 for a set that he made, and printed by Culin.
  The excerpt gives no size for the board, and the summary's two by twelve looks like a slip for twelve by twelve.
  Neither text makes clear how the seventh man comes into play, and Cushing does not say how the winner is decided.
questions:
  shape:
    ask: What shape is the main field?
    square: {says: The field is square., quotation: sealed 505 19 4a26cc14}
    two-by-twelve:
      says: The field is two squares by twelve.
      not-modelled: Six further squares cannot be centred on a side of two, so the summary contradicts itself. A field of twelve by twelve is played.
      summary: sealed 0 10 4ea80a32
  side-squares:
    ask: Are there squares outside the main field?
    six-on-each-side:
      says: Six further squares project from the middle of each side.
      summary: sealed 17 49 cd9f304e
  crossed:
    ask: Are the squares crossed by diagonals?
    all: {says: Every square is crossed by diagonals., quotation: sealed 526 34 05ed2474, summary: sealed 68 25 d4e8e365}
  board:
    twelve-with-wings:
      says: Twelve squares by twelve, with six more on each side
      rules:
        board:
          drawn-as: squares
          lines:
            - a5 b5 c5 d5 e5 f5 g5 h5 i5 j5 k5 l5 m5 n5
            - a6 b6 c6 d6 e6 f6 g6 h6 i6 j6 k6 l6 m6 n6
            - a7 b7 c7 d7 e7 f7 g7 h7 i7 j7 k7 l7 m7 n7
            - a8 b8 c8 d8 e8 f8 g8 h8 i8 j8 k8 l8 m8 n8
            - a9 b9 c9 d9 e9 f9 g9 h9 i9 j9 k9 l9 m9 n9
            - a10 b10 c10 d10 e10 f10 g10 h10 i10 j10 k10 l10 m10 n10
            - b2 c2 d2 e2 f2 g2 h2 i2 j2 k2 l2 m2
            - b3 c3 d3 e3 f3 g3 h3 i3 j3 k3 l3 m3
            - b4 c4 d4 e4 f4 g4 h4 i4 j4 k4 l4 m4
            - b11 c11 d11 e11 f11 g11 h11 i11 j11 k11 l11 m11
            - b12 c12 d12 e12 f12 g12 h12 i12 j12 k12 l12 m12
            - b13 c13 d13 e13 f13 g13 h13 i13 j13 k13 l13 m13
            - e1 f1 g1 h1 i1 j1
            - e14 f14 g14 h14 i14 j14
            - a5 a6 a7 a8 a9 a10
            - b2 b3 b4 b5 b6 b7 b8 b9 b10 b11 b12 b13
            - c2 c3 c4 c5 c6 c7 c8 c9 c10 c11 c12 c13
            - d2 d3 d4 d5 d6 d7 d8 d9 d10 d11 d12 d13
            - e1 e2 e3 e4 e5 e6 e7 e8 e9 e10 e11 e12 e13 e14
            - f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 f13 f14
            - g1 g2 g3 g4 g5 g6 g7 g8 g9 g10 g11 g12 g13 g14
            - h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14
            - i1 i2 i3 i4 i5 i6 i7 i8 i9 i10 i11 i12 i13 i14
            - j1 j2 j3 j4 j5 j6 j7 j8 j9 j10 j11 j12 j13 j14
            - k2 k3 k4 k5 k6 k7 k8 k9 k10 k11 k12 k13
            - l2 l3 l4 l5 l6 l7 l8 l9 l10 l11 l12 l13
            - m2 m3 m4 m5 m6 m7 m8 m9 m10 m11 m12 m13
            - n5 n6 n7 n8 n9 n10
            - a5 b6 c7 d8 e9 f10 g11 h12 i13 j14
            - a6 b7 c8 d9 e10 f11 g12 h13 i14
            - a7 b8 c9 d10 e11 f12 g13 h14
            - a8 b9 c10 d11 e12 f13 g14
            - a9 b10 c11 d12 e13 f14
            - a10 b11 c12 d13 e14
            - b2 c3 d4 e5 f6 g7 h8 i9 j10 k11 l12 m13
            - b3 c4 d5 e6 f7 g8 h9 i10 j11 k12 l13
            - b4 c5 d6 e7 f8 g9 h10 i11 j12 k13
            - b5 c6 d7 e8 f9 g10 h11 i12 j13
            - b12 c13
            - c2 d3 e4 f5 g6 h7 i8 j9 k10 l11 m12
            - d2 e3 f4 g5 h6 i7 j8 k9 l10 m11
            - e1 f2 g3 h4 i5 j6 k7 l8 m9 n10
            - e2 f3 g4 h5 i6 j7 k8 l9 m10
            - f1 g2 h3 i4 j5 k6 l7 m8 n9
            - g1 h2 i3 j4 k5 l6 m7 n8
            - h1 i2 j3 k4 l5 m6 n7
            - i1 j2 k3 l4 m5 n6
            - j1 k2 l3 m4 n5
            - l2 m3
            - a5 b4 c3 d2 e1
            - a6 b5 c4 d3 e2 f1
            - a7 b6 c5 d4 e3 f2 g1
            - a8 b7 c6 d5 e4 f3 g2 h1
            - a9 b8 c7 d6 e5 f4 g3 h2 i1
            - a10 b9 c8 d7 e6 f5 g4 h3 i2 j1
            - b3 c2
            - b10 c9 d8 e7 f6 g5 h4 i3 j2
            - b11 c10 d9 e8 f7 g6 h5 i4 j3 k2
            - b12 c11 d10 e9 f8 g7 h6 i5 j4 k3 l2
            - b13 c12 d11 e10 f9 g8 h7 i6 j5 k4 l3 m2
            - c13 d12 e11 f10 g9 h8 i7 j6 k5 l4 m3
            - d13 e12 f11 g10 h9 i8 j7 k6 l5 m4
            - e13 f12 g11 h10 i9 j8 k7 l6 m5
            - e14 f13 g12 h11 i10 j9 k8 l7 m6 n5
            - f14 g13 h12 i11 j10 k9 l8 m7 n6
            - g14 h13 i12 j11 k10 l9 m8 n7
            - h14 i13 j12 k11 l10 m9 n8
            - i14 j13 k12 l11 m10 n9
            - j14 k13 l12 m11 n10
            - l13 m12
      conjectured: This is the summary's board, with its first number mended so that the field is square, as Cushing says.
  stations:
    ask: On which crossings may a piece stand?
    centres:
      says: Pieces stand only where the diagonals cross, in the middle of a square.
      implied: {quotation: [sealed 616 32 3271eaf9, sealed 1091 20 b76797ca], summary: sealed 341 27 07b008c1}
      reason: A piece that starts in the middle of a square and goes a whole square reaches the middle of another.
    centres-and-corners:
      says: Pieces stand at the corners of the squares as well as in their middles.
      not-modelled: The board here has only the middles of the squares.
      implied: {quotation: sealed 1138 53 06e5aded, summary: sealed 95 47 8715737b}
      reason: The lines also meet at the corners, and only there could the seventh man follow those at right angles.
  number:
    note: Cushing's set of twenty-six serves four players. Of two players, each has six men on the board and the larger piece in hand.
    6-and-1:
      says: Each player has six men and one larger piece.
      quotation: [sealed 589 26 2999211d, sealed 1335 13 f0a489b7]
      summary: sealed 264 44 8544d77d
  layout:
    own-side:
      rules: {start: {first: e1 f1 g1 h1 i1 j1, second: e14 f14 g14 h14 i14 j14}}
      quotation: sealed 616 57 5eb17dd2
      summary: sealed 324 64 6c074386
  hand:
    1:
      implied: {quotation: sealed 1316 32 87898c2f, summary: sealed 287 21 24273221}
      reason: The larger piece waits off the board until it is needed.
  teams:
    choice: true
    alone: {quotation: sealed 475 13 82317ec4, summary: sealed 144 15 9fbaba95}
    partners:
      says: Four may play, north and west against south and east.
      not-modelled: The board plays from two sides only.
      quotation: sealed 1509 68 7517ba64
      summary: sealed 196 66 bed2f307
  placing:
    or-move: {conjectured: The six men must be able to move while the seventh waits.}
  move:
    step: {quotation: sealed 1072 39 74089d91, summary: sealed 390 30 9155e235}
  backwards:
    never: {quotation: sealed 1450 33 25ecb71c, summary: sealed 615 28 0e24b3bb}
  lines-used:
    men-diagonally:
      says: The men keep to the diagonals, and the larger piece may also go straight.
      rules:
        clauses:
          men-go-diagonally:
            when: a move is considered
            if: [the move is a step, origin does not hold a king, the move does not go diagonally]
            then: forbid it
      quotation: [sealed 1112 24 cfffa82c, sealed 1384 64 64b27d8a]
      summary: [sealed 411 20 7be88565, sealed 572 41 a4c8d70c]
  enclosing:
    note: Cushing says that the piece may be taken. The board always takes it.
    one:
      quotation: sealed 1207 73 bfc194a9
      summary: sealed 447 75 99898369
  priest:
    ask: When does the larger piece come into play?
    first-capture:
      says: It replaces the first man that is captured.
      quotation: sealed 1286 62 d8a08a3b
      implied: {summary: sealed 524 46 8f7b44b9}
      reason: With one larger piece to a player, only the first loss can be made good.
  priest-duty:
    ask: Must the larger piece be brought in?
    always:
      says: The larger piece always comes in when its time comes.
      rules:
        clauses:
          priest-must-enter: {when: a move is considered, if: [the move is a placing, target is marked vacated], then: require it}
      implied: {summary: sealed 534 16 4066aaff}
      reason: The summary tells of the replacement as something that simply follows.
    at-will:
      says: The player may bring the larger piece in, or not.
      quotation: sealed 1316 15 a1e8f740
      implied: {summary: sealed 534 16 4066aaff}
      reason: The summary may be telling only what is usually done.
  promotion:
    priest-enters:
      says: A player who loses their first man sets the larger piece in its place, at once or not at all, and then moves as usual.
      rules:
        promotion: by-clauses
        clauses:
          chance-is-over: {when: a piece lands, then: unmark the board as vacated, rank: 1}
          first-loss: {when: a piece lands, if: [the move is a step, the player has taken 0], then: mark enclosed as vacated, rank: 2}
          priest-enters: {when: a piece lands, if: the move is a placing, then: [promote target, move again], rank: 3}
          only-in-its-place: {when: a move is considered, if: [the move is a placing, target is not marked vacated], then: forbid it}
      conjectured: Neither text says whose piece enters, or where. A seventh man most naturally makes up the loss of one of the six.
  priest-backwards:
    ask: May the larger piece move backwards?
    never:
      says: The larger piece may not retreat either.
      rules:
        clauses:
          no-retreat: {when: a move is considered, if: [the move is a step, the move goes backwards], then: forbid it}
      implied: {quotation: sealed 1450 33 25ecb71c, summary: sealed 615 28 0e24b3bb}
      reason: The ban follows the account of the larger piece, and makes no exception.
  blocked:
    passes: {conjectured: "Men that cannot retreat must run out of moves, and a player who has crossed should not lose by that."}
  crossing:
    ask: Where are the pieces trying to go?
    opposing-start:
      says: The pieces make for the squares on which the opponent began.
      rules:
        regions:
          way: {own: a5 a6 a7 a8 a9 a10 b2 b3 b4 b5 b6 b7 b8 b9 b10 b11 b12 b13 c2 c3 c4 c5 c6 c7 c8 c9 c10 c11 c12 c13 d2 d3 d4 d5 d6 d7 d8 d9 d10 d11 d12 d13 e1 e2 e3 e4 e5 e6 e7 e8 e9 e10 e11 e12 e13 f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 f13 g1 g2 g3 g4 g5 g6 g7 g8 g9 g10 g11 g12 g13 h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 i1 i2 i3 i4 i5 i6 i7 i8 i9 i10 i11 i12 i13 j1 j2 j3 j4 j5 j6 j7 j8 j9 j10 j11 j12 j13 k2 k3 k4 k5 k6 k7 k8 k9 k10 k11 k12 k13 l2 l3 l4 l5 l6 l7 l8 l9 l10 l11 l12 l13 m2 m3 m4 m5 m6 m7 m8 m9 m10 m11 m12 m13 n5 n6 n7 n8 n9 n10}
      quotation: sealed 981 43 15cab423
      summary: sealed 686 42 2ebdee3d
  crossing-ends:
    ask: When does the crossing end play?
    both-across:
      says: Play stops when every remaining piece of both players has arrived.
      rules:
        clauses:
          all-across:
            when: a turn begins
            if: [none of own-way holds the player's piece, none of opponent-way holds an opposing piece]
            then: stop play
      summary: sealed 644 47 338a6bad
  victory:
    most:
      summary: sealed 730 45 b555ae99
      implied: {quotation: sealed 1026 44 a7ce9415}
      reason: Captures are part of the object, so their number may decide.
    first-across:
      says: By being first to bring all one's remaining pieces across
      rules:
        winner: nobody
        clauses:
          first-across: {when: a piece comes to rest, if: none of own-way holds the player's piece, then: the player wins}
      implied: {quotation: sealed 955 39 7316f209}
      reason: The crossing is named as the object, and the captures are only made on the way.
context:
  quotation:
    - … sealed 440 33 0eac70fd
    - sealed 675 27 87af5b53 … sealed 926 27 30062a4b
random-play:
  crossing-ends: Men that move at random stray into places from which they can never reach the far squares, so both sides seldom get all their pieces across.
