from pathlib import Path
from typing import Annotated

import typer

from ..archive.store import ABOUT
from ..editing.starting import create_library
from ..wording import count
from .output import warn


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    empty: Annotated[
        bool, typer.Option("--empty", help="Leave out the founding records and the corpus.")
    ] = False,
) -> None:
    """Start an archive."""
    store = create_library(folder, empty).store
    print(f"Started an archive in {folder}, with {count(len(list(store.records)), 'record')}.")
    warn(f"Put your title and your name in {folder / ABOUT}: citations use them.")
    if folder.name != "evidence":
        warn(f"To work on it, give each command --archive {folder}.")
