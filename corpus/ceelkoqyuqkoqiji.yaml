format: 1
name: Ceelkoqyuqkoqiji
records: [688]
questionnaire: sowing
by: Model-written
introduction: >-
  Eagle recorded this Naxi game of walking goats and buying holes at Longquan village, near Lijiang in Yunnan, in 1992 and 1993, from three informants. The account is full, and goes on to debts and the sale of holes
  between rounds. The board plays one round, and cannot tell the two large stones from the rest once they have left their stores.
questions:
  rows:
    two-of-five:
      says: Two rows of five holes, with a store at each end that lies on the track.
      quotation: sealed 346 53 b56424d8
      summary: sealed 0 38 5b568622
      rules:
        board: {rows: [. e d c b a ., M . . . . . N, . A B C D E .], nobody: M N, track: A B C D E N a b c d e M}
    two-of-seven:
      says: Two rows of seven holes, with a store at each end that lies on the track.
      quotation: sealed 4634 25 0d84ff89
      summary: sealed 3091 17 2c69ebed
      rules:
        board: {rows: [. g f e d c b a ., M . . . . . . . N, . A B C D E F G .], nobody: M N, track: A B C D E F G N a b c d e f g M}
  sides:
    nearest: {quotation: sealed 830 50 8e7d9111, summary: sealed 596 36 b3116998}
  counters:
    when: {rows: [two-of-five]}
    five-and-large:
      says: Five in each hole, and a large stone in each store, one a little bigger than the other.
      quotation: [sealed 447 31 549a0e1d, sealed 480 35 ac7afa19, sealed 542 26 51f94250]
      summary: sealed 117 71 cc8c9315
      rules:
        start: {first: 5 5 5 5 5 1 1, second: 5 5 5 5 5}
  longer-board:
    ask: How is the board of seven filled?
    when: {rows: [two-of-seven]}
    seven-and-large:
      says: With seven in each hole, and a large stone in each store.
      quotation: sealed 4661 21 9aed8099
      summary: sealed 3114 27 f421e14b
      rules:
        start: {first: 7 7 7 7 7 7 7 1 1, second: 7 7 7 7 7 7 7}
  teams:
    choice: true
    alone: {quotation: sealed 742 29 2e1c7094, summary: sealed 253 24 47787688}
    four-with-stores:
      says: Four may play, of whom two only own a store each, and do not sow.
      quotation: [sealed 1008 41 cf16a2f0, sealed 1126 27 be7b72eb]
      not-modelled: The board plays two sides only.
    four-with-stones:
      says: Four may play, of whom two control the large stones, and do not move the small ones.
      summary: sealed 298 37 0f46806f
      not-modelled: The board plays two sides only.
  first-player:
    fingers:
      says: Before each round both players show a finger. The index beats the thumb, the thumb the little finger, and the little finger the index.
      quotation: [sealed 1491 38 495e9981, sealed 1638 32 6ad417eb, sealed 1770 35 203619d8]
      summary: [sealed 375 26 77e2512a, sealed 458 17 9d31774c, sealed 531 39 03170b6a]
  direction:
    either: {quotation: sealed 1821 39 28a8ce49, summary: sealed 646 19 d6d59b56}
  sowing:
    following-holes: {quotation: sealed 2420 32 56e590fc, summary: sealed 634 11 5637b545}
  barred-holes:
    stores:
      says: No move may begin from a store.
      quotation: [sealed 940 31 bc46a36e, sealed 2538 33 58fd58b7]
      summary: sealed 1197 31 fab8d33d
  stores:
    both:
      says: Both players sow into both stores. What falls in one goes to the player at whose right it lies, and the store counts as empty unless its own large stone is still there, which can be sown on or captured.
      quotation:
        - sealed 875 33 50f9e502
        - sealed 2573 50 83f91395
        - sealed 2650 54 9f401838
        - sealed 2726 53 660fe36a
        - sealed 2908 53 7ce46215
        - sealed 3034 19 2cb1f14f
        - sealed 3127 55 e8424e22
        - sealed 3200 36 7b6b1605
        - sealed 3343 34 e56deead
      summary:
        - sealed 40 58 eabb9f36
        - sealed 1230 50 83f91395
        - sealed 1282 70 80d39bde
      rules:
        regions: {store: {first: N, second: M}}
        clauses:
          own-store: {when: a counter has been dropped, if: here is in own-store, then: take 1 from here}
          other-store: {when: a counter has been dropped, if: here is in opponent-store, then: move 1 from here to opponent takings}
  relay:
    next-hole: {quotation: sealed 1921 44 14683026, summary: sealed 765 40 a9a33695}
  gap-capture:
    beyond:
      quotation: [sealed 2040 63 f506d823, sealed 2214 35 f5dd615f, sealed 2310 30 3fb4014b]
      summary: sealed 905 63 1878b202
  gap-chain:
    alternate: {quotation: sealed 2110 65 1637c907, summary: sealed 1126 60 213b01d2}
  large-stones:
    ask: How are the large stones played?
    like-the-rest:
      says: Like the small ones, and a player who sows both kinds may drop them in any order.
      quotation: [sealed 2371 47 af7898c9, sealed 2493 35 2eec476b]
      summary: sealed 1470 37 79c8a943
      not-modelled: The board sows and captures them, but cannot tell them from the small ones, so it offers no choice of order and counts each as one.
  empty-row:
    huelshe:
      says: A player with an empty row may put one stone from their takings in each hole and play on, or may decline, and the round ends.
      quotation: [sealed 3559 52 e4a8824b, sealed 3640 41 d5fade5b]
      summary: sealed 1586 56 a960f318
      rules:
        empty-row: passes
        clauses:
          nothing-to-place: {when: a turn begins, if: [all of own-row is empty, the player has taken 0], then: stop play, rank: 10}
          may-refill: {when: a turn begins, if: all of own-row is empty, then: skip the other rules, rank: 11}
          huelshe:
            when: instead of a move
            if: [all of own-row is empty, the player has taken at least 1]
            then: [set tally placing to 1, move again]
          decline: {when: instead of a move, if: [all of own-row is empty, all of store is empty], then: stop play}
          placed: {when: a move ends, then: set tally placing to 0, rank: 9}
  obliged:
    ask: May a player always decline to refill their row?
    note: A player with no takings has nothing to place, and we then end the round even so.
    not-while-large:
      says: Not while a large stone is still in its own store.
      quotation: sealed 3808 26 c92f557b
      summary: sealed 1849 25 9fa1ada0
  too-few:
    ask: What if a player has too few stones to refill every hole?
    when: {rows: [two-of-five]}
    unbroken-run:
      says: They fill as many as they can, of their own choosing, in an unbroken run.
      quotation: [sealed 3959 50 678c61eb, sealed 4043 20 32229faf]
      summary: sealed 2007 45 d51be3c9
      rules:
        clauses:
          refill-all: {when: a move ends, if: [tally placing is 1, the player has taken at least 5], then: move 1 from own takings to own-row, rank: 1}
          refill-some:
            when: a move ends
            if: [tally placing is 1, the player has taken at least 1, any of own-row is empty]
            then: [choose a hole in own-row, move 1 from own takings to chosen, repeat]
            rank: 2
          not-twice: {when: a choice is considered, if: chosen is occupied, then: forbid it}
          no-gaps:
            when: a choice is considered
            if: [any of own-row is occupied, next of chosen is not in own-row, previous of chosen is empty]
            then: forbid it
          no-gaps-behind:
            when: a choice is considered
            if: [any of own-row is occupied, previous of chosen is not in own-row, next of chosen is empty]
            then: forbid it
          no-gaps-between:
            when: a choice is considered
            if: [any of own-row is occupied, previous of chosen is empty, next of chosen is empty]
            then: forbid it
  too-few-of-seven:
    ask: And on the board of seven?
    when: {rows: [two-of-seven]}
    likewise:
      says: The same.
      conjectured: The longer board is described as differing only in its numbers.
      rules:
        clauses:
          refill-all: {when: a move ends, if: [tally placing is 1, the player has taken at least 7], then: move 1 from own takings to own-row, rank: 1}
          refill-some:
            when: a move ends
            if: [tally placing is 1, the player has taken at least 1, any of own-row is empty]
            then: [choose a hole in own-row, move 1 from own takings to chosen, repeat]
            rank: 2
          not-twice: {when: a choice is considered, if: chosen is occupied, then: forbid it}
          no-gaps: {when: a choice is considered, if: [any of own-row is occupied, next of chosen is not in own-row, previous of chosen is empty], then: forbid it}
          no-gaps-behind: {when: a choice is considered, if: [any of own-row is occupied, previous of chosen is not in own-row, next of chosen is empty], then: forbid it}
          no-gaps-between: {when: a choice is considered, if: [any of own-row is occupied, previous of chosen is empty, next of chosen is empty], then: forbid it}
  agreed-end:
    ask: May the players agree to end a round?
    optional: true
    by-agreement:
      says: A round ends when the players agree, and each takes the few stones in their own row.
      quotation: sealed 4128 34 d2c34d4b
      not-modelled: The board has no offer of an ending, and plays on until somebody does not refill their row.
  leftovers:
    owner: {quotation: sealed 3687 51 80a87598, summary: sealed 1733 43 88bea89f}
  rounds:
    on-credit:
      says: The holes are filled again as at first. A player who is short borrows from the other, and the debt is carried from round to round.
      quotation: [sealed 4260 52 59e9792e, sealed 4799 31 2f789e4f, sealed 4832 22 a7137212, sealed 4920 22 ada867de]
      summary: [sealed 2324 29 28cb8646, sealed 2455 44 84f2db4d, sealed 2500 34 45b7c297]
      not-modelled: The reckoning depends on who has the large stones, which the board cannot tell, so it plays one round and counts the stones.
  buying-back:
    ask: How does a player recover a large stone between rounds?
    agreed-price:
      says: It must be bought back at an agreed price, usually seven for the bigger and six for the smaller, or five for each. On the board of seven each costs seven.
      quotation: [sealed 4384 19 ac214a7f, sealed 4461 21 5c9d4760, sealed 4537 26 c30fce08, sealed 4688 32 67159aee]
      summary: [sealed 2097 32 2bae78d2, sealed 2282 27 422c1b0e, sealed 3143 32 efd622c3]
      not-modelled: The board plays one round.
  selling:
    ask: What happens when a debt reaches five?
    hole-for-five:
      says: The debtor must sell a hole of their own choosing, for five stones, with which to pay debts or fill holes, so long as no debt is above four.
      quotation: [sealed 4988 28 736da63f, sealed 5018 24 49705761, sealed 5089 31 30b3bc88]
      not-modelled: The board plays one round.
    hole-for-five-holes:
      says: The debtor must sell a hole of their own choosing, and receives five holes for it.
      summary: [sealed 2575 28 83675dc1, sealed 2640 30 ef2afe54, sealed 2672 35 55c15054]
      not-modelled: The board plays one round. The word holes is evidently a slip for counters.
  sold-holes:
    ask: How is a sold hole played?
    always-empty:
      says: It is never filled, and counts as empty. Whatever is sown in it goes at once to the buyer.
      quotation: [sealed 5267 52 fabbca23, sealed 5436 55 f83a6165, sealed 5534 34 d872ff1e, sealed 5621 39 ef5fb7fc]
      summary: [sealed 2796 24 b8267662, sealed 2822 42 c94957ed]
      not-modelled: The board plays one round.
  redeeming:
    ask: Can a sold hole be recovered?
    bought-back:
      says: Its first owner may buy it back, and must have or borrow the stones to fill it.
      quotation: [sealed 5819 43 e1224b3a, sealed 5882 43 47dd4332]
      summary: sealed 2968 47 0e964db6
      not-modelled: The board plays one round.
claims:
  past-a-store:
    says: A sowing that ends just before a store without its large stone captures the hole beyond the store.
    quotation: sealed 3065 55 33406b81
    note: The position is ours.
    start: {first: 2 0 0 1 0 0 0, second: 3 2 0 0 0}
    moves: D-acw
    expect: {captures: 3}
  buying-a-hole:
    says: A player with four holes and twenty-six small stones can fill them, buy back the fifth, and fill that by borrowing four.
    quotation: [sealed 6136 19 0896c55f, sealed 6336 33 545830c9]
    note: The arithmetic is right.
    not-modelled: The board plays one round.
context:
  quotation:
    - … sealed 312 17 7fc5dc49
    - sealed 570 20 9d1014e9 … sealed 670 23 2427ea0b
    - sealed 1168 27 0358cfae … sealed 1411 12 1b68ad41
    - sealed 6400 26 3be8e3fd
