"""A phrase without its words: where it stands, its length and a digest.

All three are taken with each run of white space made one space, so a text's layout does not matter.
"""

import hashlib
import re
from functools import lru_cache

from ..archive.text import collapse

SEAL = re.compile(r"sealed ([0-9]{1,8}) ([0-9]{1,8}) ([0-9a-f]{8})")
ELLIPSIS = re.compile(r"(?:^|\s+)(?:…|\.\.\.)(?:\s+|$)")  # between the two ends of a passage


@lru_cache(maxsize=16384)
def is_sealed(phrase: str) -> bool:
    """Whether a phrase, or each end of a passage, has no words."""
    ends = ELLIPSIS.split(phrase.strip(), maxsplit=1)
    return bool(phrase.strip()) and all(SEAL.fullmatch(end) for end in ends if end)


def seal(text: str, span: range) -> str:
    words = collapse(text[span.start : span.stop])
    return f"sealed {_flattened(text)[1].index(span.start)} {len(words)} {_digest(words)}"


@lru_cache(maxsize=1024)
def unseal(token: str, text: str) -> range | None:
    """Where the phrase stands. One that has moved is found again, if it stands only once."""
    match = SEAL.fullmatch(token)
    if not match or not (length := int(match[2])):
        return None
    flat, places = _flattened(text)
    starts = range(len(flat) - length + 1)

    def fits(start: int) -> bool:
        return start in starts and _digest(flat[start : start + length]) == match[3]

    found = [int(match[1])] if fits(int(match[1])) else list(filter(fits, starts))
    return range(places[found[0]], places[found[0] + length - 1] + 1) if len(found) == 1 else None


def _digest(words: str) -> str:
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:8]


@lru_cache(maxsize=64)
def _flattened(text: str) -> tuple[str, list[int]]:
    """With single spaces, and the place that each of its characters has in the text."""
    places: list[int] = []
    for run in re.finditer(r"\S++(?:\s\S++)*+", text):
        places += range(run.start(), run.end() + 1)
    return collapse(text), places
