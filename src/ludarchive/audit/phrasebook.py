"""Finding a language's phrases in a text.

Each word of the text becomes one character, and each phrase a regular expression over those
characters. The notation has no open repetition, so the time is linear in the length of the text.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from .numbers import Number, numerals
from .vocabulary import vocabulary
from .words import Word, plain, words_of

NOTATION = re.compile(r"<\w+>|~\d+|!<?\(|\w+|\S")
NUMBER, STOP, OTHER = "#", "/", "_"
OPERATORS = {"(": "(?:", ")": ")", "|": "|", "?": "?", "!(": "(?!", "!<(": "(?<!", "NUMBER": NUMBER}
REACH = 40  # words on either side of a phrase in which its context is sought
BOUND_REACH = 8  # words before a number in which “at least” is sought


class Found(NamedTuple):
    """A phrase in a text."""

    span: range
    means: tuple[str, ...]
    numbers: dict[str, frozenset[int]]
    weak: bool
    bound: str  # “at least”, “at most” or nothing


@dataclass(frozen=True)
class Form:
    """Phrases that mean the same."""

    phrases: list[re.Pattern[str]]
    means: tuple[str, ...]
    near: re.Pattern[str] | None
    unless: re.Pattern[str] | None
    weak: bool


class Phrasebook:
    def __init__(self, language: str) -> None:
        given = vocabulary(language)
        self.numerals = numerals(language)
        self.symbols = {".": STOP}
        self._terms: Mapping[str, str] = given["terms"]
        self.hints = {aspect: self._compile(hint) for aspect, hint in given["hints"].items()}
        self.bounds = {
            bound: (
                re.compile(f"(?:{self._translate(words['before'])})$"),
                self._compile(words["after"]),
            )
            for bound, words in given["bounds"].items()
        }
        self.forms = {
            aspect: [self._form(each) for each in forms] for aspect, forms in given["forms"].items()
        }

    def _form(self, given: Mapping[str, Any]) -> Form:
        near = self._compile(given["near"]) if "near" in given else None
        unless = self._compile(given["unless"]) if "unless" in given else None
        phrases = [self._compile(phrase) for phrase in given["phrases"]]
        return Form(phrases, tuple(given.get("means", ())), near, unless, given.get("weak", False))

    def _compile(self, phrase: str) -> re.Pattern[str]:
        return re.compile(self._translate(phrase))

    def _translate(self, phrase: str) -> str:
        return "".join(map(self._translate_item, NOTATION.findall(phrase)))

    def _translate_item(self, item: str) -> str:
        if item in OPERATORS:
            return OPERATORS[item]
        if item[0] == "<":
            return f"(?P{item}{NUMBER})"
        if item[0] == "~":
            return f"[^{STOP}]{{0,{item[1:]}}}?"
        if item.isupper():
            return f"(?:{self._translate(self._terms[item])})"
        return self.symbols.setdefault(plain(item), chr(0x100 + len(self.symbols)))


@cache
def phrasebook(language: str) -> Phrasebook:
    return Phrasebook(language)


class Passage:
    """A stretch of text, read in one language."""

    def __init__(self, text: str, within: range, language: str) -> None:
        self._book = book = phrasebook(language)
        self._items: list[Word | Number] = list(book.numerals.read(words_of(text, within)))
        self._symbols = "".join(
            NUMBER if isinstance(item, Number) else book.symbols.get(item.text, OTHER)
            for item in self._items
        )

    def hints_at(self, aspect: str) -> bool:
        return bool(self._book.hints[aspect].search(self._symbols))

    def find(self, aspect: str, may_be_open: bool = False) -> Iterator[Found]:
        """Where two phrases overlap, the one that comes first in the word list is taken."""
        taken: set[int] = set()
        for form in self._book.forms[aspect]:
            for match in (m for phrase in form.phrases for m in phrase.finditer(self._symbols)):
                words = range(*match.span())
                if not taken.isdisjoint(words):
                    continue
                bound, whole = self._bound(words) if may_be_open else ("", words)
                if span := self._in_context(whole, form):
                    taken.update(words)
                    yield Found(span, form.means, self._numbers(match), form.weak, bound)

    def _bound(self, words: range) -> tuple[str, range]:
        """The end at which a phrase's numbers are a limit, and the phrase with the words that say so."""
        symbols = self._symbols
        numbers = [at for at in words if symbols[at] == NUMBER]
        for bound, (before, after) in self._book.bounds.items():
            for at in numbers:
                found = before.search(symbols, max(at - BOUND_REACH, 0), at)
                if found := found or after.match(symbols, at + 1):
                    return bound, range(
                        min(words.start, found.start()), max(words.stop, found.end())
                    )
        return "", words

    def _in_context(self, words: range, form: Form) -> range | None:
        """The offsets of a phrase and the context that it needs, if its sentence is right for it."""
        symbols, first, stop = self._symbols, words.start, words.stop
        start = max(first - REACH, symbols.rfind(STOP, max(first - REACH, 0), first) + 1)
        end = stop + len(symbols[stop : stop + REACH].partition(STOP)[0])
        if form.unless and form.unless.search(symbols, start, end):
            return None
        if form.near:
            nearby = [match.span() for match in form.near.finditer(symbols, start, end)]
            if not nearby:
                return None
            wider = [range(min(first, each[0]), max(stop, each[1])) for each in nearby]
            words = min(wider, key=len)
        return range(self._items[words[0]].start, self._items[words[-1]].stop)

    def _numbers(self, match: re.Match[str]) -> dict[str, frozenset[int]]:
        items = {name: self._items[match.start(name)] for name in match.groupdict() if match[name]}
        return {name: item.values for name, item in items.items() if isinstance(item, Number)}
