"""The vocabulary of games of pieces: each term, its sentences, and the code that carries it out."""

from ...kernel.core.state import MAX_SITES
from ...kernel.pieces import board, huffs, landing, listing, moves, reach
from ..count_kinds import HandKind
from ..kinds import Choice, Number
from ..terms import Refusal, Term, exclusive
from .board_kind import BoardKind
from .ending_terms import ENDING, HUNTS, LINES
from .point_kinds import OffLimitsKind, PairsKind, StacksKind, StartKind

BEGINNING = (
    Term("board", BoardKind(), example="alquerque"),
    Term(
        "start",
        StartKind(),
        (board.set_out,),
        optional=True,
        example={"first": "a1 b1", "second": "a5 b5"},
    ),
    Term(
        "stacks",
        StacksKind(),
        (board.set_out, board.shift),
        part_of=("start",),
        optional=True,
        example="a1*5 b1*5",
    ),
    Term(
        "hand",
        HandKind("piece"),
        (board.set_out,),
        optional=True,
        example=9,
    ),
    Term(
        "place",
        Choice({
            "anywhere": "In turn, a player with pieces in hand places one on any empty point, "
            "and moves none until all are placed.",
            "or-move": "In turn, a player with pieces in hand may place one on any empty point, or "
            "move one that is on the board.",
            "making-no-line": "In turn, a player with pieces in hand places one on any empty point "
            "where it makes no line of three, "
            "and moves none until all are placed.",
        }),
        (listing.list_moves, moves.list_placings),
        part_of=("hand",),
    ),
    Term(
        "first-move",
        PairsKind("any", "South may open with any legal move.", "South must open with {}.", "or"),
        example=["c2-c3"],
        optional=True,
    ),
    Term(
        "reply",
        Choice(
            {
                "free": "North's first move is chosen like any other.",
                "capture": "North must reply by capturing the piece that has just moved, if it can.",
            },
            off="free",
        ),
        part_of=("capture",),
        optional=True,
    ),
)

MOVING = (
    Term(
        "move",
        Choice({
            "none": "A piece does not move without capturing.",
            "step": "In turn, a player moves a piece along a line to a neighbouring empty point.",
            "slide": "In turn, a player moves a piece any distance along a clear line.",
            "fly": "In turn, a player moves a piece to any empty point.",
        }),
        (moves.list_plain_moves,),
        optional=True,
    ),
    Term(
        "directions",
        Choice({
            "any": "A piece may move in any direction.",
            "not-backwards": "A piece may move forwards or sideways, but not backwards.",
            "forwards": "A piece may only move towards the far side.",
        }),
        (reach.survey_man, reach.may_head),
        part_of=("move",),
    ),
    Term(
        "flying",
        Number(
            1, MAX_SITES, "piece", "A player with no more than {} may move one to any empty point."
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
            "none": "Pieces are not captured by hopping.",
            "hop": "A piece captures by hopping along a line, over a neighbouring opposing "
            "piece, to the empty point just behind it.",
            "over-own": "A piece captures by hopping along a line, over a neighbouring piece of its "
            "own side, on to an opposing piece just behind it.",
        }),
        (moves.list_captures, landing.hop),
        optional=True,
    ),
    Term(
        "capture-directions",
        Choice({
            "any": "A piece may capture in any direction.",
            "not-backwards": "A piece may capture forwards or sideways, but not backwards.",
            "forwards": "A piece may only capture towards the far side.",
        }),
        (reach.survey_man, reach.may_head),
        part_of=("capture",),
    ),
    Term(
        "must-capture",
        Choice(
            {
                "never": "A player who can capture may make another move instead.",
                "always": "A player who can capture must, and may choose which capture.",
            },
            off="never",
        ),
        (listing.list_moves,),
        part_of=("capture",),
        optional=True,
    ),
    Term(
        "huff",
        Choice({
            "none": "There is no penalty for declining a capture.",
            "optional": "If a player could have captured and did not, the opponent may take one "
            "piece that could have done so, and then moves as usual.",
            "compulsory": "If a player could have captured and did not, the opponent must take one "
            "piece that could have done so, and then moves as usual.",
        }),
        (huffs.note_offenders, huffs.list_huffs),
        part_of=("capture",),
        optional=True,
    ),
    Term(
        "chains",
        Choice({
            "none": "A capture ends the turn.",
            "optional": "A piece that has captured may capture again in the same turn, or stop.",
            "compulsory": "A piece that has captured must go on capturing while it can.",
        }),
        part_of=("capture",),
        optional=True,
    ),
)

KINGS = (
    Term(
        "promotion",
        Choice({
            "none": "No piece is promoted.",
            "far-row": "A piece that reaches any point of the far row becomes a king.",
            "far-corners": "A piece that reaches either far corner becomes a king.",
            "any-corner": "A piece that moves on to any of the four corners, near or "
            "far, becomes a king.",
            "by-clauses": "A piece becomes a king only where another rule says so.",
        }),
        optional=True,
    ),
    Term(
        "chain-promotion",
        Choice({
            "ends-chain": "Promotion ends a chain of captures.",
            "goes-on": "A piece promoted in a chain of captures goes on as a king.",
            "only-at-rest": "A piece that only passes through a point of promotion "
            "in a chain of captures is not promoted.",
        }),
        part_of=("promotion", "chains"),
    ),
    Term(
        "king-move",
        Choice({
            "step": "A king moves one point at a time, forwards or back.",
            "slide": "A king moves any distance along a clear line, forwards or back.",
        }),
        (reach.survey_king, moves.list_slides),
        part_of=("promotion",),
    ),
    Term(
        "king-capture",
        Choice({
            "short": "A king captures by a short hop, forwards or back.",
            "long": "A king captures one piece at any distance along a line, and lands "
            "on any clear point beyond it.",
            "long-landing-behind": "A king captures one piece at any distance along a "
            "line, and lands just behind it.",
            "sweep": "A king captures every opposing piece that it passes over along "
            "a line, at any distance.",
        }),
        (reach.survey_king, moves.list_long_captures),
        part_of=("promotion", "capture"),
    ),
    Term(
        "king-lines",
        PairsKind(
            "all",
            "A king moves and captures so along every line.",
            "A king moves and captures so only along {}.",
            "and",
        ),
        (reach.survey_king, board.on_king_line),
        example=["a1-e5", "a5-e1"],
        part_of=("promotion",),
    ),
    Term(
        "king-elsewhere",
        Choice({
            "short": "On other lines a king steps or hops short, forwards or back.",
            "never": "A king cannot use any other line.",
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
    Refusal(
        ("promotion=by-clauses", "chain-promotion=goes-on"),
        (),
        "Promote in a chain by a clause for when a piece lands.",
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

SECTIONS = {
    "The board and the beginning": BEGINNING,
    "Moving": MOVING,
    "Capturing by hopping": CAPTURING,
    "Hunts": HUNTS,
    "Kings": KINGS,
    "Lines of pieces": LINES,
    "The end of play": ENDING,
}
