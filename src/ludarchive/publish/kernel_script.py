"""The compiled kernel as a classic script, which a browser loads even from a file."""

import base64
import ctypes
import json
from collections.abc import Iterator
from enum import IntEnum
from typing import Any

from ..kernel.agents.choose import Method
from ..kernel.core.log import MAX_EVENTS, Event
from ..kernel.core.state import Holder, State
from ..kernel.game import Table
from ..kernel.jobs import Job, Memory
from ..kernel.matches import SCALE
from ..kernel.parting import NOT_FOUND
from ..kernel.pieces.table import KING
from ..play import compiled
from ..play.notation import FORMS
from ..play.outcome import REASONS, RESULTS
from ..wording import spelt


def kernel_script() -> str:
    """Everything that the scripts know of the kernel's memory and numbers comes from here."""
    kernel = {
        "wasm": base64.b64encode(compiled.WASM.read_bytes()).decode(),
        "address": compiled.memory_address(),
        "bytes": ctypes.sizeof(Memory),
        "tableWords": ctypes.sizeof(Table) // 4,
        "stateWords": ctypes.sizeof(State) // 4,
        "at": dict(_offsets(Memory, "", 0)),
        "jobs": _numbers(Job),
        "methods": _numbers(Method),
        "events": {int(event): spelt(event) for event in Event},
        "holders": {int(holder): spelt(holder) for holder in Holder},
        "forms": {int(kind): form for kind, form in FORMS.items()},
        "results": {int(result): text for result, text in RESULTS.items()},
        "reasons": {int(why): text for why, text in REASONS.items()},
        "maxEvents": MAX_EVENTS,
        "notFound": NOT_FOUND,
        "scale": SCALE,
        "king": KING,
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
