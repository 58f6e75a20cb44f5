"""Running the `ludarchive` command through its real `main`, and keeping what it prints."""

import io
import os
import subprocess
import sys

import pytest

from ludarchive.cli import main


def checked(run, folder, *arguments, status=0, stdin="", within=""):
    settings = {"XDG_CACHE_HOME": str(folder / "cache"), "COLUMNS": "80"}
    done = run(list(map(str, arguments)), folder / within, settings, stdin)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def in_a_new_process(arguments, folder, settings, stdin):
    return subprocess.run(
        [sys.executable, "-m", "ludarchive", *arguments],
        cwd=folder,
        env={**os.environ, **settings},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def in_this_process(arguments, folder, settings, stdin):
    """The streams start as on Windows, so `main` must set them up."""
    out, errors = (io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n") for _ in range(2))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for name, value in settings.items():
            patch.setenv(name, value)
        patch.setattr(sys, "argv", ["ludarchive", *arguments])
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        patch.setattr(sys, "stdout", out)
        patch.setattr(sys, "stderr", errors)
        patch.setattr(sys, "excepthook", sys.excepthook)  # which typer replaces
        with pytest.raises(SystemExit) as ended:
            main()
    printed = (each.detach().getvalue().decode().replace("\r\n", "\n") for each in (out, errors))
    return subprocess.CompletedProcess(arguments, ended.value.code or 0, *printed)
