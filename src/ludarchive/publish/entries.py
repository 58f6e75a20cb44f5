"""What each record can be found by, in the terminal and on the search page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..archive.catalogue import CatalogueEntry
from ..archive.languages import language_name
from ..archive.records import Record
from ..archive.text import collapse
from ..vocabulary.ruleset import VOCABULARIES
from .geography import Geography
from .holdings import Holdings

SOWING, UNCLASSIFIED = "Sowing (mancala)", "Not classified"


@dataclass(frozen=True)
class Entry:
    id: str
    game: str
    names: str  # its id, its game and that game's aliases
    text: str
    description: str  # of its game
    caption: str
    years: tuple[int | None, int | None]
    places: list[str]  # the ids of those that it names
    within: list[str]  # the ids of other regions, in which those lie
    facets: dict[str, list[str]]  # a source is given by its id, and all else in words

    @property
    def background(self) -> str:
        """What finds it, though the record does not say it."""
        kinds = [each for each in self.facets["kind"] if each != UNCLASSIFIED]
        return " · ".join(filter(None, [self.description, *kinds, *self.facets["country"]]))

    @property
    def span(self) -> tuple[int, int] | None:
        """A record with only one end of its span is taken to lie at that end."""
        years = [year for year in self.years if year is not None]
        return (min(years), max(years)) if years else None

    def overlaps(self, since: int | None, until: int | None) -> bool:
        if not (span := self.span):
            return since is None and until is None
        return (since is None or span[1] >= since) and (until is None or span[0] <= until)


def caption(record: Record) -> str:
    return " · ".join(
        filter(None, (record.type, str(record.date), ", ".join(record.location.regions)))
    )


def entries(
    holdings: Holdings, geography: Geography | None = None, playable: bool = True
) -> Iterator[Entry]:
    """The facet `playable` may be left empty, since it needs every game's rules."""
    geography = geography or Geography(holdings.places)
    for record in holdings.records.values():
        shown, game = holdings.shown(record), holdings.evidence.get(holdings.game_id(record))
        notes = [] if holdings.is_withheld(record) else holdings.store.notes_on(record)
        texts = [shown.content, shown.rules, *(note.text for note in notes), *record.other.values()]
        texts += [record.ruleset, *record.location.regions]
        texts += [source.text for source in holdings.store.sources_of(record)]
        places = [place.id for place in holdings.places_of(record)]
        around = {each.id: each.name for id in places for each in geography.regions[id]}
        listed = game.entry if game else None
        yield Entry(
            id=record.id,
            game=game.name if game else "",
            names=", ".join([record.id, *([game.name, *game.aliases] if game else [])]),
            text=" · ".join(collapse(text) for text in texts if text),
            description=collapse(listed.description) if listed else "",
            caption=caption(record),
            years=record.date.years,
            places=places,
            within=[id for id in around if id not in places],
            facets={
                "game": [game.name] if game else [],
                "kind": _kinds(listed, _family(record, holdings)),
                "type": [record.type] if record.type else [],
                "source": list(record.sources),
                "country": _distinct(each for id in places for each in geography.countries[id]),
                "region": _distinct([*record.location.regions, *around.values()]),
                "language": _distinct(language_name(code) for _, code in record.quoted),
                "players": [
                    *(f"Age: {each}" for each in record.ages),
                    *(f"Gender: {each}" for each in record.genders),
                    *(f"Status: {each}" for each in record.social_statuses),
                ],
                "uncertainty": list(record.uncertainty_factors) or ["None noted"],
                "playable": [holdings.playability(record)] if playable else [],
            },
        )


def _family(record: Record, holdings: Holdings) -> str:
    game = holdings.interpreted_in.get(record.id)
    return holdings.heads[game].family if game else ""


def _kinds(listed: CatalogueEntry | None, family: str) -> list[str]:
    """The catalogue leaves most sowing games unclassified, but its description names them."""
    kinds = [each for each in (listed.categories if listed else ()) if each != "board"]
    if family and (category := VOCABULARIES[family].category):
        kinds.insert(0, category)
    elif listed and not kinds and "mancala" in listed.description.lower():
        kinds.insert(0, "sow")
    return _distinct(SOWING if each == "sow" else each.capitalize() for each in kinds) or [
        UNCLASSIFIED
    ]


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
