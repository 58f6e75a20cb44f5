"""The effects of a sowing game's clauses, and running the clauses of a moment."""

from ..core.book import MAX_EFFECTS, Act, Clause, Effect, Moment
from ..core.effects import (
    Flow,
    ask,
    fire,
    flag,
    hear,
    mark,
    offer_choice,
    perform_common,
    sift,
    still_to_try,
    wait,
)
from ..core.log import Log
from ..core.moves import MAX_DETAIL, Kind, kind_of, move_of, target_of, with_detail
from ..core.speed import apart, inlined, lowest_bit
from ..core.state import NOWHERE, Base, Count, State, Together, offer
from .board import hand_to, home_of, is_loose
from .carrying import carry, lying_in
from .places import first_stop, gather, measure_run
from .table import Holder, HoleAct, Manner, SowingRules
from .tests import applies, due, flag_by_sieves

HOME = -1  # as a new holder: whoever held the hole at the start


@inlined
def run_moment(rules: SowingRules, state: State, log: Log, moment: int) -> None:
    pending = due(rules, state, moment) if state.awake[moment] else 0
    if pending:
        try_clauses(rules, state, log, moment, pending)


@apart
def resume_moment(rules: SowingRules, state: State, log: Log, move: int) -> int:
    """Go on with the moment that waited for this move, and say which it was. A pass declines."""
    moment, state.waiting = state.waiting, 0
    hear(state, move)
    first = MAX_EFFECTS if kind_of(move) == Kind.PASS else state.waiting_effect
    pending = carry_out(rules, state, log, moment, state.waiting_turn, first)
    try_clauses(rules, state, log, moment, pending)
    return moment


@apart
def end_lap(rules: SowingRules, state: State, log: Log, pending: int) -> None:
    """The busiest moment has its own copy of the loop."""
    try_each(rules, state, log, Moment.LAP_ENDS, pending)


@apart
def try_clauses(rules: SowingRules, state: State, log: Log, moment: int, pending: int) -> None:
    try_each(rules, state, log, moment, pending)


@inlined
def try_each(rules: SowingRules, state: State, log: Log, moment: int, pending: int) -> None:
    while pending:
        turn = lowest_bit(pending)
        agenda = rules.book.agendas[moment]
        clause = rules.book.clauses[agenda.slots[turn]]
        if not agenda.open >> turn & 1 or applies(rules, state, log, agenda, turn):
            if clause.effect_count:
                state.settled = moment == Moment.INSTEAD
                pending = carry_out(rules, state, log, moment, turn, 0)
                continue
            fire(state, clause)
        pending &= pending - 1


@inlined
def carry_out(
    rules: SowingRules, state: State, log: Log, moment: int, turn: int, first: int
) -> int:
    """A clause's effects, from one of them on. Gives the clauses that are then still to be tried."""
    slot = rules.book.agendas[moment].slots[turn]
    clause = rules.book.clauses[slot]
    fire(state, clause)
    if clause.run and first == 0:
        measure_run(rules, state, log, clause)
    flow: int = Flow.ON
    while first < clause.effect_count and flow == Flow.ON:
        flow = perform(rules, state, log, slot, clause.effects[first])
        first += 1
    if flow == Flow.WAIT:
        wait(state, moment, turn, first)
    else:
        state.sowing.run = 0
    later = still_to_try(state, turn, flow)
    return later & due(rules, state, moment) if later & state.awake[moment] else 0


@inlined
def perform(rules: SowingRules, state: State, log: Log, slot: int, effect: Effect) -> int:
    act, clause, sowing = effect.operation, rules.book.clauses[slot], state.sowing
    if act == HoleAct.SOW_ON:
        stop = first_stop(rules, state, log, clause, effect.place)
        may_begin = effect.amount != Manner.LIFTING or is_loose(state, rules.hole_at[stop])
        on_track = rules.tracks[state.mover][0][stop] != NOWHERE
        sowing.onward = stop if may_begin and on_track else NOWHERE
        sowing.manner, state.settled = effect.amount, 1
    elif act == HoleAct.END_MOVE:
        sowing.onward, state.settled = NOWHERE, 1
    elif act == Act.MOVE_AGAIN:
        state.again = 1
    else:
        return perform_other(rules, state, log, slot, effect)
    return Flow.ON


