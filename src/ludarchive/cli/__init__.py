"""The `ludarchive` command. Each subcommand is a thin module of its own."""

import atexit
import errno
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperCommand

from ..errors import LudarchiveError
from .output import warn
from .terminal import guarded, visible

COMMANDS = {
    "Evidence": ("init", "download", "import", "attach", "check", "audit", "export"),
    "Finding and citing": ("list", "search", "show", "cite"),
    "Games": ("draft", "reconcile", "corrigenda", "play", "compare", "simulate", "study", "perft"),
    "Comparing games": ("atlas", "similar"),
    "Sharing": ("share", "open", "seal", "diff"),
    "The site": ("build", "serve", "schemas"),
}


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        """Help would show a flag as if it took a value."""
        parameters: list[Any] = super().get_params(ctx)
        for each in parameters:
            if getattr(each, "is_flag", False):
                each.metavar = ""
        return parameters


def app_for(wanted: str = "") -> typer.Typer:
    """With only the command that is wanted, if there is such a one, since each is slow to import."""
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    panels = {name: panel for panel, names in COMMANDS.items() for name in names}
    for name in [wanted] if wanted in panels else panels:
        module = import_module(f"{__name__}.{name}{'_' * (name in ('import', 'list'))}")
        app.command(name, cls=Command, rich_help_panel=panels[name])(guarded()(module.command))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"ludarchive {version('ludarchive')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """An evidence archive and rules reconciler for traditional board games."""


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on arrays as small as ours, more only spin
    gc.set_threshold(100_000)  # nearly all that a command makes is kept until it ends
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        try:
            app_for("".join(sys.argv[1:2]))(prog_name="ludarchive")
        finally:
            atexit.register(gc.freeze)  # or Python sifts it all once more as it ends
            sys.stdout.flush()
    except KeyboardInterrupt:  # while the command is being imported, before typer can catch it
        sys.exit(130)
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except LudarchiveError as error:
        _fail(str(error))
    except OSError as error:
        _drop_output()
        _fail(_in_words(error))


def _in_words(error: OSError) -> str:
    cause = f"{error.strerror}." if error.strerror else str(error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "The disk is full, so this could not be written. Free some space, and try again."
    return f"{error.filename}: {cause}" if error.filename else cause


def _drop_output() -> None:
    """Python would try again, as it ends, to write what could not be written."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> NoReturn:
    warn(visible(message))
    sys.exit(1)
