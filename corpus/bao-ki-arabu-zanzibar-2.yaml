format: 1
name: Bao Ki Arabu (Zanzibar 2)
records: [657]
questionnaire: sowing
by: Model-written
introduction: >-
  Of the two Arab forms of Bao that Ingrams reported from Zanzibar in 1931, this is the one that he thought the original.
  He gives it by its differences from the other, which has longer rows and three seeds to a hole, and is sown either way.
  He does not say in so many words that only the inner row captures.
questions:
  rows:
    4: {quotation: sealed 878 21 f93bc968, summary: sealed 0 9 ff5e287f}
  holes:
    7: {quotation: sealed 852 22 911f4442, summary: sealed 0 9 ff5e287f}
  sides:
    nearest:
      quotation: sealed 316 33 ea53d34b
      implied: {summary: sealed 383 24 a8903c8f}
      reason: It gives each player an inner and an outer row.
  counters:
    2: {quotation: sealed 904 27 0fe1384f, summary: sealed 11 25 332e1b40}
  direction:
    anticlockwise: {quotation: sealed 999 30 529ccd93, summary: sealed 58 24 c0fe76a5}
  sowing:
    following-holes: {quotation: [sealed 371 32 bf0aae10, sealed 445 24 162d56e1], summary: sealed 38 13 5e3e2005}
  relay:
    sow-on:
      quotation: sealed 546 78 e22aabac
      summary: [sealed 135 53 f9c617a2, sealed 190 58 f7d05119]
  inner-capture:
    empty-hole:
      quotation: sealed 597 75 c760d774
      summary: sealed 250 101 a5b50d9b
  outer-capture:
    with-inner:
      quotation: [sealed 673 37 8dc2d453, sealed 1087 38 8d7be89d]
      summary: sealed 418 58 406761c8
  outer-landing:
    ask: Does a last counter also capture from an empty hole of the player's outer row?
    never:
      says: A last counter in the outer row captures nothing.
      summary: sealed 250 34 4075198c
      implied: {quotation: sealed 690 20 b58d0ea6}
      reason: Only a hole of the inner row has the opponent's holes directly across from it.
    also:
      says: A last counter in an empty outer hole captures from its column as well.
      implied: {quotation: sealed 593 31 a8a1586d}
      reason: Ingrams names no row for the last seed.
      rules:
        clauses:
          outer-landing:
            when: a lap ends
            if: [last is in own-outer-row, last holds 1, opposite of in-front is occupied]
            then: [take opposite of in-front, take opposite]
  victory:
    last:
      quotation: sealed 762 52 7d2b0fc1
      summary: sealed 493 47 39be5f72
context:
  quotation: … sealed 250 30 839458de
