format: 1
name: Kolica Atarakua
records: [1240]
questionnaire: race
by: Model-written
introduction: >-
  A race with four split sticks, which Beals and Carrasco reported from the mountains of Michoacán in 1944.
  Their course and their scores are in figures that the record lacks. The scores here are the summary's, and the number of places on our board is a guess.
questions:
  board:
    stand-in:
      says: A square course with a loop at each corner and an inner track for each player.
      conjectured: The shape follows what the two texts say of the course. Neither gives the number of places, so every distance is our own.
      rules: {board: {squares: b2-l2 b12-l12 b3-b11 l3-l11 g3-g6 g8-g11 a1-b2 l1-m2 l12-m13 a12-b13, drawn-as: holes}}
  track:
    circuit:
      quotation: [sealed 179 40 cb17a99b, sealed 1375 50 df719c21]
      summary: [sealed 689 37 7b4c2c03, sealed 775 59 582a2527]
  route:
    ask: How does the course lie on our board?
    anticlockwise:
      says: Four places inwards and back, once round anticlockwise, and inwards again. The innermost place burns.
      conjectured: The order of the stages is the summary's. The direction and the distances are our own.
      rules: {track: {own: g2-g6 g5-g2 h2-l2 m2 m1 l1 l3-l12 l13 m13 m12 k12-b12 a12 a13 b13 b11-b2 b1 a1 a2 c2-g2 g3-g6}, regions: {hazards: g6 g8}}
  starting-point:
    ask: Where on the outer course do the pieces come in?
    midpoints: {says: In the middle of a side., summary: sealed 641 43 5149b20d}
  loops:
    ask: How does a piece go through a corner?
    round-the-loop:
      says: It goes round a loop, and comes out without counting again the point by which it went in.
      quotation: [sealed 1165 39 7eea43b2, sealed 1269 27 9fe96726]
  layout:
    empty: {conjectured: We let the pieces wait beside their starting point until they are played.}
  hand:
    4: {quotation: sealed 140 21 3c959304, summary: sealed 27 22 f1fc8132}
  players:
    two: {quotation: [sealed 119 19 bcdf527e, sealed 383 22 768a67b5], summary: sealed 14 11 f68652dc}
  dice:
    two-plain-two-painted:
      says: Four half-round sticks. One is striped on its round side, and one is cross-hatched.
      quotation: [sealed 357 24 85e09e2f, sealed 1640 41 5f37f61e, sealed 1811 73 5f748e47]
      summary: [sealed 51 27 c9fb4436, sealed 148 54 06da6850]
  painted-sticks:
    ask: What is a painted stick worth when it alone lies round side up?
    fifteen-and-twenty:
      says: The cross-hatched one 15, and the striped one 20.
      rules: {dice: [2 sticks, 1 stick marked 0 15, 1 stick marked 0 20]}
      summary: [sealed 514 32 f8f36ec9, sealed 569 26 db6e573a]
  values:
    note: The quotation refers to a figure for the scores.
    table:
      rules: {values: {20-15-0-0: 35, 0 up: 5, 1: 3, 2 up: 2, 3 up: 1, 4 up: 10}}
      summary: [sealed 262 20 03bb234d, sealed 303 36 0aa4f220, sealed 360 31 d33f1da1, sealed 393 22 d8eb4384, sealed 417 24 0567393a, sealed 460 31 0c62336b, sealed 514 32 f8f36ec9, sealed 569 26 db6e573a]
  spending:
    whole: {quotation: [sealed 297 51 a75c035d, sealed 476 35 609620cd], summary: sealed 607 32 a25cd77e}
  hit:
    sends-back: {quotation: sealed 907 32 a6ae12c7, summary: sealed 1264 56 937b1d83}
  hit-by:
    landing: {quotation: sealed 869 18 c86ee51f, summary: sealed 1216 46 f8b0d75a}
  inner-track:
    ask: Can opposing pieces meet on the inner part of the course?
    never: {says: "No, only on the outer part.", quotation: sealed 770 32 aab0bbd9}
  hit-waits:
    ask: Where does a piece wait that has been hit?
    optional: true
    own-circle: {says: In a circle set aside for its owner., quotation: sealed 982 27 7cf7d1e8}
  hazards:
    start-again:
      quotation: sealed 562 54 571a9880
      summary: sealed 961 41 dc5b5af8
  burnt-waits:
    ask: Where does a burnt piece wait?
    note: The summary puts it at the centre.
    optional: true
    bonfire:
      says: On a place of its own, the bonfire.
      quotation: sealed 652 23 795da248
      summary: sealed 1008 51 77cd32c2
  finish:
    at-least: {quotation: sealed 1440 36 023a6a04, summary: sealed 1084 52 35073c39}
  victory:
    all-off:
      quotation: sealed 1539 46 16682008
      summary: sealed 1182 20 ecfb5e77
context:
  quotation:
    - … sealed 84 33 aa09b002
    - sealed 235 60 15164879
    - sealed 1055 19 628dc857
    - sealed 1596 19 f0bd60ab
    - sealed 1722 28 d8202c91
    - sealed 1886 14 b339f583 …
  summary: sealed 0 12 71ba38c0
