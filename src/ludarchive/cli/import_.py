from pathlib import Path
from typing import Annotated

import typer

from ..editing.importing import import_files
from ..games.library import open_library
from ..importers.differences import differences
from ..wording import count
from .options import ArchiveDir
from .output import warn

OUTCOMES = {"kept": "yours is kept, and theirs differs"}


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="PATH...",
            help="Portal pages, a dump, KML, CSV, .xlsx, shared games, zips or folders.",
        ),
    ],
    prefix: Annotated[
        str, typer.Option(help="Put before the ids of a spreadsheet's records, such as Smith.")
    ] = "",
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would change, and stop.")
    ] = False,
    encoding: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Of the text files, such as windows-1250. Default: UTF-8, UTF-16 or Windows-1252.",
        ),
    ] = None,
    archive: ArchiveDir = None,
    replace: Annotated[
        bool,
        typer.Option(
            "--replace", help="Where a shared game, note, figure or record differs, take it."
        ),
    ] = False,
) -> None:
    """Add or update records, or take shared games. The kind of each file is told by its content."""
    update = import_files(open_library(archive), paths, prefix, dry_run, encoding, replace)
    for before, after in update.changed:
        print(after.id, *(f"  {line}" for line in differences(before, after)), sep="\n")
    for each in update.arrivals:
        print(f"The {each.what}: {OUTCOMES.get(each.outcome, each.outcome)}.")
        print(*(f"  {line}\n" for line in each.differences), sep="", end="")
    for name in () if dry_run else update.set_aside:
        print(f"What was there is now in {name}.")
    for warning in update.warnings:
        warn(
            f"{warning.place}: warning: {warning.record + ': ' if warning.record else ''}{warning.message}"
        )
    added, changed = count(len(update.added), "record"), len(update.changed)
    print(f"{added} added, {changed:,} changed, {update.unchanged:,} unchanged.")
    if update.outlines:
        print(f"{count(update.outlines, 'outline')} added or changed.")
    if dry_run:
        print("This was a dry run: nothing was written.")
