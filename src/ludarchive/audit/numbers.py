"""Numbers in figures or words, alone or as a choice: `twenty-four`, `6, 8 or 12`, `5-10`.

>>> [sorted(each.values) for each in numerals("en").find("two rows of five to seven holes")]
[[2], [5, 6, 7]]
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from .vocabulary import vocabulary
from .words import Word, words_of

MOST_DIGITS = 3  # more make a year or a catalogue's number
LONGEST_LIST = 8
WIDEST_RANGE = 40

Spelling = tuple[str, ...]


class Number(NamedTuple):
    values: frozenset[int]
    start: int
    stop: int


class Numerals:
    """How one language writes the numbers from 0 to 999."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self._spelled = {_spelling(name): value for value, name in _names(given)}
        self._beginnings = {each[:n] for each in self._spelled for n in range(1, len(each) + 1)}
        self._first_words = {each[0] for each in self._spelled}
        self._links = {_spelling(name): "or" for name in _split(given["or"])}
        self._links |= {_spelling(name): "to" for name in _split(given["to"])}
        self._links |= {(",", *each): "or" for each, link in self._links.items() if link == "or"}
        self._links |= {(",",): ",", ("-",): "to"}
        self._longest_link = max(map(len, self._links))
        self._between = _spelling(given["between"])[0]

    def find(self, text: str) -> list[Number]:
        """Each number or choice of numbers in a text, with its offsets."""
        return [each for each in self.read(words_of(text)) if isinstance(each, Number)]

    def read(self, words: Sequence[Word]) -> Iterator[Word | Number]:
        """The same words, but with those of each number or choice of numbers made one item."""
        texts = [word.text for word in words]
        at = 0
        while at < len(words):
            text = texts[at]
            may_start = text in self._first_words or text.isdecimal()
            if may_start and (first := self._single(texts, at)):
                values, stop = self._choice(texts, at, *first)
                yield Number(frozenset(values), words[at].start, words[stop - 1].stop)
                at = stop
            else:
                yield words[at]
                at += 1

    def _single(self, texts: list[str], at: int) -> tuple[int, int] | None:
        """The number that starts at a word, and the index of the word after it."""
        if texts[at].isdecimal():
            return (int(texts[at]), at + 1) if len(texts[at]) <= MOST_DIGITS else None
        found, stop = None, at + 1
        while stop <= len(texts) and (spelling := tuple(texts[at:stop])) in self._beginnings:
            if spelling in self._spelled:
                found = self._spelled[spelling], stop
            stop += 1
        return found

    def _choice(self, texts: list[str], at: int, first: int, stop: int) -> tuple[list[int], int]:
        """Commas alone make no choice: “2x6, 4 in each hole” holds none."""
        values, settled = [first], ([first], stop)
        for _ in range(LONGEST_LIST):
            if not (following := self._following(texts, stop)):
                break
            link, value, stop = following
            if link == "to" or (link == "or" and at and texts[at - 1] == self._between):
                if not 0 < value - values[-1] <= WIDEST_RANGE:
                    break
                return [*values, *range(values[-1] + 1, value + 1)], stop
            values = [*values, value]
            if link == "or":
                settled = values, stop
        return settled

    def _following(self, texts: list[str], at: int) -> tuple[str, int, int] | None:
        """The link to a further number, that number and its end, unless it starts a size: 4x8."""
        for start in range(at + 1, min(at + self._longest_link + 1, len(texts))):
            link = self._links.get(tuple(texts[at:start]))
            if link and (number := self._single(texts, start)):
                return None if texts[number[1] : number[1] + 1] == ["x"] else (link, *number)
        return None


@cache
def numerals(language: str) -> Numerals:
    return Numerals(vocabulary(language)["numbers"])


def _names(given: Mapping[str, Any]) -> Iterable[tuple[int, str]]:
    """Every number with each of its names, the compound ones built from their parts."""
    names = [(value, name) for value, each in given["names"].items() for name in _split(each)]
    tens = [(value, name) for value, name in names if value in range(20, 100, 10)]
    units = [(value, name) for value, name in names if 0 < value < 10]
    hundreds = [(value, name) for value, name in names if value >= 100]
    for larger, forms in ((tens, given["tens"]), (hundreds, given["hundreds"])):
        smaller = units if larger is tens else [each for each in names if 0 < each[0] < 100]
        names += [
            (large + small, form.format(large=large_name, small=small_name))
            for (large, large_name), (small, small_name), form in product(larger, smaller, forms)
        ]
    return names


def _split(names: str) -> list[str]:
    return [name.strip() for name in names.split("|")]


def _spelling(name: str) -> Spelling:
    return tuple(word.text for word in words_of(name))
