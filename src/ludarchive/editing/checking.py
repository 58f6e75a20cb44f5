"""Every check, run over a whole archive."""

from ..archive.checks import check_store
from ..archive.problems import Problem
from ..archive.records import id_order
from ..audit import check_decisions
from ..games.library import Library
from ..reconcile.checks import check_game


def check(library: Library) -> list[Problem]:
    """Every error and warning, in the order of their files and lines."""
    games, problems = library.sound_games()
    problems += [*check_store(library.store), *check_decisions(library.store)]
    problems += [problem for game in games for problem in check_game(game)]
    return sorted(
        set(problems), key=lambda each: (id_order(each.file), each.line or 0, each.message)
    )
