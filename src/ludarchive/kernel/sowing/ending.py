"""When a sowing game stops, and who has won it."""

from ..log import Event, Log, report
from ..state import State, Termination, finish, most_captures, use, win_for
from .board import hole_count, lift
from .table import EmptyRow, Leftovers, Rule, SowingRules, Winner


def a_row_is_empty(state: State) -> bool:
    return state.on_board[0] == 0 or state.on_board[1] == 0


def play_is_over(rules: SowingRules, state: State) -> bool:
    """Whether play stops before the mover's turn."""
    if rules.empty_row == EmptyRow.ENDS_ON_TURN:
        return state.on_board[state.mover] == 0
    if rules.empty_row == EmptyRow.PASSES:
        return state.on_board[0] + state.on_board[1] == 0
    return a_row_is_empty(state)


def declare_winner(rules: SowingRules, state: State, log: Log, last_mover: int) -> None:
    use(state, Rule.EMPTY_ROW)
    use(state, Rule.WINNER)
    board_is_empty = state.on_board[0] + state.on_board[1] == 0
    why = Termination.EMPTY_BOARD if board_is_empty else Termination.EMPTY_ROW
    if rules.winner == Winner.MOST_CAPTURES:
        share_leftovers(rules, state, log)
        finish(state, most_captures(state), why)
    elif board_is_empty:
        finish(state, win_for(last_mover), why)
    else:
        finish(state, win_for(0 if state.on_board[0] else 1), why)


def share_leftovers(rules: SowingRules, state: State, log: Log) -> None:
    for hole in range(hole_count(rules)):
        if state.cells[hole]:
            use(state, Rule.LEFTOVERS)
            if rules.leftovers == Leftovers.OWNER:
                counters = lift(rules, state, hole)
                state.taken[rules.owner[hole]] += counters
                report(log, Event.CLAIM, hole, counters)


def sowing_lead(rules: SowingRules, state: State) -> int:
    """A rough guess at how far the first player is ahead, for the agents."""
    takings = state.taken[0] - state.taken[1]
    in_row = state.on_board[0] - state.on_board[1]
    if rules.winner == Winner.LAST_WITH_COUNTERS:
        return 20 * in_row + 10 * takings
    return 40 * takings + 5 * in_row
