"""Dates as curators write them."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import load, page

from ludarchive.archive.dates import Date

LINES = Path(__file__).with_name("dates.tsv").read_text(encoding="utf-8").splitlines()
TABLE = [[*line.split("\t"), "", ""][:3] for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(("text", "edtf", "warning"), TABLE, ids=[row[0] for row in TABLE])
def test_a_date_is_read_rightly_or_earns_a_warning(text, edtf, warning):
    date = Date.read(text)
    assert (date.text, date.edtf) == (text, edtf)
    assert [warning in flaw for flaw in date.flaws()] == [True] * bool(warning)


def test_what_is_exported_reads_back_the_same():
    for edtf in filter(None, (row[1] for row in TABLE)):
        date = Date.from_edtf(edtf)
        assert date.edtf == Date.read(date.text).edtf == edtf


@pytest.mark.parametrize(
    ("text", "shown"),
    [("c.2600–2400 BC", "c. 2600–2400 BCE"), ("before 1900?", "until c. 1900"), ("n.d.", "n.d.")],
)
def test_an_approximate_date_is_shown_as_one(text, shown):
    assert str(Date.read(text)) == shown


@pytest.mark.parametrize(
    ("text", "years"), [("0100-01-01BCE - 79-12-31", (-100, 79)), ("14-01-01 - 37-12-31", (14, 37))]
)
def test_the_portal_puts_the_year_first_however_short(empty, text, years):
    assert not load(empty, page({"Date": text})).warnings
    assert (empty.record(9001).date.text, empty.record(9001).date.years) == (text, years)


PIECES = "1 0 12 19 1905 99999 th s x - – / . c. BC AD late half century March to ( ) ? ٣ ²".split()


@given(st.lists(st.sampled_from([*PIECES, " "]), max_size=8).map("".join))
def test_any_text_gives_a_date_that_can_be_stored(text):
    date = Date.read(text)
    assert Date.model_validate(date.model_dump()).edtf == date.edtf and 0 not in date.years
