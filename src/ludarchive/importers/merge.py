"""Bringing a newly read copy of a record into the one that an archive holds."""

from collections.abc import Mapping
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

    def take(self, copy: Mapping[str, Any]) -> None:
        """A copy that lacks something erases nothing."""
        for name, value in copy.items():
            if name != "format":
                self.offer(name, richer(self.fields.get(name), value), value)

    def offer(self, name: str, value: Any, as_given: Any = None) -> None:
        stored, last = self.fields.get(name), self.imported.get(name)
        edited = stored is not None if last is None else digest_of(stored) != last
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
        if parts and all(stored.get(key) == value for key, value in parts.items()):
            return stored
        # A page headed by a region gives that region and no points; another gives only points.
        return {key: stored[key] for key in ("points", "regions") if key in stored} | new | parts
    return new
