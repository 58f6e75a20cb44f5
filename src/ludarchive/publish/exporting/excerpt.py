"""What an export holds: the whole archive, or some games with their records and sources."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ...archive.notes import Note
from ...archive.records import Record
from ...archive.sources import Source
from ...archive.text import fold
from ...errors import LudarchiveError
from ...games.game import Game
from ...games.library import Library
from ...vocabulary.ruleset import vocabulary_of
from ...wording import series
from ..holdings import Holdings


class Excerpt(Holdings):
    """The holdings that some games cite."""

    def __init__(self, library: Library, public: bool, games: Sequence[str]) -> None:
        super().__init__(library, public)
        self.games = list(dict.fromkeys(map(library.game, games)))

    @cached_property
    def records(self) -> dict[str, Record]:
        held, cited = self.store.records, (id for game in self.games for id in cited_by(game))
        return {id: held[id] for id in cited if id in held}

    @cached_property
    def sources(self) -> dict[str, Source]:
        ids = [each.id for record in self.records.values() for each in self.bibliography.of(record)]
        ids += [each.entry.source for id in self.records for each in self.figures_of(id)]
        read = (self.bibliography[id] for id in ids if id in self.store.sources)
        ordered = sorted(read, key=lambda each: fold(each.text))
        return {each.id: self.withholding.source(each) if self.public else each for each in ordered}


def cited_by(game: Game) -> list[str]:
    """The records of its witnesses, and of those that they repeat."""
    repeated = (earlier.record for earlier, _ in game.witnesses.repeats.values())
    return list(dict.fromkeys([*game.witnesses.records, *repeated]))


def games_in(holdings: Holdings) -> list[Game]:
    library = holdings.library
    return holdings.games if isinstance(holdings, Excerpt) else [*map(library.game, library.games)]


def games_of(family: str, library: Library) -> list[str]:
    name, files = vocabulary_of(family.lower()).name, library.game_files.whole()
    if games := [id for id, file in files.items() if file.family == name]:
        return games
    raise LudarchiveError(f"The archive has no game of the family “{name}”.")


def title_of(holdings: Holdings) -> str:
    games = games_in(holdings)
    return series(each.name for each in games) if 0 < len(games) < 4 else holdings.store.about.title


def notes_on(record: Record, holdings: Holdings) -> list[Note]:
    """A translation is withheld with its record."""
    notes, withheld = holdings.store.notes_on(record), holdings.is_withheld(record)
    return [each for each in notes if not (withheld and each.kind == "translation")]


def omissions(holdings: Holdings) -> Iterator[str]:
    """A sentence for whatever a reader of the texts will miss."""
    why = "is left out: it is not for redistribution."
    for id, record in holdings.records.items():
        if holdings.is_withheld(record):
            yield f"The text of {id} {why}"
        for figure in holdings.figures_of(id):
            if figure.withheld and figure.entry.image:
                yield f"The image of “{figure.name}”, of {id}, {why}"
    absent = {id for game in games_in(holdings) for id in cited_by(game)} - holdings.records.keys()
    if absent:
        named = f"{len(absent)} of the records cited" if len(absent) > 3 else series(sorted(absent))
        yield f"The archive lacks {named}, so the export does too."
