"""Boards of points, joined by straight lines, arcs and rings."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, pairwise
from pathlib import Path
from string import ascii_lowercase

from ..errors import LudarchiveError, unknown
from ..kernel.core.state import MAX_SITES
from ..kernel.pieces.table import MAX_NEIGHBOURS
from ..yaml_data import packaged

Points = tuple[str, ...]
Place = tuple[float, float]
NEAR = 0.01  # in steps of the grid
REGIONS = ("board", "edge", "corners", "centre", "home-row", "home-corners")


@dataclass(frozen=True)
class Lines:
    """A point is named by its column and row, with a1 at South's left, unless it is `placed`."""

    lines: tuple[Points, ...]
    name: str = ""
    described: str = ""
    look: str = "lines"  # or "squares", or "chequered"
    arcs: tuple[Points, ...] = ()
    rings: tuple[Points, ...] = ()
    placed: tuple[tuple[str, Place], ...] = ()

    @cached_property
    def places(self) -> dict[str, Place]:
        """Where each point lies, with y running from South to North."""
        named = {point for line in (*self.lines, *self.arcs, *self.rings) for point in line}
        placed = dict(self.placed)
        places = {point: placed.get(point) or coordinates(point) for point in named}
        return dict(sorted(places.items(), key=lambda item: (item[1][::-1], item[0])))

    @cached_property
    def sites(self) -> Points:
        """In the kernel's order: row by row."""
        return tuple(self.places)

    def walks(self) -> Iterator[tuple[str, str, str | None]]:
        """Each step from a point to a neighbour, with the point that comes next on that line."""
        for line in (*self.lines, *self.arcs, *self.rings):
            for way in (line, line[::-1]):
                ahead = (*way, *way[:2]) if line in self.rings else (*way, None)
                yield from zip(way, ahead[1:], ahead[2:], strict=False)

    def joins(self, one: str, other: str) -> bool:
        return any(one in line and other in line for line in self.lines)

    def site_named(self, name: str) -> str:
        if name.lower() not in self.places:
            raise LudarchiveError(unknown("point", name, self.places))
        return name.lower()

    def mirrored(self, point: str) -> str:
        """The point that is to North what this is to South."""
        across, up = zip(*self.places.values(), strict=True)
        x, y = self.places[point]
        if found := self._at(min(across) + max(across) - x, min(up) + max(up) - y):
            return found[0]
        raise LudarchiveError(f"No point lies for North as {point} does for South.")

    @cached_property
    def regions(self) -> dict[str, tuple[Points, Points]]:
        """South's part and North's of each region that has a name on this board."""
        across, up = ((min(each), max(each)) for each in zip(*self.places.values(), strict=True))
        south, north = (tuple(p for p, (_, y) in self.places.items() if y == end) for end in up)
        ends = (south[0], south[-1]), (north[0], north[-1])
        shared = {
            "board": self.sites,
            "edge": tuple(p for p, (x, y) in self.places.items() if x in across or y in up),
            "corners": (*ends[0], *ends[1]),
            "centre": self._at(sum(across) / 2, sum(up) / 2),
        }
        regions = {name: (points, points) for name, points in shared.items() if points}
        return regions | {"home-row": (south, north), "home-corners": ends}

    def _at(self, *place: float) -> Points:
        return tuple(p for p, other in self.places.items() if math.dist(place, other) < NEAR)


def coordinates(point: str) -> tuple[int, int]:
    """A point's column and row, from 1."""
    match = re.fullmatch(r"([a-z])([1-9][0-9]?)", point)
    if not match or int(match[2]) > 26:
        raise LudarchiveError(f"“{point}” is no point. Write a column and a row, from a1 to z26.")
    return ascii_lowercase.index(match[1]) + 1, int(match[2])


def points_in(text: str) -> Points:
    points = tuple(text.lower().replace(",", " ").split())
    for point in points:
        coordinates(point)
    return points


def lines_in(texts: Iterable[str]) -> tuple[Points, ...]:
    return tuple(map(points_in, texts))


def checked(board: Lines) -> Lines:
    """A board, refused unless the kernel has room for it and every move on it has one meaning."""
    if not 0 < len(board.sites) <= MAX_SITES:
        raise LudarchiveError(f"A board has from 2 to {MAX_SITES} points.")
    if sum(map(len, (*board.lines, *board.arcs, *board.rings))) > MAX_NEIGHBOURS * MAX_SITES:
        raise LudarchiveError("The board has too many lines.")
    for point, _ in board.placed:
        board.site_named(point)
    for (one, here), (other, there) in pairwise(board.places.items()):
        if here == there:
            raise LudarchiveError(f"{one} and {other} lie in the same place.")
    for line in board.lines:
        _require_straight(line, [board.places[point] for point in line])
    for curves, least in ((board.arcs, 2), (board.rings, 4)):
        for curve in curves:
            if len(set(curve)) < max(len(curve), least):
                raise LudarchiveError(
                    f"“{' '.join(curve)}” needs {least} points or more, each once."
                )
    pairs = Counter(pair for line in board.lines for pair in combinations(sorted(line), 2))
    steps = Counter(walk[:2] for walk in board.walks())
    for (one, other), times in (*pairs.items(), *steps.items()):
        if times > 1:
            raise LudarchiveError(f"Two lines pass through both {one} and {other}. Make them one.")
    for point, neighbours in Counter(point for point, _ in steps).items():
        if neighbours > MAX_NEIGHBOURS:
            raise LudarchiveError(f"{point} has more than {MAX_NEIGHBOURS} neighbours.")
    return board


def _require_straight(line: Points, places: list[Place]) -> None:
    strides = [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(places)]
    if not strides:
        raise LudarchiveError(f"The line “{' '.join(line)}” needs at least two points.")
    across, up = strides[0]
    if any(abs(x * up - y * across) > 10 * NEAR or x * across + y * up <= 0 for x, y in strides):
        raise LudarchiveError(f"The points “{' '.join(line)}” are not in order on a straight line.")


@cache
def named_boards() -> dict[str, Lines]:
    data = packaged(Path(__file__).with_name("named.yaml"))
    boards = {}
    for name, entry in data.items():
        inherited = data[entry["like"]]["lines"] if "like" in entry else []
        boards[name] = Lines(lines_in([*inherited, *entry["lines"]]), name, entry["described"])
    return boards
