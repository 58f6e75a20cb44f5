"""Counting move sequences, the usual check of one program's rules against another's."""

from typing import Annotated

from .agents.workspace import MAX_DEPTH, Workspace
from .core.state import State
from .core.struct import Long, Struct, struct
from .game import Table, copy, play_into


@struct
class Perft(Struct):
    depth: int
    counts: Annotated[list[Long], MAX_DEPTH]  # of the sequences of length 1, 2, ...


def count_sequences(table: Table, state: State, work: Workspace, perft: Perft) -> None:
    copy(table, state, work.frames[0].state)
    work.frames[0].tried = 0
    perft.counts[0] = state.move_count
    level = 0
    while level >= 0 and not work.log.stop:
        frame = work.frames[level]
        if level + 1 == perft.depth or frame.tried == frame.state.move_count:
            level -= 1
            continue
        level += 1
        child = work.frames[level]
        play_into(table, frame.state, child.state, work.log, frame.state.moves[frame.tried])
        frame.tried += 1
        child.tried = 0
        perft.counts[level] += child.state.move_count
