format: 1
name: Nsumbi
records: [662]
questionnaire: sowing
by: Model-written
introduction: >-
  The Taabwa form of a four-row game of Shaba, which Townshend gave in 1977 as the simplest of its kind. The summary keeps only the layout and the
  ban on early captures. It is doubtful in which hole the sowing of captured counters begins.
questions:
  rows:
    4:
      summary: sealed 0 9 8f759f91
      implied: {quotation: sealed 715 59 e37cecb5}
      reason: An inner row that faces two holes needs four rows.
  holes:
    8: {summary: sealed 0 9 8f759f91}
  counters:
    2: {quotation: sealed 208 27 02c05b03, summary: sealed 11 25 332e1b40}
  sowing:
    following-holes: {quotation: sealed 253 78 0855fa78}
  lone-counter:
    never: {quotation: sealed 1002 45 a23714f5}
  relay:
    sow-on: {quotation: [sealed 439 34 93ef99c1, sealed 585 73 3596a5a5]}
  inner-capture:
    occupied-hole: {quotation: sealed 684 51 43fd3d12}
  facing-holes:
    both-occupied: {quotation: sealed 764 84 3ae3e5c4}
  resowing:
    note: “À partir de” may take in that hole, or begin after it.
    into-lap-origin:
      implied: &again {quotation: sealed 884 59 10ff8ea3}
      reason: The first counter falls in the hole that is named.
    after-lap-origin: {implied: *again, reason: The counters are sown as if lifted from that hole.}
  several-captures:
    ask: May one move capture more than once?
    allowed: {says: One move may capture several times., quotation: sealed 945 52 f14aead9}
  first-captures:
    sows-on: {quotation: sealed 333 72 e7462ff2, summary: sealed 38 33 ab66a88a}
  victory:
    last: {quotation: sealed 1052 73 7c09679e}
readings:
  source: {}
  summary: {lone-counter: never, relay: sow-on}
claims:
  seldom-emptied:
    says: A winner hardly ever takes every one of the loser's counters.
    quotation: sealed 1127 81 8e1a99c8
    not-modelled: Our trials do not tell a loser who has nothing from one who has only single counters.
context:
  quotation: … sealed 157 29 15b61b9b
