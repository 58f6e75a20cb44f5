"""Turning bytes into text."""

import math
import re
from dataclasses import dataclass
from typing import Any

from charset_normalizer import from_bytes

from .problems import Problem, fault

# The library prefers the reading that looks least odd, and evidence may look as odd as it likes.
# So it is shown too little to judge, and takes the first encoding in which the whole is valid.
NARROW: dict[str, Any] = {"cp_isolation": ["utf_8", "cp1252"], "steps": 1, "chunk_size": 1}
WIDE: dict[str, Any] = {"cp_isolation": ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]}
ADVICE = "Save it as UTF-8 or, if you are importing it, name its encoding with --encoding."


@dataclass(frozen=True)
class Decoded:
    text: str  # with every line ending made a line feed
    warnings: tuple[Problem, ...] = ()


def decode(data: bytes, file: object, encoding: str | None = None) -> Decoded:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, unless an encoding is named."""
    if encoding:
        return Decoded(_plain(_as_named(data, file, encoding), file))
    is_wide = b"\0" in data
    settings = WIDE if is_wide else NARROW
    found = from_bytes(data, threshold=math.inf, preemptive_behaviour=False, **settings).best()
    if found is None and is_wide:
        raise fault(file, None, "not-text", "It is not a text file.")
    if found is None:
        cause = "It is not text in UTF-8, UTF-16 or Windows-1252."
        raise fault(file, None, "not-text", f"{cause} {ADVICE}")
    text = _plain(str(found), file)
    if found.encoding != "cp1252" or not (odd := re.search(r"[^\0-\x7f]", text)):
        return Decoded(text)
    before, after = text[: odd.start()].rpartition("\n")[2], text[odd.start() :].partition("\n")[0]
    message = (
        f"It is not UTF-8, and was read as Windows-1252: “{before[-15:]}{after[:25]}”. "
        f"If that is garbled, {ADVICE[0].lower()}{ADVICE[1:]}"
    )
    line = text.count("\n", 0, odd.start()) + 1
    return Decoded(text, (Problem("warning", "encoding", None, str(file), line, message),))


def _as_named(data: bytes, file: object, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise fault(file, line, "not-text", f"It is not text in {encoding}.") from None
    except LookupError:
        examples = "windows-1250 (Polish, Czech), windows-1251 (Russian) or mac-roman"
        message = f"There is no encoding “{encoding}”. Name one such as {examples}."
        raise fault(file, None, "encoding", message) from None


def _plain(text: str, file: object) -> str:
    if "\0" in text:
        raise fault(file, None, "not-text", "It is not a text file.")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
