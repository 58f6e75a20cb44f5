"""Finding the points that a clause speaks of."""

from ..core.book import MANY, REGION, STEPS
from ..core.log import Log, add_found
from ..core.moves import Kind, kind_of, origin_of, target_of
from ..core.speed import apart
from ..core.state import NOWHERE, Base, State
from ..core.tests import in_region
from .board import belongs_to, edge_towards, first_edge, last_edge, other_way
from .lines import run_length
from .table import MAX_NEIGHBOURS, NO_EDGE, PieceRules, Step


def look_at(rules: PieceRules, state: State, move: int) -> None:
    """Set the points from which the clauses of a move reckon, before it is made."""
    state.pieces.looked_at, state.places[Base.LAST] = move, target_of(move)
    state.places[Base.ORIGIN] = NOWHERE if kind_of(move) == Kind.PLACE else origin_of(move)
    state.places[Base.VICTIM] = NOWHERE
    if kind_of(move) == Kind.HOP:
        edge = first_edge(rules, move)
        while edge != NO_EDGE and not belongs_to(
            state.cells[rules.leads_to[edge]], 1 - state.mover
        ):
            edge = rules.onward[edge]
        state.places[Base.VICTIM] = rules.leads_to[edge]


def single_point(rules: PieceRules, state: State, place: int) -> int:
    step, move = place >> STEPS & 15, state.pieces.looked_at
    if step == Step.AHEAD:
        return rules.leads_to[rules.onward[last_edge(rules, move)]]
    if step == Step.BEHIND:
        return rules.leads_to[other_way(rules, first_edge(rules, move))]
    return state.places[place & 255]


@apart
def gather(rules: PieceRules, state: State, log: Log, place: int) -> None:
    """Put the points of a place in `log.found`. Of its steps, only the last may lead to several."""
    place &= ~MANY
    base, log.found_count = place & 255, 0
    step = place >> STEPS + 4 or place >> STEPS
    if step == Step.AHEAD_AND_BEHIND:
        for each in (Step.AHEAD, Step.BEHIND):
            spread_from(rules, state, log, single_point(rules, state, each << STEPS), each)
        return
    if base < REGION:
        spread_from(rules, state, log, single_point(rules, state, place), step)
        return
    for point in range(rules.sites):
        if in_region(rules.book, base - REGION ^ state.mover, point):
            spread_from(rules, state, log, point, step)


def spread_from(rules: PieceRules, state: State, log: Log, point: int, step: int) -> None:
    if point == NOWHERE:
        return
    if step <= Step.BEHIND:
        add_found(log, point)
    elif step in (Step.RUN, Step.LINE):
        add_found(log, point)
        moved = state.places[Base.LAST]
        back = NO_EDGE if moved == NOWHERE else edge_towards(rules, point, moved)
        edge = other_way(rules, back)
        whole = step == Step.LINE
        length = (
            line_length(rules, edge) if whole else run_length(rules, state, edge, 1 - state.mover)
        )
        add_run(rules, log, edge, length)
    else:
        for edge in range(MAX_NEIGHBOURS * point, MAX_NEIGHBOURS * point + rules.edge_count[point]):
            if step == Step.ENCLOSED_ROUND_CORNERS:
                add_enclosed_round_corners(rules, state, log, edge)
            elif step == Step.DOUBLY_ENCLOSED:
                add_doubly_enclosed(rules, state, log, edge)
            else:
                add_run(rules, log, edge, points_along(rules, state, edge, step))


@apart
def add_enclosed_round_corners(rules: PieceRules, state: State, log: Log, edge: int) -> None:
    start, before = edge >> 3, log.found_count
    for _ in range(rules.sites):
        point = rules.leads_to[edge]
        if point == start or not belongs_to(state.cells[point], 1 - state.mover):
            break
        add_found(log, point)
        edge = round_corner(rules, edge)
    end = rules.leads_to[edge]
    if end == start or not belongs_to(state.cells[end], state.mover):
        log.found_count = before


def round_corner(rules: PieceRules, edge: int) -> int:
    """The edge that follows. A line that ends at a point with just two neighbours turns there."""
    point = rules.leads_to[edge]
    if rules.onward[edge] != NO_EDGE or rules.edge_count[point] != 2:
        return rules.onward[edge]
    first = MAX_NEIGHBOURS * point
    return first + (rules.leads_to[first] == edge >> 3)


@apart
def add_doubly_enclosed(rules: PieceRules, state: State, log: Log, edge: int) -> None:
    """The edge leaves the outer piece of a pair, or the inner."""
    if belongs_to(state.cells[rules.leads_to[edge]], state.mover):
        edge = rules.onward[edge]
    elif not belongs_to(state.cells[rules.leads_to[other_way(rules, edge)]], state.mover):
        return
    point, beyond = rules.leads_to[edge], run_length(rules, state, rules.onward[edge], state.mover)
    if belongs_to(state.cells[point], 1 - state.mover) and beyond >= 2:
        add_found(log, point)


def points_along(rules: PieceRules, state: State, edge: int, step: int) -> int:
    """How many points a step takes in along one line."""
    if step == Step.NEIGHBOURS:
        return 1
    run = run_length(rules, state, edge, 1 - state.mover)
    length = run if step in (Step.ENCLOSED_LINES, Step.FLANKING_LINES) else min(run, 1)
    if step >= Step.FLANKING:
        return length * belongs_to(
            state.cells[rules.leads_to[other_way(rules, edge)]], 1 - state.mover
        )
    start = edge >> 3
    for _ in range(length):
        edge = rules.onward[edge]
    end = rules.leads_to[edge]
    return length * (end != start and belongs_to(state.cells[end], state.mover))


def line_length(rules: PieceRules, edge: int) -> int:
    """How many points follow from an edge on, to the end of the line or once round a ring."""
    length, start = 0, edge >> 3
    while rules.leads_to[edge] != start and rules.leads_to[edge] != NOWHERE:
        length, edge = length + 1, rules.onward[edge]
    return length


def add_run(rules: PieceRules, log: Log, edge: int, length: int) -> None:
    for _ in range(length):
        add_found(log, rules.leads_to[edge])
        edge = rules.onward[edge]
