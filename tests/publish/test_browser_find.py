"""The search page, in the browser."""

import re

import pytest
from playwright.sync_api import expect

from ludarchive.api.wrapper import unwrap
from ludarchive.publish.entries import entries
from ludarchive.publish.finding import Order, in_order, search
from ludarchive.publish.holdings import Holdings

PLACES = '#map [data-place]:not([data-records="0"])'
TYPE_AT_ONCE = """new MutationObserver((_, observer) => {
  const field = document.querySelector("[name=q]");
  if (!field) return;
  window.early = typeof HOLDINGS === "undefined";
  field.value = "quireq";
  observer.disconnect();
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture(scope="module")
def every(dlp):
    return list(entries(Holdings(unwrap(dlp))))


def found(page):
    return [text.split()[0] for text in page.locator("#results .aside").all_text_contents()]


def period(page):
    return [page.input_value(f"[name={name}]") for name in ("since", "until")]


def drag(page, box, start, stop):
    """Between two spots, each given as shares of a box's width and height."""
    for (x, y), then in ((start, page.mouse.down), (stop, page.mouse.up)):
        page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"], steps=2)
        then()


def test_the_page_finds_and_sorts_as_the_terminal_does(visit, dlp_site, every):
    shown = visit(dlp_site / "find.html")
    for query in (
        *("Konane", "deroulement", "adversaire", "QUIREQ", '"two rows" ethiopia', "l’adversaire"),
        *("((", "3×10", "mancala Ethiopia"),
    ):
        shown.get_by_role("searchbox").fill(query)
        expected = [entry.id for entry in search(every, query)]
        assert expected and found(shown) == expected[:30]
    expect(shown.locator("#found")).to_have_text("37 records")
    expect(shown.locator("#results .about mark").first).to_have_text("mancala")
    shown.get_by_role("searchbox").fill("line")
    for order in Order:
        shown.select_option("[name=sort]", order)
        assert found(shown) == [each.id for each in in_order(search(every, "line"), order)[:30]]
    shown.get_by_role("searchbox").fill("deroulement dame")
    expect(shown.locator("#results mark").first).to_have_text("déroulement")


def test_filters_drive_list_map_and_timeline_and_stay_in_the_address(visit, dlp_site):
    shown = visit(dlp_site / "find.html")
    assert shown.locator(PLACES).count() > 500
    expect(shown.locator("#timeline")).to_contain_text(re.compile("2000 BCE.*1 CE.*1000", re.S))
    shown.select_option("[name=playable]", "Yes")
    expect(shown.locator(PLACES)).to_have_count(2)
    shown.select_option("[name=language]", "French")
    shown.fill("[name=since]", "1980")
    shown.get_by_role("button", name="Zoom in").click()
    expect(shown).to_have_url(re.compile(r"language=French&playable=Yes&since=1980&map=500,260,2$"))
    shown.reload()
    assert found(shown) == [f"DLP.Evidence.{n}" for n in (2283, 2284, 2285)]
    expect(shown.locator("#map svg")).to_have_attribute("viewBox", "250 130 500 260")
    expect(shown.locator("#timeline g")).to_have_count(3)

    shown.get_by_role("button", name="Clear all").click()
    shown.select_option("[name=kind]", "Sowing (mancala)")
    shown.select_option("[name=country]", "Eritrea")
    expect(shown.locator("#map .names")).to_contain_text("Eritrea")
    sources = shown.locator("[name=source] option", has_text="Pankhurst 1971")
    shown.select_option("[name=source]", sources.first.get_attribute("value"))
    expect(shown.locator("#found")).to_have_text("12 records")


