format: 1
name: Fettas
records: [DLP.Evidence.2285]
questionnaire: pieces
by: Model-written
introduction: >-
  A game of making lines from southern Morocco. In Bouhajbane's account pebbles are only ever put
  down. The summary adds a board of three squares and a second phase in which they move.

questions:
  board:
    note: The quotation's figure, with its line ABC, is not in the record.
    three-squares:
      says: Three squares, joined at their sides
      stated:
        - summary: Three concentric squares, with lines connecting the midpoints of the sides
      implemented: Ludii 1.3.12
    diagonals:
      standard: three-squares-with-diagonals
      says: Three squares, joined at their corners too
      conjectured: Boards of three squares are also drawn with diagonals, and only the figure could tell.

  layout:
    empty:
      implied:
        - quotation: après le tracé du damier
          translation: after the drawing of the board
        - summary: placing a piece on the board
      reason: Both texts go straight from the bare board to the placing.
      implemented: Ludii 1.3.12

  pieces:
    standard: hand
    ask: How many pieces has each player?
    eleven:
      standard: 11
      says: Eleven
      stated:
        - &eleven
          quotation: chaque joueur, avec 11 cailloux de couleurs différentes
          translation: each player, with 11 pebbles of different colours
        - summary: Eleven pieces per player
      implemented: Ludii 1.3.12

  placing:
    ask: How do the pieces come on to the board?
    in-turn:
      says: One at a time, in turn
      stated:
        - quotation: doit poser à tour de rôle l'un de ses cailloux
          translation: must in turn put down one of his pebbles
        - summary: Players alternate turns placing a piece on the board
      implemented: Ludii 1.3.12

  opening:
    ask: Where is the first piece placed?
    note: “Sommet” means both a top and a vertex. Without the figure, neither can be ruled out.
    corner:
      says: On an outer corner
      rules: {first-move: [a1, g1, a7, g7]}
      implied:
        - &top
          quotation: en partant du sommet du damier
          translation: "starting from the top [or: the vertex] of the board"
      reason: The same author calls the corners of Felli's board “sommets”.
    top:
      says: On the top line
      rules: {first-move: [a7, d7, g7]}
      implied: [*top]
      reason: The word is singular, as it would be for the top of the drawing.
    downwards:
      says: At the top, and every later piece below
      implied: [*top]
      reason: The phrase may govern every turn, so that the board fills from the top down.
      unplayable: The text gives no order in which the points would be filled.
    anywhere:
      standard: free
      says: Anywhere
      conjectured: The summary sets no limit.
      implemented: Ludii 1.3.12

  line:
    ask: What does a line of three do?
    takes:
      says: It takes an opposing piece
      stated:
        - quotation: Le principe du jeu est d'arriver à placer trois cailloux en ligne droite
          translation: The principle of the game is to succeed in placing three pebbles in a straight line
        - &each-time
          quotation: Chaque fois que l'un des joueur arrive `za placer trois pions en ligne droite
          translation: Each time that one of the players succeeds in placing three pieces in a straight line
        - summary: When a player lines up three of their pieces in a row along one of the lines of the board
      implemented: Ludii 1.3.12

  taken-from:
    board:
      implied:
        - &takes
          quotation: il prend sur le jeu de son adversaire un caillou
          translation: "he takes a pebble from his opponent's game [or: hand]"
        - summary: the player removes one of the opponent's pieces
      reason: A player's “jeu” may be their position, and to remove a piece is to lift it from the board.
      implemented: Ludii 1.3.12
    hand:
      implied: [*takes]
      reason: A player's “jeu” is also their hand, as at cards.

  protection:
    none:
      conjectured: Neither text protects any piece.
      implemented: Ludii 1.3.12
    last-resort:
      conjectured: This is a common rule of nine men's morris, which is played on the same board.
    always:
      conjectured: This is a stricter form of the rule of nine men's morris.

  two-lines:
    one:
      conjectured: Both texts speak of one piece, and neither of two lines.
      implemented: Ludii 1.3.12
    two:
      conjectured: “Each time” that a line is made may count each line.

  ending:
    ask: When is the game over?
    note: The quotation does not say whether “no more pebbles” means on the board or in the hand.
    none-to-place:
      implied:
        - &no-more
          quotation: Le jeu est terminé lorsque l'un des joueurs n'a plus de cailloux
          translation: The game is over when one of the players has no more pebbles
      reason: The quotation knows only placing, so running out of pebbles would be its natural end.
    runs-out:
      says: When a player has none left to place, and that player loses
      rules:
        end: no-pieces
        clauses:
          ran-out:
            when: a turn begins
            if: [the opponent has 0 in hand, the player has at least 1 in hand]
            then: the player wins
          left-with-none:
            when: a turn begins
            if: [the player has 0 in hand, the opponent has at least 1 in hand]
            then: the opponent wins
      implied: [*no-more]
      reason: >-
        The quotation names no winner, and the plainest sense of its last sentence is that whoever
        runs out of pebbles has lost. That makes a game only if they are taken from the hand, for
        otherwise the first player always runs out first.
    all-placed:
      conjectured: The second player may have been allowed their last pebble.
    none-left:
      stated:
        - &captures-all
          summary: The player who captures all of the opponent's pieces wins
      implied: [*no-more]
      reason: Pebbles are captured, so a player may be left with none.
      implemented: Ludii 1.3.12

  moving:
    standard: move
    ask: Do the pieces move once all are placed?
    headline: Fettas has a whole phase of play that is only in the summary
    when: {ending: none-left}
    step:
      says: Yes, one point along a line
      stated:
        - summary: >-
            When all of the pieces are placed, players move their pieces one spot along the lines
            of the board
      implemented: Ludii 1.3.12
    never:
      says: No, they stay
      conjectured: The quotation never moves a pebble.

  backwards:
    freely:
      conjectured: The summary sets no limit.
      implemented: Ludii 1.3.12

  blocked:
    passes:
      conjectured: Neither text ends the game in this way.
      implemented: Ludii 1.3.12
    loses:
      conjectured: So they would in nine men's morris.
    ends:
      conjectured: The game may simply have been given up.

  victory:
    ask: Who has won?
    note: The quotation says when the game is over, but names no winner.
    most:
      says: The player who has taken more
      parallel:
        - record: DLP.Evidence.2284
          game: Fetach
          reason: In the same thesis, Fetach is won by taking the most pieces.
        - record: DLP.Evidence.2283
          game: Felli
          reason: So is Felli.
    all:
      says: The player who has taken all
      stated: [*captures-all]
      implemented: Ludii 1.3.12
    nobody:
      says: Nobody
      conjectured: This is what the quotation comes to if nothing is added to it.

