"""One lap: the contents of a hole, dropped one by one in the holes that follow."""

from ..log import Event, Log, report
from ..state import NOWHERE, State, use
from .board import drop, lift
from .singles import bear_off, leaves_play
from .table import Origin, Rule, SowingRules


def sow_lap(rules: SowingRules, state: State, log: Log, origin: int) -> int:
    """Sow from a hole. Gives the hole of the last counter, or NOWHERE if that left the board."""
    hand = lift(rules, state, origin)
    report(log, Event.LIFT, origin, hand)
    log.laps += 1
    hole = origin
    while hand > 0:
        hole = rules.next_hole[hole]
        if hole == origin:
            use(state, Rule.ORIGIN)
            if rules.origin == Origin.SKIPPED:
                continue
        if state.singles and leaves_play(rules, state, hole):
            bear_off(state, log, hole, hand)
            return NOWHERE
        drop(rules, state, log, hole)
        hand -= 1
    return hole
