"""Data goes to standard output; progress and warnings go to standard error."""

import contextlib
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from .terminal import GuardedConsole, unguarded, visible

if TYPE_CHECKING:
    from ..study.matches import Progress

COLOURS = {
    "conflict": "bold red",
    "error": "bold red",
    "fails": "bold red",
    "overlap": "yellow",
    "narrowed": "yellow",
    "widened": "yellow",
    "warning": "yellow",
    "added": "cyan",
    "omitted": "cyan",
    "agree": "green",
    "holds": "green",
}


def console(stderr: bool = False) -> Console:
    """Markup is off, so that evidence is never read as it."""
    file = unguarded(sys.stderr if stderr else sys.stdout)
    return GuardedConsole(file=file, markup=False, emoji=False, highlight=False)


def coloured(word: str) -> Text:
    return Text(word, COLOURS.get(word, ""))


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=2))


def warn(message: object) -> None:
    print(message, file=sys.stderr)


def print_table(
    headers: Sequence[str],
    rows: Iterable[Sequence[str | Text]],
    title: str = "",
    lines: bool = False,
) -> None:
    from rich import box
    from rich.table import Table

    table = Table(
        box=box.HORIZONTALS if lines else box.SIMPLE_HEAD, show_lines=lines, pad_edge=False
    )
    for header in headers:
        table.add_column(header, overflow="fold")
    for row in rows:
        table.add_row(*(visible(cell) if isinstance(cell, str) else cell for cell in row))
    out = console()
    if not out.is_terminal:
        out.width = max(out.width, 140)
    if title:
        out.print(Text(title, "bold"))
    out.print(table)


@contextlib.contextmanager
def progress_bar(label: str) -> Iterator["Progress"]:
    from rich import progress

    errors = console(stderr=True)
    with progress.Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
