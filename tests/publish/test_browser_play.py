"""A game's page, used as a reader would."""

import random
import re

import pytest
from folders import ROOT
from game_pages import BOARD, click_move, status
from playwright.sync_api import expect
from samples import edit, write

from ludarchive import compare
from ludarchive.api.wrapper import unwrap
from ludarchive.play.machine import python_machine, wasm_machine
from ludarchive.study.matches import Match, parse_agents, run_batch
from ludarchive.study.measures import MEASURES
from ludarchive.study.run import kept_study

GAMES = sorted(path.stem for path in (ROOT / "evidence/games").iterdir())
FOUNDING = ("andada", "felli", "fetach", "fettas")


@pytest.fixture(scope="module")
def served(launch):
    return launch("ludarchive", "serve", "--port", "{port}", cwd=ROOT)


def short_game(reading):
    position = reading.start()
    while not position.outcome():
        position = position.play(
            position.suggest("alphabeta:3000" if position.mover == "first" else "random")
        )
    return position


@pytest.mark.parametrize(("name", "where"), [*((n, "file") for n in FOUNDING), ("felli", "server")])
def test_each_game_is_played_to_its_end_by_clicks(game_page, founding, request, name, where):
    page = game_page(name, base=request.getfixturevalue("served") if where == "server" else None)
    page.select_option("#players", label="Two people")
    page.get_by_role("radio", name="DLP summary").click()
    reading = founding.game(name).reading("summary")
    end = short_game(reading)
    for move in end.moves:
        click_move(page, move)
    winner = {"first": "South", "second": "North", None: "Nobody"}[end.outcome().winner]
    expect(status(page)).to_contain_text(re.compile(f"{winner} wins.*{end.outcome().reason}"))
    assert page.url.endswith(f"#reading=summary&moves={','.join(end.moves)}&rules={reading.digest}")


@pytest.mark.parametrize("name", ["kalah", "english-draughts", "bagh-chal"])
def test_a_standard_game_is_played_by_clicks_and_has_no_evidence(game_page, founding, name):
    page, position = game_page(name), founding.game(name).reading().start()
    page.select_option("#players", label="Two people")
    for _ in range(10):
        position = position.play(position.suggest("random"))
        click_move(page, position.moves[-1])
    assert f"moves={','.join(position.moves)}&" in page.url
    expect(page.locator("#text-pane")).to_contain_text("No evidence is attached")


def test_rounds_owned_holes_and_a_choice_of_direction_are_shown(archive, game_page, tmp_path):
    more = "direction: either\n  rounds: close-holes\n  close-from: right\n  round-starter: loser"
    changed = edit(archive, "games/kalah.yaml", "direction: anticlockwise", more)
    changed.build(tmp_path / "site")
    position = changed.game("kalah").reading().start()
    while not position.holes:
        position = position.play(position.suggest("random"))
    *earlier, last = position.moves
    page = game_page("kalah", f"#moves={','.join(earlier)}", base=(tmp_path / "site").as_uri())
    page.select_option("#pace", label="Quick")
    page.locator(f'{BOARD} [data-site="{last[0]}"]').click()
    expect(page.locator(f"{BOARD} .offers button")).to_have_text([
        "Sow anticlockwise",
        "Sow clockwise",
    ])
    way = {"acw": "anticlockwise", "cw": "clockwise"}[last[2:]]
    page.get_by_role("button", name=f"Sow {way}").press("Enter")
    expect(status(page)).to_contain_text(f"plays {last[0]} {way}")
    expect(page.locator(f"{BOARD} .tally")).to_contain_text(
        f"Round {position.round}", timeout=20_000
    )
    closed = page.locator('[data-holder="closed"]').evaluate_all(
        "all => all.map((e) => e.dataset.site)"
    )
    assert closed == list(position.holes)
    expect(page.locator(f"{BOARD} .board :focus")).to_have_count(1)
    expect(page.locator(".store b")).to_have_text([str(taken) for taken in position.taken])


def test_a_newcomer_sees_how_fetach_is_won_and_plays_it_both_ways(visit, site, founding):
    page = visit(site / "index.html")
    page.get_by_role("link", name="disagree on how Fetach is won").click()
    dispute = page.locator(".dispute")
    expect(dispute).to_be_in_viewport()
    expect(dispute).to_contain_text(re.compile("le maximum de pions.*captures all of", re.S))
    for index, sentence in enumerate([
        "has captured more pieces wins",
        "has captured all the opposing pieces",
    ]):
        dispute.get_by_role("link", name="Play it this way").nth(index).click()
        expect(page.locator('[data-question="victory"] .sentence:visible')).to_contain_text(
            sentence
        )
        click_move(page, "c2-c3")
        expect(status(page)).to_contain_text("North plays")


