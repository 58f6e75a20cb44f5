import textwrap
import unicodedata

import pytest
from samples import QUOTATION, SOURCE, load, page, snapshot

from ludarchive import LudarchiveError
from ludarchive.api.wrapper import unwrap
from ludarchive.importers.portal import read_portal_page

TWO = ({}, {"Id": "DLP.Evidence.9002", "Game": "Épreuve"})
FOOTER = "Contact Us\nThe Department, 1 Long Street\n"


def wrapped(text):
    return "\n".join(textwrap.fill(line, 45, break_on_hyphens=False) for line in text.split("\n"))


def test_the_founding_records_are_what_the_portal_pages_give(shared, empty, founding):
    empty.import_files(*sorted((shared / "portal").iterdir()))
    for folder in ("records", "sources"):
        assert snapshot(empty.path / folder) == snapshot(founding.path / folder)


def test_the_founding_texts_are_exact(shared, founding):
    pages = "".join(path.read_text(encoding="utf-8") for path in (shared / "portal").iterdir())
    assert len(founding.records) == 4
    for record in founding.records:
        assert f"\nRules {record.rules}\nContent {record.content}\n" in pages


def test_what_is_parsed_from_a_founding_record(founding):
    andada, fetach = founding.record(1177), founding.record("dlp.evidence.2284")
    assert (andada.game, andada.location.points) == ("Andada", ((15.10745, 37.590744),))
    assert (andada.ages, andada.genders, andada.language) == (("Elder",), ("Male",), "en")
    assert (fetach.location.regions, fetach.date.years) == (("Southern Morocco",), (1960, 1982))
    assert fetach.quotation.startswith('"Quireq" ou') and fetach.quotation.endswith("de pions.")
    assert (fetach.language, fetach.references[0].pages) == ("fr", "28")


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(page(*TWO, gap="\n"), id="blank lines"),
        pytest.param(page(*TWO, colon=":"), id="colons"),
        pytest.param(f"|\n{page(*TWO)}|\n", id="framed"),
        pytest.param(f"Home Games Forum\nGame Library\n\n{page(*TWO)}\n{FOOTER}", id="navigation"),
        pytest.param(page(*TWO) + FOOTER, id="address straight after"),
        pytest.param(page(*TWO).replace("Type ", "Type\t").replace("Id ", "Id\xa0"), id="tabs"),
        pytest.param(
            page(*TWO).replace("Date ", "Date\n").replace("Id ", "ID\n"), id="label alone"
        ),
        pytest.param(wrapped(page(*TWO)) + FOOTER, id="wrapped"),
        pytest.param(page(TWO[0]) + page(TWO[1]), id="two pages"),
        pytest.param(page(*TWO).replace("\n", "\r\n").encode("utf-8-sig"), id="BOM and CRLF"),
        pytest.param(page(*TWO).encode("utf-16"), id="UTF-16"),
        pytest.param(page(*TWO).encode("utf-16-be"), id="UTF-16 with no mark"),
        pytest.param(page(*TWO).encode("windows-1252"), id="Windows-1252"),
        pytest.param(unicodedata.normalize("NFD", page(*TWO)), id="split accents"),
    ],
)
def test_every_layout_gives_the_same_records(empty, saved):
    load(empty, saved)
    assert empty.records == list(read_portal_page(page(*TWO), "clean").records.values())


@pytest.mark.parametrize(
    ("heading", "lacking", "game", "regions"),
    [
        ("Evidence for Wari", "Game", "Wari", ()),
        ("Evidence in Mali", "Location", "Trial", ("Mali",)),
    ],
)
def test_the_heading_gives_what_the_record_lacks(empty, heading, lacking, game, regions):
    load(empty, page({lacking: ""}, heading=heading))
    assert (empty.record(9001).game, empty.record(9001).location.regions) == (game, regions)


def test_lists_and_several_sources(empty):
    other = "Other, B. and C. Third. 1960. 'Notes.' A Journal 3(2): 1-9."
    load(empty, page({"Social status": "Elite, Clergy", "Source": f"{SOURCE} , {other}"}))
    record = empty.record(9001)
    assert (record.ages, record.social_statuses) == (("Child", "Adult"), ("Elite", "Clergy"))
    assert [source.text for source in unwrap(empty).store.sources_of(record)] == [SOURCE, other]
    assert record.quotation == QUOTATION


def test_a_wrapped_line_may_start_like_a_label(empty):
    load(empty, page({"Content": "It is a\nGame of old. One\nSource says so."}))
    assert empty.record(9001).content == "It is a Game of old. One Source says so."


def test_a_saved_html_page(empty):
    rows = page({"Content": "On dit &quot;la&quot; <maison>,<br>puis &lt;case&gt;."}).split("\n")
    cells = "\n".join(
        "<tr><td><b>{}</b></td>\n<td>{}</td></tr>".format(*r.split(" ", 1)) for r in rows[2:-1]
    )
    cells = cells.replace(SOURCE, f'<a href="https://example.org/book">{SOURCE}</a>')
    head = "<!doctype html><title>Evidence</title><script>let Id = '<p>';</script><ul><li>Home</ul>"
    load(
        empty,
        f"{head}<h1>{rows[0]}</h1><p>{rows[1]}</p><table>{cells}</table><div>Our address</div>",
    )
    record = empty.record(9001)
    assert record.content == 'On dit "la" <maison>, puis <case>.'
    assert [(s.text, s.url) for s in unwrap(empty).store.sources_of(record)] == [
        (SOURCE, "https://example.org/book")
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (page(*TWO, announced=3), r"input.txt:2: The page announces 3 records but holds 2"),
        (page({}, {"Rules": "Other."}), r":13: DLP.Evidence.9001 is given twice.*line 3"),
        (page({"Type": "Ethnography\nColour red"}), r":5: “Colour red” starts with no label"),
        (page().split("\n", 2)[2], "pieces of evidence found.” is missing"),
        ("Dear Sir,\nI write to complain.\n", "This is not a page of the DLP's portal"),
        ("", "empty"),
        ("<p>A page</p>\n<![a, b]>", r"input.txt(:2: This is not HTML|: The line .* is missing)"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (page().encode() + b"\x81", "not text in UTF-8, UTF-16 or Windows-1252.*--encoding"),
    ],
)
def test_a_bad_page_names_its_cause_and_changes_nothing(archive, text, message):
    before = snapshot(archive.path)
    with pytest.raises(LudarchiveError, match=message):
        load(archive, text)
    assert snapshot(archive.path) == before
