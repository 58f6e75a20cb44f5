"""An archive's sources as they are cited: the editor's corrections, and the string read for the rest."""

from functools import cached_property

from ...archive.problems import FileError
from ...archive.records import Record
from ...archive.sources import Source
from ...archive.store import Store
from ...importers.ledger import Digests, read_ledger
from ...importers.rereading import read_again


class Bibliography:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._read: dict[str, Source] = {}

    def __getitem__(self, id: str) -> Source:
        if id not in self._read:
            self._read[id] = read_again(
                self.store.sources[id], self._ledger.get(f"sources/{id}", {})
            )
        return self._read[id]

    def of(self, record: Record) -> list[Source]:
        return [self[each.id] for each in self.store.sources_of(record)]

    @cached_property
    def _ledger(self) -> dict[str, Digests]:
        try:
            return read_ledger(self.store.root)
        except FileError:  # an import reports it; without it, every field counts as the editor's
            return {}
