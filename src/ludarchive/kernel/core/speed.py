"""Hints to the compiler, which change nothing in Python."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
HINTS: dict[Callable[..., Any], str] = {}


def inlined(function: F) -> F:
    """For what runs in every move."""
    HINTS[function] = "alwaysinline"
    return function


def apart(function: F) -> F:
    """For what runs seldom, or has a loop that needs the registers to itself."""
    HINTS[function] = "noinline"
    return function


def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set. Compiled, this is one instruction."""
    return (bits & -bits).bit_length() - 1
