format: 1
name: Li'b al-Ghashim
records: [729]
questionnaire: sowing
by: Model-written
aliases: [Mankalah]
introduction: >-
  Lane describes this as the simple way of playing mankalah in Egypt, used by the young. Once the shells are dealt, the hole to be played is always prescribed.
  The transcription has lost his figure and, nearly everywhere, his word for the shells, and the record has no summary.
questions:
  rows:
    2: {quotation: sealed 226 17 457babef}
  holes:
    6: {quotation: sealed 162 26 41031ac8}
  sides:
    nearest: {quotation: sealed 544 60 74af9590}
  counters:
    dealt: {quotation: sealed 730 44 2f79b3dc}
  hand:
    dealer:
      says: The player who is to move second deals all seventy-two counters.
      quotation: [sealed 250 29 71a62322, sealed 1162 31 40f25710]
      rules:
        hand: {first: 0, second: 72}
  turning:
    ask: May a player refuse the deal?
    turn-round:
      says: The player who did not deal may reverse the board, in which case the dealer moves first.
      quotation: sealed 1091 68 891a0fda
      rules:
        regions: {hole-one: {own: A}, hole-two: {own: B}, hole-three: {own: C}, hole-four: {own: D}, hole-five: {own: E}, hole-six: {own: F}}
        clauses:
          board-is-fresh: {when: a round begins, then: set tally fresh to 1, rank: 20}
          turn-the-board: {when: instead of a move, if: tally fresh is 1, then: set tally fresh to 2}
          turn-one-half:
            when: a move ends
            if: tally fresh is 2
            then:
              - move all from own-hole-one to own hand
              - move all from opponent-hole-one to own-hole-one
              - move all from own hand to opponent-hole-one
              - move all from own-hole-two to own hand
              - move all from opponent-hole-two to own-hole-two
              - move all from own hand to opponent-hole-two
              - move all from own-hole-three to own hand
              - move all from opponent-hole-three to own-hole-three
              - move all from own hand to opponent-hole-three
            rank: 1
          turn-the-other-half:
            when: a move ends
            if: tally fresh is 2
            then:
              - move all from own-hole-four to own hand
              - move all from opponent-hole-four to own-hole-four
              - move all from own hand to opponent-hole-four
              - move all from own-hole-five to own hand
              - move all from opponent-hole-five to own-hole-five
              - move all from own hand to opponent-hole-five
              - move all from own-hole-six to own hand
              - move all from opponent-hole-six to own-hole-six
              - move all from own hand to opponent-hole-six
            rank: 2
          play-has-begun: {when: a move ends, then: set tally fresh to 0, rank: 3}
  direction:
    anticlockwise: {conjectured: "Sowing follows the order of the letters, but the figure that showed them is missing."}
  sowing:
    following-holes: {quotation: [sealed 1308 37 87ba1a38, sealed 1352 16 ca7e025a]}
  hole-to-play:
    ask: May a player choose which hole to sow?
    furthest:
      says: A player must sow the last hole of their row or, if that is empty, the occupied hole nearest to it.
      quotation: sealed 2684 78 4a09d681
      rules:
        clauses:
          from-the-sixth: {when: a move is considered, if: origin is in own-hole-six, then: require it}
          from-the-fifth: {when: a move is considered, if: origin is in own-hole-five, then: require it}
          from-the-fourth: {when: a move is considered, if: origin is in own-hole-four, then: require it}
          from-the-third: {when: a move is considered, if: origin is in own-hole-three, then: require it}
          from-the-second: {when: a move is considered, if: origin is in own-hole-two, then: require it}
  feed:
    note: Lane does not say from which hole the counter comes, or just when it is given. We let the giver choose, just before the other's turn. We count the giver's whole row, since Lane excepts only a last single counter.
    gift:
      says: A player with more than one counter must put one in the first hole of an opponent who has none.
      quotation: sealed 2818 155 385eb70c
      rules:
        clauses:
          gift:
            when: a move ends
            if: [the opponent has 0 on the board, the player has at least 2 on the board]
            then: [choose an occupied hole in own-row, move 1 from chosen to opponent-left-end]
            rank: 5
  origin:
    sown:
      implied: {quotation: sealed 1613 46 66c21140}
      reason: He follows a sowing right round from F and beyond, and mentions no hole that is left out.
  relay:
    sow-on: {quotation: [sealed 2270 49 6d441de7, sealed 1807 35 12e72b01]}
  capture-count:
    2-or-4: {quotation: sealed 1849 48 e424b790}
  count-hole:
    last: {quotation: sealed 1937 36 10790f74}
  count-chain:
    backwards: {quotation: sealed 2095 51 7176f713}
  count-also:
    opposite: {quotation: [sealed 1899 31 693d6292, sealed 2148 35 d71b7095]}
  after-count:
    none: {quotation: sealed 2625 49 d1a32a87}
  empty-row:
    passes:
      implied: {quotation: sealed 3091 36 47b54e5c}
      reason: Nothing is counted until the board is clear, so an empty row does not stop play.
  one-left:
    note: Every sowing is forced, and a few single counters can follow each other round for ever. Most random games come to that, and Lane gives no rule for it.
    stops: {quotation: sealed 2979 90 03b2cff8}
  victory:
    takings: {quotation: sealed 3184 39 12ebd076}
  leftovers:
    owner: {quotation: sealed 3043 46 b66b3b28}
  rounds:
    dealt-afresh:
      says: The winner of a board scores the difference between the takings, and the counters are dealt afresh.
      quotation: [sealed 3261 11 b890a07f, sealed 3329 38 6430141d]
      rules:
        rounds: by-clauses
        clauses:
          cancel-takings:
            when: a round begins
            if: [the player has begun the round, the opponent has taken at least 1]
            then: [move 1 from opponent takings to opponent hand, move 1 from own takings to opponent hand, repeat]
            rank: 1
          score-the-excess:
            when: a round begins
            if: [the player has begun the round, the player has taken at least 1]
            then: [move 1 from own takings to opponent hand, add 1 to own tally gains, repeat]
            rank: 2
  series-end:
    sixty:
      says: The first player whose scores come to sixty wins.
      quotation: sealed 3416 42 cb784405
      rules:
        clauses:
          sixty: {when: a round begins, if: own tally gains is at least 60, then: the player wins, rank: 3}
  round-starter:
    winner: {quotation: sealed 3274 53 76faa626}
claims:
  even-deal:
    says: With six counters in every hole, the first player is bound to lose the board.
    quotation: sealed 938 34 f3fb9ed4
    answers: {rounds: none}
    start: {first: 6 6 6 6 6 6, second: 6 6 6 6 6 6, hand: [0, 0]}
    right-play: second
    holds: false
    note: >-
      Every move is forced until a row first falls empty, and by then the first player leads by 26 to 14. The rest depends on our ruling about
      when a counter must be given, so the failure may lie in our reading and not in Lane's report.
context:
  quotation:
    - sealed 1 28 d3c40135
    - sealed 409 35 76cd7134
    - sealed 974 37 42782d81
    - sealed 3460 31 56202d64 …
