format: 1
name: Qelat (Beni Amir-Mensa)
records: [1387]
questionnaire: sowing
by: Model-written
introduction: >-
  A game that elders played for cattle or land, as Pankhurst heard from three players, one of them of the Mensa Bet Abraha.
  Holes are won, and only near the ends of the board. The passage does not say when play stops.
questions:
  rows:
    2: {quotation: sealed 176 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 185 17 36beb279, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 209 19 51857263, summary: sealed 11 26 8384c36f}
  direction:
    outwards:
      quotation: [sealed 437 73 fe956aee, sealed 521 60 9a15b76e]
      summary: [sealed 58 66 3de5008d, sealed 149 72 3fc350fa]
  sowing:
    following-holes: {quotation: sealed 674 51 72fe68d5, summary: sealed 39 13 5e3e2005}
  relay:
    none: {quotation: sealed 830 45 58b3f9df, summary: sealed 223 45 9a7cafe4}
  owning:
    last-hole:
      quotation: [sealed 916 42 61dd8ff9, sealed 996 46 f6ce1a12]
      summary: [sealed 321 45 cd75b245, sealed 423 20 c746cb0f, sealed 596 42 9108b53c]
  owning-count:
    4: {quotation: sealed 1054 44 48dfd263, summary: sealed 394 27 8ed517c6}
  owning-places:
    ask: Which holes can be won?
    ends:
      says: Either end hole of one's own row, and the opponent's four outermost holes
      rules:
        regions: {winnable-holes: {first: A F a b e f, second: a f A B E F}}
        clauses:
          only-at-the-ends: {when: a lap ends, if: last is not in own-winnable-holes, then: end the move}
      quotation: [sealed 1186 50 08340b10, sealed 1289 36 d4758f36, sealed 1355 50 9e8720ef]
      summary: [sealed 482 49 0bc69d25, sealed 536 58 0443c7db]
  owned-capture:
    none: {quotation: sealed 1423 30 6f97d219}
  empty-row:
    passes: {summary: sealed 640 30 136b2aff}
  victory:
    takings: {quotation: sealed 1489 69 7fa58196, summary: sealed 672 62 a506191c}
  leftovers:
    nobody:
      implied: {quotation: sealed 1559 15 af6efa88, summary: sealed 697 37 affbb990}
      reason: Only what lies in the holes that were won is counted.
context:
  quotation: … sealed 130 7 7b86e7d2
random-play:
  leftovers: Play stops only when neither player can sow, and by then every counter lies in a hole that has been won.
