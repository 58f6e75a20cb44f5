format: 1
name: Kapana Bona
records: [725]
questionnaire: sowing
by: Model-written
introduction: >-
  A game of Gurunsi girls at Léo, played with heaps of pebbles and given a few lines by Béart. The arrangement of the heaps was in a figure that the record lacks,
  and no ending is described. Béart has a girl play from her own heaps, and the summary from any.
questions:
  rows:
    2: {summary: sealed 32 11 30d92d5d}
  holes:
    note: Béart's figure 392 would show whether the six heaps are all that there are, as the summary has it.
    3:
      summary: sealed 36 19 45c7b06c
      implied: {quotation: sealed 101 12 aea23276}
      reason: Six heaps in all give three to each of two players.
  sides:
    nearest: {quotation: sealed 178 16 1f7f8ee3}
    shared: {summary: sealed 95 40 1f69c207}
  counters:
    8: {quotation: sealed 110 17 9d0a7321, summary: sealed 57 27 621452f0}
  direction:
    anticlockwise: {quotation: sealed 221 30 8844ca31, summary: sealed 140 24 301c4377}
  sowing:
    origin-first: {quotation: sealed 195 25 c1489534, summary: sealed 166 58 f1b6977d}
  lone-counter:
    never: {conjectured: "Both texts keep one pebble in the heap, and make no exception for a single one."}
  capture-count:
    2-or-4-or-6: {quotation: sealed 279 29 d29c2e25, summary: sealed 245 40 8083967d}
  count-hole:
    every-hole:
      says: Every hole of the board, after each move
      quotation: sealed 253 25 7cb0487d
      summary: sealed 226 26 93dec70b
      rules:
        count-hole: last
        clauses:
          all-the-others: {when: a move ends, then: take each hole in the board that holds 2 4 6}
  victory:
    takings: {summary: sealed 287 46 b996c0b5}
  leftovers:
    nobody: {conjectured: "The summary counts only what is captured, and neither text gives the last pebbles to anyone."}
context:
  quotation: [sealed 1 22 323eedd2, sealed 310 17 2f033c12 …]
