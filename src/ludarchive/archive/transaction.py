"""Changing many files of an archive all together or not at all, one writer at a time.

New files wait in a staging folder beside copies of those that they replace. A journal is written,
the files are moved into place, and the journal is deleted. A journal that is found later means
that the change was cut short, and it is undone. If someone has meanwhile edited a file that
was already in place, undoing would lose that work, so the change is finished instead.
"""

import contextlib
import hashlib
import json
import logging
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..errors import LudarchiveError

STAGING = ".ludarchive-staging"
PATIENCE = 600  # seconds to wait for another writer


@contextlib.contextmanager
def writing(root: Path) -> Iterator[None]:
    """Wait until nobody else is changing the archive. The system frees the lock if we are killed."""
    from filelock import FileLock, Timeout

    # The lock lies outside the archive, so that a failed import leaves no trace in it.
    name = hashlib.sha256(os.fsencode(os.path.normcase(root.resolve()))).hexdigest()[:16]
    try:
        with FileLock(Path(tempfile.gettempdir(), f"ludarchive-{name}.lock"), timeout=PATIENCE):
            _recover(root)
            yield
    except Timeout:
        raise LudarchiveError(f"{root} is still being changed by another command.") from None


def settle(root: Path) -> None:
    """Before reading: wait for a change that is being put in place, or undo one that was cut short."""
    if (root / STAGING).exists():
        with writing(root):
            pass


def commit(root: Path, files: Mapping[str, str | bytes]) -> None:
    """Write these files, by their paths in the archive. Call it inside `writing`."""
    if not files:
        return
    staging = root / STAGING
    contents = [as_bytes(each) for each in files.values()]
    try:
        staging.mkdir()
        for number, name in enumerate(files):
            (staging / f"{number}.new").write_bytes(contents[number])
            if (root / name).exists():
                shutil.copy2(root / name, staging / f"{number}.old")
        folders = sorted({
            up for name in files for up in Path(name).parents if not (root / up).exists()
        })
        plan = {
            "files": [[name, (root / name).exists()] for name in files],
            "folders": list(map(str, folders)),
            "digests": list(map(_digest, contents)),
        }
        replace_file(_journal(root), json.dumps(plan))
        for folder in folders:
            (root / folder).mkdir()
        for number, name in enumerate(files):
            (staging / f"{number}.new").replace(root / name)
        _journal(root).unlink()
    finally:
        _undo(root)


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def replace_file(path: Path, content: str | bytes) -> None:
    """Write one file so that a reader sees the old text or the new, never a part."""
    draft = path.with_name(f".ludarchive-{path.name}")
    draft.write_bytes(as_bytes(content))
    draft.replace(path)


def _journal(root: Path) -> Path:
    return root / STAGING / "journal.json"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _recover(root: Path) -> None:
    if _journal(root).exists():
        plan = json.loads(_journal(root).read_bytes())
        if any(_is_edited(root, plan, number) for number in range(len(plan["files"]))):
            _finish(root, plan)
    _undo(root)


def _is_edited(root: Path, plan: dict[str, Any], number: int) -> bool:
    """Whether a file was put in place, has not been put back, and is no longer as it was written."""
    (name, existed), staging = plan["files"][number], root / STAGING
    path = root / name
    if (staging / f"{number}.new").exists() or not (_within(root, name) and path.is_file()):
        return False
    if existed and not (staging / f"{number}.old").exists():
        return False
    if "digests" not in plan:  # the first release's journal
        return bool(path.stat().st_mtime_ns > _journal(root).stat().st_mtime_ns)
    return bool(_digest(path.read_bytes()) != plan["digests"][number])


def _finish(root: Path, plan: dict[str, Any]) -> None:
    """Put the waiting files in place, but over no file that has been edited or made since."""
    for number, (name, _) in enumerate(plan["files"]):
        new, old, path = (
            root / STAGING / f"{number}.new",
            root / STAGING / f"{number}.old",
            root / name,
        )
        if not (new.exists() and _within(root, name)):
            continue
        if not path.exists() or (old.exists() and old.read_bytes() == path.read_bytes()):
            path.parent.mkdir(parents=True, exist_ok=True)
            new.replace(path)
    _journal(root).unlink()
    logging.getLogger("ludarchive").warning(
        "An import into %s was cut short. You have since edited one of its files, "
        "so it has been finished, and your edits are kept.",
        root,
    )


def _undo(root: Path) -> None:
    staging = root / STAGING
    if _journal(root).exists():
        plan = json.loads(_journal(root).read_bytes())
        for number, (name, existed) in enumerate(plan["files"]):
            if (staging / f"{number}.new").exists() or not _within(root, name):
                continue
            if not existed:
                (root / name).unlink(missing_ok=True)
            elif (staging / f"{number}.old").exists():
                (staging / f"{number}.old").replace(root / name)
        for folder in reversed(plan["folders"]):
            if _within(root, folder):
                with contextlib.suppress(OSError):
                    (root / folder).rmdir()
        _journal(root).unlink()
    if staging.exists():
        shutil.rmtree(staging)


def _within(root: Path, name: str) -> bool:
    """A journal may have come with someone else's archive, so its paths are not trusted."""
    return (root / name).parent.resolve().is_relative_to(root.resolve()) and ".." not in Path(
        name
    ).parts
