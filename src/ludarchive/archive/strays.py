"""Files and folders that seem meant for an archive, but that it does not read."""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path

from .figures import FigureShelf
from .problems import Problem
from .shelf import is_read
from .text import composed

SHELVES = ("records", "sources", "notes", "games", "catalogue", "places")
EXPECTED = re.compile(r"(?i)[.~].*|.*~|readme.*|thumbs\.db|desktop\.ini")


def strays(root: Path) -> Iterator[Problem]:
    for path in _listed(root):
        if path.is_dir() and path.name in SHELVES:
            for each in _listed(path):
                if each.is_dir():
                    yield _stray(each, f"Move its files up into {path.name}/.")
                elif not is_read(each):
                    name = re.sub(r"(?i)(\.ya?ml)?(\.[a-z]{1,4})?$", "", each.name, count=1)
                    yield _stray(each, f"If it is YAML, call it {name}.yaml.")
        elif path.is_dir() and path.name == "figures":
            for each in filter(Path.is_file, _listed(path)):
                yield _stray(each, "Move it into a folder here that is named by its record's id.")
        elif path.is_dir():
            for meant in difflib.get_close_matches(
                path.name.lower(), (*SHELVES, "figures"), 1, 0.8
            ):
                if not ((root / meant).exists() and path.samefile(root / meant)):
                    yield _stray(path, f"Did you mean the folder {meant}/?")
        elif is_read(path) and path.is_file():
            with path.open("rb") as file:
                if re.search(rb"(?im)^(?:id|record|family):", file.read(2000)):
                    yield _stray(path, "Move it into records/, sources/, notes/ or games/.")


def stray_images(figures: FigureShelf) -> Iterator[Problem]:
    sound, problems = figures.survey()
    named = {composed(figure.image) for figure in sound.values()}
    for path in () if problems else _listed(figures.folder):
        if not is_read(path) and composed(path.name) not in named:
            yield _stray(path, "No figure's file names it as its “image”.")


def _listed(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if not EXPECTED.fullmatch(each.name))


def _stray(path: Path, advice: str) -> Problem:
    return Problem("warning", "not-read", None, str(path), None, f"This is not read. {advice}")
