from typing import Annotated

import typer

from .options import Answers, ArchiveDir, AsJson, GameName, ReadingName, chosen_reading
from .output import print_json, print_table


def command(
    game: GameName,
    reading: ReadingName = None,
    answer: Answers = None,
    depth: Annotated[int, typer.Option(min=1, help="The longest sequence to count.")] = 4,
    as_json: AsJson = False,
    archive: ArchiveDir = None,
) -> None:
    """Count the move sequences of each length, to check the rules against another program's."""
    counts = chosen_reading(archive, game, reading, answer).start().perft(depth)
    if as_json:
        print_json({"counts": counts})
    else:
        print_table(
            ("Depth", "Sequences"), [(str(n), f"{each:,}") for n, each in enumerate(counts, 1)]
        )
