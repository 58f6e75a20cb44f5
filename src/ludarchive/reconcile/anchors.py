"""Finding a game's anchors in its records."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..archive.notes import Note
from ..archive.records import Record
from ..archive.text import collapse, file_name, fold, occurrences
from ..errors import LudarchiveError, unknown
from ..games.anchor import Anchor
from ..games.game import Game
from ..games.seals import ELLIPSIS, is_sealed, seal, unseal
from ..games.witnesses import anchors_in
from .parts import FigurePart, part_of


class PhraseGone(LudarchiveError):
    """A sealed phrase is no longer in its text, as when a record has been mended."""


@dataclass(frozen=True)
class Spot:
    """Where an anchor lies."""

    record: Record
    text: str
    span: range
    ends: tuple[range | None, range | None] | None = None  # of a passage; None for a text's own end

    @property
    def words(self) -> str:
        return collapse(self.text[self.span.start : self.span.stop])

    def spelt(self, sealed: bool) -> str:
        """As a file gives it, with its words or without."""

        def spelt(span: range | None) -> str:
            if span and sealed:
                return seal(self.text, span)
            return collapse(self.text[span.start : span.stop]) if span else ""

        return " … ".join(map(spelt, self.ends or [self.span])).strip()


class Texts:
    """The texts that a game's anchors lie in, in the archive or once some records have been changed."""

    def __init__(self, game: Game, changed: Mapping[str, Record] | None = None) -> None:
        self.game, self.store, self.changed = game, game.store, changed or {}
        self._found: dict[Anchor, Spot | None] = {}

    def record_of(self, anchor: Anchor) -> Record | None:
        """None if the archive lacks it, and the anchor can do without."""
        if not (id := self.game.witnesses.of(anchor).record):
            example = self.game.witnesses.example(anchor.field)
            raise LudarchiveError(f"Say which record this anchor is in, as in “{example}”.")
        absent = id not in self.changed and not self.store.records.find(id)
        if absent and (anchor.is_sealed or anchor.figure):
            return None
        return self.changed.get(id) or self.store.record(id)

    def locate(self, anchor: Anchor) -> Spot | None:
        """None for a figure, and for a sealed phrase whose text is absent. It takes no look-alike."""
        if anchor not in self._found:
            self._found[anchor] = self._search(anchor)
        return self._found[anchor]

    def _search(self, anchor: Anchor) -> Spot | None:
        record = self.record_of(anchor)
        if not record or anchor.figure:
            return None
        text, stretches = self._passages(record, anchor.field)
        if not any(stretches):
            came_without = record.redistribute is False and not record.content
            if anchor.is_sealed and (anchor.catalogue or came_without):
                return None
            gone = PhraseGone if anchor.is_sealed else LudarchiveError
            raise gone(f"{record.id} has no {_noun(anchor.field)}.")
        where, phrase = f"the {_noun(anchor.field)} of {record.id}", anchor.phrase
        ends = ELLIPSIS.split(phrase, maxsplit=1)
        whole = len(ends) == 1 or (any(ends) and occurrences(phrase, text))
        if whole or anchor not in self.game.file.context:
            return Spot(record, text, _span_of(phrase, text, stretches, where))
        first, last = (_span_of(end, text, stretches, where) if end else None for end in ends)
        if first and last and last.stop <= first.start:
            raise LudarchiveError(f"This passage ends before it begins, in {where}.")
        span = range((first or stretches[0]).start, (last or stretches[-1]).stop)
        return Spot(record, text, span, (first, last))

    def spot(self, anchor: Anchor) -> Spot | None:
        """Also None where a sealed phrase is gone."""
        try:
            return self.locate(anchor)
        except PhraseGone:
            return None

    @cached_property
    def spots(self) -> list[tuple[Anchor, Spot]]:
        anchors = (anchor for _, anchor in anchors_in(self.game.file))
        return [(anchor, spot) for anchor in anchors if (spot := self.spot(anchor))]

    def in_order(self, anchors: Sequence[Anchor]) -> list[Anchor]:
        """Those of each text as they stand in it. The texts keep their order."""
        texts = [(self.game.witnesses.of(each), each.field) for each in anchors]
        starts = [spot.span.start if (spot := self.spot(each)) else 0 for each in anchors]
        order = sorted(range(len(anchors)), key=lambda n: (texts.index(texts[n]), starts[n]))
        return [anchors[n] for n in order]

    def words(self, anchor: Anchor) -> str:
        """Empty for a figure, and where a seal cannot be opened."""
        if not anchor.is_sealed:
            return "" if anchor.figure else anchor.phrase
        return spot.words if (spot := self.spot(anchor)) else ""

    def translated(self, anchor: Anchor) -> Spot | None:
        """The same phrase in the translation. A sealed one needs none to be there."""
        record = self.record_of(anchor) if anchor.translation else None
        if not record:
            return None
        phrase, note = collapse(anchor.translation), self.translation_of(record)
        text = note.text if note else ""
        with contextlib.suppress(PhraseGone):
            return Spot(record, text, _span_of(phrase, text, [range(len(text))], "the translation"))
        return None

    def translation_of(self, record: Record) -> Note | None:
        """Of several, as after a colleague's has been imported, the one that this game quotes."""
        notes = [note for note in self.store.notes_on(record) if note.kind == "translation"]
        phrases = [
            collapse(anchor.translation)
            for _, anchor in (anchors_in(self.game.file) if notes[1:] else ())
            if anchor.translation and self.game.witnesses.of(anchor).record == record.id
        ]

        def found(note: Note) -> int:
            return sum(bool(unseal(p, note.text) or occurrences(p, note.text)) for p in phrases)

        return max(notes, key=found, default=None)

    def part(self, anchor: Anchor) -> FigurePart | None:
        """None for a phrase, and where a sealed game has come without its figure."""
        if not anchor.figure:
            return None
        record = self.record_of(anchor)
        part = part_of(anchor, record.id if record else self.game.witnesses.of(anchor).record)
        if part.name in (figures := self.store.figures.of(part.record)):
            return part
        if any(each.is_sealed for _, each in anchors_in(self.game.file)) and not figures:
            return None
        advice = "" if figures else " `ludarchive attach` adds one."
        raise LudarchiveError(
            unknown(f"figure of {part.record} called", part.name, figures) + advice
        )

    def _passages(self, record: Record, field: str) -> tuple[str, list[range]]:
        if field != "catalogue":
            return passages(record, field)
        entry = self.store.catalogue.get(file_name(record.game))
        text = entry.description if entry else ""
        return text, [range(len(text))]


def passages(record: Record, field: str) -> tuple[str, list[range]]:
    """The text that a field lies in, and the stretches of it that are that field."""
    if field == "summary":
        return record.rules, [range(len(record.rules))]
    if field == "quotation":
        return record.content, [span for span, _ in record.quoted]
    return record.content, [] if record.quoted else [range(len(record.content))]


def _noun(field: str) -> str:
    return "description in the catalogue" if field == "catalogue" else field


def _span_of(phrase: str, text: str, stretches: list[range], where: str) -> range:
    if is_sealed(phrase):
        span = unseal(phrase, text)
        if span and any(span.start in each and span.stop <= each.stop for each in stretches):
            return span
        raise PhraseGone(f"A sealed phrase is no longer in {where}. The text may have been mended.")
    found = [
        span for each in stretches for span in occurrences(phrase, text, each.start, each.stop)
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise LudarchiveError(f"“{phrase}” occurs {len(found)} times in {where}. Quote more of it.")
    nearly = any(fold(phrase) in fold(text[each.start : each.stop]) for each in stretches)
    advice = " Its capitals, accents or apostrophes differ: copy it exactly." * nearly
    raise LudarchiveError(f"“{phrase}” does not occur in {where}.{advice}")
