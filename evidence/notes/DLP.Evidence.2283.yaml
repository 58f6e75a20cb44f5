format: 1
record: DLP.Evidence.2283
notes:
  - kind: translation
    by: Model-written
    text: >-
      Felli or fich: first the board must be drawn, then each player places six pebbles in the
      triangle that he chooses. The game proceeds like the game of draughts, with the difference,
      however, that the pebbles in felli may be brought backwards. To make a king one must succeed
      in placing one of one's pebbles on one of the vertices CDEF. The king may move along the two
      sides of the angle on which it stands; but may be taken just like an ordinary pebble. The
      winner is the one who succeeds in taking the most pebbles [or: as many pebbles as possible].
  - kind: figure
    by: Model-written
    text: The letters CDEF refer to a figure in the thesis, which the record does not hold.
