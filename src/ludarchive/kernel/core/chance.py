"""Seeded random numbers that are the same on every host."""

from .struct import Long, Struct, struct

MASK = (1 << 63) - 1  # keeps Python's integers equal to compiled ones


@struct
class Generator(Struct):
    state: Long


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
