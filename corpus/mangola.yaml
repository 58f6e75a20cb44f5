format: 1
name: Mangola
records: [737]
questionnaire: sowing
by: Model-written
introduction: >-
  Comhaire-Sylvain learnt this game from small girls in Léopoldville in the 1940s, where it was played more by women than by men. She admits that the rules were hard to make out.
  The excerpt omits her specimen game, and does not say how play ends.
questions:
  rows:
    4: {quotation: sealed 1330 28 32bf4b8e, summary: sealed 0 9 8f759f91}
  holes:
    8: {quotation: sealed 1330 28 32bf4b8e, summary: sealed 0 9 8f759f91}
  sides:
    nearest: {quotation: [sealed 1488 27 53dc64ee, sealed 1771 26 2ba2e914], summary: sealed 562 34 2787bed4}
  counters:
    2: {quotation: [sealed 1224 36 8a8610da, sealed 1648 13 a0794c99], summary: sealed 11 25 332e1b40}
  direction:
    anticlockwise: {quotation: sealed 1723 44 cf4854cd, summary: sealed 485 44 ae7c1905}
  opening:
    fours:
      says: At the first turn, starting from either leftmost hole, a player tips every other pair into the hole after it.
      quotation: [sealed 1829 58 14698620, sealed 2078 66 3545e14f]
      summary: [sealed 94 94 f0f4e8b9, sealed 291 50 af617b20]
      rules:
        regions:
          left-column: {own: A1 B1}
          odd-holes: {own: A1 A3 A5 A7 B8 B6 B4 B2}
          even-holes: {own: A2 A4 A6 A8 B7 B5 B3 B1}
        clauses:
          from-the-left:
            when: a move is considered
            if: [the player has had 0 turns, origin is in own-left-column]
            then: require it
          fours-from-outer:
            when: a move begins
            if: [the player has had 0 turns, origin is in own-left-end]
            then: [move all from own-odd-holes to the handful, move 2 from the handful to own-even-holes, end the move]
          fours-from-inner:
            when: a move begins
            if: [the player has had 0 turns, origin is in own-inner-left-end]
            then: [move all from own-even-holes to the handful, move 2 from the handful to own-odd-holes, end the move]
  second-turn:
    ask: From where is a player's second move made?
    note: If no end hole can be sown, which neither text foresees, the board allows any hole.
    optional: true
    end-hole:
      says: The second move is from a hole at the end of a row, and later moves from any.
      quotation: sealed 2281 78 6999e3ba
      summary: [sealed 425 58 7853081c, sealed 531 44 f220ef77]
      rules:
        regions: {end-holes: {own: A1 A8 B1 B8}}
        clauses:
          from-an-end:
            when: a move is considered
            if: [the player has had 1 turns, origin is in own-end-holes]
            then: require it
            rank: 5
  sowing:
    following-holes: {quotation: sealed 2590 43 fdf47eb7, summary: sealed 485 13 5e3e2005}
  lone-counter:
    never: {quotation: sealed 2435 44 4bfc5a48}
  relay:
    sow-on: {quotation: sealed 2685 65 2edb2de5, summary: sealed 674 44 618e0979}
  empty-landing:
    ask: Does a last counter stay in an empty hole?
    optional: true
    moves-on:
      says: A last counter that reaches an empty hole is put in the next one.
      quotation: sealed 2799 56 dc73446f
      summary: sealed 783 50 349835cb
      rules:
        clauses:
          one-further: {when: a lap ends, if: last holds 1, then: [move 1 from last to next, end the move], rank: 30}
  sleeping:
    ask: Does the move end when that counter has been put in the next hole?
    ends:
      says: The move ends there, whatever the hole holds.
      quotation: [sealed 2906 19 43531688, sealed 2928 42 75314b5a]
  inner-capture:
    occupied-hole: {quotation: sealed 3033 52 02b01efa, summary: sealed 858 44 3600349b}
  facing-holes:
    both-occupied: {quotation: sealed 3160 30 fcde8e0c}
    either-occupied: {summary: sealed 904 62 56f32455}
  sown-with:
    ask: What is sown together with the captured counters?
    optional: true
    last-counter:
      says: The last counter of the lap is sown with them.
      implied: &held {quotation: sealed 3280 44 dea980a7}
      reason: The capture is made when the last counter is due to be placed, and so is still in the hand.
      rules:
        clauses:
          sown-with: {when: a lap ends, if: the handful holds at least 1, then: move 1 from last to the handful, rank: 25}
    whole-hole:
      says: All the counters of the capturing hole are sown with them.
      implied: *held
      reason: The plural suggests that the player has already lifted the hole.
      rules:
        clauses:
          sown-with: {when: a lap ends, if: the handful holds at least 1, then: move all from last to the handful, rank: 25}
  resowing:
    note: If the player has no empty hole, which neither text foresees, the board starts in the hole that captured.
    after-nearest-gap:
      says: The player looks back to the nearest empty hole, and sows them starting in the occupied hole after it.
      quotation: sealed 3353 99 79b2810f
      summary: sealed 1023 118 9a91bc0f
      rules:
        clauses:
          look-back:
            when: a lap ends
            if: [the handful holds at least 1, previous is occupied, any of own-side is empty]
            then: [go on to previous, repeat]
            rank: 26
          resowing: {when: a lap ends, if: the handful holds at least 1, then: sow on into last, rank: 27}
  taking-back:
    optional: true
    choice: true
    forbidden:
      says: Unless the players have so agreed, a move stands.
      implied: {quotation: sealed 3508 16 0bb07015}
      reason: The privilege is one of several that may be agreed before a game.
    allowed:
      says: By agreement a player may undo a move that is going badly, and loses the turn. It comes to a pass.
      quotation: [sealed 3553 42 d777868a, sealed 3725 23 2997972b]
      rules: {clauses: {take-back: {when: instead of a move, if: the player has had at least 1 turns}}}
  victory:
    last: {summary: sealed 1158 58 f10acf64}
context:
  quotation: … sealed 1191 31 1d120d5d
