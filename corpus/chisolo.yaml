format: 1
name: Chisolo
aliases: [Natatu]
records: [733]
questionnaire: sowing
by: Model-written
introduction: >-
  A men's game of the Ila, which Smith and Dale watched on boards of several sizes. They describe the variety with three stones in most holes,
  and give its layout only for the common board. The record has no summary.
questions:
  rows:
    4: {quotation: sealed 661 39 d1d2597c}
  holes:
    note: They also saw boards with as many as ten holes in a row.
    7:
      implied: {quotation: [sealed 594 32 bbe6629f, sealed 1249 25 58c0401e]}
      reason: Fourteen holes to a side make rows of seven, and only these take thirty-three stones in the layout described.
  teams:
    alone: {quotation: sealed 384 43 48921dd2}
  counters:
    uneven:
      rules: {start: 3 3 3 3 3 3 3 3 3 3 2 1 0 0}
      quotation: [sealed 761 31 4b4a144f, sealed 1369 98 164569fd]
  direction:
    second-move-decides:
      says: Clockwise at a player's first move. At their second they choose a way, and keep to it
      rules:
        direction: either
        clauses:
          first-clockwise: {when: a move is considered, if: [the player has had 0 turns, the sowing is anticlockwise], then: forbid it}
          reversed: {when: a move begins, if: [the player has had 1 turns, the sowing is anticlockwise], then: set own tally reversed to 1}
          keep-reversed: {when: a move is considered, if: [own tally reversed is 1, the sowing is clockwise], then: forbid it}
          keep-clockwise: {when: a move is considered, if: [the player has had at least 2 turns, own tally reversed is 0, the sowing is anticlockwise], then: forbid it}
      quotation: [sealed 1535 88 1427d1e8, sealed 1657 71 f58dddff]
  sowing:
    following-holes: {quotation: sealed 1920 69 70f8f860}
  relay:
    note: The account calls this a second form of move, which a player can keep up. The board always sows on, and lets nobody stop in an occupied hole.
    sow-on: {quotation: [sealed 2492 58 87eda73c, sealed 2619 45 d038c244]}
  inner-capture:
    empty-hole: {quotation: sealed 2060 77 280f506b}
  outer-capture:
    with-inner:
      implied: &all {quotation: sealed 2163 40 f4c407ff}
      reason: All that lies opposite is most naturally both holes of the column.
    none: {implied: *all, reason: It may mean only all the stones of the one facing hole.}
  further-capture:
    one: {quotation: sealed 2247 68 1a771813}
  further-declined:
    ask: May the further hole be declined?
    optional: true
    when: {further-capture: [one]}
    allowed:
      says: Yes. To take it is a right, and the player may pass instead.
      quotation: sealed 2235 31 3603fca5
      rules:
        clauses:
          not-yet-offered: {when: a move begins, then: set tally offered to 0, rank: 24}
          not-compelled: {when: a choice is considered, if: tally offered is 0, then: forbid it}
          further-offered:
            when: a lap ends
            if: the turn has captured at least 1
            then: [set tally offered to 1, may choose an occupied hole in opponent-side, take chosen]
            rank: 24
  foreigners:
    ask: May fresh stones be brought in?
    optional: true
    six-or-seven:
      says: A player who is being beaten may add six or seven fresh stones to their holes and play on, and the opponent may then do likewise.
      quotation: [sealed 2892 33 e036fd0d, sealed 2980 106 8fb09fdc, sealed 3112 37 fd228d81]
  foreigners-when:
    ask: When does a player count as being beaten?
    when: {foreigners: [six-or-seven]}
    behind:
      says: From their third turn on, a player who has lost more stones than the opponent may bring in fresh ones.
      conjectured: The account gives no measure, so we leave the moment to any player who is behind, once the direction of play is settled.
      rules:
        clauses:
          foreigners:
            when: instead of a move
            if: [the player has 7 in hand, the opponent has 7 in hand, the opponent has taken more, the player has had at least 2 turns]
            then: set tally bringing to 1
    swept:
      says: Only a player who has no stones left may be the first to bring in fresh ones.
      conjectured: The stones are said to let the game continue, which may mean that it would otherwise be over.
      rules:
        clauses:
          foreigners:
            when: instead of a move
            if: [the player has 7 in hand, the opponent has 7 in hand, the player has 0 on the board]
            then: set tally bringing to 1
  foreigners-placed:
    ask: How are the fresh stones brought in?
    when: {foreigners: [six-or-seven]}
    freely:
      says: Once in a game, the player puts them one by one into any of their own holes, and then moves. The opponent may follow suit at any later turn.
        A player with no stones left may give up instead.
      conjectured: The account does not say how the stones are shared among the holes, how often, or whether it costs a turn. We take the depleted holes to
        be the player's whole side, and leave the placing to the player.
      rules:
        hand: 7
        clauses:
          foreigners-too:
            when: instead of a move
            if: [the player has 7 in hand, the opponent has at most 1 in hand]
            then: set tally bringing to 1
          not-yet-beaten: {when: a turn begins, if: [the player has 0 on the board, the player has 7 in hand], then: skip the other rules}
          give-up: {when: instead of a move, if: [the player has 0 on the board, the player has 7 in hand], then: the opponent wins}
          six-stones:
            when: a move ends
            if: [tally bringing is 1, the player has at least 2 in hand]
            then: [set tally offered to 1, choose a hole in own-side, move 1 from own hand to chosen, repeat]
          seventh-stone: {when: a move ends, if: tally bringing is 1, then: [may choose a hole in own-side, move 1 from own hand to chosen]}
          brought-in: {when: a move ends, if: tally bringing is 1, then: [set tally bringing to 0, move again]}
  foreigners-again:
    ask: May a player bring in fresh stones in the next game too?
    optional: true
    when: {foreigners: [six-or-seven]}
    only-if-matched:
      says: A player may not do so in two games running, unless the opponent did so too.
      not-modelled: The board plays one game at a time.
      quotation: sealed 3151 81 1268fca2
  victory:
    last:
      implied: {quotation: sealed 940 27 da8efb95}
      reason: The aim is to clear the opponent's stones, and a player whose holes are depleted is being beaten.
context:
  quotation: [… sealed 349 12 7c6adb40, sealed 969 27 b04c11c2 … sealed 1221 26 a2c52950, sealed 1469 27 09152728, sealed 1797 36 18f9e432, sealed 2349 40 92805962, sealed 2666 26 4ca3869f … sealed 2846 19 ef8a3153]
