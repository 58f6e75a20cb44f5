"""One lap: lifted counters, dropped one by one in the holes along the track."""

from ..core.book import Moment
from ..core.effects import fire
from ..core.log import Event, Log, report
from ..core.speed import apart, inlined, lowest_bit
from ..core.state import MAX_SITES, NOWHERE, Base, Count, State, abandon, use
from .board import add, is_loose, win_counters
from .effects import run_moment
from .endless import FIRST_LOOK
from .table import Holder, Manner, Origin, Rule, Sow, SowingRules
from .tests import due


@inlined
def sow_lap(rules: SowingRules, state: State, log: Log) -> int:
    """Gives the clauses that are due as it ends.

    The last place is then that of the last counter, or NOWHERE if it fell in no hole.
    """
    counts, sowing = state.counts, state.sowing
    stop = begin_lap(state, log)
    watched = state.awake[Moment.BEFORE_DROP] | state.awake[Moment.AFTER_DROP]
    unusual = log.on | log.tracing | sowing.manner | counts[Count.HANDFUL]
    if watched | unusual | rules.passes_twice:
        sow_with_care(rules, state, log, stop)
        return due(rules, state, Moment.LAP_ENDS)
    return relay_plainly(rules, state, log, stop)


@inlined
def begin_lap(state: State, log: Log) -> int:
    """Gives the stop at which it begins."""
    stop, state.sowing.onward = state.sowing.onward, NOWHERE
    state.places[Base.LAP_ORIGIN] = stop
    log.laps += 1
    state.counts[Count.LAPS] += 1
    state.counts[Count.IN_STORE] = 0
    return stop


def store_after(rules: SowingRules, state: State) -> int:
    """The stop after which the mover's store lies, or -1."""
    store = rules.store_after[state.mover][state.counts[Count.WAY]]
    return -1 if state.counts[Count.OPENING] else store - 1


@inlined
def relay_plainly(rules: SowingRules, state: State, log: Log, hole: int) -> int:
    """A lap, and as many more as follow by the commonest clause, which only sows on."""
    agenda, counts = rules.book.agendas[Moment.LAP_ENDS], state.counts
    track, store = rules.tracks[state.mover][counts[Count.WAY]], store_after(rules, state)
    while True:
        hole = sow_plainly(rules, state, track, store, hole)
        pending = due(rules, state, Moment.LAP_ENDS)
        if not pending & -pending & agenda.plain or hole == NOWHERE:
            return pending
        if log.laps >= FIRST_LOOK or not is_loose(state, hole):
            return pending
        fire(state, rules.book.clauses[agenda.slots[lowest_bit(pending)]])
        state.places[Base.LAP_ORIGIN] = hole
        log.laps += 1
        counts[Count.LAPS] += 1


@inlined
def sow_plainly(rules: SowingRules, state: State, track: list[int], store: int, hole: int) -> int:
    """What `sow_with_care` comes to, where nothing watches the lap."""
    hand, origin, crowded = state.cells[hole], hole, 0
    hand -= rules.sow == Sow.ORIGIN_FIRST and hand > 1
    add(state, hole, -hand)
    patience = hand * MAX_SITES  # each counter may go right round
    while hand:
        if hole == store:
            use(state, Rule.STORES)
            win_counters(state, state.mover, 1)
            hand -= 1
            if hand == 0:
                state.counts[Count.IN_STORE], hole = 1, NOWHERE
                break
        hole = track[hole]
        holder = state.sowing.holder[hole]
        if holder == Holder.CLOSED or (hole == origin and not sows_origin(rules, state)):
            patience -= 1
            if patience < 0:
                state.counts[Count.HANDFUL], hole = hand, NOWHERE
                abandon(state)
                break
            continue
        crowded += state.cells[hole] == 1
        state.cells[hole] += 1
        state.counts[Count.ON_BOARD + holder] += 1
        hand -= 1
    state.counts[Count.CROWDED] += crowded
    state.places[Base.LAST] = hole
    return hole


@apart
def sow_with_care(rules: SowingRules, state: State, log: Log, stop: int) -> None:
    counts = state.counts
    lift_for(rules, state, log, stop)
    for _ in range((counts[Count.HANDFUL] + 2) * MAX_SITES):  # each counter may go right round
        if counts[Count.HANDFUL] == 0:
            break
        go_to_next_hole(rules, state, log)
    if counts[Count.HANDFUL]:
        abandon(state)


@inlined
def lift_for(rules: SowingRules, state: State, log: Log, stop: int) -> None:
    """Make ready to sow a lap hole by hole."""
    lap = state.sowing.lap
    lap.stop, lap.origin = stop, rules.hole_at[stop]
    lap.store_next = stop == store_after(rules, state)
    if state.sowing.manner == Manner.LIFTING:
        lift(rules, state, log, lap.origin)
    elif state.sowing.manner == Manner.INTO:
        lap.stop = rules.tracks[state.mover][1 - state.counts[Count.WAY]][stop]
        lap.origin, lap.store_next = NOWHERE, False
    state.places[Base.LAST] = lap.stop


@inlined
def go_to_next_hole(rules: SowingRules, state: State, log: Log) -> None:
    lap = state.sowing.lap
    if lap.store_next:
        sow_in_store(state, log, rules.hole_at[lap.stop])
        state.places[Base.LAST], lap.store_next = NOWHERE, False
        return
    lap.stop = stop = rules.tracks[state.mover][state.counts[Count.WAY]][lap.stop]
    hole, lap.store_next = rules.hole_at[stop], stop == store_after(rules, state)
    if state.sowing.holder[hole] != Holder.CLOSED and (
        hole != lap.origin or sows_origin(rules, state)
    ):
        state.places[Base.LAST] = drop(rules, state, log, stop)


def lift(rules: SowingRules, state: State, log: Log, hole: int) -> None:
    counters = state.cells[hole]
    add(state, hole, -counters)
    report(log, Event.LIFT, hole, counters)
    state.counts[Count.HANDFUL] += counters
    if rules.sow == Sow.ORIGIN_FIRST and counters > 1:
        let_fall(state, log, hole)


def sows_origin(rules: SowingRules, state: State) -> bool:
    use(state, Rule.ORIGIN)
    return rules.origin != Origin.SKIPPED


def sow_in_store(state: State, log: Log, after: int) -> None:
    use(state, Rule.STORES)
    win_counters(state, state.mover, 1)
    report(log, Event.STORE if state.mover == log.mover else Event.OTHER_STORE, after, 1)
    state.counts[Count.HANDFUL] -= 1
    state.counts[Count.IN_STORE] = state.counts[Count.HANDFUL] == 0


@inlined
def drop(rules: SowingRules, state: State, log: Log, stop: int) -> int:
    """Gives the stop, or NOWHERE if the clauses let no counter fall there."""
    state.places[Base.LAST], state.sowing.skipping = stop, 0
    run_moment(rules, state, log, Moment.BEFORE_DROP)
    if state.sowing.skipping or state.counts[Count.HANDFUL] == 0:
        return NOWHERE
    let_fall(state, log, rules.hole_at[stop])
    log.reached[rules.hole_at[stop]] = 1
    run_moment(rules, state, log, Moment.AFTER_DROP)
    return stop


def let_fall(state: State, log: Log, hole: int) -> None:
    add(state, hole, 1)
    report(log, Event.DROP, hole, 1)
    state.counts[Count.HANDFUL] -= 1
