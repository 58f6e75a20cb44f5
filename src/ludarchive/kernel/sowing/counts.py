"""Captures of holes that hold a certain number of counters."""

from ..core.log import Log
from ..core.state import State, use
from .board import award, following, in_row, loose, neighbour, opposite, take
from .table import CountChain, CountHole, Row, Rule, SowingRules, WhileSowing, among


def ripe(rules: SowingRules, state: State, hole: int) -> bool:
    """Whether a hole holds a number that is captured, in a row where that counts."""
    return in_row(state, hole, rules.count_row) and among(rules.capture_count, state.cells[hole])


def capture_by_count(rules: SowingRules, state: State, log: Log, last: int) -> bool:
    """The last counter of a lap has fallen. Says whether it captures by count."""
    hole, way = last, state.way
    if rules.count_hole == CountHole.NEXT:
        hole = following(rules, state, last)
    elif rules.count_hole == CountHole.OPPOSITE:
        hole, way = opposite(rules, last), 1 - way  # the facing row runs the other way
    if not ripe(rules, state, hole):
        return False
    if rules.count_chain == CountChain.BACKWARDS:
        way = 1 - way
    length = chain_length(rules, state, hole, way)
    if rules.grand_slam and is_grand_slam(rules, state, hole, way, length):
        use(state, Rule.GRAND_SLAM)
    else:
        take_chain(rules, state, log, hole, way, length)
    return True


def chain_length(rules: SowingRules, state: State, first: int, way: int) -> int:
    """How many holes, one after another from the first, hold a number that is captured."""
    length = 1
    hole = neighbour(rules, state, first, way)
    while rules.count_chain and hole != first and ripe(rules, state, hole):
        length += 1
        hole = neighbour(rules, state, hole, way)
    return length


def is_grand_slam(rules: SowingRules, state: State, hole: int, way: int, length: int) -> bool:
    """Whether a chain holds every counter in the opponent's row."""
    counters = 0
    for _ in range(length):
        if in_row(state, hole, Row.OPPONENT):
            counters += state.cells[hole]
        hole = neighbour(rules, state, hole, way)
    return counters > 0 and counters == state.on_board[1 - state.mover]


def take_chain(
    rules: SowingRules, state: State, log: Log, hole: int, way: int, length: int
) -> None:
    use(state, Rule.CAPTURE_COUNT)
    use(state, Rule.COUNT_HOLE)
    use(state, Rule.COUNT_ROW)
    if length > 1:
        use(state, Rule.COUNT_CHAIN)
    for _ in range(length):
        if state.cells[hole]:
            take(state, log, hole)
        if rules.count_also and loose(state, opposite(rules, hole)):
            use(state, Rule.COUNT_ALSO)
            take(state, log, opposite(rules, hole))
        hole = neighbour(rules, state, hole, way)


def take_in_passing(rules: SowingRules, state: State, log: Log, hole: int) -> None:
    """A counter that is not the last has fallen in a hole, and may have made up the number."""
    if state.opening or not among(rules.capture_count, loose(state, hole)):
        return
    own = in_row(state, hole, Row.OWN)
    if rules.while_sowing == (WhileSowing.OPPONENT_ROW if own else WhileSowing.OWN_ROW):
        return
    use(state, Rule.WHILE_SOWING)
    if rules.while_sowing == WhileSowing.ROW_OWNER and not own:
        award(rules, state, log, hole, 1 - state.mover)
    else:
        take(state, log, hole)
