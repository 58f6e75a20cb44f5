"""The moments, tests and effects of games of pieces."""

from collections.abc import Sequence

from ...boards.lines import REGIONS
from ...kernel.core.book import Check, Moment
from ...kernel.core.moves import Kind
from ...kernel.core.state import Base, Count
from ...kernel.pieces.table import (
    CLOSED,
    EMPTY,
    KING,
    GoingOn,
    Heading,
    Lie,
    PointAct,
    PointCheck,
    Step,
)
from ...wording import spelt
from ..clauses.clause import Grammar, When, forbids_outright
from ..clauses.common import REASON, SOME, common_effects, common_tests, counted, doing, of_site
from ..clauses.phrases import Fields, Phrase, Phrasebook
from ..clauses.words import COMMON_GAPS, Stride, Word, number, one_of, place, region

WHENS = (
    When(
        "play begins",
        Moment.ROUND_BEGINS,
        "when play begins, for each player in turn",
        "Once the pieces are set out.",
    ),
    When("a turn begins", Moment.TURN_BEGINS, "when a turn begins", "Before the moves are listed."),
    When(
        "a move is considered",
        Moment.CONSIDERING,
        "a move",
        "For each placing, step and hop that the terms allow, those of a chain too. "
        "A capture that is forbidden is not compulsory.",
    ),
    When(
        "instead of a move",
        Moment.INSTEAD,
        "instead of a move",
        "The clause is offered as a move, `do-NAME`. With no effects it is a free pass.",
    ),
    When(
        "a player has no move",
        Moment.NO_MOVE,
        "when a player has no move",
        "Unless play stops, the player passes.",
    ),
    When(
        "a piece is about to be taken",
        Moment.TAKING,
        "a piece that would be taken",
        "By a hop over it or by a clause. It stands on `victim`.",
    ),
    When(
        "a piece lands", Moment.LAP_ENDS, "when a piece lands", "After each placing, step or hop."
    ),
    When(
        "a piece comes to rest",
        Moment.MOVE_ENDS,
        "when a piece comes to rest",
        "After the last move of its chain.",
    ),
    When(
        "a choice is considered",
        Moment.CHOOSING,
        "a choice",
        "For each point that the player could choose, or piece that they could remove, as `chosen`.",
    ),
    When("a turn ends", Moment.TURN_ENDS, "when a turn ends", "After any removals."),
)
CHOOSING = (Moment.INSTEAD, Moment.LAP_ENDS, Moment.MOVE_ENDS)
MOVING = (*CHOOSING, Moment.TURN_ENDS)

BASES = {
    "target": (Base.LAST, "the piece's new point"),
    "origin": (Base.ORIGIN, "the piece's starting point"),
    "victim": (Base.VICTIM, "the victim's point"),
    "chosen": (Base.CHOSEN, "the chosen point"),
}
STRIDES = {
    "ahead": Stride(Step.AHEAD, "", "the point just ahead"),
    "behind": Stride(Step.BEHIND, "", "the point just behind where it stood"),
    "ahead-and-behind": Stride(
        Step.AHEAD_AND_BEHIND, "", "the points just ahead and just behind where it stood", True
    ),
    "neighbours": Stride(Step.NEIGHBOURS, "the neighbours of {}", "its neighbours", True),
    "run": Stride(Step.RUN, "the unbroken line that runs on from {}", "", True),
    "line": Stride(Step.LINE, "the whole line that runs on from {}", "", True),
    "enclosed": Stride(
        Step.ENCLOSED,
        "each point enclosed between {} and a piece of the player's",
        "each point enclosed between that piece and another of theirs",
        True,
    ),
    "enclosed-lines": Stride(
        Step.ENCLOSED_LINES,
        "each unbroken line enclosed between {} and a piece of the player's",
        "each unbroken line enclosed between that piece and another of theirs",
        True,
    ),
    "enclosed-round-corners": Stride(
        Step.ENCLOSED_ROUND_CORNERS,
        "the points enclosed between {} and a piece of the player's in an unbroken line (which "
        "may go round corners of the board)",
        "the points enclosed between that piece and another of theirs in an unbroken line (which "
        "may go round corners of the board)",
        True,
    ),
    "doubly-enclosed": Stride(
        Step.DOUBLY_ENCLOSED,
        "the points in line between two pairs of the player's pieces (one of the four being on {})",
        "the points in line between two pairs of the player's pieces (that piece being one of the "
        "four)",
        True,
    ),
    "flanking": Stride(
        Step.FLANKING,
        "both sides of {}, where that lies between two",
        "both sides of it, where it stands between two",
        True,
    ),
    "flanking-lines": Stride(
        Step.FLANKING_LINES,
        "the unbroken lines on both sides of {}, where that lies between two",
        "the unbroken lines on both sides of it, where it stands between two",
        True,
    ),
}


