# Sowing games on two rows. A sentence is read only if clauses from this file cover all of it.
#
# terms    Patterns that others share, named in capitals.
# clauses  Patterns for whole clauses, with what they mean. The longest match is tried first.
#
# In a pattern, case, stops and the articles never count, and numbers are in figures:
#   a | b     either             ( )     a group          a?      optional
#   a/b       either word        hole+   hole or holes    2_3     the list “two or three”
#   <slot>    a number           <>      any number       @slot   a word that no pattern holds
#   <slot any>     numbers, of which one is to be chosen   <slot all>   numbers that all count
#   <slot before>  what a hole held, so one is added       <slot before-or-after>   it is not clear
#   {slot=a}  states a           {slot~a/b}  implies a or b
#   {slot?a}  is read only if another clause states a      {slot?}      ... or states anything
#   {about=a} and {after=a}: the second is read only straight after the first
# A slot is a term of the vocabulary, or is turned into one by sowing.py or pieces.py. Clauses that
# disagree on a slot are left over, and so is one whose slot answers no question.
#
# questions  The terms that may be settled, in order. Of several entries, the first that arises is taken.
#   part     what the answer gives of the board, the start, the moves and the captures
#   implied  the reason, where a clause only implies the answer
#   choice   several answers are for the players to choose from
#   needs, unless   slots (or slot=value) that must all, or must not, have been found, or cues in
#            the sentences left over
#   guess    the value where the text gives none. With `why`, its reason, it is written in place of
#            the questionnaire's usual ruling; without, it only lets later terms be read.

