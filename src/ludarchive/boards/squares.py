"""The boards of races: squares, holes or points, over which tracks are then laid."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, count, islice
from string import ascii_lowercase

from ..errors import LudarchiveError, unknown
from ..kernel.core.state import MAX_SITES
from ..kernel.race.table import TRAYS
from .lines import NEAR, Place, Points, coordinates

MOST = MAX_SITES - TRAYS
NAME = re.compile("[a-z]?[1-9][0-9]{0,2}")
ROW = 12  # places, beyond which a row is drawn winding to and fro
Placed = tuple[tuple[str, Place], ...]


@dataclass(frozen=True)
class Squares:
    placed: Placed  # with y running from South to North
    look: str = "squares"  # or "holes", or "points"
    name: str = ""
    described: str = ""
    folded: bool = False  # whether North's side is South's reflected, and not turned about

    @cached_property
    def places(self) -> dict[str, Place]:
        return dict(sorted(self.placed, key=lambda item: _order(item[0])))

    @cached_property
    def is_grid(self) -> bool:
        """Whether every square lies where its name says."""
        return all(name == _name_at(*place) for name, place in self.placed)

    def site_named(self, name: str) -> str:
        if name.lower() not in self.places:
            raise LudarchiveError(unknown("square", name, self.places))
        return name.lower()

    def mirrored(self, site: str) -> str:
        """The square that is to North what this is to South."""
        if self.name.startswith("row"):
            return str(len(self.places) + 1 - int(site))
        across, up = zip(*self.places.values(), strict=True)
        x, y = self.places[site]
        wanted = x if self.folded else min(across) + max(across) - x, min(up) + max(up) - y
        for name, place in self.placed:
            if math.dist(place, wanted) < NEAR:
                return name
        raise LudarchiveError(f"No square lies for North as {site} does for South.")

    def run(self, written: str) -> Points:
        """A square; or from one to another, by their numbers or along a straight line of the grid."""
        first, dash, last = written.lower().partition("-")
        one, other = self.site_named(first), self.site_named(last if dash else first)
        (letter, start), (end_letter, end) = _order(one), _order(other)
        across = ord(end_letter) - ord(letter) if letter and end_letter else 0
        up, steps = end - start, max(abs(across), abs(end - start), 1)
        if bool(letter) != bool(end_letter) or {abs(across), abs(up)} - {0, steps}:
            raise LudarchiveError(f"“{written}” is no straight run of squares.")
        return tuple(
            self.site_named(
                f"{letter and chr(ord(letter) + across * n // steps)}{start + up * n // steps}"
            )
            for n in range(1 + steps * (one != other))
        )


def _order(name: str) -> tuple[str, int]:
    number = name.lstrip(ascii_lowercase)
    return name.removesuffix(number), int(number)


def _name_at(x: float, y: float) -> str:
    return f"{ascii_lowercase[int(x) - 1]}{y:g}" if x in range(1, 27) else ""


def checked(board: Squares) -> Squares:
    if not 1 < len(board.places) <= MOST:
        raise LudarchiveError(f"A race's board has from 2 to {MOST} squares.")
    for (one, here), (other, there) in combinations(board.places.items(), 2):
        if math.dist(here, there) < 0.9:
            raise LudarchiveError(f"{one} and {other} overlap. Place them at least 1 apart.")
    return board


def blocks(written: Iterable[str]) -> Placed:
    """Squares of the grid, as `e2`, and rectangles of them by two corners, as `a1-d3`."""
    placed: dict[str, Place] = {}
    for block in written:
        first, dash, last = block.partition("-")
        across, up = map(
            sorted, zip(*map(coordinates, (first, last if dash else first)), strict=True)
        )
        for x in range(across[0], across[1] + 1):
            placed |= {_name_at(x, y): (x, y) for y in range(up[0], up[1] + 1)}
    return tuple(placed.items())


def _numbered(places: Iterable[Place]) -> Placed:
    return tuple((str(n), (round(x, 3), round(y, 3))) for n, (x, y) in enumerate(places, 1))


def _grid(columns: int, rows: int) -> Placed:
    if max(columns, rows) > len(ascii_lowercase):
        raise LudarchiveError("A grid has at most 26 squares each way.")
    return blocks([f"a1-{_name_at(columns, rows)}"])


def _cross(width: int, length: int) -> Placed:
    """The middle is left out, unless the arms are too narrow to be joined without it."""
    arm, whole = range(length + 1, length + width + 1), _grid(*[2 * length + width] * 2)
    wanted = (1,) if width > 2 else (1, 2)
    return tuple((name, (x, y)) for name, (x, y) in whole if (x in arm) + (y in arm) in wanted)


def _row(length: int) -> Placed:
    rows = (divmod(n, ROW) for n in range(length))
    return _numbered((ROW - 1 - x if y % 2 else x, 1.25 * y) for y, x in rows)


def _circle(length: int, radius: float, first: float) -> Iterator[Place]:
    """Anticlockwise, from so many places past South's."""
    for n in range(length):
        angle = math.tau * (n + first) / length
        yield radius * math.sin(angle), -radius * math.cos(angle)


