"""What is always so in a race, given its terms and what its clauses can do."""

from collections import Counter
from collections.abc import Callable, Iterator

from ...boards.tracks import IN, TRAYS, Stop
from ...kernel.core.book import SORTS
from ...kernel.core.book import Moment as At
from ...kernel.core.state import Base, Count
from ...kernel.race.table import MAX_VALUE, SEVERAL, Tallied, TrackAct, TrackCheck, Trait
from ...wording import series
from ..clauses.asking import Gauge, Subject, among, between
from ..clauses.facts import (
    CONTENT,
    SITE,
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
from ..clauses.phrases import Fields
from ..patches import Values
from .throws import throws_of

DISLODGING = (TrackAct.TAKE, TrackAct.SEND_BACK, TrackAct.RESTART)
MOVING = (At.CONSIDERING, At.LAP_ENDS)
UNTHROWN = 1 << MAX_VALUE + 1  # what the throw is before the turn has had one
THROW, FACE, USES = map(Subject, (TrackCheck.THROW, TrackCheck.FACE, TrackCheck.USES))
ENTRIES, EXITS, OVERSHOOTS, TURNINGS = (
    among(sort for sort in range(SORTS) if sort & trait) for trait in Trait
)


def lore_of(set_out: Callable[[Values, int], Counter[Stop]]) -> Lore:
    """Given how to find the stops on which a side's pieces begin."""

    def facts(game: Setting) -> Iterator[Fact]:
        starts = [Counter(site for site, _ in set_out(game.terms, n).elements()) for n in range(2)]
        for start, held in zip(starts, game.hands, strict=True):
            start[IN] += held
        yield from no_turns_yet()
        yield from (*_pieces(game, starts), *_hits(game), *_throws(game), *_moves(game))

    def numbers(test: Fields) -> int:
        return test["high"] << 32 | test["low"]

    gauges = dict.fromkeys((TrackCheck.THROW.value, TrackCheck.USES.value), Gauge(numbers))
    return Lore(facts, gauges | {TrackCheck.FACE: Gauge(numbers, of_any=True)})


def _pieces(game: Setting, starts: list[Counter[str]]) -> Iterator[Fact]:
    single = game.terms.get("stacking") == "never" and not game.deeds(TrackAct.RESTART)
    for side, start in enumerate(starts):
        stock = start.total()
        for which in (Count.PIECES, Count.HAND, Tallied.OFF):
            yield at_most(which + side, stock, cause := f"that side begins with {stock}")
        yield at_most(Count.TAKEN + 1 - side, stock, f"the other side begins with {stock}")
        yield Fact(CONTENT, _stacks(side ^ game.side, stock), cause)
        if single and all(number < 2 for site, number in start.items() if site != IN):
            yield Fact(
                CONTENT, _stacks(side ^ game.side, 1), "a side's pieces never stand together"
            )
    if not game.deeds(TrackAct.SEND_BACK):
        yield from in_hand([start[IN] for start in starts])
        if not starts[game.side][IN]:
            yield Fact(SORT, ~ENTRIES, "the player never has a piece to enter", MOVING)


def _stacks(whose: int, most: int) -> int:
    """The contents of a site with no more than so many of the mover's pieces, or of the other's."""
    return among(n for n in range((SEVERAL + 1) ** 2) if divmod(n, SEVERAL + 1)[whose] <= most)


def _hits(game: Setting) -> Iterator[Fact]:
    if not any(deed["target"] for deed in game.deeds(*DISLODGING)):
        yield never(At.TAKING, cause := "nothing hits a piece")
        yield from (at_most(which, 0, cause) for which in (Count.CAPTURES, Tallied.HITS))
    else:
        cause = "no earlier rule of this moment hits, and the terms act at rank 50"
        yield Fact(count(Tallied.HITS), 1, cause, [At.LAP_ENDS], until=DISLODGING)
    if not game.deeds(TrackAct.TAKE):
        yield from nothing_taken("no piece is taken for good")


def _throws(game: Setting) -> Iterator[Fact]:
    terms, throws = game.terms, throws_of(game.terms)
    values = among(throw.value for throw in throws)
    yield Fact(THROW, values | UNTHROWN, f"a throw counts {_said(values)}")
    faces = among(face for throw in throws for face in throw.faces)
    yield Fact(FACE, faces, f"a die shows {_said(faces)}")
    cause, early = "the dice have not yet been thrown", (At.ROUND_BEGINS, At.TURN_BEGINS)
    yield from (Fact(THROW, UNTHROWN, cause, early), Fact(FACE, 0, cause, early))
    again = game.deeds(TrackAct.THROW_AGAIN, TrackAct.THROW_FOR_HITS)
    yield at_most(Tallied.DOUBLE, 0, cause, early)
    for which in (Tallied.THROWS, Tallied.RUNNING):
        yield at_most(which, 0, cause, early)
        yield Fact(count(which), between(1), "the present throw is counted", [At.DICE_FALL])
        if not again:
            yield at_most(which, 1, "nothing gives a second throw in a turn")
    numbers = {number for throw in throws for number in throw.numbers}
    numbers |= {terms.get("kept-throw", 0), *(d["amount"] for d in game.deeds(TrackAct.GAIN))}
    if terms.get("spending") != "or-added" and not game.deeds(TrackAct.ADD_KEPT):
        usable = between(0, max(numbers)) if terms.get("spending") == "divided" else among(numbers)
        yield Fact(USES, usable | 1, f"a move goes by {_said(usable & ~1)}")


def _said(numbers: int) -> str:
    found = [str(n) for n in range(numbers.bit_length()) if numbers >> n & 1]
    unbroken = len(found) > 2 and numbers == between(int(found[0]), int(found[-1]))
    return f"{found[0]} to {found[-1]}" if unbroken else series(found, "or") or "nothing"


def _moves(game: Setting) -> Iterator[Fact]:
    terms = game.terms
    yield Fact(SORT, EXITS | ~OVERSHOOTS)
    if terms["finish"] not in ("at-least", "exact-or-rearmost"):
        yield Fact(SORT, ~OVERSHOOTS, f"“finish: {terms['finish']}” allows none")
    if "branches" not in terms:
        yield Fact(SORT, ~TURNINGS, "the track has no branches")
        if terms["finish"] in ("round-again", "dead-end"):
            yield Fact(SORT, ~EXITS, cause := "no piece leaves the board")
            yield from (at_most(Tallied.OFF + side, 0, cause) for side in range(2))
    if "together" not in terms:
        yield at_most(Tallied.CARRIED, 1, "pieces move one at a time")
    sites = game.sites({*TRAYS, *(site for site, _ in game.board.tracks[game.side].onward)})
    for base in (Base.LAST, Base.ORIGIN):
        yield Fact(SITE, sites, "the player's track does not go there", MOVING, base)
    cause, leaving = "a piece that leaves is on no square", (SORT, None, EXITS)
    yield Fact(SITE, game.sites(TRAYS), cause, MOVING, Base.LAST, given=leaving)
