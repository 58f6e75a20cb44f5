"""One way to play a game of any family."""

from enum import IntEnum

from .core.chance import Odds, even_lots
from .core.log import Log
from .core.speed import inlined
from .core.state import Count, State, clear, copy_history_and_moves
from .core.struct import Struct, struct
from .pieces.board import clear_points, copy_points
from .pieces.reach import survey
from .pieces.table import PieceRules
from .pieces.turn import play_pieces, resume_pieces, start_pieces
from .race.board import clear_tracks, copy_tracks, measure
from .race.table import TRAYS, RaceRules
from .race.turn import play_race, resume_race, start_race
from .sowing.board import clear_holes, copy_holes, lay_out
from .sowing.table import SowingRules
from .sowing.turn import play_sowing, resume_sowing, start_sowing


class Family(IntEnum):
    SOWING = 1
    PIECES = 2
    RACE = 3


@struct
class Table(Struct):
    """A reading as the kernel is handed it: zeroed, filled with values, and then prepared."""

    family: int
    sites: int
    on_board: int  # the sites but for the last few, which are places for pieces off the board
    sowing: SowingRules
    pieces: PieceRules
    race: RaceRules
    odds: Odds


def prepare(table: Table) -> None:
    if table.family == Family.SOWING:
        lay_out(table.sowing)
        even_lots(table.odds)
        table.sites = table.on_board = table.sowing.sites
    elif table.family == Family.PIECES:
        survey(table.pieces)
        table.sites = table.on_board = table.pieces.sites
    else:
        measure(table.race)
        table.sites, table.on_board = table.race.sites, table.race.sites - TRAYS


def empty_board(table: Table, state: State) -> None:
    clear(state, table.sites)
    if table.family == Family.SOWING:
        clear_holes(table.sowing, state)
    elif table.family == Family.PIECES:
        clear_points(table.pieces, state)
    else:
        clear_tracks(table.race, state)


def start(table: Table, state: State, log: Log) -> None:
    empty_board(table, state)
    log.repeats = 0
    if table.family == Family.SOWING:
        start_sowing(table.sowing, state, log)
    elif table.family == Family.PIECES:
        start_pieces(table.pieces, state, log)
    else:
        start_race(table.race, table.odds, state, log)


def resume(table: Table, state: State, log: Log) -> None:
    """Make ready to play on from a board that has been set up by hand."""
    log.repeats = 0
    if table.family == Family.SOWING:
        resume_sowing(table.sowing, state, log)
    elif table.family == Family.PIECES:
        resume_pieces(table.pieces, state, log)
    else:
        resume_race(table.race, table.odds, state, log)


@inlined
def play(table: Table, state: State, log: Log, move: int) -> None:
    """Make a legal move. The state then holds the result, or the next legal moves."""
    log.laps = log.cycle = log.repeats = 0
    state.used[0], state.used[1] = state.binding[0], state.binding[1]
    state.binding[0] = state.binding[1] = 0
    state.counts[Count.PLY] += 1
    if table.family == Family.SOWING:
        play_sowing(table.sowing, state, log, move)
    elif table.family == Family.PIECES:
        play_pieces(table.pieces, state, log, move)
    else:
        play_race(table.race, table.odds, state, log, move)


def copy(table: Table, source: State, target: State) -> None:
    if table.family == Family.SOWING:
        copy_holes(table.sowing, source, target)
    elif table.family == Family.PIECES:
        copy_points(table.pieces, source, target)
    else:
        copy_tracks(table.race, source, target)
    copy_history_and_moves(source, target)


def play_into(table: Table, before: State, after: State, log: Log, move: int) -> None:
    copy(table, before, after)
    play(table, after, log, move)
