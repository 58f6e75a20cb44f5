"""An archive as it is worked on: its store of evidence, and the games that interpret it."""

from __future__ import annotations

import contextlib
import copy
import re
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from .. import bundled
from ..archive import documents
from ..archive.problems import FileError, Problem, raise_errors
from ..archive.shelf import Shelf
from ..archive.store import ABOUT, READ_ONLY, Store
from ..archive.text import fold
from ..errors import LudarchiveError
from .gamefile import GameFile
from .witnesses import anchors_in

if TYPE_CHECKING:
    from .game import Game

HEAD = re.compile(r"^(?:name|aliases|records|family|questionnaire):.*\n(?:[ -].*\n)*", re.MULTILINE)


class Library:
    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path, self.read_only = path, read_only
        self.reopen()

    def reopen(self) -> None:
        """Forget whatever has been read, since the files may have changed."""
        self.store = Store(self.path, self.read_only)
        corpus = None
        with contextlib.suppress(FileError):  # which `check` and a build report
            corpus = bundled.corpus() if "corpus" in self.store.about.include else None
        self.game_files = Shelf(self.path / "games", GameFile, "game", included=corpus)
        self._games: dict[str, Game] = {}

    def with_games_reread(self, changed: Collection[str]) -> Library:
        """Another view, which keeps the store and every game but those named."""
        other = copy.copy(self)
        other.game_files = self.game_files.reread(changed)
        kept = (name for name in self._games if other.game_files.has_read(name))
        other._games = {name: self._games[name] for name in kept}  # noqa: SLF001
        return other

    def heads(self, strict: bool = True) -> dict[str, GameFile]:
        """Each game's names, records and family. Of an included file, no more need be read."""
        files, heads, problems = self.game_files, {}, []
        for name, path in files.paths.items():
            try:
                whole = files.has_read(name) or not self.is_included(name)
                heads[name] = files[name] if whole else _head_of(path)
            except FileError as error:
                problems += error.problems
        raise_errors([*files.twins(), *problems] if strict else [])
        return heads

    @property
    def games(self) -> list[str]:
        return list(self.game_files)

    @property
    def records_named(self) -> set[str]:
        """By any game. A sealed one may name records that the archive does not hold."""
        files = self.game_files.survey()[0].values()
        cited = {anchor.record for file in files for _, anchor in anchors_in(file) if anchor.record}
        return cited.union(*(file.records for file in files))

    def is_included(self, name: str) -> bool:
        """Whether a game's file is the package's, and not the archive's own."""
        return self.game_files.paths[name].parent != self.game_files.folder

    def game(self, name: str) -> Game:
        """A game by the name of its file, its own name or an alias."""
        from .game import Game  # slow to import, and not needed to show or cite a record

        files = self.game_files
        found = files.find(name.strip()) or self.known_as(name) or name
        if found not in self._games:
            self._games[found] = Game(found, files.named(found), files.document(found), self.store)
        return self._games[found]

    def sound_game(self, name: str) -> Game:
        """One whose records can be read too."""
        game = self.game(name)
        _ = game.records
        return game

    def sound_games(self) -> tuple[list[Game], list[Problem]]:
        """The games that can be opened, and the problems of the rest."""
        files, problems = self.game_files.survey()
        games = []
        for name in files:
            try:
                games.append(self.sound_game(name))
            except FileError as error:
                problems += error.problems
        return games, problems

    def require_writable(self) -> None:
        if self.read_only:
            raise LudarchiveError(READ_ONLY)

    def known_as(self, name: str) -> str | None:
        heads = self.heads(strict=False)
        named = (id for id, f in heads.items() if fold(name) in map(fold, (f.name, *f.aliases)))
        return min(named, key=self.is_included, default=None)


def _head_of(path: Path) -> GameFile:
    text = "".join(HEAD.findall(path.read_text(encoding="utf-8")))
    return documents.parse(text, path).validate(GameFile)


def open_library(path: Path | None = None) -> Library:
    """The archive in a folder. The default is `./evidence`, or else the founding one, read-only."""
    if path is not None:
        return Library(path)
    if Path("evidence", ABOUT).exists():
        return Library(Path("evidence"))
    return Library(bundled.EVIDENCE, read_only=True)
