"""The moves that the numbers allow and no clause bars, and making one."""

from ..core.book import Moment
from ..core.log import Event, Log, report
from ..core.moves import Kind, move_of, origin_of, target_of, with_detail
from ..core.speed import apart, inlined, lowest_bit
from ..core.state import MAX_MOVES, State, abandon, offer, use
from .board import put, share_of
from .effects import run_moment
from .numbers import spend, usable
from .table import MAX_FORKS, TOGETHER, WAY, RaceRules, Rule, Stage, Tallied, Together, Trait
from .tests import applies, due
from .ways import (
    NO_WAY,
    STOP,
    consider,
    find_path,
    look_at,
    number_of,
    turnings,
    walk,
    way_of,
)


@apart
def list_advances(rules: RaceRules, state: State, log: Log, wanted: int) -> None:
    """From the rear of the track to the front, until there are as many as are wanted."""
    track, every, state.move_count = rules.tracks[state.mover], usable(rules, state), 0
    if every >> rules.longest:
        abandon(state)
        return
    occupied = 0
    for index in range(track.length):
        log.occupied[occupied] = index
        occupied += share_of(state.race.standing[track.stops[index]], state.mover) != 0
    for each in range(occupied):
        index, numbers = log.occupied[each], every
        stop = track.stops[index]
        stack = share_of(state.race.standing[stop], state.mover)
        while numbers and state.move_count < wanted:
            for turns in range(turnings(rules)):
                way, travels = stop << MAX_FORKS | turns, index > 0 and stack > 1
                offer_way(rules, state, log, way, lowest_bit(numbers) + 1, travels * rules.together)
            numbers &= numbers - 1


def list_all(rules: RaceRules, state: State, log: Log) -> None:
    """Room is left for a pass, and for what clauses offer instead."""
    list_advances(rules, state, log, MAX_MOVES - 128)
    if state.move_count >= MAX_MOVES - 128:
        abandon(state)


@inlined
def offer_way(
    rules: RaceRules, state: State, log: Log, way: int, number: int, together: int
) -> None:
    end = walk(rules, state.mover, way, number, log, False)
    if end == NO_WAY:
        return
    origin, target = rules.site_at[way >> MAX_FORKS], rules.site_at[end & STOP]
    move = with_detail(move_of(Kind.ADVANCE, origin, target), number)
    while way_of(rules, state.mover, log, move) != way:
        move += with_detail(0, 1 << WAY)
    for as_stack in range(1 * (together == Together.MUST), 1 + (together != Together.NEVER)):
        consider(state, with_detail(move, TOGETHER * as_stack), way, end)
        offer(state, state.race.looked_at, not is_barred(rules, state, log))


@inlined
def is_barred(rules: RaceRules, state: State, log: Log) -> bool:
    pending = due(rules, state, Moment.BARRING)
    while pending:
        turn = lowest_bit(pending)
        if applies(rules, state, log, Moment.BARRING, turn):
            clause = rules.book.clauses[rules.book.agendas[Moment.BARRING].slots[turn]]
            state.binding[0] |= clause.uses
            state.binding[1] |= clause.own
            return True
        pending &= pending - 1
    return False


@apart
def advance(rules: RaceRules, state: State, log: Log, move: int) -> None:
    race, end = state.race, look_at(rules, state, log, move)
    race.made, race.stage, race.carried = move, Stage.MOVED, state.counts[Tallied.CARRIED]
    state.counts[Tallied.HITS] = 0
    race.spent += spend(rules, state, number_of(move))
    race.fresh = race.number_count
    put(rules, state, state.mover, race.way >> MAX_FORKS, -race.carried)
    put(rules, state, state.mover, end, race.carried)
    note_terms(state)
    if log.on:
        report(log, Event.LEAVE, origin_of(move), race.carried)
        find_path(rules, state, log)
        for index in range(log.found_count):
            report(log, Event.PASS_OVER, log.found[index], race.carried)
        report(log, Event.ARRIVE, target_of(move), race.carried)
    run_moment(rules, state, log, Moment.LAP_ENDS)


def note_terms(state: State) -> None:
    sort = state.race.sort
    use(state, Rule.TRACK)
    if sort & Trait.ENTERS:
        use(state, Rule.ENTRY)
    if sort & Trait.LEAVES:
        use(state, Rule.FINISH)
    if sort & Trait.TURNS_OFF:
        use(state, Rule.BRANCHES)
        use(state, Rule.BRANCHING)
    if state.race.carried > 1:
        use(state, Rule.TOGETHER)
