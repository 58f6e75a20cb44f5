"""The moves that a player may choose from, once the clauses have had their say."""

from ..core.agendas import due_anywhere
from ..core.book import Check, Clause, Moment
from ..core.effects import flag, offer_instead, sift
from ..core.log import MAX_TRIALS, Log, must_stop
from ..core.speed import apart, lowest_bit
from ..core.state import NOWHERE, Base, Count, Result, State, abandon, bind, offer
from .board import copy_tracks
from .moves import advance, list_advances, list_all
from .numbers import total
from .table import MustUse, RaceRules, Rule, Spending, Tallied
from .tests import all_hold, applies
from .ways import look_at

MAX_TRIED = 200_000  # moves, in search of the way to use most, before the game is given up


@apart
def list_moves(rules: RaceRules, state: State, log: Log) -> None:
    on, log.on = log.on, 0
    list_all(rules, state, log)
    pending = due_anywhere(rules.book, state, Moment.CONSIDERING)
    while pending:
        slot = rules.book.agendas[Moment.CONSIDERING].slots[lowest_bit(pending)]
        narrow_by(rules, state, log, rules.book.clauses[slot])
        pending &= pending - 1
    if rules.must_use == MustUse.MOST and state.move_count > 1 and state.race.number_count > 1:
        keep_those_using_most(rules, state, log)
    log.on = on
    look_back(rules, state, log)


def look_back(rules: RaceRules, state: State, log: Log) -> None:
    """After moves have been considered, reckon from the one that was last made again."""
    race = state.race
    if race.made:
        look_at(rules, state, log, race.made)
    else:
        state.places[Base.LAST] = state.places[Base.ORIGIN] = NOWHERE
        race.looked_at = race.sort = race.way = race.carried = 0
    state.counts[Tallied.CARRIED] = race.carried


def narrow_by(rules: RaceRules, state: State, log: Log, clause: Clause) -> None:
    if not all_hold(rules, state, log, clause, clause.focused, clause.general):
        return
    for index in range(state.move_count):
        move = state.moves[index]
        look_at(rules, state, log, move)
        found = all_hold(rules, state, log, clause, clause.general, clause.present)
        if found and clause.present < clause.test_count:
            log.trials_made = 0
            wasted = least_left(rules, state, log, move) if asks_of_waste(clause) else 0
            if wasted < 0:
                abandon(state)
                return
            try_out(rules, state, log.trials[0], log, move)
            log.trials[0].counts[Tallied.WASTED] = wasted
            found = all_hold(rules, log.trials[0], log, clause, clause.present, clause.test_count)
        flag(state, index, found)
    sift(state, clause)


def asks_of_waste(clause: Clause) -> bool:
    found = False
    for index in range(clause.present, clause.test_count):
        test = clause.tests[index]
        found |= test.operation == Check.COUNT and test.value == Tallied.WASTED
    return found


@apart
def try_out(rules: RaceRules, state: State, trial: State, log: Log, move: int) -> None:
    """Make a move on a copy of the board, whose count of captures is then of that move alone."""
    copy_tracks(rules, state, trial)
    trial.counts[Count.CAPTURES], repeats = 0, log.repeats
    advance(rules, trial, log, move)
    log.repeats = repeats


def keep_those_using_most(rules: RaceRules, state: State, log: Log) -> None:
    listed, least, log.trials_made = state.move_count, 1 << 30, 0
    for index in range(listed):
        log.scores[index] = least_left(rules, state, log, state.moves[index])
        least = min(least, log.scores[index])
        if least < 0:
            abandon(state)
            return
    state.move_count = 0
    for index in range(listed):
        offer(state, state.moves[index], log.scores[index] == least)
    if state.move_count < listed:
        bind(state, Rule.MUST_USE)


def least_left(rules: RaceRules, state: State, log: Log, move: int) -> int:
    """The least that can be left unused after a move, or -1 if there are too many ways to try.

    Numbers that clauses give on the way are no part of the throw, and those they take are unused.
    """
    whole = state.race.spent + total(state)
    least, level, before = whole, 0, state
    undivided = rules.spending != Spending.DIVIDED and not rules.kept_throw
    while log.trials_made < MAX_TRIED:
        trial = log.trials[level]
        try_out(rules, before, trial, log, move)
        log.trials_made += 1
        if trial.result == Result.UNFINISHED:
            break
        trial.race.number_count = trial.race.fresh
        least, log.tried[level] = min(least, whole - trial.race.spent), 0
        if least == 0:
            return 0
        if trial.race.number_count == 1 and undivided:  # any move at all uses it
            list_advances(rules, trial, log, 1)
            if trial.move_count:
                return 0
        else:
            list_all(rules, trial, log)
        while log.tried[level] == log.trials[level].move_count:
            level -= 1
            if level < 0:
                return least
        before = log.trials[level]
        move = before.moves[log.tried[level]]
        log.tried[level] += 1
        level += 1
        if level == MAX_TRIALS or must_stop(log):
            break
    return -1


def list_instead(rules: RaceRules, state: State, log: Log) -> None:
    pending = due_anywhere(rules.book, state, Moment.INSTEAD)
    while pending:
        turn = lowest_bit(pending)
        if applies(rules, state, log, Moment.INSTEAD, turn):
            offer_instead(state, rules.book.agendas[Moment.INSTEAD].slots[turn])
        pending &= pending - 1
