format: 1
name: Muvalavala (Luena)
records: [715]
questionnaire: sowing
by: Model-written
introduction: >-
  The second of two forms of Muvalavala that Silva found among the Luena and Mbunda of Angola; in this one captured counters leave the board.
  He sows in the “direct” sense, which is anticlockwise, and the summary has the opposite. The excerpt does not say how the game is won.
questions:
  rows:
    4: {quotation: sealed 437 14 49c95923, summary: sealed 0 12 9ae48e4a}
  holes:
    choice: true
    6-16: {quotation: [sealed 437 14 49c95923, sealed 481 37 caefa13a], summary: sealed 0 12 9ae48e4a}
  counters:
    2: {quotation: sealed 959 22 2494a1ba, summary: sealed 14 25 332e1b40}
  direction:
    headline: Silva's players sow anticlockwise, from right to left along the inner row. The summary has them sow clockwise.
    note: >-
      “Sentido directo” is the Portuguese term for anticlockwise, and Silva adds that it runs from right to left in the inner row.
      The summaries of his other games render it so.
    anticlockwise: {quotation: [sealed 993 27 f41ad76e, sealed 1065 25 15cdd7a7]}
    clockwise: {summary: sealed 128 16 a122258d}
  first-hole:
    inner-row:
      says: The game's first move is from the inner row.
      quotation: [sealed 1161 68 5400377a, sealed 1284 65 06b6306c]
      summary: sealed 41 41 ea3d737d
      rules:
        clauses:
          inner-first:
            when: a move is considered
            if: [the game has had 0 turns, origin is in own-inner-row]
            then: require it
    each-inner-row:
      says: Each player's first move is from the inner row.
      implied: {quotation: sealed 1284 34 24fcecb8, summary: sealed 41 22 765cb009}
      reason: The first move of each player may be meant.
      rules:
        clauses:
          inner-first:
            when: a move is considered
            if: [the player has had 0 turns, origin is in own-inner-row]
            then: require it
  sowing:
    following-holes: {quotation: [sealed 1246 36 08c6b30c, sealed 1397 21 872962f0], summary: sealed 101 33 fb8e9daa}
  lone-counter:
    freely:
      quotation: sealed 1351 22 fb61179f
      implied: {summary: sealed 96 30 4b97a755}
      reason: It makes no exception for a single counter.
  relay:
    sow-on:
      summary: [sealed 196 40 2742ec45, sealed 543 41 2732f672]
      implied: {quotation: sealed 1430 30 cd0febb5}
      reason: A compound move is one of several laps.
  inner-capture:
    note: Silva says that the last counter can capture. We take that for a power and not a choice, so the board always captures.
    empty-hole:
      quotation: [sealed 1515 38 0383b093, sealed 1668 30 d40995e7]
      summary: sealed 279 41 692aae6d
  outer-capture:
    with-inner:
      quotation: sealed 1577 89 032ee45e
      summary: sealed 435 56 ab71b033
  empty-row:
    on-turn: {summary: sealed 586 37 ae1c337a}
  victory:
    last: {conjectured: Neither text names the winner. We suppose that the player who cannot move has lost.}
context:
  quotation: [… sealed 398 24 3a24cd61, sealed 592 22 1364473c … sealed 800 34 1b2cb824, sealed 1702 9 0877a538 …]
