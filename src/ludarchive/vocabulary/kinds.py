"""The kinds of value that a term takes."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..errors import LudarchiveError, unknown
from ..wording import count, series

V = TypeVar("V")


class ValueKind(ABC, Generic[V]):
    """How a term's value is read from a file, and put into words."""

    @property
    @abstractmethod
    def form(self) -> str:
        """How a value is written, in Markdown."""

    @abstractmethod
    def parse(self, written: object) -> V: ...

    @abstractmethod
    def say(self, value: V) -> str: ...

    def is_on(self, value: V) -> bool:
        """A value that is off counts for nothing, in play or in a digest."""
        return bool(value)

    def facts(self, value: V) -> set[str]:
        """What other terms may ask of the value, as `term=fact`."""
        return set()

    def write(self, value: V) -> str:
        """The value as a file would give it."""
        return str(value)

    def identify(self, value: V) -> str:
        """What a digest of the rules knows the value by."""
        return self.write(value)


class Choice(ValueKind[str]):
    """One of some words, each with its sentence. Some may be named together as a group."""

    def __init__(
        self, sentences: Mapping[str, str], off: str = "none", **groups: Collection[str]
    ) -> None:
        self.sentences, self.off, self.groups = sentences, off, groups

    @property
    def form(self) -> str:
        return series((f"`{value}`" for value in self.sentences), "or")

    def parse(self, written: object) -> str:
        value = re.sub(r"[\s_]+", "-", str(written).strip().lower())
        if value not in self.sentences:
            raise LudarchiveError(unknown("value", written, self.sentences))
        return value

    def is_on(self, value: str) -> bool:
        return value != self.off

    def facts(self, value: str) -> set[str]:
        return {value, *(name for name, values in self.groups.items() if value in values)}

    def say(self, value: str) -> str:
        return self.sentences[value]


@dataclass(frozen=True)
class Number(ValueKind[int]):
    least: int
    most: int
    noun: str
    sentence: str  # with {} for the number and its noun

    @property
    def form(self) -> str:
        return (
            f"A number from {self.least} to {self.most}"
            if self.least < self.most
            else f"`{self.most}`"
        )

    def parse(self, written: object) -> int:
        text = str(written).strip()
        if not re.fullmatch(r"[0-9]{1,9}", text) or not self.least <= int(text) <= self.most:
            span = f"from {self.least} to {self.most}" if self.least < self.most else self.least
            raise LudarchiveError(f"“{written}” will not do here: give a whole number, {span}.")
        return int(text)

    def say(self, value: int) -> str:
        return self.sentence.format(count(value, self.noun))


def joined(written: object) -> str:
    """A value that may be typed on one line or as a list."""
    if isinstance(written, list | tuple):
        return " ".join(map(str, written))
    return "" if written is None else str(written)


def by_side(written: object) -> tuple[object, object] | None:
    """The two parts of a value written as {first: …, second: …}."""
    if isinstance(written, Mapping) and set(written) == {"first", "second"}:
        return written["first"], written["second"]
    return None
