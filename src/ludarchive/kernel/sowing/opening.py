"""A set opening that rearranges the counters before play proper."""

from ..core.log import Log
from ..core.state import State, use
from .board import following, hole_count
from .endless import never_ends, rule_on_endless
from .lap import sow_lap
from .table import AfterOpening, Opening, OpeningEnds, Rule, SowingRules


def make_opening(rules: SowingRules, state: State, log: Log, hole: int) -> None:
    """Sow lap after lap round the board, with no capture and nothing put in a store."""
    use(state, Rule.OPENING)
    if rules.opening_ends:
        use(state, Rule.OPENING_ENDS)
    while True:
        hole = sow_lap(rules, state, log, hole)
        if rules.opening == Opening.LIFT_NEXT:
            hole = following(rules, state, hole)
        if opening_is_over(rules, state, log, hole):
            break
        if never_ends(rules, state, log, hole):
            rule_on_endless(rules, state, log)
            break
    state.opening = False


def opening_is_over(rules: SowingRules, state: State, log: Log, next_hole: int) -> bool:
    if rules.opening == Opening.RELAY:
        return state.cells[next_hole] == 1
    if rules.opening_ends == OpeningEnds.NEXT_DISTURBED:
        return state.cells[next_hole] != rules.full[next_hole] or state.cells[next_hole] == 0
    if rules.opening_ends == OpeningEnds.ONE_ROUND:
        holes_in_a_lap = rules.counters + 1
        return (log.laps + 1) * holes_in_a_lap > hole_count(rules)
    return state.cells[next_hole] == 0


def first_to_play(rules: SowingRules, state: State) -> int:
    """Who begins the game proper, once the mover has made the opening."""
    use(state, Rule.AFTER_OPENING)
    return state.mover if rules.after_opening == AfterOpening.OPENER else 1 - state.mover
