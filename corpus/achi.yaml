format: 1
name: Achi
records: [747]
questionnaire: pieces
by: Model-written
aliases: [Ati, Akidada]
introduction: >-
  A game that K. C. Murray twice saw played in the sand at Nopa in the late 1920s, by Yoruba players and by players from the Gold Coast.
  The passage gives only the number of pieces, and points to rules that stand earlier in H. J. R. Murray's book. The board and the play come from the summary.
questions:
  board:
    two-squares: {summary: sealed 0 61 6105f8cb}
  layout:
    empty:
      implied: {summary: sealed 86 45 675e4e9c}
      reason: All the pieces are brought on by placing.
  hand:
    6: {quotation: sealed 251 24 cd06ed9f, summary: sealed 63 21 a7a37e82}
  placing:
    in-turn: {summary: [sealed 86 45 675e4e9c, sealed 285 33 93005fba]}
  move:
    step: {summary: sealed 343 35 0c9e53b4}
  lines-used:
    all: {summary: sealed 379 15 25b24ece}
  line:
    note: The summary gives the capture as a right. The board always takes a piece.
    takes: {summary: sealed 185 83 30527b71}
  taken-from:
    board: {summary: sealed 262 21 5811835b}
  reduced-to:
    2: {summary: sealed 467 40 37d82f33}
  other-rules:
    ask: Does the text refer to another account for the rules?
    optional: true
    note: That part of Murray's book is not in the record. The summary may draw its rules from there.
    given-above:
      says: The rules are those that Murray has given before this entry.
      quotation: sealed 379 36 30325e18
readings:
  source: {reduced-to: 2}
  summary: {}
context:
  quotation: … sealed 105 16 65fbe64d
