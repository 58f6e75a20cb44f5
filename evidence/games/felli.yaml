format: 1
name: Felli
aliases: [Fich]
records: [DLP.Evidence.2283]
questionnaire: pieces
by: Model-written
introduction: >-
  A small game like draughts from southern Morocco, played on two triangles. Bouhajbane explains it
  by how it differs from draughts, and by the letters of a figure that the record does not hold.

questions:
  board:
    note: The quotation gives each player a triangle. Their lines are only in the summary.
    triangles:
      standard: two-triangles
      says: Two triangles that meet at their tips
      stated:
        - summary: >-
            Two triangles, joined at the apex, with a line running through the apices bisecting
            the bases of each triangle, and another line bisecting this line and the sides of the
            triangle in each triangle
      implemented: Ludii 1.3.12

  number:
    6:
      stated:
        - quotation: six cailloux
          translation: six pebbles
        - summary: Six pieces per player
      implemented: Ludii 1.3.12

  pieces:
    standard: layout
    ask: How are the pieces set out?
    six:
      standard: all-but-centre
      says: In the player's own triangle
      rules:
        start: {first: a1 c1 e1 b2 c2 d2, second: b4 c4 d4 a5 c5 e5}
      stated:
        - quotation: chaque joueur place six cailloux dans le triangle qu'il choisit
          translation: each player places six pebbles in the triangle that he chooses
        - summary: which begin on the six points in the triangle closest to the player
        - summary: The apex remains empty
      implemented: Ludii 1.3.12

  move:
    ask: How does a piece move?
    step:
      stated:
        - &step
          summary: Players alternate turns moving a piece to an empty adjacent spot on the board
      implied:
        - &draughts
          quotation: Le déroulement du jeu est semblable au jeu de dame
          translation: The game proceeds like the game of draughts
      reason: A piece in draughts moves one place at a time.
      implemented: Ludii 1.3.12

  backwards:
    freely:
      stated:
        - &back
          quotation: les cailloux de felli peuvent être ramenés en arrière
          translation: the pebbles in felli may be brought backwards
      implied: [*step]
      reason: The summary allows any adjacent spot.
      implemented: Ludii 1.3.12

  capture:
    ask: How is a piece captured?
    hop:
      says: By hopping over it
      stated:
        - &hop
          summary: >-
            A player may capture an opponent's piece by hopping over it to an empty space
            immediately on the opposite side of the opponent's piece
      implied: [*draughts]
      reason: Draughts captures by hopping.
      implemented: Ludii 1.3.12

  backward-capture:
    freely:
      implied: [*back, *hop]
      reason: The quotation lets a pebble go back, and the summary lets it hop along any line.
      implemented: Ludii 1.3.12

  must-capture:
    compulsory:
      implied: [*draughts]
      reason: Capturing is compulsory in draughts, and the quotation names only one difference.
      implemented: Ludii 1.3.12 (ruleset “Board Game Geek”)
    free:
      conjectured: The summary says only that a player may capture.
      implemented: Ludii 1.3.12
    greatest:
      implied: [*draughts]
      reason: In a thesis written in Paris, draughts is most naturally the French game, which requires it.

  chains:
    compulsory:
      standard: several
      says: Yes, and it must go on
      rules: {chains: compulsory}
      implied: [*draughts]
      reason: So it is in draughts, and the quotation names only one difference.
      implemented: Ludii 1.3.12 (ruleset “Board Game Geek”)
    optional:
      standard: several
      says: Yes, if the player wishes
      rules: {chains: optional}
      conjectured: The likeness to draughts may be a loose one.
    single:
      says: No, once only
      rules: {chains: none}
      conjectured: The summary mentions no second capture.
      implemented: Ludii 1.3.12

  chain-removal:
    at-once:
      conjectured: Neither text leaves a captured piece on the board.
      implemented: Ludii 1.3.12 (ruleset “Board Game Geek”)
    afterwards:
      conjectured: So it is in French draughts.

  promotion:
    note: The letters CDEF belong to the missing figure. They most likely mark its four outer corners.
    far-corners:
      says: On a corner of the opponent's triangle
      stated:
        - summary: >-
            When a player moves their piece to one of the corners of the opponent's triangle, the
            piece is promoted
      implied:
        - &vertices
          quotation: Pour faire dame il faut arriver à placer un de ses cailloux sur l'un des sommets CDEF
          translation: To make a king one must succeed in placing one of one's pebbles on one of the vertices CDEF
      reason: “Arriver à” makes it a feat, so each player's goal would be the two far vertices.
      implemented: Ludii 1.3.12
    any-corner:
      implied: [*vertices]
      reason: Taken at its word, the sentence gives all four vertices to either player.
    nowhere:
      excluded: [*vertices]
      implemented: Ludii 1.3.12 (rulesets “Simplified” and “Board Game Geek”)

  chain-promotion:
    when: {chains: [optional, compulsory], promotion: [far-corners, any-corner]}
    stops:
      conjectured: Kinds of draughts differ here. This is the simplest ruling.
    goes-on:
      conjectured: Both texts promote a piece on arrival, and neither stops it.
    passes:
      conjectured: To “place” a pebble there may mean to leave it there, as in French draughts.

  king-move:
    when: &kings {promotion: [far-corners, any-corner]}
    slide:
      stated:
        - summary: The promoted piece can move any distance
      implied:
        - &sides
          quotation: La dame peut se déplacer suivant les deux côtés de l'angle sur lequel elle se trouve
          translation: The king may move along the two sides of the angle on which it stands
      reason: Every piece can already step in any direction, so a king must gain distance.
      implemented: Ludii 1.3.12

  king-capture:
    when: *kings
    short:
      conjectured: Both texts give the king a new move, and neither a new capture.
      implemented: Ludii 1.3.12
    long:
      says: From and to any distance
      conjectured: In French draughts the king slides, and also captures from afar.
    behind:
      says: From afar, landing just behind
      conjectured: This joins the king's long move to the landing that the summary gives every capture.

  king-lines:
    when: *kings
    note: The quotation speaks only of a king that stands on an angle, and not of one that has left it.
    sides:
      says: The sides of the triangles
      rules: {king-lines: [a1-e1, a5-e5, a1-e5, a5-e1]}
      implied: [*sides]
      reason: The sides of the four angles make the outlines of the triangles, to which the king may keep.
    on-a-corner:
      says: The two that meet at a corner, and only while it stands there
      rules:
        king-lines: all
        clauses:
          slides-from-a-corner:
            when: a move is considered
            if: [origin is not in corners, the move is a step, the move goes at least 2 points]
            then: forbid it
          leaps-from-a-corner:
            when: a move is considered
            if: [origin is not in corners, the move is a hop, the move goes at least 3 points]
            then: forbid it
      stated: [*sides]
    every:
      stated:
        - summary: any distance along the lines
      implemented: Ludii 1.3.12

  king-elsewhere:
    when: {king-lines: sides}
    short:
      conjectured: Promotion is a prize, so it is unlikely to take any power away.
    nothing:
      conjectured: The quotation gives the king no other move.

  king-taken:
    when: *kings
    like-any:
      stated:
        - &mortal
          quotation: peut être prise au même titre qu'un simple caillou
          translation: may be taken just like an ordinary pebble
      implemented: Ludii 1.3.12

  blocked:
    loses:
      conjectured: So they would in draughts.
      implemented: Ludii 1.3.12
    ends:
      conjectured: The quotation decides the game by captures alone, which could then be counted.
    passes:
      conjectured: Neither text makes anything of being blocked.

  victory:
    headline: The DLP's summary of Felli never says how the game ends
    most:
      implied:
        - quotation: Le gagnant est celui qui réussit à prendre le maximum de cailloux
          translation: The winner is the one who succeeds in taking the most pebbles
      reason: “Le maximum” is read as more than the other player. It can also mean as many as possible.
    all:
      implemented: Ludii 1.3.12

  stop:
    ask: When does play stop, for the captures to be counted?
    when: {victory: most}
    note: >-
      The quotation does not say. If play goes on until one side is gone, taking the most is the
      same as taking all.
    stalled:
      says: When nobody is capturing any more
      rules: {end: no-pieces, quiet-limit: 30}
      conjectured: >-
        Counting matters only if both sides may still have pieces. Thirty moves stand in for the
        players' agreeing to stop; the number has no source.
    last-piece:
      says: When a side is down to one piece
      rules: {end: one-piece}
      conjectured: A last piece can be hard to catch, and players may not have tried.
    no-pieces:
      says: Only when a side has no piece
      rules: {end: no-pieces}
      conjectured: So it would in draughts.

  ending:
    when: {victory: all}
    none-left:
      implemented: Ludii 1.3.12

