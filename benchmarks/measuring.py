"""What the benchmarks share. They print Markdown tables, and run on Linux and macOS."""

import contextlib
import os
import runpy
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def peak_megabytes(process: "subprocess.Popen[bytes]") -> float:
    """Wait for a process, and give the most memory that it held."""
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{process.args!r} failed.")
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


@contextlib.contextmanager
def chromium() -> Iterator[Page]:
    path = runpy.run_path(str(ROOT / "scripts" / "chromium.py"))["system_chromium"]()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path).new_page()
