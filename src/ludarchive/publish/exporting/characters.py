"""The matrix of attested answers, as NEXUS for phylogenetic programs and as a table."""

import re
import string
import textwrap
from collections.abc import Iterator

from ...atlas.matrix import OTHER, Feature, matrices
from ...errors import LudarchiveError
from ...wording import series
from ..citing.fields import printable
from ..holdings import Holdings
from .excerpt import games_in

SYMBOLS = string.digits + string.ascii_uppercase
MEANING = (
    "Games against the standard questions of their families. A state is a standard answer that a "
    "witness of the game states or implies. Nothing borrowed or conjectured is here.",
    "Where a quotation answers a question, or rules an answer out, its summary yields to it.",
    "Several states in braces are rival readings of a phrase, a choice left to the players, or "
    "records that differ. States are unordered, and each character numbers its own.",
    "? is missing data: silence, a question of another family, or only an answer peculiar to the game. "
    "Such an answer is no state, since two games that have one do not agree. Silence is not absence.",
    "The characters are not independent, and likeness is not descent.",
)


class Characters:
    """The questions to which any of the games attests an answer."""

    def __init__(self, holdings: Holdings) -> None:
        self.all = games_in(holdings)
        self.families = matrices(self.all)
        self.games = [game for each in self.families.values() for game in each.games.values()]
        self.features = {
            f"{feature.family}.{feature.id}": feature
            for matrix in self.families.values()
            for feature in matrix.features.values()
            if any(cell.states for cell in feature.cells.values())
        }

    def rows(self) -> Iterator[list[str]]:
        yield ["game", "name", "family", *self.features]
        for game in self.games:
            cells = ("; ".join(_states(each, game.id)) for each in self.features.values())
            yield [game.id, game.name, game.file.family, *cells]


def _states(feature: Feature, game: str) -> list[str]:
    cell = feature.cells.get(game)
    return [each for each in feature.games if each in cell.states] if cell else []


class Nexus:
    def __init__(self, holdings: Holdings) -> None:
        self.characters = found = Characters(holdings)
        self.about = holdings.store.about
        states = {name: _standard_states(each) for name, each in found.features.items()}
        self.too_many = [name for name, each in states.items() if len(each) > len(SYMBOLS)]
        self.states = {name: each for name, each in states.items() if 0 < len(each) <= len(SYMBOLS)}
        rows = {
            game.id: [self._cell(name, game.id) for name in self.states] for game in found.games
        }
        self.rows = {id: "".join(row) for id, row in rows.items() if set(row) - {"?"}}
        if not self.rows:
            raise LudarchiveError("No standard answer is attested here, so there is no matrix.")

    def _cell(self, name: str, game: str) -> str:
        states = _states(self.characters.features[name], game)
        symbols = "".join(SYMBOLS[self.states[name].index(s)] for s in states if s != OTHER)
        return f"{{{symbols}}}" if symbols[1:] else symbols or "?"

    def caveats(self) -> Iterator[str]:
        if len(self.characters.families) > 1:
            yield "Families share no character, so analyse one at a time: export it with --family."
        if empty := [game.id for game in self.characters.all if game.id not in self.rows]:
            yield f"Left out, since no standard answer is attested: {series(empty)}."
        if self.too_many:
            yield f"Left out, for having over {len(SYMBOLS)} states: {series(self.too_many)}."

    def __str__(self) -> str:
        by = dict.fromkeys(game.file.by for game in self.characters.games if game.file.by)
        edition = ", ".join(
            str(e) for e in (self.about.title, self.about.edition, self.about.year) if e
        )
        said = [f"From {edition}.", f"Interpretations: {'; '.join(by)}." * bool(by), *MEANING]
        labels = (
            f"    {number} {_token(name)} / {' '.join(map(_token, states))}"
            for number, (name, states) in enumerate(self.states.items(), 1)
        )
        symbols = SYMBOLS[: max(2, *map(len, self.states.values()))]
        width = max(len(_token(id)) for id in self.rows)
        return "\n".join([
            "#NEXUS",
            *(_comment(each) for each in (*said, *self.caveats()) if each),
            "",
            "BEGIN DATA;",
            f"  DIMENSIONS NTAX={len(self.rows)} NCHAR={len(self.states)};",
            f'  FORMAT DATATYPE=STANDARD MISSING=? SYMBOLS="{symbols}";',
            "  CHARSTATELABELS",
            ",\n".join(labels),
            "  ;",
            "  MATRIX",
            *(f"    {_token(id):{width}}  {row}" for id, row in self.rows.items()),
            "  ;",
            "END;",
            "",
        ])


def _standard_states(feature: Feature) -> list[str]:
    held = {state for cell in feature.cells.values() for state in cell.states}
    return [each for each in feature.games if each in held and each != OTHER]


def _token(name: str) -> str:
    return (
        name
        if re.fullmatch(r"[A-Za-z][A-Za-z0-9.]*", name)
        else "'" + name.replace("'", "''") + "'"
    )


def _comment(text: str) -> str:
    """Some readers take a bracket, a semicolon or a quotation mark in a comment for syntax."""
    plain = printable(text).translate(str.maketrans("[];'\"", "(),’”"))
    return f"[ {textwrap.fill(plain, 96, subsequent_indent='  ', break_on_hyphens=False)} ]"
