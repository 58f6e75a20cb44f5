format: 1
name: Papan Dakon
aliases: [Dakon, Dakoun, Tjonglak]
records: [730]
questionnaire: sowing
by: Model-written
introduction: >-
  The game of Borneo and Java as Béart gives it, from rules that Mme Imbert-Prosé collected at Banjarmasin. He describes a simple form for girls, and a men's
  game with captures, rounds and burnt houses. The men begin at the same moment. The excerpt does not say when a round ends.
questions:
  rows:
    2: {quotation: sealed 2853 32 8ca46472}
  holes:
    7: {quotation: sealed 2878 18 a98eda2a}
  store-holes:
    two: {quotation: sealed 2901 28 db8b3d91}
  sides:
    nearest: {quotation: sealed 3020 19 4b12e790}
  counters:
    note: Béart says that there are sometimes more than seven, but never fewer. For the girls' game he asks only for equal numbers.
    7: {quotation: sealed 3253 42 3417ba54}
  direction:
    clockwise: {quotation: [sealed 600 29 dd85dffc, sealed 3875 75 9110ce0c]}
  first-player:
    when: {opening: [together]}
    first-to-finish: {quotation: sealed 4392 42 a551e21b}
  opening:
    note: Béart did not learn what happens when both players come to one hole together. On the board one drops a counter, and lifts the hole if need be, before the other. He does not say whether later rounds begin together, and ours do not.
    together: {quotation: [sealed 3392 23 436bb6bc, sealed 4299 91 6305f81e]}
    none:
      implied: {quotation: sealed 3350 41 db1520e0}
      reason: Starting together is brought in as something new, after the girls' game has been described.
  pace:
    even: {conjectured: The players may be evenly matched.}
    south-quicker: {conjectured: Either may have the quicker hand.}
    north-quicker: {conjectured: Either may have the quicker hand.}
  starting-hole:
    ask: From which hole does a move begin?
    any:
      says: A move begins from any hole that the player chooses.
      quotation: [sealed 1561 31 2581cbe5, sealed 3818 53 b4a35f41]
    first-on-the-right:
      says: In some rules of the girls' game, from the occupied hole farthest to the right
      implied: {quotation: sealed 1286 85 a6529cdb}
      reason: The whole game is fixed only if the rule binds every move, and passes to the next hole when the first is empty.
      rules:
        regions: {two-at-right: {own: F G}, three-at-right: {own: E F G}, four-at-right: {own: D E F G}, five-at-right: {own: C D E F G}}
        clauses:
          first: {when: a move is considered, if: origin is in own-right-end, then: require it, rank: 2}
          second: {when: a move is considered, if: origin is in own-two-at-right, then: require it, rank: 3}
          third: {when: a move is considered, if: origin is in own-three-at-right, then: require it, rank: 4}
          fourth: {when: a move is considered, if: origin is in own-four-at-right, then: require it, rank: 5}
          fifth: {when: a move is considered, if: origin is in own-five-at-right, then: require it, rank: 6}
          sixth: {when: a move is considered, if: origin is not in own-left-end, then: require it, rank: 7}
  sowing:
    following-holes: {quotation: sealed 1665 51 e243584a}
  stores:
    left: {quotation: [sealed 929 22 617f3944, sealed 1718 70 f21ff5a0, sealed 3952 101 97b17e84]}
  last-in-store:
    ends-turn: {quotation: [sealed 1960 60 b0e0579c, sealed 4245 52 0b7f87d9]}
  relay:
    sow-on: {quotation: [sealed 1869 44 1e69fb7a, sealed 4108 69 42d0c768]}
  taking:
    ask: Is anything won besides what is sown into the store?
    opposite-by-choice:
      says: In the men's game, a last counter that falls in an occupied hole of one's own may be banked with the hole opposite, and the rest sown on
      quotation:
        - sealed 4556 75 9fec8958
        - sealed 4717 211 0f0be371
        - sealed 4931 39 541b254e
      rules:
        clauses:
          take-opposite:
            when: a lap ends
            if: [last is the player's, last holds at least 2, opposite is in play]
            then: [may choose a hole in opposite, move 1 from last to chosen, take chosen, sow on from last]
    stores-only:
      says: In the girls' game, a player wins only what is sown into the store.
      quotation: sealed 2022 72 193adc9c
  rounds:
    close-holes:
      quotation: [sealed 5190 53 dd8ce517, sealed 5453 47 16d1658e, sealed 5730 52 fd0a31dc, sealed 5786 35 981a8dd3]
    none:
      implied: {quotation: sealed 2346 44 32ffa6ef}
      reason: Rounds are described only among the complications of the men's game.
  close-from:
    right: {quotation: sealed 5245 88 6d54e4b2}
  winners-holes:
    ask: How does the winner of a round fill their holes?
    when: {rounds: [close-holes]}
    evenly:
      says: With all their takings, evenly, keeping only what will not go round
      quotation: sealed 5502 122 25d80ea8
      rules:
        clauses:
          spread: {when: a round begins, if: the player has taken at least 7, then: [move 1 from own takings to own-row, repeat]}
  facing-burnt:
    ask: When must a player begin from a hole that faces a closed one?
    when: {rounds: [close-holes]}
    first-move:
      says: At their first move of the round
      implied: &burnt {quotation: sealed 6008 91 3ccc9545}
      reason: The rule stands among those for starting a new round.
      rules:
        clauses:
          new-round: {when: a round begins, then: set own tally begun to 0, rank: 2}
          has-begun: {when: a move begins, then: set own tally begun to 1}
          face-a-burnt-house: {when: a move is considered, if: [own tally begun is 0, opposite is closed], then: require it}
    every-move:
      says: At every move, if they can
      implied: *burnt
      reason: Béart uses the same verb, just before, for beginning a single turn.
      rules:
        clauses:
          face-a-burnt-house: {when: a move is considered, if: opposite is closed, then: require it}
  slip:
    ask: What if a counter is dropped in a closed hole by mistake?
    when: {rounds: [close-holes]}
    forfeit: {says: "After a counter is dropped in a closed hole by mistake, the opponent names the hole from which the offender must next play.", not-modelled: The board never drops a counter in a closed hole., quotation: sealed 5866 82 1b121b5e}
  series-end:
    no-hole-filled: {quotation: sealed 6133 81 4396ae8e}
readings:
  source: {title: The men's game}
  girls: {title: The girls' game, follows: quotation, opening: none, taking: stores-only, rounds: none}
claims:
  determined:
    says: If play must start from the right, the players have no choice.
    quotation: sealed 1376 56 67cb8e5a
    reading: girls
    answers: {starting-hole: first-on-the-right}
    moves: G g
    expect: {legal: F}
context:
  quotation:
    - … sealed 541 21 95a28f57
    - sealed 953 29 119e5644 … sealed 1101 16 b8823d8a
    - sealed 2096 41 5b6057d3 … sealed 2829 22 ce93fcb3
    - sealed 3682 29 e02956f7
    - sealed 4544 10 6d809b4f
    - sealed 5083 22 702a0ba3
