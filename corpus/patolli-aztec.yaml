format: 1
name: Patolli (Aztec)
records: [1323]
questionnaire: race
by: Model-written
introduction: >-
  Durán's account of the Aztec game, from the 1570s, as Tylor printed it, with a note on a picture of players. It gives the mat, the stones and the scoring of the beans.
  It does not say which way the stones go, what happens when they meet, or how the game is won. For these the board leans on other early accounts and on conjecture, and is no evidence.
questions:
  board:
    note: The number of squares comes from the record's note on the picture. Durán's words give only a cross ruled into houses.
    cross-2x9:
      description: [sealed 130 30 c9e5f54b, sealed 253 31 4deaa34c, sealed 1434 47 187314c0]
      summary: sealed 14 57 191a6116
  track:
    circuit:
      rules: {track: {own: k10-k1 j1-j10 i10-a10 a11-j11 j12-j20 k20-k11 l11-t11 t10-l10}}
      conjectured: No record gives the route. An account from Tlaxcala has the pieces return home, so we send them once round the cross.
  layout:
    empty: {conjectured: "Gómara and Torquemada speak of putting stones on and taking them off, but give no opening position."}
  hand:
    6:
      description: sealed 557 47 acb4ad9d
      summary: sealed 73 21 a7a37e82
  players:
    two-or-more:
      description: [sealed 521 35 f566216a, sealed 608 42 ff82f147]
  dice:
    choice: true
    5-beans: &beans {description: sealed 831 33 b8c327b5, summary: sealed 96 25 e1004a36}
    10-beans: *beans
  values:
    five-and-ten-doubled:
      says: Each mark that shows counts one, but five marks count ten, and ten count twenty.
      description: [sealed 1086 64 2390a04e, sealed 1152 47 5f8b4a41]
      summary: [sealed 153 66 c06b2d19, sealed 226 22 68f1543d]
      rules:
        clauses:
          five: {when: the dice fall, if: the throw is 5, then: [lose the throw, gain a move of 10]}
          ten: {when: the dice fall, if: the throw is 10, then: [lose the throw, gain a move of 20]}
  hit:
    sends-back: {conjectured: "Three early accounts liken the game to tables, in which a piece that is hit enters again. None gives a rule."}
    none: {conjectured: The stones may have done one another no harm.}
  victory:
    all-off: {quotation 1328: sealed 104 76 a947e6db}
context:
  description:
    - sealed 1 38 9048c137 … sealed 95 15 fba31974
    - sealed 1334 15 47fb3c46 … sealed 1374 7 74d679a8
    - sealed 1483 26 a07a77db …
  summary: sealed 0 12 d2f8ff88
