"""A citation of whatever a name stands for."""

from ...errors import LudarchiveError, unknown
from ...games.library import Library
from .formats import FORMATS, citation
from .items import Citable, Citables
from .styled import STYLES


def cite(library: Library, name: str, format: str) -> str:
    if format not in (known := [*STYLES, *FORMATS]):
        raise LudarchiveError(unknown("format", format, known))
    return citation(_citable(library, name), format)


def _citable(library: Library, name: str) -> Citable:
    """A record, a source, or a game's question or reading (`fetach/victory`)."""
    store, citables = library.store, Citables(library.store)
    whole, _, part = name.lower().partition("/")
    if not part and whole in store.sources:
        return citables.source(store.sources[whole])
    if not part:
        return citables.record(store.record(name))
    game = library.game(whole)
    if part in game.questions:
        return citables.question(game, part)
    if part in game.readings:
        return citables.reading(game.reading(part))
    raise LudarchiveError(unknown("question or reading", part, [*game.questions, *game.readings]))
