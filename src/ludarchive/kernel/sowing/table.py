"""The values that a sowing game is played with. In each of them, 0 means that a rule is off."""

from enum import IntEnum, auto
from typing import Annotated

from ..state import MAX_SITES
from ..struct import Struct, struct


class Rule(IntEnum):
    """The rules that a move can rest on, named like the fields of the table."""

    DIRECTION = auto()
    OPENING = auto()
    OPENING_ENDS = auto()
    AFTER_OPENING = auto()
    SOW = auto()
    ORIGIN = auto()
    RELAY = auto()
    ENDLESS = auto()
    CAPTURE = auto()
    SINGLES = auto()
    SINGLES_TAKEN = auto()
    SINGLES_PHASE = auto()
    SINGLES_CAPTURE = auto()
    EMPTY_ROW = auto()
    WINNER = auto()
    LEFTOVERS = auto()


class Direction(IntEnum):
    ANTICLOCKWISE = 1
    CLOCKWISE = 2


class Opening(IntEnum):
    NONE = 0
    LIFT_NEXT = 1


class OpeningEnds(IntEnum):
    NEXT_DISTURBED = 1
    NEXT_EMPTY = 2
    ONE_ROUND = 3


class AfterOpening(IntEnum):
    OPPONENT = 1
    OPENER = 2


class Sow(IntEnum):
    FOLLOWING_HOLES = 1


class Origin(IntEnum):
    SOWN = 1
    SKIPPED = 2


class Relay(IntEnum):
    NONE = 0
    OCCUPIED = 1


class Endless(IntEnum):
    UNFINISHED = 1
    LOSES = 2
    DRAW = 3


class Capture(IntEnum):
    NONE = 0
    OPPOSITE = 1


class Singles(IntEnum):
    NONE = 0
    BEAR_OFF = 1


class SinglesTaken(IntEnum):
    LEAVING = 1
    REACHING = 2
    RESTING = 3


class SinglesPhase(IntEnum):
    LASTING = 1
    EACH_MOVE = 2
    EACH_LAP = 3


class SinglesCapture(IntEnum):
    CONTINUES = 1
    STOPS = 2


class EmptyRow(IntEnum):
    ENDS_ON_TURN = 1
    ENDS_AFTER_MOVE = 2
    ENDS_AT_ONCE = 3
    PASSES = 4


class Winner(IntEnum):
    LAST_WITH_COUNTERS = 1
    MOST_CAPTURES = 2


class Leftovers(IntEnum):
    OWNER = 1
    NOBODY = 2


@struct
class SowingRules(Struct):
    rows: int
    holes: int  # in each row
    counters: int
    direction: int
    opening: int
    opening_ends: int
    after_opening: int
    sow: int
    origin: int
    relay: int
    endless: int
    capture: int
    singles: int
    singles_taken: int
    singles_phase: int
    singles_capture: int
    empty_row: int
    winner: int
    leftovers: int

    # Worked out by `board.lay_out`.
    next_hole: Annotated[list[int], MAX_SITES]
    owner: Annotated[list[int], MAX_SITES]
