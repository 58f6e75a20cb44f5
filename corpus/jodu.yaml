format: 1
name: J'odu
aliases: [Jodorakase]
records: [1228]
questionnaire: sowing
by: Model-written
introduction: A Yoruba game, also reported from Keta, which Murray had from K. C. Murray. As transcribed, the passage denies a capture in the very case
  in which the summary gives one, and names no other way of capturing. Words may have dropped out of the transcription, which should be compared with the
  book.
questions:
  rows:
    2: {quotation: sealed 77 9 a1f736aa, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 77 9 a1f736aa, summary: sealed 0 9 b611b455}
  store-holes:
    two: {quotation: sealed 91 10 35177df5, summary: sealed 17 10 35177df5}
  counters:
    4: {quotation: sealed 132 23 c422a29e, summary: sealed 29 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 194 18 9117a966, summary: sealed 79 24 c0fe76a5}
  sowing:
    following-holes: {quotation: sealed 274 47 4776a81e, summary: sealed 57 15 d0c19703}
  feed:
    note: Murray makes no exception. Where no move would leave the opponent a hole, the board allows any, as the summary does.
    never-starve: {quotation: sealed 214 58 d860fcb0, summary: sealed 419 87 d150a27c}
  relay:
    sow-on:
      quotation: [sealed 157 24 a238b226, sealed 326 54 ac13d6b7]
      summary: [sealed 170 49 f32b0798, sealed 360 57 168b870f]
  capture:
    none-given:
      says: No; in the player's own row it takes nothing, and no other capture is given
      rules: {capture: none}
      quotation: sealed 382 68 f958076e
    opposite:
      summary: sealed 265 93 175a5dea
      excluded: {quotation: sealed 382 68 f958076e}
  victory:
    takings: {summary: sealed 508 46 b996c0b5}
  rounds:
    none: {quotation: sealed 183 9 cf27dc47}
random-play:
  never-captures: The passage as transcribed gives no way of capturing.
  never-ends: With nothing captured, all the counters stay in play, and no random game left a player without a move.
  feed: With all the counters in play, no random game came to need the duty.
  victory: Under the passage as transcribed no random game ended, so takings were never compared.
context: {quotation: … sealed 62 13 1d9b5a71}
