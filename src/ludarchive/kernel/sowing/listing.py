"""The moves that a player may choose from."""

from ..core.agendas import due_anywhere
from ..core.book import Clause, Moment
from ..core.effects import bind_clause, flag, offer_instead, sift
from ..core.log import Log
from ..core.moves import Kind, move_of
from ..core.speed import apart, inlined, lowest_bit
from ..core.state import State
from .board import copy_holes
from .relay import look_at, make_move
from .table import SowingRules, Ways
from .tests import NO_CLAUSE, all_hold, barring, has_counters_in


@inlined
def list_sowings(rules: SowingRules, state: State, log: Log) -> None:
    first, end = state.mover * rules.held[0], rules.held[0] + state.mover * rules.held[1]
    if rules.holes_change_sides:
        first, end = 0, rules.sites
    listed, barred, either = 0, state.awake[Moment.BARRING], rules.direction == Ways.EITHER
    for hole in range(first, end):
        allowed = has_counters_in(state, hole)
        if barred and allowed:
            allowed = is_unbarred(rules, state, log, hole)
        if either:
            state.moves[listed] = move_of(Kind.SOW_ANTICLOCKWISE, hole, hole)
            listed += allowed
        state.moves[listed] = move_of(Kind.SOW_CLOCKWISE if either else Kind.SOW, hole, hole)
        listed += allowed
    state.move_count = listed
    pending = due_anywhere(rules.book, state, Moment.CONSIDERING)
    if pending:
        narrow(rules, state, log, pending)
    if state.awake[Moment.INSTEAD]:
        list_instead(rules, state, log)


@apart
def is_unbarred(rules: SowingRules, state: State, log: Log, hole: int) -> bool:
    slot = barring(rules, state, log, hole)
    if slot != NO_CLAUSE:
        bind_clause(state, rules.book.clauses[slot])
    return slot == NO_CLAUSE


@apart
def narrow(rules: SowingRules, state: State, log: Log, pending: int) -> None:
    agenda = rules.book.agendas[Moment.CONSIDERING]
    while pending:
        clause = rules.book.clauses[agenda.slots[lowest_bit(pending)]]
        if all_hold(rules, state, log, clause, clause.focused, clause.general):
            for index in range(state.move_count):
                flag(state, index, applies_to(rules, state, log, clause, state.moves[index]))
            sift(state, clause)
        pending &= pending - 1


def applies_to(rules: SowingRules, state: State, log: Log, clause: Clause, move: int) -> bool:
    look_at(rules, state, move)
    if not all_hold(rules, state, log, clause, clause.general, clause.present):
        return False
    if clause.present == clause.test_count:
        return True
    try_out(rules, state, log, move)
    return all_hold(rules, log.trials[0], log, clause, clause.present, clause.test_count)


def try_out(rules: SowingRules, state: State, log: Log, move: int) -> None:
    """Make a move on a copy of the board, and leave no trace in the log."""
    on, laps, cycle, repeats = log.on, log.laps, log.cycle, log.repeats
    log.on = log.laps = log.cycle = log.repeats = 0
    log.tracing = 1
    for hole in range(rules.sites):
        log.reached[hole] = 0
    copy_holes(rules, state, log.trials[0])
    for _ in range(2):  # a choice is taken as its first option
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
        if all_hold(rules, state, log, clause, clause.focused, clause.present):
            offer_instead(state, slot)
        pending &= pending - 1
