import json
import shutil

import pytest
from apparatus import CUPS, with_witnesses
from pictures import attach, halves, saved
from samples import edit, write

import ludarchive

CLAIM = """\
claims:
  first-move:
    says: The first move leaves these.
    quotation: They sow from left to right
    moves: A
    independent-of: penalty
    expect: {first: 0 5 5 5 5 4}
"""
GAME, RECORD = "games/cups.yaml", "records/Mine.1.yaml"


@pytest.fixture
def old(empty):
    return with_witnesses(empty, cups=CUPS + CLAIM)


@pytest.fixture
def new(old, tmp_path):
    return ludarchive.open_archive(shutil.copytree(old.path, tmp_path / "new"))


@pytest.fixture
def diff(old, new, cli):
    def run():
        found = json.loads(cli("diff", old.path, new.path, "--json").stdout)
        changes = {(each["kind"], each["id"]): each["what"] for each in found["changes"]}
        return changes, {each["id"]: each["effect"] for each in found["citations"]}

    return run


def test_layout_and_sealing_change_nothing(old, new, diff, cli):
    edit(new, RECORD, "format: 1", "# A remark\nformat: 1")
    cli("seal", "cups", "--out", "sealed.yaml", "--archive", new.path)
    shutil.copy(new.path.parent / "sealed.yaml", new.path / GAME)
    assert "sealed " in (new.path / GAME).read_text(encoding="utf-8")
    assert diff() == ({}, {})


def test_a_mended_record(old, new, diff):
    edit(new, RECORD, "Three counters", "Four counters")
    changes, citations = diff()
    assert "[-Three-] {+Four+}" in changes["record", "Mine.1"]
    assert old.record("Mine.1").digest in changes["record", "Mine.1"]
    assert "not found: none → summary Mine.1" in changes["answer", "cups/counters/3"]
    assert len(changes) == 2
    assert citations == {"Mine.1": "reworded", "cups": "changed", "cups/counters": "changed"}


def test_an_answer_changes_its_verdict_a_reading_and_a_claim(new, diff):
    edit(
        new,
        GAME,
        "4: {quotation: four seeds in each}\n    3: {",
        "3: {quotation: four seeds in each, ",
    )
    changes, citations = diff()
    assert changes["answer", "cups/counters/4"].startswith("Removed")
    assert "conflict → agree" in changes["verdict", "cups/counters"]
    assert "holds → fails" in changes["claim", "cups/first-move"]
    assert "4 (attested) → 3 (attested)" in changes["reading", "cups/source"]
    assert citations == {"cups": "changed", "cups/counters": "changed", "cups/source": "reworded"}


def test_the_order_of_rival_answers_changes_the_reading(old, new, diff):
    rivals = [
        "    clockwise: {summary: Sowing is clockwise}\n",
        "    either: {summary: Sowing is}\n",
    ]
    edit(old, GAME, rivals[0], "".join(rivals))
    edit(new, GAME, rivals[0], "".join(reversed(rivals)))
    assert diff()[1] == {"cups": "changed", "cups/summary": "reworded"}


def test_what_comes_and_goes(new, diff):
    (new.path / GAME).rename(new.path / "games/bowls.yaml")
    (new.path / "records/Mine.9.yaml").unlink()
    edit(new, "sources/baker-1892.yaml", "Travels", "Voyages")
    write(new, "notes/Mine.5.yaml", "format: 1\nrecord: Mine.5\nnotes: {by: Me, text: Odd.}\n")
    changes, citations = diff()
    assert {*changes} == {
        *(("game", "cups"), ("game", "bowls"), ("record", "Mine.9")),
        *(("source", "baker-1892"), ("notes", "Mine.5")),
    }
    assert {citations[each] for each in ("cups", "cups/source", "cups/rows", "Mine.9")} == {"gone"}
    assert (citations["baker-1892"], citations["Mine.5"]) == ("reworded", "changed")
    assert "Mine.2" in citations and "bowls" not in citations and "Mine.3" not in citations


def test_another_image_under_the_same_name(old, new, diff, cli):
    attach(cli, old, "Mine.2")
    attach(cli, new, "Mine.2", data=saved(halves((60, 40))))
    assert diff() == ({("figure", "Mine.2/board"): "Its image has changed."}, {"Mine.2": "changed"})


def test_it_quotes_nothing_that_is_withheld(old, new, cli):
    edit(new, RECORD, "in the shade", "in the sun")
    assert "shade" in cli("diff", old.path, new.path).stdout
    edit(new, RECORD, "format: 1", "format: 1\nredistribute: false")
    said = cli("diff", old.path, new.path).stdout
    assert "content" in said and "shade" not in said and "sun" not in said


def test_a_fault_in_either_archive_is_named(old, new, cli):
    assert "is not an archive" in cli("diff", old.path, "nowhere", status=1).stderr
    edit(new, GAME, "questions:", "qestions:")
    assert "cups.yaml:6" in cli("diff", old.path, new.path, status=1).stderr
