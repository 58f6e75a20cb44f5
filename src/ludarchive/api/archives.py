"""An archive: the way in to its records and games, and to changing and publishing it."""

import os
from pathlib import Path

from ..archive.problems import Problem
from ..archive.records import Record
from ..audit import Lead, audit
from ..editing.checking import check
from ..editing.importing import import_files
from ..editing.starting import create_library
from ..games.library import Library, open_library
from ..importers.update import Update
from .games import Game
from .wrapper import Wrapper

PathLike = str | os.PathLike[str]


class Archive(Wrapper[Library]):
    """Get one from `open_archive` or `create_archive`."""

    @property
    def path(self) -> Path:
        return self._inner.path

    @property
    def games(self) -> list[str]:
        """The names of the games that have an interpretation."""
        return self._inner.games

    @property
    def records(self) -> list[Record]:
        return list(self._inner.store.records.whole().values())

    def record(self, id: str | int) -> Record:
        """A record by its id: `DLP.Evidence.2284`, or just `2284`."""
        return self._inner.store.record(str(id))

    def game(self, name: str) -> Game:
        """A game by the name of its file, its own name or an alias."""
        return Game(self._inner.game(name))

    def check(self) -> list[Problem]:
        """Every error and warning, in the order of their files and lines."""
        return check(self._inner)

    def audit(self, *, dismissed: bool = False) -> list[Lead]:
        """Leads to where a summary seems to depart from its quotation, or records to disagree."""
        return audit(self._inner.store, dismissed=dismissed)

    def import_files(
        self,
        *paths: PathLike,
        prefix: str = "",
        dry_run: bool = False,
        encoding: str | None = None,
        replace: bool = False,
    ) -> Update:
        """Add or update records, or shared games: all of them or, if any file is faulty, none."""
        return import_files(self._inner, map(Path, paths), prefix, dry_run, encoding, replace)

    def share(self, *games: str, out: PathLike, sealed: bool = False) -> list[str]:
        """Write games as one file that `import_files` takes. Says what had to be left out."""
        from ..editing.sharing import share

        return share(self._inner, games, Path(out), sealed).left_out

    def cite(self, name: str | int, format: str = "chicago") -> str:
        """A citation of a record, a source, a game, its question or reading (`fetach/victory`), or a map."""
        from ..publish.citing.lookup import cite

        return cite(self._inner, str(name), format)

    def export(self, format: str = "jsonl", *, public: bool = False) -> str:
        """The archive in any format of `export` but `docx`. `public` withholds as the site does."""
        from ..publish.exports import export

        return export(self._inner, format, public)

    def build(self, out: PathLike, *, drafts: bool = False) -> None:
        """Write the site into a folder that is new, empty, or was made by an earlier build."""
        from ..publish.site import build

        build(self._inner, Path(out), drafts)

    def __repr__(self) -> str:
        return f"<Archive {self.path}>"

    __str__ = __repr__


def open_archive(path: PathLike | None = None) -> Archive:
    """The archive in a folder. The default is `./evidence`, or else the founding one, read-only."""
    return Archive(open_library(None if path is None else Path(path)))


def create_archive(path: PathLike, *, empty: bool = False) -> Archive:
    """Start an archive in a new or empty folder, with the founding records unless `empty`."""
    return Archive(create_library(Path(path), empty))
