"""The tests of the clauses of a game of pieces."""

from ..core.agendas import due_anywhere, due_at, through_sieves
from ..core.book import MANY, Agenda, Check, Clause, Moment, Test
from ..core.effects import flag
from ..core.log import Log
from ..core.moves import detail_of, kind_of, origin_of, target_of
from ..core.speed import apart, inlined
from ..core.state import NOWHERE, Base, Count, State
from ..core.tests import are_enough, count_holds, is_ahead_in_count, is_so
from .board import content_of, distance, first_edge, last_edge, reverse
from .lines import adjoins_line, stands_in_line, trios_through
from .pens import is_confined
from .places import gather, look_at, single_point
from .table import NO_EDGE, Heading, PieceRules, PointCheck


@inlined
def due(rules: PieceRules, state: State, moment: int) -> int:
    """The clauses that may apply, to judge by the kind of move and where it goes."""
    if moment < Moment.MOVE_BEGINS:
        return due_anywhere(rules.book, state, moment)
    point, kind = state.places[Base.LAST], kind_of(state.pieces.looked_at)
    if moment == Moment.MOVE_ENDS and rules.counts_trios:
        state.counts[Count.TRIOS] = trios_through(rules, state, point)
    return due_at(rules.book, state, moment, point, content_of(state, point), kind)


@apart
def flag_by_present_tests(
    rules: PieceRules, state: State, log: Log, agenda: Agenda, turn: int
) -> None:
    """Flag the listed moves that pass a clause's tests of the board as it stands."""
    clause = rules.book.clauses[agenda.slots[turn]]
    for index in range(state.move_count):
        move = state.moves[index]
        point = target_of(move)
        sifted = through_sieves(agenda, state, point, content_of(state, point), kind_of(move))
        passes = sifted >> turn & 1 != 0
        if clause.general < clause.present and passes:
            look_at(rules, state, move)
            passes = all_hold(rules, state, log, clause, clause.general, clause.present)
        flag(state, index, passes)


@apart
def all_hold(
    rules: PieceRules, state: State, log: Log, clause: Clause, first: int, end: int
) -> bool:
    while first < end:
        test = clause.tests[first]
        if test.operation == Check.COUNT:
            if not count_holds(state, test):
                return False
        elif not holds(rules, state, log, test):
            return False
        first += 1
    return True


@inlined
def holds(rules: PieceRules, state: State, log: Log, test: Test) -> bool:
    check, move = test.operation, state.pieces.looked_at
    if test.place >= 0:
        return place_passes(rules, state, log, test)
    if check == Check.SORT:
        found = test.value >> kind_of(move) & 1 != 0
    elif check == Check.AHEAD_IN_COUNT:
        found = is_ahead_in_count(state, test)
    elif check == PointCheck.HEADING:
        found = heading_of(rules, state, move) & test.value != 0
    elif check == PointCheck.DISTANCE:
        found = test.low <= distance(rules, origin_of(move), target_of(move)) <= test.high
    elif check == PointCheck.CONFINED:
        side = test.low ^ state.mover & test.sided
        found = is_confined(rules, state, log, side, test.value ^ state.mover)
    elif check == PointCheck.LISTED_OPENING:
        found = is_listed_opening(rules, move)
    else:
        found = state.pieces.made != 0 and detail_of(move) == target_of(state.pieces.made)
    return found != (test.negated != 0)


@inlined
def place_passes(rules: PieceRules, state: State, log: Log, test: Test) -> bool:
    if not test.place & MANY:
        return point_passes(rules, state, test, single_point(rules, state, test.place))
    gather(rules, state, log, test.place)
    passed = 0
    for index in range(log.found_count):
        passed += point_passes(rules, state, test, log.found[index])
    return are_enough(test, passed, log.found_count)


@inlined
def point_passes(rules: PieceRules, state: State, test: Test, point: int) -> bool:
    """A point that is not there passes no test, even with “not”."""
    if point == NOWHERE:
        return False
    if test.operation == PointCheck.IN_TRIOS:
        found = trios_through(rules, state, point) >= test.value
    elif test.operation == PointCheck.IN_LINE:
        found = stands_in_line(rules, state, test, point)
    elif test.operation == PointCheck.ADJOINS_LINE:
        found = adjoins_line(rules, state, point, test.value)
    else:
        found = is_so(rules.book, state, test, point, content_of(state, point), 0)
    return found != (test.negated != 0)


def heading_of(rules: PieceRules, state: State, move: int) -> int:
    origin, target = origin_of(move), target_of(move)
    advance = (rules.row[target] - rules.row[origin]) * (1 - 2 * state.mover)
    across = rules.column[target] != rules.column[origin]
    heading = Heading.FORWARDS * (advance > 0) | Heading.BACKWARDS * (advance < 0)
    heading |= across * (Heading.DIAGONAL if advance else Heading.SIDEWAYS)
    edge = first_edge(rules, move)
    if state.counts[Count.LAPS] and edge != NO_EDGE:
        arrival = last_edge(rules, state.pieces.made)
        heading |= Heading.STRAIGHT_ON * (edge == rules.onward[arrival])
        heading |= Heading.BACK * (edge == reverse(rules, arrival))
    return heading


def is_listed_opening(rules: PieceRules, move: int) -> bool:
    found = False
    for index in range(rules.first_move_count):
        pair = rules.first_moves[index]
        found |= (pair[0] == origin_of(move)) & (pair[1] == target_of(move))
    return found
