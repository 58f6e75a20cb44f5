"""A last phase, in which no hole holds more than one counter and counters leave the board."""

from ..core.log import Event, Log, report
from ..core.state import State, use
from .board import credit, following, take
from .table import Rule, SinglesPhase, SinglesTaken, SowingRules


def review_phase(rules: SowingRules, state: State, move_is_over: bool) -> None:
    """Decide, after a lap or after a whole move, whether the singles phase is on."""
    if not rules.singles or state.opening:
        return
    only_singles = state.crowded == 0
    if move_is_over or rules.singles_phase == SinglesPhase.EACH_LAP:
        if state.singles and not only_singles:
            use(state, Rule.SINGLES_PHASE)
            state.singles = rules.singles_phase == SinglesPhase.LASTING
        elif only_singles:
            use(state, Rule.SINGLES)
            state.singles = True


def leaves_play(rules: SowingRules, state: State, hole: int) -> bool:
    """Whether the counters in hand are put aside rather than carried on to this hole."""
    crosses = state.holder[hole] != state.mover
    if rules.singles_taken == SinglesTaken.LEAVING:
        return crosses
    if rules.singles_taken == SinglesTaken.REACHING:
        return crosses or before_opponent(rules, state, hole)
    return False


def before_opponent(rules: SowingRules, state: State, hole: int) -> bool:
    """Whether the next hole is in the opponent's row."""
    return state.holder[following(rules, state, hole)] != state.mover


def bear_off(state: State, log: Log, hole: int, hand: int) -> None:
    use(state, Rule.SINGLES_TAKEN)
    credit(state, state.mover, hand)
    report(log, Event.BANK, hole, hand)


def take_resting(rules: SowingRules, state: State, log: Log, hole: int) -> None:
    """Take the last counter of a move if it has come to rest just before a hole of the opponent."""
    if rules.singles_taken == SinglesTaken.RESTING and before_opponent(rules, state, hole):
        use(state, Rule.SINGLES_TAKEN)
        take(state, log, hole)
