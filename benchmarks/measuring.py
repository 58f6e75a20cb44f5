"""What the benchmarks share. They print Markdown tables, and run on Linux and macOS."""

import contextlib
import importlib
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent

# A process starts with its parent's peak of memory, so commands are started by a small one.
LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def run(*arguments: object) -> tuple[float, float]:
    """The seconds that a ludarchive command takes, and the most megabytes that it holds."""
    command = [sys.executable, "-m", "ludarchive", *map(str, arguments)]
    start = time.perf_counter()
    peak = int(subprocess.check_output([sys.executable, "-S", "-c", LAUNCHER, *command]))
    return time.perf_counter() - start, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


@contextlib.contextmanager
def chromium() -> Iterator[Page]:
    sys.path.append(str(ROOT / "scripts"))
    path = importlib.import_module("chromium").system_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path).new_page()
