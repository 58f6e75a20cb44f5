"""A line of pieces that wins the game."""

from ..core.log import Event, Log, report
from ..core.state import NOWHERE, State, use
from .board import belongs_to, man_of, row_of
from .table import Line, PieceRules, Rule, WinningLines


def winning_length(rules: PieceRules) -> int:
    return 3 + rules.line - Line.THREE_WINS


def wins_by_line(rules: PieceRules, state: State, log: Log, point: int) -> bool:
    """Whether the mover's piece, just arrived on a point, stands in a line that wins."""
    for index in range(rules.neighbour_count[point]):
        neighbour = rules.neighbours[point][index]
        if belongs_to(state.cells[neighbour], state.mover):
            one, other = (
                run_end(rules, state, point, neighbour),
                run_end(rules, state, neighbour, point),
            )
            if run_wins(rules, state, one, other):
                announce(rules, state, log, one, other)
                return True
    return False


def run_end(rules: PieceRules, state: State, behind: int, point: int) -> int:
    """The last of the mover's pieces that stand next to one another, going on along a line."""
    ahead = rules.beyond[behind][point]
    while ahead != NOWHERE and belongs_to(state.cells[ahead], state.mover):
        point, ahead = ahead, rules.beyond[behind][ahead]
    return point


def run_wins(rules: PieceRules, state: State, one: int, other: int) -> bool:
    """Whether the pieces from one point to another are enough, and lie where a line counts."""
    length = at_home = on_mark = 0
    point = one
    while point != NOWHERE:
        length += 1
        at_home += rules.starts_with[point] == man_of(state.mover)
        on_mark += rules.line_mark[point]
        point = rules.toward[point][other]
    if length < winning_length(rules) or (rules.line_through[0] and not on_mark):
        return False
    if rules.winning_lines == WinningLines.DIAGONAL:
        same_column = rules.spot_of[one] % 32 == rules.spot_of[other] % 32
        return not same_column and row_of(rules, one) != row_of(rules, other)
    return rules.winning_lines != WinningLines.NOT_AT_START or at_home < length


def announce(rules: PieceRules, state: State, log: Log, point: int, end: int) -> None:
    use(state, Rule.LINE)
    use(state, Rule.WINNING_LINES)
    use(state, Rule.LINE_THROUGH)
    while point != NOWHERE:
        report(log, Event.LINE, point, 0)
        point = rules.toward[point][end]
