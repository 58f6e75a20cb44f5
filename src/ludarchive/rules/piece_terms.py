"""The vocabulary of games of pieces: each term, its sentences, and the code that carries it out."""

from ..kernel.game import Family
from ..kernel.pieces import board, ending, lines, moves, reach, turn
from ..kernel.pieces import table as t
from .boards import MAX_POINTS
from .point_kinds import BoardKind, PairsKind, StartKind
from .terms import Choice, Number, Refusal, Term, Vocabulary

BEGINNING = (
    Term("board", BoardKind(), (board.draw_lines,)),
    Term("start", StartKind(), (board.set_out,), optional=True),
    Term(
        "hand",
        Number(1, MAX_POINTS, "piece", "Each player begins with {} in hand."),
        (board.set_out,),
        optional=True,
    ),
    Term(
        "place",
        Choice({
            t.Place.ANYWHERE: "In turn, a player with pieces in hand places one on any empty point.",
        }),
        (moves.list_placements, turn.place),
        part_of=("hand",),
    ),
    Term(
        "first-move",
        PairsKind("any", "South may open with any legal move.", "South must open with {}.", "or"),
        (moves.keep_first_moves, moves.may_open),
        optional=True,
    ),
    Term(
        "reply",
        Choice({
            t.Reply.FREE: "North's first move is chosen like any other.",
            t.Reply.CAPTURE: "North must reply by capturing the piece that has just moved, if it can.",
        }),
        (moves.keep_replies,),
        part_of=("capture",),
        optional=True,
    ),
)

MOVING = (
    Term(
        "move",
        Choice({
            t.Move.NONE: "A piece does not move without capturing.",
            t.Move.STEP: "In turn, a player with no piece left to place moves one along a line to "
            "a neighbouring empty point.",
        }),
        (moves.list_moves, moves.list_steps),
        optional=True,
    ),
    Term(
        "directions",
        Choice({
            t.Directions.ANY: "A piece may move in any direction.",
            t.Directions.NOT_BACKWARDS: "A piece may move forwards or sideways, but not backwards.",
            t.Directions.FORWARDS: "A piece may only move forwards, straight or aslant.",
        }),
        (reach.survey_man, reach.may_head),
        part_of=("move",),
    ),
)

CAPTURING = (
    Term(
        "capture",
        Choice({
            t.Capture.NONE: "Pieces are not captured by hopping.",
            t.Capture.HOP: "A piece captures by hopping along a line, over a neighbouring opposing "
            "piece, to the empty point just behind it.",
        }),
        (moves.list_captures, turn.hop),
        optional=True,
    ),
    Term(
        "capture-directions",
        Choice({
            t.Directions.ANY: "A piece may capture in any direction.",
            t.Directions.NOT_BACKWARDS: "A piece may capture forwards or sideways, but not backwards.",
            t.Directions.FORWARDS: "A piece may only capture forwards, straight or aslant.",
        }),
        (reach.survey_man, reach.may_head),
        part_of=("capture",),
    ),
    Term(
        "must-capture",
        Choice({
            t.MustCapture.NEVER: "A player who can capture may make another move instead.",
            t.MustCapture.ALWAYS: "A player who can capture must, and may choose which capture.",
        }),
        (moves.must_capture,),
        part_of=("capture",),
        optional=True,
    ),
    Term(
        "chains",
        Choice({
            t.Chains.NONE: "A capture ends the turn.",
            t.Chains.OPTIONAL: "A piece that has captured may capture again in the same turn, or stop.",
            t.Chains.COMPULSORY: "A piece that has captured must go on capturing while it can.",
        }),
        (turn.chain_goes_on,),
        part_of=("capture",),
        optional=True,
    ),
)

