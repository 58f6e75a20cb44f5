format: 1
name: Intotoi
records: [705]
questionnaire: sowing
by: Model-written
introduction: A Samburu game that Murray had from a Miss Grindley. His figure of the starting position is not in the record, so the layout is the summary's.
  Murray captures from an empty hole of the player's row, and the summary from an occupied one.
questions:
  rows:
    2: {quotation: sealed 112 10 572c3348, summary: sealed 0 10 4ea80a32}
  holes:
    12: {quotation: sealed 112 10 572c3348, summary: sealed 0 10 4ea80a32}
  sides:
    nearest: {quotation: sealed 596 56 51852f35, summary: sealed 448 59 78e84a1a}
  counters:
    note: The quotation announces a figure, which the record lacks.
    uneven:
      rules: {start: 0 3 3 0 3 3 0 3 3 0 3 3}
      summary: sealed 56 40 6cbd8d49
  direction:
    anticlockwise: {quotation: sealed 274 21 f96ca086}
  opening:
    two-from-second:
      says: South begins by lifting just two counters out of the last hole but one, and sowing them. In each player's first move any occupied hole is sown
        on, and nothing is taken.
      rules:
        regions:
          second-hole: {own: K}
        clauses:
          opening-hole:
            when: a move is considered
            if: [the game has had 0 turns, origin is not in own-second-hole]
            then: forbid it
          opening-two:
            when: a move begins
            if: the game has had 0 turns
            then: [move 2 from origin to the handful, sow on after origin]
            rank: 1
          opening-sows-on:
            when: a lap ends
            if: [the player has had 0 turns, last holds at least 2]
            then: sow on from last
            rank: 2
          opening-stops:
            when: a lap ends
            if: [the player has had 0 turns, last holds 1]
            then: end the move
            rank: 3
      quotation: [sealed 311 49 a3c2b0f2, sealed 428 68 4f829736, sealed 539 31 c3d46197]
      summary: [sealed 118 70 4d70b46b, sealed 286 69 a83cc3a6, sealed 378 68 dc531599]
  reply-hole:
    ask: From which hole does the second player reply?
    second-or-fourth:
      says: North replies from the second or the fourth hole from the right.
      rules:
        regions:
          reply-holes: {own: I K}
        clauses:
          reply-hole:
            when: a move is considered
            if: [the game has had 1 turns, origin is not in own-reply-holes]
            then: forbid it
      quotation: sealed 388 23 fa26a759
      summary: sealed 228 56 9432ef47
  reply-size:
    ask: How many counters does the second player lift for that reply?
    three:
      says: North lifts three counters.
      rules:
        clauses:
          reply-size:
            when: a move begins
            if: the game has had 1 turns
            then: [move 3 from origin to the handful, sow on after origin]
            rank: 2
      quotation: sealed 362 24 7f53716f
    two:
      says: North lifts two counters, as South did.
      rules:
        clauses:
          reply-size:
            when: a move begins
            if: the game has had 1 turns
            then: [move 2 from origin to the handful, sow on after origin]
            rank: 2
      implied: {summary: sealed 190 37 74f2aff1}
      reason: The play that is repeated is a sowing of two counters.
  sowing:
    following-holes: {quotation: sealed 340 20 a0f7a4bc, summary: sealed 129 21 e620061f}
  crossing:
    or-empty-hole:
      rules:
        clauses:
          first-turns-free: {when: a lap ends, if: the game has had at most 1 turns, then: set tally short-lap to 0, rank: 1}
      quotation: sealed 658 88 90fdd5d3
      summary: sealed 513 80 9cdfce94
  relay:
    once-begun:
      says: A first lap is sown on only from an occupied hole of the opponent, and later laps from any occupied hole
      rules:
        clauses:
          sow-on-across:
            when: a lap ends
            if: [last is the opponent's, last holds at least 2]
            then: sow on from last
            rank: 6
          sow-on-later:
            when: a lap ends
            if: [the move has had at least 2 laps, last holds at least 2]
            then: sow on from last
            rank: 7
      implied: {quotation: sealed 748 123 066f73aa}
      reason: Once the laps have begun, only an empty hole is said to stop them.
    opposing-row:
      says: A lap is sown on only from an occupied hole of the opponent
      rules:
        clauses:
          sow-on-across:
            when: a lap ends
            if: [last is the opponent's, last holds at least 2]
            then: sow on from last
            rank: 6
      implied: {quotation: sealed 161 111 c223936e}
      reason: Murray's opening statement may be meant of every lap.
      summary: [sealed 595 89 a23e5527, sealed 849 77 5b74cd82]
  capture:
    note: Under the summary we end the move there even if the hole opposite is empty, since it gives no way to go on.
    opposite: {quotation: sealed 918 94 c4268a5a}
    from-occupied:
      says: No; it captures the hole opposite by falling in an occupied hole of the player's own row
      rules:
        clauses:
          from-occupied:
            when: a lap ends
            if: [last is the player's, last holds at least 2]
            then: [take opposite, end the move]
            rank: 5
      summary: sealed 707 140 0a8984f1
claims:
  reply-from-k:
    says: The reply from the second hole ends in the first player's row.
    quotation: sealed 498 39 3066baf1
    note: On the summary's layout it ends in the third hole from South's right.
    moves: K k
    expect: {first: 1 0 4 1 4 0 1 4 4 1 1 4, mover: first}
  reply-from-i:
    says: The reply from the fourth hole also ends in the first player's row.
    quotation: sealed 498 39 3066baf1
    note: On the summary's layout it ends in the fourth hole from South's left.
    moves: K i
    expect: {first: 1 4 4 1 3 3 0 3 3 0 1 4, mover: first}
random-play: {never-ends: 'Under the summary a move must reach the other row or an empty hole, so its capture can be made only by a lap that comes right
    round from the opponent''s row. A scatter of single counters can then hardly be captured. The summary gives no ending, and in no random game was a row
    emptied.'}
context:
  quotation: [… sealed 87 23 a6144e17, sealed 124 35 40c00502, sealed 297 15 99f1041f]
