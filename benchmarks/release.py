"""How fast random games are played, beside the released commit and OpenSpiel's C++ in the same run.

    python benchmarks/release.py [COMMIT]

A machine's speed drifts from second to second. So the rivals take many short turns, and each figure
is the median of the ratios within a turn.
"""

import contextlib
import io
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pyspiel
from measuring import ROOT, row, table

import ludarchive

RELEASE = "511ff60"
TURNS = 41
GAMES = 2000  # in a turn; OpenSpiel plays a quarter as many
PEERS = {
    "oware": "oware",
    "kalah": "mancala",
    "english-draughts": "checkers",
    "nine-mens-morris": "nine_mens_morris",
}
# Given a game's name, it answers with the rate. It uses only the public API.
PLAYER = f"""
import functools, sys, time, ludarchive
@functools.cache
def reading(name):
    game = ludarchive.open_archive().game(name)
    return game.reading("ludii" if "ludii" in game.readings else None)
for line in sys.stdin:
    chosen, start = reading(line.strip()), time.process_time()
    ludarchive.simulate(chosen, {GAMES}, jobs=1)
    print({GAMES} / (time.process_time() - start), flush=True)
"""


@contextlib.contextmanager
def player(checkout: Path) -> Iterator[Callable[[str], float]]:
    settings = {**os.environ, "PYTHONPATH": str(checkout / "src")}
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-c", PLAYER],
        cwd=checkout,
        env=settings,
        stdin=pipe,
        stdout=pipe,
        text=True,
    ) as process:

        def rate(game: str) -> float:
            assert process.stdin and process.stdout
            print(game, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield rate


def open_spiel_rate(name: str, games: int = GAMES // 4) -> float:
    """One search of one simulation, whose evaluator plays the random games without leaving C++."""
    game = pyspiel.load_game(name)
    bot = pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(games, 1), 2, 1, 100, False, 1, False
    )
    state = game.new_initial_state()
    if state.is_chance_node():  # a search cannot begin at one
        state.apply_action(state.legal_actions()[0])
    start = time.process_time()
    bot.mcts_search(state)
    return games / (time.process_time() - start)


@contextlib.contextmanager
def check_out(commit: str) -> Iterator[Path]:
    files = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(files)) as packed:
        packed.extractall(folder, filter="data")
        yield Path(folder)


def compare(release: Path) -> None:
    table("Game", "Games/s", "To the release", "To OpenSpiel")
    with player(ROOT) as ours, player(release) as released:
        for name in ludarchive.open_archive(release / "evidence").games:
            peer = PEERS.get(name)
            turns = [
                (released(name), ours(name), open_spiel_rate(peer) if peer else 1)
                for _ in range(TURNS)
            ]
            rate, to_release, to_peer = (
                statistics.median(each)
                for each in zip(
                    *((now, now / then, now / other) for then, now, other in turns), strict=True
                )
            )
            row(name, f"{rate:,.0f}", f"{to_release:.2f}", f"{to_peer:.2f}" if peer else "")


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):  # cores drift apart too
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with check_out(*(sys.argv[1:] or [RELEASE])) as released:
        compare(released)
