format: 1
name: Gabata (Shoa I)
records: [1169, 1170]
questionnaire: sowing
by: Model-written
introduction: The gabata of central Ethiopia, Pankhurst's twentieth game, in which a hole brought to four is won as a weg. One record only cites his pages,
  and the other quotes his remark that the same game was played in Wuqro. Nearly all the rules therefore rest on the summary, and cannot be checked here
  against his words.
repeats: {witness: summary 1170, of: summary 1169, reason: The two are the same word for word.}
questions:
  rows:
    2: {quotation 1170: sealed 254 31 5f46a613, summary 1169: sealed 0 9 b611b455, summary 1170: sealed 0 9 b611b455}
  holes:
    6: {quotation 1170: sealed 286 22 58c7d52e, summary 1169: sealed 0 9 b611b455, summary 1170: sealed 0 9 b611b455}
  counters:
    4: {quotation 1170: sealed 304 19 51857263, summary 1169: sealed 10 26 8384c36f, summary 1170: sealed 10 26 8384c36f}
  first-player:
    lot: {summary 1169: sealed 38 39 d5fa38cc, summary 1170: sealed 38 39 d5fa38cc}
  direction:
    anticlockwise: {summary 1169: sealed 160 24 c0fe76a5, summary 1170: sealed 160 24 c0fe76a5}
  sowing:
    following-holes: {summary 1169: sealed 79 74 430c1e8a, summary 1170: sealed 79 74 430c1e8a}
  relay:
    sow-on:
      summary 1169: [sealed 242 66 f1045cd4, sealed 310 61 9a208329]
      summary 1170: [sealed 242 66 f1045cd4, sealed 310 61 9a208329]
  owning:
    last-hole:
      summary 1169: [sealed 373 56 64af1924, sealed 516 52 63e61610, sealed 570 47 ea377cb0, sealed 1284 53 9db64830]
      summary 1170: [sealed 373 56 64af1924, sealed 516 52 63e61610, sealed 570 47 ea377cb0, sealed 1284 53 9db64830]
      implied: {quotation 1170: sealed 333 29 990cc828}
      reason: Elsewhere in Pankhurst's article a weg is a hole won by the counter that brings it to four.
  owning-count:
    4:
      summary 1169: sealed 493 21 089819a5
      summary 1170: sealed 493 21 089819a5
      implied: {quotation 1170: sealed 342 20 5959fc1f}
      reason: A weg is made by raising three counters to four.
  owning-row:
    opponent: {summary 1169: sealed 430 35 f6c3d94e, summary 1170: sealed 430 35 f6c3d94e}
  owned-capture:
    two:
      summary 1169: [sealed 714 68 5c548a41, sealed 936 27 0bce18be]
      summary 1170: [sealed 714 68 5c548a41, sealed 936 27 0bce18be]
  after-owned-capture:
    moves-again: {summary 1169: sealed 965 62 ee8d94b5, summary 1170: sealed 965 62 ee8d94b5}
  empty-owned:
    ask: Does an owned hole stay owned when it is empty?
    optional: true
    stays: {says: A hole stays its owner's even when it has been emptied., summary 1169: sealed 784 72 a3e061ad, summary 1170: sealed 784 72 a3e061ad}
  empty-row:
    passes:
      summary 1169: [sealed 1051 34 b472ed65, sealed 1132 33 38aff59e, sealed 1223 59 21772f23]
      summary 1170: [sealed 1051 34 b472ed65, sealed 1132 33 38aff59e, sealed 1223 59 21772f23]
  victory:
    takings: {summary 1169: sealed 1503 35 75f071ab, summary 1170: sealed 1503 35 75f071ab}
  rounds:
    win-holes:
      summary 1169: [sealed 1381 24 2fd18482, sealed 1539 53 106f35b8]
      summary 1170: [sealed 1381 24 2fd18482, sealed 1539 53 106f35b8]
  part-holeful:
    wins: {summary 1169: sealed 1626 67 9bd97798, summary 1170: sealed 1626 67 9bd97798}
  fill-order:
    ask: From which end are the holes filled again?
    optional: true
    from-right: {says: Each player fills their holes again from the right., summary 1169: sealed 1456 45 fb6ae10f, summary 1170: sealed 1456 45 fb6ae10f}
  odd-halves:
    poorer:
      implied: {summary 1169: sealed 1695 37 16ae1320, summary 1170: sealed 1695 37 16ae1320}
      reason: Two counters over win no hole, so it stays with the poorer player.
  series-end:
    all-counters: {summary 1169: sealed 1777 39 c1a2b50f, summary 1170: sealed 1777 39 c1a2b50f}
readings:
  summary: {follows: summary 1169}
  source: {follows: quotation 1170, like: summary, about: 'The Wuqro notice, with all that it leaves unsaid borrowed from the summary.'}
context: {description 1169: …, quotation 1170: … sealed 220 32 e70e626c}
