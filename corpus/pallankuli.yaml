format: 1
name: Pallankuli
aliases: [Pallanguli]
records: [672]
questionnaire: sowing
by: Model-written
introduction: >-
  A Tamil game, played chiefly by women once the morning's work is done, and described in 1928 by Durai, who had played it. The summary differs from this account
  in how a move goes on, how it captures and when a round ends.
questions:
  rows:
    2: {quotation: sealed 441 26 a540a6e6, summary: sealed 0 9 42a30027}
  holes:
    7: {quotation: sealed 569 31 84fb4d4b, summary: sealed 0 9 42a30027}
  store-holes:
    two:
      quotation: sealed 602 52 777f9cfd
      implied: {summary: sealed 766 28 b8b0ca29}
      reason: Each player has a store.
  counters:
    6: {quotation: sealed 959 45 b1deab71, summary: sealed 11 25 31526d11}
  direction:
    anticlockwise: {quotation: sealed 1101 46 e041a49d, summary: sealed 107 27 b46f198d}
  sowing:
    following-holes: {quotation: [sealed 1149 48 3877a3e6, sealed 1805 37 2ed79b60], summary: sealed 107 13 5e3e2005}
  lone-counter:
    freely:
      summary: sealed 55 50 2ca3eaec
      implied: {quotation: sealed 1061 33 6c7b5d14}
      reason: Durai excepts no hole.
  relay:
    note: The summary calls an occupied last hole taken, which we understand as lifted to be sown. In its reading, a last counter that makes four leaves nothing to lift, and the move ends.
    next-hole:
      implied: &relay {quotation: [sealed 1372 86 70ed3cd7, sealed 1501 74 ed802696]}
      reason: Durai names only one way for a move to end, so it goes on even if the last piece fell in an empty hole.
    next-if-occupied:
      implied: {quotation: sealed 1269 59 b6937ea1}
      reason: Durai describes going on only from a hole that was occupied.
    sow-on: {summary: sealed 357 73 d7e8a954}
  capture:
    none:
      implied: {quotation: sealed 1920 43 05407c9d}
      reason: The only capture that ends a move in Durai is the one across a gap.
    next-hole: {summary: sealed 269 86 7775bce7}
  gap-capture:
    note: The quotation puts the captured hole clockwise of the empty one. That must be a slip, for that hole has just been sown, and yet it is said to be sometimes empty.
    beyond: {quotation: [sealed 1595 75 c623a609, sealed 1699 65 79483e42, sealed 1766 37 8e8bf199]}
    none:
      implied: {summary: sealed 269 31 5814d288}
      reason: The summary decides by where the last counter falls, and has no capture across a gap.
  capture-count:
    4-at-once:
      says: A hole is taken as soon as it comes to hold four, and the sowing goes on.
      quotation: [sealed 2095 49 9f4358fb, sealed 2270 25 9f254b2f]
      summary: [sealed 149 45 f04457e0, sealed 196 71 e9e3e1a5]
  fours:
    ask: Who takes a hole that comes to hold four?
    row-owner:
      says: The owner of its row
      quotation: [sealed 2154 29 019f151c, sealed 2196 72 f15163f6]
      rules:
        clauses:
          cow: {when: a counter has been dropped, if: here holds 4, then: give here to its holder}
    mover:
      says: The player who is sowing
      conjectured: The summary does not say who has them, and names nobody but the player who sows.
      rules:
        clauses:
          cow: {when: a counter has been dropped, if: here holds 4, then: take here}
  counting:
    forbidden: {quotation: sealed 3968 57 c48d3429}
  empty-row:
    note: A single piece left alone can never be captured under Durai's rules, and the account does not say what is done with it.
    passes: {quotation: sealed 1965 57 d7b9defb}
    on-turn:
      implied: &empty {summary: sealed 432 54 c8852964}
      reason: The summary does not say whether the other player's next move may refill the row.
    after-move: {implied: *empty, reason: It may be enough that the row is empty.}
  leftovers:
    owner: {summary: sealed 488 49 6b3f1e8d}
  rounds:
    close-holes:
      quotation:
        - sealed 2497 49 ad49d8af
        - sealed 2747 29 a5b1b608
        - sealed 2832 47 3dac9012
        - sealed 2881 74 ea2be4e9
        - sealed 3274 30 432edf0f
        - sealed 3517 35 3732dbea
      summary: [sealed 638 40 3e3a69b7, sealed 744 28 1272e293, sealed 796 31 e85bb136, sealed 829 56 60d6ace3]
  close-from:
    right: {summary: sealed 680 22 31641b69}
  round-starter:
    alternate: {quotation: sealed 3089 49 db4f2ad2, summary: sealed 923 49 dd627a24}
  series-end:
    no-hole-filled: {quotation: sealed 3368 43 0bf37382, summary: sealed 1000 44 747c3015}
readings:
  source: {}
  summary: {fours: mover}
  mended:
    title: Durai, with an ending
    about: Durai's rules, except that a round stops when the player to move has an empty row.
    like: source
    follows: quotation
    empty-row: on-turn
    because: {empty-row: "As Durai has it, a round nearly always comes down to one piece that nobody can capture."}
random-play:
  never-ends: Durai has a round last until the board is cleared. A capture across a gap always leaves the last piece sown, so random play comes down to a single piece that goes round for ever.
  leftovers: This rule is borrowed from the summary. Under Durai's ending nothing would be left to take.
claims:
  cleared:
    says: Play can go on until the board is cleared, even when only one piece is left.
    implied: {quotation: sealed 1996 26 79620ece}
    reason: Durai gives no other ending for a round, and play commonly comes down to one piece.
    start: {first: 1 0 0 0 0 0 0, second: 0 0 0 0 0 0 0, taken: [42, 41]}
    can: {captures: 1 or more}
    holds: false
    note: The position is ours. The players must have had some custom for the last piece, which the account does not give.
context:
  quotation:
    - … sealed 404 21 e3370a58
    - sealed 688 26 fd03077d
    - sealed 3704 35 cc543e0f … sealed 3947 19 74c17235
