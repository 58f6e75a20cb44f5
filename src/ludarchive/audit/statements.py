"""What a summary or a quotation states about each aspect of a game."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from ..archive.languages import UNDETERMINED, guess_language
from ..archive.records import Record
from ..games.anchor import Text
from ..wording import series
from .phrasebook import Found, Passage
from .vocabulary import LANGUAGES

ASPECTS = BOARD, COUNTERS, PIECES, DIRECTION, CAPTURE, WINNING = (
    "board size",
    "counters in a hole",
    "number of pieces",
    "direction",
    "count that captures",
    "way of winning",
)
PARTS = {"length": "{} in a row", "rows": "{} rows", "places": "{} places"}
MOST_ROW_COUNTS = 3
STORES = 2

Values = frozenset[object]


@dataclass(frozen=True)
class Statement:
    """One phrase, and what it is read to mean."""

    span: range
    meaning: str
    measure: str  # a board may be given by its size, or by one of `PARTS` alone
    values: dict[str, Values]  # by its own measure, and by the others that follow from it
    weak: bool
    bound: str = ""  # “at least” or “at most”, if its values are only a limit

    @property
    def value(self) -> Values:
        return self.values[self.measure]

    def stretches_to(self, other: "Statement", measure: str) -> bool:
        """Whether it is a limit, within which something that the other allows may lie."""
        if not self.bound:
            return False
        within = operator.le if self.bound == "at least" else operator.ge
        return self.bound == other.bound or any(
            all(map(within, _parts(limit), _parts(value)))
            for limit, value in product(self.values[measure], other.values[measure])
        )


def _parts(value: object) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


class Account:
    """The summary of a record, or its quotations taken together."""

    def __init__(self, record: Record, field: Text) -> None:
        self.record, self.field = record, field
        self.text = record.rules if field == "summary" else record.content
        stretches = _summary(record) if field == "summary" else record.quoted
        spoken = [(span, language.split("-")[0]) for span, language in stretches]
        self.is_read = bool(spoken) and all(language in LANGUAGES for _, language in spoken)
        passages = [
            Passage(self.text, span, language)
            for span, given in spoken
            for language in LANGUAGES
            if given in (language, UNDETERMINED)  # a few words seldom show their language
        ]
        self.statements = {aspect: _statements(passages, aspect) for aspect in ASPECTS}
        # Silent means without even the words in which the aspect might be put some other way.
        self.silent_on = {
            aspect
            for aspect, statements in self.statements.items()
            if not statements and not any(passage.hints_at(aspect) for passage in passages)
        }


def _statements(passages: list[Passage], aspect: str) -> list[Statement]:
    """In the order of the text. The weak count only where there are no others."""
    found = (each for passage in passages for each in passage.find(aspect, aspect == BOARD))
    statements = [statement for each in found for statement in _interpret(each, aspect)]
    strong = [each for each in statements if not each.weak]
    return sorted(strong or statements, key=lambda each: (each.span.start, each.span.stop))


def _summary(record: Record) -> list[tuple[range, str]]:
    language = "en" if record.is_from_dlp else guess_language(record.rules)
    return [(range(len(record.rules)), language if language in LANGUAGES else "en")]


def _interpret(found: Found, aspect: str) -> Iterator[Statement]:
    """A phrase with neither a meaning nor a number is listed only so that it is passed over."""
    side = found.numbers.get("side")
    numbers = {"rows": side, "length": side} if side else found.numbers
    values: dict[str, Values]
    if "rows" in numbers and "length" in numbers:
        if len(numbers["rows"]) > MOST_ROW_COUNTS:
            return
        values = _board(numbers["rows"], numbers["length"], "lines" in found.means)
        meaning = f"{_in_words(numbers['rows'])} by {_in_words(numbers['length'])}"
    elif part := next((each for each in PARTS if each in numbers), None):
        values, meaning = {part: numbers[part]}, PARTS[part].format(_in_words(numbers[part]))
    elif "holding" in numbers:  # which may or may not count the last counter sown
        values = {"count": numbers["holding"] | {each + 1 for each in numbers["holding"]}}
        meaning = f"{_in_words(numbers['holding'])}, before or after the last counter"
    elif "count" in numbers:
        if numbers["count"] == {1} and aspect != CAPTURE:  # as in “drops one in each hole”
            return
        values, meaning = {"count": numbers["count"]}, _in_words(numbers["count"])
    elif found.means:
        values, meaning = {"choice": frozenset(found.means)}, series(found.means, "or")
    else:
        return
    meaning = f"{found.bound} {meaning}".lstrip()
    yield Statement(found.span, meaning, next(iter(values)), values, found.weak, found.bound)


def _board(rows: frozenset[int], length: frozenset[int], in_lines: bool) -> dict[str, Values]:
    """A board is the same when turned, and a grid of lines has one square fewer each way."""
    sizes = {(min(pair), max(pair)) for pair in product(rows, length)}
    squares = {(short - 1, long - 1) for short, long in sizes if in_lines}
    places = {short * long for short, long in sizes | squares}
    places |= {short * long + STORES for short, long in sizes if short == 2}
    return {
        "size": frozenset(sizes | squares),
        "length": rows | length,
        "rows": rows | length,
        "places": frozenset(places),
    }


def _in_words(numbers: frozenset[int]) -> str:
    ordered = sorted(numbers)
    if len(ordered) > 2 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return f"{ordered[0]} to {ordered[-1]}"
    return series(ordered, "or")
