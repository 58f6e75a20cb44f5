"""Building the site with MkDocs, and packing it."""

import contextlib
import logging
import zipfile
from collections.abc import Iterator
from pathlib import Path

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort, MkDocsException

from .. import bundled
from ..errors import LudarchiveError
from ..games.library import Library
from .out_folder import require_ours

SIGNATURE = b"Unzip this, then open index.html. Made by ludarchive."


def build(library: Library, out: Path, drafts: bool = False) -> None:
    # MkDocs would refuse some folders first, and without saying why.
    require_ours(out, library.path)
    if out.resolve().is_relative_to(bundled.MANUAL.resolve()):
        raise LudarchiveError(f"{out} lies among the manual's pages. Build into another folder.")
    options = {
        "archive": str(library.path.resolve()),
        "read_only": library.read_only,
        "drafts": drafts,
    }
    settings = {"plugins": {"ludarchive": options}, "site_dir": str(out.resolve())}
    try:
        with showing_messages(logging.CRITICAL):
            mkdocs_build(load_config(str(bundled.MKDOCS), config_file_path=None, **settings))
    except Abort as error:
        raise LudarchiveError(str(error.__context__ or error)) from None
    except MkDocsException as error:
        raise LudarchiveError(str(error)) from None


@contextlib.contextmanager
def showing_messages(level: int) -> Iterator[None]:
    """Show MkDocs' messages from a level up."""
    log, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    before = log.level
    log.addHandler(handler)
    log.setLevel(level)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(before)


def pack(site: Path, target: Path) -> None:
    """Put a built site into one zip, in place of an earlier one but of no other file."""
    if target.exists() and not (
        zipfile.is_zipfile(target) and target.read_bytes().endswith(SIGNATURE)
    ):
        raise LudarchiveError(f"{target} exists, and no build made it. Name a new file.")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".ludarchive-{target.name}")
    with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        packed.comment = SIGNATURE
        for path in sorted(site.rglob("[!.]*")):
            packed.write(path, path.relative_to(site))
    draft.replace(target)
