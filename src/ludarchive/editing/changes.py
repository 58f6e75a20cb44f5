"""What has changed between two editions of an archive, and which citations that affects."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from ..archive.model import Stored
from ..archive.records import Record
from ..archive.writing import fields_of
from ..games.gamefile import GameFile
from ..games.library import Library
from ..games.witnesses import anchors_in
from ..importers.differences import differences, word_differences
from ..publish.citing.items import Citable, Citables
from ..publish.holdings import Holdings
from ..wording import series
from .statements import Hidden, Statement, statements

EFFECTS = {
    "gone": "Citations of what is no longer there",
    "reworded": "Citations that now read otherwise",
    "changed": "Citations that read the same, of what has changed",
}
LONG = 160  # characters, beyond which only the words that differ are shown
Cited = tuple[str, str]  # a kind of thing that can be cited, and its name as `cite` takes it


@dataclass(frozen=True)
class Change:
    kind: str
    id: str
    change: str  # added, removed or changed
    what: str
    touches: Sequence[Cited] = ()


@dataclass(frozen=True)
class Affected:
    kind: str
    id: str
    effect: str
    address: str  # as the old edition gave it


class Edition(Holdings):
    @cached_property
    def citables(self) -> Citables:
        return Citables(self.store)

    def citable(self, kind: str, id: str) -> Citable | None:
        if kind == "record":
            return self.citables.record(self.records[id]) if id in self.records else None
        if kind == "source":
            return self.citables.source(self.sources[id]) if id in self.sources else None
        name, _, part = id.partition("/")
        if name not in self.library.game_files:
            return None
        game = self.library.game(name)
        if kind == "question":
            return self.citables.question(game, part) if part in game.questions else None
        if kind == "reading":
            return self.citables.reading(game.reading(part)) if part in game.entries else None
        return self.citables.game(game)

    @cached_property
    def figures(self) -> dict[str, Stored]:
        shelves = self.store.figures.shelves.items()
        return {
            f"{id}/{name}": each for id, shelf in shelves for name, each in shelf.whole().items()
        }

    def image(self, id: str) -> bytes:
        record, name = id.split("/")
        path = self.store.figures.of(record).image_path(name)
        return path.read_bytes() if path else b""


class Diff:
    """It quotes no words that either edition withholds."""

    def __init__(self, old: Library, new: Library) -> None:
        self.old, self.new = Edition(old, public=True), Edition(new, public=True)
        evidence = list(self._evidence())
        self._altered = {id for each in evidence for kind, id in each.touches if kind == "record"}
        self._described = any(each.kind == "catalogue" for each in evidence)
        names = dict.fromkeys([*old.games, *new.games])
        self.changes = [*evidence, *(each for name in names for each in self._game(name))]

    @cached_property
    def citations(self) -> dict[Cited, Affected]:
        """Those of the old edition."""
        touched = dict.fromkeys(cited for each in self.changes for cited in self._touched(each))
        return {cited: found for cited in touched if (found := self._affected(*cited))}

    def as_json(self) -> dict[str, Any]:
        changes = [
            {
                **{key: getattr(each, key) for key in ("kind", "id", "what", "change")},
                "citations": [
                    *dict.fromkeys(c[1] for c in self._touched(each) if c in self.citations)
                ],
            }
            for each in self.changes
        ]
        return {"changes": changes, "citations": [*map(asdict, self.citations.values())]}

    def _touched(self, change: Change) -> list[Cited]:
        """A game's edition rests on its records."""
        records = [id for kind, id in change.touches if kind == "record"]
        games = (game for id in records for game in self._resting_on.get(id, ()))
        return [*change.touches, *(("game", each) for each in games)]

    @cached_property
    def _resting_on(self) -> dict[str, list[str]]:
        games: dict[str, list[str]] = {}
        for name, file in self.old.library.game_files.whole().items():
            for id in _records_of(file):
                games.setdefault(id, []).append(name)
        return games

    def _affected(self, kind: str, id: str) -> Affected | None:
        if not (was := self.old.citable(kind, id)):
            return None
        now = self.new.citable(kind, id)
        effect = "gone" if not now else "changed" if _wording(was) == _wording(now) else "reworded"
        return Affected(kind, id, effect, self.old.citables.address(was.path) or was.path)

    def _evidence(self) -> Iterator[Change]:
        old, new = self.old, self.new
        yield from self._files("edition", *({"archive": each.store.about} for each in (old, new)))
        yield from self._files("record", old.records, new.records)
        yield from self._files("source", old.sources, new.sources)
        yield from self._files("notes", old.store.notes.whole(), new.store.notes.whole())
        yield from self._files("figure", old.figures, new.figures)
        yield from self._files(
            "catalogue", old.store.catalogue.whole(), new.store.catalogue.whole()
        )
        yield from self._files("place", old.store.places.whole(), new.store.places.whole())

    def _files(
        self, kind: str, old: Mapping[str, Stored], new: Mapping[str, Stored]
    ) -> Iterator[Change]:
        for id in dict.fromkeys([*old, *new]):
            record = id.partition("/")[0]
            touches = [("record", record)] * (kind in ("record", "notes", "figure"))
            if kind == "source":
                touches = [
                    (kind, id),
                    *(("record", each.id) for each in self.old.citing.get(id, ())),
                ]
            if id not in old or id not in new:
                change = "added" if id in new else "removed"
                yield Change(kind, id, change, f"{change.capitalize()}.", touches)
            elif said := list(self._differences(kind, id, old[id], new[id])):
                yield Change(kind, id, "changed", "\n".join(said), touches)

    def _differences(self, kind: str, id: str, old: Stored, new: Stored) -> Iterator[str]:
        if kind == "figure" and (before := self.old.image(id)) != (after := self.new.image(id)):
            what = "changed" if before and after else "gone" if before else "been added"
            yield f"Its image has {what}."
        if old == new or (was := fields_of(old)) == (now := fields_of(new)):
            return
        withheld = any(id in each.withholding.restrictions for each in (self.old, self.new))
        if kind == "place" or (withheld and kind in ("record", "notes")):
            keys = (key for key in {**was, **now} if was.get(key) != now.get(key))
            yield f"Changed: {series(keys)}." + " Its words are not for redistribution." * withheld
        else:
            yield from differences(old, new)
        if isinstance(old, Record) and isinstance(new, Record) and old.digest != new.digest:
            yield f"Its digest was {old.digest}, and is {new.digest}."

    def _game(self, name: str) -> Iterator[Change]:
        old, new = self.old.library, self.new.library
        if name not in new.game_files:
            game = old.game(name)
            parts = [("question", each) for each in game.questions]
            parts += [("reading", each) for each in game.readings]
            touches = [("game", name), *((kind, f"{name}/{each}") for kind, each in parts)]
            yield Change("game", name, "removed", f"Removed: {game.name}", touches)
        elif name not in old.game_files:
            yield Change("game", name, "added", f"Added: {new.game(name).name}")
        elif self._may_differ(old.game_files[name], new.game_files[name]):
            was, now = statements(old.game(name)), statements(new.game(name))
            for key in dict.fromkeys([*now, *was]):
                yield from _changed(name, was.get(key), now.get(key))

    def _may_differ(self, old: GameFile, new: GameFile) -> bool:
        """Trying claims is slow. The order of a file's answers and readings matters."""
        described = self._described and any(a.catalogue for _, a in anchors_in(old))
        was, now = (repr(each.model_dump(exclude_unset=True)) for each in (old, new))
        return was != now or described or bool(self._altered & _records_of(old))


