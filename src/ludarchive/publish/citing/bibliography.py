"""An archive's sources as they are cited: the editor's corrections, and the string read for the rest.

A file holds what its string was read as on the day of its import. A later release may read it better.
"""

from functools import cached_property
from typing import Any

from ...archive.problems import FileError
from ...archive.records import Record
from ...archive.sources import Source, read_reference
from ...archive.store import Store
from ...importers.ledger import Digests, digest_of, read_ledger

NOT_READ = {"format", "id", "text", "redistribute"}
NAMES = {"authors", "editors", "translators"}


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


def read_again(source: Source, imported: Digests) -> Source:
    """A field that was typed, changed, emptied or removed by hand stays so."""
    stored = source.model_dump(mode="json", exclude_defaults=True)
    corrected = {
        key
        for key in {*source.model_fields_set, *imported} - NOT_READ
        if key in Source.model_fields and digest_of(stored.get(key)) != imported.get(key)
    }
    kept = {key: getattr(source, key) for key in (*NOT_READ, *corrected)}
    fresh = read_reference(source.text)
    if not fresh:
        return source
    if corrected & NAMES:
        fresh.pop("et_al", None)
    typed = [kept[key] for key in corrected]
    gained = {
        key: value for key, value in fresh.items() if key in stored or not _is_among(value, typed)
    }
    return Source(**gained | ({"url": source.url} if source.url else {}) | kept)


def _is_among(value: Any, typed: list[Any]) -> bool:
    """Whether the editor has already put it in another field, such as a series into the title."""
    if isinstance(value, list):
        families = {name.family for each in typed if isinstance(each, tuple) for name in each}
        return any(name.family in families for name in value)
    return isinstance(value, str) and any(isinstance(each, str) and value in each for each in typed)
