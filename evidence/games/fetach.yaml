format: 1
name: Fetach
aliases: [Quireq]
records: [DLP.Evidence.2284]
questionnaire: pieces
by: Model-written
introduction: >-
  A children's game of hopping captures from southern Morocco, as emigrants in Paris remembered it.
  Bouhajbane's account leans on a figure that the record does not hold, so the board is known here
  only from the summary.

questions:
  board:
    note: The quotation speaks of a median, a centre and two diagonals, but describes no board.
    five-by-five:
      standard: alquerque
      says: Five points by five, with diagonals
      stated:
        - summary: 5x5 intersecting lines with diagonals drawn in each quadrant
      implemented: Ludii 1.3.12

  number:
    12:
      summary: Twelve pieces per player

  pieces:
    standard: layout
    ask: How are the pieces set out?
    twelve:
      standard: all-but-centre
      says: On every point but the centre
      rules:
        start:
          first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 d3 e3
          second: a3 b3 a4 b4 c4 d4 e4 a5 b5 c5 d5 e5
      stated:
        - summary: >-
            which begin on the rows closest to the player and the two spots to the right of the
            central point
      implemented: Ludii 1.3.12

  opening:
    ask: What is the first move?
    note: Without the figure, the median AB could run towards the players or across between them.
    upright:
      says: To the centre, from the point behind it
      rules: {first-move: [c2-c3]}
      stated:
        - &first-play
          summary: The first play is from one of the pieces directly above or below the central point
      implied:
        - &median
          quotation: >-
            doit obligatoirement déplacer le pion qui se trouve sur la médiane AB pour l'amener au
            centre C
          translation: >-
            is obliged to move the piece that stands on the median AB to bring it to the centre C
      reason: This is the move if the median runs from one player to the other.
    across:
      says: To the centre, from the point beside it
      rules: {first-move: [d3-c3]}
      implied: [*median]
      reason: This is the move if the median runs across the board.
    any-forward:
      says: Any of the three forward moves
      rules: {first-move: [b2-c3, c2-c3, d2-c3]}
      excluded: [*median, *first-play]
      implemented: Ludii 1.3.12
    free:
      says: Any move
      excluded: [*median, *first-play]

  reply:
    ask: Is the second move fixed too?
    capture:
      says: Yes, it takes the piece in the centre
      stated:
        - &reply
          quotation: Le deuxième joueur prend alors le pion central de son partenaire
          translation: The second player then takes his partner's central piece
    free:
      conjectured: The summary fixes only the first move.
      implemented: Ludii 1.3.12

  move:
    ask: How does a piece move?
    step:
      implied:
        - quotation: Les joueurs poussent leurs pions à tour de rôle
          translation: The players push their pieces in turn
        - summary: Players alternate turns moving the pieces along the lines of the board
      reason: Neither text gives the distance, but both keep longer moves for the king.
      implemented: Ludii 1.3.12

  backwards:
    note: >-
      Felli is no parallel for moving backwards. In the same thesis, that is given as the thing which
      sets Felli apart from draughts, and nothing of the kind is said of Fetach.
    never:
      stated:
        - &no-retreat
          summary: Pieces cannot move backwards
      implemented: Ludii 1.3.12
    freely:
      conjectured: The quotation sets no limit.

  capture:
    ask: How is a piece captured?
    hop:
      says: By hopping over it
      stated:
        - summary: >-
            A player may capture an opponent's piece by hopping over it to an empty spot
            immediately adjacent to the opponent's piece on the opposite side
      implied:
        - &landing
          quotation: pour occuper l'endroit où, au début du jeu, se trouvait le pion de son partenaire
          translation: so as to occupy the place where his partner's piece stood at the start of the game
      reason: The piece that captures lands beyond its victim, not on it.
      implemented: Ludii 1.3.12

  backward-capture:
    never:
      implied: [*no-retreat]
      reason: A hop is a move too.
      implemented: Ludii 1.3.12
    freely:
      conjectured: The ban may be meant only for moves that take nothing.

  must-capture:
    free:
      conjectured: Neither text makes any capture compulsory after the second move.
      implemented: Ludii 1.3.12
    compulsory:
      conjectured: >-
        Bouhajbane uses the words of draughts (damier, pion, faire dame), and may take its rules
        for granted.

  chains:
    single:
      says: No, once only
      rules: {chains: none}
      conjectured: Neither text has an ordinary piece capture twice.
      implemented: Ludii 1.3.12
    optional:
      standard: several
      says: Yes, if the player wishes
      rules: {chains: optional}
      conjectured: Chains may be taken for granted from draughts, without its compulsion.
    compulsory:
      standard: several
      says: Yes, and it must go on
      rules: {chains: compulsory}
      conjectured: Chains may be taken for granted from draughts.

  promotion:
    note: >-
      Since 2-3 and 1-4 are the diagonals, the numbers must mark the four corners of the missing
      figure.
    far-row:
      stated:
        - summary: Pieces which reach the opposite edge of the board from where they started are promoted
      implied:
        - &crowning
          quotation: Pour faire dame il faut arriver à plaçer un de ses pions en 1-2 ou 3-4
          translation: To make a king one must succeed in placing one of one's pieces at 1-2 or 3-4
      reason: 1-2 may name the whole edge between two corners, as 2-3 names a whole diagonal.
      implemented: Ludii 1.3.12
    corners:
      standard: far-corners
      implied: [*crowning]
      reason: >-
        The numbers may name the corners alone. A king made there would stand on one of its own
        diagonals.

  chain-promotion:
    when: {chains: [optional, compulsory]}
    stops:
      conjectured: This is the simplest ruling.
    goes-on:
      conjectured: Both texts promote a piece on arrival, and neither stops it.
    passes:
      conjectured: To “place” a piece there may mean to leave it there.

  king-move:
    slide:
      stated:
        - &any-distance
          summary: can move and capture any distance
      implied:
        - &on-its-way
          quotation: peut prendre des pions sur son passage
          translation: may take pieces on its way
      reason: A king that takes pieces on its way travels more than one point.
    step:
      says: One point, unless it captures
      excluded: [*any-distance]
      implemented: Ludii 1.3.12

  king-capture:
    long:
      implied: [*on-its-way, *any-distance]
      reason: Both texts let it capture from afar, and neither says where it must land.
      implemented: Ludii 1.3.12
    behind:
      implied: [*on-its-way, *any-distance]
      reason: It may have to land where an ordinary piece would.
    sweep:
      implied: [*on-its-way]
      reason: “Des pions” is plural, and may mean several in one run.

  king-lines:
    diagonals:
      says: The two long diagonals
      rules: {king-lines: [a1-e5, a5-e1]}
      stated:
        - quotation: Cette dame peut se déplacer sur la diagonale 2-3 et 1-4
          translation: This king may move on the diagonal 2-3 and 1-4
      implemented: Ludii 1.3.12
    every:
      stated:
        - summary: any distance along the lines of the board

  king-elsewhere:
    when: {king-lines: diagonals}
    short:
      conjectured: Promotion is a prize, so it is unlikely to take any power away.
      implemented: Ludii 1.3.12
    nothing:
      conjectured: The quotation gives the king no other move.

  blocked:
    passes:
      conjectured: Both texts decide the game by captures alone.
      implemented: Ludii 1.3.12
    loses:
      conjectured: So they would in draughts.
    ends:
      conjectured: This would give an occasion to count the captures.

  victory:
    headline: Bouhajbane and the DLP's summary may disagree on how Fetach is won
    note: >-
      The conflict is inferred. “Le maximum de pions” can also mean as many pieces as possible, and
      if play goes on until one side is gone, the two texts agree.
    most:
      implied:
        - &most
          quotation: Le gagnant est celui qui arrive à prendre le maximum de pions
          translation: The winner is the one who manages to take the most pieces
      reason: It is read here as “more than the other player”, since the quotation does not say “all”.
    all:
      stated:
        - summary: The player who captures all of the opponent's pieces wins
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
      conjectured: This would make the two texts say the same thing.

  ending:
    when: {victory: all}
    none-left:
      conjectured: A player who has lost every piece has nothing left to play with.
      implemented: Ludii 1.3.12