terms:
  COUNTER: counter/stone/seed/piece/bean/pebble/shell/ball
  COUNTERS: counters/stones/seeds/pieces/beans/pebbles/shells/balls
  HOLE: hole/pit/pile/heap/cup
  HOLES: holes/pits/piles/heaps/cups
  CONTENTS: (ALL | any)? COUNTERS in/from | contents of
  THESE: these/those COUNTERS? | they | ALL? COUNTERS (there | in that/this? HOLE)? | its? contents (of that/this? HOLE)?
  OWN_ROW: THEIR row/side (of board)? | row belonging to player
  FAR_ROW: OPPONENT row/side (of board)?
  OWN_PLACE: OWN_ROW | THEIR HOLES
  OWN_HOLE: >-
    (any | any? 1)? (of? (HOLE | HOLES) (in OWN_ROW | belonging to player) | of THEIR HOLES) | THEIR HOLE
  LAST: final/last COUNTER (of sowing)?
  LANDS: (land+/fall+/drop+ | is sown/dropped/placed/deposited) (in/into | in to)
  ENDS_IN: (THEIR? LAST LANDS | sowing/play/move ends in | it {after=lap} LANDS) {about=lap}
  EMPTY: empty HOLE {about=empty}
  OCCUPIED: occupied/loaded HOLE | HOLE (with/containing COUNTERS (in it)? | that is occupied)
  TURN_ENDS: THEIR? turn/move/play/sowing (also? ends | is over)
  LIFTED: is/are (picked up | lifted/collected)
  LIFTS: pick+/picking up | lift+/take+/removing
  GO_ON: sowing (continues | goes on) (from there/it | with these COUNTERS?)? | PLAYER? continue+/continuing (sowing | to sow) (from there/it)? | sown on?
  LIFT_THESE: THESE LIFTED | PLAYER LIFTS THESE
  AFTER_LAST: after ((1 | HOLE) in which LAST is/was sown/dropped/placed | end of sowing | LAST)
  NEXT: next/following HOLE AFTER_LAST? | HOLE AFTER_LAST
  LIFT_NEXT: CONTENTS NEXT LIFTED | PLAYER LIFTS CONTENTS NEXT
  LAP_ENDS: LAST (is sown | LANDS HOLE) | sowing ends
  STORED: and (placed/put in/into | added to) THEIR? store
  TAKEN: CAPTURED STORED?
  OPPOSITE: >-
    OPPONENT? (opposite HOLE | HOLE opposite it?) (in FAR_ROW | belonging to OPPONENT)?
  TAKE_OPPOSITE: CONTENTS OPPOSITE TAKEN | PLAYER CAPTURES CONTENTS OPPOSITE (and place+ them in store)?
  TAKE_BOTH: >-
    TAKE_OPPOSITE (along/together with | as well as) LAST | CONTENTS OPPOSITE and LAST TAKEN
  TAKE_THESE: then? (THESE TAKEN | PLAYER CAPTURES THESE) (and TURN_ENDS)?
  EMPTY_AT_HOME: >-
    ENDS_IN EMPTY (in/on OWN_ROW | IF this? empty? HOLE is in/on OWN_ROW)
    | {after=empty} (this? empty? HOLE is | sowing ends) in/on OWN_ROW
  ANTICLOCKWISE: anticlockwise/counterclockwise | anti/counter clockwise
  WAY: >-
    in? (ANTICLOCKWISE {direction=anticlockwise} | clockwise {direction=clockwise}) direction/fashion/pattern?
    | in either direction (at player choice)? {direction=either}
  BOTH_WAYS: in? either (direction | clockwise or ANTICLOCKWISE direction?)
  SOWING: >-
    sowing (MAY? occur+/proceed+/happen+/continue+ | is)? | play (is | moves/proceeds)
    | COUNTERS (are | MAY be) sown/sowed | player+ sow+ COUNTERS?
  FROM_OWN: from OWN_HOLE (except THEIR? store)? {own-holes=yes}
  STORES: >-
    with/and? ((2 | 1)? stores/store | storage/larger HOLE) (on/at (either/each/both end+/side+ | ends))?
    {has-stores=yes}
  # What a hole holds, once the last counter is in it.
  COUNT: >-
    <capture-count all> COUNTERS? | (even {capture-count=even} | odd {capture-count=odd}) (number of COUNTERS)?
  MAKING: >-
    thus? (making/increasing (it/that/this? HOLE? | contents of that HOLE) now? contain/have/hold/to?
    | causing it to contain/hold | and it now contains/holds | to make it contain?) COUNT (after sowing)?
  COUNTED_HOLE: >-
    occupied? HOLE (in/on (OWN_ROW {count-row=own} | FAR_ROW {count-row=opponent} | either row {count-row=either}))?
    | THEIR HOLE {count-row=own} | OPPONENT HOLE {count-row=opponent} | FAR_ROW in HOLE {count-row=opponent}
  HOLDING: (containing/with/holding | that contains/holds) either?
  WITH_LAST: after sowing | (counting/including | with addition of) (LAST | COUNTER just) (dropped into it)?
  MAKES_COUNT: >-
    ENDS_IN COUNTED_HOLE (MAKING | HOLDING <capture-count before> COUNTERS? (MAKING | COUNT WITH_LAST)
    | HOLDING COUNT WITH_LAST | HOLDING <capture-count before-or-after> COUNTERS?) {count-hole=last about=count}
  SAME_COUNT: <capture-count before-or-after> COUNTERS? | even {capture-count=even} | odd {capture-count=odd}
  IN_PASSING: (at any time/point)? (during/in sowing | while sowing)
  BROUGHT: is? made to contain/hold COUNT
  ROW_OWNER: owner of ((HOLE | row) (in which <>? COUNTERS are located)? | that HOLE) | player in/on whose row (HOLE is located | this occurs)
  BUT_LAST: >-
    (unless | except when) it/this is final/last (HOLE of sowing | COUNTER of sowing) in which case
    player (who is sowing)? CAPTURES (them | THESE) (regardless of who HOLE belongs to)?
    {count-hole=last count-row=either}
  NO_COUNTERS: >-
    PLAYER (has no more? COUNTERS | no longer has any COUNTERS) left? in/on OWN_PLACE
    | there are no COUNTERS left? in/on OWN_PLACE | 1? OWN_PLACE is/are empty | ALL HOLES in 1 row are empty
  STUCK: PLAYER CANNOT move/play (on THEIR turn)? (because NO_COUNTERS)?
  REST: (ALL | any)? remaining COUNTERS (on board)? | remainder of COUNTERS (on board)?
  MOST: most captured? COUNTERS captured? | (greatest/largest number of | more) COUNTERS
  FILLS: fill+ as many (of? THEIR? HOLES | of HOLES in OWN_ROW) (as (they can | possible))?
  HOLEFUL: (with | by putting) <counters> COUNTERS? (in? each)?
  UNFILLED: >-
    any? (unfilled HOLES | HOLES (remaining empty | that/which (are not | cannot be) filled))
  NEW_ROUND: new/second/next/another round/game (begins | is played)

