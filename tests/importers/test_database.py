"""The whole of the DLP's database."""

import json
import shutil
from collections import defaultdict

import pytest
from samples import load, page, snapshot

import ludarchive
from ludarchive.api.wrapper import unwrap
from ludarchive.archive.text import collapse
from ludarchive.publish.entries import entries
from ludarchive.publish.finding import search
from ludarchive.publish.holdings import Holdings


def test_every_record_equals_the_expected_one(dlp, shared):
    exported = {row["id"]: row for row in map(json.loads, dlp.export().rstrip("\n").split("\n"))}
    expected = (shared / "dlp" / "expected.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(expected) == 1266 and len(exported) == 1266 + 3
    for row in map(json.loads, expected):
        assert {key: exported[row["id"]][key] for key in row} == row


def test_importing_it_again_changes_no_byte(dlp, shared, tmp_path):
    copy = ludarchive.open_archive(shutil.copytree(dlp.path, tmp_path / "copy"))
    copy.import_files(shared / "dlp" / "ludiiGames.sql", shared / "portal")
    assert snapshot(copy.path) == snapshot(dlp.path)


def test_every_region_has_its_outline(dlp):
    regions = [place for place in Holdings(unwrap(dlp)).places.values() if not place.point]
    assert len(regions) == 157 and all(place.outline for place in regions)


@pytest.mark.parametrize(
    ("id", "language"),
    [
        (769, "en"),
        (800, "en"),
        (839, "en"),
        (1118, "und"),
        (1309, "af"),
        (1383, "und"),
        (1384, "grc"),
    ],
)
def test_a_language_is_right_or_undetermined(dlp, id, language):
    assert dlp.record(id).quoted[0][1] == language


def test_check_finds_the_known_irregularities(dlp):
    found = defaultdict(list)
    for problem in dlp.check():
        assert problem.severity == "warning"
        found[problem.code].append(int(problem.record.split(".")[-1]))
    assert sorted(found["dated-after-source"]) == [708, 726, 729, 1169, 1170, 1177, 1226]
    assert sorted(found["irregular-date"]) == [871, 1281]
    assert (found["reversed-date"], found["irregular-value"]) == ([1257], [742])
    assert sorted(found["identical"]) == [551, 552, 606, 607, 608, 931, 937, 938, 1315]
    assert len(found["no-source"]) == 108
    assert 140 < len(found["unmatched-citation"]) < 190


def test_the_report_is_grouped_and_short(dlp, cli):
    report = cli("check", "--archive", dlp.path).stdout
    assert "warning: no-source (108)" in report and len(report.splitlines()) < 70


@pytest.mark.parametrize(
    ("query", "game"),
    [
        ("Kōnane", "Konane"),
        ("deroulement", "Felli"),
        ("adversaire", "Fetach"),
        ("Quireq", "Fetach"),
    ],
)
def test_search_folds_accents_and_knows_aliases(dlp, query, game):
    assert game in [entry.game for entry in search(entries(Holdings(unwrap(dlp))), query)]


def test_the_same_records_read_from_a_portal_page_change_nothing(dlp, tmp_path):
    def as_on_the_portal(record):
        sources = " , ".join(source.text for source in unwrap(dlp).store.sources_of(record))
        texts = {"Rules": collapse(record.rules), "Content": collapse(record.content)}
        facts = {
            "Id": record.id,
            "Type": record.type,
            "Game": record.game,
            "Date": record.date.text,
        }
        place = record.location.text.split(";")[0]
        return (
            facts
            | texts
            | {"Location": place, "Ages": "", "Source": sources, "Confidence": record.confidence}
        )

    copy = ludarchive.open_archive(shutil.copytree(dlp.path, tmp_path / "copy"))
    assert load(copy, page(*map(as_on_the_portal, dlp.records))).unchanged == 1269
    assert snapshot(copy.path) == snapshot(dlp.path)
