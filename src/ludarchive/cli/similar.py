from typing import Annotated, Any

import typer

from ..atlas.likeness import FEWEST, RELATIONS, Likeness, Neighbour
from ..atlas.matrix import Cell, Matrix, matrices
from ..atlas.parallels import Parallel, Parallels
from ..errors import LudarchiveError
from ..games.game import Game
from ..games.library import open_library
from ..wording import count
from .options import ArchiveDir, AsJson, GameName
from .output import print_json, print_table, warn

SHOWN = 10


def command(
    game: GameName,
    other: Annotated[
        str | None, typer.Argument(metavar="[OTHER]", help="Set this game beside it instead.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, help=f"How many. Default: {SHOWN}, or all as JSON.")
    ] = None,
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """List the nearest games by attested answers, and their parallels where this one is silent.

    Likeness is not descent.
    """
    library = open_library(archive)
    chosen = library.game(game)
    family = chosen.file.family
    kin = (library.game(name) for name, head in library.heads().items() if head.family == family)
    likeness = Likeness(matrices(kin).get(family) or Matrix(family, {}, {}))
    if other:
        _side_by_side(chosen, library.game(other), likeness, as_json)
        return
    nearest = likeness.nearest(chosen.id)[: limit or (None if as_json else SHOWN)]
    rows = [_neighbour(chosen, each, likeness) for each in nearest]
    parallels = Parallels(likeness).of(chosen)
    if not rows:
        warn(
            f"Games are compared on {FEWEST} or more standard questions that the texts of both "
            f"answer. No game here has so many in common with {chosen.name}."
        )
    if as_json:
        print_json({"similar": rows, "parallels": [*map(_parallel, parallels)]})
    elif rows:
        lines = [
            (r["game"], f"{r['distance']:.2f}", str(r["compared"]), ", ".join(r["differ"]))
            for r in rows
        ]
        print_table(("Game", "Distance", "Compared", "Differs on"), lines)
        for each in parallels:
            _print_parallel(each)


def _neighbour(game: Game, neighbour: Neighbour, likeness: Likeness) -> dict[str, Any]:
    points = list(likeness.side_by_side(game.id, neighbour.game))
    named = {
        each: [p.feature.id for p in points if p.relation == each] for each in RELATIONS.values()
    }
    return vars(neighbour) | {"distance": round(neighbour.distance, 4)} | named


def _parallel(parallel: Parallel) -> dict[str, Any]:
    trial, answers = parallel.trial, parallel.answers.items()
    return {
        "question": trial.feature.id,
        "answers": [{"id": id, "games": [each.game.id for each in cells]} for id, cells in answers],
        "hidden": trial.hidden,
        "parallels": trial.by_parallels,
        "commonest": trial.by_commonest,
    }


def _print_parallel(parallel: Parallel) -> None:
    trial = parallel.trial
    print(f"Silent on {trial.feature.id}: {trial.feature.asked.ask}")
    for state, cells in parallel.answers.items():
        games = ", ".join(f"{each.game.id} ({each.attested[state][0].record})" for each in cells)
        print(f"    {state}: {games}")
    print(
        f"    Of {count(trial.hidden, 'hidden answer')}, the nearest games guessed "
        f"{trial.by_parallels}, and the commonest answer {trial.by_commonest}.\n"
    )


def _side_by_side(one: Game, other: Game, likeness: Likeness, as_json: bool) -> None:
    if one.file.family != other.file.family:
        raise LudarchiveError(
            f"{one.name} and {other.name} are not of one family, so they share no questions."
        )
    points = list(likeness.side_by_side(one.id, other.id))
    if as_json:
        rows = [
            {
                "id": each.feature.id,
                "answers": [[*cell.states] if cell else [] for cell in (each.one, each.other)],
                "relation": each.relation or None,
            }
            for each in points
        ]
        print_json({"games": [one.id, other.id], "questions": rows})
        return
    lines = [(p.feature.asked.ask, _words(p.one), _words(p.other), p.relation) for p in points]
    print_table(("Question", one.name, other.name, ""), lines)
    warn(f"{count(sum(bool(each.relation) for each in points), 'question')} compared.")


def _words(cell: Cell | None) -> str:
    return (cell and cell.words) or "–"
