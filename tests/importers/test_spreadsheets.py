"""The cells of a spreadsheet, workbooks, and our own export imported again."""

import csv
import datetime
import io

import openpyxl
import pytest
from samples import CSV, DUMP, QUOTATION, SOURCE, load, messages, snapshot, write, zipped

from ludarchive import LudarchiveError
from ludarchive.api.wrapper import unwrap


def table(*rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def imported(archive, **cells):
    load(archive, table({"id": "A.1", **cells}))
    return archive.record("A.1")


@pytest.mark.parametrize(
    ("cell", "quotation"),
    [
        ('"Mancala" is what they call it, or "wari"', None),
        ("“Mancala” is what they call it, or “wari”", None),
        ('A board of 12" by 9"', None),
        ('They call it "the mill', None),
        ("„Mühle“ heißt es, oder „Neunstein“", None),
        ('"They call it "wari" here."', 'They call it "wari" here.'),
        ("„Man spielt es auf dem Boden.“", "Man spielt es auf dem Boden."),
        ("»Man spielt es.«", "Man spielt es."),
        ("« On dit « la maison » ici. »", "On dit « la maison » ici."),
        ("«\xa0On le joue.\xa0»", "On le joue."),
        ("‘It’s played.’", "It’s played."),
    ],
)
def test_the_whole_cell_is_the_quotation_and_has_one_pair_of_marks(empty, cell, quotation):
    record = imported(empty, description="Heard in town.", quotation=cell, source=SOURCE, pages="3")
    assert record.quotation == (quotation or cell)
    assert (
        record.content == f"Heard in town.\n\n{cell if quotation else f'“{cell}”'} Tester 1950: 3."
    )
    assert [each.pages for each in record.references] == ["3"]


def test_a_quotation_within_the_content_is_marked_there(empty):
    record = imported(
        empty, content="Er sagt: „Man spielt es.“ Mehr nicht.", quote="Man spielt es."
    )
    assert (record.quotation, record.content.count("spielt")) == ("Man spielt es.", 1)


@pytest.mark.parametrize(
    ("cell", "texts", "warns"),
    [
        (SOURCE.replace("Book of", "Book\nof"), [SOURCE], False),
        (SOURCE.replace(" Leiden", "\nLeiden"), [SOURCE], True),
        (f"{SOURCE}\nRoe, B. 1960. More.", [SOURCE, "Roe, B. 1960. More."], False),
    ],
)
def test_a_line_break_in_a_source(empty, cell, texts, warns):
    update = load(empty, table({"id": "A.1", "source": cell}))
    assert [each.text for each in unwrap(empty).store.sources_of(empty.record("A.1"))] == texts
    assert ("read as one" in messages(update.warnings)) == warns


@pytest.mark.parametrize(
    ("ids", "made"), [(["1.0", "1", "2.00"], ["1", "2"]), (["1.0", "1.1"], ["1.0", "1.1"])]
)
def test_an_id_that_a_program_wrote_as_a_decimal(empty, ids, made):
    load(empty, table(*({"id": id, "game": "Trial"} for id in ids)), prefix="A")
    assert [each.id for each in empty.records] == [f"A.{id}" for id in made]


def test_collectionbuilders_identifier_is_a_shelf_mark(empty):
    load(empty, table({"identifier": "MS.0525", "objectid": "demo_001", "date": "1920s"}))
    assert [(each.id, each.other) for each in empty.records] == [
        ("demo_001", {"identifier": "MS.0525"})
    ]


@pytest.mark.parametrize(
    ("latitude", "longitude", "point"),
    [
        ("9,03 N", "38,74 E", (9.03, 38.74)),
        ("–9.03", "38.74 W", (-9.03, -38.74)),
        ("S 9.03", "38,74", (-9.03, 38.74)),
        ("9°30′36″ S", "38º45' e", (-9.51, 38.75)),
    ],
)
def test_a_point_in_two_columns(empty, latitude, longitude, point):
    location = imported(empty, lat=latitude, lon=longitude).location
    assert (location.points, location.regions) == ((point,), ())


def test_a_misspelt_heading_or_word_is_pointed_out(empty):
    said = messages(load(empty, "id,type,quotaton\nA.1,Ethnograpy,Words\n").warnings)
    assert "Did you mean “quotation”?" in said and "Did you mean “Ethnography”?" in said


def test_what_the_keyboard_or_the_program_left_behind(empty):
    record = imported(empty, type="Ａｒｔｉｆａｃｔ", quote=QUOTATION.replace(" ", "\xa0"))
    assert (record.type, record.language) == ("Artifact", "en")
    assert "escape code" in messages(load(empty, "id,rules\nA.2,\x1b[32mSow.\n").warnings)
    with pytest.raises(LudarchiveError, match=":3: “Total” is a word"):
        load(empty, "id,game\n1,Trial\nTotal,1\n", prefix="A")


def workbook(rows, change=lambda sheet: None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(saved)
    return saved.getvalue()


def test_a_workbook_gives_what_its_csv_does(empty, tmp_path):
    rows = list(csv.reader(io.StringIO(CSV)))
    rows[1][3:6], rows[1][9] = [1949, 10.5, -20.25], 12
    saved = workbook(
        [["My records"], [], *rows], lambda s: s.parent.create_sheet("Notes").append(["#N/A"])
    )
    assert "The sheet “Notes” has no “id”" in messages(load(empty, saved).warnings)
    assert load(empty, CSV).unchanged == load(empty, zipped({"a.xlsx": saved})).unchanged == 2


def test_a_workbooks_cells_are_read_as_they_are_shown(empty):
    def style(sheet):
        sheet.merge_cells("B2:B3")
        for cell, form in {"C3": "mmm yyyy", "D2": "0%", "E2": "0000"}.items():
            sheet[cell].number_format = form

    rows = [
        ["id", "game", "date", "confidence", "Shelf"],
        [1.0, "Trial", datetime.datetime(1977, 3, 4), 0.9, 525],
        [2, None, datetime.datetime(1905, 6, 1)],
    ]
    assert not load(empty, workbook(rows, style), prefix="A").warnings
    assert [(r.id, r.game, r.date.edtf, r.confidence, r.other) for r in empty.records] == [
        ("A.1", "Trial", "1977-03-04", 90, {"Shelf": "0525"}),
        ("A.2", "Trial", "1905-06", None, {}),
    ]


@pytest.mark.parametrize(("cell", "cause"), [("=A2", "is a formula"), ("#REF!", "shows #REF!")])
def test_a_cell_with_no_value_to_read_is_refused(empty, cell, cause):
    with pytest.raises(LudarchiveError, match=f":2: The cell B2 of “Sheet” {cause}"):
        load(empty, workbook([["id", "game"], ["A.1", cell]]))


AWKWARD = table(
    {"id": "A.1", "date": "116 BCE", "place": "-9.03, 38.74; Shoa, North", "quote": "„Es geht.“"}
    | {"rules": "=2x6\n\nboard", "Shelf": "MS 1; part: 2"},
    {"id": "A.2", "date": "c. June 1905", "rules": "'-1 piece"},
    {"id": "A.3", "date": "before 3 March 44 BC"},
)


@pytest.mark.parametrize("public", [False, True])
def test_our_own_export_changes_no_record(archive, public):
    for text in (DUMP, AWKWARD):
        load(archive, text)
    write(archive, "sources/mine.yaml", "id: mine\ntext: A | B\nredistribute: false\n")
    archive = write(
        archive, "records/Hand.yaml", "id: Hand\ndate: 1920s\ncontent: x\nsources: mine\n"
    )
    before = snapshot(archive.path / "records"), snapshot(archive.path / "sources")
    update = load(archive, archive.export("csv", public=public))
    assert (update.unchanged, update.warnings) == (9, [])
    assert (snapshot(archive.path / "records"), snapshot(archive.path / "sources")) == before


def test_our_own_export_makes_the_same_records_elsewhere(archive, empty):
    load(archive, AWKWARD)
    assert not load(empty, archive.export("csv")).warnings
    assert [(r.digest, r.quotation) for r in empty.records] == [
        (r.digest, r.quotation) for r in archive.records
    ]


def test_an_edit_to_our_own_export_is_imported(empty):
    load(empty, AWKWARD)
    rows = list(csv.DictReader(io.StringIO(empty.export("csv").removeprefix("\ufeff"))))
    rows[0] |= {"year_start": "-200", "game": "Trial", "quotation": "Other words."}
    update = load(empty, table(*rows))
    ((before, after),) = update.changed
    assert (after.game, after.date.years) == ("Trial", (-200, -116))
    assert (after.other, after.content, after.rules) == (before.other, before.content, before.rules)
    assert "this edit is not imported" in messages(update.warnings)
