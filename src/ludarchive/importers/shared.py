"""Reading a file of shared games. Every part of it is checked before any is used."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ..archive import documents
from ..archive.decoding import decode
from ..archive.documents import Document
from ..archive.figures import checked_name
from ..archive.parcel import CONTENTS, Contents
from ..archive.problems import fault
from ..archive.records import checked_id, full_id
from ..archive.text import MEGABYTE, is_reserved
from .packs import Member

FILE = re.compile(
    r"(?P<folder>games|records|sources|notes|catalogue)/(?P<name>\w[\w.-]{0,99})\.yaml"
)
FIGURE = re.compile(r"figures/(?P<record>[^/]+)/(?P<name>[^/]+)\.(yaml|png|jpg)")


@dataclass
class Parcel:
    """Its files, by their paths in an archive."""

    documents: dict[PurePosixPath, Document] = field(default_factory=dict)
    images: dict[PurePosixPath, tuple[str, bytes]] = field(
        default_factory=dict
    )  # with their labels


def read_parcel(file: str, members: Iterable[Member]) -> tuple[Parcel, list[PurePosixPath]]:
    """Also gives the files that it does not list. It may have been unzipped, and zipped again."""
    found = {name: (label, data) for label, name, data in members}
    lists = [name for name in found if name.name == CONTENTS]
    if len(lists) != 1:
        raise fault(file, None, "shared", "It holds several files of shared games. Import each.")
    contents = _document(*found.pop(lists[0]))
    parcel, seen = Parcel(), set()
    for index, listed in enumerate(contents.validate(Contents).files):
        path, line = PurePosixPath(listed), contents.line_of(["files", index])
        if not _is_allowed(listed) or listed.casefold() in seen:
            raise fault(
                contents.path, line, "shared", f"“{listed[:120]}” has no place in an archive."
            )
        if lists[0].parent / path not in found:
            raise fault(contents.path, line, "shared", f"“{listed}” is missing. Ask for it again.")
        seen.add(listed.casefold())
        label, data = found.pop(lists[0].parent / path)
        if path.suffix == ".yaml":
            parcel.documents[path] = _document(label, data)
        else:
            parcel.images[path] = label, data
    return parcel, list(found)


def _is_allowed(path: str) -> bool:
    if file := FILE.fullmatch(path):
        return not is_reserved(file["name"])
    try:
        figure = FIGURE.fullmatch(path)
        return bool(
            figure
            and checked_name(figure["name"])
            and checked_id(full_id(figure["record"])) == figure["record"]
        )
    except ValueError:
        return False


def _document(label: str, data: bytes) -> Document:
    if len(data) > documents.MAX_MEGABYTES * MEGABYTE:
        message = f"It is larger than the limit of {documents.MAX_MEGABYTES} MB."
        raise fault(label, None, "too-large", message)
    return documents.parse(decode(data, label).text, Path(label))
