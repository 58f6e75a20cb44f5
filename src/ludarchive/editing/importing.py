"""Importing files into an archive."""

import contextlib
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from ..archive import transaction
from ..archive.problems import Problem
from ..games.library import Library
from ..importers.options import Held, Options
from ..importers.update import Update, plan_update
from ..publish.holdings import Holdings
from ..reconcile.checks import check_anchors


def import_files(
    library: Library,
    paths: Iterable[Path],
    prefix: str = "",
    dry_run: bool = False,
    encoding: str | None = None,
) -> Update:
    """Add or update records: all of them or, if any file is faulty, none."""
    from ..importers.files import read_path

    if not dry_run:
        library.require_writable()
    with contextlib.nullcontext() if dry_run else transaction.writing(library.path):
        library.reopen()
        options = Options(prefix, encoding, partial(_held, Holdings(library)))
        batches = [batch for path in paths for batch in read_path(path, options)]
        update = plan_update(library.store, batches)
        update.warnings += _anchors_broken_by(update, library)
        if not dry_run:
            transaction.commit(library.path, update.files)
    library.reopen()
    return update


def _held(holdings: Holdings, id: str) -> Held | None:
    from ..publish.exports import record_cells

    store = holdings.store
    if not (name := store.records.find(id)):
        return None
    record = store.records[name]
    cells = {key: str(value) for key, value in record_cells(record, holdings).items()}
    return Held(cells, store.sources_of(record))


def _anchors_broken_by(update: Update, library: Library) -> Iterator[Problem]:
    changed = {after.id: after for _, after in update.changed}
    for game in library.sound_games()[0] if changed else ():
        broken = set(check_anchors(game))
        for each in check_anchors(game, changed):
            if each not in broken:
                message = f"This anchor breaks: {each.message}"
                yield Problem(
                    "warning", "breaks-anchor", each.record, each.file, each.line, message
                )
