# Named positions for the rules of sowing. rule_cases.py says how to read them.
#     c b a
#     A B C

base: {rows: 2, holes: 3, counters: 2, direction: anticlockwise, sow: following-holes, origin: sown,
       empty-row: ends-on-turn, winner: most-captures, leftovers: owner}

parts:
  - &relay {relay: occupied, endless: unfinished}
  - &opening {holes: 4, opening: lift-next, after-opening: opponent}
  - &singles {singles: bear-off, singles-taken: leaving, singles-phase: lasting}
  - &survival {winner: last-with-counters, leftovers: null}
  - &stores {stores: right, last-in-store: moves-again}
  - &count {capture-count: 2 3, count-hole: last, count-row: either}
  - &owning {owning: last-hole, owning-count: 3, owning-row: opponent}
  - &rounds {rounds: close-holes, close-from: right, round-starter: alternate}
  - &winning {counters: 4, rounds: win-holes, round-starter: alternate}

cases:
  the board is filled evenly:
    {rules: {rows: 2, holes: 4, counters: 3}, board: 3 3 3 3 | 3 3 3 3, legal: A B C D}
  anticlockwise runs from South's right into North's row:
    {rules: {direction: anticlockwise, sow: following-holes, opening: none}, moves: B, board: 2 0 3 | 3 2 2}
  clockwise runs from South's left into North's row:
    {rules: {direction: clockwise}, moves: B, board: 3 0 2 | 2 2 3}
  a hole with more counters than there are holes sows itself:
    {rules: {origin: sown}, from: 14 0 0 | 0 0 0, moves: A, board: 2 3 3 | 2 2 2}
  a hole with more counters than there are holes is skipped each time round:
    {rules: {origin: skipped}, from: 14 0 0 | 0 0 0, moves: A, board: 0 3 3 | 3 3 2}
  a single lap stops in an occupied hole:
    {rules: {relay: none}, from: 1 2 0 | 0 0 1, moves: A, board: 0 3 0 | 0 0 1, laps: 1}
  a relay goes on to an empty hole:
    {rules: *relay, from: 1 2 0 | 0 0 1, moves: A, board: 0 0 1 | 1 1 1, laps: 2}
  an endless move is unfinished:
    {rules: *relay, from: 2 0 1 | 0 2 1, moves: A, result: unfinished, why: endless-move}
  an endless move loses:
    {rules: {<<: *relay, endless: loses}, from: 2 0 1 | 0 2 1, moves: A, result: second}
  an endless move draws:
    {rules: {<<: *relay, endless: draw}, from: 2 0 1 | 0 2 1, moves: A, result: draw}
  the hole opposite is taken:
    {rules: {capture: opposite}, from: 1 0 0 | 1 5 1, moves: A, board: 0 1 0 | 1 0 1, taken: [5, 0]}
  nothing is taken from an empty hole of the opponent:
    {rules: {capture: opposite}, from: 0 0 2 | 1 0 0, moves: C, taken: [0, 0]}
  nothing is taken where there is no capture:
    {rules: {capture: none}, from: 1 0 0 | 1 5 1, moves: A, taken: [0, 0]}

  the opening stops at a disturbed hole:
    {rules: {<<: *opening, opening-ends: next-disturbed}, moves: A, board: 1 3 3 0 | 3 3 0 3, next: second}
  the opening stops short of going round:
    {rules: {<<: *opening, opening-ends: one-round}, moves: A, board: 0 3 3 0 | 3 3 2 2}
  the opening stops at an empty hole and the opener moves again:
    {rules: {<<: *opening, holes: 3, opening-ends: next-empty, after-opening: opener}, moves: A,
     board: 0 3 3 | 0 3 3, next: first}

  singles cross over where there is no last phase:
    {rules: {singles: none}, from: 0 0 1 | 0 1 0, moves: C, board: 0 0 0 | 1 1 0}
  a single is taken as it leaves the row:
    {rules: *singles, from: 1 0 1 | 0 1 0, moves: C, board: 1 0 0 | 0 1 0, taken: [1, 0]}
  a single is taken as it reaches the last hole:
    {rules: {<<: *singles, singles-taken: reaching}, from: 1 1 0 | 0 1 0, moves: B, taken: [1, 0]}
  a single that passes the last hole is taken, wherever it would rest:
    {rules: {<<: *singles, singles-taken: reaching}, from: 1 0 1 | 1 0 0, moves: C, taken: [1, 0]}
  a single is taken where it rests before a hole of the opponent:
    {rules: {<<: *singles, singles-taken: resting}, from: 1 0 1 | 0 1 0, moves: C, taken: [1, 0]}
  the last phase lasts when counters meet:
    {rules: *singles, from: 1 1 0 | 1 0 1, moves: A c, taken: [0, 1]}
  the last phase is off for a move that begins with a pair:
    {rules: {<<: *singles, singles-phase: each-move}, from: 1 1 0 | 1 0 1, moves: A c, taken: [0, 0]}
  the last phase holds through a relay:
    {rules: {<<: [*singles, *relay], singles-phase: each-move}, from: 1 1 0 | 0 1 0, moves: A, taken: [1, 0]}
  the last phase is off for a lap that begins with a pair:
    {rules: {<<: [*singles, *relay], singles-phase: each-lap}, from: 1 1 0 | 0 1 0, moves: A, taken: [0, 0]}
  captures go on among singles:
    {rules: {<<: *singles, capture: opposite, singles-capture: continues}, from: 1 0 0 | 1 1 0, moves: A, taken: [1, 0]}
  captures stop among singles:
    {rules: {<<: *singles, capture: opposite, singles-capture: stops}, from: 1 0 0 | 1 1 0, moves: A, taken: [0, 0]}

  an empty row may be refilled before its turn:
    {rules: {empty-row: ends-on-turn}, from: 0 0 1 | 0 0 1, moves: C c, result: playing}
  an empty row stops play after the move:
    {rules: {empty-row: ends-after-move, winner: most-captures, leftovers: owner}, from: 0 0 1 | 0 0 1,
     moves: C, result: second, why: empty-row, taken: [0, 2]}
  an empty row stops a relay:
    {rules: {<<: [*relay, *survival], empty-row: ends-at-once}, from: 0 0 1 | 3 0 0, moves: C, laps: 1, result: second}
  an empty row passes:
    {rules: {empty-row: passes}, from: 0 0 0 | 1 0 0, legal: pass}
  the last with counters wins though behind:
    {rules: *survival, from: 0 0 0 | 1 0 0, had: [9, 0], result: second}
  leftovers count for nobody:
    {rules: {leftovers: nobody}, from: 0 0 0 | 5 0 0, had: [2, 2], result: draw}
  leftovers go to the last to have sown:
    {rules: {leftovers: last-mover, empty-row: ends-after-move}, from: 0 0 1 | 2 0 0, moves: C, taken: [3, 0]}
  leftovers go to the last to have captured:
    {rules: {<<: *count, leftovers: last-capturer}, from: 1 1 0 | 1 0 0, moves: A a, taken: [3, 0]}
  play goes on past half:
    {rules: {majority: none}, from: 1 0 0 | 1 0 0, had: [3, 0], result: playing}
  more than half stops play:
    {rules: {majority: stops}, from: 1 0 0 | 1 0 0, had: [3, 0], result: first, why: majority}
  exactly half does not stop play:
    {rules: {majority: stops}, from: 1 0 0 | 1 0 0, had: [2, 0], result: playing}
  the last counters go with the last capture:
    {rules: {<<: *count, last-counters: 2}, from: 1 1 0 | 1 0 1, moves: A, taken: [4, 0], why: few-counters}
  a position comes again and play goes on:
    {rules: {repetition: allowed}, from: 1 0 0 | 1 0 0, moves: A a B b C c, result: playing}
  a position comes again and play stops:
    {rules: {repetition: stops}, from: 1 0 0 | 1 0 0, moves: A a B b C c, result: draw, why: repetition}
  play goes on too long with nothing taken:
    {rules: {quiet-limit: 2}, moves: A a, why: no-captures}

  the rows begin unevenly:
    {rules: {counters: null, start: {first: 0 3 3, second: 5 1 0}}, board: 0 3 3 | 5 1 0}
  the player chooses the direction:
    {rules: {direction: either}, from: 0 2 0 | 1 0 0, moves: B-cw, board: 1 0 0 | 1 0 1, legal: a-acw a-cw c-acw c-cw}
  each half of a row sows outwards:
    {rules: {direction: outwards}, legal: A-cw B-acw B-cw C-acw}
  the opening is a relay that takes nothing:
    {rules: {<<: *count, opening: relay, after-opening: opponent}, moves: A, board: 1 4 1 | 3 3 0, taken: [0, 0]}
  the first move is from the right:
    {rules: {first-hole: 1 2}, legal: B C}
  the first counter goes back in its hole:
    {rules: {sow: origin-first}, from: 3 0 0 | 1 0 0, moves: A a, board: 1 1 1 | 0 1 0}
  a hole is never sown from:
    {rules: {barred-holes: 1}, legal: A B}
  a single is not sown:
    {rules: {least-sown: 2}, from: 1 2 1 | 1 0 0, legal: B}
  a row of singles counts as empty:
    {rules: {least-sown: 2}, from: 1 1 1 | 2 0 0, result: first, taken: [3, 2]}
  an empty row need not be fed:
    {rules: {feed: none}, from: 1 2 0 | 0 0 0, legal: A B}
  an empty row must be fed:
    {rules: {feed: if-possible}, from: 1 2 0 | 0 0 0, legal: B}
  any move will do when none feeds:
    {rules: {feed: if-possible}, from: 1 1 0 | 0 0 0, legal: A B}
  play stops when no move feeds:
    {rules: {feed: or-stop}, from: 1 1 0 | 0 0 0, why: cannot-feed, taken: [2, 0]}
  a capture may not starve the opponent:
    {rules: {<<: *count, feed: never-starve}, from: 1 0 1 | 1 0 0, legal: A}
  the next hole is lifted even after an empty one:
    {rules: {<<: *relay, relay: next-hole}, from: 1 0 1 | 0 0 1, moves: A, board: 0 1 0 | 1 0 1}
  the next hole is lifted only after an occupied one:
    {rules: {<<: *relay, relay: next-if-occupied}, from: 1 1 1 | 0 1 0, moves: A, board: 0 2 0 | 1 1 0, laps: 2}

  no store is sown:
    {rules: {stores: none}, moves: C, taken: [0, 0]}
  a last counter in the store earns another move:
    {rules: *stores, moves: B, board: 2 0 3 | 2 2 2, taken: [1, 0], next: first}
  a last counter in the store ends the turn:
    {rules: {<<: *stores, last-in-store: ends-turn}, moves: B, next: second}
  the opponent's store is passed over:
    {rules: *stores, from: 0 0 5 | 0 0 0, moves: C, board: 1 0 0 | 1 1 1, taken: [1, 0]}
  a store at the left is reached clockwise:
    {rules: {<<: *stores, stores: left, direction: clockwise}, moves: A, board: 0 2 2 | 2 2 3, taken: [1, 0]}

  the last counter is taken with those opposite:
    {rules: {capture: opposite-and-last}, from: 1 0 1 | 1 5 0, moves: A, taken: [6, 0]}
  the last counter stays when nothing is opposite:
    {rules: {capture: opposite-and-last}, from: 1 0 1 | 1 0 0, moves: A, taken: [0, 0]}
  an empty hole of the opponent captures opposite:
    {rules: {capture: opposite-either-row}, from: 0 4 2 | 0 0 0, moves: C, taken: [4, 0]}
  an empty hole captures the next:
    {rules: {capture: next-hole}, from: 1 0 4 | 1 0 0, moves: A, taken: [4, 0]}

  the last hole is captured by its count:
    {rules: {<<: *count, count-chain: none, count-also: none, while-sowing: none}, from: 0 0 2 | 1 2 1, moves: C, board: 0 0 0 | 2 0 1}
  a capture by count ends a relay:
    {rules: {<<: [*count, *relay]}, from: 1 1 0 | 1 0 0, moves: A, laps: 1, taken: [2, 0]}
  a large even number is captured:
    {rules: {<<: *count, capture-count: even}, from: 1 39 0 | 1 0 0, moves: A, taken: [40, 0]}
  a large even number is not odd:
    {rules: {<<: *count, capture-count: odd}, from: 1 39 0 | 1 0 0, moves: A, taken: [0, 0]}
  the hole after the last is counted:
    {rules: {<<: *count, count-hole: next}, from: 1 0 3 | 1 0 0, moves: A, taken: [3, 0]}
  the holes opposite are counted onwards:
    {rules: {<<: *count, count-hole: opposite, count-chain: forwards}, from: 1 0 0 | 2 3 2, moves: A, board: 0 1 0 | 0 0 2}
  only one's own row is counted:
    {rules: {<<: *count, count-row: own}, from: 1 1 0 | 0 0 3, moves: A c, taken: [2, 0]}
  a chain runs back to the end of the opponent's row:
    {rules: {<<: *count, count-row: opponent, count-chain: backwards}, from: 0 3 1 | 1 2 1, moves: B, board: 0 0 2 | 0 0 1}
  a chain goes once round at most:
    {rules: {<<: *count, count-chain: backwards}, from: 12 0 0 | 0 0 0, moves: A, taken: [12, 0], why: empty-board}
  the hole opposite goes with the one counted:
    {rules: {<<: *count, count-also: opposite}, from: 1 1 0 | 1 7 0, moves: A, taken: [9, 0]}
  a capture by count is followed by a lap from the next hole:
    {rules: {<<: *count, after-count: next-hole}, from: 1 1 1 | 0 5 0, moves: A, board: 0 0 0 | 1 5 0, taken: [2, 0]}
  unless that hole is empty:
    {rules: {<<: *count, after-count: next-hole}, from: 1 1 0 | 0 5 0, moves: A, board: 0 0 0 | 0 5 0, taken: [2, 0]}
  the mover takes while sowing:
    {rules: {<<: *count, while-sowing: mover}, from: 1 3 1 | 2 0 0, moves: B, taken: [5, 0]}
  each row's owner takes while sowing:
    {rules: {<<: *count, while-sowing: row-owner}, from: 1 3 1 | 2 0 0, moves: B, taken: [2, 3]}
  only one's own row is taken while sowing:
    {rules: {<<: *count, while-sowing: own-row}, from: 1 3 1 | 2 0 0, moves: B, taken: [2, 0]}
  only the opponent's row is taken while sowing:
    {rules: {<<: *count, while-sowing: opponent-row}, from: 1 3 1 | 2 0 0, moves: B, taken: [3, 0]}
  a grand slam takes everything:
    {rules: {<<: *count, grand-slam: allowed}, from: 0 0 1 | 1 0 0, moves: C, taken: [2, 0]}
  a grand slam takes nothing:
    {rules: {<<: *count, grand-slam: takes-nothing}, from: 0 0 1 | 1 0 0, moves: C, taken: [0, 0]}

  a gap captures nothing:
    {rules: {gap-capture: none}, from: 1 0 0 | 4 0 5, moves: A, taken: [0, 0]}
  the hole beyond a gap is taken:
    {rules: {gap-capture: beyond, gap-chain: none}, from: 1 0 0 | 4 0 5, moves: A, taken: [4, 0]}
  gap after gap captures:
    {rules: {gap-capture: beyond, gap-chain: alternate}, from: 1 0 0 | 4 0 5, moves: A, board: 0 0 0 | 0 0 0, taken: [10, 0]}
  both holes beyond a gap are taken:
    {rules: {gap-capture: beyond-and-opposite}, from: 3 0 1 | 0 0 5, moves: C, taken: [8, 0]}
  the hole opposite a gap is taken:
    {rules: {gap-capture: opposite-gap}, from: 1 0 0 | 4 2 5, moves: A, taken: [4, 0]}
  the hole opposite a gap is not the one beyond it:
    {rules: {holes: 4, gap-capture: opposite-gap}, from: 1 0 0 3 | 4 2 5 1, moves: A, taken: [2, 0]}
  the hole opposite the last counter is taken before a gap:
    {rules: {gap-capture: opposite-last}, from: 1 0 0 | 4 2 5, moves: A, taken: [2, 0]}

  no hole is owned:
    {rules: {owning: none}, from: 1 0 1 | 2 1 0, moves: C, holes: {}}
  an owned hole is not sown from:
    {rules: *owning, from: 1 0 1 | 2 1 0, moves: C, holes: {a: owned-by-south}, legal: b}
  a hole is owned only in one's own row:
    {rules: {<<: *owning, owning-row: own}, from: 1 2 0 | 1 0 3, moves: A c, holes: {B: owned-by-south}}
  a hole in the other row is then not owned:
    {rules: {<<: *owning, owning-row: own}, from: 1 0 1 | 2 0 1, moves: C, holes: {}}
  a hole is owned in either row:
    {rules: {<<: *owning, owning-row: either}, from: 1 2 1 | 1 0 3, moves: A c, holes: {B: owned-by-south}, board: 1 4 2 | 1 0 0}
  the hole opposite is owned:
    {rules: {owning: opposite-hole, owning-count: 3, capture: opposite}, from: 1 0 0 | 1 3 0, moves: A, holes: {b: owned-by-south}, taken: [0, 0]}
  a facing pair is evened and owned:
    {rules: {owning: facing-pair, owning-count: 3}, from: 1 0 0 | 1 3 0, moves: A, board: 0 2 0 | 1 2 0,
     holes: {B: owned-by-south, b: owned-by-south}}
  an owned hole ends a relay and pays its owner:
    {rules: {<<: [*owning, *relay]}, from: 0 0 1 | 4 0 0, marked: {a: owned-by-south}, moves: C, laps: 1, taken: [5, 0]}

  one round is the game:
    {rules: {rounds: none}, from: 0 0 0 | 0 0 1, had: [3, 8], result: second}
  holes that cannot be filled are closed:
    {rules: *rounds, from: 0 0 0 | 0 0 1, had: [3, 8], round: 2, board: 2 0 0 | 2 2 2, taken: [1, 3],
     holes: {B: closed, C: closed}, next: second}
  closed holes are passed over:
    {rules: *rounds, from: 2 0 0 | 2 2 2, marked: {B: closed, C: closed}, moves: A, board: 0 0 0 | 3 3 2}
  closed holes open again:
    {rules: *rounds, from: 0 0 0 | 0 0 1, marked: {B: closed, C: closed}, had: [6, 5], holes: {}, board: 2 2 2 | 2 2 2}
  holes at the left stay empty and the loser begins:
    {rules: {rounds: leave-empty, close-from: left, round-starter: loser}, from: 0 0 0 | 0 0 1, had: [3, 8],
     board: 0 0 2 | 2 2 2, holes: {}, next: first}
  the winner begins:
    {rules: {<<: *rounds, round-starter: winner}, from: 0 0 0 | 0 0 1, had: [8, 3], next: first}
  South always begins:
    {rules: {<<: *rounds, round-starter: south}, from: 0 0 0 | 0 0 1, had: [6, 5], next: first}
  a player who can fill no hole loses:
    {rules: *rounds, from: 0 0 0 | 0 0 1, had: [1, 10], result: second, why: cannot-refill}
  a holeful wins a hole:
    {rules: *winning, from: 0 0 0 | 0 0 1, had: [19, 4], holes: {a: south}, board: 4 4 4 | 4 4 4, taken: [0, 0], legal: b c}
  most of a holeful wins a hole:
    {rules: {<<: *winning, rounds: win-holes-rounded, round-starter: winner}, from: 0 0 0 | 0 0 1, had: [19, 4], legal: A B C a b}
  and so it does by a term of its own:
    {rules: {<<: *winning, part-holeful: wins, round-starter: winner}, from: 0 0 0 | 0 0 1, had: [19, 4], legal: A B C a b}
  most of a holeful wins the first hole:
    {rules: &first {<<: *winning, part-holeful: first-only}, from: 0 0 0 | 0 0 1, had: [15, 8], holes: {a: south}}
  and no later one:
    {rules: *first, from: 0 0 0 | 0 0 1, had: [19, 4], holes: {a: south}}
  at an even pace the shorter move finishes first:
    {rules: &racing {pace: even, clauses: {racing: {when: a turn begins, then: sow together}}}, from: 2 0 0 | 1 0 0, moves: A a, next: second}
  unless South is quicker:
    {rules: {<<: *racing, pace: south-quicker}, from: 2 0 0 | 1 0 0, moves: A a, next: first}
  and North, if quicker, wins a dead heat:
    {rules: {<<: *racing, pace: north-quicker}, from: 1 0 0 | 1 0 0, moves: A a, next: second}
  half a holeful each is drawn for:
    {rules: &lots {<<: *winning, odd-counters: lots}, from: 0 0 0 | 0 0 1, had: [14, 9], round: 1, legal: lot-north lot-south}
  the lot wins the richer player a hole:
    {rules: *lots, from: 0 0 0 | 0 0 1, had: [14, 9], moves: lot-south, round: 2, holes: {a: south}, board: 4 4 4 | 4 4 4}
  or saves it for the poorer:
    {rules: *lots, from: 0 0 0 | 0 0 1, had: [14, 9], moves: lot-north, round: 2, holes: {}, board: 4 4 4 | 4 4 4}
  a lot may end the game:
    {rules: *lots, from: 0 0 0 | 0 0 1, had: [22, 1], moves: lot-south, result: first, why: cannot-refill}
  three over and one are not drawn for:
    {rules: *lots, from: 0 0 0 | 0 0 1, had: [15, 8], round: 2, holes: {}}
  winning every hole wins the game:
    {rules: *winning, from: 0 0 0 | 0 0 0, had: [24, 0], result: first, why: cannot-refill}
