"""Three pieces in a line, and the removals that they earn."""

from ..core.log import Event, Log, report
from ..core.state import Kind, State, bind, move_of, offer, use
from .board import belongs_to, side_of
from .table import DoubleLine, LineTakes, PieceRules, Rule, TakesFrom


def completes(rules: PieceRules, state: State, point: int, trio: int) -> bool:
    """Whether the piece on a point has two of its own side beside it in this line of three."""
    pair = rules.trios[point][trio]
    return belongs_to(state.cells[pair[0]] & state.cells[pair[1]], side_of(state.cells[point]))


def lines_through(rules: PieceRules, state: State, point: int) -> int:
    lines = 0
    for trio in range(rules.trio_count[point]):
        lines += completes(rules, state, point, trio)
    return lines


def would_make_line(rules: PieceRules, state: State, point: int) -> bool:
    """Whether one of the mover's pieces, put on this point, would stand in a line of three."""
    for trio in range(rules.trio_count[point]):
        pair = rules.trios[point][trio]
        if belongs_to(state.cells[pair[0]] & state.cells[pair[1]], state.mover):
            return True
    return False


def reward_lines(rules: PieceRules, state: State, log: Log, point: int) -> None:
    """A piece has arrived on a point. If it makes a line, the mover is owed a removal."""
    lines = lines_through(rules, state, point)
    if lines == 0:
        return
    use(state, Rule.LINE)
    state.owed = 1
    if lines > 1:
        use(state, Rule.DOUBLE_LINE)
        if rules.double_line == DoubleLine.TAKES_TWO:
            state.owed = 2
    if rules.takes_from == TakesFrom.HAND_FIRST:
        take_from_hand(state)
    report(log, Event.LINE, point, 0)
    for trio in range(rules.trio_count[point]):
        if completes(rules, state, point, trio):
            report(log, Event.LINE, rules.trios[point][trio][0], 0)
            report(log, Event.LINE, rules.trios[point][trio][1], 0)


def take_from_hand(state: State) -> None:
    """Pay what the mover is owed out of the opponent's unplaced pieces, as far as they go."""
    opponent = 1 - state.mover
    while state.owed > 0 and state.hand[opponent] > 0:
        use(state, Rule.TAKES_FROM)
        state.owed -= 1
        state.hand[opponent] -= 1
        state.taken[state.mover] += 1
        state.quiet = 0


def list_removals(rules: PieceRules, state: State) -> None:
    """The opposing pieces that may be removed. A loose piece is one that stands in no line."""
    bind(state, Rule.LINE)
    bind(state, Rule.TAKES_FROM)
    bind(state, Rule.LINE_TAKES)
    offer_removals(rules, state, rules.line_takes != LineTakes.ANY)
    if state.move_count == 0 and rules.line_takes == LineTakes.LOOSE_FIRST:
        offer_removals(rules, state, False)


def offer_removals(rules: PieceRules, state: State, loose_only: bool) -> None:
    opponent = 1 - state.mover
    for index in range(state.on_board[opponent]):
        point = state.roster[opponent][index]
        protected = loose_only and lines_through(rules, state, point) > 0
        offer(state, move_of(Kind.REMOVE, point, point), not protected)
