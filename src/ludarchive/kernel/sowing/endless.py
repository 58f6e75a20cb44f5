"""Relays that never end, found by their cycle and not by their length."""

from ..core.log import Log
from ..core.state import Result, State, Termination, finish, use, win_for
from .board import hole_count
from .table import Endless, Rule, SowingRules

FIRST_LOOK = 16  # nearly every move is over before this lap
MAX_LAPS = 20_000_000  # past this, with no cycle found, the game is left unfinished


def never_ends(rules: SowingRules, state: State, log: Log, hole: int) -> bool:
    """Whether the move, about to go on from this hole, has been in just this state before.

    This is Brent's method: remember one moment, and a much later one if that does not come again.
    """
    if log.laps < FIRST_LOOK:
        return False
    if log.laps == FIRST_LOOK or log.laps == 64 * log.seen_lap:
        log.seen_lap, log.seen_hole = log.laps, hole
        for each in range(hole_count(rules)):
            log.seen_cells[each] = state.cells[each]
        return False
    if log.laps >= MAX_LAPS:
        return True
    if hole != log.seen_hole:
        return False
    for each in range(hole_count(rules)):
        if log.seen_cells[each] != state.cells[each]:
            return False
    log.cycle = log.laps - log.seen_lap
    return True


def rule_on_endless(rules: SowingRules, state: State, log: Log) -> None:
    if log.cycle == 0:
        finish(state, Result.UNFINISHED, Termination.LAP_LIMIT)
        return
    use(state, Rule.ENDLESS)
    if rules.endless == Endless.LOSES:
        finish(state, win_for(1 - state.mover), Termination.ENDLESS_MOVE)
    elif rules.endless == Endless.DRAW:
        finish(state, Result.DRAW, Termination.ENDLESS_MOVE)
    else:
        finish(state, Result.UNFINISHED, Termination.ENDLESS_MOVE)
