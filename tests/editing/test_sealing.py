"""Sealing a game's file and opening it again."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from samples import DUMP, edit, errors, load, messages, page, write

import ludarchive
from ludarchive.archive import documents
from ludarchive.archive.records import Record
from ludarchive.archive.store import Store
from ludarchive.editing.sealing import opened, phrases_sealed, sealed
from ludarchive.games.game import Game
from ludarchive.games.gamefile import GameFile
from ludarchive.games.witnesses import anchors_in
from ludarchive.reconcile.anchors import Texts

AWKWARD = [
    *"\"',:#[]{}&*!|>%@`-?\\\n\t\xa0\u2028é𝔸…",
    ": ",
    " #",
    " ",
    "\r\n",
    "...",
    "--- ",
    "''",
    "e\u0301",
]
pieces = st.lists(st.sampled_from(AWKWARD), max_size=4).map("".join)
# Each holds its own marker, and so stands once.
phrases = st.tuples(pieces, pieces, pieces)
LAYOUTS = [
    "      summary: {}  # kept\n",
    "      stated: {{summary: {}}}\n",
    "      summary: [{}, &twice also]\n      implied: {{summary: *twice}}\n      reason: So.\n",
    "      stated:\n        - summary 9001: !!str {}\n",
    "      summary: >-  # kept\n        {block}\n\n",
    "      summary:\n        - |\n          {block}\n",
]
TRIAL = """\
format: 1
name: Trial  # its usual name
records: [9001]
questionnaire: sowing
questions:
  rows:
    2: {quotation: two rows, translation: deux rangs, summary: &size 2x6}
  holes:
    6:
      quotation: [six holes]
      summary: *size
  counters:
    4: {conjectured: As is usual.}
readings:
  summary: {}
