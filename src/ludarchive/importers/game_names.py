"""The DLP's two names for one game: its portal prints the native one, and its dump the plain one."""

from collections.abc import Iterable
from functools import cached_property

from ..archive.catalogue import CatalogueEntry
from ..archive.store import Store
from ..archive.text import composed, file_name


class GameNames:
    def __init__(self, store: Store, arriving: Iterable[CatalogueEntry]) -> None:
        self.store, self.arriving = store, list(arriving)

    @cached_property
    def entries(self) -> dict[str, CatalogueEntry]:
        held = self.store.catalogue.survey()[0].values()
        return {each.name: each for each in (*held, *self.arriving)}

    @cached_property
    def plain_names(self) -> dict[str, str]:
        named = (each for each in self.entries.values() if each.native_name not in self.entries)
        return {composed(each.native_name): each.name for each in named if each.native_name}

    def to_keep(self, stored: str, new: str) -> str:
        """The plain name, so that a game's records stay together, unless the stored one will do."""
        plain = self.plain_names.get(new, new)
        if self.plain_names.get(stored) == plain and file_name(stored) == file_name(plain):
            return stored
        # The first release kept a native name only among the aliases.
        aliases = self.entries[stored].aliases if stored in self.entries else ()
        return stored if new in map(composed, aliases) and new not in self.entries else plain
