"""One way to play a game of any family."""

from enum import IntEnum

from .core.log import Log
from .core.state import State, clear, copy
from .core.struct import Struct, struct
from .pieces.board import draw_lines, set_out
from .pieces.ending import pieces_lead
from .pieces.reach import survey
from .pieces.table import PieceRules
from .pieces.turn import play_pieces, resume_pieces
from .sowing.board import fill, hole_count, lay_out, share_holes
from .sowing.ending import sowing_lead
from .sowing.table import SowingRules
from .sowing.turn import play_sowing, resume_sowing


class Family(IntEnum):
    SOWING = 1
    PIECES = 2


@struct
class Table(Struct):
    """A reading as the kernel is handed it: zeroed, filled with values, and then prepared."""

    family: int
    sites: int
    sowing: SowingRules
    pieces: PieceRules


def prepare(table: Table) -> None:
    if table.family == Family.SOWING:
        lay_out(table.sowing)
        table.sites = hole_count(table.sowing)
    else:
        draw_lines(table.pieces)
        survey(table.pieces)
        table.sites = table.pieces.points


def empty_board(table: Table, state: State) -> None:
    clear(state)
    if table.family == Family.SOWING:
        share_holes(table.sowing, state)


def start(table: Table, state: State, log: Log) -> None:
    empty_board(table, state)
    if table.family == Family.SOWING:
        fill(table.sowing, state)
    else:
        set_out(table.pieces, state)
    resume(table, state, log)


def resume(table: Table, state: State, log: Log) -> None:
    """Make ready to play on from a board that has been set up by hand."""
    if table.family == Family.SOWING:
        resume_sowing(table.sowing, state, log)
    else:
        resume_pieces(table.pieces, state, log)


def play(table: Table, state: State, log: Log, move: int) -> None:
    """Make a legal move. The state then holds the result, or the next legal moves."""
    log.count = log.laps = log.cycle = 0
    state.used = state.binding
    state.binding = 0
    state.ply += 1
    if table.family == Family.SOWING:
        play_sowing(table.sowing, state, log, move)
    else:
        play_pieces(table.pieces, state, log, move)


def play_into(table: Table, before: State, after: State, log: Log, move: int) -> None:
    copy(before, after, table.sites)
    play(table, after, log, move)


def lead(table: Table, state: State, side: int) -> int:
    """A rough guess at how far a side is ahead: about 100 for a piece."""
    if table.family == Family.SOWING:
        first = sowing_lead(table.sowing, state)
    else:
        first = pieces_lead(table.pieces, state)
    return first if side == 0 else -first
