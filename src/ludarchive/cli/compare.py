from itertools import zip_longest
from typing import Annotated

import typer

from ..games.library import open_library
from ..study.parting import BUDGET, compare, reading_named
from . import options as o
from .output import print_json, progress_bar

HOW = "A reading (source), an answer (victory=all), or both (source,victory=all)."


def command(
    game: o.GameName,
    one: Annotated[str, typer.Argument(metavar="READING", help=HOW)],
    other: Annotated[str, typer.Argument(metavar="OTHER", help="Another, in the same way.")],
    reading: Annotated[
        str | None, typer.Option(metavar="R", help="The reading that bare answers change.")
    ] = None,
    budget: Annotated[
        int, typer.Option(min=1, help="Steps for the full search, and again for the sampling.")
    ] = BUDGET,
    seed: o.Seed = 0,
    as_json: o.AsJson = False,
    archive: o.ArchiveDir = None,
) -> None:
    """Find a short game after which two readings, or two answers, part."""
    chosen = open_library(archive).game(game)
    readings = [reading_named(chosen, text, reading) for text in (one, other)]
    for each in readings:
        o.tell_assumptions(each)
    with progress_bar("Searching") as progress:
        parting = compare(readings[0], readings[1], budget=budget, seed=seed, progress=progress)
    if as_json:
        print_json(parting.as_json())
        return
    print(parting)
    if parting.positions and parting.differences:
        if parting.moves:
            print(" ".join(parting.moves))
        boards = [
            [str(r), *str(p).splitlines()[:-1]]
            for r, p in zip(readings, parting.positions, strict=True)
        ]
        width = max(map(len, boards[0])) + 6
        print("", *(f"{a:{width}}{b}" for a, b in zip_longest(*boards, fillvalue="")), "", sep="\n")
        for each, difference in zip(readings, parting.differences, strict=True):
            print(f"{each}: {difference}")
