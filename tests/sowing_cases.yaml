# Named positions for the rules of sowing. rule_cases.py says how to read them.
#     c b a
#     A B C

base: {rows: 2, holes: 3, counters: 2, direction: anticlockwise, sow: following-holes, origin: sown,
       empty-row: ends-on-turn, winner: most-captures, leftovers: owner}

parts:
  - &relay {relay: occupied, endless: unfinished}
  - &opening {holes: 4, opening: lift-next, after-opening: opponent}
  - &singles {singles: bear-off, singles-taken: leaving, singles-phase: lasting}
  - &survival {winner: last-with-counters, leftovers: null}

cases:
  the board is filled evenly:
    {rules: {rows: 2, holes: 4, counters: 3}, board: 3 3 3 3 | 3 3 3 3, legal: A B C D}
  anticlockwise runs from South's right into North's row:
    {rules: {direction: anticlockwise, sow: following-holes, opening: none}, moves: B, board: 2 0 3 | 3 2 2}
  clockwise runs from South's left into North's row:
    {rules: {direction: clockwise}, moves: B, board: 3 0 2 | 2 2 3}
  a hole with more counters than there are holes sows itself:
    {rules: {origin: sown}, from: 14 0 0 | 0 0 0, moves: A, board: 2 3 3 | 2 2 2}
  a hole with more counters than there are holes is skipped each time round:
    {rules: {origin: skipped}, from: 14 0 0 | 0 0 0, moves: A, board: 0 3 3 | 3 3 2}
  a single lap stops in an occupied hole:
    {rules: {relay: none}, from: 1 2 0 | 0 0 1, moves: A, board: 0 3 0 | 0 0 1, laps: 1}
  a relay goes on to an empty hole:
    {rules: *relay, from: 1 2 0 | 0 0 1, moves: A, board: 0 0 1 | 1 1 1, laps: 2}
  an endless move is unfinished:
    {rules: *relay, from: 2 0 1 | 0 2 1, moves: A, result: unfinished, why: endless-move}
  an endless move loses:
    {rules: {<<: *relay, endless: loses}, from: 2 0 1 | 0 2 1, moves: A, result: second}
  an endless move draws:
    {rules: {<<: *relay, endless: draw}, from: 2 0 1 | 0 2 1, moves: A, result: draw}
  the hole opposite is taken:
    {rules: {capture: opposite}, from: 1 0 0 | 1 5 1, moves: A, board: 0 1 0 | 1 0 1, taken: [5, 0]}
  nothing is taken from an empty hole of the opponent:
    {rules: {capture: opposite}, from: 0 0 2 | 1 0 0, moves: C, taken: [0, 0]}
  nothing is taken where there is no capture:
    {rules: {capture: none}, from: 1 0 0 | 1 5 1, moves: A, taken: [0, 0]}

  the opening stops at a disturbed hole:
    {rules: {<<: *opening, opening-ends: next-disturbed}, moves: A, board: 1 3 3 0 | 3 3 0 3, next: second}
  the opening stops short of going round:
    {rules: {<<: *opening, opening-ends: one-round}, moves: A, board: 0 3 3 0 | 3 3 2 2}
  the opening stops at an empty hole and the opener moves again:
    {rules: {<<: *opening, holes: 3, opening-ends: next-empty, after-opening: opener}, moves: A,
     board: 0 3 3 | 0 3 3, next: first}

  singles cross over where there is no last phase:
    {rules: {singles: none}, from: 0 0 1 | 0 1 0, moves: C, board: 0 0 0 | 1 1 0}
  a single is taken as it leaves the row:
    {rules: *singles, from: 1 0 1 | 0 1 0, moves: C, board: 1 0 0 | 0 1 0, taken: [1, 0]}
  a single is taken as it reaches the last hole:
    {rules: {<<: *singles, singles-taken: reaching}, from: 1 1 0 | 0 1 0, moves: B, taken: [1, 0]}
  a single is taken where it rests before a hole of the opponent:
    {rules: {<<: *singles, singles-taken: resting}, from: 1 0 1 | 0 1 0, moves: C, taken: [1, 0]}
  the last phase lasts when counters meet:
    {rules: *singles, from: 1 1 0 | 1 0 1, moves: A c, taken: [0, 1]}
  the last phase is off for a move that begins with a pair:
    {rules: {<<: *singles, singles-phase: each-move}, from: 1 1 0 | 1 0 1, moves: A c, taken: [0, 0]}
  the last phase holds through a relay:
    {rules: {<<: [*singles, *relay], singles-phase: each-move}, from: 1 1 0 | 0 1 0, moves: A, taken: [1, 0]}
  the last phase is off for a lap that begins with a pair:
    {rules: {<<: [*singles, *relay], singles-phase: each-lap}, from: 1 1 0 | 0 1 0, moves: A, taken: [0, 0]}
  captures go on among singles:
    {rules: {<<: *singles, capture: opposite, singles-capture: continues}, from: 1 0 0 | 1 1 0, moves: A, taken: [1, 0]}
  captures stop among singles:
    {rules: {<<: *singles, capture: opposite, singles-capture: stops}, from: 1 0 0 | 1 1 0, moves: A, taken: [0, 0]}

  an empty row may be refilled before its turn:
    {rules: {empty-row: ends-on-turn}, from: 0 0 1 | 0 0 1, moves: C c, result: playing}
  an empty row stops play after the move:
    {rules: {empty-row: ends-after-move, winner: most-captures, leftovers: owner}, from: 0 0 1 | 0 0 1,
     moves: C, result: second, why: empty-row, taken: [0, 2]}
  an empty row stops a relay:
    {rules: {<<: [*relay, *survival], empty-row: ends-at-once}, from: 0 0 1 | 3 0 0, moves: C, laps: 1, result: second}
  an empty row passes:
    {rules: {empty-row: passes}, from: 0 0 0 | 1 0 0, legal: pass}
  the last with counters wins though behind:
    {rules: *survival, from: 0 0 0 | 1 0 0, had: [9, 0], result: second}
  leftovers count for nobody:
    {rules: {leftovers: nobody}, from: 0 0 0 | 5 0 0, had: [2, 2], result: draw}
