format: 1
name: Pasa
records: [1318, 1319]
questionnaire: race
by: Model-written
introduction: >-
  A dice game of the native people of Ecuador, reported by Juan and Ulloa in 1748, in which pegs on a wooden eagle keep the score. Bollaert's
  account of 1860, which the database places in Tarapacá, follows theirs clause by clause and is no separate witness. Nobody says
  whether a score can fall below nothing.
repeats:
  - witness: quotation 1319
    of: quotation 1318
    reason: Bollaert gives the meaning of the name, the two instruments, the seven faces and the scoring in the same order and nearly word for word, as a translation would.
  - witness: summary 1319
    of: summary 1318
    reason: The two summaries are the same text, with the same misprint.
questions:
  board:
    eagle:
      says: A figure of an eagle, with two sets of ten holes.
      rules: {board: holes-10x2}
      quotation 1318: sealed 522 32 fba437d3
      quotation 1319: sealed 226 50 1ce747cf
      summary 1318: sealed 13 50 2d31c012
      summary 1319: sealed 13 50 2d31c012
  track:
    tens:
      says: Nothing races. A peg in the holes marks each player's tens.
      rules: {track: {own: a1-j1}}
      quotation 1318: sealed 586 45 01c6eaeb
      quotation 1319: sealed 278 67 e2a09b5a
      summary 1318: sealed 274 42 d637c831
      summary 1319: sealed 274 42 d637c831
    note: Here the score is shown as a number, and no peg is moved.
  layout:
    empty: {conjectured: Nobody has scored at the start.}
  dice:
    seven-faces:
      says: One die of seven faces. Five count from one to five, one with a special mark counts ten, and one is blank.
      rules: {dice: 1 bone marked 0 1 2 3 4 5 10}
      quotation 1318: [sealed 692 23 14140eff, sealed 804 65 752bb682, sealed 1024 22 382df47f]
      quotation 1319: [sealed 391 20 590ea1e3, sealed 474 76 075bffdd, sealed 651 23 d0a4524a]
      summary 1318: [sealed 65 19 a8051b3a, sealed 114 45 733bf4db, sealed 161 26 fc439eb0]
      summary 1319: [sealed 65 19 a8051b3a, sealed 114 45 733bf4db, sealed 161 26 fc439eb0]
  bias:
    even: {conjectured: No text says how the bone tends to fall.}
  values:
    as-shown:
      quotation 1318: sealed 928 58 60d6f4e1
      quotation 1319: sealed 599 46 7c70b312
      summary 1318: sealed 242 30 26f946de
      summary 1319: sealed 242 30 26f946de
  blank:
    ask: What does the blank face do?
    loses-ten:
      says: The thrower loses ten.
      rules:
        clauses:
          blank: {when: the dice fall, if: the throw is 0, then: subtract 10 from own tally score}
      quotation 1318: sealed 1050 59 bd1f372c
      quotation 1319: sealed 680 50 51e4e9d6
      summary 1318: sealed 189 25 7b342d04
      summary 1319: sealed 189 25 7b342d04
  lowest-score:
    ask: Can a score fall below nothing?
    never: {says: It cannot., conjectured: "The texts are silent, and the holes could not show such a score."}
  entry:
    never: {conjectured: There are no pieces to enter.}
  hit:
    none: {conjectured: The pegs only keep the score.}
  victory:
    hundred:
      quotation 1318: sealed 364 60 c604b83b
      quotation 1319: sealed 148 34 f825362e
      summary 1318: sealed 318 44 9bd25b1a
      summary 1319: sealed 318 44 9bd25b1a
context:
  quotation 1318: sealed 1111 37 d2e38c80 …
  quotation 1319: … sealed 96 25 82a54977
random-play:
  track: The pegs only record the score, which is kept here as a number, so nothing moves along the holes.
