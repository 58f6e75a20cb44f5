from collections import Counter
from typing import Annotated

import typer
from rich.text import Text

from ..archive.text import collapse
from ..audit import KINDS, Lead, audit, decide
from ..games.library import open_library
from ..wording import count, series
from .options import ArchiveDir, AsJson
from .output import coloured, console, print_json


def command(
    show_all: Annotated[bool, typer.Option("--all", help="List dismissed leads too.")] = False,
    confirm: Annotated[
        str | None, typer.Option(metavar="ID", help="Record that a lead is right.")
    ] = None,
    dismiss: Annotated[
        str | None, typer.Option(metavar="ID", help="Record that a lead is wrong, and hide it.")
    ] = None,
    by: Annotated[str | None, typer.Option(metavar="NAME", help="Who decides.")] = None,
    why: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The reason for the decision.")
    ] = None,
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """List leads: where a summary seems to depart from its quotation, or records to disagree."""
    if confirm is not None and dismiss is not None:
        raise typer.BadParameter("Give --confirm or --dismiss, not both.")
    lead_id = dismiss if confirm is None else confirm
    if lead_id is None:
        if by is not None or why is not None:
            raise typer.BadParameter("--by and --why go with --confirm or --dismiss.")
        leads = audit(open_library(archive).store, dismissed=show_all)
    else:
        if not (by and by.strip() and why and why.strip()):
            raise typer.BadParameter("A decision needs --by NAME and --why TEXT.")
        store = open_library(archive).store
        leads = [
            decide(store, lead_id, "dismissed" if confirm is None else "confirmed", by=by, why=why)
        ]
    if as_json:
        print_json({"leads": [lead.as_json() for lead in leads]})
        return
    # Conflicts come last, where they stay on the screen.
    for kind in reversed(KINDS):
        if group := [lead for lead in leads if lead.kind == kind]:
            console().print(Text.assemble(coloured(kind), f": {KINDS[kind]}\n"), soft_wrap=True)
            print(*map(_describe, group), sep="\n")
    if lead_id is None:
        print(_tally(leads))


def _describe(lead: Lead) -> str:
    game = f" ({lead.game})" if lead.game else ""
    lines = [f"{lead.id}  {lead.record}{game}: {lead.aspect}"]
    for phrase in lead.phrases:
        place = phrase.field + (f" of {phrase.record}" if phrase.record != lead.record else "")
        lines.append(f"  {place}: “{collapse(phrase.text)}”, read as: {phrase.meaning}")
    if lead.note:
        lines.append(f"  {lead.note}")
    if lead.decision:
        lines.append(f"  {lead.status} by {lead.decision.by}: {lead.decision.why}")
    return "\n".join([*lines, ""])


def _tally(leads: list[Lead]) -> str:
    if not leads:
        return "No leads. That does not show that the summaries are right."
    kinds = Counter(lead.kind for lead in leads)
    parts = series(f"{kinds[kind]:,} {kind}" for kind in KINDS if kinds[kind])
    return f"{count(len(leads), 'lead')}: {parts}. A lead is not a verdict: read the record."