clauses:
  # The board and the start
  - >-
    ((game is)? played on)? (2 x <holes any> board/holes | board of 2 x <holes any> | (board of/has/with | board consists of | there are)? 2 rows of <holes any> HOLES?)
    {rows=2} STORES?
  - 2 x <first-size> 2 x <second-size> board {rows=2} STORES?
  - (variants | there) MAY be up to 2 rows of <longest-row> HOLES?
  - store+ on/at either/each end {has-stores=yes}
  - each player/team owns/controls (1 row | row closest/nearest to them) (of HOLES)? {rows=2}
  - >-
    (play/game begins/starts with | there are | with)? (<counters any> COUNTERS (are placed)? (in each | per) HOLE
    | each HOLE (contains/containing/holds/has | begins/starts with) <counters any> COUNTERS)
  - >-
    (play/game begins/starts with (same number of COUNTERS in every/each HOLE as) | each HOLE contains number of COUNTERS equal to)
    total? number of HOLES in (row {counters-by-row=1} | board {counters-by-row=2})
    (<example> COUNTERS if <example> HOLES in row etc?)?

  # Where a move begins, and which way it goes
  - SOWING WAY ((and? begins/beginning)? FROM_OWN)? {about=way}
  - (SOWING beginning? | play/sowing/move+ MAY? begin+ sowing? | player+ move+) FROM_OWN ((and | and? sowing/proceeds/sown) WAY)?
  - SOWING FROM_OWN WAY
  - >-
    player+ (move+ by)? LIFTS (CONTENTS OWN_HOLE | COUNTERS from OWN_HOLE) {own-holes=yes} and sow+/sowing them (1 by 1)? WAY
  - after this player+ MAY (sow | begin sowing) FROM_OWN {first-hole?}
  - play begins from THEIR (rightmost/righthand | right hand) HOLE {first-hole~1 own-holes?}
  - >-
    SOWING BOTH_WAYS first player chooses (direction | which) and all (subsequent moves are made | later moves go)
    in that direction {direction=anticlockwise/clockwise}
  - >-
    SOWING (most commonly | usually) in? ANTICLOCKWISE direction? but MAY be played? clockwise if players agree
    {direction=anticlockwise/clockwise}
  - SOWING FROM_OWN in agreed upon? direction {direction?}
  - >-
    sowing MAY occur in following directions from leftmost <outer-holes> HOLES clockwise {about=left-half}
    {direction=outwards}
  - from rightmost <outer-holes> HOLES ANTICLOCKWISE {after=left-half about=right-half direction?outwards}
  - from center/centre/middle HOLE player MAY choose either direction {after=right-half direction?outwards}
  - >-
    (when sowing | when players sow)? first COUNTER (of sowing)? LANDS HOLE from which
    (COUNTERS were taken | sowing began) {sow=origin-first}
  - single (COUNTER | COUNTERS) CANNOT be sown/moved {least-sown=2} | sowing cannot begin from HOLE with single COUNTER {least-sown=2}
  - >-
    IF sowing reaches original? HOLE from which (sowing | it) began (this HOLE | it) is skipped over? {origin=skipped}
  - (starting HOLE | HOLE from which sowing begins) (is skipped | must remain empty throughout THEIR? turn) {origin=skipped}

  # Stores
  - THEIR store is store? to/on THEIR (left {store-side=left} | right {store-side=right})
  - stores are? included when sowing {sown-stores~yes}
  - players sow into THEIR? store on/to THEIR (left {stores=left} | right {stores=right}) (hand side)?
  - >-
    including THEIR store which is to/on THEIR? (left {stores=left} | right {stores=right}) but not OPPONENT store
  - >-
    IF ENDS_IN THEIR? store PLAYER MAY? then? (sow+/move+/play+ again FROM_OWN? | get+/take+/has another turn/move | take COUNTERS FROM_OWN and sow again)
    {last-in-store=moves-again}

  # Going on after a lap
  - >-
    IF ENDS_IN OCCUPIED (containing number of COUNTERS other than <capture-count before>)? (LIFT_THESE and)? GO_ON
    {relay=occupied}
  - (sowing | PLAYER) continues sowing? until (LAST LANDS | PLAYER sows COUNTER into) EMPTY {relay=occupied}
  - >-
    sowing continues in any other case/scenario by LIFTS CONTENTS HOLE where LAST was dropped and GO_ON
    {relay=occupied after=empty/count}
  - >-
    PLAYER LIFTS CONTENTS HOLE in which LAST lands/falls and GO_ON {relay=occupied after=passing/count}
  - IF ENDS_IN OCCUPIED LIFT_NEXT and GO_ON {relay=next-if-occupied about=next}
  - IF LAP_ENDS LIFT_NEXT and GO_ON {relay=next-hole about=next}
  - (IF LAP_ENDS)? IF NEXT (contains/has COUNTERS | is occupied) LIFT_THESE and GO_ON {relay=next-hole about=next}
  - >-
    IF LAP_ENDS sowing continues if there are COUNTERS in next/following (HOLE | HOLES) LIFT_THESE and GO_ON
    {relay=next-hole about=next}
  - IF this/that next? HOLE is empty TURN_ENDS {after=next relay?next-hole/next-if-occupied}
  - IF ENDS_IN EMPTY TURN_ENDS {relay?occupied/next-if-occupied}
  - TURN_ENDS when ENDS_IN EMPTY {relay?occupied/next-if-occupied}
  - IF (ENDS_IN EMPTY in FAR_ROW | {after=empty} this? empty HOLE is in FAR_ROW) TURN_ENDS {capture?opposite/opposite-and-last about=empty}
  - sowing ends when LAST is dropped regardless of whether HOLE is occupied (or not)? {relay=none}

  # Capturing from an empty hole
  - IF EMPTY_AT_HOME (TAKE_OPPOSITE {capture=opposite} | TAKE_BOTH {capture=opposite-and-last}) (and TURN_ENDS)? {about=empty}
  - IF ENDS_IN EMPTY TAKE_OPPOSITE (and TURN_ENDS)? {capture~opposite-either-row/opposite}
  - IF ENDS_IN EMPTY CONTENTS NEXT TAKEN (and TURN_ENDS)? {capture=next-hole}
  - >-
    IF EMPTY_AT_HOME CONTENTS (OPPOSITE | OPPONENT HOLE) CAPTURED if they/it contain+ 1 2 4 or more COUNTERS
    {capture=opposite owning-count?3 about=opposite}
  - >-
    IF it contains <owning-count> COUNTERS 1 of OPPONENT COUNTERS is taken/moved (and placed)? in/into HOLE where sowing ended
    (so that each now has <> COUNTERS?)? {after=opposite about=pair owning?facing-pair}
  - >-
    these HOLES cannot be sown from (for rest of game)? and are owned by player (whose turn created | who made) them
    {after=pair owning=facing-pair}

  # Capturing by count
  - IF MAKES_COUNT TAKE_THESE
  - IF LAST makes <capture-count all> COUNTERS? TAKE_THESE {count-hole=last about=count}
  - (COUNTERS are captured | captures are made | players capture COUNTERS) when MAKES_COUNT (capturing THESE)?
  - TURN_ENDS when MAKES_COUNT which TAKEN
  - >-
    IF ENDS_IN EMPTY or COUNTED_HOLE MAKING TURN_ENDS and <capture-count> COUNTERS TAKEN {count-hole=last about=count}
  - >-
    IF (contents of)? (previous/preceding HOLE | (HOLE | HOLES) before it/them) (also? has/contain+/hold+ | is/are also) SAME_COUNT
    (in unbroken sequence {count-chain=backwards})? (THESE TAKEN | they MAY all be captured) {after=count}
    ((in unbroken sequence | continuing until (odd or empty HOLE | HOLE with any other number) is reached) {count-chain=backwards})?
    {count-chain~backwards}
  - >-
    unbroken/continuous sequence/series of HOLES containing/holding COUNT (moving backwards from final HOLE | behind it) TAKEN
    (provided THEIR? sowing caused/brought them to contain? this number {count-row?opponent})?
    {after=count count-chain=backwards}
  - IF LAST makes HOLE odd TURN_ENDS {capture-count?even relay=none}
  - >-
    (IF IN_PASSING | IN_PASSING IF) (player drops COUNTER into HOLE MAKING | HOLE BROUGHT) THESE CAPTURED
    {while-sowing~mover/row-owner about=passing}
  - (IF IN_PASSING | IN_PASSING IF) HOLE BROUGHT THESE CAPTURED by player (who is sowing)? {while-sowing=mover about=passing}
  - (IF IN_PASSING | IN_PASSING IF) HOLE in OWN_ROW BROUGHT THESE CAPTURED {while-sowing=own-row about=passing}
  - CONTENTS any HOLE in FAR_ROW which player causes to contain COUNT CAPTURED {while-sowing=opponent-row about=passing}
  - >-
    ((IF IN_PASSING | IN_PASSING IF) HOLE (BROUGHT | contains COUNT) (THESE CAPTURED by ROW_OWNER | ROW_OWNER CAPTURES (them | THESE))
    | IN_PASSING CONTENTS any HOLE BROUGHT CAPTURED by ROW_OWNER) BUT_LAST? {while-sowing=row-owner about=passing}
  - captures happen immediately {after=passing while-sowing?}

  # Capturing at a gap
  - >-
    IF (NEXT | this next? HOLE {after=next}) is empty CONTENTS next? HOLE (after/following/beyond (it | that | this 1? | this? empty HOLE))
    TAKEN (and TURN_ENDS)? {gap-capture=beyond relay?next-hole about=beyond}
  - IF this/that HOLE is empty none/nothing CAPTURED {after=beyond gap-capture?beyond}
  - >-
    IF (LAP_ENDS and)? (NEXT | this next? HOLE {after=next}) is empty CONTENTS HOLE (opposite (it | empty HOLE) | in opposite row of empty HOLE)
    TAKEN {gap-capture=opposite-gap relay?next-hole}
  - >-
    IF (there is/are)? unbroken? pattern/sequence/series of alternating empty and occupied HOLES (continues after this)?
    CONTENTS occupied HOLES CAPTURED until there are 2 (occupied or 2 empty | empty or 2 occupied) HOLES (in row)?
    {after=beyond gap-chain=alternate}

  # A set opening, and a last phase of single counters
  - >-
    play begins with 1 player LIFTS CONTENTS OWN_HOLE and sowing them then LIFTS CONTENTS HOLE following 1 in which LAST was sown
    and GO_ON (in this way)? until there is pattern of HOLES with <> COUNTERS alternating with empty HOLES
    {opening=lift-next about=opening}
  - players then? decide who (gets to play | plays/goes) first {after=opening after-opening=opponent/opener}
  - >-
    IF both players are reduced to only? single COUNTERS (in THEIR HOLES)? when player reaches end of OWN_ROW with COUNTER it is captured
    (instead of continuing (to sow it)? to/into OPPONENT row+)? {singles=bear-off singles-taken~leaving/reaching}

  # The end of play
  - IF (STUCK | NO_COUNTERS) PLAYER must? pass/passes (THEIR turn)? (until they are able)? {empty-row=passes}
  - PLAY_STOPS STUCK {empty-row=ends-on-turn about=stop}
  - PLAY_STOPS NO_COUNTERS {empty-row~ends-on-turn/ends-after-move about=stop}
  - PLAY_STOPS ALL (COUNTERS (are | have been) captured | HOLES are empty) {empty-row~passes}
  - PLAY_STOPS neither player (can | is able to) move/play {empty-row~passes about=neither}
  - >-
    IF neither player can move/play single? COUNTERS in each player row+ CAPTURED by (player belonging to those rows | its owner)
    {empty-row~passes leftovers=owner}
  - >-
    IF NO_COUNTERS (OPPONENT | player whose row still contains COUNTERS) CAPTURES (REST | these COUNTERS)
    {empty-row~ends-on-turn/ends-after-move leftovers=owner}
  - >-
    (when this happens | at which point)? (OPPONENT | remaining player) then? CAPTURES (REST | ALL COUNTERS in OWN_ROW)
    (and adds them to THEIR store)? {after=stop leftovers=owner about=leftovers}
  - each player CAPTURES COUNTERS (that have accumulated)? in THEIR captured/owned HOLES {owning?}
  - >-
    (REST CAPTURED by last player who/that was able to move (and put into store)?
    | last player who/that was able to move CAPTURES REST) {after=stop/neither leftovers=last-mover}
  - >-
    IF (there are only?)? <swept-from> COUNTERS are? left (on board)? (first player to | player to first)
    (capture group of | make) <capture-count> COUNTERS? (in HOLE)? also? CAPTURES (REST | remaining <capture-count> COUNTERS (on board)?)
  - >-
    IF (STUCK | NO_COUNTERS (at end of turn)?) OPPONENT must (play/sow (so that player can | in way that allows them to) play (on next turn)?
    | (play to place | make move placing) COUNTERS in (their | OPPONENT) row) (if possible)? {feed=if-possible}
  - >-
    player must play so that OPPONENT ((can | is able to) play (on their next turn)? | has COUNTERS (with which to play)?)
    if possible {feed~never-starve/if-possible}
  - (WHO (CAPTURES | has) | player with | whoever (CAPTURES | has)) MOST WINS {winner=most-captures}
  - (WHO is last in possession of COUNTERS | last player with COUNTERS) WINS {winner=last-with-counters}
  - player who CANNOT move/play/sow loses {winner=last-with-counters empty-row=ends-on-turn}
  - IF NO_COUNTERS PLAYER lose+ {winner=last-with-counters empty-row~ends-on-turn/ends-after-move}

  # Later rounds. Each clause names the slot “rounds”.
  - NEW_ROUND {rounds?}
  - each player FILLS HOLEFUL? {rounds?}
  - >-
    NEW_ROUND with each player taking COUNTERS from THEIR store and placing same number of COUNTERS in HOLES as when game began
    (starting from (right to left {close-from=left} | left to right {close-from=right}))? {rounds?}
  - surplus/leftover/extra COUNTERS are (placed in THEIR? store | set aside) {rounds?}
  - UNFILLED are (excluded/eliminated from | out of) play (in/for this? round)? {rounds=close-holes}
  - >-
    player who/which cannot fill ALL THEIR HOLES HOLEFUL removes from play ALL UNFILLED (and sets aside extra COUNTERS)?
    {rounds=close-holes}
  - play (continues | then? begins again) as before {rounds?}
  - >-
    play/game (ends when | continues (with as many rounds as needed)? until) PLAYER
    ((cannot | does not have enough COUNTERS to) fill (single HOLE | any HOLES) | must close ALL HOLES in OWN_ROW (thus being unable to play)?)
    {rounds?close-holes}
  - >-
    (for next round | NEW_ROUND) each player (counts out COUNTERS they captured)? placing <counters> COUNTERS? in/into?
    each (HOLE | of HOLES in OWN_ROW) (starting from rightmost HOLE in OWN_ROW)? {rounds?}
  - >-
    for every/each <counters> COUNTERS? (in excess of | beyond) amount/number/those required/needed to fill (ALL HOLES in)? THEIR? row player claims/gains 1? HOLE from FAR_ROW
    {rounds=win-holes}
  - >-
    player with more COUNTERS claims/gains 1? HOLE from OPPONENT for every <counters> extra COUNTERS (they ve/have captured)?
    {rounds=win-holes about=gain}
  - >-
    IF (PLAYER | OPPONENT) has <enough-over> extra (after counting in such way)? they also gain HOLE
    but not if there are 1_2 extra {rounds?win-holes after=gain}
  - >-
    play continues (in this fashion | in several rounds like this)? until PLAYER (captures/owns ALL HOLES (on board)? | owns no HOLES)
    {rounds?win-holes}

