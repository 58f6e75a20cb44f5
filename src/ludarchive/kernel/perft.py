"""Counting move sequences, the usual check of one program's rules against another's."""

from typing import Annotated

from .agents.desk import MAX_DEPTH, Desk
from .core.state import State, copy
from .core.struct import Long, Struct, struct
from .game import Table, play_into


@struct
class Perft(Struct):
    depth: int
    counts: Annotated[list[Long], MAX_DEPTH]  # of the sequences of length 1, 2, ...


def count_sequences(table: Table, state: State, desk: Desk, perft: Perft) -> None:
    copy(state, desk.frames[0].state, table.sites)
    desk.frames[0].tried = 0
    perft.counts[0] = state.move_count
    level = 0
    while level >= 0:
        frame = desk.frames[level]
        if level + 1 == perft.depth or frame.tried == frame.state.move_count:
            level -= 1
            continue
        level += 1
        child = desk.frames[level]
        play_into(table, frame.state, child.state, desk.log, frame.state.moves[frame.tried])
        frame.tried += 1
        child.tried = 0
        perft.counts[level] += child.state.move_count
