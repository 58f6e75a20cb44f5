"""The names that `ludarchive` offers."""

from ..archive.problems import Problem
from ..archive.records import Record
from ..errors import LudarchiveError
from ..play.outcome import Outcome
from .archives import Archive, create_archive, open_archive
from .games import Game, Reading
from .positions import Position
from .studies import compare, run_study, simulate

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
