format: 1
name: Pachisi
aliases: [Pucheesee, Pachis, Sokkattan]
records: [827, 828]
questionnaire: race
by: Model-written
introduction: >-
  The Indian race on a cross-shaped cloth, as Herklots gave it for the Deccan in 1832 and as Parker knew it in Sri Lanka. They count six
  shells alike, but differ over the number of pieces, the extra move and a third high throw. The first summary is mostly a list of topics, so it leaves out their details;
  Parker leans on his account of Pahada Keliya, which is not in the database.
questions:
  board:
    note: Parker and his summary point to a board that they do not measure. His outer and middle rows about a central enclosure fit Herklots's.
    cross-3x8:
      quotation 827: [sealed 100 37 8ad5706b, sealed 312 32 b0f60365]
  board-likeness:
    ask: Is the board referred to a known pattern?
    optional: true
    known:
      says: The board is of a pattern that the reader is expected to know.
      quotation 828: sealed 645 35 73d14e12
      summary 828: sealed 0 22 0a59baf0
  track:
    circuit:
      rules: {track: {own: j8-j1 k1-k8 l9-s9 s10 s11-l11 k12-k19 j19 i19-i12 h11-a11 a10 a9-h9 i8-i1 j1-j8}}
      quotation 827: [sealed 637 57 fc330281, sealed 708 47 3529c890, sealed 858 19 f27323ea, sealed 879 38 85985a0d]
  middle-row:
    ask: Where does a piece set out?
    own-middle-row:
      says: In the middle row of its player's arm.
      quotation 827: sealed 595 40 cf5035a5
      summary 828: sealed 135 51 8a827cb6
      implied: {quotation 828: sealed 3254 36 0e4b8659}
      reason: Pieces going home along the middle row meet others that are setting out along it.
  homeward:
    ask: How are pieces on their way home told from others?
    optional: true
    on-their-sides:
      says: They come home by the middle row, and are laid down while in it.
      quotation 828: sealed 3128 100 2996288f
  layout:
    empty:
      implied: {quotation 827: sealed 578 16 6ef99c83, quotation 828: sealed 2102 35 a83fe8e4, summary 828: sealed 342 30 e8139658}
      reason: The pieces have to be brought on.
  set:
    ask: How many pieces make one player's set?
    four: {says: Four., quotation 827: sealed 400 41 de8bee84}
    three: {says: Three., quotation 828: sealed 387 16 64e53c13, summary 828: sealed 117 16 52ac9f38}
  hand:
    note: This is the number when two play. Parker does not say whether the six set out from one arm, as they do here, or from two.
    8: {quotation 827: sealed 2388 70 c57db431}
    6: {quotation 828: sealed 474 52 a810595b}
    3: {conjectured: "The summary of Parker gives one set to a player, and makes no exception for a game of two."}
  players:
    two-or-more:
      quotation 827: [sealed 352 30 d8548d50, sealed 2315 31 377de5c8]
      quotation 828: sealed 226 37 601c94ef
  order:
    ask: In what order do the players throw?
    optional: true
    to-the-right: {says: The turn passes to the right., quotation 828: sealed 2037 35 466212d8}
  dice:
    6-cowries:
      quotation 827: sealed 2054 33 02b41b78
      quotation 828: sealed 1081 35 fa06dd6c
      implied: {summary 828: sealed 254 10 0e213238}
      reason: Its table of throws runs from none to six.
    7-cowries: {quotation 827: sealed 1312 20 df426d8f}
  bias:
    even: {conjectured: No text says how the shells tend to fall.}
    40-per-cent: {conjectured: A shell may lie mouth up less often than mouth down.}
  values:
    when: {dice: 6-cowries}
    table:
      rules: {values: {0: 6, 1: 10, 5: 25, 6: 12}}
      quotation 827: [sealed 1418 63 f8686cfc, sealed 1507 33 d8df3e31, sealed 2118 37 cdab9926]
      quotation 828: [sealed 1183 43 2b0a3d8b, sealed 1235 33 ef3aa28a, sealed 1278 39 6f41342e, sealed 1373 43 b68e30c9, sealed 1427 35 11801b98]
      summary 828: sealed 228 36 e4b8c849
  values-of-seven:
    ask: What does each throw of seven shells count?
    when: {dice: 7-cowries}
    up-to-thirty:
      says: As with six shells, except that six mouths count 30 and seven count 12.
      rules: {values: {0: 6, 1: 10, 5: 25, 6: 30, 7: 12}}
      quotation 827: sealed 1483 18 1f8e6d4e
  again-on:
    all-but-2-3-4:
      says: Every throw but 2, 3 and 4 gives another.
      rules: {again-on: 6 10 12 25 30}
      quotation 827: sealed 1906 41 34200795
      summary 827: sealed 71 36 abc488ed
      quotation 828: [sealed 1471 56 9dcc31cc, sealed 1944 31 560bf356]
      summary 828: sealed 507 42 62147db6
  further-throws:
    saved-up:
      summary 828: sealed 551 13 ddb135e1
      implied: {quotation 828: sealed 2788 52 2077d3d6}
      reason: Parker treats a turn's throws as one score, which a later throw can still cancel.
    after-moving: {conjectured: Herklots does not say when the moves are made.}
  third-throw:
    lost:
      implied: {quotation 827: sealed 1995 45 604a8233, summary 828: sealed 698 61 01ff3e6f}
      reason: What does not count may be the third throw alone.
    all-lost:
      implied: {quotation 827: sealed 1973 35 dbb8a73e, summary 828: sealed 704 27 40afdd00}
      reason: It may be that the number does not count at all, so that the first two throws go with the third.
    three-wins:
      says: A third throw running of 10 or 25, alike or not, wipes out the score. The player throws on, and counts afresh.
      rules:
        clauses:
          run-broken: {when: the dice fall, if: the throw is not 10 or 25, then: set tally wins to 0, rank: 14}
          run: {when: the dice fall, if: the throw is 10 or 25, then: add 1 to tally wins, rank: 15}
          third-win: {when: the dice fall, if: tally wins is 3, then: [lose every throw, set tally wins to 0], rank: 16}
      quotation 828: [sealed 1639 82 d9fbf8a1, sealed 1738 43 039cccd5, sealed 1870 57 7b7b2254]
    note: >-
      The summary of Parker gives Herklots's rule. Parker's own concerns only 10 and 25. Since his score begins afresh, a 6 or 12 thrown
      earlier in the turn is here lost as well.
  grace:
    25-or-30: {quotation 827: sealed 1542 49 3e835488}
    10-or-25:
      quotation 828: sealed 2211 37 34d10f3d
      summary 828: sealed 266 42 5022138b
  spare-one:
    ask: How is the extra move used when no piece waits?
    optional: true
    any-piece:
      says: It may go with the rest of the throw, or to another piece.
      quotation 828: [sealed 2449 67 1c76b4b0, sealed 2596 33 e0b63771]
      summary 828: sealed 407 31 8f3c624c
  spending:
    whole:
      quotation 828: [sealed 2656 45 ab5fbffa, sealed 3030 46 228d5075]
      summary 828: sealed 566 89 4a25aeea
  entry:
    counted:
      implied: {quotation 828: sealed 2390 57 bf5bd437, summary 828: sealed 334 25 6b51393c}
      reason: A move of one brings a piece on to the first square.
  enter-on:
    extra-one:
      says: Only the extra move of one, which comes with 10 or 25.
      rules: {enter-on: 1}
      quotation 828: sealed 2074 63 ffb2fe06
  paying:
    ask: Must the extra move bring in a waiting piece?
    optional: true
    must:
      says: It must, if one waits.
      rules:
        clauses:
          paying: {when: a move is considered, if: [the move is an entry, the move goes by 1], then: require it}
      quotation 828: sealed 2318 70 ebbd9ec6
      summary 828: sealed 310 74 637ea763
  hit:
    sends-back:
      quotation 827: sealed 979 59 6465deb3
      summary 827: sealed 116 33 0d76b0ac
      implied: {quotation 828: sealed 2269 35 d238b079}
      reason: Only a piece that has been struck can be waiting to come on again.
  hit-by:
    landing:
      quotation 827: sealed 1074 33 b765c9ae
      summary 827: sealed 150 40 dfa4847a
      quotation 828: sealed 2869 75 c5e8ab8d
  blocks:
    none:
      implied: {quotation 828: sealed 3078 48 b3154a44}
      reason: What blocking was in that game is not in the record. It is taken to be the stopping of one piece by others, of which there is none here.
  safe:
    marked:
      quotation 827: sealed 1131 60 1b0aa9ca
      summary 827: sealed 192 38 91d04cab
      quotation 828: sealed 854 48 38117402
      summary 828: sealed 469 28 f1eae1a4
  safe-squares:
    note: Herklots has twelve too, but shows them only in his plate. The summary's “top” is taken to be the inner end of an arm.
    fifth-and-fourth:
      says: Counting from the centre, the fifth of each outer row and the fourth of each middle row.
      rules: {safe: i4 k4 j5 p9 p11 o10 i16 k16 j15 d9 d11 e10}
      quotation 828: sealed 753 80 85b4ba76
      summary 828: sealed 69 46 25711cff
  on-safe:
    barred: {quotation 827: sealed 1218 50 fa8a679a}
    shared:
      implied: {quotation 828: sealed 3078 28 1ee572c8}
      reason: If no piece stops another, one that cannot be struck does not close its square.
  finish:
    exact:
      quotation 827: sealed 1633 46 7cdf4dce
      summary 827: sealed 257 39 abf89f34
      quotation 828: sealed 3323 40 a3190916
  victory:
    all-off:
      implied: {quotation 827: sealed 2490 22 08a86213}
      reason: A player is out when their pieces are, and to be out early must be the aim.
  playing-on:
    ask: When four play, does the game end with the first who is out?
    optional: true
    until-three: {says: It goes on until only one is left., quotation 827: sealed 2460 29 7d843e17}
