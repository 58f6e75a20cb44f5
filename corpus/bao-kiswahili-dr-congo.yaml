format: 1
name: Bao Kiswahili (DR Congo)
records: [1165]
questionnaire: sowing
by: Model-written
introduction: >-
  The Bao of the Bangubangu and Nonda near Kasongo, also played in Kisangani and Bujumbura, as Townshend reported in 1977. The excerpt stops before his rules, so all of them rest on the summary.
  On our board, a capture made by entering a counter is sown from the left if the move is clockwise, and from the right if not.
aliases: [Lusole, Busolo]
questions:
  rows:
    4: {summary: sealed 0 9 8f759f91}
  holes:
    8: {summary: sealed 0 9 8f759f91}
  counters:
    inner-singles:
      says: One in each inner hole, and none in the outer
      summary: sealed 126 41 b7c2ab07
      rules: {start: 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1}
  hand:
    24:
      implied: {summary: sealed 96 11 afab7bd8}
      reason: Sixteen are on the board, and the rest are shared.
  direction:
    either: {summary: [sealed 945 27 0a5384b5, sealed 1652 24 763809b9]}
  entering:
    ask: How do the counters in hand come into play?
    note: >-
      The summary does not say that the hole must be occupied. If an empty one would do, a player could always capture, and it provides for a player who cannot.
      We therefore require an occupied hole for an entry that captures.
    one-a-turn:
      says: While a player has any in hand, each move begins by adding one to an inner hole, which is sown if nothing is captured.
      summary: [sealed 188 65 eeaab9f5, sealed 910 33 47f17880, sealed 1543 31 d2cba908]
      rules:
        clauses:
          enter-inside: {when: a move is considered, if: [the player has at least 1 in hand, origin is in own-outer-row], then: forbid it}
          new-move: {when: a move begins, then: set tally entered to 0}
          enter: {when: a move begins, if: the player has at least 1 in hand, then: [move 1 from own hand to origin, set tally entered to 1]}
  entry-capture:
    ask: Does entering a counter capture?
    compulsory:
      says: It captures the occupied inner hole facing it, and must do so if it can. The captives are sown from either end of the inner row.
      summary: [sealed 255 58 b0d8d153, sealed 803 38 85604838]
      rules:
        clauses:
          enter-to-capture: {when: a move is considered, if: [the player has at least 1 in hand, origin is in own-inner-row, opposite is occupied], then: require it, rank: 5}
          entry-captures: {when: a move begins, if: [tally entered is 1, opposite is occupied], then: seize opposite, rank: 5}
          entry-from-the-left: {when: a move begins, if: [the handful holds at least 1, the sowing is clockwise], then: sow on into own-inner-left-end, rank: 6}
          entry-from-the-right: {when: a move begins, if: the handful holds at least 1, then: sow on into own-inner-right-end, rank: 7}
  empty-entry:
    ask: May a player who cannot capture enter a counter in an empty hole?
    allowed:
      says: A player who cannot capture may enter a counter in an empty inner hole, and sow it on by itself.
      summary: sealed 868 40 54ef81ed
      rules:
        regions: {first-inner: {own: B1}, second-inner: {own: B2}, third-inner: {own: B3}, fourth-inner: {own: B4}, fifth-inner: {own: B5}, sixth-inner: {own: B6}, seventh-inner: {own: B7}, eighth-inner: {own: B8}}
        clauses:
          none-facing: {when: a turn begins, then: set tally facing to 0}
          first-facing: {when: a turn begins, if: [the player has at least 1 in hand, own-first-inner is occupied, opposite of own-first-inner is occupied], then: set tally facing to 1}
          second-facing: {when: a turn begins, if: [the player has at least 1 in hand, own-second-inner is occupied, opposite of own-second-inner is occupied], then: set tally facing to 1}
          third-facing: {when: a turn begins, if: [the player has at least 1 in hand, own-third-inner is occupied, opposite of own-third-inner is occupied], then: set tally facing to 1}
          fourth-facing: {when: a turn begins, if: [the player has at least 1 in hand, own-fourth-inner is occupied, opposite of own-fourth-inner is occupied], then: set tally facing to 1}
          fifth-facing: {when: a turn begins, if: [the player has at least 1 in hand, own-fifth-inner is occupied, opposite of own-fifth-inner is occupied], then: set tally facing to 1}
          sixth-facing: {when: a turn begins, if: [the player has at least 1 in hand, own-sixth-inner is occupied, opposite of own-sixth-inner is occupied], then: set tally facing to 1}
          seventh-facing: {when: a turn begins, if: [the player has at least 1 in hand, own-seventh-inner is occupied, opposite of own-seventh-inner is occupied], then: set tally facing to 1}
          eighth-facing: {when: a turn begins, if: [the player has at least 1 in hand, own-eighth-inner is occupied, opposite of own-eighth-inner is occupied], then: set tally facing to 1}
          enter-in-empty:
            when: instead of a move
            if: [the player has at least 1 in hand, tally facing is 0, any of own-inner-row is empty]
            then: [choose a hole in own-inner-row, choose a direction, move 1 from own hand to chosen, set tally entered to 1, sow on from chosen]
          only-empty: {when: a choice is considered, if: chosen is occupied, then: forbid it}
    never:
      says: The hole must be occupied already.
      implied: {summary: sealed 910 33 47f17880}
      reason: To speak of its contents may suppose that the hole held something before.
  sowing:
    following-holes: {summary: sealed 1590 57 c5b05cb8}
  relay:
    sow-on: {summary: [sealed 1221 69 3e2d4d55, sealed 1313 39 21fa5efc]}
  inner-capture:
    occupied-hole:
      implied: {summary: sealed 1009 76 406a2f55}
      reason: Only an inner hole has one of the opponent's directly opposite.
  facing-holes:
    inner: {summary: sealed 1087 48 02de5a11}
  end-holes:
    ask: From which end are counters sown that were captured near an end?
    nearer-end:
      says: A capture from the two holes at either end is sown from that end.
      summary: sealed 600 69 5b9aff0d
      rules:
        regions: {left-pair: {own: B1 B2}, right-pair: {own: B7 B8}}
        clauses:
          entered-at-the-left: {when: a move is considered, if: [the player has at least 1 in hand, origin is in own-left-pair, opposite is occupied, the sowing is anticlockwise], then: forbid it}
          entered-at-the-right: {when: a move is considered, if: [the player has at least 1 in hand, origin is in own-right-pair, opposite is occupied, the sowing is clockwise], then: forbid it}
          taken-at-the-left: {when: a lap ends, if: [the handful holds at least 1, last is in own-left-pair], then: [turn clockwise, sow on into own-inner-left-end], rank: 25}
          taken-at-the-right: {when: a lap ends, if: [the handful holds at least 1, last is in own-right-pair], then: [turn anticlockwise, sow on into own-inner-right-end], rank: 26}
  resowing:
    either-end:
      says: They enter the inner row at whichever end the player chooses
      summary: sealed 682 102 1f7f17a2
      rules:
        clauses:
          which-end: {when: a lap ends, if: the handful holds at least 1, then: choose a direction, rank: 27}
          from-the-left: {when: a lap ends, if: [the handful holds at least 1, the sowing is clockwise], then: sow on into own-inner-left-end, rank: 28}
          from-the-right: {when: a lap ends, if: the handful holds at least 1, then: sow on into own-inner-right-end, rank: 29}
  late-captures:
    ask: May a later lap capture if the first did not?
    optional: true
    not-in-second-phase:
      says: Once a player's hand is empty, a move whose first lap takes nothing can take nothing later.
      summary: sealed 1762 76 b2ef0896
      rules:
        clauses:
          no-late-capture:
            when: a lap ends
            if: [tally entered is 0, the move has had at least 2 laps, the turn has captured 0, last holds at least 2]
            then: sow on from last
            rank: 15
  victory:
    inner-row: {summary: [sealed 1391 49 118ac08b, sealed 1678 59 2adf760f]}
context:
  quotation: …
  summary: sealed 11 60 1c8ba70d
