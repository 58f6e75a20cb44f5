"""Kinds of value that are made of several numbers."""

import re
from dataclasses import dataclass
from itertools import groupby

from ..errors import LudarchiveError
from ..kernel.core.state import MAX_SITES
from ..kernel.sowing.table import MAX_COUNT
from ..wording import count, series
from .kinds import Number, ValueKind, by_side, joined

Counts = tuple[int, ...]
MAX_START = 99
LONG_ROW = 8  # a side with more holes than this most often has two rows
# The two numbers past MAX_COUNT stand for all larger even numbers, and all larger odd ones.
OPEN_ENDED = {
    "even": (tuple(range(2, MAX_COUNT + 3, 2)), "an even number of"),
    "odd": (tuple(range(1, MAX_COUNT + 3, 2)), "an odd number of"),
}


@dataclass(frozen=True)
class CountsKind(ValueKind[Counts]):
    """A set of numbers, each of which will do."""

    sentence: str  # with {} for the numbers
    noun: str = ""  # what they count; without it they are places in a row

    @property
    def form(self) -> str:
        return f"Numbers up to {MAX_COUNT}, as `2 3` or `1-4`" + (
            "; or `even` or `odd`" if self.noun else ""
        )

    def parse(self, written: object) -> Counts:
        text = re.sub(r"\s*[-–]\s*", "-", joined(written).strip().lower())
        if self.noun and text in OPEN_ENDED:
            return OPEN_ENDED[text][0]
        numbers: set[int] = set()
        for word in re.split(r"(?:[\s,]|\bor\b)+", text):
            span = re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", word)
            if not span or not 1 <= int(span[1]) <= int(span[2] or span[1]) <= MAX_COUNT:
                raise LudarchiveError(
                    f"“{written}” will not do here. {self.form.replace('`', '')}."
                )
            numbers.update(range(int(span[1]), int(span[2] or span[1]) + 1))
        return tuple(sorted(numbers))

    def say(self, value: Counts) -> str:
        word = self.write(value)
        said = OPEN_ENDED[word][1] if word in OPEN_ENDED else series(value, "or")
        if self.noun:
            said += f" {self.noun}{'' if value == (1,) else 's'}"
        return self.sentence.format(said)

    def write(self, value: Counts) -> str:
        words = (word for word, (numbers, _) in OPEN_ENDED.items() if numbers == value)
        return next(words, _spaced(value))


class RowsKind(ValueKind[tuple[Counts, Counts]]):
    """The counters in each hole, row by row from its owner's edge and left."""

    form = "A number for each hole from its owner's left, as `0 3 3`; or `{first: …, second: …}`"

    def parse(self, written: object) -> tuple[Counts, Counts]:
        first, second = map(self._row, by_side(written) or (written, written))
        return first, second

    def _row(self, written: object) -> Counts:
        words = re.split(r"[\s,-]+", joined(written).strip())
        row = tuple(map(Number(0, MAX_START, "", "").parse, words))
        if len(row) > MAX_SITES or not any(row):
            raise LudarchiveError(f"A row has some counters, in at most {MAX_SITES} holes.")
        return row

    def say(self, value: tuple[Counts, Counts]) -> str:
        south, north = map(_in_runs, value)
        order = ", nearest row first" * (len(value[0]) > LONG_ROW)
        if south == north:
            return f"From each player's left{order}, the holes begin with {south} counters."
        return (
            f"From their own left{order}, South's holes begin with {south} counters; "
            f"North's with {north}."
        )

    def write(self, value: tuple[Counts, Counts]) -> str:
        south, north = map(_spaced, value)
        return south if south == north else f"{{first: {south}, second: {north}}}"


@dataclass(frozen=True)
class HandKind(ValueKind[int | Counts]):
    """What each player has still to bring into play: one number where they are equal."""

    noun: str
    form = f"A number from 1 to {MAX_SITES}; or one for each side, as `{{first: 20, second: 0}}`"

    def parse(self, written: object) -> int | Counts:
        if sides := by_side(written):
            south, north = map(Number(0, MAX_SITES, "", "").parse, sides)
            if south != north:
                return south, north
            written = south
        return Number(1, MAX_SITES, "", "").parse(written)

    def say(self, value: int | Counts) -> str:
        if isinstance(value, int):
            return f"Each player begins with {count(value, self.noun)} in hand."
        south, north = (count(number, self.noun) if number else "none" for number in value)
        return f"South begins with {south} in hand; North with {north}."

    def write(self, value: int | Counts) -> str:
        return str(value) if isinstance(value, int) else "{{first: {}, second: {}}}".format(*value)


def _in_runs(numbers: Counts) -> str:
    """A long row is mostly alike: `2 (14 times), 0 and 1`."""
    said: list[object] = []
    for number, alike in groupby(numbers):
        times = len([*alike])
        said += (
            [f"{number} ({times} times)"]
            if len(numbers) > LONG_ROW and times > 3
            else [number] * times
        )
    return series(said)


def _spaced(numbers: Counts) -> str:
    return " ".join(map(str, numbers))
