"""The records in TEI, with a milestone wherever an anchor begins or ends."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ...archive.records import Record
from ...archive.text import file_name
from ...games.witnesses import Witness
from ...reconcile.parts import FigurePart
from ..citing.items import Citables, dlp_address
from ..figures import ShownFigure
from ..holdings import Holdings
from .excerpt import notes_on
from .remarks import ABSENT, WITHHELD, particulars, transcription
from .tei_parts import Content, Element, Ids, optional, tei

LANGUAGE = re.compile(r"[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*")


class Transcripts:
    """It is told of every witness and anchor before it writes any record."""

    def __init__(self, holdings: Holdings, ids: Ids) -> None:
        self.holdings, self.ids, self.citables = holdings, ids, Citables(holdings.store)
        self.witnesses: dict[Witness, str] = {}
        self._cuts: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._zones: dict[tuple[str, str], dict[FigurePart, str]] = defaultdict(dict)

    def witness(self, witness: Witness) -> str:
        return "#" + self.witnesses.setdefault(
            witness, self.ids("wit", witness.record, witness.text)
        )

    def stretch(self, record: str, text: str, span: range) -> dict[str, str]:
        """The attributes of a span in one of a record's texts."""
        self._cuts[record, text] |= {span.start, span.stop}
        start, stop = (self.ids.to(record, text, each) for each in (span.start, span.stop))
        return {"from_": start, "to": stop}

    def zone(self, part: FigurePart) -> str:
        zones = self._zones[part.record, part.name]
        return "#" + zones.setdefault(
            part, self.ids(part.record, "zone", part.name, len(zones) + 1)
        )

    def surfaces(self) -> Iterator[Element]:
        """Measured in per cent, as anchors are."""
        for (record, name), parts in self._zones.items():
            zones = (tei("zone", id=id, **_corners(part)) for part, id in parts.items())
            yield tei(
                "surface",
                self._graphic(self.holdings.figure(record, name)),
                *zones,
                corresp=self.ids.to(record, "figure", name),
                **_corners(FigurePart(record, name)),
            )

    def division(self, id: str) -> Element:
        record = self.holdings.records.get(id)
        parts = (
            self._parts(record) if record else [tei("gap", tei("desc", ABSENT), reason="absent")]
        )
        figures = map(self._figure, self.holdings.figures_of(id))
        return tei("div", tei("head", id), *parts, *figures, type="record", id=self.ids(id), n=id)

    def _parts(self, record: Record) -> Iterator[Content]:
        id, holdings, quoted = record.id, self.holdings, self.citables.quoted(record)
        sources = " ".join(self.ids.to("source", each) for each in record.sources)
        yield optional("note", particulars(record), type="particulars")
        yield tei(
            "bibl",
            tei("idno", record.digest, type="digest"),
            optional("idno", dlp_address(record), type="URI"),
            optional("note", quoted.short if quoted else "", type="quotes"),
            optional("note", quoted.caveat if quoted else "", type="caveat"),
            optional("note", transcription(record, holdings), type="transcription"),
            corresp=sources,
        )
        if holdings.is_withheld(record):
            yield tei("ab", tei("gap", tei("desc", WITHHELD), reason="withheld"), type="content")
        else:
            yield self._text(id, "content", record.content, record.quoted)
        yield self._text(id, "summary", record.rules)
        if Witness(id, "catalogue") in self.witnesses:
            entry = holdings.store.catalogue.get(file_name(record.game))
            yield self._text(id, "catalogue", entry.description if entry else "")
        for number, note in enumerate(notes_on(record, holdings), 1):
            text = self._text(id, f"note{number}", note.text)
            yield tei("note", text, tei("bibl", tei("author", note.by)), type=note.kind)

    def _text(
        self, record: str, name: str, text: str, quoted: list[tuple[range, str]] | None = None
    ) -> Element | None:
        cuts = sorted(self._cuts[record, name])

        def marked(start: int, stop: int) -> Iterator[Content]:
            while cuts and cuts[0] <= stop:
                yield text[start : (start := cuts.pop(0))]
                yield tei("anchor", id=self.ids(record, name, start))
            yield text[start:stop]

        content: list[Content] = []
        done = 0
        for span, language in quoted or ():
            content += marked(done, span.start)
            lang = language if LANGUAGE.fullmatch(language) else ""
            content.append(tei("quote", *marked(span.start, span.stop), lang=lang))
            done = span.stop
        content += marked(done, len(text))
        kind = name.rstrip("0123456789")
        return optional("ab", *content, type=kind, id=self.ids(record, name), space="preserve")

    def _figure(self, figure: ShownFigure) -> Element:
        entry = figure.entry
        return tei(
            "figure",
            tei("head", entry.caption),
            self._graphic(figure),
            tei("figDesc", entry.alt),
            tei("note", entry.credit, type="credit"),
            tei("note", entry.rights, type="rights"),
            optional("note", WITHHELD * figure.withheld, type="withheld"),
            id=self.ids(figure.record, "figure", figure.name),
        )

    def _graphic(self, figure: ShownFigure) -> Element | None:
        path = figure.path
        return tei("graphic", url=self.citables.address(path) or path) if path else None


def _corners(part: FigurePart) -> dict[str, str]:
    edges = (part.left, part.top, part.left + part.width, part.top + part.height)
    return {name: f"{at:g}" for name, at in zip(("ulx", "uly", "lrx", "lry"), edges, strict=True)}
