"""Find a Firefox for the browser tests. Run as a script, install one if need be."""

import os
import shutil
import sys
from pathlib import Path

from apt_packages import apt_install

NAMES = ("firefox-esr", "firefox")
PLACES = (
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
)


def system_firefox() -> str | None:
    """The browser that `FIREFOX` names, or one that is installed."""
    candidates = (os.environ.get("FIREFOX"), *map(shutil.which, NAMES), *PLACES)
    return next((path for path in candidates if path and Path(path).is_file()), None)


if __name__ == "__main__" and not system_firefox():
    apt_install("firefox-esr")
    if not system_firefox():
        print(
            "The tests in Firefox need it installed, or FIREFOX set to its path. "
            "Without it they are skipped, except in CI.",
            file=sys.stderr,
        )
