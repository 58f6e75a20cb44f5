import tempfile
from pathlib import Path
from typing import Annotated

import typer

from ..archive.problems import Problem, raise_errors
from ..editing.checking import check, errors_in_games
from ..games.library import open_library
from ..publish.withholding import Withholding
from ..wording import count
from .options import ArchiveDir, Drafts
from .output import console, warn

DEFAULT = Path("build", "site")


def command(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="With --zip, the zip file to write."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="A folder that is new, empty or from an earlier build. Default: build/site.",
        ),
    ] = None,
    as_zip: Annotated[
        bool, typer.Option("--zip", help="Also pack the site into one file: DIR.zip, or FILE.")
    ] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Build nothing if `check` finds any error.")
    ] = False,
    drafts: Drafts = False,
    archive: ArchiveDir = None,
) -> None:
    """Build the site."""
    from ..publish.site import build, pack

    if file and not as_zip:
        raise typer.BadParameter("Name the site's folder with --out, or add --zip.")
    if as_zip and out and out.suffix.lower() == ".zip":
        file, out = out, None
    if file and file.suffix.lower() != ".zip":
        file = Path(f"{file}.zip") if file.name not in ("", "..") else _beside(file)
    library = open_library(archive)
    if strict:
        raise_errors(check(library))
    with tempfile.TemporaryDirectory() as scratch:
        folder = out or (Path(scratch) if file else DEFAULT)
        build(library, folder, drafts)
        if as_zip:
            target = file or _beside(folder)
            pack(folder, target)
            print(f"Built {target}. Unzip it, and open index.html.")
        else:
            print(f"Built the site. Open {folder / 'index.html'}")
    for problem in Withholding(library).warnings():
        warn(f"{problem.place}: warning: {problem.message}")
    if errors := errors_in_games(library):
        _give_notice(errors)


def _beside(folder: Path) -> Path:
    return Path(f"{folder.resolve()}.zip")


def _give_notice(errors: list[Problem]) -> None:
    notice = (
        f"\nNOT READY TO PUBLISH: the site was built in spite of {count(len(errors), 'error')}."
    )
    console(stderr=True).print(notice, style="bold red", soft_wrap=True)
    for problem in errors:
        warn(f"  {problem} ({problem.code})")
    warn("With --strict, any error stops the build.")
