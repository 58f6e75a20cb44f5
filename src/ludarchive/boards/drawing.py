"""A board drawn as text for the terminal, or as SVG for a notebook or a page."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import pairwise
from string import ascii_lowercase

from ..kernel.core.state import Holder
from ..kernel.pieces.board import is_king, side_of
from ..wording import SEATS, spelt
from .shapes import Board, Lines, Rows, coordinates

UNIT = 48
# Presentation attributes, which a page's style sheet overrides by class.
WOOD, HOLLOW, INK, STONES = "#e9dcc3", "#d3bf9b", "#3b3128", ("#fffdf7", "#3b3128")


@dataclass(frozen=True)
class Marks:
    """What a board shows besides its counters or pieces."""

    holders: Mapping[int, Holder] = field(default_factory=dict)  # where not as at the start
    stores: str = "none"  # or the hand at which each player has a store that is sown
    taken: tuple[int, int] = (0, 0)
    points: frozenset[str] = frozenset()  # that a rule singles out, such as those of a pen

    @property
    def ends(self) -> tuple[int, ...]:
        """The sides whose stores are at the left and the right of the picture, if any."""
        return {"right": (1, 0), "left": (0, 1)}.get(self.stores, ())


UNMARKED = Marks()


def as_text(board: Board, cells: Sequence[int], marks: Marks = UNMARKED) -> str:
    lines = (
        _rows_text(board, cells, marks)
        if isinstance(board, Rows)
        else _lines_text(board, cells, marks)
    )
    return "\n".join(line.rstrip() for line in lines)


def _rows_text(board: Rows, cells: Sequence[int], marks: Marks) -> list[str]:
    """A closed hole is #. S or N marks an owned hole, and s or n one won from the other row."""
    shown = [str(counters) for counters in cells]
    for hole, holder in marks.holders.items():
        shown[hole] = "#" if holder == Holder.CLOSED else "snSN"[holder] + shown[hole]
    width = max(3, 1 + max(map(len, shown)))

    def row(label: str, items: Sequence[str], side: int | None = None) -> str:
        stores = [f" [{marks.taken[end]}]" if end == side else "" for end in marks.ends]
        left, right = (f"{stores[0]:>6}", stores[1]) if stores else ("", "")
        return f"{label:5}{left}{''.join(f'{item:>{width}}' for item in items)}{right}"

    n = board.holes
    return [
        row("", board.sites[: n - 1 : -1]),
        row("North", shown[: n - 1 : -1], 1),
        row("South", shown[:n], 0),
        row("", board.sites[:n]),
    ]


def _lines_text(board: Lines, cells: Sequence[int], marks: Marks) -> list[str]:
    """South's pieces are x and North's are o. Kings are capitals. A marked point is +."""
    columns, rows = _extent(board)
    grid = [[" "] * (4 * columns) for _ in range(2 * rows - 1)]

    def place(point: str) -> tuple[int, int]:
        column, row = coordinates(point)
        return 4 * (column - 1), 2 * (rows - row)

    for line in () if board.chequered else board.lines:
        for (x1, y1), (x2, y2) in pairwise(map(place, line)):
            mark = (
                "-" if y1 == y2 else "|" if x1 == x2 else "\\" if (x2 - x1) * (y2 - y1) > 0 else "/"
            )
            steps = abs(y2 - y1) or abs(x2 - x1)
            for step in range(1, steps):
                grid[y1 + (y2 - y1) * step // steps][x1 + (x2 - x1) * step // steps] = mark
    for point, piece in zip(board.sites, cells, strict=True):
        x, y = place(point)
        grid[y][x] = "+" if point in marks.points and not piece else ".xo  XO"[piece]
    drawn = [f"{'' if y % 2 else rows - y // 2:>2}  {''.join(row)}" for y, row in enumerate(grid)]
    return [*drawn, "    " + "   ".join(ascii_lowercase[:columns])]


def _extent(board: Lines) -> tuple[int, int]:
    columns, rows = zip(*map(coordinates, board.sites), strict=True)
    return max(columns), max(rows)


def as_svg(board: Board, cells: Sequence[int], description: str, marks: Marks = UNMARKED) -> str:
    if isinstance(board, Rows):
        width, height = (board.holes + len(marks.ends)) * UNIT + 16, 3 * UNIT + 8
        shapes = _rows_svg(board, cells, marks)
    else:
        columns, rows = _extent(board)
        width, height = (columns + 1) * UNIT, (rows + 1) * UNIT
        shapes = _lines_svg(board, cells, marks)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="diagram" role="img" width="{width}" '
        f'height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" '
        f'text-anchor="middle"><title>{escape(description)}</title>'
        f'<rect class="wood" width="{width}" height="{height}" rx="12" fill="{WOOD}"/>'
        f"{''.join(shapes)}</svg>"
    )