readings:
  source:
    title: Bouhajbane
    about: A game of placing alone, as the quotation tells it, on the summary's board.
    board: three-squares
    opening: corner
    taken-from: board
    protection: none
    two-lines: one
    ending: none-to-place
    blocked: passes
    victory: most
  runs-out:
    title: Bouhajbane, to the last pebble
    about: A line takes a pebble from the opponent's hand, and whoever runs out of pebbles loses.
    follows: quotation
    like: source
    taken-from: hand
    ending: runs-out
    victory: all
  summary:
    title: DLP summary
    about: The summary as it stands, with the plainest ruling where it is silent.
    like: source
    opening: anywhere
    ending: none-left
    moving: step
    victory: all
  ludii:
    title: Ludii
    about: What Ludii 1.3.12 was measured to do. It is the same game as the summary's.
    like: summary

random-play:
  blocked: A pebble can always be placed, since the board has more points than there are pebbles.
  protection: Where pebbles are taken from the hand, the game is over before any is taken from the board.

claims:
  line-takes:
    says: Three pebbles in a straight line take one of the opponent's.
    stated: [*each-time, *takes]
    moves: a7 a1 d7 d1 g7 xd1
    expect: {captures: 1, second: a1}
  last-pebble:
    says: The game is over as soon as a player has put down their last pebble.
    note: With no line made, the second player is left holding one.
    implied: [*no-more, *eleven]
    reason: This is what follows if “no more pebbles” means none to place.
    moves: a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2
    expect: {result: draw}
