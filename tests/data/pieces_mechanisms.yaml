# Mechanisms that the DLP's records need. sowing_mechanisms.yaml says what these are.

base: {move: step, directions: any, blocked: loses, end: no-pieces, winner: captures-all}

parts:
  - &hop {capture: hop, capture-directions: any}
  - &draughts {<<: *hop, directions: forwards, must-capture: always, chains: compulsory, promotion: far-row,
               chain-promotion: goes-on, king-move: slide, king-capture: long, king-lines: all}
  - &longest {when: a move is considered, if: the move is a hop, then: require the longest chain}
  - &dark {board: dark-squares-8x8,
           start: {first: a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3, second: b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8}}
  - &dama
    <<: *draughts
    board: squares-8x8
    start:
      first: a2 b2 c2 d2 e2 f2 g2 h2 a3 b3 c3 d3 e3 f3 g3 h3
      second: a6 b6 c6 d6 e6 f6 g6 h6 a7 b7 c7 d7 e7 f7 g7 h7
    directions: not-backwards
    capture-directions: not-backwards
    clauses:
      longest: *longest
      no-turning-back: {when: a move is considered, if: the move goes back the way it came, then: forbid it}

games:
  847:
    counted: true
    rules: *dama
    cases:
      the longest chain must be begun: {from: a2 e2 | a3 e3 e5, legal: e2xe4}
      equal chains are free: {from: a2 e2 | a3 e3, legal: a2xa4 e2xe4}
      a king does not turn back: {from: Kd4 | d7 d2 a1, moves: d4xd8, next: second}
      a man crowned in a chain goes on as a king: {from: d6 | d7 g8 a1, moves: d6xd8, legal: d8xh8}

  turkish:
    counts: [8, 64, 708, 7462, 83126]
    rules: {<<: *dama, chain-promotion: only-at-rest}

  brazilian:
    counts: [7, 49, 302, 1469, 7341, 36286]
    rules:
      <<: [*dark, *draughts]
      chain-promotion: only-at-rest
      clauses:
        longest: *longest
        taken-pieces-stand: {when: a piece lands, if: the move is a hop, then: close victim}
        until-the-turn-ends: {when: a turn ends, then: open the board}
    cases:
      a taken piece stands in the way until the chain is over:
        {from: Kd4 | f6 b2 h2, moves: d4xg7, next: second, holes: {}}

  1229:
    rules:
      <<: [*dark, *draughts]
      clauses:
        kings-take-all:
          when: a move is considered
          if: [the move is a hop, origin holds a king]
          then: require the longest chain
    cases:
      a king must take the most, and a man need not: {from: Ka1 h2 | c3 f6 g3, legal: a1xd4 a1xe5 h2xf4}
      of the king's landings only those that go on are left: {from: Ka1 | c3 g5, legal: a1xf6}

  1194:
    rules:
      <<: *draughts
      board: dark-squares-12x12
      start: {first: a1, second: l12}
      must-capture: never
      chains: optional
      clauses:
        along-one-diagonal:
          when: a move is considered
          if: [the move is in a chain, origin holds a king, origin is not in edge, the move does not go straight on]
          then: forbid it
    cases:
      in the open a king keeps to its diagonal: {from: Ka1 | b2 j10 b4, moves: a1xc3, legal: c3xk11 c3xl12 pass}
      at the edge it may turn: {from: Kc3 | b4 b6 l2, moves: c3xa5 a5xc7, board: Kc7 | l2}

  787:
    rules:
      <<: *hop
      board: circles-3x6
      chains: optional
      start: {first: a1 a2 a3 b1 b2 b3 c1 c2 c3, second: a4 a5 a6 b4 b5 b6 c4 c5 c6}
    cases:
      only the centre is free at first: {legal: a1-o1 a2-o1 a3-o1}
      a hop follows a ring past its ends: {from: c6 | c1, legal: c6-b6 c6-c5 c6xc2}
      or crosses the centre: {from: a1 | o1 c1, moves: a1xa4, board: a4 | c1}
      two hops that join the same points have their own names:
        {rules: {board: circles-1x4, start: {first: a1, second: a2 a4}}, legal: a1-o1 a1xa2xa3 a1xa4xa3}
      a slide that could go either way round is one move:
        {rules: {board: circles-1x4, move: slide, start: {first: a1, second: o1}}, legal: a1-a2 a1-a3 a1-a4 a1xa3}

  782:
    counted: true
    rules:
      board: circles-1x8
      start: {first: a1 a2 a3 a4, second: a5 a6 a7 a8}
      clauses:
        beside-an-enemy:
          when: a move is considered
          if: [target is in centre, none of neighbours of origin holds an opposing piece]
          then: forbid it
    cases:
      only the outer pieces may go to the centre: {legal: a1-o1 a4-o1}

  789:
    rules:
      board: squares-5x5
      hand: 12
      place: anywhere
      clauses:
        centre-stays-free:
          when: a move is considered
          if: [the move is a placing, target is in centre]
          then: forbid it
        enclosing: {when: a piece lands, if: the move is a step, then: take enclosed}
        second-of-two:
          when: a turn ends
          if: tally placed is 1
          then: [set tally placed to 0, skip the other rules]
        first-of-two:
          when: a turn ends
          if: the move is a placing
          then: [add 1 to tally placed, move again]
    cases:
      two are placed at a time: {moves: a1 b1 c1, next: second, count: 21, board: a1 b1 | c1}
      a piece is taken between two, on each side at once: {from: c1 a3 e3 c2 | b3 d3 a5, moves: c2-c3, taken: [2, 0]}
      two in a line are not: {from: d2 a3 | b3 c3, moves: d2-d3, taken: [0, 0]}
      nor is one that steps between: {from: c2 | b3 d3, moves: c2-c3, taken: [0, 0]}

  646:
    rules:
      board: squares-9x9
      start: {first: d1 e1 f1, second: e5 e4 e6}
      move: slide
      promotion: by-clauses
      king-move: slide
      king-lines: all
      regions: {castle: e5}
      clauses:
        the-king: {when: play begins, then: promote castle}
        only-the-king:
          when: a move is considered
          if: [target is in castle, origin does not hold a king]
          then: forbid it
        enclosing: {when: a piece lands, then: take enclosed}
        four-sides-in-the-castle:
          when: a piece is about to be taken
          if: [victim is in castle, any of neighbours of victim does not hold the player's piece]
          then: spare it
        escape: {when: a piece comes to rest, if: [target holds a king, target is in edge], then: the player wins}
        king-taken:
          when: a turn ends
          if: [the player is South, none of the board holds a king]
          then: South wins
    cases:
      the king begins in the castle: {board: d1 e1 f1 | e4 Ke5 e6}
      a man slides past it and may not stop there: {from: e3 | d3 f3 e2 Ke7, legal: e3-e4 e3-e6}
      two do not take the king there: {from: d5 f1 | Ke5, moves: f1-f5, taken: [0, 0]}
      four do: {from: d5 e4 e6 f1 | Ke5 a9, moves: f1-f5, result: first, why: clause}
      the king wins at the edge: {from: a1 | Kc5, mover: second, moves: c5-c9, result: second}

  674:
    rules:
      <<: *hop
      board: grid-8x8
      start: {first: a1 b1, second: g8 h8}
      move: slide
      clauses:
        changing-sides: {when: a piece lands, then: convert enclosed-lines}
        only-the-last-hops:
          when: a move is considered
          if: [the move is a hop, the player has at least 2 pieces]
          then: forbid it
    cases:
      a whole line changes sides: {from: a3 d1 | b3 c3 h8, moves: d1-d3, board: a3 b3 c3 d3 | h8}
      the last piece may hop: {from: a1 | a2 b1 c1, legal: a1xa3}

  1230:
    rules:
      board: {like: alquerque, lines: [b6 c6 d6, b6 c7, c7 d6, c6 c7, c5 b6, c5 d6, c5 c6]}
      start: {first: c5, second: a1 b1 c1}
      regions: {tip: c7}
      clauses:
        carrying-water: {when: a piece lands, if: the player is South, then: take flanking}
        trapped: {when: a turn begins, if: South is shut in the tip, then: North wins}
    cases:
      stepping between two takes both: {from: c2 | b3 d3 a3, moves: c2-c3, board: c3 | a3}
      the piece is shut in at the tip: {from: c7 | b6 d6 c5, mover: second, moves: c5-c6, result: second}

  661:
    rules:
      board: grid-9x5-alquerque
      start: {first: d3, second: f3}
      clauses:
        capture-first: {when: a move is considered, if: the move would capture, then: require it}
        a-chain-captures:
          when: a move is considered
          if: [the move is in a chain, the move would not capture]
          then: forbid it
        and-turns: {when: a move is considered, if: the move goes straight on, then: forbid it}
        either:
          when: a piece lands
          if: [ahead holds an opposing piece, behind holds an opposing piece]
          then: [choose an opposing piece in ahead-and-behind, take run of chosen, may move on, skip the other rules]
        approach: {when: a piece lands, if: ahead holds an opposing piece, then: [take run of ahead, may move on]}
        withdrawal: {when: a piece lands, if: behind holds an opposing piece, then: [take run of behind, may move on]}
    cases:
      approaching takes a whole line, and must be done: {from: d3 | f3 g3 i3, legal: d3-e3}
      as far as a gap: {from: d3 | f3 g3 i3, moves: d3-e3, board: e3 | i3, next: second}
      withdrawing takes too: {from: d3 | c3 b3 i5, moves: d3-e3, board: e3 | i5}
      where it does both, the player chooses: {from: d3 | c3 f3 g3, moves: d3-e3, legal: c3 f3}
      and only that line goes: {from: d3 | c3 f3 g3, moves: d3-e3 f3, taken: [2, 0]}
      a chain turns, or stops: {from: d3 | c3 g3 e5, moves: d3-e3, legal: e3-e4 pass}

  767:
    rules:
      board: grid-4x4
      start: {first: a1 b1 c1 d1 a2 b2 c2 d2, second: a3 b3 c3 d3 a4 b4 c4 d4}
      capture: over-own
      capture-directions: any
    cases:
      the first move must be over one's own piece: {legal: a1xa3 b1xb3 c1xc3 d1xd3}
      it lands on its victim: {from: a1 a2 | a3 d4, moves: a1xa3, board: a2 a3 | d4, taken: [1, 0]}

  1172:
    rules:
      <<: *hop
      board: alquerque
      start: {first: b2 d2 b4 d4, second: a3 e3}
      stacks: b2*5 d2*5 b4*5 d4*5
      hunter: second
      chains: optional
    cases:
      one piece leaves a stack: {moves: b2-b1, board: b1 b2*4 d2*5 b4*5 d4*5 | a3 e3}
      a hop takes only the top one, and may come back for another:
        {from: b2*3 | a3, mover: second, moves: a3xc1 c1xa3, board: b2 | a3, taken: [0, 2]}

  796:
    rules:
      board: grid-3x3
      start: {first: a1, second: c3}
      clauses:
        empty-back-line:
          when: a turn ends
          if: all of own-home-row is empty
          then: close own-home-row
    cases:
      an empty back line leaves play:
        {moves: a1-a2 c3-b3, legal: a2-a3 a2-b2, holes: {a1: closed, b1: closed, c1: closed}}

  763:
    counted: true
    rules:
      board: grid-5x5-diagonals
      start: {first: a1 b1 c1 d1 e1 a2 e2, second: a5 b5 c5 d5 e5 a4 e4}
      regions: {camp: {own: a1 b1 c1 d1 e1 a2 e2}}
      clauses:
        aslant: {when: a move is considered, if: the move does not go diagonally, then: forbid it}
        arrival:
          when: a piece comes to rest
          if: all of opponent-camp holds the player's piece
          then: the player wins
    cases:
      filling the far camp wins: {from: a5 b5 c5 d5 e5 a4 d3 | a1, moves: d3-e4, result: first}
      filling most of it does not: {from: a5 b5 c5 d5 e5 a4 d3 | a1, moves: d3-c4, result: playing}

  1290:
    counted: true
    rules:
      board: squares-8x8
      start:
        first: a1 b1 c1 d1 e1 f1 g1 h1 a3 b3 c3 d3 e3 f3 g3 h3
        second: a6 b6 c6 d6 e6 f6 g6 h6 a8 b8 c8 d8 e8 f8 g8 h8
      move: slide
      clauses:
        both-ways: {when: a piece lands, then: [take enclosed, take flanking]}
