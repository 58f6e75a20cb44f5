"""Working out what a file of shared games would do to an archive.

What the archive lacks is added. What differs is shown, and kept unless it came from such a file and
has not been edited since, or is to be replaced. Whatever is replaced is first put in `replaced/`.
"""

import contextlib
import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from ..archive import documents
from ..archive.checks import check_links
from ..archive.documents import Document
from ..archive.figures import Figure
from ..archive.notes import Notes
from ..archive.problems import Problem, fault, raise_errors
from ..archive.records import Record
from ..archive.shelf import Shelf
from ..archive.transaction import as_bytes
from ..archive.writing import amend, dump, fields_of
from ..errors import LudarchiveError
from ..games.game import Game
from ..games.library import Library
from ..importers import ledger
from ..importers.differences import differences, line_differences
from ..importers.restricting import keep_restrictions
from ..importers.shared import Parcel
from ..importers.update import Arrival, Update
from .joining_notes import joined
from .sealing import canonical

KEPT = "The shared copy differs, and yours is kept. To take theirs, import it with --replace."


def plan_arrivals(root: Path, parcels: Sequence[Parcel], update: Update, force: bool) -> Library:
    """Add to an update. Gives the archive as it would then be."""
    receiver = _Receiver(Library(root), update, force)
    for parcel in parcels:
        receiver.take(parcel)
    if receiver.ledger != receiver.ledger_before:
        update.files[ledger.FILE] = ledger.ledger_text(receiver.ledger)
    return receiver.library


