from collections.abc import Iterator, Mapping
from typing import Annotated

import typer

from ..archive.days import parse_day
from ..archive.text import fold
from ..errors import LudarchiveError, unknown
from ..games.library import open_library
from ..publish.finding import Entry, entries
from ..publish.holdings import Holdings
from ..wording import count
from .options import ArchiveDir, AsJson
from .output import print_json, print_table, warn


def _year(text: str) -> int:
    if not (day := parse_day(text)):
        raise typer.BadParameter(f"“{text}” is no year. Write 1977, 116BCE or -116.")
    return day.year


Filter = Annotated[str | None, typer.Option(help="Keep the records that have this.")]
Year = Annotated[
    int | None,
    typer.Option(parser=_year, metavar="YEAR", help="Keep the records whose dates overlap."),
]


def command(
    game: Filter = None,
    type: Filter = None,
    region: Filter = None,
    language: Filter = None,
    players: Filter = None,
    uncertainty: Filter = None,
    since: Year = None,
    until: Year = None,
    playable: Annotated[
        bool, typer.Option("--playable", help="Keep the records that a game interprets.")
    ] = False,
    games: Annotated[
        bool, typer.Option("--games", help="List the playable games and their readings instead.")
    ] = False,
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """List the records, or some of them."""
    opened = open_library(archive)
    if games:
        readings = {name: opened.game(name).readings for name in opened.games}
        if as_json:
            print_json({
                "games": [{"id": name, "readings": each} for name, each in readings.items()]
            })
        else:
            print_table(
                ("Game", "Readings"), [(name, ", ".join(each)) for name, each in readings.items()]
            )
        return
    wanted = {
        "game": game,
        "type": type,
        "region": region,
        "language": language,
        "players": players,
    }
    wanted |= {"uncertainty": uncertainty, "playable": "yes" if playable else None}
    found = [
        each
        for each in _having(list(entries(Holdings(opened))), wanted)
        if each.overlaps(since, until)
    ]
    if as_json:
        print_json({
            "records": [{"id": e.id, "years": e.years, **e.facets, "game": e.game} for e in found]
        })
        return
    for entry in found:
        print(f"{entry.id:<18} {entry.game:<24} {entry.caption}")
    warn(f"{count(len(found), 'record')}.")


def _having(among: list[Entry], wanted: Mapping[str, str | None]) -> Iterator[Entry]:
    def spellings(entry: Entry, facet: str) -> list[str]:
        values = entry.names.split(", ")[1:] if facet == "game" else []
        return values + [
            each for value in entry.facets[facet] for each in (value, value.split(": ")[-1])
        ]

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
