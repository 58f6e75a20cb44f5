"""Every check, run over a whole archive."""

from ..archive.checks import check_store
from ..archive.problems import Problem
from ..archive.records import id_order
from ..audit import check_decisions
from ..games.library import Library
from ..publish.withholding import Withholding
from ..reconcile.checks import check_game
from ..study.oddities import check_play


def check(library: Library) -> list[Problem]:
    """Every error and warning, in the order of their files and lines."""
    store = library.store
    problems = [
        *_check_games(library),
        *check_store(store, library.records_named),
        *check_decisions(store),
    ]
    problems += library.game_files.slips()
    return _in_order(problems + Withholding(library).warnings())


def check_with_play(library: Library) -> list[Problem]:
    """The same, with each reading of each game that has no error played at random."""
    problems = check(library)
    faulty = {each.file for each in problems if each.severity == "error"}
    games = (game for game in library.sound_games()[0] if str(game.document.path) not in faulty)
    return _in_order([*problems, *(each for game in games for each in check_play(game))])


def errors_in_games(library: Library) -> list[Problem]:
    """Once an archive has been built, these are all the errors that it can still have."""
    return _in_order([each for each in _check_games(library) if each.severity == "error"])


def _check_games(library: Library) -> list[Problem]:
    games, problems = library.sound_games()
    return problems + [problem for game in games for problem in check_game(game)]


def _in_order(problems: list[Problem]) -> list[Problem]:
    return sorted(
        set(problems), key=lambda each: (id_order(each.file), each.line or 0, each.message)
    )
