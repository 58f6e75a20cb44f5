"""The compiled kernel as a classic script, which a browser loads even from a file."""

import base64
import ctypes
import json
from collections.abc import Iterator
from enum import IntEnum
from typing import Any

from ..kernel.agents.choose import Method
from ..kernel.core.log import MAX_EVENTS, Event
from ..kernel.core.moves import Kind
from ..kernel.core.state import Count, Together
from ..kernel.game import Table
from ..kernel.jobs import Job, Memory
from ..kernel.matches import SCALE
from ..kernel.parting import NOT_FOUND
from ..kernel.pieces.table import CLOSED, KING
from ..kernel.race.table import MAX_VALUE, MAX_WAYS, TOGETHER, WAY, Tallied
from ..kernel.sowing.table import Holder
from ..play import compiled
from ..play.machine import BRIEFLY
from ..play.notation import FORMS, LOTS, ROUND_A_RING
from ..play.outcome import REASONS, RESULTS, TASKS
from ..wording import spelt


def kernel_script() -> str:
    """Everything that the scripts know of the kernel's memory and numbers comes from here."""
    kernel = {
        "wasm": base64.b64encode(compiled.WASM.read_bytes()).decode(),
        "address": compiled.MEMORY_ADDRESS,
        "bytes": ctypes.sizeof(Memory),
        "tableWords": ctypes.sizeof(Table) // 4,
        "at": dict(_offsets(Memory, "", 0)),
        "jobs": _numbers(Job),
        "methods": _numbers(Method),
        "events": {int(event): spelt(event) for event in Event},
        "holders": {int(holder): spelt(holder) for holder in Holder},
        "forms": {int(kind): form for kind, form in FORMS.items()},
        "lots": LOTS,
        "roundARing": ROUND_A_RING,
        "tasks": {int(kind): task for kind, task in TASKS.items()},
        "counts": _numbers(Count) | _numbers(Tallied),
        "kinds": _numbers(Kind),
        "advance": {"number": MAX_VALUE, "way": WAY, "ways": MAX_WAYS, "together": TOGETHER},
        "results": {int(result): text for result, text in RESULTS.items()},
        "reasons": {int(why): text for why, text in REASONS.items()},
        "maxEvents": MAX_EVENTS,
        "notFound": NOT_FOUND,
        "scale": SCALE,
        "briefly": BRIEFLY,
        "together": [Together.CHOOSING, Together.BOTH],
        "king": KING,
        "closed": CLOSED,
    }
    return f"const KERNEL = {json.dumps(kernel)};\n"


def _numbers(enum: type[IntEnum]) -> dict[str, int]:
    return {spelt(member): int(member) for member in enum}


def _offsets(struct: Any, prefix: str, base: int) -> Iterator[tuple[str, int]]:
    """Where each field lies, in words: `state.cells`, `desk.log.laps`."""
    for name, kind in struct._fields_:
        offset = base + getattr(struct, name).offset
        yield prefix + name, offset // 4
        if issubclass(kind, ctypes.Structure):
            yield from _offsets(kind, f"{prefix}{name}.", offset)
