"""Importing into an archive that already holds the record."""

import contextlib
import subprocess
import sys
from pathlib import Path

import pytest
from samples import DUMP, RECORD, SOURCE, edit, errors, load, messages, page, snapshot, write

import ludarchive
from ludarchive.api.wrapper import unwrap
from ludarchive.archive import transaction
from ludarchive.importers.differences import differences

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
    (tmp_path / "dump").write_text(DUMP.replace('\\"', ""), encoding="utf-8")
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
        records = [{"Id": f"DLP.Evidence.{n}", "Rules": name, "Content": ""} for n in range(1, 120)]
        (tmp_path / name).write_text(page(*records), encoding="utf-8")
    command = [sys.executable, "-m", "ludarchive", "import", "--archive", empty.path]
    running = [subprocess.Popen([*command, tmp_path / n], stdout=subprocess.DEVNULL) for n in "ABC"]
    assert [each.wait() for each in running] == [0, 0, 0]
    records = ludarchive.open_archive(empty.path).records
    assert len(records) == 119 and len({record.rules for record in records}) == 1


@pytest.mark.parametrize("existed", [False, True])
def test_an_edit_after_a_killed_import_is_kept(empty, monkeypatch, caplog, existed):
    if existed:
        load(empty, page({"Rules": "Older."}))
    replace = Path.replace

    def dying(self, target):
        if target.name == "DLP.Evidence.9002.yaml":
            patch.setattr(transaction, "_undo", lambda root: None)
            raise KeyboardInterrupt
        return replace(self, target)

    with monkeypatch.context() as patch, contextlib.suppress(KeyboardInterrupt):
        patch.setattr(Path, "replace", dying)
        load(empty, page({}, {"Id": "DLP.Evidence.9002"}))
    after = edit(empty, FILE, "2x6 board.", "An hour of work.")
    assert [each.rules for each in after.records] == ["An hour of work.", "2x6 board."]
    assert not errors(after) and "your edits are kept" in caplog.text
    assert load(after, page()).unchanged == 1


def test_what_referred_to_a_replaced_anchor_keeps_its_value(empty):
    load(empty, page())
    edit(empty, FILE, "game: Trial", "Game: &name Trial")
    edit(empty, FILE, "confidence:", "ruleset: *name  # mine\nother: {a: &b B, c: *b}\nconfidence:")
    load(empty, page({"Game": "Test"}))
    record, text = empty.record(9001), (empty.path / FILE).read_text(encoding="utf-8")
    assert (record.game, record.ruleset) == ("Test", "Trial")
    assert "# mine" in text and "{a: &b B, c: *b}" in text


def row(location):
    return f'id,location\nA.1,"{location}"\n'


def on_a_page(location):
    return page({"Location": location})


@pytest.mark.parametrize(
    ("file", "first"),
    [(row, "9.03, 38.74; Eritrea"), (row, "9.03, 38.74"), (on_a_page, "9.03, 38.74; Eritrea")],
)
def test_a_corrected_place_loses_its_old_point(empty, file, first):
    load(empty, file(first))
    ((_, after),) = load(empty, file("Morocco")).changed
    assert after.location.model_dump() == {"text": "Morocco", "points": (), "regions": ("Morocco",)}


def test_two_pages_give_a_point_and_a_region_and_the_text_says_both(empty):
    for text in (on_a_page("9.03, 38.74"), POOR, on_a_page("9.03, 38.74")):
        load(empty, text)
    location = empty.record(9001).location
    assert (location.text, location.points) == ("9.03, 38.74; The Coast", ((9.03, 38.74),))


def test_a_date_that_is_no_longer_approximate(empty):
    for date in ("c. 1900", "1900"):
        load(empty, f"id,date\nA.1,{date}\n")
        assert str(empty.record("A.1").date) == date


def test_a_date_that_was_stored_unread_is_read_by_the_next_import(empty, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("ludarchive.archive.dates.Date.parts_of", lambda text: {})
        load(empty, "id,date\nA.1,c. 1900\n")
    assert empty.record("A.1").date.years == (None, None)
    assert "import it again" in messages(empty.check())
    assert load(empty, "id,date\nA.1,c. 1900\n").changed[0][1].date.years == (1900, 1900)


def test_a_language_that_was_guessed_wrongly_is_mended_by_the_next_import(empty, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("ludarchive.archive.quotations.guess_language", lambda text: "es")
        load(empty, page())
    (change,) = load(empty, page()).changed
    assert list(differences(*change)) == ["language: [-Spanish-] {+English+}"]
    edit(empty, FILE, "language: en", "language: sco")
    assert load(empty, page()).unchanged == 1


def test_what_is_dropped_from_a_row_is_kept_and_told(empty):
    load(empty, f'id,game,ages,source\nA.1,Trial,Child; Adult,"{SOURCE} | Another book"\n')
    update = load(empty, f'id,game,ages,source\nA.1,,Child,"{SOURCE}"\n')
    assert update.unchanged == 1 and [each.line for each in update.warnings] == [2, 2, 2]
    for words in ("“Adult” under “ages”", "“Trial” under “game”", "“Another book” under “sources”"):
        assert words in messages(update.warnings)
    assert not load(empty, "id,type\nA.1,Artifact\n").warnings


@pytest.mark.parametrize("order", [("sql", "txt"), ("txt", "sql")])
def test_a_games_two_names_change_no_digest(empty, shared, order):
    digests = set()
    for kind in order * 2:
        empty.import_files(shared / "inputs" / f"native-name.{kind}")
        digests.add(empty.record(9001).digest)
    assert len(digests) == 1


def test_a_native_name_in_other_letters_gives_way_to_the_plain_one(empty):
    dump = DUMP.replace("`Later` text", "`NativeName` text").replace("(7, 'x'", "(7, '試, 験'")
    native = page({"Game": "試, 験"}, {"Id": "DLP.Evidence.9002", "Game": "試, 験"})
    for text in (page({"Game": "試, 験"}), dump, native):
        load(empty, text)
    assert [each.game for each in empty.records] == ["Trial", "Trial"]
