"""The moves that a player may choose from."""

from ..core.agendas import due_anywhere
from ..core.book import Clause, Moment
from ..core.effects import bind_clause, flag, offer_instead, sift
from ..core.log import Log
from ..core.moves import Kind, move_of, target_of, with_detail
from ..core.speed import apart, inlined, lowest_bit
from ..core.state import State, offer
from .board import copy_holes
from .relay import look_at, make_move
from .table import SowingRules, Ways
from .tests import NO_CLAUSE, all_hold, barring, flag_by_sieves, has_counters_in, simply_hold


@inlined
def list_sowings(rules: SowingRules, state: State, log: Log) -> None:
    first, end = state.mover * rules.held[0], rules.held[0] + state.mover * rules.held[1]
    if rules.holes_change_sides:
        first, end = 0, rules.sites
    listed = 0
    for hole in range(first, end):
        state.moves[listed] = move_of(Kind.SOW, hole, hole)
        listed += has_counters_in(state, hole)
    state.move_count = listed
    if state.awake[Moment.BARRING]:
        bar(rules, state, log)
    if rules.direction == Ways.EITHER:
        list_both_ways(state)
    pending = due_anywhere(rules.book, state, Moment.CONSIDERING)
    if pending:
        narrow(rules, state, log, pending)
    if state.awake[Moment.INSTEAD]:
        list_instead(rules, state, log)


@apart
def bar(rules: SowingRules, state: State, log: Log) -> None:
    listed, state.move_count = state.move_count, 0
    for index in range(listed):
        slot = barring(rules, state, log, target_of(state.moves[index]))
        if slot != NO_CLAUSE:
            bind_clause(state, rules.book.clauses[slot])
        offer(state, state.moves[index], slot == NO_CLAUSE)


@apart
def list_both_ways(state: State) -> None:
    for index in range(state.move_count - 1, -1, -1):
        hole = target_of(state.moves[index])
        state.moves[2 * index] = move_of(Kind.SOW_ANTICLOCKWISE, hole, hole)
        state.moves[2 * index + 1] = move_of(Kind.SOW_CLOCKWISE, hole, hole)
    state.move_count *= 2


@apart
def narrow(rules: SowingRules, state: State, log: Log, pending: int) -> None:
    agenda = rules.book.agendas[Moment.CONSIDERING]
    while pending:
        turn = lowest_bit(pending)
        clause = rules.book.clauses[agenda.slots[turn]]
        if all_hold(rules, state, log, clause, clause.focused, clause.general):
            flag_by_sieves(agenda, state, turn)
            for index in range(state.move_count * (clause.general < clause.test_count)):
                move = ~state.moves[index]
                if move >= 0:
                    look_at(rules, state, move)
                    if agenda.simple >> turn & 1:
                        flag(state, index, not simply_hold(rules, state, clause, clause.general))
                    else:
                        flag(state, index, not applies_to(rules, state, log, clause, move))
            sift(state, clause)
        pending &= pending - 1


@apart
def applies_to(rules: SowingRules, state: State, log: Log, clause: Clause, move: int) -> bool:
    if not all_hold(rules, state, log, clause, clause.general, clause.present):
        return False
    if clause.present == clause.test_count:
        return True
    try_out(rules, state, log, move, 2)
    return holds_afterwards(rules, log, clause)


def holds_afterwards(rules: SowingRules, log: Log, clause: Clause) -> bool:
    return all_hold(rules, log.trials[0], log, clause, clause.present, clause.test_count)


@apart
def try_out(rules: SowingRules, state: State, log: Log, move: int, decisions: int) -> None:
    """Make a move on a copy of the board, and leave no trace in the log."""
    on, laps, cycle, repeats = log.on, log.laps, log.cycle, log.repeats
    log.on = log.laps = log.cycle = log.repeats = 0
    log.tracing = 1
    for hole in range(rules.sites):
        log.reached[hole] = 0
    copy_holes(rules, state, log.trials[0])
    for _ in range(decisions):  # a choice is taken as its first option
        make_move(rules, log.trials[0], log, move)
        if not log.trials[0].waiting:
            break
        move = log.trials[0].moves[0]
    log.on, log.laps, log.cycle, log.repeats, log.tracing = on, laps, cycle, repeats, 0


@apart
def list_instead(rules: SowingRules, state: State, log: Log) -> None:
    look_at(rules, state, move_of(Kind.INSTEAD, 0, 0))
    pending = state.awake[Moment.INSTEAD]
    while pending:
        slot = rules.book.agendas[Moment.INSTEAD].slots[lowest_bit(pending)]
        clause = rules.book.clauses[slot]
        if all_hold(rules, state, log, clause, clause.focused, clause.present) and (
            clause.present == clause.test_count or can_succeed(rules, state, log, slot)
        ):
            offer_instead(state, slot)
        pending &= pending - 1


@apart
def can_succeed(rules: SowingRules, state: State, log: Log, slot: int) -> bool:
    """Whether a clause that is taken instead of a move can pass its tests that look ahead."""
    clause, begun, choosing = rules.book.clauses[slot], log.trials[0], log.trials[1]
    try_out(rules, state, log, with_detail(move_of(Kind.INSTEAD, 0, 0), slot), 1)
    if not begun.waiting:
        return holds_afterwards(rules, log, clause)
    copy_holes(rules, begun, choosing)
    for index in range(begun.move_count):
        offer(choosing, begun.moves[index], True)
    return keep_successes(rules, choosing, log, clause)


@apart
def keep_successes(rules: SowingRules, state: State, log: Log, clause: Clause) -> bool:
    """Narrow the choice that waits to the options with which it does, if there are any."""
    kept = 0
    for index in range(state.move_count * (clause.present < clause.test_count)):
        try_out(rules, state, log, state.moves[index], 2)
        if holds_afterwards(rules, log, clause):
            state.moves[kept] = state.moves[index]
            kept += 1
    if kept:
        state.move_count = kept
    return kept > 0
