from collections.abc import Mapping
from typing import Annotated, Any

import typer

from ..atlas.choosing import features_named
from ..atlas.likeness import Likeness
from ..atlas.matrix import Feature, Matrix, matrices
from ..atlas.parallels import Parallels, Trial
from ..games.library import open_library
from ..wording import count
from .options import ArchiveDir, AsJson
from .output import print_json, print_table, warn


def command(
    question: Annotated[
        str | None,
        typer.Argument(metavar="[QUESTION]", help="Such as direction, or pieces/capture."),
    ] = None,
    conjectures: Annotated[
        bool, typer.Option("--conjectures", help="Also list what editors offer unattested.")
    ] = False,
    trial: Annotated[
        bool, typer.Option("--trial", help="Instead, score the guesses of the nearest games.")
    ] = False,
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """List the standard questions, with the games that attest each answer."""
    library = open_library(archive)
    found = matrices(map(library.game, library.games))
    every = [each for matrix in found.values() for each in matrix.features.values()]
    features = features_named(question, found) if question else every
    if trial:
        tried = (each for matrix in found.values() for each in Parallels(Likeness(matrix)).trials)
        _report([each for each in tried if each.feature in features], as_json)
        return
    questions = [_as_json(each, found[each.family], conjectures) for each in features]
    questions = [each for each in questions if each["answers"] or each.get("conjectures")]
    if as_json:
        print_json({"questions": questions})
        return
    for each in questions:
        _print(each, with_games=bool(question))
    warn(f"{count(len(questions), 'question')} with answers.")
    for path in (each.path for each in features if each.cells and question):
        name = path.removesuffix(".html")
        warn(f"`ludarchive serve` shows its map at {path}. `ludarchive cite {name}` cites it.")


def _as_json(feature: Feature, matrix: Matrix, conjectures: bool) -> dict[str, Any]:
    answers = [
        {
            "id": state,
            "says": feature.says(state),
            "games": games,
            "caveats": {id: said for id in games if (said := feature.cells[id].caveats(state))},
            "voices": feature.voices(state),
        }
        for state, games in feature.games.items()
    ]
    data = {
        "id": feature.id,
        "family": feature.family,
        "ask": feature.asked.ask,
        "answers": answers,
    }
    if not conjectures:
        return data
    offered = matrix.conjectures[feature.id].items()
    guesses = [{"id": id, "says": feature.says(id), "games": games} for id, games in offered]
    return data | {"conjectures": guesses}


def _print(question: Mapping[str, Any], with_games: bool) -> None:
    print(f"{question['family']}/{question['id']}: {question['ask']}")
    for key, remark in (("answers", ""), ("conjectures", " (conjectured)")):
        for answer in question.get(key, ()):
            said = "" if answer["says"] == answer["id"] else f": {answer['says']}"
            print(f"{count(len(answer['games']), 'game'):>11}  {answer['id']}{said}{remark}")
            for game in answer["games"] if with_games else ():
                caveats = ", ".join(answer.get("caveats", {}).get(game, ()))
                print(f"{'':15}{game}{caveats and f' ({caveats})'}")
    print()


def _report(trials: list[Trial], as_json: bool) -> None:
    rows = [
        {
            "id": each.feature.id,
            "family": each.feature.family,
            "hidden": each.hidden,
            "parallels": each.by_parallels,
            "commonest": each.by_commonest,
            "p": round(each.luck, 4),
            "offered": each.passed,
        }
        for each in trials
    ]
    if as_json:
        print_json({"trials": rows})
        return
    scores = [(each.hidden, each.by_parallels, each.by_commonest) for each in trials]
    lines = [
        (f"{t.feature.family}/{t.feature.id}", *map(str, s), f"{t.luck:.3f}", "offered" * t.passed)
        for t, s in zip(trials, scores, strict=True)
    ]
    total = ("all", *(str(sum(each)) for each in zip(*scores, strict=True)))
    print_table(("Question", "Hidden", "Nearest games", "Commonest", "p", ""), [*lines, total])
