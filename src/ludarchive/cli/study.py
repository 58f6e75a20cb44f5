from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated

import typer

from ..games.library import open_library
from ..study.matches import MAX_MOVES
from ..study.measures import MEASURES
from ..study.plan import Settings
from ..study.results import CAVEAT, RANDOM_CAVEAT, Study
from ..study.run import kept_study, run_study
from . import options as o
from .output import console, print_json, print_table, progress_bar, warn

USUAL = Settings()


def command(
    game: o.GameName,
    reading: Annotated[
        str | None,
        typer.Option(
            metavar="R", help="The reading whose answers are changed. Default: the first."
        ),
    ] = None,
    combinations: Annotated[
        bool,
        typer.Option("--all", help="Also play every combination of answers to the open questions."),
    ] = False,
    sample: Annotated[
        int | None, typer.Option(min=1, help="Also play this many combinations, drawn by the seed.")
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="QUESTION", help="Vary only this question. May be repeated."),
    ] = None,
    games: o.Games = USUAL.games,
    seed: o.Seed = 0,
    agents: o.Agents = USUAL.agents,
    skilled: Annotated[
        str, typer.Option(help="The agent that plays against chance to measure skill.")
    ] = USUAL.skilled,
    skill_games: Annotated[
        int, typer.Option(min=2, help="How many games it plays.")
    ] = USUAL.skill_games,
    max_moves: o.MaxMoves = MAX_MOVES,
    jobs: o.Jobs = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    as_json: o.AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    archive: o.ArchiveDir = None,
) -> None:
    """Measure by simulation how much each open question changes play, and keep the results."""
    if (as_json and as_csv) or (combinations and sample):
        raise typer.BadParameter("Choose one of --json and --csv, and one of --all and --sample.")
    chosen = open_library(archive).game(game)
    settings = Settings(
        games=games,
        seed=seed,
        agents=agents,
        max_moves=max_moves,
        skilled=skilled,
        skill_games=skill_games,
        reading=reading,
        combinations=combinations,
        sample=sample,
        vary=tuple(vary or ()),
    )
    try:
        with progress_bar(f"Studying {chosen.id}") as progress:
            study = run_study(chosen, settings, jobs, scheduler, progress)
    except KeyboardInterrupt:
        warn("Interrupted. The same command will go on from here.")
        raise
    if as_json:
        print_json(study.as_json())
    elif as_csv:
        print(study.as_csv(), end="")
    else:
        _print_study(study)
    if (fullest := kept_study(chosen)) and fullest.settings != settings:
        warn("A fuller study is kept too, and the site goes on showing that one.")


def _print_measures(study: Study) -> None:
    """Each set of rules has its name on a line of its own, so that the table fits 80 columns."""

    table = [
        [each.show_interval(row.estimates[each.id]).partition(" ") for each in MEASURES]
        for row in study.rows
    ]
    widths = [
        max(len(measure.id), *(len(bounds) - 2 for _, _, bounds in column))
        for measure, column in zip(MEASURES, zip(*table, strict=True), strict=True)
    ]

    def line(cells: Iterable[str]) -> str:
        return " ".join(map(str.rjust, cells, widths)).rstrip()

    print(f"{study.game.name}, with 95% intervals\n\n{line(each.id for each in MEASURES)}")
    for row, shown in zip(study.rows, table, strict=True):
        console().print(str(row.variant.reading), style="bold", soft_wrap=True)
        print(line(value for value, _, _ in shown))
        console().print(
            line(bounds.strip("()") for _, _, bounds in shown), style="dim", soft_wrap=True
        )
    print()


def _print_study(study: Study) -> None:
    _print_measures(study)
    flagged = defaultdict(list)
    for row in study.rows:
        for flag in row.flags.values():
            flagged[flag].append(str(row.variant.reading))
        if row.variant.kind == "reading" and row.variant.reading.left_out:
            flagged[row.variant.reading.omissions].append(str(row.variant.reading))
    for flag, readings in flagged.items():
        print(f"{flag}\n  {'; '.join(readings)}\n")
    for title, choices in (
        ("Open questions, by how much they change play", False),
        ("The players' choices", True),
    ):
        ranks = [
            (
                name,
                str(study.base_of(name)),
                f"{shift.strength} ({shift.size:.2f})",
                f"With {name}={shift.variant.reading.answers[name]}, {shift}.",
            )
            if shift
            else (name, str(study.base_of(name)), "–", "No difference beyond noise.")
            for name, shift in study.ranked(choices)
        ]
        if ranks:
            print_table(("Question", "Starting from", "Effect", "Largest difference"), ranks, title)
    print(", ".join(f"{key.replace('_', ' ')} {value}" for key, value in study.provenance.items()))
    print(*[RANDOM_CAVEAT] * study.settings.is_random, CAVEAT)
