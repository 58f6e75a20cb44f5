format: 1
name: Backgammon
records: [797]
questionnaire: race
by: Model-written
introduction: >-
  The English game, from a Dublin printing of Hoyle's treatise of 1753. The record quotes only the title, so every rule here is the
  summary's and none can be checked against Hoyle. The summary numbers the points in two contrary ways, and does not say what becomes of a
  number that is too large in bearing off.
questions:
  board:
    tables: {summary: sealed 22 41 8f806e08}
  track:
    opposed:
      rules: {track: {own: 1-24}}
      summary: [sealed 81 39 eba632f2, sealed 122 45 cbda34f1, sealed 173 40 1069bb12]
  number:
    15: {summary: sealed 267 25 c3b721cd}
  layout:
    set-places: {summary: sealed 294 32 db9cdd19}
  layout-points:
    from-the-end:
      says: Five on the sixth point, three on the eighth, five on the thirteenth and two on the last, counted back from the exit.
      rules: {start: {own: 1*2 12*5 17*3 19*5}}
      implied: {summary: sealed 386 87 53d0a9c8}
      reason: For bearing off, the summary counts its points back from the exit, and it probably means the same here.
    from-the-origin:
      says: The same numbers, counted from the start of the track, so that two pieces begin on the point next to the exit.
      rules: {start: {own: 24*2 13*5 8*3 6*5}}
      summary: sealed 328 56 d5bca3b9
  first-player:
    lot: {summary: sealed 517 41 352636d9}
  dice:
    2-cubic-dice:
      implied: {summary: [sealed 754 28 7deb8280, sealed 1439 14 efbbfa64]}
      reason: There are two dice, and the numbers named run from one to six.
  dice-use:
    apart: {summary: sealed 653 76 7870f418}
  doubles:
    twice: {summary: sealed 818 38 076d3552}
  first-throw:
    no-double:
      implied: {summary: sealed 563 36 c972c581}
      reason: The first move uses the two dice that settled who begins, and one of them was higher.
  spending:
    whole:
      implied: {summary: sealed 601 48 4c8546c1}
      reason: If each die gives a move, the total is the two moves made in turn by one piece, which must be able to halt between them.
    or-added:
      implied: {summary: sealed 731 39 022ec93f}
      reason: Nothing is said of a halt on the way, so the total may be a single move.
  must-use:
    most: {summary: sealed 1511 50 dc79045e}
  entry:
    counted: {summary: sealed 1117 40 145c09dd}
  enter-first:
    always: {summary: sealed 1215 101 0d81de3f}
  stacking:
    free:
      implied: {summary: sealed 891 37 7134d6c2}
      reason: Several pieces stand on one point, and no limit is given.
  hit:
    sends-back: {summary: sealed 1003 70 bd282d45}
  hit-by:
    landing: {summary: sealed 942 48 46f3acb5}
    note: The summary's “turn” is taken to mean the move of either die.
  blocks:
    no-landing: {summary: [sealed 866 46 12f3cd86, sealed 1164 49 712f8e66]}
  finish:
    exact: {summary: sealed 1439 62 5b4f8268}
    exact-or-rearmost: {conjectured: "The modern rule, which the summary neither gives nor forbids."}
  home:
    all-home:
      rules: {home: {own: 19-24}}
      summary: sealed 1348 59 661b1c04
  victory:
    all-off: {summary: sealed 1563 51 5c516a8f}
readings:
  summary: {layout-points: from-the-origin}
  summary-amended: {follows: summary, title: "The summary, with its points counted back from the exit", layout-points: from-the-end}
context:
  quotation: sealed 1 42 2231bcf7
