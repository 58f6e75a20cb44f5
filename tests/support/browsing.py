"""Fixtures for the tests that run in a browser."""

import contextlib
import os
import socket
import subprocess
import sys
import time

import bidi
import pytest
from chromium import system_chromium
from firefox import system_firefox
from game_pages import status
from playwright.sync_api import expect, sync_playwright
from reader import ChromiumTab, Reader


@pytest.fixture(scope="session")
def browser():
    """With no Chromium this fails, and never skips. `python run.py test` installs one."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=system_chromium())


@pytest.fixture
def visit(browser):
    """Opens pages, and fails the test on a console error or on a request that leaves the site."""
    faults, contexts = [], []

    def open_page(address, width=1440, height=900, **options):
        address = address if isinstance(address, str) else address.as_uri()
        options.setdefault("reduced_motion", "reduce")
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        own = ("file:", "blob:", "data:", "/".join(address.split("/")[:3]) + "/")
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "request", lambda request: request.url.startswith(own) or faults.append(request.url)
        )
        page.set_default_timeout(20_000)
        page.goto(address)
        if options.get("java_script_enabled", True):
            page.evaluate("document.fonts.ready.then(() => {})")  # they move the lines
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def game_page(visit, site):
    """Opens a game's page, and waits for its board."""

    def open_game(name, fragment="", base=None, **options):
        page = visit(f"{base or site.as_uri()}/games/{name}.html{fragment}", **options)
        if options.get("java_script_enabled", True):
            expect(status(page)).not_to_be_empty()
        return page

    return open_game


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    if not (program := system_firefox()):
        reason = "There is no Firefox. Install it, or set FIREFOX to its path."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with bidi.running(program, tmp_path_factory.mktemp("firefox")) as running:
        yield running


@pytest.fixture(params=["chromium", "firefox"])
def read_page(request):
    """Opens a page in each browser. Firefox has a back/forward cache, and this Chromium none."""
    with contextlib.ExitStack() as tabs:

        def open_page(address, width=1440, height=900):
            if firefox:
                tab = tabs.enter_context(
                    contextlib.closing(bidi.FirefoxTab(firefox, width, height))
                )
                tab.goto(address)
            else:
                tab = ChromiumTab(visit(address, width, height))
            return Reader(tab)

        firefox = request.param == "firefox" and request.getfixturevalue("firefox")
        visit = request.param == "chromium" and request.getfixturevalue("visit")
        yield open_page
    if firefox:
        errors, firefox.errors = firefox.errors, []
        assert errors == []


@pytest.fixture
def read_game(read_page, site):
    def open_game(name, fragment="", width=1440, height=900):
        reader = read_page(f"{site.as_uri()}/games/{name}.html{fragment}", width, height)
        reader.sees("#board-pane .status strong")
        return reader

    return open_game


@pytest.fixture(scope="module")
def launch(tmp_path_factory):
    """Starts a server on a free port of the loopback, and gives its address."""
    servers = []

    def start(*command, cwd):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        arguments = [sys.executable, "-m", *(str(each).format(port=port) for each in command)]
        scratch = {"TMPDIR": str(tmp_path_factory.mktemp("served"))}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        servers.append(subprocess.Popen(arguments, cwd=cwd, env=os.environ | scratch, **quiet))
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    return f"http://127.0.0.1:{port}"
            assert servers[-1].poll() is None, "The server stopped."
            time.sleep(0.1)
        pytest.fail("The server did not start.")

    yield start
    for server in servers:
        server.terminate()
        server.wait()
