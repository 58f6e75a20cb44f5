format: 1
name: Andada
records: [DLP.Evidence.1177]
questionnaire: sowing
by: Model-written
introduction: >-
  A sowing game on two unusually long rows, played mainly by elders and known by this name in
  Kunama. Pankhurst's account is full, yet its opening pattern cannot happen as transcribed, and
  some of its moves never end.

questions:
  rows:
    two:
      standard: 2
      says: Two
      stated:
        - quotation: based on two long rows
        - summary: 2x12
      implemented: Ludii 1.3.12

  holes:
    choice: true
    note: >-
      The summary keeps only the lengths on which Pankhurst says that the opening pattern comes out
      exactly.
    any-length:
      range: {holes: 12-24}
      stated:
        - &lengths
          quotation: each of from twelve to no less than twenty-four holes
    multiples-of-three:
      range: {holes: 12 15 18 21 24}
      stated:
        - summary: 12, 15, 18, 21, or 24 board

  counters:
    two:
      standard: 2
      says: Two
      stated:
        - quotation: with two balls per hole
        - summary: Two counters per hole
      implemented: Ludii 1.3.12

  teams:
    choice: true
    alone:
      implied:
        - &often
          quotation: More than two players often play
        - &typically
          summary: Typically played by a team of players, who consult each other about the moves to be made
      reason: What is often or typically so is not always so.
    teams:
      says: Each side is played by a team, which consults on its moves.
      stated:
        - *often
        - quotation: >-
            a contest between two groups of players, each of which would consult among itself how
            best to move
        - *typically

  portions:
    ask: How does a team share its row?
    when: {teams: teams}
    equally:
      says: Each member of a team has an equal portion of its row.
      stated:
        - quotation: >-
            each side would be apportioned equally into two, three, or four portions, one for each
            player

  direction:
    choice: true
    anticlockwise:
      stated:
        - quotation: by agreement either in an anti-clockwise
        - summary: Sowing occurs most commonly in an anti-clockwise direction
      implemented: Ludii 1.3.12
    clockwise:
      stated:
        - quotation: or, less common, in a clockwise direction
        - summary: can be played clockwise if the players agree
      implemented: Ludii 1.3.12

  gambit:
    standard: opening
    ask: How does play begin?
    round-the-board:
      standard: lift-next
      says: With a gambit that redistributes the counters
      stated:
        - &gambit
          quotation: >-
            a player starting anywhere on his row would pick up two counters and drop them into
            the next two holes after which he would take up the next pair of balls and proceed in
            this way
        - &gambit-summary
          summary: >-
            picking up the counters in one of the holes in in their row and sowing them, then
            picking up the counters in the hole following the one in which the last counter was sown
      implemented: Ludii 1.3.12

  pattern:
    ask: What pattern does the gambit leave?
    note: >-
      The texts agree, but as transcribed both are wrong. Only the article itself can show whose
      slip it is.
    three-three-none:
      says: The gambit leaves 3, 3, 0, 3, 3, 0.
      conjectured: This is what the gambit gives when it is played as both texts describe it.
      parallel:
        - record: DLP.Evidence.1245
          game: Lamlameta
          reason: >-
            Pankhurst gives 3, 3, 0 for a gambit on a like board. The likeness is loose, for there
            the player lifts the hole in which the last counter fell, and not the next.
      implemented: Ludii 1.3.12
    three-none:
      says: The gambit leaves 3, 0, 3, 0.
      stated:
        - &pattern
          quotation: thereby redistributing all the balls into a 3, 0, 3, 0 patter
        - &pattern-summary
          summary: a pattern of holes with three counters alternating with empty holes
      unplayable: It holds one and a half counters a hole, on a board that has two.

  seam:
    standard: opening-ends
    ask: When does the gambit stop?
    note: >-
      On a row that is a multiple of three, all these answers stop it at the same place. On any
      other it leaves a seam.
    no-pair:
      standard: next-disturbed
      says: When the next hole holds no pair
      implied:
        - quotation: take up the next pair of balls
      reason: The gambit is made of pairs, and so ends when there is no next pair.
    one-round:
      conjectured: The players may have gone round once, and left the odd holes as they were.
    next-empty:
      conjectured: The summary picks up whatever the next hole holds, and so would go on until it is empty.

  starter:
    standard: after-opening
    ask: Who moves first after the gambit?
    choice: true
    opponent:
      stated:
        - &agreement
          quotation: the players would decide by agreement who should begin the game proper
        - &decide
          summary: The players then decide who gets to play first
      implemented: Ludii 1.3.12
    opener:
      stated: [*agreement, *decide]

  sowing:
    ask: How is a move made?
    any-hole:
      standard: following-holes
      says: From any of the player's holes
      stated:
        - quotation: >-
            pick up the entire contents of any of his holes and then drop the counters one by one
            in the following holes
        - quotation: The players would thus move alternately
        - summary: Players sow counters from a hole in their row in the agreed-upon direction
      implemented: Ludii 1.3.12

  origin:
    note: It takes at least 24 counters in one hole, so it can hardly ever arise.
    sown:
      conjectured: Neither text has any hole passed over.
    skipped:
      parallel:
        - record: DLP.Evidence.1185
          game: Awari
          reason: There the hole of origin is skipped.

  relay:
    ask: What if the last counter falls in an occupied hole?
    sow-on:
      says: The player sows on from there
      stated:
        - quotation: >-
            If the last ball fell on an occupied hole he would, as in most Ethiopian board games,
            pick up its contents and continue to distribute them one by one
        - summary: >-
            When the final counter lands in an occupied hole, these counters are picked up and
            sowing continues
        - summary: When the last counter falls into an empty hole, the sowing ends
      implemented: Ludii 1.3.12

  endless:
    loses:
      parallel:
        - record: DLP.Evidence.772
          game: Hawalis
          reason: There a player who makes an endless move has lost.
    draw:
      conjectured: Players who met one may have given the game up as even.
    unfinished:
      conjectured: Neither text foresees it.
      implemented: Ludii 1.3.12

  capture:
    ask: How are counters captured?
    opposite:
      says: From the hole opposite the last counter
      stated:
        - quotation: >-
            If this happened in one of his own holes he would take and put aside the contents, if
            any, of his opponent's opposite hole
        - summary: >-
            If the sowing ends in the player's own row, any counters in the opponent's hole
            opposite are captured
      implemented: Ludii 1.3.12

  singles:
    ask: What happens when only single counters are left?
    last-phase:
      says: A last phase begins
      stated:
        - &final-phase
          quotation: >-
            As soon as both sides were reduced to the possession of only single balls the game
            enteres its final and untypical phase
        - &once-reduced
          summary: Once both players are reduced to only single counters in their holes
      implemented: Ludii 1.3.12

  singles-taken:
    leaving:
      implied:
        - &end-of-row
          quotation: >-
            a player reaching the end of his row with any ball would put it with his takings
            instead of moving across on to his opponent's side
        - &end-of-row-summary
          summary: >-
            when a player reaches the end of their row with a counter, it is captured instead of
            continuing to sow it to the opponent's rows
      reason: It is taken instead of crossing, so at the moment when it would cross.
    reaching:
      implied: [*end-of-row, *end-of-row-summary]
      reason: The end of the row may be its last hole.
    resting:
      implemented: Ludii 1.3.12

  singles-phase:
    note: A single that is sown on to another starts a relay, which can leave two in a hole.
    lasting:
      implied: [*final-phase, *once-reduced]
      reason: Both texts tell it as a change made once, and Pankhurst calls the phase final.
    each-move:
      conjectured: Players may simply have looked at the board before moving.
    each-lap:
      implemented: Ludii 1.3.12

  singles-capture:
    ask: Do captures from the opposite hole go on in that phase?
    continue:
      conjectured: Neither text suspends them.
    stop:
      conjectured: The phase is called untypical, and may have had no other captures.
      implemented: Ludii 1.3.12

  empty-row:
    ask: What happens when a player's row is empty?
    on-turn:
      conjectured: The opponent's move may still bring them counters.
    after-move:
      conjectured: From that moment only one player is in possession of counters.
    at-once:
      says: Play stops at once, even in a relay
      implemented: Ludii 1.3.12
    passes:
      conjectured: Pankhurst ends the game only in its final phase, so an earlier empty row may not end it.

  victory:
    note: >-
      The DLP's general description of Andada, which stands apart from this record, gives the game to
      whoever is first left without counters. That is the reverse of both the quotation and the summary.
    last:
      says: By being the last to have counters
      stated:
        - &last
          quotation: >-
            the player remaining last in possession of one or more counters being the winner of
            the game
        - summary: The player who is the last in possession of counters wins
      implemented: Ludii 1.3.12
    takings:
      conjectured: Pankhurst has the players keep their takings, and then gives these no use.
    first-out:
      says: By being the first to have no counters, once only singles are left
      rules:
        winner: last-with-counters
        clauses:
          first-out:
            when: a turn begins
            if: [the board holds only singles, the opponent has 0 on the board]
            then: the opponent wins
          left-with-none:
            when: a turn begins
            if: [the board holds only singles, the player has 0 on the board]
            then: the player wins
      catalogue: sealed 205 125 79229d44

  leftovers:
    ask: Do the counters left on the board count?
    when: {victory: takings}
    owner:
      says: Yes, for the owner of their row
      parallel:
        - record: DLP.Evidence.1245
          game: Lamlameta
          reason: There the player who still has counters adds them to their takings.
    nobody:
      says: No, for nobody
      conjectured: Neither text has them taken.

