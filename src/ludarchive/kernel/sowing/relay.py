"""A whole move: lap after lap, for as long as the clauses send it on."""

from ..core.book import Moment
from ..core.effects import wait_instead
from ..core.log import Log
from ..core.moves import Kind, kind_of, target_of
from ..core.speed import inlined
from ..core.state import NOWHERE, Base, Count, State, is_interrupted, use
from .carrying import put_handful_aside
from .effects import end_lap, resume_moment, run_moment
from .endless import FIRST_LOOK, stop_if_endless
from .lap import sow_lap
from .table import Manner, Rule, SowingRules, Ways


def look_at(rules: SowingRules, state: State, move: int) -> None:
    """Set the hole and the direction from which a move's clauses reckon."""
    hole = NOWHERE if kind_of(move) == Kind.INSTEAD else target_of(move)
    state.places[Base.LAST] = state.places[Base.ORIGIN] = state.places[Base.LAP_ORIGIN] = hole
    clockwise = (rules.direction == Ways.CLOCKWISE) | (kind_of(move) == Kind.SOW_CLOCKWISE)
    state.counts[Count.WAY] = clockwise


@inlined
def make_move(rules: SowingRules, state: State, log: Log, move: int) -> None:
    """Begin a move, or go on with one that waited for this choice, until it ends or waits."""
    if take_up(rules, state, log, move):
        sow_on(rules, state, log)


@inlined
def take_up(rules: SowingRules, state: State, log: Log, move: int) -> bool:
    """Says whether any of the move is still to come."""
    waited = state.waiting
    if not waited:
        begin_move(rules, state, log, move)
    resumes = waited or kind_of(move) == Kind.INSTEAD
    return not resumes or resume_moment(rules, state, log, move) != Moment.MOVE_ENDS


@inlined
def begin_move(rules: SowingRules, state: State, log: Log, move: int) -> None:
    look_at(rules, state, move)
    sowing = state.sowing
    sowing.onward, sowing.manner = state.places[Base.ORIGIN], Manner.LIFTING
    sowing.last_sower, state.places[Base.CHOSEN] = state.mover, NOWHERE
    state.counts[Count.CAPTURES] = state.counts[Count.LAPS] = state.counts[Count.IN_STORE] = 0
    if kind_of(move) == Kind.INSTEAD:
        wait_instead(rules.book, state, Moment.INSTEAD, move)
        return
    use(state, Rule.DIRECTION)
    if not state.counts[Count.OPENING]:
        use(state, Rule.SOW)
    run_moment(rules, state, log, Moment.MOVE_BEGINS)


@inlined
def sow_on(rules: SowingRules, state: State, log: Log) -> None:
    while state.sowing.onward != NOWHERE and not is_interrupted(state):
        pending = sow_lap(rules, state, log)
        if not is_interrupted(state):
            end_lap(rules, state, log, pending)
        if log.laps >= FIRST_LOOK and state.sowing.onward != NOWHERE and not is_interrupted(state):
            stop_if_endless(rules, state, log)
    if not state.waiting:
        put_handful_aside(state, log)
    if not is_interrupted(state):
        run_moment(rules, state, log, Moment.MOVE_ENDS)
