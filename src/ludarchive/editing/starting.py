"""Starting an archive."""

import datetime
import shutil
from pathlib import Path

from .. import bundled
from ..archive import transaction
from ..archive.about import About
from ..archive.store import ABOUT, Store
from ..archive.writing import dump, fields_of
from ..errors import LudarchiveError
from ..games.library import Library

EDITOR_SETTINGS = ".vscode/settings.json"
FOLDERS = ("records", "sources", "notes", "games")  # those in which an editor saves files


def create_library(root: Path, empty: bool = False) -> Library:
    """Start an archive in a new or empty folder, with the founding records and the corpus unless `empty`."""
    if (root / ABOUT).exists():
        raise LudarchiveError(f"{root} is not an empty folder: it is an archive. Name a new one.")
    if root.exists() and (
        not root.is_dir() or any(not p.name.startswith(".") for p in root.iterdir())
    ):
        raise LudarchiveError(f"{root} is not an empty folder. Name a new one.")
    for folder in FOLDERS:
        (root / folder).mkdir(parents=True, exist_ok=True)
    founding = Store(bundled.EVIDENCE)
    for file in () if empty else filter(Path.is_file, sorted(bundled.EVIDENCE.rglob("[!.]*.*"))):
        copy = root / file.relative_to(bundled.EVIDENCE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    name = root.resolve().name
    about = About(
        title="Board Game Evidence" + f" ({name})" * (name != "evidence"),
        edition="Working copy",
        year=datetime.date.today().year,
        rights="" if empty else founding.about.rights,
    )
    guide = "# Citations use the above. Add “editors”, and the “address” at which the site is published.\n"
    corpus = "" if empty else "include: corpus  # the games that ship with ludarchive\n"
    transaction.replace_file(root / ABOUT, dump(fields_of(about)) + guide + corpus)
    write_schemas(root)
    return Library(root)


def write_schemas(root: Path) -> None:
    """The schemas of this release, and settings that point an editor at them unless it has its own."""
    from ..publish.schemas import editor_settings, schema_files

    files = schema_files()
    if not (root / EDITOR_SETTINGS).exists():
        files[EDITOR_SETTINGS] = editor_settings()
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        transaction.replace_file(root / name, text)
