"""An evidence archive and rules reconciler for traditional board games.

The public API is the names below and their members that have no leading underscore, as the manual
describes them. Every submodule is private, and may change in any release.
"""

from .api import Archive, create_archive, open_archive
from .archive.problems import Problem
from .archive.records import Record
from .errors import LudarchiveError
from .games.game import Game
from .games.reading import Reading
from .play.outcome import Outcome
from .play.position import Position
from .study.matches import simulate
from .study.parting import compare
from .study.run import run_study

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
