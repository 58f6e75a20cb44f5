"""The folder that holds an archive."""

from functools import cached_property
from pathlib import Path

from ..errors import LudarchiveError, unknown
from . import documents, transaction
from .about import About
from .catalogue import CatalogueEntry
from .figures import Figures
from .notes import Note, Notes
from .outlines import Outline
from .problems import FileError
from .records import Record, full_id
from .shelf import Shelf
from .sources import Source
from .text import file_name

ABOUT = "archive.yaml"
READ_ONLY = (
    "The founding archive is read-only. "
    "Start your own with `ludarchive init evidence`, or name one with --archive."
)


class Store:
    """A view of the files as they were when each was first read."""

    def __init__(self, root: Path, read_only: bool = False) -> None:
        if not (root / ABOUT).is_file():
            inner = root / "evidence"
            advice = "`ludarchive init DIR` starts one."
            if (inner / ABOUT).is_file():
                advice = f"Did you mean {inner}?"
            raise LudarchiveError(f"{root} is not an archive: it holds no {ABOUT}. {advice}")
        transaction.settle(root)
        self.root, self.read_only = root, read_only
        self.records = Shelf(root / "records", Record, "record", lambda record: record.id)
        self.sources = Shelf(root / "sources", Source, "source", lambda source: source.id)
        self.notes = Shelf(root / "notes", Notes, "set of notes", lambda notes: notes.record)
        self.figures = Figures(root / "figures")
        self.catalogue = Shelf(
            root / "catalogue", CatalogueEntry, "game", lambda game: file_name(game.name)
        )
        self.places = Shelf(root / "places", Outline, "place", lambda place: file_name(place.name))

    @cached_property
    def about(self) -> About:
        return documents.read(self.root / ABOUT).validate(About)

    def record(self, name: str) -> Record:
        return self.records.named(full_id(name))

    def sources_of(self, record: Record) -> list[Source]:
        for index, name in enumerate(record.sources):
            if name not in self.sources:
                message = unknown("source", name, self.sources)
                problem = self.records.document(record.id).problem(
                    ["sources", index], "unknown-source", message
                )
                raise FileError([problem])
        return [self.sources[name] for name in record.sources]

    def notes_on(self, record: Record) -> tuple[Note, ...]:
        return self.notes[record.id].notes if record.id in self.notes else ()

    def translation_of(self, record: Record) -> Note | None:
        return next((note for note in self.notes_on(record) if note.kind == "translation"), None)