def test_one_answer_changes_rules_board_and_address_at_once(game_page, founding):
    fetach = founding.game("fetach")
    moves = compare(fetach.reading(), fetach.reading(victory="all"), budget=200_000).moves
    page = game_page("fetach", f"#reading=source&moves={','.join(moves)}")
    expect(status(page)).to_contain_text("too long with no capture")
    page.select_option("[name=victory]", "all")
    expect(status(page)).to_contain_text("to move")
    expect(page.locator('[data-question="stop"]')).to_be_hidden()
    assert "victory=all&moves=c2-c3" in page.url and page.url.endswith(
        fetach.reading(victory="all").digest
    )
    page.reload()
    expect(page.locator("#moves")).to_have_text(f"{len(moves)} moves played.")
    page.select_option("[name=chains]", "optional")
    expect(page.locator("#rules-notice")).to_contain_text("takes its first answer")


@pytest.mark.parametrize(
    ("fragment", "notice"),
    [
        ("#reading=source&rules=000000000000", "The rules have changed since"),
        ("#reading=source&moves=c2-c3,a5-a4", "Move 2, a5-a4, cannot be played"),
        ("#reading=<b>gone&victory=none&start-from=constructor", "There is no reading “<b>gone”"),
    ],
)
def test_an_address_that_no_longer_fits_says_so(game_page, fragment, notice):
    expect(game_page("fetach", fragment).locator("#board-notice")).to_contain_text(notice)


@pytest.mark.parametrize(
    ("old", "new", "question", "answer", "reason"),
    [
        ("[d3-c3]", "[f3-c3]", "opening", "across", "names f3, which is not on the board"),
        ("{end: one-piece}", "{}", "stop", "last-piece", "needs a value for “end”"),
    ],
)
def test_a_senseless_answer_is_refused(
    archive, game_page, tmp_path, old, new, question, answer, reason
):
    edit(archive, "games/fetach.yaml", old, new)
    for reading in ("    answers: {stop: last-piece}\n", "    answers: {opening: across}\n"):
        changed = edit(archive, "games/fetach.yaml", reading, "")
    changed.build(tmp_path / "site")
    page = game_page("fetach", base=(tmp_path / "site").as_uri())
    page.select_option(f"[name={question}]", answer)
    expect(page.locator("#rules-notice")).to_contain_text(reason)
    expect(page.locator(f"[name={question}]")).not_to_have_value(answer)


def test_a_draft_is_shown_only_when_asked_for_and_is_marked(empty, visit, tmp_path):
    summary = (
        "Two rows of nine pits, with three seeds per pit. Seeds are sown clockwise. If the last seed "
        "drops in a pit on the opponent's side, making it hold two or five seeds, they are taken. "
        "The game ends when a player has won three rounds."
    )
    archive = write(empty, "records/A.1.yaml", f"id: A.1\ngame: Trial\nrules: {summary}\n")
    archive.build(tmp_path / "site")
    assert not (tmp_path / "site/drafts").exists()
    archive.build(tmp_path / "site", drafts=True)
    page = visit(tmp_path / "site/records/A.1.html")
    page.get_by_role("link", name="Play an unreviewed draft").click()
    expect(page.locator(".dispute")).to_contain_text(
        re.compile("unreviewed.*won three rounds", re.S)
    )
    expect(page.locator(".badge.added")).to_have_count(0)
    click_move(page, "A")
    expect(status(page)).to_contain_text("North plays")


def test_phrases_rules_and_moves_light_each_other(game_page):
    page = game_page("fetach", "#reading=source&moves=c2-c3,c4xc2")
    assert (
        "Le deuxième joueur prend alors le pion central de son partenaire"
        in page.locator("mark.used").all_inner_texts()
    )
    expect(page.locator("mark.used", has_text="Le gagnant")).to_have_count(0)
    page.locator("mark", has_text="Le gagnant").hover()
    expect(page.locator(".rule.lit")).to_have_attribute("data-question", "victory")
    expect(page.locator(".rule.lit")).to_be_in_viewport()
    page.locator('[data-question="backwards"] .sentence:visible').hover()
    expect(page.locator("mark.lit")).to_have_text("Pieces cannot move backwards")
    page.locator('[data-question="victory"] summary').click()
    expect(page.locator('[data-question="victory"] .values:visible')).to_have_text(
        "winner: most-captures"
    )
    expect(page.locator('[data-question="victory"] .python').first).to_contain_text("def winner(")


def test_after_a_line_the_page_asks_for_a_removal(game_page):
    page = game_page("fettas", "#reading=summary&moves=a7,a1,d7,d1,g7")
    expect(status(page)).to_have_text("South plays g7. South to remove a piece.")
    expect(page.locator(f"{BOARD} .ready")).to_have_count(2)


