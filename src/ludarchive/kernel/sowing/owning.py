"""Holes that become a player's property, and gather counters for them until play stops."""

from ..core.log import Event, Log, report
from ..core.state import Holder, State, use
from .board import award, drop, hand_to, hole_count, in_row, lift, loose, opposite
from .table import Owning, Row, Rule, SowingRules, among


def own_hole(rules: SowingRules, state: State, log: Log, last: int) -> bool:
    """The last counter of a lap has fallen. Says whether it wins the mover a hole."""
    if rules.owning == Owning.LAST_HOLE:
        hole = last
        earned = in_row(state, last, rules.owning_row)
    else:
        hole = opposite(rules, last)
        earned = state.cells[last] == 1 and in_row(state, last, Row.OWN)
    if not earned or not among(rules.owning_count, loose(state, hole)):
        return False
    use(state, Rule.OWNING)
    use(state, Rule.OWNING_COUNT)
    if rules.owning == Owning.LAST_HOLE:
        use(state, Rule.OWNING_ROW)
    elif rules.owning == Owning.FACING_PAIR:
        carry_one(state, log, hole, last)
        hand_to(state, log, last, Holder.OWNED_BY_SOUTH + state.mover)
    hand_to(state, log, hole, Holder.OWNED_BY_SOUTH + state.mover)
    state.quiet = state.remembered = 0
    return True


def carry_one(state: State, log: Log, origin: int, target: int) -> None:
    counters = lift(state, origin)
    report(log, Event.LIFT, origin, counters)
    for _ in range(counters - 1):
        drop(state, log, origin)
    drop(state, log, target)


def empty_owned_holes(rules: SowingRules, state: State, log: Log) -> None:
    for hole in range(hole_count(rules)):
        if state.cells[hole] and state.holder[hole] >= Holder.OWNED_BY_SOUTH:
            award(rules, state, log, hole, state.holder[hole] - Holder.OWNED_BY_SOUTH)
