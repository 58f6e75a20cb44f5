"""Every check, run over a whole archive."""

from ..archive.checks import check_store
from ..archive.problems import Problem
from ..archive.records import id_order
from ..archive.store import Store
from ..audit import check_decisions
from ..games.game import Game
from ..games.library import Library
from ..publish.withholding import Withholding
from ..reconcile.checks import check_game, check_texts
from ..study.oddities import check_play


class Checker:
    """It remembers its findings on each game and store, for a view of the archive that keeps them."""

    def __init__(self, thorough: bool = False) -> None:
        self.thorough = thorough
        self._of_games: dict[Game, list[Problem]] = {}
        self._of_store: dict[tuple[Store, frozenset[str]], list[Problem]] = {}

    def check(self, library: Library) -> list[Problem]:
        """Every error and warning, in the order of their files and lines."""
        store, awaited = key = library.store, frozenset(library.records_named)
        if key not in self._of_store:
            self._of_store = {key: [*check_store(store, awaited), *check_decisions(store)]}
        problems = [*self.check_games(library), *self._of_store[key], *library.game_files.slips()]
        return _in_order(problems + Withholding(library).warnings())

    def check_games(self, library: Library) -> list[Problem]:
        """The rules and claims of an included game were tried before it was released."""
        games, problems = library.sound_games()
        known, self._of_games = self._of_games, {}
        for game in games:
            wholly = self.thorough or not library.is_included(game.id)
            checks = check_game if wholly else check_texts
            self._of_games[game] = known[game] if game in known else checks(game)
            problems += self._of_games[game]
        return problems


def check(library: Library) -> list[Problem]:
    return Checker().check(library)


def check_with_play(library: Library) -> list[Problem]:
    """Every check of every game, with each reading of each that has no error played at random."""
    problems = Checker(thorough=True).check(library)
    faulty = {each.file for each in problems if each.severity == "error"}
    games = (game for game in library.sound_games()[0] if str(game.document.path) not in faulty)
    return _in_order([*problems, *(each for game in games for each in check_play(game))])


def errors_in_games(library: Library) -> list[Problem]:
    """Once an archive has been built, these are all the errors that it can still have."""
    return _in_order([each for each in Checker().check_games(library) if each.severity == "error"])


def _in_order(problems: list[Problem]) -> list[Problem]:
    return sorted(
        set(problems), key=lambda each: (id_order(each.file), each.line or 0, each.message)
    )
