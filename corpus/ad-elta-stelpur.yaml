format: 1
name: Ad elta stelpur
aliases: [Að elta stelpu]
records: [1178]
questionnaire: race
by: Model-written
introduction: >-
  An Icelandic chase on a backgammon board, from the collection of Árnason and Davíðsson (1888–1892). Its four worked examples show each file of pieces advancing
  by bringing its hindmost to the front. The transcription is rough, and seems to have lost some words about the throws. The source's points 1 to 12 are our 12 to 1.
questions:
  board:
    tables: {quotation: sealed 37 19 3854158e, summary: sealed 10 27 10f4b87e}
  track:
    circuit:
      rules: {track: 24-1}
      quotation: [sealed 733 57 5e77d9f5, sealed 1009 22 e7347c92]
      summary: sealed 186 26 be2e0277
  direction:
    note: The quotation has the first pieces go to the left, but without its figure we cannot tell on which side of the board they stand.
    anticlockwise: {summary: sealed 165 30 ffaad2dd}
  number:
    6: {quotation: sealed 94 33 ea7e587e, summary: sealed 39 19 cf18a155}
  layout:
    own-row:
      quotation: sealed 193 26 873d33e0
      summary: sealed 83 55 86560f62
  layout-points:
    note: For the places, the quotation refers to another game, whose description is not in this record.
    left-half:
      says: On the six points to the player's left.
      rules: {start: {first: 12-7, second: 24-19}}
      summary: sealed 101 37 640249de
  players:
    two: {quotation: [sealed 58 11 20eae422, sealed 554 20 f30dd2a8], implied: {summary: sealed 196 16 e739b50e}, reason: It speaks of two.}
  first-player:
    lot: {quotation: [sealed 233 32 7d7f93a8, sealed 319 14 cebe54a8]}
  dice:
    2-cubic-dice:
      summary: sealed 214 28 286aa36d
      implied: {quotation: sealed 451 11 7d6f271c}
      reason: The throws include doubles, and a double that makes twelve.
  values:
    sixes-and-aces:
      says: A six gives two moves, and an ace one. Other numbers give none.
      quotation: sealed 335 40 59504c72
      summary: [sealed 244 47 ec1b0f08, sealed 390 44 920b483b]
      implied: {quotation: sealed 928 57 f47cdcb6}
      reason: Six and ace move three pieces, so the ace moves one.
      rules:
        clauses:
          count: {when: the dice fall, then: [lose the throw, set tally moves to 0], rank: 1}
          six: {when: the dice fall, if: the throw has a face 6, then: add 2 to tally moves, rank: 2}
          ace: {when: the dice fall, if: the throw has a face 1, then: add 1 to tally moves, rank: 3}
  doubles:
    two-or-four:
      says: Every double gives two moves, except double six, which gives four.
      quotation: [sealed 422 27 07b90018, sealed 464 43 077a5d41]
      rules:
        clauses:
          any-double: {when: the dice fall, if: the throw is a double, then: set tally moves to 2, rank: 4}
          double-six: {when: the dice fall, if: the throw is 12, then: set tally moves to 4, rank: 5}
    twice-as-many:
      says: Twice what the number gives alone. As only sixes and aces have been given a move, other doubles give none.
      summary: [sealed 468 38 f1aeebd7, sealed 686 22 460155a9]
      rules:
        clauses:
          any-double: {when: the dice fall, if: the throw is 2, then: set tally moves to 2, rank: 4}
          double-six: {when: the dice fall, if: the throw is 12, then: set tally moves to 4, rank: 5}
  again-on:
    void-throws:
      says: Those that move nothing.
      quotation: sealed 526 26 3fb812b8
      rules:
        further-throws: after-moving
        clauses:
          again: {when: the dice fall, if: tally moves is 0, then: throw again, rank: 6}
    doubles:
      says: Doubles.
      summary: sealed 508 15 a90dca6d
      implied: {quotation: sealed 509 28 ac0c8395}
      reason: The sentence follows the one on doubles. Words may have dropped out between a further throw for those and a remark that other throws are void.
      rules:
        further-throws: after-moving
        clauses:
          again: {when: the dice fall, if: the throw is a double, then: throw again, rank: 6}
  move:
    ask: Where does a piece go when it moves?
    headline: In the Icelandic chase the hindmost piece leaps to the front of its file. The summary has an ace move it one point, which the worked examples rule out.
    note: A six comes to the same in both texts while a file of six stands unbroken and moves from the rear. An ace does not.
    rear-to-front:
      says: The hindmost piece goes to the point just ahead of the foremost.
      quotation: [sealed 392 28 c0309d10, sealed 693 39 31b7a510, sealed 1915 40 fa124f6c]
      rules:
        clauses:
          offer: {when: the dice fall, if: [tally moves is at least 1, the player has at least 2 pieces], then: [gain a move of 2, gain a move of 3, gain a move of 4, gain a move of 5, gain a move of 6], rank: 7}
          made: {when: a piece lands, if: the player has at least 2 pieces, then: [lose every throw, subtract 1 from tally moves], rank: 60}
          next: {when: a piece lands, if: [tally moves is at least 1, the player has at least 2 pieces], then: [gain a move of 2, gain a move of 3, gain a move of 4, gain a move of 5, gain a move of 6], rank: 61}
          past-five: {when: a move is considered, if: [the player has 6 pieces, 5 of path holds 1 own pieces], then: require it}
          past-four: {when: a move is considered, if: [the player has 5 pieces, 4 of path holds 1 own pieces], then: require it}
          past-three: {when: a move is considered, if: [the player has 4 pieces, 3 of path holds 1 own pieces], then: require it}
          past-two: {when: a move is considered, if: [the player has 3 pieces, 2 of path holds 1 own pieces], then: require it}
          past-one: {when: a move is considered, if: [the player has 2 pieces, 1 of path holds 1 own pieces], then: require it}
          not-six: {when: a move is considered, if: [the player has at least 2 pieces, the move goes by 6], then: allow it only as a last resort}
          not-five: {when: a move is considered, if: [the player has at least 2 pieces, the move goes by 5], then: allow it only as a last resort}
          not-four: {when: a move is considered, if: [the player has at least 2 pieces, the move goes by 4], then: allow it only as a last resort}
          not-three: {when: a move is considered, if: [the player has at least 2 pieces, the move goes by 3], then: allow it only as a last resort}
    by-the-number:
      says: For a six, any two pieces go six points each. For an ace, any piece goes one.
      summary: [sealed 281 21 ce80bb40, sealed 425 18 c332274f]
      rules:
        clauses:
          by-six: {when: the dice fall, if: [the throw has a face 6, the player has at least 2 pieces], then: [gain a move of 6, gain a move of 6], rank: 7}
          by-sixes: {when: the dice fall, if: [the throw is 12, the player has at least 2 pieces], then: [gain a move of 6, gain a move of 6], rank: 8}
          by-ace: {when: the dice fall, if: [the throw has a face 1, the player has at least 2 pieces], then: gain a move of 1, rank: 9}
          by-aces: {when: the dice fall, if: [the throw is 2, the player has at least 2 pieces], then: gain a move of 1, rank: 10}
          new-pair: {when: the dice fall, then: [set tally sixes to 0, unmark board as moved], rank: 12}
          count-sixes: {when: a piece lands, if: the move goes by 6, then: add 1 to tally sixes, rank: 64}
          first-of-pair: {when: a piece lands, if: the move goes by 6, then: mark target as moved, rank: 65}
          ace-between: {when: a piece lands, if: [origin is marked moved, origin is empty], then: [unmark origin as moved, mark target as moved], rank: 66}
          pair-done: {when: a piece lands, if: tally sixes is 2, then: [set tally sixes to 0, unmark board as moved], rank: 67}
          another-piece: {when: a move is considered, if: [the move goes by 6, origin is marked moved, origin holds 1 own pieces], then: forbid it}
  first-six:
    ask: Which pieces does a six move on the first turn?
    hindmost:
      says: The two at the rear end of the file.
      quotation: sealed 371 20 719bea38
      summary: sealed 342 46 d93bb41b
      rules:
        clauses:
          first-six: {when: a move is considered, if: [the player has had 0 turns, the move goes by 6, the move is not from the rear], then: forbid it}
  entry:
    never: {conjectured: "All the pieces begin on the board, and none that is taken returns."}
  hit:
    captures:
      quotation: [sealed 1113 18 19f3dc32, sealed 1297 18 de25e894]
      summary: sealed 727 39 6bc7ee6f
  hit-by:
    landing: {quotation: sealed 1053 58 a3a0f6ba}
  last-piece:
    ask: How does a player's last piece move?
    corners:
      says: It goes from corner to corner of the four tables, one corner for each move.
      quotation: [sealed 1335 50 871b6290, sealed 1387 28 13895fbf, sealed 1592 25 cce588fb]
      summary: sealed 571 89 ee7f7168
      rules:
        regions: {corners: 1 6 7 12 13 18 19 24}
        clauses:
          corner-offer: {when: the dice fall, if: [tally moves is at least 1, the player has 1 pieces], then: [gain a move of 1, gain a move of 2, gain a move of 3, gain a move of 4, gain a move of 5], rank: 11}
          corner-made: {when: a piece lands, if: the player has 1 pieces, then: [lose every throw, subtract 1 from tally moves], rank: 62}
          corner-next: {when: a piece lands, if: [tally moves is at least 1, the player has 1 pieces], then: [gain a move of 1, gain a move of 5], rank: 63}
          to-a-corner: {when: a move is considered, if: [the player has 1 pieces, target is not in corners], then: forbid it}
          the-nearest: {when: a move is considered, if: [the player has 1 pieces, any of path is in corners], then: forbid it}
  shelter:
    ask: Is the last piece ever safe?
    optional: true
    between:
      says: It is safe between opposing pieces, and may be taken in front of them. This follows from the way a file moves.
      quotation: [sealed 1650 54 1116e403, sealed 1991 40 8716a9dd]
  finish:
    round-again:
      implied: {quotation: sealed 2146 34 8ab8c2c4, summary: sealed 153 42 2d10f846}
      reason: The sides chase each other round the board, and nothing is borne off.
  victory:
    all:
      quotation: [sealed 2191 34 5d5e55ad, sealed 2227 20 b16946ca, sealed 2737 33 b45fe1ba]
      summary: sealed 710 31 a0e10a50
