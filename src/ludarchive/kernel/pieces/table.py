"""What the mechanics of pieces are played with. In each value, 0 means that a rule is off.

An *edge* leads from a point to a neighbour. Those of point p are numbered from 8 * p.
"""

from enum import IntEnum, auto
from typing import Annotated

from ..core.book import OWN_OPERATIONS, Book
from ..core.state import MAX_SITES, NOWHERE, SITES
from ..core.struct import Struct, struct

MAX_NEIGHBOURS = 8
NO_EDGE = MAX_NEIGHBOURS * NOWHERE
MAX_PAIRS = 512
KING_LINE = 1 << 20

# A piece is 1 for the first player or 2 for the second, plus KING once it is promoted.
EMPTY = 0
KING = 4
CLOSED = 8  # a point that is out of play
PIECE_KINDS = 7


class Rule(IntEnum):
    """The terms that the mechanics note a move to rest on. Clauses note the others."""

    PLACE = auto()
    MOVE = auto()
    DIRECTIONS = auto()
    CAPTURE = auto()
    CAPTURE_DIRECTIONS = auto()
    MUST_CAPTURE = auto()
    KING_MOVE = auto()
    KING_CAPTURE = auto()
    KING_LINES = auto()
    KING_ELSEWHERE = auto()
    WINNER = auto()
    FLYING = auto()
    HUNTER = auto()
    HUNTER_DIRECTIONS = auto()
    OFF_LIMITS = auto()
    HUFF = auto()


class Step(IntEnum):
    """From a point, or from the move that is being made, to other points."""

    AHEAD = 1  # the next along the line of the move
    BEHIND = 2  # the one before its origin
    NEIGHBOURS = 3
    RUN = 4  # the point, and the opposing pieces that follow it away from the moved piece
    ENCLOSED = 5  # each opposing neighbour with one of the mover's pieces just beyond it
    ENCLOSED_LINES = 6  # or with more opposing pieces, and then one
    FLANKING = 7  # each two opposing neighbours that lie either side of it on a line
    FLANKING_LINES = 8  # with the opposing pieces that follow them
    AHEAD_AND_BEHIND = 9
    LINE = 10  # as RUN, but to the end of the line, whatever stands on it
    ENCLOSED_ROUND_CORNERS = 11  # as ENCLOSED_LINES, but a line may turn at the board's corners
    DOUBLY_ENCLOSED = 12  # each opposing piece in line between the pair it is part of, and another


class Heading(IntEnum):
    """Which way a move goes: a bit for each that is true of it."""

    FORWARDS = 1
    BACKWARDS = 2
    SIDEWAYS = 4
    DIAGONAL = 8
    STRAIGHT_ON = 16  # from the last move of its chain
    BACK = 32


class Lie(IntEnum):
    """How a line must lie to count."""

    ANY = 0
    NOT_AT_START = 1
    DIAGONAL = 2


class GoingOn(IntEnum):
    """How a piece that has landed moves again: a bit for each."""

    BY_HOP = 1
    ANYHOW = 2
    IF_WANTED = 4


class PointCheck(IntEnum):
    IN_LINE = OWN_OPERATIONS
    IN_TRIOS = auto()
    HEADING = auto()
    DISTANCE = auto()
    CONFINED = auto()
    LISTED_OPENING = auto()
    HOPS_LAST_MOVED = auto()
    ADJOINS_LINE = auto()


class PointAct(IntEnum):
    TAKE = OWN_OPERATIONS
    CONVERT = auto()
    PROMOTE = auto()
    CLOSE = auto()
    OPEN = auto()
    GO_ON = auto()
    EARN_REMOVALS = auto()
    PAY_FROM_HAND = auto()
    SHOW_LINES = auto()
    CHOOSE_POINT = auto()
    SPARE = auto()
    LONGEST = auto()


class Place(IntEnum):
    ANYWHERE = 1
    OR_MOVE = 2


class Move(IntEnum):
    NONE = 0
    STEP = 1
    SLIDE = 2
    FLY = 3


class Directions(IntEnum):
    ANY = 1
    NOT_BACKWARDS = 2
    FORWARDS = 3


class Capture(IntEnum):
    NONE = 0
    HOP = 1
    OVER_OWN = 2


class MustCapture(IntEnum):
    NEVER = 0
    ALWAYS = 1


class Huff(IntEnum):
    NONE = 0
    OPTIONAL = 1
    COMPULSORY = 2


class Hunter(IntEnum):
    NONE = 0
    FIRST = 1
    SECOND = 2


class HunterDirections(IntEnum):
    SAME = 0
    ANY = 1


class KingMove(IntEnum):
    STEP = 1
    SLIDE = 2


class KingCapture(IntEnum):
    SHORT = 1
    LONG = 2
    LONG_LANDING_BEHIND = 3
    SWEEP = 4


class KingElsewhere(IntEnum):
    SHORT = 1
    NEVER = 2


class Winner(IntEnum):
    CAPTURES_ALL = 1
    MOST_CAPTURES = 2
    NOBODY = 3


@struct
class Reach(Struct):
    """Where a piece of one kind can go from one point, the board being clear."""

    step_count: int
    steps: Annotated[list[int], MAX_NEIGHBOURS]  # moves
    hop_count: int
    hops: Annotated[list[int], MAX_NEIGHBOURS]  # moves
    slide_count: int
    slides: Annotated[list[int], MAX_NEIGHBOURS]  # the first edge of each line to slide along
    leap_count: int
    leaps: Annotated[list[int], MAX_NEIGHBOURS]  # and of each line to capture along at a distance


@struct
class PieceRules(Struct):
    hand: Annotated[list[int], 2]
    place: int
    move: int
    directions: int
    capture: int
    capture_directions: int
    must_capture: int
    king_move: int
    king_capture: int
    king_elsewhere: int
    winner: int
    flying: int
    hunter: int
    hunter_directions: int
    huff: int
    counts_trios: int  # whether a term asks for `Count.TRIOS`
    first_move_count: int
    first_moves: Annotated[list[list[int]], MAX_PAIRS, 2]
    king_line_count: int  # none means every line
    king_lines: Annotated[list[list[int]], MAX_PAIRS, 2]  # each by its ends
    starts_with: Annotated[list[int], MAX_SITES]  # the man that begins on each point
    stacked: Annotated[list[int], MAX_SITES]  # and how many more lie under it
    has_off_limits: int
    barred: Annotated[list[int], SITES]  # the men, added together, that may not enter each point

    # The board, whose points are numbered row by row from South's left.
    sites: int
    curved: int  # whether two ways may lead from one point to another
    row: Annotated[list[int], MAX_SITES]
    column: Annotated[list[int], MAX_SITES]
    edge_count: Annotated[list[int], SITES]
    # These count from 1, so that 0 is none, until `reach.survey` counts them from 0.
    leads_to: Annotated[list[int], NO_EDGE + 1]
    onward: Annotated[list[int], NO_EDGE + 1]  # the next edge of the same line

    book: Book

    # Worked out by `reach.survey`.
    trio_count: Annotated[list[int], SITES]
    trios: Annotated[list[list[list[int]]], MAX_SITES, 12, 2]  # pairs in line with each point
    has_long_moves: int  # whether any piece slides, or captures at a distance
    reach: Annotated[list[list[Reach]], PIECE_KINDS, MAX_SITES]
    # From one point to another on a line: 8 * the distance + which edge, and perhaps KING_LINE.
    routes: Annotated[list[list[int]], MAX_SITES, MAX_SITES]
