format: 1
name: Nardshir
aliases: [Nēw-ardaxšīr]
records: [1311]
questionnaire: race
by: Model-written
introduction: >-
  The game that the sage Wuzurgmihr invents in a late Sasanian tale, known here from Panaino's paraphrase. The tale makes it an image of the
  world and gives few rules; the words in brackets are the scholar's glosses. The number of points, any mention of a second die and the opening position
  are only in the summary, and the end of the game is conjectured.
questions:
  board:
    tables:
      summary: sealed 0 55 c53edb12
  track:
    opposed:
      rules: {track: {own: 24-1}}
      summary: sealed 102 51 e8953255
      implied: {quotation: sealed 1405 67 0ffc2c44}
      reason: The opposite directions are a gloss, to which Panaino puts a question mark.
  number:
    15: {quotation: sealed 575 46 ef1874c7, summary: sealed 57 20 429c72d6}
  layout:
    set-places:
      implied: {quotation: sealed 1274 50 8286ca93}
      reason: The game has an arrangement, though the passage does not give it.
      summary: sealed 155 18 17956b1a
  layout-points:
    from-the-origin:
      says: Two each on the first, third and seventh points of a player's track, and three each on the sixth, eighth and twelfth.
      rules: {start: {own: 24*2 22*2 18*2 19*3 17*3 13*3}}
      implied: {summary: sealed 178 63 37d7fc03}
      reason: The summary does not say from where it counts. If from the start of each track, the two sides have still to pass one another.
    from-the-end:
      says: The same numbers, counted back from the exit.
      rules: {start: {own: 1*2 3*2 7*2 6*3 8*3 12*3}}
      implied: {summary: sealed 207 34 aba60cc3}
      reason: It might count from the other end, though no piece could then ever be hit.
  players:
    two:
      summary: sealed 79 11 f68652dc
      implied: {quotation: sealed 539 15 ff2b105c}
      reason: The counters are of two colours, and belong to a player and an opponent.
  dice:
    note: The paraphrase gives no number of dice in so many words, and its singular might stand for a pair.
    1-cubic-die:
      implied: {quotation: [sealed 628 49 b30ec1cf, sealed 732 32 c4d9b585, sealed 1132 35 be4eb101]}
      reason: The passage speaks throughout of one die, and expounds its numbers from one to six.
    2-cubic-dice:
      summary: sealed 92 8 7ac6d490
      implied: {quotation: sealed 1473 20 f12c67f2}
      reason: The passage explains what a die stands for, and its singular need not count how many were thrown.
  dice-use:
    apart: {conjectured: As in the later Persian game that Himly describes.}
  stacking:
    free:
      implied: {summary: sealed 155 31 7c164cae}
      reason: Several pieces begin on one point, and no limit is given.
  hit:
    sends-back:
      summary: sealed 257 43 eaaaa435
      implied: {quotation: [sealed 1673 32 f916d062, sealed 1976 35 c1b5708d]}
      reason: Counters are hit and removed. Their being set up again may be their return to play, though it may as well be the start of a new game.
  hit-by:
    landing:
      summary: sealed 301 46 6e7a17a4
      implied: {quotation: sealed 1727 32 47526c48}
      reason: One counter comes upon the other.
  blocks:
    no-landing:
      implied: {summary: sealed 243 25 f6b0725c}
      reason: Only single pieces are hit. The point of two or more is taken to be closed.
    shared:
      implied: {summary: sealed 243 13 a57aaf25}
      reason: The summary does not say that their point is closed.
  clearing:
    ask: Are the counters cleared from the board?
    optional: true
    note: The gloss makes these the opponent's counters. The likeness to all mankind leaving the world would also suit bearing off.
    by-the-die:
      says: They are taken off one after another, as the die falls.
      quotation: sealed 1830 57 2815f73c
  victory:
    all-off: {conjectured: Neither text says who wins. This is the rule of the later Persian game.}
context:
  quotation: [sealed 46 58 ed88d17d, sealed 301 11 23f3fca1 … sealed 454 22 b841eb90]
