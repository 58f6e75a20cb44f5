"""The effects of the clauses of a game of pieces, and running the clauses of a moment."""

from ..core.book import MAX_EFFECTS, NO_PLACE, Act, Effect, Moment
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
from ..core.log import Event, Log, report
from ..core.moves import Kind, kind_of, target_of
from ..core.speed import apart, inlined, lowest_bit
from ..core.state import Base, Count, State, credit
from .board import belongs_to, capture, capture_all, content_of, is_piece, man_of, put
from .lines import show_lines
from .places import gather
from .table import CLOSED, EMPTY, KING, PieceRules, PointAct
from .tests import all_hold, due


@inlined
def run_moment(rules: PieceRules, state: State, log: Log, moment: int) -> None:
    pending = due(rules, state, moment) if state.awake[moment] else 0
    if pending:
        try_clauses(rules, state, log, moment, pending)


@apart
def resume_moment(rules: PieceRules, state: State, log: Log, move: int) -> int:
    """Go on with the moment that waited for this move, and say which it was. A pass declines."""
    moment, state.waiting = state.waiting, 0
    hear(state, move)
    first = MAX_EFFECTS if kind_of(move) == Kind.PASS else state.waiting_effect
    pending = carry_out(rules, state, log, moment, state.waiting_turn, first)
    try_clauses(rules, state, log, moment, pending)
    return moment


@inlined
def end_landing(rules: PieceRules, state: State, log: Log) -> None:
    """The busiest moment has its own copy of the loop."""
    if state.awake[Moment.LAP_ENDS]:
        try_each(rules, state, log, Moment.LAP_ENDS, due(rules, state, Moment.LAP_ENDS))


@apart
def try_clauses(rules: PieceRules, state: State, log: Log, moment: int, pending: int) -> None:
    try_each(rules, state, log, moment, pending)


@inlined
def try_each(rules: PieceRules, state: State, log: Log, moment: int, pending: int) -> None:
    while pending:
        turn = lowest_bit(pending)
        clause = rules.book.clauses[rules.book.agendas[moment].slots[turn]]
        is_open = rules.book.agendas[moment].open >> turn & 1
        if not is_open or all_hold(rules, state, log, clause, clause.focused, clause.present):
            state.settled = moment == Moment.INSTEAD
            pending = carry_out(rules, state, log, moment, turn, 0)
        else:
            pending &= pending - 1


@inlined
def carry_out(rules: PieceRules, state: State, log: Log, moment: int, turn: int, first: int) -> int:
    """A clause's effects, from one of them on. Gives the clauses that are then still to be tried."""
    slot = rules.book.agendas[moment].slots[turn]
    clause = rules.book.clauses[slot]
    fire(state, clause)
    flow: int = Flow.ON
    while first < clause.effect_count and flow == Flow.ON:
        flow = perform(rules, state, log, slot, clause.effects[first])
        first += 1
    if flow == Flow.WAIT:
        wait(state, moment, turn, first)
    later = still_to_try(state, turn, flow)
    return later & due(rules, state, moment) if later & state.awake[moment] else 0


@inlined
def perform(rules: PieceRules, state: State, log: Log, slot: int, effect: Effect) -> int:
    if effect.operation != PointAct.GO_ON:
        return perform_other(rules, state, log, slot, effect)
    state.pieces.going_on, state.pieces.chain_cause = effect.amount, slot
    return Flow.ON


@apart
def perform_other(rules: PieceRules, state: State, log: Log, slot: int, effect: Effect) -> int:
    act = effect.operation
    if act == PointAct.EARN_REMOVALS:
        state.counts[Count.OWED] += effect.amount
        state.pieces.removal_cause = slot
    elif act == PointAct.PAY_FROM_HAND:
        pay_from_hand(state)
    elif act == PointAct.SHOW_LINES:
        if log.on:
            show_lines(rules, state, log, state.places[Base.LAST], effect.amount)
    elif act == PointAct.CHOOSE_POINT:
        list_choices(rules, state, log, effect)
        return ask(state, rules.book.clauses[slot], effect.target)
    elif effect.place != NO_PLACE:
        change_points(rules, state, log, effect)
    else:
        return perform_common(rules.book, state, log, slot, effect)
    return Flow.ON


@apart
def change_points(rules: PieceRules, state: State, log: Log, effect: Effect) -> None:
    """The points are found before any is changed, and kept apart from those that tests then find."""
    gather(rules, state, log, effect.place)
    count = log.found_count
    for index in range(count):
        log.changing[index] = log.found[index]
    for index in range(count):
        change_point(rules, state, log, effect, log.changing[index])


def change_point(rules: PieceRules, state: State, log: Log, effect: Effect, point: int) -> None:
    act, content = effect.operation, state.cells[point]
    if act == PointAct.PROMOTE:
        state.cells[point] |= KING * is_piece(content)
        report(log, Event.PROMOTE, point, state.cells[point])
    elif act in (Act.MARK, Act.UNMARK):
        mark(state, effect, point)
    elif act in (PointAct.CLOSE, PointAct.OPEN):
        if not is_piece(content):
            state.cells[point] = CLOSED if act == PointAct.CLOSE else EMPTY
    elif belongs_to(content, effect.target ^ state.mover) and not is_spared(
        rules, state, log, point
    ):
        capture(state, log, point)
        if act == PointAct.CONVERT:
            capture_all(state, log, point)
            put(state, point, man_of(state.mover))
            state.counts[Count.PIECES + state.mover] += 1
            report(log, Event.ARRIVE, point, state.cells[point])


@inlined
def is_spared(rules: PieceRules, state: State, log: Log, point: int) -> bool:
    state.places[Base.VICTIM], pending = point, state.awake[Moment.TAKING]
    while pending:
        clause = rules.book.clauses[rules.book.agendas[Moment.TAKING].slots[lowest_bit(pending)]]
        if all_hold(rules, state, log, clause, clause.focused, clause.present):
            fire(state, clause)
            return True
        pending &= pending - 1
    return False


def pay_from_hand(state: State) -> None:
    """Pay what the mover is owed out of the opponent's unplaced pieces, as far as they go."""
    opponent = 1 - state.mover
    paid = min(state.counts[Count.OWED], state.counts[Count.HAND + opponent])
    state.counts[Count.OWED] -= paid
    state.counts[Count.HAND + opponent] -= paid
    state.counts[Count.PIECES + opponent] -= paid
    state.counts[Count.CAPTURES] += paid
    credit(state, state.mover, paid)


@apart
def list_choices(rules: PieceRules, state: State, log: Log, effect: Effect) -> None:
    """The effect's amount is the set of what a chosen point may hold."""
    state.move_count = 0
    gather(rules, state, log, effect.place)
    for index in range(log.found_count):
        if effect.amount >> content_of(state, log.found[index]) & 1:
            offer_choice(state, log.found[index])
    narrow_choices(rules, state, log)


def narrow_choices(rules: PieceRules, state: State, log: Log) -> None:
    pending, chosen = state.awake[Moment.CHOOSING], state.places[Base.CHOSEN]
    while pending:
        clause = rules.book.clauses[rules.book.agendas[Moment.CHOOSING].slots[lowest_bit(pending)]]
        if all_hold(rules, state, log, clause, clause.focused, clause.general):
            for index in range(state.move_count):
                state.places[Base.CHOSEN] = target_of(state.moves[index])
                flag(
                    state,
                    index,
                    all_hold(rules, state, log, clause, clause.general, clause.present),
                )
            sift(state, clause)
        pending &= pending - 1
    state.places[Base.CHOSEN] = chosen
