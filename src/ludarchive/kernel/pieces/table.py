"""The values that a game of pieces is played with. In each of them, 0 means that a rule is off.

A *spot* is a point by its coordinates, `32 * row + column`, both counted from 1. A list of spots
ends with 0, and a list of lines with a second 0.
"""

from enum import IntEnum, auto
from typing import Annotated

from ..core.state import MAX_SITES
from ..core.struct import Struct, struct

SPOTS = 32 * 32
MAX_SPOT_LIST = 1024
MAX_NEIGHBOURS = 8

# A piece is 1 for the first player or 2 for the second, plus KING once it is promoted.
EMPTY = 0
KING = 4
PIECE_KINDS = 7


class Rule(IntEnum):
    """The rules that a move can rest on, named like the fields of the table."""

    PLACE = auto()
    FIRST_MOVE = auto()
    REPLY = auto()
    MOVE = auto()
    DIRECTIONS = auto()
    CAPTURE = auto()
    CAPTURE_DIRECTIONS = auto()
    MUST_CAPTURE = auto()
    CHAINS = auto()
    PROMOTION = auto()
    CHAIN_PROMOTION = auto()
    KING_MOVE = auto()
    KING_CAPTURE = auto()
    KING_LINES = auto()
    KING_ELSEWHERE = auto()
    LINE = auto()
    TAKES_FROM = auto()
    LINE_TAKES = auto()
    DOUBLE_LINE = auto()
    BLOCKED = auto()
    END = auto()
    QUIET_LIMIT = auto()
    WINNER = auto()
    FLYING = auto()
    HUNTER = auto()
    HUNTER_DIRECTIONS = auto()
    OFF_LIMITS = auto()
    PEN = auto()
    HUFF = auto()
    WINNING_LINES = auto()
    LINE_THROUGH = auto()
    CAPTURE_GOAL = auto()
    REDUCED_TO = auto()
    TURN_LIMIT = auto()


class Place(IntEnum):
    ANYWHERE = 1
    OR_MOVE = 2
    MAKING_NO_LINE = 3


class Reply(IntEnum):
    FREE = 0
    CAPTURE = 1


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


class Chains(IntEnum):
    NONE = 0
    OPTIONAL = 1
    COMPULSORY = 2


class Promotion(IntEnum):
    NONE = 0
    FAR_ROW = 1
    FAR_CORNERS = 2
    ANY_CORNER = 3


class ChainPromotion(IntEnum):
    ENDS_CHAIN = 1
    GOES_ON = 2
    ONLY_AT_REST = 3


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


class Line(IntEnum):
    NONE = 0
    THREE_TAKES = 1
    THREE_WINS = 2
    FOUR_WINS = 3
    FIVE_WINS = 4


class WinningLines(IntEnum):
    ANY = 0
    NOT_AT_START = 1
    DIAGONAL = 2


class TakesFrom(IntEnum):
    BOARD = 1
    HAND_FIRST = 2


class LineTakes(IntEnum):
    ANY = 1
    LOOSE_FIRST = 2
    LOOSE_ONLY = 3


class DoubleLine(IntEnum):
    TAKES_ONE = 1
    TAKES_TWO = 2


class Blocked(IntEnum):
    PASSES = 1
    LOSES = 2
    ENDS = 3
    HUNTER_LOSES = 4


class End(IntEnum):
    NO_PIECES = 1
    ONE_PIECE = 2
    ONE_HAND_EMPTY = 3
    BOTH_HANDS_EMPTY = 4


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
    hopped: Annotated[list[int], MAX_NEIGHBOURS]  # the point that each passes over
    slide_count: int
    slides: Annotated[list[int], MAX_NEIGHBOURS]  # the first point of each line to slide along
    leap_count: int
    leaps: Annotated[list[int], MAX_NEIGHBOURS]  # and of each line to capture along at a distance
    promotes: int


@struct
class PieceRules(Struct):
    board: Annotated[list[int], MAX_SPOT_LIST]  # lines
    start: Annotated[list[int], MAX_SPOT_LIST]  # two lists of spots
    hand: Annotated[list[int], 2]
    place: int
    first_move: Annotated[list[int], MAX_SPOT_LIST]  # pairs of spots
    reply: int
    move: int
    directions: int
    capture: int
    capture_directions: int
    must_capture: int
    chains: int
    promotion: int
    chain_promotion: int
    king_move: int
    king_capture: int
    king_lines: Annotated[list[int], MAX_SPOT_LIST]  # pairs of spots; none means every line
    king_elsewhere: int
    line: int
    takes_from: int
    line_takes: int
    double_line: int
    blocked: int
    end: int
    quiet_limit: int
    winner: int
    flying: int
    hunter: int
    hunter_directions: int
    off_limits: Annotated[list[int], MAX_SPOT_LIST]  # two lists of spots
    pen: Annotated[list[int], MAX_SITES]  # spots
    huff: int
    winning_lines: int
    line_through: Annotated[list[int], MAX_SITES]  # spots
    capture_goal: int
    reduced_to: int
    turn_limit: int

    # Worked out by `board.draw_lines` and `reach.survey`.
    points: int
    point_at: Annotated[list[int], SPOTS]
    spot_of: Annotated[list[int], MAX_SITES]
    toward: Annotated[list[list[int]], MAX_SITES, MAX_SITES]  # the first point from a towards b
    beyond: Annotated[list[list[int]], MAX_SITES, MAX_SITES]  # the point after b, coming from a
    neighbour_count: Annotated[list[int], MAX_SITES]
    neighbours: Annotated[list[list[int]], MAX_SITES, MAX_NEIGHBOURS]
    starts_with: Annotated[list[int], MAX_SITES]  # the man that begins on each point
    barred: Annotated[list[int], MAX_SITES]  # the men, added together, that may not enter it
    in_pen: Annotated[list[int], MAX_SITES]
    line_mark: Annotated[list[int], MAX_SITES]  # whether `line_through` names it
    trio_count: Annotated[list[int], MAX_SITES]
    trios: Annotated[list[list[list[int]]], MAX_SITES, 12, 2]  # pairs in line with each point
    reach: Annotated[list[list[Reach]], PIECE_KINDS, MAX_SITES]
