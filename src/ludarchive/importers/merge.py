"""Bringing a newly read copy of a record into the one that an archive holds."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..archive.text import collapse, composed
from .ledger import Digests, digest_of


@dataclass
class Merge:
    """Three-way, field by field: what is stored, what was last imported, and what has come now."""

    fields: dict[str, Any]
    imported: Digests
    conflicts: list[str] = field(default_factory=list)  # edited by hand, and changed in the copy

    def take(self, copy: Mapping[str, Any], whole: Collection[str] = ()) -> None:
        """A copy that lacks something erases nothing. Its fields in `whole` are given in full."""
        for name, value in copy.items():
            stored = self.fields.get(name)
            if name == "location" and stored:
                self.offer(name, _location(stored, value, name in whole), value)
            elif name != "format":
                self.offer(name, richer(stored, value), value)

    def is_edited(self, name: str) -> bool:
        stored, last = self.fields.get(name), self.imported.get(name)
        return stored is not None if last is None else digest_of(stored) != last

    def offer(self, name: str, value: Any, as_given: Any = None) -> None:
        stored, last = self.fields.get(name), self.imported.get(name)
        edited = self.is_edited(name)
        if not edited or digest_of(stored) == digest_of(value):
            if value is None:
                self.fields.pop(name, None)
                self.imported.pop(name, None)
            else:
                self.fields[name] = value
                if not edited or last is None:
                    self.imported[name] = digest_of(as_given if edited and as_given else value)
        elif last not in (digest_of(value), digest_of(as_given)):
            self.conflicts.append(name)


def richer(stored: Any, new: Any) -> Any:
    """The new value, unless it only says less than the stored one."""
    if isinstance(stored, str) and isinstance(new, str):
        same = composed(collapse(stored)) == composed(collapse(new))
        return stored if same and "\n" not in new else new
    if isinstance(stored, list) and isinstance(new, list):
        return stored if all(item in stored for item in new) else new
    if isinstance(stored, dict) and isinstance(new, dict):
        parts = {key: richer(stored.get(key), value) for key, value in new.items() if key != "text"}
        same = stored.get("approximate") == new.get("approximate")
        if parts and same and all(stored.get(key) == value for key, value in parts.items()):
            return stored
        return new | parts
    return new


def lacking(stored: Any, new: Any) -> list[Any]:
    """What a stored value has and a new one has not."""
    if isinstance(stored, dict):
        parts = (key for key in stored if key not in ("text", "approximate"))
        return [each for key in parts for each in lacking(stored[key], (new or {}).get(key))]
    if isinstance(stored, list):
        return [item for item in stored if item not in (new or ())]
    return [stored] if stored is not None and new is None else []


def _location(stored: dict[str, Any], new: dict[str, Any], whole: bool) -> dict[str, Any]:
    """A page headed by a region gives that and no points, and another gives only the points.

    So they are joined, unless the new one gainsays the old: then the place has been corrected.
    """
    given = [key for key in ("points", "regions") if key in new]
    if given and not any(lacking(new[key], stored.get(key)) for key in given):
        return stored
    if whole or len(given) != 1 or lacking(stored.get(given[0]), new[given[0]]):
        return new
    if stored.keys() <= {"text", *given}:
        return new
    old_parts = [each.strip() for each in stored.get("text", "").split(";")]
    added = [each.strip() for each in new["text"].split(";") if each.strip() not in old_parts]
    return stored | new | {"text": "; ".join(filter(None, [*old_parts, *added]))}
