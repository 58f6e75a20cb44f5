"""The files in a folder or a zip."""

import contextlib
import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from ..archive.problems import fault
from ..archive.text import MEGABYTE, read_bytes

MAX_MEGABYTES = 512  # of a file, and of all that a zip holds
MAX_MEMBERS = 100_000
MAX_EXPANSION = 100  # times its packed size, for a member of over 10 MB

Member = tuple[str, PurePosixPath, bytes]  # its name in messages, its own name, and its content


def in_folder(folder: Path) -> Iterator[Member]:
    for path in sorted(each for each in folder.rglob("*") if each.is_file()):
        if _is_seen(name := PurePosixPath(path.relative_to(folder).as_posix())):
            yield str(path), name, read_bytes(path, MAX_MEGABYTES)


def listing(data: bytes, file: str) -> dict[str, int]:
    """The names in a zip that is within the limits, and their sizes."""
    with _opened(data, file) as archive:
        return {each.filename: each.file_size for each in archive.infolist()}


def in_zip(data: bytes, file: str, stem: str) -> Iterator[Member]:
    """Members are read in memory, so their names never reach the disk."""
    with _opened(data, file) as archive:
        for member in archive.infolist():
            name = PurePosixPath(member.filename.replace("\\", "/"))
            if not member.is_dir() and _is_seen(name):
                with archive.open(member) as opened:
                    content = opened.read(member.file_size + 1)
                known_as = name.with_name(f"{stem}.kml") if name.name == "doc.kml" else name
                yield f"{file}/{name}", known_as, content


@contextlib.contextmanager
def _opened(data: bytes, file: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _require_modest(archive.infolist(), file)
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError) as error:
        raise fault(
            file, None, "zip", f"The zip cannot be read, and may have been cut short: {error}."
        ) from None


def _require_modest(members: list[zipfile.ZipInfo], file: str) -> None:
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
    """Not what macOS hides, nor the lock that Excel keeps beside an open workbook."""
    return not any(
        part == "__MACOSX" or (part.startswith((".", "~$")) and part != "..") for part in name.parts
    )
