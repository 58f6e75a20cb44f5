# Named positions for the rules of pieces. rule_cases.py says how to read them.

base: {board: alquerque, start: {first: a1, second: e5}, move: step, directions: any,
       blocked: loses, end: no-pieces, winner: captures-all}

parts:
  - &hop {capture: hop, capture-directions: any}
  - &crown {promotion: far-row, king-move: step, king-lines: all}
  - &king {<<: [*hop, *crown], king-capture: short}
  - &hand {start: null, hand: 2, place: anywhere}
  - &mill {line: three-takes, takes-from: board, line-takes: any, double-line: takes-one}
  - &hunt {<<: *hop, hunter: second}
  - &pen {<<: *hunt, board: alquerque-with-triangle, pen: c5 b6 c6 d6 a7 c7 e7}

cases:
  a board is any list of lines:
    {rules: {board: [a1 b1 c1, a1 a2], start: {first: a1, second: c1}}, board: a1 | c1, legal: a1-a2 a1-b1}
  a piece is placed on any empty point:
    {rules: {<<: *hand, first-move: any}, moves: c3, count: 24, hand: [1, 2]}
  the first move is prescribed:
    {rules: {first-move: [a1-b2]}, legal: a1-b2}
  the reply must capture:
    {rules: {<<: *hop, start: {first: c2, second: c4}, reply: capture}, moves: c2-c3, legal: c4xc2}
  the reply is free:
    {rules: {<<: *hop, start: {first: c2, second: c4}, reply: free}, moves: c2-c3, count: 4}
  a step goes along any line:
    {rules: {move: step, directions: any}, from: c2 | e5, legal: c2-b2 c2-c1 c2-c3 c2-d2}
  no step goes backwards:
    {rules: {directions: not-backwards}, from: c2 | e5, legal: c2-b2 c2-c3 c2-d2}
  North's forwards is down the board:
    {rules: {directions: forwards}, from: a1 | c3, mover: second, legal: c3-b2 c3-c2 c3-d2}
  pieces that do not move are blocked:
    {rules: {move: none, directions: null, blocked: loses}, result: second, why: blocked}

  a hop takes the piece passed over:
    {rules: *hop, from: c2 | c3 e5, moves: c2xc4, board: c4 | e5, taken: [1, 0]}
  there is no hop without capture:
    {rules: {capture: none}, from: a2 | a3, legal: a2-a1 a2-b2}
  a compulsory capture goes any way:
    {rules: {<<: *hop, must-capture: always}, from: c3 | c2 c4 d3, legal: c3xc1 c3xc5 c3xe3}
  no capture goes backwards:
    {rules: {<<: *hop, must-capture: always, capture-directions: not-backwards}, from: c3 | c2 c4 d3, legal: c3xc5 c3xe3}
  captures go only forwards:
    {rules: {<<: *hop, must-capture: always, capture-directions: forwards}, from: c3 | c2 c4 d3, legal: c3xc5}
  a capture may be declined:
    {rules: {<<: *hop, must-capture: never}, from: a2 | a3, legal: a2-a1 a2-b2 a2xa4}
  a capture ends the turn:
    {rules: {<<: *hop, chains: none}, from: a1 | a2 a4, moves: a1xa3, next: second}
  a chain may be broken off:
    {rules: {<<: *hop, chains: optional}, from: a1 | a2 a4, moves: a1xa3, legal: a3xa5 pass}
  a chain must be finished:
    {rules: {<<: *hop, chains: compulsory}, from: a1 | a2 a4, moves: a1xa3, legal: a3xa5}

  nothing is promoted:
    {rules: {promotion: none}, from: c4 | e1, moves: c4-c5, board: c5 | e1}
  the far row promotes:
    {rules: *crown, from: c4 | e1, moves: c4-c5, board: Kc5 | e1}
  only a far corner promotes:
    {rules: {<<: *crown, promotion: far-corners}, from: a4 | c2, moves: a4-a5 c2-c1, board: Ka5 | c1}
  a near corner promotes too:
    {rules: {<<: *crown, promotion: any-corner}, from: a2 | c2, moves: a2-a1, board: Ka1 | c2}
  promotion ends a chain:
    {rules: {<<: *king, chains: compulsory, chain-promotion: ends-chain}, from: a3 | a4 b5, moves: a3xa5,
     board: Ka5 | b5, next: second}
  a new king goes on capturing:
    {rules: {<<: *king, chains: compulsory, chain-promotion: goes-on}, from: a3 | a4 b4 e1, moves: a3xa5 a5xc3, board: Kc3 | e1}
  a piece that passes through is not promoted:
    {rules: {<<: *king, chains: compulsory, chain-promotion: only-at-rest}, from: a3 | a4 b4 e1, moves: a3xa5 a5xc3, board: c3 | e1}
  a short king steps and hops backwards:
    {rules: {<<: *king, directions: forwards, capture-directions: forwards}, from: Kb5 | b4, legal: b5-a5 b5-c5 b5xb3}
  a long king slides:
    {rules: {<<: *crown, king-move: slide}, from: Kb1 a1 | d1 b4, legal: a1-a2 a1-b2 b1-b2 b1-b3 b1-c1}
  a long king lands anywhere beyond:
    {rules: {<<: *king, must-capture: always, king-capture: long}, from: Ka1 | a3, legal: a1xa4 a1xa5}
  a long king lands just behind:
    {rules: {<<: *king, must-capture: always, king-capture: long-landing-behind}, from: Ka1 | a3, legal: a1xa4}
  a king sweeps a line:
    {rules: {<<: *king, king-capture: sweep}, from: Ka1 | a2 a4 e5, moves: a1xa5, taken: [2, 0]}
  a king is long only on its lines:
    {rules: {<<: *crown, king-move: slide, king-lines: [a1-e5], king-elsewhere: short}, from: Ka1 | d4,
     legal: a1-a2 a1-b1 a1-b2 a1-c3}
  a king keeps to its lines:
    {rules: {<<: *crown, king-move: slide, king-lines: [a1-e5], king-elsewhere: never}, from: Ka1 | d4, legal: a1-b2 a1-c3}

  a line counts for nothing:
    {rules: {line: none}, from: a1 b1 c2 | e5, moves: c2-c1, next: second}
  a line removes any piece:
    {rules: *mill, from: a1 b1 c2 | a5 b5 c5 e3, moves: c2-c1, legal: xa5 xb5 xc5 xe3}
  a line removes a loose piece first:
    {rules: {<<: *mill, line-takes: loose-first}, from: a1 b1 c2 | a5 b5 c5 e3, moves: c2-c1, legal: xe3}
  a line is broken when no piece is loose:
    {rules: {<<: *mill, line-takes: loose-first}, from: a1 b1 c2 | a5 b5 c5, moves: c2-c1, legal: xa5 xb5 xc5}
  a removal is lost when no piece is loose:
    {rules: {<<: *mill, line-takes: loose-only}, from: a1 b1 c2 | a5 b5 c5, moves: c2-c1, next: second, taken: [0, 0]}
  a line takes from the hand:
    {rules: {<<: [*mill, *hand], takes-from: hand-first}, from: a1 b1 | e5, holding: [1, 2], moves: c1, hand: [0, 1], taken: [1, 0]}
  two lines remove one:
    {rules: *mill, from: b1 c1 a2 a3 b2 | e5 e4 d5, moves: b2-a1 xe5, next: second}
  two lines remove two:
    {rules: {<<: *mill, double-line: takes-two}, from: b1 c1 a2 a3 b2 | e5 e4 d5, moves: b2-a1 xe5 xe4, next: second, taken: [2, 0]}

  a blocked player passes:
    {rules: {blocked: passes}, from: a2 | a1 a3 b2, legal: pass}
  play stops when both are blocked:
    {rules: {blocked: passes, directions: forwards}, from: a5 | a1, moves: pass, result: draw, why: blocked}
  a block stops play and captures decide:
    {rules: {blocked: ends, winner: most-captures}, from: a2 | a1 a3 b2, had: [2, 1], result: first}
  the last piece is captured:
    {rules: {<<: *hop, end: no-pieces, winner: captures-all}, from: a1 | a2, moves: a1xa3, result: first, why: no-pieces}
  one piece is left and nobody wins:
    {rules: {<<: *hop, end: one-piece, winner: nobody}, from: a1 e1 | a2 e5, moves: a1xa3, result: draw, why: one-piece}
  one hand empties:
    {rules: {<<: *hand, end: one-hand-empty}, moves: a1 a2 a3, why: hand-empty}
  both hands empty:
    {rules: {<<: *hand, end: both-hands-empty}, moves: a1 a2 a3 a4, why: hand-empty}
  play goes on too long with no capture:
    {rules: {quiet-limit: 2}, moves: a1-a2 e5-e4, result: draw, why: no-captures}
  a removal belongs to its turn:
    {rules: {<<: *mill, turn-limit: 2}, from: a1 b1 c2 | a5 e5, moves: c2-c1 xa5 e5-e4, result: draw, why: turn-limit}
  enough captures win:
    {rules: {<<: *hop, capture-goal: 2}, from: a1 | a2 e5, had: [1, 0], moves: a1xa3, result: first, why: enough-captures}
  too few pieces lose, but not for a hunter:
    {rules: {<<: *hunt, reduced-to: 2}, from: a2 e1 e2 | a3, moves: e1-d1 a3xa1, result: second, why: few-pieces}

  the hands are unequal:
    {rules: {hand: {first: 2, second: 0}, place: anywhere}, moves: c3, hand: [1, 0], legal: e5-d4 e5-d5 e5-e4}
  a player may place or move:
    {rules: {hand: 2, place: or-move}, count: 26}
  no line is made by placing:
    {rules: {<<: *hand, board: grid-3x2, place: making-no-line}, from: a1 b1 | a2, holding: [1, 1], legal: b2 c2}
  a piece slides:
    {rules: {move: slide, directions: forwards}, from: b1 | b4, legal: b1-b2 b1-b3}
  a piece flies:
    {rules: {move: fly}, count: 23}
  only the side with few pieces flies:
    {rules: {flying: 1}, from: a1 | e5 e4, moves: a1-b4, legal: e4-d4 e4-e3 e5-d4 e5-d5}
  a side keeps off some points:
    {rules: {<<: *hop, off-limits: {first: a3 b1, second: ""}}, from: a1 | a2, legal: a1-b2}
  a sliding piece stops short of points that are off limits:
    {rules: {move: slide, directions: forwards, off-limits: {first: b3, second: ""}}, from: b1 | e5, legal: b1-b2}
  the most moves that a board allows:
    {rules: {board: grid-14x9, move: fly}, count: 3906, from: "a1 b1 c1 d1 e1 f1 g1 a2 b2 c2 d2 e2 f2 g2 a3 b3 c3 d3 e3 f3 g3
     a4 b4 c4 d4 e4 f4 g4 a5 b5 c5 d5 e5 f5 g5 a6 b6 c6 d6 e6 f6 g6 a7 b7 c7 d7 e7 f7 g7 a8 b8 c8 d8 e8 f8 g8
     a9 b9 c9 d9 e9 f9 g9 | n9"}

  nobody is huffed:
    {rules: {<<: *hop, huff: none}, from: a1 e1 | a2, moves: e1-e2, legal: a2-a3 a2-b2}
  a piece that did not capture may be huffed:
    {rules: {<<: *hop, huff: optional}, from: a1 e1 | a2, moves: e1-e2, legal: a2-a3 a2-b2 huff-a1}
  a piece must be huffed where it has gone:
    {rules: {<<: *hop, huff: compulsory}, from: a1 e1 | a2 b2, moves: a1-b1, legal: huff-b1}
  whoever huffs then moves:
    {rules: {<<: *hop, huff: optional}, from: a1 e1 | a2, moves: e1-e2 huff-a1, next: second, taken: [0, 1], legal: a2-a1 a2-a3 a2-b2}
  any capture escapes the huff:
    {rules: {<<: *hop, huff: compulsory}, from: a1 e1 | a2 e2, moves: e1xe3, legal: a2-a3 a2-b2}

  both sides capture:
    {rules: {<<: *hop, hunter: none, must-capture: always}, from: a2 | a3, legal: a2xa4}
  with no hunter, the second player captures too:
    {rules: {<<: *hop, hunter: none, must-capture: always}, from: a2 | a3, mover: second, legal: a3xa1}
  South hunts:
    {rules: {<<: *hop, hunter: first, must-capture: always}, from: a2 | a3, legal: a2xa4}
  the hunted do not capture:
    {rules: *hunt, from: a2 | a3, legal: a2-a1 a2-b2}
  a hunter keeps to the same directions:
    {rules: {<<: *hunt, directions: forwards, hunter-directions: same}, from: e1 | a4, mover: second, legal: a4-a3}
  a hunter goes any way:
    {rules: {<<: *hunt, directions: forwards, hunter-directions: any}, from: e1 | a4, mover: second, legal: a4-a3 a4-a5 a4-b4}
  a blocked hunter loses:
    {rules: {<<: *hunt, blocked: hunter-loses}, from: a1 a3 a4 b2 c2 | a2, mover: second, result: first}
  the hunted pass when blocked:
    {rules: {<<: *hunt, blocked: hunter-loses}, from: a2 | a1 a3 b2, legal: pass}
  a hunter shut in the pen loses:
    {rules: *pen, from: c5 b4 c4 d4 | c7, result: first, why: confined}
  a hunter that could hop out is not shut in:
    {rules: *pen, from: c5 b4 c4 | c7, result: playing}

  three in a line win:
    {rules: {line: three-wins, winning-lines: any}, from: a1 c1 b2 | e5, moves: b2-b1, result: first, why: line}
  three are not four:
    {rules: {line: four-wins}, from: a1 c1 b2 e1 | e5, moves: b2-b1, result: playing}
  four in a line win:
    {rules: {line: four-wins}, from: a1 c1 b2 d1 | e5, moves: b2-b1, result: first}
  five in a line win:
    {rules: {line: five-wins}, from: a1 b1 c1 d1 e2 | e5, moves: e2-e1, result: first}
  the starting line does not win:
    {rules: {line: three-wins, winning-lines: not-at-start, start: {first: a1 b1 c1, second: e5}},
     moves: b1-b2 e5-e4 b2-b1, result: playing}
  a line across does not win:
    {rules: {line: three-wins, winning-lines: diagonal}, from: a1 c1 b2 | e5, moves: b2-b1, result: playing}
  a diagonal line wins:
    {rules: {line: three-wins, winning-lines: diagonal}, from: a1 c3 b1 | e5, moves: b1-b2, result: first}
  a line that misses the centre does not win:
    {rules: {line: three-wins, line-through: c3}, from: a1 c1 b2 | e5, moves: b2-b1, result: playing}
  a line through the centre wins:
    {rules: {line: three-wins, line-through: c3}, from: a1 c3 b1 | e5, moves: b1-b2, result: first}
