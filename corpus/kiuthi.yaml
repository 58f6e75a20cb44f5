format: 1
name: Kiuthi
records: [642, 644]
questionnaire: sowing
by: Model-written
aliases: [Giuthi]
introduction: >-
  A Kikuyu game, played in holes in the ground, in which each lap reverses the last. Leakey learnt it as a child; Driedger, writing in 1972, found it a pastime of herdboys that was being forgotten.
  They differ on the usual board, the end of a game and the start of the next, and the summary of Driedger's account often follows the summary of Leakey's.
questions:
  rows:
    2: {quotation 642: sealed 182 17 de58c834, quotation 644: sealed 354 20 289dd13f, summary 642: sealed 0 12 4a355b91, summary 644: sealed 0 12 4a355b91}
  holes:
    choice: true
    6: &sizes {quotation 642: sealed 289 36 64af6706, quotation 644: sealed 389 29 108d04cd, summary 642: sealed 0 12 4a355b91, summary 644: sealed 0 12 4a355b91}
    5: *sizes
    7-10: *sizes
  usual-size:
    ask: Which size of board is the usual one?
    six:
      says: Six holes to a row.
      quotation 642: sealed 234 37 24d91586
      summary 642: sealed 14 22 21fc7fa9
      summary 644: sealed 14 22 21fc7fa9
    eight: {says: Eight holes to a row., quotation 644: sealed 420 25 4aeca049}
  store-holes:
    none:
      implied: {quotation 644: sealed 2240 36 86f25ea0}
      reason: The captures are kept off the board, and the only pits described are the two rows.
    two:
      summary 644: sealed 39 24 1608042c
      implied: {summary 642: sealed 1120 55 ec7c2f68}
      reason: Each player is given a store.
  sides:
    nearest:
      quotation 642: sealed 734 36 2245e505
      quotation 644: sealed 1466 27 c0798355
      summary 642: sealed 195 31 3e0009c9
      summary 644: sealed 523 31 3e0009c9
  counters:
    6:
      quotation 642: sealed 367 26 c07c49ea
      quotation 644: sealed 506 16 faa133de
      summary 642: sealed 39 25 3c64d3a1
      summary 644: sealed 64 35 9ac1aac9
    4-5: &stones {quotation 644: sealed 480 24 fa30fb21, summary 644: sealed 101 21 54598140}
    7-9: *stones
  first-player:
    lot:
      quotation 642: [sealed 532 34 3a5f4a8c, sealed 623 69 4939db57]
      quotation 644: [sealed 1026 28 c1ee68a0, sealed 1134 31 e04e9197, sealed 1241 37 93093b98, sealed 1280 43 ebf69455]
      summary 642: sealed 101 32 cee9a536
      summary 644: [sealed 212 28 c1ee68a0, sealed 320 31 e04e9197, sealed 427 37 93093b98, sealed 466 43 ebf69455]
  direction:
    either: {quotation 642: sealed 803 34 5eab41c6, quotation 644: sealed 1543 19 d6d59b56, summary 642: sealed 249 19 d6d59b56, summary 644: sealed 581 19 d6d59b56}
  sowing:
    following-holes:
      quotation 642: sealed 959 42 26f5d91f
      quotation 644: sealed 1515 26 c124242b
      summary 642: sealed 228 20 ca8e7970
      summary 644: sealed 560 20 37630a15
  lone-counter:
    never:
      quotation 642: sealed 2232 40 0ca714af
      quotation 644: sealed 1801 42 506ccf72
      implied: {summary 642: sealed 1036 44 c675cdc4, summary 644: sealed 1491 44 c675cdc4}
      reason: The summaries stop play when only singles are left, as if these could not be sown.
  crossing:
    move-again:
      says: A move that ends without having reached the opponent's row is followed by another of the same player.
      quotation 642: sealed 2053 55 81a131ca
      quotation 644: [sealed 1855 60 c46b0837, sealed 1983 32 48568d22]
      summary 642: sealed 325 49 fd43427e
      summary 644: sealed 657 49 fd43427e
      rules:
        clauses:
          not-yet-across: {when: a move begins, then: set tally across to 0, rank: 1}
          across: {when: a counter has been dropped, if: here is in opponent-row, then: set tally across to 1}
          move-again: {when: a lap ends, if: [last holds 1, tally across is 0], then: move again, rank: 10}
  short-capture:
    ask: Can a move capture without having reached the opponent's row?
    never:
      says: Such a move captures nothing.
      quotation 644: sealed 2017 76 013ec8f0
      implied: {quotation 642: sealed 2087 38 6a760af4, summary 642: sealed 270 53 7ed5531f, summary 644: sealed 602 53 ffa98465}
      reason: These texts give such a move no outcome but a further move, whereas a capture closes a turn.
      rules:
        clauses:
          no-short-capture: {when: a lap ends, if: [last holds 1, tally across is 0], then: end the move, rank: 11}
  further-direction:
    ask: Is the direction of that further move prescribed?
    optional: true
    reversed:
      says: It must go the opposite way to the sowing that fell short.
      summary 642: sealed 375 46 74b97808
      summary 644: sealed 707 46 74b97808
      rules:
        clauses:
          free-again: {when: a move begins, then: set own tally way to 0, rank: 2}
          free-after-a-pass: {when: a player has no move, then: [set own tally way to 0]}
          short-anticlockwise: {when: a lap ends, if: [last holds 1, tally across is 0, the sowing is anticlockwise], then: set own tally way to 1, rank: 8}
          short-clockwise: {when: a lap ends, if: [last holds 1, tally across is 0, the sowing is clockwise], then: set own tally way to 2, rank: 9}
          now-clockwise: {when: a move is considered, if: [own tally way is 1, the sowing is anticlockwise], then: forbid it}
          now-anticlockwise: {when: a move is considered, if: [own tally way is 2, the sowing is clockwise], then: forbid it}
          free-next-round: {when: a round begins, then: set own tally way to 0, rank: 1}
  relay:
    sow-on:
      quotation 642: [sealed 1078 74 cf0183ea, sealed 1282 66 4103898c]
      quotation 644: [sealed 1585 43 88dcfbc7, sealed 2551 55 d7a5f407]
      summary 642: [sealed 510 44 e1158c97, sealed 607 45 f480e4da, sealed 672 35 5dd7c680]
      summary 644: [sealed 842 44 e1158c97, sealed 939 45 f480e4da, sealed 1004 35 5dd7c680]
  reversal:
    ask: Does a move keep one direction?
    each-lap:
      says: Each new lap goes the opposite way to the last.
      quotation 642: sealed 1195 39 dd87dc6d
      quotation 644: sealed 1670 57 c565bbd2
      summary 642: sealed 538 42 229e4437
      summary 644: sealed 870 42 229e4437
      rules:
        clauses:
          turn-back: {when: a lap ends, if: last holds at least 2, then: reverse, rank: 30}
  capture:
    opposite-and-last:
      quotation 642: [sealed 1538 62 19c45ec8, sealed 1805 53 432b456a]
      quotation 644: [sealed 2099 71 28858b73, sealed 2172 46 d56a49c0]
      summary 642: sealed 795 65 15922fea
      summary 644: sealed 1127 78 82c9c46d
  further-holes:
    ask: Do empty holes beyond the last one add to the capture?
    note: Leakey's words come from a worked example, of which the quotation has only part. They show one further hole, and do not say that a second would be refused.
    next-one:
      says: If the player's next hole is empty too, the hole opposite that is also captured.
      quotation 642: sealed 1714 81 3a4397a3
      summary 642: sealed 972 47 5dae766a
      summary 644: sealed 1317 47 5dae766a
      rules:
        clauses:
          further-hole:
            when: a lap ends
            if: [last holds 1, last is the player's, opposite is occupied, next is the player's, next is empty]
            then: take opposite of next
            rank: 20
    string:
      says: The capture goes on along the player's row for as long as each hole is empty and faces an occupied one.
      quotation 644: sealed 2311 46 6f089488
      summary 644: sealed 1367 71 50987d5b
      implied: {quotation 642: sealed 1631 82 56494113}
      reason: Leakey's example may be one case of the wider rule.
      rules:
        clauses:
          further-hole:
            when: a lap ends
            if: [last holds 1, last is the player's, opposite is occupied, next is the player's, next is empty, opposite of next is occupied]
            then: [take opposite, take last]
            rank: 20
          string:
            when: a lap ends
            if: [last is empty, next is the player's, next is empty, opposite of next is occupied]
            then: [go on to next, take opposite, repeat]
            rank: 21
  further-declined:
    ask: May the further hole be declined?
    optional: true
    when: {further-holes: [next-one]}
    allowed:
      says: Yes. To take it is a right, and the player may pass instead.
      quotation 642: sealed 1714 29 de557c1a
      rules:
        clauses:
          further-offered:
            when: a lap ends
            if: [last holds 1, last is the player's, opposite is occupied, next is the player's, next is empty, opposite of next is occupied]
            then: [take opposite, take last, may choose a hole in opposite of next, take chosen]
            rank: 19
  extra-move:
    none: {quotation 644: sealed 2440 49 53911bda}
  empty-row:
    passes:
      implied:
        quotation 642: sealed 2129 77 4ea356bf
        summary 642: sealed 1021 59 3fc84c0e
        summary 644: sealed 1476 59 3fc84c0e
      reason: Play lasts until neither player has anything to sow, so one who is stopped sooner must wait.
    passes-until-bare:
      says: A player with only single counters passes, but play stops as soon as either has none at all.
      quotation 644: [sealed 2739 48 73bf7896, sealed 2789 47 1c221327]
      rules:
        empty-row: passes
        clauses:
          own-row-bare: {when: a turn begins, if: the player has 0 on the board, then: stop play}
          other-row-bare: {when: a turn begins, if: the opponent has 0 on the board, then: stop play}
  victory:
    takings:
      quotation 642: sealed 2300 50 3ccdbb81
      quotation 644: sealed 2901 42 b103a60e
      implied: {summary 642: sealed 1215 30 b28845c8, summary 644: sealed 1702 30 b28845c8}
      reason: The players' takings are compared when play stops.
  leftovers:
    owner:
      quotation 642: sealed 2385 46 38dfc4da
      quotation 644: sealed 2877 22 01bcc44a
      summary 642: sealed 1143 32 2acec775
      implied: {summary 644: sealed 1546 48 d125aa2a}
      reason: We take each player to collect their own.
  tie:
    ask: What if the takings are equal?
    optional: true
    drawn:
      says: The game is drawn, and no further round is played.
      summary 644: sealed 1644 18 4b73af22
      rules:
        clauses:
          tie: {when: a round ends, if: [the player has not taken more, the opponent has not taken more], then: the game is drawn, rank: 60}
  rounds:
    note: Driedger says that the matching holes face one another. Leakey says only that the order is the same. He leaves a second game to the players' wish; the board always offers it.
    matched-freely:
      quotation 642: [sealed 2609 56 16cb1f0c, sealed 2786 54 8e41ad19]
      quotation 644: [sealed 2990 37 5d91c080, sealed 3111 29 2da53afd, sealed 3540 43 325fc5fd]
      summary 642: [sealed 1246 44 abb0962b, sealed 1292 42 5e6ec5b0]
      summary 644: [sealed 1733 44 abb0962b, sealed 1779 42 5e6ec5b0]
  series-end:
    all-counters:
      summary 642: sealed 1755 37 4d431989
      summary 644: sealed 2242 37 4d431989
      implied: {quotation 644: sealed 3788 32 36429cc0}
      reason: A player with nothing left to set out cannot go on.
  empty-holes:
    ask: May the loser leave a hole empty in setting out?
    never:
      says: Every hole must have at least one counter.
      quotation 642: sealed 2682 61 de8b2306
      rules:
        clauses:
          fill-every-hole: {when: a choice is considered, if: [chosen is empty], then: require it}
    freely:
      says: Any arrangement is allowed.
      quotation 644: sealed 3111 29 2da53afd
      summary 642: sealed 1273 17 6651c594
      summary 644: sealed 1760 17 6651c594
  other-stakes:
    ask: Are there other ways of setting out a later game?
    note: For the doubled layout the board takes half to be twenty-four, as in Driedger's usual game.
    optional: true
    choice: true
    none:
      says: The loser sets out everything, and the winner as many.
      quotation 642: sealed 2473 55 db74d509
      quotation 644: sealed 3084 26 3749f70a
      summary 642: sealed 1336 31 fc1e2403
      summary 644: sealed 1823 31 fc1e2403
    keep-back:
      says: In some versions a player need not set out every counter.
      not-modelled: Driedger does not say how many counters may be kept back, or what becomes of them.
      quotation 644: sealed 3243 43 fe78cbed
    double:
      says: In some versions, against a loser who is below half, the winner sets out twice as many in each hole.
      quotation 644: sealed 3652 47 fe34481d
      rules:
        clauses:
          doubled-layout:
            when: a round begins
            if: [the round is at least 2, the player has taken 1 to 23, the opponent has taken more]
            then: [choose a hole in own-side, move 1 from own takings to chosen, move 2 from opponent takings to opposite of chosen, repeat]
            rank: 11
  shortening:
    ask: Is the board shortened for a player who has lost heavily?
    note: The board applies each rule with the numbers for that witness's usual game, of six counters to a hole. A player accepts a shortening by choosing their leftmost hole. Since Leakey allows no empty hole, a loser with too few counters for the row has to shorten it.
    by-stages:
      says: On a board of six, a loser with fewer than eighteen may cut each row to four holes; with fewer than nine, to three; with five or fewer, to two.
      quotation 642: [sealed 3215 45 35fc32f4, sealed 3320 38 eb5428bc, sealed 3399 33 8cf5bcc0]
      rules:
        regions: {second: {own: B}, third: {own: C}}
        clauses:
          must-two:
            when: a round begins
            if: [the round is at least 2, the player has taken 1 to 2]
            then: [close own-second, close opposite of own-second, close own-third, close opposite of own-third, close left-end, close right-end]
            rank: 2
          to-two:
            when: a round begins
            if: [the round is at least 2, the player has taken 3 to 5]
            then: [may choose a hole in own-left-end, close own-second, close opposite of own-second, close own-third, close opposite of own-third, close left-end, close right-end]
            rank: 3
          must-three:
            when: a round begins
            if: [the round is at least 2, the player has taken 3, own-left-end is not closed]
            then: [close own-second, close opposite of own-second, close left-end, close right-end]
            rank: 6
          must-four: {when: a round begins, if: [the round is at least 2, the player has taken 4 to 5, own-left-end is not closed], then: [close left-end, close right-end], rank: 7}
          to-three:
            when: a round begins
            if: [the round is at least 2, the player has taken 4 to 8, own-left-end is not closed]
            then: [may choose a hole in own-left-end, close own-second, close opposite of own-second, close left-end, close right-end]
            rank: 4
          to-four:
            when: a round begins
            if: [the round is at least 2, the player has taken 6 to 17, own-left-end is not closed, the opponent has taken more]
            then: [may choose a hole in own-left-end, close left-end, close right-end]
            rank: 5
    by-two:
      says: A loser with less than half their first stock, which on a board of eight is fewer than twenty-four, may have two holes cut from each row, so long as three remain.
      quotation 644: sealed 3439 56 7f80588a
      rules:
        clauses:
          cut-two:
            when: a round begins
            if: [the round is at least 2, the player has taken 1 to 23, the opponent has taken more]
            then: [may choose a hole in own-left-end, close left-end, close right-end]
            rank: 5
    one-at-a-time:
      says: Each row loses one hole when the loser falls below half their first stock, two below a quarter, and three below an eighth. The holes return as the player recovers.
      summary 642: [sealed 1439 42 0d40e126, sealed 1507 28 148f3b71, sealed 1697 41 5afa7e47]
      summary 644: [sealed 1926 42 0d40e126, sealed 1994 28 148f3b71, sealed 2184 41 5afa7e47]
      rules:
        regions: {second: {own: B}, third: {own: C}}
        clauses:
          cut-one:
            when: a round begins
            if: [the round is at least 2, the player has taken 1 to 17, the opponent has taken more]
            then: [close own-left-end, close opponent-right-end]
            rank: 3
          cut-another: {when: a round begins, if: [the round is at least 2, the player has taken 1 to 8, the opponent has taken more], then: [close own-second, close opposite of own-second], rank: 4}
          cut-a-third: {when: a round begins, if: [the round is at least 2, the player has taken 1 to 4, the opponent has taken more], then: [close own-third, close opposite of own-third], rank: 5}
  round-starter:
    note: Driedger adds that the players then take turns, which may be said of the moves or of later games.
    winner: {quotation 642: sealed 2846 48 9c301c21}
    loser: {quotation 644: sealed 3822 37 48597a58}
readings:
  source-642: {follows: quotation 642, store-holes: none}
  summary-642: {follows: summary 642}
  source-644: {follows: quotation 644, holes: 8}
  summary-644: {follows: summary 644, round-starter: loser}
context:
  quotation 642: … sealed 74 14 900fef79
  quotation 644:
    - … sealed 317 25 cb47cab6
    - sealed 524 21 910ea91c … sealed 917 16 24c24b96
    - sealed 1326 25 33e79129
    - sealed 1729 43 c4506122
    - sealed 3029 22 a8847823
    - sealed 3142 27 fd535533
