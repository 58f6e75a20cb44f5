"""The pages of games with many witnesses, with rules left out, and with no board."""

import pytest
from apparatus import BOARDLESS, CUPS, TEN, with_witnesses
from game_pages import click_move, status
from playwright.sync_api import expect

import ludarchive

HALF = CUPS.replace("      not-modelled:", "      essential: true\n      not-modelled:")


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("witnesses")
    archive = ludarchive.create_archive(folder / "archive", empty=True)
    with_witnesses(archive, cups=CUPS, half=HALF, ten=TEN, unplayed=BOARDLESS).build(
        folder / "site"
    )
    return (folder / "site").as_uri()


def test_the_board_and_the_sheet_say_what_they_leave_out(game_page, pages):
    page = game_page("cups", base=pages)
    expect(page.locator("#left-out")).to_contain_text("“A player who counts them loses a turn”")
    expect(page.locator("#rule-penalty")).to_contain_text("Not modelled. The board cannot see")
    expect(page.locator("#rule-penalty .support:visible")).to_have_text("Stated by Abel 1891.")
    expect(page.locator('mark[data-questions="penalty"]')).to_contain_class("unfollowed")
    expect(page.locator("#rule-relay")).to_be_visible()
    page.get_by_label("Summary", exact=True).check()
    expect(page.locator("#left-out")).to_be_hidden()
    page.goto(f"{pages}/boards/cups.html")
    first, second = page.locator(".sheet").all()
    expect(first.locator("ul")).to_contain_text("loses a turn. attested by Abel 1891")
    expect(second).not_to_contain_text("Not modelled")


def test_a_reading_that_cannot_be_played_can_be_read_and_back_brings_the_game_back(
    game_page, pages
):
    page = game_page("half", "#reading=summary&moves=A,a", base=pages)
    page.get_by_role("radio", name="Abel 1891").check()
    expect(page.locator("#left-out")).to_contain_text("These rules cannot be played.")
    expect(status(page)).to_be_hidden()
    page.reload()
    expect(page.locator("#rule-counters .sentence:visible")).to_contain_text("4 counters")
    page.go_back()
    expect(page.locator("#moves")).to_have_text("2 moves played.")
    click_move(page, "B")
    expect(page.locator("#moves")).to_have_text("3 moves played.")


def test_an_edition_with_no_board_lights_its_words(visit, pages):
    page = visit(f"{pages}/games/unplayed.html")
    expect(page.locator("#board-pane")).to_contain_text("it has no board")
    page.get_by_label("Summary", exact=True).check()
    expect(page.locator("#rule-seeds .sentence:visible")).to_contain_text("Three")
    page.locator("mark").first.press("Enter")
    expect(page.locator("#rule-seeds")).to_be_focused()
    expect(page.locator("mark.lit")).to_have_count(2)


def test_of_ten_witnesses_the_one_that_is_followed_lies_open(game_page, pages):
    page = game_page("ten", base=pages)
    unfolded = page.locator(".witness[open] > summary")
    expect(unfolded).to_contain_text(["Abel 1891"])
    page.get_by_role("radio", name="Gray 1897").check()
    expect(unfolded).to_have_count(1)
    expect(unfolded).to_contain_text("Gray 1897")
    expect(page.locator("#rule-counters .standing:visible")).to_have_text("borrowed")
    page.locator("#rule-holes").press("Escape")
    expect(page.locator("mark:focus")).to_have_text("rows of 7 cups")
    expect(page.locator(".witness-table thead th")).to_have_count(12)


def test_sources_show_who_copies_whom_and_records_all_their_games(visit, pages):
    page = visit(f"{pages}/sources/abel-1891.html")
    expect(page.locator("main")).to_contain_text("Dunn 1894 repeats Abel 1891")
    page.goto(f"{pages}/records/Mine.1.html")
    expect(page.locator("a.action", has_text="beside its rules")).to_have_count(4)


def test_the_list_of_games_is_filtered_and_the_address_keeps_the_filter(visit, pages):
    page = visit(f"{pages}/games.html", width=390)
    names = page.locator(".card:visible strong")
    page.get_by_label("What was found").select_option("not-modelled")
    expect(names).to_have_text(["Cups", "Cups"])
    page.get_by_label("What was found").select_option("conflict")
    page.get_by_label("Name").fill("MANY")
    page.locator(".card:visible").click()
    page.go_back()
    page.reload()
    expect(names).to_have_text(["Cups of many lands"])
    assert page.locator(".card:visible img").evaluate(
        "image => image.decode().then(() => image.width)"
    )


def test_a_corrigendum_leads_to_the_board_where_the_texts_part(visit, pages):
    page = visit(f"{pages}/corrigenda.html")
    page.locator(".corrigendum", has_text="Which way").first.get_by_role("link").click()
    expect(page.locator("#parting-boards")).to_be_visible()
