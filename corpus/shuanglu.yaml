format: 1
name: Shuanglu
aliases: [Ssang-ryouk]
records: [1409]
questionnaire: race
by: Model-written
introduction: >-
  The Korean form of backgammon, as Culin described it in 1895. He leans on the English game for the moves, and notes that a double earns nothing extra.
  Rules that he gives only by that comparison are shown as inferred.
questions:
  board:
    tables:
      summary: sealed 22 41 8f806e08
      implied: {quotation: [sealed 994 53 dc99de35, sealed 432 54 63ecab9c]}
      reason: The English board has two rows of twelve points.
  track:
    opposed:
      rules: {track: {own: 1-24}}
      summary: [sealed 81 39 eba632f2, sealed 122 45 cbda34f1]
      implied: &english {quotation: sealed 1129 43 8a4976d8}
      reason: In English backgammon the sides go opposite ways.
  number:
    15: {quotation: sealed 586 33 a51371f3, summary: sealed 267 25 c3b721cd}
  layout:
    note: >-
      The summary's numbers are those of backgammon if the points are counted from the end of the track, as they are in its own sentence on bearing off.
      But it says to count from the origin, which turns the array round. This is probably a slip of wording.
    set-places:
      says: Two on the first point of the player's track, five on the twelfth, three on the seventeenth and five on the nineteenth.
      rules: {start: {own: 1*2 12*5 17*3 19*5}}
      implied: {quotation: [sealed 938 33 66aae967, sealed 1016 45 50159f36]}
      reason: The figure is missing, but Culin says that it shows the English array, which is this one.
    reversed:
      says: Five on the sixth point of the player's track, three on the eighth, five on the thirteenth and two on the last.
      rules: {start: {own: 6*5 8*3 13*5 24*2}}
      summary: [sealed 328 56 d5bca3b9, sealed 386 87 53d0a9c8]
  first-player:
    lot: {quotation: sealed 1083 44 86f5e36f, summary: sealed 518 44 5a88b65f}
  dice:
    2-cubic-dice:
      quotation: sealed 800 37 01850a7f
      summary: sealed 758 28 7deb8280
  dice-use:
    apart:
      summary: sealed 605 48 4c8546c1
      implied: *english
      reason: In the English game each die gives a move.
  doubles:
    none:
      quotation: sealed 1243 79 660e0b9e
      implied: {summary: sealed 807 39 17d95dec}
      reason: The summary gives a double two moves, like any other throw, and mentions no reward.
  doubles-custom:
    ask: How is a double played?
    note: Neither text makes this binding, and the board does not enforce it.
    optional: true
    two-pieces:
      says: By custom two pieces are moved.
      quotation: sealed 1178 59 bbbdf678
      summary: sealed 788 34 e4d8d5ef
  first-throw:
    no-double:
      implied: {summary: sealed 567 36 c972c581}
      reason: The two dice that settle who begins are also the first throw, and they must differ.
  spending:
    whole:
      implied: {quotation: sealed 1129 43 8a4976d8, summary: sealed 605 48 4c8546c1}
      reason: If each die gives a move, as in the English game, a piece that takes both must be able to halt between them.
    or-added:
      implied: {summary: sealed 735 39 022ec93f}
      reason: The summary says nothing of a halt on the way, so the total may be a single move.
  must-use:
    most: {summary: sealed 1501 28 e647f808, implied: *english, reason: The English game requires it.}
  entry:
    counted: {summary: sealed 1107 40 145c09dd, implied: *english, reason: Men enter so in the English game.}
  enter-first:
    always: {summary: sealed 1205 30 a56e27c2, implied: *english, reason: The English game requires it.}
  hit:
    sends-back: {quotation: sealed 1395 43 0f477658, summary: sealed 982 47 2a0f623a}
  hit-by:
    landing: {quotation: sealed 1333 28 29d0c152, summary: sealed 932 48 46f3acb5}
    note: The summary's “turn” is taken to mean the move of either die.
  blocks:
    no-landing:
      summary: [sealed 856 62 083b6d6a, sealed 1154 42 a74abc9f]
      implied: *english
      reason: Two men close a point in the English game.
  finish:
    exact:
      implied: &six {summary: sealed 1429 41 d110da0f}
      reason: The summary gives only the exact number for each point.
    exact-or-rearmost:
      implied: {quotation: [sealed 1498 49 33e6adca, sealed 1144 28 62731281], summary: sealed 1429 41 d110da0f}
      reason: In the English game a larger throw takes off the hindmost man, and the summary does not forbid it.
  home:
    all-home:
      rules: {home: {own: 19-24}}
      quotation: sealed 1454 40 0c5c3ac5
      summary: sealed 1313 52 e76a1f0c
  victory:
    all-off:
      summary: sealed 1553 51 5c516a8f
      implied: {quotation: sealed 1495 17 e95e616b}
      reason: Bearing off is the goal of the English game, which Culin takes as known.
readings:
  source: {}
  summary: {spending: or-added}
context:
  quotation:
    - … sealed 313 30 f079c91a
    - sealed 345 28 b89cb2df
    - sealed 541 43 f59fd9ab
    - sealed 697 32 5758a399
