# Leaping, hunt and line games. sowing.yaml explains the notation.

terms:
  PIECE: piece/stone/counter/stick/man
  PIECES: pieces/stones/counters/sticks/men
  POINT: point/spot/space/intersection/square/position
  POINTS: points/spots/spaces/intersections/squares
  EMPTY: empty/vacant/unoccupied/open/free
  CENTRE: central/center/centre/middle POINT?
  MIDDLE: midpoint+/middle+
  JOINING: connecting/joining/bisecting/through/between
  ALONG: along/following/on (1 of)? connecting? lines (on/of board)? | connected (to it)? by line
  ON_POINTS: on intersections (of lines)?
  NEIGHBOUR: (next | 1)? EMPTY? adjacent/neighbouring/neighboring EMPTY? POINT | next EMPTY? POINT point?
  STEP: >-
    (ALONG? (from 1 POINT)? to NEIGHBOUR (ALONG | on board)? | 1 POINT ALONG?) {move=step}
    | (1 POINT orthogonally | orthogonally 1 POINT) {move=step lines=plain}
    | forward+ ALONG? to NEIGHBOUR {move=step directions=forwards}
    | (1 POINT forward+ diagonally | 1 POINT diagonally forward+ | diagonally forward+ 1 POINT)
    {move=step directions=forwards lines?dark}
    | (diagonally 1 POINT | 1 POINT diagonally) {move=step lines?dark}
    | ALONG {move~step/slide} | to any EMPTY POINT (on board)? {move=fly}
  MOVE: >-
    PIECES MAY? move+ | (each? player+ | they) MAY? move+ (1? PIECE | THEIR? PIECES)? | play moves
    | players take/alternate turns by? moving (1? PIECE | THEIR? PIECES)?
  FOE: (1 of)? OPPONENT (PIECE | PIECES)
  ALL_FOES: ALL OPPONENT PIECES
  HOP: hop+/jump+/leap+ over?
  HOPPING: hopping/jumping/leaping over?
  BEHIND: >-
    (to | if there is) EMPTY POINT immediately? (behind/beyond it | (adjacent to FOE)? on opposite side (of FOE)?)
    (ALONG | according to lines on board | along line on board)?
  EACH_HAS: >-
    (play begins with)? <pieces> PIECES ((per | for? each) player/side | each) | (each player | players each) (has/have | begin+ with) <pieces> PIECES
  BEGIN: (which | PIECES)? (begin/start | are? initially? placed/arranged | lined up)
  NEAREST: closest/nearest to? (player | them)
  CENTRE_EMPTY: leaving CENTRE EMPTY
  SQUARE: <side> x <side>
  DIAGONALS: >-
    with/including? diagonals (drawn)? (in/of (each | 4) quadrant+ (of board)? {side=5} | of every 2 x 2 square formed?
    | for each 3 x 3 square) {lines=alternate}
    | with all diagonals {lines=every} | with/including diagonals {lines~alternate/every}
  TRIANGLES: >-
    and? with (triangular appendage+ | triangle+) (on either side | at top and bottom) {triangles=2}
    | with 4 (triangular appendages | triangles) {triangles=4}
  CAPTURE_ALL: (CAPTURES | capturing) ALL_FOES {winner=captures-all end=no-pieces}
  OR_BLOCK: or (by? blocking | block+) them (from (moving | being able to move) | so they cannot move) {blocked=loses}
  THREE: 3 (of THEIR)? PIECES? (in row/line | so they are in line) (ALONG | along 1 of lines on board)? | line/row of 3
  MAKES_THREE: (make+/form+/create+/place+/align+ | line+ up) THEIR? THREE
  PLACED: IF (ALL PIECES (are | have been) | PIECES are all) (placed | on board)
  FAR_EDGE: (opposite/far edge/side/row (of board)? | OPPONENT edge of board | furthest line) (from where they/it started)?
  CROWNED: is/are promoted | become+ king+
  HUNTER: "@hunter-name"
  PREY: "@prey-name"
  HUNTERS_START: >-
    (which begin+ | placed/beginning/starting)? on/in (4? corners {hunters-on=corners} | CENTRE {hunters-on=centre})
  PREY_START: >-
    (which begin+ | placed/arranged)? on (each POINT of perimeter | perimeter POINTS) of square? board? {prey-on=edge}
    | placed (on board)? on EMPTY POINT {prey-on=hand place=anywhere}
  HAS: has | plays as/with
  TRAP: >-
    (block+/blocking/prevent ALL? HUNTER from (moving | being able to move) | (are able to)? immobilize/immobilise HUNTER
    | surround/corner HUNTER (so that? it/they cannot move | and block it from moving)) {blocked=hunter-loses}
  EAT_ALL: have? (CAPTURES | capturing) ALL PREY {winner=captures-all end=no-pieces}
  BY: win+ (by | if it/they) | try/attempt+ to | goal is to

