"""The tests of a sowing game's clauses."""

from ..core.agendas import due_anywhere, due_at, through_sieves
from ..core.book import Agenda, Check, Clause, Moment, Test
from ..core.effects import flag
from ..core.log import Log
from ..core.moves import target_of
from ..core.speed import apart, inlined, lowest_bit
from ..core.state import NOWHERE, Base, Count, State
from ..core.tests import count_holds, is_ahead_in_count, is_so
from .board import content_of, in_play, score, sort_of
from .places import gather, place_passes, single_stop
from .table import Holder, HoleCheck, SowingRules

NO_CLAUSE = -1


@inlined
def due(rules: SowingRules, state: State, moment: int) -> int:
    """The clauses that may apply, to judge by the last hole."""
    if moment < Moment.MOVE_BEGINS and moment != Moment.BARRING:
        return due_anywhere(rules.book, state, moment)
    hole = rules.hole_at[state.places[Base.LAST]]
    return due_at(rules.book, state, moment, hole, content_of(state, hole), sort_of(state, hole))


@apart
def flag_by_sieves(agenda: Agenda, state: State, turn: int) -> None:
    """Flag the listed moves to which a clause may apply, to judge by their holes."""
    for index in range(state.move_count):
        hole = target_of(state.moves[index])
        sifted = through_sieves(agenda, state, hole, content_of(state, hole), sort_of(state, hole))
        flag(state, index, sifted >> turn & 1 != 0)


@inlined
def applies(rules: SowingRules, state: State, log: Log, agenda: Agenda, turn: int) -> bool:
    """Whether a clause passes the tests that no sieve has made."""
    clause = rules.book.clauses[agenda.slots[turn]]
    if agenda.simple >> turn & 1:
        return simply_hold(rules, state, clause, clause.focused)
    return all_hold(rules, state, log, clause, clause.focused, clause.present)


@apart
def all_hold(
    rules: SowingRules, state: State, log: Log, clause: Clause, first: int, end: int
) -> bool:
    while first < end:
        test = clause.tests[first]
        if test.operation == Check.COUNT:
            if not count_holds(state, test):
                return False
        elif test.operation == HoleCheck.CAN_SOW:
            if can_sow(rules, state, log, test.value ^ state.mover) == (test.negated != 0):
                return False
        elif not holds(rules, state, log, clause, test):
            return False
        first += 1
    return True


@inlined
def simply_hold(rules: SowingRules, state: State, clause: Clause, first: int) -> bool:
    """What `all_hold` comes to for a clause that `board.is_simple` has picked out."""
    passes = True
    for index in range(first, clause.present):
        test = clause.tests[index]
        hole = rules.hole_at[single_stop(rules, state, test.place)]
        found = is_so(rules.book, state, test, hole, content_of(state, hole), sort_of(state, hole))
        passes &= (hole != NOWHERE) & (found != (test.negated != 0))
    return passes


@inlined
def holds(rules: SowingRules, state: State, log: Log, clause: Clause, test: Test) -> bool:
    if test.operation == HoleCheck.MAJORITY:
        found = abs(score(state, 0) - score(state, 1)) > in_play(state)
    elif test.operation == HoleCheck.IN_PLAY:
        found = test.low <= in_play(state) <= test.high
    elif test.operation == Check.AHEAD_IN_COUNT:
        found = is_ahead_in_count(state, test)
    elif test.operation == HoleCheck.HOLDS_ALL:
        found = holds_all_of_opponent(rules, state, log, clause, test.place)
    else:
        return place_passes(rules, state, log, clause, test)
    return found != (test.negated != 0)


@apart
def holds_all_of_opponent(
    rules: SowingRules, state: State, log: Log, clause: Clause, place: int
) -> bool:
    gather(rules, state, log, clause, place)
    counters = 0
    for index in range(log.found_count):
        hole = rules.hole_at[log.found[index]]
        counters += state.cells[hole] * (sort_of(state, hole) == Holder.NORTH)
    return 0 < counters == state.counts[Count.ON_BOARD + 1 - state.mover]


def can_sow(rules: SowingRules, state: State, log: Log, side: int) -> bool:
    """Whether a side has an occupied hole from which no clause bars it."""
    if not state.awake[Moment.BARRING]:
        return state.counts[Count.ON_BOARD + side] > 0
    return has_unbarred_hole(rules, state, log, side)


@apart
def has_unbarred_hole(rules: SowingRules, state: State, log: Log, side: int) -> bool:
    mover, last, origin = state.mover, state.places[Base.LAST], state.places[Base.ORIGIN]
    state.mover, hole = side, 0
    while hole < rules.sites and not (
        has_counters_in(state, hole) and barring(rules, state, log, hole) == NO_CLAUSE
    ):
        hole += 1
    state.mover, state.places[Base.LAST], state.places[Base.ORIGIN] = mover, last, origin
    return hole < rules.sites


def has_counters_in(state: State, hole: int) -> bool:
    return (state.sowing.holder[hole] == state.mover) & (state.cells[hole] > 0)


@inlined
def barring(rules: SowingRules, state: State, log: Log, hole: int) -> int:
    """The slot of a clause that bars the mover from a hole. These clauses test only holes."""
    state.places[Base.LAST] = state.places[Base.ORIGIN] = hole
    pending = due(rules, state, Moment.BARRING)
    while pending:
        slot = rules.book.agendas[Moment.BARRING].slots[lowest_bit(pending)]
        clause = rules.book.clauses[slot]
        index = clause.focused
        while index < clause.present and place_passes(
            rules, state, log, clause, clause.tests[index]
        ):
            index += 1
        if index == clause.present:
            return slot
        pending &= pending - 1
    return NO_CLAUSE
