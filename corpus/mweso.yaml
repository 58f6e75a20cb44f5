format: 1
name: Mweso
records: [677, 1306]
questionnaire: sowing
by: Model-written
introduction: >-
  The game of Buganda, of which Shackell published numbered rules in 1934. Kitching had sketched it in 1912, with its names in Bunyoro and Teso, but found the rules confusing and gave few.
  On our board, a turn that may change direction is played as several moves in a row.
questions:
  rows:
    4:
      quotation 677: sealed 64 18 3b2907c3
      summary 677: sealed 0 9 8f759f91
      quotation 1306: sealed 660 47 c3bc7500
      summary 1306: sealed 0 14 ea783342
  holes:
    8: {quotation 677: sealed 64 18 3b2907c3, summary 677: sealed 0 9 8f759f91}
  sides:
    nearest: {quotation 677: sealed 139 45 37b664da, summary 677: sealed 221 36 0f3db0b5}
  counters:
    free:
      quotation 677: [sealed 870 48 3b1631a5, sealed 992 55 0750a6b2]
      summary 677: sealed 47 38 2aaea30e
  hand:
    32: {quotation 677: sealed 230 18 fe4b342b, summary 677: sealed 11 22 86e41c4f}
  counting-out:
    ask: Are the counters checked before they are laid out?
    optional: true
    in-fours:
      says: Each player first counts them out in fours along one row.
      quotation 677: sealed 647 56 4a071f13
  first-player:
    agreement: {quotation 677: sealed 1258 36 9bc5e41f}
  later-games:
    ask: Who begins the later games?
    optional: true
    loser: {says: The loser begins the next game., quotation 677: sealed 1410 23 954882a0}
  direction:
    back-to-capture:
      quotation 677: [sealed 1639 57 4bd0dcd5, sealed 2229 43 7ce5c028, sealed 2375 39 3851eed5, sealed 2520 39 c72e7ede, sealed 4105 46 d5186504, sealed 4337 69 74a8be62]
      summary 677: [sealed 179 41 6ee122ea, sealed 834 52 a33f0fad, sealed 1053 50 5c7b93f4]
  turning-holes:
    four-at-left:
      quotation 677: sealed 4216 111 6c7154e0
      summary 677: sealed 913 36 587505ca
  sowing:
    following-holes:
      quotation 677: [sealed 1466 46 44cd4641, sealed 1780 40 d2544662]
      summary 677: sealed 165 24 e1e976fb
      quotation 1306: sealed 756 46 cab02309
      summary 1306: sealed 16 15 ad819789
  lone-counter:
    never: {quotation 677: sealed 1514 30 987efbaa, summary 677: sealed 1284 40 e591697c}
  relay:
    sow-on:
      quotation 677: [sealed 1891 62 0b0bf6ee, sealed 3865 23 12869848, sealed 3915 32 edffdaff]
      summary 677: [sealed 281 40 9f7d2ee9, sealed 374 60 1993554a]
  what-is-taken:
    ask: From where are counters captured?
    facing:
      says: Counters are captured from the opponent's holes that face the last one sown.
      quotation 677: sealed 2780 40 b66b73d0
      summary 677: sealed 507 25 e2a25379
      quotation 1306: sealed 912 71 a879b7bc
      summary 1306: sealed 33 37 a9e973e6
  captives:
    ask: Do captured counters stay in the game?
    stay:
      says: Captured counters are sown on the captor's side.
      quotation 677: sealed 2885 74 98150c61
      summary 677: sealed 628 39 8d740457
      quotation 1306: sealed 988 44 e1bc01ef
  inner-capture:
    occupied-hole: {quotation 677: sealed 2717 55 4bd92f5d, summary 677: sealed 457 44 3600349b}
  facing-holes:
    both-occupied:
      quotation 677: [sealed 2821 52 a373f39f, sealed 3569 43 1df51ce6]
      summary 677: sealed 776 56 c49b84f5
  resowing:
    after-lap-origin:
      quotation 677: [sealed 3141 24 d774b500, sealed 3382 55 d0b133e6]
      summary 677: sealed 696 78 05a2fb59
  turning-laps:
    note: The summary does not say that the capture must come at once, and there we follow Shackell. While the player chooses a way, the captives wait in the starting hole, and any counter of its own waits in hand.
    while-capturing:
      quotation 677: [sealed 4436 61 fe9ba681, sealed 4660 68 4e3ca652]
      summary 677: sealed 1162 67 a5ab0835
      rules:
        clauses:
          choose-again:
            when: a lap ends
            if: [the sowing is clockwise, the handful holds at least 1]
            then: [move all from lap-origin to own hand, move all from the handful to lap-origin, mark lap-origin as again, move again, end the move]
            rank: 25
          capture-at-once: {when: a lap ends, if: the sowing is clockwise, then: end the move, rank: 27}
          sow-the-captives: {when: a move is considered, if: origin is marked again, then: require it, rank: 9}
          captives-sown:
            when: a move begins
            if: origin is marked again
            then: [unmark origin as again, move all from origin to the handful, move all from own hand to origin, sow on after origin]
            rank: 9
  turning-back:
    ask: When the captives of a clockwise lap are sown anticlockwise, where does the first fall?
    same-hole:
      says: Where that lap's first counter fell, on the clockwise side of the emptied hole
      implied: &first {summary 677: sealed 681 55 b71284fd}
      reason: The summary has only this rule for where captives begin.
      rules:
        clauses:
          turn-back:
            when: a move begins
            if: [origin is marked again, the sowing is anticlockwise]
            then: [unmark origin as again, set tally back to 1, move all from origin to the handful, move all from own hand to origin, sow on into previous of origin]
            rank: 8
          same-hole-again:
            when: a lap ends
            if: [tally back is 1, last is in own-inner-row, last holds at least 2, opposite is occupied, behind-opposite is occupied]
            then: [seize opposite, seize behind-opposite, sow on into previous of origin]
            rank: 7
          turned-back: {when: a lap ends, then: set tally back to 0, rank: 8}
    other-side:
      says: On the anticlockwise side of the emptied hole
      quotation 677: sealed 4817 91 33c1d5b4
      implied: *first
      reason: That rule is given before clockwise sowing is mentioned, and may not be meant for it.
  turning-later:
    never:
      implied: {quotation 677: sealed 4164 51 a3a8d4da, summary 677: sealed 888 39 d4600317}
      reason: Both texts speak of a move, which elsewhere is the whole turn.
    allowed:
      implied: {quotation 677: sealed 4164 51 a3a8d4da, summary 677: sealed 888 39 d4600317}
      reason: A later lap also starts from a hole, and is not expressly excluded.
  victory:
    last:
      quotation 677: sealed 384 40 ac6c23ae
      summary 677: sealed 1326 39 0eff03b8
      quotation 1306: sealed 1059 51 17caf205
      summary 1306: sealed 104 43 f60f6d4f
  both-ends:
    ask: Is there a second way to win?
    optional: true
    wins:
      says: A player wins by capturing, within one turn, all four of the opponent's end holes.
      quotation 677: sealed 450 59 cfc073b6
      summary 677: sealed 1392 75 b8f6855d
      rules:
        clauses:
          note-the-capture:
            when: a lap ends
            if: [last is in own-inner-row, last holds at least 2, opposite is occupied, behind-opposite is occupied]
            then: mark opposite as raided
            rank: 6
          both-ends:
            when: a move ends
            if: [opponent-inner-left-end is marked raided, opponent-inner-right-end is marked raided]
            then: the player wins
            rank: 6
          forget-captures: {when: a turn begins, then: unmark own-side as raided, rank: 6}
  mishaps:
    ask: Are there any penalties?
    optional: true
    upsetting-loses:
      says: Whoever upsets the board loses. A mistake in sowing is merely put right.
      quotation 677: [sealed 5064 43 3d819388, sealed 5109 40 7a269d30]
  counting:
    allowed: {says: A player may count any hole whenever they like., quotation 677: sealed 5343 39 9542eece}
readings:
  source: {follows: quotation 677}
  summary: {follows: summary 677}
context:
  quotation 677:
    - sealed 1 12 65296da5
    - sealed 186 10 ec417bf0
    - sealed 511 24 46446049
    - sealed 579 24 ea5f43f0
    - sealed 705 31 9c8d67e5
    - sealed 1050 19 f9976140
    - sealed 1219 20 3d71cbca
    - sealed 1435 11 a8947f58
    - sealed 2656 24 577849d6
    - sealed 4034 19 532448ef
    - sealed 4995 28 70cb7c66
    - sealed 5223 12 d8721581
  quotation 1306: … sealed 529 19 4f70fb85
