from pathlib import Path
from typing import Annotated

import typer

from ..archive.figures import read_picture
from ..archive.records import DLP
from ..editing.attaching import attach
from ..games.library import open_library
from .options import ArchiveDir
from .output import warn

ALT = "What it shows, for a reader who cannot see it"


def command(
    record: Annotated[str, typer.Argument(metavar="ID", help="A record, such as 2284.")],
    image: Annotated[
        Path,
        typer.Argument(
            metavar="IMAGE",
            help="A photograph, scan or drawing. It is left as it is.",
        ),
    ],
    caption: Annotated[str | None, typer.Option(help="Printed under the image.")] = None,
    credit: Annotated[str | None, typer.Option(help="Who made it, or where it is from.")] = None,
    rights: Annotated[
        str | None, typer.Option(help="On what terms it is shown, such as “CC BY 4.0”.")
    ] = None,
    alt: Annotated[str | None, typer.Option(help=f"{ALT}.")] = None,
    name: Annotated[
        str | None, typer.Option(help="What anchors call it. Default: after the image's file.")
    ] = None,
    source: Annotated[
        str, typer.Option(metavar="ID", help="The source that it is taken from.")
    ] = "",
    redistribute: Annotated[
        bool | None,
        typer.Option(
            help="Whether the image may go even into a sealed file, or may not be passed on at all."
        ),
    ] = None,
    archive: ArchiveDir = None,
) -> None:
    """Attach an image to a record, as a figure. Asks for whatever you leave out."""
    library = open_library(archive)
    # A wrong record or image is refused before anything is asked.
    library.require_writable()
    id = library.store.record(record).id
    read_picture(image)
    given = {"caption": caption, "credit": credit, "rights": rights, "alt": alt}
    said = {
        key: typer.prompt(ALT if key == "alt" else key.capitalize()) if text is None else text
        for key, text in given.items()
    }
    path, remarks = attach(
        library, id, image, name, **said, source=source, redistribute=redistribute
    )
    for remark in remarks:
        warn(f"{image}: {remark}")
    anchor = f"figure {id.removeprefix(DLP)}: {path.stem}"
    print(f"Attached it as {path}. An answer rests on it with “{anchor}”.")
