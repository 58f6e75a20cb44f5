from typing import Annotated

import typer

from ..games.library import open_library
from ..publish.entries import entries
from ..publish.finding import Order, in_order, search, snippet
from ..publish.holdings import Holdings
from ..wording import count
from .options import ArchiveDir, AsJson
from .output import print_json, warn

Sort = Annotated[Order | None, typer.Option(help="Sort the records by date or by game.")]


def command(
    words: Annotated[
        list[str], typer.Argument(metavar="WORD...", help="Accents and capitals do not matter.")
    ],
    limit: Annotated[int, typer.Option(min=1, help="How many records to show.")] = 20,
    sort: Sort = None,
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """Search the records' texts, sources and countries, and their games' names and descriptions."""
    query = " ".join(words)
    found = in_order(search(entries(Holdings(open_library(archive)), playable=False), query), sort)
    shown = [
        {"id": e.id, "game": e.game, "caption": e.caption, "snippet": snippet(e, query)}
        for e in found[:limit]
    ]
    if as_json:
        print_json({"found": len(found), "records": shown})
        return
    for each in shown:
        print("{id}  {game} · {caption}\n    {snippet}".format_map(each))
    warn(
        f"{count(len(found), 'record')} found"
        + (f"; the first {limit} are shown." if found[limit:] else ".")
    )
