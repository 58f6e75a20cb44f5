"""Any agent's choice of move."""

from enum import IntEnum

from ..core.speed import inlined
from ..core.state import State
from ..game import Table
from .alphabeta import alphabeta_move
from .mcts import mcts_move
from .workspace import Workspace, random_move, random_throw


class Method(IntEnum):
    RANDOM = 0
    ALPHABETA = 1
    MCTS = 2


@inlined
def choose(table: Table, state: State, work: Workspace, method: int, budget: int) -> int:
    if state.throwing:
        return random_throw(table.odds, work.generator)
    if method == Method.RANDOM or state.move_count == 1:
        return random_move(state, work.generator)
    if method == Method.ALPHABETA:
        return alphabeta_move(table, state, work, budget)
    return mcts_move(table, state, work, budget)
