"""Keeping control codes in an archive's texts from acting on the terminal."""

import contextlib
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from rich.console import Console
from rich.segment import Segment

CONTROL = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")


def visible(text: str) -> str:
    """Each code is spelt as JSON spells it, so JSON keeps its meaning."""
    return CONTROL.sub(lambda code: f"\\u{ord(code[0]):04x}", text)


class _Guarded:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(visible(text))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextlib.contextmanager
def guarded() -> Iterator[None]:
    """Whatever is printed within this has its control codes made visible."""
    out: Any = _Guarded(sys.stdout)
    errors: Any = _Guarded(sys.stderr)
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(errors):
        yield


def unguarded(stream: TextIO) -> TextIO:
    return stream.stream if isinstance(stream, _Guarded) else stream


class GuardedConsole(Console):
    """Its own colours need control codes, so it writes past the guard and guards its texts itself."""

    def render(self, renderable: Any, options: Any = None) -> Iterable[Segment]:
        for each in super().render(renderable, options):
            yield each if each.control else Segment(visible(each.text), each.style)
