"""How a game ended, and why."""

from dataclasses import dataclass
from typing import Literal

from ..kernel.core.moves import Kind
from ..kernel.core.state import Result, Termination
from ..vocabulary.clauses.words import spaced
from ..vocabulary.family import CLAUSE
from ..wording import spelt

Side = Literal["first", "second"]
SIDES: tuple[Side, Side] = ("first", "second")

RESULTS = {
    Result.FIRST: "South wins",
    Result.SECOND: "North wins",
    Result.DRAW: "Nobody wins",
    Result.UNFINISHED: "Unfinished",
}

REASONS = {
    Termination.NO_PIECES: "a player has no piece left",
    Termination.ONE_PIECE: "a player has only one piece left",
    Termination.HAND_EMPTY: "the placing is over",
    Termination.NO_CAPTURES: "play has gone on too long with no capture",
    Termination.BLOCKED: "the player whose turn it is cannot move",
    Termination.EMPTY_ROW: "a row is empty",
    Termination.EMPTY_BOARD: "the board is empty",
    Termination.ENDLESS_MOVE: "the move would never end",
    Termination.LAP_LIMIT: "the move ran past the limit of work",
    Termination.MOVE_LIMIT: "the game reached the move limit",
    Termination.MAJORITY: "a player has won more than half the counters",
    Termination.REPETITION: "a position has come again",
    Termination.FEW_COUNTERS: "the last counters have been taken",
    Termination.CANNOT_FEED: "no move gives the empty row anything to sow",
    Termination.CANNOT_REFILL: "a player has no hole for the next round",
    Termination.LINE: "a player has made a line",
    Termination.FEW_PIECES: "a player has too few pieces left",
    Termination.ENOUGH_CAPTURES: "a player has captured enough pieces",
    Termination.CONFINED: "the hunters are shut in",
    Termination.TURN_LIMIT: "the last turn allowed has been played",
    Termination.CLAUSE: "the rule “{clause}” applies",
    Termination.ALL_OFF: "a player has brought every piece off",
    Termination.FIRST_OFF: "a player has brought a piece off",
}

# What a player is to do, where the legal moves are all of one of these kinds.
TASKS = {
    Kind.REMOVE: "remove a piece",
    Kind.CHOOSE: "choose a place",
    Kind.NUMBER: "choose a number",
    Kind.ANTICLOCKWISE: "choose a direction",
    Kind.CLOCKWISE: "choose a direction",
    Kind.THROW: "throw",
}


@dataclass(frozen=True)
class Outcome:
    """The end of a game. Printed, it is a sentence."""

    result: str  # "first", "second", "draw" or "unfinished"
    termination: str  # such as "no-pieces" or "endless-move"
    reason: str  # the same in words

    @property
    def winner(self) -> Side | None:
        return next((side for side in SIDES if side == self.result), None)

    def __str__(self) -> str:
        return f"{RESULTS[Result[self.result.upper()]]}: {self.reason}."


def outcome_of(result: int, termination: int, decider: str) -> Outcome | None:
    if result == Result.PLAYING:
        return None
    why = Termination(termination)
    return Outcome(
        spelt(Result(result)),
        spelt(why),
        REASONS[why].format(clause=spaced(decider.removeprefix(CLAUSE))),
    )
