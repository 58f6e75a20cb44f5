"""Every check, run over a whole archive."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from weakref import WeakKeyDictionary

from ..archive.checks import check_store, orphans
from ..archive.problems import FileError, Problem
from ..archive.records import id_order
from ..archive.slips import slips
from ..archive.store import Store
from ..audit import check_decisions
from ..cores import in_turn, on_two_cores
from ..games.game import Game
from ..games.library import Library
from ..publish.withholding import Withholding
from ..reconcile.checks import check_game, check_texts
from ..study.oddities import check_play

Task = Callable[[], list[Problem]]


class Checker:
    """It remembers its findings on each game and store, for a view of the archive that keeps them."""

    def __init__(self, thorough: bool = False) -> None:
        self.thorough = thorough
        self._known: WeakKeyDictionary[Game | Store, list[Problem]] = WeakKeyDictionary()

    def check(self, library: Library) -> list[Problem]:
        """Every error and warning, in the order of their files and lines."""
        return _in_order(chain(*in_turn(self.tasks(library))))

    def tasks(self, library: Library) -> list[Task]:
        return [*self.tasks_of_games(library), partial(self._check_the_rest, library)]

    def tasks_of_games(self, library: Library) -> list[Task]:
        return [partial(self._check_file, library, name) for name in library.game_files]

    def _check_file(self, library: Library, name: str) -> list[Problem]:
        """The rules and claims of an included game were tried before it was released."""
        try:
            game = library.sound_game(name)
        except FileError as error:
            return [*error.problems, *_slips_in(library, name)]
        if game not in self._known:
            checks = check_game if self.thorough or not library.is_included(name) else check_texts
            self._known[game] = [*checks(game), *slips(game.document)]
        return self._known[game]

    def _check_the_rest(self, library: Library) -> list[Problem]:
        store = library.store
        if store not in self._known:
            self._known[store] = [*check_store(store), *check_decisions(store)]
        return [
            *self._known[store],
            *orphans(store, lambda: library.records_named),
            *library.game_files.twins(),
            *Withholding(library).warnings(),
        ]


def check(library: Library, thorough: bool = False) -> list[Problem]:
    return _in_order(chain(*on_two_cores(Checker(thorough).tasks(library))))


def check_with_play(library: Library) -> list[Problem]:
    """Every check of every game, with each reading of each that has no error played at random."""
    problems = check(library, thorough=True)
    faulty = {each.file for each in problems if each.severity == "error"}
    games = (game for game in library.sound_games()[0] if str(game.document.path) not in faulty)
    return _in_order([*problems, *(each for game in games for each in check_play(game))])


def errors_in_games(library: Library) -> list[Problem]:
    """Once an archive has been built, these are all the errors that it can still have."""
    problems = chain(*on_two_cores(Checker().tasks_of_games(library)))
    return _in_order(each for each in problems if each.severity == "error")


def _slips_in(library: Library, name: str) -> Iterator[Problem]:
    if library.game_files.has_read(name):
        yield from slips(library.game_files.document(name))


def _in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(
        set(problems), key=lambda each: (id_order(each.file), each.line or 0, each.message)
    )
