"""A citation of whatever a name stands for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...archive.records import full_id
from ...archive.text import fold
from ...errors import LudarchiveError, unknown
from ...games.library import Library
from ...vocabulary.ruleset import VOCABULARIES
from ...wording import series
from .formats import FORMATS, citation
from .items import Citable, Citables
from .speakers import Speakers
from .styled import STYLES

if TYPE_CHECKING:
    from ...atlas.matrix import Feature
    from ...games.game import Game


def cite(library: Library, name: str, format: str) -> str:
    if format not in (known := [*STYLES, *FORMATS]):
        raise LudarchiveError(unknown("format", format, known))
    return citation(_citable(library, name.strip()), format)


def _citable(library: Library, name: str) -> Citable:
    """A source, a record, a game, its question or reading (`fetach/victory`), or a map (`atlas/rows`)."""
    store, citables = library.store, Citables(library.store)
    whole, _, part = name.partition("/")
    if part and fold(whole) in ("atlas", *VOCABULARIES) and not library.game_files.find(whole):
        return citables.atlas(_mapped(library, part if fold(whole) == "atlas" else name))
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


def _mapped(library: Library, name: str) -> Feature:
    """By a standard question's name, or the address of its page."""
    from ...atlas.choosing import features_named
    from ...atlas.matrix import matrices

    question = name.removesuffix(".html")
    named = features_named(question, matrices(map(library.game, library.games)))
    features = [each for each in named if each.cells]
    if not features:
        raise LudarchiveError(f"No game here attests an answer to “{question}”, so it has no map.")
    if features[1:]:
        names = series((f"atlas/{each.family}/{each.id}" for each in features), "or")
        raise LudarchiveError(f"Several families ask “{question}”. Write {names}.")
    return features[0]


def _part_of(game: Game, part: str, citables: Citables) -> Citable:
    """A reading goes by its name or its title."""
    if fold(part) in game.questions:
        return citables.question(game, fold(part))
    readings = {fold(Speakers(game).title(each)): each for each in game.readings}
    readings |= {each: each for each in game.readings}
    if fold(part) in readings:
        return citables.reading(game.reading(readings[fold(part)]))
    raise LudarchiveError(unknown("question or reading", part, [*game.questions, *game.readings]))
