"""The site that `serve` shows, which is written as it is asked for."""

import pytest
from samples import edit, snapshot

from ludarchive import LudarchiveError
from ludarchive.editing.live_site import LiveSite
from ludarchive.games.library import Library


def test_after_any_edits_it_is_the_site_that_a_build_gives(archive, tmp_path):
    (tmp_path / "live").mkdir()
    live = LiveSite(Library(archive.path), tmp_path / "live", drafts=False)

    def fetched(address):
        live.write(address)
        return (live.out / address).is_file() and (live.out / address).read_bytes()

    live.refresh()
    assert all(map(fetched, ("index.html", "games.html", "games/felli.html", "games/kalah.html")))
    edit(archive, "archive.yaml", "Working copy", "Second copy")
    live.refresh()
    andada, games = live.library.game("andada"), fetched("games.html")

    edit(archive, "games/felli.yaml", "name: Felli", "name: [Felly")
    with pytest.raises(LudarchiveError):
        live.refresh()
    assert fetched("games.html") == games and b"Felli" in fetched("boards/felli.html")

    edit(archive, "games/felli.yaml", "[Felly", "Felly")
    (archive.path / "games/kalah.yaml").rename(archive.path / "games/kalaha.yaml")
    live.refresh()
    assert live.library.game("andada") is andada and not fetched("games/kalah.html")
    archive.build(tmp_path / "built")
    built = {path: data for path, data in snapshot(tmp_path / "built").items() if data}
    assert [path for path in built if fetched(path.as_posix()) != built[path]] == []
