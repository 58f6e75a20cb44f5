format: 1
name: Nard
records: [1310]
questionnaire: race
by: Model-written
introduction: >-
  The Persian game of tables, which Himly learnt from a Persian living in Berlin and published in 1879. The record lacks his diagram of the
  opening position and breaks off in mid-sentence, so much that only the summary has may stand in the rest of his article. The summary numbers
  the points in two contrary ways.
questions:
  board:
    tables:
      summary: sealed 22 41 8f806e08
      implied: {description: sealed 100 57 3bb224d5}
      reason: Himly confirms that it resembles the European games of tables.
  track:
    opposed:
      rules: {track: {own: 24-1}}
      summary: [sealed 81 39 eba632f2, sealed 122 45 cbda34f1]
      implied: {description: sealed 1671 41 c8b9f01d}
      reason: If each player comes from the other's side, they go opposite ways.
  heading:
    ask: On which side of the board does a player's track end?
    note: This makes no difference to the play. The board is drawn in Himly's way, with South's exit on the near right.
    near:
      says: On the player's own side.
      description: [sealed 1693 19 c9401e44, sealed 2119 51 75c4de3f]
    far:
      says: On the opponent's side.
      implied: {summary: sealed 169 96 ed2055ce}
      reason: A player's own bottom row is the one nearest to them.
  number:
    15: {summary: sealed 267 25 c3b721cd}
  layout:
    set-places:
      description: sealed 1310 121 524e737f
      summary: sealed 294 32 db9cdd19
  layout-points:
    from-the-end:
      says: Five on the sixth point, three on the eighth, five on the thirteenth and two on the last, counted back from the exit.
      rules: {start: {own: 24*2 13*5 8*3 6*5}}
      implied: {summary: [sealed 389 22 c13fcec2, sealed 413 21 dfd8922b, sealed 436 21 130dd767, sealed 459 20 8cecc863]}
      reason: For bearing off, the summary counts its points back from the exit, and it probably means the same here.
    from-the-origin:
      says: The same numbers, counted from the start of the track, so that two pieces begin on the point next to the exit.
      rules: {start: {own: 1*2 12*5 17*3 19*5}}
      summary: sealed 328 59 0d3564f8
  first-player:
    lot: {summary: sealed 525 44 1e04f363}
  dice:
    2-cubic-dice:
      description: sealed 1595 31 aef19207
      summary: sealed 676 61 a92083b3
  dice-use:
    apart:
      description: sealed 1748 34 9ac1210a
      summary: sealed 607 48 4c8546c1
  first-throw:
    any: {summary: sealed 571 34 9fa9695e}
  spending:
    whole:
      summary: sealed 742 45 ef4445ca
      implied: {description: sealed 1722 20 f9d815d6}
      reason: The move of seven may be the two numbers played one after the other.
    or-added:
      implied: {description: sealed 1713 29 85dcfa91}
      reason: It may be a single move, which touches no point on the way.
  must-use:
    most: {summary: sealed 1443 50 dc79045e}
  entry:
    counted: {summary: sealed 1047 42 f7c5ab02}
  enter-first:
    always: {summary: sealed 1147 101 0d81de3f}
  stacking:
    free:
      implied: {description: sealed 1943 18 90370105, summary: sealed 821 37 7134d6c2}
      reason: Several pieces stand on one point, and no limit is given.
  hit:
    sends-back:
      description: sealed 1839 80 3e1b0d72
      summary: sealed 933 70 bd282d45
  hit-by:
    landing:
      summary: sealed 872 48 46f3acb5
      implied: {description: sealed 1822 34 c0b1b434}
      reason: In the games to which Himly likens it, a lone piece is hit by coming to its point.
    note: The summary's “turn” is taken to mean the move of either die.
  blocks:
    no-landing:
      summary: [sealed 796 46 12f3cd86, sealed 1096 49 712f8e66]
      implied: {description: sealed 1963 56 3eadcfcf}
      reason: Himly says that pieces together are safe. As he likens the game to Puff, their point is probably closed.
    shared:
      implied: {description: sealed 1983 36 7de11f4c}
      reason: His words go no further than that they cannot be thrown out.
  finish:
    exact: {summary: sealed 1371 62 5b4f8268}
    exact-or-rearmost: {conjectured: Neither text says what becomes of a number that is too large for any piece.}
  home:
    all-home:
      rules: {home: {own: 6-1}}
      summary: sealed 1280 59 661b1c04
  victory:
    all-off:
      description: [sealed 2041 42 a9b7d4f7, sealed 2171 29 95a16b41]
      summary: sealed 1495 51 5c516a8f
  score:
    ask: What is a win worth?
    optional: true
    one-or-two:
      says: One point; or two, if the loser still has a piece in the first quarter of their track.
      rules:
        regions: {first-quarter: {own: 19 20 21 22 23 24}}
        clauses:
          point: {when: a piece lands, if: the player has 0 pieces, then: add 1 to own tally points}
          second-point:
            when: a piece lands
            if: [the player has 0 pieces, any of opponent-first-quarter holds at least 1 opposing pieces]
            then: add 1 to own tally points
      summary: sealed 1548 95 c01e3b19
readings:
  source: {follows: description}
  summary: {layout-points: from-the-origin}
  summary-amended: {follows: summary, title: "The summary, with its points counted back from the exit", layout-points: from-the-end}
claims:
  one-stone:
    says: A one and a six may carry one piece seven points.
    description: sealed 1644 25 4c50a448
    start: {first: 13*2 off*13, second: 1 off*14}
    moves: throw-6-1 13-7 7-6
    expect: {first: 6 13 off*13, mover: second}
context:
  description:
    - sealed 299 28 510dfed6 … sealed 1197 16 38e815bc
    - sealed 1483 26 955525f8 … sealed 1580 13 fd6bf765
    - sealed 2202 22 e0c6918d
  summary: sealed 1645 19 84d41e59
