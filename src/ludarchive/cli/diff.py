from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer

from ..games.library import Library
from ..wording import count
from .options import AsJson
from .output import print_json, warn


def command(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier edition's archive.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The later edition's archive.")],
    as_json: AsJson = False,
) -> None:
    """Say what has changed between two editions, and which citations that affects."""
    from ..editing.changes import EFFECTS, Diff

    diff = Diff(Library(old), Library(new))
    if as_json:
        print_json(diff.as_json())
        return
    for change in diff.changes:
        print(f"{change.kind} {change.id}\n{indent(change.what, '    ')}")
    for effect, heading in EFFECTS.items():
        if affected := [each for each in diff.citations.values() if each.effect == effect]:
            print(f"\n{heading}:")
            print("\n".join(f"    {each.id}  {each.address}" for each in affected))
    warn(
        f"{count(len(diff.changes), 'change')}, affecting {count(len(diff.citations), 'citation')}."
    )
