from pathlib import Path
from typing import Annotated

import typer

from ..games.library import open_library
from .options import ArchiveDir, GameNames


def command(
    games: GameNames,
    out: Annotated[Path, typer.Option(metavar="PATH", help="A .yaml file, or a folder.")],
    archive: ArchiveDir = None,
) -> None:
    """Write a copy of a game's file that holds no phrase of any record."""
    from ..editing.opening import seal_games

    for path in seal_games(open_library(archive), games, out):
        print(f"Wrote {path}, sealed.")
