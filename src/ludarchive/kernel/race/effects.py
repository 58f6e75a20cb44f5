"""The effects of the clauses of a race, and running the clauses of a moment."""

from ..core.agendas import due_anywhere
from ..core.book import NO_PLACE, Act, Effect, Moment
from ..core.effects import Flow, amount_of, fire, mark, perform_common, still_to_try
from ..core.log import Log
from ..core.speed import apart, inlined, lowest_bit
from ..core.state import Base, State
from .board import dislodge, share_of
from .numbers import gain
from .table import RaceRules, Stage, Tallied, TrackAct
from .tests import applies, due, gather


@inlined
def run_moment(rules: RaceRules, state: State, log: Log, moment: int) -> None:
    pending = due(rules, state, moment) if state.awake[moment] else 0
    if pending:
        try_clauses(rules, state, log, moment, pending)


@apart
def try_clauses(rules: RaceRules, state: State, log: Log, moment: int, pending: int) -> None:
    while pending:
        turn = lowest_bit(pending)
        pending &= pending - 1
        if applies(rules, state, log, moment, turn):
            flow = carry_out(rules, state, log, rules.book.agendas[moment].slots[turn])
            pending = still_to_try(state, turn, flow) & due(rules, state, moment)


@apart
def carry_out(rules: RaceRules, state: State, log: Log, slot: int) -> int:
    clause = rules.book.clauses[slot]
    fire(state, clause)
    flow: int = Flow.ON
    index = state.settled = 0
    while index < clause.effect_count and flow == Flow.ON:
        effect = clause.effects[index]
        if effect.place != NO_PLACE:
            change_sites(rules, state, log, effect)
        elif effect.operation >= TrackAct.THROW_AGAIN:
            change_throws(state, effect)
        else:
            flow = perform_common(rules.book, state, log, slot, effect)
        index += 1
    return flow


def change_throws(state: State, effect: Effect) -> None:
    act, race = effect.operation, state.race
    if act == TrackAct.THROW_AGAIN:
        state.counts[Tallied.OWED] += 1
    elif act == TrackAct.THROW_FOR_HITS:
        state.counts[Tallied.OWED] += state.counts[Tallied.HITS]
    elif act == TrackAct.GAIN:
        gain(state, amount_of(state, effect))
    elif act == TrackAct.USE_TWICE:
        for index in range(race.fresh, race.number_count):
            gain(state, race.numbers[index])
    elif act == TrackAct.ADD_KEPT:
        state.counts[Tallied.ADDING] = 1
    elif act == TrackAct.LOSE_THROW:
        race.number_count = race.fresh
    else:
        race.number_count = race.fresh = 0
        if act == TrackAct.END_TURN:
            race.stage = Stage.ENDED


def change_sites(rules: RaceRules, state: State, log: Log, effect: Effect) -> None:
    """The sites are found before any is changed, and kept apart from those that tests then find."""
    gather(rules, state, log, effect.place)
    count, side = log.found_count, effect.target ^ state.mover
    for index in range(count):
        log.changing[index] = log.found[index]
    for index in range(count):
        site = log.changing[index]
        if effect.operation in (Act.MARK, Act.UNMARK):
            mark(state, effect, site)
        elif share_of(state.cells[site], side) and not (
            effect.target and is_spared(rules, state, log, site)
        ):
            dislodge(rules, state, log, side, site, effect)
            state.used[0] |= effect.uses


def is_spared(rules: RaceRules, state: State, log: Log, site: int) -> bool:
    state.places[Base.VICTIM] = site
    pending = due_anywhere(rules.book, state, Moment.TAKING)
    while pending:
        turn = lowest_bit(pending)
        if applies(rules, state, log, Moment.TAKING, turn):
            fire(state, rules.book.clauses[rules.book.agendas[Moment.TAKING].slots[turn]])
            return True
        pending &= pending - 1
    return False
