"""Pieces that are shut in."""

from ..core.log import Log
from ..core.moves import detail_of, target_of
from ..core.speed import apart
from ..core.state import Count, State
from ..core.tests import in_region
from .board import belongs_to, man_of
from .table import EMPTY, PieceRules


@apart
def is_confined(rules: PieceRules, state: State, log: Log, side: int, region: int) -> bool:
    """Whether a side is in a region, and could not step or hop out while the other stood still."""
    if state.counts[Count.HAND + side]:
        return False
    for point in range(rules.sites):
        log.reached[point] = belongs_to(state.cells[point], side)
    spreading = True
    while spreading:
        spreading = False
        for point in range(rules.sites):
            if log.reached[point]:
                if not in_region(rules.book, region, point):
                    return False
                spreading |= spread(rules, state, log, side, point)
    return True


def spread(rules: PieceRules, state: State, log: Log, side: int, point: int) -> bool:
    """Note where a man could step or hop from a point. Says whether any of it is new."""
    reach = rules.reach[man_of(side)][point]
    new = False
    for index in range(reach.step_count):
        new |= reaches(state, log, target_of(reach.steps[index]))
    for index in range(reach.hop_count):
        if belongs_to(state.cells[detail_of(reach.hops[index])], 1 - side):
            new |= reaches(state, log, target_of(reach.hops[index]))
    return new


def reaches(state: State, log: Log, point: int) -> bool:
    new = (log.reached[point] == 0) & (state.cells[point] == EMPTY)
    log.reached[point] |= new
    return new
