"""Retake the README's picture: the three panes of Fetach, with one rule and its words lit.

It lies outside `site`, or every site that anyone builds would publish the words in it.
"""

import io
import tempfile
from pathlib import Path

from chromium import system_chromium
from PIL import Image
from playwright.sync_api import sync_playwright

import ludarchive

ROOT = Path(__file__).resolve().parents[1]
PICTURE = ROOT / "assets" / "three-panes.png"
ADDRESS = "games/fetach.html#reading=source&moves=c2-c3"
PHRASE = "#text-pane mark[data-questions=victory]"


def screenshot(site: Path) -> bytes:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        page = browser.new_page(
            viewport={"width": 1400, "height": 640},
            device_scale_factor=1.5,
            reduced_motion="reduce",
        )
        page.goto(f"{site.as_uri()}/{ADDRESS}", wait_until="networkidle")
        panes = page.locator("#panes")
        panes.scroll_into_view_if_needed()
        page.locator(PHRASE).first.dispatch_event("mousemove")
        page.locator(".rule.lit").wait_for()
        return panes.screenshot(animations="disabled")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        ludarchive.open_archive(ROOT / "evidence").build(scratch)
        taken = Image.open(io.BytesIO(screenshot(Path(scratch))))
    taken.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE}, {PICTURE.stat().st_size // 1000} KB.")


if __name__ == "__main__":
    main()
