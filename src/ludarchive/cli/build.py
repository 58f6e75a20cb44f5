import tempfile
from pathlib import Path
from typing import Annotated

import typer

from ..games.library import open_library
from .options import ArchiveDir, Drafts

DEFAULT = Path("build", "site")


def command(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="With --zip, the file to write.")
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
    drafts: Drafts = False,
    archive: ArchiveDir = None,
) -> None:
    """Build the site."""
    from ..publish.site import build, pack

    if file and not as_zip:
        raise typer.BadParameter("Name the site's folder with --out, or add --zip.")
    if as_zip and out and out.suffix.lower() == ".zip":
        file, out = out, None
    with tempfile.TemporaryDirectory() as scratch:
        folder = out or (Path(scratch) if file else DEFAULT)
        build(open_library(archive), folder, drafts)
        if as_zip:
            target = file or Path(f"{folder.resolve()}.zip")
            pack(folder, target)
            print(f"Built {target}. Unzip it, and open index.html.")
        else:
            print(f"Built the site. Open {folder / 'index.html'}")
