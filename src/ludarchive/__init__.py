"""An evidence archive and rules reconciler for traditional board games.

The public API is the names below and their members that have no leading underscore, as the manual
describes them. Every submodule is private, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api.public import (
        Archive,
        Game,
        LudarchiveError,
        Outcome,
        Position,
        Problem,
        Reading,
        Record,
        compare,
        create_archive,
        open_archive,
        run_study,
        simulate,
    )
else:

    def __getattr__(name):
        """The API is imported when it is first used, so that a command starts without it."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".api.public", __name__), name)

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "Archive",
    "Game",
    "LudarchiveError",
    "Outcome",
    "Position",
    "Problem",
    "Reading",
    "Record",
    "compare",
    "create_archive",
    "open_archive",
    "run_study",
    "simulate",
]
