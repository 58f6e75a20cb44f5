"""Boards of any size whose names say how to draw them, such as `grid-5x6`."""

import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from string import ascii_lowercase

from ..errors import LudarchiveError
from ..kernel.core.state import MAX_SITES
from ..wording import count
from .lines import Lines, checked, lines_in

# Each name, with {} for COLUMNSxROWS, and its description.
PATTERNS = {
    "grid-{}": "{} rows of {} points, joined across and upright",
    "grid-{}-diagonals": "{} rows of {} points, joined across, upright and along every diagonal",
    "grid-{}-alquerque": "{} rows of {} points, joined across and upright, with diagonals through "
    "every other point from the corner at South's left",
    "squares-{}": "{} rows of {} squares, each joined to those across and upright",
    "squares-{}-diagonals": "{} rows of {} squares, each joined to those across, upright and diagonally",
    "dark-squares-{}": "the dark squares of a chequered board of {} rows of {}, with a dark corner "
    "at South's left",
    "dark-squares-{}-mirrored": "the dark squares of a chequered board of {} rows of {}, with a "
    "light corner at South's left",
    "circles-{}": "{1} drawn round one centre, and {0} spokes from it",
}


@cache
def grid_named(name: str) -> Lines | None:
    size = re.search(r"([1-9][0-9]?)x([1-9][0-9]?)", name)
    pattern = name.replace(size[0], "{}") if size else ""
    if not size or pattern not in PATTERNS:
        return None
    columns, rows = int(size[1]), int(size[2])
    if pattern.startswith("circles"):
        return _circles(name, columns, rows)
    if not 2 <= min(columns, rows) <= max(columns, rows) <= len(ascii_lowercase):
        raise LudarchiveError(f"A grid has from 2 to 26 points each way, and {MAX_SITES} in all.")
    chequered = pattern.startswith("dark")
    lines = []
    if not chequered:
        lines += [*_lines(columns, rows, 1, 0), *_lines(columns, rows, 0, 1)]
    if pattern not in ("grid-{}", "squares-{}"):
        parities = {"diagonals": (0, 1), "mirrored": (1,)}.get(name.rpartition("-")[2], (0,))
        diagonals = (*_lines(columns, rows, 1, 1), *_lines(columns, rows, -1, 1))
        lines += [line for line in diagonals if sum(line[0]) % 2 in parities]
    written = (" ".join(f"{ascii_lowercase[x]}{y + 1}" for x, y in line) for line in lines)
    look = "chequered" if chequered else "squares" if pattern.startswith("squares") else "lines"
    return checked(Lines(lines_in(written), name, PATTERNS[pattern].format(rows, columns), look))


def _circles(name: str, circles: int, spokes: int) -> Lines:
    """The centre is o1. The innermost circle is a1, a2 and so on, anticlockwise from South's left."""
    if not (circles <= 12 and 4 <= spokes <= 8):
        raise LudarchiveError("Give up to 12 circles, and from 4 to 8 spokes, as circles-3x6.")
    rings = tuple(
        tuple(f"{ring}{n + 1}" for n in range(spokes)) for ring in ascii_lowercase[:circles]
    )
    placed = {"o1": (0.0, 0.0)}
    for ring, points in enumerate(rings):
        radius = ring + (1.3 if circles > 1 else 1.8)
        for index, point in enumerate(points):
            angle = math.tau * (index + 0.5) / spokes
            placed[point] = round(-radius * math.cos(angle), 3), round(-radius * math.sin(angle), 3)
    radii, half = [("o1", *radius) for radius in zip(*rings, strict=True)], spokes // 2
    if spokes % 2 == 0:
        radii = [(*radii[index][:0:-1], *radii[index + half]) for index in range(half)]
    described = PATTERNS["circles-{}"].format(spokes, count(circles, "circle"))
    return checked(Lines(tuple(radii), name, described, rings=rings, placed=tuple(placed.items())))


def _lines(columns: int, rows: int, across: int, up: int) -> Iterator[list[tuple[int, int]]]:
    """Every line that runs one way from edge to edge."""
    points = set(product(range(columns), range(rows)))
    for x, y in sorted(points):
        if (x - across, y - up) not in points and (x + across, y + up) in points:
            ray = ((x + step * across, y + step * up) for step in range(max(columns, rows)))
            yield [point for point in ray if point in points]