readings:
  source-827: {follows: quotation 827}
  source-827-seven: {follows: quotation 827, title: Herklots with seven shells, dice: 7-cowries}
  summary-827: {follows: summary 827, like: source-827}
  source-828: {follows: quotation 828}
  summary-828: {follows: summary 828, hand: 3}
claims:
  last-square:
    says: A piece on the last square leaves by the extra move that comes with 25.
    quotation 827: sealed 1828 44 81138cb5
    start: {first: j8/2 off*7, second: j12, hand: [0, 7]}
    moves: throw-5-up throw-2-up j8-off
    expect: {result: first}
  ten-does-not-serve:
    says: In Herklots's game a 10 does not bring it off.
    quotation 827: sealed 1776 39 08379c6c
    start: {first: j8/2 off*7, second: j12, hand: [0, 7]}
    moves: throw-1-up throw-2-up
    expect: {legal: pass}
  ten-serves:
    says: In Parker's game a 10 does bring it off.
    quotation 828: sealed 3365 83 ddf01d4e
    start: {first: j8/2 off*5, second: j12, hand: [0, 5]}
    moves: throw-1-up throw-2-up j8-off
    expect: {result: first}
  three-wins:
    says: Three high throws running leave nothing to play.
    quotation 828: sealed 1783 47 85ff2bf2
    moves: throw-1-up throw-5-up throw-1-up throw-2-up
    expect: {legal: pass}
context:
  quotation 827: [… sealed 65 15 52c60916, sealed 2514 25 017b8177]
  summary 827: sealed 0 69 f239b36b
  quotation 828:
    - … sealed 170 22 95b60f6f
    - sealed 405 67 2d505bf2
    - sealed 528 35 b77fe890
    - sealed 944 31 98f8c944 … sealed 1067 13 03aeeccf
  summary 828: sealed 761 9 71bf9093
