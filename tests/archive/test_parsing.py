"""Dates, places, quotations, references and sources."""

import pytest
from samples import load, page

from ludarchive.archive.dates import Date
from ludarchive.archive.languages import guess_language
from ludarchive.archive.places import Location
from ludarchive.archive.records import Record
from ludarchive.archive.text import file_name


@pytest.mark.parametrize(
    ("text", "years", "shown", "edtf"),
    [
        ("0116-01-01BCE", (-116, -116), "116 BCE", "-0115-01-01"),
        ("0116-01-01BC", (-116, -116), "116 BCE", "-0115-01-01"),
        ("1863-01-01CE", (1863, 1863), "1863", "1863-01-01"),
        ("0116-01-01BCE - 0038-12-31", (-116, 38), "116 BCE – 38 CE", "-0115-01-01/0038-12-31"),
        ("200-100 BC", (-200, -100), "200–100 BCE", "-0199/-0099"),
        ("1960–82", (1960, 1982), "1960–1982", "1960/1982"),
        ("1960-1982", (1960, 1982), "1960–1982", "1960/1982"),
        ("3 March 1977", (1977, 1977), "1977", "1977-03-03"),
        ("March 13, 1977 to 31/12/1978", (1977, 1978), "1977–1978", "1977-03-13/1978-12-31"),
        ("1977-01-01 - ", (1977, None), "from 1977", "1977-01-01/"),
        (" - 0908-12-31", (None, 908), "until 908 CE", "/0908-12-31"),
        ("0000-00-00 - 1977", (None, 1977), "until 1977", "/1977"),
    ],
)
def test_dates(text, years, shown, edtf):
    date = Date.model_validate(text)
    assert (date.years, str(date), date.edtf, date.flaws()) == (years, shown, edtf, [])


@pytest.mark.parametrize(
    ("label", "text", "warning"),
    [
        ("Date", "2900-01-00BCE", "no day 0"),
        ("Date", "0202-00-01", "no month 0"),
        ("Date", "1977-02-30", "no day 30"),
        ("Date", "1980-01-01 - 1970-01-01", "starts after it ends"),
        ("Date", "01/02/1977", "which number is the month"),
        ("Date", "long ago", "could not be read"),
        ("Location", "95° 0'0\"N, 10° 0'0\"E", "not a place on the globe"),
        ("Location", "12° 3'N", "could not be read"),
        ("Confidence", "high", "no regular value"),
    ],
)
def test_an_irregular_value_keeps_its_text_and_earns_a_warning(empty, label, text, warning):
    (problem,) = load(empty, page({label: text})).warnings
    assert warning in problem.message and problem.line == 3
    record = empty.record(9001)
    assert text in (record.date.text, record.location.text, record.irregular.get("confidence"))
    assert any(warning in problem.message for problem in empty.check())
    assert label != "Location" or not (record.location.points or record.location.regions)


@pytest.mark.parametrize(
    ("text", "points", "regions"),
    [
        ("51°30'0\"N, 0° 7'35.38\"W", [(51.5, -0.126494)], []),
        ("1°N, 2°E 3°30′S 4°W; 5.5, -6.25", [(1, 2), (-3.5, -4), (5.5, -6.25)], []),
        ("South India; Sri Lanka", [], ["South India", "Sri Lanka"]),
        ("Tomb 12", [], ["Tomb 12"]),
        ("", [], []),
    ],
)
def test_locations(text, points, regions):
    location = Location.model_validate(text)
    assert (list(location.points), list(location.regions)) == (points, regions)


@pytest.mark.parametrize(
    ("content", "quotation"),
    [
        (
            'Heard in town: "It is called "the mill" by all." Tester 1950: 1.',
            'It is called "the mill" by all.',
        ),
        ('A board with square "brackets" on it. Tester 1950: 1.', ""),
        (
            'Text: "Sund ok tafl" Translation: "Swimming and tafl"',
            "Sund ok tafl\n\nSwimming and tafl",
        ),
        ('"The mark is never closed at all. Tester 1950: 1.', "The mark is never closed at all."),
        (
            '"It is "odd, they all say." Tester 1950: 1. Others call it "Odd.',
            'It is "odd, they all say.',
        ),
        ("“Curly marks do as well.” Tester 1950.", "Curly marks do as well."),
        ('A slab of 12" x 9" with holes.', ""),
        (
            '"' + "one by one " * 5 + 'and one by one one by one"',
            "one by one " * 5 + "and one by one one by one",
        ),
    ],
)
def test_the_quotation_is_told_from_the_editors_words(content, quotation):
    assert Record(id="A.1", content=content).quotation == quotation


def test_references_are_the_editors_and_not_the_quoted_authors():
    content = '"As Older 1900: 3 says of it." de Voogt 2003: 95-97, fig. 2; Bell and Roe 1960.'
    references = Record(id="A.1", content=content).references
    assert [(r.text, r.pages) for r in references] == [
        ("de Voogt 2003: 95-97, fig. 2", "95-97, fig. 2"),
        ("Bell and Roe 1960", ""),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Das Spiel wird mit den Steinen auf dem Boden gespielt.", "de"),
        ("El juego se hace con las piedras en los hoyos.", "es"),
        ("O jogo é feito com as pedras nos buracos do chão.", "pt"),
        ("πεσσοὶ πέντε γραμμαί", "grc"),
        ("Sund ok tafl", "und"),
    ],
)
def test_languages(text, code):
    assert guess_language(text) == code


def test_names_become_portable_and_distinct_file_names():
    names = ["Kōnane", "../../etc", "CON", "象棋", "圍棋", "index"]
    files = [file_name(name) for name in names]
    assert files[:3] == ["konane", "etc", "con-"]
    assert len(set(files)) == len(names) and "index" not in files