# - quotation: and the first to fill them is the winner.
# - summary: "2x6 board."  # used above
context: {quotation: The game … played}
"""
NOTES = "format: 1\nrecord: 9001\nnotes: {kind: translation, by: Me, text: Sur deux rangs.}\n"


def game_of(text, store):
    document = documents.parse(text, Path("trial.yaml"))
    return Game("trial", document.validate(GameFile), document, store)


def spans(game):
    return [Texts(game).locate(anchor).span for _, anchor in anchors_in(game.file)]


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(phrases, st.sampled_from(LAYOUTS)), min_size=1, max_size=3), phrases)
@example([(("", ", ", ": #"), each) for each in LAYOUTS], ("", "", ""))
def test_opening_and_sealing_again_changes_no_byte(empty, chosen, ends):
    texts = [f"{a}zq{n}x{b}zq{n}y{c}" for n, ((a, b, c), _) in enumerate([*chosen, (ends, "")])]
    store = Store(empty.path)
    record = Record(id="DLP.Evidence.9001", rules=" also ".join([" / ".join(texts), "the end"]))
    store.records.assume(
        documents.Document(Path(f"{record.id}.yaml"), "", record.model_dump(exclude_defaults=True))
    )
    text = "format: 1\nname: Trial\nrecords: 9001\nquestions:\n"
    for number, (_, layout) in enumerate(chosen):
        phrase = " ".join(texts[number].split())
        answer = layout.format(json.dumps(phrase, ensure_ascii=False), block=phrase)
        text += f"  q{number}:\n    ask: Well?\n    so:\n{answer}"
    text += f"# - summary: {' '.join(texts[0].split())}\n"
    text += f"context: {{summary: {json.dumps(f'zq{len(chosen)}y … the end')}}}\n"
    first = game_of(text, store)
    once = sealed(first)
    assert "zq" not in once and "also" not in once and sealed(game_of(once, store)) == once
    assert [once.count(each) for each in ("# kept", "*twice")] == [
        text.count(each) for each in ("# kept", "*twice")
    ]
    again = game_of(opened(game_of(once, store)), store)
    assert "sealed" not in again.document.text and spans(again) == spans(first)
    assert sealed(again) == once


@pytest.fixture
def trial(empty):
    load(empty, page())
    write(empty, "notes/DLP.Evidence.9001.yaml", NOTES)
    return write(empty, "games/trial.yaml", TRIAL)


@pytest.fixture
def corpus(trial, cli, tmp_path, monkeypatch):
    """A new archive, which includes a corpus of that one game."""
    cli("seal", "trial", "--out", "corpus", "--archive", trial.path)
    monkeypatch.setenv("LUDARCHIVE_CORPUS", str(tmp_path / "corpus"))
    archive = ludarchive.create_archive(tmp_path / "new", empty=True)
    assert archive.games == []
    return edit(archive, "archive.yaml", "format: 1", "format: 1\ninclude: corpus")


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_commands_keep_comments_aliases_and_the_ends_of_lines(trial, cli, tmp_path, ending):
    own, copy, at = (
        trial.path / "games/trial.yaml",
        tmp_path / "copy.yaml",
        ("--archive", trial.path),
    )
    own.write_bytes(original := TRIAL.replace("\n", ending).encode())
    cli("seal", "trial", "--out", copy, *at)
    once = copy.read_bytes()
    assert not [each for each in b"two deux six 2x6 winner played".split() if each in once]
    assert b"# its usual name" in once and b"# used above" in once and b"*size" in once
    own.write_bytes(once)
    cli("open", "trial", *at)
    assert own.read_bytes() == original
    cli("seal", "trial", "--out", copy, *at)
    assert copy.read_bytes() == once
    assert "no sealed file" in cli("seal", "trial", "--out", own, *at, status=1).stderr


def test_an_alias_shared_with_prose_or_another_text_is_written_out(trial):
    edit(trial, "records/DLP.Evidence.9001.yaml", "2x6 board.", "2x6 board, in two rows.")
    text = TRIAL.replace("quotation: two rows", "says: &a two rows, quotation: *a")
    game = game_of(text.replace("summary: *size", "summary: *a"), Store(trial.path))
    once = game_of(sealed(game), game.store)
    assert spans(once) == spans(game) and phrases_sealed(once.file) == (6, 0)
    assert once.file.questions["rows"].answers["2"].says == "two rows"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "As is usual.",
            "It is played on TWO rows of six holes and the first",
            "yaml:13: This repeats",
        ),
        (
            "readings:",
            "# GAME IS PLAYED ON TWO\n# ROWS OF SIX HOLES AND\nreadings:",
            "yaml:14: This repeats",
        ),
        ("six holes", "seven holes", "yaml:10: “seven holes” does not occur"),
    ],
)
def test_nothing_is_written_that_holds_a_records_words(trial, cli, tmp_path, old, new, message):
    at = ("--archive", edit(trial, "games/trial.yaml", old, new).path)
    assert message in cli("seal", "trial", "--out", "out", *at, status=1).stderr
    assert message in cli("share", "trial", "--sealed", "--out", "out", *at, status=1).stderr
    assert not (tmp_path / "out").exists()


def test_an_included_game_opens_once_its_record_comes(corpus, cli):
    at = ("--archive", corpus.path)
    assert corpus.games == ["trial"] and errors(corpus) == []
    assert "ludarchive download" in cli("open", "trial", *at, status=1).stderr
    assert "six holes" not in cli("reconcile", "trial", *at).stdout
    load(corpus, DUMP)
    assert "six holes" in cli("reconcile", "trial", *at).stdout
    assert "1 sealed phrase" in cli("open", "trial", *at).stderr  # of the translation
    own = edit(corpus, "games/trial.yaml", "name: Trial", "name: My own")
    assert own.games == ["trial"] and own.game("trial").name == "My own"


def test_a_draft_that_hides_an_included_game_says_so(corpus, cli):
    load(corpus, page())
    at = ("--archive", corpus.path)
    assert "hides" not in cli("draft", 9001, "--name", "other", *at).stderr
    assert "hides the corpus's own “trial”" in cli("draft", 9001, *at).stderr


def test_a_games_address_leads_to_its_records_under_another_name(trial, tmp_path):
    (trial.path / "games/trial.yaml").rename(trial.path / "games/trial-of-the-coast.yaml")
    trial.build(tmp_path / "site")
    former = (tmp_path / "site/games/trial.html").read_text(encoding="utf-8")
    assert 'href="../games/trial-of-the-coast.html"' in former and "Nobody has yet" not in former
    assert "records/DLP.Evidence.9001.html" in former


def test_an_import_that_moves_or_removes_a_sealed_phrase_stops_nothing(corpus, cli):
    load(corpus, page())
    content = 'Later: "Look! The game is played on two rows of seven holes, in two rows." Tester 1950: 12.'
    update = load(corpus, page({"Content": content.replace(", in two rows", "")}))
    assert len(update.changed) == 1 and errors(corpus) == []
    assert [each.line for each in update.warnings if "no longer" in each.message] == [10]
    assert "two rows" in cli("reconcile", "trial", "--archive", corpus.path).stdout
    load(corpus, page({"Content": content.replace("Look! ", "")}))
    assert "3 sealed phrases" in cli("open", "trial", "--archive", corpus.path).stderr
    assert errors(ludarchive.open_archive(corpus.path)) == [], messages(corpus.check())
