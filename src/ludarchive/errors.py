"""The one kind of error that ludarchive raises on purpose, and helpers for wording it."""

import difflib
from collections.abc import Iterable


class LudarchiveError(ValueError):
    """A fault in the input or the archive. Its message is meant for the user."""


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Say that a name is not known, and suggest the nearest one or list them all."""
    names = list(known)
    folded = {each.casefold(): each for each in names}
    message = f"There is no {what} “{name}”."
    if nearest := difflib.get_close_matches(str(name).casefold(), folded, n=1):
        return f"{message} Did you mean “{folded[nearest[0]]}”?"
    return f"{message} Choose from: {', '.join(names)}." if 0 < len(names) <= 30 else message