@apart
def perform_other(rules: SowingRules, state: State, log: Log, slot: int, effect: Effect) -> int:
    act, clause, sowing = effect.operation, rules.book.clauses[slot], state.sowing
    if act in (HoleAct.CARRY, HoleAct.SEIZE):
        carry(rules, state, log, clause, effect)
    elif act in (HoleAct.HAND_OVER, Act.MARK, Act.UNMARK):
        change_holes(rules, state, log, clause, effect)
    elif act == HoleAct.SKIP:
        sowing.skipping = state.settled = 1
    elif act == HoleAct.REVERSE:
        state.counts[Count.WAY] ^= 1
    elif act == HoleAct.TURN_TO:
        state.places[Base.LAST] = first_stop(rules, state, log, clause, effect.place)
    elif act == HoleAct.SOW_TOGETHER:
        sowing.together = max(sowing.together, Together.CHOOSING)
    elif act >= HoleAct.CHOOSE_HOLE:
        list_choices(rules, state, log, clause, effect)
        return ask(state, clause, effect.target)
    else:
        return perform_common(rules.book, state, log, slot, effect)
    return Flow.ON


def change_holes(
    rules: SowingRules, state: State, log: Log, clause: Clause, effect: Effect
) -> None:
    gather(rules, state, log, clause, effect.place)
    for index in range(log.found_count):
        hole = rules.hole_at[log.found[index]]
        if hole == NOWHERE:
            continue
        if effect.operation != HoleAct.HAND_OVER:
            mark(state, effect, hole)
            continue
        holder = effect.amount ^ state.mover & effect.sided
        holder = home_of(rules, hole) if effect.amount == HOME else holder
        if holder != state.sowing.holder[hole]:
            hand_to(state, log, hole, holder)
            state.counts[Count.QUIET] = state.remembered = 0


def list_choices(
    rules: SowingRules, state: State, log: Log, clause: Clause, effect: Effect
) -> None:
    state.move_count = 0
    if effect.operation == HoleAct.CHOOSE_WAY:
        offer(state, move_of(Kind.ANTICLOCKWISE, 0, 0), True)
        offer(state, move_of(Kind.CLOCKWISE, 0, 0), True)
    elif effect.operation == HoleAct.CHOOSE_NUMBER:
        source = effect.place
        if source >= 0:
            source = rules.hole_at[first_stop(rules, state, log, clause, source)]
        for number in range(1, min(lying_in(state, source) - effect.amount, MAX_DETAIL) + 1):
            offer(state, with_detail(move_of(Kind.NUMBER, 0, 0), number), True)
    else:
        gather(rules, state, log, clause, effect.place)
        for index in range(log.found_count):
            hole = rules.hole_at[log.found[index]]
            occupied = state.cells[hole] > 0 and is_loose(state, hole)
            if state.sowing.holder[hole] != Holder.CLOSED and (occupied or not effect.amount):
                offer_choice(state, hole)
        narrow_choices(rules, state, log)


def narrow_choices(rules: SowingRules, state: State, log: Log) -> None:
    pending, chosen = state.awake[Moment.CHOOSING], state.places[Base.CHOSEN]
    while pending:
        agenda, turn = rules.book.agendas[Moment.CHOOSING], lowest_bit(pending)
        clause = rules.book.clauses[agenda.slots[turn]]
        flag_by_sieves(agenda, state, turn)
        for index in range(state.move_count * (clause.focused < clause.present)):
            if state.moves[index] < 0:
                state.places[Base.CHOSEN] = target_of(~state.moves[index])
                flag(state, index, not applies(rules, state, log, agenda, turn))
        sift(state, clause)
        pending &= pending - 1
    state.places[Base.CHOSEN] = chosen