def _records_of(file: GameFile) -> set[str]:
    return {*file.records, *(anchor.record for _, anchor in anchors_in(file) if anchor.record)}


def _wording(citable: Citable) -> object:
    """Without what every citation of an edition shares."""
    item = citable.csl_json
    if citable.path.startswith("sources/"):
        return item, citable.as_given
    return citable.path, item.get("title"), item.get("note")


def _changed(game: str, old: Statement | None, new: Statement | None) -> Iterator[Change]:
    either = new or old
    assert either
    kind, id, touches = either.kind, either.id, [("game", game)]
    if either.part:
        touches.append(("reading" if kind == "reading" else "question", f"{game}/{either.part}"))
    if old and new:
        if said := list(_facts(old.facts, new.facts)):
            yield Change(kind, id, "changed", "\n".join([new.title, *said]), touches)
        return
    change = "added" if new else "removed"
    facts = [f"{name}: {fact}" for name, fact in either.facts.items() if _is_news(kind, name, fact)]
    if facts or kind != "verdict":
        what = "\n".join([f"{change.capitalize()}: {either.title}", *facts])
        yield Change(kind, id, change, what, touches)


def _is_news(kind: str, name: str, fact: str | Hidden) -> bool:
    """Of something that has come or gone."""
    return fact not in ("", "silent") and (kind == "verdict" or name in ("support", "result"))


def _facts(old: Mapping[str, str | Hidden], new: Mapping[str, str | Hidden]) -> Iterator[str]:
    for name in dict.fromkeys([*new, *old]):
        was, now = old.get(name, ""), new.get(name, "")
        if was == now or (was, now) in (("", "silent"), ("silent", "")):
            continue
        if isinstance(was, Hidden) or isinstance(now, Hidden):
            yield f"{name}: changed"
        elif len(was) + len(now) > LONG and was and now:
            yield from word_differences(name, was.split(), now.split())
        else:
            yield f"{name}: {was or 'none'} → {now or 'none'}"
