"""A position: what every family keeps, and what each keeps for itself."""

from enum import IntEnum
from typing import Annotated

from .moves import Kind, move_of
from .struct import Long, Struct, struct

MAX_SITES = 512  # holes or points
NOWHERE = MAX_SITES
SITES = MAX_SITES + 1  # the length of a list that NOWHERE may index
# A point is reached from at most eight sides, and only a small board allows flying.
MAX_MOVES = 6144
MAX_HISTORY = 250  # the positions that are remembered, to see whether one comes again
MAX_TALLIES = 8
MAX_MOMENTS = 16
MAX_VISITS = 4  # of a race's track to one site
MAX_STOPS = MAX_VISITS * MAX_SITES
MAX_NUMBERS = 64  # that a player has thrown and not yet used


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
    CLAUSE = 21  # one of the editor's own
    ALL_OFF = 22
    FIRST_OFF = 23


class Count(IntEnum):
    """The numbers that clauses can test. Up to STARTER each is a pair: South's, then North's."""

    SEAT = 0  # always 0 and 1
    TAKEN = 2
    HAND = 4  # not yet brought into play
    PIECES = 6  # on the board and in hand
    OWN_TURNS = 8  # completed
    ON_BOARD = 10  # the points that each side holds; or the counters of each kind of holder
    STARTER = 18  # 1 for the side that began this round
    PLY = 20  # moves made
    TURNS = 21  # completed by both, each of one move or several
    QUIET = 22  # moves since the last capture
    PASSES = 23  # forced passes in a row
    REPEATS = 24  # how often this position has stood before
    CAPTURES = 25  # in this turn
    LAPS = 26  # in this turn; for pieces, the moves of its chain
    HANDFUL = 27  # counters that are lifted and not yet sown
    CROWDED = 28  # holes with more than one counter
    WAY = 29  # 0 for anticlockwise, 1 for clockwise
    IN_STORE = 30  # whether the lap ended there
    NUMBER = 31  # the last that a player chose
    OWED = 32  # removals that the mover has earned and not yet made
    TRIOS = 33  # lines of three through the piece that has come to rest
    # The rest change seldom, and only through `agendas.set_count`.
    ROUND = 34
    OPENING = 35  # whether the set opening is still to be made
    SINGLES = 36  # whether the phase of single counters is on
    TALLY = 38  # four for each: South's, North's, one that they share, and a gap


COUNTS = Count.TALLY + 4 * MAX_TALLIES


class Base(IntEnum):
    """The sites from which a clause's places are reckoned."""

    LAST = 0  # of the last counter, or where a piece has gone
    ORIGIN = 1
    CHOSEN = 2
    LAP_ORIGIN = 3
    VICTIM = 4  # of the piece that is being taken, or was last


BASES = 5


NO_MOVE = -1


class Together(IntEnum):
    """How far two players have got in sowing at once."""

    NO = 0
    CHOOSING = 1  # neither has chosen a move
    BOTH = 2
    ALONE = 3  # one has finished


@struct
class Lap(Struct):
    """One that is being sown hole by hole."""

    move: int  # a decision that has been made and not yet taken up, or NO_MOVE
    stop: int  # the last that was reached
    origin: int  # the hole that was lifted, or NOWHERE
    store_next: int


@struct
class SowingState(Struct):
    holder: Annotated[list[int], SITES]
    onward: int  # where the next lap begins, or NOWHERE
    manner: int  # and how
    run: int  # the length of the run that the present clause acts on, as it was when it applied
    skipping: int  # whether a clause has passed over the hole that was to be sown
    last_sower: int
    last_taker: int
    unplayed: int  # whether this is a later round in which nobody has moved
    lots: int  # drawn in the game
    lap: Lap
    together: int
    # The other player's move, while both sow at once.
    other: Lap
    other_again: int
    other_places: Annotated[list[int], BASES]
    other_counts: Annotated[list[int], COUNTS]


@struct
class PieceState(Struct):
    roster: Annotated[list[list[int]], 2, MAX_SITES]  # the points on which each side stands
    slot: Annotated[list[int], SITES]  # each occupied point's place in its roster
    under: Annotated[list[int], SITES]  # the pieces of a stack, below the top one
    made: int  # the last move of a piece
    looked_at: int  # that move, or one that is being considered
    going_on: int  # how the piece may go on, if a clause lets it
    in_chain: int  # whether the listed moves are those by which it may
    chain_cause: int  # the slots of the clauses that gave the chain, and the removals
    removal_cause: int
    offender_count: int
    offenders: Annotated[list[int], MAX_SITES]  # pieces that have just failed to capture


@struct
class RaceState(Struct):
    casts: Annotated[list[int], 2]  # the throws that each side has made in the game
    stage: int
    thrown: int  # the last throw's place among the odds
    made: int  # the last move of a piece in this turn
    carried: int  # and how many went
    looked_at: int  # that move, or one that is being considered
    way: int  # and how it goes
    sort: int
    fresh: int  # where the numbers begin that the last throw or move has given
    spent: int  # how much of its numbers the turn has used
    number_count: int
    numbers: Annotated[list[int], MAX_NUMBERS]
    standing: Annotated[list[int], MAX_STOPS]


