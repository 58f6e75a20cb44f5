import pytest
from axe_playwright_python.sync_playwright import Axe
from links import assert_no_broken_link
from made_up_games import BOARD, write_game, write_two_schools
from playwright.sync_api import expect

import ludarchive


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("atlas")
    root = ludarchive.create_archive(folder / "archive", empty=True).path
    write_two_schools(root)
    offered = {"takings": {"conjectured": "A guess."}, "last": {"parallel": "Game00.1"}}
    write_game(root, "Mute", "rows=2 holes=9 counters=2", more={"questions": {"victory": offered}})
    said = "rows=2 holes=6-7 counters=4 direction=own-zigzag | counters=5"
    write_game(root, "Odd", said, more={"name": "Odd <b>&"})
    write_game(root, "Shy", f"{BOARD} relay=none", about={"redistribute": False})
    ludarchive.open_archive(root).build(folder / "site")
    return folder / "site"


def test_links_hold_and_withheld_words_stay_out(built):
    assert_no_broken_link(built)
    relay = (built / "atlas/sowing/relay.html").read_text(encoding="utf-8")
    assert "not for redistribution" in relay and "the relay is" not in relay
    assert "world-map" not in relay
    assert not any(
        "Odd <b>" in p.read_text(encoding="utf-8") for p in built.glob("atlas/**/*.html")
    )


def test_a_dot_opens_its_rule_and_the_rule_leads_back(built, visit):
    page = visit(built / "atlas/sowing/direction.html")
    dots = page.locator(".world-map circle")
    expect(dots).to_have_count(12)
    expect(page.locator(".years circle")).to_have_count(12)
    west, east = (dots.filter(has_text=name).bounding_box() for name in ("Game04", "Game09"))
    assert west["x"] < east["x"] and west["y"] > east["y"]
    dots.filter(has_text="Game04").click()
    rule = page.locator("#rule-direction")
    expect(rule).to_be_in_viewport()
    expect(rule).to_contain_text("the direction is clockwise here")
    rule.get_by_role("link", name="Attested in 1 other game").click()
    expect(page.locator("#answer-clockwise + ul a")).to_have_text(["Game04", "Game09"])


def test_each_number_of_a_range_has_its_own_board(built, visit):
    page = visit(built / "atlas/sowing/holes.html")
    page.locator("#answer-7 + ul a").click()
    expect(page.locator("select[name=holes]")).to_have_value("7")


def test_a_parallel_is_read_without_a_script_and_can_be_played(built, visit):
    page = visit(built / "games/mute.html", java_script_enabled=False)
    expect(page.locator(".neighbour")).to_have_count(5)
    expect(page.locator(".parallel")).to_contain_text("5 of the nearest 5")
    page = visit(built / "games/mute.html")
    expect(page.locator("select[name=victory]")).to_have_value("takings")
    page.get_by_role("link", name="Play Mute this way").click()
    expect(page.locator("select[name=victory]")).to_have_value("last")


def test_two_questions_are_crossed_and_the_address_holds_them(built, visit):
    page = visit(f"{built.as_uri()}/atlas/sowing-crossed.html#rows=victory&columns=holes")
    cells = page.locator("tbody summary")
    expect(cells).to_have_text(["6 games", "6 games"])
    page.select_option("[name=columns]", "direction")
    page.reload()
    expect(cells).to_have_text(["5 games", "1 game", "5 games", "1 game"])
    page.go_back()
    expect(cells).to_have_text(["6 games", "6 games"])


def test_two_games_side_by_side(built, visit):
    page = visit(f"{built.as_uri()}/atlas/sowing-side-by-side.html#one=odd&other=game01", width=360)
    expect(page.locator("#table .badge")).to_have_text(["agree", "partly", "agree", "differ"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_search_page_filters_by_answer(built, visit):
    page = visit(built / "find.html")
    page.select_option("[name=answer]", "sowing/direction=clockwise")
    page.reload()
    expect(page.locator("#found")).to_have_text("2 records")


@pytest.mark.parametrize("path", ["atlas/sowing.html", "atlas/sowing/direction.html"])
def test_no_barrier_is_found(built, visit, path):
    found = Axe().run(visit(built / path), options={"preload": False}).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
