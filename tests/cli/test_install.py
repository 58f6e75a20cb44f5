"""The package as a user installs it, away from the checkout."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from folders import ROOT
from samples import snapshot

import ludarchive
from ludarchive.play import compiled

PACKAGED = (
    "src",
    "evidence",
    "corpus",
    "site",
    "mkdocs.yml",
    "pyproject.toml",
    "README.md",
    ".gitignore",
)


def run(*command, cwd):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", cwd=ROOT)  # by way of the sdist
    return next((folder / "dist").glob("*.whl"))


def git_url(folder):
    """A repository of the working tree, so that what is tested need not be committed."""
    repository = folder / "repository"
    repository.mkdir()
    for name in PACKAGED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, repository / name)
    author = (
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    )
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "Test")):
        run("git", *command, cwd=repository)
    return f"git+{repository.as_uri()}"


def contents(wheel):
    with zipfile.ZipFile(wheel) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def test_a_git_address_gives_the_same_package(wheel, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", git_url(tmp_path), cwd=tmp_path)
    assert contents(next(tmp_path.glob("*.whl"))) == contents(wheel)


def test_an_installed_package_builds_this_site(wheel, site, tmp_path, monkeypatch):
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    scripts = tmp_path / "venv" / Path(sys.executable).parent.name
    python = scripts / Path(sys.executable).name
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-compile",
        wheel,
        cwd=tmp_path,
    )
    run(scripts / "ludarchive", "build", "--out", "site", cwd=tmp_path)
    assert snapshot(tmp_path / "site") == snapshot(site)
    monkeypatch.delenv("LUDARCHIVE_CORPUS")
    assert "Motiq" in run(scripts / "ludarchive", "cite", "motiq", cwd=tmp_path)


def test_the_committed_kernel_is_not_stale():
    assert compiled.source_digest() in compiled.MANIFEST.read_text(encoding="utf-8"), (
        "Run: python scripts/build_kernel.py"
    )


def test_the_public_names_are_all_in_the_manual():
    manual = (ROOT / "site/manual/python.md").read_text(encoding="utf-8")
    assert [name for name in ludarchive.__all__ if f"`{name}" not in manual] == []
