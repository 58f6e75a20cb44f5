"""The arguments and options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..archive.store import ABOUT
from ..games.library import open_library
from .output import warn

if TYPE_CHECKING:
    from ..games.game import Reading


def _mind_the_archive_around(given: Path | None) -> Path | None:
    """Someone who stands in an archive may well think that it is the one being read."""
    if given is None and not Path("evidence", ABOUT).exists():
        for folder in (".", ".."):
            if Path(folder, ABOUT).exists():
                warn(
                    f"This is the founding archive. For the one that you are in, add --archive {folder}"
                )
    return given


ArchiveDir = Annotated[
    Path | None,
    typer.Option(
        "--archive",
        metavar="DIR",
        help="The folder that holds archive.yaml. Default: ./evidence, or else the founding archive.",
        callback=_mind_the_archive_around,
    ),
]
GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's name, such as fetach.")]
GameNames = Annotated[
    list[str], typer.Argument(metavar="GAME...", help="Games' names, such as fetach.")
]
ReadingName = Annotated[
    str | None,
    typer.Option("--reading", metavar="R", help="A reading. Default: the first playable."),
]
Answers = Annotated[
    list[str] | None,
    typer.Option(
        "--answer", metavar="QUESTION=ANSWER", help="Depart from the reading. May be repeated."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Drafts = Annotated[
    bool, typer.Option("--drafts", help="Also show playable drafts, marked as unreviewed.")
]
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same games.")]
Games = Annotated[int, typer.Option(min=1, help="How many games to play under each set of rules.")]
Agents = Annotated[
    str,
    typer.Option(
        metavar="A,B",
        help="Each of random, alphabeta or mcts, with a budget if wanted: mcts:20000.",
    ),
]
MaxMoves = Annotated[
    int, typer.Option(min=1, help="A game that reaches this many moves is unfinished.")
]
Jobs = Annotated[int | None, typer.Option(min=1, help="How many cores to use. Default: all.")]


def require_pairs(answers: list[str] | None) -> None:
    if malformed := [each for each in answers or () if "=" not in each]:
        raise typer.BadParameter(
            f"Write QUESTION=ANSWER, not “{malformed[0]}”.", param_hint="--answer"
        )


def chosen_reading(
    archive: Path | None, game: str, name: str | None, answers: list[str] | None
) -> "Reading":
    require_pairs(answers)
    changes = dict(each.split("=", 1) for each in answers or ())
    reading = open_library(archive).game(game).reading(name, **changes)
    tell_assumptions(reading)
    return reading


def tell_assumptions(reading: "Reading") -> None:
    if reading.left_out and not reading.obstacle:
        warn(f"{reading}: {reading.omissions}")
    for question in reading.assumed:
        warn(
            f"“{question}” comes into play, and takes its first answer: {reading.answers[question]}."
        )
