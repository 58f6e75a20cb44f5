from enum import StrEnum
from typing import Annotated

import typer

from ..games.library import open_library
from .options import ArchiveDir


class Format(StrEnum):
    CHICAGO = "chicago"
    APA = "apa"
    MLA = "mla"
    BIBTEX = "bibtex"
    RIS = "ris"
    CSL_JSON = "csl-json"


def command(
    id: Annotated[
        str,
        typer.Argument(
            metavar="ID",
            help="A record (2284), a source's id, a game, its question or reading "
            "(fetach/victory), or a map (atlas/sowing/capture).",
        ),
    ],
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="The style or format.")
    ] = Format.CHICAGO,
    archive: ArchiveDir = None,
) -> None:
    """Print a citation."""
    from ..publish.citing.lookup import cite

    print(cite(open_library(archive), id, format.value), end="")
