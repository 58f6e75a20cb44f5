"""What the mechanics of races are played with. In each value, 0 means that a rule is off.

A track may pass a site several times, and each visit is a *stop*: the site's number, plus the number
of sites for each earlier visit. The last four sites lie off the board. They are where South's pieces
wait, where North's wait, and where South's and North's go at the end.
"""

from enum import IntEnum, auto
from typing import Annotated

from ..core.book import OWN_OPERATIONS, Book
from ..core.chance import MAX_THROWS
from ..core.state import MAX_STOPS, Count
from ..core.struct import Long, Struct, struct

TRAYS = 4
MAX_DICE = 12
MAX_VALUE = 63  # of a throw, and so of a move
MAX_FORKS = 3  # that one move can meet
MAX_WAYS = 4  # in which one number leads from one site to another
SEVERAL = 4  # pieces on a site, beyond which clauses do not count

# The detail of a move is the number that it uses, which way it goes, and whether a stack goes.
WAY = 6
TOGETHER = 1 << 8


class Rule(IntEnum):
    """The terms that the mechanics note a move to rest on. Clauses note the others."""

    TRACK = auto()
    BRANCHES = auto()
    BRANCHING = auto()
    DICE = auto()
    BIAS = auto()
    VALUES = auto()
    DICE_USE = auto()
    FURTHER_THROWS = auto()
    KEPT_THROW = auto()
    SPENDING = auto()
    MUST_USE = auto()
    ENTRY = auto()
    TOGETHER = auto()
    FINISH = auto()
    GOAL = auto()
    REDUCED_TO = auto()


class Tallied(IntEnum):
    """The numbers that races keep among the counts, in places for which they have no other use."""

    OFF = Count.ON_BOARD + 2  # each side's pieces that have finished
    KEPT = Count.ON_BOARD + 4  # each side's throws that are kept from turn to turn
    ADDING = Count.ON_BOARD + 6  # whether they may be added to a number, until the next throw
    WASTED = Count.ON_BOARD + 7  # after a trial move: the least of the throw that must go unused
    THROW = Count.NUMBER  # what the last throw counts
    THROWS = Count.LAPS  # in this turn
    OWED = Count.OWED  # throws that the mover has still to make
    RUNNING = Count.CROWDED  # how often in a row this turn has had the last throw
    DOUBLE = Count.WAY
    HITS = Count.IN_STORE  # by this move
    CARRIED = Count.TRIOS  # the pieces that it moves


class Stage(IntEnum):
    DONE = 0  # with the numbers of the last throw
    THROWN = 1
    MOVED = 2
    ENDED = 3  # by a clause, whatever later ones give


class Trait(IntEnum):
    """A move's sort has a bit for each that is true of it."""

    ENTERS = 1
    LEAVES = 2
    OVERSHOOTS = 4
    TURNS_OFF = 8


class Step(IntEnum):
    PATH = 1  # the sites that a move passes over
    PIECES = 2  # those on which the mover has any
    AHEAD = 3  # those one step beyond where a move ends


class TrackCheck(IntEnum):
    THROW = OWN_OPERATIONS  # the sets of these three have 32 numbers in `low`, and 32 in `high`
    FACE = auto()
    USES = auto()
    UNOPENED = auto()  # no earlier throw of the turn has given a number
    REARMOST = auto()
    FOREMOST = auto()
    ALL_WITHIN = auto()


class TrackAct(IntEnum):
    SEND_BACK = OWN_OPERATIONS
    RESTART = auto()
    TAKE = auto()
    SPARE = auto()
    THROW_AGAIN = auto()
    THROW_FOR_HITS = auto()
    LOSE_THROW = auto()
    LOSE_ALL = auto()
    USE_TWICE = auto()
    GAIN = auto()
    END_TURN = auto()
    ADD_KEPT = auto()


class Branching(IntEnum):
    MAY_FROM_REST = 1
    MUST_FROM_REST = 2
    IN_PASSING = 3


class FurtherThrows(IntEnum):
    AFTER_MOVING = 0
    SAVED_UP = 1


class Spending(IntEnum):
    WHOLE = 0
    OR_ADDED = 1
    DIVIDED = 2


class MustUse(IntEnum):
    EACH = 1
    MOST = 2
    OPTIONAL = 3


class Entry(IntEnum):
    COUNTED = 1
    FIRST_SQUARE = 2


class Together(IntEnum):
    NEVER = 0
    MAY = 1
    MUST = 2


class Finish(IntEnum):
    EXACT = 1
    AT_LEAST = 2


class Goal(IntEnum):
    ALL_OFF = 1
    FIRST_OFF = 2
    CAPTURES_ALL = 3
    MOST_CAPTURES = 4
    BY_CLAUSES = 5


@struct
class Throw(Struct):
    faces: Long  # a bit for each that shows
    value: int
    double: int
    number_count: int
    numbers: Annotated[list[int], MAX_DICE]  # what it gives the player to use


@struct
class Track(Struct):
    length: int
    stops: Annotated[list[int], MAX_STOPS]  # where pieces wait, and then all those on the board
    # These count from 1, so that 0 is none.
    onward: Annotated[list[int], MAX_STOPS]
    aside: Annotated[list[int], MAX_STOPS]  # the first of a branch
    progress: Annotated[list[int], MAX_STOPS]  # in steps
    # Worked out by `board.measure`.
    place: Annotated[list[int], MAX_STOPS]  # among the stops
    clear: Annotated[list[int], MAX_STOPS]  # how many of those follow it in order, with no fork


@struct
class RaceRules(Struct):
    hand: Annotated[list[int], 2]
    branching: int
    further_throws: int
    kept_throw: int
    spending: int
    must_use: int
    entry: int
    together: int
    finish: int
    goal: int
    reduced_to: int

    sites: int
    stops: int  # just past the highest
    forked: int
    longest: int  # of the moves whose ways can all be told apart
    tracks: Annotated[list[Track], 2]
    starts_with: Annotated[list[int], MAX_STOPS]  # as in the state's `standing`
    stride: int  # the mean throw, in hundredths, by which agents judge a lead
    throws: Annotated[list[Throw], MAX_THROWS]
    book: Book

    # Worked out by `board.measure`.
    site_at: Annotated[list[int], MAX_STOPS]
