"""Drawing a board of holes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...kernel.sowing.table import Holder
from ...wording import SEATS
from ..holes import GAP, Holes
from .scene import HOLLOW, INK, STONES, UNIT, Layout, Scene, Spot, at, cross, flag, label

MARGIN = 0.67
NAME = 0.72  # from the middle of a hole to its name
ON_A_SHEET = 10  # the most holes of a row that print large enough to hold counters
ENDS = {"right": (1, 0), "left": (0, 1)}  # the sides whose stores lie at the left and the right
SIGNS = {"south": "s", "north": "n", "owned-by-south": "S", "owned-by-north": "N"}


def lay_out(board: Holes, stores: str) -> Layout:
    """Names stand outside the holes. Where a row has none of its own side free, the rows part."""
    rows, ends = len(board.rows), ENDS.get(stores, ())
    spacing = 1.0 if rows <= 2 else 1.4
    divide = 0.25 if rows == 4 else 0.0
    left, top = (1.1 if board.round else MARGIN) + bool(ends), 1.1

    def place(name: str) -> Spot:
        x, y = board.places[name]
        gap = -0.4 + divide if rows % 2 == 0 and rows > 2 and y >= rows / 2 else 0
        return round(left + x, 3), round(top + y * spacing + gap, 3)

    places = [place(name) for name in board.sites]
    width, height = (max(each) for each in zip(*places, strict=True))
    width, height = width + min(x for x, _ in places), height + min(y for _, y in places)
    middle = width / 2, height / 2

    def named(name: str, x: float, y: float) -> tuple[str, float, float]:
        if not board.round or name == board.centre:
            return name, x, round(y + (NAME if y >= middle[1] else -NAME) * 0.93, 3)
        reach = 1 + NAME / math.dist((x, y), middle)
        return name, *(round(m + (v - m) * reach, 3) for v, m in zip((x, y), middle, strict=True))  # type: ignore[return-value]

    store_places = [
        ((MARGIN, width - MARGIN)[ends.index(side)], middle[1]) for side in sorted(ends)
    ]
    holders = [Holder.SOUTH] * len(board.sides[0]) + [Holder.NORTH] * len(board.sides[1])
    homes = [*map(int, holders), *[int(Holder.NOBODY)] * len(board.nobody)]
    labels = [named(name, *spot) for name, spot in zip(board.sites, places, strict=True)]
    return Layout("holes", board.sites, width, height, places, labels, {}, store_places, homes)


def parts(layout: Layout) -> Iterator[Layout]:
    """A long board cut across its rows, from left to right. Other parts' stores lie out of sight."""
    columns = sorted({x for x, _ in layout.places})
    each = math.ceil(len(columns) / math.ceil(len(columns) / ON_A_SHEET))
    for first in range(0, len(columns), each):
        shift, own = columns[first] - columns[0], columns[first : first + each]
        held = {
            name: (x - shift, y)
            for name, (x, y) in zip(layout.sites, layout.places, strict=True)
            if x in own
        }
        yield replace(
            layout,
            width=columns[0] + columns[each - 1],
            sites=list(held),
            places=list(held.values()),
            labels=[(name, x - shift, y) for name, x, y in layout.labels if name in held],
            stores=[(x - shift, y) for x, y in layout.stores],
        )


def text(board: Holes, scene: Scene) -> list[str]:
    """A closed hole is #. S or N marks an owned hole, and s or n one won from the other side."""
    shown = dict(zip(board.sites, map(str, scene.cells), strict=True)) | {GAP: ""}
    for hole, holder in scene.holders.items():
        shown[hole] = "#" if holder == "closed" else SIGNS.get(holder, "") + shown[hole]
    width = max(3, 1 + max(map(len, (*shown, *shown.values()))))
    ends, last = ENDS.get(scene.stores, ()), len(board.rows) - 1

    def line(items: Sequence[str], side: int | None = None) -> str:
        stores = [f" [{scene.taken[end]}]" if end == side else "" for end in ends]
        left, right = (f"{stores[0]:>6}", stores[1]) if stores else ("", "")
        seat = "" if side is None else SEATS[side]
        return f"{seat:5}{left}{''.join(f'{item:>{width}}' for item in items)}{right}"

    lines = []
    for y, row in enumerate(board.rows):
        names = line([name.strip(GAP) for name in row])
        counters = line([shown[name] for name in row], {0: 1, last: 0}.get(y))
        lines += [names, counters] if 2 * y < last else [counters, names]
    return lines + (
        [f"In the centre, {board.centre}: {shown[board.centre]}"] if board.centre else []
    )


def shapes(_board: Holes, layout: Layout, scene: Scene) -> Iterator[str]:
    for side, (x, y) in enumerate(layout.stores):
        corner = at((x - 21 / UNIT, y - 45 / UNIT), "")
        shape = f'width="42" height="90" rx="21" fill="{HOLLOW}"'
        yield f'<rect class="hollow store side-{side}" {corner} {shape}/>'
        yield label(SEATS[side], (x, y + (-1.17 if side else 1.17)))
        if scene.taken[side]:
            yield label(str(scene.taken[side]), (x, y), "count", 20)
    for name, x, y in layout.labels:
        yield label(name, (x, y), size=13 if len(name) == 1 else 11)
    for index, (name, spot) in enumerate(zip(layout.sites, layout.places, strict=True)):
        yield f'<circle class="hollow" {at(spot)} r="21" fill="{HOLLOW}"/>'
        if name in scene.holders:
            yield _holder(scene.holders[name], spot)
        if scene.cells:
            yield from _counters(scene.cells[index], spot)
        yield flag(spot, scene.marks_on(name))


def _holder(holder: str, spot: Spot) -> str:
    """A closed hole is crossed out. Others are ringed in their holder's colour, dashed if only won."""
    if holder == "closed":
        return cross(spot, "holder closed")
    dashes = "" if holder.startswith("owned") else ' stroke-dasharray="5 4"'
    stroke = f'stroke="{STONES[holder.endswith("north")]}" stroke-width="4"{dashes}'
    return f'<circle class="holder {holder}" fill="none" {at(spot)} r="21" {stroke}/>'


def _counters(counters: int, spot: Spot) -> Iterator[str]:
    if counters > 6:
        yield label(str(counters), spot, "count", 20)
        return
    radius = 0 if counters == 1 else (4.5 + 1.3 * counters) / UNIT
    for angle in (math.tau * each / counters for each in range(counters)):
        centre = spot[0] + radius * math.sin(angle), spot[1] - radius * math.cos(angle)
        yield f'<circle class="counter" {at(centre)} r="5" fill="{INK}"/>'
