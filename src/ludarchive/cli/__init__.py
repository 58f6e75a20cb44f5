"""The `ludarchive` command. Each subcommand is a thin module of its own."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from ..errors import LudarchiveError
from .output import warn

COMMANDS = {
    "Evidence": ("init", "import", "check", "audit", "export"),
    "Finding and citing": ("list", "search", "show", "cite"),
    "Games": ("draft", "reconcile", "play", "compare", "simulate", "study", "perft"),
    "The site": ("build", "serve", "schemas"),
}

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for panel, names in COMMANDS.items():
    for name in names:
        module = import_module(f"{__name__}.{name}{'_' * (name in ('import', 'list'))}")
        app.command(name, rich_help_panel=panel)(module.command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"ludarchive {version('ludarchive')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """An evidence archive and rules reconciler for traditional board games."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        app(prog_name="ludarchive")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except LudarchiveError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))


def _fail(message: str) -> NoReturn:
    warn(message)
    sys.exit(1)
