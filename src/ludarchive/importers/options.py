"""What a reader of files is told besides their bytes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ..archive.sources import Source


@dataclass(frozen=True)
class Held:
    """A record of the archive, as a CSV export gives it."""

    cells: Mapping[str, str]
    sources: Sequence[Source]


@dataclass(frozen=True)
class Options:
    prefix: str = ""
    encoding: str | None = None
    held: Callable[[str], Held | None] = lambda id: None
