"""Where each kind of piece may go from each point. Worked out once, before play."""

from ..core.state import NOWHERE, Kind, move_of
from .board import is_king, man_of, may_enter, row_of, side_of
from .hunts import is_hunted, is_hunter
from .table import (
    KING,
    Directions,
    KingCapture,
    KingElsewhere,
    KingMove,
    Move,
    PieceRules,
    Promotion,
    Reach,
)


def survey(rules: PieceRules) -> None:
    find_neighbours(rules)
    for side in range(2):
        man = man_of(side)
        for point in range(rules.points):
            rules.reach[man][point].promotes = promotes(rules, side, point)
            for index in range(rules.neighbour_count[point]):
                survey_man(rules, man, point, rules.neighbours[point][index])
                survey_king(rules, man | KING, point, rules.neighbours[point][index])


def find_neighbours(rules: PieceRules) -> None:
    for point in range(rules.points):
        for other in range(rules.points):
            if rules.toward[point][other] == other:
                rules.neighbours[point][rules.neighbour_count[point]] = other
                rules.neighbour_count[point] += 1


def survey_man(rules: PieceRules, man: int, point: int, neighbour: int) -> None:
    """A man steps to a neighbouring point, or hops over it, in the directions allowed."""
    reach = rules.reach[man][point]
    side = side_of(man)
    free = rules.hunter_directions and is_hunter(rules, side)
    if rules.move and (free or may_head(rules, rules.directions, man, point, neighbour)):
        if rules.move == Move.SLIDE:
            add_slide(reach, neighbour)
        else:
            add_step(rules, man, point, neighbour)
    if captures(rules, side) and may_head(rules, rules.capture_directions, man, point, neighbour):
        add_hop(rules, man, point, neighbour)


def captures(rules: PieceRules, side: int) -> bool:
    return rules.capture != 0 and not is_hunted(rules, side)


def may_head(rules: PieceRules, directions: int, piece: int, origin: int, target: int) -> bool:
    """Whether a piece may go this way. Forwards is away from its owner's edge of the board."""
    if directions == Directions.ANY or is_king(piece):
        return True
    advance = row_of(rules, target) - row_of(rules, origin)
    if side_of(piece) == 1:
        advance = -advance
    return advance > 0 or (advance == 0 and directions == Directions.NOT_BACKWARDS)


def survey_king(rules: PieceRules, king: int, point: int, neighbour: int) -> None:
    """A king has its full powers on its own lines. Elsewhere it goes short, or not at all."""
    reach = rules.reach[king][point]
    full_powers = on_king_line(rules, point, neighbour)
    if not full_powers and rules.king_elsewhere == KingElsewhere.NEVER:
        return
    if full_powers and rules.king_move == KingMove.SLIDE:
        add_slide(reach, neighbour)
    else:
        add_step(rules, king, point, neighbour)
    if not captures(rules, side_of(king)):
        return
    if full_powers and rules.king_capture != KingCapture.SHORT:
        reach.leaps[reach.leap_count] = neighbour
        reach.leap_count += 1
    else:
        add_hop(rules, king, point, neighbour)


def on_king_line(rules: PieceRules, point: int, neighbour: int) -> bool:
    """Whether two points both lie on one of the king's lines, each given by its ends."""
    index = 0
    while rules.king_lines[index]:
        here = rules.point_at[rules.king_lines[index]]
        end = rules.point_at[rules.king_lines[index + 1]]
        found = 0
        while here != NOWHERE:
            found += here in (point, neighbour)
            here = rules.toward[here][end]
        if found == 2:
            return True
        index += 2
    return index == 0


def add_step(rules: PieceRules, piece: int, point: int, neighbour: int) -> None:
    reach = rules.reach[piece][point]
    if may_enter(rules, side_of(piece), neighbour):
        reach.steps[reach.step_count] = move_of(Kind.STEP, point, neighbour)
        reach.step_count += 1


def add_slide(reach: Reach, neighbour: int) -> None:
    reach.slides[reach.slide_count] = neighbour
    reach.slide_count += 1


def add_hop(rules: PieceRules, piece: int, point: int, neighbour: int) -> None:
    reach = rules.reach[piece][point]
    landing = rules.beyond[point][neighbour]
    if landing != NOWHERE and may_enter(rules, side_of(piece), landing):
        reach.hops[reach.hop_count] = move_of(Kind.HOP, point, landing)
        reach.hopped[reach.hop_count] = neighbour
        reach.hop_count += 1


def promotes(rules: PieceRules, side: int, point: int) -> bool:
    """Whether a man that arrives on this point becomes a king."""
    if rules.promotion == Promotion.FAR_ROW:
        return on_home_row(rules, 1 - side, point)
    if rules.promotion == Promotion.FAR_CORNERS:
        return on_home_corner(rules, 1 - side, point)
    if rules.promotion == Promotion.ANY_CORNER:
        return on_home_corner(rules, 0, point) or on_home_corner(rules, 1, point)
    return False


def on_home_row(rules: PieceRules, side: int, point: int) -> bool:
    return row_of(rules, point) == row_of(rules, 0 if side == 0 else rules.points - 1)


def on_home_corner(rules: PieceRules, side: int, point: int) -> bool:
    """Whether a point is at either end of the row nearest to a player."""
    if not on_home_row(rules, side, point):
        return False
    if point in (0, rules.points - 1):
        return True
    return not (on_home_row(rules, side, point - 1) and on_home_row(rules, side, point + 1))
