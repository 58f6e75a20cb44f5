"""`serve` while the archive has errors."""

import re

from playwright.sync_api import expect
from samples import write

RECORD = "id: Mine.1\ngame: {game}\nrules: Two rows.\n"
SLOW = {"timeout": 40_000}


def test_problems_show_over_the_last_good_site(launch, visit, empty):
    write(empty, "records/Mine.1.yaml", RECORD.format(game="[<b>"))
    write(empty, "games/trial.yaml", "name: Trial\nfamily: sowing\n<i>rools</i>: {}\n")
    server = launch("ludarchive", "serve", "--port", "{port}", "--archive", ".", cwd=empty.path)
    page = visit(f"{server}/records/Mine.1.html")
    panel = page.locator("#problems")
    expect(panel).to_contain_text("The site cannot be built yet")
    expect(panel).to_contain_text(re.compile(r"trial.yaml:3 .*<i>rools</i>.*Mine.1.yaml:\d", re.S))

    (empty.path / "games/trial.yaml").unlink()
    write(empty, "records/Mine.1.yaml", RECORD.format(game="Practice"))
    expect(page.locator("h1")).to_contain_text("Practice", **SLOW)
    expect(panel.locator("summary")).to_have_text("1 warning", **SLOW)

    write(empty, "archive.yaml", "title: [\n")
    expect(panel).to_contain_text("Below is the site as it was last built", **SLOW)
    expect(panel).to_contain_text("archive.yaml:")
    page.get_by_role("link", name="Records", exact=True).click()
    expect(page.locator("main")).to_contain_text("Practice")
    expect(panel).to_be_visible()
