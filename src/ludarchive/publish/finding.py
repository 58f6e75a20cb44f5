"""Searching and sorting records. `browser/find/search.js` does the same in the browser."""

import math
import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any

from ..archive.text import fold
from .entries import Entry

SNIPPET = 70  # characters on each side of what was found
TIMES = re.compile(r"(?<=\d) ?[x×] ?(?=\d)")  # as in a board's size


class Order(StrEnum):
    EARLIEST = "earliest"
    LATEST = "latest"
    GAME = "game"


SORT_KEYS: dict[Order, Callable[[Entry], Any]] = {
    Order.EARLIEST: lambda entry: entry.span or (math.inf,),
    Order.LATEST: lambda entry: (-entry.span[1], -entry.span[0]) if entry.span else (math.inf,),
    Order.GAME: lambda entry: (not entry.game, fold(entry.game)),
}


def in_order(found: list[Entry], order: Order | None) -> list[Entry]:
    """Those with no date, or no game, come last."""
    return sorted(found, key=SORT_KEYS[order]) if order else found


def search(among: Iterable[Entry], query: str) -> list[Entry]:
    """The entries that hold every word, or phrase in quotes, of a query. Names count for most."""
    patterns = _patterns(query)
    scored = []
    for entry in among:
        names, text, background = fold(entry.names), fold(entry.text), fold(entry.background)
        scores = [
            20 * bool(each.search(names))
            + 2 * min(len(each.findall(text)), 5)
            + bool(each.search(background))
            for each in patterns
        ]
        if all(scores):
            scored.append((sum(scores), entry))
    return [entry for _, entry in sorted(scored, key=lambda pair: -pair[0])]


def _patterns(query: str) -> list[re.Pattern[str]]:
    """A term starts a word, in scripts that have spaces between their words."""
    parts = re.findall(r'["“]([^"”]+)["”]|([^\s"“”]+)', TIMES.sub("x", fold(query)))
    terms = filter(None, (phrase.strip() or word.strip(".,;:!?()") for phrase, word in parts))
    return [re.compile("(?<![a-z0-9])" + TIMES.sub(" ?[x×] ?", re.escape(t))) for t in terms]


def snippet(entry: Entry, query: str) -> str:
    """Around a term in the record's own texts or, failing that, in its game's description."""
    for label, text in (("", entry.text), ("About the game: ", entry.description)):
        words = text.split(" ")
        folded = " ".join(fold(word).replace(" ", "") for word in words)
        for pattern in _patterns(query):
            if found := pattern.search(folded):
                start = len(" ".join(words[: folded.count(" ", 0, found.start())]))
                return label + excerpt(
                    text, max(0, start - SNIPPET), start + len(found[0]) + SNIPPET
                )
    return excerpt(entry.text, 0, 2 * SNIPPET)


def excerpt(text: str, start: int, stop: int) -> str:
    """Whole words, with an ellipsis wherever some are left out."""
    start = text.rfind(" ", 0, start) + 1
    stop = end if (end := text.find(" ", stop)) >= 0 else len(text)
    return "… " * (start > 0) + text[start:stop] + " …" * (stop < len(text))
