"""A turn in a sowing game: the move, and then the next turn, the next round or the end."""

from ..core.agendas import wake_all
from ..core.book import Moment
from ..core.log import Log
from ..core.moves import Kind, detail_of, kind_of
from ..core.speed import apart, inlined
from ..core.state import (
    Count,
    State,
    Termination,
    end_turn,
    finish,
    is_interrupted,
    most_captures,
    offer_pass,
    recall,
    stirred,
    use,
)
from .board import fill, in_play, take_stock
from .carrying import put_handful_aside
from .effects import resume_moment, run_moment
from .listing import keep_successes, list_sowings
from .relay import make_move
from .rounds import can_refill, offer_lots, refill, result_of_round, settle_lot
from .table import Rule, SowingRules
from .together import call_off, play_together


@apart
def start_sowing(rules: SowingRules, state: State, log: Log) -> None:
    fill(rules, state)
    make_ready(rules, state)
    begin_round(rules, state, log)
    hand_over(rules, state, log)


@apart
def resume_sowing(rules: SowingRules, state: State, log: Log) -> None:
    """Make ready to play on from whatever is in the holes."""
    make_ready(rules, state)
    hand_over(rules, state, log)


def make_ready(rules: SowingRules, state: State) -> None:
    take_stock(rules, state)
    wake_all(rules.book, state)
    state.sowing.last_sower = state.sowing.last_taker = 1 - state.mover


@apart
def play_sowing(rules: SowingRules, state: State, log: Log, move: int) -> None:
    log.mover = state.mover
    if state.waiting == Moment.ROUND_BEGINS:
        if state.throwing:
            settle_lot(rules, state, detail_of(move))
            next_round(rules, state, log, most_captures(state))
        else:
            resume_moment(rules, state, log, move)
            go_on_with_layout(rules, state, log)
    else:
        passes = kind_of(move) == Kind.PASS and not state.waiting
        state.counts[Count.PASSES] = (state.counts[Count.PASSES] + 1) * passes
        state.counts[Count.QUIET] += 1
        state.sowing.unplayed = 0
        if state.sowing.together:
            play_together(rules, state, log, move)
        else:
            play_alone(rules, state, log, move, passes)
    hand_over(rules, state, log)


@inlined
def play_alone(rules: SowingRules, state: State, log: Log, move: int, passes: bool) -> None:
    if not passes:
        make_move(rules, state, log, move)
    if not is_interrupted(state):
        end_turn(state)
    elif state.waiting and kind_of(move) == Kind.INSTEAD:
        keep_successes(rules, state, log, rules.book.clauses[detail_of(move)])


def begin_round(rules: SowingRules, state: State, log: Log) -> None:
    if state.awake[Moment.ROUND_BEGINS]:
        run_moment(rules, state, log, Moment.ROUND_BEGINS)
        go_on_with_layout(rules, state, log)


@apart
def go_on_with_layout(rules: SowingRules, state: State, log: Log) -> None:
    """A round begins for its starter, and then for the other player."""
    while not is_interrupted(state):
        state.mover ^= 1
        if state.counts[Count.STARTER + state.mover]:
            return
        run_moment(rules, state, log, Moment.ROUND_BEGINS)


@inlined
def hand_over(rules: SowingRules, state: State, log: Log) -> None:
    """Go on until somebody has a move to make, or the game is over."""
    while not state.waiting:
        if not state.result | state.stopping:
            begin_turn(rules, state, log)
        put_handful_aside(state, log)
        if state.result or not state.stopping:
            return
        end_round(rules, state, log)


@inlined
def begin_turn(rules: SowingRules, state: State, log: Log) -> None:
    state.move_count = 0
    if rules.book.remembers:
        fingerprint = 0
        for hole in range(rules.sites):
            fingerprint = stirred(fingerprint, state.cells[hole] << 8 | state.marks[hole])
        recall(state, fingerprint, rules.book.tallies_end)
    run_moment(rules, state, log, Moment.TURN_BEGINS)
    if is_interrupted(state):
        return
    list_sowings(rules, state, log)
    if state.move_count == 0:
        run_moment(rules, state, log, Moment.NO_MOVE)
        if not is_interrupted(state):
            offer_pass(state)


@apart
def end_round(rules: SowingRules, state: State, log: Log) -> None:
    """A round that stops before its first move ends the game."""
    why, state.stopping = state.stopping, 0
    call_off(state, log)
    if why == Termination.EMPTY_ROW and in_play(state) == 0:
        why = Termination.EMPTY_BOARD
    state.binding[0] = state.binding[1] = 0
    run_moment(rules, state, log, Moment.ROUND_ENDS)
    put_handful_aside(state, log)
    result = result_of_round(rules, state, log)
    if state.result or not rules.rounds or state.sowing.unplayed:
        finish(state, result, why)
    elif not (rules.odd_counters and offer_lots(rules, state)):
        next_round(rules, state, log, result)


@apart
def next_round(rules: SowingRules, state: State, log: Log, result: int) -> None:
    use(state, Rule.ROUNDS)
    if can_refill(rules, state, 0) and can_refill(rules, state, 1):
        refill(rules, state, log, result)
        begin_round(rules, state, log)
    else:
        finish(state, result, Termination.CANNOT_REFILL)
