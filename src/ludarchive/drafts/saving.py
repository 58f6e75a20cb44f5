"""Putting a draft into an archive, never over another file."""

from pathlib import Path

from ..archive import transaction
from ..archive.shelf import Shelf
from ..archive.store import READ_ONLY, Store
from ..archive.text import file_name
from ..errors import LudarchiveError
from ..games.gamefile import GameFile
from .draft import Draft


def save(draft: Draft, store: Store, name: str | None = None) -> Path:
    """Write games/NAME.yaml, and give its path."""
    if store.read_only:
        raise LudarchiveError(f"{READ_ONLY} --print shows the draft without writing it.")
    if name is not None and not name.strip():
        raise LudarchiveError("The name is empty. Give one such as my-game.")
    name = draft.name if name is None else file_name(name.removesuffix(".yaml"))
    path = f"games/{name}.yaml"
    with transaction.writing(store.root):
        games = Shelf(store.root / "games", GameFile, "game")
        if taken := games.find(name):
            raise LudarchiveError(
                f"{games.paths[taken]} exists, and is left as it is. Choose another name with "
                "--name, or see the draft with --print."
            )
        transaction.commit(store.root, {path: draft.text})
    return store.root / path
