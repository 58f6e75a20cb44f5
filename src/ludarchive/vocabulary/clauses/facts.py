"""What is always so in a game, whatever is played. Each family adds to these.

A fact may leave in values that never come, but never leaves out one that can.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple

from ...kernel.core.book import CONTENTS, SORTS, THAT_MANY, Act, Check, Moment
from ...kernel.core.state import Count
from ...wording import series
from .asking import LEVEL, MOMENT, NO, Ask, Gauge, Subject, among, between
from .encoding import fields_of
from .phrases import Fields, Part

AFTERWARDS = 0  # as a moment: that of the tests which look ahead
ENDING = (Act.CLOSE_MOMENT, Act.WIN, Act.DRAW, Act.STOP)
HORIZON = 64  # a tally that can come to this is taken to reach every greater number too
CONTENT, SORT, SITE = map(Subject, (Check.CONTENT, Check.SORT, Check.REGION))


@dataclass(frozen=True, eq=False)
class Rule:
    """A clause, whether the editor's or one that a term stands for."""

    name: str
    moment: Moment
    effects: Sequence[Part]
    asks: Sequence[Sequence[Ask]]  # when South moves, and when North does
    own: bool

    @cached_property
    def deeds(self) -> list[Fields]:
        return [fields_of(each, lambda _: 0) for each in self.effects]

    @cached_property
    def closes(self) -> bool:
        """Whether, once it applies, no later clause of its moment is tried."""
        certain = takewhile(lambda e: not {"choose", "repeat"} & {*e.phrase.tokens}, self.effects)
        pairs = zip(certain, self.deeds, strict=False)
        return any(effect.phrase.closes or deed["operation"] in ENDING for effect, deed in pairs)

    def passing(
        self, side: int, subject: Subject, place: object = None, ahead: bool = False
    ) -> int:
        """The values with which it can apply."""
        passing = -1
        for ask in self.asks[side]:
            if ask.every and (ask.subject, ask.place) == (subject, place):
                passing &= ask.passing if ask.test.looks_ahead == ahead else -1
        return passing


class Fact(NamedTuple):
    subject: Subject
    possible: int
    cause: str = ""  # none is given for what goes without saying
    at: Collection[int] = ()  # the moments at which it holds, if not at all
    place: int | None = None  # likewise
    until: Collection[int] = ()  # the effects by which an earlier clause of the moment can undo it
    given: tuple[Subject, int | None, int] | None = None  # only where a subject is within a set


@dataclass(frozen=True)
class Setting:
    """A game, as its mover has it."""

    terms: Mapping[str, Any]  # those that are on
    board: Any
    rules: Sequence[Rule]  # those that may apply
    side: int

    def deeds(self, *acts: int, at: Collection[int] = ()) -> list[Fields]:
        rules = (rule for rule in self.rules if not at or rule.moment in at)
        return [deed for rule in rules for deed in rule.deeds if deed["operation"] in acts]

    def sites(self, names: Collection[str]) -> int:
        return among(index for index, name in enumerate(self.board.sites) if name in names)

    @property
    def hands(self) -> tuple[int, int]:
        held = self.terms.get("hand", 0)
        return (held, held) if isinstance(held, int) else held


class Lore(NamedTuple):
    """What a family knows of its games without playing them."""

    facts: Callable[[Setting], Iterator[Fact]]
    gauges: Mapping[int, Gauge]


def count(which: int) -> Subject:
    return Subject(Check.COUNT, which)


def at_most(which: int, most: int, cause: str, at: Collection[int] = ()) -> Fact:
    return Fact(count(which), between(0, most), cause, at)


def never(moment: Moment, cause: str) -> Fact:
    return Fact(Subject(MOMENT, moment), NO, cause)


def nothing_taken(cause: str) -> Iterator[Fact]:
    yield from (at_most(Count.TAKEN + side, 0, cause) for side in range(2))
    yield Fact(Subject(Check.AHEAD_IN_COUNT), 1 << LEVEL, cause)


def no_turns_yet() -> Iterator[Fact]:
    for turns in (Count.TURNS, Count.OWN_TURNS, Count.OWN_TURNS + 1):
        yield at_most(
            turns, 0, "this moment comes only before the first turn", [Moment.ROUND_BEGINS]
        )


def in_hand(hands: Sequence[int]) -> Iterator[Fact]:
    for side, held in enumerate(hands):
        cause = f"that side never has {f'more than {held}' if held else 'any'} in hand"
        yield at_most(Count.HAND + side, held, cause)


def common_facts(game: Setting, names: Collection[tuple[str, str]]) -> Iterator[Fact]:
    """The names are of the regions, tallies and marks that the clauses speak of."""
    yield Fact(CONTENT, between(0, CONTENTS - 1))
    yield Fact(SORT, between(0, SORTS - 1))
    yield Fact(SITE, between(0, len(game.board.sites) - 1))
    yield Fact(Subject(Check.AHEAD_IN_COUNT), between(0, LEVEL))
    yield at_most(Count.SEAT + game.side, 1, "")
    marked = {
        effect.words[1].name
        for rule in game.rules
        for effect, deed in zip(rule.effects, rule.deeds, strict=True)
        if deed["operation"] == Act.MARK
    }
    for kind, name in names:
        if kind == "mark" and (kind, name) not in marked:
            yield Fact(Subject(Check.MARK, name), NO, f"nothing ever puts the mark “{name}”")
        elif kind == "tally":
            yield from _tally(game, name, "a player's tally", (Count.TALLY, Count.TALLY + 1))
            yield from _tally(game, name, "the tally", (Count.TALLY + 2,))


def _tally(game: Setting, name: str, whose: str, counts: Sequence[int]) -> Iterator[Fact]:
    """The values to which it can come from 0. A clause changes only those that pass its tests."""
    changes = [
        (rule.passing(0, Subject(Check.COUNT, (which, name))), deeds)
        for rule in game.rules
        for which in counts
        if (deeds := _changes(rule, name, which))
    ]
    known, values = 0, 1
    while values != known:
        known = values
        for passing, deeds in changes:
            now = values & passing
            for deed in deeds:
                now = _changed(now, deed)
                values |= now
    cause = f"no clause brings {whose} “{name}” to that"
    if values == 1:
        cause = f"nothing ever raises {whose} “{name}” from 0"
    elif values > 0 and values.bit_count() < 6:
        numbers = (str(n) for n in range(HORIZON) if values >> n & 1)
        cause = f"{whose} “{name}” is only ever {series(numbers, 'or')}"
    yield from (Fact(Subject(Check.COUNT, (which, name)), values, cause) for which in counts)


def _changes(rule: Rule, name: str, which: int) -> list[Fields]:
    return [
        deed
        for effect, deed in zip(rule.effects, rule.deeds, strict=True)
        if any(word.name == ("tally", name) for word in effect.words) and deed["target"] == which
    ]


def _changed(values: int, deed: Fields) -> int:
    number = deed["amount"]
    if not values or number == THAT_MANY:
        return values and -1
    if deed["operation"] == Act.SUBTRACT:
        values = values >> number | bool(values & between(0, number))
    else:
        values = (values if deed["operation"] == Act.ADD else 1) << number
    return values | between(HORIZON) if values >> HORIZON else values
