"""Finding the holes that a clause speaks of, and testing them."""

from ..core.book import MANY, REGION, STEPS, Check, Clause, Test
from ..core.log import Log, add_found
from ..core.speed import apart, inlined
from ..core.state import MAX_SITES, NOWHERE, Count, State
from ..core.tests import are_enough, find_region, is_so
from .board import content_of, full, sort_of
from .table import Holder, HoleCheck, SowingRules, Step


def neighbour(rules: SowingRules, state: State, stop: int, way: int) -> int:
    """The next stop one way round whose hole is not closed."""
    for _ in range(MAX_SITES):
        stop = rules.tracks[state.mover][way][stop]
        if stop == NOWHERE or state.sowing.holder[rules.hole_at[stop]] != Holder.CLOSED:
            return stop
    return NOWHERE


@inlined
def step_from(rules: SowingRules, state: State, stop: int, step: int) -> int:
    if step < Step.NEXT:
        return rules.beside[step - Step.OPPOSITE][rules.hole_at[stop]]
    return neighbour(rules, state, stop, state.counts[Count.WAY] ^ step - Step.NEXT & 1)


@inlined
def single_stop(rules: SowingRules, state: State, place: int) -> int:
    stop, steps = state.places[place & 255], place >> STEPS
    while steps:
        stop = step_from(rules, state, stop, steps & 15)
        steps >>= 4
    return stop


@inlined
def gather(rules: SowingRules, state: State, log: Log, clause: Clause, place: int) -> None:
    """Put the stops of a place in `log.found`."""
    if place & MANY:
        gather_many(rules, state, log, clause, place & ~MANY)
    else:
        log.found[0], log.found_count = single_stop(rules, state, place), 1


@apart
def gather_many(rules: SowingRules, state: State, log: Log, clause: Clause, place: int) -> None:
    base, shift, log.found_count = place & 255, STEPS, 0
    if base < REGION:
        add_found(log, state.places[base])
    else:
        find_region(rules.book, log, base - REGION ^ state.mover)
    while place >> shift:
        step = place >> shift & 15
        if step >= Step.RUN_AHEAD:
            extend_run(rules, state, log, clause, place & (1 << shift) - 1, step)
        else:
            for index in range(log.found_count):
                log.found[index] = step_from(rules, state, log.found[index], step)
        shift += 4


def extend_run(
    rules: SowingRules, state: State, log: Log, clause: Clause, first: int, step: int
) -> None:
    """Go on from a hole for as long as the next passes all that the clause asks of that one."""
    stop, known = step_from(rules, state, log.found[0], step), state.sowing.run * (clause.run != 0)
    while stop != log.found[0] and stop != NOWHERE and log.found_count < (known or rules.sites):
        for index in range(clause.steady, 0 if known else clause.present):
            test = clause.tests[index]
            if test.place == first and not hole_passes(rules, state, log, test, stop):
                return
        add_found(log, stop)
        stop = step_from(rules, state, stop, step)


@apart
def measure_run(rules: SowingRules, state: State, log: Log, clause: Clause) -> None:
    """All of a clause's effects act on one run, though the first may empty it."""
    gather(rules, state, log, clause, clause.run)
    state.sowing.run = log.found_count


@inlined
def first_stop(rules: SowingRules, state: State, log: Log, clause: Clause, place: int) -> int:
    if not place & MANY:
        return single_stop(rules, state, place)
    gather(rules, state, log, clause, place)
    return log.found[0] if log.found_count else NOWHERE


@inlined
def hole_passes(rules: SowingRules, state: State, log: Log, test: Test, stop: int) -> bool:
    """A hole that is not there passes no test, even with “not”."""
    hole = rules.hole_at[stop]
    if hole == NOWHERE:
        return False
    if test.operation == HoleCheck.AS_AT_START:
        found = state.cells[hole] == full(rules, hole)
    elif test.operation == HoleCheck.REACHED:
        found = log.reached[hole] != 0
    else:
        found = is_so(rules.book, state, test, hole, content_of(state, hole), sort_of(state, hole))
    return found != (test.negated != 0)


@inlined
def place_passes(rules: SowingRules, state: State, log: Log, clause: Clause, test: Test) -> bool:
    if not test.place & MANY:
        return hole_passes(rules, state, log, test, single_stop(rules, state, test.place))
    return enough_pass(rules, state, log, clause, test)


@apart
def enough_pass(rules: SowingRules, state: State, log: Log, clause: Clause, test: Test) -> bool:
    gather_many(rules, state, log, clause, test.place & ~MANY)
    passed = 0
    if test.operation == Check.CONTENT:  # the commonest has a loop of its own
        wanted = test.value ^ -test.negated
        for index in range(log.found_count):
            hole = rules.hole_at[log.found[index]]
            passed += wanted >> content_of(state, hole) & (hole != NOWHERE)
    else:
        for index in range(log.found_count):
            passed += hole_passes(rules, state, log, test, log.found[index])
    return are_enough(test, passed, log.found_count)
