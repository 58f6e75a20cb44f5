format: 1
name: Dabuda
records: [716]
questionnaire: sowing
by: Model-written
introduction: The best known sowing game of the Afar, as three informants from Asaita, Jibuti and Thio played it for Pankhurst. Two of them differed on where the
  first move begins. The summary keeps one opinion, and binds the second player by it too.
questions:
  rows:
    2: {quotation: sealed 75 8 5eed10e2, summary: sealed 0 10 0cd3cccb}
  holes:
    10: {quotation: sealed 90 31 f49cbd49, summary: sealed 0 10 0cd3cccb}
  counters:
    4: {quotation: sealed 128 19 cf08898e, summary: sealed 12 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 603 24 c0fe76a5, summary: sealed 117 24 c0fe76a5}
  first-hole:
    1: {quotation: sealed 406 73 97335733}
    1-4: {quotation: sealed 510 46 7ce23a2b, summary: sealed 40 42 57f574f1}
  reply-hole:
    ask: From which hole does the second player reply?
    any:
      says: The second player's first move is an ordinary one.
      quotation: [sealed 1209 49 fbbebce7, sealed 1358 39 a9b17aa7]
    four-at-right:
      says: The second player too begins from one of the four holes at their right.
      rules:
        regions:
          reply-holes: {own: G H I J}
        clauses:
          reply-hole:
            when: a move is considered
            if: [the game has had 1 turns, origin is not in own-reply-holes]
            then: forbid it
          reply-is-free: {when: a lap ends, if: the game has had 1 turns, then: set tally short-lap to 0, rank: 2}
      summary: sealed 522 36 e70f1764
  sowing:
    following-holes: {quotation: sealed 632 49 56731fce, summary: sealed 104 12 60ead628}
  crossing:
    note: We judge a move by its first lap. If later laps counted, every move would meet the condition.
    or-empty-hole:
      rules:
        clauses:
          opening-is-free: {when: a lap ends, if: the game has had 0 turns, then: set tally short-lap to 0, rank: 1}
      quotation: sealed 1398 100 75ba25db
      summary: sealed 601 102 8e3db21c
  relay:
    sow-on: {quotation: sealed 721 114 830612e4, summary: sealed 193 49 f32b0798}
  capture:
    opposite-and-last:
      quotation: [sealed 935 88 57d13d26, sealed 1088 39 72e03933, sealed 1619 87 45357a62]
      summary: [sealed 329 84 47d4f841, sealed 415 46 ec6136f8,
        sealed 463 57 168b870f]
  counting:
    allowed: {quotation: sealed 1282 43 7146a229}
  empty-row:
    on-turn: {quotation: sealed 1762 43 635556f2, summary: sealed 720 58 b91e7e5f}
  victory:
    takings:
      quotation: sealed 2090 60 bc9228ed
      summary: [sealed 845 42 ea9327eb, sealed 921 41 6f69d1be]
  leftovers:
    owner: {quotation: sealed 1873 31 08c4af7c, summary: sealed 799 44 b2a62d31}
  great-win:
    ask: Is a wide margin counted as a greater win?
    optional: true
    three-holes: {says: 'A win by three holefuls or more is a special triumph, called a win by a horse.', quotation: sealed 2199 124 2fbff53c}
context: {quotation: sealed 2 8 dcd646f3}
