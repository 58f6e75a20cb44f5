format: 1
name: Dama
records: [847, 848]
questionnaire: pieces
by: Model-written
introduction: >-
  Draughts played along the ranks and files, which de Voogt saw chalked on the pavement on Grande Comore and Townshend noted at Lamu and Mombasa.
  De Voogt's words give only an outline, and the note on Townshend gives no rule at all. One summary serves for both, and the readings take from it what they lack.
repeats: {witness: summary 848, of: summary 847, reason: The two are the same word for word.}
questions:
  board:
    squares-8x8:
      quotation 847: [sealed 189 20 22609664, sealed 321 34 be920bc5]
      summary 847: &board sealed 0 22 d1ccd10a
      summary 848: *board
  number:
    16:
      summary 847: &number sealed 24 20 4b91a99f
      summary 848: *number
      implied: &turkish {quotation 847: sealed 240 40 3807adc6}
      reason: Turkish draughts has sixteen a side.
  layout:
    own-side:
      rules: {start: {first: a2 b2 c2 d2 e2 f2 g2 h2 a3 b3 c3 d3 e3 f3 g3 h3, second: a6 b6 c6 d6 e6 f6 g6 h6 a7 b7 c7 d7 e7 f7 g7 h7}}
      summary 847: &layout sealed 46 37 f3f7ee87
      summary 848: *layout
      implied: *turkish
      reason: That is the array of Turkish draughts.
  move:
    step:
      summary 847: &step sealed 142 22 8c87d656
      summary 848: *step
      implied: {quotation 847: sealed 292 24 180b5e85}
      reason: Moving far is the privilege of a king.
  backwards:
    never: {summary 847: &back sealed 119 35 a0d35f43, summary 848: *back}
  capture:
    hop:
      summary 847: &hop sealed 170 36 a44a97a3
      summary 848: *hop
      implied: {quotation 847: sealed 321 34 be920bc5}
      reason: De Voogt is describing a kind of draughts.
  backward-capture:
    never: {quotation 847: sealed 361 42 60f7d45e, summary 847: &ways sealed 196 30 7201866e, summary 848: *ways}
  must-capture:
    greatest: {summary 847: &most sealed 345 80 3356d7e8, summary 848: *most}
  chains:
    several: {summary 847: &chain sealed 385 27 b24bd3fc, summary 848: *chain}
  chain-duty:
    compulsory: {summary 847: &duty sealed 397 28 ec67af91, summary 848: *duty}
  chain-turning:
    never-back: {summary 847: &turn sealed 445 59 ddb948dd, summary 848: *turn}
  promotion:
    far-row:
      summary 847: &far sealed 228 53 a6cb7caa
      summary 848: *far
      implied: {quotation 847: sealed 283 18 9e3b2ac1}
      reason: At draughts a piece is crowned on the last row.
  chain-promotion:
    goes-on: {summary 847: &mid sealed 513 32 3ff3eabf, summary 848: *mid}
  king-move:
    slide: {quotation 847: sealed 305 11 ef98c62e}
  king-capture:
    long:
      summary 847: &long sealed 286 57 8e106953
      summary 848: *long
      implied: {quotation 847: sealed 305 11 ef98c62e}
      reason: A long king captures from afar, as it moves.
  blocked:
    loses: {summary 847: &block sealed 616 36 d8c9fa42, summary 848: *block}
  victory:
    all: {summary 847: &all sealed 567 45 c1f764dc, summary 848: *all}
  other-rules:
    ask: Does the text refer to another account for the rules?
    optional: true
    as-elsewhere:
      says: On the Kenyan coast the rules are those of dama in other places.
      description 848: sealed 97 47 a19c2584
readings:
  source-847: {follows: quotation 847, must-capture: greatest, chains: several, chain-turning: never-back}
  summary-847: {follows: summary 847}
  source-848: {follows: quotation 848, must-capture: greatest, chains: several, chain-turning: never-back, promotion: far-row}
  summary-848: {follows: summary 848}
context:
  quotation 847: … sealed 130 20 7e644ae3
  description 848: [… sealed 67 14 b08f30b6, sealed 146 24 72365db2 …]
random-play:
  blocked: A blockade is rare. In the random games of at least one reading, the loser always lost every piece first.
