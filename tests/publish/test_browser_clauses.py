"""Games that are written with clauses, in YAML alone, as a reader meets them on the page."""

import re

import pytest
from game_pages import BOARD, click_move, status
from playwright.sync_api import expect
from samples import load, page, write

import ludarchive

WORDS = "Whoever ends in his inner row empties any one hole of his rival"
SOWING = """\
format: 1
family: sowing
by: Model-written
rules:
  direction: anticlockwise
  sow: following-holes
  origin: sown
  empty-row: ends-on-turn
  winner: most-captures
  leftovers: owner
"""
GAMES = {
    "forfeits": f"""{SOWING}\
  rows: 4
  holes: 3
  counters: 2
name: Forfeits
records: [DLP.Evidence.9001]
questions:
  capture:
    ask: How are counters taken?
    answers:
      chosen:
        says: From any hole
        rules:
          clauses:
            forfeit:
              when: a lap ends
              if: last is in own-inner-row
              then: [choose an occupied hole in opponent-side, take chosen]
        stated:
          - quotation: {WORDS}
""",
    "layout": f"""{SOWING}\
  rows: 2
  holes: 3
  hand: 2
  clauses:
    layout:
      when: a round begins
      if: the player has at least 1 in hand
      then: [choose a hole in own-side, move 1 from own hand to chosen, repeat]
name: Layout
""",
    "portions": f"""{SOWING}\
  rows: 2
  holes: 5
  shape: circle
  counters: 4
  clauses:
    part-of-a-hole:
      when: a move begins
      then:
        - choose a number from origin leaving 1
        - move that many from origin to the handful
        - sow on after origin
name: Portions
""",
    "offers": f"""{SOWING}\
  rows: 2
  holes: 6
  counters: 2
  relay: occupied
  endless: draw
  clauses:
    offer:
      when: a lap ends
      if: last is in own-right-end
      then: [may choose a hole in opposite, take chosen]
name: Offers
""",
    "long-rows": f"{SOWING}  rows: 4\n  holes: 28\n  counters: 2\nname: Long rows\n",
    "rings": """\
format: 1
name: Rings
family: pieces
by: Model-written
rules:
  board: circles-3x6
  start: {first: a1 a2 a3 b1 b2 b3 c1 c2 c3, second: a4 a5 a6 b4 b5 b6 c4 c5 c6}
  move: step
  directions: any
  blocked: loses
  end: no-pieces
  winner: captures-all
""",
    # The first move from B comes round to its start only after very many laps.
    "relays": f"""{SOWING.replace("following-holes", "origin-first")}\
  rows: 2
  holes: 6
  counters: 4
  relay: occupied
  endless: draw
  capture: opposite
name: Relays
""",
}
PHONE = {"width": 390, "height": 720, "has_touch": True}
HANDS = ["mouse", "touch", "keyboard"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clauses")
    archive = ludarchive.create_archive(folder / "archive", empty=True)
    load(archive, page({"Content": f'An account: "{WORDS}." Tester 1950: 12.'}))
    for name, text in GAMES.items():
        archive = write(archive, f"games/{name}.yaml", text)
    archive.build(folder / "site")
    return (folder / "site").as_uri()


@pytest.fixture
def sit(visit, built):
    """Opens a game at its board, against the computer, which is North."""

    def open_game(name, hand="mouse"):
        options = PHONE if hand == "touch" else {}
        tab = visit(f"{built}/games/{name}.html#board-pane", **options)
        expect(status(tab)).not_to_be_empty()
        return tab

    return open_game


def for_two(tab):
    tab.select_option("#players", label="Two people")
    tab.locator(BOARD).focus()
    return tab


def play(tab, hand, *moves):
    for move in moves:
        if hand != "keyboard":
            click_move(tab, move, press={"mouse": "click", "touch": "tap"}[hand])
            continue
        for _ in range(12):
            if focused(tab) == move:
                break
            tab.keyboard.press("Tab")
        assert focused(tab) == move
        tab.keyboard.press("Enter")


def reload(tab, hand):
    """The keyboard starts again from the top, and takes the page's short way to the board."""
    tab.reload()
    expect(status(tab)).not_to_be_empty()
    if hand == "keyboard":
        tab.locator(".pane-bar a", has_text="Board").press("Enter")


def focused(tab):
    return tab.evaluate("document.activeElement.dataset.site ?? document.activeElement.value")


def hole(tab, name):
    return tab.locator(f'{BOARD} [data-site="{name}"] .number')


def test_a_clause_is_one_sentence_and_lights_its_words_when_it_fires(sit):
    tab = for_two(sit("forfeits"))
    rule, words = tab.locator("#rule-capture"), tab.locator("#text-pane mark", has_text=WORDS)
    sentence = rule.locator(".sentence").evaluate("(p) => p.firstChild.textContent.trim()")
    assert re.fullmatch(
        r"When a lap ends, if [^.]*inner row[^.]*chooses[^.]*takes[^.]*\.", sentence
    )
    play(tab, "mouse", "A1", "a1")
    expect(status(tab)).to_contain_text("North plays a1")
    expect(tab.locator("#rule-capture.used, mark.used")).to_have_count(0)
    play(tab, "mouse", "A2")
    expect(tab.locator(f"{BOARD} .asking")).to_have_text(sentence)
    play(tab, "mouse", "b1")
    for lit in (rule, words):
        expect(lit).to_have_class(re.compile(r"\bused\b"))
    expect(tab.locator("#rests-on li")).to_have_text(
        "How are counters taken? From any hole attested"
    )
    expect(tab.locator(f"{BOARD} .asking")).to_be_empty()


@pytest.mark.parametrize("hand", HANDS)
def test_a_hole_is_chosen_in_mid_turn(sit, hand):
    tab = for_two(sit("forfeits", hand))
    board = tab.locator(f"{BOARD} .board")
    before = board.bounding_box()
    play(tab, hand, "A2")
    expect(status(tab)).to_contain_text("South to choose a hole.")
    assert board.bounding_box() == before
    assert focused(tab) == "a1"
    reload(tab, hand)
    expect(status(tab)).to_contain_text("South to choose a hole.")
    expect(board.locator(".ready")).to_have_count(6)
    play(tab, hand, "b2")
    expect(status(tab)).to_have_text("South chooses b2. North to move.")
    expect(hole(tab, "b2")).to_have_text("0")
    expect(tab.locator(f"{BOARD} .tally")).to_contain_text("South: 2 taken")


def test_a_choice_is_declined_and_the_move_goes_on(sit):
    tab = for_two(sit("offers"))
    play(tab, "mouse", "D")
    tab.locator(BOARD).get_by_role("button", name="Pass").click()
    expect(status(tab)).to_contain_text("South declines, and sowing goes on for 4 laps.")


@pytest.mark.parametrize("hand", HANDS)
def test_a_number_is_chosen_in_mid_turn(sit, hand):
    tab = for_two(sit("portions", hand))
    play(tab, hand, "A")
    expect(status(tab)).to_contain_text("South to choose a number.")
    expect(tab.locator(f"{BOARD} .offers button")).to_have_text(["1", "2", "3"])
    assert focused(tab) == "1"
    play(tab, hand, "3")
    expect(status(tab)).to_have_text("South chooses 3. North to move.")
    expect(hole(tab, "A")).to_have_text("1")


@pytest.mark.parametrize("hand", HANDS)
def test_counters_are_laid_out_freely(sit, hand):
    tab = for_two(sit("layout", hand))
    expect(status(tab)).to_have_text("South to choose a hole.")
    expect(tab.locator(f"{BOARD} .asking")).to_contain_text("from their hand")
    play(tab, hand, "B")
    expect(hole(tab, "B")).to_have_text("1")
    reload(tab, hand)
    expect(tab.locator(f"{BOARD} .tally")).to_contain_text("South: 0 taken, 1 in hand")
    play(tab, hand, "B")
    expect(status(tab)).to_contain_text("North to choose a hole.")
    play(tab, hand, "a", "c")
    expect(status(tab)).to_contain_text("South to move.")
    expect(tab.locator(f"{BOARD} .number")).to_have_text(list("020101"))


def test_the_computer_makes_its_own_choices_and_the_board_acts_them_out(sit):
    tab = sit("layout")
    tab.select_option("#pace", label="Quick")
    for move in "AC":
        expect(status(tab)).to_contain_text("South to choose a hole.")
        play(tab, "mouse", move)
    expect(status(tab)).to_contain_text("South to move.", timeout=20_000)
    assert re.search(r"moves=A,C,[abc],[abc]&", tab.url)


def test_the_page_answers_while_a_very_long_move_is_worked_out(sit):
    tab = for_two(sit("relays"))
    # The script goes on after the click, so the page is free while the move is unfinished.
    begin = """async () => {
        document.querySelector('#board-pane [data-site="B"]').click();
        await new Promise((resolve) => queueMicrotask(resolve));
        return document.querySelector("#board-pane .status").textContent;
    }"""
    with tab.expect_worker():
        assert tab.evaluate(begin) == "Following a very long move…"
    expect(status(tab)).to_contain_text("the move would never end", timeout=20_000)
    tab.get_by_role("button", name="Undo").click()
    expect(status(tab)).to_have_text("South to move.")


# The names that are partly hidden by a hole, or by a piece.
COVERED = """(board) => {
    const boxes = (selector) =>
        [...board.querySelectorAll(selector)].map((each) => [each, each.getBoundingClientRect()]);
    const discs = boxes(".cup, .stone");
    const reaches = (name, disc) => Math.hypot(
        Math.max(name.left - disc.x - disc.width / 2, disc.x + disc.width / 2 - name.right, 0),
        Math.max(name.top - disc.y - disc.height / 2, disc.y + disc.height / 2 - name.bottom, 0),
    ) < disc.width / 2 - 3;
    return boxes(".name, text")
        .filter(([, name]) => discs.some(([, disc]) => reaches(name, disc)))
        .map(([name]) => name.textContent);
}"""


@pytest.mark.parametrize("name", ["long-rows", "rings"])
def test_a_crowded_board_can_be_read_on_a_phone_and_is_printed(sit, name):
    tab = sit(name, "touch")
    board = tab.locator(f"{BOARD} .board")
    expect(board).to_have_class(re.compile("upright|points"))
    assert board.evaluate(COVERED) == []
    assert board.locator("button").first.bounding_box()["width"] >= 30
    tab.emulate_media(media="print")
    expect(board.locator("button").first).to_be_visible()
    expect(tab.locator(f"{BOARD} .settings")).to_be_hidden()
