format: 1
name: Bao Kiswahili (East Africa)
records: [643, 1166, 1167]
questionnaire: sowing
by: Model-written
introduction: >-
  Sanderson gave twenty numbered rules in 1913 for the Bao of the Yao, in what is now Malawi. Townshend's study of Lamu is known here only from a summary, with which the summary of Sanderson shares most of its words; de Voogt adds a few points from the Comoros.
  On our board, a capture made by entering a counter is sown from the left if the move is clockwise, and from the right if not.
aliases: [Mraha wa tso]
questions:
  rows:
    4:
      quotation 643: [sealed 262 32 aade407f, sealed 380 51 e726ed43]
      quotation 1167: sealed 892 32 e81694ce
      summary 643: [sealed 0 9 8f759f91]
      summary 1166: [sealed 0 9 8f759f91]
  holes:
    8: {quotation 643: sealed 306 17 ff5bb188, summary 643: [sealed 0 9 8f759f91], summary 1166: [sealed 0 9 8f759f91]}
  counters:
    six-two-two:
      says: Six in the fourth inner hole from the right, two in each of the next two to its right, and none elsewhere
      quotation 643: [sealed 433 45 666ac33a, sealed 2529 56 b78990f1]
      summary 643: [sealed 11 48 c6c242f9, sealed 213 10 3a81790d]
      summary 1166: [sealed 11 48 c6c242f9, sealed 213 10 3a81790d]
      rules:
        start: 0 0 0 0 0 0 0 0 0 0 0 0 6 2 2 0
        regions: {square-hole: {own: B5}, other-inner-holes: {own: B1 B2 B3 B4 B6 B7 B8}}
  hand:
    22:
      quotation 643: [sealed 162 34 1647dcdb, sealed 2488 18 a8359cdf]
      implied: {summary 643: sealed 97 20 75fe725f, summary 1166: sealed 97 20 75fe725f}
      reason: Twenty are on the board, and the rest are shared.
  direction:
    either:
      quotation 643: sealed 3507 26 718185be
      summary 643: [sealed 1530 34 6c67c12c]
      summary 1166: [sealed 2203 34 6c67c12c]
  entering:
    ask: How do the counters in hand come into play?
    one-a-turn:
      says: While a player has any in hand, each move begins by adding one to an occupied inner hole, which is sown if nothing is captured.
      quotation 643: [sealed 2694 52 1538fe14, sealed 2815 50 288119a9, sealed 3407 48 21ba63f3]
      summary 643: [sealed 254 46 5ca7a5af, sealed 1020 44 045d7004, sealed 1457 19 422dc018]
      summary 1166: [sealed 254 46 5ca7a5af, sealed 1020 44 045d7004, sealed 2130 19 422dc018]
      rules:
        clauses:
          enter-inside: {when: a move is considered, if: [the player has at least 1 in hand, origin is in own-outer-row], then: forbid it}
          new-move: {when: a move begins, then: set tally entered to 0}
          enter: {when: a move begins, if: the player has at least 1 in hand, then: [move 1 from own hand to origin, set tally entered to 1]}
  entry-capture:
    ask: Does entering a counter capture?
    compulsory:
      says: It captures the occupied inner hole facing it, and must do so if it can. The captives are sown from either end of the inner row.
      quotation 643: [sealed 2886 59 ffb683eb, sealed 3137 47 788a381a, sealed 3832 61 61555f54]
      summary 643: [sealed 317 46 4d44a6a9, sealed 561 42 b9f20088]
      summary 1166: [sealed 317 46 4d44a6a9, sealed 561 42 b9f20088]
      rules:
        clauses:
          enter-to-capture: {when: a move is considered, if: [the player has at least 1 in hand, origin is in own-inner-row, opposite is occupied], then: require it, rank: 5}
          entry-captures: {when: a move begins, if: [tally entered is 1, opposite is occupied], then: seize opposite, rank: 5}
          entry-from-the-left: {when: a move begins, if: [the handful holds at least 1, the sowing is clockwise], then: sow on into own-inner-left-end, rank: 6}
          entry-from-the-right: {when: a move begins, if: the handful holds at least 1, then: sow on into own-inner-right-end, rank: 7}
  square-start:
    note: Sanderson does not say that this restriction ever lapses, and we keep it for as long as counters are being entered.
    ask: May a counter be entered in the square hole without capturing?
    two-as-last-resort:
      says: Only if the rest of the inner row is empty, and then only two counters are sown from it.
      quotation 643: sealed 3610 58 d4abe7e4
      summary 643: sealed 1237 38 83ba5ad7
      summary 1166: [sealed 1237 38 83ba5ad7, sealed 1602 56 82d40c33]
      rules:
        clauses:
          square-last:
            when: a move is considered
            if: [the player has at least 1 in hand, origin is in own-square-hole, origin is not marked ordinary, opposite is empty, any of own-other-inner-holes is occupied]
            then: forbid it
          two-from-the-square:
            when: a move begins
            if: [tally entered is 1, origin is in own-square-hole, origin is not marked ordinary]
            then: [move 2 from origin to the handful, sow on after origin]
            rank: 9
  square-status:
    ask: Does the square hole become an ordinary one?
    optional: true
    once-emptied:
      says: It becomes ordinary once it has been sown on or captured. If it is down to six when it has to be played, it is sown whole.
      summary 1166: [sealed 1297 50 15423ec4, sealed 1907 40 822dfeac]
      rules:
        clauses:
          down-to-six: {when: a move begins, if: [tally entered is 1, origin is in own-square-hole, origin holds 7], then: mark origin as ordinary, rank: 8}
          square-emptied: {when: a counter is about to be dropped, if: [own-square-hole is empty, own-square-hole is not marked ordinary], then: mark own-square-hole as ordinary}
          square-captured: {when: a turn begins, if: [own-square-hole is empty, own-square-hole is not marked ordinary], then: mark own-square-hole as ordinary, rank: 2}
  entering-singles:
    ask: May a counter be added to a single one, without capturing?
    optional: true
    when: {square-status: [once-emptied]}
    last-resort:
      says: Once the square hole is ordinary, only if no inner hole has more.
      summary 1166: sealed 1963 54 4cdd9aae
      rules:
        clauses:
          fuller-holes-first:
            when: a move is considered
            if: [the player has at least 1 in hand, own-square-hole is marked ordinary, origin holds 1, opposite is empty, any of own-inner-row holds at least 2]
            then: forbid it
  square-stop:
    ask: What if a move that has taken nothing reaches the square hole?
    may-stop:
      says: The player may stop or sow on, if the hole has never been drawn on and faces an empty one.
      quotation 643: sealed 4613 43 e232f7a9
      rules:
        clauses:
          square-drawn-on: {when: a lap ends, if: lap-origin is in own-square-hole, then: mark own-square-hole as broken}
          square-taken: {when: a turn begins, if: own-square-hole is empty, then: mark own-square-hole as broken}
          may-rest:
            when: a lap ends
            if: [the turn has captured 0, last is in own-square-hole, last is not marked broken, opposite is empty]
            then: [may choose a hole in last, end the move]
    must-stop:
      says: While counters are being entered, the move must stop there.
      summary 643: [sealed 1352 63 8f42750e]
      summary 1166: [sealed 1537 63 8f42750e]
      rules:
        clauses:
          must-rest:
            when: a lap ends
            if: [tally entered is 1, the turn has captured 0, last is in own-square-hole, last is not marked ordinary]
            then: end the move
  square-stop-after-capture:
    ask: May a move that has captured stop in the square hole?
    note: The summary for Lamu gives this among the rules for entering counters. We keep it afterwards too, as Sanderson does.
    optional: true
    may-stop:
      says: The player may stop or sow on, if the hole is still intact and captures nothing.
      quotation 643: sealed 4554 58 015f4d08
      summary 1166: sealed 1790 54 5623e635
      rules:
        clauses:
          may-rest-after-capture:
            when: a lap ends
            if: [the turn has captured at least 1, last is in own-square-hole, last is not marked broken, last is not marked ordinary, opposite is empty]
            then: [may choose a hole in last, end the move]
            rank: 5
  sowing:
    following-holes:
      quotation 643: [sealed 1737 33 34031d3e, sealed 4959 46 b2c14d8f]
      summary 643: [sealed 1478 28 d754203f]
      summary 1166: [sealed 2151 28 d754203f]
  lone-counter:
    not-in-second-phase:
      says: Never, once the hand is empty; a player who then has only single counters has lost
      quotation 643: [sealed 3950 63 b7d6b07c, sealed 5533 35 d939b571]
      rules:
        clauses:
          no-singles: {when: a move is considered, if: [the player has 0 in hand, origin holds 1], then: forbid it}
          only-singles: {when: a turn begins, if: [the player has 0 in hand, all of own-side holds at most 1], then: the opponent wins, rank: 5}
  relay:
    sow-on:
      quotation 643: [sealed 2996 33 c7fd5294, sealed 4484 57 3c09f074]
      summary 643: [sealed 2425 47 e16fb01f, sealed 2495 37 49a347a5]
      summary 1166: [sealed 3098 47 e16fb01f, sealed 3168 37 49a347a5]
  endless:
    note: De Voogt had this ruling from one player only, and doubts that it could be enforced.
    loses: {quotation 1167: sealed 1987 42 b9d6ab63}
    unfinished: {conjectured: The other records give no ruling.}
  inner-capture:
    occupied-hole:
      quotation 643: [sealed 3185 29 e5dd8dbf, sealed 3242 39 2ed33443]
      implied: &lands
        summary 643: [sealed 1657 67 33c7485a, sealed 855 71 dc5db31c]
        summary 1166: [sealed 2330 67 33c7485a, sealed 855 71 dc5db31c]
      reason: The hole must have been occupied, since the summaries end the turn at an empty one.
  facing-holes:
    inner:
      quotation 643: sealed 2285 81 fa8026e4
      summary 643: [sealed 1729 87 5fd0cd38]
      summary 1166: [sealed 2402 87 5fd0cd38]
  end-holes:
    ask: From which end are counters sown that were captured near an end?
    nearer-end:
      says: A capture from the two holes at either end is sown from that end.
      quotation 643: [sealed 5110 52 1dd312b2, sealed 5250 41 be57ad0e]
      summary 643: [sealed 825 47 83d0cb6a, sealed 2304 41 e8914a3b]
      summary 1166: [sealed 825 47 83d0cb6a, sealed 2977 41 e8914a3b]
      rules:
        regions: {left-pair: {own: B1 B2}, right-pair: {own: B7 B8}}
        clauses:
          entered-at-the-left: {when: a move is considered, if: [the player has at least 1 in hand, origin is in own-left-pair, opposite is occupied, the sowing is anticlockwise], then: forbid it}
          entered-at-the-right: {when: a move is considered, if: [the player has at least 1 in hand, origin is in own-right-pair, opposite is occupied, the sowing is clockwise], then: forbid it}
          taken-at-the-left: {when: a lap ends, if: [the handful holds at least 1, last is in own-left-pair], then: [turn clockwise, sow on into own-inner-left-end], rank: 25}
          taken-at-the-right: {when: a lap ends, if: [the handful holds at least 1, last is in own-right-pair], then: [turn anticlockwise, sow on into own-inner-right-end], rank: 26}
  resowing:
    same-direction:
      says: They enter the inner row at the end that keeps the direction of the move
      quotation 643: [sealed 2021 24 55bbb863, sealed 4792 31 38e8c344, sealed 4872 43 f514d483, sealed 5426 54 76397b07]
      summary 643: [sealed 1818 66 b577bfbf, sealed 1973 45 7f258c43]
      summary 1166: [sealed 2491 66 b577bfbf, sealed 2646 45 7f258c43]
      rules:
        clauses:
          from-the-left: {when: a lap ends, if: [the handful holds at least 1, the sowing is clockwise], then: sow on into own-inner-left-end, rank: 28}
          from-the-right: {when: a lap ends, if: the handful holds at least 1, then: sow on into own-inner-right-end, rank: 29}
  late-captures:
    ask: May a later lap capture if the move did not begin with a capture?
    optional: true
    never:
      says: A move that does not begin with a capture takes nothing.
      quotation 643: [sealed 3714 61 893a6347, sealed 4290 55 eaba591f]
      summary 643: [sealed 2671 58 761d4e62]
      summary 1166: [sealed 3344 58 761d4e62]
      rules:
        clauses:
          quiet-entry: {when: a lap ends, if: [tally entered is 1, the turn has captured 0, last holds at least 2], then: sow on from last, rank: 14}
          no-late-capture: {when: a lap ends, if: [the move has had at least 2 laps, the turn has captured 0, last holds at least 2], then: sow on from last, rank: 15}
  must-capture:
    note: Sanderson obliges a player to seek a capture only while counters are being entered. Afterwards he allows any hole with more than one.
    compulsory:
      summary 643: [sealed 2543 69 929d11d7]
      summary 1166: [sealed 3216 69 929d11d7]
  taking-back:
    among-friends:
      says: One player let a move without a capture be taken back in friendly games, while a seed was still in hand.
      quotation 1167: sealed 2124 44 9c17ba24
  victory:
    inner-row:
      quotation 643: sealed 1185 49 433962f1
      summary 643: [sealed 2752 47 f5fb7419]
      summary 1166: [sealed 3425 47 f5fb7419]
