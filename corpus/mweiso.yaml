format: 1
name: Mweiso
records: [1303]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of many peoples of Bukoba Province, which Murray had from an unsigned note. It is Ikibuguzo with another opening, for which he refers to an entry that is not in the database.
  The summary repeats the set moves of Ikibuguzo, from arrays that this game does not have.
refers: {quotation: sealed 566 50 3a7e4c3a, to: 1226}
questions:
  rows:
    4: {quotation: sealed 202 9 1fd79679, summary: sealed 0 9 8f759f91}
  holes:
    8: {quotation: sealed 202 9 1fd79679, summary: sealed 0 9 8f759f91}
  counters:
    2: {quotation: sealed 213 22 804c1094, summary: sealed 11 25 332e1b40}
  direction:
    note: Murray names the holes at which a sowing may be reversed, but the passage quoted does not say on what condition.
    back-to-capture:
      summary: [sealed 1101 45 ed469870, sealed 1839 67 cdf50723]
  ordinary-way:
    ask: Which way are counters ordinarily sown?
    optional: true
    anticlockwise:
      says: Counters ordinarily go anticlockwise.
      summary: sealed 1101 45 ed469870
      implied: {quotation 1226: sealed 952 20 a9c465bb}
      reason: The set moves of Ikibuguzo go this way, and only certain holes reverse a sowing.
  turning-holes:
    two-at-left:
      summary: sealed 1737 80 5e8bd64d
      implied: {quotation: sealed 237 28 d2235911}
      reason: Murray's entry for Ikibuguzo shows that the letters run anticlockwise from the left of the outer row.
  opening:
    together: {quotation: sealed 352 30 847a0cfa, summary: sealed 66 31 4cc90bfe}
  pace:
    even: {conjectured: The players may be evenly matched.}
    south-quicker: {conjectured: Either may have the quicker hand.}
    north-quicker: {conjectured: Either may have the quicker hand.}
  opening-hole:
    note: Every hole that Murray names for the opening, usual or forbidden, is in the outer row, but he does not rule out the inner.
    ask: From which row is the opening played?
    outer-row:
      says: The opening is played from the outer row.
      summary: sealed 127 21 96491023
      rules:
        clauses:
          open-from-behind:
            when: a move is considered
            if: [the player has had 0 turns, origin is in own-outer-row]
            then: require it
            rank: 7
  barred-opening:
    ask: Is any opening forbidden?
    optional: true
    middle-holes:
      says: The opening may not be played from the two middle holes of the outer row.
      quotation: sealed 427 43 e23724fc
      summary: sealed 235 56 5732b488
      rules:
        regions: {middle-holes: {own: A4 A5}}
        clauses:
          not-from-the-middle: {when: a move is considered, if: [the player has had 0 turns, origin is in own-middle-holes], then: forbid it}
    lifted:
      says: Any opening is allowed.
      conjectured: This serves only to try the reason that is given for the ban.
  opening-captures:
    ask: Can the outer row capture during the opening?
    note: We take Murray to mean the hole in which a lap ends. If the opposing outer row were immune, no opening could take the more than half that he speaks of.
    none:
      says: In the opening, as later, the outer row never captures.
      quotation: sealed 306 44 0d324113
      summary: sealed 150 64 b9fa873d
  first-player:
    first-to-finish: {summary: [sealed 385 48 6c39c453, sealed 435 29 67b4dd96]}
  array-moves:
    ask: Are set moves made from an array?
    none:
      says: There are no arrays, and no set moves.
      implied: {quotation: sealed 267 25 4d42b3fe}
      reason: The arrays are the opening of Ikibuguzo, and this game has another opening in their place.
    as-ikibuguzo:
      says: Set moves are made from a first array with groups of three, or a second with groups of four.
      unplayable: The summary sets up no such arrays for this game. The sentences stand also in its summary of Ikibuguzo.
      summary: [sealed 466 33 5a18ef4f, sealed 684 65 7b6212f2, sealed 784 34 71c70b28]
  sowing:
    following-holes: {summary: [sealed 996 25 40b2e88f, sealed 1101 14 6ac3cae0]}
  inner-capture:
    occupied-hole:
      quotation 1226: sealed 1075 54 4396dc70
      summary: [sealed 1256 42 d0667ee5, sealed 1360 45 eefed3dc]
  lone-counter:
    never: {summary: sealed 1077 22 3f1ffa05}
  relay:
    sow-on: {summary: [sealed 1168 40 9f7d2ee9, sealed 2909 49 f32b0798]}
  facing-holes:
    both-occupied: {summary: sealed 1303 55 1a64fbef}
  resowing:
    after-lap-origin: {summary: [sealed 1473 71 237d1f68, sealed 1562 41 5d7864fa, sealed 1605 56 d8b4f3e8]}
  turning-laps:
    preliminary-captures:
      says: >-
        At the start of a turn, for one capturing lap at a time. The captives are laid in the turning hole and sown from it, clockwise if that captures and otherwise
        anticlockwise. They may be left there to capture clockwise from the other turning hole, and the player may then go anticlockwise from any hole.
      summary:
        - sealed 1974 57 404f00ba
        - sealed 2033 62 a66ed3c2
        - sealed 2248 40 b5efe62b
        - sealed 2543 58 b15646f7
        - sealed 2680 45 6050908a
      rules:
        clauses:
          midway: {when: a move begins, if: origin is marked resumed, then: set own tally midway to 1, rank: 3}
          midway-over: {when: a move ends, then: set own tally midway to 0, rank: 3}
          one-lap-only:
            when: a lap ends
            if: [own tally midway is 1, the sowing is clockwise, last is in own-inner-row, last holds at least 2, opposite is occupied, behind-opposite is occupied]
            then: turn anticlockwise
            rank: 9
          lay-in-the-base:
            when: a lap ends
            if: [the sowing is clockwise, the handful holds at least 1]
            then: [move all from the handful to lap-origin, mark lap-origin as base, move again, end the move]
            rank: 25
          from-the-base:
            when: a move is considered
            if: [any of own-side is marked base, own tally changed-base is 0, the sowing is anticlockwise, origin is not marked base]
            then: forbid it
          other-base: {when: a move begins, if: [any of own-side is marked base, origin is not marked base], then: set own tally changed-base to 1, rank: 1}
          bases-left: {when: a move begins, if: the sowing is anticlockwise, then: [unmark own-side as base, set own tally changed-base to 0], rank: 2}
          capture-at-once: {when: a lap ends, if: the sowing is clockwise, then: end the move, rank: 30}
  turning-later:
    allowed:
      says: A lap that ends in an occupied turning hole may be followed by one clockwise lap, if that captures.
      summary: sealed 2727 104 81738cd8
  missed-capture:
    ask: What if a clockwise lap of the opening finds that the opponent has moved the counters away?
    goes-on:
      says: It captures nothing, and if it ends in an occupied hole the player sows on from there.
      conjectured: No text foresees this. A player's opening goes on until it reaches an empty hole.
      rules:
        clauses:
          missed:
            when: a lap ends
            if: [the sowing is clockwise, the handful holds 0, last holds at least 2]
            then: [mark last as missed, move again, end the move]
            rank: 28
          on-from-the-miss: {when: a move is considered, if: origin is marked missed, then: require it, rank: 5}
          miss-over: {when: a move begins, if: origin is marked missed, then: unmark origin as missed, rank: 12}
          base-given-up: {when: a lap ends, if: [the sowing is clockwise, the handful holds 0], then: [unmark own-side as base, set own tally changed-base to 0], rank: 27}
  victory:
    last: {summary: [sealed 2960 62 9319d3dd, sealed 3050 32 00f641c9]}
  both-ends:
    ask: Is there a second way to win?
    note: Both texts give this for the game proper, so we let no opening win by it.
    optional: true
    wins:
      says: A player wins by capturing, within one turn, both ends of the opponent's inner row.
      quotation 1226: sealed 313 58 dd09f157
      summary: sealed 3109 94 1527c3da
      rules:
        clauses:
          note-the-capture:
            when: a lap ends
            if: [own tally racing is 0, last is in own-inner-row, last holds at least 2, opposite is occupied, behind-opposite is occupied]
            then: mark opposite as raided
            rank: 6
          both-ends:
            when: a move ends
            if: [opponent-inner-left-end is marked raided, opponent-inner-right-end is marked raided]
            then: the player wins
            rank: 6
          start-racing: {when: a round begins, then: set own tally racing to 1}
          forget-captures:
            when: a turn begins
            if: [the player has had at least 1 turns, none of own-side is marked resumed, none of own-side is marked base, none of own-side is marked missed]
            then: [unmark opponent-side as raided, set own tally racing to 0]
            rank: 6
readings:
  source: {lone-counter: never, relay: sow-on, turning-later: allowed}
  summary:
    array-moves: none
    because: {array-moves: The summary has no arrays from which its set moves could be made.}
claims:
  forbidden-opening:
    says: An opening from the fourth outer hole would take most of the opponent's counters, twenty of the thirty-two.
    note: We try it against an opponent who has not yet stirred, with the summary's rules of capture and no clockwise lap.
    quotation: &ban sealed 480 83 c3fc4b70
    answers: {barred-opening: lifted, opening: none}
    moves: A4-acw B2-acw
    expect: {second: 0 0 2 2 0 0 0 2 0 0 2 2 0 0 0 2}
  other-forbidden-opening:
    says: An opening from the fifth outer hole would take twenty-four.
    note: Played in the same way, none of the six permitted openings takes more than sixteen.
    quotation: *ban
    answers: {barred-opening: lifted, opening: none}
    moves: A5-acw B2-acw
    expect: {second: 0 0 0 2 2 0 0 0 0 0 0 2 2 0 0 0}
context:
  quotation: … sealed 182 13 8d900300
