"""Words that are not for redistribution leave by no way out, and no restriction is lifted silently."""

import html
import json
import re
import shutil
from urllib.parse import quote, unquote

import pytest
from samples import QUOTATION, SOURCE, edit, line_of, load, page, write

import ludarchive
from ludarchive.api.wrapper import unwrap
from ludarchive.games.witnesses import anchors_in
from ludarchive.publish.withholding import Withholding

FORMATS = ("jsonl", "csv", "geojson", "jsonld")
OTHER = "Other, B. 1960. Another Book. Paris: Presse."
SEQUEL = "Tester, A. 1950a. Further Matters of Play. Journal of Play 2: 1-9."


def restrict(archive, folder, name, value="false"):
    file = next((archive.path / folder).glob(f"{name}*.yaml")).relative_to(archive.path)
    return edit(archive, file, "format: 1", f"format: 1\nredistribute: {value}")


def withheld(archive):
    rows = map(json.loads, archive.export("jsonl", public=True).splitlines())
    return {row["id"].removeprefix("DLP.Evidence.") for row in rows if row["withheld"]}


def warnings(archive, code):
    return [each for each in archive.check() if each.code == code]


def second(content, source=""):
    return {"Id": "DLP.Evidence.9002", "Content": content, "Source": source}


@pytest.fixture
def restricted(empty):
    """One record, whose source is not for redistribution."""
    load(empty, page())
    return restrict(empty, "sources", "tester-1950")


def plain_words(text):
    """As a reader would find them, however a page, a script or an address spells and marks them."""
    text = re.sub(r"\\u([0-9a-f]{4})", lambda match: chr(int(match[1], 16)), text)
    text = unquote(html.unescape(re.sub(r"</?mark[^>]*>|\\n", "", text)))
    return " ".join(["", *re.findall(r"\w+", text.lower()), ""])


def published(site):
    kinds = (".html", ".js", ".json", ".jsonl", ".jsonld", ".geojson", ".csv")
    files = (p for p in site.rglob("*") if p.suffix in kinds and p.parent.name != "vendor")
    return {p.relative_to(site).as_posix(): plain_words(p.read_text("utf-8")) for p in files}


def test_no_file_of_the_site_holds_withheld_words(archive, site, tmp_path):
    """Every run of ten words, and every anchored phrase that the editor has not also written."""
    load(archive, page({"Rules": "2x7 board. Sowing is clockwise.", "Source": OTHER}))
    assert any(QUOTATION.count(p.text) for lead in archive.audit() for p in lead.phrases)
    restrict(archive, "sources", "bouhajbane")
    restrict(archive, "records", "DLP.Evidence.1177")
    archive = restrict(archive, "sources", "other")
    archive.build(tmp_path / "site", drafts=True)

    library, passages, phrases, own = unwrap(archive), set(), set(), []
    for record in archive.records:
        translation = library.store.translation_of(record)
        for text in (record.quotation, translation.text if translation else ""):
            words = plain_words(text).split()
            passages |= {f" {' '.join(words[n : n + 10])} " for n in range(0, len(words) - 9, 3)}
        own += [record.rules, *(n.text for n in library.store.notes_on(record) if n != translation)]
    for name in library.games:
        anchors = [each for _, each in anchors_in(library.game(name).file) if not each.summary]
        phrases |= {
            plain_words(text) for each in anchors for text in (each.phrase, each.translation)
        }
        fields = library.game(name).file.model_dump_json()
        own.append(re.sub(r'"(quotation|translation)":"(\\.|[^"\\])*"', "", fields))
    written = plain_words(" ".join(own))
    secrets = {each for each in passages | phrases if each.count(" ") > 5 and each not in written}

    before, after = published(site), published(tmp_path / "site")
    shown = " ".join(text for name, text in before.items() if name.startswith("games/"))
    assert sum(each in shown for each in secrets) > 300
    found = {(name, each) for name, text in after.items() for each in secrets if each in text}
    assert found == set()
    assert not any("two rows of six holes and" in text for text in after.values())
    holders = {name for name, text in after.items() if "pieces cannot move backwards" in text}
    assert {"js/holdings.js", "downloads/archive.csv", "games/fetach.html"} <= holders


