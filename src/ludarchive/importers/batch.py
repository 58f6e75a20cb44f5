"""What an importer hands on: records and sources, not yet in any archive."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from ..archive.catalogue import CatalogueEntry
from ..archive.checks import irregularities
from ..archive.dates import Date
from ..archive.documents import complaints
from ..archive.model import ReadFromText
from ..archive.outlines import Outline
from ..archive.places import Location
from ..archive.problems import Problem, fault
from ..archive.records import USUAL, Record, read_content
from ..archive.sources import Source, parse_source
from ..archive.text import collapse, tidy
from .shared import Parcel

LISTS = ("ages", "genders", "social_statuses", "spaces", "uncertainty_factors")
READ_FROM_TEXT: dict[str, type[ReadFromText]] = {"date": Date, "location": Location}
LONGEST_TEXT = 200_000

_parsed_source = lru_cache(maxsize=4096)(parse_source)


@dataclass
class Batch:
    """What was read from one file."""

    file: str
    records: dict[str, Record] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    catalogue: dict[str, CatalogueEntry] = field(default_factory=dict)
    outlines: dict[str, Outline] = field(default_factory=dict)
    inner_outlines: dict[str, Outline] = field(default_factory=dict)  # parts of a larger file
    whole: dict[str, Collection[str]] = field(default_factory=dict)  # see `add_record`
    quoted: dict[str, str] = field(default_factory=dict)  # likewise
    parcel: Parcel | None = None  # if it is a file of shared games
    warnings: list[Problem] = field(default_factory=list)
    _lines: dict[str, int | None] = field(default_factory=dict)

    def add_source(self, text: str, url: str = "") -> Source:
        source = _parsed_source(text, url)
        if source.id not in self.sources or (url and not self.sources[source.id].url):
            self.sources[source.id] = source
        return source

    def add_record(
        self,
        given: Mapping[str, Any],
        sources: Iterable[Source],
        line: int | None,
        *,
        quotation: str = "",
        whole: Collection[str] = (),
    ) -> Record:
        """Make a record from its fields as text. A list may be one text, with commas.

        `quotation` is known to be quoted in the content. The fields in `whole` are given in full,
        whereas a portal page shows only some of what is known.
        """
        fields: dict[str, Any] = {"irregular": dict(given.get("irregular", {}))}
        for key, value in given.items():
            if isinstance(value, str) and len(value) > LONGEST_TEXT:
                message = f"The {key} is longer than the limit of {LONGEST_TEXT:,} characters."
                raise fault(self.file, line, "too-large", message)
            if key in LISTS:
                items = re.split(r"[,;\n]", value) if isinstance(value, str) else value
                fields[key] = list(dict.fromkeys(filter(None, map(collapse, items))))
            elif key in ("rules", "content"):
                fields[key] = tidy(value)
            elif key in READ_FROM_TEXT and isinstance(value, str):
                fields[key] = READ_FROM_TEXT[key].read(collapse(value))
            elif key != "irregular":
                fields[key] = collapse(value) if isinstance(value, str) else value
        if (plain := unicodedata.normalize("NFKC", fields.get("type", ""))).lower() in USUAL:
            fields["type"] = plain
        confidence = fields.pop("confidence", "")
        if number := re.fullmatch(r"(100|[0-9]{1,2})(?:[.,]0+)? ?%?", confidence):
            fields["confidence"] = number[1]
        elif confidence:
            fields["irregular"]["confidence"] = confidence
        linked = {source.id: source for source in sources}
        fields |= read_content(fields.get("content", ""), list(linked.values()), quotation)
        try:
            record = Record(**fields, sources=tuple(linked))
        except ValidationError as error:
            raise fault(self.file, line, *next(complaints(error))[1:]) from None
        self._keep(record, line)
        self.whole[record.id], self.quoted[record.id] = whole, quotation
        return record

    def warn(self, line: int | None, code: str, message: str, record: str | None = None) -> None:
        self.warnings.append(Problem("warning", code, record, self.file, line, message))

    def line_of(self, record: Record) -> int | None:
        return self._lines[record.id.casefold()]

    def _keep(self, record: Record, line: int | None) -> None:
        key = record.id.casefold()
        if key in self._lines:
            if self.records.get(record.id) != record:
                message = (
                    f"{record.id} is given twice, differently; first on line {self._lines[key]}."
                )
                raise fault(self.file, line, "duplicate-record", message)
            return
        self.records[record.id], self._lines[key] = record, line
        for _, _, code, message in irregularities(record):
            self.warn(line, code, message, record.id)
