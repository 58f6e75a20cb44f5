"""Telling the kind of a file by its content, and reading it."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from ..archive.decoding import decode
from ..archive.parcel import CONTENTS
from ..archive.problems import FileError, fault
from ..archive.text import MEGABYTE, composed, read_bytes
from ..wording import count, series
from . import packs
from .batch import Batch
from .csv_rows import csv_rows, separator_of
from .dump import read_dump
from .dump_tables import is_dump
from .html_page import is_html, read_html_page
from .kml import is_kml, read_kml
from .options import Options
from .portal import is_portal_page, read_portal_page
from .shared import read_parcel
from .spreadsheet import read_spreadsheet

MAX_PAGE_MEGABYTES = 64  # of anything but a dump
KINDS = (
    "a page of the DLP's portal, its SQL dump, a KML outline, a file of shared games, "
    "or a table with an “id” column"
)
NOT_OURS = ("unknown-kind", "not-text", "empty", "no-outline")
LIKELY = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".kml", ".kmz", ".sql", ".zip")
NAMED = 3  # of the files that are passed over


def read_path(path: Path, options: Options) -> list[Batch]:
    """A file, or what a folder or a zip holds."""
    if (path / CONTENTS).is_file():
        return _read_shared(str(path), packs.in_folder(path))
    if path.is_dir():
        return _read_members(str(path), packs.in_folder(path), options, in_zip=False)
    data = read_bytes(path, packs.MAX_MEGABYTES)
    return _read(data, str(path), path.stem, options, in_zip=False)


def _read(data: bytes, file: str, stem: str, options: Options, in_zip: bool) -> list[Batch]:
    if data.startswith(b"PK\x03\x04"):
        return _read_zip(data, file, stem, options, in_zip)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = "This is an old or locked office document. Save the spreadsheet as .xlsx or CSV."
        raise fault(file, None, "unknown-kind", message)
    decoded = decode(data, file, options.encoding)
    batch = _read_text(decoded.text, len(data), file, stem, options)
    batch.warnings[:0] = decoded.warnings
    return [batch]


def _read_zip(data: bytes, file: str, stem: str, options: Options, in_zip: bool) -> list[Batch]:
    sizes = packs.listing(data, file)
    if "xl/workbook.xml" in sizes:
        from .workbook import read_workbook

        _require_small(sum(size for name, size in sizes.items() if name.endswith(".xml")), file)
        return read_workbook(data, file, options)
    if sizes.keys() & {"content.xml", "[Content_Types].xml"}:
        message = "This is an office document. If it is a spreadsheet, save it as .xlsx or CSV."
        raise fault(file, None, "unknown-kind", message)
    if any(PurePosixPath(name).name == CONTENTS for name in sizes) and not in_zip:
        return _read_shared(file, packs.in_zip(data, file, stem))
    if in_zip:
        raise fault(file, None, "unknown-kind", "A zip inside a zip is not opened.")
    return _read_members(file, packs.in_zip(data, file, stem), options, in_zip=True)


def _read_shared(file: str, members: Iterator[packs.Member]) -> list[Batch]:
    parcel, unlisted = read_parcel(file, members)
    return [Batch(file, parcel=parcel), _passed_over(file, unlisted)]


def _read_text(text: str, size: int, file: str, stem: str, options: Options) -> Batch:
    if not text.strip():
        raise fault(file, None, "empty", "The file is empty.")
    if is_dump(text):
        return read_dump(text, file)
    _require_small(size, file)
    text = composed(text)
    if is_kml(text):
        return read_kml(text, file, composed(stem))
    if is_html(text):
        return read_html_page(text, file)
    if separator := separator_of(text):
        return read_spreadsheet(csv_rows(text, file, separator), file, options)
    if is_portal_page(text):
        return read_portal_page(text, file)
    raise fault(file, None, "unknown-kind", f"This is not {KINDS}.{_advice([PurePosixPath(file)])}")


def _advice(names: list[PurePosixPath]) -> str:
    advice = " An archive's own files are not imported: copy them in, or use `ludarchive share`."
    return advice * any(name.suffix.lower() in (".yaml", ".yml") for name in names)


def _require_small(size: int, file: str) -> None:
    if size > MAX_PAGE_MEGABYTES * MEGABYTE:
        raise fault(
            file, None, "too-large", f"Only a dump may be larger than {MAX_PAGE_MEGABYTES} MB."
        )


def _read_members(
    file: str, members: Iterator[packs.Member], options: Options, in_zip: bool
) -> list[Batch]:
    """Members of other kinds, such as a licence, are passed over with one warning for all."""
    batches, skipped = [], []
    for label, name, data in members:
        try:
            batches += _read(data, label, name.stem, options, in_zip)
        except FileError as error:
            code = error.problems[0].code
            if code not in NOT_OURS and (code != "not-a-portal-page" or b"DLP.Evidence." in data):
                raise
            skipped.append(name)
    if not batches:
        raise fault(file, None, "unknown-kind", f"Nothing in it is {KINDS}.{_advice(skipped)}")
    return [*batches, _passed_over(file, skipped)]


def _passed_over(file: str, names: list[PurePosixPath]) -> Batch:
    """Those that were most likely meant to be imported are named first."""
    batch = Batch(file)
    if names:
        named = sorted(names, key=lambda name: name.suffix.lower() not in LIKELY)[:NAMED]
        rest = [f"{len(names) - NAMED:,} more"] * (len(names) > NAMED)
        files = f"{count(len(names), 'file')} of no kind that can be imported"
        batch.warn(None, "skipped", f"Passed over {files}: {series([*named, *rest])}.")
    return batch
