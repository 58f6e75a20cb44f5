"""A turn in a sowing game: the move, and then the next turn, the next round or the end."""

from ..core.log import Log
from ..core.state import Kind, State, Termination, bind, finish, kind_of, offer_pass, use
from .board import take_stock
from .choices import can_sow, list_sowings
from .ending import because, settle, why_play_stops
from .relay import make_move
from .rounds import begin_round, can_refill
from .singles import review_phase
from .table import Rule, SowingRules


def play_sowing(rules: SowingRules, state: State, log: Log, move: int) -> None:
    state.quiet += rules.quiet_limit > 0
    next_mover = 1 - state.mover
    if kind_of(move) != Kind.PASS:
        next_mover = make_move(rules, state, log, move)
    if not state.result:
        state.mover = next_mover
        hand_over(rules, state, log)


def hand_over(rules: SowingRules, state: State, log: Log) -> None:
    """Go on to the mover's turn. A round that stops before its first move ends the game."""
    may_go_on = rules.rounds != 0
    while True:
        why = begin_turn(rules, state, log)
        if why == Termination.NONE:
            return
        result = settle(rules, state, log, why)
        if not may_go_on:
            finish(state, result, why)
            return
        use(state, Rule.ROUNDS)
        if not (can_refill(rules, state, 0) and can_refill(rules, state, 1)):
            finish(state, result, Termination.CANNOT_REFILL)
            return
        begin_round(rules, state, log, result)
        may_go_on = False


def begin_turn(rules: SowingRules, state: State, log: Log) -> int:
    """List the mover's moves, or give the reason why play stops."""
    review_phase(rules, state, True)
    why = why_play_stops(rules, state)
    if why != Termination.NONE:
        return why
    list_sowings(rules, state, log)
    if state.move_count == 0:
        if state.ply > 0 and can_sow(rules, state, state.mover):
            state.binding = 0
            return because(state, Rule.FEED, Termination.CANNOT_FEED)
        bind(state, Rule.EMPTY_ROW)
        offer_pass(state)
    return Termination.NONE


def resume_sowing(rules: SowingRules, state: State, log: Log) -> None:
    """Make ready to play on from whatever is in the holes."""
    take_stock(rules, state)
    state.last_sower = state.last_taker = 1 - state.mover
    hand_over(rules, state, log)
