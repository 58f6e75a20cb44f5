"""Working out what an import would do to an archive, before anything is written."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..archive.model import Stored
from ..archive.problems import Problem
from ..archive.records import Record, read_content
from ..archive.shelf import Shelf
from ..archive.store import Store
from ..archive.writing import amend, dump, fields_of
from ..wording import series
from . import ledger
from .batch import Batch
from .game_names import GameNames
from .merge import Merge, lacking
from .rereading import take_source
from .restricting import keep_restrictions

DERIVED = ("quotations", "references")


@dataclass(frozen=True)
class Arrival:
    """What became of a shared game, figure or set of notes."""

    what: str
    outcome: str  # added, changed, unchanged, or kept where the archive's own differs
    differences: list[str]


@dataclass
class Update:
    """The effect of an import."""

    added: list[Record] = field(default_factory=list)
    changed: list[tuple[Record, Record]] = field(default_factory=list)  # before and after
    unchanged: int = 0
    outlines: int = 0  # added or changed
    warnings: list[Problem] = field(default_factory=list)
    files: dict[str, str | bytes] = field(default_factory=dict)  # by their paths in the archive
    arrivals: list[Arrival] = field(default_factory=list)
    set_aside: list[str] = field(default_factory=list)  # the paths of copies of what is replaced


def plan_update(store: Store, batches: Sequence[Batch]) -> Update:
    planner = _Planner(store)
    # A file that is named after a region comes last, and so overrules a part of a larger one.
    outlines = {
        name: outline
        for each in (*(b.inner_outlines for b in batches), *(b.outlines for b in batches))
        for name, outline in each.items()
    }
    plain: list[tuple[Shelf[Any], Mapping[str, Stored]]] = [(store.places, outlines)]
    for batch in batches:
        planner.update.warnings += batch.warnings
        plain.append((store.catalogue, batch.catalogue))
        for name, source in batch.sources.items():
            take_source(planner.merge_for(store.sources, name), source, store.sources.get(name))
    for shelf, items in plain:
        for name, item in items.items():
            planner.merge_for(shelf, name).take(fields_of(item))
    names = GameNames(store, [entry for each in batches for entry in each.catalogue.values()])
    for batch in batches:
        for record in batch.records.values():
            planner.take_record(record, batch, names)
    return planner.finish()


class _Planner:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.update = Update()
        self.ledger = ledger.read_ledger(store.root)
        self.ledger_before = ledger.ledger_text(self.ledger)
        self.merges: dict[str, tuple[Shelf[Any], str, Merge]] = {}

    def merge_for(self, shelf: Shelf[Any], name: str) -> Merge:
        name = shelf.find(name) or name
        path = f"{shelf.folder.name}/{name}"
        if path.casefold() not in self.merges:
            stored = fields_of(shelf[name]) if name in shelf else {}
            if not stored:
                self.ledger.pop(path, None)  # its file was deleted, so it starts afresh
            self.merges[path.casefold()] = (
                shelf,
                name,
                Merge(stored, self.ledger.setdefault(path, {})),
            )
        return self.merges[path.casefold()][2]

    def take_record(self, record: Record, batch: Batch, names: GameNames) -> None:
        merge = self.merge_for(self.store.records, record.id)
        copy = {name: value for name, value in fields_of(record).items() if name not in DERIVED}
        copy["id"] = merge.fields.get("id", record.id)
        if record.game and record.is_from_dlp:
            copy["game"] = names.to_keep(merge.fields.get("game", ""), record.game)
        before = merge.fields.get("content"), merge.fields.get("sources")
        merge.take(copy, batch.whole[record.id])
        self.tell_what_is_kept(merge, copy, record, batch)
        content, linked = merge.fields.get("content", ""), merge.fields.get("sources", [])
        is_new = before != (merge.fields.get("content"), merge.fields.get("sources"))
        if is_new and (content, tuple(linked)) != (record.content, record.sources):
            known = [batch.sources.get(name) or self.store.sources.get(name) for name in linked]
            quoted = batch.quoted[record.id] or self.quotation_of(merge.fields["id"])
            record = record.model_copy(
                update=read_content(content, [each for each in known if each], quoted)
            )
        derived = record.model_dump(mode="json", exclude_defaults=True, include=set(DERIVED))
        for name in DERIVED:
            # The same words may be read better than they were by an earlier release.
            if is_new or (
                (content, tuple(linked)) == (record.content, record.sources)
                and not merge.is_edited(name)
            ):
                merge.offer(name, derived.get(name) or None)

    def quotation_of(self, id: str) -> str:
        return self.store.records[id].quotation if id in self.store.records else ""

    def tell_what_is_kept(
        self, merge: Merge, copy: Mapping[str, Any], record: Record, batch: Batch
    ) -> None:
        """What was imported once, and has since been dropped from the file."""
        for name in sorted({*batch.whole[record.id], *({"sources"} & copy.keys())}):
            kept = lacking(merge.fields.get(name), copy.get(name))
            if kept and not merge.is_edited(name):
                if name == "sources":
                    kept = [getattr(self.store.sources.get(id), "text", id) for id in kept]
                words = series(
                    f"“{textwrap.shorten(str(each), 60, placeholder='…')}”" for each in kept
                )
                message = (
                    f"This copy lacks {words} under “{name}”. An import erases nothing, "
                    "so to remove that, delete it from the record's file."
                )
                batch_line = batch.line_of(record)
                self.update.warnings.append(
                    Problem("warning", "kept", record.id, batch.file, batch_line, message)
                )

    def finish(self) -> Update:
        update, store = self.update, self.store
        sources, records = (
            {name: merge.fields for shelf, name, merge in self.merges.values() if shelf is each}
            for each in (store.sources, store.records)
        )
        update.warnings += keep_restrictions(store, sources, records)
        for shelf, name, merge in self.merges.values():
            item = shelf.model.model_validate(merge.fields)
            text = (
                self.new_text(shelf, name, item, merge) if name in shelf else dump(fields_of(item))
            )
            if text:
                file = shelf.paths[name].name if name in shelf else f"{name}.yaml"
                update.files[f"{shelf.folder.name}/{file}"] = text
            update.outlines += bool(text) and shelf is self.store.places
            if isinstance(item, Record):
                if name not in shelf:
                    update.added.append(item)
                elif text:
                    update.changed.append((shelf[name], item))
                else:
                    update.unchanged += 1
        if (text := ledger.ledger_text(self.ledger)) != self.ledger_before:
            update.files[ledger.FILE] = text
        return update

    def new_text(self, shelf: Shelf[Any], name: str, item: Stored, merge: Merge) -> str | None:
        document, stored, fields = shelf.document(name), fields_of(shelf[name]), fields_of(item)
        for key in dict.fromkeys(merge.conflicts):
            message = f"“{key}” differs in the imported copy, but was edited by hand and is kept."
            record = name if shelf is self.store.records else None
            self.update.warnings.append(
                document.problem([key], "edited", message, "warning", record)
            )
        changes = {
            key: fields.get(key)
            for key in {**fields, **stored}
            if fields.get(key) != stored.get(key)
        }
        if not changes:
            return None
        return dump(fields) if document.text == dump(stored) else amend(document, changes)
