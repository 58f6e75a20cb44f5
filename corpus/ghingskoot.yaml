format: 1
name: Ghingskoot
records: [1390]
questionnaire: race
by: Model-written
introduction: >-
  A race round a rectangle of holes with four marked sticks, recorded in Pima County and printed by Culin in 1907. The account works through several captures,
  but its letters refer to a figure that the record lacks. We take the starting point to lie just beyond the five holes of the house, which fits its count of fifteen.
questions:
  board:
    ring-and-houses:
      says: Thirty-six holes round a four-sided figure, with a curved house of five more at each of two opposite corners.
      quotation: [sealed 485 76 4ee779bc, sealed 592 52 16a850e5]
      summary: [sealed 23 29 e5a638ba, sealed 103 50 c96dc73e]
      rules:
        board:
          squares: f6-o6 f15-o15 f7-f14 o7-o14
          drawn-as: holes
          places: {x1: 2.4 2.4, x2: 2.58 3.51, x3: 3.09 4.52, x4: 3.88 5.31, x5: 4.89 5.82, y1: 18.6 18.6, y2: 18.42 17.49, y3: 17.91 16.48, y4: 17.12 15.69, y5: 16.11 15.18}
  track:
    circuit:
      rules: {track: {own: x1-x5 f6-o6 o7-o15 n15-f15 f14-f6 x5-x1}}
      quotation: sealed 1935 70 888cf957
      summary: [sealed 560 34 b339bf0d, sealed 712 24 d03b72b1]
  branches:
    either-way:
      rules: {branches: {own: [f6 f7-f15 g15-o15 o14-o6 n6-g6 f6/2]}}
      quotation: sealed 1321 59 179eee12
      summary: sealed 663 38 ae139b3f
  keeping-direction:
    ask: For how long does the choice of direction hold?
    each-piece:
      says: Each piece keeps to the direction that it took at the door.
      implied: &same {quotation: sealed 1392 81 fd73a4d0}
      reason: The rule speaks of one piece on its way round.
    whole-game:
      says: The player keeps to one direction, with every piece, for the whole game.
      summary: sealed 747 56 406b26de
      implied: *same
      reason: The start that is meant may be the player's first.
      rules:
        regions: {open: {own: g6 h6 i6 j6 k6 l6 m6 n6 o6 o7 o8 o9 o10 o11 o12 o13 o14 o15 f15 g15 h15 i15 j15 k15 l15 m15 n15 f7 f8 f9 f10 f11 f12 f13 f14}}
        clauses:
          went-right: {when: a piece lands, if: [origin is not in own-open, target is in own-open, the move is not along a branch], then: set own tally way to 1, rank: 5}
          went-left: {when: a piece lands, if: the move is along a branch, then: set own tally way to 2, rank: 6}
          keep-right: {when: a move is considered, if: [own tally way is 1, the move is along a branch], then: forbid it}
          keep-left: {when: a move is considered, if: [own tally way is 2, origin is not in own-open, target is in own-open, the move is not along a branch], then: forbid it}
  layout:
    empty: {quotation: sealed 840 36 b784e65e, summary: sealed 596 29 3d2339a8}
  hand:
    note: The quotation gives two as the usual number, and names no other.
    choice: true
    2: {quotation: sealed 804 34 ebe390de, summary: sealed 223 28 6e2b76aa}
    1: {summary: sealed 223 28 6e2b76aa}
  players:
    two-or-more: {quotation: sealed 720 47 3c4049bd, summary: sealed 174 47 9e9ae3df}
  dice:
    four-named-sticks:
      says: Four sticks, each with a marked face of its own. They are worth 4, 6, 14 and 15.
      rules: {dice: [1 stick marked 0 4, 1 stick marked 0 6, 1 stick marked 0 14, 1 stick marked 0 15]}
      quotation: [sealed 1 20 3a9bedb2, sealed 211 19 b4fbc444, sealed 266 19 e916e9cb, sealed 318 22 2b975f62, sealed 358 18 3f48f0f6]
      summary: [sealed 253 24 230e2f8c, sealed 332 35 097f8717]
  values:
    table:
      rules: {values: {0 up: 10, 2 up: 2, 3 up: 3, 4 up: 5}}
      quotation: [sealed 110 36 6eb4f80b, sealed 165 28 827f6499, sealed 232 16 caa122ac, sealed 287 13 b870f62e]
      summary: [sealed 396 23 cb9a74c9, sealed 421 25 3ab314a5, sealed 448 23 83579023, sealed 473 30 c12f14dc, sealed 524 25 de4ce5fe]
  one-at-a-time:
    ask: May a piece enter while another is on its way out of the house?
    not-until-out:
      says: No, not until that one has left the house.
      quotation: [sealed 990 79 f0bba061, sealed 1071 48 222df330]
      summary: sealed 613 48 b9749547
      rules:
        regions: {house: {own: x1 x2 x3 x4 x5}, threshold: {own: x5}}
        clauses:
          come-in: {when: a piece lands, if: [the move is an entry, target is in own-house], then: mark target as outward, rank: 1}
          still-in: {when: a piece lands, if: [origin is in own-house, target is in own-threshold], then: [unmark own-house as outward, mark target as outward], rank: 2}
          left: {when: a piece lands, if: [origin is in own-house, origin is not in own-threshold, target is not in own-house, the move is not an exit], then: unmark own-house as outward, rank: 3}
          left-last: {when: a piece lands, if: [origin is in own-threshold, target is not in own-house, the move is not an exit], then: unmark origin as outward, rank: 9}
          wait: {when: a move is considered, if: [the move is an entry, any of own-house is marked outward], then: forbid it}
  count-of-five:
    ask: Is a count of five enough to let the next piece enter?
    note: The quotation has five bring a piece out of the house. On our board, which is fitted to its count of fifteen, five reaches only the hole before the door.
    optional: true
    enough:
      says: Yes, five or more in all.
      quotation: sealed 1036 33 7057d063
      rules:
        regions: {fifth: {own: x5}}
        clauses:
          five: {when: a piece lands, if: target is in own-fifth, then: unmark target as outward, rank: 4}
  enter-first:
    if-possible:
      implied: {quotation: sealed 1121 95 971a8dc8}
      reason: Until all are in play, then, the throws must go to bringing them in.
  hit:
    sends-back: {quotation: sealed 1622 34 5276dc40, summary: sealed 878 43 d5fbef37}
  hit-by:
    landing: {quotation: sealed 1535 38 744438e8, summary: sealed 817 38 b24e6dfe}
  fourteen:
    ask: Can a piece be hit by a throw that falls one short?
    optional: true
    at-the-corner:
      says: A piece that enters with 14 hits one on the corner that 15 would have reached.
      quotation: sealed 1669 54 b8dfe453
      rules:
        regions: {by-east: n6 o7, east: o6, by-west: f14 g15, west: f15}
        clauses:
          east-corner: {when: a piece lands, if: [the move is an entry, the move goes by 14, target is in by-east], then: send back east, rank: 7}
          west-corner: {when: a piece lands, if: [the move is an entry, the move goes by 14, target is in by-west], then: send back west, rank: 8}
    anywhere:
      says: Any piece that stops one hole short of an opposing one hits it.
      rules: {clauses: {one-short: {when: a piece lands, then: send back ahead, rank: 7}}}
      implied: {quotation: sealed 1725 32 0c81498b}
      reason: The reason given for the example would hold anywhere on the board.
  safe:
    own-house:
      says: A piece is safe in its own house, where no opposing piece comes.
      quotation: sealed 2007 34 a3cdbfc2
  finish:
    exact: {quotation: sealed 2076 45 abbe091d, summary: sealed 930 43 fec9b0d4}
  last-hole:
    ask: How does a piece leave the last hole, since no throw counts 1?
    optional: true
    by-two:
      says: By a throw of 2.
      quotation: sealed 2178 27 c73bf5ff
      rules:
        regions: {last-hole: {own: x1}}
        clauses:
          two-for-one: {when: the dice fall, if: [the throw is 2, any of own-last-hole holds at least 1 own pieces], then: gain a move of 1}
          only-out: {when: a move is considered, if: [the move goes by 1, the move is not an exit], then: forbid it}
          one-move: {when: a piece lands, then: lose every throw, rank: 60}
  victory:
    all-off: {quotation: sealed 2296 61 a996ab8a, summary: sealed 999 49 4aa5140f}
