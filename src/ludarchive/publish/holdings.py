"""The records of an archive gathered by game, source and place, as they may be shown."""

import contextlib
import math
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from ..archive.catalogue import CatalogueEntry
from ..archive.dates import Date
from ..archive.outlines import Outline
from ..archive.places import point_text
from ..archive.records import Record
from ..archive.sources import Source
from ..archive.text import file_name, fold
from ..errors import LudarchiveError
from ..games.gamefile import GameFile
from ..games.library import Library
from ..games.witnesses import Witness
from .citing.bibliography import Bibliography
from .figures import ShownFigure
from .withholding import Withholding


@dataclass
class GameEvidence:
    """A game and the records that name it, whether or not it has been interpreted."""

    id: str
    name: str
    entry: CatalogueEntry | None
    aliases: list[str]
    records: list[Record] = field(default_factory=list)

    @property
    def in_order(self) -> list[Record]:
        """From the earliest to the latest, and then the undated."""
        return sorted(
            self.records, key=lambda each: min(filter(None, each.date.years), default=math.inf)
        )

    @property
    def span(self) -> str:
        years = [year for record in self.records for year in record.date.years if year]
        return str(Date(start=str(min(years)), end=str(max(years)))) if years else ""


@dataclass
class Place:
    """A named region, or a point."""

    id: str
    name: str
    outline: Outline | None = None
    point: tuple[float, float] | None = None
    records: list[Record] = field(default_factory=list)


class Holdings:
    """If `public`, whatever is not for redistribution is withheld."""

    def __init__(self, library: Library, public: bool = False) -> None:
        self.library, self.store, self.public = library, library.store, public
        self.withholding, self.bibliography = Withholding(library), Bibliography(self.store)

    @cached_property
    def records(self) -> dict[str, Record]:
        return self.store.records.whole()

    @cached_property
    def sources(self) -> dict[str, Source]:
        read = (self.bibliography[id] for id in self.store.sources.whole())
        ordered = sorted(read, key=lambda each: fold(each.text))
        return {each.id: self.withholding.source(each) if self.public else each for each in ordered}

    @cached_property
    def citing(self) -> dict[str, list[Record]]:
        """The records that cite each source."""
        citing = defaultdict(list)
        for record in self.records.values():
            for source in record.sources:
                citing[source].append(record)
        return citing

    @cached_property
    def heads(self) -> dict[str, GameFile]:
        return self.library.heads()

    @cached_property
    def interpreters(self) -> dict[str, list[str]]:
        """The games whose files interpret each record."""
        games = defaultdict(list)
        for game, file in self.heads.items():
            for record in file.records:
                games[record].append(game)
        return dict(games)

    @cached_property
    def interpreted_in(self) -> dict[str, str]:
        """The game under which each of those records is listed: its namesake, or else the first."""
        return {
            id: min(games, key=lambda game: game != file_name(self.records[id].game))
            for id, games in self.interpreters.items()
            if id in self.records
        }

    @cached_property
    def evidence(self) -> dict[str, GameEvidence]:
        catalogue, files = self.store.catalogue.whole(), self.heads
        games: dict[str, GameEvidence] = {}
        for record in self.records.values():
            if not (id := self.game_id(record)):
                continue
            if id not in games:
                entry, file = catalogue.get(file_name(record.game)), files.get(id)
                name = record.game or files[id].name
                aliases = [*(file.aliases if file else ()), *(entry.aliases if entry else ())]
                games[id] = GameEvidence(id, name, entry, list(dict.fromkeys(aliases)))
            games[id].records.append(record)
        return dict(sorted(games.items()))

    def playability(self, record: Record) -> str:
        return "Yes" if any(map(self._is_playable, self.interpreters.get(record.id, ()))) else "No"

    def _is_playable(self, game: str) -> bool:
        with contextlib.suppress(LudarchiveError):  # `check` reports it
            return not self.library.game(game).reading().obstacle
        return False

    def game_id(self, record: Record) -> str:
        return self.interpreted_in.get(record.id) or (record.game and file_name(record.game))

    @cached_property
    def places(self) -> dict[str, Place]:
        outlines = self.store.places.whole()
        by_alias = {file_name(alias): each for each in outlines.values() for alias in each.aliases}
        places: dict[str, Place] = {}
        for record in self.records.values():
            for place in places_in(record):
                place.outline = outlines.get(place.id) or by_alias.get(place.id)
                places.setdefault(place.id, place).records.append(record)
        return dict(sorted(places.items()))

    def places_of(self, record: Record) -> list[Place]:
        return [self.places[place.id] for place in places_in(record)]

    def is_withheld(self, record: Record) -> bool:
        return self.public and record.id in self.withholding.restrictions

    def figures_of(self, record: str) -> list[ShownFigure]:
        shelf = self.store.figures.of(record)
        return [
            ShownFigure(shelf, name, self.public and self.withholding.withholds(figure, record))
            for name, figure in shelf.whole().items()
        ]

    def figure(self, record: str, name: str) -> ShownFigure:
        return next(each for each in self.figures_of(record) if each.name == name)

    def may_show(self, witness: Witness) -> bool:
        withheld = self.public and witness.record in self.withholding.restrictions
        return witness.text != "quotation" or not withheld

    def shown(self, record: Record) -> Record:
        return self.withholding.record(record) if self.public else record


def places_in(record: Record) -> list[Place]:
    regions = [Place(file_name(name), name) for name in record.location.regions]
    points = [
        Place(
            "".join(point_text(point).replace(",", "-").replace("°", "").lower().split()),
            point_text(point),
            point=point,
        )
        for point in record.location.points
    ]
    return list({place.id: place for place in (*regions, *points)}.values())
