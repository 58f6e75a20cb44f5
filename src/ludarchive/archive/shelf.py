"""One folder of an archive: YAML files of one model, each read when it is first wanted."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from ..errors import LudarchiveError, unknown
from . import documents
from .documents import Document
from .model import Stored
from .problems import FileError, Problem, raise_errors
from .records import id_order
from .slips import slips

S = TypeVar("S", bound=Stored)


def is_read(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and path.name[0] not in ".~"


def _files_in(folder: Path | None) -> list[Path]:
    return list(filter(is_read, folder.iterdir())) if folder and folder.is_dir() else []


class Shelf(Mapping[str, S]):
    """Items by the names of their files. Asking for one whose file is faulty raises `FileError`."""

    def __init__(
        self,
        folder: Path,
        model: type[S],
        noun: str,
        name_of: Callable[[S], str] | None = None,
        included: Path | None = None,
    ) -> None:
        """The files of an `included` folder count too, unless one here has the same name."""
        self.included = included
        self.folder, self.model, self.noun, self.name_of = folder, model, noun, name_of
        self._read: dict[str, tuple[S, Document]] = {}

    @cached_property
    def _files(self) -> list[Path]:
        own = _files_in(self.folder)
        taken = {path.stem.casefold() for path in own}
        others = [path for path in _files_in(self.included) if path.stem.casefold() not in taken]
        return sorted([*own, *others], key=lambda path: (id_order(path.stem), path.name))

    @cached_property
    def paths(self) -> dict[str, Path]:
        return {path.stem: path for path in self._files}

    @cached_property
    def _by_folded_name(self) -> dict[str, str]:
        return {name.casefold(): name for name in self.paths}

    def find(self, name: str) -> str | None:
        """A name as its file spells it. Case does not count, since on most systems it cannot."""
        return name if name in self.paths else self._by_folded_name.get(name.casefold())

    def __iter__(self) -> Iterator[str]:
        return iter(self.paths)

    def __len__(self) -> int:
        return len(self.paths)

    def __contains__(self, name: object) -> bool:
        return name in self.paths

    def __getitem__(self, name: str) -> S:
        return self._load(name)[0]

    def named(self, name: str) -> S:
        """The item that a user asked for."""
        if found := self.find(name):
            return self[found]
        raise LudarchiveError(unknown(self.noun, name, self.paths))

    def document(self, name: str) -> Document:
        return self._load(name)[1]

    def survey(self) -> tuple[dict[str, S], list[Problem]]:
        """The items that can be read, and what is wrong with the rest."""
        items, problems = {}, self.twins()
        for name in self.paths:
            try:
                items[name] = self[name]
            except FileError as error:
                problems += error.problems
        return items, problems

    def twins(self) -> list[Problem]:
        return list(self._twins)

    @cached_property
    def _twins(self) -> list[Problem]:
        first: dict[str, Path] = {}
        problems = []
        for path in self._files:
            if (twin := first.setdefault(path.stem.casefold(), path)) != path:
                message = f"{twin.name} is a file for the same {self.noun}. Keep one of them."
                problems.append(Problem("error", "duplicate-file", None, str(path), 1, message))
        return problems

    def has_read(self, name: str) -> bool:
        return name in self._read

    def reread(self, changed: Collection[str]) -> "Shelf[S]":
        """The folder as it is now, where only the files of these names have changed."""
        shelf = Shelf(self.folder, self.model, self.noun, self.name_of, self.included)
        shelf._read = {
            name: (item, document)
            for name, (item, document) in self._read.items()
            if name not in changed and shelf.paths.get(name) == document.path
        }
        return shelf

    def slips(self) -> Iterator[Problem]:
        """Warnings about how the files that can be read were typed or saved."""
        for name in self.survey()[0]:
            yield from slips(self.document(name))

    def whole(self) -> dict[str, S]:
        """Every item, or an error that lists every faulty file."""
        items, problems = self.survey()
        raise_errors(problems)
        return items

    def item_in(self, document: Document) -> S:
        item = document.validate(self.model)
        if self.name_of and (expected := self.name_of(item)) != document.path.stem:
            message = f"The file of this {self.noun} must be called {expected}.yaml."
            raise FileError([document.problem((), "file-name", message)])
        return item

    def assume(self, document: Document) -> None:
        """Read on as if a file had been written, to see what an import would do."""
        name = document.path.stem
        self._read[name] = self.item_in(document), document
        self.paths[name], self._by_folded_name[name.casefold()] = document.path, name

    def _load(self, name: str) -> tuple[S, Document]:
        if name not in self._read:
            document = documents.read(self.paths[name])
            self._read[name] = self.item_in(document), document
        return self._read[name]
