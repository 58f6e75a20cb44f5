"""Finding a game's anchors in its records, and the sentences that none of them touches."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..archive.documents import Key
from ..archive.records import Record
from ..archive.text import collapse, fold, occurrences
from ..errors import LudarchiveError, unknown
from ..games.anchor import Anchor, Text
from ..games.gamefile import GameFile

# A full stop ends a sentence before a capital, even with the space left out, but not after an initial.
SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b[Ff]ig)(?<!\b[Pp]l)(?<!\bcf)(?<!\be\.g)(?<!\b[Ii]\.e)(?<!^\d)(?<!\. \d)"
    r"(?<![.!?])[.!?]++[\"”’)]*+(?=\s+[\"“‘(¿]?[A-ZÀ-Þ0-9]|[A-Z][a-z])|\n\n"
)


@dataclass(frozen=True)
class Sentence:
    record: str
    text: Text
    words: str


def anchors_in(file: GameFile) -> Iterator[tuple[list[Key], Anchor]]:
    """Every anchor of a file, with the keys that lead to it."""
    holders: list[tuple[list[Key], object, Sequence[str]]] = [([], file, ["context"])]
    for name, question in file.questions.items():
        for each, answer in question.answers.items():
            holders.append((
                ["questions", name, "answers", each],
                answer,
                ["stated", "implied", "excluded"],
            ))
    holders += [
        (["claims", name], claim, ["stated", "implied"]) for name, claim in file.claims.items()
    ]
    for keys, holder, kinds in holders:
        for kind in kinds:
            for index, anchor in enumerate(getattr(holder, kind)):
                yield [*keys, kind, index], anchor


def record_of(anchor: Anchor, file: GameFile) -> str:
    if anchor.record is None and len(file.records) != 1:
        raise LudarchiveError("Say which record this anchor is in, with “record”.")
    if anchor.record and anchor.record not in file.records:
        raise LudarchiveError(unknown("record of this game called", anchor.record, file.records))
    return anchor.record or file.records[0]


def passages(record: Record, field: str) -> tuple[str, list[range]]:
    """The text that a field lies in, and the stretches of it that are that field."""
    if field == "summary":
        return record.rules, [range(len(record.rules))]
    if field == "quotation":
        return record.content, [span for span, _ in record.quoted]
    return record.content, [] if record.quoted else [range(len(record.content))]


def span_of(anchor: Anchor, record: Record) -> range:
    """Where an anchor lies in the record's summary or content. It never moves to a look-alike."""
    text, stretches = passages(record, anchor.field)
    if not any(stretches):
        raise LudarchiveError(f"{record.id} has no {anchor.field}.")
    found = [
        span
        for each in stretches
        for span in occurrences(anchor.phrase, text, each.start, each.stop)
    ]
    if not found and any(
        fold(anchor.phrase) in fold(text[each.start : each.stop]) for each in stretches
    ):
        advice = "Its capitals, accents or apostrophes differ: copy it exactly."
        raise LudarchiveError(
            f"“{anchor.phrase}” does not occur in the {anchor.field} of {record.id}. {advice}"
        )
    return only(found, anchor.phrase, f"the {anchor.field} of {record.id}")


def translated_span(anchor: Anchor, translation: str) -> range:
    return only(occurrences(anchor.translation, translation), anchor.translation, "the translation")


def only(found: list[range], phrase: str, where: str) -> range:
    if not found:
        raise LudarchiveError(f"“{collapse(phrase)}” does not occur in {where}.")
    if len(found) > 1:
        raise LudarchiveError(
            f"“{collapse(phrase)}” occurs {len(found)} times in {where}. Quote more of it."
        )
    return found[0]


def sentences(text: str, within: range) -> Iterator[range]:
    start = within.start
    ends = [match.end() for match in SENTENCE_END.finditer(text, within.start, within.stop)]
    for end in [*ends, within.stop]:
        part = text[start:end]
        if any(character.isalnum() for character in part):
            yield range(start + len(part) - len(part.lstrip()), start + len(part.rstrip()))
        start = end


def unaccounted(record: Record, file: GameFile) -> Iterator[Sentence]:
    """The sentences of a record that none of a game's anchors touches."""
    anchors = [anchor for _, anchor in anchors_in(file) if record_of(anchor, file) == record.id]
    for field in ("quotation", "description", "summary"):
        text, stretches = passages(record, field)
        marked = [span_of(anchor, record) for anchor in anchors if anchor.field == field]
        for sentence in (each for stretch in stretches for each in sentences(text, stretch)):
            if not any(
                span.start < sentence.stop and sentence.start < span.stop for span in marked
            ):
                side: Text = "summary" if field == "summary" else "quotation"
                yield Sentence(record.id, side, collapse(text[sentence.start : sentence.stop]))
