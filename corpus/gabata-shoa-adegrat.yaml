format: 1
name: Gabata (Shoa/Adegrat)
aliases: [Mengas]
records: [1215, 1216, 1294]
questionnaire: sowing
by: Model-written
introduction: Pankhurst thought this perhaps the commonest gabata of central Ethiopia, and reports it also from Adegrat and under the name mengas. All three
  passages dwell on the set opening, which wins a hole at once. For the rest he refers to his twentieth game, whose description no record quotes, so those
  rules are borrowed from the summaries.
repeats:
- {witness: summary 1216, of: summary 1215, reason: The two are the same word for word.}
- {witness: summary 1294, of: summary 1215, reason: The two are the same but for one slip of typing.}
refers:
- {quotation 1215: sealed 262 50 964668a6, to: 1216}
- {quotation 1294: sealed 581 41 1e78f699, to: 1216}
questions:
  rows:
    2:
      implied: {quotation 1216: sealed 505 40 c581455c}
      reason: Each player's holes face the other's.
      quotation 1215: sealed 208 8 5eed10e2
      quotation 1294: sealed 79 8 5eed10e2
      summary 1215: sealed 0 9 b611b455
      summary 1216: sealed 0 9 b611b455
      summary 1294: sealed 0 9 b611b455
  holes:
    6: {quotation 1215: sealed 217 17 36beb279, quotation 1294: sealed 88 19 92b4857c, summary 1215: sealed 0 9 b611b455, summary 1216: sealed 0 9 b611b455, summary 1294: sealed 0 9 b611b455}
  counters:
    4: {quotation 1215: sealed 241 19 51857263, quotation 1216: sealed 130 48 aba09514, quotation 1294: sealed 114 19 51857263, summary 1215: sealed 11 26 8384c36f, summary 1216: sealed 11 26 8384c36f, summary 1294: sealed 11 26 8384c36f}
  first-player:
    hand-play:
      says: Who begins is settled by a game of hands, which the record does not describe.
      quotation 1294: sealed 182 84 4c484174
  direction:
    anticlockwise: {quotation 1215: sealed 657 24 c0fe76a5, quotation 1216: sealed 455 24 c0fe76a5, summary 1215: sealed 913 44 ae7c1905, summary 1216: sealed 913 44 ae7c1905, summary 1294: sealed 913 44 ae7c1905}
  opening:
    note: Pankhurst calls the hole that is won the opponent's right-hand or last hole. The only hole that fits his numbers is the one facing the opener's
      right, where the round of the board ends.
    threes-and-fives:
      says: The opener keeps back one counter, shifts one from every other hole to the next all round the board, and with the one kept back brings the opponent's
        hole where the shifting began to four and owns it
      rules:
        regions: {odd-holes: A C E a c e, even-holes: B D F b d f}
        clauses:
          shift-to-even:
            when: a move begins
            if: [tally opened is 0, origin is in even-holes]
            then: [move 1 from odd-holes to the handful, move 1 from the handful to even-holes]
          shift-to-odd:
            when: a move begins
            if: [tally opened is 0, origin is in odd-holes]
            then: [move 1 from even-holes to the handful, move 1 from the handful to odd-holes]
          first-weg:
            when: a move begins
            if: [tally opened is 0, next is not the player's]
            then: [move 1 from origin to next, own next, set tally opened to 1, end the move]
      quotation 1215: [sealed 824 48 a880d115, sealed 1038 33 18d481a2]
      quotation 1216: [sealed 194 60 b2081818, sealed 323 25 e6d59e25, sealed 614 64 1c46cc35, sealed 897 47 6d82b02a, sealed 1208 64 72a0ebb5]
      quotation 1294: sealed 353 97 e45c8090
      summary 1215: [sealed 39 36 e022d0cc, sealed 161 53 99451f45, sealed 367 48 2b3284fa, sealed 485 80 8499a034, sealed 588 70 ef244d0a, sealed 694 50 ee057927, sealed 853 58 5e566ec6]
      summary 1216: [sealed 39 36 e022d0cc, sealed 161 53 99451f45, sealed 367 48 2b3284fa, sealed 485 80 8499a034, sealed 588 70 ef244d0a, sealed 694 50 ee057927, sealed 853 58 5e566ec6]
      summary 1294: [sealed 39 36 e022d0cc, sealed 161 53 99451f45, sealed 367 48 2b3284fa, sealed 485 80 8499a034, sealed 588 70 ef244d0a, sealed 694 50 ee057927, sealed 853 58 5e566ec6]
  opening-hole:
    ask: From which hole does the set opening begin?
    rightmost:
      says: The opening begins from the opener's rightmost hole.
      rules:
        clauses:
          opening-hole:
            when: a move is considered
            if: [tally opened is 0, next is the player's]
            then: forbid it
      quotation 1215: sealed 587 42 eb48013b
      implied: {quotation 1216: sealed 350 45 1bc7d2a7}
      reason: This passage only prefers that hole, but follows the opening from no other.
      summary 1215: sealed 77 54 5c4c09a2
      summary 1216: sealed 77 54 5c4c09a2
      summary 1294: sealed 77 54 5c4c09a2
    another-hole:
      says: The opening may also begin from another of the opener's holes.
      implied: {quotation 1216: sealed 350 45 1bc7d2a7}
      reason: A preference leaves other holes open.
  other-opening:
    ask: How does the opening go from another hole?
    when: {opening-hole: [another-hole]}
    facing-hole:
      says: The shifting begins at the hole opposite, which must be the opponent's, and that is the hole won.
      rules:
        clauses:
          opening-hole:
            when: a move is considered
            if: [tally opened is 0, next is the player's, opposite is not the opponent's]
            then: forbid it
          facing-weg:
            when: a move begins
            if: tally opened is 0
            then: [move 1 from origin to opposite, own opposite, set tally opened to 1, end the move]
            rank: 4
      conjectured: Pankhurst follows the opening only from the rightmost hole, and begins the shifting at the hole that faces it. Done so from any other, it too leaves threes and fives and ends by making a four there.
  opening-again:
    each-round:
      rules: {clauses: {open-again: {when: a round begins, then: set tally opened to 0, rank: 9}}}
      summary 1215: [sealed 790 61 5fddf472, sealed 2408 27 9646caec]
      summary 1216: [sealed 790 61 5fddf472, sealed 2408 27 9646caec]
      summary 1294: [sealed 790 61 5fddf472, sealed 2409 27 9646caec]
      implied: {quotation 1216: sealed 1050 67 a721a84b}
      reason: The advantage is evened out because each player has the opening in turn.
  sowing:
    following-holes: {summary 1215: sealed 913 13 5e3e2005, summary 1216: sealed 913 13 5e3e2005, summary 1294: sealed 913 13 5e3e2005}
  relay:
    sow-on:
      summary 1215: [sealed 1046 23 4f800b47, sealed 1071 68 dc531599]
      summary 1216: [sealed 1046 23 4f800b47, sealed 1071 68 dc531599]
      summary 1294: [sealed 1047 23 4f800b47, sealed 1072 68 dc531599]
  owning:
    note: The quotations show a hole won only in the opening, and refer to other games for the rest.
    last-hole:
      summary 1215: [sealed 1221 35 934b4933, sealed 1258 46 5f33d911, sealed 1767 47 29502183]
      summary 1216: [sealed 1221 35 934b4933, sealed 1258 46 5f33d911, sealed 1767 47 29502183]
      summary 1294: [sealed 1222 35 934b4933, sealed 1259 46 5f33d911, sealed 1768 47 29502183]
  owning-count:
    4: {summary 1215: sealed 1176 43 11185426, summary 1216: sealed 1176 43 11185426, summary 1294: sealed 1177 43 11185426, quotation 1216: sealed 812 48 5cd01a6e, quotation 1215: sealed 1012 24 4a28e4d5}
  owning-row:
    note: The DLP's summary of the twentieth game, which Pankhurst says this one follows, allows a hole to be won only in the opponent's row.
    either:
      implied: {summary 1215: sealed 1141 78 1d0fc9e3, summary 1216: sealed 1141 78 1d0fc9e3, summary 1294: sealed 1142 78 1d0fc9e3}
      reason: The summary names no row.
    opponent: {summary 1169: sealed 430 35 f6c3d94e}
  owned-capture:
    note: The summaries say that the player may capture, and may then sow again. The board makes both compulsory.
    two:
      summary 1215: [sealed 1306 52 208efe70, sealed 1446 57 3485113d]
      summary 1216: [sealed 1306 52 208efe70, sealed 1446 57 3485113d]
      summary 1294: [sealed 1307 52 208efe70, sealed 1447 57 3485113d]
  after-owned-capture:
    moves-again: {summary 1215: sealed 1505 80 f9e927a5, summary 1216: sealed 1505 80 f9e927a5, summary 1294: sealed 1506 80 f9e927a5}
  empty-row:
    passes:
      summary 1215: [sealed 1612 25 d6981836, sealed 1705 60 35126820]
      summary 1216: [sealed 1612 25 d6981836, sealed 1705 60 35126820]
      summary 1294: [sealed 1613 25 d6981836, sealed 1706 60 35126820]
  victory:
    takings: {summary 1215: sealed 1913 42 f4e96418, summary 1216: sealed 1913 42 f4e96418, summary 1294: sealed 1914 42 f4e96418}
  rounds:
    win-holes:
      summary 1215: [sealed 1816 18 69817fc0, sealed 1836 75 6665ec07, sealed 1956 77 075e2a20]
      summary 1216: [sealed 1816 18 69817fc0, sealed 1836 75 6665ec07, sealed 1956 77 075e2a20]
      summary 1294: [sealed 1817 18 69817fc0, sealed 1837 75 6665ec07, sealed 1957 77 075e2a20]
  part-holeful:
    wins: {summary 1215: [sealed 2035 42 fa6a2a8f, sealed 2197 36 b4c3a6f8], summary 1216: [sealed 2035 42 fa6a2a8f, sealed 2197 36 b4c3a6f8], summary 1294: [sealed 2036 42 fa6a2a8f, sealed 2198 36 b4c3a6f8]}
  odd-halves:
    lots: {summary 1215: sealed 2263 71 cb5966fe, summary 1216: sealed 2263 71 cb5966fe, summary 1294: sealed 2264 71 cb5966fe}
  round-starter:
    alternate: {quotation 1216: sealed 1135 42 1341e917, summary 1215: sealed 2336 71 0d2ce103, summary 1216: sealed 2336 71 0d2ce103, summary 1294: sealed 2337 71 0d2ce103}
  series-end:
    all-holes:
      summary 1215: sealed 2478 45 8f47d4de
      summary 1216: sealed 2478 45 8f47d4de
      summary 1294: sealed 2479 45 8f47d4de
readings:
  summary: {follows: summary 1215}
  source-1215: {follows: quotation 1215, like: summary, owning-row: opponent}
  source-1216: {follows: quotation 1216, like: summary, owning-row: opponent}
claims:
  pattern:
    says: The opening leaves threes and fives by turns, and ends by making a four in the opponent's row.
    quotation 1216: sealed 614 64 1c46cc35
    note: The hole from which the counter was kept back also ends with four, as the summary observes.
    moves: F
    expect: {first: 3 5 3 5 3 4, second: 4 5 3 5 3 5, mover: second}
context: {quotation 1215: … sealed 91 36 c3a1bab5, quotation 1216: sealed 1 40 0fdf806d, quotation 1294: sealed 1 12 b434a1a2}
