"""The tests that mean the same in every family."""

from .book import ALL, Book, Check, Test
from .log import Log
from .speed import lowest_bit
from .state import State


def count_holds(state: State, test: Test) -> bool:
    number = state.counts[test.value ^ state.mover & test.sided]
    return ((test.low <= number) & (number <= test.high)) != (test.negated != 0)


def is_ahead_in_count(state: State, test: Test) -> bool:
    count = test.value ^ state.mover
    return state.counts[count] > state.counts[count ^ 1]


def in_region(book: Book, region: int, site: int) -> bool:
    return book.regions[region][site >> 5] >> (site & 31) & 1 != 0


def find_region(book: Book, log: Log, region: int) -> None:
    """Put its sites in `log.found`."""
    found = 0
    for word in range(book.sites + 31 >> 5):
        sites = book.regions[region][word] & (1 << 32) - 1
        while sites:
            log.found[found] = 32 * word + lowest_bit(sites)
            found, sites = found + 1, sites & sites - 1
    log.found_count = found


def is_so(book: Book, state: State, test: Test, site: int, content: int, sort: int) -> bool:
    """Whether a site is as a test asks, before any “not”. Sets have a bit for each member."""
    if test.operation == Check.CONTENT:
        return test.value >> content & 1 != 0
    if test.operation == Check.SORT:
        return test.value >> sort & 1 != 0
    if test.operation == Check.REGION:
        return in_region(book, test.value ^ state.mover, site)
    return state.marks[site] & test.value != 0


def are_enough(test: Test, passed: int, sites: int) -> bool:
    """Whether so many of a place's sites, passing a test, make it hold."""
    return 0 < passed == sites if test.low == ALL else test.low <= passed <= test.high
