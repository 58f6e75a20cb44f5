# The standard questions of races, in the order in which rules are told. Model-written.
# A released id keeps its meaning for good. The clauses here have ranks from 10 to 49, so that a
# file's own come first unless it says otherwise.

questions:
  # The board and the beginning

  board:
    ask: What is the board?
    help: Name one of the vocabulary's boards, or give an answer of your own with its `board`.
    term: board

  track:
    ask: Which way do the pieces go?
    help: With any answer, add the squares as `track`.
    terms: [track]
    answers:
      one-way: {says: Both sides go the same way along one line.}
      opposed: {says: The two sides go opposite ways along one line.}
      joining: {says: The sides set out apart and come to share a track.}
      to-and-fro: {says: "Along one row, and back along the next"}
      circuit: {says: Each side goes round the board from its own place.}
      spiral: {says: Round the board and inwards}
      out-and-back: {says: "To the far end, and back again"}

  direction:
    ask: Which way round do the pieces go?
    help: This is what a text says, and changes no play. The squares of `track` must agree with it.
    on-demand: true
    answers:
      anticlockwise: {says: The pieces go anticlockwise.}
      clockwise: {says: The pieces go clockwise.}
      opposite: {says: The two sides go opposite ways.}

  branches:
    ask: Does the track branch?
    help: With any answer but `none`, add the paths as `branches`.
    on-demand: true
    optional: true
    terms: [branches]
    usual: none
    answers:
      none: {says: The track has no branch.}
      short-cuts: {says: There are short cuts.}
      either-way: {says: A piece may go round either way.}
      loop: {says: A part of the track may be gone round again.}

  branching:
    ask: When does a piece take a branch?
    usual: in-passing
    answers:
      in-passing: {says: "As its player likes, whenever it comes to the fork", rules: {branching: in-passing}}
      may-from-rest: {says: It may if it has stopped on the fork., rules: {branching: may-from-rest}}
      must-from-rest: {says: It must if it has stopped on the fork., rules: {branching: must-from-rest}}

  number:
    ask: How many pieces has each player?
    help: >-
      This is what a text says, and changes no play: `layout` and `hand` bring in the pieces. Where
      they all wait to enter, answer `hand` alone.
    on-demand: true
    numbered: {N: Each player has N pieces.}

  layout:
    ask: Where do the pieces stand at the start?
    help: With any answer but `empty`, add the squares as `start`.
    terms: [start]
    answers:
      empty: {says: The board is empty at the start.}
      first-square: {says: All on the first square of their track}
      own-row: {says: "One to a square, on each player's own side"}
      set-places: {says: On set places along the track}

  layout-points:
    ask: Where exactly do the pieces begin?
    help: Give an answer of your own with the `start`, where the words that answer `layout` leave it open.
    on-demand: true

  hand:
    ask: How many pieces has each player waiting to enter at the start?
    needs: []
    on-demand: true
    term: hand

  players:
    ask: How many play?
    help: The board has two seats. Answer `more` only if the text allows no game for two.
    on-demand: true
    answers:
      two: {says: Two play.}
      two-or-more: {says: Two or more may play. Here it is played by two.}
      teams: {says: Two teams play. Here each is one player.}
      more:
        says: "More than two play, each with their own pieces."
        not-modelled: The board plays two sides only.
        essential: true

  first-player:
    ask: How is it settled who begins?
    help: Whoever begins is called South.
    on-demand: true
    answers:
      lot: {says: "Who begins is settled by lot, or by a throw."}
      agreement: {says: The players agree who begins.}
      winner: {says: The winner of the last game begins.}
      loser: {says: The loser of the last game begins.}

  # Throws

  dice:
    ask: What is thrown?
    help: >-
      Name them, as `6-cowries`, `4-sticks` or `3-long-dice-marked-1-2-5-6`. For unlike dice, give an
      answer of your own with its `dice`.
    term: dice

  bias:
    ask: How often does each side come up?
    help: >-
      Shells, sticks and bones are not fair, and texts seldom say how they fall. Name a few guesses,
      such as `30-per-cent` for the counting side, and a study will say whether it matters.
    term: bias
    usual: even
    answers:
      even: {says: Every side is taken to come up equally often., rules: {bias: even}}

  values:
    ask: What does each throw count?
    help: With `table`, add it as `values`.
    terms: [values]
    usual: as-shown
    answers:
      as-shown: {says: A throw counts what it shows., rules: {values: as-shown}}
      table: {says: Some throws have values of their own.}

  dice-use:
    ask: Are the dice added, or used apart?
    usual: total
    answers:
      total: {says: They are added., rules: {dice-use: total}}
      apart: {says: Each gives a move of its own., rules: {dice-use: apart}}

  doubles:
    ask: What does a double give?
    optional: true
    usual: none
    answers:
      none: {says: A double is a throw like any other., rules: {doubles: none}}
      twice: {says: It is played twice over., rules: {doubles: twice}}
      again: {says: Another throw, rules: {doubles: again}}
      twice-and-again: {says: "It is played twice over, and gives another throw.", rules: {doubles: twice-and-again}}

  first-throw:
    ask: May the game open with a double?
    help: Where each throws one die and the higher plays both, it cannot.
    on-demand: true
    optional: true
    usual: any
    answers:
      any: {says: The game may open with any throw., rules: {first-throw: any}}
      no-double: {says: The game never opens with a double., rules: {first-throw: no-double}}

  again-on:
    ask: Which throws give another?
    help: Name what they count, as `1-or-5-or-6`.
    optional: true
    term: again-on
    usual: none
    answers:
      none: {says: No number gives another throw., rules: {again-on: none}}

  further-throws:
    ask: If a player earns a further throw, is it made before moving?
    usual: after-moving
    answers:
      after-moving: {says: Each throw is played before the next is made., rules: {further-throws: after-moving}}
      saved-up: {says: "The throws are saved up, and then used in any order.", rules: {further-throws: saved-up}}

  third-throw:
    ask: What if the same throw comes three times running?
    on-demand: true
    optional: true
    usual: counts
    answers:
      counts: {says: It counts as ever.}
      lost:
        says: The third does not count.
        rules:
          clauses:
            third-throw:
              when: the dice fall
              if: the throw has come 3 times running
              then: lose the throw
              rank: 13
      all-lost:
        says: It cancels whatever has not yet been played.
        rules:
          clauses:
            third-throw:
              when: the dice fall
              if: the throw has come 3 times running
              then: lose every throw
              rank: 13

  grace:
    ask: Do some throws give an extra move of one?
    help: For other throws than these, give an answer of your own with a like clause.
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: No throw gives an extra move.}
      10-or-25:
        says: A throw of 10 or 25 does.
        rules:
          clauses:
            grace: {when: the dice fall, if: the throw is 10 or 25, then: gain a move of 1, rank: 10}
      25-or-30:
        says: A throw of 25 or 30 does.
        rules:
          clauses:
            grace: {when: the dice fall, if: the throw is 25 or 30, then: gain a move of 1, rank: 10}

  kept-throw:
    ask: Is a throw kept for a later turn?
    help: Name what it counts, as `1`.
    on-demand: true
    optional: true
    term: kept-throw
    usual: none
    answers:
      none: {says: No throw is kept for a later turn.}

  spending:
    ask: May a throw be divided, or several be added?
    usual: whole
    answers:
      whole: {says: "Each number moves one piece, the whole way.", rules: {spending: whole}}
      or-added: {says: The numbers may be played apart or all added., rules: {spending: or-added}}
      divided: {says: A throw may be divided among the pieces in any way., rules: {spending: divided}}

  must-use:
    ask: Must a throw be used?
    usual: each
    answers:
      each: {says: A player must move if they can., rules: {must-use: each}}
      most: {says: A player must use as much of the throw as can be used., rules: {must-use: most}}
      optional: {says: A player may decline to move., rules: {must-use: optional}}

  # Entering

  entry:
    ask: How does a waiting piece come on to the board?
    help: Where no piece ever waits off the board, answer `never`.
    usual: counted
    answers:
      counted: {says: "By a throw, counting the first square as 1", rules: {entry: counted}}
      first-square: {says: "On the first square, whatever is thrown", rules: {entry: first-square}}
      never: {says: No piece waits off the board.}

  enter-on:
    ask: Which throws let a piece enter?
    help: Name what they count, as `1-or-5-or-6`.
    optional: true
    term: enter-on
    usual: any
    answers:
      any: {says: A piece may enter with any throw., rules: {enter-on: any}}

  enter-first:
    ask: Must a waiting piece enter before another moves?
    optional: true
    usual: free
    answers:
      free: {says: Other pieces may move while one waits., rules: {enter-first: free}}
      if-possible: {says: It must enter if it can., rules: {enter-first: if-possible}}
      always: {says: No other moves until it has entered., rules: {enter-first: always}}

  first-move:
    ask: Does a piece on the board need a particular throw for its first move?
    help: "`one-each` is for pieces that begin one to a square."
    on-demand: true
    optional: true
    usual: any
    answers:
      any: {says: A piece may make its first move with any throw.}
      one-each:
        says: Each piece needs a 1.
        rules:
          clauses:
            unmoved: {when: play begins, then: mark pieces as unmoved, rank: 10}
            first-move:
              when: a move is considered
              if: [origin is marked unmoved, origin holds 1 own pieces, the move does not go by 1]
              then: forbid it
            moved: {when: a piece lands, if: the move goes by 1, then: unmark origin as unmoved, rank: 12}
            vacated: {when: a piece lands, if: target holds 1 own pieces, then: unmark target as unmoved, rank: 13}
      one-to-begin:
        says: "A player needs a 1 to begin, and then any piece may move."
        rules:
          clauses:
            begun: {when: the dice fall, if: the throw is 1, then: set own tally begun to 1, rank: 11}
            first-move: {when: a move is considered, if: own tally begun is 0, then: forbid it}

  # When pieces meet

  stacking:
    ask: May a player's pieces share a square?
    usual: free
    answers:
      free: {says: Any number may share a square., rules: {stacking: free}}
      never: {says: "No, a piece may not land on its own side's.", rules: {stacking: never}}
      where-safe: {says: Only on a safe square, rules: {stacking: where-safe}}

  together:
    ask: Do pieces on one square move together?
    on-demand: true
    optional: true
    usual: never
    answers:
      never: {says: Pieces move one at a time., rules: {together: never}}
      may: {says: They may move as one., rules: {together: may}}
      must: {says: They move as one from then on., rules: {together: must}}
      on-doubles:
        says: They move together by particular throws of like dice.
        not-modelled: A rule cannot yet ask which of the dice are alike.

  hit:
    ask: What happens when a piece comes upon an opposing one?
    answers:
      sends-back: {says: The other is taken off and must enter again., rules: {hit: sends-back}}
      restarts: {says: The other goes back to its first square., rules: {hit: restarts}}
      captures: {says: The other is captured for good., rules: {hit: captures}}
      barred: {says: It may not land there., rules: {hit: barred}}
      none: {says: They share the square., rules: {hit: none}}

  hit-by:
    ask: Is a piece hit by landing on it, or by passing it?
    usual: landing
    answers:
      landing: {says: By landing on it, rules: {hit-by: landing}}
      passing: {says: By passing it, rules: {hit-by: passing}}
      landing-or-passing: {says: By either, rules: {hit-by: landing-or-passing}}

  blocks:
    ask: Are two pieces on one square protected?
    optional: true
    usual: none
    answers:
      none: {says: Pieces that stand together have no protection., rules: {blocks: none}}
      shared: {says: "They cannot be hit, but may be joined.", rules: {blocks: shared}}
      no-landing: {says: No opposing piece may land on them., rules: {blocks: no-landing}}
      no-passing: {says: No opposing piece may land on them or pass them., rules: {blocks: no-passing}}

  safe:
    ask: Are some squares safe?
    help: With `marked`, add the squares as `safe`.
    optional: true
    terms: [safe]
    usual: none
    answers:
      none: {says: No square is safe.}
      marked: {says: A piece on a marked square cannot be hit.}

  safe-squares:
    ask: Which squares are the marked ones?
    help: Give an answer of your own with the squares as `safe`, where the words that answer `safe` leave them open.
    on-demand: true

  on-safe:
    ask: May a piece land on an opposing one that is safe?
    usual: barred
    answers:
      barred: {says: "No, it may not land there.", rules: {on-safe: barred}}
      shared: {says: "Yes, they share the square.", rules: {on-safe: shared}}

  again-at:
    ask: Do some squares give another throw?
    help: With `marked`, add the squares as `again-at`.
    on-demand: true
    optional: true
    terms: [again-at]
    usual: none
    answers:
      none: {says: No square gives a throw.}
      marked: {says: Landing on a marked square gives another throw.}

  hazards:
    ask: Do some squares harm a piece that lands on them?
    help: "With any answer but `none`, add the squares as `regions: {hazards: …}`."
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: No square does a piece harm.}
      start-again:
        says: It must enter again.
        rules:
          clauses:
            hazard: {when: a piece lands, if: target is in hazards, then: withdraw target, rank: 11}
      lost-unless-moved:
        says: It is lost if the next throw counts nothing.
        rules:
          clauses:
            hazard: {when: the dice fall, if: the throw is 0, then: forfeit hazards, rank: 12}

  after-hit:
    ask: Does a hit give another throw?
    optional: true
    usual: none
    answers:
      none: {says: A hit earns nothing more., rules: {after-hit: none}}
      again: {says: A hit gives another throw., rules: {after-hit: again}}
      again-for-each: {says: Each piece that is hit gives another throw., rules: {after-hit: again-for-each}}

  # The end

  finish:
    ask: What happens at the end of the track?
    help: Where pieces end on a central square, leave that out of the track, and they go “off” instead.
    usual: exact
    answers:
      exact: {says: A piece leaves by the exact throw., rules: {finish: exact}}
      at-least: {says: A piece leaves by any throw that is large enough., rules: {finish: at-least}}
      exact-or-rearmost:
        says: "A piece leaves by the exact throw, or the rearmost by a larger one."
        rules: {finish: exact-or-rearmost}
      round-again: {says: A piece goes round again., rules: {finish: round-again}}
      dead-end: {says: A piece can go no farther., rules: {finish: dead-end}}

  home:
    ask: Must all a player's pieces be near the end before any leaves?
    help: With `all-home`, add the squares as `home`.
    on-demand: true
    optional: true
    terms: [home]
    usual: none
    answers:
      none: {says: A piece may leave wherever the others are.}
      all-home: {says: None leaves until all are on the last squares.}

  victory:
    ask: How is the game won?
    usual: all-off
    answers:
      all-off: {says: By bringing every piece off first, rules: {goal: all-off}}
      first-off: {says: By bringing one piece off first, rules: {goal: first-off}}
      all: {says: By taking all the pieces, rules: {goal: captures-all}}
      most: {says: By taking the most pieces, rules: {goal: most-captures}}
      hundred:
        says: By first scoring 100 with the throws
        rules:
          goal: by-clauses
          clauses:
            score: {when: the dice fall, then: [add the throw to own tally score, end the turn], rank: 48}
            hundred: {when: the dice fall, if: own tally score is at least 100, then: the player wins, rank: 49}

  reduced-to:
    ask: With how few pieces has a player lost?
    on-demand: true
    term: reduced-to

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
        says: "Each game scores points, and a match is played to a set score."
        not-modelled: The board plays one game at a time.
