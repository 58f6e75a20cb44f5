"""Figures in a browser: finding the numbers of a part, and lighting it."""

import io
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from pictures import BLUE, halves, saved
from PIL import Image
from playwright.sync_api import expect
from samples import load, page, write

import ludarchive

LIT = re.compile(r"\blit\b")
GAME = """\
name: Trial
records: 9001
questionnaire: sowing
questions:
  rows:
    2: {figure: board}
  holes:
    6: {figure 9001: board 60 20 30 50}
  counters:
    4: {conjectured: As is usual.}
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("figures")
    archive = ludarchive.create_archive(folder / "archive", empty=True)
    load(archive, page())
    (figures := archive.path / "figures/DLP.Evidence.9001").mkdir(parents=True)
    (figures / "board.png").write_bytes(saved(halves()))
    said = "image: board.png\ncaption: The board\ncredit: Me\nrights: CC0\nalt: Two halves\n"
    write(archive, figures / "board.yaml", said)
    write(archive, "games/trial.yaml", GAME).build(folder / "site")
    return folder / "site"


def test_dragging_or_typing_gives_the_line_for_a_part(visit, built):
    tab = visit(built / "records/DLP.Evidence.9001.html")
    tab.click(".picker summary")
    expect(tab.locator(".picked")).to_be_visible()
    tab.locator(".plate").scroll_into_view_if_needed()
    box = tab.locator(".plate").bounding_box()
    tab.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 4)
    tab.mouse.down()
    tab.mouse.move(box["x"] - 30, box["y"] + box["height"] * 3 / 4)  # backwards, and off the edge
    tab.mouse.up()
    expect(tab.locator("output")).to_have_text("figure 9001: board 0 25 50 50")
    tab.get_by_label("Left").fill("70")
    expect(tab.locator("output")).to_have_text("figure 9001: board 70 25 30 50")


def test_a_part_lights_its_rule_and_is_lit_by_it(visit, built):
    tab = visit(built / "games/trial.html")
    whole, part = tab.locator("mark.part").all()
    rule = tab.locator("#rule-holes")
    part.hover()
    expect(rule).to_have_class(LIT)
    tab.locator("#rule-rows").hover()
    expect(whole).to_have_class(LIT)
    expect(part).not_to_have_class(LIT)
    whole.focus()
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    expect(rule).to_be_focused()
    tab.keyboard.press("Escape")
    expect(part).to_be_focused()
    crop = Image.open(io.BytesIO(rule.locator(".crop").screenshot())).convert("RGB")
    assert crop.width / crop.height == pytest.approx(24 / 20, abs=0.03)
    inside = crop.crop((2, 2, crop.width - 2, crop.height - 2))
    assert [colour for _, colour in inside.getcolors()] == [BLUE]
    assert Axe().run(tab, "#text-pane .figure, .crop", {"preload": False}).violations_count == 0


def test_a_tap_on_a_part_goes_to_its_rule(visit, built):
    tab = visit(built / "games/trial.html", 390, 800, has_touch=True)
    tab.locator("mark.part").last.tap()
    expect(tab.locator("#rule-holes")).to_have_class(LIT)
    expect(tab.locator("#rule-holes .crop")).to_be_in_viewport()
