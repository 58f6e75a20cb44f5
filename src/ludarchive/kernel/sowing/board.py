"""Two rows of holes, and what a hand can do to them.

Holes are numbered anticlockwise from South's left, so that South's row is the first half.
"""

from ..core.log import Event, Log, report
from ..core.state import HOLDERS, Holder, State
from .table import Opening, Row, SowingRules

ANTICLOCKWISE, CLOCKWISE = 0, 1


def hole_count(rules: SowingRules) -> int:
    return rules.rows * rules.holes


def lay_out(rules: SowingRules) -> None:
    """Give each hole its neighbours, its place in its row, and its first counters."""
    total = hole_count(rules)
    for hole in range(total):
        rules.next_hole[ANTICLOCKWISE][hole] = (hole + 1) % total
        rules.next_hole[CLOCKWISE][hole] = (hole + total - 1) % total
        rules.place[hole] = rules.holes - hole % rules.holes
        rules.full[hole] = rules.counters + rules.start[row_of(rules, hole)][hole % rules.holes]


def row_of(rules: SowingRules, hole: int) -> int:
    """The side at which a hole lies, whoever holds it."""
    return 0 if hole < rules.holes else 1


def opposite(rules: SowingRules, hole: int) -> int:
    return hole_count(rules) - 1 - hole


def neighbour(rules: SowingRules, state: State, hole: int, way: int) -> int:
    """The next hole one way round that is not closed."""
    hole = rules.next_hole[way][hole]
    while state.holder[hole] == Holder.CLOSED:
        hole = rules.next_hole[way][hole]
    return hole


def following(rules: SowingRules, state: State, hole: int) -> int:
    return neighbour(rules, state, hole, state.way)


def loose(state: State, hole: int) -> int:
    """The counters that may be lifted or taken from a hole: none, if it is owned."""
    return state.cells[hole] if state.holder[hole] <= Holder.NORTH else 0


def in_row(state: State, hole: int, row: int) -> bool:
    """Whether a hole is in the mover's row, the opponent's or either, as asked."""
    if row == Row.EITHER:
        return state.holder[hole] <= Holder.NORTH
    return state.holder[hole] == (state.mover if row == Row.OWN else 1 - state.mover)


def share_holes(rules: SowingRules, state: State) -> None:
    """Each player holds the row on their own side."""
    for hole in range(hole_count(rules)):
        state.holder[hole] = row_of(rules, hole)


def fill(rules: SowingRules, state: State) -> None:
    for hole in range(hole_count(rules)):
        state.cells[hole] = rules.full[hole]
    state.opening = rules.opening != Opening.NONE


def take_stock(rules: SowingRules, state: State) -> None:
    """Count what `lift` and `drop` then keep up to date."""
    state.crowded = 0
    for holder in range(HOLDERS):
        state.on_board[holder] = 0
    for hole in range(hole_count(rules)):
        state.on_board[state.holder[hole]] += state.cells[hole]
        state.crowded += state.cells[hole] > 1


def lift(state: State, hole: int) -> int:
    """Empty a hole, and say how many counters it held."""
    counters = state.cells[hole]
    state.cells[hole] = 0
    state.on_board[state.holder[hole]] -= counters
    state.crowded -= counters > 1
    return counters


def drop(state: State, log: Log, hole: int) -> None:
    state.cells[hole] += 1
    state.on_board[state.holder[hole]] += 1
    state.crowded += state.cells[hole] == 2
    report(log, Event.DROP, hole, 1)


def credit(state: State, side: int, counters: int) -> None:
    """Add to a side's takings. No earlier position can then come again."""
    state.taken[side] += counters
    state.last_taker = side
    state.quiet = state.remembered = 0


def take(state: State, log: Log, hole: int) -> None:
    """Put the contents of a hole with the mover's takings."""
    counters = lift(state, hole)
    credit(state, state.mover, counters)
    report(log, Event.TAKE, hole, counters)


def award(rules: SowingRules, state: State, log: Log, hole: int, side: int) -> None:
    """Put the contents of a hole with a side's takings, whoever is moving."""
    counters = lift(state, hole)
    credit(state, side, counters)
    event = Event.CLAIM if side == row_of(rules, hole) else Event.SOUTH_TAKES + side
    report(log, event, hole, counters)


def hand_to(state: State, log: Log, hole: int, holder: int) -> None:
    """Give a hole, with whatever is in it, a new holder."""
    if state.holder[hole] != holder:
        state.on_board[state.holder[hole]] -= state.cells[hole]
        state.on_board[holder] += state.cells[hole]
        state.holder[hole] = holder
        report(log, Event.HOLD, hole, holder)
