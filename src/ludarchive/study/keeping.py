"""Where studies are kept once finished, and a journal of batches until then.

A game's fullest study is `studies/GAME.json`. Others lie beside it, until a later one covers them.
"""

import contextlib
import glob
import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from pathlib import Path

from platformdirs import user_cache_path
from pydantic import NonNegativeInt, ValidationError

from ..archive.decoding import decode
from ..archive.model import FORMAT, Stored
from ..archive.text import read_bytes
from ..archive.transaction import replace_file
from ..games.game import Game
from .matches import Batch
from .measures import Tallies
from .plan import Settings
from .tally import Tally

Counts = dict[str, NonNegativeInt]
TAG = 8  # hexadecimal digits, which tell a game's lesser studies apart
FIRST_RELEASE = "9abb019895b2"  # its stamp on every study, which stands for version 1 of any family


class Kept(Stored):
    """Only sums are kept, by the digest of the rules that gave them. The rest is worked out again."""

    kernel: str  # the family and the version of its play
    settings: Settings
    tallies: dict[str, tuple[Counts, Counts, Counts]]

    def plays_as_now(self, game: Game) -> bool:
        stamp = f"{game.vocabulary.name}-1" if self.kernel == FIRST_RELEASE else self.kernel
        return stamp == game.vocabulary.stamp

    def usable(self, game: Game, settings: Settings) -> dict[str, Tallies]:
        """The tallies that these settings would give again today."""
        if not self.plays_as_now(game) or self.settings.matches() != settings.matches():
            return {}
        return {
            digest: Tallies(*(Tally(Counter(c)) for c in each))
            for digest, each in self.tallies.items()
        }


def folder_for(game: Game) -> Path:
    """The archive's own folder of studies or, if the archive is read-only, the user's cache."""
    store = game.store
    return user_cache_path("ludarchive") / "studies" if store.read_only else store.root / "studies"


def read_kept(game: Game) -> list[Kept]:
    """The fullest first."""
    folders = dict.fromkeys([folder_for(game), game.store.root / "studies"])
    found = [kept for folder in folders for kept in _kept_in(folder, game).values()]
    return sorted(found, key=lambda kept: kept.settings.fullness, reverse=True)


def _kept_in(folder: Path, game: Game) -> dict[Path, Kept]:
    """A damaged file counts as none, since a study can always be run again."""
    others = sorted(folder.glob(f"{glob.escape(game.id)}.{'[0-9a-f]' * TAG}.json"))
    found = {}
    for path in filter(Path.is_file, [folder / f"{game.id}.json", *others]):
        with contextlib.suppress(ValidationError, ValueError, RecursionError):
            kept = Kept.model_validate(json.loads(decode(read_bytes(path, 1024), path).text))
            kept.settings.matches()  # which refuses settings that make no sense
            found[path] = kept
    return found


def keep(game: Game, settings: Settings, tallies: Mapping[str, Tallies]) -> None:
    """Nothing is deleted until the new study is written, and then only what that one covers."""
    folder = folder_for(game)

    def beside(settings: Settings) -> Path:
        tag = hashlib.sha256(settings.model_dump_json().encode()).hexdigest()[:TAG]
        return folder / f"{game.id}.{tag}.json"

    earlier, new, main = _kept_in(folder, game), beside(settings), folder / f"{game.id}.json"
    replace_file(new, _as_text(game, settings, tallies))
    staying = {new: settings}
    for path, kept in earlier.items():
        if kept.plays_as_now(game) and not kept.settings.is_covered_by(settings):
            staying[path] = kept.settings
        elif path != new:
            path.unlink()
    fullest = max(staying, key=lambda path: staying[path].fullness)
    if fullest != main:
        if main in staying:
            main.replace(beside(staying[main]))
        fullest.replace(main)


def _as_text(game: Game, settings: Settings, tallies: Mapping[str, Tallies]) -> str:
    head = {
        "format": FORMAT,
        "kernel": game.vocabulary.stamp,
        "settings": settings.model_dump(mode="json"),
    }
    lines = [
        f'"{digest}": {json.dumps([getattr(each, f.name).counts for f in fields(each)], sort_keys=True)}'
        for digest, each in tallies.items()
    ]
    return f'{json.dumps(head)[:-1]}, "tallies": {{\n' + ",\n".join(lines) + "\n}}\n"


def batch_key(batch: Batch) -> str:
    match = batch.match
    parts = (
        batch.rules.vocabulary.stamp,
        batch.rules.digest,
        *match.agents,
        match.seed,
        match.max_moves,
    )
    return " ".join(map(str, (*parts, batch.first, batch.games)))


@contextlib.contextmanager
def journal(game: Game) -> Iterator[tuple[dict[str, Tally], Callable[[Batch, Tally], None]]]:
    """The batches that an interrupted study finished, and a way to note more. Deleted on success."""
    path = folder_for(game) / f".ludarchive-{game.id}.journal"
    path.parent.mkdir(parents=True, exist_ok=True)
    finished = {}
    with path.open("a+", encoding="utf-8", errors="replace") as file:
        file.seek(0)
        for line in file:
            with contextlib.suppress(ValueError, TypeError):  # a line that was cut short
                key, counts = json.loads(line)
                finished[key] = Tally(Counter(counts))

        def note(batch: Batch, tally: Tally) -> None:
            file.write("\n" + json.dumps([batch_key(batch), tally.counts]))
            file.flush()

        yield finished, note
    with contextlib.suppress(OSError):
        path.unlink()
