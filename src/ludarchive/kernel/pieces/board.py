"""A board of lines, and what a hand can do on it."""

from ..core.log import Event, Log, report
from ..core.moves import Kind, detail_of, kind_of, origin_of, target_of
from ..core.state import Count, State, copy_common, credit
from .table import EMPTY, KING, KING_LINE, MAX_NEIGHBOURS, NO_EDGE, PieceRules


def edge_towards(rules: PieceRules, point: int, other: int) -> int:
    route = rules.routes[point][other]
    return MAX_NEIGHBOURS * point + (route & 7) if route & ~KING_LINE else NO_EDGE


def distance(rules: PieceRules, point: int, other: int) -> int:
    """In steps along a line, or 0 where no line joins them."""
    return (rules.routes[point][other] & ~KING_LINE) >> 3


def reverse(rules: PieceRules, edge: int) -> int:
    return edge_towards(rules, rules.leads_to[edge], edge >> 3) if edge != NO_EDGE else NO_EDGE


def other_way(rules: PieceRules, edge: int) -> int:
    """The edge that leaves the same point along the same line, the other way."""
    return rules.onward[reverse(rules, edge)]


def first_edge(rules: PieceRules, move: int) -> int:
    """The edge by which a move leaves its origin, or NO_EDGE if it follows no line."""
    towards = detail_of(move) if kind_of(move) == Kind.HOP else target_of(move)
    return edge_towards(rules, origin_of(move), towards)


def last_edge(rules: PieceRules, move: int) -> int:
    edge = first_edge(rules, move)
    while edge != NO_EDGE and rules.leads_to[edge] != target_of(move):
        edge = rules.onward[edge]
    return edge


def on_king_line(rules: PieceRules, point: int, other: int) -> bool:
    return rules.king_line_count == 0 or rules.routes[point][other] & KING_LINE != 0


def man_of(side: int) -> int:
    return side + 1


def side_of(piece: int) -> int:
    return (piece & ~KING) - 1


def belongs_to(piece: int, side: int) -> bool:
    return piece & man_of(side) != 0


def is_piece(content: int) -> bool:
    return content & 3 != 0


def is_king(piece: int) -> bool:
    return piece & KING != 0


def content_of(state: State, point: int) -> int:
    """What is on a point as the mover sees it: the mover's pieces read as South's."""
    content = state.cells[point]
    return content ^ 3 * (state.mover & is_piece(content))


def may_enter(rules: PieceRules, side: int, point: int) -> bool:
    return not belongs_to(rules.barred[point], side)


def is_hunter(rules: PieceRules, side: int) -> bool:
    return rules.hunter == side + 1


def put(state: State, point: int, piece: int) -> None:
    side = side_of(piece)
    state.cells[point] = piece
    state.pieces.slot[point] = state.counts[Count.ON_BOARD + side]
    state.pieces.roster[side][state.counts[Count.ON_BOARD + side]] = point
    state.counts[Count.ON_BOARD + side] += 1


def shift(state: State, origin: int, target: int) -> None:
    """Move one of the mover's pieces, or the top one of a stack."""
    pieces = state.pieces
    if pieces.under[origin]:
        pieces.under[origin] -= 1
        put(state, target, state.cells[origin])
        return
    state.cells[target] = state.cells[origin]
    state.cells[origin] = EMPTY
    pieces.slot[target] = pieces.slot[origin]
    pieces.roster[state.mover][pieces.slot[origin]] = target


def capture(state: State, log: Log, point: int) -> None:
    """Take a piece, or the top one of a stack. It counts for the other side, whoever is moving."""
    side, pieces = side_of(state.cells[point]), state.pieces
    state.counts[Count.PIECES + side] -= 1
    state.counts[Count.CAPTURES] += side != state.mover
    credit(state, 1 - side, 1)
    report(log, Event.TAKE, point, 1)
    if pieces.under[point]:
        pieces.under[point] -= 1
        return
    state.cells[point] = EMPTY
    state.counts[Count.ON_BOARD + side] -= 1
    last = pieces.roster[side][state.counts[Count.ON_BOARD + side]]
    pieces.roster[side][pieces.slot[point]] = last
    pieces.slot[last] = pieces.slot[point]


def capture_all(state: State, log: Log, point: int) -> None:
    while is_piece(state.cells[point]):
        capture(state, log, point)


def clear_points(rules: PieceRules, state: State) -> None:
    pieces = state.pieces
    pieces.made = pieces.looked_at = pieces.going_on = pieces.in_chain = pieces.offender_count = 0
    for point in range(rules.sites):
        pieces.under[point] = 0


def set_out(rules: PieceRules, state: State) -> None:
    """Stand each side's pieces on their starting points, and give each its pieces in hand."""
    for side in range(2):
        state.counts[Count.HAND + side] = rules.hand[side]
    for point in range(rules.sites):
        state.cells[point], state.pieces.under[point] = (
            rules.starts_with[point],
            rules.stacked[point],
        )


def call_roll(rules: PieceRules, state: State) -> None:
    """Draw up the rosters and counts that the moves then keep up to date."""
    for side in range(2):
        state.counts[Count.PIECES + side] = state.counts[Count.HAND + side]
    for point in range(rules.sites):
        if is_piece(state.cells[point]):
            put(state, point, state.cells[point])
            state.counts[Count.PIECES + side_of(state.cells[point])] += (
                1 + state.pieces.under[point]
            )


def copy_points(rules: PieceRules, source: State, target: State) -> None:
    copy_common(source, target, rules.sites)
    one, other = source.pieces, target.pieces
    other.made, other.looked_at = one.made, one.looked_at
    other.going_on, other.in_chain = one.going_on, one.in_chain
    other.chain_cause, other.removal_cause = one.chain_cause, one.removal_cause
    other.offender_count = one.offender_count
    for index in range(one.offender_count):
        other.offenders[index] = one.offenders[index]
    for point in range(rules.sites):
        other.slot[point], other.under[point] = one.slot[point], one.under[point]
        other.roster[0][point], other.roster[1][point] = one.roster[0][point], one.roster[1][point]