def _rows_svg(board: Rows, cells: Sequence[int], marks: Marks) -> Iterator[str]:
    left = 8 + UNIT // 2 + (UNIT if marks.ends else 0)
    for side, x in zip(marks.ends, (left - UNIT, left + board.holes * UNIT), strict=False):
        at = f'x="{x - 21}" y="{UNIT - 17}" width="42" height="{UNIT + 42}" rx="21"'
        yield f'<rect class="hollow store side-{side}" {at} fill="{HOLLOW}"/>'
        yield _label(SEATS[side], x, UNIT - 27 if side else 2 * UNIT + 43)
        yield _label(str(marks.taken[side]), x, 3 * UNIT // 2 + 11, "count", 20)
    for index, (name, counters) in enumerate(zip(board.sites, cells, strict=True)):
        north = index >= board.holes
        x = left + UNIT * (2 * board.holes - 1 - index if north else index)
        y = UNIT + 4 if north else 2 * UNIT + 4
        yield f'<circle class="hollow" cx="{x}" cy="{y}" r="21" fill="{HOLLOW}"/>'
        yield _label(name, x, y - 31 if north else y + 39)
        if index in marks.holders:
            yield _holder_svg(marks.holders[index], x, y)
        yield from _counters_svg(counters, x, y)


def _holder_svg(holder: Holder, x: int, y: int) -> str:
    """A closed hole is crossed out. Others are ringed in their holder's colour, dashed if only won."""
    kind = f'class="holder {spelt(holder)}" fill="none"'
    if holder == Holder.CLOSED:
        return f'<path {kind} d="M{x - 12} {y - 12}l24 24m0 -24l-24 24" stroke="{INK}" stroke-width="2"/>'
    dashes = ' stroke-dasharray="5 4"' if holder <= Holder.NORTH else ""
    return f'<circle {kind} cx="{x}" cy="{y}" r="21" stroke="{STONES[holder % 2]}" stroke-width="4"{dashes}/>'


def _counters_svg(counters: int, x: int, y: int) -> Iterator[str]:
    if counters > 6:
        yield _label(str(counters), x, y + 7, "count", 20)
        return
    for each in range(counters):
        angle, radius = math.tau * each / counters, 0 if counters == 1 else 4.5 + 1.3 * counters
        cx, cy = x + radius * math.sin(angle), y - radius * math.cos(angle)
        yield f'<circle class="counter" cx="{cx:.1f}" cy="{cy:.1f}" r="5" fill="{INK}"/>'


def _lines_svg(board: Lines, cells: Sequence[int], marks: Marks) -> Iterator[str]:
    columns, rows = _extent(board)

    def place(point: str) -> tuple[int, int]:
        column, row = coordinates(point)
        return column * UNIT, (rows + 1 - row) * UNIT

    if board.chequered:
        corners = ((x - UNIT // 2, y - UNIT // 2) for x, y in map(place, board.sites))
        path = "".join(f"M{x} {y}h{UNIT}v{UNIT}h-{UNIT}z" for x, y in corners)
        yield f'<path class="hollow squares" d="{path}" fill="{HOLLOW}"/>'
    else:
        ends = ((*place(line[0]), *place(line[-1])) for line in board.lines)
        path = "".join("M{} {}L{} {}".format(*each) for each in ends)
        yield f'<path class="lines" d="{path}" stroke="{INK}" stroke-width="1.5" fill="none"/>'
    for column in range(columns):
        yield _label(ascii_lowercase[column], (column + 1) * UNIT, (rows + 1) * UNIT - 10)
    for row in range(rows):
        yield _label(str(row + 1), 14, (rows - row) * UNIT + 4)
    for point, piece in zip(board.sites, cells, strict=True):
        x, y = place(point)
        if point in marks.points:
            ring = f'r="20" fill="none" stroke="{INK}" stroke-dasharray="2 4"'
            yield f'<circle class="marked" cx="{x}" cy="{y}" {ring}/>'
        if not piece:
            yield f'<circle class="point" cx="{x}" cy="{y}" r="3" fill="{INK}"/>'
            continue
        side = side_of(piece)
        at = f'cx="{x}" cy="{y}" fill="{STONES[side]}"'
        yield f'<circle class="stone side-{side}" {at} r="16" stroke="{INK}" stroke-width="1.5"/>'
        if is_king(piece):
            yield f'<circle class="crown side-{side}" {at} r="8" stroke="#b8860b" stroke-width="4"/>'


def _label(text: str, x: int, y: int, kind: str = "label", size: int = 13) -> str:
    return f'<text class="{kind}" x="{x}" y="{y}" font-size="{size}" fill="{INK}">{text}</text>'
