format: 1
record: DLP.Evidence.2285
notes:
  - kind: translation
    by: Model-written
    text: >-
      “Fettas”: after the drawing of the board; each player, with 11 pebbles of different colours,
      must in turn put down one of his pebbles, starting from the top [or: the vertex] of the
      board. The principle of the game is to succeed in placing three pebbles in a straight line
      (example ABC) while preventing one's opponent from doing the same. Each time that one of the
      players succeeds in placing three pieces in a straight line, he takes a pebble from his
      opponent's game [or: hand]. The game is over when one of the players has no more pebbles.
  - kind: figure
    by: Model-written
    text: The letters ABC refer to a figure in the thesis, which the record does not hold.
  - kind: correction
    by: Model-written
    text: In the transcription, “`za” appears to be a slip for “à”, and is translated as such.
