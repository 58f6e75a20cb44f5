format: 1
name: Selus
aliases: [Gabata, Sulusé]
records: [1400]
questionnaire: sowing
by: Model-written
introduction: >-
  The gabata of the Ethiopian nobility, which Pankhurst found dying out and described from two earlier writers and three players. The quotation
  stops before the rules, so all of them come from the summary. It does not say who wins, or what becomes of a hole that ceases to be the nedf.
questions:
  rows:
    3: {summary: sealed 0 9 3ad25661}
  holes:
    6: {summary: sealed 0 9 3ad25661}
  sides:
    nearest: {summary: sealed 53 78 dee24b00}
  counters:
    3: {summary: sealed 11 23 15be264c}
  direction:
    anticlockwise: {summary: sealed 182 102 e2c1a577}
  opening:
    together: {summary: sealed 489 27 e3e4d001}
  pace:
    even: {conjectured: The players may be evenly matched.}
    south-quicker: {conjectured: Either may have the quicker hand.}
    north-quicker: {conjectured: Either may have the quicker hand.}
  first-player:
    first-to-finish: {summary: sealed 701 47 a06af87f}
  race-rules:
    ask: Do the restrictions on sowing, and the nedf, apply in the opening?
    plain:
      says: No. Each player starts from any of their holes, passes over none, and sows on to an empty one.
      implied: {summary: sealed 631 68 8534a9d1}
      reason: A nedf would stop a player short of an empty hole, and the restrictions are given only after the main phase has begun.
      rules:
        clauses:
          start-racing: {when: a round begins, then: set own tally racing to 1}
          race-into-threes: {when: a counter is about to be dropped, if: own tally racing is 1, then: skip the other rules, rank: 5}
          race-on: {when: a lap ends, if: [own tally racing is 1, last holds at least 2], then: sow on from last, rank: 1}
          stop-racing: {when: a move ends, if: own tally racing is 1, then: set own tally racing to 0}
  sowing:
    following-holes: {summary: sealed 168 13 5e3e2005}
  relay:
    sow-on: {summary: [sealed 582 47 6c0a3a4c, sealed 898 54 63176605]}
  left-holes:
    ask: May a move begin from the three holes at a player's left?
    last-resort:
      says: With three counters or fewer only as a last resort, and then from the one that holds fewest
      rules:
        regions: {left-three: {own: A1 A2 A3}}
        clauses:
          left-holes-last: {when: a move is considered, if: [own tally racing is 0, origin is in own-left-three, origin holds at most 3], then: allow it only as a last resort, rank: 5}
          left-ones-first: {when: a move is considered, if: [origin is in own-left-three, origin holds 2 3, any of own-left-three holds 1], then: forbid it}
          left-twos-next: {when: a move is considered, if: [origin is in own-left-three, origin holds 3, any of own-left-three holds 2], then: forbid it}
      summary: [sealed 1026 95 2d874d9e, sealed 1181 46 2984da94]
  twos-and-threes:
    ask: Which hole is sown if the other six hold only twos and threes?
    foremost-two:
      says: The hole of two that lies furthest along the player's track
      rules:
        regions:
          other-six: {own: A4 A5 A6 B6 B5 B4}
          fourth: {own: A4}
          last-five: {own: A5 A6 B6 B5 B4}
          fifth: {own: A5}
          last-four: {own: A6 B6 B5 B4}
        clauses:
          twos-first: {when: a move is considered, if: [origin is in own-other-six, origin holds 3, none of own-other-six holds 1, any of own-other-six holds 2], then: forbid it}
          two-ahead-of-fourth: {when: a move is considered, if: [origin is in own-fourth, origin holds 2, none of own-other-six holds 1, any of own-last-five holds 2], then: forbid it}
          two-ahead-of-fifth: {when: a move is considered, if: [origin is in own-fifth, origin holds 2, none of own-other-six holds 1, any of own-last-four holds 2], then: forbid it}
          two-one-ahead: {when: a move is considered, if: [origin is in own-last-four, origin holds 2, none of own-other-six holds 1, next of origin is the player's, next of origin holds 2], then: forbid it}
          two-two-ahead: {when: a move is considered, if: [origin is in own-last-four, origin holds 2, none of own-other-six holds 1, next of next of origin is the player's, next of next of origin holds 2], then: forbid it}
          two-three-ahead: {when: a move is considered, if: [origin is in own-last-four, origin holds 2, none of own-other-six holds 1, next of next of next of origin is the player's, next of next of next of origin holds 2], then: forbid it}
      summary: [sealed 1428 56 71e53698, sealed 1504 42 31cd6b48]
  full-holes:
    ask: Must a hole of more than three be sown first?
    compulsory:
      says: Yes, if the player has one
      rules: {clauses: {full-holes-first: {when: a move is considered, if: origin holds at least 4, then: require it, rank: 4}}}
      summary: sealed 1556 61 e6399cb8
  passing-over:
    opposing-threes:
      says: Those of the opponent that hold three, except in making a nedf
      rules:
        clauses:
          pass-threes: {when: a counter is about to be dropped, if: [here is the opponent's, here holds 3, the handful holds at least 2, here is not marked new-nedf], then: skip the hole, rank: 6}
          pass-with-the-last: {when: a counter is about to be dropped, if: [here is the opponent's, here holds 3, the handful holds 1, any of the board is owned, previous is not marked new-nedf], then: skip the hole, rank: 7}
      summary: sealed 1658 84 37533cc0
  owning:
    first-nedf:
      says: Yes. The first nedf is made when a last counter makes four in a hole of the opponent, which is then the player's and is not lifted
      rules:
        clauses:
          first-nedf: {when: a lap ends, if: [none of the board is owned, last is the opponent's, last holds 4], then: [own last, mark next as guardian], rank: 3}
      summary: [sealed 1877 63 db91f971, sealed 1970 49 8da72732]
  later-nedf:
    ask: How is a later nedf made?
    note: We let the former nedf go back into play, with what it holds.
    last-two:
      says: The last two counters both fall on threes. The first of those holes replaces the nedf, and the second is sown on
      rules:
        clauses:
          two-threes: {when: a counter is about to be dropped, if: [any of the board is owned, here is the opponent's, here holds 3, the handful holds 2, next is in play, next holds 3], then: mark here as new-nedf, rank: 2}
          later-nedf:
            when: a lap ends
            if: previous is marked new-nedf
            then: [restore the board, own previous, unmark previous as new-nedf, unmark the board as guardian, mark last as guardian, set tally guarded to 0, sow on from last]
            rank: 2
      summary: [sealed 2021 35 d4c469d4, sealed 2119 82 b951bd05, sealed 2263 58 1b03308c]
  guardian:
    ask: Can a nedf be guarded?
    three-in-next:
      says: While the hole after it holds exactly three, the other player cannot make a new one
      rules:
        clauses:
          guardian-set: {when: a lap ends, if: [last is owned, next is marked guardian, next holds 3], then: set tally guarded to 1, rank: 4}
          guardian-lifted: {when: a counter is about to be dropped, if: [lap-origin is marked guardian, lap-origin is empty], then: set tally guarded to 0, rank: 1}
          guardian-changed: {when: a counter has been dropped, if: here is marked guardian, then: set tally guarded to 0, rank: 1}
          guardian-at-three: {when: a counter has been dropped, if: [here is marked guardian, here holds 3], then: set tally guarded to 1, rank: 2}
          guarded: {when: a counter is about to be dropped, if: [here is marked new-nedf, tally guarded is 1, any of the board is owned by the opponent], then: unmark here as new-nedf, rank: 3}
      summary: [sealed 2323 48 fc31031e, sealed 2411 70 4276dc67]
  empty-row:
    on-turn: {summary: sealed 2498 40 f3a8d865}
  conceding:
    ask: May a player give up?
    optional: true
    no-nedf:
      says: Play also ends when a player admits that they cannot make another nedf.
      not-modelled: The board cannot judge when a nedf is past hope, and plays on until a player has nothing to sow.
      summary: sealed 2543 39 fb7323ae
  victory:
    last: {conjectured: "No winner is named. Having no move is coupled with conceding, so we take it for a loss."}
readings:
  summary: {}
context:
  quotation: …
  summary: sealed 954 49 050f961d