@struct
class State(Struct):
    mover: int  # 0 for the first player, South; 1 for the second, North
    result: int
    termination: int
    stopping: int  # why a clause has stopped play, before the result is worked out
    decider: int  # the slot of that clause
    waiting: int  # the moment at which a clause waits for the mover's choice, or 0
    waiting_turn: int  # its place in that moment's agenda
    waiting_effect: int  # and the effect with which it will go on
    settled: int  # whether a clause has closed the present moment
    again: int  # whether the mover has the next turn too
    throwing: int  # whether the next move is made by chance
    places: Annotated[list[int], BASES]
    counts: Annotated[list[int], COUNTS]
    used: Annotated[list[Long], 2]  # by the last move: a bit for each term, and for each clause
    binding: Annotated[list[Long], 2]  # likewise, what restricts the present choice of moves
    awake: Annotated[list[Long], MAX_MOMENTS]  # the clauses that the tallies allow
    cells: Annotated[list[int], SITES]
    marks: Annotated[list[int], SITES]
    remembered: int  # positions since the last capture; the history holds the latest
    history: Annotated[list[Long], MAX_HISTORY]
    sowing: SowingState
    pieces: PieceState
    race: RaceState
    move_count: int
    moves: Annotated[list[int], MAX_MOVES]


def offer(state: State, move: int, allowed: bool) -> None:
    """Add a move to the legal ones if it is allowed. Not branching here makes play much faster."""
    state.moves[state.move_count] = move
    state.move_count += allowed


def offer_pass(state: State) -> None:
    offer(state, move_of(Kind.PASS, 0, 0), True)


def use(state: State, term: int) -> None:
    """Note that this move rests on a term."""
    state.used[0] |= 1 << term


def bind(state: State, term: int) -> None:
    """Note that a term restricts the choice of the coming move."""
    state.binding[0] |= 1 << term


def finish(state: State, result: int, termination: int) -> None:
    """The first result stands."""
    if not state.result:
        state.result = result
        state.termination = termination
    state.move_count = 0


def abandon(state: State) -> None:
    """A move has run past the limit of work."""
    finish(state, Result.UNFINISHED, Termination.LAP_LIMIT)


def is_interrupted(state: State) -> bool:
    return state.result | state.stopping | state.waiting != 0


def win_for(side: int) -> int:
    return Result.FIRST + side


def most_captures(state: State) -> int:
    """The result when whoever has taken more wins."""
    lead = state.counts[Count.TAKEN] - state.counts[Count.TAKEN + 1]
    return Result.DRAW if lead == 0 else win_for(0 if lead > 0 else 1)


def credit(state: State, side: int, number: int) -> None:
    """Add to a side's takings. No earlier position can then come again."""
    state.counts[Count.TAKEN + side] += number
    state.counts[Count.QUIET] = state.remembered = 0


def end_turn(state: State) -> None:
    state.counts[Count.TURNS] += 1
    state.counts[Count.OWN_TURNS + state.mover] += 1
    state.mover ^= 1 - state.again
    state.again = 0


def recall(state: State, fingerprint: int, tallies_end: int) -> None:
    """Remember a position by a fingerprint of its board, and count how often it has stood before."""
    for index in range(Count.TALLY, tallies_end):
        fingerprint = stirred(fingerprint, state.counts[index])
    fingerprint = stirred(fingerprint, state.counts[Count.HAND + state.mover] * 2 + state.mover)
    repeats = 0
    for index in range(min(state.remembered, MAX_HISTORY)):
        repeats += state.history[index] == fingerprint
    state.counts[Count.REPEATS] = repeats
    state.history[state.remembered % MAX_HISTORY] = fingerprint
    state.remembered += 1


def stirred(fingerprint: int, number: int) -> int:
    return (fingerprint * 6364136223846793005 + number) & (1 << 63) - 1


def clear(state: State, sites: int) -> None:
    """An empty board, with the first player to move."""
    state.mover = state.result = state.termination = state.move_count = state.remembered = 0
    state.stopping = state.decider = state.waiting = state.settled = state.again = (
        state.throwing
    ) = 0
    state.used[0] = state.used[1] = state.binding[0] = state.binding[1] = 0
    for index in range(COUNTS):
        state.counts[index] = 0
    state.counts[Count.SEAT + 1] = state.counts[Count.STARTER] = state.counts[Count.ROUND] = 1
    for base in range(BASES):
        state.places[base] = NOWHERE
    for site in range(sites):
        state.cells[site] = state.marks[site] = 0


def copy_common(source: State, target: State, sites: int) -> None:
    """Copy what every family keeps of a board of so many sites, but for its history and moves."""
    target.mover, target.result, target.again = source.mover, source.result, source.again
    target.termination, target.stopping = source.termination, source.stopping
    target.waiting, target.settled, target.decider = source.waiting, source.settled, source.decider
    target.waiting_turn, target.waiting_effect = source.waiting_turn, source.waiting_effect
    for index in range(2):
        target.used[index], target.binding[index] = source.used[index], source.binding[index]
    for index in range(BASES):
        target.places[index] = source.places[index]
    for index in range(COUNTS):
        target.counts[index] = source.counts[index]
    for index in range(MAX_MOMENTS):
        target.awake[index] = source.awake[index]
    for site in range(sites):
        target.cells[site], target.marks[site] = source.cells[site], source.marks[site]
    target.throwing, target.remembered, target.move_count = source.throwing, 0, 0


def copy_history_and_moves(source: State, target: State) -> None:
    target.remembered, target.move_count = source.remembered, source.move_count
    for index in range(min(source.remembered, MAX_HISTORY)):
        target.history[index] = source.history[index]
    for index in range(source.move_count):
        target.moves[index] = source.moves[index]
