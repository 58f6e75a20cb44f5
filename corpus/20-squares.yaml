format: 1
name: 20 Squares
records: [842, 843]
questionnaire: race
by: Model-written
introduction: >-
  Two Babylonian tablets with rules for the game of twenty squares, one written by Itti-Marduk-balatu in 177–176 BCE and one that survives only in photographs.
  The records quote neither, so every rule here rests on the summaries, which are nearly the same text. They give no values for the throws, and the board uses a stand-in.
repeats:
  - {witness: summary 843, of: summary 842, reason: "The two are worded alike, but for the sentences on the dice. Which was written first is not known."}
questions:
  board:
    twenty-squares-straight: {summary 842: sealed 18 59 3b6c68ac, summary 843: sealed 18 59 3b6c68ac}
  track:
    joining:
      rules: {track: {own: d1-a1 a2-l2}}
      summary 842: sealed 375 91 d5a709a2
      summary 843: sealed 195 91 d5a709a2
  layout:
    empty:
      implied: {summary 842: sealed 318 39 5736928e, summary 843: sealed 138 39 5736928e}
      reason: We take the corner for the square by which the pieces come in, since a piece that is hit leaves the board and enters again.
  hand:
    7: {summary 842: sealed 914 25 0cc830f9, summary 843: sealed 734 25 0cc830f9}
  dice:
    sheep-and-ox:
      says: Two knucklebones are thrown. A sheep's gives the number, and an ox's a bonus.
      not-modelled: The record says neither what the faces count nor how the bonus works. In their place the board throws one bone, counting one to four.
      rules: {dice: 1 knucklebone marked 1 2 3 4}
      summary 842: [sealed 138 33 46c92d99, sealed 210 42 a918b8db]
  hit:
    sends-back: {summary 842: sealed 622 59 74604c37, summary 843: sealed 442 59 74604c37}
  hit-by:
    landing: {summary 842: sealed 554 42 dde333ab, summary 843: sealed 374 42 dde333ab}
  safe:
    marked: {summary 842: sealed 732 34 3fa0d5fa, summary 843: sealed 552 34 3fa0d5fa}
  safe-squares:
    ask: Which squares of the middle row bear a rosette?
    every-fourth:
      says: The fourth, the eighth and the twelfth.
      conjectured: The summaries do not say. The corner rosette is the fourth square of the track, and we keep that spacing.
      rules: {safe: d2 h2 l2}
  again-at:
    marked:
      summary 842: sealed 801 52 7578d09f
      summary 843: sealed 621 52 7578d09f
  corner-squares:
    ask: Which corners bear a rosette?
    outer-two:
      says: The two outer corners of the block, where the track turns.
      conjectured: The summaries do not say which corners are meant.
      rules: {again-at: a1 a3}
  finish:
    exact: {summary 842: sealed 966 54 d7c10f40, summary 843: sealed 786 54 d7c10f40}
  victory:
    all-off: {summary 842: sealed 883 40 f8542b40, summary 843: sealed 703 40 f8542b40}
context:
  description 842: …
  description 843: …
  summary 843: sealed 842 9 71bf9093
