"""Attaching figures, and what becomes of them."""

import json
import zipfile

import pytest
from pictures import SAID, attach, halves, opened, saved
from samples import edit, errors, load, messages, page, snapshot, write

import ludarchive
from ludarchive.api.wrapper import unwrap
from ludarchive.publish.game_page import GamePage

RECORD = "DLP.Evidence.9001"
FILE = f"figures/{RECORD}/board.yaml"
GAME = (
    "name: Trial\nrecords: 9001\nquestions:\n  shape:\n    ask: Well?\n    so:\n      figure: {}\n"
)
BY_HAND = "format: 1\nimage: Scan 1.JPG\ncaption: A <b>\ncredit: B\nrights: C\nalt: D\n"


@pytest.fixture
def held(empty, cli):
    load(empty, page())
    attach(cli, empty, 9001)
    return ludarchive.open_archive(empty.path)


def test_a_figure_attached_either_way_is_published_and_outlasts_an_import(held, tmp_path):
    (held.path / f"figures/{RECORD}/Scan 1.JPG").write_bytes(saved(halves(), "TIFF"))
    archive = write(held, f"figures/{RECORD}/scan.yaml", BY_HAND)
    before = snapshot(archive.path / "figures")
    assert load(archive, page({"Rules": "2x7 board."})).changed
    assert snapshot(archive.path / "figures") == before and archive.check() == []
    archive.build(tmp_path / "site")
    html = (tmp_path / f"site/records/{RECORD}.html").read_text(encoding="utf-8")
    assert 'alt="Two halves"' in html and "A &lt;b&gt;" in html and "A. Tester · CC0" in html
    for figure in json.loads(archive.export())["figures"]:
        assert f'src="../{figure["image"]}"' in html
        assert opened((tmp_path / "site" / figure["image"]).read_bytes()).format == "PNG"


def test_attach_asks_for_what_is_missing_and_overwrites_nothing(held, cli, tmp_path):
    before = snapshot(held.path)
    assert "another --name" in attach(cli, held, 9001, status=1).stderr
    assert "figure's name" in attach(cli, held, 9001, "x", "--name", "../x", status=1).stderr
    assert "needs a caption" in attach(cli, held, 9001, "x", "--alt", " ", status=1).stderr
    assert "not an image" in attach(cli, held, 9001, "x", data=b"words", status=1).stderr
    assert "no record" in attach(cli, held, 9002, status=1).stderr
    assert snapshot(held.path) == before
    given = ("attach", 9001, tmp_path / "board.png", "--name", "again", "--archive", held.path)
    cli(*given, stdin="Its caption\nMe\nCC0\nHalves\n")
    assert "Its caption\nMe · CC0" in cli("show", 9001, "--archive", held.path).stdout


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("board.png", "Board.PNG", "board.yaml:2: There is no image in this folder called"),
        ("board.png", "../../archive.yaml", "board.yaml:2: There is no image in this folder"),
        ("alt: Two halves", "", "“alt” is missing"),
        ("rights: CC0", "rights: CC0\nsource: nobody", "board.yaml:6: There is no source"),
    ],
)
def test_a_faulty_figure_is_named(held, old, new, message):
    assert message in messages(errors(edit(held, FILE, old, new)))


def test_misplaced_images_are_named(held):
    (held.path / f"figures/{RECORD}").rename(held.path / "figures/9001")
    write(held, "figures/loose.png", "")
    told = messages(write(held, "figures/9001/spare.png", "").check())
    assert f"Call this folder {RECORD}." in told
    assert "loose.png: This is not read" in told and "spare.png: This is not read" in told


@pytest.mark.parametrize("whose", ["own", "record's", "record's source's", "own source's"])
def test_a_figure_obeys_redistribute(held, whose, cli, tmp_path):
    source = next((held.path / "sources").iterdir()).name
    if whose == "own source's":
        source = "atlas.yaml"
        write(held, "sources/atlas.yaml", "format: 1\nid: atlas\ntext: An atlas\n")
        edit(held, FILE, "format: 1", "format: 1\nsource: atlas")
    write(held, "games/trial.yaml", GAME.format("board 0 0 50 50"))
    if whose != "own":
        edit(held, FILE, "format: 1", "format: 1\nredistribute: true")
    file = {"own": FILE, "record's": f"records/{RECORD}.yaml"}.get(whose, f"sources/{source}")
    archive = edit(held, file, "format: 1", "format: 1\nredistribute: false")
    assert "board.png" in archive.export() and "board.png" in archive.export("jsonld")
    assert "board.png" not in archive.export(public=True) + archive.export("jsonld", public=True)
    archive.share("trial", out=tmp_path / "trial.zip")
    assert b"PNG" not in (tmp_path / "trial.zip").read_bytes()
    if whose != "own":
        return  # the site asks the same question, and a build is slow
    cli("build", "--zip", "site.zip", "--archive", archive.path)
    with zipfile.ZipFile(tmp_path / "site.zip") as site:
        assert not [name for name in site.namelist() if name.startswith("figures/")]
        assert not [n for n in site.namelist() if f"{RECORD}/board".encode() in site.read(n)]
        assert b"The image is not for redistribution" in site.read(f"records/{RECORD}.html")


@pytest.mark.parametrize(
    ("anchor", "message"),
    [
        ("bord", "Did you mean “board”?"),
        ("board 60 0 40.1 10", "Left and width come to 100.1"),
        ("board 0 250 10 10", "Top and height come to 260"),
        ("board 10 10 0 10", "no width, or no height"),
        ("board 1.2.3 10 10 10", "four numbers"),
        ("board 10 10 10", "left, top, width and height"),
    ],
)
def test_an_anchor_that_is_in_no_figure_is_an_error(held, anchor, message):
    (error,) = errors(write(held, "games/trial.yaml", GAME.format(anchor)))
    assert message in error.message and error.line in (6, 7)


def test_a_part_is_exported_as_an_annotation(held):
    archive = write(held, "games/trial.yaml", GAME.format("board 66.7 0 33.3 100"))
    graph = json.loads(archive.export("jsonld"))["@graph"]
    (target,) = (node["target"] for node in graph if node["type"] == "Annotation")
    assert target["selector"]["value"] == "xywh=percent:66.7,0,33.3,100"
    assert target["source"].endswith(f"{RECORD}.html#figure-board")


def test_a_figure_is_credited_to_its_maker_and_not_to_the_author_quoted(held):
    game = unwrap(write(held, "games/trial.yaml", GAME.format("board")).game("trial"))
    anchors = game.questions["shape"].answers["so"].anchors("stated")
    assert GamePage(game).names(anchors) == f"a figure ({SAID[SAID.index('--credit') + 1]})"
