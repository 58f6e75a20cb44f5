"""What the mechanics of sowing are played with. In each value, 0 means that a rule is off.

A *stop* is a place on a track. Each hole is the stop of its own number, and a hole that the track
passes twice is a later stop too.
"""

from enum import IntEnum, auto
from typing import Annotated

from ..core.book import OWN_OPERATIONS, Book
from ..core.state import COUNTS, MAX_SITES, SITES
from ..core.struct import Long, Struct, struct

# A set of numbers has one bit for each up to MAX_COUNT, one for larger even numbers and one for odd.
MAX_COUNT = 27
MAX_ENDLESS = 32  # moves that are remembered never to end


class Rule(IntEnum):
    """The terms that the mechanics note a move to rest on. Clauses note the others."""

    DIRECTION = auto()
    SOW = auto()
    ORIGIN = auto()
    ENDLESS = auto()
    STORES = auto()
    WINNER = auto()
    ROUNDS = auto()
    CLOSE_FROM = auto()
    ROUND_STARTER = auto()
    ODD_COUNTERS = auto()
    PART_HOLEFUL = auto()
    PACE = auto()


class Holder(IntEnum):
    """Whose a hole is. With the mover's number xored in, South reads as own and North as opposing."""

    SOUTH = 0
    NORTH = 1
    OWNED_BY_SOUTH = 2  # it is sown into and never lifted, and its counters are South's
    OWNED_BY_NORTH = 3
    CLOSED = 4  # it is out of play
    NOBODY = 6  # it is in play, and no move begins from it


class Step(IntEnum):
    """From one hole to another."""

    OPPOSITE = 1
    BEHIND = 2  # in the next row out
    IN_FRONT = 3
    NEXT = 4
    PREVIOUS = 5
    RUN_AHEAD = 6  # the hole, and those after it that pass the clause's tests of it
    RUN_BEHIND = 7


class Pile(IntEnum):
    """Where counters may lie off the board. A place is never negative."""

    HANDFUL = -1
    OWN_TAKINGS = -2
    OPPONENT_TAKINGS = -3
    OWN_HAND = -4
    OPPONENT_HAND = -5
    HOLDER_TAKINGS = -6
    LAST_SOWER_TAKINGS = -7
    LAST_TAKER_TAKINGS = -8


class Manner(IntEnum):
    """How a lap begins at its hole."""

    LIFTING = 0
    AFTER = 1  # with the counters already lifted
    INTO = 2


class HoleCheck(IntEnum):
    AS_AT_START = OWN_OPERATIONS
    REACHED = auto()
    HOLDS_ALL = auto()
    CAN_SOW = auto()
    MAJORITY = auto()
    IN_PLAY = auto()


class HoleAct(IntEnum):
    SOW_ON = OWN_OPERATIONS
    END_MOVE = auto()
    CARRY = auto()
    SEIZE = auto()  # a carry that counts as a capture
    HAND_OVER = auto()
    SKIP = auto()
    REVERSE = auto()
    TURN_TO = auto()
    SOW_TOGETHER = auto()
    CHOOSE_HOLE = auto()
    CHOOSE_NUMBER = auto()
    CHOOSE_WAY = auto()


class Ways(IntEnum):
    ANTICLOCKWISE = 1
    CLOCKWISE = 2
    EITHER = 3


class Sow(IntEnum):
    FOLLOWING_HOLES = 1
    ORIGIN_FIRST = 2


class Origin(IntEnum):
    SOWN = 1
    SKIPPED = 2


class Pace(IntEnum):
    EVEN = 0
    SOUTH_QUICKER = 1
    NORTH_QUICKER = 2


class Endless(IntEnum):
    UNFINISHED = 1
    LOSES = 2
    DRAW = 3


class Winner(IntEnum):
    LAST_WITH_COUNTERS = 1
    MOST_CAPTURES = 2


class Rounds(IntEnum):
    NONE = 0
    CLOSE_HOLES = 1
    LEAVE_EMPTY = 2
    WIN_HOLES = 3
    BY_CLAUSES = 4


class CloseFrom(IntEnum):
    RIGHT = 1
    LEFT = 2


class OddCounters(IntEnum):
    NONE = 0
    LOTS = 1


class PartHoleful(IntEnum):
    """Whether more than half a holeful wins a hole."""

    NONE = 0
    WINS = 1
    FIRST_ONLY = 2


class RoundStarter(IntEnum):
    ALTERNATE = 1
    LOSER = 2
    WINNER = 3
    SOUTH = 4


@struct
class Snapshot(Struct):
    """All that the rest of a move depends on, between two laps."""

    onward: int
    manner: int
    origin: int
    chosen: int
    mover: int
    counts: Annotated[list[int], COUNTS]
    cells: Annotated[list[int], MAX_SITES]
    marks: Annotated[list[int], MAX_SITES]
    holder: Annotated[list[int], MAX_SITES]


@struct
class EndlessMove(Struct):
    before: Snapshot
    after: Snapshot
    laps: int
    cycle: int
    used_before: Annotated[list[Long], 2]
    used: Annotated[list[Long], 2]


@struct
class SowingRules(Struct):
    direction: int
    sow: int
    origin: int
    pace: int
    endless: int
    winner: int
    rounds: int
    close_from: int
    round_starter: int
    odd_counters: int
    part_holeful: int
    counters: int  # in every hole, where they all begin alike
    hand: Annotated[list[int], 2]
    store_after: Annotated[list[list[int]], 2, 2]  # for each side and way: a stop, plus one

    # The board. South's holes come first, then North's, then nobody's.
    sites: int
    held: Annotated[list[int], 2]  # how many each side has
    start: Annotated[list[int], MAX_SITES]  # counters, where they differ from hole to hole
    refilling: Annotated[list[int], MAX_SITES]  # each side's holes, in the order of its track
    # These count from 1, so that 0 is nowhere, until `board.lay_out` counts them from 0.
    hole_at: Annotated[list[int], SITES]
    tracks: Annotated[list[list[list[int]]], 2, 2, SITES]  # the next stop, for each side and way
    beside: Annotated[list[list[int]], 3, SITES]  # opposite, behind and in front

    book: Book

    # Worked out before and during play.
    holes_change_sides: int
    passes_twice: int  # whether a track comes to any hole twice
    seen: Snapshot
    seen_lap: int
    endless_count: int
    endless_moves: Annotated[list[EndlessMove], MAX_ENDLESS]
