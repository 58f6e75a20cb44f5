"""Building and serving the site with MkDocs."""

import contextlib
import errno
import logging
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.commands.serve import serve as mkdocs_serve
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
    with _plain_errors(logging.CRITICAL):
        mkdocs_build(load_config(**_settings(library, drafts), site_dir=str(out.resolve())))


def serve(library: Library, port: int, open_browser: bool, drafts: bool = False) -> None:
    try:
        with _plain_errors(logging.INFO):
            address = f"127.0.0.1:{port}"
            mkdocs_serve(
                **_settings(library, drafts), dev_addr=address, open_in_browser=open_browser
            )
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise LudarchiveError(f"Port {port} is in use. Choose another with --port.") from None


def _settings(library: Library, drafts: bool) -> dict[str, Any]:
    options = {
        "archive": str(library.path.resolve()),
        "read_only": library.read_only,
        "drafts": drafts,
    }
    return {"config_file": str(bundled.MKDOCS), "plugins": {"ludarchive": options}}


@contextlib.contextmanager
def _plain_errors(level: int) -> Iterator[None]:
    """Show MkDocs' messages from a level up, and turn its errors into ours."""
    log, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    log.addHandler(handler)
    log.setLevel(level)
    try:
        yield
    except Abort as error:
        raise LudarchiveError(str(error.__context__ or error)) from None
    except MkDocsException as error:
        raise LudarchiveError(str(error)) from None
    finally:
        log.removeHandler(handler)
        log.setLevel(logging.NOTSET)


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
