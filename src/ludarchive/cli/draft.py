from typing import Annotated

import typer

from ..drafts import Draft, draft_of, drafts_of, save
from ..errors import unknown
from ..games.library import open_library
from ..vocabulary.ruleset import VOCABULARIES
from ..wording import count, series
from .options import ArchiveDir, AsJson
from .output import print_json, warn


def command(
    ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="ID...", help="A record, such as 2284, or several of one game."),
    ] = None,
    every: Annotated[
        bool,
        typer.Option(
            "--all", help="List the records whose rules are recognised, and write nothing."
        ),
    ] = False,
    family: Annotated[
        str | None,
        typer.Option(
            "--family",
            metavar="FAMILY",
            help=f"{series([*VOCABULARIES, 'none'], 'or')}, where the summary does not tell.",
        ),
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Write games/NAME.yaml.")
    ] = None,
    show: Annotated[
        bool, typer.Option("--print", help="Print the file instead of writing it.")
    ] = False,
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """Draft a game's file from its records, for an editor to review."""
    if every == bool(ids):
        raise typer.BadParameter("Give either a record's ID or --all.")
    if (every and (show or name is not None)) or (show and (as_json or name is not None)):
        raise typer.BadParameter("--all and --print write no file, and --print gives no JSON.")
    if every and family is not None:
        raise typer.BadParameter("--family is for the records that you name.")
    if family is not None and (family := family.strip().lower()) not in (*VOCABULARIES, "none"):
        raise typer.BadParameter(unknown("family of games", family, [*VOCABULARIES, "none"]))
    library = open_library(archive)
    store = library.store
    if not ids:
        drafts = drafts_of(store)
        if as_json:
            print_json({"drafts": [each.as_json() for each in drafts]})
        else:
            print(*map(_line, drafts), _tally(drafts), sep="\n")
        return
    draft = draft_of(
        [store.record(each) for each in ids], store, "" if family == "none" else family
    )
    if len(games := dict.fromkeys(each.game for each in draft.records if each.game)) > 1:
        warn(f"These records name different games: {series(games)}. They are drafted as one.")
    if show:
        print(draft.text, end="")
        warn(_line(draft))
        return
    included = {each.casefold() for each in library.games if library.is_included(each)}
    path = save(draft, store, name)
    if path.stem in included:
        warn(
            f"This draft hides the corpus's own “{path.stem}”. To have that back, delete or rename "
            f"{path}; to edit it, then run `ludarchive open {path.stem}`."
        )
    if as_json:
        print_json({"drafts": [draft.as_json() | {"file": str(path)}]})
        return
    _report(draft)
    print(f"\nWrote {path}. It is unreviewed: read it against the record.")
    if not draft.family:
        print(f"For a board, delete it and use --family {series(VOCABULARIES, 'or')}.")
    elif draft.has_board:
        print(f"To try it: ludarchive play {path.stem}")


def _report(draft: Draft) -> None:
    print(_line(draft), *filter(None, [draft.excuse]), sep="\n")
    harmless = [each for each in draft.left_over if each not in draft.obstacles]
    for heading, items in (
        ("Left over, and may change how the game is played", draft.obstacles),
        ("Left over, about the ending, later rounds or a variant", harmless),
        ("Open questions", draft.open_questions),
    ):
        if items:
            print(f"\n{heading}:", *items, sep="\n  - ")
    print(f"\nStill to be assigned: {count(len(draft.unassigned), 'sentence')}.")
    for id in draft.withheld:
        print(f"{id} is not for redistribution, so the file holds only its summary.")


def _line(draft: Draft) -> str:
    game = f" ({draft.record.game})" if draft.record.game else ""
    return f"{series(each.id for each in draft.records)}{game}: {draft.verdict}"


def _tally(drafts: list[Draft]) -> str:
    playable = sum(each.playable for each in drafts)
    complete = sum(each.complete for each in drafts)
    return f"{count(len(drafts), 'draft')}: {playable} playable, of which {complete} complete."
