"""The memory that agents think in."""

from typing import Annotated

from ..core.chance import Generator, Odds, below, cast
from ..core.log import Log
from ..core.speed import apart
from ..core.state import State
from ..core.struct import Long, Struct, struct

MAX_DEPTH = 64
MAX_NODES = 1 << 17


@struct
class Frame(Struct):
    """One level of a walk through the tree of moves. The kernel cannot recurse."""

    state: State
    tried: int  # how many of its moves have been tried
    alpha: int
    beta: int
    expected: Long  # the worth of the throws tried, each times its chance


@struct
class Node(Struct):
    move: int
    mover: int  # who made the move
    parent: int
    first_child: int  # children are neighbours; 0 until they are added
    child_count: int
    visits: int
    reward: float  # the sum over its visits, for its mover


@struct
class Workspace(Struct):
    generator: Generator
    log: Log
    steps: int  # left in the budget
    frames: Annotated[list[Frame], MAX_DEPTH + 1]
    node_count: int
    nodes: Annotated[list[Node], MAX_NODES]


def random_move(state: State, generator: Generator) -> int:
    return state.moves[below(generator, state.move_count)]


@apart
def random_throw(odds: Odds, generator: Generator) -> int:
    return odds.moves[cast(odds, generator)]


def shuffle_moves(state: State, generator: Generator) -> None:
    """Put the legal moves in random order, so that ties are not always broken the same way."""
    for index in range(1, state.move_count):
        other = below(generator, index + 1)
        state.moves[index], state.moves[other] = state.moves[other], state.moves[index]
