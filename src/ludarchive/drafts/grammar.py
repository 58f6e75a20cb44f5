"""Patterns of words that carry meanings. families/sowing.yaml explains their notation.

The notation has no repetition, so the work of a match does not grow with the text.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from .tokens import PASSED_OVER, Token

SYMBOL = re.compile(r"\{[^}]*\}|<[^>]*>|[()|?]|[^\s()|?]+")
NOTHING, ANYTHING = "", "*"  # stand among the words with which a pattern may open


class Meaning(NamedTuple):
    slot: str  # a term of the vocabulary, or something from which one is worked out
    force: str  # = states, ~ implies, ? only repeats what another clause must state
    values: tuple[str, ...]  # any one of them


Match = tuple[int, tuple[Meaning, ...]]  # where it ends, and what it means


class Pattern(ABC):
    openings = frozenset([ANYTHING])

    @abstractmethod
    def matches(self, tokens: Sequence[Token], at: int) -> list[Match]: ...


class Words(Pattern):
    def __init__(self, words: Iterable[str]) -> None:
        self.openings = frozenset(words)

    def matches(self, tokens: Sequence[Token], at: int) -> list[Match]:
        return [(at + 1, ())] if at < len(tokens) and tokens[at].text in self.openings else []


class Means(Pattern):
    openings = frozenset([NOTHING])

    def __init__(self, written: str) -> None:
        parts = re.findall(r"([a-z-]+)([=~?])(\S*)", written)
        self.meanings = tuple(
            Meaning(slot, force, tuple(filter(None, values.split("/"))))
            for slot, force, values in parts
        )

    def matches(self, tokens: Sequence[Token], at: int) -> list[Match]:
        return [(at, self.meanings)]


class Numbers(Pattern):
    def __init__(self, written: str) -> None:
        self.slot, _, self.manner = written.partition(" ")

    def matches(self, tokens: Sequence[Token], at: int) -> list[Match]:
        numbers = tokens[at].numbers if at < len(tokens) else ()
        if not numbers or (len(numbers) > 1 and not self.manner):
            return []
        after, before = tokens[at].text, " ".join(str(number + 1) for number in numbers)
        values = {
            "any": tuple(map(str, numbers)),
            "before": (before,),
            "before-or-after": (after, before),
        }.get(self.manner, (after,))
        force = "~" if self.manner == "before-or-after" else "="
        return [(at + 1, (Meaning(self.slot, force, values),) if self.slot else ())]


class Name(Pattern):
    """A word that the grammar does not know, such as the animal that a piece stands for."""

    def __init__(self, slot: str, known: set[str]) -> None:
        self.slot, self.known = slot, known

    def matches(self, tokens: Sequence[Token], at: int) -> list[Match]:
        if at == len(tokens) or tokens[at].text in self.known or not tokens[at].text.isalpha():
            return []
        name = re.sub(r"e?s$|e$", "", tokens[at].text)  # the same for one as for many
        return [(at + 1, (Meaning(self.slot, "=", (name,)),) if self.slot else ())]


class Series(Pattern):
    def __init__(self, parts: Sequence[Pattern]) -> None:
        self.parts = parts
        self.openings = frozenset([NOTHING])
        for part in parts:
            if NOTHING in self.openings:
                self.openings = self.openings - {NOTHING} | part.openings

    def matches(self, tokens: Sequence[Token], at: int) -> list[Match]:
        found: list[Match] = [(at, ())]
        for part in self.parts:
            so_far, found = found, []
            for start, meanings in so_far:
                for end, more in part.matches(tokens, start):
                    found.append((end, meanings + more))
            if not found:
                break
        return found


class Either(Pattern):
    def __init__(self, options: Sequence[Pattern]) -> None:
        self.openings = frozenset(word for option in options for word in option.openings)
        self.by_opening = {
            word: [each for each in options if each.openings & {word, NOTHING, ANYTHING}]
            for word in {*self.openings, NOTHING}
        }

    def matches(self, tokens: Sequence[Token], at: int) -> list[Match]:
        word = tokens[at].text if at < len(tokens) else NOTHING
        found = []
        for option in self.by_opening.get(word) or self.by_opening[NOTHING]:
            found += option.matches(tokens, at)
        return found


class Grammar:
    """Named patterns, each of which may use those before it."""

    def __init__(self, terms: Mapping[str, str]) -> None:
        self.words: set[str] = set()
        self._terms: dict[str, Pattern] = {}
        for name, written in terms.items():
            self._terms[name] = self.pattern(written)

    def pattern(self, written: str) -> Pattern:
        return self._group(iter(SYMBOL.findall(written)))

    def _group(self, symbols: Iterable[str]) -> Pattern:
        options: list[list[Pattern]] = [[]]
        for symbol in symbols:
            if symbol == ")":
                break
            if symbol == "|":
                options.append([])
            elif symbol == "?":
                options[-1][-1] = Either([options[-1][-1], Series([])])
            elif symbol not in PASSED_OVER:
                options[-1].append(self._group(symbols) if symbol == "(" else self._part(symbol))
        series = [parts[0] if len(parts) == 1 else Series(parts) for parts in options]
        return series[0] if len(series) == 1 else Either(series)

    def _part(self, symbol: str) -> Pattern:
        if symbol[0] == "{":
            return Means(symbol[1:-1])
        if symbol[0] == "<":
            return Numbers(symbol[1:-1])
        if symbol[0] == "@":
            return Name(symbol[1:], self.words)
        if symbol.isupper():
            return self._terms[symbol]
        words = {
            word.replace("+", ending).replace("_", " ")
            for word in symbol.split("/")
            for ending in ("", "s")
        }
        self.words |= words
        return Words(words)
