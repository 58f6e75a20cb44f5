"""A site that follows an archive as it is edited. Each file is written when it is asked for."""

import contextlib
import os
import threading
from collections.abc import Callable
from pathlib import Path

from jinja2 import FileSystemBytecodeCache

from ..games.library import Library
from ..publish.edition import Edition
from ..publish.pages import generated_files, images
from ..publish.site import build_by_hand, templates_of

Stamps = dict[Path, tuple[int, int]]


class LiveSite:
    """It shows the last edition that could be made. `library` is the archive as it is now."""

    def __init__(self, library: Library, scratch: Path, drafts: bool) -> None:
        self.library, self.drafts, self.lock = library, drafts, threading.Lock()
        self.out, self._by_hand = scratch / "site", scratch / "by-hand"
        self.out.mkdir()
        self._compiled = FileSystemBytecodeCache(str(scratch))
        self._stamps: Stamps = {}
        self._edition: Edition | None = None
        self._writers: dict[str, Callable[[], str]] = {}
        self._images: dict[str, bytes] = {}
        self._written: set[str] = set()
        self._has_theme = self._has_pages = False

    def refresh(self) -> None:
        """Where only games have changed, nothing else is read again."""
        with self.lock:
            stamps = _stamps_in(self.library.path)
            changed = {path for path, _ in stamps.items() ^ self._stamps.items()}
            if self._stamps and all(path.parent == self.library.path / "games" for path in changed):
                self.library = self.library.with_games_reread({path.stem for path in changed})
            else:
                self.library = Library(self.library.path, self.library.read_only)
            self._stamps = stamps
            edition = Edition(self.library, self.drafts, self._edition)
            writers = dict(generated_files(edition, templates_of(edition, self._compiled)))
            self._images = dict(images(edition))
            self._edition, self._writers, self._has_pages = edition, writers, False
            for address in self._written:
                (self.out / address).unlink(missing_ok=True)
            self._written.clear()

    def write(self, address: str) -> None:
        """Bring one file up to date, if the site has such a one."""
        with self.lock:
            if address not in self._written and (content := self._content(address)) is not None:
                (self.out / address).parent.mkdir(parents=True, exist_ok=True)
                (self.out / address).write_bytes(content)
                self._written.add(address)

    def _content(self, address: str) -> bytes | None:
        if address in self._writers:
            return self._writers[address]().encode()
        if address in self._images or not self._edition:
            return self._images.get(address)
        if not (self._has_pages if address.endswith(".html") else self._has_theme):
            build_by_hand(self._edition, self._by_hand)
            self._has_theme = self._has_pages = True
        built = {path.relative_to(self._by_hand).as_posix() for path in self._by_hand.rglob("*.*")}
        return (self._by_hand / address).read_bytes() if address in built else None


def _stamps_in(root: Path) -> Stamps:
    """When each file was last changed, and its size."""
    stamps = {}
    for folder, folders, names in os.walk(root, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for path in (Path(folder, name) for name in names):
            with contextlib.suppress(OSError):  # an editor's passing file
                found = path.stat()
                stamps[path] = found.st_mtime_ns, found.st_size
    return stamps
