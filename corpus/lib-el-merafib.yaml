format: 1
name: Li'b el-Merafib
aliases: [Hyaena Game]
records: [1252]
questionnaire: race
by: Model-written
introduction: >-
  A race of the Kababish, which Davies described in 1925. Each player's mother goes along a spiral to a well and back, and the first home lets loose a hyena on the rest.
  The spiral may be of any length; ours has twenty-six hollows, and the winner's piece goes on to serve as the hyena.
questions:
  board:
    spiral:
      says: A spiral of as many hollows as the players please.
      quotation: sealed 637 50 6d78ad48
      summary: sealed 22 30 cd94924c
  length:
    ask: How many hollows has this spiral?
    twenty-six:
      says: Twenty-six, with the village and the well.
      conjectured: The number is free. At this length both a mother and the hyena arrive one hollow short, as in the text's example.
      rules: {board: spiral-26, track: 1-26 25-1 2-26 25-2}
  shape:
    ask: What shape is the spiral?
    optional: true
    square: {says: Square., summary: sealed 13 15 3253665f}
  track:
    out-and-back:
      quotation: [sealed 798 31 cc1f2518, sealed 844 46 2caf45c0, sealed 2263 29 63180da8]
      summary: sealed 789 37 9ee75d01
  layout:
    first-square:
      rules: {start: {first: 1, second: 1}}
      quotation: [sealed 914 36 5c361969, sealed 1236 27 980d280c]
      summary: [sealed 54 33 f76f31ed, sealed 296 35 dec115ab]
  players:
    two-or-more:
      implied: {quotation: sealed 768 28 2713605c, summary: sealed 1382 37 9b6a6b7f}
      reason: The quotation gives four as an example, and the summary has players drop out. Neither fixes a number.
  dice:
    3-sticks: {quotation: sealed 200 27 ba595ce7, summary: sealed 89 20 bd799775}
  values:
    table:
      rules: {values: {0: 6, 3: 4}}
      quotation: [sealed 408 47 aee00b56, sealed 457 22 33943a4c, sealed 504 11 54ee562d, sealed 540 11 9a7d000f, sealed 1454 26 f36b90e5, sealed 1500 18 4f6f832d]
      summary: [sealed 191 20 03bb234d, sealed 213 21 ce0bc954, sealed 236 23 54d9b0e7, sealed 261 22 d5774101]
  again-on:
    1-or-4-or-6: {quotation: sealed 1085 53 cb7c5118, summary: sealed 510 36 fdb220dc}
  kept-throw:
    1: {quotation: sealed 1569 51 9c073a4b, summary: sealed 467 33 7a532b60}
  entry:
    never: {conjectured: "The village is the first hollow, so no piece waits off the board."}
  setting-out:
    ask: What does a mother need to leave the village?
    one-taba:
      says: One taba, the throw of a single white side.
      quotation: sealed 1195 40 af73569f
      summary: sealed 337 28 a54f649f
      rules:
        regions: {village: 1}
        clauses:
          at-home: {when: a move is considered, if: [origin is in village, the player has 0 kept throws], then: forbid it}
          set-out: {when: a piece lands, if: origin is in village, then: spend 1 kept throws, rank: 1}
  arriving:
    ask: How is the well reached?
    exactly:
      says: Exactly. A kept taba moves a piece only to make up the last hollow.
      quotation: [sealed 1673 27 4743d5ea, sealed 1795 69 59eed9dd, sealed 1520 28 2f3cdf9f]
      summary: [sealed 548 35 deafa7ea, sealed 624 25 e16515b4, sealed 655 44 a68ba501]
      rules:
        regions: {ends: 1 26}
        clauses:
          exactly: {when: a move is considered, if: any of path is in ends, then: forbid it}
          last-day: {when: a move is considered, if: [the move goes by 1, target is not in ends], then: forbid it}
  returning:
    ask: How is the village reached again?
    exactly:
      says: Exactly, as the well was.
      summary: sealed 981 45 1ffc35dc
      implied: {quotation: sealed 2294 34 2f6e57b7}
      reason: The way back follows the rules of the way out.
  well:
    ask: What must a mother pay at the well?
    five:
      says: Five tabas, for which she waits if need be.
      quotation: [sealed 1895 69 9f2689fd, sealed 2033 36 c98f81fd]
      summary: [sealed 731 42 ab35b57d, sealed 828 43 dee520f6]
      rules:
        regions: {well: 26}
        clauses:
          thirsty: {when: a move is considered, if: [origin is in well, the player has at most 4 kept throws], then: forbid it}
          drunk: {when: a piece lands, if: origin is in well, then: spend 5 kept throws, rank: 2}
  saving:
    ask: What becomes of other throws while a mother waits at the well?
    note: The texts do not say when they are used. The board gives them back as soon as she can pay, and lets the hyena save none.
    optional: true
    saved:
      says: They are marked down and used later.
      quotation: sealed 2131 61 23eeedad
      summary: sealed 907 55 452c36f7
      rules:
        clauses:
          free: {when: the dice fall, then: set tally waiting to 0, rank: 1}
          waits: {when: the dice fall, if: [own tally hyena is 0, any of well holds 1 own pieces, the player has at most 4 kept throws], then: set tally waiting to 1, rank: 2}
          fifth: {when: the dice fall, if: [the throw is 1, the player has 4 kept throws], then: set tally waiting to 0, rank: 3}
          save-two: {when: the dice fall, if: [tally waiting is 1, the throw is 2], then: [lose the throw, add 1 to own tally twos], rank: 4}
          save-four: {when: the dice fall, if: [tally waiting is 1, the throw is 4], then: [lose the throw, add 1 to own tally fours], rank: 5}
          save-six: {when: the dice fall, if: [tally waiting is 1, the throw is 6], then: [lose the throw, add 1 to own tally sixes], rank: 6}
          use-two: {when: the dice fall, if: [tally waiting is 0, own tally twos is at least 1], then: [subtract 1 from own tally twos, gain a move of 2, repeat], rank: 7}
          use-four: {when: the dice fall, if: [tally waiting is 0, own tally fours is at least 1], then: [subtract 1 from own tally fours, gain a move of 4, repeat], rank: 8}
          use-six: {when: the dice fall, if: [tally waiting is 0, own tally sixes is at least 1], then: [subtract 1 from own tally sixes, gain a move of 6, repeat], rank: 9}
  hit:
    none: {conjectured: "Neither text has the mothers harm one another, and they begin on one hollow."}
  hyena:
    ask: What does the first to come home gain?
    hyena:
      says: That player becomes the hyena, which pays two tabas to set out and moves by twice each throw.
      quotation: [sealed 2341 41 c738bf2a, sealed 2491 23 56a8495c, sealed 2531 38 66da2264, sealed 2602 36 a09a3902, sealed 2758 30 69bf5606]
      summary: [sealed 1027 18 93e00061, sealed 1053 35 5a59e7ed, sealed 1186 36 5bc3b340]
      rules:
        clauses:
          hyena-held: {when: a move is considered, if: [own tally hyena is 1, origin is in village, the player has at most 1 kept throws], then: forbid it}
          hyena-out: {when: a piece lands, if: [own tally hyena is 1, origin is in village], then: spend 1 kept throws, rank: 3}
          loosed: {when: a piece lands, if: [target is in village, opponent tally hyena is 0], then: [set own tally hyena to 1, lose every throw], rank: 4}
          double-two: {when: the dice fall, if: [own tally hyena is at least 1, the throw is 2], then: [lose the throw, gain a move of 4], rank: 10}
          double-four: {when: the dice fall, if: [own tally hyena is at least 1, the throw is 4], then: [lose the throw, gain a move of 8], rank: 11}
          double-six: {when: the dice fall, if: [own tally hyena is at least 1, the throw is 6], then: [lose the throw, gain a move of 12], rank: 12}
  hyena-drinks:
    ask: What must the hyena pay at the well?
    ten:
      says: Ten tabas.
      quotation: sealed 2682 31 455a515d
      summary: sealed 1269 32 3c7e9a88
      rules:
        clauses:
          hyena-thirsty: {when: a move is considered, if: [own tally hyena is 1, origin is in well, the player has at most 9 kept throws], then: forbid it}
          hyena-drunk: {when: a piece lands, if: [own tally hyena is 1, origin is in well], then: [spend 5 kept throws, set own tally hyena to 2], rank: 5}
  eating:
    ask: When does the hyena eat?
    note: The board counts a mother as overtaken if the hyena passes her or lands on her hollow while she too is going home. One whom it meets on her way out is not overtaken.
    on-the-way-back:
      says: After it has drunk, it eats any mother whom it overtakes.
      quotation: [sealed 2793 32 0126cc2b, sealed 2827 29 bd9c5cb2]
      summary: sealed 1313 45 691d5d85
      rules:
        clauses:
          eats: {when: a piece lands, if: [own tally hyena is 2, opponent tally homeward is 1], then: [take path, take target], rank: 6}
          homeward: {when: a piece lands, if: origin is in well, then: set own tally homeward to 1, rank: 10}
  finish:
    at-least: {conjectured: This concerns only the hyena's run home. We ask no exact throw of it.}
  victory:
    hyena-wins:
      says: The hyena's player wins. Play goes on until the other mother is eaten or safe, since it is a worse defeat to have her eaten.
      quotation: [sealed 2872 39 4c70bd1e, sealed 2946 34 2a575885]
      rules:
        goal: by-clauses
        clauses:
          eaten: {when: a piece lands, if: the opponent has 0 pieces, then: the player wins, rank: 7}
          hyena-home: {when: a piece lands, if: the move is an exit, then: the player wins, rank: 8}
          safe-home: {when: a piece lands, if: [target is in village, opponent tally hyena is at least 1], then: the opponent wins, rank: 9}
claims:
  one-short:
    says: A mother an odd number of hollows from the well stops one short, and a kept taba takes her there.
    quotation: sealed 1754 35 5cf1f7d9
    start: {first: "23", second: "3"}
    moves: throw-1-up throw-2-up 23-25 25-26
    expect: {first: "26"}
  eaten:
    says: The hyena can catch a mother.
    quotation: sealed 2917 27 faac9ee6
    start: {first: 10/4, second: 7/2, tallies: {first hyena: 2, second homeward: 1}}
    moves: throw-2-up 10-6-way-2
    expect: {captures: 1, result: first}
context:
  quotation:
    - … sealed 161 17 6bda8a62
    - sealed 689 21 9ddda0eb
    - sealed 952 35 a7bccdd4
