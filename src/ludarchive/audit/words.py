"""A text as a row of words, each of which knows where it stands."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..archive.text import fold

# Apostrophes, brackets, white space and the hyphens within words only part one word from the next.
WORD = re.compile(
    r"[^\W\d_]+(?:[\u0300-\u036f]+[^\W\d_]*)*"  # letters, even with their accents split off
    r"|[0-9]+(?:\.[0-9]+)*"
    r"|[.!?,;:×]|[-–](?=\s*[0-9])"
)
ALIKE = {"×": "x", "–": "-", "!": ".", "?": "."}


class Word(NamedTuple):
    text: str  # without case or accents
    start: int
    stop: int


def words_of(text: str, within: range | None = None) -> list[Word]:
    """The words, figures and stops of a text, or of one stretch of it."""
    within = range(len(text)) if within is None else within
    found = WORD.finditer(text, within.start, within.stop)
    return [Word(plain(match[0]), *match.span()) for match in found]


@lru_cache(maxsize=1 << 15)
def plain(word: str) -> str:
    return ALIKE.get(word) or fold(word)
