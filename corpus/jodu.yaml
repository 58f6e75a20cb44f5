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
    never-starve: {quotation: sealed 214 58 d860fcb0, summary: sealed 419 74 1de1a57c}
  relay:
    sow-on:
      quotation: [sealed 157 24 a238b226, sealed 326 54 ac13d6b7]
      summary: [sealed 170 49 f32b0798, sealed 360 57 168b870f]
  capture:
    none:
      implied: {quotation: sealed 382 68 f958076e}
      reason: The passage denies a capture in the player's own row, and speaks of none elsewhere.
    opposite:
      summary: sealed 265 93 175a5dea
      excluded: {quotation: sealed 382 68 f958076e}
  victory:
    takings: {summary: sealed 508 46 b996c0b5}
  rounds:
    none: {quotation: sealed 183 9 cf27dc47}
context: {quotation: … sealed 62 13 1d9b5a71}
