format: 1
name: Mbelele
records: [675]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of the Manga, north of Kisangani, which Townshend thought among the most singular in Africa. Each player sows to and fro in their own holes.
  The record lacks his figure, and our board is rebuilt from his words and the letters of his examples.
questions:
  rows:
    two-rows-and-teka:
      says: Each player has a row of sixteen, an end hole at their right, and a hole set between the second and third pairs at their left
      rules:
        board:
          rows:
            - . q p . o n m l k j i h g f e d . b a .
            - r . . C . . . . . . . . . . . . c . . R
            - . A B . D E F G H I J K L M N O . P Q .
          track: {first: A B C D E F G H I J K L M N O P Q R, second: a b c d e f g h i j k l m n o p q r}
        regions: {first-hole-of-row: {first: A, second: a}, inner-teka: {first: C, second: c}, end-teka: {first: R, second: r}, last-of-row: {first: Q, second: q}, turning-holes: A R a r, teka: C R c r}
      implied: {quotation: [sealed 598 29 c7de0a5c, sealed 817 86 8ae36bef, sealed 1397 26 93eae86c]}
      reason: Eighteen holes a side run from a to r, with the teka at c and r. Then p faces B, as in the example.
  counters:
    3: {quotation: sealed 1130 41 73cdfa27}
  direction:
    either: {quotation: sealed 1198 28 42e96af5}
  row-end:
    ask: What happens at the end of a player's row?
    turns-back:
      says: The sowing turns back, and never enters the opponent's holes
      rules:
        clauses:
          not-off-the-left: {when: a move is considered, if: [origin is in own-first-hole-of-row, the sowing is clockwise], then: forbid it}
          not-off-the-right: {when: a move is considered, if: [origin is in own-end-teka, the sowing is anticlockwise], then: forbid it}
          pause-at-the-end: {when: a counter has been dropped, if: [here is in turning-holes, the handful holds at least 1], then: move all from the handful to own hand, rank: 1}
          turn-at-the-left: {when: a lap ends, if: last is in own-first-hole-of-row, then: turn anticlockwise, rank: 1}
          turn-at-the-right: {when: a lap ends, if: last is in own-end-teka, then: turn clockwise, rank: 2}
          sow-back: {when: a lap ends, if: the player has at least 1 in hand, then: [move all from own hand to the handful, sow on after last], rank: 3}
      quotation: sealed 1233 54 e2252b5c
  lone-counter:
    freely: {quotation: sealed 2035 30 130d4f77}
  relay:
    sow-on: {quotation: sealed 2221 97 e8486bb5}
  capture:
    opposite: {quotation: [sealed 1468 64 c883ac97, sealed 1640 32 515534d6, sealed 1911 39 7172dec0]}
  teka:
    ask: What does a last counter capture in an empty teka?
    corresponding:
      says: The opponent's corresponding teka
      rules:
        clauses:
          inner-teka: {when: a lap ends, if: [last is in own-inner-teka, last holds 1], then: [take opponent-inner-teka, end the move], rank: 12}
          end-teka: {when: a lap ends, if: [last is in own-end-teka, last holds 1], then: [take opponent-end-teka, end the move], rank: 13}
      quotation: [sealed 1803 39 cd3deaf4, sealed 1851 55 67cbeaf9]
  single-capture:
    ask: How much can a single counter capture?
    only-a-single:
      says: Only a hole that holds a single counter
      rules:
        clauses:
          not-single: &not-single {when: a move begins, then: set tally single to 0, rank: 1}
          single: &single {when: a move begins, if: origin holds 1, then: set tally single to 1, rank: 2}
          single-in-row: {when: a lap ends, if: [tally single is 1, the move has had 1 laps, last holds 1, last is not in teka, opposite holds at least 2], then: end the move, rank: 8}
          single-in-inner-teka: {when: a lap ends, if: [tally single is 1, the move has had 1 laps, last holds 1, last is in own-inner-teka, any of opponent-inner-teka holds at least 2], then: end the move, rank: 9}
          single-in-end-teka: {when: a lap ends, if: [tally single is 1, the move has had 1 laps, last holds 1, last is in own-end-teka, any of opponent-end-teka holds at least 2], then: end the move, rank: 10}
      implied: &lone {quotation: sealed 2096 49 fc995ef6}
      reason: Townshend uses the same words elsewhere for a seed that lies alone in its hole.
    one-counter:
      says: One counter, from however many
      rules:
        clauses:
          not-single: *not-single
          single: *single
          single-in-row: {when: a lap ends, if: [tally single is 1, the move has had 1 laps, last holds 1, last is not in teka], then: [take 1 from opposite, end the move], rank: 8}
          single-in-inner-teka: {when: a lap ends, if: [tally single is 1, the move has had 1 laps, last holds 1, last is in own-inner-teka], then: [take 1 from opponent-inner-teka, end the move], rank: 9}
          single-in-end-teka: {when: a lap ends, if: [tally single is 1, the move has had 1 laps, last holds 1, last is in own-end-teka], then: [take 1 from opponent-end-teka, end the move], rank: 10}
      implied: *lone
      reason: The words may limit only how much is taken.
  there-and-back:
    ask: May a move send two counters to the end teka and back, to capture from where they began?
    note: Townshend names only q, and speaks of a move. So the board allows the like from b at the other end, and in a later lap, which the player does not choose.
    forbidden:
      says: No, that move may not be made
      rules: {clauses: {there-and-back: {when: a move is considered, if: [origin is in own-last-of-row, origin holds 2, the sowing is anticlockwise, opposite of origin is occupied], then: forbid it}}}
      quotation: sealed 2492 66 0643ebf9
  kiba:
    ask: May a single counter just behind the starting hole be brought along?
    note: We read the transcription's dernière as derrière, and offer the choice once the first lap is over. Townshend gives a better capture as the purpose. We do not make it a condition.
    allowed:
      says: Yes, when the last counter has fallen it may be put in the next hole
      rules:
        clauses:
          old-kiba: {when: a move begins, then: unmark the board as kiba, rank: 3}
          kiba: {when: a move begins, if: [origin is not in turning-holes, previous of origin holds 1], then: mark previous of origin as kiba, rank: 4}
          kiba-joined: {when: a counter has been dropped, then: unmark here as kiba, rank: 2}
          fetch-kiba: {when: a lap ends, if: any of the board is marked kiba, then: [may choose an occupied hole in the board, unmark chosen as kiba, move 1 from chosen to the handful, sow on after last], rank: 4}
          kiba-declined: {when: a lap ends, then: unmark the board as kiba, rank: 5}
          only-the-kiba: {when: a choice is considered, if: chosen is not marked kiba, then: forbid it}
      quotation: [sealed 2596 65 2159e115, sealed 2869 70 ad0534b5]
  victory:
    note: We count the two teka as part of the row, as the rule for turning back does.
    last: {quotation: sealed 3012 31 6070fca7}
  match:
    games: {quotation: sealed 3139 52 1f00fdd2}
claims:
  turning:
    says: Four seeds from p go to the end and back, and capture the hole facing p.
    quotation: [sealed 2323 30 7dde1e47, sealed 2361 44 c4146116]
    start: {first: 1 5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0, second: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4 0 0 0, mover: second}
    moves: p-acw
    independent-of: match
    expect: {captures: 5, second: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 0 1}
context:
  quotation: [… sealed 349 18 56c90614, sealed 637 38 61194f05, sealed 1005 20 bc7f6d1b … sealed 1103 13 87eec8cf, sealed 1961 40 e3a24213]
