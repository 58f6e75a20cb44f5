"""A move as one number: its kind, and up to three sites."""

from enum import IntEnum


class Kind(IntEnum):
    """What a move does. Those from SOW to CHOOSE name sites, and so does ADVANCE."""

    PASS = 0
    SOW = 1
    PLACE = 2
    STEP = 3
    HOP = 4  # its detail is the first point that it passes
    REMOVE = 5
    SOW_ANTICLOCKWISE = 6  # where the direction is not the same for every move
    SOW_CLOCKWISE = 7
    HUFF = 8
    CHOOSE = 9  # a site, in answer to a clause
    NUMBER = 10  # likewise a number, which is its detail
    ANTICLOCKWISE = 11  # likewise a direction
    CLOCKWISE = 12
    INSTEAD = 13  # what a clause offers in place of a move; its detail is the clause's slot
    ADVANCE = 14  # along a track; `race/table.py` gives its detail
    THROW = 15  # made by chance; its detail is its place among the odds, and the rest its faces


MAX_DETAIL = 511
NAMING_SITES = (2 << Kind.CHOOSE) - (1 << Kind.SOW) | 1 << Kind.ADVANCE


def move_of(kind: int, origin: int, target: int) -> int:
    return kind << 27 | origin << 9 | target


def with_detail(move: int, detail: int) -> int:
    return move | detail << 18


def kind_of(move: int) -> int:
    return move >> 27


def detail_of(move: int) -> int:
    return move >> 18 & 511


def origin_of(move: int) -> int:
    return move >> 9 & 511


def target_of(move: int) -> int:
    return move & 511


def names_sites(move: int) -> bool:
    return NAMING_SITES >> kind_of(move) & 1 != 0