class _Receiver:
    def __init__(self, library: Library, update: Update, force: bool) -> None:
        self.library, self.update, self.force = library, update, force
        self.store = store = library.store
        plain: list[Shelf[Any]] = [store.sources, store.records, store.catalogue]
        self.shelves = {shelf.folder.name: shelf for shelf in plain}
        planned = update.files.get(ledger.FILE)
        self.ledger = ledger.read_ledger(store.root, str(planned) if planned else None)
        self.ledger_before = {name: dict(each) for name, each in self.ledger.items()}
        for name, text in update.files.items():  # from the other files of this import
            if shelf := self.shelves.get(name.split("/")[0]):
                shelf.assume(documents.parse(str(text), store.root / name))

    def take(self, parcel: Parcel) -> None:
        def within(folder: str) -> Iterator[tuple[PurePosixPath, Document]]:
            return ((p, each) for p, each in parcel.documents.items() if p.parts[0] == folder)

        plain = {
            (folder, path.stem): fields_of(shelf.item_in(document))
            for folder, shelf in self.shelves.items()
            for path, document in within(folder)
        }
        self._restrict(plain)
        for folder, shelf in self.shelves.items():
            for path, document in within(folder):
                self._take_plain(shelf, document, plain[folder, path.stem].get("redistribute"))
        for path, document in within("figures"):
            self._take_figure(path, document, parcel)
        for _, document in within("notes"):
            self._take_notes(document)
        games = [self._take_game(document) for _, document in within("games")]
        awaited = {id for game in games for id in game.witnesses.records}
        for path, document in (*within("notes"), *within("figures")):
            if (id := path.parts[1].removesuffix(".yaml")) not in awaited:
                raise fault(document.path, 1, "shared", f"None of these games names {id}.")

    def _restrict(self, plain: dict[tuple[str, str], dict[str, Any]]) -> None:
        """Only an archive's own editor lifts a restriction, or settles a doubt."""
        for (folder, name), fields in plain.items():
            shelf = self.shelves[folder]
            mine = fields_of(shelf[found]) if (found := shelf.find(name)) else {}
            if fields.get("redistribute") is not False:
                fields["redistribute"] = mine.get("redistribute")
            if fields["redistribute"] is None:
                del fields["redistribute"]
        sources, records = (
            {name: fields for (within, name), fields in plain.items() if within == folder}
            for folder in ("sources", "records")
        )
        self.update.warnings += keep_restrictions(self.store, sources, records)

    def _take_plain(self, shelf: Shelf[Any], document: Document, redistribute: bool | None) -> None:
        if fields_of(shelf.item_in(document)).get("redistribute") != redistribute:
            document = _amended(document, redistribute=redistribute)
        theirs, name = shelf.item_in(document), shelf.find(document.path.stem)
        mine, is_record = shelf[name] if name else None, isinstance(theirs, Record)
        if is_record:
            raise_errors(check_links(theirs, document, self.store))
            if mine and mine.content and not theirs.content and theirs.redistribute is False:
                if mine.redistribute is not False:
                    message = "The sender withholds its words. That does not restrict your copy."
                    self._warn(shelf.document(mine.id), "withheld-by-sender", message)
                self.update.unchanged += 1
                return
        lines = list(differences(mine, theirs)) if mine else []
        outcome = self._settle(shelf, document, lines, {})
        if outcome in ("added", "changed"):  # so that a later import knows it for no edit by hand
            digests = {key: ledger.digest_of(value) for key, value in fields_of(theirs).items()}
            self.ledger[f"{shelf.folder.name}/{name or document.path.stem}"] = digests
        if is_record and outcome == "added":
            self.update.added.append(theirs)
        elif is_record and mine and outcome == "changed":
            self.update.changed.append((mine, theirs))
        elif outcome == "unchanged":
            self.update.unchanged += is_record
        elif mine:
            self._tell(shelf.noun, document.path.stem, outcome, lines)

    def _take_figure(self, path: PurePosixPath, document: Document, parcel: Parcel) -> None:
        from ..archive.images import picture_of

        record, name = path.parts[1], path.stem
        shelf = self.store.figures.awaiting(record)
        theirs: Figure = shelf.item_in(document)
        if theirs.source and theirs.source not in self.store.sources:
            raise fault(document.path, 1, "shared", f"Its source, {theirs.source}, is missing.")
        if theirs.image and path.parent / theirs.image not in parcel.images:
            raise fault(document.path, 1, "shared", f"Its image, {theirs.image}, is missing.")
        images, mine, lines = {}, shelf.get(name), []
        file = mine.image if mine else ""  # a figure that comes without its image takes none away
        held = self.update.files.get(self._within(shelf.folder / file)) if file else None
        if file and held is None and (own := shelf.picture(name)):
            held = own.data
        if theirs.image:
            label, data = parcel.images[path.parent / theirs.image]
            if (picture := picture_of(data, label)).data != held:
                file = self._free(shelf.folder, name, picture.suffix, file)
                images[shelf.folder / file] = picture.data
                lines.append(f"image: {'another' if held else 'comes now'}")
        restricted = {"redistribute": False} if mine and mine.redistribute is False else {}
        theirs = theirs.model_copy(update={"image": file, **restricted})
        if mine:
            lines += differences(mine.model_copy(update={"image": file}), theirs)
        document = documents.parse(dump(fields_of(theirs)), document.path)
        old = shelf.folder / mine.image if mine and mine.image else None
        outcome = self._settle(shelf, document, lines, images, old)
        self._tell("figure", f"{name} of {record}", outcome, lines)

    def _free(self, folder: Path, name: str, suffix: str, own: str) -> str:
        """A name for an image that no other file has."""
        names = (f"{name}{f'-{number}' * (number > 1)}{suffix}" for number in range(1, 1 << 30))
        return next(each for each in names if each == own or not (folder / each).exists())

    def _take_notes(self, document: Document) -> None:
        shelf = self.store.notes
        theirs: Notes = shelf.item_in(document)
        id, key = theirs.record, f"shared/notes/{theirs.record}"
        mine = shelf[id].notes if id in shelf else ()
        result = joined(mine, theirs.notes, self.ledger.setdefault(key, {}), self.force)
        if not self.ledger[key]:
            del self.ledger[key]
        if result.notes != mine:
            fields = fields_of(Notes(record=id, notes=result.notes))
            text = (
                amend(shelf.document(id), {"notes": fields["notes"]})
                if id in shelf
                else dump(fields)
            )
            if not set(mine) <= set(result.notes):
                self._set_aside(shelf.paths[id])
            self._write(shelf, id, text)
        if result.kept:
            self._warn(shelf.document(id), "edited", KEPT)
        outcome = "kept" if result.kept else "unchanged" if result.notes == mine else "changed"
        self._tell("notes on", id, outcome if mine else "added", result.lines if mine else [])

    def _take_game(self, document: Document) -> Game:
        shelf = self.library.game_files
        theirs = Game(document.path.stem, shelf.item_in(document), document, self.store)
        lines = []
        if name := shelf.find(theirs.id):
            mine = self._content(shelf.paths[name]).decode(errors="replace")  # even a faulty one
            with contextlib.suppress(LudarchiveError):
                mine = canonical(Game(name, shelf[name], shelf.document(name), self.store))
            lines = list(line_differences(mine, canonical(theirs)))
        self._tell("game", theirs.id, self._settle(shelf, document, lines, {}), lines)
        return theirs

    def _settle(
        self,
        shelf: Shelf[Any],
        document: Document,
        lines: list[str],
        images: dict[Path, bytes],
        old_image: Path | None = None,
    ) -> str:
        """Plan to write a file and its images, if that is right, and say what became of it."""
        name = shelf.find(document.path.stem)
        if name and not lines:
            return "unchanged"
        key = f"shared/{self._within(shelf.folder / (name or document.path.stem))}"
        if name and shelf.paths[name].parent == shelf.folder:  # an included game is only overlaid
            own = [shelf.paths[name], *filter(None, [old_image])]
            if not (self.force or self.ledger.get(key) == self._digests(own)):
                self.update.warnings.append(
                    Problem("warning", "edited", None, str(own[0]), None, KEPT)
                )
                return "kept"
            for path in own if images else own[:1]:
                self._set_aside(path)
        path = self._write(shelf, name or document.path.stem, document.text)
        self.update.files |= {self._within(each): data for each, data in images.items()}
        self.ledger[key] = self._digests([path, *(images or filter(None, [old_image]))])
        return "changed" if name else "added"

    def _write(self, shelf: Shelf[Any], name: str, text: str) -> Path:
        path = shelf.folder / (shelf.paths[name].name if name in shelf else f"{name}.yaml")
        self.update.files[self._within(path)] = text
        shelf.assume(documents.parse(text, path))
        return path

    def _set_aside(self, path: Path) -> None:
        data = self._content(path)
        copy = path.with_stem(f"{path.stem}.{hashlib.sha256(data).hexdigest()[:8]}")
        self.update.files[name := f"replaced/{self._within(copy)}"] = data
        self.update.set_aside.append(name)

    def _digests(self, paths: Sequence[Path]) -> ledger.Digests:
        """Git may change the ends of a text's lines, which is no edit."""
        contents = (self._content(path).replace(b"\r\n", b"\n") for path in paths)
        return {"file": hashlib.sha256(b"".join(contents)).hexdigest()[:16]}

    def _content(self, path: Path) -> bytes:
        planned = path.is_relative_to(self.store.root) and self.update.files.get(self._within(path))
        return as_bytes(planned) if planned else path.read_bytes()

    def _within(self, path: Path) -> str:
        return path.relative_to(self.store.root).as_posix()

    def _tell(self, noun: str, name: str, outcome: str, lines: list[str]) -> None:
        self.update.arrivals.append(
            Arrival(f"{noun} {name}", outcome, lines * (outcome != "added"))
        )

    def _warn(self, document: Document, code: str, message: str) -> None:
        self.update.warnings.append(document.problem((), code, message, "warning"))


def _amended(document: Document, **changes: Any) -> Document:
    return documents.parse(amend(document, changes), document.path)
