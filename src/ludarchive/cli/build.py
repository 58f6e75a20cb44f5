from pathlib import Path
from typing import Annotated

import typer

from ..api import open_archive
from .options import ArchiveDir


def command(
    out: Annotated[
        Path,
        typer.Option(metavar="DIR", help="A folder that is new, empty or from an earlier build."),
    ] = Path("build/site"),
    archive: ArchiveDir = None,
) -> None:
    """Build the site."""
    open_archive(archive).build(out)
    print(f"Built the site. Open {out / 'index.html'}")
