"""Carrying counters between holes and the piles beside the board."""

from ..core.book import ALL, Clause, Effect
from ..core.effects import MAX_TALLY, amount_of
from ..core.log import Event, Log, report
from ..core.state import NOWHERE, Count, State
from .board import add, content_of, is_loose, win_counters
from .places import first_stop, gather
from .table import Holder, HoleAct, Pile, SowingRules


def carry(rules: SowingRules, state: State, log: Log, clause: Clause, effect: Effect) -> None:
    """From a pile to each hole of a place, or from each hole of a place to a pile or one hole."""
    amount = amount_of(state, effect)
    if effect.place < 0 and effect.target < 0:
        carry_some(state, log, effect, effect.place, effect.target, amount)
        return
    target = effect.target
    if effect.place >= 0 and target >= 0:
        target = rules.hole_at[first_stop(rules, state, log, clause, target)]
    gather(rules, state, log, clause, effect.place if effect.place >= 0 else target)
    for index in range(log.found_count):
        hole = rules.hole_at[log.found[index]]
        if effect.place < 0:
            carry_some(state, log, effect, effect.place, hole, amount)
        elif state.cells[hole] and is_wanted(state, effect, hole):
            carry_some(state, log, effect, hole, target, amount)


def is_wanted(state: State, effect: Effect, hole: int) -> bool:
    """An owned hole is never emptied whole. An effect may also spare a set of numbers."""
    spared = effect.spared >> content_of(state, hole) & 1
    return not spared and (effect.amount != ALL or is_loose(state, hole))


def count_of(state: State, pile: int, hole: int) -> int:
    """Which of the state's counts a pile is. A hole that nobody holds has no takings: NOWHERE."""
    if pile == Pile.HANDFUL:
        return Count.HANDFUL
    if pile >= Pile.OPPONENT_HAND:
        return Count.TAKEN + (Pile.OWN_TAKINGS - pile ^ state.mover)
    if pile == Pile.HOLDER_TAKINGS:
        holder = state.sowing.holder[hole if hole >= 0 else NOWHERE]
        return Count.TAKEN + (holder & 1) if holder < Holder.CLOSED else NOWHERE
    sowing = state.sowing
    return Count.TAKEN + (
        sowing.last_sower if pile == Pile.LAST_SOWER_TAKINGS else sowing.last_taker
    )


def lying_in(state: State, source: int) -> int:
    return state.cells[source] if source >= 0 else state.counts[count_of(state, source, NOWHERE)]


def carry_some(state: State, log: Log, effect: Effect, source: int, target: int, most: int) -> None:
    """The source and the target are each a hole or a pile."""
    counters = lying_in(state, source) if most == ALL else min(most, lying_in(state, source))
    count = count_of(state, target, source) if target < 0 else target
    if counters == 0 or count == NOWHERE:
        return
    state.used[0] |= effect.uses
    side = count - Count.TAKEN
    is_taken = target < 0 and side in (0, 1)
    if effect.operation == HoleAct.SEIZE or (is_taken and side == state.mover and source >= 0):
        state.counts[Count.CAPTURES] = min(state.counts[Count.CAPTURES] + counters, MAX_TALLY)
        state.counts[Count.QUIET] = 0
    if source >= 0:
        add(state, source, -counters)
        taking = Event.TAKE if side == log.mover else Event.SOUTH_TAKES + side
        report(log, taking if is_taken else Event.LIFT, source, counters)
    else:
        draw(state, log, count_of(state, source, NOWHERE), counters)
    if target >= 0:
        add(state, target, counters)
        report(log, Event.DROP, target, counters)
    elif is_taken:
        win_counters(state, side, counters)
    else:
        state.counts[count] += counters
    if target < Pile.HANDFUL and not (is_taken and source >= 0):
        report_banking(state, log, counters)


def report_banking(state: State, log: Log, counters: int) -> None:
    report(log, Event.BANK if state.mover == log.mover else Event.OTHER_BANK, 0, counters)


def draw(state: State, log: Log, count: int, counters: int) -> None:
    state.counts[count] -= counters
    if count != Count.HANDFUL:
        report(log, Event.DRAW, 0, counters)
        state.remembered = 0
    if log.on and count < Count.HAND:
        log.spent[count - Count.TAKEN] += counters


def put_handful_aside(state: State, log: Log) -> None:
    """Counters that are lifted and never sown go to the mover's takings."""
    if state.counts[Count.HANDFUL]:
        report_banking(state, log, state.counts[Count.HANDFUL])
        win_counters(state, state.mover, state.counts[Count.HANDFUL])
        state.counts[Count.HANDFUL] = 0
