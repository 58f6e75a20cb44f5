"""Sending games to a colleague, and taking theirs."""

import json
import zipfile

import pytest
from pictures import attach, halves, saved
from samples import QUOTATION, edit, errors, load, messages, page, snapshot, write, zipped

import ludarchive

RECORD = "DLP.Evidence.9001"
GAME, NOTES = "games/trial.yaml", f"notes/{RECORD}.yaml"
FIGURE, IMAGE = f"figures/{RECORD}/board.yaml", f"figures/{RECORD}/board.png"
TRIAL = """\
format: 1
name: Trial
records: [9001]
questionnaire: sowing
questions:
  rows:
    2: {quotation: two rows, translation: deux rangs, summary: 2x6}
  holes:
    6: {quotation: six holes, figure: board 0 0 50 100}
  counters:
    4: {conjectured: As is usual.}
"""
WRITTEN = f"""\
format: 1
record: 9001
notes:
  - {{kind: translation, by: Ann, text: On joue sur deux rangs de six trous.}}
  - {{by: Ann, text: The coast is not named in the book.}}
  - {{by: Ann, text: "Compare: {QUOTATION}"}}
"""


@pytest.fixture
def mine(empty, cli):
    load(empty, page())
    attach(cli, empty, 9001)
    write(empty, NOTES, WRITTEN)
    return write(empty, GAME, TRIAL)


@pytest.fixture
def theirs(tmp_path):
    """A colleague's archive, with nothing in it."""
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs/archive.yaml").write_text("title: Theirs\n", encoding="utf-8")
    return ludarchive.open_archive(tmp_path / "theirs")


@pytest.fixture
def send(mine, theirs, cli):
    def send(*options, sealed=False):
        cli("share", "trial", "--out", "trial.zip", *["--sealed"] * sealed, "--archive", mine.path)
        return cli("import", "trial.zip", *options, "--archive", theirs.path)

    return send


def members(path):
    with zipfile.ZipFile(path) as file:
        return {name: file.read(name) for name in file.namelist()}


def text_of(archive, file):
    return (archive.path / file).read_text(encoding="utf-8")


def faults(archive):
    return messages(errors(ludarchive.open_archive(archive.path)))


def test_a_game_arrives_whole_and_goes_on_as_the_same_bytes(mine, theirs, send, cli, tmp_path):
    before = snapshot(theirs.path)
    assert "The game trial: added." in send("--dry-run").stdout and snapshot(theirs.path) == before
    assert "1 record added" in send().stdout and faults(theirs) == ""
    arrived = snapshot(theirs.path)
    assert "The game trial: unchanged." in send().stdout and snapshot(theirs.path) == arrived
    cli("share", "trial", "--out", "onward.zip", "--archive", theirs.path)
    assert (tmp_path / "onward.zip").read_bytes() == (tmp_path / "trial.zip").read_bytes()
    before = snapshot(mine.path)
    assert (
        mine.import_files(tmp_path / "onward.zip").warnings == [] and snapshot(mine.path) == before
    )
    assert load(theirs, page({"Rules": "2x6 board. More."})).changed  # it is no edit by hand


def test_a_sealed_file_holds_no_word_of_a_record(mine, theirs, send, cli, tmp_path):
    left_out = " ".join(mine.share("trial", out=tmp_path / "trial.zip", sealed=True))
    assert all(each in left_out for each in ("The translation", "A note", "The image"))
    whole = (tmp_path / "trial.zip").read_bytes()
    assert not [each for each in b"two six 2x6 deux winner PNG Tester,".split() if each in whole]
    assert b"The coast is not named" in whole
    send(sealed=True)
    assert faults(theirs) == ""
    edit(mine, FIGURE, "format: 1", "format: 1\nredistribute: true")
    assert "image: comes now" in send(sealed=True).stdout
    cli("build", "--out", "site", "--archive", theirs.path)
    assert 'class="part' in (tmp_path / "site/games/trial.html").read_text(encoding="utf-8")
    assert "The game trial: unchanged." in send().stdout  # now with its record and translation
    cli("open", "trial", "--archive", theirs.path)
    assert text_of(theirs, GAME) == TRIAL


def test_a_game_that_rests_on_a_figure_alone_needs_no_record(mine, theirs, send):
    write(
        mine,
        GAME,
        "name: Trial\nrecords: 9001\nquestions: {lines: {ask: Well, so: {figure: board}}}",
    )
    assert "The game trial: added." in send(sealed=True).stdout and faults(theirs) == ""


def test_what_is_not_for_redistribution_stays_at_home(mine, theirs, send, tmp_path):
    source = next((mine.path / "sources").iterdir()).name
    edit(mine, f"sources/{source}", "format: 1", "format: 1\nredistribute: false")
    send()
    whole = (tmp_path / "trial.zip").read_bytes()
    assert not [each for each in (b"two rows", b"deux", b"winner", b"PNG") if each in whole]
    arrived = ludarchive.open_archive(theirs.path)
    assert arrived.record(9001).rules == "2x6 board." and faults(theirs) == ""
    assert "sealed phrase" not in messages(arrived.check())
    load(arrived, page())
    assert (
        arrived.record(9001).quotation == QUOTATION and arrived.record(9001).redistribute is False
    )
    before = snapshot(mine.path)
    ludarchive.open_archive(mine.path).import_files(tmp_path / "trial.zip", replace=True)
    changed = {
        path.as_posix() for path, data in before.items() if snapshot(mine.path)[path] != data
    }
    assert changed <= {FIGURE, "imported.json"} and "image: board.png" in text_of(mine, FIGURE)


