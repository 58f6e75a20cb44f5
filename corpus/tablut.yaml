format: 1
name: Tablut
records: [646]
questionnaire: pieces
by: Model-written
introduction: >-
  Linnaeus's notes of 1732 on a game that he saw in Lapland, in which a king and his Swedes try to break out through a ring of Muscovites.
  His Latin points to the letters and numbers of a diagram that the record lacks, so the size of the board and the exact array come from the summary.
  Neither text says which side begins; here the Muscovites do.
questions:
  board:
    squares-9x9: {summary: sealed 0 9 4d3cba2b}
  number:
    headline: The summary of Tablut gives the attackers nineteen pieces. Linnaeus has sixteen, and so has the summary's own array.
    9-against-16:
      says: A king and eight men play against sixteen.
      description: [sealed 76 12 86c54866, sealed 1582 38 e0d074f7]
    9-against-19:
      says: A king and eight men play against nineteen.
      not-modelled: The summary's own array has places for only sixteen, four on each side, so its reading is played with sixteen.
      summary: sealed 97 71 5eebeceb
  layout:
    siege:
      summary: [sealed 170 35 22d10e72, sealed 299 55 017ef4ce]
      implied: {description: [sealed 68 6 d2526273, sealed 96 23 fda6b5f3, sealed 124 58 400579ad, sealed 1621 28 09384703]}
      reason: The Swedes stand on two ranks of squares round the citadel, and the Muscovites in four companies about them.
  layout-points:
    note: Linnaeus shows them in his diagram.
    cross-and-camps:
      says: The king's men form a cross, and the attackers stand three in the middle of each edge with a fourth in front.
      rules: {start: {first: d1 e1 f1 e2 d9 e9 f9 e8 a4 a5 a6 b5 i4 i5 i6 h5, second: e5 e3 e4 e6 e7 c5 d5 f5 g5}}
      summary: [sealed 251 46 80d01d6b, sealed 356 114 35b5764d]
  alternation:
    ask: Do the sides move in turn?
    in-turn: {says: The two sides move alternately., description: sealed 1010 42 be362d97}
  move:
    slide:
      description: [sealed 932 73 5e1ece01, sealed 399 59 851fa43b]
      summary: [sealed 530 21 c8add0bd, sealed 553 18 27755015]
  lines-used:
    orthogonal:
      says: Only along the ranks and files
      description: sealed 316 51 34df6cef
      summary: sealed 505 24 2c0fa755
  castle:
    ask: Who may move on to the central square?
    note: Neither text says whether a piece may pass over the empty citadel. Here it may.
    nobody:
      says: Nobody, not even the king once he has left it
      rules:
        clauses:
          castle-closed: {when: a move is considered, if: target is in centre, then: forbid it}
      implied: {description: sealed 187 96 09b447f0}
      reason: The sentence that opens the squares to every piece, the king included, excepts the citadel.
    king-only:
      says: The king alone
      rules:
        clauses:
          castle-closed: {when: a move is considered, if: [target is in centre, origin does not hold a king], then: forbid it}
      summary: sealed 11 63 97b91f89
      implied: {description: sealed 39 27 caef9a28}
      reason: This may mean only that no other piece can take the king's place there.
  enclosing:
    one:
      description: sealed 1057 81 6ae97fe0
      summary: sealed 573 73 7c6512cc
  hostile-castle:
    ask: Does the citadel help to capture?
    optional: true
    note: We take the citadel to be empty, since the tenth law treats separately of a man beside the king in it.
    as-a-piece:
      says: A man beside the empty citadel is taken by an enemy who moves to his other side.
      rules:
        regions: {south-gate: e4, north-gate: e6, west-gate: d5, east-gate: f5, south-road: e3, north-road: e7, west-road: c5, east-road: g5}
        clauses:
          against-castle-south: {when: a piece lands, if: [target is in south-road, centre is empty], then: take south-gate, rank: 1}
          against-castle-north: {when: a piece lands, if: [target is in north-road, centre is empty], then: take north-gate, rank: 2}
          against-castle-west: {when: a piece lands, if: [target is in west-road, centre is empty], then: take west-gate, rank: 3}
          against-castle-east: {when: a piece lands, if: [target is in east-road, centre is empty], then: take east-gate, rank: 4}
      description: sealed 1655 84 f154547b
  last-guard:
    ask: Can a Swede be captured against his own king?
    optional: true
    when-beset:
      says: If the king is in the citadel with enemies on three sides, a Swede on the fourth is taken by an enemy who moves behind him.
      rules:
        regions: {south-post: e4, north-post: e6, west-post: d5, east-post: f5, south-rear: e3, north-rear: e7, west-rear: c5, east-rear: g5}
        clauses:
          guard-south: {when: a piece lands, if: [target is in south-rear, centre holds an opposing king, 3 of neighbours of centre holds the player's piece], then: take south-post, rank: 5}
          guard-north: {when: a piece lands, if: [target is in north-rear, centre holds an opposing king, 3 of neighbours of centre holds the player's piece], then: take north-post, rank: 6}
          guard-west: {when: a piece lands, if: [target is in west-rear, centre holds an opposing king, 3 of neighbours of centre holds the player's piece], then: take west-post, rank: 7}
          guard-east: {when: a piece lands, if: [target is in east-rear, centre holds an opposing king, 3 of neighbours of centre holds the player's piece], then: take east-post, rank: 8}
      implied: {description: sealed 1270 84 a0893b45}
      reason: The Latin is broken, but it speaks of a soldier killed between the beset king and another soldier.
  promotion:
    from-the-start:
      description: [sealed 11 9 9c1456c8, sealed 1154 16 78cb1700]
      summary: sealed 170 35 22d10e72
  king-move:
    slide:
      implied: {description: sealed 295 32 30bd5ba0, summary: sealed 505 46 b3ab0208}
      reason: The move is given for all the pieces alike.
  king-taken:
    like-any:
      description: sealed 1140 8 dac327c6
      summary: sealed 730 46 9faa0cc8
  king-in-castle:
    ask: How is the king captured in the citadel?
    four:
      says: Only by four enemies, one on each side
      rules:
        clauses:
          four-in-the-castle:
            when: a piece is about to be taken
            if: [victim is in centre, any of neighbours of victim does not hold the player's piece]
            then: spare it
      description: sealed 1356 41 4774a541
      summary: sealed 648 80 e7c953ba
  king-beside-castle:
    ask: How is the king captured on a square beside the citadel?
    three:
      says: Only by three enemies, one on each open side
      rules:
        regions: {gates: e4 e6 d5 f5}
        clauses:
          three-at-the-gate:
            when: a piece is about to be taken
            if: [victim holds a king, victim is in gates, at most 2 of neighbours of victim holds the player's piece]
            then: spare it
      description: sealed 1403 61 45fc0547
    two:
      says: By two enemies, as anywhere outside it
      summary: sealed 730 46 9faa0cc8
  king-escapes:
    edge:
      summary: sealed 778 80 628b9387
      implied: {description: [sealed 542 47 157a1c11, sealed 676 43 1d36d253]}
      reason: The king goes out along a clear line, which must end at the edge.
  warning:
    ask: Must the king's player give warning?
    note: The board takes the calls as made.
    optional: true
    calls:
      says: The king's player makes one call when a way out is open, and another when two are.
      description: sealed 869 46 ceda6912
  king-lost:
    loses:
      description: sealed 1470 40 984c9452
      summary: sealed 860 48 6c8a2049
  king-shut-in:
    ask: What is meant by the king's being shut in, which also ends the game?
    optional: true
    enclosed:
      says: The game ends when the king is enclosed by enemies, in the ways that capture him.
      implied: {description: sealed 1481 14 e1d42fa2}
      reason: The last law uses the same verb of capture by enclosing.
    cut-off:
      says: The game also ends when the king is hemmed in without being captured.
      not-modelled: Linnaeus does not say how close the confinement must be.
      implied: {description: sealed 1481 14 e1d42fa2}
      reason: Linnaeus names it beside capture.
  next-game:
    ask: Who takes which side in the next game?
    note: This seats the players, and changes no play.
    optional: true
    winner-has-swedes:
      says: The winner has the Swedes, and the loser the Muscovites.
      description: sealed 1514 42 d1b0b4dd
claims:
  two-ways:
    says: A king with two open ways out cannot be stopped. The position is ours.
    description: sealed 807 28 e0f1b505
    start: {first: a1, second: Kc5, mover: first}
    can-force: {by: second, result: second}
    within: 2
  fourth-side:
    says: With enemies on three sides of the citadel, the king can still leave by the fourth.
    description: sealed 1199 28 1a18ea5d
    start: {first: d5 e6 f1, second: Ke5 e2, mover: first}
    moves: f1-f5 e5-e4
    expect: {result: playing, second: e2 Ke4}
  guard-falls:
    says: The beset king's last guard is taken from behind.
    description: sealed 1311 43 1bf13f6f
    start: {first: d5 e6 f5 a3, second: Ke5 e4, mover: first}
    moves: a3-e3
    expect: {captures: 1, result: playing}
  three-at-the-gate:
    says: Beside the citadel the king survives two enemies, and falls to the third.
    description: sealed 1403 25 4a026820
    start: {first: d4 f1 a3, second: Ke4 h8, mover: first}
    moves: f1-f4 h8-h7 a3-e3
    expect: {result: first}
context:
  description: [sealed 0 7 d969ff1c, sealed 285 6 5eebdd56, sealed 1742 13 c8b87b26]
random-play:
  last-guard: "Random attackers never bring three men round the citadel while the king is in it. A claim tries the rule on a set position."
  promotion: "The king is a king from the outset, so no move ever makes one."
