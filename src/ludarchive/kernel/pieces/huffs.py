"""Huffing: the forfeit of a piece that could have captured and did not."""

from ..core.moves import Kind, kind_of, move_of, origin_of, target_of
from ..core.state import State, bind, offer
from .table import Rule


def note_offenders(state: State, move: int) -> None:
    """Before a move that is no capture: note where the pieces that could capture will stand."""
    previous = move
    for index in range(state.move_count):
        hop = state.moves[index]
        if kind_of(hop) != Kind.HOP:
            continue
        point = origin_of(hop)
        if state.pieces.offender_count == 0 or point != origin_of(
            previous
        ):  # listed piece by piece
            moved = point == origin_of(move)
            state.pieces.offenders[state.pieces.offender_count] = (
                target_of(move) if moved else point
            )
            state.pieces.offender_count += 1
        previous = hop


def list_huffs(state: State) -> None:
    bind(state, Rule.HUFF)
    for index in range(state.pieces.offender_count):
        point = state.pieces.offenders[index]
        offer(state, move_of(Kind.HUFF, point, point), True)
