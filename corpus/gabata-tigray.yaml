format: 1
name: Gabata (Tigray)
records: [664, 665]
questionnaire: sowing
by: Model-written
introduction: >-
  The three-row game of northern Tigray, as students from Adowa and from Aksum played it for Pankhurst. Players win holes on the other side and tax those
  that the opponent has won. Aksum differs by one restriction, which its summary, a copy of that for Adowa, leaves out.
refers: {quotation 665: sealed 920 63 b4ae34ab, to: 664}
repeats:
  - {witness: summary 665, of: summary 664, reason: The two summaries are the same word for word.}
questions:
  rows:
    3: {quotation 664: sealed 26 32 cc317764, quotation 665: sealed 159 23 48f03aa8, summary 664: sealed 0 9 3ad25661, summary 665: sealed 0 9 3ad25661}
  holes:
    6: {quotation 664: sealed 962 20 a74a219a, quotation 665: sealed 159 23 48f03aa8, summary 664: sealed 0 9 3ad25661, summary 665: sealed 0 9 3ad25661}
  sides:
    nearest:
      stated: {summary 664: [sealed 53 78 86250426, sealed 628 46 657cce82], summary 665: [sealed 53 78 86250426, sealed 628 46 657cce82]}
      implied: {quotation 664: [sealed 725 28 67aa1144, sealed 1610 49 004ec2b2]}
      reason: Pankhurst refers to the Eritrean board, where each has the near row and three middle holes at their right (record 652).
  counters:
    3: {quotation 664: sealed 149 31 91683de4, quotation 665: sealed 184 25 e2095611, summary 664: sealed 28 23 de3b5159, summary 665: sealed 28 23 de3b5159}
  teams:
    choice: true
    alone:
      quotation 664: sealed 844 48 ddf052a3
      implied: {summary 664: sealed 53 40 8e7efb97, summary 665: sealed 53 40 8e7efb97}
      reason: This division is for two, and a third player is given as a variant.
    more-sides: {quotation 664: sealed 894 25 bff748e8, summary 664: sealed 142 32 76327966, summary 665: sealed 142 32 76327966}
  three-players:
    ask: How do three players share the board?
    when: {teams: [more-sides]}
    row-and-blocks:
      says: One has a whole row, and each of the others a block of six at one end of the remaining rows.
      stated: {quotation 664: sealed 990 68 b07e2e4b, summary 664: sealed 182 76 cabc9a6c, summary 665: sealed 182 76 cabc9a6c}
  direction:
    anticlockwise:
      stated: {summary 664: sealed 330 162 2768baa7, summary 665: sealed 330 162 2768baa7}
      implied: {quotation 664: sealed 758 84 ef75574b}
      reason: That is the route which Pankhurst gives for the Eritrean game, in record 652.
  opening:
    none:
      quotation 664: sealed 1169 45 57aea8f0
      implied: {summary 664: sealed 676 61 0b495901, summary 665: sealed 676 61 0b495901}
      reason: The summary knows only play by turns.
  sowing:
    following-holes: {quotation 664: sealed 1349 46 cb34a771, summary 664: sealed 288 13 5e3e2005, summary 665: sealed 288 13 5e3e2005}
  left-hole:
    ask: May a player always sow their leftmost hole?
    optional: true
    note: The restriction is applied here to the hole from which a move begins, and not to later laps.
    only-above-three:
      says: Only if it holds more than three, or they have nothing else to sow
      quotation 665: [sealed 657 91 080806ed, sealed 766 57 eef1e0f1]
      rules:
        clauses:
          spare-the-left-hole: {when: a move is considered, if: [origin is in own-left-end, origin holds at most 3], then: allow it only as a last resort}
  relay:
    sow-on: {quotation 664: sealed 1397 125 3686a99d, summary 664: [sealed 724 13 5c3783cf, sealed 788 60 0268fe9a], summary 665: [sealed 724 13 5c3783cf, sealed 788 60 0268fe9a]}
  owning:
    last-hole:
      stated:
        quotation 664: [sealed 2045 50 76ba51f2, sealed 2428 85 67659502, sealed 3347 53 71265bfa]
        quotation 665: sealed 432 49 ab8d2e0e
        summary 664: [sealed 850 59 219116e2, sealed 1155 49 cc512a41]
        summary 665: [sealed 850 59 219116e2, sealed 1155 49 cc512a41]
  owning-count:
    4: {quotation 664: sealed 2129 57 001917bb, summary 664: sealed 965 28 96b4bfad, summary 665: sealed 965 28 96b4bfad}
  owning-row:
    opponent: {quotation 664: sealed 2096 32 0a61dd6c, quotation 665: sealed 459 13 9c74e6ff, summary 664: sealed 910 38 3b5764aa, summary 665: sealed 910 38 3b5764aa}
  first-threes:
    ask: How soon can a hole be won?
    optional: true
    all-broken:
      says: Only when none of the original threes is left untouched
      implied: &threes {quotation 664: sealed 2330 96 57833ae2, summary 664: sealed 995 128 1d96c102, summary 665: sealed 995 128 1d96c102}
      reason: Both texts speak of the holes in the plural.
      rules:
        clauses:
          set-out: &set {when: a round begins, then: mark own-side as untouched}
          lifted: &lifted {when: a move begins, then: unmark origin as untouched}
          passed: &passed {when: a counter has been dropped, if: the handful holds at least 1, then: unmark here as untouched}
          too-soon: {when: a lap ends, if: [last is in play, last holds 4, any of the board is marked untouched], then: [unmark last as untouched, sow on from last]}
    its-own-broken:
      says: As soon as its own original three has been disturbed
      implied: *threes
      reason: The condition may be meant of each hole by itself.
      rules:
        clauses:
          set-out: *set
          lifted: *lifted
          passed: *passed
          too-soon: {when: a lap ends, if: last is marked untouched, then: [unmark last as untouched, sow on from last]}
  after-owning:
    ask: Does winning a hole earn another move?
    optional: true
    note: The name that Pankhurst gives for this extra move resembles his word for eating, so it may belong to taxing a hole. His sentence ties it to winning one. We take the summaries' “may” to give a choice of hole, and not leave to stop.
    moves-again:
      says: Yes, starting wherever they like on their own side
      stated: {quotation 664: sealed 2947 110 3103cc39, summary 664: sealed 1247 52 29d58e73, summary 665: sealed 1247 52 29d58e73}
      rules:
        clauses:
          escort: {when: a lap ends, if: [last is the opponent's, last holds 4], then: move again, rank: 5}
  how-many-holes:
    ask: How many holes may a player win in a round?
    optional: true
    any-number:
      says: Each player may win any number of holes in a round.
      quotation 664: sealed 3181 59 138bb6db
      implied: {summary 664: sealed 1125 28 322483fa, summary 665: sealed 1125 28 322483fa}
      reason: The summary sets no limit.
  last-hole-left:
    ask: What if the hole to be won is the opponent's only one?
    optional: true
    three-taken:
      says: The player takes three of its four counters, and the opponent plays on with the other
      quotation 664: [sealed 4390 75 7e0f88d1, sealed 4466 65 3963c19d]
      rules:
        clauses:
          only-hole:
            when: a lap ends
            if: [last is the opponent's, last holds 4, next is not the opponent's, next is not owned by the player, previous is not the opponent's, previous is not owned by the player]
            then: [take 3 from last, end the move]
            rank: 6
  owned-capture:
    two:
      stated:
        quotation 664: [sealed 2601 73 51ad5d1c, sealed 2780 30 d1788792]
        summary 664: [sealed 1388 82 a1cd31e3, sealed 1475 47 d500f985]
        summary 665: [sealed 1388 82 a1cd31e3, sealed 1475 47 d500f985]
  empty-row:
    passes:
      stated:
        quotation 664: [sealed 3550 51 52209b2e, sealed 3688 107 825171de]
        summary 664: sealed 1524 81 cc4c3dfd
        summary 665: sealed 1524 81 cc4c3dfd
  victory:
    takings: {quotation 664: sealed 3818 52 a8d2948a, summary 664: sealed 1607 66 9f7fd8e6, summary 665: sealed 1607 66 9f7fd8e6}
  rounds:
    win-holes:
      quotation 664: sealed 4092 97 47041401
      summary 664: [sealed 1711 95 697d2ecb, sealed 1919 24 47a6f7d1]
      summary 665: [sealed 1711 95 697d2ecb, sealed 1919 24 47a6f7d1]
  part-holeful:
    wins: {quotation 664: sealed 4223 57 a7c9bbf9, summary 664: sealed 1822 95 70521480, summary 665: sealed 1822 95 70521480}
  series-end:
    all-holes:
      quotation 664: sealed 4630 47 c7a692d1
      summary 664: sealed 1960 40 b516e6fd
      summary 665: sealed 1960 40 b516e6fd
context:
  quotation 664:
    - sealed 182 28 a9398d8f … sealed 696 27 a6101e4d
    - sealed 1819 55 efd23e76
    - sealed 2188 23 7e69b575
    - sealed 3059 41 e798e5b0
  quotation 665:
    - sealed 1 14 7b953752
    - sealed 211 30 dbea8196 … sealed 394 13 f803a96a
    - sealed 825 31 612f9098
