"""Kinds of value that are made of several numbers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..boards.shapes import MAX_POINTS
from ..errors import LudarchiveError
from ..kernel.sowing.table import MAX_COUNT, MAX_HOLES
from ..wording import count, series
from .terms import Number, ValueKind, by_side, joined

Counts = tuple[int, ...]
MAX_START = 99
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

    def encode(self, value: Counts) -> list[int]:
        return [sum(1 << number for number in value)]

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
    """The counters in each hole, from its owner's left."""

    form = "A number for each hole from its owner's left, as `0 3 3`; or `{first: …, second: …}`"

    def parse(self, written: object) -> tuple[Counts, Counts]:
        first, second = map(self._row, by_side(written) or (written, written))
        return first, second

    def _row(self, written: object) -> Counts:
        words = re.split(r"[\s,-]+", joined(written).strip())
        row = tuple(map(Number(0, MAX_START, "", "").parse, words))
        if len(row) > MAX_HOLES or not any(row):
            raise LudarchiveError(f"A row has some counters, in at most {MAX_HOLES} holes.")
        return row

    def encode(self, value: tuple[Counts, Counts]) -> list[int]:
        return [number for row in value for number in (*row, *[0] * (MAX_HOLES - len(row)))]

    def say(self, value: tuple[Counts, Counts]) -> str:
        south, north = map(series, value)
        if south == north:
            return f"From each player's left, the holes begin with {south} counters."
        return (
            f"From their own left, South's holes begin with {south} counters; North's with {north}."
        )

    def write(self, value: tuple[Counts, Counts]) -> str:
        south, north = map(_spaced, value)
        return south if south == north else f"{{first: {south}, second: {north}}}"


class HandKind(ValueKind[int | Counts]):
    """The pieces that each player has to place: one number where they are equal."""

    form = f"A number from 1 to {MAX_POINTS}; or one for each side, as `{{first: 20, second: 0}}`"

    def parse(self, written: object) -> int | Counts:
        if sides := by_side(written):
            south, north = map(Number(0, MAX_POINTS, "", "").parse, sides)
            if south != north:
                return south, north
            written = south
        return Number(1, MAX_POINTS, "", "").parse(written)

    def encode(self, value: int | Counts) -> list[int]:
        return [value, value] if isinstance(value, int) else list(value)

    def say(self, value: int | Counts) -> str:
        if isinstance(value, int):
            return f"Each player begins with {count(value, 'piece')} in hand."
        south, north = (count(number, "piece") if number else "none" for number in value)
        return f"South begins with {south} in hand; North with {north}."

    def write(self, value: int | Counts) -> str:
        return str(value) if isinstance(value, int) else "{{first: {}, second: {}}}".format(*value)


def row_misfits(values: Mapping[str, Any]) -> list[str]:
    """What the values of a sowing game ask of its rows that they do not have."""
    holes, faults = values["holes"], []
    if any(len(row) != holes for row in values.get("start", ())):
        faults.append(f"“start” must give a number for each of the {holes} holes of a row.")
    for term in ("first-hole", "barred-holes"):
        if max(values.get(term, [0])) > holes:
            faults.append(f"“{term}” names a hole past the end of a row of {holes}.")
    if len(values.get("barred-holes", ())) >= holes:
        faults.append("“barred-holes” leaves no hole to sow from.")
    return faults


def _spaced(numbers: Counts) -> str:
    return " ".join(map(str, numbers))