def test_keyboard_and_undo(game_page):
    page = game_page("felli")
    page.locator(f'{BOARD} [data-site="c2"]').focus()
    for key in ("Enter", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(status(page)).to_contain_text("North plays c4xc2")
    page.locator(BOARD).get_by_role("button", name="Undo").press("Enter")
    expect(status(page)).to_have_text("South to move.")


def test_a_row_of_24_is_played_by_touch_on_a_phone(game_page):
    page = game_page("andada", width=375, height=700, has_touch=True)
    page.select_option(f"{BOARD} [name=holes]", "24")
    expect(page.locator(f"{BOARD} .upright")).to_be_visible()
    box = page.locator(f'{BOARD} [data-site="X"]').bounding_box()
    assert min(box["width"], box["height"]) >= 24
    click_move(page, "X", press="tap")
    expect(status(page)).to_contain_text("North plays")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_computer_plays_itself_in_a_worker(game_page):
    page = game_page("felli")
    with page.expect_worker():
        page.select_option("#players", label="The computer against itself")
    expect(page.locator(f"{BOARD} .status.over")).to_be_visible(timeout=60_000)


def test_a_live_simulation_gives_the_studys_figures(game_page, founding):
    row = next(
        r
        for r in kept_study(unwrap(founding.game("felli"))).rows
        if str(r.variant.reading) == "source,blocked=loses"
    )
    page = game_page("felli", "#reading=source&blocked=loses")
    page.get_by_role("button", name="Simulate the rules").click()
    expect(page.locator("#simulation-status")).to_contain_text(
        "Played 10,400 games", timeout=60_000
    )
    expect(page.locator(".live td:last-child")).to_have_text([
        m.show_interval(row.estimates[m.id]) for m in MEASURES
    ])


def test_it_reads_without_javascript(game_page):
    page = game_page("fetach", java_script_enabled=False)
    for selector in (
        "blockquote",
        '[data-question="victory"] [data-answer="most"] .sentence',
        "#disagreements",
        ".plot",
    ):
        expect(page.locator(selector).first).to_be_visible()
    expect(page.locator("select:visible")).to_have_count(0)


PLAY_IN_THE_PAGE = """async ([reading, changes, match]) => {
  const { Rules, Kernel, compileKernel } = ludarchive;
  const game = JSON.parse(document.querySelector("#game-data").textContent);
  const rules = new Rules(game, game.readings.find(({ id }) => id === reading), new Map(changes));
  const kernel = new Kernel(await compileKernel(), KERNEL);
  kernel.load(rules);
  const totals = kernel.playGames(match, 0, match.games);
  return [rules.digest, totals.checksum, totals.moves.total, totals.results];
}"""


@pytest.mark.parametrize("name", GAMES)
def test_python_wasmtime_and_chromium_play_the_same_seeded_games(game_page, founding, name):
    game, page, dice = unwrap(founding.game(name)), game_page(name), random.Random(name)
    readings = [game.reading(each) for each in game.readings]
    changed = [reading for _, reading in readings[0].neighbours()]
    trials = [
        (reading, "random", 6)
        for reading in [*readings, *dice.sample(changed, min(6, len(changed)))]
    ]
    machines = python_machine(), wasm_machine()
    for reading, agents, games in [*trials, (readings[0], "mcts:120,alphabeta:60", 1)]:
        match = Match(parse_agents(agents), games, seed=5, max_moves=150)
        given = {
            "methods": [a.method for a in match.agents],
            "budgets": [a.budget for a in match.agents],
        }
        given |= {"games": games, "seed": 5, "maxMoves": 150}
        in_page = page.evaluate(
            PLAY_IN_THE_PAGE, [reading.name, list(map(list, reading.changes.items())), given]
        )
        for machine in machines:
            machine.load(reading.rules)
            run_batch(machine, next(match.batches(reading.rules)))
            totals = machine.memory.totals
            assert [
                reading.digest,
                totals.checksum,
                totals.moves.total,
                totals.results[:],
            ] == in_page


@pytest.mark.parametrize("command", ["ludarchive", "mkdocs"])
def test_a_server_rebuilds_when_the_archive_changes(launch, visit, archive, command):
    folder = archive.path.parent
    settings = f"INHERIT: {ROOT / 'mkdocs.yml'}\ndocs_dir: {ROOT / 'site'}\n"
    settings += "plugins: [ludarchive: {archive: archive}]\n"
    (folder / "mkdocs.yml").write_text(settings, encoding="utf-8")
    options = (
        ("--port", "{port}", "--archive", "archive")
        if command == "ludarchive"
        else ("-a", "127.0.0.1:{port}")
    )
    page = visit(launch(command, "serve", *options, cwd=folder) + "/games/felli.html")
    edit(archive, "games/felli.yaml", "A small game", "A little game")
    expect(page.locator(".game-head")).to_contain_text("A little game", timeout=40_000)
