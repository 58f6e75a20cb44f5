import sys
from collections import Counter
from typing import Annotated, Any

import typer
from rich.text import Text

from ..games.library import open_library
from ..wording import count
from .options import ArchiveDir, AsJson
from .output import coloured, console, print_json, warn
from .terminal import unguarded


def command(
    games: Annotated[
        list[str] | None, typer.Option("--game", metavar="GAME", help="Only this. May be repeated.")
    ] = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    archive: ArchiveDir = None,
) -> None:
    """List each departure of a summary from its quotation, conflicts first.

    After them come the claims that fail, the editors' corrections and the confirmed leads.
    """
    from ..publish.corrigenda import corrigenda_of
    from ..publish.exports import corrigenda_csv

    if as_json and as_csv:
        raise typer.BadParameter("Choose one of --json and --csv.")
    corrigenda = corrigenda_of(open_library(archive), games or ())
    if as_json:
        print_json(corrigenda.as_json())
    elif as_csv:
        (sys.stdout if sys.stdout.isatty() else unguarded(sys.stdout)).write(
            corrigenda_csv(corrigenda)
        )
    else:
        for row in corrigenda.rows():
            _print_row(row)
        verdicts = Counter(each.comparison.verdict for each in corrigenda.departures)
        listed = ", ".join(f"{number:,} {verdict}" for verdict, number in verdicts.items())
        warn(f"{count(verdicts.total(), 'departure')}{listed and ': ' + listed}.")


def _print_row(row: dict[str, Any]) -> None:
    about = " ".join(
        filter(None, (row["record"], row["game"], row["basis"] and f"({row['basis']})"))
    )
    console().print(
        Text.assemble(coloured(row["verdict"] or row["kind"]), f"  {about}"), soft_wrap=True
    )
    if row["ask"]:
        print(f"    {row['ask']}")
    other = "description" if row["kind"] == "description" else "summary"
    for speaker, side in ((row["source"] or "quotation", "quotation"), (other, "summary")):
        if said := " ".join(f"“{each}”" for each in row[side] or ()) or row[f"{side}_read_as"]:
            print(f"    {speaker}: {said}")
    print(f"    {row['remark']}\n" if row["remark"] else "")
