"""The terms for lines of pieces, for hunts, and for the end of a game of pieces."""

from ...boards.shapes import MAX_POINTS
from ...kernel.pieces import ending, hunts, lines, reach, winning_lines
from ...kernel.pieces import table as t
from ..terms import Choice, Number, Term
from .point_kinds import PointsKind

HUNTS = (
    Term(
        "hunter",
        Choice({
            t.Hunter.NONE: "Both sides may capture.",
            t.Hunter.FIRST: "South's pieces are the hunters: they alone capture.",
            t.Hunter.SECOND: "North's pieces are the hunters: they alone capture.",
        }),
        (reach.captures, hunts.is_hunter),
        part_of=("capture",),
        optional=True,
    ),
    Term(
        "hunter-directions",
        Choice({
            t.HunterDirections.SAME: "The hunters move in the same directions as other pieces.",
            t.HunterDirections.ANY: "Whatever other pieces may do, the hunters move in any direction.",
        }),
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
        (hunts.confined, hunts.spread),
        part_of=("hunter", "move=step"),
        optional=True,
        example="c5 b6 c6 d6 a7 c7 e7",
    ),
)

LINES = (
    Term(
        "line",
        Choice({
            t.Line.NONE: "Lines of pieces count for nothing.",
            t.Line.THREE_TAKES: "A player who brings three pieces together on one line takes an "
            "opposing piece.",
            t.Line.THREE_WINS: "A player who brings three pieces together on one line wins.",
            t.Line.FOUR_WINS: "A player who brings four pieces together on one line wins.",
            t.Line.FIVE_WINS: "A player who brings five pieces together on one line wins.",
        }),
        (lines.reward_lines, lines.completes, winning_lines.wins_by_line),
        optional=True,
    ),
    Term(
        "takes-from",
        Choice({
            t.TakesFrom.BOARD: "The piece is removed from the board.",
            t.TakesFrom.HAND_FIRST: "The piece comes from those that the opponent has still to "
            "place, and from the board only when there are none.",
        }),
        (lines.take_from_hand, lines.list_removals),
        part_of=("line=three-takes",),
    ),
    Term(
        "line-takes",
        Choice({
            t.LineTakes.ANY: "Any opposing piece may be removed, even one in a line of three.",
            t.LineTakes.LOOSE_FIRST: "A piece in a line of three may be removed only if there is "
            "no other.",
            t.LineTakes.LOOSE_ONLY: "A piece in a line of three may never be removed.",
        }),
        (lines.list_removals, lines.offer_removals),
        part_of=("line=three-takes",),
    ),
    Term(
        "double-line",
        Choice({
            t.DoubleLine.TAKES_ONE: "Two lines made at once still remove one piece.",
            t.DoubleLine.TAKES_TWO: "Two lines made at once remove two pieces.",
        }),
        (lines.reward_lines,),
        part_of=("line=three-takes",),
    ),
    Term(
        "winning-lines",
        Choice({
            t.WinningLines.ANY: "A winning line may lie any way.",
            t.WinningLines.NOT_AT_START: "A line does not win if it lies wholly on the points "
            "where the player's pieces began.",
            t.WinningLines.DIAGONAL: "Only a diagonal line wins.",
        }),
        (winning_lines.run_wins,),
        part_of=("line",),
        optional=True,
    ),
    Term(
        "line-through",
        PointsKind("A line wins only if it passes through {}.", "or"),
        (winning_lines.run_wins,),
        part_of=("line",),
        optional=True,
        example="b2",
    ),
)

ENDING = (
    Term(
        "blocked",
        Choice({
            t.Blocked.PASSES: "A player who cannot move passes. If neither can, play stops.",
            t.Blocked.LOSES: "A player who cannot move loses.",
            t.Blocked.ENDS: "Play stops when the player whose turn it is cannot move.",
            t.Blocked.HUNTER_LOSES: "The hunters lose if they cannot move. The other side passes "
            "if it cannot.",
        }),
        (ending.rule_on_blocked,),
    ),
    Term(
        "capture-goal",
        Number(1, MAX_POINTS, "piece", "A player who has captured {} wins at once."),
        (ending.review_wins,),
        optional=True,
        example=5,
    ),
    Term(
        "reduced-to",
        Number(
            1,
            MAX_POINTS,
            "piece",
            "A player whose pieces can be captured loses on being reduced to {}.",
        ),
        (ending.review_wins,),
        optional=True,
        example=2,
    ),
    Term(
        "end",
        Choice({
            t.End.NO_PIECES: "Play stops when a player has no piece left.",
            t.End.ONE_PIECE: "Play stops when a player has only one piece left.",
            t.End.ONE_HAND_EMPTY: "Play stops when either player has no piece left to place.",
            t.End.BOTH_HANDS_EMPTY: "Play stops when both players have placed all their pieces.",
        }),
        (ending.review_end, ending.placing_ends_play),
    ),
    Term(
        "quiet-limit",
        Number(1, 1000, "move", "Play also stops after {} in a row with no capture."),
        (ending.review_end,),
        optional=True,
        example=40,
    ),
    Term(
        "turn-limit",
        Number(1, 10_000, "turn", "Play also stops after {} in all."),
        (ending.review_end,),
        optional=True,
        example=200,
    ),
    Term(
        "winner",
        Choice({
            t.Winner.CAPTURES_ALL: "The player who has captured all the opposing pieces wins. If "
            "play stops before that, it is a draw.",
            t.Winner.MOST_CAPTURES: "When play stops, the player who has captured more pieces "
            "wins. Equal captures draw.",
            t.Winner.NOBODY: "When play stops, nobody has won.",
        }),
        (ending.winner,),
    ),
)
