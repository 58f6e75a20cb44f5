format: 1
name: Nchuwa
records: [709]
questionnaire: sowing
by: Model-written
introduction: >-
  A four-row game of the Atonga, of which Sanderson gives only the board and a gambit of two moves. For the rest he refers to the Angoni game, which the database lacks.
  All play after the gambit is therefore conjectured, from the gambit itself and from Chisolo, which Smith and Dale equate with a game of nearly that name.
questions:
  rows:
    4: {quotation: sealed 170 22 fb74d3d2}
  holes:
    choice: true
    15: &holes {quotation: sealed 231 47 a1a69076}
    6: *holes
    9: *holes
    12: *holes
  counters:
    2: {quotation: [sealed 352 14 9671b460, sealed 544 28 fef7fff3]}
  direction:
    anticlockwise:
      implied: {quotation: sealed 615 69 bea5904b}
      reason: The gambit goes from right to left along the inner row.
  opening:
    gambit: {says: Play begins with a gambit of two moves by each player., quotation: sealed 1307 27 08f0a42b}
  first-gambit:
    ask: What is each player's first move?
    threes:
      says: From the right of the inner row, they go round their own holes, each time lifting the hole after the last counter
      rules:
        clauses:
          gambit-start: {when: a move is considered, if: [the player has had 0 turns, origin is not in own-inner-right-end], then: forbid it}
          gambit-on: {when: a lap ends, if: [the player has had 0 turns, next holds 2], then: sow on from next, rank: 1}
          gambit-stop: {when: a lap ends, if: the player has had 0 turns, then: end the move, rank: 2}
      quotation: [sealed 574 60 df06d4af, sealed 707 41 30aa1ebd, sealed 916 26 426a3621]
  second-gambit:
    ask: What is each player's second move?
    two-back:
      says: They move two counters from any inner hole to an empty outer one, and take the two holes facing the first, with any one other
      rules:
        clauses:
          second-from-inside: {when: a move is considered, if: [the player has had 1 turns, origin is not in own-inner-row], then: forbid it}
          second-gambit:
            when: a move begins
            if: the player has had 1 turns
            then: [choose a hole in own-outer-row, move 2 from origin to chosen, take opposite of origin, take behind of opposite of origin, choose an occupied hole in opponent-side, take chosen, end the move]
          into-an-empty-hole: {when: a choice is considered, if: [chosen is in own-outer-row, chosen is occupied], then: forbid it}
      quotation: [sealed 966 93 b11e09ba, sealed 1093 38 4771b7ce, sealed 1182 34 5961b412, sealed 1279 26 bb0595c5]
  main-play:
    ask: How does play go on after the gambit?
    note: The rules of that game are not in the database.
    as-nsolo: {says: It goes on as in the Angoni game of Nsolo., quotation: sealed 1350 33 b6de9b02}
  relay:
    sow-on: {conjectured: Chisolo is sown in laps.}
  inner-capture:
    empty-hole: {conjectured: Chisolo captures in this way.}
  outer-capture:
    with-inner: {conjectured: "The gambit takes both facing holes, and so does Chisolo."}
  further-capture:
    note: The board takes the further hole whenever it can, since the gambit offers no choice. In Chisolo it is a right.
    one: {conjectured: "The gambit takes one other hole, and so does Chisolo."}
  victory:
    last: {conjectured: The aim of Chisolo is to clear the opponent's side.}
claims:
  pattern:
    says: On the smallest board, the first part of the gambit leaves two holes of three for every empty one.
    quotation: sealed 818 65 cedba822
    answers: {holes: 6}
    moves: B6
    expect: {first: 0 3 3 0 3 3 3 3 0 3 3 0}
context:
  quotation: [… sealed 145 23 621b758e, sealed 403 25 ac152160 … sealed 532 11 740d902a, sealed 885 28 00526af0]
