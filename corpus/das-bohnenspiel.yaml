format: 1
name: Das Bohnenspiel
records: [758]
questionnaire: sowing
by: Model-written
introduction: >-
  Fritz Jahn came upon this game in 1908 at Kardis, in the Baltic provinces, on a board said to copy a Persian gift to Catherine II, and was later shown a like board in Stettin.
  The passage gives the aim of play in a single sentence, whose words for the direction can be taken either way. The ending is known only from the summary.
questions:
  rows:
    2:
      quotation: sealed 1178 27 dfb82fb5
      implied: {summary: sealed 48 33 4020895f}
      reason: There are two players, with a row each.
  holes:
    6: {quotation: sealed 1178 27 dfb82fb5}
  store-holes:
    two: {quotation: sealed 1241 37 bed8ef22}
  sides:
    nearest: {quotation: sealed 1412 26 6f042596, summary: sealed 48 33 4020895f}
  counters:
    6: {quotation: sealed 1392 19 0290845f, summary: sealed 21 25 3c64d3a1}
  direction:
    anticlockwise:
      summary: sealed 228 29 892bb9dc
      implied: &right {quotation: sealed 1575 12 750d9ff6}
      reason: It may mean towards the player's right, along their own row.
    clockwise: {implied: *right, reason: In everyday German the words mean clockwise.}
  sowing:
    note: Taken literally, the summary has a player lift every counter on their side. We take one hole on that side to be meant.
    following-holes: {quotation: sealed 1588 51 35c3b824, summary: sealed 195 32 e7b5f939}
  capture-count:
    2-or-4-or-6: {quotation: sealed 1656 31 97151e29, summary: sealed 300 34 3ad7843e}
  count-hole:
    last: {summary: sealed 259 35 f10582c7}
  count-row:
    either:
      quotation: sealed 1688 35 66f641ca
      implied: {summary: sealed 279 29 dcd91e54}
      reason: The summary speaks of a hole without regard to its row.
  count-chain:
    note: The summary says that these holes may be taken. We read that as a right which nobody would waive, and the board always takes them.
    backwards:
      summary: sealed 436 51 0317adb6
      implied: {quotation: sealed 1724 18 c42e695d}
      reason: The holes that are won lie in an unbroken run, among those just sown.
  empty-row:
    on-turn: {summary: sealed 583 42 c2d5c3de}
  victory:
    takings:
      summary: sealed 699 47 a8a7c153
      implied: {quotation: [sealed 1640 15 d3ce62f1, sealed 1769 64 75c824a5]}
      reason: The players' task is to gather as many as they can.
  leftovers:
    owner: {summary: sealed 642 55 2d78ced2}
context:
  quotation: [… sealed 813 30 7b3100e4, sealed 1842 25 b4c90f51 …]
