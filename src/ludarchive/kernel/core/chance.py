"""Seeded random numbers that are the same on every host, and throws made with them."""

from typing import Annotated

from .moves import Kind, move_of, with_detail
from .struct import Long, Struct, struct

MASK = (1 << 63) - 1  # keeps Python's integers equal to compiled ones
MAX_THROWS = 256
CERTAIN = 1 << 30  # what the chances of all the throws add up to


@struct
class Generator(Struct):
    state: Long


@struct
class Odds(Struct):
    """The moves that chance may make. The throws of a race, or the lots of a sowing game."""

    count: int
    moves: Annotated[list[int], MAX_THROWS]
    chances: Annotated[list[int], MAX_THROWS]


def lot_for(side: int) -> int:
    """The move by which a lot falls to a side."""
    return with_detail(move_of(Kind.THROW, 0, 0), side)


def even_lots(odds: Odds) -> None:
    odds.count = 2
    for side in range(2):
        odds.moves[side], odds.chances[side] = lot_for(side), CERTAIN // 2


def mix(value: int) -> int:
    """Scatter the bits of a number, with the multipliers of SplitMix64 cut to 63 bits."""
    value = (value ^ value >> 30) * 0x3F58476D1CE4E5B9 & MASK
    value = (value ^ value >> 27) * 0x14D049BB133111EB & MASK
    return value ^ value >> 31


def reseed(generator: Generator, seed: int, stream: int) -> None:
    """Each game has its own stream, so it plays alike however the games are shared out."""
    generator.state = mix(mix(seed + 1) ^ stream)


def below(generator: Generator, limit: int) -> int:
    """A number from 0 up to the limit, from the top bits of Knuth's MMIX generator."""
    generator.state = (generator.state * 6364136223846793005 + 1442695040888963407) & MASK
    return (generator.state >> 31) * limit >> 32


def cast(odds: Odds, generator: Generator) -> int:
    """The number of a throw, each as often as its chance."""
    lot, index = below(generator, CERTAIN), 0
    while lot >= odds.chances[index]:
        lot -= odds.chances[index]
        index += 1
    return index
