"""What happened in a move, in enough detail to animate it with no knowledge of the rules."""

from enum import IntEnum
from typing import Annotated

from .state import MAX_MOVES, MAX_STOPS, SITES, State
from .struct import Long, Struct, struct

MAX_EVENTS = 16384
MAX_TRIALS = 64  # the moves of a chain that are looked ahead to


class Event(IntEnum):
    """Each event names a site and an amount."""

    LIFT = 1  # the mover picks up the counters of a hole
    DROP = 2  # and drops so many in a hole
    BANK = 3  # or puts those in hand with the takings
    TAKE = 4  # the mover takes counters, or a piece, from a site
    LEAVE = 6  # a piece leaves a point
    ARRIVE = 7  # a piece arrives on a point; the amount is the piece
    PROMOTE = 8  # a piece becomes a king; the amount is the new piece
    LINE = 9  # a point is part of a line just made
    STORE = 10  # the mover drops one counter from the hand with the takings, just after this hole
    SOUTH_TAKES = 11  # South takes the counters of a hole, whoever is moving
    NORTH_TAKES = 12
    SOUTH_FILLS = 13  # so many counters go from South's takings into a hole
    NORTH_FILLS = 14
    HOLD = 15  # a hole changes hands; the amount is its new `Holder`
    ROUND = 16  # a new round begins; the amount is its number, and the site means nothing
    DRAW = 17  # the mover picks up counters from off the board; the site means nothing
    PASS_OVER = 18  # in a race, whose events all have a number of pieces as their amount
    SEND_BACK = 19
    OTHER_STORE = 20  # as STORE, by the other player while both sow at once
    OTHER_BANK = 21


@struct
class Log(Struct):
    on: int  # simulations keep no events
    count: int  # of all events; only the first MAX_EVENTS are kept
    events: Annotated[list[list[int]], MAX_EVENTS, 3]
    laps: int
    mover: int  # who made the move, though the turn may since have passed
    cycle: int  # the number of laps after which an endless move repeats itself
    spent: Annotated[list[int], 2]  # what has left each side's takings in this move
    repeats: int  # of clauses, in this move
    stop: int  # set by the host, or when the allowance runs out: give the job up
    allowance: Long  # of long work, before the kernel stops by itself; 0 for no end
    # Room to work in.
    found_count: int
    found: Annotated[list[int], 2 * SITES]  # the sites of a place
    changing: Annotated[list[int], 2 * SITES]  # a copy of them
    occupied: Annotated[list[int], MAX_STOPS]  # of a track
    tracing: int  # whether a trial notes the sites that it reaches
    reached: Annotated[list[int], SITES]
    scores: Annotated[list[int], MAX_MOVES]
    trials_made: int
    tried: Annotated[list[int], MAX_TRIALS]
    trials: Annotated[list[State], MAX_TRIALS]


def report(log: Log, event: int, site: int, amount: int) -> None:
    if log.on:
        if log.count < MAX_EVENTS:
            log.events[log.count][0] = event
            log.events[log.count][1] = site
            log.events[log.count][2] = amount
        log.count += 1


def must_stop(log: Log) -> bool:
    """Asked at each step of work that may be long."""
    log.allowance -= 1
    if log.allowance == 0:
        log.stop = 1
    return log.stop != 0


def add_found(log: Log, site: int) -> None:
    log.found[log.found_count] = site
    log.found_count += log.found_count < 2 * SITES - 1
