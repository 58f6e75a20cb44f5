format: 1
name: Awangdu
aliases: [Awadu]
records: [1184]
questionnaire: race
by: Model-written
introduction: >-
  A game of chase and capture, which K. C. Murray saw played by fishermen of the Porto Novo district, at Lagos in April 1951. The values of the two
  highest throws were not noted, and nothing is said of what a man does at the end of the last row. Both gaps are filled here by conjecture.
questions:
  board:
    holes-12x5:
      quotation: sealed 184 33 9a46eff6
      summary: sealed 0 48 b286842f
  track:
    to-and-fro:
      rules: {track: {first: a1-l1 l2-a2 a3-l3 l4-a4 a5-l5, second: a5-l5 l4-a4 a3-l3 l2-a2 a1-l1}}
      quotation: [sealed 952 56 f6fab49e, sealed 1010 28 69a613d2, sealed 1076 58 df45daee]
      summary: [sealed 153 19 4dd5d7aa, sealed 174 93 d776dc08]
  layout:
    own-row:
      rules: {start: {first: a1-l1, second: a5-l5}}
      quotation: sealed 382 70 f4d7c7c5
      summary: sealed 50 81 1e62c629
  players:
    teams: {quotation: sealed 301 65 8e5c852f}
  dice:
    6-cowries: {quotation: sealed 257 42 05c6776f, summary: sealed 315 24 7d273d7c}
  bias:
    even: {conjectured: Neither text says how the shells tend to fall.}
    40-per-cent: {conjectured: A shell may lie mouth up less often than mouth down.}
  values:
    by-mouths:
      says: One or five mouths up count 1; two, three and four count as they show. All up or all down counts something from 10 to 20.
      quotation: [sealed 553 42 b5fb32fd, sealed 597 45 e698cfa0, sealed 671 19 f7a68e38, sealed 692 42 6baad037, sealed 784 33 16211e45]
      summary: [sealed 341 95 48584d38, sealed 475 25 16867da3]
    note: Murray counts backs and the summary counts mouths, and they come to the same.
  great-throws:
    ask: What exactly do the two highest throws count?
    ten-and-twenty:
      says: No mouth up counts 10, and six count 20.
      rules: {values: {0: 10, 5: 1, 6: 20}}
      conjectured: The values were not noted. These are the two ends of Murray's range.
    twenty-and-ten:
      says: No mouth up counts 20, and six count 10.
      rules: {values: {0: 20, 5: 1, 6: 10}}
      conjectured: Nothing shows which of the two was the higher.
    fifteen:
      says: Each counts 15.
      rules: {values: {0: 15, 5: 1, 6: 15}}
      conjectured: This is the middle of the range.
  spending:
    great-for-captures:
      says: The two highest throws may be divided, provided that every part but the last makes a capture. The others move one man the whole way.
      rules:
        spending: divided
        clauses:
          two: {when: a move is considered, if: [the throw is 2, the move does not go by 2], then: forbid it}
          three: {when: a move is considered, if: [the throw is 3, the move does not go by 3], then: forbid it}
          four: {when: a move is considered, if: [the throw is 4, the move does not go by 4], then: forbid it}
          to-use: {when: the dice fall, then: set tally left to the throw, rank: 2}
          used-1: {when: a piece lands, if: the move goes by 1 or 3 or 5 or 7 or 9 or 11 or 13 or 15 or 17 or 19, then: subtract 1 from tally left}
          used-2: {when: a piece lands, if: the move goes by 2 or 3 or 6 or 7 or 10 or 11 or 14 or 15 or 18 or 19, then: subtract 2 from tally left}
          used-4: {when: a piece lands, if: the move goes by 4 or 5 or 6 or 7 or 12 or 13 or 14 or 15 or 20, then: subtract 4 from tally left}
          used-8: {when: a piece lands, if: the move goes by 8 to 15, then: subtract 8 from tally left}
          used-16: {when: a piece lands, if: the move goes by 16 to 20, then: subtract 16 from tally left}
          parts: {when: a move is considered, if: [the throw is 10 to 20, the move would not capture, afterwards tally left is at least 1], then: forbid it}
      implied: {quotation: sealed 822 47 6485fc06, summary: sealed 505 38 a8ea19c7}
      reason: Capturing is the only purpose given for dividing a throw.
    great-freely:
      says: The two highest throws may be shared out at will. The others move one man the whole way.
      rules:
        spending: divided
        clauses:
          two: {when: a move is considered, if: [the throw is 2, the move does not go by 2], then: forbid it}
          three: {when: a move is considered, if: [the throw is 3, the move does not go by 3], then: forbid it}
          four: {when: a move is considered, if: [the throw is 4, the move does not go by 4], then: forbid it}
      implied: {quotation: sealed 822 16 d42b76ad, summary: sealed 514 12 0ba5fd7e}
      reason: The captures may be the advantage of dividing, and no condition of it.
  entry:
    never: {conjectured: All the men begin on the board and none returns to it.}
  first-move:
    one-or-great:
      says: A side cannot move until it has thrown a 1 or one of the two highest throws.
      rules:
        clauses:
          begun: {when: the dice fall, if: the throw is not 2 to 4, then: set own tally begun to 1, rank: 1}
          not-begun: {when: a move is considered, if: own tally begun is 0, then: forbid it}
      quotation: sealed 889 61 6f7f3027
      summary: sealed 546 41 54fe0a43
    note: Murray's words are taken to bind each side, and not only the one that moves first.
  hit:
    captures: {quotation: sealed 1196 19 8da209a3, summary: sealed 651 14 b3c2334b}
  hit-by:
    landing: {quotation: sealed 1147 47 0d6f6851, summary: sealed 602 47 e89a5fc5}
  finish:
    round-again: {conjectured: "Neither text says. If the men could go no farther the two sides would pass one another and the game could stick, so here they begin the track again."}
    dead-end: {conjectured: The track as described simply ends.}
  victory:
    reducing:
      says: By capturing nearly all the opposing men.
      rules: {goal: by-clauses}
      quotation: sealed 1217 40 4b8ffb79
      summary: sealed 667 50 5dccd70b
  reduced-to:
    2:
      implied: {quotation: sealed 1250 25 4342b1bb, summary: sealed 718 20 95234026}
      reason: A side that is down to two has met the condition.
    1:
      implied: {quotation: sealed 1261 14 ec8cca38, summary: sealed 721 17 9a8094e2}
      reason: The observer may have been unsure which number ended the game.
claims:
  several-captures:
    says: One of the highest throws can take more than one man in a turn.
    quotation: sealed 849 38 db79cfc9
    start: {first: a3 a1 b1, second: c3 f3 a5 b5 c5}
    moves: throw-0-up a3-c3 c3-f3 f3-k3
    expect: {turn-captures: 2, mover: second}
context:
  quotation: … sealed 112 22 217c6385
random-play:
  finish: Men do pass the end of the track and begin it again, but only a move off the board is counted as using this rule.
  victory: The games are won in this way, but each win is credited to the rule that gives the number of men.