readings:
  source:
    title: Bouhajbane
    about: The quotation wherever it speaks, filled out from the summary and by conjecture.
    opening: upright
    reply: capture
    backwards: never
    backward-capture: never
    must-capture: free
    chains: single
    promotion: far-row
    king-move: slide
    king-capture: long
    king-lines: diagonals
    king-elsewhere: short
    blocked: passes
    victory: most
    stop: stalled
  summary:
    title: DLP summary
    about: The summary as it stands, with the plainest ruling where it is silent.
    like: source
    reply: free
    king-lines: every
    victory: all
  ludii:
    title: Ludii
    about: What Ludii 1.3.12 was measured to do.
    like: summary
    opening: any-forward
    king-move: step
    king-lines: diagonals

random-play:
  blocked: Play nearly always stops for another reason before a player is left with no move.

claims:
  first-move:
    says: The opening is a real obligation, since the first player would otherwise have other moves.
    implied: [*median]
    reason: Nobody need be obliged to make the only move that there is.
    note: Left free, the first player has four moves. All go to the centre, and two are on a median.
    answers: {opening: free}
    expect: {legal: b2-c3 c2-c3 d2-c3 d3-c3}
  reply:
    says: The reply takes the central piece, and lands where that piece stood.
    stated: [*reply, *landing]
    moves: c2-c3 c4xc2
    expect: {captures: 1, second: c2 a3 b3 a4 b4 d4 e4 a5 b5 c5 d5 e5}
  forced-reply:
    says: The second player has no other move.
    implied: [*reply]
    reason: The quotation tells the capture as the sequel of a compulsory move.
    note: The position alone forces it, even under rules that leave the reply free.
    each: {reply: [capture, free]}
    moves: c2-c3
    expect: {legal: c4xc2}
  reply-across:
    says: The same reply is there if the median runs across the board.
    note: So the reply cannot tell which way the median runs.
    stated: [*landing]
    answers: {opening: across}
    moves: d3-c3
    expect: {legal: b3xd3}
  first-move-in-ludii:
    headline: Ludii opens Fetach with moves that both texts forbid
    says: In Ludii too, the first move must come from behind the centre.
    stated: [*median, *first-play]
    reading: ludii
    expect: {legal: c2-c3}
    holds: false
  most-wins:
    says: A player who has taken more can win while the other still has pieces.
    implied: [*most]
    reason: Otherwise there would be nothing to count.
    answers: {stop: last-piece}
    start: {first: a1 b1 c2, second: c3 e5, taken: [10, 9]}
    moves: c2xc4
    expect: {result: first, second: e5}

context:
  - quotation: on prend un peu d'herbe dans laquelle la sève est abondante
  - quotation: Quelquefois le damier est tracé à même le sol
  - quotation: Ensuite les enfants placent les pions qui sont de nature différente
