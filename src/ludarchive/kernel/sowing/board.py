"""Two rows of holes, and what a hand can do to them.

Holes are numbered anticlockwise from South's left, so that South owns the first half.
"""

from ..log import Event, Log, report
from ..state import State
from .table import Direction, Opening, SowingRules


def hole_count(rules: SowingRules) -> int:
    return rules.rows * rules.holes


def lay_out(rules: SowingRules) -> None:
    """Give each hole its owner, and the hole that follows it in the direction of play."""
    total = hole_count(rules)
    stride = 1 if rules.direction == Direction.ANTICLOCKWISE else total - 1
    for hole in range(total):
        rules.owner[hole] = hole // rules.holes
        rules.next_hole[hole] = (hole + stride) % total


def opposite(rules: SowingRules, hole: int) -> int:
    return hole_count(rules) - 1 - hole


def fill(rules: SowingRules, state: State) -> None:
    """Put the same number of counters in every hole."""
    for hole in range(hole_count(rules)):
        state.cells[hole] = rules.counters
    state.opening = rules.opening != Opening.NONE


def take_stock(rules: SowingRules, state: State) -> None:
    """Count what `lift` and `drop` then keep up to date."""
    state.on_board[0] = state.on_board[1] = state.crowded = 0
    for hole in range(hole_count(rules)):
        state.on_board[rules.owner[hole]] += state.cells[hole]
        state.crowded += state.cells[hole] > 1


def lift(rules: SowingRules, state: State, hole: int) -> int:
    """Empty a hole, and say how many counters it held."""
    counters = state.cells[hole]
    state.cells[hole] = 0
    state.on_board[rules.owner[hole]] -= counters
    state.crowded -= counters > 1
    return counters


def drop(rules: SowingRules, state: State, log: Log, hole: int) -> None:
    state.cells[hole] += 1
    state.on_board[rules.owner[hole]] += 1
    state.crowded += state.cells[hole] == 2
    report(log, Event.DROP, hole, 1)


def take(rules: SowingRules, state: State, log: Log, hole: int) -> None:
    """Put the contents of a hole with the mover's takings."""
    counters = lift(rules, state, hole)
    state.taken[state.mover] += counters
    report(log, Event.TAKE, hole, counters)
