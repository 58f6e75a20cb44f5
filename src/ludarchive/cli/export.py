import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..archive.transaction import as_bytes, replace_file
from ..errors import LudarchiveError
from ..games.library import open_library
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
    TEI = "tei"
    DOCX = "docx"
    NEXUS = "nexus"
    MATRIX = "matrix"


SUFFIXES = {f".{each}": each for each in Format} | {".xml": Format.TEI, ".nex": Format.NEXUS}
NOT_WRITTEN = (".pdf", ".doc", ".odt", ".rtf", ".xls", ".xlsx")
ESCAPING = (Format.JSONL, Format.GEOJSON, Format.JSONLD, Format.JSON_LD)


def command(
    format: Annotated[
        Format | None,
        typer.Option(
            case_sensitive=False, help="Default: as the name of FILE says, or else jsonl."
        ),
    ] = None,
    games: Annotated[
        list[str] | None,
        typer.Option("--game", metavar="GAME", help="Only this, and its records. May be repeated."),
    ] = None,
    family: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only the games of sowing, pieces or race.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", dir_okay=False, help="The file to write. Default: standard output."
        ),
    ] = None,
    public: Annotated[
        bool,
        typer.Option(
            "--public", help="Leave out what is not for redistribution, as tei and docx always do."
        ),
    ] = False,
    archive: ArchiveDir = None,
) -> None:
    """Write out the archive, or some of its games, for another program."""
    from ..publish.exporting.characters import Nexus
    from ..publish.exporting.excerpt import games_of, omissions
    from ..publish.exports import FORMATS, holdings_for

    format = format or SUFFIXES.get(out.suffix.lower() if out else "", Format.JSONL)
    if format == Format.DOCX and not out:
        raise typer.BadParameter(
            "A Word file needs a name, such as appendix.docx.", param_hint="--out"
        )
    library, key = open_library(archive), format.replace("-", "")
    if out and _is_part_of(library.path, out):
        raise LudarchiveError(f"{out} would be one of the archive's own files. Name another.")
    if family and games:
        raise typer.BadParameter("Choose one of --game and --family.")
    holdings = holdings_for(
        library, key, public, games_of(family, library) if family else games or ()
    )
    written = FORMATS[key](holdings)
    if out:
        _write(out, written)
        if out.suffix.lower() in NOT_WRITTEN:
            warn(
                f"It holds {format}, whatever its name says. ludarchive writes no {out.suffix} file."
            )
    elif isinstance(written, str):
        # Only JSON reads an escaped control code as the code, so other files must hold it as it is.
        as_it_is = format not in ESCAPING and not sys.stdout.isatty()
        (unguarded(sys.stdout) if as_it_is else sys.stdout).write(written)
    for sentence in omissions(holdings) if format in (Format.TEI, Format.DOCX) else ():
        warn(sentence)
    for sentence in Nexus(holdings).caveats() if format == Format.NEXUS else ():
        warn(sentence)
    for problem in holdings.withholding.warnings() if holdings.public else ():
        warn(f"{problem.place}: warning: {problem.message}")


def _is_part_of(archive: Path, out: Path) -> bool:
    file, root = out.resolve(), archive.resolve()
    is_data = file.suffix.lower() in (".yaml", ".yml") or file == root / "imported.json"
    return file.is_relative_to(root if is_data else root / "figures")


def _write(out: Path, written: str | bytes) -> None:
    """A file is replaced whole or not at all. A pipe or a device is only written to."""
    if out.exists() and not out.is_file():
        out.write_bytes(as_bytes(written))
    else:
        out.parent.mkdir(parents=True, exist_ok=True)
        replace_file(out, written)
        print(f"Wrote {out}.")
