format: 1
name: Fergen Gobale
records: [1208]
questionnaire: sowing
by: Model-written
introduction: Abdul Khadir Haji Abdulahi played this for Pankhurst as a recent offshoot of leyla gobale, on two double rows joined by two neutral holes.
  The figure is not in the record, so the numbers in the holes are the summary's, and the path through the middle is our conjecture. The two texts set out
  later rounds differently.
questions:
  rows:
    waisted:
      says: Two double rows, linked in the middle by a pair of holes that are nobody's
      quotation: sealed 273 74 b216cdfe
      summary: sealed 11 71 9ff26adc
  row-length:
    ask: How many holes has each player?
    six: {says: 'Each player has six holes, three on each side of the middle.', summary: sealed 0 9 b611b455}
  path:
    ask: What path does the sowing take through the middle?
    round-the-outline:
      says: Sowing follows the outline of the board, and passes through both middle holes in each direction.
      rules:
        board:
          rows: [f e d . . c b a, . . . M N . . ., A B C . . D E F]
          nobody: M N
          track: A B C M N D E F a b c N M d e f
      conjectured: Neither text traces the path, and the figure is not in the record. The number of holes is the summary's.
  sides:
    nearest: {quotation: sealed 453 30 8574724f, summary: sealed 226 40 8e7efb97}
  counters:
    note: Pankhurst names the three numbers, and leaves their places to his figure.
    uneven:
      rules:
        start: {first: 5 5 3 3 5 5 4 4, second: 5 5 3 3 5 5}
      summary: sealed 99 49 7cb180c8
  hole-sizes:
    ask: Which numbers of counters are found in the holes at the start?
    three-four-five:
      says: Some holes begin with five counters, some with three and some with four.
      quotation: sealed 349 70 1f5ca935
      summary: sealed 135 89 ad3ffa1f
  direction:
    anticlockwise: {quotation: sealed 855 24 c0fe76a5, summary: sealed 402 24 c0fe76a5}
  sowing:
    following-holes: {quotation: sealed 887 51 f29ac341, summary: sealed 325 55 91aaef87}
  relay:
    sow-on: {quotation: sealed 940 69 77845fb8, summary: sealed 476 49 f32b0798}
  middle-stop:
    ask: What if a lap ends in a middle hole?
    ends-move:
      says: A lap that ends in a middle hole ends the move.
      rules:
        clauses:
          middle-stop: {when: a lap ends, if: last is in neutral-holes, then: end the move, rank: 1}
      quotation: sealed 1011 95 4746378b
      summary: sealed 527 76 8672efad
  capture:
    opposite-and-last: {quotation: sealed 1233 65 19a439e4, summary: sealed 734 56 116b11ec}
  owning:
    facing-pair:
      quotation: [sealed 1395 73 e237087b, sealed 1638 80 951a7d2c]
      summary: [sealed 1023 26 bc2c0546, sealed 1051 66 e017e6f0]
  owning-count:
    3: {quotation: sealed 1300 41 ecd3a558, summary: sealed 850 24 85ed2501}
  middle-hole:
    ask: How is a middle hole won?
    with-a-pair:
      says: A player who wins a pair of holes also chooses a middle hole to own.
      rules:
        clauses:
          middle-hole:
            when: a lap ends
            if: [last is the player's, last holds 1, opposite is in play, opposite holds 3]
            then: [choose a hole in neutral-holes, own chosen]
            rank: 2
          still-free: {when: a choice is considered, if: [chosen is in neutral-holes, chosen is not nobody's], then: forbid it}
      quotation: sealed 1504 58 49fc066f
      summary: sealed 1130 68 dd24b72e
  which-middle:
    ask: Which middle hole does the player choose?
    optional: true
    note: Pankhurst may mean this only as good sense, and not as a duty.
    fuller:
      says: While both middle holes are free, the player takes the fuller.
      rules:
        regions: {left-middle: M, right-middle: N}
        clauses:
          level-middles: {when: a round begins, then: set tally balance to 100, rank: 5}
          count-left: {when: a round begins, if: [the round is at least 2, all of left-middle is occupied], then: [move 1 from left-middle to own hand, add 1 to tally balance, repeat], rank: 6}
          left-back: {when: a round begins, if: the player has at least 1 in hand, then: move all from own hand to left-middle, rank: 7}
          count-right: {when: a round begins, if: [the round is at least 2, all of right-middle is occupied], then: [move 1 from right-middle to own hand, subtract 1 from tally balance, repeat], rank: 8}
          right-back: {when: a round begins, if: the player has at least 1 in hand, then: move all from own hand to right-middle, rank: 9}
          left-gains: {when: a counter has been dropped, if: here is in left-middle, then: add 1 to tally balance, rank: 5}
          right-gains: {when: a counter has been dropped, if: here is in right-middle, then: subtract 1 from tally balance, rank: 6}
          not-the-left:
            when: a choice is considered
            if: [chosen is in left-middle, all of right-middle is nobody's, tally balance is at most 99]
            then: forbid it
          not-the-right:
            when: a choice is considered
            if: [chosen is in right-middle, all of left-middle is nobody's, tally balance is at least 101]
            then: forbid it
      implied: {quotation: sealed 1568 68 d81067f1}
      reason: The text speaks of a number of holes, which must be a slip for counters.
  empty-row:
    on-turn: {quotation: sealed 1871 50 2e1705fb, summary: sealed 1250 43 778138d2}
  victory:
    takings:
      implied: {quotation: sealed 2099 14 5c102be4, summary: sealed 1501 39 98f8cdfd}
      reason: The loser is the player with fewer counters to put back.
  leftovers:
    note: Pankhurst likens the count to that of leyla gobale, and does not say here who has what is left in a row.
    owner:
      summary: sealed 1299 63 5bcb3ed8
  middle-left:
    ask: What becomes of a middle hole that nobody has won?
    stays: {says: The counters of a middle hole that nobody has won stay there for the next round., quotation: sealed 1972 54 6ee1021d, summary: sealed 1426 46 d9ed54b0}
  rounds:
    note: Pankhurst does not say whether the holes that face the closed ones are closed too. The board closes them.
    in-proportion:
      says: The poorer player spreads their counters over their holes in about the first proportions, and the other matches them. With fewer counters than
        holes, they go in singly from the left, and the other holes are closed.
      rules:
        rounds: by-clauses
        regions: {first-one: {own: A}, first-two: {own: A B}, first-three: {own: A B C}, first-four: {own: A B C D}, first-five: {own: A B C D E}}
        clauses:
          poorer-lays-out:
            when: a round begins
            if: [the round is at least 2, all of own-row is empty, the player has not taken more]
            then: set tally laying to 1
            rank: 10
          only-one:
            when: a round begins
            if: [tally laying is 1, the player has taken 1]
            then: [close own-row, close opponent-row, restore own-first-one, restore opposite of own-first-one, move 1 from own takings to own-first-one,
              move 1 from opponent takings to opposite of own-first-one]
            rank: 11
          only-two:
            when: a round begins
            if: [tally laying is 1, the player has taken 2]
            then: [close own-row, close opponent-row, restore own-first-two, restore opposite of own-first-two, move 1 from own takings to own-first-two,
              move 1 from opponent takings to opposite of own-first-two]
            rank: 12
          only-three:
            when: a round begins
            if: [tally laying is 1, the player has taken 3]
            then: [close own-row, close opponent-row, restore own-first-three, restore opposite of own-first-three, move 1 from own takings to own-first-three,
              move 1 from opponent takings to opposite of own-first-three]
            rank: 13
          only-four:
            when: a round begins
            if: [tally laying is 1, the player has taken 4]
            then: [close own-row, close opponent-row, restore own-first-four, restore opposite of own-first-four, move 1 from own takings to own-first-four,
              move 1 from opponent takings to opposite of own-first-four]
            rank: 14
          only-five:
            when: a round begins
            if: [tally laying is 1, the player has taken 5]
            then: [close own-row, close opponent-row, restore own-first-five, restore opposite of own-first-five, move 1 from own takings to own-first-five,
              move 1 from opponent takings to opposite of own-first-five]
            rank: 15
          laid-out: {when: a round begins, then: set tally laying to 0, rank: 30}
      quotation: [sealed 2240 106 56019681, sealed 2378 63 51e83118, sealed 2557 39 658cbaac]
    full-holes:
      says: The poorer player fills holes to their first numbers from the left, perhaps with a middle hole, and the rest are closed. The other matches them,
        and odd counters are added singly from the left.
      not-modelled: The summary does not say when a middle hole is to be filled, nor how it is matched, so the board plays one round.
      summary: [sealed 1567 68 9ca7943a, sealed 1687 78 fcb1c91e, sealed 1958 34 1884772c]
  proportion:
    ask: How are the counters kept in rough proportion?
    when: {rounds: [in-proportion]}
    by-steps:
      says: The holes that began with five and three get five and three, four and two, three and two, two and one, or one each, as the takings allow. The
        player adds what is over singly, to different holes and never beyond their first numbers, and keeps any rest.
      conjectured: Pankhurst leaves the proportion to the player's eye. These steps keep close to it, and leave the odd counters to the player.
      rules:
        regions: {fives: {own: A B E F}, threes: {own: C D}}
        clauses:
          ones:
            when: a round begins
            if: [tally laying is 1, the player has taken 6 to 9]
            then: [move 1 from own takings to own-fives, move 1 from own takings to own-threes, move 1 from opponent takings to opponent-fives,
              move 1 from opponent takings to opponent-threes]
            rank: 21
          twos-and-ones:
            when: a round begins
            if: [tally laying is 1, the player has taken 10 to 15]
            then: [move 2 from own takings to own-fives, move 1 from own takings to own-threes, move 2 from opponent takings to opponent-fives,
              move 1 from opponent takings to opponent-threes]
            rank: 22
          threes-and-twos:
            when: a round begins
            if: [tally laying is 1, the player has taken 16 to 19]
            then: [move 3 from own takings to own-fives, move 2 from own takings to own-threes, move 3 from opponent takings to opponent-fives,
              move 2 from opponent takings to opponent-threes]
            rank: 23
          fours-and-twos:
            when: a round begins
            if: [tally laying is 1, the player has taken 20 to 25]
            then: [move 4 from own takings to own-fives, move 2 from own takings to own-threes, move 4 from opponent takings to opponent-fives,
              move 2 from opponent takings to opponent-threes]
            rank: 24
          fives-and-threes:
            when: a round begins
            if: [tally laying is 1, the player has taken at least 26]
            then: [move 5 from own takings to own-fives, move 3 from own takings to own-threes, move 5 from opponent takings to opponent-fives,
              move 3 from opponent takings to opponent-threes]
            rank: 25
          odd-counters:
            when: a round begins
            if: [tally laying is 1, the player has taken at least 1]
            then: [choose a hole in own-row, move 1 from own takings to chosen, move 1 from opponent takings to opposite of chosen, mark chosen as topped, repeat]
            rank: 26
          clear-marks: {when: a round begins, then: unmark the board as topped, rank: 27}
          one-each: {when: a choice is considered, if: chosen is marked topped, then: forbid it}
          no-fuller: {when: a choice is considered, if: [tally laying is 1, chosen holds as many as at the start], then: forbid it}
  middle-again:
    ask: How does a middle hole that was won begin the next round?
    when: {rounds: [in-proportion]}
    empty:
      says: A middle hole that was won is nobody's again in the next round, and begins it empty.
      conjectured: Pankhurst has the players fill only their own holes, and says nothing of a middle hole that was won.
      rules: {clauses: {middle-free: {when: a round begins, if: the round is at least 2, then: restore neutral-holes, rank: 1}}}
  series-end:
    when: {rounds: [in-proportion, full-holes]}
    no-hole-filled: {summary: sealed 2044 38 79c1add4}
context:
  quotation: [… sealed 224 30 8d0ceef6, sealed 586 37 24f3a08b]
