"""Boards of any size whose names say how to draw them, such as `grid-5x6`."""

import re
from collections.abc import Iterator
from itertools import product
from string import ascii_lowercase

from ..errors import LudarchiveError
from .shapes import MAX_POINTS, Lines, board_of

# Each name, with {} for COLUMNSxROWS, and its description.
PATTERNS = {
    "grid-{}": "{} rows of {} points, joined across and upright",
    "grid-{}-diagonals": "{} rows of {} points, joined across, upright and along every diagonal",
    "grid-{}-alquerque": "{} rows of {} points, joined across and upright, with diagonals through "
    "every other point from the corner at South's left",
    "dark-squares-{}": "the dark squares of a chequered board of {} rows of {}, with a dark corner "
    "at South's left",
    "dark-squares-{}-mirrored": "the dark squares of a chequered board of {} rows of {}, with a "
    "light corner at South's left",
}


def grid_named(name: str) -> Lines | None:
    size = re.search(r"([1-9][0-9]?)x([1-9][0-9]?)", name)
    pattern = name.replace(size[0], "{}") if size else ""
    if not size or pattern not in PATTERNS:
        return None
    columns, rows = int(size[1]), int(size[2])
    if not 2 <= min(columns, rows) <= max(columns, rows) <= len(ascii_lowercase):
        raise LudarchiveError(f"A grid has from 2 to 26 points each way, and {MAX_POINTS} in all.")
    chequered = pattern.startswith("dark")
    lines = []
    if not chequered:
        lines += [*_lines(columns, rows, 1, 0), *_lines(columns, rows, 0, 1)]
    if pattern != "grid-{}":
        parities = {"diagonals": (0, 1), "mirrored": (1,)}.get(name.rpartition("-")[2], (0,))
        diagonals = (*_lines(columns, rows, 1, 1), *_lines(columns, rows, -1, 1))
        lines += [line for line in diagonals if sum(line[0]) % 2 in parities]
    written = (" ".join(f"{ascii_lowercase[x]}{y + 1}" for x, y in line) for line in lines)
    return board_of(written, name, PATTERNS[pattern].format(rows, columns), chequered)


def _lines(columns: int, rows: int, across: int, up: int) -> Iterator[list[tuple[int, int]]]:
    """Every line that runs one way from edge to edge."""
    points = set(product(range(columns), range(rows)))
    for x, y in sorted(points):
        if (x - across, y - up) not in points and (x + across, y + up) in points:
            ray = ((x + step * across, y + step * up) for step in range(max(columns, rows)))
            yield [point for point in ray if point in points]
