"""The vocabulary of games of pieces: each term, its sentences, and the code that carries it out."""

from ...boards.shapes import MAX_POINTS
from ...kernel.game import Family
from ...kernel.pieces import board, huffs, lines, moves, reach, turn
from ...kernel.pieces import table as t
from ..count_kinds import HandKind
from ..terms import Choice, Number, Refusal, Term, Vocabulary, exclusive
from .ending_terms import ENDING, HUNTS, LINES
from .point_kinds import BoardKind, OffLimitsKind, PairsKind, StartKind

BEGINNING = (
    Term("board", BoardKind(), (board.draw_lines,), example="alquerque"),
    Term(
        "start",
        StartKind(),
        (board.set_out,),
        optional=True,
        example={"first": "a1 b1", "second": "a5 b5"},
    ),
    Term(
        "hand",
        HandKind(),
        (board.set_out,),
        optional=True,
        example=9,
    ),
    Term(
        "place",
        Choice({
            t.Place.ANYWHERE: "In turn, a player with pieces in hand places one on any empty point.",
            t.Place.OR_MOVE: "In turn, a player with pieces in hand may place one on any empty point, or "
            "play as one who has none.",
            t.Place.MAKING_NO_LINE: "In turn, a player with pieces in hand places one on any empty point "
            "where it makes no line of three.",
        }),
        (moves.list_placements, turn.place, lines.would_make_line),
        part_of=("hand",),
    ),
    Term(
        "first-move",
        PairsKind("any", "South may open with any legal move.", "South must open with {}.", "or"),
        (moves.keep_first_moves, moves.may_open),
        example=["c2-c3"],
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
            t.Move.SLIDE: "In turn, a player with no piece left to place moves one any distance "
            "along a clear line.",
            t.Move.FLY: "In turn, a player with no piece left to place moves one to any empty point.",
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
    Term(
        "flying",
        Number(
            1, MAX_POINTS, "piece", "A player with no more than {} may move one to any empty point."
        ),
        (moves.flies, moves.list_plain_moves),
        part_of=("move",),
        optional=True,
        example=3,
    ),
    Term(
        "off-limits",
        OffLimitsKind(),
        (board.may_enter,),
        optional=True,
        example={"first": "b6 c6 d6", "second": ""},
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
        "huff",
        Choice({
            t.Huff.NONE: "There is no penalty for declining a capture.",
            t.Huff.OPTIONAL: "If a player could have captured and did not, the opponent may take one "
            "piece that could have done so, and then moves as usual.",
            t.Huff.COMPULSORY: "If a player could have captured and did not, the opponent must take one "
            "piece that could have done so, and then moves as usual.",
        }),
        (huffs.note_offenders, huffs.list_huffs),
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
        example=["a1-e5", "a5-e1"],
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

CLASHES = (
    Refusal((), ("start", "hand"), "The pieces must come from “start” or from “hand”."),
    Refusal(("end=one-hand-empty",), ("hand",), "No hand can empty where there is no “hand”."),
    Refusal(("end=both-hands-empty",), ("hand",), "No hand can empty where there is no “hand”."),
    Refusal(
        ("end=one-piece", "winner=captures-all"),
        (),
        "Nobody can capture all the pieces if play stops when one is left.",
    ),
    *exclusive("huff", ("must-capture",), "Nobody can be huffed if no capture may be declined."),
    *exclusive(
        "move=fly",
        ("directions=not-backwards", "directions=forwards", "flying", "promotion"),
        "A piece that may always go to any point has no direction to keep to, and no power to gain.",
    ),
    Refusal(
        ("place=or-move",),
        ("move", "capture"),
        "No piece can be moved instead of placing one where none moves.",
    ),
    Refusal(
        ("blocked=hunter-loses",),
        ("hunter",),
        "No hunter can be blocked where there is no “hunter”.",
    ),
    *exclusive(
        "hunter", ("line=three-takes",), "The hunters alone capture, so a line cannot take."
    ),
    *exclusive(
        "hunter", ("end=one-piece",), "A hunter may be a single piece: use “reduced-to” in a hunt."
    ),
    *exclusive(
        "pen",
        ("flying", "promotion"),
        "A pen is judged only for hunters that keep to steps and hops.",
    ),
    *exclusive(
        "line=three-takes",
        ("winning-lines", "line-through"),
        "“winning-lines” and “line-through” are for a line that wins.",
    ),
    Refusal(
        ("winning-lines=not-at-start",),
        ("start",),
        "No line lies at the start where there is no “start”.",
    ),
    *(
        Refusal(
            (term,),
            ("capture", "line=three-takes"),
            f"“{term}” means nothing where nothing is captured.",
        )
        for term in ("capture-goal", "reduced-to")
    ),
)

VOCABULARY = Vocabulary(
    Family.PIECES,
    1,
    t.PieceRules,
    t.Rule,
    {
        "The board and the beginning": BEGINNING,
        "Moving": MOVING,
        "Capturing by hopping": CAPTURING,
        "Hunts": HUNTS,
        "Kings": KINGS,
        "Lines of pieces": LINES,
        "The end of play": ENDING,
    },
    CLASHES,
)
