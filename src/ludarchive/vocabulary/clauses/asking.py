"""What a test asks, as a subject and the set of its values that pass.

A set of numbers is an integer with a bit for each. A negative one has no end.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from ...kernel.core.book import ALL, MANY, REGION, STEPS, Check
from ...wording import count
from .encoding import test_fields
from .phrases import Fields, Part
from .words import UNLIMITED

# Beside the kernel's operations: whether a moment comes, whether a base or a step leads to any
# site, and how many of a place's sites pass a test.
MOMENT, BASE, STEP, HOW_MANY = range(-4, 0)
NO, YES = 1, 2
LEVEL = 2  # of who has taken more, after South and North

Sites = Callable[[str, int], int]  # of a region, given its name and whose part is meant


class Subject(NamedTuple):
    operation: int
    which: object = None  # such as a count, or a mark


class Gauge(NamedTuple):
    """How to read one of a family's own tests."""

    passing: Callable[[Fields], int]
    of_any: bool = False  # whether there are several values, of which one must pass


class Ask(NamedTuple):
    test: Part
    subject: Subject
    place: object
    passing: int
    some: bool = True  # whether there must be a value that passes
    every: bool = True  # and whether all that there are must
    cause: str = ""  # why no value passes, where that is for want of sites in a region


def among(numbers: Iterable[int]) -> int:
    return sum(1 << each for each in set(numbers))


def between(low: int, high: int = UNLIMITED) -> int:
    return -1 << low if high == UNLIMITED else (2 << high) - (1 << low)


def in_range(fields: Fields) -> int:
    return between(fields["low"], fields["high"])


def asks_of(test: Part, side: int, sites: Sites, gauges: Mapping[int, Gauge]) -> Iterator[Ask]:
    """The first is the test's own, and the rest follow from it. The side is the mover's."""
    fields = test_fields(test, lambda _: 0)
    gauge = gauges.get(fields["operation"]) if test.phrase.public else None
    subject, passing = _question(test, fields, side, sites, gauge)
    passing ^= -test.negated
    if not test.places:
        several = bool(gauge and gauge.of_any)
        some, every = (not test.negated, test.negated) if several else (True, True)
        yield Ask(test, subject, None, passing, some, every)
        return
    word, low, high = test.places[0], fields["low"], fields.get("high", UNLIMITED)
    place, steps = (word.code, word.name) if word.name else word.code, (word.code & ~MANY) >> STEPS
    if low == high == 0:
        yield Ask(test, subject, place, ~passing, some=False)
    else:
        empty = subject.operation == Check.REGION and not passing and not test.negated
        cause = f"“{test.words[1].written}” has no sites" if empty else ""
        yield Ask(test, subject, place, passing, low != 0, low == ALL, cause)
    if word.code & MANY:
        how_many, cause = between(1) if low == ALL else between(low, high), ""
        if word.name and not steps:
            size = sites(word.name[1], (word.code & 255) - REGION ^ side).bit_count()
            if not how_many & between(0, size):
                how_many, cause = 0, f"“{word.written}” has {count(size, 'site')}"
        yield Ask(test, Subject(HOW_MANY, (subject, passing)), place, how_many, cause=cause)
    if low:
        ways = {Subject(STEP, steps >> shift & 15) for shift in range(0, steps.bit_length(), 4)}
        for way in (Subject(BASE, word.code & 255), *ways):
            yield Ask(test, way, None, YES)


def _question(
    test: Part, fields: Fields, side: int, sites: Sites, gauge: Gauge | None
) -> tuple[Subject, int]:
    operation, words = fields["operation"], test.words[len(test.places) :]
    name = next((word.name[1] for word in words if word.name), "")
    if gauge:
        return Subject(operation), gauge.passing(fields)
    match operation:
        case Check.COUNT:
            which = fields["value"] ^ side & fields.get("sided", 0)
            return Subject(operation, (which, name) if name else which), in_range(fields)
        case Check.AHEAD_IN_COUNT:
            return Subject(operation), 1 << ((fields["value"] ^ side) & 1)
        case Check.CONTENT | Check.SORT:
            return Subject(operation), fields["value"]
        case Check.REGION:
            return Subject(operation), sites(name, fields["value"] ^ side)
        case Check.MARK:
            return Subject(operation, name), YES
    return Subject(operation, tuple(word.written for word in words)), YES
