"""Opening a sealed or included game for editing, and sealing one's file to a path."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from ..archive import documents, transaction
from ..archive.problems import FileError, raise_errors
from ..archive.records import DLP
from ..errors import LudarchiveError
from ..games.game import Game
from ..games.gamefile import GameFile
from ..games.library import Library
from ..publish.withholding import Withholding
from ..wording import series
from .sealing import opened, phrases_sealed, sealed
from .sharing import Words


def lack_of_records(game: Game) -> str:
    """Which records a sealed game needs, and how to get them."""
    ids = [id for id in game.witnesses.records if id not in game.store.records]
    ways = (
        "For the DLP's records, run `ludarchive download`."
        if id.startswith(DLP)
        else "Ask its sender to share it without --sealed, and import that."
        for id in ids
    )
    return " ".join([f"this archive lacks {series(ids)}.", *dict.fromkeys(ways)]) if ids else ""


def open_games(library: Library, names: Sequence[str]) -> list[Game]:
    """Spell out their phrases, in files of the archive's own."""
    library.require_writable()
    with transaction.writing(library.path):
        library.reopen()
        games, files = [library.game(name) for name in names], {}
        for game in games:
            text, path = opened(game), game.document.path
            if text == game.document.text and phrases_sealed(game.file)[0] and not game.records:
                raise LudarchiveError(f"{game.name} cannot be opened: {lack_of_records(game)}")
            if text != game.document.text or library.is_included(game.id):
                files[f"games/{path.name}"] = _ended_like(path, text)
        transaction.commit(library.path, files)
    library.reopen()
    return [library.game(game.id) for game in games]


def seal_games(library: Library, names: Sequence[str], out: Path) -> list[Path]:
    """Write their files, sealed, to one file or into a folder. Only a sealed file is written over."""
    is_file = out.suffix.lower() in (".yaml", ".yml")
    if is_file and len(names) > 1:
        raise LudarchiveError(f"{out} can hold one game. For several, name a folder.")
    words, files = Words(Withholding(library), of_all=True), {}
    for game in map(library.game, names):
        text, path = sealed(game), out if is_file else out / f"{game.id}.yaml"
        raise_errors(words.repeated_in(documents.parse(text, game.document.path)))
        if path.exists() and not _is_sealed_game(path, game.name):
            raise LudarchiveError(
                f"{path} exists, and is no sealed file of {game.name}. Name a new one."
            )
        files[path] = _ended_like(game.document.path, text)
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        transaction.replace_file(path, text)
    return list(files)


def _is_sealed_game(path: Path, name: str) -> bool:
    with contextlib.suppress(FileError):
        file = documents.read(path).validate(GameFile)
        return file.name == name and not phrases_sealed(file)[1]
    return False


def _ended_like(path: Path, text: str) -> str:
    return text.replace("\n", "\r\n") if b"\r\n" in path.read_bytes() else text
