# A draft, made by `ludarchive draft` from the summary alone. Read each answer against the record,
# add what the quotation says, and run `ludarchive check`. Then put your name under “by” and
# delete the line “draft: true”.
#
# As drafted: playable, complete.
format: 1
name: Exercise
records: [Mine.2]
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
        - summary: Two rows of nine pits

  holes:
    ask: How many holes has a row?
    answers:
      '9':
        rules:
          holes: 9
        stated:
        - summary: Two rows of nine pits

  counters:
    ask: How many counters does a hole begin with?
    answers:
      '3':
        rules:
          counters: 3
        stated:
        - summary: with three seeds per pit

  direction:
    ask: Which way are the counters sown?
    answers:
      clockwise:
        rules:
          direction: clockwise
        stated:
        - summary: Seeds are sown clockwise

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
    note: The summary does not say.
    answers:
      none:
        rules:
          relay: none
        conjectured: No further lap was found in the text.

  capture-count:
    ask: How many counters must a hole hold to be captured?
    answers:
      2-5:
        rules:
          capture-count: 2 5
        stated:
        - summary: >-
            If the last seed drops in a pit on the opponent's side, making it hold two or five seeds,
            they are taken

  count-hole:
    ask: Which hole is counted?
    answers:
      last:
        rules:
          count-hole: last
        stated:
        - summary: >-
            If the last seed drops in a pit on the opponent's side, making it hold two or five seeds,
            they are taken

  count-row:
    ask: In which row may a hole be captured?
    answers:
      opponent:
        rules:
          count-row: opponent
        stated:
        - summary: >-
            If the last seed drops in a pit on the opponent's side, making it hold two or five seeds,
            they are taken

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
    note: The summary does not say.
    answers:
      most-captures:
        rules:
          winner: most-captures
        conjectured: Most sowing games are won so.
      last-with-counters:
        rules:
          winner: last-with-counters
        conjectured: Some are won by leaving the opponent nothing to sow.

  leftovers:
    ask: Who has the counters that are left on the board?
    note: The summary does not say.
    when:
      winner: [most-captures]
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
    empty-row: ends-on-turn
    winner: most-captures
    leftovers: owner
