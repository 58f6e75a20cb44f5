import sys
from enum import StrEnum
from typing import Annotated

import typer

from ..games.library import open_library
from ..publish.exports import export
from ..publish.withholding import Withholding
from .options import ArchiveDir
from .output import warn
from .terminal import unguarded


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"
    GEOJSON = "geojson"
    JSONLD = "jsonld"
    JSON_LD = "json-ld"
    WITNESSES = "witnesses"


def command(
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="The format.")
    ] = Format.JSONL,
    public: Annotated[
        bool, typer.Option("--public", help="Leave out what is not for redistribution.")
    ] = False,
    archive: ArchiveDir = None,
) -> None:
    """Write out the whole archive."""
    library = open_library(archive)
    # CSV has no way to spell a control code, so a file of it must hold the code itself.
    as_it_is = format in (Format.CSV, Format.WITNESSES) and not sys.stdout.isatty()
    (unguarded(sys.stdout) if as_it_is else sys.stdout).write(export(library, format, public))
    for problem in Withholding(library).warnings() if public else ():
        warn(f"{problem.place}: warning: {problem.message}")
