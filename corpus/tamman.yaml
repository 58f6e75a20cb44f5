format: 1
name: Tamman
records: [1424]
questionnaire: race
by: Model-written
introduction: >-
  A race drawn in the sand of the Somali coast, which Marin published in 1931 and related to Pachisi. A piece is sent home by being
  passed, and nothing is said of landing on one. His figure is not in the record, so the place where the track turns inwards rests on the summary.
questions:
  board:
    squares-5x5: {quotation: sealed 50 22 191e55e9, summary: sealed 0 9 b35ab7a9}
  track:
    spiral:
      quotation: sealed 1662 81 5f58f298
      summary: [sealed 614 50 64da84d2, sealed 807 62 1e33da2e]
  turning:
    ask: Where does the track turn inwards?
    before-the-start:
      says: On the square before the piece's own starting square; and it enters the centre from the square in front of that start.
      rules: {track: {own: c1-e1 e2-e5 d5-a5 a4-a1 b1 b2-b4 c4-d4 d3-d2 c2}}
      summary: [sealed 701 72 b30f1df9, sealed 775 19 cb86aa75, sealed 871 72 3227da31]
  layout:
    first-square:
      quotation: [sealed 321 24 4cea36b3, sealed 407 34 6d0c180b, sealed 474 40 459990ea]
      summary: [sealed 96 22 f1fc8132, sealed 120 63 218e7352, sealed 226 30 b8239658]
  springs:
    ask: Where are the squares on which the pieces begin?
    note: Marin puts them in the middle rows, and shows their places only in his figure.
    mid-sides:
      says: In the middle of each side.
      rules: {start: {own: c1*4}}
      summary: sealed 136 47 c15c5a7f
  players:
    two-or-more: {quotation: [sealed 443 30 2cce48ce, sealed 520 24 3d848c2a], summary: sealed 75 19 9451e19d}
  three-players:
    ask: May three play?
    optional: true
    note: Marin speaks only of two and of four.
    three: {says: They may., summary: sealed 75 11 6674c724}
  dice:
    4-cowries: {quotation: sealed 590 29 7636d171, summary: sealed 258 35 42baec38}
  bias:
    even: {conjectured: Neither text says how the shells tend to fall.}
    40-per-cent: {conjectured: A shell may lie mouth up less often than mouth down.}
  values:
    table:
      rules: {values: {0: 8}}
      quotation: [sealed 790 38 4d1c01aa, sealed 857 17 24bcc625, sealed 905 18 1e450bc2, sealed 952 18 94f18ed9, sealed 999 18 2f0e93ad]
      summary: sealed 337 71 bf5117aa
  again-on:
    four-once-eight-twice:
      says: A 4 gives one more throw, and an 8 gives two.
      rules:
        clauses:
          new-turn: {when: a turn begins, then: [set tally spent to 0, set tally eights to 0]}
          four: {when: the dice fall, if: [the throw is 4, tally spent is 0], then: throw again, rank: 5}
          eight: {when: the dice fall, if: [the throw is 8, tally spent is 0], then: [throw again, throw again, set tally eights to 1], rank: 6}
      quotation: [sealed 1069 54 773fab62, sealed 1125 38 c2035e1a]
      summary: [sealed 410 43 5d30c67f, sealed 459 46 0ae9a174]
  later-throws:
    ask: Does a later 4 or 8 in the turn earn anything?
    first-throw-only:
      says: No. Only the opening throw of a turn can earn others in this way.
      rules:
        clauses:
          spent: {when: the dice fall, then: set tally spent to 1, rank: 7}
      summary: sealed 559 53 4d071fa3
      implied: {quotation: sealed 1249 61 1f864cb0}
      reason: Unless a piece is overtaken, a later 4 or 8 is always a second one.
    first-such-only:
      says: Only the turn's first 4 or 8 does, even if it comes in a throw that was won by overtaking.
      rules:
        clauses:
          spent: {when: the dice fall, if: the throw is 4 or 8, then: set tally spent to 1, rank: 7}
      implied: {quotation: sealed 1249 25 76483969}
      reason: Marin denies the reward only to a second such throw.
  further-throws:
    saved-up:
      implied: {quotation: sealed 1204 23 6ee47d20, summary: sealed 543 14 19c19558}
      reason: The first throw can be cancelled by the third, so it has not yet been played.
  third-throw:
    three-eights:
      says: If both the throws won by an 8 are 8 again, all three count for nothing.
      rules:
        clauses:
          not-eight: {when: the dice fall, if: the throw is not 8, then: set tally eights to 0, rank: 1}
          third-eight: {when: the dice fall, if: tally eights is 2, then: [lose every throw, set tally eights to 0], rank: 2}
          second-eight: {when: the dice fall, if: tally eights is 1, then: set tally eights to 2, rank: 3}
      quotation: sealed 1168 80 ec631967
      summary: sealed 511 46 97aba3ba
  entry:
    never: {conjectured: "Pieces begin on the board, and go back to a square of it."}
  hit:
    restarts: {quotation: sealed 1522 36 d1aae93d, summary: sealed 1146 33 ab7cf144}
  hit-by:
    passing: {quotation: sealed 1312 62 69b0bb2c, summary: sealed 990 52 704d0f40}
    landing-or-passing: {conjectured: Neither text says what happens when a piece stops on an opposing one.}
  safe:
    marked:
      quotation: sealed 1393 32 3f8e1c86
      summary: sealed 1069 53 23061cff
  safe-squares:
    mid-sides:
      says: Those in the middle of each side.
      rules: {safe: c1 e3 c5 a3}
      summary: sealed 1072 50 78f9891c
  on-safe:
    shared: {conjectured: Neither text bars a piece from any square.}
  after-hit:
    again-for-each: {quotation: sealed 1597 42 8042d410, summary: sealed 1207 39 cbe62768}
  victory:
    all-off: {quotation: sealed 1779 40 9e1cfbcf, summary: sealed 1252 58 0a5bbceb}
claims:
  three-eights:
    says: Three throws of eight leave nothing to play.
    quotation: sealed 1231 17 00c67c81
    moves: throw-0-up throw-0-up throw-0-up
    expect: {legal: pass}
context:
  quotation: [… sealed 17 23 74f45db7, sealed 144 36 4a94ed77 … sealed 308 10 7133b93b]
