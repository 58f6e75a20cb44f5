format: 1
record: DLP.Evidence.2284
notes:
  - kind: translation
    by: Model-written
    text: >-
      “Quireq” or “fetach”: one takes a little of some plant that is full of sap, such as nettles
      or wild mint, to draw the board. Sometimes the board is drawn on the bare ground. Then the
      children place the pieces, which are of different kinds. One of the players is obliged to
      move the piece that stands on the median AB to bring it to the centre C. The second player
      then takes his partner's central piece, so as to occupy the place where his partner's piece
      stood at the start of the game. The players push their pieces in turn, striving to take the
      opponent's pieces. To make a king one must succeed in placing one of one's pieces at 1-2 or
      3-4. This king may move on the diagonal 2-3 and 1-4 and may take pieces on its way. The
      winner is the one who manages to take the most pieces [or: as many pieces as possible].
  - kind: figure
    by: Model-written
    text: >-
      The letters A, B and C and the numbers 1 to 4 refer to a figure in the thesis, which the
      record does not hold.
