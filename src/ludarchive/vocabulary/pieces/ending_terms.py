"""The terms for lines of pieces, for hunts, and for the end of a game of pieces."""

from ...kernel.core.state import MAX_SITES
from ...kernel.pieces import reach, turn
from ..kinds import Choice, Number
from ..terms import Term
from .point_kinds import PointsKind

HUNTS = (
    Term(
        "hunter",
        Choice({
            "none": "Both sides may capture.",
            "first": "The hunters, who alone capture, are South and move first.",
            "second": "The hunters, who alone capture, are North and move second.",
        }),
        (reach.add_capture,),
        part_of=("capture",),
        optional=True,
    ),
    Term(
        "hunter-directions",
        Choice(
            {
                "same": "The hunters move in the same directions as other pieces.",
                "any": "Whatever other pieces may do, the hunters move in any direction.",
            },
            off="same",
        ),
        (reach.survey_man,),
        part_of=("hunter", "move"),
        optional=True,
    ),
    Term(
        "pen",
        PointsKind(
            "The hunters lose if they are shut in on {}, with no way out by stepping or hopping.",
            "and",
        ),
        part_of=("hunter", "move=step"),
        optional=True,
        example="c5 b6 c6 d6 a7 c7 e7",
    ),
)

LINES = (
    Term(
        "line",
        Choice({
            "none": "Lines of pieces count for nothing.",
            "three-takes": "A player who brings three pieces together on one line takes an "
            "opposing piece.",
            "three-wins": "A player who brings three pieces together on one line wins.",
            "four-wins": "A player who brings four pieces together on one line wins.",
            "five-wins": "A player who brings five pieces together on one line wins.",
        }),
        optional=True,
    ),
    Term(
        "takes-from",
        Choice({
            "board": "The piece is removed from the board.",
            "hand-first": "The piece comes from those that the opponent has still to "
            "place, and from the board only when there are none.",
        }),
        part_of=("line=three-takes",),
    ),
    Term(
        "line-takes",
        Choice({
            "any": "Any opposing piece may be removed, even one in a line of three.",
            "loose-first": "A piece in a line of three may be removed only if there is no other.",
            "loose-only": "A piece in a line of three may never be removed.",
        }),
        part_of=("line=three-takes",),
    ),
    Term(
        "double-line",
        Choice({
            "takes-one": "Two lines made at once still remove one piece.",
            "takes-two": "Two lines made at once remove two pieces.",
        }),
        part_of=("line=three-takes",),
    ),
    Term(
        "winning-lines",
        Choice(
            {
                "any": "A winning line may lie any way.",
                "not-at-start": "A line does not win if it lies wholly on the points "
                "where the player's pieces began.",
                "diagonal": "Only a diagonal line wins.",
            },
            off="any",
        ),
        part_of=("line",),
        optional=True,
    ),
    Term(
        "line-through",
        PointsKind("A line wins only if it passes through {}.", "or"),
        part_of=("line",),
        optional=True,
        example="b2",
    ),
)

ENDING = (
    Term(
        "blocked",
        Choice({
            "passes": "A player who cannot move passes. If neither can, play stops.",
            "loses": "A player who cannot move loses.",
            "ends": "Play stops when the player whose turn it is cannot move.",
            "hunter-loses": "The hunters lose if they cannot move. The other side passes "
            "if it cannot.",
        }),
    ),
    Term(
        "capture-goal",
        Number(1, MAX_SITES, "piece", "A player who has captured {} wins at once."),
        optional=True,
        example=5,
    ),
    Term(
        "reduced-to",
        Number(
            1,
            MAX_SITES,
            "piece",
            "A player whose pieces can be captured loses on being reduced to {}.",
        ),
        optional=True,
        example=2,
    ),
    Term(
        "end",
        Choice({
            "no-pieces": "Play stops when a player has no piece left.",
            "one-piece": "Play stops when a player has only one piece left.",
            "one-hand-empty": "Play stops when either player has no piece left to place.",
            "both-hands-empty": "Play stops when both players have placed all their pieces.",
        }),
    ),
    Term(
        "quiet-limit",
        Number(1, 1000, "move", "Play also stops after {} in a row with no capture."),
        optional=True,
        example=40,
    ),
    Term(
        "turn-limit",
        Number(1, 10_000, "turn", "Play also stops after {} in all."),
        optional=True,
        example=200,
    ),
    Term(
        "winner",
        Choice({
            "captures-all": "The player who has captured all the opposing pieces wins. If "
            "play stops before that, it is a draw.",
            "most-captures": "When play stops, the player who has captured more pieces "
            "wins. Equal captures draw.",
            "nobody": "When play stops, nobody has won.",
        }),
        (turn.winner,),
    ),
)
