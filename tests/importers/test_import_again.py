"""Importing into an archive that already holds the record."""

import subprocess
import sys
from pathlib import Path

import pytest
from samples import DUMP, RECORD, edit, load, page, snapshot, write

import ludarchive
from ludarchive.api.wrapper import unwrap

FILE = "records/DLP.Evidence.9001.yaml"
POOR = page({"Location": "", "Date": "", "Rules": ""}, heading="Evidence in The Coast")


def test_importing_twice_changes_no_byte(empty):
    for text in (DUMP, POOR):
        load(empty, text)
    before = snapshot(empty.path)
    for text in (DUMP, POOR, page()):
        assert load(empty, text).unchanged == 1
    assert snapshot(empty.path) == before


@pytest.mark.parametrize("order", [(DUMP, POOR), (POOR, DUMP)], ids=["dump first", "page first"])
def test_page_and_dump_make_one_record_and_the_poorer_erases_nothing(empty, order):
    for text in order:
        load(empty, text)
    (record,) = empty.records
    assert (record.rules, record.date.years) == ("2x6 board.", (1949, 1949))
    assert (record.location.points, record.location.regions) == (((10.5, -20.25),), ("The Coast",))
    assert (
        record.ages == ("Child", "Adult") and record.uncertainty_factors and "\n" in record.content
    )
    assert [source.url for source in unwrap(empty).store.sources_of(record)] != [""]


def test_a_change_is_shown_with_the_anchors_that_it_breaks(archive, cli, tmp_path):
    fetach = archive.record(2284)
    changed = dict.fromkeys(RECORD, "") | {"Id": fetach.id, "Confidence": "100"}
    changed["Rules"] = fetach.rules.replace("captures all of", "captures half of")
    (tmp_path / "new.txt").write_text(page(changed), encoding="utf-8")
    before = snapshot(archive.path)
    dry = cli("import", "new.txt", "--dry-run", "--archive", archive.path)
    assert "rules: The player who captures [-all-] {+half+} of the opponent's pieces" in dry.stdout
    assert (
        "fetach.yaml:" in dry.stderr
        and "This anchor breaks: “The player who captures all" in dry.stderr
    )
    assert snapshot(archive.path) == before
    cli("import", "new.txt", "--archive", archive.path)
    after = ludarchive.open_archive(archive.path).record(2284)
    assert after.rules == changed["Rules"] and after.digest != fetach.digest
    assert (archive.path / "notes/DLP.Evidence.2284.yaml").read_bytes() == before[
        Path("notes/DLP.Evidence.2284.yaml")
    ]


def test_edits_and_comments_made_by_hand_are_kept(empty):
    load(empty, page())
    edit(empty, FILE, "game: Trial", "# Seen in the book\ngame: Ordeal")
    edit(empty, FILE, "rules: 2x6 board.", "rules: 2x6 board.  # to be checked")
    edit(empty, FILE, "confidence: 100\n", "")
    before = snapshot(empty.path)
    assert not load(empty, page()).warnings and snapshot(empty.path) == before

    update = load(empty, page({"Game": "Test", "Rules": "2x7 board."}))
    record, text = empty.record(9001), (empty.path / FILE).read_text(encoding="utf-8")
    assert (record.game, record.rules, record.confidence) == ("Ordeal", "2x7 board.", None)
    assert "# Seen in the book" in text and "# to be checked" in text
    assert [each.message for each in update.warnings] == [
        "“game” differs in the imported copy, but was edited by hand and is kept."
    ]


def test_a_record_typed_by_hand_is_only_added_to(empty):
    write(empty, FILE, "id: DLP.Evidence.9001\nrules: My own words.\n")
    load(empty, page())
    assert (empty.record(9001).rules, empty.record(9001).game) == ("My own words.", "Trial")


def test_a_changed_content_is_parsed_afresh(empty):
    load(empty, page())
    load(empty, page({"Content": "A slab with holes."}))
    assert (empty.record(9001).quotations, empty.record(9001).references) == ((), ())


DYING_IMPORT = """
import os, sys, pathlib, ludarchive
replace, left = pathlib.Path.replace, int(sys.argv[3])
def dying(self, target):
    global left
    left -= 1
    if left < 0:
        os._exit(9)
    return replace(self, target)
pathlib.Path.replace = dying
ludarchive.open_archive(sys.argv[1]).import_files(sys.argv[2])
"""


@pytest.mark.parametrize("moves_made", range(5))
def test_a_killed_import_leaves_the_archive_as_it_was(empty, tmp_path, moves_made):
    load(empty, page({"Rules": "Older."}))
    before = snapshot(empty.path)
    (tmp_path / "dump").write_text(DUMP, encoding="utf-8")
    command = [sys.executable, "-c", DYING_IMPORT, empty.path, tmp_path / "dump", str(moves_made)]
    assert subprocess.run(command, check=False).returncode == 9
    assert ludarchive.open_archive(empty.path).record(9001).rules == "Older."
    assert snapshot(empty.path) == before
    assert load(empty, DUMP).changed


def test_a_failing_disk_leaves_the_archive_as_it_was(archive, monkeypatch):
    before, replace = snapshot(archive.path), Path.replace

    def failing(self, target):
        if self.suffix == ".new" and target.name == "imported.json":
            raise OSError(28, "No space left on device")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(OSError, match="No space"):
        load(archive, DUMP)
    assert snapshot(archive.path) == before


def test_imports_at_once_do_not_mix(empty, tmp_path):
    for name in "ABC":
        records = [{"Id": f"DLP.Evidence.{n}", "Rules": name} for n in range(1, 120)]
        (tmp_path / name).write_text(page(*records), encoding="utf-8")
    command = [sys.executable, "-m", "ludarchive", "import", "--archive", empty.path]
    running = [subprocess.Popen([*command, tmp_path / n], stdout=subprocess.DEVNULL) for n in "ABC"]
    assert [each.wait() for each in running] == [0, 0, 0]
    records = ludarchive.open_archive(empty.path).records
    assert len(records) == 119 and len({record.rules for record in records}) == 1
