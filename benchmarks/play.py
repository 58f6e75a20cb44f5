"""How fast games are played, beside OpenSpiel's C++ in the same run.

    python benchmarks/play.py

U is the rate at which OpenSpiel plays random games of nine men's morris.
"""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measuring import ROOT, chromium, row, run, table
from release import open_spiel_rate

import ludarchive
from ludarchive import Archive, Reading, simulate

TARGETS = {"andada": 2.0, "felli": 2.0, "fetach": 0.8, "fettas": 1.25}  # in U
GAMES = 40_000
ROUNDS = 5
AGENT_GAMES = 200  # in each seat
RACES = ("backgammon", "royal-game-of-ur")

IN_THE_PAGE = """async (games) => {
  const { Rules, Thinker, compileKernel } = ludarchive;
  const game = JSON.parse(document.querySelector("#game-data").textContent);
  const rules = new Rules(game, game.readings.find(({ id }) => id === "ludii"));
  const thinker = new Thinker(await compileKernel());
  const match = { methods: [0, 0], budgets: [0, 0], seed: 0, maxMoves: 2500 };
  const start = performance.now();
  for (let first = 0; first < games; first += 1000) {
    await thinker.ask([rules], "playGames", match, first, 1000);
  }
  return (1000 * games) / (performance.now() - start);
}"""


def our_rate(reading: Reading, jobs: int = 1, games: int = GAMES) -> float:
    """One job is timed by the processor, as OpenSpiel is."""
    clock = time.process_time if jobs == 1 else time.perf_counter
    start = clock()
    simulate(reading, games, jobs=jobs)
    return games / (clock() - start)


def best(*rates: Callable[[], float]) -> list[float]:
    """The best of several rounds of each, taken in turn so that a busy moment hurts all alike."""
    return [
        max(each)
        for each in zip(*([measure() for measure in rates] for _ in range(ROUNDS)), strict=True)
    ]


def founding_games(archive: Archive, site: Path) -> None:
    table("Game", "Games/s", "U", "In U", "Target", "Two jobs", "Browser")
    with chromium() as page:
        for name, target in TARGETS.items():
            reading = archive.game(name).reading("ludii")
            page.goto((site / "games" / f"{name}.html").as_uri())
            unit, one, two, browser = best(
                partial(open_spiel_rate, "nine_mens_morris", 20_000),
                partial(our_rate, reading),
                partial(our_rate, reading, 2),
                partial(page.evaluate, IN_THE_PAGE, GAMES // 2),
            )
            ratios = f"{two / one:.2f}×", f"{browser / one:.2f}×"
            row(name, f"{one:,.0f}", f"{unit:,.0f}", f"{one / unit:.2f}", target, *ratios)


def races(archive: Archive) -> None:
    backgammon, ur = (archive.game(name).reading() for name in RACES)
    peer, ours, our_ur = best(
        partial(open_spiel_rate, "backgammon", 1000),
        partial(our_rate, backgammon, games=2000),
        partial(our_rate, ur),
    )
    table("Race", "Games/s", "OpenSpiel", "To OpenSpiel", "Target")
    row(RACES[0], f"{ours:,.0f}", f"{peer:,.0f}", f"{ours / peer:.2f}", 1)
    row(RACES[1], f"{our_ur:,.0f}", "", "", "")


def agents(archive: Archive) -> None:
    table("Wins against random play", "alphabeta", "mcts")
    for name in (*TARGETS, *RACES):
        reading, shares = archive.game(name).reading("ludii" if name in TARGETS else None), []
        for agent in ("alphabeta", "mcts"):
            first = simulate(reading, AGENT_GAMES, agents=f"{agent},random")
            second = simulate(reading, AGENT_GAMES, agents=f"random,{agent}")
            wins = first.first_wins + second.second_wins
            shares.append(f"{wins} of {wins + first.second_wins + second.first_wins}")
        row(name, *shares)


def memory() -> None:
    table("Games of Felli", "Peak memory")
    for games in (10_000, 1_000_000):
        row(f"{games:,}", f"{run('simulate', 'felli', '--games', games)[1]:.0f} MB")


if __name__ == "__main__":
    founding = ludarchive.open_archive(ROOT / "evidence")
    memory()
    with tempfile.TemporaryDirectory() as folder:
        founding.build(folder)
        founding_games(founding, Path(folder))
    races(founding)
    agents(founding)
