format: 1
name: Gabata (Adegrat)
records: [1212]
questionnaire: sowing
by: Model-written
introduction: Tetemké Mahari reported this game of eastern Tigré to Pankhurst, who remarks that a move goes on from the hole after the last counter. The
  empty hole that ends a move may be where the last counter falls, as the summary has it, or the one that should next be lifted.
questions:
  rows:
    2: {quotation: sealed 162 8 5eed10e2, summary: sealed 0 9 b611b455}
  holes:
    6: {quotation: sealed 171 17 36beb279, summary: sealed 0 9 b611b455}
  counters:
    3: {quotation: sealed 194 20 47dd8030, summary: sealed 11 27 069a9c86}
  direction:
    anticlockwise: {quotation: sealed 456 24 c0fe76a5, summary: sealed 60 24 c0fe76a5}
  sowing:
    following-holes:
      quotation: [sealed 487 56 d7690297, sealed 918 34 52b35d57]
      summary: sealed 40 13 5e3e2005
  relay:
    next-hole:
      implied: {quotation: sealed 545 174 0011620d}
      reason: The player lifts the following hole whatever the last one held, so the empty hole is most likely the one that they come to lift.
    next-if-occupied:
      implied: {quotation: sealed 686 33 9460d5b5}
      reason: In Pankhurst's other games, to reach an empty hole means that the last counter falls there.
      summary: [sealed 149 67 43fbcaea, sealed 218 41 dacefc56]
  capture:
    beyond-the-gap:
      says: No; a move that ends just before an empty hole captures the hole beyond it
      rules: {gap-capture: beyond}
      implied: {quotation: sealed 686 100 c871cb18}
      reason: If the empty hole is the one to be lifted, the hole captured lies beyond it.
    next-hole:
      implied: {quotation: sealed 724 103 8a18a39d}
      reason: If the last counter falls in the empty hole, the one after it is captured.
      summary: sealed 261 94 023b02fe
  empty-row:
    on-turn: {quotation: sealed 984 44 a2b86a1b, summary: sealed 372 35 92fe0557}
  victory:
    takings: {quotation: sealed 1150 24 e8040dc6, summary: sealed 546 49 beeb2965}
  leftovers:
    owner: {quotation: sealed 1073 48 f7e1bedc, summary: sealed 458 53 42558211}
  rounds:
    win-holes: {quotation: sealed 1288 67 ee9a21e0, summary: sealed 643 110 1c109197}
  part-holeful:
    note: The summary leaves out Pankhurst's rule for odd counters, and does not say what else becomes of them.
    wins:
      implied: {quotation: sealed 1357 68 4b19e3a5}
      reason: The opponent then has two counters over, and the third makes up a holeful.
  series-end:
    all-holes: {quotation: sealed 1473 46 2185eda8, summary: sealed 810 42 8f72414a}
readings:
  source: {}
  source-last: {follows: quotation, relay: next-if-occupied, capture: next-hole, about: The empty hole is the one in which the last counter falls.}
  summary: {}
context: {quotation: … sealed 130 8 d2c83bb8}
