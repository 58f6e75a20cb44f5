"""One move of a piece: placing, stepping or hopping it, and how it may then go on."""

from ..core.agendas import due_anywhere
from ..core.book import Moment
from ..core.effects import sift
from ..core.log import Event, Log, report
from ..core.moves import Kind, kind_of, origin_of, target_of
from ..core.speed import apart, inlined, lowest_bit
from ..core.state import NOWHERE, Base, Count, State, use
from .board import (
    belongs_to,
    capture,
    capture_all,
    first_edge,
    is_hunter,
    is_king,
    man_of,
    on_king_line,
    put,
    shift,
)
from .effects import end_landing, is_spared
from .moves import flies, list_captures, list_plain_moves
from .table import GoingOn, PieceRules, Rule
from .tests import all_hold, flag_by_present_tests


@inlined
def land(rules: PieceRules, state: State, log: Log, move: int) -> None:
    kind, origin, target = kind_of(move), origin_of(move), target_of(move)
    state.pieces.looked_at, state.pieces.going_on = move, 0
    state.places[Base.LAST], state.places[Base.ORIGIN] = target, origin
    state.places[Base.VICTIM] = state.places[Base.CHOSEN] = NOWHERE
    if kind == Kind.PLACE:
        use(state, Rule.PLACE)
        state.counts[Count.HAND + state.mover] -= 1
        state.places[Base.ORIGIN] = NOWHERE
        put(state, target, man_of(state.mover))
    else:
        if kind == Kind.HOP:
            hop(rules, state, log, move)
        else:
            note_step(rules, state, origin, target)
        shift(state, origin, target)
        report(log, Event.LEAVE, origin, state.cells[target])
    report(log, Event.ARRIVE, target, state.cells[target])
    end_landing(rules, state, log)


@inlined
def note_step(rules: PieceRules, state: State, origin: int, target: int) -> None:
    if rules.flying and flies(rules, state):
        use(state, Rule.FLYING)
    elif is_king(state.cells[origin]):
        use_king(rules, state, Rule.KING_MOVE, origin, target)
    else:
        use(state, Rule.MOVE)
        free = rules.hunter_directions and is_hunter(rules, state.mover)
        use(state, Rule.HUNTER_DIRECTIONS if free else Rule.DIRECTIONS)


@inlined
def hop(rules: PieceRules, state: State, log: Log, move: int) -> None:
    """Take the opposing pieces that a hop passes over, and whatever it lands on."""
    origin, target = origin_of(move), target_of(move)
    use(state, Rule.CAPTURE)
    state.used[0] |= (rules.hunter != 0) << Rule.HUNTER
    if is_king(state.cells[origin]):
        use_king(rules, state, Rule.KING_CAPTURE, origin, target)
    else:
        use(state, Rule.CAPTURE_DIRECTIONS)
    edge = first_edge(rules, move)
    while rules.leads_to[edge] != target:
        point, edge = rules.leads_to[edge], rules.onward[edge]
        if belongs_to(state.cells[point], 1 - state.mover) and not is_spared(
            rules, state, log, point
        ):
            capture(state, log, point)
    capture_all(state, log, target)


def use_king(rules: PieceRules, state: State, power: int, origin: int, target: int) -> None:
    if on_king_line(rules, origin, target):
        use(state, power)
        use(state, Rule.KING_LINES)
    else:
        use(state, Rule.KING_ELSEWHERE)


@inlined
def list_chain(rules: PieceRules, state: State, log: Log) -> None:
    """The moves by which a piece that has landed may go on, as far as no clause bars them."""
    state.move_count, state.pieces.made = 0, state.pieces.looked_at
    state.counts[Count.LAPS] += 1
    if belongs_to(state.cells[state.places[Base.LAST]], state.mover):
        list_captures(rules, state, state.places, 1)  # the first of them is the last point
        if state.pieces.going_on & GoingOn.ANYHOW:
            list_plain_moves(rules, state, state.places, 1)
        bar(rules, state, log)


@inlined
def bar(rules: PieceRules, state: State, log: Log) -> None:
    pending = due_anywhere(rules.book, state, Moment.BARRING)
    if pending:
        apply_bars(rules, state, log, pending)


@apart
def apply_bars(rules: PieceRules, state: State, log: Log, pending: int) -> None:
    while pending:
        agenda, turn = rules.book.agendas[Moment.BARRING], lowest_bit(pending)
        clause = rules.book.clauses[agenda.slots[turn]]
        if all_hold(rules, state, log, clause, clause.focused, clause.general):
            flag_by_present_tests(rules, state, log, agenda, turn)
            sift(state, clause)
        pending &= pending - 1