@pytest.mark.parametrize("format", FORMATS)
def test_only_a_public_export_withholds(restricted, format):
    assert QUOTATION in restricted.export(format)
    assert "six holes" not in restricted.export(format, public=True)
    assert "2x6 board" in restricted.export(format, public=True)


@pytest.mark.parametrize(
    "naming",
    [
        "Tester 1950: 12.",
        "tester 1950: 12.",
        "TESTER, A. 1950, p. 12.",
        "So Tester (1950: 12) has it.",
        "From Tester's 1950 book.",
        "Tester et al. 1950.",
        "Tester 1950b: 3.",
    ],
)
@pytest.mark.parametrize("linked", ["", OTHER])
def test_a_record_that_names_the_source_is_withheld_without_a_link(restricted, naming, linked):
    load(restricted, page(second(f'"They sow to the left all day." {naming}', linked)))
    assert withheld(restricted) == {"9001", "9002"}
    assert withheld(restrict(restricted, "records", "DLP.Evidence.9002", "true")) == {
        "9001",
        "9002",
    }


@pytest.mark.parametrize(
    ("naming", "linked"),
    [
        ("Other 1960: 3.", OTHER),
        ("Tester 1950a: 3.", SEQUEL),
        ("Tester 1955: 3.", "Tester, A. 1955. Recollections. Bath: Spa Press."),
        ("Protester 1950: 3.", "Protester, C. 1950. Objections. Bath: Spa Press."),
    ],
)
def test_another_work_is_not_withheld(restricted, naming, linked):
    load(restricted, page(second(f'"They sow to the left all day." {naming}', linked)))
    assert withheld(restricted) == {"9001"}


@pytest.mark.parametrize("naming", ["Tester 1951: 12.", "Testre 1950: 12.", "As Tester has it."])
def test_a_doubtful_mention_is_withheld_until_the_editor_settles_it(restricted, naming):
    load(restricted, page(second(f'"They sow to the left all day." {naming}')))
    assert withheld(restricted) == {"9001", "9002"}
    (doubt,) = warnings(restricted, "perhaps-restricted")
    assert doubt.record == "DLP.Evidence.9002" and "may mean tester-1950" in doubt.message
    settled = restrict(restricted, "records", "DLP.Evidence.9002", "true")
    assert withheld(settled) == {"9001"} and not warnings(settled, "perhaps-restricted")


def test_a_record_is_withheld_by_itself_and_keeps_its_digest(empty):
    load(empty, page({}, second('"They sow to the left all day."', SOURCE)))
    digest = empty.record(9001).digest
    archive = restrict(empty, "records", "DLP.Evidence.9001")
    assert withheld(archive) == {"9001"} and archive.record(9001).digest == digest
    load(archive, page({"Rules": "2x7 board."}))
    assert withheld(archive) == {"9001"} and archive.record(9001).rules == "2x7 board."


@pytest.mark.parametrize(
    "mended",
    [
        SOURCE.replace("Leiden", "Leyden"),
        SOURCE.replace("Tester, A. 1950", "Testor, A. 1951"),
        "Tester, Ann. 1950. A Book of Trials. Leiden and Boston: E. J. Brill and Company.",
    ],
)
def test_a_mended_source_stays_restricted(restricted, mended):
    again = page({"Source": mended}, second('"They sow to the left all day."', mended))
    assert [each.code for each in load(restricted, again, dry_run=True).warnings] == [
        "restriction-kept"
    ]
    (warning,) = load(restricted, again).warnings
    assert "tester-1950" in warning.message and "redistribute: false" in warning.message
    assert withheld(restricted) == {"9001", "9002"}
    assert not load(restricted, again).warnings and withheld(restricted) == {"9001", "9002"}


def test_a_record_that_is_given_another_source_stays_withheld_until_the_editor_says(restricted):
    again = page({"Source": OTHER, "Content": f'"{QUOTATION}" Other 1960: 3.'})
    (warning,) = [
        each for each in load(restricted, again).warnings if each.code == "restriction-kept"
    ]
    assert warning.record == "DLP.Evidence.9001" and withheld(restricted) == {"9001"}
    lifted = edit(restricted, "records/DLP.Evidence.9001.yaml", "redistribute: false\n", "")
    assert not load(lifted, again).warnings and withheld(lifted) == set()


