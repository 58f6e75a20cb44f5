"""Pieces of one side that stand together on a line. An empty point counts as the mover's."""

from ..core.book import Test
from ..core.log import Event, Log, report
from ..core.speed import apart, inlined
from ..core.state import State
from ..core.tests import in_region
from .board import belongs_to, is_piece, man_of, other_way, side_of
from .table import MAX_NEIGHBOURS, Lie, PieceRules


def side_at(state: State, point: int) -> int:
    return side_of(state.cells[point]) if is_piece(state.cells[point]) else state.mover


@inlined
def trios_through(rules: PieceRules, state: State, point: int) -> int:
    side, trios = side_at(state, point), 0
    for index in range(rules.trio_count[point]):
        pair = rules.trios[point][index]
        trios += belongs_to(state.cells[pair[0]] & state.cells[pair[1]], side)
    return trios


@apart
def stands_in_line(rules: PieceRules, state: State, test: Test, point: int) -> bool:
    """The test gives the least length; how it must lie; and a region to pass through, plus one."""
    side, least, lie, region = side_at(state, point), test.value & 255, test.sided, test.value >> 8
    for first in range(MAX_NEIGHBOURS * point, MAX_NEIGHBOURS * point + rules.edge_count[point]):
        if not belongs_to(state.cells[rules.leads_to[first]], side):
            continue
        length, edge, turned = 1, first, False
        away = rules.starts_with[point] != man_of(side)
        through = region == 0 or in_region(rules.book, region - 1 ^ state.mover, point)
        while rules.leads_to[edge] != point:
            other = rules.leads_to[edge]
            if belongs_to(state.cells[other], side):
                length, edge = length + 1, rules.onward[edge]
                away |= rules.starts_with[other] != man_of(side)
                through = through or in_region(rules.book, region - 1 ^ state.mover, other)
            elif turned:
                break
            else:
                edge, turned = other_way(rules, first), True
        lies_well = away if lie == Lie.NOT_AT_START else lie == Lie.ANY or is_diagonal(rules, first)
        if length >= least and through and lies_well:
            return True
    return False


@apart
def adjoins_line(rules: PieceRules, state: State, point: int, length: int) -> bool:
    """Whether just so many of the mover's pieces run straight on from beside a point."""
    found = False
    for edge in range(MAX_NEIGHBOURS * point, MAX_NEIGHBOURS * point + rules.edge_count[point]):
        found |= run_length(rules, state, edge, state.mover) == length
    return found


def is_diagonal(rules: PieceRules, edge: int) -> bool:
    point, other = edge >> 3, rules.leads_to[edge]
    return rules.row[point] != rules.row[other] and rules.column[point] != rules.column[other]


@apart
def show_lines(rules: PieceRules, state: State, log: Log, point: int, least: int) -> None:
    report(log, Event.LINE, point, 0)
    for edge in range(MAX_NEIGHBOURS * point, MAX_NEIGHBOURS * point + rules.edge_count[point]):
        length = run_length(rules, state, edge, state.mover)
        if 1 + length + run_length(rules, state, other_way(rules, edge), state.mover) >= least:
            onward = edge
            for _ in range(length):
                report(log, Event.LINE, rules.leads_to[onward], 0)
                onward = rules.onward[onward]


def run_length(rules: PieceRules, state: State, edge: int, side: int) -> int:
    """How many of a side's pieces follow one another from an edge on."""
    length, start = 0, edge >> 3
    while rules.leads_to[edge] != start and belongs_to(state.cells[rules.leads_to[edge]], side):
        length, edge = length + 1, rules.onward[edge]
    return length
