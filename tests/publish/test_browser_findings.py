"""Disagreements, claims and results show themselves on a game's page."""

import re

from game_pages import BOARD, click_move, status
from playwright.sync_api import expect

from ludarchive import compare

COUNTERS = "(holes) => holes.map((hole) => Number(hole.textContent))"


def test_a_disagreement_leads_to_its_rule_and_to_where_the_two_ways_part(game_page, founding):
    page = game_page("fetach")
    folded = page.locator(".disagreement", has=page.locator("[href*='promotion=corners']"))
    folded.locator("summary").click()
    folded.get_by_role("link", name="Play it this way").first.click()
    rule = page.locator("#rule-promotion")
    expect(rule.locator("select")).to_have_value("corners")
    expect(rule).to_be_in_viewport(ratio=0.95)
    expect(page.locator("mark.lit").first).to_be_in_viewport()

    rule.get_by_role("button", name="See where they part").click()
    fetach = founding.game("fetach")
    parting = compare(fetach.reading(promotion="corners"), fetach.reading())
    expect(page.locator(".difference")).to_have_text(list(parting.differences), timeout=20_000)
    expect(page.locator("#parting-result")).to_be_in_viewport()
    expect(page.locator("#parting-kind")).to_have_text(re.compile(r"another answer to: .+\?"))
    expect(page.locator("#parting-boards h3")).to_have_text([
        re.compile(r"Bouhajbane · [^:]*\? \w"),
        "Bouhajbane",
    ])


def test_parting_boards_stand_side_by_side_and_play_on(game_page, founding):
    fetach = founding.game("fetach")
    parting = compare(fetach.reading("source"), fetach.reading("summary"))
    page = game_page("fetach")
    page.get_by_role("button", name="Find where they part").click()
    page.reload()
    expect(page.locator("#parting-result")).to_contain_text(
        f"{' '.join(parting.moves)}. No shorter game"
    )
    expect(page.locator(".difference")).to_have_text(list(parting.differences))
    click_move(page, "c1-c4", "#parting-boards > :last-child")
    expect(page.locator("#parting-boards .status").last).to_contain_text("North plays c1-c4")
    page.get_by_role("link", name="Take this game to the main board").last.click()
    expect(status(page)).to_contain_text("North plays c1-c4")


def test_a_phrase_whose_rule_is_not_in_force_says_which_reading_has_it(game_page):
    page = game_page("fettas", "#reading=source&moves=a7")
    page.locator("mark[data-questions=moving]").first.click()
    rule = page.locator("#rule-moving")
    expect(rule).to_be_in_viewport()
    expect(rule).to_contain_text(
        "in the readings “DLP summary” and “Ludii”. It applies", use_inner_text=True
    )
    rule.get_by_role("button", name="Change to DLP summary").click()
    expect(rule.locator(".sentence:visible")).to_have_count(1)
    assert "#reading=summary&moves=a7&" in page.url


def test_andadas_teams_its_folded_claims_and_a_cited_question(game_page):
    page = game_page("andada", "#question-seam")
    expect(page.locator("#question-seam")).to_be_in_viewport()
    page.locator("mark[data-questions=portions]").click()
    rule = page.locator("#rule-portions")
    expect(rule).to_contain_text("No reading has it.", use_inner_text=True)
    rule.get_by_role("button", name="Bring it into play").click()
    expect(rule.locator(".sentence")).to_contain_text("equal portion", use_inner_text=True)
    page.locator("#claim-pattern-3-3-0 summary").click()
    expect(page.locator(".trials li:visible")).to_have_text([
        "Anticlockwise: comes true",
        "Clockwise: comes true",
    ])
    page.locator("#claim-last-in-possession").get_by_role("link", name="Watch it").click()
    expect(status(page)).to_contain_text(
        "North wins, as the last to have counters. The game ends because a row is empty."
    )
    page.select_option(f"{BOARD} [name=holes]", "15")
    expect(page.locator("#board-notice")).to_contain_text("set up on another board")
    page.select_option(f"{BOARD} [name=holes]", "12")
    expect(status(page)).to_contain_text("North wins")


def test_a_result_says_why_with_the_score(game_page, founding):
    page, fettas = game_page("fettas"), founding.game("fettas")
    seen = set()
    for seed in range(40):
        end = fettas.reading("source").start()
        while not end.outcome():
            end = end.play(end.suggest("random", seed=100 * seed + len(end.moves)))
        if (result := end.outcome().result) in seen:
            continue
        seen.add(result)
        south, north = end.taken
        page.evaluate("(moves) => location.hash = `moves=${moves}`", list(end.moves))
        why = {
            "first": f"South wins, having taken more pieces, {south} to {north}",
            "second": f"North wins, having taken more pieces, {north} to {south}",
            "draw": f"Nobody wins, as {'each' if south else 'neither'} has taken {south or 'a'} pieces?",
        }[result]
        expect(status(page)).to_contain_text(
            re.compile(f"{why}. The game ends because {end.outcome().reason}")
        )
    assert len(seen) == 3


def test_the_endless_move_shows_the_position_before_it_and_its_return(game_page, founding):
    reading = founding.game("andada").reading(starter="opener", endless="unfinished")
    before = reading.start().play("A E c K h B").board
    before = [int(each) for each in f"{before['first']} {before['second']}".split()]
    page = game_page("andada", reduced_motion="no-preference")
    holes, tally = page.locator(f"{BOARD} .hole .number"), page.locator(f"{BOARD} .tally")
    # The waits are added up, and not sat through.
    page.evaluate("""() => {
      const later = setTimeout;
      Object.assign(window, { waited: 0, said: [] });
      window.setTimeout = (then, milliseconds) => {
        waited += milliseconds;
        const holes = [...document.querySelectorAll("#board-pane .hole .number")];
        said.push([document.querySelector(".tally").textContent, holes.map((each) => +each.textContent)]);
        return later(then);
      };
    }""")
    page.locator("#claim-endless-move").get_by_role("link", name="Watch it").click()
    expect(status(page)).to_contain_text(
        "repeats every 556 laps. Unfinished: the move would never end.", timeout=20_000
    )
    waited, said = page.evaluate("[waited, said]")
    assert waited < 8000
    assert said[0] == ["The position before the move.", before]
    assert re.match(r"Lap 1: \d+ in hand", said[1][0]) and re.match(r"Lap 5[45]\d", said[-1][0])
    assert holes.evaluate_all(COUNTERS) == before
    expect(page.locator(f"{BOARD} .endless")).to_contain_text("also the position 556 laps later")

    page.reload()
    page.select_option("#pace", label="Slow")
    page.locator(BOARD).get_by_role("button", name="Watch again").click()
    expect(tally).to_have_text("The position before the move.")
    page.keyboard.press("Enter")  # Skip has taken that button's place, and the keyboard
    expect(status(page)).to_contain_text("never end")
