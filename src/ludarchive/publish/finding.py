"""Searching and filtering records. `theme/js/find/search.js` does the same in the browser."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..archive.languages import language_name
from ..archive.records import Record
from ..archive.text import collapse, fold
from .holdings import Holdings

SNIPPET = 70  # characters on each side of what was found


@dataclass(frozen=True)
class Entry:
    """What a record can be found by."""

    id: str
    game: str
    names: str  # its id, its game and that game's aliases
    text: str
    caption: str
    years: tuple[int | None, int | None]
    places: list[str]
    facets: dict[str, list[str]]

    def overlaps(self, since: int | None, until: int | None) -> bool:
        """A record with only one end of its span is taken to lie at that end."""
        years = [year for year in self.years if year is not None]
        if not years:
            return since is None and until is None
        return (since is None or max(years) >= since) and (until is None or min(years) <= until)


def caption(record: Record) -> str:
    return " · ".join(
        filter(None, (record.type, str(record.date), ", ".join(record.location.regions)))
    )


def entries(holdings: Holdings) -> Iterator[Entry]:
    for record in holdings.records.values():
        shown, game = holdings.shown(record), holdings.evidence.get(holdings.game_id(record))
        notes = [] if holdings.is_withheld(record) else holdings.store.notes_on(record)
        texts = [shown.content, shown.rules, *(note.text for note in notes), *record.other.values()]
        texts += [record.ruleset, *record.location.regions]
        texts += [source.text for source in holdings.store.sources_of(record)]
        yield Entry(
            id=record.id,
            game=game.name if game else "",
            names=", ".join([record.id, *([game.name, *game.aliases] if game else [])]),
            text=" · ".join(collapse(text) for text in texts if text),
            caption=caption(record),
            years=record.date.years,
            places=[place.id for place in holdings.places_of(record)],
            facets={
                "game": [game.name] if game else [],
                "type": [record.type] if record.type else [],
                "region": list(record.location.regions),
                "language": list(dict.fromkeys(language_name(code) for _, code in record.quoted)),
                "players": [
                    *(f"Age: {each}" for each in record.ages),
                    *(f"Gender: {each}" for each in record.genders),
                    *(f"Status: {each}" for each in record.social_statuses),
                ],
                "uncertainty": list(record.uncertainty_factors) or ["None noted"],
                "playable": [holdings.playability(record)],
            },
        )


def search(among: Iterable[Entry], query: str) -> list[Entry]:
    """The entries that hold every word, or phrase in quotes, of a query. Names count for most."""
    patterns = [_pattern(term) for term in terms_of(query)]
    scored = []
    for entry in among:
        names, text = fold(entry.names), fold(entry.text)
        scores = [
            10 * bool(each.search(names)) + min(len(each.findall(text)), 5) for each in patterns
        ]
        if all(scores):
            scored.append((sum(scores), entry))
    return [entry for _, entry in sorted(scored, key=lambda pair: -pair[0])]


def terms_of(query: str) -> list[str]:
    parts = re.findall(r'["“]([^"”]+)["”]|([^\s"“”]+)', fold(query))
    return [term for phrase, word in parts if (term := phrase.strip() or word.strip(".,;:!?()"))]


def _pattern(term: str) -> re.Pattern[str]:
    """A term starts a word, in scripts that have spaces between their words."""
    return re.compile(f"(?<![a-z0-9]){re.escape(term)}")


def snippet(entry: Entry, query: str) -> str:
    words = entry.text.split(" ")
    folded = " ".join(fold(word).replace(" ", "") for word in words)
    for term in terms_of(query):
        if found := _pattern(term).search(folded):
            start = len(" ".join(words[: folded.count(" ", 0, found.start())]))
            return excerpt(entry.text, max(0, start - SNIPPET), start + len(term) + SNIPPET)
    return excerpt(entry.text, 0, 2 * SNIPPET)


def excerpt(text: str, start: int, stop: int) -> str:
    """Whole words, with an ellipsis wherever some are left out."""
    start = text.rfind(" ", 0, start) + 1
    stop = end if (end := text.find(" ", stop)) >= 0 else len(text)
    return "… " * (start > 0) + text[start:stop] + " …" * (stop < len(text))
