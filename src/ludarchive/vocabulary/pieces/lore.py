"""What is always so in a game of pieces, given its terms and what its clauses can do."""

from collections.abc import Iterator

from ...kernel.core.book import Moment as At
from ...kernel.core.moves import Kind
from ...kernel.core.state import Base, Count
from ...kernel.pieces.table import CLOSED, EMPTY, KING, Heading, PointAct, PointCheck
from ..clauses.asking import BASE, NO, Gauge, Subject, among, between, in_range
from ..clauses.facts import (
    AFTERWARDS,
    CONTENT,
    SORT,
    Fact,
    Lore,
    Setting,
    at_most,
    count,
    in_hand,
    never,
    no_turns_yet,
    nothing_taken,
)

MOVING = (At.CONSIDERING, At.LAP_ENDS, At.MOVE_ENDS, At.TURN_ENDS, AFTERWARDS)
TAKING = (PointAct.TAKE, PointAct.CONVERT)
OWN, OPPOSING = among([1, KING | 1]), among([2, KING | 2])
HEADING, DISTANCE = Subject(PointCheck.HEADING), Subject(PointCheck.DISTANCE)
HEADINGS = range(2 * max(Heading))  # each is all that is true of one move


def _heading(ways: int) -> int:
    """Those of a move that goes any of these ways."""
    return among(each for each in HEADINGS if each & ways)


FORWARDS, BACKWARDS, SIDEWAYS, DIAGONAL, STRAIGHT_ON, BACK = map(_heading, Heading)
CROOKED = FORWARDS & BACKWARDS | SIDEWAYS & (FORWARDS | BACKWARDS | DIAGONAL)


def _facts(game: Setting) -> Iterator[Fact]:
    yield from no_turns_yet()
    for facts in (_pieces, _points, _kinds, _ways):
        yield from facts(game)


def _pieces(game: Setting) -> Iterator[Fact]:
    terms, heights = game.terms, dict(game.terms.get("stacks", ()))
    stocks = [
        held + sum(heights.get(point, 1) for point in points)
        for held, points in zip(game.hands, terms.get("start", ((), ())), strict=True)
    ]
    yield from in_hand(game.hands)
    for side, stock in enumerate(stocks):
        if game.deeds(PointAct.CONVERT):
            yield at_most(Count.PIECES + side, sum(stocks), f"the game has {sum(stocks)} pieces")
        else:
            yield at_most(Count.PIECES + side, stock, f"that side begins with {stock}")
            yield at_most(Count.TAKEN + 1 - side, stock, f"the other side begins with {stock}")
    if "capture" not in terms and not game.deeds(*TAKING):
        yield never(At.TAKING, cause := "no hop or clause takes a piece")
        yield Fact(Subject(BASE, Base.VICTIM), NO, cause)
        if not game.deeds(PointAct.EARN_REMOVALS):
            yield from nothing_taken(cause := "nothing is ever taken")
            yield at_most(Count.CAPTURES, 0, cause)
            for side, stock in enumerate(stocks):
                yield Fact(count(Count.PIECES + side), between(stock), cause)
    if not game.deeds(PointAct.CHOOSE_POINT, PointAct.EARN_REMOVALS):
        yield never(At.CHOOSING, cause := "nothing lets a player choose a point or remove a piece")
        yield Fact(Subject(BASE, Base.CHOSEN), NO, cause)


