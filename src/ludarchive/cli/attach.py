from pathlib import Path
from typing import Annotated

import typer

from ..editing.attaching import attach
from ..games.library import open_library
from .options import ArchiveDir
from .output import warn


def command(
    record: Annotated[str, typer.Argument(metavar="ID", help="A record, such as 2284.")],
    image: Annotated[
        Path,
        typer.Argument(
            metavar="IMAGE",
            help="A photograph, scan or drawing. It is left as it is.",
        ),
    ],
    caption: Annotated[str, typer.Option(prompt=True, help="Printed under the image.")],
    credit: Annotated[str, typer.Option(prompt=True, help="Who made it, or where it is from.")],
    rights: Annotated[
        str, typer.Option(prompt=True, help="On what terms it is shown, such as “CC BY 4.0”.")
    ],
    alt: Annotated[
        str,
        typer.Option(
            prompt="What it shows, for a reader who cannot see it",
            help="What it shows, for a reader who cannot see it.",
        ),
    ],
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
    said = {"caption": caption, "credit": credit, "rights": rights, "alt": alt}
    path, remarks = attach(
        open_library(archive), record, image, name, **said, source=source, redistribute=redistribute
    )
    for remark in remarks:
        warn(f"{image}: {remark}")
    print(f"Attached it as {path}. An answer rests on it with “figure: {path.stem}”.")
