"""Gathering games, with what they need, to be sent to another archive."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from ..archive import documents, parcel, transaction
from ..archive.documents import Document
from ..archive.leaks import WithheldWords
from ..archive.notes import Notes
from ..archive.problems import Problem, raise_errors
from ..archive.scalars import Scalar, Written
from ..archive.shelf import Shelf
from ..archive.text import MEGABYTE, file_name
from ..archive.writing import dump, fields_of
from ..errors import LudarchiveError
from ..games.game import Game
from ..games.library import Library
from ..games.witnesses import anchors_in
from ..importers.packs import MAX_MEGABYTES
from ..publish.withholding import Withholding
from .sealing import sealed

NOT_PASSED_ON = "is not for redistribution"


class Words:
    """Those that may not leave the archive: of every record, or only of those that are withheld."""

    def __init__(self, withholding: Withholding, of_all: bool) -> None:
        self.withholding, self.of_all = withholding, of_all

    @cached_property
    def _passages(self) -> WithheldWords:
        words, store = WithheldWords(), self.withholding.store
        for record in store.records.survey()[0].values() if self.of_all else ():
            words.add_text(record.id, record.content)
            words.add_text(record.id, record.rules)
        for entry in store.catalogue.survey()[0].values() if self.of_all else ():
            words.add_text(f"the catalogue's description of {entry.name}", entry.description)
        return words

    def found_in(self, text: str) -> tuple[str, str] | None:
        return self.withholding.words.found_in(text) or self._passages.found_in(text)

    def repeated_in(self, document: Document) -> Iterator[Problem]:
        written = Written(document)
        texts = [(each.span, str(each)) for _, each in written.nodes() if isinstance(each, Scalar)]
        comments = [(span, written.text[span.start : span.stop]) for span in written.comments()]
        # A passage may run on from one line of comment into the next two.
        texts += [
            (span, " ".join(text for _, text in comments[index : index + 3]))
            for index, (span, _) in enumerate(comments)
        ]
        told = set()
        for span, text in reversed(texts):
            if (found := self.found_in(text)) and found not in told:
                told.add(found)
                why = "a sealed file holds none" if self.of_all else "they are withheld"
                message = f"This repeats words of {found[0]} (“{found[1]}”), and {why}. Reword it."
                line = written.line_at(span.start)
                yield Problem("error", "repeated-words", None, str(document.path), line, message)


@dataclass
class Shared:
    files: dict[str, str | bytes] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)  # a sentence for each thing


def share(library: Library, names: Iterable[str], out: Path, seal: bool = False) -> Shared:
    """Write one file that `import` takes, in place of an earlier one but of no other file."""
    if out.exists() and not (out.is_file() and _is_parcel(out)):
        raise LudarchiveError(f"{out} exists, and is no file of shared games. Name a new file.")
    packer = _Packer(library, seal)
    for name in names:
        packer.add_game(library.game(name))
    raise_errors(sorted(packer.problems, key=lambda each: (each.file, each.line)))
    if not packer.shared.files:
        raise LudarchiveError("Name a game to share.")
    data = parcel.packed(packer.shared.files)
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        raise LudarchiveError(
            f"It would be over the limit of {MAX_MEGABYTES} MB. Share fewer games."
        )
    out.parent.mkdir(parents=True, exist_ok=True)
    transaction.replace_file(out, data)
    return packer.shared


def _is_parcel(path: Path) -> bool:
    with path.open("rb") as file:
        return parcel.is_parcel(file.read(100))


class _Packer:
    def __init__(self, library: Library, seal: bool) -> None:
        self.store, self.seal = library.store, seal
        self.withholding = Withholding(library)
        self.words = Words(self.withholding, of_all=seal)
        self.shared = Shared()
        self.problems: list[Problem] = []
        self._records: set[str] = set()

    def add_game(self, game: Game) -> None:
        text = sealed(game, None if self.seal else self.withholding.restrictions)
        self._put(f"games/{game.id}.yaml", text, game.document.path)
        for id in game.witnesses.records:
            if id not in self._records:
                self._records.add(id)
                self._add_notes(id)
                self._add_figures(id)
                if id in self.store.records and not self.seal:
                    self._add_record(id)
        for _, anchor in () if self.seal else anchors_in(game.file):
            record = anchor.catalogue and self.store.records.get(game.witnesses.of(anchor).record)
            if record and file_name(record.game) in self.store.catalogue:
                self._copy(self.store.catalogue, file_name(record.game))

    def _add_record(self, id: str) -> None:
        record, shelf = self.store.records[id], self.store.records
        if id in self.withholding.restrictions:
            bare = fields_of(self.withholding.record(record)) | {"redistribute": False}
            self._put(f"records/{id}.yaml", dump(bare), shelf.paths[id])
            self._leave_out(f"The text of {id}", f"it {NOT_PASSED_ON}. Its phrases are sealed")
        else:
            self._copy(shelf, id)
        self.store.sources_of(record)  # which names one that is missing
        for source in filter(None, (*record.sources, *(r.source for r in record.references))):
            self._add_source(source)

    def _add_source(self, id: str) -> None:
        source = self.store.sources.named(id)
        if self.words.found_in(source.url):
            bare = dump(fields_of(source.model_copy(update={"url": ""})))
            self._put(f"sources/{source.id}.yaml", bare, self.store.sources.paths[source.id])
            self._leave_out(f"The link of {source.short}", "it holds a record's words")
        else:
            self._copy(self.store.sources, source.id)

    def _add_notes(self, id: str) -> None:
        kept = []
        for note in self.store.notes[id].notes if id in self.store.notes else ():
            if note.kind == "translation" and (self.seal or id in self.withholding.restrictions):
                self._leave_out(f"The translation of {id}", "it gives the record's words")
            elif found := self.words.found_in(f"{note.text} {note.by}"):
                self._leave_out(f"A note on {id}", f"it repeats words of {found[0]} (“{found[1]}”)")
            else:
                kept.append(note)
        if kept:
            self.shared.files[f"notes/{id}.yaml"] = dump(
                fields_of(Notes(record=id, notes=tuple(kept)))
            )

    def _add_figures(self, id: str) -> None:
        shelf = self.store.figures.of(id)
        raise_errors(shelf.problems())
        for name, figure in shelf.whole().items():
            picture, image = shelf.picture(name), ""
            if picture and self.withholding.withholds(figure, id):
                self._leave_out(f"The image “{name}” of {id}", f"it {NOT_PASSED_ON}")
                figure = figure.model_copy(update={"redistribute": False})
            elif picture and self.seal and not figure.redistribute:
                why = "it may show the record's words. If not, give it “redistribute: true”"
                self._leave_out(f"The image “{name}” of {id}", why)
            elif picture:
                image = name + picture.suffix
                self.shared.files[f"figures/{id}/{image}"] = picture.data
            text = dump(fields_of(figure.model_copy(update={"image": image})))
            self._put(f"figures/{id}/{name}.yaml", text, shelf.paths[name])
            if figure.source:
                self._add_source(figure.source)

    def _copy(self, shelf: Shelf[Any], name: str) -> None:
        self._put(f"{shelf.folder.name}/{name}.yaml", shelf.document(name).text, shelf.paths[name])

    def _put(self, name: str, text: str, origin: Path) -> None:
        self.shared.files[name] = text
        self.problems += self.words.repeated_in(documents.parse(text, origin))

    def _leave_out(self, what: str, why: str) -> None:
        if (sentence := f"{what} is left out: {why}.") not in self.shared.left_out:
            self.shared.left_out.append(sentence)
