"""The list of departures, in the terminal, as data and as a page."""

import csv
import io
import json

import pytest
from apparatus import CUPS, TEN, with_witnesses
from samples import edit, write

CLAIM = """\
claims:
  first:
    says: The first move captures.
    summary: 2x6 board
    moves: A
    expect: {captures: 9}
    holds: false
"""
NOTE = (
    "format: 1\nrecord: Mine.1\nnotes: {kind: correction, by: An editor, text: The page is 21.}\n"
)


@pytest.fixture
def cups(empty):
    return write(with_witnesses(empty, cups=CUPS + CLAIM), "notes/Mine.1.yaml", NOTE)


def listed(cli, archive, *options):
    return json.loads(cli("corrigenda", "--json", "--archive", archive.path, *options).stdout)


def test_each_departure_has_both_phrases_its_page_and_its_board(cups, cli):
    found = listed(cli, cups)
    assert [(each["question"], each["verdict"], each["basis"]) for each in found["corrigenda"]] == [
        ("counters", "conflict", "stated"),
        ("direction", "conflict", "inferred"),
        ("capture", "omitted", "stated"),
        ("penalty", "omitted", "stated"),
    ]
    first, *_, last = found["corrigenda"]
    assert (first["record"], first["game"], first["source"]) == ("Mine.1", "cups", "Abel 1891: 12")
    assert first["quotation"] + first["summary"] == [
        "four seeds in each",
        "Three counters in each hole",
    ]
    assert first["address"] == "games/cups.html#reading=source&versus:counters=3&parting"
    assert last["address"] == "games/cups.html#question-penalty"  # it is not modelled
    assert [each["ask"] for each in found["claims"]] == ["The first move captures."]
    assert [each["remark"] for each in found["corrections"]] == ["The page is 21."]


def test_the_table_has_a_row_for_each_and_whole_addresses(cups, cli):
    edit(cups, "archive.yaml", "title:", "address: https://example.org/cups/\ntitle:")
    text = cli("corrigenda", "--csv", "--archive", cups.path).stdout
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert [row["kind"] for row in rows] == ["summary"] * 4 + ["claim", "correction"]
    assert rows[-1]["address"] == "https://example.org/cups/records/Mine.1.html"


def test_a_record_with_no_summary_omits_nothing(empty, cli):
    archive = with_witnesses(empty, ten=TEN)
    assert {each["record"] for each in listed(cli, archive)["corrigenda"]} == {"Mine.1"}


def test_only_a_confirmed_lead_is_listed(cups, cli):
    assert listed(cli, cups)["leads"] == []
    lead = json.loads(cli("audit", "--json", "--archive", cups.path).stdout)["leads"][0]
    cli(
        "audit", "--confirm", lead["id"], "--by", "Me", "--why", "I looked.", "--archive", cups.path
    )
    assert [(each["by"], each["remark"]) for each in listed(cli, cups)["leads"]] == [
        ("Me", "I looked.")
    ]


def test_the_site_keeps_withheld_words_out_of_them(cups, tmp_path):
    edit(cups, "records/Mine.1.yaml", "game:", "redistribute: false\ngame:").build(
        tmp_path / "site"
    )
    for name in ("corrigenda.html", "downloads/corrigenda.csv", "downloads/witnesses.csv"):
        text = (tmp_path / "site" / name).read_text(encoding="utf-8")
        assert "Three counters in each hole" in text and "four seeds in each" not in text


def test_words_that_a_quotation_only_refers_to_are_not_given_as_its_own(empty, cli):
    relay = "  relay:\n    sow-on: {quotation Mine.2: sow on}\n  capture:"
    text = CUPS.replace("  capture:", relay) + "refers: {quotation: They sow, to: Mine.2}\n"
    found = listed(cli, with_witnesses(empty, cups=text))["corrigenda"]
    (entry,) = (each for each in found if each["question"] == "relay")
    assert entry["quotation"] == ["They sow", "sow on [Mine.2]"]


def test_what_is_added_to_a_passage_with_no_rule_says_so(cups, cli):
    assert {each["remark"] for each in listed(cli, cups)["corrigenda"][2:]} == {""}
    head, added = CUPS.partition("questions:")[0], "questions: {rows: {2: {summary: 2x6}}}\n"
    write(cups, "games/cups.yaml", head + added + "context: {quotation: …}\n")
    (found,) = listed(cli, cups)["corrigenda"]
    assert (found["verdict"], found["remark"]) == (
        "added",
        "The record's passage gives no rule to compare.",
    )


def test_phrases_stand_in_the_order_of_their_text(cups, cli):
    edit(cups, "games/cups.yaml", "{quotation: four seeds in each}", "{quotation: [in each, four]}")
    assert listed(cli, cups)["corrigenda"][0]["quotation"] == ["four", "in each"]
