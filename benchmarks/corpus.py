"""How the commands and the site fare with the whole corpus, without the DLP's database and with it.

python benchmarks/corpus.py DUMP REGIONS
"""

import contextlib
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from urllib.request import urlopen

import pyspiel
from measuring import ROOT, Usage, row, run, table
from release import RELEASE, check_out, open_spiel_rate

import ludarchive

STARTS = ["show 2284", "cite 2284", "play fetach"]
TURNS = 21
EDITS = 5
MORRIS = "nine_mens_morris"


def commands(archive: Path, out: Path) -> None:
    def timed(name: str, target: str, *arguments: object) -> Usage:
        used = run(*arguments)
        row(name, f"{used.seconds:.1f} s", f"{used.processor:.1f} s", target)
        return used

    def size(site: Path) -> float:
        return sum(path.stat().st_size for path in site.rglob("*.*")) / 1e6

    at = "--archive", archive
    table("Command", "Time", "Processor time", "Target")
    timed("`build`, in a fresh clone", "20 s", "build", "--out", out / "clone")
    timed("`check`, with the database", "6 s", "check", *at)
    built = timed("`build`, with the database", "45 s", "build", "--out", out / "site", *at)
    timed("`list`, with the database", "", "list", *at)
    timed("`search`, with the database", "", "search", "seeds", *at)
    table("With the database", "Measured", "Target")
    row("A build's peak memory", f"{built.megabytes:.0f} MB", "600 MB")
    row("The site", f"{size(out / 'site'):.1f} MB", "90 MB")
    row("Its home page", f"{(out / 'site/index.html').stat().st_size / 1e3:.0f} KB", "200 KB")
    row(f"The slowest of {EDITS} edits under `serve`", f"{slowest_edit(archive):.1f} s", "3 s")


def waiting_for(ready: Callable[[], bool]) -> float:
    start = time.perf_counter()
    while time.perf_counter() - start < 120:
        with contextlib.suppress(OSError):
            if ready():
                return time.perf_counter() - start
        time.sleep(0.05)
    sys.exit("The server did not show the page.")


def slowest_edit(archive: Path) -> float:
    """From saving the corpus's longest file, opened, until the game's page is served with the change."""
    name = max((ROOT / "corpus").glob("*.yaml"), key=lambda path: path.stat().st_size).stem
    run("open", name, "--archive", archive)
    file = archive / "games" / f"{name}.yaml"
    text = file.read_text(encoding="utf-8")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def shown(words: str) -> float:
        address = f"http://127.0.0.1:{port}/games/{name}.html"
        return waiting_for(lambda: words.encode() in urlopen(address).read())

    def edit(words: str) -> float:
        file.write_text(text.replace("\nname: ", f"\nname: {words} ", 1), encoding="utf-8")
        return shown(words)

    command = [
        sys.executable,
        "-m",
        "ludarchive",
        "serve",
        f"--port={port}",
        f"--archive={archive}",
    ]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            shown("</html>")
            return max(edit(f"Edit{number}") for number in range(EDITS))
        finally:
            server.terminate()


def starts(release: Path) -> None:
    """The two take turns, each in its own fresh clone. `play` is given no move, and so ends."""
    table("Processor time from start to end", "Now", "In the release")
    for command in STARTS:
        turns = [
            [run(*command.split(), checkout=each).processor for each in (ROOT, release)]
            for _ in range(TURNS)
        ]
        medians = map(statistics.median, zip(*turns, strict=True))
        row(f"`{command}`", *(f"{each:.2f} s" for each in medians))


def moves_in_morris(games: int = 500) -> float:
    """The mean length of OpenSpiel's random games."""
    game, dice, moves = pyspiel.load_game(MORRIS), random.Random(1), 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
            moves += 1
    return moves / games


def moves_a_second(reading: ludarchive.Reading) -> float:
    """The games are doubled until they take a tenth of a second."""
    ludarchive.simulate(reading, 1, jobs=1)
    games = 4
    while True:
        start = time.process_time()
        tally = ludarchive.simulate(reading, games := games * 2, jobs=1)
        if (seconds := time.process_time() - start) > 0.1:
            return tally.mean_moves * games / seconds


def play() -> None:
    """Each game's first playable reading, with a turn of OpenSpiel after it."""
    archive, length, rates = ludarchive.open_archive(ROOT / "evidence"), moves_in_morris(), []
    for game in (archive.game(path.stem) for path in sorted((ROOT / "corpus").glob("*.yaml"))):
        if game.reading().playable:
            rates.append((moves_a_second(game.reading()), open_spiel_rate(MORRIS) * length))
    ours, theirs = map(statistics.median, zip(*rates, strict=True))
    table("Random moves a second", "Measured", "To OpenSpiel", "Target")
    row(f"The median of {len(rates)} games", f"{ours:,.0f}", f"{ours / theirs:.2f}", "1.0")
    row("OpenSpiel's nine men's morris", f"{theirs:,.0f}", "", "")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    os.environ.pop("LUDARCHIVE_CORPUS", None)
    with tempfile.TemporaryDirectory() as folder, check_out(RELEASE) as released:
        scratch = Path(folder)
        run("init", scratch / "archive")
        run("import", *map(Path.resolve, map(Path, sys.argv[1:])), "--archive", scratch / "archive")
        commands(scratch / "archive", scratch)
        starts(released)
    play()
