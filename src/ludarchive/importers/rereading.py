"""Reading a stored source's string again, without losing a correction.

A file holds what its string was read as on the day of its import. A later release may read it better.
"""

from typing import Any

from ..archive.sources import Source, read_reference
from ..archive.writing import fields_of
from .ledger import Digests, digest_of
from .merge import Merge

NOT_READ = {"format", "id", "text", "redistribute"}
NAMES = {"authors", "editors", "translators"}


def take_source(merge: Merge, source: Source, stored: Source | None) -> None:
    """An import brings a stored source nothing but its link. The rest is read again from its string."""
    copy = fields_of(source)
    if not stored:
        merge.take(copy)
        return
    merge.take({key: copy[key] for key in ("text", "url") if key in copy})
    emptied = {key: "" for key in stored.model_fields_set if getattr(stored, key) == ""}
    fresh = fields_of(read_again(Source.model_validate(emptied | merge.fields), merge.imported))
    for key in {**merge.fields, **fresh}:
        if fresh.get(key) != merge.fields.get(key):
            merge.offer(key, fresh.get(key))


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
