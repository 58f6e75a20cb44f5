"""What the benchmarks share. They print Markdown tables, and run on Linux and macOS."""

import contextlib
import importlib
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent

# A process starts with its parent's peak of memory, so commands are started by a small one.
LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_maxrss, used.ru_utime + used.ru_stime)
"""


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


class Usage(NamedTuple):
    seconds: float
    megabytes: float  # the most that were held
    processor: float  # seconds, which a busy machine lengthens less


def run(*arguments: object, checkout: Path = ROOT) -> Usage:
    """What a ludarchive command takes, when it is run in a checkout."""
    command = [sys.executable, "-m", "ludarchive", *map(str, arguments)]
    settings = {**os.environ, "PYTHONPATH": str(checkout / "src")}
    settings.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    peak, processor = subprocess.check_output(
        [sys.executable, "-S", "-c", LAUNCHER, *command], cwd=checkout, env=settings, input=b""
    ).split()
    unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    return Usage(time.perf_counter() - start, int(peak) / unit, float(processor))


@contextlib.contextmanager
def chromium() -> Iterator[Page]:
    sys.path.append(str(ROOT / "scripts"))
    path = importlib.import_module("chromium").system_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path).new_page()
