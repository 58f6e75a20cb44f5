"""An evidence archive and rules reconciler for traditional board games.

The public API is the names below and their members that have no leading underscore, as the manual
describes them. Every submodule is private, and may change in any release.
"""

from .api.archives import Archive, create_archive, open_archive
from .api.games import Game, Reading
from .api.positions import Position
from .api.studies import compare, run_study, simulate
from .archive.problems import Problem
from .archive.records import Record
from .errors import LudarchiveError
from .play.outcome import Outcome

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
