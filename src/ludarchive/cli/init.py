from pathlib import Path
from typing import Annotated

import typer

from ..api import create_archive
from ..wording import count


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    empty: Annotated[bool, typer.Option("--empty", help="Leave out the founding records.")] = False,
) -> None:
    """Start an archive."""
    archive = create_archive(folder, empty=empty)
    print(f"Started an archive in {folder}, with {count(len(archive.records), 'record')}.")
