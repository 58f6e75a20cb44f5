"""Keeping every restriction through an import, which may respell a source or link another."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any

from ..archive.problems import Problem
from ..archive.records import Record
from ..archive.references import label_of
from ..archive.rights import Restrictions
from ..archive.shelf import Shelf
from ..archive.sources import Source
from ..archive.store import Store
from ..archive.text import fold

Files = Mapping[str, dict[str, Any]]  # the fields that an import would leave in each, by its name
REFUSALS = ("false", "no", "n", "0")
RESPELT = 0.85  # the share of characters that a mended reference has in common with the old one


def keep_restrictions(store: Store, sources: Files, records: Files) -> Iterator[Problem]:
    """Put `redistribute: false` wherever the import would lift a restriction, and say so."""
    stored = store.sources.survey()[0]
    before = Restrictions(stored)
    if not before.restricted:
        return
    for name, fields in sources.items():
        if name in stored:
            continue
        new = Source.model_validate(fields)
        if old := next((each for each in before.restricted if _is_respelt(each, new)), None):
            fields["redistribute"] = False
            cause = f"This new source looks like {old.id}, which is not for redistribution"
            yield _warning(store.sources, name, cause, None)
    after = Restrictions(stored | {n: Source.model_validate(f) for n, f in sources.items()})
    for name, fields in records.items():
        was = before.on(store.records[name]) if name in store.records else None
        if was and was.source and not after.on(Record.model_validate(fields)):
            fields["redistribute"] = False
            cause = f"It no longer cites {was.source.id}, which is not for redistribution"
            yield _warning(store.records, name, cause, name)


def restriction_in(cell: str) -> dict[str, bool]:
    """The field for a spreadsheet's “redistribute” cell, which can restrict and never lift."""
    word = fold(cell)
    if word not in ("", "true", "yes", "y", "1", *REFUSALS):
        raise ValueError(
            f"“redistribute” is “{cell}”. Write “no” to withhold the record, or “yes”."
        )
    return {"redistribute": False} if word in REFUSALS else {}


def _is_respelt(old: Source, new: Source) -> bool:
    """Nearly the same reference, or the same title under a like name and year."""
    same_title = old.title and fold(old.title) == fold(new.title)
    if same_title and label_of(old).is_near(label_of(new)):
        return True
    texts = SequenceMatcher(None, fold(old.text)[:1000], fold(new.text)[:1000], autojunk=False)
    return texts.quick_ratio() >= RESPELT and texts.ratio() >= RESPELT


def _warning(shelf: Shelf[Any], name: str, cause: str, record: str | None) -> Problem:
    message = f"{cause}, so it gets “redistribute: false”. Remove that line if its words may be published."
    path = shelf.paths.get(name, shelf.folder / f"{name}.yaml")
    return Problem("warning", "restriction-kept", record, str(path), None, message)