readings:
  source:
    title: Bouhajbane
    about: The quotation wherever it speaks, taking “like draughts” at its word.
    must-capture: compulsory
    chains: compulsory
    promotion: far-corners
    chain-promotion: stops
    king-capture: short
    king-lines: sides
    king-elsewhere: short
    blocked: ends
    victory: most
    stop: stalled
  french-draughts:
    title: Bouhajbane, as French draughts
    about: The quotation, with “like draughts” taken to mean the game as it is played in France.
    follows: quotation
    like: source
    must-capture: greatest
    chain-removal: afterwards
    chain-promotion: passes
    king-capture: long
    blocked: loses
    stop: no-pieces
  summary:
    title: DLP summary
    about: The summary as it stands. It has no ending, so it borrows the quotation's.
    like: source
    must-capture: free
    chains: single
    king-lines: every
  ludii:
    title: Ludii
    about: What Ludii 1.3.12 was measured to do under its default ruleset.
    like: summary
    blocked: loses
    victory: all
  ludii-simplified:
    title: Ludii, “Simplified”
    about: What Ludii 1.3.12 was measured to do under its ruleset “Simplified”.
    like: ludii
    promotion: nowhere
  ludii-bgg:
    title: Ludii, “Board Game Geek”
    about: What Ludii 1.3.12 was measured to do under its ruleset “Board Game Geek”.
    like: ludii-simplified
    must-capture: compulsory
    chains: compulsory

random-play:
  blocked: Play nearly always stops for another reason before a player is left with no move.

claims:
  backwards:
    says: A pebble may be brought back.
    stated: [*back]
    start: {first: c2, second: a5}
    expect: {legal: c2-c1 c2-b2 c2-d2 c2-c3}
  two-sides:
    says: A king on a corner moves along the two sides of its angle.
    stated: [*sides]
    each: {king-lines: [sides, on-a-corner, every]}
    start: {first: Ka5, second: c1}
    expect: {legal: a5-c5 a5-e5 a5-b4 a5-c3 a5-d2 a5-e1}
    note: On a corner the two texts allow the same moves. They part only once the king has left it.
  king-taken:
    says: A king can be taken like an ordinary pebble.
    stated: [*mortal]
    start: {first: Kc3 a1, second: c4 e5, mover: second}
    moves: c4xc2
    expect: {captures: 1, first: a1}
