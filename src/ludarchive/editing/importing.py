"""Importing files into an archive."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

from ..archive import transaction
from ..archive.problems import Problem
from ..archive.records import Record
from ..games.library import Library
from ..importers.options import Held, Options
from ..importers.update import Update, plan_update
from ..publish.holdings import Holdings
from ..reconcile.anchors import Texts
from ..reconcile.checks import check_anchors


def import_files(
    library: Library,
    paths: Iterable[Path],
    prefix: str = "",
    dry_run: bool = False,
    encoding: str | None = None,
    replace: bool = False,
) -> Update:
    """Add or update records, or shared games: all of them or, if any file is faulty, none."""
    from ..importers.files import read_path

    if not dry_run:
        library.require_writable()
    with contextlib.nullcontext() if dry_run else transaction.writing(library.path):
        library.reopen()
        options = Options(prefix, encoding, partial(_held, Holdings(library)))
        batches = [batch for path in paths for batch in read_path(path, options)]
        update = plan_update(library.store, batches)
        if parcels := [batch.parcel for batch in batches if batch.parcel]:
            from .receiving import plan_arrivals

            after = plan_arrivals(library.path, parcels, update, replace)
            update.warnings += _newly_broken(_broken(library), _broken(after))
            update.warnings += _still_sealed(after, update)
        elif changed := {after.id: after for _, after in update.changed}:
            update.warnings += _newly_broken(_broken(library), _broken(library, changed))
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


def _still_sealed(library: Library, update: Update) -> Iterator[Problem]:
    from .opening import lack_of_records

    for game in library.sound_games()[0]:
        if f"games/{game.document.path.name}" in update.files and (lack := lack_of_records(game)):
            message = f"{game.name} has its rules, but its phrases stay sealed: {lack}"
            yield game.document.problem(["records"], "sealed", message, "warning")


def _broken(library: Library, changed: Mapping[str, Record] | None = None) -> list[Problem]:
    games = library.sound_games()[0]
    return [each for game in games for each in check_anchors(Texts(game, changed))]


def _newly_broken(before: list[Problem], after: list[Problem]) -> Iterator[Problem]:
    for each in (each for each in after if each not in before):
        message = f"This anchor breaks: {each.message}"
        yield Problem("warning", "breaks-anchor", each.record, each.file, each.line, message)
