"""Boards of holes: where each lies, whose it is, which it faces, and the track that sowing follows."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from string import ascii_uppercase

from ..errors import LudarchiveError, unknown
from ..kernel.core.state import MAX_SITES

Names = tuple[str, ...]
GAP = "."


@dataclass(frozen=True)
class Holes:
    """A name in capitals is South's and one in small letters is North's, unless it is nobody's."""

    rows: tuple[Names, ...]  # as South sees them, the farthest first
    tracks: tuple[Names, Names]  # South's and North's, each anticlockwise
    nobody: Names = ()
    round: bool = False  # whether its two rows are bent into a circle
    centre: str = ""  # a hole in the middle of that circle

    @cached_property
    def sides(self) -> tuple[Names, Names]:
        """Each side's holes, row by row from its own edge, and from its own left."""
        south = [name for row in self.rows[::-1] for name in row if name[0].isupper()]
        north = [name for row in self.rows for name in row[::-1] if name[0].islower()]
        return self._held(south), self._held(north)

    @cached_property
    def sites(self) -> Names:
        return (*self.sides[0], *self.sides[1], *self.nobody)

    @cached_property
    def cells(self) -> dict[str, tuple[int, int]]:
        """The column and row of each hole in `rows`, from 0."""
        named = ((name, x, y) for y, row in enumerate(self.rows) for x, name in enumerate(row))
        return {name: (x, y) for name, x, y in named if name != GAP}

    @cached_property
    def places(self) -> dict[str, tuple[float, float]]:
        """Where each hole is drawn, in widths of a hole, with y running down."""
        if not self.round:
            return dict(self.cells)
        ring = (*self.rows[1], *self.rows[0][::-1])
        radius = max(0.5 / math.sin(math.pi / len(ring)), 1.1 if self.centre else 0)
        angles = {name: math.tau * (index + 0.5) / len(ring) for index, name in enumerate(ring)}
        places = {
            name: (radius * (1 - math.cos(angle)), radius * (1 + math.sin(angle)))
            for name, angle in angles.items()
        }
        return places | ({self.centre: (radius, radius)} if self.centre else {})

    def opposite(self, name: str) -> str | None:
        """The hole in the same column, as far from the other edge as this is from its own."""
        x, y = self.cells.get(name, (-1, 0))
        facing = self._at(x, len(self.rows) - 1 - y)
        return None if facing == name else facing

    def behind(self, name: str, rows: int = 1) -> str | None:
        """The hole so many rows nearer to the edge of this one's side, if that side has it too."""
        for side, outwards in zip(self.sides, (1, -1), strict=True):
            if name in side:
                x, y = self.cells[name]
                return found if (found := self._at(x, y + rows * outwards)) in side else None
        return None

    def site_named(self, name: str) -> str:
        if name not in self.sites:
            raise LudarchiveError(unknown("hole", name, self.sites))
        return name

    def mirrored(self, name: str) -> str:
        """The hole that is to North what this is to South."""
        x, y = self.cells.get(name, (-1, 0))
        return self._at(len(self.rows[0]) - 1 - x, len(self.rows) - 1 - y) or name

    @cached_property
    def regions(self) -> dict[str, tuple[Names, Names]]:
        """South's part and North's of each region that has a name on this board."""
        south, north = map(self._regions_of, range(2))
        regions = {name: (south[name], north[name]) for name in south}
        regions |= {"board": (self.sites,) * 2, "neutral-holes": (self.nobody,) * 2}
        return {name: parts for name, parts in regions.items() if any(parts)}

    def from_left(self, name: str) -> int:
        """How many columns lie between a hole and the left of the player at whose side it is."""
        x = self.cells[name][0]
        return len(self.rows[0]) - 1 - x if name[0].islower() else x

    def _regions_of(self, side: int) -> dict[str, Names]:
        holes, last = self.sides[side], len(self.rows[0]) - 1
        outer, inner = (
            tuple(name for name in holes if self.cells[name][1] == self.cells[end][1])
            for end in (holes[0], holes[-1])
        )
        return {
            "side": holes,
            "row": holes if outer == inner else (),
            "outer-row": outer,
            "inner-row": inner,
            "left-end": outer[:1],
            "right-end": outer[-1:],
            "inner-left-end": inner[:1],
            "inner-right-end": inner[-1:],
            "left-half": tuple(name for name in holes if 2 * self.from_left(name) < last),
            "right-half": tuple(name for name in holes if 2 * self.from_left(name) > last),
        }

    def _held(self, names: list[str]) -> Names:
        return tuple(name for name in names if name not in self.nobody)

    def _at(self, x: int, y: int) -> str | None:
        inside = 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])
        return self.rows[y][x] if inside and self.rows[y][x] != GAP else None


