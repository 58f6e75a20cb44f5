"""An archive as a whole: the way in to its records and games, and to changing and publishing it."""

import contextlib
import datetime
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from . import bundled
from .archive import transaction
from .archive.about import About
from .archive.checks import check_store
from .archive.problems import FileError, Problem
from .archive.records import Record, id_order
from .archive.shelf import Shelf
from .archive.store import ABOUT, Store
from .archive.text import fold
from .archive.writing import dump, fields_of
from .audit import Lead, audit, check_decisions
from .errors import LudarchiveError, unknown
from .games.game import Game
from .games.gamefile import GameFile
from .importers.update import Update, plan_update
from .reconcile.checks import check_anchors, check_game

PathLike = str | os.PathLike[str]
EDITOR_SETTINGS = ".vscode/settings.json"


class Archive:
    """Get one from `open_archive` or `create_archive`."""

    def __init__(self, root: Path, read_only: bool = False) -> None:
        self.path = root
        self._read_only = read_only
        self._reopen()

    @property
    def games(self) -> list[str]:
        """The names of the games that have an interpretation."""
        return list(self._game_files)

    @property
    def records(self) -> list[Record]:
        return list(self._store.records.whole().values())

    def record(self, id: str | int) -> Record:
        """A record by its id: `DLP.Evidence.2284`, or just `2284`."""
        return self._store.record(str(id))

    def game(self, name: str) -> Game:
        """A game by the name of its file, its own name or an alias."""
        files = self._game_files
        found = files.find(name.strip()) or self._known_as(name) or name
        if found not in self._games:
            self._games[found] = Game(found, files.named(found), files.document(found), self._store)
        return self._games[found]

    def check(self) -> list[Problem]:
        """Every error and warning, in the order of their files and lines."""
        problems = [*check_store(self._store), *self._check_games(), *check_decisions(self._store)]
        return sorted(
            set(problems), key=lambda each: (id_order(each.file), each.line or 0, each.message)
        )

    def audit(self, *, dismissed: bool = False) -> list[Lead]:
        """Leads to where a summary seems to depart from its quotation, or records to disagree."""
        return audit(self._store, dismissed=dismissed)

    def import_files(self, *paths: PathLike, prefix: str = "", dry_run: bool = False) -> Update:
        """Add or update records: all of them or, if any file is faulty, none."""
        from .importers.files import read_path

        if not dry_run:
            self._require_writable()
        batches = [batch for path in paths for batch in read_path(Path(path), prefix)]
        with contextlib.nullcontext() if dry_run else transaction.writing(self.path):
            self._reopen()
            update = plan_update(self._store, batches)
            update.warnings += self._anchors_broken_by(update)
            if not dry_run:
                transaction.commit(self.path, update.files)
        self._reopen()
        return update

    def cite(self, name: str | int, format: str = "chicago") -> str:
        """A citation of a record, a source, or a game's question or reading (`fetach/victory`)."""
        from .publish.citing.formats import FORMATS, citation
        from .publish.citing.items import Citables
        from .publish.citing.styled import STYLES

        if format not in (known := [*STYLES, *FORMATS]):
            raise LudarchiveError(unknown("format", format, known))
        citables = Citables(self._store)
        game, _, part = str(name).lower().partition("/")
        if not part:
            is_source = game in self._store.sources
            citable = (
                citables.source(self._store.sources[game])
                if is_source
                else citables.record(self.record(name))
            )
        elif part in (found := self.game(game)).questions:
            citable = citables.question(found, part)
        elif part in found.readings:
            citable = citables.reading(found.reading(part))
        else:
            raise LudarchiveError(
                unknown("question or reading", part, [*found.questions, *found.readings])
            )
        return citation(citable, format)

    def export(self, format: str = "jsonl", *, public: bool = False) -> str:
        """The archive as `jsonl`, `csv`, `geojson` or `jsonld`. `public` withholds as the site does."""
        from .publish.exports import EXPORTS
        from .publish.holdings import Holdings

        if (key := format.lower().replace("-", "")) not in EXPORTS:
            raise LudarchiveError(unknown("format", format, EXPORTS))
        return EXPORTS[key](Holdings(self, public))

    def build(self, out: PathLike, *, drafts: bool = False) -> None:
        """Write the site into a folder that is new, empty, or was made by an earlier build."""
        from .publish.site import build

        build(self, Path(out), drafts)

    def __repr__(self) -> str:
        return f"<Archive {self.path}>"

    def _require_writable(self) -> None:
        if self._read_only:
            raise LudarchiveError(
                "The founding archive is read-only. `ludarchive init DIR` makes a copy."
            )

    def _reopen(self) -> None:
        self._store = Store(self.path, self._read_only)
        self._game_files = Shelf(self.path / "games", GameFile, "game")
        self._games: dict[str, Game] = {}

    def _known_as(self, name: str) -> str | None:
        files, _ = self._game_files.survey()
        return next(
            (id for id, f in files.items() if fold(name) in map(fold, (f.name, *f.aliases))), None
        )

    def _sound_games(self) -> tuple[list[Game], list[Problem]]:
        files, problems = self._game_files.survey()
        games = []
        for name in files:
            try:
                game = self.game(name)
                _ = game.records
                games.append(game)
            except FileError as error:
                problems += error.problems
        return games, problems

    def _check_games(self) -> Iterator[Problem]:
        games, problems = self._sound_games()
        yield from problems
        for game in games:
            yield from check_game(game)

    def _anchors_broken_by(self, update: Update) -> Iterator[Problem]:
        changed = {after.id: after for _, after in update.changed}
        for game in self._sound_games()[0] if changed else ():
            broken = set(check_anchors(game))
            for each in check_anchors(game, changed):
                if each not in broken:
                    message = f"This anchor breaks: {each.message}"
                    yield Problem(
                        "warning", "breaks-anchor", each.record, each.file, each.line, message
                    )


def open_archive(path: PathLike | None = None) -> Archive:
    """The archive in a folder. The default is `./evidence`, or else the founding one, read-only."""
    if path is not None:
        return Archive(Path(path))
    if Path("evidence", ABOUT).exists():
        return Archive(Path("evidence"))
    return Archive(bundled.EVIDENCE, read_only=True)


def create_archive(path: PathLike, *, empty: bool = False) -> Archive:
    """Start an archive in a new or empty folder, with the founding records unless `empty`."""
    root = Path(path)
    if root.exists() and (
        not root.is_dir() or any(not p.name.startswith(".") for p in root.iterdir())
    ):
        raise LudarchiveError(f"{root} is not an empty folder. Name a new one.")
    root.mkdir(parents=True, exist_ok=True)
    founding = Store(bundled.EVIDENCE)
    for file in () if empty else sorted(bundled.EVIDENCE.rglob("[!.]*.*")):
        copy = root / file.relative_to(bundled.EVIDENCE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    about = About(
        title=f"Board Game Evidence ({root.resolve().name})",
        edition="Working copy",
        year=datetime.date.today().year,
        rights="" if empty else founding.about.rights,
    )
    guide = "# Citations use the above. Add “editors”, and the “address” at which the site is published.\n"
    transaction.replace_file(root / ABOUT, dump(fields_of(about)) + guide)
    write_schemas(root)
    return Archive(root)


def write_schemas(root: Path) -> None:
    """The schemas of this release, and settings that point an editor at them unless it has its own."""
    from .publish.schemas import editor_settings, schema_files

    files = schema_files()
    if not (root / EDITOR_SETTINGS).exists():
        files[EDITOR_SETTINGS] = editor_settings()
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        transaction.replace_file(root / name, text)
