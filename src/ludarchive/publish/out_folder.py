"""A build empties its folder, so it may only have one that is empty or that a build made."""

from pathlib import Path

from ..errors import LudarchiveError

MARKER = ".ludarchive-site"


def require_ours(out: Path, archive: Path) -> None:
    if archive.resolve().is_relative_to(out.resolve()):
        raise LudarchiveError(f"{out} holds the archive itself. Build into another folder.")
    if not out.exists() or (out / MARKER).is_file():
        return
    if not out.is_dir() or any(not path.name.startswith(".") for path in out.iterdir()):
        raise LudarchiveError(f"{out} is not empty, and no build made it. Name a new folder.")


def mark_as_ours(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    notice = "ludarchive made this folder, and empties it at each build.\n"
    (out / MARKER).write_text(notice, encoding="utf-8")
