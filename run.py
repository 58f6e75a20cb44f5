"""Set up whatever is needed, then serve the site or run the tests.

    python run.py serve          build the site, and open it in a browser
    python run.py serve --dlp    the same with the DLP's database, downloaded into `dlp`
    python run.py test           run the tests; with --all, also those of pages in a browser

It needs only Python 3.11 or later. Packages go into `.venv`, beside this file. Further arguments
go to `ludarchive serve` or to pytest.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
DLP = ROOT / "dlp"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python(*arguments: str) -> None:
    """Run the environment's Python, and stop here if it fails."""
    if status := subprocess.call([PYTHON, *arguments], cwd=ROOT):
        sys.exit(status)


def install(target: str) -> None:
    """Install this checkout, unless that has been done since its requirements last changed."""
    wanted = f"{ROOT} {target}".encode() + (ROOT / "pyproject.toml").read_bytes()
    receipt = VENV / f"installed-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if receipt.exists():
        return
    print(f"Installing into {VENV}. This is only needed once.", flush=True)
    if not (VENV / "pyvenv.cfg").exists() or not list(PYTHON.parent.glob("pip*")):
        venv.create(VENV, with_pip=True)
    python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target)
    receipt.touch()


def with_dlp(arguments: list[str]) -> list[str]:
    """Download the database into an archive of its own, and give the arguments that serve it."""
    if any(each.startswith("--archive") for each in arguments):
        print("Give --dlp or --archive, not both.", file=sys.stderr)
        sys.exit(2)
    if not (DLP / "archive.yaml").exists():
        python("-m", "ludarchive", "init", str(DLP))
    python("-m", "ludarchive", "download", "--archive", str(DLP))
    return ["--archive", str(DLP), *(each for each in arguments if each != "--dlp")]


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file may be run by an older one
        sys.exit("ludarchive needs Python 3.11 or later.")
    command, arguments = sys.argv[1:2], sys.argv[2:]
    if command == ["serve"]:
        install(".")
        if "--dlp" in arguments:
            arguments = with_dlp(arguments)
        python("-m", "ludarchive", "serve", *["--open"] * sys.stdout.isatty(), *arguments)
    elif command == ["test"]:
        install(".[dev]")
        python("scripts/chromium.py")
        python("scripts/citation_tools.py")
        python("scripts/firefox.py")
        scope = [] if "--all" in arguments else ["--ignore-glob=*/test_browser_*"]
        given = [each for each in arguments if each != "--all"]
        python("-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *scope, *given)
    else:
        print(__doc__, file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