def _ring(length: int) -> Placed:
    return _numbered(_circle(length, 0.55 / math.sin(math.pi / max(length, 2)), 0))


def _spiral(length: int) -> Placed:
    def outwards() -> Iterator[Place]:
        place, way = 0j, 1 + 0j
        for side in count(2):
            for _ in range(side // 2):
                yield place.real, place.imag
                place += way
            way *= -1j

    return _numbered(reversed([*islice(outwards(), length)]))


# Each name with {} for its sizes, how its places are found, its look and its description.
PATTERNS: dict[str, tuple[Callable[..., Placed], str, str]] = {
    "squares-{}x{}": (_grid, "squares", "{1} rows of {0} squares"),
    "holes-{}x{}": (_grid, "holes", "{1} rows of {0} holes"),
    "cross-{}x{}": (_cross, "squares", "a cross, each of whose arms has {} rows of {} squares"),
    "row-{}": (_row, "holes", "a row of {} places"),
    "ring-{}": (_ring, "holes", "a ring of {} places"),
    "spiral-{}": (_spiral, "holes", "a spiral of {} places, numbered from its outer end"),
}


def _tables() -> Placed:
    def place(number: int) -> Place:
        column = 12 - number if number <= 12 else number - 13
        return column + 0.4 * (column > 5), 0 if number <= 12 else 4.2

    return _numbered(map(place, range(1, 25)))


def _ring_and_cross() -> Placed:
    upright = ((0, 1.2 * n) for n in (-2, -1, 1, 2))
    return _numbered([*_circle(20, 3.6, 11), *((1.2 * n, 0) for n in range(-2, 3)), *upright])


NAMED = {
    "tables": (_tables(), "points", "two rows of twelve points, numbered from South's right"),
    "twenty-squares": (
        blocks(["a1-d3", "e2-f2", "g1-h3"]),
        "squares",
        "twenty squares: a block of twelve and a block of six, joined by a bridge of two",
    ),
    "twenty-squares-straight": (
        blocks(["a1-d3", "e2-l2"]),
        "squares",
        "twenty squares: a block of twelve, whose middle row runs on for eight more",
    ),
    "ring-and-cross": (_ring_and_cross(), "holes", "a ring of twenty places with a cross of nine"),
}


@cache
def squares_named(name: str) -> Squares | None:
    if name in NAMED:
        placed, look, described = NAMED[name]
        return Squares(placed, look, name, described, folded=name != "ring-and-cross")
    size = "[1-9][0-9]{0,2}"
    if (pattern := re.sub(size, "{}", name)) not in PATTERNS or "{" in name:
        return None
    sizes, (find, look, described) = [*map(int, re.findall(size, name))], PATTERNS[pattern]
    return checked(Squares(find(*sizes), look, name, described.format(*sizes)))
