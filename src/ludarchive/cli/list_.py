import contextlib
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

import typer

from ..archive.date_reading import Span, UnreadDate, read_span
from ..archive.days import parse_day
from ..archive.text import fold
from ..atlas.choosing import attesting
from ..atlas.matrix import matrices
from ..errors import LudarchiveError, unknown
from ..games.game import Game
from ..games.library import Library, open_library
from ..publish.entries import Entry, entries
from ..publish.finding import in_order
from ..publish.holdings import Holdings
from ..wording import count
from .options import ArchiveDir, AsJson, require_pairs
from .output import print_json, print_table, warn
from .search import Sort


def _years(text: str) -> tuple[int, int]:
    """The first and last years of a year, a decade or a century."""
    with contextlib.suppress(UnreadDate):
        span = Span(day, day) if (day := parse_day(text)) else read_span(text)
        if span.start and span.end:
            if span.doubt:
                warn(f"“{text}” {span.doubt}")
            return span.start.year, span.end.year
    raise typer.BadParameter(f"“{text}” is no year. Write 1977, 1970s, 116BCE or -116.")


def _period(since: str | None, until: str | None) -> tuple[int | None, int | None]:
    first = None if since is None else _years(since)[0]
    last = None if until is None else _years(until)[1]
    if first and last and first > last:
        raise typer.BadParameter(f"The period is reversed: {since} comes after {until}.")
    return first, last


def _keep(which: str, metavar: str = "NAME") -> Any:
    return typer.Option(metavar=metavar, help=f"Keep the records {which}.")


def command(
    game: Annotated[str | None, _keep("of this game")] = None,
    kind: Annotated[str | None, _keep("of this kind of game")] = None,
    type: Annotated[str | None, _keep("of this type of evidence")] = None,
    source: Annotated[str | None, _keep("that cite this source")] = None,
    country: Annotated[str | None, _keep("from within its borders of today")] = None,
    region: Annotated[str | None, _keep("that name it or lie inside it")] = None,
    language: Annotated[str | None, _keep("whose quotation is in this language")] = None,
    players: Annotated[str | None, _keep("that name such players")] = None,
    uncertainty: Annotated[str | None, _keep("that are marked with this doubt")] = None,
    since: Annotated[str | None, _keep("whose dates reach this year or later", "YEAR")] = None,
    until: Annotated[str | None, _keep("whose dates reach this year or earlier", "YEAR")] = None,
    playable: Annotated[
        bool, typer.Option("--playable", help="Keep the records of games that can be played.")
    ] = False,
    answers: Annotated[
        list[str] | None,
        typer.Option(
            "--answer",
            metavar="QUESTION=ANSWER",
            help="Keep what attests this standard answer. May be repeated.",
        ),
    ] = None,
    games: Annotated[
        bool, typer.Option("--games", help="List the games and their readings instead.")
    ] = False,
    sort: Sort = None,
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """List the records, or some of them."""
    opened = open_library(archive)
    attested = _attesting(opened, answers) if answers else []
    if games:
        kept = (name for name in opened.games if all(name in ids for ids, _ in attested))
        _list_games([*map(opened.game, kept)], as_json)
        return
    wanted = {
        "game": game,
        "kind": kind,
        "type": type,
        "source": source,
        "country": country,
        "region": region,
        "language": language,
        "players": players,
    }
    wanted |= {"uncertainty": uncertainty, "playable": "yes" if playable else None}
    period, holdings = _period(since, until), Holdings(opened)
    found = in_order(
        [e for e in _having(holdings, wanted, playable or as_json) if e.overlaps(*period)], sort
    )
    found = [entry for entry in found if all(entry.id in ids for _, ids in attested)]
    if as_json:
        print_json({"records": [_as_json(entry, holdings) for entry in found]})
        return
    for entry in found:
        print(f"{entry.id:<18} {entry.game:<24} {entry.caption}")
    warn(f"{count(len(found), 'record')}.")


def _attesting(library: Library, answers: list[str]) -> list[tuple[set[str], set[str]]]:
    require_pairs(answers)
    found = matrices(map(library.game, library.games))
    return [attesting(each, found) for each in answers]


def _list_games(games: list[Game], as_json: bool) -> None:
    if as_json:
        print_json({"games": [_game_json(game) for game in games]})
        return
    rows = [
        (
            game.id,
            ", ".join(r + " (cannot be played)" * (r not in game.playable) for r in game.readings),
        )
        for game in games
    ]
    print_table(("Game", "Readings"), rows)


def _game_json(game: Game) -> dict[str, object]:
    followed = {name: game.follows(name) for name in game.readings}
    answers = (each for question in game.questions.values() for each in question.answers.values())
    return {
        "id": game.id,
        "readings": game.readings,
        "records": list(game.file.records),
        "family": game.file.family or None,
        "playable": game.playable,
        "not_modelled": sum(bool(each.not_modelled) for each in answers),
        "follows": {name: vars(each[0]) for name, each in followed.items() if len(each) == 1},
    }


def _as_json(entry: Entry, holdings: Holdings) -> dict[str, object]:
    regions = {
        "region": holdings.records[entry.id].location.regions,
        "within": [holdings.places[id].name for id in entry.within],
    }
    return {"id": entry.id, "years": entry.years, **entry.facets, "game": entry.game, **regions}


def _having(
    holdings: Holdings, wanted: Mapping[str, str | None], playable: bool
) -> Iterator[Entry]:
    def spellings(entry: Entry, facet: str) -> list[str]:
        values = entry.facets[facet]
        match facet:
            case "game":
                return values + entry.names.split(", ")[1:]
            case "kind":
                return values + [part.strip(" )") for each in values for part in each.split("(")]
            case "source":
                return values + [holdings.sources[id].short for id in values]
        return values + [each.split(": ")[-1] for each in values]

    among = list(entries(holdings, playable=playable))
    chosen = {facet: fold(value) for facet, value in wanted.items() if value}
    for facet in chosen.keys() - {"playable"}:
        known = dict.fromkeys(each for entry in among for each in spellings(entry, facet))
        if chosen[facet] not in map(fold, known):
            raise LudarchiveError(unknown(f"record whose {facet} is", wanted[facet], known))
    return (
        e
        for e in among
        if all(value in map(fold, spellings(e, facet)) for facet, value in chosen.items())
    )