def test_a_spreadsheet_can_restrict_a_record_and_never_lifts_that(empty):
    def rows(cell):
        return f"id,quotation,Redistribute\nA.1,They play all day.,{cell}\nA.2,They never play.,\n"

    load(empty, rows("No"), "mine.csv")
    assert withheld(empty) == {"A.1"} and not empty.record("A.1").other
    (warning,) = load(empty, rows("yes"), "mine.csv").warnings
    assert "redistribute" in warning.message and withheld(empty) == {"A.1"}
    with pytest.raises(ludarchive.LudarchiveError, match=r"mine.csv:2: “redistribute” is “ask”"):
        load(empty, rows("ask"), "mine.csv")


def test_a_whole_export_carries_its_restrictions_into_another_archive(restricted, tmp_path):
    table = restricted.export("csv")
    assert not load(restricted, table.replace("False", "FALSE"), "all.csv").changed
    other = ludarchive.create_archive(tmp_path / "other", empty=True)
    load(other, table, "all.csv")
    assert other.record(9001).quotation == QUOTATION and withheld(other) == {"9001"}


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("sources/s.yaml", f"id: s\ntext: 'Roe, A. 1990. On “{QUOTATION}”'"),
        ("records/A.1.yaml", f"id: A.1\nrules: {QUOTATION.upper()}"),
        ("records/A.1.yaml", f"id: A.1\ncontent: {QUOTATION}"),
        ("records/A.1.yaml", f"id: A.1\nother:\n  Label: {QUOTATION}"),
        ("notes/DLP.Evidence.9001.yaml", f"record: 9001\nnotes:\n  by: Me\n  text: {QUOTATION}"),
        (
            "audit.yaml",
            f"decisions:\n- lead: 0123abcd\n  record: 9001\n  status: confirmed\n"
            f"  by: Me\n  why: {QUOTATION}",
        ),
        ("games/g.yaml", f"name: G\nfamily: sowing\nintroduction: {QUOTATION}"),
    ],
)
def test_withheld_words_that_stand_elsewhere_are_reported(restricted, file, text):
    assert not warnings(restricted, "withheld-words")
    (warning,) = warnings(write(restricted, file, text), "withheld-words")
    assert warning.file.endswith(file.split("/")[-1]) and "DLP.Evidence.9001" in warning.message
    assert warning.line == text.count("\n") + 1


def test_a_link_that_holds_withheld_words_is_left_out_and_reported(restricted, cli):
    link = f"https://example.org/search?q={quote(QUOTATION)}"
    archive = write(restricted, "sources/s.yaml", f"id: s\ntext: Roe, A. 1990. Games.\nurl: {link}")
    assert link in archive.export("jsonld")
    done = cli("export", "--public", "--format", "jsonld", "--archive", archive.path)
    assert "example.org" not in done.stdout
    assert f"s.yaml:{line_of(archive, 'sources/s.yaml', 'url')}: warning" in done.stderr


def test_the_databases_own_cases(dlp, tmp_path):
    unwanted = shutil.ignore_patterns("places", "catalogue", "games")
    archive = ludarchive.open_archive(shutil.copytree(dlp.path, tmp_path / "dlp", ignore=unwanted))
    restrict(archive, "sources", "pankhurst-1971-8cda39")
    library = unwrap(restrict(archive, "sources", "hejduyk"))
    withholding = Withholding(library)
    unlinked = {
        id.split(".")[-1]
        for id, each in withholding.restrictions.items()
        if each.source.id not in library.store.records[id].sources
    }
    assert unlinked == {"652", "701", "664", "665"}  # the last two give him a wrong year
    (escape,) = [each for each in withholding.warnings() if "hejduyk" in each.file]
    assert escape.record == "DLP.Evidence.141"
    assert not withholding.source(library.store.sources["hejduyk-2004-aac518"]).url