claims:
  fifteen:
    says: A throw of 15 takes a new piece to either of the nearer corners.
    quotation: sealed 1231 57 f5926c44
    moves: throw-15-0-0-0
    expect: {legal: in-o6 in-f15}
  five:
    says: After a throw of five the second piece may enter.
    quotation: sealed 917 22 89444725
    moves: throw-15-14-6-4 in-x5 throw-6-4-0-0 in-y2 throw-6-4-0-0
    expect: {legal: in-x2}
  same-corner:
    says: If both players open with 15, the second can hit the first.
    quotation: sealed 1475 58 7accce4b
    moves: throw-15-0-0-0 in-o6 throw-15-0-0-0 in-o6
    expect: {second: o6/2, first: ""}
  fourteen:
    says: An answer of 14 does as well.
    quotation: sealed 1658 32 12edf7f1
    moves: throw-15-0-0-0 in-o6 throw-14-0-0-0 in-o7
    expect: {second: o7/2, first: ""}
  ten-and-fourteen:
    says: A piece at a lettered point escapes a throw of 10 from the other house, and is hit by a 14 that follows.
    quotation: [sealed 1769 46 e9e6016d, sealed 1852 32 fecf42f1]
    not-modelled: The points are lettered in a figure that the record lacks. On our board the two throws together reach the opponent's door.
  stranded:
    says: Under the summary's rules, a piece on the last hole can leave with the lowest throw.
    implied: {summary: sealed 923 31 dea24445}
    reason: The summary expects every piece to be able to leave.
    start: {first: x1/2, second: o6}
    moves: throw-6-4-0-0
    expect: {legal: x1-off}
    holds: false
    note: It would need a 1, which these sticks cannot give. The summary leaves out the quotation's rule that a 2 will serve, so such a piece never leaves.
