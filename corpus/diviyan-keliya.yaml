format: 1
name: Diviyan Keliya
records: [780]
questionnaire: pieces
by: Model-written
aliases: [Diviyalliya, Kotiyo saha Harak]
introduction: >-
  Two leopards against twenty-four cattle, on a square with a triangle on every side, described by Parker from Sri Lanka in 1909.
  He says that the loss of eight cattle is nearly always fatal, but gives no rule for when the leopards have won.
questions:
  board:
    alquerque-with-four-triangles:
      quotation:
        - sealed 145 54 5184efed
        - sealed 291 54 eeb6e408
        - sealed 347 112 95ac0c68
  number:
    2-against-24: {quotation: [sealed 522 31 101791fa, sealed 576 33 21e4a30d], summary: sealed 0 50 88aede35}
  layout:
    empty: {quotation: sealed 1152 38 4d7bed45, summary: sealed 52 61 48736b11}
  hand:
    unequal:
      rules: {hand: {first: 2, second: 24}}
      quotation: [sealed 1422 51 0f22e652, sealed 1547 15 a684af42]
      summary: sealed 92 21 5b20eb01
  placing:
    in-turn:
      quotation: [sealed 1263 54 2065237a, sealed 1563 89 eef3b26d]
      summary: sealed 79 53 9c2c4e69
  opening:
    note: Parker names the centre as the usual first point.
    free: {quotation: sealed 1219 42 adecc582}
  first-of-the-cattle:
    ask: Where may the first of the cattle be placed?
    optional: true
    out-of-reach:
      says: Only where the leopard on the board could not hop it.
      rules:
        regions:
          crossings: d4 e4 f4 d5 e5 f5 d6 e6 f6 e3 e7 c5 g5 e2 e8 b5 h5
          angles: c3 g3 c7 g7 c1 g1 c9 g9 a3 a7 i3 i7
          outline: c3 d3 e3 f3 g3 c4 c5 c6 g4 g5 g6 c7 d7 e7 f7 g7 c1 e1 g1 d2 f2 c9 e9 g9 d8 f8 a3 a5 a7 b4 b6 i3 i5 i7 h4 h6
        clauses:
          safe-at-a-crossing:
            when: a move is considered
            if: [the game has had 1 turns, any of neighbours of target holds an opposing piece, target is in crossings]
            then: forbid it
          safe-on-the-outline:
            when: a move is considered
            if: [the game has had 1 turns, any of neighbours of target holds an opposing piece, any of outline holds an opposing piece, target is not in angles]
            then: forbid it
      implied: &safe {quotation: sealed 1318 85 ace40252}
      reason: Parker limits the choice to safe points, and says so of this piece alone.
    anywhere:
      says: On any empty point.
      implied: *safe
      reason: His words may be only advice.
  move:
    step: {quotation: sealed 990 24 ad63d4f6, summary: sealed 128 33 87d9c994}
  lines-used:
    all:
      quotation: sealed 911 77 9a4a7208
      implied: {summary: sealed 136 25 1b8411f6}
      reason: Neighbouring intersections are those that a line joins, and none is excepted.
  capture:
    hop: {quotation: sealed 801 40 18387252, summary: sealed 185 20 ded6bdab}
  chains:
    single:
      implied: {quotation: sealed 753 46 7c62e08b}
      reason: We take one at a time to mean one in a turn.
  hunt:
    one-side:
      implied: {quotation: sealed 753 32 5b7f942d, summary: sealed 163 21 c8aac843}
      reason: Only the cattle are said to be taken.
  hunter:
    hunters-first: {quotation: sealed 1126 41 efba3a09}
  blocked:
    hunters-lose: {quotation: sealed 623 37 c92acede, summary: sealed 247 45 7c5574e5}
  victory:
    all: {summary: sealed 207 38 61881342}
claims:
  cattle-win:
    says: The cattle always win if they are played with care.
    quotation: sealed 1841 44 8f670c37
    right-play: second
  eight-lost:
    says: Cattle that have lost eight of their number nearly always lose.
    quotation: sealed 1774 65 9ce7bd82
    not-modelled: This is a judgement on practised play, from no particular position.
context:
  quotation: [… sealed 103 23 366a38a3, sealed 1064 26 20633559 … sealed 1110 14 ff00af5a]
random-play:
  blocked: "Cattle that move at random are nearly always eaten before they can shut the leopards up."