def _is_allowed(steps: Sequence[str], start: str) -> bool:
    """`ahead` and `behind` start from the move itself. One step more may lead to several points."""
    if "ahead-and-behind" in steps:
        return len(steps) == 1 and not start
    along = bool(steps) and not STRIDES[steps[-1]].many
    spreading = steps[: len(steps) - along]
    if (along and start) or len(spreading) > 1 or (steps in (["run"], ["line"]) and not start):
        return False
    return all(STRIDES[step].many for step in spreading)


def _holding(written: str, *contents: int) -> Word:
    return Word(written, written, sum(1 << each for each in contents))


def _kind(written: str, kind: Kind) -> Word:
    return Word(written, written, 1 << kind)


PIECES = (
    _holding("a piece", 1, 2, KING | 1, KING | 2),
    _holding("a king", KING | 1, KING | 2),
    _holding("the player's piece", 1, KING | 1),
    _holding("the player's man", 1),
    _holding("the player's king", KING | 1),
    _holding("an opposing piece", 2, KING | 2),
    _holding("an opposing man", 2),
    _holding("an opposing king", KING | 2),
)
PLACES = (
    *BASES,
    *(step for step in STRIDES if step not in ("run", "line")),
    "run of ahead",
    "run of behind",
    "line of ahead",
)
GAPS = COMMON_GAPS | {
    "region": region("own-home-row", "opponent-home-row", "edge", "centre"),
    "place": place(BASES, STRIDES, _is_allowed, PLACES),
    "piece": one_of("A man is a piece that is no king", *PIECES),
    "kind": one_of(
        "A step may be a slide or a flight",
        _kind("a placing", Kind.PLACE),
        _kind("a step", Kind.STEP),
        _kind("a hop", Kind.HOP),
    ),
    "heading": one_of(
        "`straight on` and `back the way it came` compare a move with the last of its chain",
        Word("forwards", "forwards", Heading.FORWARDS),
        Word("backwards", "backwards", Heading.BACKWARDS),
        Word("sideways", "sideways", Heading.SIDEWAYS),
        Word("diagonally", "diagonally", Heading.DIAGONAL),
        Word("straight on", "straight on in a chain", Heading.STRAIGHT_ON),
        Word("back the way it came", "back the way it came in a chain", Heading.BACK),
    ),
    "length": number(2, 26),
    "few": number(1, 12),
    "reason": REASON,
    "lie": one_of("", *(Word(spelt(lie), "", lie) for lie in Lie)),
}


def _confined(player: Word, region: Word) -> Fields:
    return {
        "operation": PointCheck.CONFINED,
        "value": region.code,
        "low": player.code,
        "sided": player.sided,
    }


def _in_line(length: Word, lie: Word, region: Word) -> Fields:
    value = length.code | region.code + 1 << 8
    return {"operation": PointCheck.IN_LINE, "place": Base.LAST, "value": value, "sided": lie.code}


TESTS = (
    Phrase(
        "{place} is empty", "{0}|is empty", lambda place: of_site(Check.CONTENT, place, 1 << EMPTY)
    ),
    Phrase(
        "{place} is closed",
        "{0}|is closed",
        lambda place: of_site(Check.CONTENT, place, 1 << CLOSED),
    ),
    Phrase(
        "{place} holds {piece}",
        "{0}|holds {1}",
        lambda place, piece: of_site(Check.CONTENT, place, piece.code),
    ),
    Phrase(
        "{place} is in a line of {length}",
        "{0}|is in a line of {1} pieces of one side",
        lambda place, length: of_site(PointCheck.IN_LINE, place, length.code),
    ),
    Phrase(
        "{place} is in {few} lines of three",
        "{0}|is in at least {1:line} of three",
        lambda place, few: of_site(PointCheck.IN_TRIOS, place, few.code),
    ),
    Phrase(
        "{place} adjoins a line of exactly {length}",
        "{0}|is next in line to a row of exactly {1} of the player's pieces",
        lambda place, length: of_site(PointCheck.ADJOINS_LINE, place, length.code),
    ),
    *common_tests("piece"),
    Phrase(
        "{player} has {range} pieces",
        "{0}|has {1:piece} left",
        lambda player, range: counted(Count.PIECES, range, player),
    ),
    Phrase("{player} is shut in {region}", "{0}|is shut in {1}", _confined),
    Phrase(
        "the move is {kind}",
        "the move|is {0}",
        lambda kind: {"operation": Check.SORT, "value": kind.code},
        of_move=True,
    ),
    Phrase(
        "the move goes {heading}",
        "the move|goes {0}",
        lambda way: {"operation": PointCheck.HEADING, "value": way.code},
        of_move=True,
    ),
    Phrase(
        "the move goes {range} points",
        "the move|goes {0:point} along a line",
        lambda range: {"operation": PointCheck.DISTANCE, "low": range.code, "high": range.high},
        of_move=True,
    ),
    Phrase(
        "the move is in a chain",
        "the move|is a further one in a chain",
        lambda: counted(Count.LAPS, SOME),
        of_move=True,
    ),
    Phrase(
        "the move is a listed opening",
        "",
        lambda: {"operation": PointCheck.LISTED_OPENING},
        of_move=True,
        public=False,
    ),
    Phrase(
        "the move hops the piece last moved",
        "",
        lambda: {"operation": PointCheck.HOPS_LAST_MOVED},
        of_move=True,
        public=False,
    ),
    Phrase(
        "a line of {length} lies {lie} through {region}", "", _in_line, of_move=True, public=False
    ),
    Phrase(
        "the piece makes {range} lines", "", lambda range: counted(Count.TRIOS, range), public=False
    ),
    Phrase("a removal is owed", "", lambda: counted(Count.OWED, SOME), public=False),
)


