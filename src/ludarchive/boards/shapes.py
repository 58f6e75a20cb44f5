"""Boards: two rows of holes, or points joined by straight lines."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, pairwise
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

import yaml

from ..errors import LudarchiveError
from ..kernel.core.state import NOWHERE
from ..kernel.pieces.table import MAX_NEIGHBOURS, MAX_SPOT_LIST

MAX_POINTS = NOWHERE


@dataclass(frozen=True)
class Rows:
    """Holes named anticlockwise: A, B, C from South's left, then a, b, c from North's."""

    holes: int

    @cached_property
    def sites(self) -> tuple[str, ...]:
        return (*ascii_uppercase[: self.holes], *ascii_lowercase[: self.holes])


@dataclass(frozen=True)
class Lines:
    """Points named by column and row, with a1 at South's left."""

    lines: tuple[tuple[str, ...], ...]
    name: str = ""
    described: str = ""
    chequered: bool = False  # drawn as dark squares, and not as lines

    @cached_property
    def sites(self) -> tuple[str, ...]:
        """In the kernel's order: row by row."""
        return tuple(sorted({point for line in self.lines for point in line}, key=spot))

    def joins(self, one: str, other: str) -> bool:
        return any(one in line and other in line for line in self.lines)


Board = Rows | Lines


def coordinates(point: str) -> tuple[int, int]:
    """A point's column and row, from 1."""
    match = re.fullmatch(r"([a-z])([1-9][0-9]?)", point)
    if not match or int(match[2]) > 26:
        raise LudarchiveError(f"“{point}” is no point. Write a column and a row, from a1 to z26.")
    return ascii_lowercase.index(match[1]) + 1, int(match[2])


def spot(point: str) -> int:
    column, row = coordinates(point)
    return 32 * row + column


def points_in(text: str) -> tuple[str, ...]:
    points = tuple(text.lower().replace(",", " ").split())
    for point in points:
        coordinates(point)
    return points


def board_of(
    lines: Iterable[str], name: str = "", described: str = "", chequered: bool = False
) -> Lines:
    """A board from its lines, refused unless the kernel has room for it."""
    board = Lines(tuple(points_in(line) for line in lines), name, described, chequered)
    if not 0 < len(board.sites) <= MAX_POINTS:
        raise LudarchiveError(f"A board has from 2 to {MAX_POINTS} points.")
    if sum(len(line) + 1 for line in board.lines) >= MAX_SPOT_LIST - 1:
        raise LudarchiveError("The board has too many lines.")
    for line in board.lines:
        _require_straight(line)
    pairs = Counter(pair for line in board.lines for pair in combinations(sorted(line), 2))
    for (one, other), times in pairs.items():
        if times > 1:
            raise LudarchiveError(f"Two lines pass through both {one} and {other}. Make them one.")
    ends = Counter(point for line in board.lines for pair in pairwise(line) for point in pair)
    for point, neighbours in ends.items():
        if neighbours > MAX_NEIGHBOURS:
            raise LudarchiveError(f"{point} has more than {MAX_NEIGHBOURS} neighbours.")
    return board


def _require_straight(line: tuple[str, ...]) -> None:
    places = [coordinates(point) for point in line]
    strides = [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(places)]
    if not strides:
        raise LudarchiveError(f"The line “{' '.join(line)}” needs at least two points.")
    across, up = strides[0]
    if any(x * up != y * across or x * across + y * up <= 0 for x, y in strides):
        raise LudarchiveError(f"The points “{' '.join(line)}” are not in order on a straight line.")


@cache
def named_boards() -> dict[str, Lines]:
    data = yaml.safe_load(Path(__file__).with_name("named.yaml").read_text(encoding="utf-8"))
    boards = {}
    for name, entry in data.items():
        inherited = data[entry["like"]]["lines"] if "like" in entry else []
        boards[name] = board_of([*inherited, *entry["lines"]], name, entry["described"])
    return boards
