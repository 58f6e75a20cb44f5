format: 1
name: Sijat El Taba
records: [1410]
questionnaire: race
by: Model-written
introduction: >-
  A chase of the Kababish, played with the sticks of the hyena game, which Davies described in 1925. The opening places and the routes are in a figure that the record lacks,
  so ours come from the summary. Neither text says what a counter does at the end of its route.
questions:
  board:
    choice: true
    holes-10x6: {quotation: sealed 55 15 3c5004c9}
    holes-10x4: {quotation: sealed 81 44 26984e30}
    holes-6x4: {summary: sealed 0 9 d5688ba4}
  track:
    to-and-fro: {summary: sealed 550 56 3df64a58}
  meeting:
    ask: Do opposing counters ever come towards each other?
    never: {says: "No. Both sides go the same way along any row, so one can only catch the other up.", quotation: sealed 403 55 d7e9857a, implied: {summary: sealed 588 45 3547f368}, reason: "On four rows, the summary's routes run the same way in every row."}
  number:
    6: {quotation: sealed 153 22 29ab1bcf, summary: sealed 11 21 a7a37e82}
  layout:
    note: On the summary's board, whose rows are of six, these places are the whole row. The wording suits a row of ten.
    three-at-each-end:
      says: Three at each end of the player's nearest row.
      summary: sealed 59 54 0a44c64f
  six-rows:
    ask: How does this lie on six rows of ten?
    when: {board: [holes-10x6]}
    winding:
      says: Each side winds through all six rows, from its own.
      conjectured: The summary's route and places, carried over to this board.
      rules: {track: {own: a1-j1 j2-a2 a3-j3 j4-a4 a5-j5 j6-a6}, start: {own: a1-c1 h1-j1}}
  four-rows:
    ask: How does this lie on four rows of ten?
    when: {board: [holes-10x4]}
    winding:
      says: Each side winds through all four rows, from its own.
      conjectured: The summary's route and places, carried over to this board.
      rules: {track: {own: a1-j1 j2-a2 a3-j3 j4-a4}, start: {own: a1-c1 h1-j1}}
  short-rows:
    ask: How does this lie on four rows of six?
    when: {board: [holes-6x4]}
    winding:
      says: Each side winds through all four rows, from its own.
      conjectured: The summary does not say how far the route goes.
      rules: {track: {own: a1-f1 f2-a2 a3-f3 f4-a4}, start: {own: a1-f1}}
  players:
    two: {quotation: sealed 127 24 04b53584, implied: {summary: sealed 101 34 f073025c}, reason: The board has two long sides.}
  dice:
    3-sticks:
      summary: sealed 137 20 bd799775
      implied: {quotation 1410: sealed 460 19 5585b85d, quotation 1252: sealed 200 27 ba595ce7}
      reason: The dice are those of the hyena game.
  values:
    table:
      rules: {values: {0: 6, 3: 4}}
      summary: [sealed 239 20 03bb234d, sealed 261 21 ce0bc954, sealed 284 23 54d9b0e7, sealed 309 22 d5774101]
      implied: {quotation 1410: sealed 481 31 038ad429, quotation 1252: [sealed 1454 26 f36b90e5, sealed 1500 18 4f6f832d]}
      reason: Davies refers back to his previous game for the scores.
  again-on:
    1-or-4-or-6: {quotation: sealed 533 19 94c8c8a8, summary: sealed 500 36 fdb220dc}
  kept-throw:
    1: {quotation: sealed 554 40 ef93bd64, summary: sealed 457 33 7a532b60}
  spare-tabas:
    ask: What are spare tabas for?
    catching:
      says: Any number of them may be added to a throw, if the move then catches an opposing counter.
      rules:
        clauses:
          adding: {when: the dice fall, if: the player has at least 1 kept throws, then: may add kept throws, rank: 1}
          not-alone: {when: a move is considered, if: [the move goes by 1, origin is not marked unmoved], then: forbid it}
          added-to-two: {when: a move is considered, if: [the throw is 2, the move does not go by 1 or 2, the move would not capture], then: forbid it}
          added-to-four: {when: a move is considered, if: [the throw is 4, the move does not go by 1 or 4, the move would not capture], then: forbid it}
          added-to-six: {when: a move is considered, if: [the throw is 6, the move does not go by 1 or 6, the move would not capture], then: forbid it}
      implied: &assist {quotation: sealed 905 36 f9d81b45}
      reason: To assist is to make up what a throw lacks.
      summary: sealed 761 48 195b1fad
    chasing:
      says: Each moves a counter one house, whether that catches an opposing counter or only gains on it.
      implied: *assist
      reason: Davies has every move made in order to overtake, and to overhaul may be only to gain ground.
  spending:
    whole: {quotation: sealed 741 28 2d661136, summary: sealed 396 36 287e3ed1}
  entry:
    never: {conjectured: "All the counters begin on the board, and none that is eaten returns."}
  first-move:
    note: On the board this taba also moves the counter one house. It may only have released it.
    one-each:
      quotation: sealed 600 54 b6d870be
      summary: sealed 342 52 0bfd9480
  hit:
    captures: {quotation: sealed 867 22 5833cb40, summary: sealed 635 19 7b687d3c}
  hit-by:
    landing-or-passing:
      implied: &over {quotation: sealed 848 14 9d8ee54d}
      reason: To overtake may be to draw level or to go past.
    landing:
      summary: sealed 678 47 c036baa9
      implied: *over
      reason: The text also speaks of catching up, and spare tabas would serve to make the count exact.
  finish:
    at-least: {conjectured: "The winner is whoever eats most, so play seems to end with counters uneaten. We let them leave at the end of the route."}
    round-again: {conjectured: The counters may instead begin their route again.}
  victory:
    most: {quotation: sealed 987 10 a2408d07, summary: sealed 822 33 fa96d2a2}
context:
  quotation:
    - sealed 1 16 7596c545
    - sealed 207 33 2c445d85 … sealed 309 20 e7d1f299
