from pathlib import Path

from ..errors import LudarchiveError
from ..games.library import open_library
from ..wording import count
from .options import ArchiveDir, GameNames
from .output import warn


def command(games: GameNames, archive: ArchiveDir = None) -> None:
    """Spell out the phrases of a sealed or included game, in a file of this archive's own."""
    from ..editing.opening import open_games
    from ..editing.sealing import phrases_sealed

    library = open_library(archive)
    for name in games:
        if Path(name).suffix.lower() == ".zip":
            raise LudarchiveError(
                f"First run `ludarchive import {name}`. Then open a game by its name."
            )
    for game in open_games(library, games):
        print(f"{game.name} is open for editing in {game.document.path}.")
        if left := phrases_sealed(game.file)[0]:
            warn(
                f"It still has {count(left, 'sealed phrase')}: of a record or a translation that "
                "this archive lacks, or that has changed."
            )
