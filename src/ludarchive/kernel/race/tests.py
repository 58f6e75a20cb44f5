"""The tests of the clauses of a race, and finding the sites that they speak of."""

from ..core.agendas import due_anywhere, due_at
from ..core.book import MANY, REGION, STEPS, Check, Clause, Moment, Test
from ..core.log import Log, add_found
from ..core.speed import apart, inlined
from ..core.state import NOWHERE, Base, Count, State
from ..core.tests import are_enough, count_holds, in_region, is_ahead_in_count, is_so
from .board import content_of, share_of
from .table import MAX_FORKS, MAX_VALUE, RaceRules, Step, Tallied, TrackCheck
from .ways import find_ahead, find_path, number_of


@inlined
def due(rules: RaceRules, state: State, moment: int) -> int:
    """The clauses that may apply, to judge by the sort of move and where it goes."""
    if moment not in (Moment.BARRING, Moment.LAP_ENDS):
        return due_anywhere(rules.book, state, moment)
    site = state.places[Base.LAST]
    return due_at(rules.book, state, moment, site, content_of(state, site), state.race.sort)


@inlined
def applies(rules: RaceRules, state: State, log: Log, moment: int, turn: int) -> bool:
    """Whether a clause that is due passes the rest of its tests."""
    agenda = rules.book.agendas[moment]
    clause = rules.book.clauses[agenda.slots[turn]]
    return not agenda.open >> turn & 1 or all_hold(
        rules, state, log, clause, clause.focused, clause.present
    )


@apart
def all_hold(
    rules: RaceRules, state: State, log: Log, clause: Clause, first: int, end: int
) -> bool:
    while first < end and holds(rules, state, log, clause.tests[first]):
        first += 1
    return first == end


@inlined
def holds(rules: RaceRules, state: State, log: Log, test: Test) -> bool:
    check, race = test.operation, state.race
    if test.place >= 0:
        return place_passes(rules, state, log, test)
    if check == Check.COUNT:
        return count_holds(state, test)
    if check == Check.SORT:
        found = test.value >> race.sort & 1 != 0
    elif check == Check.AHEAD_IN_COUNT:
        found = is_ahead_in_count(state, test)
    elif check == TrackCheck.THROW:
        found = state.counts[Tallied.THROWS] > 0 and is_among(test, state.counts[Tallied.THROW])
    elif check == TrackCheck.FACE:
        found = state.counts[Tallied.THROWS] > 0 and shows(rules.throws[race.thrown].faces, test)
    elif check == TrackCheck.UNOPENED:
        found = race.made == 0 and race.number_count == rules.throws[race.thrown].number_count
    elif check == TrackCheck.USES:
        found = is_among(test, number_of(race.looked_at))
    elif check == TrackCheck.ALL_WITHIN:
        found = all_within(rules, state, test.low ^ state.mover & test.sided, test.value)
    else:
        found = is_outermost(rules, state, 1 if check == TrackCheck.FOREMOST else -1)
    return found != (test.negated != 0)


def is_among(test: Test, number: int) -> bool:
    return (test.high if number >> 5 else test.low) >> (number & 31) & 1 != 0


def shows(faces: int, test: Test) -> bool:
    found = False
    for face in range(MAX_VALUE + 1):
        found |= faces >> face & 1 != 0 and is_among(test, face)
    return found


def all_within(rules: RaceRules, state: State, side: int, region: int) -> bool:
    """Of the pieces that are still in the race."""
    if state.counts[Count.HAND + side]:
        return False
    for site in range(rules.sites):
        if share_of(state.cells[site], side) and not in_region(
            rules.book, region ^ state.mover, site
        ):
            return False
    return True


def is_outermost(rules: RaceRules, state: State, forwards: int) -> bool:
    """Whether none of the mover's pieces lies beyond the stop from which the move starts."""
    track = rules.tracks[state.mover]
    own, found = track.progress[state.race.way >> MAX_FORKS], state.race.looked_at != 0
    for index in range(track.length):
        stop = track.stops[index]
        beyond = forwards * (track.progress[stop] - own) > 0
        found &= not (beyond and share_of(state.race.standing[stop], state.mover))
    return found


def place_passes(rules: RaceRules, state: State, log: Log, test: Test) -> bool:
    """A site that is not there passes no test, even with “not”."""
    gather(rules, state, log, test.place)
    passed = 0
    for index in range(log.found_count):
        site = log.found[index]
        passed += is_so(rules.book, state, test, site, content_of(state, site), 0) != (
            test.negated != 0
        )
    return are_enough(test, passed, log.found_count)


@apart
def gather(rules: RaceRules, state: State, log: Log, place: int) -> None:
    """Put the sites of a place in `log.found`."""
    base, step, log.found_count = place & 255, (place & ~MANY) >> STEPS, 0
    if step == Step.PATH:
        find_path(rules, state, log)
    elif step == Step.AHEAD:
        find_ahead(rules, state, log)
    elif step == Step.PIECES:
        for site in range(rules.sites):
            if share_of(state.cells[site], state.mover):
                add_found(log, site)
    elif base >= REGION:
        for site in range(rules.sites):
            if in_region(rules.book, base - REGION ^ state.mover, site):
                add_found(log, site)
    elif state.places[base] != NOWHERE:
        add_found(log, state.places[base])
