format: 1
name: Saturankam
aliases: [Chaturanga, Siga]
records: [1399]
questionnaire: race
by: Model-written
introduction: >-
  A race to the middle of a board of 81 squares, which Parker found among Sinhalese and Tamil players and published in 1909. The marks on the
  dice and the inner course of the track were in his figures, and are known here from the summary. He has a counter chopped by being
  passed as well as by being landed on, which the summary leaves out.
questions:
  board:
    squares-9x9: {quotation: sealed 228 44 0689cfbc, summary: sealed 0 9 4d3cba2b}
  setting-out:
    ask: Which way do the counters set out?
    to-the-right:
      says: To the right, which is anticlockwise, counting from the square after their own.
      quotation: [sealed 1742 57 2cb3efc2, sealed 1911 48 088dcdc1]
      summary: sealed 415 62 d077f193
  track:
    spiral:
      rules: {track: {own: e1-i1 i2-i9 h9-a9 a8-a1 b1-d1 d2-b2 b3-b8 c8-h8 h7-h2 g2-e2 e3-c3 c4-c7 d7-g7 g6-g3 f3 f4-d4 d5-d6 e6-f6 f5}}
      summary: [sealed 497 62 c976d1e9, sealed 578 48 b8e1486e]
    note: The track is taken to go once round each ring of squares before it steps inwards.
  layout:
    first-square:
      rules: {start: {own: e1*2}}
      quotation: [sealed 824 42 04d02bed, sealed 1243 58 0772992e, sealed 1096 42 86e90f5f]
      summary: [sealed 120 27 3dd8e4ac, sealed 305 58 d411c729]
  players:
    two-or-more: {quotation: sealed 992 37 601c94ef, summary: sealed 99 19 9451e19d}
  dice:
    two-long-dice:
      says: Two dice, each with four marked sides.
      quotation: [sealed 445 30 783c52b9, sealed 805 17 f7d915c8, sealed 1333 21 31e899a5]
      summary: sealed 161 19 55779327
  faces:
    ask: How are the dice marked?
    note: Parker's rules mention ones, threes and fours. His drawing of the faces is not in the record.
    1-3-4-6:
      says: With 1, 3, 4 and 6.
      rules: {dice: 2 long dice marked 1 3 4 6}
      summary: sealed 182 17 f95417f6
  dice-use:
    total:
      quotation: sealed 1356 40 b93cefb1
      implied: {summary: sealed 201 21 268aa695}
      reason: A throw that can be shared out at will is one sum.
  doubles:
    again: {quotation: sealed 1532 79 bc55a6de, summary: sealed 268 27 dcad8eaf}
  spending:
    divided:
      quotation: [sealed 1465 28 3705c93a, sealed 2669 36 af842954]
      summary: sealed 215 51 f7e0c78f
  must-use:
    each: {quotation: sealed 1613 38 e8620c24}
  room:
    ask: What if there is no room for the whole throw?
    no-move:
      says: The counters move by the whole throw or not at all, each taking its share in one move, except when one leaves by the double that it needs.
      rules:
        regions: {near: {own: f5 e6 d6}}
        clauses:
          none-moved: {when: the dice fall, then: [unmark board as moved, set tally shares to 0], rank: 1}
          share-taken: {when: a piece lands, then: [mark target as moved, add 1 to tally shares], rank: 1}
          one-share-each: {when: a move is considered, if: [origin is marked moved, origin holds 1 own pieces], then: forbid it}
          two-shares: {when: a move is considered, if: tally shares is at least 2, then: forbid it}
          whole-move:
            when: a move is considered
            if: [the move is not an entry, the move is not an exit, the move would waste part of the throw]
            then: forbid it
          whole-exit:
            when: a move is considered
            if: [the move is an exit, origin is not in own-near, the move would waste part of the throw]
            then: forbid it
      implied: {quotation: sealed 1665 75 4d86b7cf}
      reason: A counter goes the full extent if there is room, and the centre needs an exact number, so too large a throw leaves it standing.
  entry:
    first-square: {quotation: sealed 2351 35 55dda0f6, summary: sealed 812 39 d5dddcc3}
  enter-on:
    double-one:
      says: Only a double one.
      rules:
        enter-on: 1
        clauses:
          double-one: {when: a move is considered, if: [the move is an entry, the throw is not 2], then: forbid it}
      quotation: sealed 2268 81 8f4a9b99
      summary: sealed 787 21 2b057a68
  after-entry:
    ask: Does anything else move with the throw that brings counters back?
    optional: true
    next-throw:
      says: No. It serves one counter or both, and they go on only with a later throw.
      rules:
        clauses:
          none-entered: {when: the dice fall, then: set tally entered to 0, rank: 3}
          entered: {when: a piece lands, if: the move is an entry, then: set tally entered to 1, rank: 6}
          entries-only: {when: a move is considered, if: [tally entered is 1, the move is not an entry], then: forbid it}
          went-on: {when: a piece lands, if: the move is not an entry, then: set tally entered to 2, rank: 10}
          no-late-entry: {when: a move is considered, if: [tally entered is 2, the move is an entry], then: forbid it}
          all-entered: {when: a piece lands, if: [the move is an entry, the player has 0 in hand], then: lose every throw, rank: 7}
      quotation: sealed 2388 41 0586b60f
  hit:
    sends-back: {quotation: sealed 2185 43 37543520, summary: sealed 724 46 15e7a054}
  hit-by:
    headline: Parker has a counter chopped by being passed over. The summary has it taken only by being landed on.
    landing-or-passing: {quotation: sealed 2147 25 6263c2f5}
    landing: {summary: sealed 662 60 f929f1ae}
  safe:
    marked:
      rules: {safe: e1 i5 e9 a5}
      quotation: [sealed 274 38 b2ecce5d, sealed 1961 54 08b44950]
      summary: [sealed 11 43 22787f5b, sealed 854 41 f20c4b83]
  on-safe:
    shared: {conjectured: "A returning counter must come on to its own marked square, whoever stands there."}
    barred: {conjectured: Neither text says that opposing counters may share a square.}
  finish:
    exact: {quotation: sealed 2467 50 387acec5, summary: sealed 973 33 a7d4fd5f}
  last-squares:
    ask: Is more needed of a counter that is very near the centre?
    doubles:
      says: From one, three or four squares away it goes in only with the double of that number.
      rules:
        regions: {one-away: {own: f5}, three-away: {own: e6}, four-away: {own: d6}}
        clauses:
          ones: {when: a move is considered, if: [the move is an exit, origin is in own-one-away, the throw is not 2], then: forbid it}
          threes: {when: a move is considered, if: [the move is an exit, origin is in own-three-away, the throw is not 6], then: forbid it}
          fours: {when: a move is considered, if: [the move is an exit, origin is in own-four-away, the throw is not 8], then: forbid it}
          new-throw: {when: the dice fall, then: [unmark board as reached, unmark board as joined], rank: 2}
          reached: {when: a piece lands, if: target holds 1 own pieces, then: mark target as reached, rank: 5}
          joined: {when: a piece lands, if: target holds 2 own pieces, then: mark target as joined, rank: 8}
          newcomer-stays: {when: a piece lands, if: [the move is an exit, origin is marked joined], then: mark origin as reached, rank: 9}
          one-stride: {when: a move is considered, if: [the move is an exit, origin is marked reached], then: forbid it}
      quotation: [sealed 2863 73 bbff917c, sealed 3011 35 5b3e1df0]
      summary: sealed 1022 79 73a5a28b
    note: So that the rule cannot be evaded by dividing a throw, the board lets a counter go in only from where the throw found it.
  victory:
    all-off:
      quotation: sealed 1179 41 f6c929d5
      summary: sealed 926 39 fe1cae26
claims:
  both-as-one:
    says: The double that takes in one counter from three squares away takes in two as well.
    quotation: sealed 3149 59 e2c98c5d
    start: {first: e6*2, second: e9*2}
    moves: throw-3-3 e6-off e6-off
    expect: {result: first}
  lone-one:
    says: A last counter next to the centre cannot use a single one.
    quotation: sealed 2950 40 d490a456
    start: {first: f5 off, second: e9*2}
    moves: throw-3-1
    expect: {legal: pass}
  divided-exit:
    says: A throw can be divided so that both counters go in.
    quotation: sealed 2722 44 8bd332af
    start: {first: f6 d5, second: e9*2}
    moves: throw-4-3 d5-off f6-off
    expect: {result: first}
  no-room:
    says: Two counters that have room for only seven between them do not move by a throw of nine. The position is ours.
    implied: {quotation: sealed 1653 25 4c49cb6a}
    reason: They must move only if there is room.
    start: {first: f6 d5, second: e9*2}
    moves: throw-6-3
    expect: {legal: pass}
context:
  quotation:
    - … sealed 168 18 2a28256e
    - sealed 379 64 317eac15
    - sealed 687 33 cf77100e