def test_back_undoes_each_filter_and_returns_to_ones_place(read_page, dlp_site):
    reader = read_page((dlp_site / "find.html").as_uri())
    reader.click("[name=q]")
    for key in "senet":
        reader.press(key)
    senet = reader.until("document.querySelector('#found').textContent")
    reader.choose("[name=region]", "Ancient Egypt")
    reader.choose("[name=sort]", "earliest")
    oldest = "#results li:first-child", "DLP.Evidence.1415"  # gives a point, and names no region
    reader.sees(*oldest)
    reader.tab.evaluate("document.querySelector('.skip').focus()")
    reader.press("Enter")
    reader.sees("#main:focus")
    reader.sees(*oldest)
    reader.is_at("#q=senet&region=Ancient.Egypt&sort=earliest&map=.*")

    reader.click("#more")
    link = "#results li:nth-child(50) > a"
    reader.click(link)
    reader.sees(".record")
    reader.back()
    reader.sees(f"{link}:focus")
    reader.has_in_sight(link)

    reader.click("#map [data-zoom=fit]")
    for key in ("Tab", "Tab", "Tab", "ArrowRight", "Enter"):
        reader.press(key)
    reader.is_at(r".*since=\d+\+BCE.*")
    for name in ("since", "sort", "region"):
        reader.back()
        reader.finds(f"[name={name}]", "")
    reader.sees("#found", senet)
    reader.back()
    reader.sees("#found", "1,269 records")


def test_what_is_typed_before_the_scripts_have_loaded_is_kept(visit, site):
    shown = visit(site / "places.html")
    shown.add_init_script(TYPE_AT_ONCE)
    shown.get_by_role("link", name="Search and map").click()
    shown.wait_for_url(re.compile("#q=quireq"))
    assert shown.evaluate("early") and found(shown) == ["DLP.Evidence.2284"]


def test_periods_are_read_as_typed_and_chosen_on_the_timeline(visit, dlp_site):
    shown = visit(dlp_site / "find.html")
    for typed, meant in {
        "1970s": "1970 to 1979",
        "the 1800’s": "1800 to 1899",
        "c. 2,500 B.C.": "2500 BCE",
        "-116": "116 BCE",
        "5th century BCE": "500 BCE to 401 BCE",
        "AD 79": "79 CE",
    }.items():
        for name in ("since", "until"):
            shown.fill(f"[name={name}]", typed)
        expect(shown.locator(".chip")).to_have_text(meant)
    shown.fill("[name=until]", "lately")
    expect(shown.locator("#advice")).to_contain_text("“lately” is not read as a year")
    shown.fill("[name=until]", "2,500 BCE")
    expect(shown.locator("#advice")).to_contain_text("reversed: 79 CE comes after 2500 BCE")
    expect(shown.locator("#found")).to_have_text("0 records")
    shown.get_by_role("button", name="Swap them").click()
    assert period(shown) == ["2,500 BCE", "AD 79"] and found(shown)

    shown.fill("[name=until]", "1974")
    shown.locator("#timeline g").last.click()
    assert period(shown) == ["1900", "1974"]
    drag(shown, shown.locator("#timeline").bounding_box(), (0.99, 0.4), (0.52, 0.4))
    assert period(shown) == ["1938", "1974"]
    shown.locator("#view-area").press("Tab")
    for key in ("ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", "Enter"):
        shown.keyboard.press(key)
    assert period(shown) == ["1939", "1941"]

    shown.get_by_role("searchbox").fill("1970s")
    shown.get_by_role("button", name="Show the records from 1970 to 1979").click()
    assert period(shown) == ["1970", "1979"] and found(shown)


def test_places_and_areas_are_chosen_by_mouse_and_keyboard(visit, dlp_site):
    shown = visit((dlp_site / "find.html").as_uri() + "#playable=Yes")
    heading, spot = shown.locator("#found"), shown.locator(f"{PLACES}.spot")
    box = spot.bounding_box()
    shown.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(heading).to_contain_text("1 record in Eritrea (today), 15.1075° N")
    shown.go_back()

    shown.locator("[name=until]").press("Tab")
    shown.keyboard.press("ArrowLeft")
    expect(shown.locator("#pointed")).to_have_text("Southern Morocco: named in 3 records")
    shown.keyboard.press("ArrowRight")
    expect(spot).to_be_focused()
    for key in ("PageDown", "Enter"):
        shown.keyboard.press(key)
    expect(heading).to_have_text("3 records in Southern Morocco")
    shown.go_back()

    shown.get_by_role("button", name="Draw an area").click()
    drag(shown, shown.locator("#map svg").bounding_box(), (0.5, 0.2), (0.99, 0.99))
    assert found(shown) == ["DLP.Evidence.1177"] and "area=" in shown.url
    shown.go_back()
    shown.locator("[name=until]").press("Tab")
    for key in ("Home", *"+++"):
        shown.keyboard.press(key)
    shown.get_by_role("button", name="Keep what is in view").press("Enter")
    shown.reload()
    expect(heading).to_have_text("3 records")
