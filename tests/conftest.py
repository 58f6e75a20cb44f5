import compileall
import gc
import os
from functools import partial
from pathlib import Path

import commands
import pytest
from filelock import FileLock
from folders import ROOT
from hypothesis import settings

import ludarchive

pytest_plugins = ["browsing"]

gc.set_threshold(100_000)  # as the command does
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# So that they neither change nor slow as the corpus grows, tests and the processes that they start
# see none of it. Those of `editing/test_corpus.py` see it all.
os.environ["LUDARCHIVE_CORPUS"] = os.devnull


def pytest_sessionstart():
    """Under PYTHONDONTWRITEBYTECODE, each process that a test starts would compile the package."""
    if not os.environ.get("PYTEST_XDIST_WORKER"):
        compileall.compile_dir(Path(ludarchive.__file__).parent, quiet=1)


@pytest.fixture(scope="session")
def shared():
    """Reference data that lies beside the checkout, and is no part of it."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        reason = f"The reference data is not in {folder}."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    return folder


@pytest.fixture(scope="session")
def founding():
    """The project's own archive. Tests only read it."""
    return ludarchive.open_archive(ROOT / "evidence")


@pytest.fixture
def archive(tmp_path):
    """A copy of the founding archive that a test may change."""
    return ludarchive.create_archive(tmp_path / "archive")


@pytest.fixture
def empty(tmp_path):
    return ludarchive.create_archive(tmp_path / "empty", empty=True)


@pytest.fixture(params=["wasm", "python"])
def kernel(request, monkeypatch):
    """Runs a test on the compiled kernel and on the uncompiled one."""
    monkeypatch.setenv("LUDARCHIVE_KERNEL", request.param)


@pytest.fixture
def cli(tmp_path):
    """Runs the command in a scratch folder, within this process, and checks its exit status."""
    return partial(commands.checked, commands.in_this_process, tmp_path)


@pytest.fixture
def cli_process(tmp_path):
    """The same in a process of its own, which costs a second."""
    return partial(commands.checked, commands.in_a_new_process, tmp_path)


def once(tmp_path_factory, name, make):
    """A folder that is made once, however many processes share the run."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / name
    with FileLock(f"{folder}.lock"):
        if not Path(f"{folder}.done").exists():
            make(folder)
            Path(f"{folder}.done").touch()
    return folder


@pytest.fixture(scope="session")
def site(founding, tmp_path_factory):
    return once(tmp_path_factory, "site", founding.build)


@pytest.fixture(scope="session")
def dlp(shared, tmp_path_factory):
    """The founding archive with the whole database imported. Tests only read it."""

    def make(folder):
        archive = ludarchive.create_archive(folder)
        archive.import_files(shared / "dlp" / "ludiiGames.sql", shared / "dlp" / "regions")

    return ludarchive.open_archive(once(tmp_path_factory, "dlp", make))


@pytest.fixture(scope="session")
def dlp_site(dlp, tmp_path_factory):
    return once(tmp_path_factory, "dlp-site", lambda folder: dlp.build(folder, drafts=True))
