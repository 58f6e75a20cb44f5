import sys
from enum import StrEnum
from typing import Annotated

import typer

from ..api import open_archive
from ..publish.exports import jsonl
from .options import ArchiveDir


class Format(StrEnum):
    JSONL = "jsonl"


def command(
    format: Annotated[Format, typer.Option(case_sensitive=False)] = Format.JSONL,
    archive: ArchiveDir = None,
) -> None:
    """Write out the whole archive."""
    sys.stdout.write("".join(jsonl(open_archive(archive)._store)))
