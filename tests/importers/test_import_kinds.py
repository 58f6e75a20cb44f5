"""Dumps, zips, outlines and spreadsheets."""

import pytest
from samples import CSV, DUMP, KML, QUOTATION, load, messages, snapshot, zipped

from ludarchive import LudarchiveError
from ludarchive.api.wrapper import unwrap
from ludarchive.importers import packs


@pytest.mark.parametrize(
    "saved",
    [DUMP, zipped({"../../x/db.txt": DUMP, "README": "Hello.", "__MACOSX/a": "\0"})],
    ids=["plain", "zip"],
)
def test_a_dump_is_read_by_its_column_names(empty, saved):
    load(empty, saved, "download.bin")
    record = empty.record(9001)
    assert (record.game, record.type, record.quotation) == ("Trial", "Ethnography", QUOTATION)
    assert (record.location.points, record.location.regions) == (((10.5, -20.25),), ("The Coast",))
    assert record.uncertainty_factors == ("Incomplete; unclear",)
    assert [source.url for source in unwrap(empty).store.sources_of(record)] == [
        "https://example.org/a_b?c=1&d=%20#e"
    ]
    assert unwrap(empty).store.catalogue["trial"].aliases == ("Essai", "Kōnane")
    written = b"".join(filter(None, snapshot(empty.path).values()))
    assert b"secret-account" not in written and b"Someone Private" not in written
    assert {path.name for path in empty.path.parent.iterdir()} == {"empty", "download.bin"}


def test_an_outline_is_simplified_and_matched_by_name(empty):
    load(empty, DUMP)
    load(empty, KML, "saved as.xml")
    assert unwrap(empty).store.places["saved-as"].polygons == (
        ("0.0,0.0 0.0,10.0 10.0,10.0 10.0,0.0 0.0,0.0",),
    )
    from ludarchive.publish.holdings import Holdings

    assert Holdings(unwrap(empty)).places["the-coast"].outline.name == "saved as"


@pytest.mark.parametrize(
    "saved",
    [
        CSV
        .replace("10.5", "1.05E+01")
        .replace(",12,", ",12.0,")
        .replace("Ethnography", "ETHNOGRAPHY"),
        CSV,
        f"My records\n\n{CSV.replace('id,game', ' ID , Game')},,,\n".replace("\n", "\r\n").encode(
            "windows-1252"
        ),
        CSV
        .replace('",', '";')
        .replace(",", ";")
        .replace("; ", ", ")
        .replace("10.5", "10,5")
        .encode("utf-16"),
    ],
    ids=["as a program writes numbers", "clean", "title and case", "semicolons"],
)
def test_a_spreadsheet(empty, saved):
    load(empty, saved)
    first, second = empty.records
    assert (first.id, first.quotation, first.language) == ("Tester.1", QUOTATION, "en")
    assert (first.location.points, first.references[0].pages) == (((10.5, -20.25),), "12")
    assert first.type == "Ethnography" and first.other == {"Shelf mark": "MS 0525"}
    assert (second.game, second.date.years, second.location.points) == ("Épreuve", (-200, -100), ())


def test_a_prefix_can_be_given(empty):
    load(empty, CSV.replace("Tester.", ""), prefix="Mine")
    assert [record.id for record in empty.records] == ["Mine.1", "Mine.2"]


