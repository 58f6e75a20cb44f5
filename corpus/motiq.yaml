format: 1
name: Motiq
aliases: [Ka ia]
records: [743]
questionnaire: sowing
by: Model-written
introduction: >-
  A sowing game of Kédang, which Barnes learnt from a clan elder. He works through the first moves, so his rules can be tried.
  He does not say what happens if a capture is followed by an empty hole; the board ends the move.
questions:
  rows:
    2: {quotation: sealed 1244 18 3850bc98, summary: sealed 0 9 42a30027}
  holes:
    7: {quotation: sealed 1263 19 44595643, summary: sealed 0 9 42a30027}
  sides:
    nearest: {quotation: sealed 1521 52 2e2b2608, summary: sealed 100 36 7a21a6b1}
  counters:
    4: {quotation: sealed 1309 35 cd9cc5bc, summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {quotation: [sealed 1780 39 244b7ac3, sealed 1895 24 05a6d03e], summary: sealed 59 24 c0fe76a5}
  sowing:
    following-holes: {quotation: [sealed 1945 39 0a6826f5, sealed 2070 44 d94f6687], summary: sealed 39 13 5e3e2005}
  relay:
    sow-on:
      quotation: [sealed 2116 56 3f3e15ef, sealed 2877 34 f0183158, sealed 2955 30 c1b25663, sealed 4901 38 3f75e63f]
      summary: [sealed 188 40 2742ec45, sealed 500 38 92cbc29a]
  capture-count:
    4:
      quotation: [sealed 2271 48 25c69077, sealed 2350 34 d9cdb074]
      summary: sealed 230 39 2310b2c7
  count-hole:
    last: {quotation: sealed 2271 28 8ef1b8c5, summary: sealed 271 32 114582a5}
  after-count:
    next-hole:
      quotation: sealed 4752 58 5456e412
      summary: sealed 359 38 2b04748d
  while-sowing:
    none: {quotation: sealed 4399 58 1bafd403}
  empty-row:
    on-turn:
      implied: &empty {quotation: [sealed 5305 75 7b806862, sealed 5628 35 efdbd500], summary: sealed 570 40 47916066}
      reason: Neither text says whether the other player's next move can still save them.
    after-move: {implied: *empty, reason: It may be enough that the row is empty.}
  victory:
    takings:
      quotation: [sealed 1677 39 003823e6, sealed 5677 54 f9fb3d7f]
      implied: {summary: sealed 806 53 7fd2bfed}
      reason: In the summary too, a round goes to whoever has taken more, since takings become holes.
  leftovers:
    owner: {quotation: sealed 5537 89 925e99f9, summary: sealed 625 49 bc2aae9b}
  rounds:
    win-holes:
      quotation: [sealed 5849 28 ec94de7b, sealed 5910 46 99db76d0, sealed 6052 37 179f9990, sealed 6233 43 85095172, sealed 6307 25 02a3e362, sealed 6367 20 84a78ee6, sealed 6419 37 bdaaf209]
      summary: [sealed 713 57 09085a1f, sealed 806 39 6144b00d]
  round-starter:
    alternate: {quotation: sealed 6109 64 dcc8c4e5, summary: sealed 878 49 e4c12dd4}
  series-end:
    all-holes:
      summary: sealed 957 42 8f72414a
      implied: {quotation: sealed 7014 89 d01c1ae8}
      reason: Holes are lost from the foot end, so the head is the last to go.
claims:
  first-move:
    says: The first move ends in the hole where it began, and leaves two holes empty.
    quotation: [sealed 2458 72 b7224a1a, sealed 2987 38 5e06170e]
    moves: A
    expect: {first: 1 5 5 5 0 5 5, second: 5 5 0 5 5 5 5}
  reply:
    says: A reply from just behind one of the empty holes captures twice.
    quotation: sealed 3222 33 acb3640f
    moves: A b
    expect: {captures: 8}
  nine:
    says: Such a reply can leave the first player a hole of nine, from which they capture twice.
    note: There is exactly one such hole only if play began from the sixth.
    quotation: sealed 3338 50 18cff36a
    moves: F g D
    expect: {captures: 8}
  head:
    says: Opening from the head leaves the first player's own shin empty.
    quotation: [sealed 3698 45 6336d957, sealed 3763 18 4c18050f]
    moves: G
    expect: {first: 5 0 5 5 5 5 1}
context:
  quotation:
    - … sealed 1214 19 b128e132
    - sealed 1346 26 0daec047 … sealed 1479 13 00b55e90
    - sealed 1575 32 5f684262
    - sealed 2532 37 83165715 … sealed 2773 37 21fece5c
    - sealed 3027 21 59618b2a
    - sealed 3482 34 525d14fe
    - sealed 3783 24 16c1c626 … sealed 4364 21 95e0160a
    - sealed 4953 45 8f961632 … sealed 5525 10 022f6fb4
    - sealed 5733 25 ec697915
    - sealed 6511 27 ca4c864d … sealed 6942 23 6b1a64f8
    - sealed 7105 14 3e453c21 …
