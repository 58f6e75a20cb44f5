"""Unequal sides: hunters that capture, and hunted pieces that hem them in."""

from ..core.log import Log
from ..core.state import State, target_of
from .board import belongs_to
from .table import EMPTY, PieceRules


def is_hunter(rules: PieceRules, side: int) -> bool:
    return rules.hunter == side + 1


def is_hunted(rules: PieceRules, side: int) -> bool:
    return is_hunter(rules, 1 - side)


def confined(rules: PieceRules, state: State, log: Log) -> bool:
    """Whether the hunters are in the pen, and could not leave it while the others stood still."""
    side = rules.hunter - 1
    if state.hand[side]:
        return False
    for point in range(rules.points):
        log.reached[point] = belongs_to(state.cells[point], side)
    spreading = True
    while spreading:
        spreading = False
        for point in range(rules.points):
            if log.reached[point]:
                if not rules.in_pen[point]:
                    return False
                spreading |= spread(rules, state, log, point)
    return True


def spread(rules: PieceRules, state: State, log: Log, point: int) -> bool:
    """Mark where a hunter could step or hop from a point. Says whether any of it is new."""
    reach = rules.reach[rules.hunter][point]  # `hunter` is also the number of that side's man
    new = False
    for index in range(reach.step_count):
        new |= mark(state, log, target_of(reach.steps[index]))
    for index in range(reach.hop_count):
        if belongs_to(state.cells[reach.hopped[index]], 2 - rules.hunter):
            new |= mark(state, log, target_of(reach.hops[index]))
    return new


def mark(state: State, log: Log, point: int) -> bool:
    if log.reached[point] or state.cells[point] != EMPTY:
        return False
    log.reached[point] = True
    return True


def hunters_room(rules: PieceRules, state: State) -> int:
    """The empty points beside the hunters, by which the agents judge how near a blockade is."""
    side = rules.hunter - 1
    room = 0
    for piece in range(state.on_board[side]):
        point = state.roster[side][piece]
        for index in range(rules.neighbour_count[point]):
            room += state.cells[rules.neighbours[point][index]] == EMPTY
    return room
