"""Telling the kind of a file by its content, and reading it."""

from pathlib import Path

from ..archive.problems import fault
from ..archive.text import composed, decode, read_bytes
from .batch import Batch
from .portal import is_portal_page, read_portal_page

MAX_MEGABYTES = 256


def read_file(path: Path) -> Batch:
    text = composed(decode(read_bytes(path, MAX_MEGABYTES), path))
    if not text.strip():
        raise fault(path, None, "empty", "The file is empty.")
    if not is_portal_page(text):
        cause = "it has no line “N pieces of evidence found.”"
        raise fault(path, None, "unknown-kind", f"This is not a page of the DLP's portal: {cause}")
    return read_portal_page(text, str(path))
