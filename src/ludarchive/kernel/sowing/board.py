"""A board of holes, and what a hand can do to them."""

from ..core.agendas import draw_up
from ..core.book import MANY, MAX_CLAUSES, Check, Clause, Moment, Test
from ..core.log import Event, Log, report
from ..core.speed import apart
from ..core.state import (
    BASES,
    COUNTS,
    MAX_MOMENTS,
    NOWHERE,
    SITES,
    Base,
    Count,
    SowingState,
    State,
    copy_common,
    credit,
)
from .table import MAX_COUNT, Holder, HoleAct, HoleCheck, Manner, SowingRules


@apart
def lay_out(rules: SowingRules) -> None:
    for stop in range(SITES):
        rules.hole_at[stop] = from_zero(rules.hole_at[stop])
        for side in range(2):
            for way in range(2):
                rules.tracks[side][way][stop] = from_zero(rules.tracks[side][way][stop])
        for step in range(3):
            rules.beside[step][stop] = from_zero(rules.beside[step][stop])
    rules.holes_change_sides, bars = rules.rounds, False
    for slot in range(MAX_CLAUSES):
        clause = rules.book.clauses[slot]
        bars |= clause.moment == Moment.BARRING
        for index in range(clause.effect_count):
            rules.holes_change_sides |= clause.effects[index].operation == HoleAct.HAND_OVER
    for slot in range(0 if bars else MAX_CLAUSES):
        for index in range(rules.book.clauses[slot].test_count):
            simplify(rules.book.clauses[slot].tests[index])
    draw_up(rules.book, rules.sites)
    rules.passes_twice = rules.hole_at[rules.sites] != NOWHERE
    for moment in range(MAX_MOMENTS):
        agenda = rules.book.agendas[moment]
        for turn in range(agenda.length):
            clause = rules.book.clauses[agenda.slots[turn]]
            first = clause.general if moment == Moment.CONSIDERING else clause.focused
            agenda.plain |= is_plain_relay(clause) << turn
            agenda.simple |= is_simple(clause, first) << turn
        agenda.plain &= ~agenda.open


def is_plain_relay(clause: Clause) -> bool:
    effect = clause.effects[0]
    sows_on = effect.operation == HoleAct.SOW_ON and effect.amount == Manner.LIFTING
    return clause.effect_count == 1 and sows_on and effect.place == Base.LAST


def is_simple(clause: Clause, first: int) -> bool:
    """Whether its tests, from one of them on, are of single holes as they now are."""
    simple = clause.present == clause.test_count
    for index in range(first, clause.present):
        test = clause.tests[index]
        simple &= Check.CONTENT <= test.operation <= Check.MARK and not test.place & MANY
    return simple


def simplify(test: Test) -> None:
    """Where no hole is barred, a player can sow who has any counter, and a gate can test that."""
    if test.operation == HoleCheck.CAN_SOW:
        test.operation, test.value, test.sided = Check.COUNT, Count.ON_BOARD + test.value, 1
        test.low, test.high, test.negated = 0, 0, 1 - test.negated


def from_zero(site: int) -> int:
    return site - 1 if site else NOWHERE


def home_of(rules: SowingRules, hole: int) -> int:
    """Whose a hole is at the start."""
    if hole < rules.held[0]:
        return Holder.SOUTH
    return Holder.NORTH if hole < rules.held[0] + rules.held[1] else Holder.NOBODY


def full(rules: SowingRules, hole: int) -> int:
    """The counters with which a hole begins."""
    return rules.counters + rules.start[hole]


def content_of(state: State, hole: int) -> int:
    """The bit that stands for a hole's counters in a set of numbers."""
    counters = state.cells[hole]
    return min(counters, MAX_COUNT + 1 + (counters & 1))


def sort_of(state: State, hole: int) -> int:
    """A hole's holder, as the mover sees it."""
    return state.sowing.holder[hole] ^ state.mover


def is_loose(state: State, hole: int) -> bool:
    """Whether a hole is in play, and neither closed nor owned."""
    holder = state.sowing.holder[hole]
    return holder <= Holder.NORTH or holder == Holder.NOBODY


def in_play(state: State) -> int:
    counts = state.counts
    return (
        counts[Count.ON_BOARD] + counts[Count.ON_BOARD + 1] + counts[Count.ON_BOARD + Holder.NOBODY]
    )


def score(state: State, side: int) -> int:
    """The counters that a side cannot lose: its takings, and those in its owned holes."""
    owned = state.counts[Count.ON_BOARD + Holder.OWNED_BY_SOUTH + side]
    return state.counts[Count.TAKEN + side] + owned


def clear_holes(rules: SowingRules, state: State) -> None:
    for hole in range(rules.sites):
        state.sowing.holder[hole] = home_of(rules, hole)
    state.sowing.holder[NOWHERE] = Holder.CLOSED
    state.sowing.onward, state.sowing.lots = NOWHERE, 0
    state.sowing.run = state.sowing.unplayed = state.sowing.manner = state.sowing.skipping = 0
    state.sowing.together = 0


def fill(rules: SowingRules, state: State) -> None:
    for hole in range(rules.sites):
        state.cells[hole] = full(rules, hole)
    for side in range(2):
        state.counts[Count.HAND + side] = rules.hand[side]


def copy_holes(rules: SowingRules, source: State, target: State) -> None:
    copy_common(source, target, rules.sites)
    one, other = source.sowing, target.sowing
    other.onward, other.manner, other.unplayed = one.onward, one.manner, one.unplayed
    other.run, other.lots = one.run, one.lots
    other.last_sower, other.last_taker = one.last_sower, one.last_taker
    other.holder[NOWHERE] = Holder.CLOSED
    for hole in range(rules.sites):
        other.holder[hole] = one.holder[hole]
    other.together = one.together
    if one.together:
        copy_other_move(one, other)


def copy_other_move(source: SowingState, target: SowingState) -> None:
    one, other = source.other, target.other
    other.move, other.stop, other.origin = one.move, one.stop, one.origin
    other.store_next, target.other_again = one.store_next, source.other_again
    for base in range(BASES):
        target.other_places[base] = source.other_places[base]
    for count in range(COUNTS):
        target.other_counts[count] = source.other_counts[count]


def take_stock(rules: SowingRules, state: State) -> None:
    """Count what `add` then keeps up to date."""
    for hole in range(rules.sites):
        counters, state.cells[hole] = state.cells[hole], 0
        add(state, hole, counters)


def add(state: State, hole: int, counters: int) -> None:
    """Put counters in a hole or, if they are negative, take them out."""
    before = state.cells[hole]
    state.cells[hole] = before + counters
    state.counts[Count.ON_BOARD + state.sowing.holder[hole]] += counters
    state.counts[Count.CROWDED] += (before + counters > 1) - (before > 1)


def win_counters(state: State, side: int, counters: int) -> None:
    credit(state, side, counters)
    state.sowing.last_taker = side


def award(state: State, log: Log, hole: int, side: int, counters: int) -> None:
    """Put counters from a hole with a side's takings, whoever is moving."""
    add(state, hole, -counters)
    win_counters(state, side, counters)
    report(log, Event.SOUTH_TAKES + side, hole, counters)


def hand_to(state: State, log: Log, hole: int, holder: int) -> None:
    """Give a hole, with whatever is in it, a new holder."""
    if state.sowing.holder[hole] != holder:
        state.counts[Count.ON_BOARD + state.sowing.holder[hole]] -= state.cells[hole]
        state.counts[Count.ON_BOARD + holder] += state.cells[hole]
        state.sowing.holder[hole] = holder
        report(log, Event.HOLD, hole, holder)
