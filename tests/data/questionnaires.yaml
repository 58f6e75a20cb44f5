# Made-up games in which to try the standard answers. Each of `games` gives some answers, and names
# the questions whose every standard answer it then `tries`. `added` is what a file must supply.

sowing:
  base: {rows: 2, holes: 4, counters: 3}
  added:
    counters=uneven: {start: 1 2 3 4}
  brings:
    counters=free: {hand: 6}
    counters=dealt: {hand: 6}
    owning=last-hole: {owning-count: 3}
    owning=opposite-hole: {owning-count: 3}
    owning=facing-pair: {owning-count: 3}
  games:
    - given: {capture: opposite}
      tries: >-
        store-holes sides counters teams first-player counting taking-back direction opening first-hole sowing
        barred-holes lone-counter lone-landing crossing feed passing-over stores relay capture
        gap-capture capture-count must-capture extra-move sowing-takings owning singles
        quiet-limit last-counters majority rounds match
    - {given: {capture: opposite, quiet-limit: 3}, tries: leftovers}
    - {given: {capture: opposite}, tries: shape}
    - {given: {rows: 4, inner-capture: any-hole, lone-counter: never}, tries: victory}
    - {given: {counters: 8, capture-count: 2-or-3}, tries: origin}
    - {given: {empty-row: passes, holes: 2, counters: 1}, tries: repetition}
    - {given: {opening: lift-next, counters: 2, holes: 7, capture: opposite}, tries: opening-ends after-opening}
    - {given: {opening: together, relay: sow-on, capture: opposite}, tries: pace}
    - {given: {stores: right}, tries: last-in-store}
    - {given: {relay: sow-on, holes: 2, counters: 2}, tries: endless}
    - {given: {relay: sow-on, capture: opposite}, tries: first-captures}
    - {given: {relay: sow-on, holes: 3, counters: 2, capture: opposite}, tries: empty-row}
    - {given: {gap-capture: beyond}, tries: gap-chain}
    - given: {capture-count: 2-or-3}
      tries: count-hole count-row count-chain count-also while-sowing grand-slam
    - {given: {capture-count: 4, relay: sow-on}, tries: after-count}
    - {given: {owning: last-hole}, tries: owning-row owned-capture}
    - {given: {owning: last-hole, owned-capture: two}, tries: after-owned-capture}
    - given: {singles: last-phase, relay: sow-on, capture: opposite, counters: 2}
      tries: singles-taken singles-phase singles-capture
    - {given: {rounds: close-holes, capture: opposite}, tries: close-from round-starter opening-again series-end}
    - {given: {rounds: win-holes, capture: opposite}, tries: part-holeful}
    - {given: {capture: opposite, empty-row: passes, holes: 2}, tries: one-left}
    - {given: {rounds: close-holes, capture: opposite, counters: 2}, tries: odd-halves}
    - {given: {rows: 4, relay: sow-on, victory: last}, tries: inner-capture}
    - given: {rows: 4, relay: sow-on, victory: last, inner-capture: empty-hole}
      tries: outer-capture further-capture
    - given: {rows: 4, relay: sow-on, victory: last, lone-counter: never, inner-capture: occupied-hole,
              direction: back-to-capture}
      tries: facing-holes resowing turning-holes turning-laps
    - given: {rows: 4, relay: sow-on, victory: last, lone-counter: never, inner-capture: occupied-hole,
              direction: back-to-capture, turning-holes: four-at-left}
      tries: turning-later

