"""A newcomer's slips, and what is said to them."""

import json

import pytest
from apparatus import CUPS, TEN, with_witnesses


def test_someone_who_stands_in_an_archive_is_told_how_to_name_it(cli):
    assert "--archive mine" in cli("init", "mine", "--empty").stderr
    for folder, name in (("mine", "."), ("mine/games", "..")):
        unnamed = cli("list", "--json", within=folder)
        assert len(json.loads(unnamed.stdout)["records"]) == 4
        assert unnamed.stderr.endswith(f"add --archive {name}\n")
        named = cli("list", "--json", "--archive", name, within=folder)
        assert json.loads(named.stdout)["records"] == [] and not named.stderr


def test_the_usual_folder_is_no_part_of_a_title_and_is_suggested(cli, tmp_path):
    cli("init", "mine/evidence", "--empty")
    about = (tmp_path / "mine/evidence/archive.yaml").read_text(encoding="utf-8")
    assert "title: Board Game Evidence\n" in about
    assert "Did you mean mine" in cli("list", "--archive", "mine", status=1).stderr


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CUPS.replace("six cups", "six cups, as I saw"), "“as i saw”. Inside { }, put a phrase"),
        (CUPS.replace("not-modelled", "not-modeled"), "Did you mean “not-modelled”?"),
        (TEN.replace("quotation Mine.1: two rows", "figure: board"), "as in “figure Mine.1”"),
    ],
    ids=["comma", "key", "record"],
)
def test_the_advice_on_a_games_file_can_be_followed(cli, empty, text, said):
    with_witnesses(empty, game=text)
    assert said in cli("check", "--archive", empty.path, status=1).stdout


def test_a_sealed_game_says_what_it_lacks(cli, empty):
    with_witnesses(empty, cups=CUPS)
    cli("share", "cups", "--sealed", "--out", "cups.zip", "--archive", empty.path)
    cli("init", "evidence", "--empty")
    assert "ludarchive import cups.zip" in cli("open", "cups.zip", status=1).stderr
    for said in (cli("import", "cups.zip").stderr, cli("open", "cups", status=1).stderr):
        assert "lacks Mine.1. Ask its sender" in said and "download" not in said
    assert "copy them in" in cli("import", empty.path / "records", status=1).stderr


def test_attach_asks_nothing_about_what_is_not_there(cli, archive):
    for record, image in (("board.png", "2285"), ("2285", "board.png")):
        done = cli("attach", record, image, "--archive", archive.path, status=1)
        assert "board.png" in done.stderr and not done.stdout


def test_a_name_does_not_make_a_pdf(cli):
    assert "It holds jsonl" in cli("export", "--out", "appendix.pdf").stderr


def test_among_several_records_a_silent_or_unread_text_is_named(cli, empty):
    text = CUPS.replace("[Mine.1]", "[Mine.1, Mine.2]").replace("quotation:", "quotation Mine.1:")
    with_witnesses(empty, cups=text.replace("summary:", "summary Mine.1:"))
    assert "sentence of the quotation of Mine.2: " in cli("check", "--archive", empty.path).stdout
    lines = cli("reconcile", "cups", "--archive", empty.path).stdout.splitlines()
    assert any("omitted" in each and "Summary (record Mine.1):" in each for each in lines)


def test_help_shows_no_value_after_a_flag(cli):
    line = next(each for each in cli("list", "--help").stdout.splitlines() if "--json" in each)
    assert line.strip("│ ").split() == ["--json", "Print", "JSON."]
