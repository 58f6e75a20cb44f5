# Clauses that can never apply, each with the cause that is to be given. All are model-written.
# A case changes the `base` of FAMILY_phrases.yaml by its `rules`, and has any `others` before it.
# `mended` changes the rules or the clause so that no warning is due.

sowing:
  a hole both empty and not:
    {if: [last holds 1, last is empty], says: cannot both be true}
  a hole in both rows:
    {if: [last is in own-row, last is in opponent-row], says: cannot both be true}
  a hole at both ends:
    {if: [last is in left-end, last is in house], rules: {regions: {house: {own: C D}}}, says: cannot both be true,
     mended: {rules: {regions: {house: {own: A B}}}}}
  a region in which North has no part:
    {if: [the player is North, last is in own-house], rules: {regions: {house: {first: A, second: ""}}},
     says: “own-house” has no sites, mended: {if: last is in own-house}}
  the last hole is taken for empty:
    {if: last is empty, says: has just been dropped lies there,
     mended: {others: {sweep: {when: a lap ends, if: last holds 3, then: take last}}}}
  likewise in a relay:
    {if: last is empty, rules: {relay: occupied, endless: draw}, says: has just been dropped lies there}
  likewise after each counter:
    {when: a counter has been dropped, if: here is empty, says: has just been dropped,
     mended: {when: a counter is about to be dropped}}
  more in a hole than in the game:
    {if: last holds 17, says: only 16 counters, mended: {if: last holds 16}}
  more taken than there are:
    {if: the player has taken at least 25, rules: {capture: opposite}, says: only 16 counters,
     mended: {rules: {counters: 4}}}
  more in play than there are:
    {if: the board has 20 in play, says: only 16 counters, mended: {if: the board has 16 in play}}
  more holes than a row has:
    {if: 5 of own-row are empty, says: “own-row” has 4 sites, mended: {if: 4 of own-row are empty}}
  all empty and one occupied:
    {if: [opponent-row is empty, any of opponent-row is occupied], says: cannot both be true,
     mended: {if: [any of opponent-row is empty, any of opponent-row is occupied]}}
  none occupied and one with two:
    {if: [none of own-row is occupied, any of own-row holds 2], says: cannot both be true}
  each is ahead:
    {if: [the player has taken more, the opponent has taken more], says: cannot both be true,
     mended: {if: [the player has not taken more, the opponent has not taken more]}}
  South by two names:
    {if: [the player is South, the player has had 1 turns, South has had 2 turns], says: cannot both be true,
     mended: {if: [the player has had 1 turns, South has had 2 turns]}}
  neither seat:
    {if: [the player is not South, the player is not North], says: cannot both be true}
  no hand:
    {if: the player has at least 1 in hand, says: never has any in hand, mended: {rules: {hand: 2}}}
  a second round with no rounds:
    {when: a round begins, if: the round is 2, then: take own-row, says: only one round,
     mended: {rules: {rounds: leave-empty, close-from: left, round-starter: south}}}
  a second lap with no relay:
    {if: the move has had at least 2 laps, says: nothing sows on, mended: {rules: {relay: occupied, endless: draw}}}
  counters left as a lap ends:
    {if: the handful holds 1, says: no counter is lifted, mended: {when: a counter has been dropped}}
  the wrong way round:
    {if: the sowing is clockwise, says: all sowing is anticlockwise, mended: {rules: {direction: either}}}
  a row behind on a board of two:
    {if: behind is occupied, says: no hole lies behind, mended: {rules: {rows: 4}}}
  an owned hole with no owning:
    {if: last is owned, says: nothing makes a hole owned,
     mended: {others: {claim: {when: a move ends, if: last holds 3, then: own last}}}}
  a closed hole with no closing:
    {if: opposite is closed, says: nothing closes a hole,
     mended: {rules: {rounds: close-holes, close-from: left, round-starter: south}}}
  nobody's hole:
    {if: last is nobody's, says: every hole is somebody's}
  an own hole in the other row:
    {if: [last is the player's, last is in opponent-row], says: never change sides,
     mended: {others: {gain: {when: a move ends, if: last holds 3, then: annex last}}}}
  a move from an empty hole:
    {when: a move is considered, if: origin is empty, then: forbid it, says: begins from an occupied hole,
     mended: {if: afterwards origin is empty}}
  a move from the other row:
    {if: origin is in opponent-row, says: begins on the player's side}
  a last hole when the store is last:
    {if: [the lap has ended in the store, last holds 1], rules: {stores: right, last-in-store: ends-turn},
     says: has no last hole, mended: {if: the lap has ended in the store}}
  a capture in a game of none:
    {when: a move is considered, if: the move would capture, then: require it, says: no move captures,
     mended: {rules: {capture: opposite}}}
  a choice that nothing offers:
    {when: a choice is considered, if: chosen holds 1, then: forbid it, says: no clause lets a player choose,
     mended: {others: {pick: {when: a move ends, then: [choose a hole in own-row]}}}}
  no move when play has stopped:
    {when: a player has no move, then: the opponent wins, rules: {empty-row: ends-on-turn},
     says: has stopped play by then, mended: {rules: {empty-row: passes}}}
  a mark that nothing puts:
    {if: last is marked covered, says: nothing ever puts the mark “covered”, mended: {if: last is not marked covered}}
  a mark that only an idle clause puts:
    {if: last is marked covered, says: nothing ever puts the mark,
     others: {cover: {when: a move ends, if: last holds 20, then: mark last as covered}},
     mended: {rules: {counters: 4}}}
  a mark that waits on itself:
    {if: next is marked covered, then: mark last as covered, says: nothing ever puts the mark}
  the shared tally for a player's:
    {if: tally n is 1, others: {count: {when: a move ends, then: add 1 to own tally n}},
     says: nothing ever raises the tally “n”, mended: {if: opponent tally n is 1}}
  a player's tally for the shared one:
    {if: own tally n is 1, others: {count: {when: a move ends, then: add 1 to tally n}},
     says: nothing ever raises a player's tally “n”}
  a tally that is set to something else:
    {if: tally phase is 2, others: {begin: {when: a move ends, then: set tally phase to 1}},
     says: is only ever 0 or 1, mended: {if: tally phase is 1}}
  a tally that rises only once:
    {if: own tally n is 2, others: {once: {when: a move ends, if: own tally n is 0, then: add 1 to own tally n}},
     says: is only ever 0 or 1, mended: {others: {often: {when: a move ends, then: add 1 to own tally n}}}}
  a tally that rises by twos:
    {if: tally n is 3, others: {count: {when: a move ends, then: add 2 to tally n}},
     says: no clause brings the tally “n” to that, mended: {if: tally n is 400}}
  after the same clause:
    {if: last holds 3, others: {first: {when: a lap ends, if: last holds 3, then: end the move}},
     says: “first” comes first, mended: {others: {first: {when: a lap ends, if: last holds 3, then: take opposite}}}}
  after a wider clause:
    {if: last holds 3, others: {relay: &relay {when: a lap ends, if: last holds at least 2, then: sow on from last}},
     says: “relay” comes first,
     mended: {others: {relay: *relay, fill: {when: a lap ends, then: move 2 from opposite to last}}}}
  after a term:
    {if: last holds 4, rank: 60, rules: {relay: occupied, endless: draw}, says: the term “relay” comes first,
     mended: {rank: 40}}

pieces:
  two kinds of move:
    {if: [the move is a step, the move is a hop], says: cannot both be true}
  two headings:
    {if: [the move goes forwards, the move goes backwards], says: cannot both be true,
     mended: {if: [the move goes forwards, the move goes diagonally]}}
  a corner at the centre:
    {if: [target is in corners, target is in centre], says: cannot both be true}
  a hop with no hopping:
    {if: the move is a hop, rules: &peace {capture: null, capture-directions: null, king-capture: null},
     says: do not hop, mended: {if: the move is a step}}
  a hop by the hunted:
    {if: [the player is North, the move is a hop], rules: {hunter: first, hunter-directions: same},
     says: only the hunter hops, mended: {if: the move is a hop}}
  a placing with no hand:
    {if: the move is a placing, says: never has a piece in hand, mended: {rules: {hand: 1, place: anywhere}}}
  a placing from somewhere:
    {if: [the move is a placing, origin is in edge], rules: {hand: 1, place: anywhere}, says: comes from no point}
  a king that nothing makes:
    {if: target holds the player's king, says: nothing makes a king, mended: {rules: {promotion: far-row}}}
  a chain with no chains:
    {if: the move is in a chain, says: no piece moves on,
     mended: {rules: {chains: optional, chain-promotion: ends-chain}}}
  straight on with no chains:
    {when: a move is considered, if: the move goes straight on, then: forbid it, says: no piece moves on}
  backwards where no piece may:
    {if: the move goes backwards, rules: {directions: forwards, capture-directions: forwards},
     says: no piece may go backwards, mended: {rules: {capture-directions: any}}}
  diagonally with no diagonals:
    {if: the move goes diagonally, rules: {board: grid-5x5}, says: no diagonal lines, mended: {rules: {flying: 3}}}
  a long move with no slides:
    {if: the move goes 3 points, says: further than 2, mended: {rules: {move: slide}}}
  a line longer than the board:
    {if: target is in a line of 6, says: more than 5 points, mended: {if: target is in a line of 5}}
  more pieces than a side has:
    {if: the player has 2 pieces, says: begins with 1, mended: {rules: {stacks: a1*2}}}
  more taken than a side has:
    {if: the player has taken 2, says: the other side begins with 1, mended: {if: the player has taken 1}}
  a loss with no taking:
    {if: the opponent has 0 pieces, rules: *peace, says: nothing is ever taken,
     mended: {others: {beside: {when: a piece lands, then: take neighbours}}}}
  sparing with no taking:
    {when: a piece is about to be taken, if: victim is in edge, then: spare it, rules: *peace, says: no hop or clause takes}
  a closed point with no closing:
    {if: any of neighbours is closed, says: nothing closes a point,
     mended: {others: {burn: {when: a piece lands, then: close origin}}}}
  landing on an empty point:
    {if: target is empty, says: now stands there, mended: {when: a move is considered, then: forbid it}}
  moving on to a piece:
    {when: a move is considered, if: target holds an opposing piece, then: forbid it, says: goes to an empty point,
     mended: {rules: {capture: over-own}}}
  the victim of a step:
    {when: a move is considered, if: [the move is a step, victim is in edge], then: forbid it, says: only a hop has a victim}
  a choice that nothing offers:
    {when: a choice is considered, if: chosen is in edge, then: forbid it, says: nothing lets a player choose,
     mended: {others: {prize: {when: a piece lands, then: remove 1}}}}
  a later turn as play begins:
    {when: play begins, if: the game has had 2 turns, says: only before the first turn, mended: {when: a turn begins}}

race:
  two throws at once:
    {if: [the throw is 3, the throw is 4 or 5], says: cannot both be true,
     mended: {if: [the throw has a face 3, the throw has a face 4]}}
  a throw that the dice cannot make:
    {if: the throw is 1, says: a throw counts 2 to 12, mended: {if: the throw is 1 or 2}}
  a face that no die has:
    {if: the throw has a face 7, says: a die shows 1 to 6, mended: {if: the throw has not a face 7}}
  a number that nothing gives:
    {if: the move goes by 8, says: a move goes by 1 to 6, mended: {rules: {spending: or-added}}}
  a throw before the throw:
    {when: a turn begins, if: the throw is 6, says: not yet been thrown, mended: {when: the dice fall}}
  a third six with no second throw:
    {when: the dice fall, if: the throw has come 3 times running, says: nothing gives a second throw,
     mended: {rules: {again-on: 6, further-throws: after-moving}}}
  more off than a side has:
    {if: the player has 3 off, says: begins with 2, mended: {if: the player has 2 off}}
  a stack of more than a side has:
    {if: target holds 3 own pieces, says: begins with 2, mended: {rules: {hand: 3}}}
  a stack with no stacking:
    {if: target holds 2 opposing pieces, rules: {stacking: never, together: null}, says: never stand together,
     mended: {rules: {stacking: free}}}
  a pair where pieces go singly:
    {if: the move is of 2 pieces, rules: {together: never}, says: one at a time, mended: {rules: {together: may}}}
  sparing with no hitting:
    {when: a piece is about to be hit, if: victim is in camp, then: spare it, says: nothing hits,
     mended: {rules: &hitting {hit: sends-back, hit-by: landing}}}
  a hit before the terms have made it:
    {if: the move has hit at least 1, rules: *hitting, says: the terms act at rank 50, mended: {rank: 60}}
  takings where pieces are only sent back:
    {if: the player has taken at least 1, rules: *hitting, says: no piece is taken for good, mended: {rules: {hit: captures}}}
  a branch with no branches:
    {if: the move is along a branch, rules: {branches: null, branching: null}, says: no branches}
  an overshoot where the throw must be exact:
    {if: the move is an overshoot, rules: {finish: exact}, says: "“finish: exact” allows none", mended: {if: the move is an exit}}
  an entry with nothing to enter:
    {if: the move is an entry, rules: {hand: null, start: {first: 1, second: 2}}, says: never has a piece to enter,
     mended: {rules: *hitting}}
  a square off the track:
    {if: target is in lay-by, rules: {branches: null, branching: null, regions: {lay-by: 11 12}},
     says: does not go there, mended: {if: target is not in board}}
  an exit on to a square:
    {if: [the move is an exit, target is in camp], says: is on no square, mended: {if: [the move is an exit, origin is in board]}}