pieces:
  base: {board: alquerque, layout: own-side}
  added:
    layout=own-side: {start: {first: a1 b1 c1 d1 e1 b2 c2, second: a5 b5 c5 d5 e5 c4 d4}}
    layout=all-but-centre:
      start: {first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 d3 e3, second: a3 b3 a4 b4 c4 d4 e4 a5 b5 c5 d5 e5}
    layout=hunt: {start: {first: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2, second: c4}}
    layout=hunters-only: {start: {first: '', second: a1 e5}}
    layout=siege: {start: {first: a1 c1 e1 a3 e3 a5 c5 e5, second: c3 c2 c4}}
    hand=unequal: {hand: {first: 6, second: 2}}
    off-limits-points=mine: {off-limits: {first: a3 b3, second: ''}}
    pen-points=mine: {pen: a1 b1 c1 d1 e1 a2 b2 c2 d2 e2}
    king-lines=mine: {king-lines: [a1-e5]}
    far-camp-points=mine:
      regions: {camp: {own: a1}}
      clauses:
        arrival: {when: a piece lands, if: target is in opponent-camp, then: the player wins}
  brings:
    layout=empty: {hand: 6}
    layout=hunters-only: {hand: unequal}
    promotion=far-row: {king-move: slide}
    promotion=far-corners: {king-move: slide}
    promotion=any-corner: {king-move: slide}
    off-limits=one-side: {off-limits-points: mine}
    pen=shut-in: {pen-points: mine}
    far-camp=fills: {far-camp-points: mine}
  games:
    - given: {capture: hop}
      tries: >-
        layout teams first-player opening backwards lines-used flying off-limits capture
        backward-capture chains hunt enclosing intervening far-camp capture-goal reduced-to
        quiet-limit turn-limit match
    - {given: {capture: hop, chains: several, layout: all-but-centre}, tries: must-capture reply chain-duty}
    - {given: {layout: empty, hand: 6, capture: hop}, tries: move}
    - {given: {board: grid-2x4, layout: empty, hand: 3, capture: hop, hunt: one-side, backwards: forwards-only,
               hunter-directions: same}, tries: blocked}
    - {given: {capture: hop, must-capture: huffed}, tries: huff}
    - {given: {capture: hop, turn-limit: 100, must-capture: compulsory}, tries: victory}
    - given: {capture: hop, chains: several, promotion: far-row, king-move: slide, king-capture: long}
      tries: chain-turning chain-removal chain-promotion king-move king-capture king-lines
    - {given: {capture: hop, promotion: far-row, king-lines: mine}, tries: king-elsewhere}
    - given: {capture: hop, hunt: one-side, layout: hunt, backwards: never}
      tries: hunter hunter-directions pen
    - {given: {capture: hop, layout: siege}, tries: promotion}
    - {given: {enclosing: one}, tries: enclosing-again}
    - given: {enclosing: one, layout: siege, board: squares-5x5, promotion: from-the-start}
      tries: king-taken king-escapes king-lost
    - {given: {layout: empty, hand: 8}, tries: line}
    - given: {layout: empty, hand: 8, line: takes, victory: most}
      tries: hand placing placed-at-once placing-centre first-mover taken-from two-lines long-lines ending
    - {given: {layout: empty, hand: 4, line: takes, board: grid-3x4}, tries: protection}
    - {given: {line: three-wins}, tries: winning-lines line-through}

race:
  base: {board: row-12, track: one-way, layout: empty, dice: 2-long-dice-marked-1-2-3-4}
  brings:
    branches=short-cuts: {branching: may-from-rest}
    stacking=where-safe: {safe: marked}
    finish=round-again: {victory: most}
    entry=counted: {hit: sends-back}
    entry=first-square: {hit: sends-back}
    entry=never: {hit: captures}
  added:
    track=one-way: {track: 1-12}
    track=opposed: {track: {own: 1-12}}
    track=joining: {track: {first: 1 3-12, second: 2-12}}
    track=to-and-fro: {track: 1-6 12-7}
    track=circuit: {track: {first: 1-12, second: 7-12 1-6}}
    track=spiral: {track: 12-1}
    track=out-and-back: {track: 1-8 7-1}
    branches=short-cuts: {branches: [2 7]}
    branches=either-way: {branches: [1 11-2 12]}
    branches=loop: {branches: [12 1]}
    layout=first-square: {start: 1*2}
    layout=own-row: {start: {first: 1-2, second: 3-4}}
    layout=set-places: {start: {first: 2*2, second: 5*2}}
    values=table: {values: {1: 10, 2: 25, 3: 30}}
    safe=marked: {safe: 3 4 5}
    again-at=marked: {again-at: 4 8}
    hazards=start-again: {regions: {hazards: 3 4}}
    hazards=lost-unless-moved: {regions: {hazards: 3 4}}
    home=all-home: {home: 7-12}
  games:
    - given: {hand: 3, hit: sends-back, dice-use: apart}
      tries: track direction branches layout players first-player values dice-use doubles first-throw again-on spending must-use enter-on
        stacking together hit hit-by blocks safe again-at after-hit finish home match kept-throw
    - {given: {hand: 3, hit: sends-back, dice-use: apart, branches: short-cuts, safe: marked, again-on: 3-or-4-or-5}, tries: branching on-safe further-throws}
    - {given: {hand: 3, hit: sends-back, dice: 3-cowries, again-on: 1-or-2, further-throws: saved-up, layout: own-row}, tries: bias third-throw hazards first-move}
    - {given: {hand: 3, hit: sends-back, dice: 3-cowries, values: table}, tries: grace}
    - {given: {layout: own-row}, tries: entry}
    - {given: {hand: 3, hit: captures, dice-use: apart, enter-on: 1-or-2}, tries: enter-first victory}
