"""Alpha-beta search, deepened one move at a time until the budget is spent.

Before a throw, a position is worth the mean of what may follow, and nothing is pruned.
"""

from ..core.chance import CERTAIN
from ..core.speed import apart
from ..core.state import Result, State, win_for
from ..game import Table, copy, play_into
from .appraisal import advantage
from .workspace import MAX_DEPTH, Workspace, shuffle_moves

WIN = 1_000_000
INFINITY = 2 * WIN
OUT_OF_STEPS = -INFINITY - 1


@apart
def alphabeta_move(table: Table, state: State, work: Workspace, budget: int) -> int:
    root = work.frames[0].state
    copy(table, state, root)
    shuffle_moves(root, work.generator)
    work.steps = budget
    for depth in range(1, MAX_DEPTH):
        value = search(table, work, depth)
        if value == OUT_OF_STEPS or abs(value) > WIN - MAX_DEPTH:
            break
    return root.moves[0]


def search(table: Table, work: Workspace, depth: int) -> int:
    """Search to a depth, bringing the best move so far to the front of the root's moves.

    Values are the root mover's throughout, because a player may move several times running.
    """
    root = work.frames[0]
    side = root.state.mover
    root.tried, root.alpha, root.beta = 0, -INFINITY, INFINITY
    level = 0
    while True:
        frame = work.frames[level]
        if frame.state.result or level == depth:
            value = appraise(table, frame.state, side, level)
        elif frame.state.throwing and frame.tried == frame.state.move_count:
            value = frame.expected // CERTAIN
        elif frame.tried == frame.state.move_count or frame.alpha >= frame.beta:
            value = frame.alpha if frame.state.mover == side else frame.beta
        elif work.steps <= 0 or work.log.stop:
            return OUT_OF_STEPS
        else:
            child = work.frames[level + 1]
            play_into(table, frame.state, child.state, work.log, frame.state.moves[frame.tried])
            child.tried, child.alpha, child.beta = 0, frame.alpha, frame.beta
            child.expected = 0
            if frame.state.throwing:
                child.alpha, child.beta = -INFINITY, INFINITY
            frame.tried += 1
            work.steps -= 1
            level += 1
            continue
        if level == 0:
            return value
        level -= 1
        parent = work.frames[level]
        if parent.state.throwing:
            parent.expected += value * table.odds.chances[parent.tried - 1]
        elif parent.state.mover != side:
            parent.beta = min(parent.beta, value)
        elif value > parent.alpha:
            parent.alpha = value
            if level == 0:
                moves, best = root.state.moves, root.tried - 1
                moves[0], moves[best] = moves[best], moves[0]


def appraise(table: Table, state: State, side: int, level: int) -> int:
    """A position's worth to a side. A near win is better than a far one."""
    if state.result == Result.PLAYING:
        return advantage(table, state, side)
    if state.result == win_for(side):
        return WIN - level
    return level - WIN if state.result == win_for(1 - side) else 0
