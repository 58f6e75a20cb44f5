format: 1
name: Les Pendus
records: [1249]
questionnaire: pieces
by: Model-written
introduction: >-
  A French form of three in a row, in Kraitchik's book of mathematical recreations, in which a piece may go to any free place. The passage leans on an account of the ordinary game that is not in the record.
  He goes on to a game of five in a row as another variation, without calling it by this name, though the summary makes it a larger form of the same game.
questions:
  size:
    ask: How large is the board?
    small:
      says: The board has three places to a side.
      summary: sealed 0 9 f9f6ea8d
      implied: &ordinary {description: sealed 302 28 ee34fd9c}
      reason: Four ordinary boards make one with lines of five, so each has lines of three.
    large:
      says: Four of the small boards are set together, to make five places to a side.
      description: sealed 258 72 5b098fc8
      summary: sealed 289 28 e9ad18ab
  board:
    note: The passage does not say what lines the ordinary board has.
    one-square: {summary: sealed 0 24 92d50ff2}
    alquerque: {summary: sealed 289 28 e9ad18ab}
  layout:
    empty:
      implied: {summary: sealed 51 39 68129841}
      reason: All the pieces are brought on by placing.
  hand:
    3:
      summary: sealed 26 23 c3556e0c
    5: {description: sealed 226 28 dd198a15, summary: sealed 319 22 8851cbe4}
  placing:
    in-turn: {summary: [sealed 51 39 68129841, sealed 92 32 dac7592a]}
  move:
    fly: {description: sealed 117 50 e9807e03, summary: sealed 135 35 879a535b}
    step: {conjectured: "Kraitchik gives the free move as the mark of les pendus, so his other variation presumably keeps an ordinary move to the next point."}
  line:
    three-wins:
      summary: sealed 172 53 4d7c8677
      implied: *ordinary
      reason: The large game is won by filling a line, and a line of the ordinary board holds three.
    five-wins: {description: sealed 345 37 0526d322, summary: sealed 351 37 1cd0e47e}
  victory:
    nobody: {conjectured: Neither text has any capture.}
readings:
  source: {hand: 3, because: {hand: "He gives the number of pieces only for the large game, so the small one takes the summary's."}}
  source-five:
    follows: quotation
    title: Kraitchik's game of five
    size: large
    board: alquerque
    hand: 5
    line: five-wins
    move: step
    because: {move: "He gives the free move for les pendus, and not for this variation."}
  summary: {}
  summary-five: {follows: summary, title: The summary's larger game, size: large, board: alquerque, hand: 5, line: five-wins}
claims:
  drawn:
    says: With right play neither side can force a win.
    implied: {description: sealed 169 27 b76375c6}
    reason: No rule ends the game in a draw, so we take him to mean that each player can hold the other off.
    right-play: draw
context:
  description: sealed 1 38 283e4ea4
random-play:
  victory: Nothing is captured, and every random game that ended was won by a line.