def revise(archive, word):
    edit(archive, GAME, "As is usual.", f"As is {word}.")
    edit(archive, NOTES, "in the book", f"in the {word} book")
    edit(archive, f"records/{RECORD}.yaml", "2x6 board.", f"2x6 board, {word}.")
    (archive.path / IMAGE).write_bytes(saved(halves((len(word) * 10, 40))))


def test_a_revision_is_shown_and_taken_and_the_old_is_set_aside(mine, theirs, send):
    send()
    old = {(theirs.path / file).read_bytes() for file in (GAME, NOTES, IMAGE)}
    revise(mine, "common")
    told = send().stdout
    assert "-    4: {conjectured: As is usual.}\n  +    4: {conjectured: As is common.}" in told
    assert "{+common+} book" in told and "image: another" in told and "1 changed" in told
    assert old <= set(snapshot(theirs.path / "replaced").values())
    assert text_of(theirs, NOTES).count("The coast") == 1 and faults(theirs) == ""


def test_what_was_edited_is_kept_until_it_is_replaced(mine, theirs, send):
    send()
    revise(mine, "common")
    revise(theirs, "rare")
    before = snapshot(theirs.path)
    done = send()
    assert done.stdout.count("yours is kept") == done.stderr.count("--replace") == 4
    assert "[-rare-] {+common+}" in done.stdout and snapshot(theirs.path) == before
    send("--replace")
    assert set(before.values()) - set(snapshot(theirs.path).values()) == {
        before[(theirs.path / "imported.json").relative_to(theirs.path)]
    }
    assert [(theirs.path / each).read_bytes() for each in (GAME, IMAGE)] == [
        (mine.path / each).read_bytes() for each in (GAME, IMAGE)
    ]


def test_two_translations_stand_side_by_side(theirs, send, cli):
    load(theirs, page())
    own = "# Mine\nrecord: 9001\nnotes: {kind: translation, by: Bo, text: Zwei Reihen.}\n"
    write(theirs, NOTES, own)
    assert send().stderr == "" and faults(theirs) == ""
    assert all(each in text_of(theirs, NOTES) for each in ("# Mine", "Zwei Reihen", "deux rangs"))


def test_no_restriction_is_lifted(mine, theirs, send):
    send()
    source = f"sources/{next((mine.path / 'sources').iterdir()).name}"
    for file in (source, FIGURE, f"records/{RECORD}.yaml"):
        edit(theirs, file, "format: 1", "format: 1\nredistribute: false")
        edit(mine, file, "format: 1", "format: 1\nredistribute: true")
    revise(mine, "common")
    edit(mine, source, "format: 1", "format: 1\nnote: Seen.")
    send("--replace")
    for file in (source, FIGURE, f"records/{RECORD}.yaml"):
        assert "redistribute: false" in text_of(theirs, file)
    assert "Seen." in text_of(theirs, source)


def test_it_may_be_unzipped_or_zipped_again_or_come_with_its_record(mine, theirs, tmp_path):
    mine.share("trial", out=tmp_path / "trial.zip")
    files = members(tmp_path / "trial.zip")
    with zipfile.ZipFile(tmp_path / "trial.zip") as file:
        file.extractall(tmp_path / "unzipped")
    again = {f"trial/{name}": data for name, data in files.items()} | {"__MACOSX/._x": b"x"}
    (tmp_path / "again.zip").write_bytes(zipped(again))
    (tmp_path / "page.txt").write_text(page(), encoding="utf-8")
    update = theirs.import_files(
        *(tmp_path / each for each in ("unzipped", "again.zip", "page.txt"))
    )
    assert [each.outcome for each in update.arrivals] == ["added"] * 3 + ["unchanged"] * 3
    assert update.warnings == [] and faults(theirs) == ""
    assert f"records/{RECORD}" in json.loads(text_of(theirs, "imported.json"))["files"]


def test_a_faulty_file_changes_nothing(mine, theirs, tmp_path):
    mine.share("trial", out=tmp_path / "trial.zip")
    files, contents = members(tmp_path / "trial.zip"), "ludarchive-shared.yaml"
    before = snapshot(theirs.path)

    def listing(name):
        return {**files, name: b"a: b", contents: files[contents] + f"- {name}\n".encode()}

    for changed, message in (
        (listing("../outside.yaml"), "has no place"),
        (listing("archive.yaml"), "has no place"),
        (listing("games/con.yaml"), "has no place"),
        (listing("games/TRIAL.yaml"), "has no place"),
        ({k: v for k, v in files.items() if k != IMAGE}, "is missing"),
        ({**files, IMAGE: b"words"}, "board.png: This is not an image"),
        ({**files, GAME: files[GAME].replace(b"rows:", b"rowz:")}, "trial.yaml:6"),
        ({**files, contents: files[contents].replace(b": 1", b": 2")}, "Upgrade ludarchive"),
    ):
        with pytest.raises(ludarchive.LudarchiveError, match=message):
            load(theirs, zipped(changed))
    with pytest.raises(ludarchive.LudarchiveError, match="cut short"):
        load(theirs, (tmp_path / "trial.zip").read_bytes()[:-200])
    with pytest.raises(ludarchive.LudarchiveError, match="Name a new file"):
        mine.share("trial", out=mine.path / GAME)
    assert snapshot(theirs.path) == before
