"""The moves that the board and the pieces allow, before any clause has its say."""

from ..core.moves import Kind, detail_of, move_of, target_of, with_detail
from ..core.speed import apart
from ..core.state import NOWHERE, Count, State, offer
from .board import is_piece, man_of, may_enter
from .table import CLOSED, EMPTY, KING, Capture, KingCapture, Move, PieceRules


def is_open(rules: PieceRules, state: State, point: int) -> bool:
    """Whether the mover may put a piece on a point."""
    return (state.cells[point] == EMPTY) & may_enter(rules, state.mover, point)


def list_placings(rules: PieceRules, state: State) -> None:
    listed = state.move_count
    for point in range(rules.sites):
        state.moves[listed] = move_of(Kind.PLACE, point, point)
        listed += is_open(rules, state, point)
    state.move_count = listed


def flies(rules: PieceRules, state: State) -> bool:
    """Whether the mover's pieces may go to any empty point."""
    return rules.move == Move.FLY or state.counts[Count.PIECES + state.mover] <= rules.flying


@apart
def list_plain_moves(rules: PieceRules, state: State, points: list[int], count: int) -> None:
    """A step goes to a neighbouring empty point; a slide, as far as the line is clear."""
    listed, flying, long = state.move_count, flies(rules, state), rules.has_long_moves
    for each in range(count):
        origin = points[each]
        if flying:
            for point in range(rules.sites):
                state.moves[listed] = move_of(Kind.STEP, origin, point)
                listed += is_open(rules, state, point)
            continue
        reach = rules.reach[state.cells[origin]][origin]
        for index in range(reach.step_count):
            state.moves[listed] = step = reach.steps[index]
            listed += state.cells[target_of(step)] == EMPTY
        for index in range(reach.slide_count if long else 0):
            listed = list_slides(rules, state, reach.slides[index], listed)
    state.move_count = listed


def list_slides(rules: PieceRules, state: State, edge: int, listed: int) -> int:
    origin = edge >> 3
    while edge >> 3 != NOWHERE and is_open(rules, state, rules.leads_to[edge]):
        state.moves[listed] = slide = move_of(Kind.STEP, origin, rules.leads_to[edge])
        fresh = True
        for index in range(listed * rules.curved):  # it may have come the other way round
            fresh &= state.moves[index] != slide
        listed, edge = listed + fresh, rules.onward[edge]
    return listed


@apart
def list_captures(rules: PieceRules, state: State, points: list[int], count: int) -> None:
    """A hop passes over an opposing piece to an empty point; or over one's own, on to the other's."""
    over, onto = man_of(1 - state.mover), EMPTY
    if rules.capture == Capture.OVER_OWN:
        over, onto = man_of(state.mover), over
    listed, long = state.move_count, rules.has_long_moves
    for each in range(count):
        reach = rules.reach[state.cells[points[each]]][points[each]]
        for index in range(reach.hop_count):
            state.moves[listed] = hop = reach.hops[index]
            passes_over = state.cells[detail_of(hop)] & over != 0
            listed += passes_over & (state.cells[target_of(hop)] & ~KING == onto)
        for index in range(reach.leap_count if long else 0):
            state.move_count = listed
            list_long_captures(rules, state, reach.leaps[index])
            listed = state.move_count
    state.move_count = listed


@apart
def list_long_captures(rules: PieceRules, state: State, edge: int) -> None:
    """Follow a line from a king, and offer each empty point that lies behind a victim."""
    origin, first, victims = edge >> 3, rules.leads_to[edge], 0
    point = first
    while point != NOWHERE and not state.cells[point] & (man_of(state.mover) | CLOSED):
        if is_piece(state.cells[point]):
            victims += 1
            if victims > 1 and rules.king_capture != KingCapture.SWEEP:
                return
        elif victims > 0:
            hop = with_detail(move_of(Kind.HOP, origin, point), first)
            offer(state, hop, may_enter(rules, state.mover, point))
            if rules.king_capture == KingCapture.LONG_LANDING_BEHIND:
                return
        edge = rules.onward[edge]
        point = rules.leads_to[edge]
