format: 1
name: Mangala (Bedouin)
records: [669]
questionnaire: sowing
by: Model-written
introduction: >-
  A game with seventy cowries, shown to Parker by a Bedouin player. One player heaps the shells uncounted, and the other may refuse the side that is offered.
  It is doubtful whether the facing holes that are captured must hold the same even number.
questions:
  rows:
    2: {quotation: sealed 1188 26 3b875b0b, summary: sealed 0 9 b611b455}
  holes:
    6:
      summary: sealed 0 9 b611b455
      implied: {quotation: sealed 185 35 1ab2bd68}
      reason: Four middle holes and eight others make twelve.
  hand:
    seventy:
      says: The dealer has seventy
      rules: {hand: {first: 0, second: 70}}
      quotation: sealed 31 27 f4a427fd
      summary: sealed 11 16 358eb4ea
  counters:
    note: Parker's dealer does not count. On the board North deals, and names the size of each heap.
    four-heaps:
      says: One player shares them out unevenly among the four middle holes
      rules:
        regions: {third: {own: C}, fourth: {own: D}}
        clauses:
          dealing:
            when: a round begins
            if: the player has at least 4 in hand
            then: [choose a number from own hand leaving 3, move that many from own hand to own-third, choose a number from own hand leaving 2, move that many from own hand to own-fourth, choose a number from own hand leaving 1, move that many from own hand to opponent-third, move all from own hand to opponent-fourth]
      quotation: sealed 103 80 6292d380
      summary: sealed 40 59 1f26de3f
  turning:
    ask: Who begins if the dealer's opponent dislikes the heaps and turns the board round?
    dealer:
      says: The dealer then begins. Otherwise the opponent does
      rules:
        clauses:
          turn-the-board:
            when: instead of a move
            if: [tally sowings is 0, tally turned is 0]
            then: [set tally turned to 1, move all from own-third to own hand, move all from opponent-third to own-third, move all from own hand to opponent-third, move all from own-fourth to own hand, move all from opponent-fourth to own-fourth, move all from own hand to opponent-fourth]
      quotation: [sealed 298 58 9f6b795e, sealed 403 60 5ef35ca4]
    opponent:
      says: The opponent begins, whether or not they have turned it
      rules:
        clauses:
          turn-the-board:
            when: instead of a move
            if: [tally sowings is 0, tally turned is 0]
            then: [set tally turned to 1, move all from own-third to own hand, move all from opponent-third to own-third, move all from own hand to opponent-third, move all from own-fourth to own hand, move all from opponent-fourth to own-fourth, move all from own hand to opponent-fourth, move again]
      summary: [sealed 151 39 7f52e0b1, sealed 240 20 6e6847ab]
  direction:
    clockwise: {quotation: sealed 554 25 f44ddb3c, summary: sealed 332 24 56c6c8b7}
  first-hole:
    right-heap:
      says: The first sowing is from the right-hand heap, which is the fourth hole
      rules:
        clauses:
          count-sowings: {when: a move begins, then: add 1 to tally sowings, rank: 1}
          first-from-the-fourth: {when: a move is considered, if: [tally sowings is 0, origin is not in own-fourth], then: forbid it}
      quotation: sealed 519 29 a9e3b805
      summary: sealed 277 39 f51d0f87
  reply-hole:
    ask: Is the second player's first sowing bound in the same way?
    note: If the first move has left that hole empty, we allow any other.
    optional: true
    bound:
      says: Yes, it is from their own right-hand heap
      rules: {clauses: {reply-from-the-fourth: {when: a move is considered, if: [tally sowings is 1, origin is in own-fourth], then: require it}}}
      implied: {quotation: sealed 965 88 5423d7c1}
      reason: The choice of hole is free only when both have sown.
  sowing:
    following-holes: {quotation: sealed 582 37 0e34cc53, summary: sealed 318 13 5e3e2005}
  passing-over:
    none: {conjectured: "In Puhulmutu threes are passed over because they can be captured, and here they cannot."}
    threes: {conjectured: Parker's comparison with Puhulmutu may extend to this rule.}
  relay:
    on-even:
      says: Yes, from the last hole, if it then holds an even number
      rules: {clauses: {sow-on-from-even: {when: a lap ends, if: [last is occupied, last holds even], then: sow on from last, rank: 30}}}
      quotation: sealed 625 87 7d67bedf
      summary: [sealed 445 51 de6f14b0, sealed 728 50 0cda1b8d]
  full-holes:
    ask: Which holes are sown on whether they are odd or even?
    first-heaps:
      says: The heaps of the early game, which are not counted
      rules:
        clauses:
          mark-heaps: {when: a round begins, then: [mark own-third as heap, mark own-fourth as heap], rank: 2}
          heap-lifted: {when: a move begins, then: unmark origin as heap, rank: 2}
          sow-on-from-heap: {when: a lap ends, if: last is marked heap, then: [unmark last as heap, sow on from last], rank: 20}
      implied: &full {quotation: [sealed 718 77 8aa7e410, sealed 819 44 05c0a0b6]}
      reason: The full holes of the early game are most simply the four that were dealt.
    over-ten:
      says: Any that holds more than ten, at any time
      rules: {clauses: {sow-on-from-heap: {when: a lap ends, if: last holds at least 11, then: sow on from last, rank: 20}}}
      implied: *full
      reason: Parker does not say what makes a hole full, and his players count no further than ten.
      summary: [sealed 780 44 11183c3d, sealed 851 69 63522e97]
  facing-evens:
    ask: Which facing holes are captured at the end of a lap?
    note: Parker does not say that eating ends a move. Under his rule we sow on as usual, unless the last hole has itself been eaten.
    equal-anywhere:
      says: Every two, anywhere on the board, that hold the same even number up to ten
      rules:
        regions: &columns {first-column: A f, second-column: B e, third-column: C d, fourth-column: D c, fifth-column: E b, sixth-column: F a}
        clauses:
          pair-spoilt: {when: a counter has been dropped, then: [unmark here as pair, unmark opposite as pair]}
          twos: {when: a counter has been dropped, if: [here holds 2, opposite holds 2], then: mark here as pair}
          fours: {when: a counter has been dropped, if: [here holds 4, opposite holds 4], then: mark here as pair}
          sixes: {when: a counter has been dropped, if: [here holds 6, opposite holds 6], then: mark here as pair}
          eights: {when: a counter has been dropped, if: [here holds 8, opposite holds 8], then: mark here as pair}
          tens: {when: a counter has been dropped, if: [here holds 10, opposite holds 10], then: mark here as pair}
          first-pair: {when: a lap ends, if: any of first-column is marked pair, then: [take first-column, unmark first-column as pair, unmark first-column as heap], rank: 11}
          second-pair: {when: a lap ends, if: any of second-column is marked pair, then: [take second-column, unmark second-column as pair, unmark second-column as heap], rank: 12}
          third-pair: {when: a lap ends, if: any of third-column is marked pair, then: [take third-column, unmark third-column as pair, unmark third-column as heap], rank: 13}
          fourth-pair: {when: a lap ends, if: any of fourth-column is marked pair, then: [take fourth-column, unmark fourth-column as pair, unmark fourth-column as heap], rank: 14}
          fifth-pair: {when: a lap ends, if: any of fifth-column is marked pair, then: [take fifth-column, unmark fifth-column as pair, unmark fifth-column as heap], rank: 15}
          sixth-pair: {when: a lap ends, if: any of sixth-column is marked pair, then: [take sixth-column, unmark sixth-column as pair, unmark sixth-column as heap], rank: 16}
      implied: &pairs {quotation: [sealed 1133 51 984c38e6, sealed 1216 43 9c585de4, sealed 1311 24 ac925c98, sealed 1337 53 7b46950a]}
      reason: A pair of twos or of fours is most naturally two holes alike, and all such pairs are eaten.
    even-anywhere:
      says: Every two, anywhere on the board, that both hold even numbers up to ten
      rules:
        regions: *columns
        clauses:
          first-pair: {when: a lap ends, if: all of first-column holds 2 4 6 8 10, then: take first-column, rank: 11}
          second-pair: {when: a lap ends, if: all of second-column holds 2 4 6 8 10, then: take second-column, rank: 12}
          third-pair: {when: a lap ends, if: all of third-column holds 2 4 6 8 10, then: take third-column, rank: 13}
          fourth-pair: {when: a lap ends, if: all of fourth-column holds 2 4 6 8 10, then: take fourth-column, rank: 14}
          fifth-pair: {when: a lap ends, if: all of fifth-column holds 2 4 6 8 10, then: take fifth-column, rank: 15}
          sixth-pair: {when: a lap ends, if: all of sixth-column holds 2 4 6 8 10, then: take sixth-column, rank: 16}
      implied: *pairs
      reason: Parker does not say outright that the two numbers must be equal.
    last-and-opposite:
      says: Only the last hole and the one opposite, if both are even and the last holds no more than ten
      rules: {clauses: {first-pair: {when: a lap ends, if: [last holds 2 4 6 8 10, opposite is occupied, opposite holds even], then: [take last, take opposite, end the move], rank: 11}}}
      summary: [sealed 528 99 7d0acdef, sealed 825 21 7e42b876]
  first-move:
    ask: May the first sowing of the game capture?
    optional: true
    takes-nothing:
      says: No, it takes nothing
      rules: {clauses: {first-move-sows-on: {when: a lap ends, if: [tally sowings is 1, last holds even], then: sow on from last, rank: 1}}}
      summary: sealed 358 41 7d9c0d3d
  empty-row:
    on-turn:
      quotation: sealed 1444 71 e03d3e19
      implied: &empty {summary: sealed 932 48 63683b4b}
      reason: The summary does not say whether the other player's next move can still save them.
    after-move: {implied: *empty, reason: It may be enough that the row is empty.}
  victory:
    takings: {quotation: sealed 1521 33 83405bb9, summary: sealed 1014 45 9d68c074}
  leftovers:
    nobody:
      implied: {quotation: sealed 1345 45 7907da3c, summary: sealed 995 27 99692f61}
      reason: Only captured shells count, and nothing is said of taking the rest.
  rounds:
    none:
      quotation: sealed 1392 26 59de4381
      implied: {summary: sealed 922 14 bd703dee}
      reason: The winner is named as soon as play stops.
context:
  quotation: [sealed 1 16 4f2b5433, sealed 1587 24 b75f6227 …]