REGIONS = (
    *("board", "side", "row", "outer-row", "inner-row", "left-end", "right-end"),
    *("inner-left-end", "inner-right-end", "left-half", "right-half", "neutral-holes"),
)


@cache
def rows_of(rows: int, holes: int, round: bool = False) -> Holes:
    """Two rows are A, B, C from South's left and a, b, c from North's. More are A1, A2 and B1, B2."""
    if rows * holes > MAX_SITES:
        raise LudarchiveError(f"A board has at most {MAX_SITES} holes.")
    if round and rows != 2:
        raise LudarchiveError("Only two rows can be bent into a circle.")
    if rows == 3 and holes % 2:
        raise LudarchiveError("Three rows need an even number of holes, to share the middle one.")
    outer, inner = (tuple(f"{row}{n + 1}" for n in range(holes)) for row in "AB")
    if rows == 2 and holes <= len(ascii_uppercase):
        outer = tuple(ascii_uppercase[:holes])
    inner = {2: (), 3: inner[holes // 2 :], 4: inner}[rows]
    south = (*outer, *inner[::-1])
    north = _small(south)
    if rows == 4:
        return Holes((_small(outer)[::-1], _small(inner)[::-1], inner, outer), (south, north))
    middle = [(*_small(inner)[::-1], *inner)] if inner else []
    return Holes((_small(outer)[::-1], *middle, outer), (south + north,) * 2, round=round)


def drawn(
    rows: Sequence[str], tracks: tuple[str, str], nobody: str, round: bool, centre: str
) -> Holes:
    """A board from its picture, refused unless it can be sown."""
    picture = tuple(tuple(row.split()) for row in rows if row.strip())
    names = [*(name for row in picture for name in row if name != GAP), *centre.split()]
    if len(names) > MAX_SITES or max(len(track) for track in tracks) > 8 * MAX_SITES:
        raise LudarchiveError(f"A board has at most {MAX_SITES} holes.")
    for name in names:
        if not re.fullmatch("[A-Za-z][0-9]{0,3}", name):
            raise LudarchiveError(f"“{name}” is no hole. Write a letter, with a number if needed.")
        if names.count(name) > 1:
            raise LudarchiveError(f"Two holes are called {name}.")
    if len({len(row) for row in picture}) != 1:
        raise LudarchiveError(
            f"Give every row as many places, with “{GAP}” where there is no hole."
        )
    if round and (len(picture) != 2 or GAP in picture[0] + picture[1]):
        raise LudarchiveError("Only two whole rows can be bent into a circle.")
    if centre and not (round and len(centre.split()) == 1):
        raise LudarchiveError("Only a circle has a “centre”, which is one hole.")
    south, north = (tuple(track.replace(",", " ").split()) for track in tracks)
    neutral = tuple(dict.fromkeys([*nobody.replace(",", " ").split(), *centre.split()]))
    for name in (*south, *north, *neutral):
        if name not in names:
            raise LudarchiveError(unknown("hole", name, names))
    board = Holes(picture, (south, north), neutral, round, centre.strip())
    _require_sowable(board)
    return board


def _require_sowable(board: Holes) -> None:
    for holes, track in zip(board.sides, board.tracks, strict=True):
        if not holes:
            raise LudarchiveError("South needs a hole in capitals, and North one in small letters.")
        if missing := [name for name in holes if name not in track]:
            raise LudarchiveError(f"{missing[0]} is not on its owner's track.")
        if any(one == other for one, other in zip(track, (*track[1:], track[0]), strict=True)):
            raise LudarchiveError("A track cannot lead from a hole to itself.")
    if len(stops_of(board)[0]) > MAX_SITES:
        raise LudarchiveError(f"A board has at most {MAX_SITES} holes, counting each visit to one.")


def stops_of(board: Holes) -> tuple[list[str], list[list[int]]]:
    """The hole at each stop, and each side's track as stops. A second visit is a stop of its own."""
    stops, tracks = {(name, 0): index for index, name in enumerate(board.sites)}, []
    for track in board.tracks:
        turns = [(name, track[:index].count(name)) for index, name in enumerate(track)]
        tracks.append([stops.setdefault(visit, len(stops)) for visit in turns])
    return [name for name, _ in stops], tracks


def _small(names: Names) -> Names:
    return tuple(name.lower() for name in names)