readings:
  source: {follows: quotation 643, endless: unfinished}
  summary: {follows: summary 643, endless: unfinished}
  lamu: {follows: summary 1166, endless: unfinished, about: The rules of Lamu as the DLP summarises Townshend.}
claims:
  no-opposition:
    says: At the start no occupied hole faces another, so the first move captures nothing.
    quotation 643: sealed 2638 49 546c197e
    never: {captures: 1 or more}
    within: 1
  stop-at-the-village:
    says: A player whose captives end in the untouched village may stop there or sow on.
    quotation 643: sealed 4658 66 5eae9bbd
    note: The position is ours.
    start: {first: 0 0 0 0 0 0 0 0 0 0 0 0 6 2 2 0, second: 0 0 0 0 0 0 0 0 0 0 0 5 0 2 2 0, hand: [10, 10]}
    moves: B5-cw
    expect: {legal: B5 pass}
context:
  quotation 643:
    - … sealed 84 21 88c00ecd
    - sealed 598 17 c7a79c92 … sealed 1148 10 196fb645
    - sealed 1236 11 8775bbb3 … sealed 1588 39 66d8fdef
    - sealed 1883 25 ba983c22
    - sealed 2047 25 36c7dd2d
    - sealed 2368 35 21eb7ba4
    - sealed 3031 18 5f7d3b0d
  description 1166: …
  quotation 1167: [… sealed 841 16 940bf42a, sealed 1013 19 d88f7b19 … sealed 1904 23 54a33007]
random-play:
  endless: Moves that never end are rare, and none arose in these games.
