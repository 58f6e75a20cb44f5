"""When a game of pieces stops, and who has won it."""

from ..core.log import Log
from ..core.state import (
    Result,
    State,
    Termination,
    bind,
    finish,
    most_captures,
    offer_pass,
    use,
    win_for,
)
from .board import is_king
from .hunts import confined, hunters_room, is_hunter
from .table import Blocked, End, PieceRules, Rule, Winner


def pieces_left(state: State, side: int) -> int:
    return state.on_board[side] + state.hand[side]


def review_wins(rules: PieceRules, state: State, log: Log) -> None:
    """Between two turns: see whether either side has done enough to win outright."""
    for side in range(2):
        other = 1 - side
        if 0 < rules.capture_goal <= state.taken[side]:
            win(state, side, Rule.CAPTURE_GOAL, Termination.ENOUGH_CAPTURES)
        elif is_hunter(rules, other):
            if rules.pen[0] and confined(rules, state, log):
                win(state, side, Rule.PEN, Termination.CONFINED)
        elif rules.reduced_to and pieces_left(state, other) <= rules.reduced_to:
            win(state, side, Rule.REDUCED_TO, Termination.FEW_PIECES)


def win(state: State, side: int, rule: int, why: int) -> None:
    if not state.result:
        use(state, rule)
        finish(state, win_for(side), why)


def review_end(rules: PieceRules, state: State) -> None:
    """Stop the game between two turns, if the rules say that it is over."""
    fewest = min(pieces_left(state, 0), pieces_left(state, 1))
    if fewest == 0:
        stop(rules, state, Rule.END, Termination.NO_PIECES)
    elif rules.end == End.ONE_PIECE and fewest == 1:
        stop(rules, state, Rule.END, Termination.ONE_PIECE)
    elif placing_ends_play(rules, state):
        stop(rules, state, Rule.END, Termination.HAND_EMPTY)
    elif rules.quiet_limit and state.quiet >= rules.quiet_limit:
        stop(rules, state, Rule.QUIET_LIMIT, Termination.NO_CAPTURES)
    elif rules.turn_limit and state.turns >= rules.turn_limit:
        stop(rules, state, Rule.TURN_LIMIT, Termination.TURN_LIMIT)


def placing_ends_play(rules: PieceRules, state: State) -> bool:
    if rules.end == End.ONE_HAND_EMPTY:
        return state.hand[0] == 0 or state.hand[1] == 0
    return rules.end == End.BOTH_HANDS_EMPTY and state.hand[0] + state.hand[1] == 0


def rule_on_blocked(rules: PieceRules, state: State) -> None:
    """The mover has no move. If the other player has just passed too, nobody can go on."""
    cornered = rules.blocked == Blocked.HUNTER_LOSES and is_hunter(rules, state.mover)
    if rules.blocked == Blocked.LOSES or cornered:
        win(state, 1 - state.mover, Rule.BLOCKED, Termination.BLOCKED)
    elif rules.blocked == Blocked.ENDS or state.passed:
        stop(rules, state, Rule.BLOCKED, Termination.BLOCKED)
    else:
        bind(state, Rule.BLOCKED)
        offer_pass(state)


def stop(rules: PieceRules, state: State, rule: int, why: int) -> None:
    use(state, rule)
    use(state, Rule.WINNER)
    finish(state, winner(rules, state), why)


def winner(rules: PieceRules, state: State) -> int:
    """The result, once play has stopped."""
    if rules.winner == Winner.MOST_CAPTURES:
        return most_captures(state)
    if rules.winner == Winner.CAPTURES_ALL:
        for side in range(2):
            if pieces_left(state, 1 - side) == 0:
                return win_for(side)
    return Result.DRAW


def pieces_lead(rules: PieceRules, state: State) -> int:
    """A rough guess at how far the first player is ahead, for the agents."""
    lead = 100 * (pieces_left(state, 0) - pieces_left(state, 1))
    lead += 100 * state.owed * (1 - 2 * state.mover)
    if rules.promotion:
        for side in range(2):
            for index in range(state.on_board[side]):
                lead += 30 * is_king(state.cells[state.roster[side][index]]) * (1 - 2 * side)
    if rules.hunter:
        lead += 5 * hunters_room(rules, state) * (1 if is_hunter(rules, 0) else -1)
    return lead
