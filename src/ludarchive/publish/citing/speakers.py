"""What to call a game's witnesses and its readings."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from ...archive.records import DLP
from ...games.following import has_defaults
from ...games.witnesses import Witness
from ...wording import series
from .attribution import Quoted, quoted_source
from .bibliography import Bibliography

if TYPE_CHECKING:
    from ...games.game import Game


class Speakers:
    def __init__(self, game: Game, bibliography: Bibliography | None = None) -> None:
        self.game, self.bibliography = game, bibliography or Bibliography(game.store)
        self._names: dict[Witness, str] = {}
        self._titles: dict[str, str] = {}

    def name(self, witness: Witness) -> str:
        """As a heading. No two witnesses of a game have the same."""
        name = self._name(witness)
        if witness.text == "summary":
            name = name.removeprefix("the ")
        return name[0].upper() + name[1:]

    def cited(self, witness: Witness) -> str:
        """With the page."""
        quoted = witness.text == "quotation" and self._quoted.get(witness.record)
        return quoted.short if quoted else self.name(witness)

    def in_sentence(self, witnesses: Iterable[Witness]) -> str:
        names = [self._name(each) for each in dict.fromkeys(witnesses)]
        names[-2:-1] = [name + "," * (", from " in name) for name in names[-2:-1]]
        return series(names)

    def _name(self, witness: Witness) -> str:
        if witness not in self._names:
            self._names[witness] = self._naming(witness)
        return self._names[witness]

    def _naming(self, witness: Witness) -> str:
        number, from_dlp = witness.record.removeprefix(DLP), witness.record.startswith(DLP)
        alone = (witness.record,) == self.game.file.records
        if witness.text == "catalogue":
            name = "the DLP’s description of the game" if from_dlp else "the catalogue"
        elif witness.text == "summary":
            name = "the DLP summary" if from_dlp else "the summary"
        elif quoted := self._quoted.get(witness.record):
            others = [each for each in self._quoted.values() if each is not quoted]
            name = _author(quoted) if _author(quoted) not in map(_author, others) else quoted.short
            alone = name not in (each.short for each in others)
        else:
            return self._unquoted(witness.record)
        return name if alone else f"{name} (record {number})"

    def _unquoted(self, id: str) -> str:
        """The words of a record that marks no quotation may be its editor's own."""
        record = self.game.store.records.get(id)
        sources = self.bibliography.of(record) if record else []
        if len(sources) == 1 and sources[0].title:
            return f"record {id.removeprefix(DLP)}, from {sources[0].short}"
        return f"the source in {id}"

    def title(self, reading: str) -> str:
        if reading not in self._titles:
            self._titles[reading] = self._titling(reading)
        return self._titles[reading]

    def _titling(self, reading: str) -> str:
        entry = self.game.entries[reading]
        followed = self.game.follows(reading) if has_defaults(self.game.file, entry) else ()
        if not entry.title and len(followed) == 1:
            first = next(each for each in self.game.readings if self.game.follows(each) == followed)
            return self.name(followed[0]) + f" ({reading.replace('-', ' ')})" * (reading != first)
        return entry.title or reading.replace("-", " ").capitalize()

    @cached_property
    def _quoted(self) -> dict[str, Quoted]:
        witnesses, held = self.game.witnesses, self.game.store.records
        ids = [*witnesses.records, *(earlier.record for earlier, _ in witnesses.repeats.values())]
        records = (held[id] for id in ids if id in held)
        quoted = {each.id: quoted_source(each, self.bibliography.of(each)) for each in records}
        return {id: each for id, each in quoted.items() if each and each.short}


def _author(quoted: Quoted) -> str:
    return quoted.short.removesuffix(f": {quoted.pages}")
