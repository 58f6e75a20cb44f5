format: 1
name: Hat Diviyan Keliya
records: [837]
questionnaire: pieces
by: Model-written
aliases: [Hatdiviyan, Seven Leopards]
introduction: >-
  A Sri Lankan hunt of seven leopards and a tiger on a small triangle, described by Ludovisi in 1873.
  He likens it to draughts, but never says how a piece moves or how the tiger captures. The summary is partly a list of what the source contains.
questions:
  board:
    note: The summary says that the source gives the board and the number of pieces, but does not repeat them.
    triangle: {quotation: sealed 271 82 f89d4a67}
  number:
    1-against-7: {quotation: sealed 177 70 f1e722de}
  layout:
    empty:
      quotation: sealed 393 49 1032756f
      implied: {summary: sealed 41 57 4ed84be6}
      reason: To start on the apex comes to the same as being laid there before any leopard is entered.
  hand:
    note: The summary has the leopards begin off the board, but does not give their number.
    unequal:
      rules: {hand: {first: 1, second: 7}}
      quotation: [sealed 417 19 6ec6d1c9, sealed 585 35 6019e016]
  placing:
    in-turn:
      quotation: [sealed 533 50 47d40bb4, sealed 711 45 3643169d]
      summary: sealed 67 31 b96d28ec
  opening:
    apex:
      says: The tiger begins on the apex.
      rules:
        regions: {apex: d4}
        clauses:
          tiger-on-the-apex: {when: a move is considered, if: [the game has had 0 moves, target is not in apex], then: forbid it}
      summary: sealed 41 24 7e691a43
      implied: {quotation: sealed 502 12 991d7d22}
      reason: Ludovisi has the tiger take the apex as a matter of course.
    free:
      implied: {quotation: sealed 448 52 9589bfd4}
      reason: The apex is chosen for its advantage, so another point would be lawful.
  capture:
    hop:
      implied: {quotation: sealed 18 38 ede901d5}
      reason: In draughts a piece is captured by a hop.
  hunt:
    one-side:
      implied: {quotation: sealed 821 40 c55fb32d, summary: sealed 100 23 e0789629}
      reason: Only leopards are said to be taken.
  hunter:
    hunters-first: {quotation: sealed 417 25 82817138}
  blocked:
    hunters-lose: {quotation: sealed 783 33 c0406746, summary: sealed 125 36 31e15cc9}
  victory:
    too-few-left:
      says: The tiger wins by taking so many leopards that too few are left to block it.
      rules: {winner: captures-all}
      quotation: sealed 821 82 ec2ad37c
      summary: sealed 163 70 a1e47b6f
  reduced-to:
    3: {conjectured: "No number is given. On this board it takes at least four leopards to block a hopping tiger. Players may have given up sooner."}
claims:
  quiet-placing:
    says: Between skilful players, a capture or a block is unlikely while the leopards are being laid.
    quotation: sealed 622 87 88214e33
    not-modelled: Ludovisi gives no measure of the skill or of the chance.
random-play:
  victory: The tiger's win is scored by the conjectured number, when three leopards are left.
