"""How points lie to one another, and where each kind of piece may go. Worked out once, before play."""

from ..core.agendas import draw_up
from ..core.moves import Kind, move_of, with_detail
from ..core.speed import apart
from ..core.state import NOWHERE
from .board import distance, edge_towards, is_hunter, man_of, may_enter, on_king_line, side_of
from .table import (
    KING,
    KING_LINE,
    MAX_NEIGHBOURS,
    NO_EDGE,
    Directions,
    KingCapture,
    KingElsewhere,
    KingMove,
    Move,
    PieceRules,
)

FEW = 4  # moves from one point


@apart
def survey(rules: PieceRules) -> None:
    for edge in range(NO_EDGE + 1):
        rules.leads_to[edge] = rules.leads_to[edge] - 1 if rules.leads_to[edge] else NOWHERE
        rules.onward[edge] = rules.onward[edge] - 1 if rules.onward[edge] else NO_EDGE
    for edge in range(MAX_NEIGHBOURS * rules.sites):
        follow_line(rules, edge)
    for index in range(rules.king_line_count):
        mark_king_line(rules, rules.king_lines[index][0], rules.king_lines[index][1])
    for edge in range(MAX_NEIGHBOURS * rules.sites):
        for side in range(2 * (rules.leads_to[edge] != NOWHERE)):
            survey_man(rules, side, edge)
            survey_king(rules, side, edge)
    for side in range(2):
        even_out(rules, man_of(side))
        even_out(rules, man_of(side) | KING)
    draw_up(rules.book, rules.sites)


def even_out(rules: PieceRules, piece: int) -> None:
    """Pad short lists with moves that are never legal: a loop of one length runs faster."""
    steps = hops = 0
    for point in range(rules.sites):
        steps = max(steps, rules.reach[piece][point].step_count)
        hops = max(hops, rules.reach[piece][point].hop_count)
    for point in range(rules.sites):
        reach = rules.reach[piece][point]
        while reach.step_count < steps <= FEW:
            reach.steps[reach.step_count] = move_of(Kind.STEP, point, point)
            reach.step_count += 1
        while reach.hop_count < hops <= FEW:
            reach.hops[reach.hop_count] = with_detail(move_of(Kind.HOP, point, point), point)
            reach.hop_count += 1


def follow_line(rules: PieceRules, first: int) -> None:
    """Note the shortest route to each point that lies this way, and the first three together."""
    point, edge, steps = first >> 3, first, 1
    while rules.leads_to[edge] not in (NOWHERE, point):
        other = rules.leads_to[edge]
        if not 0 < distance(rules, point, other) <= steps:
            rules.routes[point][other] = steps << 3 | first & 7
        if steps == 2:
            add_trio(rules, point, edge >> 3, other)
            if point < other:
                add_trio(rules, edge >> 3, point, other)
        edge, steps = rules.onward[edge], steps + 1


def add_trio(rules: PieceRules, point: int, one: int, other: int) -> None:
    rules.trios[point][rules.trio_count[point]][0] = one
    rules.trios[point][rules.trio_count[point]][1] = other
    rules.trio_count[point] += 1


def mark_king_line(rules: PieceRules, point: int, end: int) -> None:
    while point != end:
        first = edge = edge_towards(rules, point, end)
        for _ in range(distance(rules, point, end)):
            rules.routes[point][rules.leads_to[edge]] |= KING_LINE
            rules.routes[rules.leads_to[edge]][point] |= KING_LINE
            edge = rules.onward[edge]
        point = rules.leads_to[first]


def survey_man(rules: PieceRules, side: int, edge: int) -> None:
    """A man steps to a neighbouring point, or hops over it, in the directions allowed."""
    free = rules.hunter_directions and is_hunter(rules, side)
    if rules.move and (free or may_head(rules, rules.directions, side, edge)):
        add_move(rules, man_of(side), edge, rules.move == Move.SLIDE)
    if may_head(rules, rules.capture_directions, side, edge):
        add_capture(rules, man_of(side), edge, False)


def may_head(rules: PieceRules, directions: int, side: int, edge: int) -> bool:
    """Whether a man may go this way. Forwards is away from its owner's edge of the board."""
    advance = (rules.row[rules.leads_to[edge]] - rules.row[edge >> 3]) * (1 - 2 * side)
    sideways = advance == 0 and directions == Directions.NOT_BACKWARDS
    return directions == Directions.ANY or advance > 0 or sideways


def survey_king(rules: PieceRules, side: int, edge: int) -> None:
    """A king has its full powers on its own lines. Elsewhere it goes short, or not at all."""
    king, full_powers = man_of(side) | KING, on_king_line(rules, edge >> 3, rules.leads_to[edge])
    if full_powers or rules.king_elsewhere != KingElsewhere.NEVER:
        add_move(rules, king, edge, full_powers and rules.king_move == KingMove.SLIDE)
        add_capture(rules, king, edge, full_powers and rules.king_capture != KingCapture.SHORT)


def add_move(rules: PieceRules, piece: int, edge: int, long: bool) -> None:
    reach = rules.reach[piece][edge >> 3]
    if long:
        reach.slides[reach.slide_count] = edge
        reach.slide_count += 1
        rules.has_long_moves = 1
    elif may_enter(rules, side_of(piece), rules.leads_to[edge]):
        reach.steps[reach.step_count] = move_of(Kind.STEP, edge >> 3, rules.leads_to[edge])
        reach.step_count += 1


def add_capture(rules: PieceRules, piece: int, edge: int, long: bool) -> None:
    if not rules.capture or is_hunter(rules, 1 - side_of(piece)):
        return
    reach, landing = rules.reach[piece][edge >> 3], rules.leads_to[rules.onward[edge]]
    if long:
        reach.leaps[reach.leap_count] = edge
        reach.leap_count += 1
        rules.has_long_moves = 1
    elif landing != NOWHERE and may_enter(rules, side_of(piece), landing):
        hop = move_of(Kind.HOP, edge >> 3, landing)
        reach.hops[reach.hop_count] = with_detail(hop, rules.leads_to[edge])
        reach.hop_count += 1
