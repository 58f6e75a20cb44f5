format: 1
name: Morabaraba
records: [1307, 1308, 1309]
questionnaire: pieces
by: Model-written
introduction: >-
  A southern African mill game, in three records drawn from Coertze's study. Only one quotes him, in Afrikaans, for the Sotho form; the other two merely note where the game was played.
  The board is known from the summaries alone, and they omit his rule that a mill gives no shelter at the very end.
repeats: {witness: summary 1308, of: summary 1309, reason: The two are the same word for word.}
questions:
  board:
    three-squares-with-centre:
      says: Three squares, one inside another, with middle lines that meet at the centre, and the two larger squares joined corner to corner
      rules: {board: [a1 d1 g1, b2 d2 f2, c3 d3 e3, a4 b4 c4 d4 e4 f4 g4, c5 d5 e5, b6 d6 f6, a7 d7 g7, a1 a4 a7, b2 b4 b6, c3 c4 c5, d1 d2 d3 d4 d5 d6 d7, e3 e4 e5, f2 f4 f6, g1 g4 g7, a1 b2, g1 f2, a7 b6, g7 f6]}
      summary 1307: &board sealed 0 169 09db1c5c
      summary 1308: *board
      summary 1309: *board
  layout:
    empty:
      implied: {quotation 1309: sealed 458 30 6059951a, summary 1308: &empty sealed 197 53 dd16be94, summary 1309: *empty}
      reason: All the pieces are brought on by placing.
  hand:
    12: {quotation 1309: sealed 458 30 6059951a, summary 1307: &twelve sealed 171 24 65f494fb, summary 1308: *twelve, summary 1309: *twelve}
  placing:
    in-turn:
      quotation 1309: [sealed 112 68 abe76d5e, sealed 557 34 91605e78]
      summary 1308: &place [sealed 225 42 9e1d7a35, sealed 416 55 5ee1856c]
      summary 1309: *place
  move:
    step:
      quotation 1309: [sealed 721 47 06598a9f, sealed 786 68 38ed1b09]
      summary 1308: &step sealed 501 42 dc06f68a
      summary 1309: *step
  flying:
    3:
      quotation 1309: [sealed 1249 46 71ae3e97, sealed 1392 74 d9626a64, sealed 1546 69 656055f0]
      summary 1308: &fly sealed 662 69 173cdd87
      summary 1309: *fly
  line:
    note: Coertze says that a player may take a piece. The board always takes one if it can.
    takes:
      quotation 1309: [sealed 232 55 d1572a20, sealed 314 61 491dfcf4, sealed 881 55 d911f4a2, sealed 957 63 e84de770]
      summary 1308: &line [sealed 282 48 d652ed3f, sealed 350 40 ea1a4216, sealed 559 58 3abb6a58]
      summary 1309: *line
  taken-from:
    board:
      quotation 1309: sealed 417 21 42e8085d
      implied: {summary 1308: &loose [sealed 355 52 f397b92c], summary 1309: *loose}
      reason: Only a piece on the board can be in a mill or out of one.
  protection:
    always:
      quotation 1309: [sealed 376 31 9fd2668a, sealed 1022 40 021f6959]
      summary 1308: &safe [sealed 362 45 cd761508, sealed 589 45 b5eb6981]
      summary 1309: *safe
  remaking:
    ask: May a player break a line and make it again?
    optional: true
    freely:
      says: A line may be broken and made again as often as the player likes, and takes a piece each time.
      quotation 1309: [sealed 1112 45 468ee8ef, sealed 1159 61 f0ab180f]
  last-mill:
    ask: Does a line still protect its pieces when both players are down to three?
    optional: true
    wins:
      says: With three pieces each, the first to make a line wins, since it takes a piece even from a line.
      quotation 1309: [sealed 1647 84 850ea608, sealed 1776 33 2e854856]
      rules:
        clauses:
          last-mill: {when: a piece lands, if: [the player has 3 pieces, the opponent has 3 pieces, target is in a line of 3], then: the player wins}
  reduced-to:
    2: {quotation 1309: sealed 1811 26 49f3cb04, summary 1308: &two sealed 761 41 7802f8db, summary 1309: *two}
readings:
  source-1309: {follows: quotation 1309}
  summary-1309: {follows: summary 1309}
  summary-1308: {follows: summary 1308}
  summary-1307: {follows: summary 1307, like: summary-1309}
claims:
  running-mill:
    says: One piece moved to and fro can make a mill again and again, and capture each time.
    note: Coertze's diagrams are missing, and the position is ours.
    quotation 1309: sealed 1940 78 60a2b833
    start: {first: a1 d1 g1 b2 f2, second: a7 g7 b6 f6 c5 e5, hand: [0, 0]}
    moves: d1-d2 xa7 g7-d7 d2-d1 xd7
    expect: {taken: [2, 0]}
  last-mill:
    says: With three pieces each, a new mill wins even against three that stand in a mill.
    quotation 1309: sealed 1719 55 51ccc1a7
    start: {first: a1 d1 c3, second: a7 d7 g7, hand: [0, 0]}
    moves: c3-g1
    expect: {result: first}
context:
  description 1307: …
  description 1308: …
  quotation 1309: [sealed 289 23 21958d51, sealed 1851 28 bce43112 … sealed 1915 24 45d2ba12, sealed 2020 25 3e0fab82 …]
