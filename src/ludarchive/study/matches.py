"""Playing many games, in batches shared out among threads or the workers of a Dask cluster."""

import contextlib
import os
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import islice
from typing import Any

from ..errors import LudarchiveError
from ..kernel.jobs import Job
from ..play.agents import Agent
from ..play.compiled import kernel_digest
from ..play.limits import MAX_SEED, checked
from ..play.machine import GLANCE, Machine, machine_for, wipe
from ..vocabulary.ruleset import Rules
from .tally import Tally, tally_of

MAX_MOVES = 2500
MAX_GAMES = 2_000_000_000
MAX_JOBS = 256
Progress = Callable[[int, int], None]  # games played, and games in all


@dataclass(frozen=True)
class Match:
    """Who plays how many games."""

    agents: tuple[Agent, Agent]
    games: int
    seed: int
    max_moves: int

    def __post_init__(self) -> None:
        checked("number of games", self.games, 1, MAX_GAMES)
        checked("seed", self.seed, 0, MAX_SEED)
        checked("move limit", self.max_moves, 1, 1_000_000)

    def batches(self, rules: Rules) -> Iterator["Batch"]:
        """Most take a fraction of a second, so that little is lost if a study is interrupted."""
        size = max(1, 2000 // (1 + sum(agent.budget for agent in self.agents) // 4))
        for first in range(0, self.games, size):
            yield Batch(rules, self, first, min(size, self.games - first), kernel_digest())


@dataclass(frozen=True)
class Batch:
    rules: Rules
    match: Match
    first: int
    games: int
    kernel: str


def parse_agents(text: str) -> tuple[Agent, Agent]:
    """`mcts,random`. One name stands for both players."""
    names = text.split(",")
    if len(names) > 2:
        raise LudarchiveError("Name two agents, the first player's first, as in mcts,random.")
    return Agent.parse(names[0]), Agent.parse(names[-1])


class Crew:
    """The machines at work on this computer, which can be watched and stopped from outside."""

    def __init__(self) -> None:
        self._machines: set[Machine] = set()
        self._lock, self._stopped = threading.Lock(), False

    @contextlib.contextmanager
    def employing(self, machine: Machine) -> Iterator[None]:
        with self._lock:
            self._machines.add(machine)
            if self._stopped:
                machine.stop()
        try:
            yield
        finally:
            with self._lock:
                self._machines.remove(machine)

    def games(self) -> int:
        """Those played in the batches that are under way."""
        with self._lock:
            return sum(sum(machine.memory.totals.results) for machine in self._machines)

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for machine in self._machines:
                machine.stop()


def play_batch(batch: Batch, crew: Crew | None = None) -> Tally:
    if batch.kernel != kernel_digest():
        raise LudarchiveError("A worker has another version of ludarchive. Install the same one.")
    with machine_for(batch.rules) as machine:
        wipe(machine.memory.totals)
        with (crew or Crew()).employing(machine):
            run_batch(machine, batch)
        return tally_of(machine.memory.totals, batch.rules)


def run_batch(machine: Machine, batch: Batch, adding: bool = False) -> None:
    """The machine's totals are then the batch's own, unless it is `adding` to them."""
    match = machine.memory.match
    match.seed, match.max_moves = batch.match.seed, batch.match.max_moves
    match.first_game, match.games = batch.first, batch.games
    for seat, agent in enumerate(batch.match.agents):
        match.methods[seat], match.budgets[seat] = agent.method, agent.budget
    if not adding:
        wipe(machine.memory.totals)
    machine.run(Job.MATCH)


def play_batches(
    batches: Iterable[Batch],
    jobs: int | None,
    scheduler: str | None = None,
    watch: Callable[[int], None] = lambda _: None,
) -> Generator[tuple[Batch, Tally], None, None]:
    """Each batch with its tally, as they finish. Only a few are under way, so memory stays level.

    While none finishes, `watch` is told how many games those under way have played.
    """
    waiting, crew = iter(batches), Crew()
    running: dict[Future[Tally], Batch] = {}
    with _cluster(scheduler) if scheduler else _threads(jobs) as (executor, width):
        try:
            while True:
                for batch in islice(waiting, 2 * width - len(running)):
                    running[executor.submit(play_batch, batch, None if scheduler else crew)] = batch
                if not running:
                    return
                if not (done := wait(running, GLANCE, FIRST_COMPLETED).done):
                    watch(crew.games())
                for future in done:
                    yield running.pop(future), future.result()
        finally:
            crew.stop()
            for future in running:
                future.cancel()


@contextlib.contextmanager
def _threads(jobs: int | None) -> Iterator[tuple[Executor, int]]:
    """Threads are enough: the compiled kernel runs without Python's lock."""
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    width = min(cores, MAX_JOBS) if jobs is None else checked("number of jobs", jobs, 1, MAX_JOBS)
    with ThreadPoolExecutor(width) as executor:
        yield executor, width


@contextlib.contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        import distributed
    except ImportError:
        raise LudarchiveError(
            "A cluster needs Dask. Install ludarchive with its “dask” extra."
        ) from None
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LudarchiveError(f"No Dask scheduler answers at {address}. {error}") from None
    with client:
        yield client.get_executor(pure=False), max(4, 2 * sum(client.nthreads().values()))


def simulate(
    rules: Rules, match: Match, jobs: int | None = None, progress: Progress | None = None
) -> Tally:
    """The same seed gives the same games, whatever the jobs."""
    total = Tally()

    def watch(under_way: int) -> None:
        if progress:
            progress(total.games + under_way, match.games)

    with contextlib.closing(play_batches(match.batches(rules), jobs, watch=watch)) as results:
        for _, tally in results:
            total += tally
            watch(0)
    return total
