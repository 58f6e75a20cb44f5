from pathlib import Path
from typing import Annotated

import typer

from ..games.library import open_library
from ..wording import count, series
from .options import ArchiveDir, GameNames
from .output import warn


def command(
    games: GameNames,
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The file to write, such as fetach.zip.")
    ],
    sealed: Annotated[
        bool, typer.Option("--sealed", help="Leave out the records, and every phrase of them.")
    ] = False,
    archive: ArchiveDir = None,
) -> None:
    """Write games, with their notes, figures, records and sources, as one file for `import`."""
    from ..editing.sharing import share

    shared = share(open_library(archive), games, out, sealed)
    for sentence in shared.left_out:
        warn(sentence)
    folders = [name.split("/")[0] for name in shared.files if name.endswith(".yaml")]
    held = [
        count(folders.count(f"{noun}s"), noun)
        for noun in ("game", "record", "source", "figure")
        if f"{noun}s" in folders
    ]
    notes = [f"the notes on {count(folders.count('notes'), 'record')}"] * ("notes" in folders)
    print(f"Wrote {out}{', sealed' * sealed}, with {series([*held, *notes])}.")
