"""The values that a sowing game is played with. In each of them, 0 means that a rule is off."""

from enum import IntEnum, auto
from typing import Annotated

from ..core.state import MAX_SITES
from ..core.struct import Struct, struct

MAX_HOLES = 26  # in a row
# A set of numbers has one bit for each up to MAX_COUNT, one for larger even numbers and one for odd.
MAX_COUNT = 27


def among(numbers: int, number: int) -> bool:
    bit = number if number <= MAX_COUNT else MAX_COUNT + 1 + (number & 1)
    return numbers >> bit & 1 != 0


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
    FIRST_HOLE = auto()
    BARRED_HOLES = auto()
    LEAST_SOWN = auto()
    FEED = auto()
    STORES = auto()
    LAST_IN_STORE = auto()
    CAPTURE_COUNT = auto()
    COUNT_HOLE = auto()
    COUNT_ROW = auto()
    COUNT_CHAIN = auto()
    COUNT_ALSO = auto()
    WHILE_SOWING = auto()
    GRAND_SLAM = auto()
    GAP_CAPTURE = auto()
    GAP_CHAIN = auto()
    OWNING = auto()
    OWNING_COUNT = auto()
    OWNING_ROW = auto()
    MAJORITY = auto()
    LAST_COUNTERS = auto()
    REPETITION = auto()
    QUIET_LIMIT = auto()
    ROUNDS = auto()
    CLOSE_FROM = auto()
    ROUND_STARTER = auto()


class Direction(IntEnum):
    ANTICLOCKWISE = 1
    CLOCKWISE = 2
    EITHER = 3
    OUTWARDS = 4


class Opening(IntEnum):
    NONE = 0
    LIFT_NEXT = 1
    RELAY = 2


class OpeningEnds(IntEnum):
    NEXT_DISTURBED = 1
    NEXT_EMPTY = 2
    ONE_ROUND = 3


class AfterOpening(IntEnum):
    OPPONENT = 1
    OPENER = 2


class Sow(IntEnum):
    FOLLOWING_HOLES = 1
    ORIGIN_FIRST = 2


class Origin(IntEnum):
    SOWN = 1
    SKIPPED = 2


class Relay(IntEnum):
    NONE = 0
    OCCUPIED = 1
    NEXT_HOLE = 2
    NEXT_IF_OCCUPIED = 3


class Endless(IntEnum):
    UNFINISHED = 1
    LOSES = 2
    DRAW = 3


class Capture(IntEnum):
    NONE = 0
    OPPOSITE = 1
    OPPOSITE_AND_LAST = 2
    OPPOSITE_EITHER_ROW = 3
    NEXT_HOLE = 4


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
    LAST_MOVER = 3
    LAST_CAPTURER = 4


class Feed(IntEnum):
    NONE = 0
    IF_POSSIBLE = 1
    OR_STOP = 2
    NEVER_STARVE = 3


class Stores(IntEnum):
    NONE = 0
    RIGHT = 1
    LEFT = 2


class LastInStore(IntEnum):
    MOVES_AGAIN = 1
    ENDS_TURN = 2


class CountHole(IntEnum):
    LAST = 1
    NEXT = 2
    OPPOSITE = 3


class Row(IntEnum):
    OWN = 1
    OPPONENT = 2
    EITHER = 3


class CountChain(IntEnum):
    NONE = 0
    BACKWARDS = 1
    FORWARDS = 2


class CountAlso(IntEnum):
    NONE = 0
    OPPOSITE = 1


class WhileSowing(IntEnum):
    NONE = 0
    MOVER = 1
    ROW_OWNER = 2
    OWN_ROW = 3
    OPPONENT_ROW = 4


class GrandSlam(IntEnum):
    ALLOWED = 0
    TAKES_NOTHING = 1


class GapCapture(IntEnum):
    NONE = 0
    BEYOND = 1
    BEYOND_AND_OPPOSITE = 2
    OPPOSITE_GAP = 3
    OPPOSITE_LAST = 4


class GapChain(IntEnum):
    NONE = 0
    ALTERNATE = 1


class Owning(IntEnum):
    NONE = 0
    LAST_HOLE = 1
    OPPOSITE_HOLE = 2
    FACING_PAIR = 3


class Majority(IntEnum):
    NONE = 0
    STOPS = 1


class Repetition(IntEnum):
    ALLOWED = 0
    STOPS = 1


class Rounds(IntEnum):
    NONE = 0
    CLOSE_HOLES = 1
    LEAVE_EMPTY = 2
    WIN_HOLES = 3
    WIN_HOLES_ROUNDED = 4


class CloseFrom(IntEnum):
    RIGHT = 1
    LEFT = 2


class RoundStarter(IntEnum):
    ALTERNATE = 1
    LOSER = 2
    WINNER = 3
    SOUTH = 4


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
    start: Annotated[list[list[int]], 2, MAX_HOLES]  # each row from its owner's left
    first_hole: int  # a set of places, counted from the player's right
    barred_holes: int  # likewise
    least_sown: int
    feed: int
    stores: int
    last_in_store: int
    capture_count: int  # a set of numbers
    owning_count: int  # likewise
    count_hole: int
    count_row: int
    count_chain: int
    count_also: int
    while_sowing: int
    grand_slam: int
    gap_capture: int
    gap_chain: int
    owning: int
    owning_row: int
    majority: int
    last_counters: int
    repetition: int
    quiet_limit: int
    rounds: int
    close_from: int
    round_starter: int

    # Worked out by `board.lay_out`.
    next_hole: Annotated[list[list[int]], 2, MAX_SITES]  # anticlockwise, then clockwise
    full: Annotated[list[int], MAX_SITES]  # the counters with which each hole begins
    place: Annotated[list[int], MAX_SITES]  # in its row, from 1 at the owner's right
