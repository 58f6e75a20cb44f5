"""What can be cited: a record, a source, a game's edition, its questions and readings, and a map."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ...archive.records import DLP, Record
from ...archive.sources import Source
from ...archive.store import Store
from ...vocabulary.ruleset import VOCABULARIES
from ...wording import count, series
from .attribution import Quoted, quoted_source
from .bibliography import Bibliography
from .fields import Item, cleaned, csl_names, csl_years, editor_name, printable, source_item
from .speakers import Speakers
from .tags import zotero_tags

if TYPE_CHECKING:
    from ...atlas.matrix import Feature
    from ...games.game import Game, Reading

DLP_NAME = "Digital Ludeme Project"
DLP_ADDRESS = "https://ludii.games/identifier?Id="


@dataclass(frozen=True)
class Citable:
    item: Item
    path: str  # its lasting address in the site
    remark: str = ""  # follows a styled citation
    quoted: Quoted | None = None
    as_given: str = ""  # stands for the styled entry of a source whose title is not known

    @cached_property
    def csl_json(self) -> Item:
        """With a note for what the fields cannot say."""
        note = printable(f"{self._quoted_in} {self.remark}")
        return {**self.item, "note": note} if note else self.item

    @property
    def tags(self) -> list[tuple[str, str]]:
        return list(zotero_tags(self.item))

    @property
    def _quoted_in(self) -> str:
        if not (quoted := self.quoted) or not quoted.short:
            return ""
        holder = f", in {quoted.source.short.rstrip('.')}" if quoted.work and quoted.source else ""
        names = [name.get("literal") or name["family"] for name in self.item.get("author", ())]
        credit = series(names) or self.item["container-title"]
        return f"{quoted.short}{holder}, quoted in {self.item['id']} ({credit})."


class Citables:
    def __init__(self, store: Store) -> None:
        self.about, self.bibliography = store.about, Bibliography(store)
        self._editors = csl_names([editor_name(name) for name in self.about.editors])

    def record(self, record: Record) -> Citable:
        title = f"{record.id}: {record.game}" if record.game else record.id
        path, quoted = f"records/{record.id}.html", self.quoted(record)
        remarks = [
            quoted.caveat if quoted else "",
            (own := dlp_address(record)) and f"The DLP’s own record: {own}.",
            f"Digest {record.digest}.",
        ]
        item = self._part(record.id, title, path, by_dlp=record.is_from_dlp)
        return Citable(item, path, " ".join(filter(None, remarks)), quoted)

    def quoted(self, record: Record) -> Quoted | None:
        return quoted_source(record, self.bibliography.of(record))

    def source(self, source: Source) -> Citable:
        path, as_given = f"sources/{source.id}.html", "" if source.title else source.text
        return Citable(source_item(source), path, remark_on(source), as_given=as_given)

    def game(self, game: Game) -> Citable:
        path = f"games/{game.id}.html"
        title = f"{game.name}: {'evidence, rules and readings' if game.file.records else 'rules'}"
        return Citable(self._part(f"{game.id}-edition", title, path), path, _basis(game))

    def question(self, game: Game, name: str) -> Citable:
        path = f"games/{game.id}.html#question-{name}"
        title = f"{game.name}: {game.questions[name].entry.ask}"
        return Citable(self._part(f"{game.id}-question-{name}", title, path), path, _basis(game))

    def reading(self, reading: Reading) -> Citable:
        game = reading.game
        digest = "" if reading.obstacle else reading.digest
        path = f"games/{game.id}.html#reading={reading.name}{digest and f'&rules={digest}'}"
        title = (
            f"{game.name}: the reading ‘{Speakers(game, self.bibliography).title(reading.name)}’"
        )
        item = self._part(f"{game.id}-reading-{reading.name}", title, path)
        return Citable(item, path, f"{_basis(game)} {digest and f'Rules {digest}.'}".strip())

    def atlas(self, feature: Feature) -> Citable:
        """The map of a standard question."""
        by = "; ".join(dict.fromkeys(each.rstrip(".") for each in feature.credits))
        remark = f"Attested in {count(len(feature.cells), 'game')}."
        remark += f" Interpretations: {by}." * bool(by)
        title = f"Atlas of rules: {VOCABULARIES[feature.family].title}, ‘{feature.asked.ask}’"
        item = self._part(f"atlas-{feature.family}-{feature.id}", title, feature.path)
        return Citable(item, feature.path, remark)

    def address(self, path: str) -> str:
        """Empty until the archive says where it is published."""
        return f"{self.about.address.rstrip('/')}/{path}" if self.about.address else ""

    @staticmethod
    def original(record: Record) -> str:
        return dlp_address(record)

    def _part(self, id: str, title: str, path: str, by_dlp: bool = False) -> Item:
        """A part of this edition."""
        editors = self._editors
        return cleaned({
            "id": id,
            "type": "dataset",
            "title": title,
            "author": [{"literal": DLP_NAME}] if by_dlp else editors,
            "editor": editors if by_dlp else [],
            "container-title": self.about.title,
            "edition": self.about.edition,
            "issued": csl_years(self.about.year),
            "URL": self.address(path),
        })


def dlp_address(record: Record) -> str:
    """Where the DLP itself publishes a record."""
    return DLP_ADDRESS + record.id if re.fullmatch(rf"{re.escape(DLP)}[0-9]+", record.id) else ""


def remark_on(source: Source) -> str:
    return source.note and f"{source.note[0].upper()}{source.note[1:].rstrip('.')}."


def _basis(game: Game) -> str:
    records = [f"{id} ({DLP_NAME})" if id.startswith(DLP) else id for id in game.file.records]
    by = f"Interpretation: {game.file.by.rstrip('.')}." if game.file.by else ""
    return f"{by} Based on {series(records)}.".strip() if records else by
