"""Clauses as the kernel holds them: at this moment, if these tests hold, do those things."""

from enum import IntEnum, auto
from typing import Annotated

from .state import MAX_MOMENTS, SITES
from .struct import Long, Struct, struct

MAX_TESTS = 10
MAX_EFFECTS = 10
MAX_OWN_CLAUSES = 48  # the editor's, which come first
MAX_CLAUSES = 128  # with those that terms expand into
MAX_REGIONS = 48
MAX_GATES = 16
CONTENTS = 30
SORTS = 16

# A place is a base, or REGION plus a region's number. Above that lie its steps, four bits each.
REGION = 16
STEPS = 8
MANY = 1 << 30  # set where it may be several sites
NO_PLACE = -1
ALL = -1  # as an amount, or as how many sites must pass a test
THAT_MANY = -2  # the number last chosen


class Moment(IntEnum):
    ROUND_BEGINS = auto()  # for each player in turn
    TURN_BEGINS = auto()
    BARRING = auto()  # a move is considered, by the clauses that only forbid and need no others
    CONSIDERING = auto()
    INSTEAD = auto()
    NO_MOVE = auto()
    CHOOSING = auto()
    TAKING = auto()
    TURN_ENDS = auto()
    ROUND_ENDS = auto()
    # These have a site of their own, the last.
    MOVE_BEGINS = auto()
    BEFORE_DROP = auto()
    AFTER_DROP = auto()
    LAP_ENDS = auto()  # or a piece lands
    MOVE_ENDS = auto()  # or a piece comes to rest
    DICE_FALL = ROUND_ENDS  # a race has no rounds


class Check(IntEnum):
    """The tests of every family. Each family numbers its own from OWN_OPERATIONS."""

    COUNT = auto()
    AHEAD_IN_COUNT = auto()
    CONTENT = auto()  # of a site: a number of counters, or a piece
    SORT = auto()  # a hole's holder, or the kind of a piece's move
    REGION = auto()
    MARK = auto()


class Act(IntEnum):
    """The effects of every family."""

    CLOSE_MOMENT = auto()
    MOVE_AGAIN = auto()
    SET = auto()
    ADD = auto()
    SUBTRACT = auto()
    MARK = auto()
    UNMARK = auto()
    WIN = auto()
    DRAW = auto()
    STOP = auto()
    REPEAT = auto()
    NOTE = auto()  # only that the coming move rests on this clause
    FORBID = auto()
    REQUIRE = auto()
    AVOID = auto()


OWN_OPERATIONS = 20


@struct
class Test(Struct):
    operation: int
    negated: int
    place: int
    value: int  # a count, a set, a region or a mark
    sided: int  # 1 if the value is South's when South moves, and the next when North does
    low: int  # of a count, or of the number of sites that pass
    high: int


@struct
class Effect(Struct):
    uses: Long  # the terms that a move rests on, if this changes anything
    operation: int
    place: int
    target: int
    sided: int
    amount: int
    spared: int


@struct
class Clause(Struct):
    uses: Long  # the terms that a move rests on, if this applies
    binds: Long  # and that the coming choice rests on
    own: Long  # its bit, if the editor wrote it
    run: int  # the place of the run that its effects act on, or 0
    moment: int  # 0 for an empty slot
    rank: int
    # Its tests lie in five groups, each of which is tried as seldom as it can be. These end them.
    steady: int  # of tallies: when one changes
    focused: int  # of the moment's own site: before play, for every site
    general: int  # once for a whole list of moves
    present: int  # each time
    test_count: int  # on the board as a move would leave it
    effect_count: int
    tests: Annotated[list[Test], MAX_TESTS]
    effects: Annotated[list[Effect], MAX_EFFECTS]


@struct
class Gate(Struct):
    """A test of a count, shared by the clauses of a moment that make it."""

    shuts: Annotated[list[Long], 2]  # the clauses that it shuts out if it fails, and if it passes
    span: Long  # it passes if the count is no more than this above `low`, in 32 bits
    low: Long
    count: int
    sided: int


@struct
class Agenda(Struct):
    """The clauses of one moment in the order of their ranks, and sieves with a bit for each."""

    length: int
    gated: Long  # the clauses that some gate can shut
    gate_count: int
    open: Long  # the clauses with tests that no sieve or gate settles
    plain: Long  # those that a family carries out by a short cut
    simple: Long  # and those whose open tests it tries by one
    gates: Annotated[list[Gate], MAX_GATES]
    slots: Annotated[list[int], 64]
    by_sort: Annotated[list[Long], SORTS]
    by_content: Annotated[list[Long], CONTENTS]
    by_site: Annotated[list[list[Long]], 2, SITES]


@struct
class Book(Struct):
    # Each region is two sets of sites, South's and North's, with 32 sites to a number.
    regions: Annotated[list[list[int]], 2 * MAX_REGIONS, SITES // 32 + 1]
    clauses: Annotated[list[Clause], MAX_CLAUSES]

    # Worked out by `agendas.draw_up`.
    sites: int
    remembers: int  # whether any clause asks if a position has come before
    tallies_end: int  # just past the last tally that any tests
    steady_count: int
    steady: Annotated[list[int], MAX_CLAUSES]  # 64 * moment + turn, of those that test tallies
    agendas: Annotated[list[Agenda], MAX_MOMENTS]
