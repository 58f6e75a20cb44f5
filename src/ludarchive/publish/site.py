"""Building the site with MkDocs, and packing it."""

import contextlib
import logging
import zipfile
from collections.abc import Iterator
from pathlib import Path

from jinja2 import BytecodeCache, Environment
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException

from .. import bundled
from ..errors import LudarchiveError
from ..games.library import Library
from .edition import Edition
from .out_folder import require_ours
from .pages import prepare_templates

SIGNATURE = b"Unzip this, then open index.html. Made by ludarchive."


def build(library: Library, out: Path, drafts: bool = False) -> None:
    """From the files as they are now."""
    # MkDocs would refuse some folders first, and without saying why.
    require_ours(out, library.path)
    if out.resolve().is_relative_to(bundled.MANUAL.resolve()):
        raise LudarchiveError(f"{out} lies among the manual's pages. Build into another folder.")
    library.reopen()
    _run_mkdocs(library, library.path, out, drafts)


def build_by_hand(edition: Edition, out: Path) -> None:
    """Only the hand-written pages, and the theme's own files."""
    _run_mkdocs(edition, edition.library.path, out)


def templates_of(edition: Edition, compiled: BytecodeCache) -> Environment:
    env = _config({}).theme.get_env()
    env.bytecode_cache = compiled
    return prepare_templates(env, edition)


def _config(options: dict[str, object], **settings: str) -> MkDocsConfig:
    plugins = {"ludarchive": options}
    return load_config(str(bundled.MKDOCS), config_file_path=None, plugins=plugins, **settings)


def _run_mkdocs(given: Library | Edition, archive: Path, out: Path, drafts: bool = False) -> None:
    options = {"archive": str(archive.resolve()), "drafts": drafts}
    try:
        with showing_messages(logging.CRITICAL):
            config = _config(options, site_dir=str(out.resolve()))
            vars(config.plugins["ludarchive"])["given"] = given
            mkdocs_build(config)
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
