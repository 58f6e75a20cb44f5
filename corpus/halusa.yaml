format: 1
name: Halusa
records: [681]
questionnaire: sowing
by: Model-written
aliases: [Halusi, Mancala, Mangala]
introduction: >-
  Thomas Hyde gives this, in 1694, as the simpler of two kinds of mancala played in Mesopotamia. He quotes Thévenot for the board, and had it drawn or shown to him by Turks and by a Greek priest.
  The numbered figure that fixed the direction is missing, and it is not clear whether any even number is captured or only two and four.
questions:
  rows:
    2: {quotation: sealed 864 41 d446dd4f, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 864 41 d446dd4f, summary: sealed 0 9 b611b455}
    7: {quotation: sealed 1212 30 3b6bee31}
  sides:
    nearest: {quotation: [sealed 2419 48 2869af6c, sealed 4469 35 3e3a583c], summary: sealed 122 21 4a8fbf14}
  counters:
    6: {quotation: [sealed 1030 55 c94e48d1, sealed 2083 22 6af6bd41], summary: sealed 28 25 3c64d3a1}
  first-player:
    lot: {quotation: sealed 2364 26 68056ccc}
  direction:
    note: Hyde says that the numbers on his figure show the order of play, but the record lacks it.
    anticlockwise: {summary: sealed 55 24 f528d27d}
  sowing:
    following-holes:
      quotation: [sealed 2473 45 aa105182, sealed 2551 40 82777ead, sealed 2944 22 5ef11897]
      summary: sealed 55 9 0a2eaa75
  feed:
    if-possible: {quotation: sealed 4285 56 2ea5eead, summary: sealed 431 50 fdc2b33c}
  relay:
    none:
      summary: sealed 331 31 21b04bdd
      implied: {quotation: sealed 2710 39 4415d411}
      reason: In the example a sowing ends in an occupied hole, and the other player then moves.
  capture-count:
    even:
      summary: sealed 144 41 73249c50
      implied: &even {quotation: sealed 3204 42 67c64727}
      reason: Two and four are introduced as examples, and Hyde goes on to speak of even numbers at large.
    2-or-4: {implied: *even, reason: "In his account of Baqura he refers back to this rule, and explains an even number as two or four."}
  count-hole:
    last:
      summary: sealed 81 31 3e6e5115
      implied: {quotation: sealed 3584 52 440a8600}
      reason: Nothing is taken beyond the point reached, and in Baqura he says that the gain is, as here, where one stops.
  count-row:
    own: {quotation: sealed 3370 41 4be12f25, summary: sealed 113 30 5476f339}
  count-chain:
    either-row:
      says: Yes, those before it, in an unbroken run that may go back into the opponent's row
      implied: &run {summary: sealed 261 48 784e9c5b}
      reason: The summary stops the run only at an odd or empty hole.
      rules:
        clauses:
          run:
            when: a lap ends
            if: [last is the player's, last holds even, previous is occupied, previous holds even]
            then: [take run-behind of previous, take last, end the move]
    backwards:
      quotation: sealed 3487 91 9ede3e7e
      implied: *run
      reason: The summary may mean the run to keep to the player's own holes, where it begins.
  joining-singles:
    ask: May a player join two single counters in order to take them?
    optional: true
    any-two:
      says: A player left with only single counters may, as a move, put any one on another and take the pair, unless the opponent's row is empty.
      implied: &join {quotation: sealed 4551 41 01535c71}
      reason: Hyde calls it a liberty, to be used at will, which suggests more than an ordinary move. We take him to mean that nothing else remains, and put the duty to feed first.
      rules:
        clauses:
          join:
            when: instead of a move
            if: [none of own-row holds at least 2, the player has at least 2 on the board, the opponent can sow]
            then: [choose an occupied hole in own-row, take chosen, choose an occupied hole in own-row, take chosen]
    by-sowing:
      says: A single counter may be sown on to a single in the next hole, and the pair taken, as in any other move.
      implied: *join
      reason: He may only be pointing out a use of the ordinary rule.
  empty-row:
    on-turn:
      quotation: sealed 4399 33 6c04302b
      implied: {summary: sealed 500 45 fb9ac6e9}
      reason: The summary leaves counters on the board at the end, so it seems to mean that one player has nothing and the other cannot give them anything.
    passes:
      implied: {summary: sealed 500 45 fb9ac6e9}
      reason: Taken strictly, the words let play go on until the board is empty, though nothing is then left for the last player to take.
  victory:
    takings:
      summary: sealed 617 47 486b6144
      implied: {quotation: sealed 3061 46 3b3e4e89}
      reason: Hyde says that the way to win lies in capturing.
    last:
      implied: {quotation: sealed 4637 49 02ff6a29}
      reason: Taken strictly, this gives the game to whoever still has counters, though it may only mark when play ends.
  leftovers:
    last-mover: {summary: sealed 547 65 c463b4fc}
  rounds:
    none:
      implied: {quotation: sealed 4718 30 2808330b}
      reason: He contrasts it with Baqura, in which the takings are put back and played again.
claims:
  first-moves:
    says: The second hole reaches the opponent's second, and a reply from the fifth reaches the first player's fifth.
    quotation: [sealed 2596 64 6d422f5c, sealed 2845 38 5e269fa9]
    note: The reply makes an eight in the opposing row, and takes nothing.
    moves: B e
    expect: {first: 7 1 8 8 8 7, second: 7 7 6 6 0 7, captures: 0}
  no-further:
    says: A run of captures does not go beyond the holes that were sown.
    quotation: sealed 3580 37 24101035
    note: The position is ours.
    start: {first: 2 2 1 3 2 0, second: 1 1 1 1 1 1}
    moves: B
    expect: {first: 2 0 0 0 2 0, captures: 6}
context:
  quotation:
    - … sealed 722 19 d50f0708
    - sealed 1269 25 de6ea74e … sealed 1917 16 caf66358
    - sealed 2118 27 6caee4f5 … sealed 2263 24 c2a270ea
    - sealed 1935 24 d9c9b3ae
    - sealed 3638 22 bfcc173f … sealed 4188 14 04e59dc5
