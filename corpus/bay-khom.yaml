format: 1
name: Bay Khom
aliases: [Bày Khòm]
records: [1187]
questionnaire: sowing
by: Model-written
introduction: >-
  A Cambodian game of ten holes dug in an oval, described by Porée-Maspero with worked examples. Each player's country has a head, which she treats
  as a hole like the others and the summary as a store. She does not say exactly when a round can go no further.
questions:
  rows:
    2: {quotation: sealed 338 29 c621c584, summary: sealed 0 9 9f30ef79}
  holes:
    5:
      quotation: sealed 107 31 4218d27b
      implied: {summary: sealed 0 39 68ef1bfb}
      reason: These stores are filled at the start and sown into by both players, so each is a fifth hole.
  shape:
    circle: {quotation: sealed 88 17 1960afe4}
  counters:
    four-and-five:
      says: Four, but five in the head, which is the last hole of each row
      rules: {start: 4 4 4 4 5}
      quotation: [sealed 172 28 aba6e411, sealed 379 74 4ea547e3]
      summary: sealed 90 42 f467a1a7
  head-side:
    ask: At which hand is a player's head?
    right: {says: The head lies at the player's right., summary: sealed 41 47 df9af478}
  direction:
    either: {quotation: [sealed 566 54 55a28123, sealed 1173 30 c36ef9d0], summary: sealed 146 34 2e5ccc66}
  sowing:
    following-holes: {quotation: sealed 520 32 253a9731, summary: sealed 252 27 b762ac55}
  barred-holes:
    none:
      implied: {quotation: [sealed 1111 50 89b153dc, sealed 2347 46 5db1449b]}
      reason: The head is one of the five holes of a country, and no exception is made for it.
    1: {summary: sealed 217 19 9db47989}
  relay:
    next-hole: {quotation: sealed 772 29 4976909e, summary: sealed 281 50 56379549}
  gap-capture:
    beyond:
      quotation: [sealed 998 23 466a476b, sealed 1047 33 9ff91fc5, sealed 1527 64 fdbbe9fa]
      summary: sealed 404 53 a090bcac
  gap-chain:
    alternate: {quotation: sealed 1264 53 509d654a, summary: sealed 490 59 08078fb2}
  empty-row:
    on-turn:
      implied: {quotation: sealed 1827 30 de7892bc, summary: sealed 678 20 104f98b2}
      reason: Play is most plainly impossible when the player to move has nothing to sow.
  leftovers:
    owner: {quotation: sealed 2527 36 56c901fc, summary: sealed 700 45 5b22dce4}
  rounds:
    note: In the example the holes that are filled seem to be the player's choice. A player with fewer than five is here allowed to put them in the head.
    head-first:
      says: Yes, the head first and then whole fours. Holes that cannot be filled are closed
      rules:
        rounds: by-clauses
        regions: {second-hole: {own: B}, third-hole: {own: C}, fourth-hole: {own: D}, body: {own: A B C D}}
        clauses:
          fill-head: {when: a round begins, if: the round is at least 2, then: move 5 from own takings to own-right-end, rank: 2}
          fill-all: {when: a round begins, if: [the round is at least 2, the player has taken at least 16], then: move 4 from own takings to own-body, rank: 3}
          fill-some: {when: a round begins, if: [the player has taken at least 4, any of own-body is empty], then: [choose a hole in own-body, move 4 from own takings to chosen, repeat], rank: 4}
          fill-once: {when: a choice is considered, if: chosen is occupied, then: forbid it}
          close-first: {when: a round begins, if: all of own-left-end is empty, then: close own-left-end, rank: 5}
          close-second: {when: a round begins, if: all of own-second-hole is empty, then: close own-second-hole, rank: 6}
          close-third: {when: a round begins, if: all of own-third-hole is empty, then: close own-third-hole, rank: 7}
          close-fourth: {when: a round begins, if: all of own-fourth-hole is empty, then: close own-fourth-hole, rank: 8}
      quotation: [sealed 1859 32 1fc9fc6b, sealed 2041 26 0ce464d3, sealed 2092 39 8ba8c064]
      summary: [sealed 802 56 77c66940, sealed 934 23 4e5e7c10, sealed 1017 36 1afddd32]
  series-end:
    all-counters: {quotation: [sealed 2572 28 53f6498b, sealed 2609 20 7e35ec1d], summary: sealed 1082 45 05d7b153}
  too-few:
    ask: Does a player lose who can fill no hole?
    note: The board also ends the game if the player who should begin a round has nothing to sow.
    optional: true
    none-but-the-head:
      says: Yes, a player loses who can fill no hole besides the head
      rules: {clauses: {too-few: {when: a round begins, if: [the round is at least 2, the player has taken at most 8], then: the opponent wins, rank: 1}}}
      implied: &few {summary: sealed 1131 38 c915f05d}
      reason: The summary mostly tells holes from stores, and a player with only a store has nothing to sow.
    not-even-the-head:
      says: Yes, a player loses who cannot fill even the head
      rules: {clauses: {too-few: {when: a round begins, if: [the round is at least 2, the player has taken at most 4], then: the opponent wins, rank: 1}}}
      implied: *few
      reason: In telling of the refilling, the summary counts the store among the holes.
claims:
  first-move:
    says: A first move from the first hole sows two laps, and captures the second hole.
    quotation: [sealed 622 35 68970165, sealed 883 36 e6728393, sealed 954 32 da122c2e]
    moves: A-acw
    expect: {first: 0 0 5 5 6, second: 0 5 5 5 6, captures: 5}
  series:
    says: A lap that ends in the ninth hole, with the tenth, second and fourth empty, takes the first, third and fifth.
    quotation: sealed 1374 22 045c9a82
    start: {first: 2 0 3 0 4, second: 1 1 1 1 0, mover: second}
    note: These nine are all that the other side holds, so the round ends, and the player's own four are counted with them.
    moves: c-acw
    expect: {captures: 13}
  fifteen:
    says: A player with fifteen fills the head and two other holes, and has two over.
    quotation: [sealed 2150 26 24e53a4e, sealed 2266 37 5047322c]
    start: {first: 1 0 0 0 0, second: 0 0 0 0 0, taken: [26, 15]}
    moves: A-acw a b
    expect: {second: 4 4 0 0 5, taken: [6, 2]}
context:
  quotation: [sealed 1 12 7d1b363d, sealed 17 21 b7d309ad, sealed 1610 33 15b22b0c]
