"""When a sowing game, or a round of it, stops, and who has won it."""

from ..core.chance import mix
from ..core.log import Log
from ..core.state import (
    MAX_HISTORY,
    Holder,
    Result,
    State,
    Termination,
    most_captures,
    use,
    win_for,
)
from .board import award, hole_count, loose
from .choices import can_sow
from .owning import empty_owned_holes
from .table import EmptyRow, Leftovers, Rule, SowingRules, Winner


def why_play_stops(rules: SowingRules, state: State) -> int:
    """The reason why play stops before the mover's turn, or `Termination.NONE`."""
    in_play = state.on_board[0] + state.on_board[1]
    if rules.majority and has_majority(state):
        return because(state, Rule.MAJORITY, Termination.MAJORITY)
    if 0 < in_play <= rules.last_counters:
        return because(state, Rule.LAST_COUNTERS, Termination.FEW_COUNTERS)
    if play_is_over(rules, state):
        why = Termination.EMPTY_ROW if in_play else Termination.EMPTY_BOARD
        return because(state, Rule.EMPTY_ROW, why)
    if rules.quiet_limit and state.quiet >= rules.quiet_limit:
        return because(state, Rule.QUIET_LIMIT, Termination.NO_CAPTURES)
    if rules.repetition and comes_again(rules, state):
        return because(state, Rule.REPETITION, Termination.REPETITION)
    return Termination.NONE


def because(state: State, rule: int, why: int) -> int:
    use(state, rule)
    return why


def play_is_over(rules: SowingRules, state: State) -> bool:
    """Whether play stops for want of anything to sow."""
    mover_can = can_sow(rules, state, state.mover)
    if rules.empty_row == EmptyRow.ENDS_ON_TURN:
        return not mover_can
    other_can = can_sow(rules, state, 1 - state.mover)
    if rules.empty_row == EmptyRow.PASSES:
        return not (mover_can or other_can)
    return not (mover_can and other_can)


def score(state: State, side: int) -> int:
    """The counters that a side cannot lose: its takings, and those in its owned holes."""
    return state.taken[side] + state.on_board[Holder.OWNED_BY_SOUTH + side]


def has_majority(state: State) -> bool:
    return abs(score(state, 0) - score(state, 1)) > state.on_board[0] + state.on_board[1]


def comes_again(rules: SowingRules, state: State) -> bool:
    """Whether this position has stood before. It is remembered by a fingerprint of 63 bits."""
    fingerprint = mix(state.mover + 1)
    for hole in range(hole_count(rules)):
        fingerprint = mix(fingerprint ^ state.cells[hole] + 1)
    for index in range(min(state.remembered, MAX_HISTORY)):
        if state.history[index] == fingerprint:
            return True
    state.history[state.remembered % MAX_HISTORY] = fingerprint
    state.remembered += 1
    return False


def settle(rules: SowingRules, state: State, log: Log, why: int) -> int:
    """Play has stopped: share out what is on the board, and give the result."""
    use(state, Rule.WINNER)
    if rules.winner == Winner.MOST_CAPTURES:
        share_leftovers(rules, state, log, why)
        empty_owned_holes(rules, state, log)
        return most_captures(state)
    south, north = can_sow(rules, state, 0), can_sow(rules, state, 1)
    if south != north:
        return win_for(0 if south else 1)
    return Result.DRAW if south else win_for(state.last_sower)


def share_leftovers(rules: SowingRules, state: State, log: Log, why: int) -> None:
    swept = why == Termination.FEW_COUNTERS
    for hole in range(hole_count(rules)):
        if not loose(state, hole):
            continue
        if not swept:
            use(state, Rule.LEFTOVERS)
        if swept or rules.leftovers == Leftovers.LAST_CAPTURER:
            award(rules, state, log, hole, state.last_taker)
        elif rules.leftovers == Leftovers.LAST_MOVER:
            award(rules, state, log, hole, state.last_sower)
        elif rules.leftovers == Leftovers.OWNER:
            award(rules, state, log, hole, state.holder[hole])


def sowing_lead(rules: SowingRules, state: State) -> int:
    """A rough guess at how far the first player is ahead, for the agents."""
    takings = score(state, 0) - score(state, 1)
    in_row = state.on_board[0] - state.on_board[1]
    if rules.winner == Winner.LAST_WITH_COUNTERS:
        return 20 * in_row + 10 * takings
    if rules.rounds:  # takings that went back on the board are seen in the holes that they fill
        for hole in range(hole_count(rules)):
            if state.holder[hole] != Holder.CLOSED:
                takings += rules.full[hole] * (1 - 2 * (state.holder[hole] & 1))
    return 40 * takings + 5 * in_row
