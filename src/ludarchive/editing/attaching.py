"""Attaching an image to a record."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ..archive import transaction
from ..archive.documents import complaints
from ..archive.figures import Figure, checked_name, read_picture
from ..archive.text import slug
from ..archive.writing import dump, fields_of
from ..errors import LudarchiveError
from ..games.library import Library


def attach(
    library: Library, record: str, image: Path, name: str | None, **fields: Any
) -> tuple[Path, tuple[str, ...]]:
    """Keep a publishable copy of an image. Gives the figure's file, and what was done to the copy."""
    library.require_writable()
    store = library.store
    shelf = store.figures.of(store.record(record).id)
    if fields.get("source"):
        fields["source"] = store.sources.named(fields["source"]).id
    try:
        name = checked_name(slug(image.stem) or "figure" if name is None else name)
        figure = Figure(**fields)
    except ValidationError as error:
        raise LudarchiveError(next(complaints(error))[2]) from None
    except ValueError as error:
        raise LudarchiveError(str(error)) from None
    picture = read_picture(image)
    figure = figure.model_copy(update={"image": name + picture.suffix})
    files: dict[Path, str | bytes] = {
        shelf.folder / figure.image: picture.data,
        shelf.folder / f"{name}.yaml": dump(fields_of(figure)),
    }
    with transaction.writing(library.path):
        for path in (*reversed(files), shelf.folder / f"{name}.yml"):
            if path.exists():
                raise LudarchiveError(f"{path} is already there. Give this figure another --name.")
        within = {path.relative_to(library.path).as_posix(): each for path, each in files.items()}
        transaction.commit(library.path, within)
    library.reopen()
    return shelf.folder / f"{name}.yaml", picture.remarks
