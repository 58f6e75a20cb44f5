# Named positions for the rules of races. rule_cases.py says how to read them.
# Both sides run from 1 to 12, unless a case says otherwise.

base: {board: row-12, track: 1-12, hand: 2, dice: 1 cubic die, must-use: each, entry: counted, stacking: free,
       hit: sends-back, hit-by: landing, finish: exact, goal: all-off}

parts:
  - &two {dice: 2 cubic dice, dice-use: apart}
  - &cowries {dice: 4 cowries, bias: 40%}
  - &fork {track: 1-8, branches: [3 9-10 7]}
  - &peace {hit-by: null}
  - &again {again-on: 6, further-throws: after-moving}

cases:
  a piece enters and goes on:
    {rules: {}, moves: throw-3 in-3 throw-2 in-2 throw-4, legal: 3-7 in-4, board: 3 | 2, hand: [1, 1]}
  a board is any squares:
    {rules: {board: {squares: a1-b2 c3}, track: {first: a1-c3 b1, second: c3-a1}}, moves: throw-4, legal: in-b1}
  North's track mirrors South's: {rules: {track: {own: 1-12}}, moves: throw-1 in-1 throw-2, legal: in-11}
  by a half turn: {rules: {board: {squares: a1-c2}, track: {own: a1-c1}}, moves: throw-1 in-a1 throw-1, legal: in-c2}
  or by a fold:
    {rules: {board: {like: twenty-squares, squares: i2}, track: {own: a1-c1}}, moves: throw-1 in-a1 throw-1, legal: in-a3}
  pieces may begin on the board:
    {rules: {hand: null, start: {first: 1-3 5*2, second: 12}}, board: 1 2 3 5*2 | 12, hand: [0, 0]}
  a track comes back over itself:
    {rules: {track: 1-4 3-1}, from: 2 2/2 | 1, moves: throw-1 2-1, board: 2 1/2 |, hand: [0, 1]}
  two visits may lead to one square:
    {rules: {track: 1-4 3-1 2-4}, from: 2 2/3 | 1, moves: throw-1 2-3-way-2, board: 2 3/3 | 1}

  a branch may be taken from rest:
    {rules: {<<: *fork, branching: may-from-rest}, from: 2 3 | 1, moves: throw-2, legal: 2-4 3-10 3-5}
  or must: {rules: {<<: *fork, branching: must-from-rest}, from: 2 3 | 1, moves: throw-2, legal: 2-4 3-10}
  or in passing: {rules: {<<: *fork, branching: in-passing}, from: 2 3 | 1, moves: throw-2, legal: 2-4 2-9 3-10 3-5}
  a branch joins the track again:
    {rules: {<<: *fork, branching: must-from-rest}, from: 3 | 1, moves: throw-4, legal: 3-8}
  or leads off: {rules: {branches: [2 off], branching: may-from-rest}, from: 2 | 1, moves: throw-1, legal: 2-3 2-off}
  or makes a loop:
    {rules: {branches: [12 9], branching: in-passing, finish: dead-end}, from: 11 | 1, moves: throw-6, legal: 11-9}
  a tight loop is played:
    {rules: {branches: [12 9], branching: in-passing}, from: 11 | 1, moves: throw-6, legal: 11-9 11-off}
  but not so often round as to lose count:
    rules: {branches: [12 9], branching: in-passing, clauses: {far: {when: the dice fall, then: gain a move of 40}}}
    moves: throw-6
    result: unfinished

  a throw is named by its faces: {rules: {dice: 1 long die marked 1 2 5 6}, legal: throw-1 throw-2 throw-5 throw-6}
  or by how many are up: {rules: *cowries, legal: throw-0-up throw-1-up throw-2-up throw-3-up throw-4-up}
  a throw of nothing is passed: {rules: *cowries, moves: throw-0-up, legal: pass, next: first}
  a table gives its value: {rules: {<<: *cowries, values: {0: 8}}, moves: throw-0-up, legal: in-8}
  by its faces first:
    {rules: {dice: [1 stick marked 0 4, 1 stick marked 0 6], bias: even, values: {6-4: 9, 1 up: 2, 6: 3}},
     moves: throw-4-6 in-9 throw-6-0 in-3 throw-4-0, legal: 9-11 in-2}
  dice are added: {rules: {<<: *two, dice-use: total}, moves: throw-5-2, legal: in-7}
  or used apart: {rules: *two, moves: throw-5-2 in-5, legal: 5-7 in-2, next: first}
  each by its own value: {rules: {<<: *two, values: {5: 0}}, moves: throw-5-2 in-2, next: second}
  a double is nothing special: {rules: {<<: *two, doubles: none}, moves: throw-2-2 in-2 2-4, next: second}
  or is played twice: {rules: {<<: *two, doubles: twice}, moves: throw-2-2 in-2 2-4 4-6 6-8, next: second}
  or thrown after:
    {rules: {<<: *two, doubles: again, further-throws: after-moving}, moves: throw-2-2 in-2 2-4, next: first, count: 21}
  or both:
    {rules: {<<: *two, doubles: twice-and-again, further-throws: after-moving}, moves: throw-2-2 in-2 2-4 4-6 6-8,
     next: first, count: 21}
  a double of the right number still gives one throw:
    {rules: {<<: [*two, *again], doubles: again}, moves: throw-3-3 in-3 3-6 throw-2-1 in-2 2-3, next: second}
  the first throw may be a double: {rules: {<<: *two, first-throw: any}, moves: throw-2-2, legal: in-2}
  or is thrown again: {rules: {<<: *two, first-throw: no-double}, moves: throw-2-2 throw-3-3 throw-2-1, legal: in-1 in-2}
  but only the first:
    {rules: {<<: [*two, *again], first-throw: no-double}, moves: throw-5-1 in-5 5-6 throw-2-2, legal: 6-8 in-2}
  a further throw follows the move: {rules: *again, moves: throw-6 in-6 throw-1 6-7, next: second}
  even a pass: {rules: *again, from: 11 | 1, moves: throw-6 pass throw-1, legal: 11-12}
  or is saved up: {rules: {<<: *again, further-throws: saved-up}, moves: throw-6 throw-1, legal: in-1 in-6}
  a kept throw need not be used: {rules: {kept-throw: 1}, moves: throw-1, legal: in-1 pass}
  and serves later: {rules: {kept-throw: 1}, moves: throw-1 pass throw-2 in-2 throw-4 in-4 4-5, board: 5 | 2, next: second}
  numbers stay whole: {rules: {<<: *two, spending: whole}, moves: throw-3-1, legal: in-1 in-3}
  or are added: {rules: {<<: *two, spending: or-added}, moves: throw-3-1, legal: in-1 in-3 in-4}
  which uses both: {rules: {<<: *two, spending: or-added}, moves: throw-3-1 in-4, next: second}
  or are divided: {rules: {spending: divided}, moves: throw-5 in-3, legal: 3-4 3-5 in-1 in-2}
  either number may be played first: {rules: *two, from: 9 | 1, moves: throw-3-2, legal: 9-11 9-12}
  or only the larger, if not both: {rules: {<<: *two, must-use: most}, from: 9 | 1, moves: throw-3-2, legal: 9-12}
  both, if they can be:
    {rules: {<<: *two, must-use: most, blocks: no-landing}, from: 1 8 | 7*2 9*2, moves: throw-5-1, legal: 1-2 8-off}
  which need not be so:
    {rules: {<<: *two, blocks: no-landing}, from: 1 8 | 7*2 9*2, moves: throw-5-1, legal: 1-2 1-6 8-off}
  a number that a move would lose is not used:
    rules: {<<: *two, must-use: most, regions: {pit: 6}, clauses: {pit: {when: a piece lands, if: target is in pit, then: lose every throw}}}
    from: 1 | 12
    moves: throw-5-1
    legal: 1-2
  a player may decline: {rules: {must-use: optional}, moves: throw-3, legal: in-3 pass}

  a piece enters on the first square: {rules: {entry: first-square}, moves: throw-4, legal: in-1}
  only with certain throws: {rules: {enter-on: 1 6}, from: 2 | 1, holding: [1, 0], moves: throw-4, legal: 2-6}
  such as this: {rules: {enter-on: 1 6, enter-first: free}, from: 2 | 1, holding: [1, 0], moves: throw-6, legal: 2-8 in-6}
  it must if it can: {rules: {enter-first: if-possible}, from: 2 | 1, holding: [1, 0], moves: throw-6, legal: in-6}
  or else another moves:
    {rules: {enter-on: 6, enter-first: if-possible}, from: 2 | 1, holding: [1, 0], moves: throw-4, legal: 2-6}
  or none does: {rules: {enter-on: 6, enter-first: always}, from: 2 | 1, holding: [1, 0], moves: throw-4, legal: pass}

  pieces stand together: {rules: {together: never}, from: 2 4*2 | 1, moves: throw-2, legal: 2-4 4-6}
  or never: {rules: {stacking: never, safe: 4, on-safe: shared}, from: 2 4 | 1, moves: throw-2, legal: 4-6}
  or where it is safe:
    {rules: {stacking: where-safe, safe: 4, on-safe: shared}, from: 2 4 6 | 1, moves: throw-2, legal: 2-4 6-8}
  they may travel together: {rules: {together: may}, from: 4*3 | 1, moves: throw-2, legal: 4-6 4-6-all}
  or must: {rules: {together: must}, from: 4*3 | 1, holding: [2, 0], moves: throw-2, legal: 4-6-all in-2}
  and all go: {rules: {together: must}, from: 11*3 | 1, moves: throw-2 11-off-all, board: off*3 | 1, result: first}
  opponents share: {rules: {<<: *peace, hit: none}, from: 2 | 4, moves: throw-2 2-4, board: 4 | 4}
  or bar the way: {rules: {<<: *peace, hit: barred}, from: 2 | 4, moves: throw-2, legal: pass}
  a hit sends back: {rules: {blocks: none}, from: 2 | 3 4*2, moves: throw-2 2x4, board: 4 | 3, hand: [0, 2]}
  or to the first square: {rules: {hit: restarts}, from: 2 | 4*2, moves: throw-2 2-4, board: 4 | 1*2}
  or captures: {rules: {hit: captures}, from: 2 | 4*2 9, moves: throw-2 2-4, board: 4 | 9, taken: [2, 0]}
  by passing: {rules: {hit-by: passing}, from: 2 | 2 3 4 5 6, moves: throw-3 2-5, board: 5 | 2 5 6}
  or either way: {rules: {hit-by: landing-or-passing}, from: 2 | 3 4 5 6, moves: throw-3 2-5, board: 5 | 6}
  a pair is not hit: {rules: {blocks: shared}, from: 2 | 4*2, moves: throw-2 2-4, board: 4 | 4*2}
  nor landed on: {rules: {blocks: no-landing}, from: 2 3 | 4*2, moves: throw-2, legal: 3-5}
  nor passed: {rules: {blocks: no-passing}, from: 2 3 5 | 4*2, moves: throw-2, legal: 5-7}
  a safe piece bars its square: {rules: {safe: 4 5, on-safe: barred}, from: 2 3 | 4, moves: throw-2, legal: 3-5}
  or shares it: {rules: {safe: 4, on-safe: shared}, from: 2 | 4, moves: throw-2 2-4, board: 4 | 4}
  a square may be safe for one side:
    {rules: {safe: {first: 4, second: 5}, on-safe: barred}, from: 2 3 | 4 5, moves: throw-2 2-4, board: 3 4 | 5}
  a square gives a throw: {rules: {again-at: 3}, moves: throw-3 in-3, next: first, count: 6}
  a hit gives none: {rules: {after-hit: none}, from: 2 | 4*2, moves: throw-2 2-4, next: second}
  or one: {rules: {after-hit: again}, from: 2 | 4*2, moves: throw-2 2-4 throw-1 4-5, next: second}
  or one for each: {rules: {after-hit: again-for-each}, from: 2 | 4*2, moves: throw-2 2-4 throw-1 4-5, next: first}

  a piece leaves exactly: {rules: {}, from: 9 10 11 | 1, moves: throw-3, legal: 10-off 9-12}
  or by any throw: {rules: {finish: at-least}, from: 9 10 11 | 1, moves: throw-3, legal: 10-off 11-off 9-12}
  or by a larger one from the rear: {rules: {finish: exact-or-rearmost}, from: 10 11 | 1, moves: throw-5, legal: 10-off}
  two numbers may bring one piece off:
    {rules: {<<: *two, finish: at-least}, from: 11*2 | 1, moves: throw-5-4, legal: 11-off-with-4 11-off-with-5}
  or goes round: {rules: {finish: round-again, goal: captures-all}, from: 10 | 2, moves: throw-4, legal: 10-2}
  or stops: {rules: {finish: dead-end}, from: 10 | 1, moves: throw-3, legal: pass}
  none leaves before all are home: {rules: {home: 9-12}, from: 8 10 | 1, moves: throw-3, legal: 8-11}
  and then it may: {rules: {home: 9-12}, from: 9 10 off | 1, moves: throw-3, legal: 10-off 9-12}
  the last piece wins: {rules: {}, from: 12 off | 1, moves: throw-1 12-off, result: first, why: all-off}
  but no earlier one: {rules: {}, from: 3 12 | 1, moves: throw-1 12-off, result: playing}
  or the first does: {rules: {goal: first-off}, from: 3 12 | 1, moves: throw-1 12-off, result: first, why: first-off}
  whoever loses their last piece has lost the race:
    {rules: {hit: captures}, from: 2 | 4 off, moves: throw-2 2-4, result: first, why: no-pieces}
  capturing all wins:
    {rules: {hit: captures, goal: captures-all}, from: 2 | 4, had: [0, 3], moves: throw-2 2-4, result: first}
  unless one has got away:
    {rules: {hit: captures, goal: captures-all}, from: 2 | 4 off, moves: throw-2 2-4, result: draw}
  or capturing most:
    {rules: {hit: captures, goal: most-captures}, from: 2 | 4, had: [0, 3], moves: throw-2 2-4, result: second}
  or nothing does: {rules: {goal: by-clauses}, from: 12 | 1, moves: throw-1 12-off, result: playing}
  too few pieces lose:
    {rules: {hit: captures, reduced-to: 1}, from: 2 3 | 4 9, moves: throw-2 2-4, result: first, why: few-pieces}
