"""What can be cited, as CSL-JSON. No field is given that the archive does not hold."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ...archive.records import Record
from ...archive.references import Reference, cites
from ...archive.sources import Name, Source
from ...archive.store import Store
from ...archive.text import collapse
from ...games.game import Game, Reading
from ...wording import series

DLP_NAME = "Digital Ludeme Project"
SHORT_REMARK = 90  # characters
Item = dict[str, Any]


@dataclass(frozen=True)
class Quoted:
    """Where a record's quotation is from."""

    short: str  # Pankhurst 1971: 170
    source: Source | None
    pages: str


@dataclass(frozen=True)
class Citable:
    item: Item
    path: str  # its lasting address in the site
    remark: str = ""  # follows a styled citation
    quoted: Quoted | None = None

    @property
    def csl_json(self) -> Item:
        """With a note for what the fields cannot say."""
        quoted = (
            f"{self.quoted.short}, quoted in {self.item['id']} ({self.credit})."
            if self.quoted
            else ""
        )
        note = " ".join(filter(None, (quoted, self.remark)))
        return {**self.item, "note": note} if note else self.item

    @property
    def credit(self) -> str:
        names = [name.get("literal") or name["family"] for name in self.item.get("author", ())]
        return series(names) or str(self.item["container-title"])


class Citables:
    def __init__(self, store: Store) -> None:
        self.store, self.about = store, store.about

    def record(self, record: Record) -> Citable:
        title = f"{record.id}: {record.game}" if record.game else record.id
        path = f"records/{record.id}.html"
        item = self._part(record.id, title, path, by_dlp=record.is_from_dlp)
        return Citable(
            item,
            path,
            f"Digest {record.digest}.",
            quoted_source(record, self.store.sources_of(record)),
        )

    def source(self, source: Source) -> Citable:
        return Citable(source_item(source), f"sources/{source.id}.html")

    def question(self, game: Game, name: str) -> Citable:
        path = f"games/{game.id}.html#question-{name}"
        title = f"{game.name}: {game.questions[name].entry.ask}"
        return Citable(self._part(f"{game.id}-question-{name}", title, path), path, _basis(game))

    def reading(self, reading: Reading) -> Citable:
        game = reading.game
        path = f"games/{game.id}.html#reading={reading.name}&rules={reading.digest}"
        title = f"{game.name}: the reading ‘{reading.name}’"
        item = self._part(f"{game.id}-reading-{reading.name}", title, path)
        return Citable(item, path, f"{_basis(game)} Rules {reading.digest}.".strip())

    def address(self, path: str) -> str:
        """Empty until the archive says where it is published."""
        return f"{self.about.address.rstrip('/')}/{path}" if self.about.address else ""

    def _part(self, id: str, title: str, path: str, by_dlp: bool = False) -> Item:
        """A part of this edition."""
        editors = [_editor(name) for name in self.about.editors]
        return _present({
            "id": id,
            "type": "dataset",
            "title": title,
            "author": [{"literal": DLP_NAME}] if by_dlp else editors,
            "editor": editors if by_dlp else [],
            "container-title": self.about.title,
            "edition": self.about.edition,
            "issued": _year(self.about.year),
            "URL": self.address(path),
        })


def source_item(source: Source) -> Item:
    """A source whose string could not be parsed is a document with that string for its title."""
    if not (source.type and source.title):
        return _present({
            "id": source.id,
            "type": "document",
            "title": source.text,
            "URL": source.url,
        })
    return _present({
        "id": source.id,
        "type": source.type,
        "title": source.title,
        "author": _names(source.authors),
        "editor": _names(source.editors),
        "translator": _names(source.translators),
        "container-title": source.container,
        "issued": _year(source.year),
        "volume": source.volume,
        "issue": source.issue,
        "page": source.pages,
        "genre": source.genre,
        "publisher": source.publisher,
        "publisher-place": source.place,
        "URL": source.url,
    })


def quoted_source(record: Record, sources: Sequence[Source]) -> Quoted | None:
    """Where a quotation is from, if the record leaves no doubt of it."""
    if not record.quoted:
        return None
    if not record.references:
        return Quoted(sources[0].short, sources[0], "") if len(sources) == 1 else None
    if not (reference := _reference_to_quotation(record)):
        return None
    if reference.source:
        meant = [source for source in sources if source.id == reference.source]
    else:
        meant = [source for source in sources if cites(reference.text, source)]
    return Quoted(reference.text, meant[0] if len(meant) == 1 else None, reference.pages)


def _reference_to_quotation(record: Record) -> Reference | None:
    """One that closes or introduces it, or the only one if that ends a short remark after it."""
    before = collapse(record.content[: record.quoted[0][0].start]).rstrip('"“:., )')
    after = collapse(record.content[record.quoted[-1][0].stop :]).strip('"”.,( )')
    closing = [each for each in record.references if after.startswith(each.text)]
    opening = [each for each in record.references if before.endswith(each.text)]
    only = record.references if len(record.references) == 1 and len(after) <= SHORT_REMARK else ()
    ending = [each for each in only if after.endswith(each.text)]
    return max(closing or opening or ending, key=lambda each: len(each.text), default=None)


def pages_cited(record: Record, source: Source) -> str:
    mine = (each for each in record.references if each.source == source.id)
    return "; ".join(dict.fromkeys(each.pages for each in mine if each.pages))


def _basis(game: Game) -> str:
    records = [f"{each.id} ({DLP_NAME})" if each.is_from_dlp else each.id for each in game.records]
    by = f"Interpretation: {game.file.by.rstrip('.')}." if game.file.by else ""
    return f"{by} Based on {series(records)}.".strip() if records else by


def _editor(name: str) -> dict[str, str]:
    parts = re.fullmatch(r"([^,]+), ([^,]+)", name)
    return {"family": parts[1], "given": parts[2]} if parts else {"literal": name}


def _names(names: Iterable[Name]) -> list[Item]:
    return [_present({"family": name.family, "given": name.given}) for name in names]


def _year(year: int | None) -> Item:
    return {"date-parts": [[year]]} if year else {}


def _present(fields: Item) -> Item:
    return {key: value for key, value in fields.items() if value}
