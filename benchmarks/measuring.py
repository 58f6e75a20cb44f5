"""What the benchmarks share. They print Markdown tables, and run on Linux and macOS."""

import contextlib
import importlib
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import psutil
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
    megabytes: float  # the most that its processes held together
    processor: float  # seconds, which a busy machine lengthens less


def run(*arguments: object, checkout: Path = ROOT) -> Usage:
    """What a ludarchive command takes, when it is run in a checkout."""
    command = [sys.executable, "-m", "ludarchive", *map(str, arguments)]
    settings = {**os.environ, "PYTHONPATH": str(checkout / "src")}
    settings.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    launcher = subprocess.Popen(
        [sys.executable, "-S", "-c", LAUNCHER, *command],
        cwd=checkout,
        env=settings,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
    )
    with ThreadPoolExecutor(1) as thread:
        together = thread.submit(_peak_together, launcher)
        said = launcher.communicate()[0]
        seconds = time.perf_counter() - start
    if launcher.returncode:
        raise subprocess.CalledProcessError(launcher.returncode, command)
    peak, processor = said.split()
    alone = int(peak) * (1 if sys.platform == "darwin" else 1024)
    return Usage(seconds, max(alone, together.result()) / 1e6, float(processor))


def _peak_together(launcher: subprocess.Popen[bytes]) -> int:
    """In bytes, while a command has forked. A page that its processes share counts once (PSS)."""
    peak = 0
    while sys.platform == "linux" and launcher.returncode is None:
        with contextlib.suppress(psutil.Error):
            if len(processes := psutil.Process(launcher.pid).children(recursive=True)) > 1:
                peak = max(peak, sum(each.memory_full_info().pss for each in processes))
        time.sleep(0.25)
    return peak


@contextlib.contextmanager
def chromium() -> Iterator[Page]:
    sys.path.append(str(ROOT / "scripts"))
    path = importlib.import_module("chromium").system_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path).new_page()
