"""The family of games of pieces, and what its board and mechanics hand to the kernel."""

from collections.abc import Iterable, Iterator
from functools import partial

from ...boards.lines import Lines
from ...errors import LudarchiveError
from ...kernel.core.book import NO_PLACE, Moment
from ...kernel.core.state import Base
from ...kernel.game import Family
from ...kernel.pieces import table as t
from ..family import Sites, Vocabulary
from ..mechanics import field, hand
from ..patches import Patch, Portion, Values, patch
from .expansions import EXPANSIONS
from .lore import LORE
from .phrases import GRAMMAR
from .terms import CLASHES, SECTIONS

MAX_FLYING = 127  # points, on a board where a piece may go to any


def board_of(values: Values) -> Lines:
    board: Lines = values["board"]
    return board


def _board(values: Values) -> Iterator[Patch]:
    """The kernel counts points and edges from 1 here, so that 0 is none."""
    board = board_of(values)
    number = {point: index for index, point in enumerate(board.sites)}
    edges: dict[tuple[str, str | None], int] = {}
    counts = [0] * len(number)
    walks = sorted(board.walks(), key=lambda walk: number[walk[1]])
    for point, neighbour, _ in walks:
        edges[point, neighbour] = t.MAX_NEIGHBOURS * number[point] + counts[number[point]]
        counts[number[point]] += 1
    leads_to, onward = ([0] * t.MAX_NEIGHBOURS * len(number) for _ in range(2))
    for point, neighbour, beyond in walks:
        leads_to[edges[point, neighbour]] = number[neighbour] + 1
        onward[edges[point, neighbour]] = edges.get((neighbour, beyond), -1) + 1
    columns, rows = (
        [round(100 * n) for n in each] for each in zip(*board.places.values(), strict=True)
    )
    fields: dict[str, list[int]] = {
        "sites": [len(number)],
        "curved": [bool(board.arcs or board.rings)],
        "row": rows,
    }
    fields |= {"column": columns, "edge_count": counts, "leads_to": leads_to, "onward": onward}
    for name, numbers in fields.items():
        yield from patch(("pieces", name), numbers)


def _numbers(values: Values, term: str, points: Iterable[str]) -> list[int]:
    sites, points = board_of(values).sites, list(points)
    for point in sorted({*points} - {*sites}):
        raise LudarchiveError(f"“{term}” names {point}, which is not on the board.")
    return [sites.index(point) for point in points]


def _men(values: Values, term: str) -> list[int]:
    """For each point, the men of the sides for which a term names it, added together."""
    south, north = (set(_numbers(values, term, side)) for side in values.get(term, ((), ())))
    return [(n in south) + 2 * (n in north) for n in range(len(board_of(values).sites))]


def _start(values: Values) -> Iterator[Patch]:
    men = _men(values, "start")
    yield from patch(("pieces", "starts_with"), men)
    for point, height in values.get("stacks", ()):
        (number,) = _numbers(values, "stacks", [point])
        if not men[number]:
            raise LudarchiveError(f"“stacks” names {point}, on which no piece starts.")
        yield from patch(("pieces", "stacked", number), [height - 1])


def _off_limits(values: Values) -> Iterator[Patch]:
    if any(barred := _men(values, "off-limits")):
        yield from patch(("pieces", "has_off_limits"), [1])
        yield from patch(("pieces", "barred"), barred)


def _pairs(term: str, counter: str, listed: str, values: Values) -> Iterator[Patch]:
    pairs = values.get(term, ())
    ends = _numbers(values, term, (point for pair in pairs for point in (pair[0], pair[-1])))
    for pair in pairs if term == "king-lines" else ():
        if len(set(pair)) < 2 or not board_of(values).joins(*pair):
            raise LudarchiveError(
                f"“{term}” names {'-'.join(pair)}, which is no line of the board."
            )
    if pairs:
        yield from patch(("pieces", counter), [len(pairs)])
        yield from patch(("pieces", listed), ends)


def _require_on_board(term: str, values: Values) -> list[Patch]:
    _numbers(values, term, values.get(term, ()))
    return []


def _require_room_to_fly(values: Values) -> list[Patch]:
    if ("flying" in values or values.get("move") == "fly") and len(
        values["board"].sites
    ) > MAX_FLYING:
        raise LudarchiveError(f"Pieces can fly only on a board of up to {MAX_FLYING} points.")
    return []


def _counting_trios(values: Values) -> list[Patch]:
    return patch(("pieces", "counts_trios"), [1]) if values.get("line", "none") != "none" else []


def _promoting(board: Lines, promotion: str | None) -> tuple[Sites, Sites]:
    homes = {"far-row": "home-row", "far-corners": "home-corners", "any-corner": "corners"}
    south, north = board.regions.get(homes.get(promotion or "", ""), ((), ()))
    return north, south


PIECES = Vocabulary(
    Family.PIECES,
    title="Games of pieces",
    version=1,
    sections=SECTIONS,
    clashes=CLASHES,
    grammar=GRAMMAR,
    noted=t.Rule,
    unnoted=("board", "start", "stacks", "hand"),
    portions=(
        Portion(("board",), _board),
        Portion(("board", "start", "stacks"), _start),
        Portion(("board", "off-limits"), _off_limits),
        Portion(
            ("board", "first-move"),
            partial(_pairs, "first-move", "first_move_count", "first_moves"),
        ),
        Portion(
            ("board", "king-lines"), partial(_pairs, "king-lines", "king_line_count", "king_lines")
        ),
        *(
            Portion(("board", name), partial(_require_on_board, name))
            for name in ("pen", "line-through")
        ),
        Portion(("board", "move", "flying"), _require_room_to_fly),
        Portion(("line",), _counting_trios, may_refuse=False),
        hand("pieces"),
        field("pieces", "place", t.Place, making_no_line=t.Place.ANYWHERE),
        field("pieces", "move", t.Move),
        field("pieces", "directions", t.Directions),
        field("pieces", "flying"),
        field("pieces", "capture", t.Capture),
        field("pieces", "capture-directions", t.Directions),
        field("pieces", "must-capture", t.MustCapture),
        field("pieces", "huff", t.Huff),
        field("pieces", "hunter", t.Hunter),
        field("pieces", "hunter-directions", t.HunterDirections),
        field("pieces", "king-move", t.KingMove),
        field("pieces", "king-capture", t.KingCapture),
        field("pieces", "king-elsewhere", t.KingElsewhere),
        field("pieces", "winner", t.Winner),
    ),
    expansions=EXPANSIONS,
    board_terms=("board",),
    board_of=board_of,
    term_regions={
        "promotion": _promoting,
        "pen": lambda _, points: (points, ()),
        "line-through": lambda _, points: (points, ()),
    },
    singling_out=("off-limits", "pen", "line-through"),
    focus=dict.fromkeys(
        (Moment.BARRING, Moment.CONSIDERING, Moment.LAP_ENDS, Moment.MOVE_ENDS),
        (Base.LAST, NO_PLACE),
    ),
    lore=LORE,
)
