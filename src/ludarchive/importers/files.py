"""Telling the kind of a file by its content, and reading it."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from ..archive.problems import FileError, fault
from ..archive.text import MEGABYTE, composed, decode, read_bytes
from .batch import Batch
from .dump import read_dump
from .dump_tables import is_dump
from .html_page import is_html, read_html_page
from .kml import is_kml, read_kml
from .portal import is_portal_page, read_portal_page
from .spreadsheet import read_spreadsheet, separator_of

MAX_MEGABYTES = 512  # of a file, and of all that a zip holds
MAX_PAGE_MEGABYTES = 64  # of anything but a dump
MAX_MEMBERS = 10_000
MAX_EXPANSION = 100  # times its packed size, for a member of over 10 MB
KINDS = "a page of the DLP's portal, its SQL dump, a KML outline, or a CSV file with an “id” column"
NOT_OURS = ("unknown-kind", "not-text", "empty")


def read_path(path: Path, prefix: str = "") -> list[Batch]:
    """A file, or what a folder or a zip holds."""
    if path.is_dir():
        files = sorted(each for each in path.rglob("*") if each.is_file())
        named = ((each, PurePosixPath(each.relative_to(path).as_posix())) for each in files)
        members = (
            (str(each), name, read_bytes(each, MAX_MEGABYTES))
            for each, name in named
            if _is_seen(name)
        )
        return _read_members(str(path), members, prefix, in_zip=False)
    return _read(read_bytes(path, MAX_MEGABYTES), str(path), path.stem, prefix, in_zip=False)


def _read(data: bytes, file: str, stem: str, prefix: str, in_zip: bool) -> list[Batch]:
    if data.startswith(b"PK\x03\x04"):
        if in_zip:
            raise fault(file, None, "unknown-kind", "A zip inside a zip is not opened.")
        return _read_members(file, _unpacked(data, file, stem), prefix, in_zip=True)
    text = decode(data, file)
    if not text.strip():
        raise fault(file, None, "empty", "The file is empty.")
    if is_dump(text):
        return [read_dump(text, file)]
    if len(data) > MAX_PAGE_MEGABYTES * MEGABYTE:
        raise fault(
            file, None, "too-large", f"Only a dump may be larger than {MAX_PAGE_MEGABYTES} MB."
        )
    text = composed(text)
    if is_kml(text):
        return [read_kml(text, file, composed(stem))]
    if is_html(text):
        return [read_html_page(text, file)]
    if separator := separator_of(text):
        return [read_spreadsheet(text, file, separator, prefix)]
    if is_portal_page(text):
        return [read_portal_page(text, file)]
    raise fault(file, None, "unknown-kind", f"This is not {KINDS}.")


def _read_members(
    file: str, members: Iterator[tuple[str, PurePosixPath, bytes]], prefix: str, in_zip: bool
) -> list[Batch]:
    """A member of another kind, such as a licence, is passed over with a warning."""
    batches, skipped = [], Batch(file)
    for label, name, data in members:
        try:
            batches += _read(data, label, name.stem, prefix, in_zip)
        except FileError as error:
            if error.problems[0].code not in NOT_OURS:
                raise
            skipped.warn(
                None, "skipped", f"{name} is of no kind that can be imported, and is passed over."
            )
    if not batches:
        raise fault(file, None, "unknown-kind", f"Nothing in it is {KINDS}.")
    return [*batches, skipped]


def _unpacked(data: bytes, file: str, stem: str) -> Iterator[tuple[str, PurePosixPath, bytes]]:
    """Members are read in memory, so their names never reach the disk."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            _require_modest(members, file)
            for member in members:
                name = PurePosixPath(member.filename.replace("\\", "/"))
                if not member.is_dir() and _is_seen(name):
                    with archive.open(member) as opened:
                        content = opened.read(member.file_size + 1)
                    yield (
                        f"{file}/{name}",
                        name.with_name(f"{stem}.kml") if name.name == "doc.kml" else name,
                        content,
                    )
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError) as error:
        raise fault(
            file, None, "zip", f"The zip cannot be read, and may have been cut short: {error}."
        ) from None


def _require_modest(members: list[zipfile.ZipInfo], file: str) -> None:
    if any(member.filename in ("xl/workbook.xml", "content.xml") for member in members):
        raise fault(
            file, None, "unknown-kind", "This is an office document. Save the spreadsheet as CSV."
        )
    if len(members) > MAX_MEMBERS:
        raise fault(
            file, None, "too-large", f"It holds more than the limit of {MAX_MEMBERS:,} files."
        )
    if sum(member.file_size for member in members) > MAX_MEGABYTES * MEGABYTE:
        raise fault(
            file, None, "too-large", f"Unpacked, it is over the limit of {MAX_MEGABYTES} MB."
        )
    if any(
        each.file_size > max(10 * MEGABYTE, MAX_EXPANSION * each.compress_size) for each in members
    ):
        raise fault(
            file, None, "too-large", f"It expands by more than the limit of {MAX_EXPANSION} times."
        )


def _is_seen(name: PurePosixPath) -> bool:
    return not any(
        part == "__MACOSX" or (part.startswith(".") and part != "..") for part in name.parts
    )
