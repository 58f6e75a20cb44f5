"""A lot between the rounds of a sowing game, on its page."""

import yaml
from game_pages import BOARD, status
from playwright.sync_api import expect
from samples import write

import ludarchive

RULES = yaml.safe_load("""
{rows: 2, holes: 2, counters: 2, direction: anticlockwise, sow: following-holes, origin: sown,
 empty-row: ends-on-turn, winner: most-captures, leftovers: owner, rounds: win-holes,
 round-starter: south, odd-counters: lots,
 clauses: {short: {when: a move ends, then: stop play}}}
""")


def test_a_lot_is_drawn_by_a_button_and_undo_brings_the_same(game_page, tmp_path):
    archive = ludarchive.create_archive(tmp_path / "archive", empty=True)
    game = yaml.safe_dump({"name": "Odds", "family": "sowing", "rules": RULES})
    write(archive, "games/odds.yaml", game).build(tmp_path / "site")
    page = game_page("odds", "#moves=A", base=(tmp_path / "site").as_uri())
    page.select_option("#players", label="Two people")
    drawn = set()
    for _ in range(4):
        expect(status(page)).to_contain_text("to draw lots.")
        page.locator(BOARD).get_by_role("button", name="Draw lots").click()
        expect(status(page)).to_contain_text("the odd counters fall to")
        expect(page.locator(BOARD)).to_contain_text("Round 2")
        drawn.add(page.url.partition("lot-")[2][:5])
        page.locator(BOARD).get_by_role("button", name="Undo").click()
        expect(page.locator(f"{BOARD} .rewound")).to_contain_text("how the lots will fall")
    assert drawn in ({"south"}, {"north"})