claims:
  crossing:
    says: Six and ace take the three hindmost pieces of a file at the end of one side to the first three points of the other.
    quotation: [sealed 824 49 d2402b54, sealed 991 16 98f683e0]
    start: {first: 18 17 16 15 14 13, second: 6 5 4 3 2 1}
    moves: throw-6-1 18-12 17-11 16-10
    expect: {first: 15 14 13 12 11 10, mover: second}
  double-six:
    says: With the two files end to end, a double six takes four pieces.
    quotation: [sealed 1133 35 48a810e9, sealed 1213 38 69a32ceb]
    start: {first: 12 11 10 9 8 7, second: 6 5 4 3 2 1}
    moves: throw-6-6 12-6 11-5 10-4 9-3
    expect: {first: 8 7 6 5 4 3, second: 2 1}
  three-corners:
    says: Six and ace take a last piece from the fourth point to the sixth, the seventh and the twelfth.
    quotation: sealed 1519 33 37168532
    start: {first: "9", second: 20 19}
    moves: throw-6-1 9-7 7-6 6-1
    expect: {first: "1", mover: second}
  over-the-last-piece:
    says: After a last piece has taken the middle one of three, an ace must carry the hindmost from the fifth point to the eighth.
    quotation: [sealed 1735 39 88ab8fb7, sealed 1891 22 d0fa7a8c]
    start: {first: "12", second: 8 7 6}
    moves: throw-2-1 12-7 throw-2-1
    expect: {legal: 8-5}
  summary-six:
    says: In the summary, the piece that has made the first move of a six cannot make the second.
    summary: sealed 275 27 af48b654
    reading: summary
    moves: throw-3-2 pass throw-3-2 pass throw-6-2 12-6
    expect: {legal: 11-5 10-4 9-3 8-2 7-1}
  summary-ace:
    says: The summary's rules allow that move from the fifth point to the eighth.
    quotation: sealed 1933 22 b8aef829
    reading: summary
    start: {first: "12", second: 8 7 6}
    moves: throw-2-1 12-7 throw-2-1 8-5
    expect: {second: 6 5}
    holds: false
    note: In the summary an ace moves a piece one point.
context:
  quotation:
    - sealed 1 20 974f0397
    - sealed 2249 13 009662b4 … sealed 2596 16 9975cf61
    - sealed 2772 18 df1cbd5b
random-play:
  finish: Pieces pass the end of the track and go round again, but only a move off the board is counted as using this rule.
