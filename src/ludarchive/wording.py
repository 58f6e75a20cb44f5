"""Small pieces of English."""

from collections.abc import Iterable
from enum import IntEnum

SEATS = ("South", "North")


def count(number: int, noun: str, plural: str = "") -> str:
    """`3 moves`, `1 move`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def series(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def spelt(member: IntEnum) -> str:
    """A member of one of the kernel's enums, as files spell it."""
    return member.name.lower().replace("_", "-")


def sentence(text: str) -> str:
    """With a full stop, unless it ends already."""
    text = text.strip()
    return text if text.rstrip('”’")').endswith((".", "?", "!")) or not text else f"{text}."
