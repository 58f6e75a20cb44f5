format: 1
name: Kioz
aliases: [Al-Kioz]
records: [1238]
questionnaire: race
by: Model-written
introduction: >-
  A game of pegs and throwing sticks among the Arabs of Palestine, described by Hyde in 1694. He gives the board and the pieces, and for the
  play refers to his account of Tab, which is not in the database. Nearly all the rules are therefore the summary's, including a count for three
  white sides that looks like a slip.
questions:
  board:
    holes-22x4:
      quotation: [sealed 155 27 2609a56d, sealed 382 56 252c5ae8]
      summary: sealed 0 10 ddaba6ae
  like-tab:
    ask: Is it played like another game?
    optional: true
    nearly:
      says: It is played much as Tab is, but the cry is “Kioz”.
      quotation: [sealed 642 38 2fe89f6a, sealed 720 15 69cc8e33]
  track:
    to-and-fro:
      summary: sealed 550 69 ca6c7f05
  route:
    ask: Where does a piece go from the end of the far row?
    back-to-the-third:
      says: Having wound through the four rows, it comes back into the third.
      conjectured: The winding is the summary's, but it does not say how a piece leaves the far row.
      rules: {track: {own: a1-v1 v2-a2 a3-v3 v4-a4 a3-v3 v2-a2}}
  branches:
    loop:
      rules: {branches: {own: [v3 v2, a2/2 a3/2]}}
      summary: [sealed 632 40 dc7895f6, sealed 783 66 1604674b]
  far-row:
    ask: May a piece in the far row move on?
    optional: true
    when-home-is-clear:
      says: Not while its player has a piece in their own first row.
      rules:
        regions: {first-row: {own: a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1 n1 o1 p1 q1 r1 s1 t1 u1 v1}}
        clauses:
          far-row:
            when: a move is considered
            if: [origin is in opponent-first-row, any of own-first-row holds at least 1 own pieces]
            then: forbid it
      summary: sealed 678 81 79e79658
  number:
    22: {summary: sealed 12 20 ec39f0f1}
  layout:
    own-row:
      rules: {start: {own: a1-v1}}
      implied: {summary: sealed 602 17 b77b10d4}
      reason: The pieces set out from a row that has just as many holes.
  kings:
    ask: How many kings are there?
    four-in-all:
      says: Four in the whole game.
      implied: {quotation: sealed 754 18 e470b7b3}
      reason: Hyde says that there are four in the game, and does not add that each side has so many.
    four-each:
      says: Four on each side.
      summary: sealed 34 38 694d9062
      implied: {quotation: sealed 760 12 8761b6be}
      reason: He might be counting one side's pieces only.
  powers:
    ask: Has a king any power of its own?
    none:
      says: None. It differs only in shape.
      quotation: sealed 791 40 8ce978c2
      summary: sealed 74 45 eabec9fe
  lots:
    ask: What kind of lots give the moves?
    sticks:
      says: Sticks.
      quotation: [sealed 439 50 eb441e2a, sealed 513 15 8a85a58b]
      summary: sealed 170 16 ec75179e
  dice:
    4-sticks: {summary: sealed 141 45 44186b0f}
  bias:
    even: {conjectured: Neither text says how the sticks tend to fall.}
  values:
    table:
      rules: {values: {0: 4, 3: 2, 4: 6}}
      summary: [sealed 258 43 af1cf207, sealed 340 13 3060050e, sealed 372 3 47922abb]
    three-counts-three:
      says: The same, except that three white sides count three.
      rules: {values: {0: 4, 4: 6}}
      conjectured: As written, two throws count two and none counts three, which suggests a slip of the pen.
  again-on:
    1-or-4-or-6: {summary: [sealed 303 21 f29ee415, sealed 350 20 998aca95, sealed 372 20 e4cac446]}
  entry:
    never: {conjectured: All the pieces begin on the board and none returns to it.}
  first-move:
    one-to-begin: {summary: sealed 404 48 03b13934}
    one-each:
      implied: {summary: sealed 500 31 846d2a94}
      reason: If every later 1 is kept for the unmoved pieces, it may be because each of them needs one.
  later-ones:
    ask: How must a later throw of 1 be used?
    note: The summary does not say what happens when no unmoved piece can use it. We then let any piece do so.
    optional: true
    unmoved-first:
      says: On a piece that has never moved, if one can use it.
      rules:
        clauses:
          fresh: {when: play begins, then: mark pieces as fresh}
          fresh-first: {when: a move is considered, if: [origin is marked fresh, the move goes by 1], then: require it}
          stirred: {when: a piece lands, then: [unmark origin as fresh, unmark target as fresh]}
      summary: sealed 458 49 366cb39e
  stacking:
    never:
      quotation: sealed 1070 38 b2db1d14
      summary: sealed 851 44 53f712d2
  hit:
    captures: {summary: sealed 969 22 ea72665c}
  hit-by:
    landing: {summary: sealed 919 48 ccfefa81}
  finish:
    dead-end: {conjectured: "No piece leaves by the end of the track, which runs into the circuit of the two middle rows."}
  victory:
    all: {summary: sealed 993 55 b83a23c6}
readings:
  source: {like: summary, kings: four-in-all, about: "Hyde, with the play that he leaves to his account of Tab supplied from the summary."}
  summary: {}
context:
  quotation: [sealed 1 12 bc4edff4, sealed 616 24 9e2c2ad5, sealed 1197 26 0e66126f …]
random-play:
  finish: The track runs into a circuit, so no piece is ever stopped at its end.
