"""A citation of whatever a name stands for."""

from ...archive.records import full_id
from ...archive.text import fold
from ...errors import LudarchiveError, unknown
from ...games.game import Game
from ...games.library import Library
from .formats import FORMATS, citation
from .items import Citable, Citables
from .speakers import Speakers
from .styled import STYLES


def cite(library: Library, name: str, format: str) -> str:
    if format not in (known := [*STYLES, *FORMATS]):
        raise LudarchiveError(unknown("format", format, known))
    return citation(_citable(library, name.strip()), format)


def _citable(library: Library, name: str) -> Citable:
    """A source, a record, a game, or a game's question or reading (`fetach/victory`)."""
    store, citables = library.store, Citables(library.store)
    whole, _, part = name.partition("/")
    if part:
        return _part_of(library.game(whole), part, citables)
    if source := store.sources.find(whole):
        return citables.source(citables.bibliography[source])
    if store.records.find(full_id(whole)) or whole.isdecimal() or "." in whole:
        return citables.record(store.record(whole))
    if library.game_files.find(whole) or library.known_as(whole):
        return citables.game(library.game(whole))
    known = [*library.games, *store.sources, *store.records]
    raise LudarchiveError(unknown("record, source or game", whole, known))


def _part_of(game: Game, part: str, citables: Citables) -> Citable:
    """A reading goes by its name or its title."""
    if fold(part) in game.questions:
        return citables.question(game, fold(part))
    readings = {fold(Speakers(game).title(each)): each for each in game.readings}
    readings |= {each: each for each in game.readings}
    if fold(part) in readings:
        return citables.reading(game.reading(readings[fold(part)]))
    raise LudarchiveError(unknown("question or reading", part, [*game.questions, *game.readings]))
