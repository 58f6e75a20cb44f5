"""Pieces of the kernel's table, which the command line and the page both merely put together."""

import ctypes
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

from ..kernel.game import Table

Patch = tuple[int, list[int]]  # an offset in the table, in words, and what goes there
Values = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Portion:
    """Some of the table, worked out from the values of a few terms and from nothing else.

    `fill` is given those of them that have values. It raises `LudarchiveError` if they do not fit
    one another.
    """

    terms: Sequence[str]
    fill: Callable[[Values], Iterable[Patch]]
    may_refuse: bool = True


@lru_cache(maxsize=4096)
def field_at(struct: Any, *path: str | int) -> tuple[int, Any]:
    """Where a field or an item lies in a struct, in words, and its type."""
    offset = 0
    for step in path:
        if isinstance(step, int):
            struct = struct._type_
            offset += step * ctypes.sizeof(struct)
        else:
            offset += getattr(struct, step).offset
            struct = dict(struct._fields_)[step]
    return offset // 4, struct


def patch(path: Sequence[str | int], numbers: Iterable[int]) -> list[Patch]:
    return [(field_at(Table, *path)[0], [int(number) for number in numbers])]


def patch_of_struct(path: Sequence[str | int], struct: ctypes.Structure) -> Iterator[Patch]:
    """The table starts zeroed, so long runs of zeros are left out."""
    offset, words = field_at(Table, *path)[0], memoryview(bytes(struct)).cast("i").tolist()
    blocks = [words[start : start + 4] for start in range(0, len(words), 4)]
    for has_numbers, group in groupby(blocks, key=any):
        run = [word for block in group for word in block]
        if has_numbers:
            yield offset, run
        offset += len(run)
