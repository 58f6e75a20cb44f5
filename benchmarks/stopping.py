"""How soon a long job stops at Ctrl-C. Each move of its game is a relay of millions of laps.

python benchmarks/stopping.py
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import ROOT, row, table

import ludarchive

GAME = """format: 1
name: Long relays
family: sowing
by: Model-written
rules: {rows: 2, holes: HOLES, counters: 4, direction: anticlockwise, sow: origin-first, origin: sown,
        relay: occupied, endless: draw, capture: opposite, empty-row: ends-on-turn,
        winner: most-captures, leftovers: owner}
questions:
  limit:
    ask: When is a quiet game stopped?
    answers:
      late: {conjectured: Made up so that two readings seldom part., rules: {quiet-limit: 900}}
      later: {conjectured: Likewise., rules: {quiet-limit: 1000}}
readings:
  late: {limit: late}
  later: {limit: later}
"""
JOBS = (  # with the holes in a row: with 6, `compare` and `perft` end by themselves too soon
    ("simulate", "--games 100000000", 6),
    ("simulate", "--games 100000000", 12),
    ("study", "--games 1000000", 6),
    ("study", "--games 1000000", 12),
    ("compare", "late later", 12),
    ("perft", "--depth 30", 12),
)
DELAYS = (1, 3, 6)  # seconds from the start, so that the signal finds a job at different stages
PATIENCE = 30


def stop(archive: Path, job: str, options: str, delay: float) -> tuple[float, bool]:
    """The seconds from the signal to the end, and whether a traceback showed."""
    command = [sys.executable, "-m", "ludarchive", job, "long-relays", *options.split()]
    with subprocess.Popen(
        [*command, "--archive", archive],
        env={**os.environ, "PYTHONPATH": str(ROOT / "src")},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        time.sleep(delay)
        if process.poll() is not None:
            sys.exit(f"`{job}` ended before the signal. {process.communicate()[1]}")
        start = time.perf_counter()
        process.send_signal(signal.SIGINT)
        try:
            said = process.communicate(timeout=PATIENCE)[1]
        finally:
            process.kill()
        return time.perf_counter() - start, "Traceback" in said


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a job inherits one that is ignored
    with tempfile.TemporaryDirectory() as folder:
        path = ludarchive.create_archive(Path(folder, "evidence")).path
        (path / "games").mkdir(exist_ok=True)
        table("Command", "Holes in a row", "Slowest stop", "Target", "Tracebacks")
        for job, options, holes in JOBS:
            game = GAME.replace("HOLES", str(holes))
            (path / "games" / "long-relays.yaml").write_text(game, encoding="utf-8")
            seconds, tracebacks = zip(*(stop(path, job, options, n) for n in DELAYS), strict=True)
            row(f"`{job}`", holes, f"{max(seconds):.2f} s", "2 s", sum(tracebacks))
