format: 1
name: Cercar La Liebre
records: [759]
questionnaire: pieces
by: Model-written
aliases: [Corner the Rabbit]
introduction: >-
  The hunt in Alfonso X's book of games, read here in Golladay's translation. One piece is chased by twelve, eleven or ten, as the players wager.
  The diagram is not in the record, so the places of the pursuers are conjectured.
questions:
  board:
    alquerque:
      implied: {quotation: sealed 225 73 67aa064c}
      reason: This is the translator's name for the board of alquerque de doze, the game of record 749.
  number:
    choice: true
    1-against-12: {quotation: sealed 435 35 98f472f8, summary: sealed 0 77 c07b3a73}
    1-against-11: {quotation: sealed 493 9 9e4609fa, summary: sealed 114 34 cc43e96d}
    1-against-10: {quotation: sealed 503 29 38a4a034, summary: sealed 79 34 a596d6e3}
  layout:
    hunt: {quotation: [sealed 371 59 065ada83, sealed 471 20 1e020503]}
  layout-points:
    ask: On which points exactly do the pursuers begin?
    twelve:
      says: On two rows, and on both ends of the middle row
      rules: {start: {first: c3, second: a5 b5 c5 d5 e5 a4 b4 c4 d4 e4 a3 e3}}
      conjectured: Twelve in close order on one side fill two rows, with two over.
    eleven:
      says: On two rows, and on one end of the middle row
      rules: {start: {first: c3, second: a5 b5 c5 d5 e5 a4 b4 c4 d4 e4 a3}}
      conjectured: One of the two forward pieces is left off.
    ten:
      says: On two rows
      rules: {start: {first: c3, second: a5 b5 c5 d5 e5 a4 b4 c4 d4 e4}}
      conjectured: Both forward pieces are left off.
  lines-used:
    all: {summary: sealed 150 31 dbfb5402}
  capture:
    hop: {quotation: sealed 839 64 84ca0d69, summary: sealed 240 56 b64c5ff4}
  chains:
    several:
      implied: {quotation: sealed 839 43 a0d22ac0}
      reason: The book uses much the same words of a series of hops in alquerque de doze, on the same board.
    single:
      implied: {quotation: sealed 1021 30 7ad90e34}
      reason: The passage goes on to count the captures one at a time, so the number may be that of the whole game.
  hunt:
    one-side:
      quotation: sealed 688 44 821076c2
      implied: {summary: sealed 183 32 fb92b5dd}
      reason: The rabbit is cornered, and only it is said to capture.
  hunter:
    hunters-first: {quotation: sealed 597 28 73a07ba8}
  blocked:
    hunters-lose: {quotation: sealed 775 58 b7b6cb81, summary: sealed 198 40 670ddcf4}
  reduced-to:
    9:
      quotation: [sealed 909 85 6aac66e6, sealed 1174 110 cec3e83d]
      summary: sealed 298 55 8333b3d8
    none: {conjectured: "Play is let run on, only to try what the book says of nine pursuers."}
  victory:
    nine-or-trap:
      says: The single piece wins by leaving only nine pursuers, and they by trapping it.
      rules: {winner: captures-all}
      quotation: [sealed 741 42 ff5ba89a, sealed 1205 79 a87c3cbd]
      summary: [sealed 183 32 fb92b5dd, sealed 298 55 8333b3d8]
readings:
  source: {}
  summary: {}
  eleven: {follows: quotation, about: The wager with eleven pursuers., number: 1-against-11, layout-points: eleven}
  ten: {follows: quotation, about: The wager with ten pursuers., number: 1-against-10, layout-points: ten}
claims:
  eleven-suffice:
    says: Eleven pursuers can drive the single piece where they please.
    quotation: sealed 1038 65 b621efc6
    reading: eleven
    right-play: second
  ten-suffice:
    says: Ten pursuers win if they play well.
    quotation: sealed 1105 63 853b12e8
    reading: ten
    right-play: second
  nine-never:
    says: Nine pursuers can never trap the single piece.
    quotation: sealed 1205 50 098e5984
    answers: {reduced-to: none}
    start: {first: a1, second: a2 a3 b1 c1 c3 b3 a5 c5 e5, mover: second}
    never: {result: second}
    holds: false
    note: Nine can trap a piece that has strayed into a corner, as in this position of ours. The book may well mean that they cannot force it, and that is not disproved.
context:
  quotation: [sealed 137 53 da3bdb6b, sealed 1286 27 15450a2e …]
random-play:
  blocked: "Eleven or ten pursuers that move at random are reduced to nine before they can trap the single piece."
  victory: "Each win is credited to the rule for nine pursuers, or to that for a block."
