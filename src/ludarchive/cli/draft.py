from typing import Annotated

import typer

from ..drafts import Draft, drafts_of, save
from ..games.library import open_library
from ..wording import count
from .options import ArchiveDir, AsJson
from .output import print_json, warn


def command(
    record: Annotated[
        str | None, typer.Argument(metavar="ID", help="A record, such as 2284.")
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="List every draft that can be made, and write nothing.")
    ] = False,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Write games/NAME.yaml.")
    ] = None,
    show: Annotated[
        bool, typer.Option("--print", help="Print the file instead of writing it.")
    ] = False,
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """Draft a game's file from a record's summary, for an editor to review."""
    if every == (record is not None):
        raise typer.BadParameter("Give either a record's ID or --all.")
    if (every and (show or name is not None)) or (show and (as_json or name is not None)):
        raise typer.BadParameter("--all and --print write no file, and --print gives no JSON.")
    store = open_library(archive).store
    if record is None:
        drafts = drafts_of(store)
        if as_json:
            print_json({"drafts": [each.as_json() for each in drafts]})
        else:
            print(*map(_line, drafts), _tally(drafts), sep="\n")
        return
    draft = Draft(store.record(record), store)
    if show:
        print(draft.text, end="")
        warn(_line(draft))
        return
    path = save(draft, store, name)
    if as_json:
        print_json({"drafts": [draft.as_json() | {"file": str(path)}]})
        return
    print(_line(draft))
    harmless = [each for each in draft.left_over if each not in draft.obstacles]
    for heading, items in (
        ("Left over, and may change how the game is played", draft.obstacles),
        ("Left over, about the ending, later rounds or a variant", harmless),
        ("Open questions", draft.open_questions),
    ):
        if items:
            print(f"\n{heading}:", *items, sep="\n  - ")
    print(f"\nWrote {path}. It is unreviewed: read it against the record.")
    print(f"To try it: ludarchive play {path.stem}")


def _line(draft: Draft) -> str:
    game = f" ({draft.record.game})" if draft.record.game else ""
    return f"{draft.record.id}{game}: {draft.verdict}"


def _tally(drafts: list[Draft]) -> str:
    playable = sum(each.playable for each in drafts)
    complete = sum(each.complete for each in drafts)
    return f"{count(len(drafts), 'draft')}: {playable} playable, of which {complete} complete."