readings:
  source:
    title: Pankhurst
    about: The quotation wherever it speaks, except for a pattern that cannot happen.
    seam: no-pair
    origin: sown
    endless: loses
    singles-taken: leaving
    singles-phase: lasting
    singles-capture: continue
    empty-row: on-turn
    victory: last
    because:
      pattern: &impossible 3, 0, 3, 0 would need a quarter of the counters to vanish.
  summary:
    title: DLP summary
    about: The summary as it stands, except for a pattern that cannot happen.
    like: source
    seam: next-empty
    because:
      pattern: *impossible
  ludii:
    title: Ludii
    about: What Ludii 1.3.12 was measured to do, on rows of twelve sown anticlockwise.
    like: summary
    holes: 12
    direction: anticlockwise
    starter: opponent
    endless: unfinished
    singles-taken: resting
    singles-phase: each-lap
    singles-capture: stop
    empty-row: at-once

random-play:
  origin: It takes a hole of at least 24 counters.
  endless: A move that never ends is rare. One of the claims shows one.

claims:
  pattern-3-0-3-0:
    headline: Andada's opening pattern cannot happen
    says: The gambit leaves the pattern 3, 0, 3, 0.
    stated: [*pattern, *pattern-summary]
    moves: A
    expect: {pattern: 3 0 3 0}
    holds: false
  pattern-3-3-0:
    says: The gambit leaves the pattern 3, 3, 0, in either direction.
    implied: [*gambit, *gambit-summary]
    reason: Each pair that is lifted leaves one hole empty and two with three.
    each: {direction: [anticlockwise, clockwise]}
    moves: A
    expect: {pattern: 3 3 0}
  multiple-of-three:
    says: On rows of 12 to 24, the pattern comes out exactly when the row is a multiple of three.
    note: >-
      The condition fits 3, 3, 0. A pattern of 3, 0, 3, 0 would have needed no multiple of three.
    stated:
      - quotation: >-
          would develop exactly provided the number of holes per row was twelve or other multiple
          of three
      - *lengths
    each: {holes: 12-24}
    only: 12 15 18 21 24
    moves: A
    expect: {pattern: 3 3 0}
  endless-move:
    headline: A move in Andada can last for ever
    says: Every move comes to an empty hole and stops.
    note: Six moves after the gambit, this one never does.
    implied:
      - quotation: proceeding in this manner until he alighted on an empty hole whereupon he would stop
    reason: The quotation foresees no other end to a move.
    answers: {starter: opener, endless: unfinished}
    moves: A E c K h B c
    expect: {result: playing}
    holds: false
  last-in-possession:
    says: The player who still has a counter wins, even with fewer takings.
    stated: [*last]
    start:
      first: 0 0 0 0 0 0 0 0 0 0 0 1
      second: 1 0 0 0 0 0 0 0 0 0 0 0
      taken: [40, 6]
    moves: L a
    expect: {result: second}
