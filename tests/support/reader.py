"""A reader of a page, in either browser. Clicks and keys are real ones."""

import json
import re
import time

from playwright.sync_api import Error

PATIENCE = 20  # seconds

# Laying the page out asks for its fonts, and each one that arrives moves the lines.
AIM = """(element) => {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (document.fonts.status === "loading") return false;
  const { x, y, width, height } = element.getClientRects()[0];
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return element.contains(document.elementFromPoint(...point)) && point;
}"""
IN_SIGHT = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const middle = (left + right) / 2;
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(middle, y)));
}"""


class ChromiumTab:
    def __init__(self, page):
        self.goto, self.reload, self.back = page.goto, page.reload, page.go_back
        self.evaluate, self.click, self.press = page.evaluate, page.mouse.click, page.keyboard.press


class Reader:
    def __init__(self, tab):
        self.tab = tab
        self.reload, self.back, self.press = tab.reload, tab.back, tab.press

    def until(self, expression, accept=bool):
        """Wait for an expression to have an acceptable value, through any loading of the page."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if accept(seen := self.tab.evaluate(expression)):
                    return seen
            except (Error, RuntimeError) as error:
                seen = error
            assert time.monotonic() < deadline, f"{expression} gave {seen!r}"
            time.sleep(0.02)

    def first(self, selector, text=""):
        """An expression for the first element that is shown, matches, and holds the text."""
        every = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return f"{every}.find((e) => e.checkVisibility() && e.textContent.includes({json.dumps(text)}))"

    def click(self, selector, text=""):
        self.tab.click(*self.until(f"({AIM})({self.first(selector, text)})"))

    def choose(self, selector, value):
        change = "['input', 'change'].map((n) => e.dispatchEvent(new Event(n, { bubbles: true })))"
        self.until(f"((e) => (e.value = {json.dumps(value)}, {change}))({self.first(selector)})")

    def play(self, *moves):
        for move in moves:
            for site in re.findall(r"[a-z]\d+", move) or move:
                self.click(f'#board-pane [data-site="{site}"][aria-disabled="false"]')

    def sees(self, selector, text=""):
        self.until(f"!!{self.first(selector, text)}")

    def sees_no(self, selector):
        self.until(f"!{self.first(selector)}")

    def has_in_sight(self, selector, text=""):
        self.until(f"({IN_SIGHT})({self.first(selector, text)})")

    def finds(self, selector, value):
        """Wait for a menu or a chosen tab to have a value."""
        self.until(f"document.querySelector({json.dumps(selector)}).value", value.__eq__)

    def is_at(self, pattern):
        """Wait for the address, from its # on, to match."""
        return self.until("location.hash", re.compile(pattern).fullmatch)

    def has_played(self, moves):
        said = {0: "", 1: "1 move played."}.get(moves, f"{moves} moves played.")
        ready = "document.querySelector('.status').textContent"
        self.until(
            f"{ready} && document.querySelector('#moves').textContent === {json.dumps(said)}"
        )
