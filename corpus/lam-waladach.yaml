format: 1
name: Lam Waladach
records: [1244]
questionnaire: sowing
by: Model-written
introduction: A game of Shoa that Ehetalam Derso of Lalibala played for Pankhurst. The opener gathers three counters from each hole of the row, and every
  four goes to the player who makes it. Pankhurst allows a single round or a series; the summary has only the series.
questions:
  rows:
    2: {quotation: sealed 289 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 298 17 36beb279, summary: sealed 0 9 b611b455}
  counters:
    4: {quotation: sealed 321 19 51857263, summary: sealed 11 26 8384c36f}
  direction:
    anticlockwise: {quotation: sealed 380 24 c0fe76a5, summary: sealed 179 24 c0fe76a5}
  opening:
    three-from-each:
      says: The opener gathers three counters out of every hole on their side, and sows the lot from the opponent's first hole
      rules:
        clauses:
          opening-hole:
            when: a move is considered
            if: [tally opened is 0, previous is the player's]
            then: forbid it
          begin-gathering:
            when: a move begins
            if: tally opened is 0
            then: [set tally gathering to 1, set tally opened to 1, move 3 from origin to the handful, sow on after origin]
          gather:
            when: a counter is about to be dropped
            if: [tally gathering is 1, here is the player's]
            then: [move 3 from here to the handful, skip the hole]
          gathered: {when: a counter is about to be dropped, if: tally gathering is 1, then: set tally gathering to 0}
      quotation: [sealed 478 67 440426ac, sealed 640 42 5a1ce281]
      summary: sealed 56 99 64aed9b7
  sowing:
    following-holes:
      quotation: [sealed 592 47 0d72027a, sealed 861 44 4d98872f]
      summary: sealed 157 15 d0c19703
  relay:
    sow-on:
      quotation: sealed 684 87 4504adb9
      summary: [sealed 259 40 2742ec45, sealed 393 62 e1ffa1dc]
  capture-count:
    4: {quotation: sealed 1010 58 f573dd7b, summary: sealed 315 42 53c3dabb}
  count-hole:
    last:
      implied: {quotation: sealed 907 22 f72c594c, summary: sealed 301 12 146025a1}
      reason: Any counter captures, and so the last does too.
  count-row:
    either:
      quotation: sealed 931 27 130137b1
      implied: {summary: sealed 315 17 7bb51a79}
      reason: The summary names no row.
  while-sowing:
    mover: {quotation: sealed 960 48 af010ac3, summary: sealed 359 32 783b6dd2}
  extra-move:
    may-move-again:
      says: Yes, from any of the player's holes, if they wish
      rules:
        clauses:
          extra-move: {when: a move ends, if: the turn has captured at least 1, then: [set tally earned to 1, move again], rank: 10}
          move-made: {when: a move ends, if: the turn has captured 0, then: set tally earned to 0, rank: 9}
          decline: {when: instead of a move, if: tally earned is 1, then: set tally earned to 0}
          move-lapses: {when: a turn begins, if: the player cannot sow, then: set tally earned to 0}
          none-earned: {when: a round begins, then: set tally earned to 0, rank: 8}
      quotation: sealed 1086 46 455c2394
      summary: sealed 457 97 fe3f7544
  empty-row:
    passes: {quotation: sealed 1243 73 a44fdf09, summary: sealed 556 49 6211d122}
  last-counters:
    none: {summary: sealed 678 50 7555a7a5}
    4: {conjectured: 'Pankhurst''s passage does not say when a round stops, and the last four counters can hardly be brought together. We give them to the
        last player to capture, as the summary of J''erin does.'}
  victory:
    takings: {quotation: sealed 1377 38 39bc603e, summary: sealed 734 38 500d6f8a}
  rounds:
    note: Pankhurst refers to his twentieth game, whose description no record quotes. The rate at which holes are won comes from the summary alone.
    win-holes: {summary: [sealed 774 24 2fd18482, sealed 932 53 106f35b8]}
  part-holeful:
    wins: {summary: sealed 1019 67 9bd97798}
  holes-change-hands:
    ask: Do holes change hands between rounds?
    optional: true
    change-hands:
      says: When play goes on for another round, holes may pass from one player to the other.
      quotation: sealed 1453 103 7bb7156f
      summary: sealed 932 53 106f35b8
  single-round:
    ask: May the game stop after one round?
    optional: true
    may-stop:
      says: The players may stop after one round.
      quotation: sealed 1417 34 fcf25697
  fill-order:
    ask: From which end are the holes filled again?
    optional: true
    from-right: {says: Each player fills their holes again from the right., summary: sealed 849 45 fb6ae10f}
  opening-again:
    when: {rounds: [win-holes]}
    each-round:
      rules: {clauses: {open-again: {when: a round begins, then: set tally opened to 0, rank: 9}}}
      conjectured: Neither text says. Each round starts from the same full board as the first.
  odd-halves:
    note: The case cannot arise here, where counters are taken only in fours.
    poorer:
      implied: {summary: sealed 1088 37 16ae1320}
      reason: Two counters over win no hole, so it stays with the poorer player.
  series-end:
    all-holes: {summary: sealed 1170 39 ddb07cd5}
readings:
  source: {last-counters: 4}
  summary: {}
random-play:
  never-ends: The summary plays until every counter is captured. In no random game were the last four brought together in one hole.
  victory: Under the summary no round ends, so the takings are never compared.
  rounds: Under the summary the first round does not end.
  part-holeful: Counters are captured only in fours, so nobody has part of a holeful over.
context: {quotation: … sealed 236 30 1097babe}
