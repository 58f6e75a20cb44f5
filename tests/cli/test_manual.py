"""The manual's commands run, and print what it says that they print."""

import doctest
import re
import shlex
import shutil
import zipfile

import pytest
from folders import ROOT

from ludarchive.cli import COMMANDS

PAGES = sorted((ROOT / "site/manual").glob("*.md"))
BLOCK = re.compile(
    r"(?:(Save this as|Add this to the end of)\s+`(\S+)`:\s+)?^```(\w+)\n(.*?)^```", re.M | re.S
)
# As a copy of the project has.
NEEDS_ITS_OWN_ARCHIVE = {
    "audit.md",
    "claims.md",
    "clauses.md",
    "drafts.md",
    "images.md",
    "own-source.md",
    "questionnaire.md",
    "races.md",
}


def steps(page):
    return [
        step
        for step in BLOCK.findall(page.read_text(encoding="utf-8"))
        if step[0] or step[2] == "console"
    ]


def assert_shows(output, shown):
    """Each line shown must come, in order. An ellipsis stands for whatever is left out."""
    rest = " ".join(output.split())
    for line in filter(None, (" ".join(each.split()) for each in re.split("[\n…]", shown))):
        assert line in rest, output
        rest = rest[rest.index(line) + len(line) :]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if steps(page)], ids=lambda page: page.name
)
def test_the_commands_of_a_page(page, cli, tmp_path, request):
    if "database.zip regions" in page.read_text(encoding="utf-8"):
        dlp = request.getfixturevalue("shared") / "dlp"
        with zipfile.ZipFile(tmp_path / "database.zip", "w", zipfile.ZIP_DEFLATED) as packed:
            packed.write(dlp / "ludiiGames.sql", "ludiiGames.sql")
        shutil.copytree(dlp / "regions", tmp_path / "regions", copy_function=shutil.copyfile)
    if page.name in NEEDS_ITS_OWN_ARCHIVE:
        cli("init", "evidence")
    folder = tmp_path
    for action, name, _, text in steps(page):
        if action:
            with (folder / name).open("a", encoding="utf-8") as file:
                file.write(text)
            continue
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
            program, *arguments = shlex.split(command)
            if program == "cd":
                folder /= arguments[0]
            else:
                assert_shows(cli(*arguments, within=folder).stdout, shown)


@pytest.mark.parametrize("page", ["README.md", "site/manual/python.md"])
def test_the_python_examples(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_every_command_and_option_is_explained(site):
    reference = (site / "manual/commands.html").read_text(encoding="utf-8")
    assert all(f'id="{name}"' in reference for names in COMMANDS.values() for name in names)
    assert "<td>None</td>" not in reference and "--max-moves" in reference
