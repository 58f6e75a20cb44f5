"""A board of lines, and what a hand can do on it.

Points are numbered row by row from South's left.
"""

from ..core.state import MAX_SITES, NOWHERE, State
from .table import EMPTY, KING, SPOTS, PieceRules


def draw_lines(rules: PieceRules) -> None:
    """Find the points of the board, and how its lines join them."""
    number_points(rules)
    for one in range(MAX_SITES):
        for other in range(MAX_SITES):
            rules.toward[one][other] = rules.beyond[one][other] = NOWHERE
    first = 0
    while rules.board[first]:
        end = first
        while rules.board[end]:
            end += 1
        draw_line(rules, first, end)
        first = end + 1
    mark_sides(rules, rules.start, rules.starts_with)
    mark_sides(rules, rules.off_limits, rules.barred)
    mark_points(rules, rules.pen, 0, rules.in_pen, 1)
    mark_points(rules, rules.line_through, 0, rules.line_mark, 1)


def mark_points(
    rules: PieceRules, spots: list[int], index: int, marks: list[int], mark: int
) -> int:
    """Mark the points of a list that begins at this index. Gives where the next list begins."""
    while spots[index]:
        marks[rules.point_at[spots[index]]] |= mark
        index += 1
    return index + 1


def mark_sides(rules: PieceRules, spots: list[int], marks: list[int]) -> None:
    second = mark_points(rules, spots, 0, marks, man_of(0))
    mark_points(rules, spots, second, marks, man_of(1))


def number_points(rules: PieceRules) -> None:
    for spot in range(SPOTS):
        rules.point_at[spot] = NOWHERE
    index = 0
    while rules.board[index] or rules.board[index + 1]:
        rules.point_at[rules.board[index]] = 0
        index += 1
    rules.point_at[0] = NOWHERE
    for spot in range(SPOTS):
        if rules.point_at[spot] != NOWHERE:
            rules.point_at[spot] = rules.points
            rules.spot_of[rules.points] = spot
            rules.points += 1


def listed(rules: PieceRules, index: int) -> int:
    """The point at this place in the list of lines, or NOWHERE past the end of a line."""
    return rules.point_at[rules.board[index]] if index >= 0 else NOWHERE


def draw_line(rules: PieceRules, first: int, end: int) -> None:
    for here in range(first, end):
        point = listed(rules, here)
        for there in range(first, end):
            if there != here:
                way = 1 if there > here else -1
                rules.toward[point][listed(rules, there)] = listed(rules, here + way)
                rules.beyond[point][listed(rules, there)] = listed(rules, there + way)
        if here + 2 < end:
            second, third = listed(rules, here + 1), listed(rules, here + 2)
            add_trio(rules, point, second, third)
            add_trio(rules, second, point, third)
            add_trio(rules, third, point, second)


def add_trio(rules: PieceRules, point: int, one: int, other: int) -> None:
    rules.trios[point][rules.trio_count[point]][0] = one
    rules.trios[point][rules.trio_count[point]][1] = other
    rules.trio_count[point] += 1


def row_of(rules: PieceRules, point: int) -> int:
    return rules.spot_of[point] >> 5


def man_of(side: int) -> int:
    return side + 1


def side_of(piece: int) -> int:
    return (piece & ~KING) - 1


def belongs_to(piece: int, side: int) -> bool:
    return piece & man_of(side) != 0


def may_enter(rules: PieceRules, side: int, point: int) -> bool:
    return not belongs_to(rules.barred[point], side)


def is_king(piece: int) -> bool:
    return piece & KING != 0


def put(state: State, point: int, piece: int) -> None:
    side = side_of(piece)
    state.cells[point] = piece
    state.slot[point] = state.on_board[side]
    state.roster[side][state.on_board[side]] = point
    state.on_board[side] += 1


def shift(state: State, origin: int, target: int) -> None:
    """Move one of the mover's pieces."""
    state.cells[target] = state.cells[origin]
    state.cells[origin] = EMPTY
    state.slot[target] = state.slot[origin]
    state.roster[state.mover][state.slot[origin]] = target


def remove(state: State, point: int) -> None:
    side = side_of(state.cells[point])
    state.cells[point] = EMPTY
    state.on_board[side] -= 1
    last = state.roster[side][state.on_board[side]]
    state.roster[side][state.slot[point]] = last
    state.slot[last] = state.slot[point]


def set_out(rules: PieceRules, state: State) -> None:
    """Stand each side's pieces on their starting points, and give each its pieces in hand."""
    for side in range(2):
        state.hand[side] = rules.hand[side]
    for point in range(rules.points):
        state.cells[point] = rules.starts_with[point]


def call_roll(rules: PieceRules, state: State) -> None:
    """Draw up the rosters that `put`, `shift` and `remove` then keep up to date."""
    state.on_board[0] = state.on_board[1] = 0
    for point in range(rules.points):
        if state.cells[point] != EMPTY:
            put(state, point, state.cells[point])