def _points(game: Setting) -> Iterator[Fact]:
    yield Fact(CONTENT, OWN | OPPOSING | among([EMPTY, CLOSED]))
    if not game.deeds(PointAct.PROMOTE):
        yield Fact(CONTENT, ~among([KING | 1, KING | 2]), "nothing makes a king")
    if not game.deeds(PointAct.CLOSE):
        yield Fact(CONTENT, ~among([CLOSED]), "nothing closes a point")
    before, landing = [At.CONSIDERING], [At.LAP_ENDS]
    yield Fact(CONTENT, OWN, "the piece has not yet left it", before, Base.ORIGIN)
    yield Fact(CONTENT, OPPOSING, "a hop is over an opposing piece", before, Base.VICTIM)
    if game.terms.get("capture") != "over-own":
        yield Fact(CONTENT, among([EMPTY]), "a move goes to an empty point", before, Base.LAST)
    yield Fact(CONTENT, OWN, "the piece now stands there", landing, Base.LAST, TAKING)
    if "stacks" not in game.terms:
        cause = "the piece has left it"
        yield Fact(CONTENT, among([EMPTY, CLOSED]), cause, landing, Base.ORIGIN)
    yield Fact(CONTENT, OWN | OPPOSING, "the victim is still there", [At.TAKING], Base.VICTIM)


def _kinds(game: Setting) -> Iterator[Fact]:
    terms, placing, step, hop = game.terms, 1 << Kind.PLACE, 1 << Kind.STEP, 1 << Kind.HOP
    yield Fact(SORT, placing | step | hop, at=(At.CONSIDERING, At.LAP_ENDS))
    if not game.hands[game.side]:
        yield Fact(SORT, ~placing, "the player never has a piece in hand", MOVING)
    if "move" not in terms and not game.deeds(PointAct.PROMOTE):
        yield Fact(SORT, ~step, "pieces do not step in this game")
    if "capture" not in terms:
        yield Fact(SORT, ~hop, "pieces do not hop in this game")
    elif terms.get("hunter") == ("second", "first")[game.side]:
        yield Fact(SORT, ~hop, "only the hunter hops", MOVING)
    cause = "a piece that is placed comes from no point"
    yield Fact(Subject(BASE, Base.ORIGIN), NO, cause, MOVING, given=(SORT, None, placing))
    cause, plain = "only a hop has a victim", (SORT, None, ~hop)
    yield Fact(Subject(BASE, Base.VICTIM), NO, cause, [At.CONSIDERING], given=plain)
    if not game.deeds(PointAct.GO_ON):
        yield at_most(Count.LAPS, 0, cause := "no piece moves on in a chain")
        yield Fact(HEADING, ~(STRAIGHT_ON | BACK), cause)


def _ways(game: Setting) -> Iterator[Fact]:
    terms, board = game.terms, game.board
    yield Fact(HEADING, between(0, max(HEADINGS)) & ~CROOKED)
    if board.arcs or board.rings:
        return
    longest = max(len(set(each)) for each in zip(*board.places.values(), strict=True))
    cause = f"no line has more than {longest} points"
    yield Fact(Subject(PointCheck.IN_LINE), between(0, longest), cause)
    yield Fact(DISTANCE, between(0, longest - 1), cause, MOVING)
    if "flying" in terms or terms.get("move") == "fly":
        return
    ends = ((board.places[one], board.places[other]) for one, other, _ in board.walks())
    if all(one[0] == other[0] or one[1] == other[1] for one, other in ends):
        yield Fact(HEADING, ~DIAGONAL, "the board has no diagonal lines", MOVING)
    if game.deeds(PointAct.PROMOTE):
        return
    if terms.get("move") != "slide":
        most = 1 + ("capture" in terms)
        yield Fact(DISTANCE, between(0, most), f"no move goes further than {most}", MOVING)
    ways = {terms.get(each) for each in ("directions", "capture-directions", "hunter-directions")}
    if "any" not in ways:
        yield Fact(HEADING, ~BACKWARDS, "no piece may go backwards", MOVING)
        if "not-backwards" not in ways:
            yield Fact(HEADING, ~SIDEWAYS, "pieces go only forwards", MOVING)


LORE = Lore(
    _facts,
    {
        PointCheck.HEADING: Gauge(lambda test: _heading(test["value"])),
        PointCheck.DISTANCE: Gauge(in_range),
        PointCheck.IN_LINE: Gauge(lambda test: between(test["value"])),
    },
)
