"""Where a number leads along a track.

A *way* is a stop, shifted left by MAX_FORKS, and a bit for each fork met at which the piece turns off.
"""

from ..core.log import Log, add_found
from ..core.moves import detail_of, origin_of, target_of
from ..core.speed import inlined
from ..core.state import Base, State
from .board import finishing_place, share_of, waiting_place
from .table import (
    MAX_FORKS,
    MAX_VALUE,
    MAX_WAYS,
    TOGETHER,
    TRAYS,
    WAY,
    Branching,
    Entry,
    Finish,
    RaceRules,
    Tallied,
    Trait,
)

NO_WAY = -1
SORT = 16  # where a walk leads is a stop, with the move's traits from this bit up
STOP = (1 << SORT) - 1


def number_of(move: int) -> int:
    return detail_of(move) & MAX_VALUE


def turnings(rules: RaceRules) -> int:
    """How many ways there may be from one stop."""
    return 1 << MAX_FORKS * rules.forked


@inlined
def walk(rules: RaceRules, side: int, way: int, number: int, log: Log, noting: bool) -> int:
    """Where a way leads, or NO_WAY. The sites that it passes over may be noted in `log.found`."""
    track, stop, turns = rules.tracks[side], way >> MAX_FORKS, way & (1 << MAX_FORKS) - 1
    sort, end = Trait.ENTERS * (stop == waiting_place(rules, side)), finishing_place(rules, side)
    steps = 1 if sort and rules.entry == Entry.FIRST_SQUARE else number
    if 0 < steps <= track.clear[stop] and not noting:
        stop, steps = track.stops[track.place[stop] + steps], 0
    for step in range(steps):
        if stop == end and rules.finish == Finish.AT_LEAST:
            sort |= Trait.OVERSHOOTS
            break
        if noting and step:
            add_found(log, rules.site_at[stop])
        following = track.onward[stop]
        if track.aside[stop] and (step == 0 or rules.branching == Branching.IN_PASSING):
            if rules.branching == Branching.MUST_FROM_REST:
                turns = 2 * turns + 1
            if turns & 1:
                following, sort = track.aside[stop], sort | Trait.TURNS_OFF
            turns >>= 1
        if following == 0:
            return NO_WAY
        stop = following - 1
    return NO_WAY if turns else (sort | Trait.LEAVES * (stop == end)) << SORT | stop


@inlined
def way_of(rules: RaceRules, side: int, log: Log, move: int) -> int:
    """A move names two sites and a number, and says which it takes of the ways that fit those."""
    if rules.stops == rules.sites and not rules.forked:
        return origin_of(move) << MAX_FORKS
    earlier = detail_of(move) >> WAY & MAX_WAYS - 1
    for stop in range(origin_of(move), rules.stops, rules.sites):
        for way in range(stop << MAX_FORKS, (stop << MAX_FORKS) + turnings(rules)):
            end = walk(rules, side, way, number_of(move), log, False)
            if end != NO_WAY and rules.site_at[end & STOP] == target_of(move):
                if earlier == 0:
                    return way
                earlier -= 1
    return NO_WAY


@inlined
def consider(state: State, move: int, way: int, end: int) -> None:
    """Set what the clauses of a move reckon from."""
    race = state.race
    race.looked_at, race.way, race.sort = move, way, end >> SORT
    state.places[Base.LAST], state.places[Base.ORIGIN] = target_of(move), origin_of(move)
    stack = share_of(race.standing[way >> MAX_FORKS], state.mover)
    state.counts[Tallied.CARRIED] = stack if detail_of(move) & TOGETHER else 1


def look_at(rules: RaceRules, state: State, log: Log, move: int) -> int:
    """Likewise for a move that has been listed. Gives the stop to which it leads."""
    way = way_of(rules, state.mover, log, move)
    end = walk(rules, state.mover, way, number_of(move), log, False)
    consider(state, move, way, end)
    return end & STOP


def find_path(rules: RaceRules, state: State, log: Log) -> None:
    log.found_count = 0
    if state.race.looked_at:
        walk(rules, state.mover, state.race.way, number_of(state.race.looked_at), log, True)


def find_ahead(rules: RaceRules, state: State, log: Log) -> None:
    """The square after the one on which a move ends; at a fork, one on each way."""
    log.found_count, race, track = 0, state.race, rules.tracks[state.mover]
    if not race.looked_at:
        return
    end = walk(rules, state.mover, race.way, number_of(race.looked_at), log, False)
    if end == NO_WAY:
        return
    for turning in range(2):
        following = track.aside[end & STOP] if turning else track.onward[end & STOP]
        if following and rules.site_at[following - 1] < rules.sites - TRAYS:
            add_found(log, rules.site_at[following - 1])
