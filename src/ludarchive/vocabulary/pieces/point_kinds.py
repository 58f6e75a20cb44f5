"""Kinds of value that name the points of a board."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ...boards.grids import grid_named
from ...boards.shapes import MAX_POINTS, Lines, board_of, named_boards, points_in, spot
from ...errors import LudarchiveError, unknown
from ...kernel.pieces.table import MAX_SPOT_LIST
from ...wording import SEATS, count, series
from ..terms import ValueKind, by_side, joined

Points = tuple[str, ...]
MARKED = ("off-limits", "pen", "line-through")  # the terms whose points a drawing marks


class BoardKind(ValueKind[Lines]):
    """A board's name, or a list of its lines."""

    form = "A board's name; or a list of straight lines, as `[a1 b1 c1, a1 a2 a3]`"

    def parse(self, written: object) -> Lines:
        if isinstance(written, list | tuple):
            return board_of(map(str, written))
        if grid := grid_named(str(written).lower()):
            return grid
        if str(written).lower() not in named_boards():
            raise LudarchiveError(unknown("board", written, [*named_boards(), "grid-5x5"]))
        return named_boards()[str(written).lower()]

    def encode(self, value: Lines) -> list[int]:
        return [word for line in value.lines for word in (*map(spot, line), 0)]

    def say(self, value: Lines) -> str:
        drawn = f"{count(len(value.sites), 'point')} on {count(len(value.lines), 'line')}"
        return f"The board is {value.described or drawn}."

    def write(self, value: Lines) -> str:
        return value.name or f"[{', '.join(' '.join(line) for line in value.lines)}]"

    def identify(self, value: Lines) -> str:
        return repr(sorted(min(line, line[::-1]) for line in value.lines))


class PointsKind(ValueKind[Points]):
    """Some points of the board."""

    form = "Points, as `a1 b2`"

    def __init__(self, sentence: str, conjunction: str) -> None:
        self.sentence, self.conjunction = sentence, conjunction

    def parse(self, written: object) -> Points:
        if not (points := _points(written)):
            raise LudarchiveError("Give at least one point, as c3.")
        return points

    def encode(self, value: Points) -> list[int]:
        return [*map(spot, value)]

    def say(self, value: Points) -> str:
        return self.sentence.format(series(value, self.conjunction))

    def write(self, value: Points) -> str:
        return " ".join(value)


class SidesKind(ValueKind[tuple[Points, Points]]):
    """Some points for each side."""

    form = "Each side's points, as `{first: a1 b1, second: a5 b5}`"

    def parse(self, written: object) -> tuple[Points, Points]:
        if not (sides := by_side(written)):
            raise LudarchiveError("Give the points of each side, as {first: a1 b1, second: a5 b5}.")
        return _points(sides[0]), _points(sides[1])

    def encode(self, value: tuple[Points, Points]) -> list[int]:
        return [*map(spot, value[0]), 0, *map(spot, value[1])]

    def write(self, value: tuple[Points, Points]) -> str:
        return f"{{first: {' '.join(value[0])}, second: {' '.join(value[1])}}}"


class OffLimitsKind(SidesKind):
    """The points that each side may not enter."""

    def say(self, value: tuple[Points, Points]) -> str:
        sentences = [
            f"{seat}'s pieces may not enter {series(points, 'or')}."
            for seat, points in zip(SEATS, value, strict=True)
            if points
        ]
        return " ".join(sentences) or "Any piece may enter any point."


class StartKind(SidesKind):
    """The points on which each side begins."""

    def parse(self, written: object) -> tuple[Points, Points]:
        first, second = super().parse(written)
        if {*first} & {*second}:
            raise LudarchiveError("Two pieces start on one point.")
        return first, second

    def say(self, value: tuple[Points, Points]) -> str:
        south, north = (
            f"{count(len(points), 'piece')} on {series(points)}"
            if points
            else "no piece on the board"
            for points in value
        )
        return f"South begins with {south}; North with {north}."


class PairsKind(ValueKind[tuple[Points, ...]]):
    """A list such as [a1-e5, a5-e1], or one word that stands for no restriction."""

    @property
    def form(self) -> str:
        return f"`{self.free_word}`; or a list, as `[a1-e5, a5-e1]`"

    def __init__(self, free_word: str, free_sentence: str, sentence: str, conjunction: str) -> None:
        self.free_word, self.free_sentence = free_word, free_sentence
        self.sentence, self.conjunction = sentence, conjunction

    def parse(self, written: object) -> tuple[Points, ...]:
        text = re.sub(r"\s*[-–]\s*", "-", joined(written).lower())
        if text.strip() == self.free_word:
            return ()
        pairs = {points_in(item.replace("-", " ")) for item in text.replace(",", " ").split()}
        if not pairs or any(len(pair) not in (1, 2) for pair in pairs):
            raise LudarchiveError(f"Write “{self.free_word}”, or a list such as [a1-e5, a5-e1].")
        if 2 * len(pairs) >= MAX_SPOT_LIST:
            raise LudarchiveError(f"The list must be shorter than {MAX_SPOT_LIST // 2}.")
        return tuple(sorted(pairs))

    def encode(self, value: tuple[Points, ...]) -> list[int]:
        return [spot(point) for pair in value for point in (pair[0], pair[-1])]

    def say(self, value: tuple[Points, ...]) -> str:
        if not value:
            return self.free_sentence
        return self.sentence.format(series(("–".join(pair) for pair in value), self.conjunction))

    def write(self, value: tuple[Points, ...]) -> str:
        return f"[{', '.join('-'.join(pair) for pair in value)}]" if value else self.free_word


def points_named(values: Mapping[str, Any], *terms: str) -> frozenset[str]:
    parts = (part for term in terms for part in values.get(term, ()))
    return frozenset(point for part in parts for point in joined(part).split())


def misfits(values: Mapping[str, Any]) -> Iterator[str]:
    """What the values of a game of pieces name that its board does not have."""
    board: Lines = values["board"]
    for term in ("start", "first-move", "king-lines", *MARKED):
        for point in sorted(points_named(values, term) - {*board.sites}):
            yield f"“{term}” names {point}, which is not on the board."
    for ends in values.get("king-lines", ()):
        if len(set(ends)) < 2 or not board.joins(*ends):
            yield f"“king-lines” names {'-'.join(ends)}, which is no line of the board."


def _points(written: object) -> Points:
    points = points_in(joined(written))
    if len(set(points)) < len(points):
        raise LudarchiveError(f"A point is named twice in “{joined(written)}”.")
    if len(points) > MAX_POINTS:
        raise LudarchiveError(f"A board has at most {MAX_POINTS} points.")
    return tuple(sorted(points, key=spot))
