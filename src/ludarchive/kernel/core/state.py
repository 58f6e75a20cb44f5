"""A position, and the moves that can be made in it. Shared by every family of games."""

from enum import IntEnum
from typing import Annotated

from .struct import Long, Struct, struct

MAX_SITES = 128  # holes or points, with room for NOWHERE
NOWHERE = MAX_SITES - 1
# Flying pieces have at most 63 * 64 moves. Hops, placings and huffs add fewer than 1,000.
MAX_MOVES = 5120
MAX_HISTORY = 250  # the positions that are remembered, to see whether one comes again


class Result(IntEnum):
    PLAYING = 0
    FIRST = 1
    SECOND = 2
    DRAW = 3
    UNFINISHED = 4


class Termination(IntEnum):
    """Why play stopped."""

    NONE = 0
    NO_PIECES = 1
    ONE_PIECE = 2
    HAND_EMPTY = 3
    NO_CAPTURES = 4
    BLOCKED = 5
    EMPTY_ROW = 6
    EMPTY_BOARD = 7
    ENDLESS_MOVE = 8
    LAP_LIMIT = 9
    MOVE_LIMIT = 10
    MAJORITY = 11
    REPETITION = 12
    FEW_COUNTERS = 13
    CANNOT_FEED = 14
    CANNOT_REFILL = 15
    LINE = 16
    FEW_PIECES = 17
    ENOUGH_CAPTURES = 18
    CONFINED = 19
    TURN_LIMIT = 20


class Kind(IntEnum):
    """What a move does."""

    PASS = 0
    SOW = 1
    PLACE = 2
    STEP = 3
    HOP = 4
    REMOVE = 5
    SOW_ANTICLOCKWISE = 6  # where the direction is not the same for every move
    SOW_CLOCKWISE = 7
    HUFF = 8


class Holder(IntEnum):
    """Whose a hole is. The first two are the sides that may sow from it."""

    SOUTH = 0
    NORTH = 1
    OWNED_BY_SOUTH = 2  # it is sown into and never lifted, and its counters are South's
    OWNED_BY_NORTH = 3
    CLOSED = 4  # it is out of play for the round


HOLDERS = 5


@struct
class State(Struct):
    mover: int  # 0 for the first player, South; 1 for the second, North
    ply: int  # moves made
    result: int
    termination: int
    used: Long  # the rules that the last move used, one bit each
    binding: Long  # the rules that restrict the present choice of moves
    taken: Annotated[list[int], 2]
    on_board: Annotated[list[int], HOLDERS]  # each side's pieces, or each holder's counters
    cells: Annotated[list[int], MAX_SITES]
    quiet: int  # moves since the last capture

    # Sowing
    opening: int  # whether the opening is still to be made
    singles: int  # whether the singles phase is on
    crowded: int  # holes with more than one counter
    holder: Annotated[list[int], MAX_SITES]
    way: int  # of the move being made: 0 for anticlockwise, 1 for clockwise
    round: int  # rounds completed
    starter: int  # who began this round
    last_sower: int
    last_taker: int
    remembered: int  # positions since the last capture; the history holds the latest
    history: Annotated[list[Long], MAX_HISTORY]

    # Pieces
    hand: Annotated[list[int], 2]
    roster: Annotated[list[list[int]], 2, MAX_SITES]  # the points on which each side stands
    slot: Annotated[list[int], MAX_SITES]  # each occupied point's place in its roster
    chain: int  # the point of a piece that is part way through a chain of captures
    owed: int  # removals that the mover has earned and not yet made
    passed: int  # whether the last move was a forced pass
    first_piece: int  # where the first move of the game ended
    turns: int  # turns completed, each of one move or several
    offender_count: int
    offenders: Annotated[list[int], MAX_SITES]  # pieces that have just failed to capture

    move_count: int
    moves: Annotated[list[int], MAX_MOVES]


def move_of(kind: int, origin: int, target: int) -> int:
    return kind << 16 | origin << 8 | target


def kind_of(move: int) -> int:
    return move >> 16


def origin_of(move: int) -> int:
    return move >> 8 & 255


def target_of(move: int) -> int:
    return move & 255


def offer(state: State, move: int, allowed: bool) -> None:
    """Add a move to the legal ones if it is allowed. Not branching here makes play much faster."""
    state.moves[state.move_count] = move
    state.move_count += allowed


def offer_pass(state: State) -> None:
    offer(state, move_of(Kind.PASS, NOWHERE, NOWHERE), True)


def use(state: State, rule: int) -> None:
    """Note that this move rests on a rule."""
    state.used |= 1 << rule


def bind(state: State, rule: int) -> None:
    """Note that a rule restricts the choice of the coming move."""
    state.binding |= 1 << rule


def finish(state: State, result: int, termination: int) -> None:
    state.result = result
    state.termination = termination
    state.move_count = 0


def win_for(side: int) -> int:
    return Result.FIRST + side


def most_captures(state: State) -> int:
    """The result when whoever has taken more wins."""
    if state.taken[0] == state.taken[1]:
        return Result.DRAW
    return win_for(0 if state.taken[0] > state.taken[1] else 1)


def clear(state: State) -> None:
    """An empty board, with the first player to move."""
    state.mover = state.ply = state.result = state.termination = state.move_count = 0
    state.used = state.binding = 0
    state.opening = state.singles = state.crowded = 0
    state.owed = state.quiet = state.passed = 0
    state.way = state.round = state.starter = state.last_sower = state.last_taker = 0
    state.remembered = state.turns = state.offender_count = 0
    state.chain = state.first_piece = NOWHERE
    for side in range(2):
        state.taken[side] = state.hand[side] = 0
    for holder in range(HOLDERS):
        state.on_board[holder] = 0
    for site in range(MAX_SITES):
        state.cells[site] = state.holder[site] = 0


def copy(source: State, target: State, sites: int) -> None:
    """Copy the part of a position that is in use on a board of so many sites."""
    target.mover, target.ply = source.mover, source.ply
    target.result, target.termination = source.result, source.termination
    target.used, target.binding = source.used, source.binding
    target.opening, target.singles, target.crowded = source.opening, source.singles, source.crowded
    target.chain, target.owed, target.quiet = source.chain, source.owed, source.quiet
    target.passed, target.first_piece = source.passed, source.first_piece
    target.way, target.round, target.starter = source.way, source.round, source.starter
    target.last_sower, target.last_taker = source.last_sower, source.last_taker
    target.remembered, target.turns = source.remembered, source.turns
    target.offender_count = source.offender_count
    for side in range(2):
        target.taken[side], target.hand[side] = source.taken[side], source.hand[side]
    for holder in range(HOLDERS):
        target.on_board[holder] = source.on_board[holder]
    for index in range(min(source.remembered, MAX_HISTORY)):
        target.history[index] = source.history[index]
    for index in range(source.offender_count):
        target.offenders[index] = source.offenders[index]
    for site in range(sites):
        target.cells[site], target.slot[site] = source.cells[site], source.slot[site]
        target.holder[site] = source.holder[site]
        target.roster[0][site] = source.roster[0][site]
        target.roster[1][site] = source.roster[1][site]
    target.move_count = source.move_count
    for index in range(source.move_count):
        target.moves[index] = source.moves[index]
