# The standard questions of sowing games, in the order in which rules are told. Model-written.
# A released id keeps its meaning for good. The clauses here have ranks from 10 to 49, so that a
# file's own come first unless it says otherwise.

questions:
  # The board

  rows:
    ask: How many rows has the board?
    help: For a board of another shape, give an answer of your own with a `board`.
    term: rows
    terms: [board]

  holes:
    ask: How many holes are in a row?
    help: Stores are not counted.
    term: holes
    needs: [rows]

  shape:
    ask: Are the rows straight?
    on-demand: true
    usual: straight
    answers:
      straight: {says: Straight, rules: {shape: straight}}
      circle: {says: Bent into a circle, rules: {shape: circle}}

  store-holes:
    ask: Has the board any holes for keeping counters?
    help: This asks only whether they are there. Whether they are sown into is asked by `stores`.
    on-demand: true
    answers:
      none: {says: The board has no store.}
      one: {says: The board has one store.}
      two: {says: The board has two stores.}

  sides:
    ask: Which holes are a player's own?
    on-demand: true
    usual: nearest
    answers:
      nearest: {says: Each player has the nearer half of the board.}
      left-half:
        says: Those of both rows that lie to the player's left
        rules:
          clauses:
            left-half: {when: a round begins, then: annex opponent-right-half, rank: 10}
      shared:
        says: All of them, for either player may sow from any hole
        rules:
          clauses:
            shared-holes: {when: a turn begins, then: annex the board, rank: 10}

  counters:
    ask: How many counters begin in each hole?
    help: >-
      With `uneven`, add the numbers as `start`. With `free` or `dealt`, answer `hand` too.
    term: counters
    terms: [start]
    answers:
      uneven: {says: "Different numbers, in a set pattern"}
      free:
        says: As many as their owner chooses
        rules:
          clauses:
            free-layout:
              when: a round begins
              if: the player has at least 1 in hand
              then: [choose a hole in own-side, move 1 from own hand to chosen, repeat]
              rank: 11
      dealt:
        says: As many as one player chooses, who fills both sides
        rules:
          clauses:
            dealt-layout:
              when: a round begins
              if: the player has at least 1 in hand
              then: [choose a hole in the board, move 1 from own hand to chosen, repeat]
              rank: 11

  hand:
    ask: How many counters has each player in hand at the start?
    on-demand: true
    term: hand

  # The players

  teams:
    ask: Who plays each side?
    on-demand: true
    answers:
      alone: {says: Each side is played by one person.}
      teams: {says: Each side is played by a team.}
      more-sides:
        says: More than two may play, each for themselves.
        not-modelled: The board plays two sides only.

  first-player:
    ask: How is it settled who begins?
    help: Whoever begins is called South.
    on-demand: true
    answers:
      lot: {says: "Who begins is settled by lot, or by a guess."}
      agreement: {says: The players agree who begins.}
      winner: {says: The winner of the last game begins.}
      loser: {says: The loser of the last game begins.}
      first-to-finish: {says: "Both open at once, and whoever finishes first makes the next move."}

  counting:
    ask: May a player count the counters in a hole before moving?
    help: This changes no play. The board always shows the numbers.
    on-demand: true
    answers:
      allowed: {says: A player may count before moving.}
      forbidden: {says: A player may not count before moving.}

  taking-back:
    ask: May a move be taken back?
    help: This changes no play.
    on-demand: true
    answers:
      allowed: {says: A move may be taken back.}
      forbidden: {says: A move that has been begun must stand.}

  # Sowing

  direction:
    ask: Which way are counters sown?
    help: >-
      From left to right along a player's nearest row is anticlockwise. Where the players agree on a
      direction beforehand, give both answers and `choice: true`.
    usual: anticlockwise
    answers:
      anticlockwise: {says: Anticlockwise, rules: {direction: anticlockwise}}
      clockwise: {says: Clockwise, rules: {direction: clockwise}}
      either: {says: "Either way, as the player chooses at each move", rules: {direction: either}}
      outwards: {says: Towards the nearer end of the row, rules: {direction: outwards}}
      first-move-decides:
        says: Either way at the first move, and that way by both players afterwards
        rules:
          direction: either
          clauses:
            began-anticlockwise:
              when: a move begins
              if: [the game has had 0 turns, the sowing is anticlockwise]
              then: set tally anticlockwise to 1
              rank: 10
            keep-anticlockwise:
              when: a move is considered
              if: [the sowing is clockwise, tally anticlockwise is 1]
              then: forbid it
            keep-clockwise:
              when: a move is considered
              if: [the sowing is anticlockwise, the game has had at least 1 turns, tally anticlockwise is 0]
              then: forbid it
      back-to-capture:
        says: Anticlockwise, or clockwise in order to capture
        rules:
          direction: either
          clauses:
            back-to-capture:
              when: a move is considered
              if: [the sowing is clockwise, the move would not capture]
              then: forbid it

  turning-holes:
    ask: From which holes may a player sow clockwise?
    help: The answers that name holes are for a board of four rows.
    when: {direction: [back-to-capture]}
    usual: any
    answers:
      any: {says: A player may sow clockwise from any of their holes.}
      four-at-left:
        says: The two at the left of each of their rows
        rules:
          regions: {turning-holes: {own: A1 A2 B1 B2}}
          clauses: &turning
            turning-holes:
              when: a move is considered
              if: [the sowing is clockwise, origin is not in own-turning-holes]
              then: forbid it
      two-at-left:
        says: The leftmost of the outer row, and the second from the left of the inner
        rules:
          regions: {turning-holes: {own: A1 B2}}
          clauses: *turning

  opening:
    ask: Does play begin with a set opening?
    help: For another set opening, give an answer of your own, with clauses or as not modelled.
    optional: true
    usual: none
    answers:
      none: {says: There is no set opening, rules: {opening: none}}
      lift-next:
        says: One player goes round the board, each time lifting the hole after the last counter
        rules: {opening: lift-next}
      relay:
        says: One player sows lap after lap, and takes nothing
        rules: {opening: relay}
      together:
        says: Both players make their first moves at the same time.
        rules:
          clauses:
            open-together: {when: a round begins, if: the round is 1, then: sow together, rank: 14}

  pace:
    ask: Who is the quicker, while both sow at once?
    help: That is a matter of skill, so try each. On the board South chooses a hole first, and at an even pace wins a dead heat.
    when: {opening: [together]}
    usual: even
    answers:
      even: {says: Neither, rules: {pace: even}}
      south-quicker: {says: "South, who is twice as quick", rules: {pace: south-quicker}}
      north-quicker: {says: "North, who is twice as quick", rules: {pace: north-quicker}}

  opening-ends:
    ask: When does the opening stop?
    usual: next-disturbed
    answers:
      next-disturbed:
        says: When the next hole no longer holds what it began with
        rules: {opening-ends: next-disturbed}
      one-round: {says: Before it would overlap its own start, rules: {opening-ends: one-round}}
      next-empty: {says: When the next hole is empty, rules: {opening-ends: next-empty}}

  after-opening:
    ask: Who moves first after the opening?
    usual: opponent
    answers:
      opponent: {says: "North, who did not make it", rules: {after-opening: opponent}}
      opener: {says: "South, who made it", rules: {after-opening: opener}}

  first-hole:
    ask: From which hole must play begin?
    help: A number counts from South's right, and binds only the first move of the game.
    on-demand: true
    optional: true
    usual: any
    term: first-hole
    answers:
      any: {says: Play may begin from any hole.}
      each-from-left:
        says: Each player begins from their leftmost hole
        rules:
          clauses:
            first-from-the-left:
              when: a move is considered
              if: [the player has had 0 turns, origin is in own-left-end]
              then: require it
              rank: 10
      each-from-right:
        says: Each player begins from their rightmost hole
        rules:
          clauses:
            first-from-the-right:
              when: a move is considered
              if: [the player has had 0 turns, origin is in own-right-end]
              then: require it
              rank: 10

  sowing:
    ask: How is a hole sown?
    usual: following-holes
    answers:
      following-holes:
        says: One counter in each of the holes that follow
        rules: {sow: following-holes}
      origin-first:
        says: One counter back in the same hole, and then one in each that follows
        rules: {sow: origin-first}

  barred-holes:
    ask: Is there a hole from which no move may begin?
    help: A number counts from the player's right.
    on-demand: true
    optional: true
    usual: none
    term: barred-holes
    answers:
      none: {says: No hole is barred.}

  lone-counter:
    ask: May a move begin from a hole with a single counter?
    optional: true
    usual: freely
    terms: [least-sown]
    answers:
      freely: {says: A single counter may be sown like any other holeful.}
      never: {says: "No, never", rules: {least-sown: 2}}
      last-resort:
        says: Only when the player has no fuller hole
        rules:
          clauses:
            singles-last:
              when: a move is considered
              if: origin holds 1
              then: allow it only as a last resort
              rank: 20

  lone-landing:
    ask: May a single counter be sown into an occupied hole?
    on-demand: true
    optional: true
    when: {lone-counter: [freely, last-resort]}
    usual: freely
    answers:
      freely: {says: A single counter may be sown into any hole.}
      never:
        says: No, only into an empty one
        rules:
          clauses:
            singles-apart:
              when: a move is considered
              if: [origin holds 1, next is occupied]
              then: forbid it

  crossing:
    ask: Must a move reach the opponent's row?
    on-demand: true
    optional: true
    usual: free
    answers:
      free: {says: A move need not reach the opponent's row.}
      if-possible:
        says: Yes, if any move does
        rules:
          clauses:
            crossing:
              when: a move is considered
              if: the move would reach opponent-side
              then: require it
              rank: 21
      or-empty-hole:
        says: A move's first lap must reach the opponent's row, or end in an empty hole.
        rules:
          clauses:
            lap-is-short: {when: a move begins, then: set tally short-lap to 1, rank: 12}
            lap-crosses:
              when: a counter has been dropped
              if: [the move has had 1 laps, here is the opponent's]
              then: set tally short-lap to 0
              rank: 10
            lap-ends-empty:
              when: a counter has been dropped
              if: [the move has had 1 laps, the handful holds 0, here holds 1]
              then: set tally short-lap to 0
              rank: 11
            no-short-lap: {when: a move is considered, if: afterwards tally short-lap is 1, then: forbid it}

  feed:
    ask: Must a player leave the opponent something to sow?
    optional: true
    usual: none
    answers:
      none: {says: There is no such duty, rules: {feed: none}}
      if-possible: {says: "An empty row must be fed, if any move does so", rules: {feed: if-possible}}
      or-stop: {says: "An empty row must be fed, or else play stops", rules: {feed: or-stop}}
      never-starve:
        says: No move may leave the opponent with nothing, if another would not
        rules: {feed: never-starve}

  origin:
    ask: Does a lap that goes right round sow the hole that it came from?
    optional: true
    usual: sown
    answers:
      sown: {says: "Yes, like any other", rules: {origin: sown}}
      skipped: {says: "No, it skips it", rules: {origin: skipped}}

  passing-over:
    ask: Are any holes passed over for what they hold?
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: No hole is passed over for what it holds.}
      threes:
        says: Those that hold three, except by a last counter
        rules:
          clauses:
            pass-threes:
              when: a counter is about to be dropped
              if: [here holds 3, the handful holds at least 2]
              then: skip the hole
              rank: 10
      opposing-pairs:
        says: Those of the opponent that hold two
        rules:
          clauses:
            pass-opposing-pairs:
              when: a counter is about to be dropped
              if: [here is the opponent's, here holds 2]
              then: skip the hole
              rank: 10

  stores:
    ask: Does a player sow into their store?
    optional: true
    usual: none
    answers:
      none: {says: No store is sown into, rules: {stores: none}}
      right: {says: "Yes, into the one at their right", rules: {stores: right}}
      left: {says: "Yes, into the one at their left", rules: {stores: left}}

  last-in-store:
    ask: What if the last counter falls in the store?
    usual: ends-turn
    answers:
      ends-turn: {says: The turn ends, rules: {last-in-store: ends-turn}}
      moves-again: {says: The player moves again, rules: {last-in-store: moves-again}}

  relay:
    ask: Does a move go on after its last counter has fallen?
    help: A lap that captures ends the move, unless the answer on capturing says otherwise.
    optional: true
    usual: none
    answers:
      none: {says: "No, a move is one lap", rules: {relay: none}}
      sow-on: {says: "Yes, from the last hole, if it was occupied", rules: {relay: occupied}}
      next-hole: {says: "Yes, from the next hole, if that is occupied", rules: {relay: next-hole}}
      next-if-occupied:
        says: Yes, from the next hole, if both it and the last were occupied
        rules: {relay: next-if-occupied}

  endless:
    ask: What if a move never ends?
    usual: unfinished
    answers:
      unfinished: {says: The game is left unfinished, rules: {endless: unfinished}}
      loses: {says: The player who made it loses, rules: {endless: loses}}
      draw: {says: The game is drawn, rules: {endless: draw}}

  # Capturing on four rows

  inner-capture:
    ask: Where in the inner row must a lap end, to capture from the holes facing it?
    help: >-
      With `empty-hole` and `any-hole` the captured counters leave the board. With `occupied-hole`,
      `resowing` asks what becomes of them.
    when: {rows: [4]}
    captures: true
    usual: none
    answers:
      none: {says: Nothing is captured from the inner row.}
      empty-hole:
        says: In an empty hole
        rules:
          clauses:
            inner-capture:
              when: a lap ends
              if: [last is in own-inner-row, last holds 1, opposite is occupied]
              then: take opposite
              rank: 20
      any-hole:
        says: In any hole
        rules:
          clauses:
            inner-capture:
              when: a lap ends
              if: [last is in own-inner-row, opposite is occupied]
              then: take opposite
              rank: 20
            capture-ends-the-move:
              when: a lap ends
              if: the turn has captured at least 1
              then: end the move
              rank: 23
      occupied-hole:
        says: A lap that ends in an occupied hole of the player's inner row can capture.

  outer-capture:
    ask: Is the opponent's outer hole captured with the inner one?
    optional: true
    when: {inner-capture: [empty-hole, any-hole]}
    usual: none
    answers:
      none: {says: The outer hole is not captured.}
      with-inner:
        says: Yes, but never without it
        rules:
          clauses:
            outer-capture:
              when: a lap ends
              if: [last is in own-inner-row, the turn has captured at least 1]
              then: take behind-opposite
              rank: 21

  further-capture:
    ask: Does a capture earn any other hole, of the player's choosing?
    optional: true
    when: {inner-capture: [empty-hole, any-hole]}
    usual: none
    answers:
      none: {says: A capture earns no other hole.}
      one:
        says: Yes, one
        rules:
          clauses:
            further-capture:
              when: a lap ends
              if: the turn has captured at least 1
              then: [choose an occupied hole in opponent-side, take chosen]
              rank: 22
      two:
        says: Yes, two
        rules:
          clauses:
            further-capture:
              when: a lap ends
              if: the turn has captured at least 1
              then:
                - choose an occupied hole in opponent-side
                - take chosen
                - choose an occupied hole in opponent-side
                - take chosen
              rank: 22

  facing-holes:
    ask: Which of the two facing holes are then captured?
    when: {inner-capture: [occupied-hole]}
    usual: inner-and-outer
    answers:
      inner:
        says: The inner one alone
        rules:
          clauses:
            facing-capture:
              when: a lap ends
              if: [last is in own-inner-row, last holds at least 2, opposite is occupied]
              then: seize opposite
              rank: 24
      inner-and-outer:
        says: Both, if the inner one is occupied
        rules:
          clauses:
            facing-capture:
              when: a lap ends
              if: [last is in own-inner-row, last holds at least 2, opposite is occupied]
              then: [seize opposite, seize behind-opposite]
              rank: 24
      both-occupied:
        says: Both, if both are occupied
        rules:
          clauses:
            facing-capture:
              when: a lap ends
              if: [last is in own-inner-row, last holds at least 2, opposite is occupied, behind-opposite is occupied]
              then: [seize opposite, seize behind-opposite]
              rank: 24
      either-occupied:
        says: Both, if either is occupied
        rules:
          clauses:
            facing-capture:
              when: a lap ends
              if: [last is in own-inner-row, last holds at least 2]
              then: [seize opposite, seize behind-opposite]
              rank: 24

  resowing:
    ask: What becomes of the captured counters?
    when: {inner-capture: [occupied-hole]}
    usual: after-last
    answers:
      after-last:
        says: They are sown on, in the holes after the one that captured
        rules:
          clauses:
            resowing: {when: a lap ends, if: the handful holds at least 1, then: sow on after last, rank: 26}
      with-last:
        says: They are sown on together with the counters of the hole that captured
        rules:
          clauses:
            resowing: {when: a lap ends, if: the handful holds at least 1, then: sow on from last, rank: 26}
      into-lap-origin:
        says: They are sown, starting in the hole that was last lifted
        rules:
          clauses:
            resowing: {when: a lap ends, if: the handful holds at least 1, then: sow on into lap-origin, rank: 26}
      after-lap-origin:
        says: They are sown, in the holes after the one that was last lifted
        rules:
          clauses:
            resowing: {when: a lap ends, if: the handful holds at least 1, then: sow on after lap-origin, rank: 26}
      set-aside:
        says: They leave the board
        rules:
          clauses:
            resowing:
              when: a lap ends
              if: the handful holds at least 1
              then: [move all from the handful to own takings, end the move]
              rank: 26

  turning-laps:
    ask: For how long may a move go clockwise?
    when: {direction: [back-to-capture], inner-capture: [occupied-hole]}
    usual: one-lap
    answers:
      one-lap:
        says: For one lap, which must capture
        rules: &one-lap
          clauses:
            turn-after-capturing:
              when: a lap ends
              if: [the sowing is clockwise, the handful holds at least 1]
              then: turn anticlockwise
              rank: 25
            capture-at-once:
              when: a lap ends
              if: the sowing is clockwise
              then: end the move
              rank: 27
      while-capturing:
        says: For as long as each lap captures, if the player wishes
        not-modelled: No clauses are given for the later laps, so only the first goes clockwise.
        rules: *one-lap
      whole-move: {says: A move that begins clockwise goes clockwise to its end.}

  turning-later:
    ask: May a player turn clockwise in the middle of a move?
    help: The board stops at the turning hole, and the player names it again with the way to go.
    on-demand: true
    optional: true
    when: {turning-holes: [four-at-left, two-at-left]}
    usual: never
    answers:
      never: {says: Only a turn that begins in a turning hole can go clockwise.}
      allowed:
        says: A lap that ends in an occupied turning hole may be followed by a clockwise lap, if that captures.
        rules:
          clauses:
            pause-to-turn:
              when: a lap ends
              if: [last is in own-turning-holes, last holds at least 2]
              then: [mark last as resumed, move again, end the move]
              rank: 31
            resume-there: {when: a move is considered, if: origin is marked resumed, then: require it, rank: 11}
            resumed:
              when: a move begins
              if: origin is marked resumed
              then: [unmark origin as resumed, set tally resumed to 1]
              rank: 11
            resumption-over: {when: a move ends, then: set tally resumed to 0, rank: 11}

  # Capturing by the last counter's place

  capture:
    ask: Does a last counter capture by falling in an empty hole?
    help: On four rows, answer `inner-capture` instead.
    captures: true
    usual: none
    answers:
      none: {says: Nothing is captured in this way, rules: {capture: none}}
      opposite:
        says: In the player's own row, it captures the hole opposite
        rules: {capture: opposite}
      opposite-and-last:
        says: In the player's own row, it captures the hole opposite and is taken with it
        rules: {capture: opposite-and-last}
      opposite-and-on:
        says: In the player's own row, it captures the hole opposite and is then sown on
        rules:
          clauses:
            capture-and-on:
              when: a lap ends
              if: [last is the player's, last holds 1, opposite is occupied]
              then: [take opposite, sow on from last]
              rank: 30
      opposite-either-row:
        says: In either row, it captures the hole opposite
        rules: {capture: opposite-either-row}
      next-hole: {says: "In either row, it captures the next hole", rules: {capture: next-hole}}

  gap-capture:
    ask: Does a move capture by ending just before an empty hole?
    on-demand: true
    captures: true
    usual: none
    answers:
      none: {says: Nothing is captured in this way, rules: {gap-capture: none}}
      beyond: {says: It captures the hole beyond the empty one, rules: {gap-capture: beyond}}
      beyond-and-opposite:
        says: It captures the hole beyond the empty one, and the hole opposite that
        rules: {gap-capture: beyond-and-opposite}
      opposite-gap: {says: It captures the hole opposite the empty one, rules: {gap-capture: opposite-gap}}
      opposite-last:
        says: In the player's own row, it captures the hole opposite the last counter
        rules: {gap-capture: opposite-last}

  gap-chain:
    ask: Does the capture go on while empty and occupied holes alternate?
    optional: true
    when: {gap-capture: [beyond, beyond-and-opposite]}
    usual: none
    answers:
      none: {says: "No, it is made once", rules: {gap-chain: none}}
      alternate: {says: "Yes, it goes on", rules: {gap-chain: alternate}}

  # Capturing by count

  capture-count:
    ask: Is a hole captured for the number that it holds?
    help: "Name the number, with the last counter included: `4`, `2-or-3`, `even`."
    captures: true
    usual: none
    term: capture-count
    answers:
      none: {says: No hole is captured for the number that it holds.}

  count-hole:
    ask: Which hole is counted?
    usual: last
    answers:
      last: {says: The one in which the last counter falls, rules: {count-hole: last}}
      next: {says: The one after it, rules: {count-hole: next}}
      opposite: {says: The one opposite it, rules: {count-hole: opposite}}

  count-row:
    ask: In whose row must that hole be?
    optional: true
    usual: either
    answers:
      either: {says: In either, rules: {count-row: either}}
      opponent: {says: In the opponent's, rules: {count-row: opponent}}
      own: {says: In the player's own, rules: {count-row: own}}

  count-chain:
    ask: Are neighbouring holes that hold such a number captured too?
    optional: true
    usual: none
    answers:
      none: {says: "No, only the one hole", rules: {count-chain: none}}
      backwards: {says: "Yes, those before it, in an unbroken run", rules: {count-chain: backwards}}
      forwards: {says: "Yes, those after it, in an unbroken run", rules: {count-chain: forwards}}

  count-also:
    ask: Is the hole opposite captured with it?
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: "No, it stays", rules: {count-also: none}}
      opposite: {says: "Yes, whatever it holds", rules: {count-also: opposite}}

  after-count:
    ask: Does a move go on after a hole is captured for its number?
    optional: true
    when: {relay: [sow-on, next-hole, next-if-occupied]}
    usual: none
    answers:
      none: {says: "No, the capture ends it", rules: {after-count: none}}
      next-hole: {says: "Yes, from the next hole, if that is occupied", rules: {after-count: next-hole}}

  while-sowing:
    ask: Is a hole captured if it reaches that number in the middle of a lap?
    optional: true
    usual: none
    answers:
      none: {says: "No, only at the end of a lap", rules: {while-sowing: none}}
      mover: {says: "Yes, by the player who is sowing", rules: {while-sowing: mover}}
      row-owner: {says: "Yes, by the owner of its row", rules: {while-sowing: row-owner}}
      own-row: {says: "Yes, by the player who is sowing, in their own row", rules: {while-sowing: own-row}}
      opponent-row:
        says: Yes, by the player who is sowing, in the opponent's row
        rules: {while-sowing: opponent-row}

  grand-slam:
    ask: May a capture take all that the opponent has?
    on-demand: true
    optional: true
    usual: allowed
    answers:
      allowed: {says: "Yes, it may", rules: {grand-slam: allowed}}
      takes-nothing: {says: "No, such a move takes nothing", rules: {grand-slam: takes-nothing}}
      forbidden:
        says: No, such a move may not be made
        rules:
          clauses:
            no-grand-slam:
              when: a move is considered
              if: [the move would capture, afterwards the opponent has 0 on the board]
              then: forbid it

  # Any capture

  first-captures:
    ask: May a player's first move capture?
    help: Holes that are taken in the middle of a lap are taken in any case.
    on-demand: true
    optional: true
    when: {opening: [none, together]}
    usual: allowed
    answers:
      allowed: {says: A player's first move may capture like any other.}
      one-lap:
        says: No, it is one lap that takes nothing
        rules:
          clauses:
            first-move-stops:
              {when: a lap ends, if: the player has had 0 turns, then: end the move, rank: 11}
      sows-on:
        says: No, it goes on to an empty hole and takes nothing
        rules:
          clauses:
            first-move-sows-on:
              when: a lap ends
              if: [the player has had 0 turns, last holds at least 2]
              then: sow on from last
              rank: 10
            first-move-stops:
              {when: a lap ends, if: [the player has had 0 turns, last holds 1], then: end the move, rank: 11}

  must-capture:
    ask: Must a player capture when they can?
    on-demand: true
    optional: true
    usual: free
    answers:
      free: {says: A player who can capture may make another move instead.}
      compulsory:
        says: Yes, they must
        rules:
          clauses:
            must-capture: {when: a move is considered, if: the move would capture, then: require it, rank: 22}

  extra-move:
    ask: Does a capture earn another move?
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: A capture earns no other move.}
      moves-again:
        says: Yes, from any of the player's holes
        rules:
          clauses:
            extra-move: {when: a move ends, if: the turn has captured at least 1, then: move again, rank: 10}

  sowing-takings:
    ask: May a player sow their takings instead of a hole?
    help: If they may do so with an empty row, answer `empty-row` too, for its usual answer stops play.
    on-demand: true
    optional: true
    usual: never
    answers:
      never: {says: Counters that have been taken are not sown again.}
      any-number:
        says: Yes, as many as they choose, starting in their leftmost hole
        rules:
          clauses:
            sow-takings:
              when: instead of a move
              if: the player has taken at least 1
              then:
                - choose a number from own takings
                - move that many from own takings to the handful
                - sow on into own-left-end
      all:
        says: Yes, all of them, starting in their leftmost hole
        rules:
          clauses:
            sow-takings:
              when: instead of a move
              if: the player has taken at least 1
              then: [move all from own takings to the handful, sow on into own-left-end]

  # Owned holes

  owning:
    ask: Can a player come to own a hole, with all that falls in it?
    help: This is within a round. Holes that change hands between rounds are asked about by `rounds`.
    optional: true
    usual: none
    answers:
      none: {says: No hole comes to be owned, rules: {owning: none}}
      last-hole: {says: "Yes, the hole in which a last counter makes up a number", rules: {owning: last-hole}}
      opposite-hole:
        says: Yes, the hole opposite a last counter that falls in an empty hole
        rules: {owning: opposite-hole}
      facing-pair:
        says: Yes, the empty hole in which a last counter falls, together with the hole opposite
        rules: {owning: facing-pair}

  owning-count:
    ask: How many counters must the hole hold, to be won?
    help: A last counter that falls in the hole is included.
    term: owning-count

  owning-row:
    ask: In whose row can a hole be won?
    optional: true
    usual: either
    answers:
      either: {says: In either, rules: {owning-row: either}}
      opponent: {says: In the opponent's, rules: {owning-row: opponent}}
      own: {says: In the player's own, rules: {owning-row: own}}

  owned-capture:
    ask: Does a last counter capture by falling in a hole that the opponent owns?
    optional: true
    needs: [owning]
    usual: none
    answers:
      none: {says: Nothing is captured from an owned hole.}
      one:
        says: Yes, one counter is taken
        rules:
          clauses:
            owned-capture: {when: a lap ends, if: last is owned by the opponent, then: take 1 from last, rank: 15}
      two:
        says: Yes, it is taken with one other
        rules:
          clauses:
            owned-capture: {when: a lap ends, if: last is owned by the opponent, then: take 2 from last, rank: 15}

  after-owned-capture:
    ask: Does the player then move again?
    optional: true
    when: {owned-capture: [one, two]}
    usual: ends-turn
    answers:
      ends-turn: {says: A capture from an owned hole ends the turn.}
      moves-again:
        says: Yes, from any of their holes
        rules:
          clauses:
            again-after-owned: {when: a lap ends, if: last is owned by the opponent, then: move again, rank: 16}

  # The end of play

  singles:
    ask: What happens when no hole holds more than one counter?
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: Play goes on as before, rules: {singles: none}}
      last-phase: {says: "A last phase begins, in which counters leave the board", rules: {singles: bear-off}}
      play-stops:
        says: Play stops
        rules:
          clauses:
            only-singles: {when: a turn begins, if: the board holds only singles, then: stop play, rank: 20}

  singles-taken:
    ask: When exactly is a counter taken in that phase?
    usual: leaving
    answers:
      leaving: {says: On leaving the last hole, rules: {singles-taken: leaving}}
      reaching: {says: On reaching the last hole, rules: {singles-taken: reaching}}
      resting: {says: On stopping before any hole of the opponent, rules: {singles-taken: resting}}

  singles-phase:
    ask: Does the phase last if two counters meet again?
    usual: lasting
    answers:
      lasting: {says: "Yes, to the end of the game", rules: {singles-phase: lasting}}
      each-move: {says: "No, it is judged before each move", rules: {singles-phase: each-move}}
      each-lap: {says: "No, it is judged after each lap", rules: {singles-phase: each-lap}}

  singles-capture:
    ask: Do captures from the opponent's row go on in that phase?
    usual: continue
    answers:
      continue: {says: "Yes, as before", rules: {singles-capture: continues}}
      stop: {says: "No, they stop", rules: {singles-capture: stops}}

  empty-row:
    ask: What happens when a player has nothing to sow?
    help: >-
      A text that stops play when a player cannot move states `on-turn`. One that stops it when a row
      is empty implies both that and `after-move`. Play until the board is empty is `passes`.
    usual: on-turn
    answers:
      on-turn: {says: Play stops if it is then their turn, rules: {empty-row: ends-on-turn}}
      after-move: {says: Play stops at the end of that move, rules: {empty-row: ends-after-move}}
      at-once: {says: "Play stops at once, even between laps", rules: {empty-row: ends-at-once}}
      passes: {says: "They pass, and play goes on", rules: {empty-row: passes}}

  one-left:
    ask: What happens when a single counter is left on the board?
    on-demand: true
    usual: played-on
    answers:
      played-on: {says: It is played on like any other.}
      stops:
        says: Play stops, and it is not sown.
        rules:
          clauses:
            one-left: {when: a turn begins, if: the board has 1 in play, then: stop play, rank: 19}

  repetition:
    ask: What if a position comes again?
    on-demand: true
    optional: true
    usual: allowed
    answers:
      allowed: {says: Play goes on, rules: {repetition: allowed}}
      stops: {says: Play stops, rules: {repetition: stops}}

  quiet-limit:
    ask: After how many moves with nothing taken does play stop?
    on-demand: true
    optional: true
    usual: none
    term: quiet-limit
    answers:
      none: {says: Play goes on however long nothing is taken.}

  victory:
    ask: How is the game won?
    help: >-
      Where there are rounds, this is how each is won. To win by capturing all the opponent's
      counters, or by leaving them no move, is `last`.
    usual: takings
    answers:
      takings: {says: By taking the most counters, rules: {winner: most-captures}}
      last: {says: By being the last to have counters to sow, rules: {winner: last-with-counters}}
      inner-row:
        says: By emptying the opponent's inner row
        rules:
          winner: last-with-counters
          clauses:
            inner-row-empty:
              when: a turn begins
              if: [the game has had at least 1 turns, all of own-inner-row is empty]
              then: the opponent wins
              rank: 21

  leftovers:
    ask: Who has the counters left on the board?
    help: Where one row is empty and the other player takes the rest, the answer is `owner`.
    usual: owner
    answers:
      owner: {says: The owner of their row, rules: {leftovers: owner}}
      nobody: {says: Nobody, rules: {leftovers: nobody}}
      last-mover: {says: The last player to have sown, rules: {leftovers: last-mover}}
      last-capturer: {says: The last player to have captured, rules: {leftovers: last-capturer}}

  last-counters:
    ask: Do the last few counters go with the last capture?
    help: Name how many are left on the board after that capture.
    on-demand: true
    optional: true
    usual: none
    term: last-counters
    answers:
      none: {says: The last few counters are played for like any others.}

  majority:
    ask: Does play stop once a player has more than half the counters?
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: "No, it goes on", rules: {majority: none}}
      stops: {says: "Yes, it stops", rules: {majority: stops}}

  # Rounds

  rounds:
    ask: Are the holes filled again from the takings, for another round?
    optional: true
    usual: none
    answers:
      none: {says: "No, the game is one round", rules: {rounds: none}}
      close-holes: {says: "Yes, and those that cannot be filled are closed", rules: {rounds: close-holes}}
      leave-empty: {says: "Yes, and those that cannot be filled stay in play", rules: {rounds: leave-empty}}
      win-holes:
        says: Yes, and each holeful to spare wins one of the opponent's holes
        rules: {rounds: win-holes}
      matched-freely:
        says: Yes, the poorer player fills theirs as they like, and the other matches them
        rules:
          rounds: by-clauses
          clauses:
            matched-layout:
              when: a round begins
              if: [the round is at least 2, the player has taken at least 1, the opponent has taken more]
              then: &matching
                - choose a hole in own-side
                - move 1 from own takings to chosen
                - move 1 from opponent takings to opposite of chosen
                - repeat
              rank: 12
            matched-after-a-tie:
              when: a round begins
              if: [the round is at least 2, the player has taken at least 1, the player has not taken more]
              then: *matching
              rank: 13
      matched-in-order:
        says: >-
          The poorer player fills their holes in order as far as their takings go, the other matches
          them, and another round is played.
        not-modelled: No clauses are given for filling the holes so, and the board plays one round.

  close-from:
    ask: Which holes go unfilled?
    when: {rounds: [close-holes, leave-empty]}
    usual: right
    answers:
      right: {says: Those at the player's right, rules: {close-from: right}}
      left: {says: Those at the player's left, rules: {close-from: left}}
      chosen:
        says: Those that the player chooses
        not-modelled: The board offers no such choice, and leaves those at the right.
        rules: {close-from: right}

  part-holeful:
    ask: Does most of a holeful to spare win a hole too?
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: Only a whole holeful wins a hole., rules: {part-holeful: none}}
      wins: {says: More than half a holeful wins a hole too., rules: {part-holeful: wins}}
      first-only:
        says: More than half a holeful wins a hole only for a player who has no whole one to spare.
        rules: {part-holeful: first-only}

  odd-halves:
    ask: Who has the disputed hole when each player has half a holeful over?
    on-demand: true
    optional: true
    usual: none
    answers:
      none: {says: There is no rule for a disputed hole.}
      poorer: {says: The disputed hole goes to the poorer player.}
      lots: {says: "The disputed hole is settled by lot, or by a game that serves as one.", rules: {odd-counters: lots}}

  round-starter:
    ask: Who begins the next round?
    usual: alternate
    answers:
      alternate: {says: Each player by turns, rules: {round-starter: alternate}}
      loser: {says: The loser of the last, rules: {round-starter: loser}}
      winner: {says: The winner of the last, rules: {round-starter: winner}}
      south: {says: The player who began the first, rules: {round-starter: south}}

  opening-again:
    ask: Is the set opening played in later rounds too?
    on-demand: true
    needs: [rounds]
    usual: first-round
    answers:
      first-round: {says: Only the first round begins with the set opening.}
      each-round:
        says: Every round begins with the set opening.
        not-modelled: No clause is given to open again, so the board opens only the first round.

  series-end:
    ask: When is the series of rounds over?
    help: >-
      This is what a text says. The board stops when a player would begin a round with nothing to
      sow. Where that comes to something else, add a clause or `not-modelled`. Where two texts word
      one ending differently, give both the same answer, as `implied` if need be.
    on-demand: true
    needs: [rounds]
    answers:
      all-holes: {says: "The rounds go on until one player has all the holes, and so all the counters."}
      all-counters: {says: The rounds go on until one player has all the counters.}
      no-hole-filled: {says: The rounds go on until a player can fill no hole.}

  match:
    ask: Are several games played for one result?
    help: Each game begins afresh. Where takings are carried over, answer `rounds`.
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
