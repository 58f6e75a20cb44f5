"""Simulating, comparing and studying readings."""

from collections.abc import Sequence
from typing import Any

from ..study import matches, parting, results, run
from ..study.matches import MAX_MOVES, Progress
from ..study.plan import Settings
from ..study.tally import Tally
from .games import Game, Reading
from .positions import Position
from .wrapper import Wrapper, unwrap

USUAL = Settings()


class Parting(Wrapper[parting.Parting]):
    """Get one from `compare`."""

    @property
    def readings(self) -> tuple[Reading, ...]:
        return tuple(map(Reading, self._inner.readings))

    @property
    def moves(self) -> tuple[str, ...] | None:
        """A game after which they part, if one was found."""
        return self._inner.moves

    @property
    def proved(self) -> bool:
        """That this game is the shortest or, if there is none, that they never part."""
        return self._inner.proved

    @property
    def searched(self) -> int:
        """Every game of fewer moves than this was tried."""
        return self._inner.searched

    @property
    def sampled(self) -> int:
        """How many longer games were tried."""
        return self._inner.sampled

    @property
    def positions(self) -> tuple[Position, ...] | None:
        return (positions := self._inner.positions) and tuple(map(Position, positions))

    @property
    def differences(self) -> tuple[str, str] | None:
        """What each reading has at that point, and the other has not."""
        return self._inner.differences

    def as_json(self) -> dict[str, Any]:
        return self._inner.as_json()


class Study(Wrapper[results.Study]):
    """Get one from `run_study`."""

    @property
    def ranking(self) -> list[tuple[str, float]]:
        """The open questions, with the largest effect of each. 0 means none beyond noise."""
        return self._inner.ranking

    def as_json(self) -> dict[str, Any]:
        return self._inner.as_json()

    def as_csv(self) -> str:
        return self._inner.as_csv()


def simulate(
    reading: Reading,
    games: int = 1000,
    *,
    seed: int = 0,
    agents: str = "random,random",
    max_moves: int = MAX_MOVES,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Tally:
    """Play games under a reading. The same seed gives the same games, whatever the jobs."""
    match = matches.Match(matches.parse_agents(agents), games, seed, max_moves)
    return matches.simulate(unwrap(reading).rules, match, jobs, progress)


def compare(
    one: Reading, other: Reading, *, budget: int = parting.BUDGET, seed: int = 0
) -> Parting:
    """Seek a short game after which two readings allow different moves or give different results."""
    return Parting(parting.compare(unwrap(one), unwrap(other), budget=budget, seed=seed))


def run_study(
    game: Game,
    *,
    games: int = USUAL.games,
    seed: int = 0,
    agents: str = USUAL.agents,
    max_moves: int = MAX_MOVES,
    skilled: str = USUAL.skilled,
    skill_games: int = USUAL.skill_games,
    reading: str | None = None,
    combinations: bool = False,
    sample: int | None = None,
    vary: Sequence[str] = (),
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Study:
    """Play each reading and each change of one answer, and keep the results in the archive."""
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
        vary=tuple(vary),
    )
    return Study(run.run_study(unwrap(game), settings, jobs, scheduler, progress))
