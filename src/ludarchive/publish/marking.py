"""A record's texts cut into stretches, each with the answers that are anchored in it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ..archive.records import Record
from ..games.anchor import Anchor
from ..games.game import Game
from ..games.witnesses import SUPPORT
from ..reconcile.anchors import Texts
from ..reconcile.parts import FigurePart


@dataclass(frozen=True)
class Mark:
    span: range
    question: str
    answer: str  # the one that it supports; empty if it rules one out


@dataclass(frozen=True)
class Stretch:
    text: str
    marks: tuple[Mark, ...] = ()

    @property
    def questions(self) -> list[str]:
        return list(dict.fromkeys(mark.question for mark in self.marks))

    @property
    def answers(self) -> list[str]:
        return list(
            dict.fromkeys(f"{mark.question}={mark.answer}" for mark in self.marks if mark.answer)
        )


@dataclass(frozen=True)
class Part:
    """A quotation, or the editor's words before, between or after quotations."""

    language: str | None  # None for the editor's words
    stretches: list[Stretch]


def marks_in(record: Record, texts: Texts) -> dict[str, list[Mark]]:
    """The marks in a record's `content`, `summary`, `translation` and `catalogue`."""
    marks = defaultdict(list)
    for anchor, question, answer in dict.fromkeys(_marked(texts.game)):
        if (spot := texts.spot(anchor)) and spot.record.id == record.id:
            where = "content" if anchor.text == "quotation" else anchor.text
            marks[where].append(Mark(spot.span, question, answer))
            if translated := texts.translated(anchor):
                marks["translation"].append(Mark(translated.span, question, answer))
    return marks


def parts_marked(texts: Texts, record: str, figure: str) -> dict[FigurePart, Stretch]:
    """The parts of a figure on which answers rest. The larger come first, to lie under the rest."""
    marks = defaultdict(list)
    for anchor, question, answer in dict.fromkeys(_marked(texts.game)):
        if (part := texts.part(anchor)) and (part.record, part.name) == (record, figure):
            marks[part].append(Mark(range(0), question, answer))
    parts = sorted(marks, key=lambda part: -part.width * part.height)
    return {part: Stretch("", tuple(marks[part])) for part in parts}


def _marked(game: Game) -> Iterator[tuple[Anchor, str, str]]:
    """The words that refer to another game lead to each answer that comes from there."""
    for question in game.questions.values():
        for answer in question.answers.values():
            yield from ((each, question.id, answer.id) for each in answer.anchors(*SUPPORT))
            yield from ((each, question.id, "") for each in answer.anchors("excluded"))
        for witness in game.witnesses.referrals:
            said = game.witnesses.testimony(question, witness)
            for referral in (each for each in said.anchors if each in game.file.refers):
                yield from ((referral, question.id, each) for each in said.supports or [""])


def stretches(text: str, marks: Iterable[Mark], within: range | None = None) -> list[Stretch]:
    """Marks may overlap, so the text is cut wherever one starts or stops."""
    within = range(len(text)) if within is None else within
    inside = [mark for mark in marks if mark.span.start in within]
    cuts = {
        within.start,
        within.stop,
        *(end for m in inside for end in (m.span.start, m.span.stop)),
    }
    return [
        Stretch(text[start:stop], tuple(mark for mark in inside if start in mark.span))
        for start, stop in pairwise(sorted(cuts))
    ]


def content_parts(record: Record, marks: list[Mark]) -> list[Part]:
    """All of the content, in order. A quotation keeps its quotation marks."""
    content, parts, position = record.content, [], 0
    for span, language in record.quoted:
        start = span.start - (span.start > position and content[span.start - 1] in '"“')
        stop = span.stop + (content[span.stop : span.stop + 1] in ('"', "”"))
        parts.append(Part(None, stretches(content, (), range(position, start))))
        parts.append(Part(language, stretches(content, marks, range(start, stop))))
        position = stop
    parts.append(Part(None, stretches(content, marks, range(position, len(content)))))
    return [part for part in parts if any(stretch.text.strip() for stretch in part.stretches)]


def trimmed(cut: list[Stretch]) -> list[Stretch]:
    """Without the white space at either end, where a paragraph's break stands for it."""
    cut = [replace(cut[0], text=cut[0].text.lstrip()), *cut[1:]]
    return [*cut[:-1], replace(cut[-1], text=cut[-1].text.rstrip())]
