from typing import Annotated

import typer
from rich.text import Text

from ..archive.languages import language_name
from ..archive.places import point_text
from ..games.library import open_library
from .options import ArchiveDir, AsJson
from .output import console, print_json


def command(
    id: Annotated[str, typer.Argument(metavar="ID", help="A record, such as 2284.")],
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """Print one record."""
    opened = open_library(archive)
    record, store = opened.store.record(id), opened.store
    if as_json:
        from ..publish.exports import record_json
        from ..publish.holdings import Holdings

        print_json(record_json(record, Holdings(opened)))
        return
    location = record.location
    facts = {
        "Id": record.id,
        "Game": record.game,
        "Ruleset": record.ruleset,
        "Type": record.type,
        "Date": str(record.date),
        "Place": "; ".join([*location.regions, *map(point_text, location.points)]) or location.text,
        "Players": ", ".join([*record.ages, *record.genders, *record.social_statuses]),
        "Spaces": ", ".join(record.spaces),
        "Uncertainty": ", ".join(record.uncertainty_factors),
        "Confidence": "" if record.confidence is None else str(record.confidence),
        **record.other,
        "Digest": record.digest,
    }
    texts = [
        (
            f"Quotation ({language_name(record.language)})" if record.language else record.heading,
            record.content,
        ),
        *((f"{note.kind.capitalize()} ({note.by})", note.text) for note in store.notes_on(record)),
        ("Summary", record.rules),
        *(
            (f"Figure ({name})", f"{figure.caption}\n{figure.credit} · {figure.rights}")
            for name, figure in store.figures.of(record.id).whole().items()
        ),
        ("Sources", "\n".join(f"{each.text} [{each.id}]" for each in store.sources_of(record))),
    ]
    out = console()
    for label, value in facts.items():
        if value:
            out.print(Text.assemble((f"{label:<11} ", "bold"), value), soft_wrap=True)
    for heading, text in texts:
        if text:
            out.print(
                Text.assemble("\n", (heading, "bold"), "\n", text), soft_wrap=not out.is_terminal
            )
