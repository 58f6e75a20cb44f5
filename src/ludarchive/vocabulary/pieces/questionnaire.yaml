# The standard questions of games of pieces, in the order in which rules are told. Model-written.
# A released id keeps its meaning for good. The clauses here have ranks from 10 to 49, so that a
# file's own come first unless it says otherwise.

questions:
  # The board and the beginning

  board:
    ask: What is the board?
    help: Name one of the vocabulary's boards, or give an answer of your own with its `board`.
    term: board

  points:
    ask: How many points has the board?
    help: This is for a text that counts the points and does not say how they are joined. It changes no play.
    on-demand: true
    numbered: {N: The board has N points.}

  number:
    ask: How many pieces has each side?
    help: >-
      This is what a text says, and changes no play: `layout` and `hand` bring in the pieces. Where
      they all begin in hand, answer `hand` alone.
    on-demand: true
    numbered:
      N: Each side has N pieces.
      1-against-N: One piece plays against N.
      N-against-N: N pieces play against N.

  layout:
    ask: Where do the pieces stand at the start?
    help: "With any answer but `empty`, add the points as `start`. A side with none is `first: ''`."
    terms: [start, stacks]
    answers:
      empty: {says: The board is empty at the start.}
      all-but-centre: {says: On every point but the centre}
      own-side: {says: "On each player's own side, with open ground between"}
      hunt: {says: The hunters and the hunted each on their own set points}
      hunters-only: {says: "The hunters on set points, and the hunted in hand"}
      siege: {says: "One side in the middle, and the other round the edge"}

  layout-points:
    ask: On which points exactly do the pieces begin?
    help: Give an answer of your own with the `start`, where the words that answer `layout` leave it open.
    on-demand: true

  hand:
    ask: How many pieces has each player in hand at the start?
    help: >-
      Where the sides differ, answer `unequal` and add the numbers as `hand`. Rival answers to `layout`
      may each need their own here, or a piece is counted twice.
    on-demand: true
    term: hand
    answers:
      unequal: {says: A different number for each side}

  teams:
    ask: Who plays each side?
    on-demand: true
    answers:
      alone: {says: Each side is played by one person.}
      teams: {says: Each side is played by a team.}
      more-sides:
        says: More than two may play, each with their own pieces.
        not-modelled: The board plays two sides only.

  first-player:
    ask: How is it settled who begins?
    help: Whoever begins is called South.
    on-demand: true
    answers:
      lot: {says: "Who begins is settled by lot, or by a throw."}
      agreement: {says: The players agree who begins.}
      winner: {says: The winner of the last game begins.}
      loser: {says: The loser of the last game begins.}
      colour: {says: The pieces of one colour or kind always begin.}

  # Placing

  placing:
    ask: How do the pieces in hand come on to the board?
    usual: in-turn
    answers:
      in-turn: {says: "They are all placed, in turn, before any of them moves", rules: {place: anywhere}}
      making-no-line:
        says: They are all placed first, and none so as to make a line of three
        rules: {place: making-no-line}
      or-move: {says: At each turn a player may either place or move, rules: {place: or-move}}

  placed-at-once:
    ask: How many pieces are placed in a turn?
    on-demand: true
    needs: [hand]
    usual: one
    answers:
      one: {says: One piece is placed in a turn.}
      two:
        says: Two
        rules:
          clauses:
            second-of-two:
              when: a turn ends
              if: tally placed is 1
              then: [set tally placed to 0, skip the other rules]
              rank: 40
            first-of-two:
              when: a turn ends
              if: [the move is a placing, the player has at least 1 in hand]
              then: [set tally placed to 1, move again]
              rank: 41

  placing-centre:
    ask: May a piece be placed in the centre?
    on-demand: true
    optional: true
    needs: [hand]
    usual: freely
    answers:
      freely: {says: A piece may be placed in the centre as anywhere else.}
      never:
        says: No, it is left empty
        rules:
          clauses:
            centre-stays-empty:
              when: a move is considered
              if: [the move is a placing, target is in centre]
              then: forbid it
      first:
        says: It must be filled first
        rules:
          clauses:
            centre-first:
              when: a move is considered
              if: [the move is a placing, target is in centre]
              then: require it
              rank: 10

  first-mover:
    ask: Who moves first once the pieces are placed?
    help: This is for sides that place equal numbers.
    on-demand: true
    optional: true
    needs: [hand]
    usual: first-placer
    answers:
      first-placer: {says: The player who placed first also moves first.}
      last-placer:
        says: The player who placed last moves first.
        rules:
          clauses:
            last-placer-moves:
              when: a turn ends
              if: [the move is a placing, South has 0 in hand, North has 0 in hand]
              then: move again
              rank: 39

  opening:
    ask: Is the first move prescribed?
    help: For particular moves, give an answer of your own that lists them as `first-move`.
    on-demand: true
    optional: true
    usual: free
    answers:
      free: {says: "No, it is free", rules: {first-move: any}}
      to-centre:
        says: Yes, it is made to the centre
        rules:
          clauses:
            first-to-the-centre:
              when: a move is considered
              if: [the game has had 0 moves, target is not in centre]
              then: forbid it

  # Moving

  move:
    ask: How far does a piece move?
    usual: step
    answers:
      step: {says: One point along a line, rules: {move: step}}
      slide: {says: Any distance along a clear line, rules: {move: slide}}
      fly: {says: To any empty point, rules: {move: fly}}
      never: {says: It does not move, rules: {move: none}}

  backwards:
    ask: May a piece move backwards?
    help: In a hunt, this is asked of the hunted.
    usual: freely
    answers:
      freely: {says: "Yes, in any direction", rules: {directions: any}}
      never: {says: "No, only forwards or sideways", rules: {directions: not-backwards}}
      forwards-only: {says: "No, nor sideways", rules: {directions: forwards}}

  lines-used:
    ask: Along which of the board's lines does a piece move?
    help: >-
      On a board of squares, the board itself says whether they are joined diagonally. Answer this
      where a text says that pieces follow the lines, or keeps them to some.
    on-demand: true
    needs: [move]
    usual: all
    answers:
      all: {says: A piece may follow any line of the board.}
      diagonals:
        says: Only the diagonals
        rules:
          clauses:
            only-diagonally:
              when: a move is considered
              if: [the move is not a placing, the move does not go diagonally]
              then: forbid it

  flying:
    ask: May a player with few pieces move them to any point?
    help: Name the number of pieces.
    on-demand: true
    optional: true
    usual: none
    term: flying
    answers:
      none: {says: A player with few pieces moves them as before.}

  off-limits:
    ask: Is any part of the board closed to one side?
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: The whole board is open to both sides.}
      one-side: {says: Part of the board is closed to one side.}

  off-limits-points:
    ask: Which points are closed to it?
    help: Give an answer of your own, with the points as `off-limits`.
    when: {off-limits: [one-side]}
    terms: [off-limits]

  # Capturing by hopping

  capture:
    ask: Is a piece captured by a hop?
    captures: true
    usual: none
    answers:
      none: {says: No piece is captured by a hop, rules: {capture: none}}
      hop: {says: "Yes, by a hop over it", rules: {capture: hop}}
      over-own: {says: "Yes, by a hop over one's own piece and on to it", rules: {capture: over-own}}

  backward-capture:
    ask: May a piece capture backwards?
    usual: freely
    answers:
      freely: {says: "Yes, in any direction", rules: {capture-directions: any}}
      never: {says: "No, only forwards or sideways", rules: {capture-directions: not-backwards}}
      forwards-only: {says: "No, nor sideways", rules: {capture-directions: forwards}}

  reply:
    ask: Is the second move prescribed?
    on-demand: true
    optional: true
    usual: free
    answers:
      free: {says: "No, it is free", rules: {reply: free}}
      capture: {says: "Yes, it captures the piece that has just moved", rules: {reply: capture}}

  must-capture:
    ask: Must a player capture when they can?
    help: Where a capture can be passed over, at the cost of the piece, the answer is `huffed`.
    optional: true
    usual: free
    answers:
      free: {says: "No, capturing is optional", rules: {must-capture: never}}
      compulsory: {says: "Yes, they must", rules: {must-capture: always}}
      greatest:
        says: Yes, and by the chain that takes the most
        rules:
          must-capture: always
          clauses:
            longest-chain:
              when: a move is considered
              if: the move is a hop
              then: require the longest chain
              rank: 20
      huffed: {says: A player who could capture and does not is liable to lose that piece.}

  huff:
    ask: Must the opponent take the piece that failed to capture?
    when: {must-capture: [huffed]}
    usual: free
    answers:
      free: {says: "No, but they may", rules: {huff: optional}}
      compulsory: {says: "Yes, it is always lost", rules: {huff: compulsory}}

  chains:
    ask: May a piece capture several times in one turn?
    optional: true
    needs: [capture]
    usual: single
    answers:
      single: {says: A piece captures only once in a turn.}
      several: {says: A piece may capture several times in one turn.}

  chain-duty:
    ask: Must a piece that has captured go on while it can?
    when: {chains: [several]}
    usual: free
    answers:
      free: {says: "No, the player may stop", rules: {chains: optional}}
      compulsory: {says: "Yes, it must", rules: {chains: compulsory}}

  chain-turning:
    ask: May a chain of captures turn straight back?
    help: It matters only for a king that captures from afar, or where pieces stand in stacks.
    on-demand: true
    optional: true
    needs: [chains]
    usual: freely
    answers:
      freely: {says: A chain of captures may turn any way.}
      never-back:
        says: No, never
        rules:
          clauses:
            no-turning-back: {when: a move is considered, if: the move goes back the way it came, then: forbid it}

  chain-removal:
    ask: When do the pieces captured in a chain leave the board?
    on-demand: true
    needs: [chains]
    usual: at-once
    answers:
      at-once: {says: Each captured piece leaves the board as it is hopped.}
      afterwards:
        says: Only when the chain is over, and until then they stand in its way
        rules:
          clauses:
            taken-pieces-stand: {when: a piece lands, if: the move is a hop, then: close victim, rank: 10}
            until-the-turn-ends: {when: a turn ends, then: open the board, rank: 10}

  # Hunts

  hunt:
    ask: Do both sides capture?
    help: This is for captures by hopping. The side that alone captures is called the hunters.
    on-demand: true
    needs: [capture]
    usual: both
    answers:
      both: {says: Both sides may capture.}
      one-side: {says: "Only one side, the hunters, may capture."}

  hunter:
    ask: Which side moves first?
    help: South moves first, so `start` and `hand` must agree with the answer.
    when: {hunt: [one-side]}
    usual: hunted-first
    answers:
      hunted-first: {says: The hunted, rules: {hunter: second}}
      hunters-first: {says: The hunters, rules: {hunter: first}}

  hunter-directions:
    ask: May the hunters move backwards, where the hunted may not?
    when: {backwards: [never, forwards-only]}
    usual: any
    answers:
      any: {says: "Yes, in any direction", rules: {hunter-directions: any}}
      same: {says: "No, they move as the hunted do", rules: {hunter-directions: same}}

  pen:
    ask: Do the hunters lose by being shut in one part of the board?
    on-demand: true
    optional: true
    needs: [hunter]
    usual: none
    answers:
      none: {says: The hunters do not lose by being shut in while they can move.}
      shut-in: {says: The hunters lose if they are shut in one part of the board.}

  pen-points:
    ask: Which points make up that part?
    help: Give an answer of your own, with the points as `pen`.
    when: {pen: [shut-in]}
    terms: [pen]

  # Capturing by position

  enclosing:
    ask: Is a piece captured by being shut in between two opposing pieces?
    help: The capture is made by the move that shuts it in, and never by a placing.
    captures: true
    usual: none
    answers:
      none: {says: No piece is captured by being shut in.}
      one:
        says: Yes, one piece between two
        rules:
          clauses:
            enclosing: {when: a piece lands, if: the move is not a placing, then: take enclosed, rank: 20}
      line:
        says: Yes, and so is an unbroken line of pieces
        rules:
          clauses:
            enclosing: {when: a piece lands, if: the move is not a placing, then: take enclosed-lines, rank: 20}

  intervening:
    ask: What if a piece moves in between two opposing pieces?
    on-demand: true
    optional: true
    usual: safe
    answers:
      safe: {says: A piece that moves in between two opposing pieces neither captures nor is captured.}
      captures:
        says: It captures them both
        rules:
          clauses:
            intervening: {when: a piece lands, if: the move is not a placing, then: take flanking, rank: 19}
      captures-lines:
        says: It captures them both, with the unbroken lines behind them
        rules:
          clauses:
            intervening: {when: a piece lands, if: the move is not a placing, then: take flanking-lines, rank: 19}
      south-captures:
        says: It captures them both, if it belongs to the side that moves first
        rules:
          clauses:
            intervening:
              when: a piece lands
              if: [the move is not a placing, the player is South]
              then: take flanking
              rank: 19

  enclosing-again:
    ask: May a player who has captured by shutting in go on to capture again?
    optional: true
    when: {enclosing: [one, line]}
    usual: single
    answers:
      single: {says: A capture by shutting in ends the turn.}
      same-piece:
        says: Yes, with the same piece, for as long as each of its moves captures
        rules:
          clauses:
            enclosing-again:
              {when: a piece lands, if: the turn has captured at least 1, then: may move on, rank: 22}
            only-to-capture:
              when: a move is considered
              if: [the move is in a chain, the move would not capture]
              then: forbid it
      any-piece:
        says: The player may move again, with any piece, for as long as each move captures.
        rules:
          clauses:
            run-is-over: {when: a turn ends, if: tally again is 1, then: set tally again to 0, rank: 37}
            capture-again:
              when: a turn ends
              if: the turn has captured at least 1
              then: [set tally again to 1, move again]
              rank: 38
            only-to-capture:
              when: a move is considered
              if: [tally again is 1, the move would not capture]
              then: forbid it
            stop: {when: instead of a move, if: tally again is 1, then: set tally again to 0}

  # Kings

  promotion:
    ask: Where does a piece become a king?
    optional: true
    usual: nowhere
    answers:
      nowhere: {says: Nowhere, rules: {promotion: none}}
      far-row: {says: Anywhere on the far row, rules: {promotion: far-row}}
      far-corners: {says: Only on a far corner, rules: {promotion: far-corners}}
      any-corner: {says: On any of the four corners, rules: {promotion: any-corner}}
      from-the-start:
        says: The piece that begins in the centre is a king, and no other becomes one
        rules:
          promotion: by-clauses
          clauses:
            the-king: {when: play begins, then: promote centre, rank: 10}

  chain-promotion:
    ask: What if a piece reaches promotion in the middle of a chain?
    usual: stops
    answers:
      stops: {says: "It is crowned, and stops", rules: {chain-promotion: ends-chain}}
      goes-on: {says: "It is crowned, and goes on", rules: {chain-promotion: goes-on}}
      passes: {says: It goes on uncrowned, rules: {chain-promotion: only-at-rest}}

  king-move:
    ask: How far does a king move?
    usual: step
    answers:
      step: {says: One point, rules: {king-move: step}}
      slide: {says: Any distance, rules: {king-move: slide}}

  king-capture:
    ask: How does a king capture?
    usual: short
    answers:
      short: {says: "By a short hop, like any piece", rules: {king-capture: short}}
      long: {says: "One piece, from and to any distance", rules: {king-capture: long}}
      behind: {says: "One piece, from afar, landing just behind", rules: {king-capture: long-landing-behind}}
      sweep: {says: Every piece that it passes, rules: {king-capture: sweep}}

  king-lines:
    ask: Along which lines has a king these powers?
    help: For particular lines, give an answer of your own that lists them as `king-lines`.
    optional: true
    usual: every
    answers:
      every: {says: Every line, rules: {king-lines: all}}

  king-elsewhere:
    ask: What may a king do on the other lines?
    usual: short
    answers:
      short: {says: Step and hop short, rules: {king-elsewhere: short}}
      nothing: {says: Nothing, rules: {king-elsewhere: never}}

  king-taken:
    ask: Can a king be captured?
    on-demand: true
    needs: [promotion]
    usual: like-any
    answers:
      like-any: {says: A king can be captured like any other piece.}
      surrounded:
        says: Only with an opposing piece on every side of it
        rules:
          clauses:
            king-surrounded:
              when: a piece is about to be taken
              if: [victim holds a king, any of neighbours of victim does not hold the player's piece]
              then: spare it
      never:
        says: No, never
        rules:
          clauses:
            king-is-safe: {when: a piece is about to be taken, if: victim holds a king, then: spare it}

  king-escapes:
    ask: Does the king win by escaping?
    when: {promotion: [from-the-start]}
    usual: none
    answers:
      none: {says: The king has no goal to reach.}
      edge:
        says: Yes, to any point of the edge
        rules:
          clauses:
            king-escapes:
              {when: a piece comes to rest, if: [target holds a king, target is in edge], then: the player wins, rank: 10}
      corner:
        says: Yes, to any corner
        rules:
          clauses:
            king-escapes:
              {when: a piece comes to rest, if: [target holds a king, target is in corners], then: the player wins, rank: 10}

  king-lost:
    ask: Does the capture of the king end the game?
    when: {promotion: [from-the-start]}
    usual: loses
    answers:
      loses:
        says: Yes, its side has lost
        rules:
          clauses:
            king-lost: {when: a turn begins, if: none of the board holds a king, then: the opponent wins, rank: 10}
      play-on: {says: Play goes on when the king has been captured.}

  # Lines of pieces

  line:
    ask: What does a line of a player's pieces do?
    captures: true
    usual: none
    answers:
      none: {says: Nothing, rules: {line: none}}
      takes: {says: A line of three takes an opposing piece, rules: {line: three-takes}}
      three-wins: {says: A line of three wins, rules: {line: three-wins}}
      four-wins: {says: A line of four wins, rules: {line: four-wins}}
      five-wins: {says: A line of five wins, rules: {line: five-wins}}

  taken-from:
    ask: Where is that piece taken from?
    usual: board
    answers:
      board: {says: From the board, rules: {takes-from: board}}
      hand: {says: "From the opponent's hand, while it lasts", rules: {takes-from: hand-first}}

  protection:
    ask: May a piece that stands in a line be taken?
    optional: true
    usual: none
    answers:
      none: {says: "Yes, any piece may", rules: {line-takes: any}}
      last-resort: {says: Only if there is no other, rules: {line-takes: loose-first}}
      always: {says: "No, never", rules: {line-takes: loose-only}}

  two-lines:
    ask: What do two lines made at once take?
    usual: one
    answers:
      one: {says: One piece, rules: {double-line: takes-one}}
      two: {says: Two pieces, rules: {double-line: takes-two}}

  long-lines:
    ask: May a player make a line of more than three?
    on-demand: true
    optional: true
    when: {line: [takes]}
    usual: allowed
    answers:
      allowed: {says: A player may make a line of more than three.}
      forbidden:
        says: No, never
        rules:
          clauses:
            no-line-of-four:
              when: a move is considered
              if: afterwards target is in a line of 4
              then: forbid it

  winning-lines:
    ask: Does every such line win?
    optional: true
    when: {line: [three-wins, four-wins, five-wins]}
    usual: any
    answers:
      any: {says: "Yes, however it lies", rules: {winning-lines: any}}
      not-at-start: {says: Not the one on which the pieces began, rules: {winning-lines: not-at-start}}
      diagonal: {says: Only a diagonal one, rules: {winning-lines: diagonal}}

  line-through:
    ask: Must a winning line pass through some point?
    help: Name the point, as `b2`.
    on-demand: true
    optional: true
    when: {line: [three-wins, four-wins, five-wins]}
    usual: none
    term: line-through
    answers:
      none: {says: A winning line need pass through no particular point.}

  # The end of play

  blocked:
    ask: What happens to a player who cannot move?
    usual: loses
    answers:
      loses: {says: They lose, rules: {blocked: loses}}
      hunters-lose: {says: "The hunters lose, and the hunted pass", rules: {blocked: hunter-loses}}
      passes: {says: They pass, rules: {blocked: passes}}
      ends: {says: Play stops, rules: {blocked: ends}}

  far-camp:
    ask: Does a player win by crossing the board?
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: Nothing is won by crossing the board.}
      fills: {says: A player wins by filling a set of points on the far side.}

  far-camp-points:
    ask: Which points must be filled?
    help: Give an answer of your own, with a region and the clause that wins.
    when: {far-camp: [fills]}

  capture-goal:
    ask: Does some number of captures win at once?
    help: Name the number. For all the pieces, answer `victory`.
    on-demand: true
    optional: true
    usual: none
    term: capture-goal
    answers:
      none: {says: No set number of captures wins.}

  reduced-to:
    ask: Does a player lose on being reduced to some number of pieces?
    help: Name the number.
    on-demand: true
    optional: true
    usual: none
    term: reduced-to
    answers:
      none: {says: A player plays on however few pieces they have.}

  ending:
    help: With `last-piece`, `victory` cannot be `all`.
    ask: When is the game over for want of pieces?
    usual: none-left
    answers:
      none-left: {says: When a player has none left at all, rules: {end: no-pieces}}
      last-piece: {says: When a player is down to one, rules: {end: one-piece}}
      none-to-place: {says: When a player has none left to place, rules: {end: one-hand-empty}}
      all-placed: {says: When both have placed all theirs, rules: {end: both-hands-empty}}

  quiet-limit:
    ask: After how many moves with no capture does play stop?
    on-demand: true
    optional: true
    usual: none
    term: quiet-limit
    answers:
      none: {says: Play goes on however long nothing is captured.}

  turn-limit:
    ask: After how many turns does play stop?
    on-demand: true
    optional: true
    usual: none
    term: turn-limit
    answers:
      none: {says: There is no limit to the number of turns.}

  victory:
    ask: How is the game won?
    help: Where a game is won only by a line, a block or a crossing, the answer is `nobody`.
    usual: all
    answers:
      all: {says: By taking all the pieces, rules: {winner: captures-all}}
      most: {says: By taking the most pieces, rules: {winner: most-captures}}
      nobody: {says: Not by captures, rules: {winner: nobody}}

  match:
    ask: Are several games played for one result?
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: Each game stands alone.}
      games:
        says: A match is decided by the number of games won.
        not-modelled: The board plays one game at a time.
      points:
        says: Each game scores points, and a match is played to a set score.
        not-modelled: The board plays one game at a time.