clauses:
  # The board
  - >-
    ((game is)? played on | board consists of | board with)? SQUARE (intersecting? lines | grid | checkered/chequered? board)
    (played ON_POINTS)? DIAGONALS?
  - >-
    (game is)? (played on)? square? alquerque board {lines=alternate}
    (with SQUARE intersecting lines (with diagonals)? | {side=5}) TRIANGLES?
  - >-
    on 1 side triangle with its? apex/tip (touching/at | @ with) MIDDLE of that side {triangles=1 about=triangle}
  - >-
    (there is)? line runs? from apex/tip to MIDDLE of (its | triangle)? base and another line? JOINING (MIDDLE of)? its? sides (of triangle)?
    {after=triangle triangles=1}
  - >-
    3 concentric squares with lines JOINING (MIDDLE of their? sides {board=three-squares}
    | (corners and MIDDLE of their? sides | MIDDLE of their? sides and corners) {board=three-squares-with-diagonals})
  - >-
    2 triangles joined/meeting at their? apex/apices/tip/tips with line (running? through apices/tips)? JOINING (MIDDLE of)? their? bases
    (of each triangle)? and another? line (across | JOINING (this line and)? sides (of triangle)? in/of) each triangle? {board=two-triangles}
  - (PIECES are played/placed | play occurs) ON_POINTS {on-points=yes}

  # The start
  - with? EACH_HAS
  - BEGIN ON_POINTS and MAY? move STEP {on-points=yes}
  - BEGIN (on/in | 3 in row on) (<home-rows>? row+/side+ NEAREST | first <home-rows> rows (of/on each side)?) {layout=rows}
  - >-
    BEGIN on dark/black POINTS of/in first <home-rows> rows (of/on each side)? {layout=rows lines=dark}
    (with EMPTY corner to right of each player)?
  - BEGIN on rows NEAREST and <> POINTS to right of CENTRE CENTRE_EMPTY? {layout=right-of-centre}
  - >-
    (1 playing as @ other as @)? BEGIN (on opposite sides (of board)?)? (each? THEIR PIECES)? (taking up | filling/occupying/on) first through/to
    (second {home-rows=2} | third {home-rows=3} | fourth {home-rows=4}) ranks/rows (of POINTS)?
    plus/and THEIR? right half of third/fourth/fifth/next/middle rank/row {layout=right-of-centre}
  - BEGIN on <pieces>? POINTS in/of triangle NEAREST {layout=triangle}
  - (CENTRE | apex) remains/is EMPTY {layout?right-of-centre/triangle}
  - >-
    (in first phase)? players (take/alternate turns | alternate) placing (1? PIECE | THEIR? PIECES) (on EMPTY POINT)? (on board)?
    (until they are all placed (on board)?)? {place=anywhere}

  # Moving
  - MOVE STEP
  - PLACED (second phase begins in which)? (MOVE | they MAY be moved) STEP {place?anywhere}
  - (PIECES cannot move | PIECES never move) backward+ {directions=not-backwards}
  - PIECES MAY? move in any direction {directions=any}
  - first play/move is from 1 of PIECES directly above or below CENTRE {opens-to-centre=yes}
  - IF PLAYER is reduced to <flying> PIECES they MAY move THEIR PIECES to any EMPTY POINT (on board)?

  # Capturing by hopping
  - >-
    (captures (are | MAY be)? made? | (FOE | PIECES) (are | MAY be) captured) by HOPPING (FOE | them)? BEHIND? {capture=hop}
  - (player+ | PIECES | they) MAY? capture FOE by HOPPING (it/them | 1 adjacent PIECE) BEHIND? {capture=hop}
  - (player+ | PIECES) MAY HOP FOE to capture it/them {capture=hop}
  - captures (MAY happen | MAY be made) in any direction {capture-directions=any}
  - captures are not compulsory/obligatory {must-capture=never}
  - (captures are compulsory/obligatory | captures must be made/taken | players must capture) (if/when possible)? {must-capture=always}
  - >-
    multiple captures/hops (in 1 turn)? (are allowed | MAY be made) (per turn | in/on 1/same turn)? (if possible)?
    {chains~optional/compulsory}
  - multiple captures/hops are not allowed {chains=none}
  - >-
    captures MAY be made in succession/sequence (if another capture/hop is open/available (after previous 1 is made)?)?
    {chains~optional/compulsory}
  - >-
    IF player does not capture (when possible | when they are supposed to) OPPONENT MAY remove that PIECE (at once | immediately)?
    and then move/play as usual/normal {huff=optional}

  # Kings
  - >-
    (IF (PIECE | PIECES) reach/reaches FAR_EDGE (it/they | PIECE) | PIECES which/that reach FAR_EDGE) CROWNED
    {promotion=far-row about=king}
  - >-
    IF player moves THEIR? PIECE to 1 of corners of OPPONENT triangle/side (it | PIECE) CROWNED {promotion=far-corners about=king}
  - >-
    (king+ | promoted (PIECE | PIECES) | {after=king}) MAY move (and capture {king-capture~long/long-landing-behind})?
    (in any direction and at/over)? any (distance | number of POINTS) ALONG? {king-move=slide}

  # Hunts
  - >-
    1 player HAS (<hunters> | {hunters=1}) HUNTER @? HUNTERS_START? and? other player? (HAS | as)? (up to)? <prey> PREY @? PREY_START?
  - 1 player HAS <prey> PREY PREY_START and? other player? HAS (<hunters> | {hunters=1}) HUNTER HUNTERS_START
  - HUNTER begin+ HUNTERS_START and? PREY PREY_START
  - (HUNTER and PREY) MAY? move STEP
  - HUNTER MAY? (capture+ PREY by HOPPING it/them | HOP PREY to capture it/them) {capture=hop hunter=second}
  - PREY move+ first {hunter?second}
  - only HUNTER MAY enter triangle {closed-triangle=yes}
  - (HUNTER BY | goal of HUNTER is to) EAT_ALL
  - (PREY BY | goal of PREY is to) TRAP (or if they confine HUNTER to triangle {pen-triangle=yes})?
  - PLAY_STOPS HUNTER EAT_ALL or PREY TRAP
  - HUNTER BY (CAPTURES | capturing) <capture-goal> PREY

  # Lines
  - IF PLAYER MAKES_THREE PLAYER (remove+ | CAPTURES) FOE {line=three-takes takes-from=board}
  - goal is to MAKES_THREE which allows player to remove/capture FOE {line=three-takes}
  - (IF | in case that) move creates/makes 2 lines/rows (of 3)? only 1 (capture is made | PIECE is taken/removed/captured) {double-line=takes-one}
  - >-
    (goal is to MAKES_THREE | WHO MAKES_THREE WINS) {line=three-wins}
    (which cannot be in starting position {winning-lines=not-at-start} | through CENTRE {through-centre=yes})?

  # The end of play
  - WHO CAPTURE_ALL OR_BLOCK? WINS
  - (goal is to | player wins (by | when they) | winning is achieved by) CAPTURE_ALL OR_BLOCK?
  - WHO CAPTURES most PIECES WINS {winner=most-captures}
  - WHO reduce+ OPPONENT to <reduced-to> PIECES WINS | player (who is)? reduced to <reduced-to> PIECES loses
  - (player who cannot move loses | WHO block+ (OPPONENT | other) from (moving | being able to move) WINS) {blocked=loses}

