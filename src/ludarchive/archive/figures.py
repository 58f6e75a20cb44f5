"""Images that an editor holds with a record, in `figures/RECORD/`. No import of records touches them."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, Field

from ..errors import unknown
from .model import Stored
from .problems import FileError, Problem
from .shelf import Shelf
from .text import composed, is_reserved, read_bytes

if TYPE_CHECKING:
    from .images import Picture

MAX_MEGABYTES = 512


def checked_name(name: str) -> str:
    """A figure's name is that of its file, and stands in anchors and addresses."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,59}", name) or is_reserved(name):
        raise ValueError(
            f"“{name[:80]}” cannot be a figure's name. Use small letters, digits and hyphens, as in fig-2."
        )
    return name


def _said(text: str) -> str:
    if not text.strip():
        raise ValueError("A figure needs a caption, a credit, rights and an alternative text.")
    return text


Said = Annotated[str, AfterValidator(_said)]


class Figure(Stored):
    """An image that is held with a record."""

    image: str = Field(
        "", description="Its file, in this folder. Without one, it is only described."
    )
    caption: Said
    credit: Said = Field(description="Who made it, or where it is from.")
    rights: Said = Field(description="On what terms it is shown, such as “CC BY 4.0”.")
    alt: Said = Field(description="What it shows, for a reader who cannot see it.")
    source: str = Field("", description="The id of the source that it is taken from.")
    redistribute: bool | None = Field(
        None,
        description="If false, the image is never passed on. If true, even a sealed file holds it.",
    )


class FigureShelf(Shelf[Figure]):
    """The figures of one record."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, Figure, "figure")

    def image_path(self, name: str) -> Path | None:
        if not (image := self[name].image):
            return None
        files = {composed(path.name): path for path in self.folder.iterdir() if path.is_file()}
        if composed(image) not in files:
            message = unknown("image in this folder called", image, files)
            raise FileError([self.document(name).problem(["image"], "unknown-image", message)])
        return files[composed(image)]

    def picture(self, name: str) -> "Picture | None":
        """The image as it is published."""
        path = self.image_path(name)
        return read_picture(path) if path else None

    def problems(self) -> Iterator[Problem]:
        figures, problems = self.survey()
        yield from (*problems, *self.slips())
        for name in figures:
            try:
                checked_name(name)
                self.picture(name)
            except FileError as error:
                yield from error.problems
            except ValueError as error:
                yield self.document(name).problem((), "file-name", f"{error} Rename this file.")


class Figures:
    """The shelves of figures, by the ids of their records."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def shelves(self) -> dict[str, FigureShelf]:
        found = sorted(filter(Path.is_dir, self.folder.glob("[!.]*")))
        return {path.name: FigureShelf(path) for path in found}

    def of(self, record: str) -> FigureShelf:
        if record in self.shelves:
            return self.shelves[record]
        return FigureShelf(self.folder / record)

    def awaiting(self, record: str) -> FigureShelf:
        """The same, remembered even if it has no folder yet."""
        return self.shelves.setdefault(record, self.of(record))


def read_picture(path: Path) -> "Picture":
    """A large scan takes seconds, so it is read once however often the site is rebuilt."""
    found = path.stat()
    return _picture(path, found.st_ino, found.st_mtime_ns, found.st_size)


@lru_cache(maxsize=256)
def _picture(path: Path, *_: int) -> "Picture":
    from .images import picture_of

    return picture_of(read_bytes(path, MAX_MEGABYTES), path)