def going_on(pattern: str, sentence: str, how: int) -> Phrase:
    return Phrase(pattern, sentence, lambda: doing(PointAct.GO_ON, amount=how), [Moment.LAP_ENDS])


def choosing(may: str) -> list[Phrase]:
    def fields(place: Word, contents: int) -> Fields:
        return doing(PointAct.CHOOSE_POINT, place, amount=contents, target=bool(may))

    return [
        Phrase(
            f"{may}choose {{piece}} in {{place}}",
            f"~{may}choose {{0}} among {{1}}",
            lambda piece, place: fields(place, piece.code),
            CHOOSING,
        ),
        Phrase(
            f"{may}choose an empty point in {{place}}",
            f"~{may}choose an empty point in {{0}}",
            lambda place: fields(place, 1 << EMPTY),
            CHOOSING,
        ),
    ]


EFFECTS = (
    Phrase(
        "take {place}",
        "~take whatever the opponent has on|{0}",
        lambda place: doing(PointAct.TAKE, place, target=1),
    ),
    Phrase(
        "forfeit {place}",
        "~forfeit whatever they have on|{0}",
        lambda place: doing(PointAct.TAKE, place),
    ),
    Phrase(
        "convert {place}",
        "~turn to their own side whatever the opponent has on|{0}",
        lambda place: doing(PointAct.CONVERT, place, target=1),
    ),
    Phrase(
        "remove {few}",
        "~remove any {0:piece} of the opponent's",
        lambda few: doing(PointAct.EARN_REMOVALS, amount=few.code),
        CHOOSING,
    ),
    Phrase(
        "spare it", "{{it}} is spared{{provided}}", lambda: doing(PointAct.SPARE), [Moment.TAKING]
    ),
    Phrase(
        "promote {place}",
        "any piece on {0} becomes a king",
        lambda place: doing(PointAct.PROMOTE, place),
        needs="promotion",
    ),
    Phrase(
        "close {place}",
        "{0} goes out of play where it is empty",
        lambda place: doing(PointAct.CLOSE, place),
    ),
    Phrase(
        "open {place}",
        "{0} comes back into play where it is closed",
        lambda place: doing(PointAct.OPEN, place),
    ),
    going_on("must hop on", "~must hop on with that piece if it can", GoingOn.BY_HOP),
    going_on("may hop on", "~may hop on with that piece", GoingOn.BY_HOP | GoingOn.IF_WANTED),
    going_on("must move on", "~must move that piece again if it can", GoingOn.ANYHOW),
    going_on("may move on", "~may move that piece again", GoingOn.ANYHOW | GoingOn.IF_WANTED),
    *choosing(""),
    *choosing("may "),
    Phrase(
        "require the longest chain",
        "{{it}} is forbidden{{provided}}|another such move begins a chain that takes more",
        lambda: doing(PointAct.LONGEST),
        [Moment.CONSIDERING],
    ),
    *common_effects(MOVING),
    Phrase("pay from the hand", "", lambda: doing(PointAct.PAY_FROM_HAND), public=False),
    Phrase(
        "show lines of {length}",
        "",
        lambda length: doing(PointAct.SHOW_LINES, amount=length.code),
        public=False,
    ),
)


GRAMMAR = Grammar(
    WHENS,
    Phrasebook("test", TESTS, GAPS),
    Phrasebook("effect", EFFECTS, GAPS),
    REGIONS,
    forbids_outright,
)