questions:
  - term: board
    part: the board
    implied: The phrase does not say which diagonals are drawn.
  - term: pieces
  - term: prey
    needs: [hunter]
  - term: hunters
    needs: [hunter]
  - term: start
    part: the start
  - term: hand
    part: the start
  - term: place
  - term: first-move
  - term: move
    part: the moves
    implied: The phrase gives no distance.
    guess: step
  - term: directions
  - term: flying
  - term: off-limits
  - term: capture
    part: the captures
  - term: capture-directions
    needs: [directions=not-backwards]
    guess: not-backwards
    why: A hop is a move too.
  - term: capture-directions
    needs: [directions=forwards]
    guess: forwards
    why: A hop is a move too.
  - term: capture-directions
  - term: huff
  - term: must-capture
    unless: [huff]
  - term: chains
    implied: The phrase allows several captures, and does not say whether a piece may stop.
  - term: hunter
  - term: pen
    note: The triangle is taken to include its tip.
  - term: promotion
  - term: chain-promotion
  - term: king-move
  - term: king-capture
    implied: The phrase does not say where the king must land.
  - term: king-lines
  - term: line
    part: the captures
  - term: takes-from
  - term: line-takes
  - term: double-line
  - term: winning-lines
  - term: line-through
  - term: blocked
    needs: [hunter]
    guess: hunter-loses
    why: A hunt is usually won by blocking the hunters.
  - term: blocked
    guess: passes
    why: This adds no way of winning.
  - term: capture-goal
    needs: [capture]
  - term: reduced-to
    needs: [capture]
  - term: reduced-to
    needs: [line=three-takes]
  - term: end
  - term: winner
    needs: [line=three-wins]
    guess: nobody
    why: Only a line was found to win.
  - term: winner
    needs: [victory]
    guess: captures-all
    why: >-
      A stand-in, so that the game can be played. The text's own way of winning was left over, and may
      differ.
  - term: winner
    guess: captures-all
