"""The sentences of a record, and those that no anchor touches."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..archive.records import Record
from ..archive.text import collapse
from ..games.anchor import Text
from .anchors import Texts, passages

# A full stop ends a sentence before a capital, even with the space left out, but not after an initial.
SENTENCE_END = re.compile(
    r"(?=[.!?])"  # spares every other character the tests that follow
    r"(?<!\b[A-Z])(?<!\b[Ff]ig)(?<!\b[Pp]l)(?<!\bcf)(?<!\be\.g)(?<!\b[Ii]\.e)(?<!^\d)(?<!\. \d)"
    r"(?<!\b[Nn]o(?=\. ?\d))(?<!\b[Nn]os)(?<!\bProf)(?<!\bMS)(?<!\bp\.ex)"
    r"(?<![.!?])[.!?]++[\"”’)]*+(?=\s+[\"“‘(¿]?[A-ZÀ-Þ0-9]|[A-Z][a-z])|\n\n"
)
WORD = re.compile(r"[^\W\d_]{2}|\d[x×]\d")  # a rule's bare number, as “2.”, is no sentence


@dataclass(frozen=True)
class Sentence:
    record: str
    text: Text
    words: str


def sentences(text: str, within: range) -> Iterator[range]:
    start = within.start
    ends = [match.end() for match in SENTENCE_END.finditer(text, within.start, within.stop)]
    for end in [*ends, within.stop]:
        part = text[start:end]
        if WORD.search(part):
            yield range(start + len(part) - len(part.lstrip()), start + len(part.rstrip()))
        start = end


def unaccounted(record: Record, texts: Texts) -> Iterator[Sentence]:
    for field in ("quotation", "description", "summary"):
        text, stretches = passages(record, field)
        marked = [
            spot.span
            for anchor, spot in texts.spots
            if spot.record is record and anchor.field == field
        ]
        for sentence in (each for stretch in stretches for each in sentences(text, stretch)):
            if not any(
                span.start < sentence.stop and sentence.start < span.stop for span in marked
            ):
                side: Text = "summary" if field == "summary" else "quotation"
                yield Sentence(record.id, side, collapse(text[sentence.start : sentence.stop]))