KINGS = (
    Term(
        "promotion",
        Choice({
            t.Promotion.NONE: "No piece is promoted.",
            t.Promotion.FAR_ROW: "A piece that reaches any point of the far row becomes a king.",
            t.Promotion.FAR_CORNERS: "A piece that reaches either far corner becomes a king.",
            t.Promotion.ANY_CORNER: "A piece that moves on to any of the four corners, near or "
            "far, becomes a king.",
        }),
        (reach.promotes, turn.promote),
        optional=True,
    ),
    Term(
        "chain-promotion",
        Choice({
            t.ChainPromotion.ENDS_CHAIN: "Promotion ends a chain of captures.",
            t.ChainPromotion.GOES_ON: "A piece promoted in a chain of captures goes on as a king.",
            t.ChainPromotion.ONLY_AT_REST: "A piece that only passes through a point of promotion "
            "in a chain of captures is not promoted.",
        }),
        (turn.chain_goes_on,),
        part_of=("promotion", "chains"),
    ),
    Term(
        "king-move",
        Choice({
            t.KingMove.STEP: "A king moves one point at a time, forwards or back.",
            t.KingMove.SLIDE: "A king moves any distance along a clear line, forwards or back.",
        }),
        (reach.survey_king, moves.list_steps),
        part_of=("promotion",),
    ),
    Term(
        "king-capture",
        Choice({
            t.KingCapture.SHORT: "A king captures by a short hop, forwards or back.",
            t.KingCapture.LONG: "A king captures one piece at any distance along a line, and lands "
            "on any clear point beyond it.",
            t.KingCapture.LONG_LANDING_BEHIND: "A king captures one piece at any distance along a "
            "line, and lands just behind it.",
            t.KingCapture.SWEEP: "A king captures every opposing piece that it passes over along "
            "a line, at any distance.",
        }),
        (reach.survey_king, moves.list_long_captures),
        part_of=("promotion", "capture"),
    ),
    Term(
        "king-lines",
        PairsKind(
            "all",
            "A king has these powers on every line.",
            "A king has these powers only along {}.",
            "and",
        ),
        (reach.survey_king, reach.on_king_line),
        part_of=("promotion",),
    ),
    Term(
        "king-elsewhere",
        Choice({
            t.KingElsewhere.SHORT: "On other lines a king steps or hops short, forwards or back.",
            t.KingElsewhere.NEVER: "A king cannot use any other line.",
        }),
        (reach.survey_king,),
        part_of=("king-lines",),
    ),
)

LINES = (
    Term(
        "line",
        Choice({
            t.Line.NONE: "Lines of pieces count for nothing.",
            t.Line.THREE_TAKES: "A player who brings three pieces together on one line takes an "
            "opposing piece.",
        }),
        (lines.reward_lines, lines.completes),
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
        part_of=("line",),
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
        part_of=("line",),
    ),
    Term(
        "double-line",
        Choice({
            t.DoubleLine.TAKES_ONE: "Two lines made at once still remove one piece.",
            t.DoubleLine.TAKES_TWO: "Two lines made at once remove two pieces.",
        }),
        (lines.reward_lines,),
        part_of=("line",),
    ),
)

ENDING = (
    Term(
        "blocked",
        Choice({
            t.Blocked.PASSES: "A player who cannot move passes. If neither can, play stops.",
            t.Blocked.LOSES: "A player who cannot move loses.",
            t.Blocked.ENDS: "Play stops when the player whose turn it is cannot move.",
        }),
        (ending.rule_on_blocked,),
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

CLASHES = (
    Refusal((), ("start", "hand"), "The pieces must come from “start” or from “hand”."),
    Refusal(("end=one-hand-empty",), ("hand",), "No hand can empty where there is no “hand”."),
    Refusal(("end=both-hands-empty",), ("hand",), "No hand can empty where there is no “hand”."),
    Refusal(
        ("end=one-piece", "winner=captures-all"),
        (),
        "Nobody can capture all the pieces if play stops when one is left.",
    ),
)

VOCABULARY = Vocabulary(
    Family.PIECES,
    t.PieceRules,
    t.Rule,
    (*BEGINNING, *MOVING, *CAPTURING, *KINGS, *LINES, *ENDING),
    CLASHES,
)