ENTITIES = (
    '<?xml version="1.0"?>\n<!DOCTYPE kml [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><kml>&b;</kml>'
)
BAD = {
    "dump cut in a row": (DUMP[: DUMP.index("2x6")], r":7: This statement has no end"),
    "dump cut at a table": (DUMP[: DUMP.index("INSERT INTO `Sources`")], "has no table Sources"),
    "column gone": (DUMP.replace("`Misc`", "`Notes`"), "Evidence has no column Misc"),
    "short row": (DUMP.replace("(1, 3, 9001)", "(1, 3)"), r":11: This row has 2 values for 3"),
    "deep SQL": (DUMP.replace("(9001, 1)", f"(9001, {'(' * 5000}1{')' * 5000})"), ":12: .*not SQL"),
    "id in a dump": (DUMP.replace("9001, 9, 7", "'1/../../x', 9, 7"), "cannot be an id"),
    "cut zip": (zipped({"a.sql": DUMP})[:-30], "zip cannot be read"),
    "zip bomb": (zipped({"a.sql": " " * 30_000_000}), "expands by more than the limit"),
    "zip in a zip": (zipped({"a.zip": zipped({"a.sql": DUMP})}), "Nothing in it is"),
    "workbook": (zipped({"xl/workbook.xml": "<a/>"}), "The workbook cannot be read"),
    "other office": (zipped({"content.xml": "<a/>"}), "save it as .xlsx or CSV"),
    "entities": (ENTITIES, ":2: It declares an XML entity"),
    "deep KML": ("<kml>" + "<Folder>" * 100, "nested more than 64"),
    "cut KML": (KML[:-40], ":5: This is not XML"),
    "off the globe": (KML.replace("0,10,0", "0,95,0"), "“0,95,0” is not a place"),
    "bare ids": (CSV.replace("Tester.", ""), ":2: The id “1” would be taken for one of the DLP's"),
    "DLP's ids": (CSV.replace("Tester.1", "DLP.Evidence.1177"), "prefix of their own"),
    "path as id": (CSV.replace("Tester.2", "../../out"), ":3: “../../out” cannot be an id"),
    "device as id": (CSV.replace("Tester.2", "NUL.2"), "Windows keeps that name"),
    "ids alike but for case": (CSV.replace("Tester.2", "TESTER.1"), "given twice"),
    "stray comma": (CSV.replace("MS 0525", "MS, 0525"), ":2: This row has a cell under no heading"),
    "open quote": (CSV.replace("Épreuve", '"Épreuve'), ":3: This row cannot be read"),
    "trailing minus": (CSV.replace("-20.25", "20.25-"), ":2: The longitude is “20.25-”"),
    "half a point": (CSV.replace("10.5", ""), ":2: The latitude is “”"),
    "row of totals": (CSV + "Total,2\n", ":4: “Total” is a word, and no id"),
    "long cell": (CSV.replace("MS 0525", "x" * 200_001), ":2: A cell in this row is longer than"),
    "swapped columns": (CSV.replace("10.5", "10.5 E"), ":2: The latitude is “10.5 E”"),
    "flat KML": (KML.replace("0,10,0 5,10.001,0 10,10,0", "5,0,0"), ":2: .*encloses no area"),
    "many points": (KML.replace("0,10,0", "0,10 " * 200_000), "limit of 200,000 points"),
    "scribble": (KML.replace("0,10,0", "0,10 9,1 " * 400), "300 times as long"),
    "column twice": (CSV.replace("Shelf mark", "Rules"), "Two columns give the rules"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_is_refused_and_nothing_changes(archive, case):
    before = snapshot(archive.path)
    with pytest.raises(LudarchiveError, match=BAD[case][1]):
        load(archive, BAD[case][0])
    assert snapshot(archive.path) == before


def test_a_file_past_the_limit_is_refused_unread(empty, tmp_path):
    with (tmp_path / "huge.sql").open("wb") as file:
        file.truncate((packs.MAX_MEGABYTES << 20) + 1)
    with pytest.raises(LudarchiveError, match="larger than the limit of 512 MB"):
        empty.import_files(tmp_path / "huge.sql")


def test_the_other_files_of_a_zip_earn_one_warning(empty):
    others = {f"rules/{n}.lud": "(game)" for n in range(10_001)} | {"a.html": "<p>Help</p>"}
    (warning,) = load(empty, zipped(others | {"db.sql": DUMP, "z.csv": "a,b\n1,2\n"})).warnings
    assert warning.message == (
        "Passed over 10,003 files of no kind that can be imported: "
        "z.csv, rules/0.lud, rules/1.lud and 10,000 more."
    )


@pytest.mark.parametrize(("game", "encoding"), [("Młynek", "windows-1250"), ("Шашки", "cp1251")])
def test_windows_1252_is_never_taken_in_silence(empty, game, encoding):
    saved = f"id,game\nA.1,{game}\n".encode(encoding)
    said = messages(load(empty, saved).warnings)
    assert ":2: It is not UTF-8, and was read as Windows-1252" in said and "--encoding" in said
    assert empty.record("A.1").game in said
    assert not load(empty, saved, encoding=encoding).warnings and empty.record("A.1").game == game


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("polish", "no encoding “polish”"), ("utf-8", ":2: It is not text in")],
)
def test_an_encoding_that_will_not_do(empty, encoding, message):
    with pytest.raises(LudarchiveError, match=message):
        load(empty, b"id,game\nA.1,M\xb3ynek\n", encoding=encoding)
