format: 1
name: Huairu
records: [1224]
questionnaire: race
by: Model-written
introduction: >-
  A race played by men and women at wakes, which Hartmann and Oberem were shown in 1964–65. The side that wins the opening throw has
  half as far to go. Their drawing is not in the record, so the board is known here only from the summary, and neither text says what
  happens when the two markers meet.
questions:
  board:
    triangle:
      says: A triangle of holes, with a line of nine from its apex to the middle of its base.
      rules:
        board:
          drawn-as: holes
          places: {b1: -6 0, b2: -5 0, b3: -4 0, b4: -3 0, b5: -2 0, b6: -1 0, b7: 0 0, b8: 1 0, b9: 2 0, b10: 3 0, b11: 4 0, b12: 5 0, b13: 6 0,
            c1: 0 1, c2: 0 2, c3: 0 3, c4: 0 4, c5: 0 5, c6: 0 6, c7: 0 7, c8: 0 8, c9: 0 9, a1: 0 10,
            l1: -4.8 2, l2: -3.6 4, l3: -2.4 6, l4: -1.2 8, r1: 4.8 2, r2: 3.6 4, r3: 2.4 6, r4: 1.2 8}
      summary: [sealed 0 72 177259ba, sealed 106 62 07a47c37]
    note: The ten spaces of the base are taken to be the small ones, five on either side of its large hole.
  track:
    short-and-long:
      says: One side has a short way and the other a long one. Both lead by the apex to the house in the middle.
      quotation: [sealed 283 23 00c38d33, sealed 685 51 72f3e5ba, sealed 1026 39 c74bdcab]
      summary: [sealed 447 66 9e1219fb, sealed 602 87 c946be56]
  steps:
    ask: How long are the two ways?
    note: >-
      The long way would also have twenty steps if the base had only nine holes between its corners. The drawing would settle it.
    ten-and-twenty:
      says: Ten steps and twenty.
      quotation: sealed 959 43 de8374a9
      implied: {summary: sealed 644 30 3b015ead}
      reason: The summary's board gives these numbers if the middle house is not counted on the way up. That is how they are laid out here.
    ten-and-twenty-one:
      says: Ten steps and twenty-one.
      rules: {track: {first: b1 l1 l2 l3 l4 a1 c9 c8 c7 c6, second: b13 b12 b11 b10 b9 b8 b7 c1 c2 c3 c4 c5 c6 c7 c8 c9 a1 c9 c8 c7 c6}}
      implied: {summary: sealed 18 25 33ec443d}
      reason: This is the count if the base has ten small holes and every hole on the way is a step.
  route:
    ask: Through which holes do the ten and the twenty steps go?
    when: {steps: [ten-and-twenty]}
    past-the-house:
      says: The short way climbs a side. The long one follows the base and climbs the middle line, without counting the middle house on the way up.
      conjectured: The drawing is missing. The stages are the summary's, and one hole is left uncounted so that the long way has twenty steps.
      rules: {track: {first: b1 l1 l2 l3 l4 a1 c9 c8 c7 c6, second: b13 b12 b11 b10 b9 b8 b7 c1 c2 c3 c4 c6 c7 c8 c9 a1 c9 c8 c7 c6}}
  layout:
    first-square:
      rules: {start: {first: b1, second: b13}}
      summary: sealed 384 61 3d82d1a4
  players:
    teams:
      implied: {quotation: sealed 1349 27 e6e94e97}
      reason: There are two parties, and a party has several players.
  first-player:
    cross:
      says: The side that throws the face with the cross begins, and takes the short way. So it is in each new game.
      quotation: [sealed 174 98 9abfc43d, sealed 1163 33 fd74a505]
    note: The authors did not learn how play begins with a die that has no cross, and suggest that another face is agreed on.
  order:
    ask: In what order do the players throw?
    optional: true
    callai-first:
      says: Those called callai open the game, and the rest follow.
      quotation: sealed 1080 56 7f255739
  dice:
    one-long-die:
      says: One die, with a blank face and faces that count pips.
      quotation: [sealed 1 26 1b17e9d3, sealed 1304 15 98c6fdfd, sealed 1212 22 71b30298]
      summary: sealed 283 24 32aaa244
  faces:
    ask: How is the die marked?
    nought-to-five:
      says: It has six faces, which count from nothing to five.
      rules: {dice: 1 bone marked 0 1 2 3 4 5}
      summary: sealed 343 38 a535ada0
  bias:
    even: {conjectured: Neither text says how the bone tends to fall.}
  values:
    as-shown:
      quotation: sealed 746 68 c976eaab
      implied: {summary: sealed 353 19 003e1acb}
      reason: The numbers on the faces can only be the lengths of the moves.
  kiss:
    ask: What follows a blank?
    optional: true
    kiss:
      says: The other side's players must kiss the die.
      quotation: sealed 1337 57 b5ba9c44
  upright:
    ask: What if the die comes to rest on its end?
    optional: true
    wins:
      says: The thrower's side wins at once, wherever its marker is.
      not-modelled: The board's die always falls on one of its six faces, and nothing shows how often the real one stood up.
      quotation: [sealed 1449 119 e5b35516, sealed 1657 29 fe3f88c8]
  entry:
    never: {conjectured: No marker is said to leave the board before the end.}
  hit:
    none: {conjectured: Neither text speaks of one marker harming the other.}
  finish:
    exact:
      implied: {summary: sealed 547 34 1b1206fa}
      reason: To try to land on a space suggests that a throw can miss it.
    at-least: {conjectured: The quotation asks only that the marker be put in the middle house.}
  victory:
    first-off:
      quotation: sealed 846 54 0515e028
      implied: {summary: sealed 676 53 b29c2da3}
      reason: Both of the summary's tracks end on the middle space, so its “central row” is probably a slip for that space.
    central-row:
      says: By first reaching any hole of the middle line.
      rules:
        goal: first-off
        regions: {line: c1 c2 c3 c4 c5 c6 c7 c8 c9}
        clauses:
          line: {when: a piece lands, if: target is in line, then: the player wins}
      summary: sealed 731 40 8fe3816e
  series:
    ask: Does one game follow another?
    optional: true
    several:
      says: Several are played in a row.
      quotation: sealed 1138 23 44f64d7c
      summary: sealed 785 35 b62d61f3
  ground:
    ask: Where must the board lie?
    optional: true
    on-the-floor:
      says: The board is indispensable, and must lie on a poncho or a rush mat on the ground, never on a table.
      quotation: [sealed 2475 34 5e9d7b4f, sealed 2560 47 9ed550fa, sealed 2639 28 27d2d5d3]
context:
  quotation:
    - sealed 362 23 322639e0 … sealed 666 15 c493ee2b
    - sealed 902 45 8a1b1be8
    - sealed 1243 40 27800246
    - sealed 1689 18 002cf91a … sealed 2393 28 65288c3f
  summary: sealed 170 33 64ca047a … sealed 264 17 85a4301d
