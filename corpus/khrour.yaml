format: 1
name: Khrour
aliases: [Hrur]
records: [719]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Moorish women and girls at Moudjéria, played in the sand in the heat of noon and described by Béart. He works through the first two moves and the
  start of a second round. His players always leave one seed behind, which the summary does not mention.
questions:
  rows:
    2: {quotation: sealed 901 32 c1c59f51, summary: sealed 0 11 60b36472}
  holes:
    6: {quotation: sealed 1301 21 73577a40, summary: sealed 0 11 60b36472}
    2: {quotation: sealed 1161 18 6bd3f726, summary: sealed 0 11 60b36472}
    3: {quotation: sealed 1197 18 e6b9a203, summary: sealed 0 11 60b36472}
    4: {quotation: sealed 1233 18 f645f96c, summary: sealed 0 11 60b36472}
    5:
      summary: sealed 0 11 60b36472
      implied: &more {quotation: sealed 1115 44 1afbc8a8}
      reason: Béart's list is a series, which passes from four holes to six.
  counters:
    note: The number goes with the board, at twice the holes of a row. Each answer also says how a hole is filled again between rounds.
    12:
      quotation: sealed 1324 32 50ac2eb2
      summary: &total sealed 32 55 c2a4a80c
      rules: {clauses: {fill: {when: a round begins, if: the round is at least 2, then: move 12 from own takings to own-row}}}
    4:
      quotation: sealed 1180 16 717562a2
      summary: *total
      rules: {clauses: {fill: {when: a round begins, if: the round is at least 2, then: move 4 from own takings to own-row}}}
    6:
      quotation: sealed 1216 16 fe916aa0
      summary: *total
      rules: {clauses: {fill: {when: a round begins, if: the round is at least 2, then: move 6 from own takings to own-row}}}
    8:
      quotation: sealed 1252 16 0fae383f
      summary: *total
      rules: {clauses: {fill: {when: a round begins, if: the round is at least 2, then: move 8 from own takings to own-row}}}
    10:
      summary: *total
      implied: *more
      reason: This is the term of the series for five holes.
      rules: {clauses: {fill: {when: a round begins, if: the round is at least 2, then: move 10 from own takings to own-row}}}
  direction:
    anticlockwise: {quotation: sealed 1497 51 65943964, summary: sealed 155 23 6bddd259}
  sowing:
    origin-first: {quotation: [sealed 1455 28 dc704992, sealed 2055 46 f316d77c]}
    following-holes: {conjectured: "The summary does not mention leaving a counter behind, so its reader would lift the whole hole."}
  lone-counter:
    freely: {conjectured: "Béart does not say how a single seed is played, but the board could not be cleared if it had to stay."}
    never: {conjectured: A seed is always left in the hole that is played.}
  origin:
    sown: {quotation: sealed 1892 31 ee499fb8}
  relay:
    none:
      quotation: sealed 2205 74 ce65c603
      implied: {summary: sealed 202 48 bf6c7db6}
      reason: The summary lets nothing but a capture follow the last counter.
  capture-count:
    2-or-4-or-6-or-8: {quotation: sealed 2129 74 b2b4c3fe, summary: sealed 252 40 0f74c4b5}
  count-hole:
    last: {quotation: sealed 2103 25 ede25501, summary: sealed 180 50 b462e387}
  challenge:
    ask: What if a player is accused of cheating or of a slip?
    optional: true
    retraces: {says: A player accused of cheating or of a slip must undo the move backwards to its start., not-modelled: Nobody can cheat or slip on the board., quotation: sealed 2454 70 36c6d82b}
  empty-row:
    passes: {quotation: sealed 2543 40 961fed43, summary: sealed 294 43 d520c272}
  rounds:
    part-filled:
      says: Yes, as far as they go, even if a hole is left short
      quotation: [sealed 2585 38 c7b4abf3, sealed 2765 28 cc323471, sealed 2858 36 6727679c]
      summary: [sealed 361 62 a085ab00, sealed 497 22 99c5c669, sealed 548 54 b8546f19]
      rules: {rounds: by-clauses}
  short-holes:
    ask: Can a hole that began the round short be captured?
    not-until-full:
      says: It is sown into, but cannot be captured until it has once been full
      quotation: sealed 3038 166 e4277bfe
      summary: sealed 645 102 3765d2f8
      rules:
        clauses:
          to-be-proved: {when: a round begins, if: the round is at least 2, then: mark own-row as unproved, rank: 2}
          full-when-lifted: {when: a move begins, if: origin holds as many as at the start, then: unmark origin as unproved}
          full-when-reached: {when: a counter is about to be dropped, if: here holds as many as at the start, then: unmark here as unproved}
          full-at-the-last: {when: a lap ends, if: last holds as many as at the start, then: unmark last as unproved}
          no-capture: {when: a lap ends, if: last is marked unproved, then: end the move}
  sowing-short-holes:
    ask: May a move begin from a hole that began the round short?
    optional: true
    not-until-full:
      says: Not until it has once been full
      summary: sealed 621 23 517f017e
      rules:
        clauses:
          no-sowing: {when: a move is considered, if: [origin is marked unproved, origin does not hold as many as at the start], then: forbid it}
  round-starter:
    alternate: {quotation: sealed 3005 31 2d7f4900, summary: sealed 774 64 c6a5b9e4}
  series-end:
    all-counters:
      summary: sealed 877 42 14511701
      implied: {quotation: sealed 3257 84 f46aa10a}
      reason: A player's holes are all blind only if she has no seed to put in them.
readings:
  source: {}
  summary: {sowing: following-holes}
random-play:
  never-ends: Rounds do end, about a dozen in each trial, but the game lasts until somebody is left with none of the 144 seeds, and random players stay nearly level.
claims:
  first-move:
    says: After the first move, from the second hole, that hole has one seed and every other thirteen.
    quotation: [sealed 1590 24 6660f47b, sealed 1729 37 52b67a16]
    moves: B
    expect: {first: 13 1 13 13 13 13, second: 13 13 13 13 13 13, captures: 0, mover: second}
  reply:
    says: The reply from the eleventh hole ends in that same hole, and takes two.
    quotation: [sealed 1818 32 cd4c563e, sealed 1967 19 a8c2a152]
    moves: B e
    expect: {captures: 2, mover: first}
  second-round:
    says: With 86 seeds against 58, South has fourteen in reserve, and North has a fifth hole of ten and an empty sixth.
    note: The last move of the first round is ours.
    quotation: [sealed 2625 44 885f2cf7, sealed 2795 31 3c169cb1]
    start: {first: 0 0 0 0 0 1, second: 1 0 0 0 0 0, taken: [84, 58]}
    moves: F
    expect: {first: 12 12 12 12 12 12, second: 12 12 12 12 10 0, taken: [14, 0], mover: second}
context:
  quotation:
    - … sealed 837 27 1cceb364
    - sealed 2526 15 2213052b
