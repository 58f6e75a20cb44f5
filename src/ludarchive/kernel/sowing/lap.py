"""One lap: the contents of a hole, dropped one by one in the holes that follow."""

from ..core.log import Event, Log, report
from ..core.state import NOWHERE, Holder, State, use
from .board import credit, drop, lift, row_of
from .counts import take_in_passing
from .singles import bear_off, leaves_play
from .table import Origin, Rule, Sow, SowingRules, Stores

IN_STORE = NOWHERE - 1


def sow_lap(rules: SowingRules, state: State, log: Log, origin: int) -> int:
    """Sow from a hole. Gives the hole of the last counter, or IN_STORE, or NOWHERE if borne off."""
    hand = lift(state, origin)
    report(log, Event.LIFT, origin, hand)
    log.laps += 1
    if rules.sow == Sow.ORIGIN_FIRST and hand > 1:
        drop(state, log, origin)
        hand -= 1
    hole, next_hole = origin, rules.next_hole[state.way]
    while hand > 0:
        if rules.stores and store_follows(rules, state, hole):
            store(state, log, hole)
            hand -= 1
            if hand == 0:
                return IN_STORE
        hole = next_hole[hole]
        if state.holder[hole] == Holder.CLOSED:
            continue
        if hole == origin:
            use(state, Rule.ORIGIN)
            if rules.origin == Origin.SKIPPED:
                continue
        if state.singles and leaves_play(rules, state, hole):
            bear_off(state, log, hole, hand)
            return NOWHERE
        drop(state, log, hole)
        hand -= 1
        if rules.while_sowing and hand > 0:
            take_in_passing(rules, state, log, hole)
    return hole


def store_follows(rules: SowingRules, state: State, hole: int) -> bool:
    """Whether the mover's store lies between this hole and the next, at the end of the rows."""
    ahead = rules.next_hole[state.way][hole]
    if state.opening or row_of(rules, hole) == row_of(rules, ahead):
        return False
    own_end = hole if row_of(rules, hole) == state.mover else ahead
    return rules.place[own_end] == (1 if rules.stores == Stores.RIGHT else rules.holes)


def store(state: State, log: Log, hole: int) -> None:
    use(state, Rule.STORES)
    credit(state, state.mover, 1)
    report(log, Event.STORE, hole, 1)
