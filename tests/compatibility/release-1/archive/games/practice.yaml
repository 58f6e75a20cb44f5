# A draft, made by `ludarchive draft` from the summary alone. Read each answer against the record,
# add what the quotation says, and run `ludarchive check`. Then put your name under “by” and
# delete the line “draft: true”.
#
# As drafted: playable, complete.
format: 1
name: Practice
records: [Mine.1]
family: sowing
by: Drafted by a program from the summary, and unreviewed
draft: true

questions:
  rows:
    ask: How many rows has the board?
    answers:
      '2':
        rules:
          rows: 2
        stated:
        - summary: Two rows of six holes

  holes:
    ask: How many holes has a row?
    answers:
      '6':
        rules:
          holes: 6
        stated:
        - summary: Two rows of six holes

  counters:
    ask: How many counters does a hole begin with?
    answers:
      '4':
        rules:
          counters: 4
        stated:
        - summary: Four seeds per hole

  direction:
    ask: Which way are the counters sown?
    answers:
      anticlockwise:
        rules:
          direction: anticlockwise
        stated:
        - summary: Seeds are sown anti-clockwise

  sow:
    ask: How is a hole sown?
    note: The summary does not say.
    answers:
      following-holes:
        rules:
          sow: following-holes
        conjectured: This is what sowing usually means, from a hole of one's own row.

  origin:
    ask: Does a long lap drop a counter in the hole that it came from?
    note: The summary does not say.
    answers:
      sown:
        rules:
          origin: sown
        conjectured: No exception to plain sowing was found.
      skipped:
        rules:
          origin: skipped
        conjectured: >-
          Many sowing games pass over that hole, and a witness may not have seen so long a lap.

  relay:
    ask: Does sowing go on after the last counter?
    answers:
      occupied:
        rules:
          relay: occupied
        stated:
        - summary: >-
            If the last seed drops into an occupied hole, these are lifted and sowing continues

  endless:
    ask: What if a move would never end?
    note: The summary does not say.
    answers:
      unfinished:
        rules:
          endless: unfinished
        conjectured: This adds no rule. Players may never have met the case.
      draw:
        rules:
          endless: draw
        conjectured: Players who met the case might have called the game even.

  capture:
    ask: What does a last counter in an empty hole capture?
    answers:
      opposite:
        rules:
          capture: opposite
        stated:
        - summary: >-
            If the last seed drops into an empty hole on the player's side, the seeds in the opposite
            hole are taken

  empty-row:
    ask: What happens when a row is empty?
    note: The summary does not say.
    answers:
      ends-on-turn:
        rules:
          empty-row: ends-on-turn
        conjectured: The simplest ruling is that play stops when it cannot go on.
      passes:
        rules:
          empty-row: passes
        conjectured: In many sowing games a player waits for counters to come round.

  winner:
    ask: Who wins?
    answers:
      most-captures:
        rules:
          winner: most-captures
        stated:
        - summary: Whoever takes the most seeds wins

  leftovers:
    ask: Who has the counters that are left on the board?
    note: The summary does not say.
    answers:
      owner:
        rules:
          leftovers: owner
        conjectured: They usually go to the owner of their row.
      last-capturer:
        rules:
          leftovers: last-capturer
        conjectured: In some games they go to whoever captured last.

readings:
  summary:
    title: Summary, unreviewed
    about: The summary as far as it was understood, with the plainest ruling elsewhere.
    origin: sown
    endless: unfinished
    empty-row: ends-on-turn
    leftovers: owner

claims:
  first-move:
    says: The first move takes nothing.
    stated:
      - quotation: The first move never takes anything
    moves: A
    expect: {captures: 0}
    holds: false
  short-capture:
    says: A last seed in an empty hole of one's own takes the seeds opposite.
    stated:
      - quotation: he takes the seeds opposite
    start: {first: 1 0 0 0 0 2, second: 1 0 0 0 3 0, taken: [20, 21]}
    moves: A
    expect: {captures: 3, second: 1 0 0 0 0 0}
