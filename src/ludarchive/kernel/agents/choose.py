"""Any agent's choice of move."""

from enum import IntEnum

from ..core.state import State
from ..game import Table
from .alphabeta import alphabeta_move
from .desk import Desk, random_move
from .mcts import mcts_move


class Method(IntEnum):
    RANDOM = 0
    ALPHABETA = 1
    MCTS = 2


def choose(table: Table, state: State, desk: Desk, method: int, budget: int) -> int:
    if method == Method.RANDOM or state.move_count == 1:
        return random_move(state, desk.dice)
    if method == Method.ALPHABETA:
        return alphabeta_move(table, state, desk, budget)
    return mcts_move(table, state, desk, budget)
