"""The words that the phrases of sowing games take."""

from collections.abc import Collection, Sequence

from ...errors import LudarchiveError
from ...kernel.core.state import Base
from ...kernel.sowing.endless import FIRST_LOOK
from ...kernel.sowing.table import MAX_COUNT, Holder, Pile, Step
from ..clauses.words import (
    CHOSEN_NUMBER,
    COMMON_GAPS,
    EVERYTHING,
    UNLIMITED,
    Gap,
    Stride,
    Tokens,
    Word,
    amount,
    number,
    one_of,
    place,
    region,
    span,
)
from ..count_kinds import CountsKind

NUMBERS = CountsKind("{}", "counter")
EVERY_NUMBER = range(MAX_COUNT + 3)


def set_of(members: Collection[int]) -> int:
    return sum(1 << each for each in members)


def _numbers(tokens: Tokens, known: Collection[str]) -> Word | None:
    if word := span(MAX_COUNT).read(tokens, known):
        members = EVERY_NUMBER[word.code : word.high + 1 if word.high < UNLIMITED else None]
        return Word(word.written, word.of("counter"), set_of(members))
    try:
        numbers = NUMBERS.parse(" ".join(tokens).replace(" to ", "-"))
    except LudarchiveError:
        return None
    return Word(NUMBERS.write(numbers), NUMBERS.say(numbers), set_of(numbers))


def _is_allowed(steps: Sequence[str], start: str) -> bool:
    """A run begins at one hole."""
    runs = sum(step.startswith("run") for step in steps)
    return runs == 0 or (runs == 1 and (not start or start in BASES))


def _or_pile(piles: Gap) -> Gap:
    return Gap(
        "A place, or counters off the board",
        lambda tokens, known: piles.read(tokens, known) or PLACE.read(tokens, known),
        ("last", *piles.samples),
    )


BASES = {
    "last": (Base.LAST, "the last hole"),
    "here": (Base.LAST, "that hole"),
    "origin": (Base.ORIGIN, "the starting hole"),
    "lap-origin": (Base.LAP_ORIGIN, "the hole where the lap began"),
    "chosen": (Base.CHOSEN, "the chosen hole"),
}
STRIDES = {
    "opposite": Stride(Step.OPPOSITE, "the hole opposite {}", "the hole opposite"),
    "behind": Stride(Step.BEHIND, "the hole behind {}", "the hole behind"),
    "in-front": Stride(Step.IN_FRONT, "the hole in front of {}", "the hole in front"),
    "next": Stride(Step.NEXT, "the hole after {}", "the next hole"),
    "previous": Stride(Step.PREVIOUS, "the hole before {}", "the hole before"),
    "run-ahead": Stride(
        Step.RUN_AHEAD,
        "the run of such holes from {} on",
        "the run of such holes that begins there",
        True,
    ),
    "run-behind": Stride(
        Step.RUN_BEHIND,
        "the run of such holes that ends at {}",
        "the run of such holes that ends there",
        True,
    ),
}
PLACE = place(BASES, STRIDES, _is_allowed, ("last", "origin", "lap-origin", "chosen", *STRIDES))
LOOSE = (Holder.SOUTH, Holder.NORTH, Holder.NOBODY, Holder.NOBODY + 1)
OWNED = (Holder.OWNED_BY_SOUTH, Holder.OWNED_BY_NORTH)

GAPS = COMMON_GAPS | {
    "region": region("own-side", "opponent-side", "own-inner-row", "own-left-end"),
    "place": PLACE,
    "numbers": Gap(
        f"Numbers up to {MAX_COUNT}",
        _numbers,
        ("1", "2 3", "at least 2", "at most 1", "even", "odd"),
    ),
    "amount": amount(EVERYTHING, CHOSEN_NUMBER),
    "few": number(1, 99),
    "laps": span(FIRST_LOOK - 1),
    "way": one_of(
        "A direction", Word("anticlockwise", "anticlockwise", 0), Word("clockwise", "clockwise", 1)
    ),
    "holder": one_of(
        "Whose a hole is now. A hole is in play unless it is owned or closed",
        Word("the player's", "the player's", set_of([Holder.SOUTH])),
        Word("the opponent's", "the opponent's", set_of([Holder.NORTH])),
        Word("nobody's", "nobody's", set_of(LOOSE[2:])),
        Word("in play", "in play", set_of(LOOSE)),
        Word("owned", "owned", set_of(OWNED)),
        Word("owned by the player", "owned by the player", set_of(OWNED[:1])),
        Word("owned by the opponent", "owned by the opponent", set_of(OWNED[1:])),
        Word("closed", "closed", set_of([Holder.CLOSED, Holder.CLOSED + 1])),
    ),
    "source": _or_pile(
        one_of(
            "",
            Word("the handful", "the lifted counters", Pile.HANDFUL),
            Word("own takings", "their takings", Pile.OWN_TAKINGS),
            Word("opponent takings", "the opponent's takings", Pile.OPPONENT_TAKINGS),
            Word("own hand", "their hand", Pile.OWN_HAND),
            Word("opponent hand", "the opponent's hand", Pile.OPPONENT_HAND),
        )
    ),
    "taker": one_of(
        "Who has the counters",
        Word("the opponent", "the opponent", Pile.OPPONENT_TAKINGS),
        Word("its holder", "whoever holds them", Pile.HOLDER_TAKINGS),
        Word("the last to sow", "whoever sowed last", Pile.LAST_SOWER_TAKINGS),
        Word("the last to capture", "whoever captured last", Pile.LAST_TAKER_TAKINGS),
    ),
}
