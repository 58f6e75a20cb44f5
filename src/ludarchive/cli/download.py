import re
from typing import Annotated

import typer

from ..editing.dlp_files import dlp_files
from ..games.library import open_library
from . import import_
from .options import ArchiveDir
from .output import progress_bar, warn


def command(
    mirror: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="ADDRESS",
            envvar="LUDARCHIVE_DOWNLOAD_FROM",
            help="A mirror that holds ludiiGames.sql and regions/NAME.kml. Default: GitHub.",
        ),
    ] = None,
    sha256: Annotated[
        str | None,
        typer.Option(
            metavar="DIGEST",
            envvar="LUDARCHIVE_DOWNLOAD_SHA256",
            help="Of a mirror's dump, if it is not the published one.",
        ),
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.1, max=3600, help="Give up after this many seconds of silence.")
    ] = 30,
    archive: ArchiveDir = None,
) -> None:
    """Fetch the DLP's database and the outlines of its regions, and import them."""
    from ..editing.downloading import fetch

    if mirror is not None and not re.match(r"(?i)https?://[^/]", mirror):
        raise typer.BadParameter("Begin it with https:// or http://.", param_hint="--from")
    if sha256 is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", sha256):
        raise typer.BadParameter("Give 64 hexadecimal digits.", param_hint="--sha256")
    open_library(archive).require_writable()
    with progress_bar("Downloading") as progress:
        paths = fetch(dlp_files(mirror, sha256), timeout, progress)
    warn(f"The files are checked, and kept in {paths[0].parent}. Importing them.")
    import_.command(paths, archive=archive)
