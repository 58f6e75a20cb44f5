"""`download`, against a server on loopback."""

import hashlib
import runpy
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from folders import ROOT
from samples import DUMP, KML, snapshot

from ludarchive.editing import dlp_files, downloading

OUTLINE = "/regions/The%20Coast.kml"
FILES = {"/ludiiGames.sql": DUMP.encode(), OUTLINE: KML.encode()}


def digest(data):
    return hashlib.sha256(data).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        data, fault = FILES[self.path], self.path == OUTLINE and self.server.fault
        if fault == "refusal":
            return self.send_error(403)
        if fault not in ("silence", "hang-up"):
            self.send_response(200)
            self.send_header("Content-Length", len(data))
            self.end_headers()
            changed = {"cut": data[:50], "stall": data[:50], "other": data.swapcase()}
            self.wfile.write(changed.get(fault, data))
        if fault in ("silence", "stall"):
            self.server.ended.wait()
        return None

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path):
    """It stands in for the real addresses too, so that no test can reach them."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.fault, server.ended = [], None, threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}"
        listed = tmp_path / "outlines.tsv"
        listed.write_text(f"{digest(FILES[OUTLINE])}\t{len(KML)}\tThe Coast.kml\n")
        monkeypatch.setattr(dlp_files, "OUTLINES", listed)
        monkeypatch.setattr(dlp_files, "DUMP_FOLDER", server.address)
        monkeypatch.setattr(dlp_files, "OUTLINE_FOLDER", f"{server.address}/regions")
        monkeypatch.setattr(dlp_files, "DUMP_SHA256", digest(DUMP.encode()))
        monkeypatch.setattr(downloading, "user_cache_path", lambda _: tmp_path / "cache")
        monkeypatch.delenv("LUDARCHIVE_DOWNLOAD_FROM", raising=False)
        monkeypatch.delenv("LUDARCHIVE_DOWNLOAD_SHA256", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.ended.set()
        server.shutdown()


def test_it_imports_and_fetches_again_only_what_is_damaged(cli, empty, server, tmp_path):
    done = cli("download", "--archive", empty.path)
    assert done.stdout == "1 record added, 0 changed, 0 unchanged.\n1 outline added or changed.\n"
    (tmp_path / "cache/downloads/The Coast.kml").write_text("damaged")
    assert "1 unchanged" in cli("download", "--archive", empty.path).stdout
    assert server.asked == [*FILES, OUTLINE]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("refusal", "refused: 403 Forbidden"),
        ("hang-up", "closed the connection"),
        ("cut", "was cut"),
        ("silence", "stalled"),
        ("stall", "stalled"),
        ("other", "digest differs"),
    ],
)
def test_a_failure_is_named_and_changes_nothing(fault, cause, cli, empty, server, tmp_path):
    downloading.fetch(dlp_files.dlp_files()[:1], 30, lambda *_: None)
    server.fault, before = fault, snapshot(empty.path)
    timeout = 0.5 if cause == "stalled" else 30
    said = cli("download", "--archive", empty.path, "--timeout", timeout, status=1).stderr
    assert cause in said and OUTLINE in said
    assert snapshot(empty.path) == before
    assert [each.name for each in (tmp_path / "cache/downloads").iterdir()] == ["ludiiGames.sql"]


def test_a_mirror_may_hold_another_dump(cli, empty, server, monkeypatch):
    monkeypatch.setattr(dlp_files, "DUMP_SHA256", "0" * 64)
    monkeypatch.setattr(dlp_files, "DUMP_FOLDER", f"{server.address}/elsewhere")
    command = ("download", "--archive", empty.path, "--from", f"{server.address}/")
    assert "digest differs" in cli(*command, status=1).stderr
    assert "1 record added" in cli(*command, "--sha256", digest(DUMP.encode())).stdout


def test_nothing_is_fetched_in_vain(cli, server):
    assert "read-only" in cli("download", status=1).stderr
    cli("download", "--from", "regions", status=2)
    cli("download", "--sha256", "abc", status=2)
    assert not server.asked


def test_progress_rises_to_the_whole():
    told = []
    downloading.fetch(dlp_files.dlp_files(), 30, lambda done, total: told.append(done / total))
    assert told == sorted(told) and 0 < told[0] < told[-1] == 1


def test_run_py_starts_fills_and_serves_an_archive(cli, monkeypatch, tmp_path):
    main, served, folder = runpy.run_path(str(ROOT / "run.py"))["main"], [], tmp_path / "dlp"

    def python(_option, _module, command, *arguments):
        served.append(arguments[-4:]) if command == "serve" else cli(command, *arguments)

    main.__globals__.update(python=python, install=lambda _: None, DLP=folder)
    monkeypatch.setattr(sys, "argv", ["run.py", "serve", "--dlp", "--port", "8001"])
    main()
    main()
    assert (folder / "records/DLP.Evidence.9001.yaml").exists()
    assert served == [("--archive", str(folder), "--port", "8001")] * 2
