"""A turn in a sowing game: choosing a hole, sowing lap after lap, and capturing."""

from ..log import Log
from ..state import (
    NOWHERE,
    Kind,
    State,
    bind,
    kind_of,
    move_of,
    offer,
    offer_pass,
    target_of,
    use,
)
from .board import opposite, take, take_stock
from .ending import a_row_is_empty, declare_winner, play_is_over
from .endless import never_ends, rule_on_endless
from .lap import sow_lap
from .opening import first_to_play, make_opening
from .singles import review_phase, take_resting
from .table import Capture, EmptyRow, Relay, Rule, SinglesCapture, SowingRules


def list_sowings(rules: SowingRules, state: State) -> None:
    """The mover may sow from any hole of their row that is not empty."""
    state.move_count = 0
    first = state.mover * rules.holes
    for hole in range(first, first + rules.holes):
        offer(state, move_of(Kind.SOW, hole, hole), state.cells[hole] > 0)
    if state.move_count == 0:
        bind(state, Rule.EMPTY_ROW)
        offer_pass(state)


def sow(rules: SowingRules, state: State, log: Log, hole: int) -> None:
    """Sow from a hole, and on from the last counter for as long as it finds company."""
    use(state, Rule.SOW)
    while True:
        hole = sow_lap(rules, state, log, hole)
        review_phase(rules, state, False)
        if hole == NOWHERE:
            return
        if state.cells[hole] == 1:
            capture(rules, state, log, hole)
            return
        if rules.relay == Relay.NONE:
            return
        if rules.empty_row == EmptyRow.ENDS_AT_ONCE and a_row_is_empty(state):
            return
        use(state, Rule.RELAY)
        if never_ends(rules, state, log, hole):
            rule_on_endless(rules, state, log)
            return


def capture(rules: SowingRules, state: State, log: Log, hole: int) -> None:
    """The last counter has fallen in an empty hole: take what the rules allow."""
    facing = opposite(rules, hole)
    in_own_row = rules.owner[hole] == state.mover
    if rules.capture == Capture.OPPOSITE and in_own_row and state.cells[facing] > 0:
        if state.singles:
            use(state, Rule.SINGLES_CAPTURE)
        if not state.singles or rules.singles_capture == SinglesCapture.CONTINUES:
            use(state, Rule.CAPTURE)
            take(rules, state, log, facing)
    if state.singles:
        take_resting(rules, state, log, hole)


def play_sowing(rules: SowingRules, state: State, log: Log, move: int) -> None:
    next_mover = 1 - state.mover
    if kind_of(move) == Kind.SOW:
        use(state, Rule.DIRECTION)
        if state.opening:
            make_opening(rules, state, log, target_of(move))
            next_mover = first_to_play(rules, state)
        else:
            sow(rules, state, log, target_of(move))
    if not state.result:
        hand_over(rules, state, log, next_mover)


def hand_over(rules: SowingRules, state: State, log: Log, next_mover: int) -> None:
    last_mover = state.mover
    state.mover = next_mover
    review_phase(rules, state, True)
    if play_is_over(rules, state):
        declare_winner(rules, state, log, last_mover)
    else:
        list_sowings(rules, state)


def resume_sowing(rules: SowingRules, state: State, log: Log) -> None:
    """Make ready to play on from whatever is in the holes."""
    take_stock(rules, state)
    state.mover = 1 - state.mover
    hand_over(rules, state, log, 1 - state.mover)