questions:
  - term: rows
    guess: 2
  - term: holes
    part: the board
    guess: 6
  - term: counters
    part: the start
  - term: direction
    part: the moves
    choice: true
  - term: opening
  - term: opening-ends
  - term: after-opening
    choice: true
  - term: first-hole
    implied: The phrase is taken to bind the game's first move alone, not each player's.
  - term: sow
  - term: least-sown
  - term: origin
  - term: relay
  - term: endless
  - term: stores
    implied: Each player is taken to sow into their own store alone, as is usual.
  - term: last-in-store
  - term: capture
    part: the captures
    implied: >-
      The phrase names no row, but most games with this capture confine it to one's own.
    unless: [relay=next-hole]
  - term: capture-count
    part: the captures
    implied: The phrase does not say whether the last counter is among those counted.
  - term: count-hole
  - term: count-row
  - term: count-chain
    note: >-
      If captures are confined to one row, the chain is taken to stop at the end of that row.
    implied: The phrase names the hole before. The same rule is taken to go on to the next.
  - term: while-sowing
    implied: The phrase does not say who takes them.
  - term: gap-capture
    part: the captures
  - term: gap-chain
  - term: owning
  - term: owning-count
  - term: singles
  - term: singles-taken
    implied: The end of the row may be its last hole, or the step beyond it.
  - term: singles-phase
  - term: singles-capture
  - term: feed
    implied: The duty may bind every move, or only one made when the opponent's row is empty.
  - term: empty-row
    needs: [played-out]
    unless: [empty-row]
    guess: passes
    why: A sentence that was left over suggests that play goes on to the last counter.
  - term: empty-row
    implied: The phrase does not say at what moment, if any, a single empty row stops play.
  - term: winner
    needs: [victory]
    guess: most-captures
    why: >-
      A stand-in, so that one round can be played and scored. The text's own way of winning was left
      over, and may differ.
  - term: winner
    guess: most-captures
  - term: last-counters
  - term: leftovers
  - term: rounds
  - term: part-holeful
  - term: close-from
    needs: [rounds=close-holes]
  - term: round-starter
