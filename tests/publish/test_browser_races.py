"""A race's page: throwing, moving, and Undo."""

import random

import pytest
import yaml
from axe_playwright_python.sync_playwright import Axe
from game_pages import BOARD, status
from playwright.sync_api import expect
from races import with_shells
from samples import write

import ludarchive

# Stacks, two ways to one square and two numbers for one exit: every form of a move's name.
TANGLE = yaml.safe_load("""
{board: row-6, track: 1-4 3-1 2-6, branches: [2 4], branching: in-passing, hand: 3,
 dice: 2 long dice marked 1 2 3 5, dice-use: apart, must-use: each, entry: counted, stacking: free,
 together: may, hit: none, finish: at-least, goal: all-off}
""")


@pytest.fixture(scope="module")
def races(tmp_path_factory):
    folder = tmp_path_factory.mktemp("races")
    archive = with_shells(ludarchive.create_archive(folder / "archive", empty=True))
    tangle = yaml.safe_dump({"name": "Tangle", "family": "race", "rules": TANGLE})
    archive = write(archive, "games/tangle.yaml", tangle)
    archive.build(folder / "site")
    return archive, (folder / "site").as_uri()


def moves_of(page):
    return page.evaluate("new URLSearchParams(location.hash.slice(1)).get('moves') ?? ''").split(
        ","
    )


def press(page, name):
    """And wait until the board shows what came of it."""
    before = page.url
    page.locator(BOARD).get_by_role("button", name=name, exact=True).click()
    page.wait_for_url(lambda url: url != before)
    expect(page.locator("#moves")).to_contain_text(
        f"{len(moves_of(page))} move" * ("moves=" in page.url)
    )


def test_a_race_is_played_to_its_end_by_keyboard_against_the_computer(game_page, races):
    archive, base = races
    page = game_page("shells", base=base, width=375, height=667)
    page.get_by_role("link", name="Board", exact=True).click()
    page.get_by_role("button", name="Throw").focus()
    while "wins" not in status(page).inner_text():
        if page.locator(f"{BOARD} .selected").count():
            page.keyboard.press("Tab")
            if not page.locator(f"{BOARD} .target:focus").count():
                page.keyboard.press("Shift+Tab")
                page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
        page.wait_for_selector(f"{BOARD} :is(.offers button:focus, .ready:focus, .status.over)")
    end = archive.game("shells").reading().start().play(*moves_of(page))
    expect(status(page)).to_contain_text(str(end.outcome()))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_undo_and_reloading_bring_the_same_throws_and_say_so(game_page):
    page = game_page("backgammon")
    page.select_option("#players", label="Two people")
    thrown = []
    for _ in range(3):
        press(page, "Throw")
        thrown.append(moves_of(page))
        press(page, "Undo")
        expect(page.locator(f"{BOARD} .rewound")).to_contain_text("does not change how the dice")
        page.reload()
    assert thrown[0] == thrown[1] == thrown[2]
    for _ in range(5):
        press(page, "Throw")
        thrown.append(moves_of(page))
        press(page, "Start again")
    assert len({each[0] for each in thrown}) > 1


def test_the_faces_the_chances_and_the_words_are_shown(game_page, races):
    page = game_page("shells", "#bias=20-per-cent&moves=throw-0-up", base=races[1])
    expect(status(page)).to_have_text("South throws 0 up, which counts 8. South to move.")
    expect(page.locator(f"{BOARD} .fallen")).to_contain_text("Chance: 256 in 625 (41.0%)")
    expect(page.locator(f"{BOARD} .die.cowrie:not(.up)")).to_have_count(4)
    expect(page.locator("mark.used")).to_have_text(["four shells", "no mouth is worth eight"])
    page.select_option("#rules-pane [name=bias]", "even")
    page.get_by_text("The chance of each throw").first.click()
    expect(page.locator(f"{BOARD} .chances .thrown")).to_have_text("80 up1 in 16 (6.2%)")
    assert Axe().run(page, "#board-pane", {"preload": False}).violations_count == 0


def test_a_claims_position_and_a_parting_are_set_up(game_page, races):
    page = game_page(
        "shells", "#start-from=lucky&moves=throw-2-up&versus:finish=at-least", base=races[1]
    )
    page.locator(f'{BOARD} [data-site="15"]').click()
    page.get_by_role("button", name="South's pieces off, 1 of South's").click()
    expect(status(page)).to_contain_text("South wins")
    expect(page.locator("#parting-result")).to_contain_text("No shorter game parts them")
    expect(page.locator("#parting-boards .difference").last).to_contain_text("-off")


def test_the_page_names_every_move_as_the_terminal_does(game_page, races):
    archive, base = races
    page, played = game_page("tangle", base=base), set()
    for seed in range(4):
        dice, position = random.Random(seed), archive.game("tangle").reading().start()
        while not position.outcome():
            position = position.play(dice.choice(position.legal_moves))
        played |= {*position.moves}
        page.evaluate("moves => { location.hash = 'moves=' + moves }", ",".join(position.moves))
        expect(page.locator("#moves")).to_have_text(f"{len(position.moves)} moves played.")
        expect(status(page)).to_contain_text(str(position.outcome()))
    assert all(any(part in move for move in played) for part in ("-all", "-way-2", "-with-"))


def test_a_stack_or_one_piece_is_chosen_and_carried_along(game_page, races):
    moves = "#moves=throw-1-1,in-1,in-1,throw-2-1,in-1,in-2,throw-1-1"
    page = game_page("tangle", moves, base=races[1], reduced_motion="no-preference")
    for site in "12":
        page.locator(f'{BOARD} [data-site="{site}"]').click()
    expect(page.locator(f"{BOARD} .offers button")).to_have_text(["Move to 2", "All together"])
    page.get_by_role("button", name="All together").click()
    expect(page.get_by_role("button", name="2, 2 of South's")).to_be_visible()
