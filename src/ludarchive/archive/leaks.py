"""Withheld words that stand a second time, somewhere that is published."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote_plus

from .documents import Document, Key
from .model import field_name
from .records import OBJECTS, Record
from .text import fold

RUN = 10  # words in a row that count as a passage
SHORTEST = 4  # a shorter quotation than RUN counts if it is repeated whole, and has this many


class WithheldWords:
    def __init__(self) -> None:
        self._records: dict[tuple[str, ...], str] = {}  # by each run of their words
        self._lengths: set[int] = set()

    def add(self, record: Record, translations: Iterable[str] = ()) -> None:
        """The editor's words around a quotation, or on an object, recur innocently and are left out."""
        quotations = [record.content[span.start : span.stop] for span, _ in record.quoted]
        unmarked = (
            [] if record.type in OBJECTS and record.redistribute is None else [record.content]
        )
        for text in (*(quotations or unmarked), *translations):
            self.add_text(record.id, text, SHORTEST)

    def add_text(self, name: str, text: str, shortest: int = RUN) -> None:
        words = _words(text)
        if (length := min(len(words), RUN)) >= shortest:
            self._lengths.add(length)
            for run in _runs(words, length):
                self._records.setdefault(run, name)

    def found_in(self, text: str) -> tuple[str, str] | None:
        """The record whose words a text repeats, and the first of those words."""
        words = _words(text) if self._records else []
        runs = (run for length in sorted(self._lengths) for run in _runs(words, length))
        return next(
            ((self._records[run], " ".join(run)) for run in runs if run in self._records), None
        )


def texts_in(document: Document) -> Iterator[tuple[tuple[Key, ...], str]]:
    """Every text of a file, with the keys that lead to it."""
    pending: list[tuple[tuple[Key, ...], object]] = [((), document.data)]
    while pending:
        keys, value = pending.pop()
        if isinstance(value, str):
            yield keys, value
        elif isinstance(value, dict):
            pending += [((*keys, field_name(key)), each) for key, each in value.items()]
        elif isinstance(value, list):
            pending += [((*keys, index), each) for index, each in enumerate(value)]


def _words(text: str) -> list[str]:
    """A link to a search in a book may hold a whole passage, so addresses are decoded."""
    return re.findall(r"[^\W\d_]+", fold(unquote_plus(text)))


def _runs(words: list[str], length: int) -> Iterator[tuple[str, ...]]:
    return (tuple(words[start : start + length]) for start in range(len(words) - length + 1))
