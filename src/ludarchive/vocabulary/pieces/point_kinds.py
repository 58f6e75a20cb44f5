"""Kinds of value that name the points of a board."""

import re

from ...boards.lines import Points, coordinates, points_in
from ...errors import LudarchiveError
from ...kernel.core.state import MAX_SITES
from ...kernel.pieces.table import MAX_PAIRS
from ...wording import SEATS, count, series
from ..kinds import Number, ValueKind, by_side, joined

MAX_STACK = 99


class PointsKind(ValueKind[Points]):
    """Some points of the board."""

    form = "Points, as `a1 b2`"

    def __init__(self, sentence: str, conjunction: str) -> None:
        self.sentence, self.conjunction = sentence, conjunction

    def parse(self, written: object) -> Points:
        if not (points := _points(written)):
            raise LudarchiveError("Give at least one point, as c3.")
        return points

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

    def is_on(self, value: tuple[Points, Points]) -> bool:
        return any(value)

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
        if len(pairs) >= MAX_PAIRS:
            raise LudarchiveError(f"The list must be shorter than {MAX_PAIRS}.")
        return tuple(sorted(pairs))

    def say(self, value: tuple[Points, ...]) -> str:
        if not value:
            return self.free_sentence
        return self.sentence.format(series(("–".join(pair) for pair in value), self.conjunction))

    def write(self, value: tuple[Points, ...]) -> str:
        return f"[{', '.join('-'.join(pair) for pair in value)}]" if value else self.free_word


class StacksKind(ValueKind[tuple[tuple[str, int], ...]]):
    """Starting points on which several pieces stand."""

    form = "Points, each with how many pieces it holds, as `b2*5 d4*5`"

    def parse(self, written: object) -> tuple[tuple[str, int], ...]:
        stacks = [word.partition("*") for word in joined(written).lower().replace(",", " ").split()]
        if not stacks or not all(star for _, star, _ in stacks):
            raise LudarchiveError("Give each stack as its point and its height: b2*5.")
        heights = {point: Number(2, MAX_STACK, "", "").parse(height) for point, _, height in stacks}
        return tuple(
            (point, heights[point]) for point in _points([point for point, _, _ in stacks])
        )

    def say(self, value: tuple[tuple[str, int], ...]) -> str:
        stacks = series(f"{height} on {point}" for point, height in value)
        return (
            f"Pieces begin in stacks, {stacks}, and only the top one of a stack moves or is taken."
        )

    def write(self, value: tuple[tuple[str, int], ...]) -> str:
        return " ".join(f"{point}*{height}" for point, height in value)


def _points(written: object) -> Points:
    points = points_in(joined(written))
    if len(set(points)) < len(points):
        raise LudarchiveError(f"A point is named twice in “{joined(written)}”.")
    if len(points) > MAX_SITES:
        raise LudarchiveError(f"A board has at most {MAX_SITES} points.")
    return tuple(sorted(points, key=lambda point: coordinates(point)[::-1]))
