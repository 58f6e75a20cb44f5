from collections import defaultdict
from dataclasses import asdict
from typing import Annotated

import typer
from rich.text import Text

from ..archive.problems import Problem
from ..editing.checking import check, check_with_play
from ..games.library import open_library
from ..wording import count
from .options import ArchiveDir, AsJson
from .output import coloured, console, print_json

SHOWN = 8  # warnings of one kind


def command(
    show_all: Annotated[
        bool, typer.Option("--all", help="List every warning, not the first few of each kind.")
    ] = False,
    play: Annotated[
        bool,
        typer.Option(
            "--play", help="Also play each reading at random, and say what never happens."
        ),
    ] = False,
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """List every problem in the archive, with its file and line."""
    problems = (check_with_play if play else check)(open_library(archive))
    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        print_json({"problems": [asdict(problem) for problem in problems]})
    else:
        _print_groups(problems, show_all)
        print(f"{count(errors, 'error')}, {count(len(problems) - errors, 'warning')}.")
    raise typer.Exit(1 if errors else 0)


def _print_groups(problems: list[Problem], show_all: bool) -> None:
    """Errors come last, where they stay on the screen."""
    groups = defaultdict(list)
    for problem in problems:
        groups[problem.severity == "error", problem.code].append(problem)
    for (is_error, code), group in sorted(groups.items()):
        console().print(Text.assemble(coloured(group[0].severity), f": {code} ({len(group):,})"))
        shown = group if is_error or show_all else group[:SHOWN]
        print(*(f"  {problem}" for problem in shown), sep="\n")
        if len(shown) < len(group):
            print(f"  And {len(group) - len(shown):,} more, which --all lists.")
        print()
