"""What happened in a move, in enough detail to animate it with no knowledge of the rules."""

from enum import IntEnum
from typing import Annotated

from .state import MAX_SITES, State
from .struct import Struct, struct

MAX_EVENTS = 16384


class Event(IntEnum):
    """Each event names a site and an amount."""

    LIFT = 1  # the mover picks up the counters of a hole
    DROP = 2  # and drops one in a hole
    BANK = 3  # or puts those in hand with the takings
    TAKE = 4  # the mover takes counters, or a piece, from a site
    CLAIM = 5  # the owner of a hole takes what is left in it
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


@struct
class Log(Struct):
    on: int  # simulations keep no events
    count: int  # of all events; only the first MAX_EVENTS are kept
    events: Annotated[list[list[int]], MAX_EVENTS, 3]
    laps: int
    cycle: int  # the number of laps after which an endless move repeats itself
    # An earlier moment of this move, kept to see whether it comes again.
    seen_lap: int
    seen_hole: int
    seen_cells: Annotated[list[int], MAX_SITES]
    # Room for the rules that look ahead.
    trial: State
    reached: Annotated[list[int], MAX_SITES]


def report(log: Log, event: int, site: int, amount: int) -> None:
    if log.on:
        if log.count < MAX_EVENTS:
            log.events[log.count][0] = event
            log.events[log.count][1] = site
            log.events[log.count][2] = amount
        log.count += 1
