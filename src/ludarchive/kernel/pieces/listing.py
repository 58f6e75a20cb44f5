"""The moves that a player may choose from, once the clauses have had their say."""

from ..core.agendas import due_anywhere
from ..core.book import Clause, Moment
from ..core.effects import bind_clause, flag, offer_instead, sift
from ..core.log import MAX_TRIALS, Log, must_stop
from ..core.moves import Kind, move_of
from ..core.speed import apart, inlined, lowest_bit
from ..core.state import Count, State, abandon, bind, is_interrupted, offer
from .board import copy_points
from .effects import narrow_choices, resume_moment, run_moment
from .huffs import list_huffs
from .landing import bar, land, list_chain
from .moves import list_captures, list_placings, list_plain_moves
from .table import Huff, PieceRules, Place, PointAct, Rule
from .tests import all_hold, flag_by_present_tests

MAX_CHAINS = 200_000  # moves that are tried in search of the longest, before the game is given up


@inlined
def list_moves(rules: PieceRules, state: State, log: Log) -> None:
    """Pieces in hand are placed first. After that a piece captures or moves."""
    side, state.move_count = state.mover, 0
    roster, standing = state.pieces.roster[side], state.counts[Count.ON_BOARD + side]
    placing = state.counts[Count.HAND + side] > 0
    may_move = not placing or rules.place == Place.OR_MOVE
    if may_move and rules.capture:
        list_captures(rules, state, roster, standing)
        bar(rules, state, log)
    if rules.must_capture and state.move_count:
        bind(state, Rule.MUST_CAPTURE)
    else:
        if placing:
            list_placings(rules, state)
        if may_move:
            list_plain_moves(rules, state, roster, standing)
        bar(rules, state, log)
    state.binding[0] |= rules.has_off_limits << Rule.OFF_LIMITS
    narrow(rules, state, log)
    if state.awake[Moment.INSTEAD]:
        list_instead(rules, state, log)
    if state.pieces.offender_count:
        state.move_count *= rules.huff != Huff.COMPULSORY
        list_huffs(state)


@inlined
def narrow(rules: PieceRules, state: State, log: Log) -> None:
    pending = due_anywhere(rules.book, state, Moment.CONSIDERING)
    if pending:
        apply_considerations(rules, state, log, pending)


@apart
def apply_considerations(rules: PieceRules, state: State, log: Log, pending: int) -> None:
    while pending:
        agenda, turn = rules.book.agendas[Moment.CONSIDERING], lowest_bit(pending)
        clause = rules.book.clauses[agenda.slots[turn]]
        if all_hold(rules, state, log, clause, clause.focused, clause.general):
            flag_by_present_tests(rules, state, log, agenda, turn)
            narrow_by(rules, state, log, clause)
        pending &= pending - 1


def narrow_by(rules: PieceRules, state: State, log: Log, clause: Clause) -> None:
    """Sift the moves that are flagged so far, looking ahead if the clause does."""
    on, log.on = log.on, 0
    for index in range(state.move_count * (clause.present < clause.test_count)):
        if state.moves[index] < 0:
            flag(state, index, not holds_after(rules, state, log, clause, ~state.moves[index]))
    if clause.effects[0].operation == PointAct.LONGEST:
        flag_shorter_chains(rules, state, log)
    sift(state, clause)
    log.on = on


def holds_after(rules: PieceRules, state: State, log: Log, clause: Clause, move: int) -> bool:
    trial = log.trials[0]
    try_out(rules, state, trial, log, move)
    if trial.waiting:  # a choice is taken as its first option
        resume_moment(rules, trial, log, trial.moves[0])
    if not is_interrupted(trial) and not trial.pieces.going_on:
        run_moment(rules, trial, log, Moment.MOVE_ENDS)
    return all_hold(rules, trial, log, clause, clause.present, clause.test_count)


@apart
def try_out(rules: PieceRules, state: State, trial: State, log: Log, move: int) -> None:
    """Make a move on a copy of the board, whose count of captures is then of that move alone."""
    copy_points(rules, state, trial)
    trial.counts[Count.CAPTURES], repeats = 0, log.repeats
    land(rules, trial, log, move)
    log.repeats = repeats


def flag_shorter_chains(rules: PieceRules, state: State, log: Log) -> None:
    """Of the flagged moves, leave flagged those that cannot capture as many as another."""
    most = 0
    for index in range(state.move_count):
        log.scores[index] = 0
        if state.moves[index] < 0 and most >= 0:
            log.scores[index] = longest_chain(rules, state, log, ~state.moves[index])
            most = max(most, log.scores[index]) if log.scores[index] >= 0 else -1
    for index in range(state.move_count):
        flag(state, index, state.moves[index] < 0 and log.scores[index] == most)
    if most < 0:
        abandon(state)


def longest_chain(rules: PieceRules, state: State, log: Log, move: int) -> int:
    """The most that a chain from this move can capture, or -1 if there are too many to try."""
    copy_points(rules, state, log.trials[0])
    log.trials[0].counts[Count.CAPTURES] = log.tried[0] = most = level = 0
    offer(log.trials[0], move, True)
    for _ in range(MAX_CHAINS):
        while level >= 0 and log.tried[level] == log.trials[level].move_count:
            level -= 1
        if level < 0:
            return most
        if level + 1 == MAX_TRIALS or must_stop(log):
            break
        before, after = log.trials[level], log.trials[level + 1]
        try_out(rules, before, after, log, before.moves[log.tried[level]])
        log.tried[level] += 1
        captured, after.move_count = after.counts[Count.CAPTURES], 0
        after.counts[Count.CAPTURES] += before.counts[Count.CAPTURES]
        most = max(most, after.counts[Count.CAPTURES])
        if captured and after.pieces.going_on and not is_interrupted(after):
            list_chain(rules, after, log)
        level += 1
        log.tried[level] = 0
    return -1


@apart
def list_instead(rules: PieceRules, state: State, log: Log) -> None:
    pending = state.awake[Moment.INSTEAD]
    while pending:
        slot = rules.book.agendas[Moment.INSTEAD].slots[lowest_bit(pending)]
        clause = rules.book.clauses[slot]
        if all_hold(rules, state, log, clause, clause.focused, clause.present):
            offer_instead(state, slot)
        pending &= pending - 1


@apart
def list_removals(rules: PieceRules, state: State, log: Log) -> None:
    opponent, state.move_count = 1 - state.mover, 0
    bind_clause(state, rules.book.clauses[state.pieces.removal_cause])
    for index in range(state.counts[Count.ON_BOARD + opponent]):
        point = state.pieces.roster[opponent][index]
        offer(state, move_of(Kind.REMOVE, point, point), True)
    narrow_choices(rules, state, log)
