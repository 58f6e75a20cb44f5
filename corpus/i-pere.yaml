format: 1
name: I Pere
records: [663]
questionnaire: sowing
by: Model-written
introduction: >-
  Griaule recorded this among the Dogon, as a daytime game of boys and girls in the dry season. Each player gathers stones in the hole called the hogon, and sows them all out on reaching thirteen.
  The account is compressed, and leaves in doubt from which hogon the ensuing capture is counted.
questions:
  rows:
    2: {quotation: sealed 418 74 e2fe00d5, summary: sealed 0 9 6ad46f18}
  holes:
    5: {quotation: sealed 9 32 8584e3f9, summary: sealed 0 9 6ad46f18}
  sides:
    nearest: {quotation: sealed 331 27 93af60b2, summary: sealed 220 23 1d909750}
  counters:
    4: {quotation: sealed 82 44 b511b345, summary: sealed 45 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 441 27 2ce69821, summary: sealed 80 30 ffaad2dd}
  opening:
    fourth-to-fifth:
      says: Each player first empties their fourth hole into their fifth.
      quotation: sealed 241 42 3a2e6de1
      summary: sealed 139 58 1ef14fee
      rules:
        regions: {fourth: {own: D}}
        clauses:
          opening-first: {when: a move is considered, if: the player has had 0 turns, then: forbid it}
          opening: {when: instead of a move, if: the player has had 0 turns, then: move all from own-fourth to own-right-end}
  sowing:
    following-holes: {quotation: sealed 388 28 6875643d, summary: sealed 73 9 f3dce028}
  barred-holes:
    1: {quotation: sealed 360 13 b8abd1d9, summary: sealed 244 16 806c1c82}
  capture-count:
    2-or-3: {quotation: sealed 569 58 f0004a60, summary: sealed 312 56 a8bec096}
  count-hole:
    last: {quotation: sealed 523 32 07a81c9a, summary: sealed 262 31 3e6e5115}
  hogon:
    ask: Where are captured counters put?
    note: Griaule does not say where the counters won by sowing out the hogon are put. We put them with the rest.
    right-hole:
      says: In the player's rightmost hole, the hogon.
      quotation: [sealed 128 25 2a567123, sealed 632 31 2e04761f]
      summary: [sealed 11 32 7238b6fb, sealed 373 19 5235960a]
      rules:
        clauses:
          into-the-hogon: {when: a move ends, if: the player has taken at least 1, then: move all from own takings to own-right-end, rank: 5}
  thirteen:
    ask: What happens when a hogon holds thirteen?
    note: The number can be overshot, so we take it as thirteen or more.
    sown-out:
      says: Its owner sows it round the board, passing over both hogons.
      quotation: [sealed 675 33 691ad3ec, sealed 843 24 067b95ec, sealed 991 27 730ed69f]
      summary: sealed 418 91 02b0e996
      rules:
        clauses:
          hogon-first: {when: a move is considered, if: own-right-end holds at least 13, then: forbid it}
          hogon:
            when: instead of a move
            if: own-right-end holds at least 13
            then: [set tally hogon-lap to 1, set own tally sown-out to 1, sow on from own-right-end]
          past-the-hogons: {when: a counter is about to be dropped, if: [tally hogon-lap is 1, here is in right-end], then: skip the hole}
          hogon-lap-ends: {when: a lap ends, if: tally hogon-lap is 1, then: [set tally hogon-lap to 0, end the move], rank: 20}
          hogon-to-sow: {when: a turn begins, if: own-right-end holds at least 13, then: skip the other rules, rank: 20}
  thirteen-when:
    ask: How soon is that hogon sown?
    note: If the opponent's sowing fills the hogon, we make sowing it the owner's next move.
    at-once:
      says: A player who fills their own hogon sows it before the opponent moves.
      summary: sealed 394 41 8234b7d7
      implied: &soon {quotation: sealed 675 33 691ad3ec}
      reason: Griaule puts nothing between having the stones and taking them up.
      rules:
        clauses:
          hogon-at-once: {when: a move ends, if: own-right-end holds at least 13, then: move again, rank: 7}
    next-turn:
      says: The hogon is sown at its owner's next turn.
      implied: *soon
      reason: He has said that the players move by turns.
  hogon-capture:
    ask: What is captured after a hogon has been sown out?
    run-from-theirs:
      says: The opposing holes with two or three, in an unbroken run back from the opponent's hogon.
      implied: &run {quotation: sealed 916 63 4020af98}
      reason: The holes are the opponent's, so the hogon is likely to be the opponent's too.
      rules:
        clauses:
          count-from: {when: a lap ends, if: tally hogon-lap is 1, then: go on to opponent-fourth, rank: 9}
          hogon-capture:
            when: a lap ends
            if: [tally hogon-lap is 1, last holds 2 3, last is the opponent's]
            then: take run-behind
            rank: 10
    run-from-own:
      says: The opposing holes with two or three, in an unbroken run onwards from the player's own hogon.
      implied: *run
      reason: The hogon may be the one just sown, which the opposing row follows.
      rules:
        clauses:
          count-from: {when: a lap ends, if: tally hogon-lap is 1, then: go on to opponent-left-end, rank: 9}
          hogon-capture:
            when: a lap ends
            if: [tally hogon-lap is 1, last holds 2 3, last is not in right-end]
            then: take run-ahead
            rank: 10
    all:
      says: Every opposing hole with two or three.
      summary: sealed 514 73 3871d422
      rules:
        clauses:
          hogon-capture: {when: a lap ends, if: tally hogon-lap is 1, then: take each hole in opponent-row that holds 2 3, rank: 10}
  last-captures:
    ask: How does play end?
    twos-and-threes:
      says: When both hogons have been sown out, each player takes the opposing holes with two or three, and play stops.
      implied: {quotation: sealed 1081 88 b9162dfa}
      reason: This follows the second player's sowing of the hogon, and is itself followed by the naming of the winner.
      rules:
        clauses:
          last-take:
            when: a move ends
            if: [own tally sown-out is 1, opponent tally sown-out is 1]
            then: take each hole in opponent-row that holds 2 3
            rank: 6
          last-reply:
            when: a turn begins
            if: [own tally sown-out is 1, opponent tally sown-out is 1]
            then: [take each hole in opponent-row that holds 2 3, stop play]
            rank: 10
  victory:
    takings: {quotation: sealed 1171 47 89824fe3, summary: sealed 598 46 b996c0b5}
  rounds:
    none:
      implied: {quotation: sealed 1255 48 2f1039f3}
      reason: The winner gives back the surplus, so the next game begins level.
context:
  quotation: [sealed 1 6 d9ff97ed, sealed 166 28 24902040, sealed 1369 18 eb55f075 …]
