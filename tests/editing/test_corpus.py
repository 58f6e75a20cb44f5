"""The games that ship sealed, without the DLP's records and with them."""

import pytest
from samples import edit, errors, messages

import ludarchive
from ludarchive import bundled
from ludarchive.archive import documents
from ludarchive.archive.store import Store
from ludarchive.editing.sealing import opened, phrases_sealed, sealed
from ludarchive.games.game import Game
from ludarchive.games.gamefile import GameFile
from ludarchive.reconcile.checks import check_game

FILES = sorted(bundled.CORPUS.glob("*.yaml"))


def game_of(text, path, store):
    document = documents.parse(text, path)
    return Game(path.stem, document.validate(GameFile), document, store)


def test_a_new_archive_includes_them_and_is_sound(tmp_path):
    archive = ludarchive.create_archive(tmp_path / "new")
    assert FILES and {path.stem for path in FILES} <= set(archive.games)
    assert errors(archive) == []
    mistyped = edit(archive, "archive.yaml", "include: corpus", "include: corpse")
    assert "“include” should be 'corpus'" in messages(errors(mistyped))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_opens_whole_and_seals_to_the_same_bytes(path, dlp):
    text, store = path.read_text(encoding="utf-8"), Store(dlp.path)
    shipped = game_of(text, path, store)
    spelt = game_of(opened(shipped), path, store)
    assert phrases_sealed(shipped.file)[1] == phrases_sealed(spelt.file)[0] == 0
    assert sealed(spelt) == text
    assert [each for each in check_game(spelt) if each.severity == "error"] == []
