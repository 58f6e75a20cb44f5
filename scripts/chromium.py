"""Find a Chromium for the browser tests and the benchmark. Run as a script, install one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from apt_packages import apt_install
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def system_chromium() -> str | None:
    """The browser that `CHROMIUM` names, or one that is installed. None leaves it to Playwright."""
    candidates = (os.environ.get("CHROMIUM"), *map(shutil.which, NAMES), *PLACES)
    return next((path for path in candidates if path and Path(path).is_file()), None)


def is_available() -> bool:
    if system_chromium():
        return True
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).is_file()


def install() -> None:
    apt_install("chromium")
    if not system_chromium():
        subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__" and not is_available():
    install()
    if not is_available():
        sys.exit("The browser tests need Chromium. Install it, or set CHROMIUM to its path.")
