"""What the vocabulary is made of: terms, the kinds of value they take, and how they combine."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Any, Generic, TypeVar

from ..errors import LudarchiveError, unknown
from ..kernel.game import Family, Table
from ..wording import count, series, spelt

V = TypeVar("V")
Patch = tuple[int, list[int]]  # an offset in the kernel's table, in words, and what goes there


class ValueKind(ABC, Generic[V]):
    """How a term's value is read from a file, handed to the kernel and put into words."""

    @property
    @abstractmethod
    def form(self) -> str:
        """How a value is written, in Markdown."""

    @abstractmethod
    def parse(self, written: object) -> V: ...

    @abstractmethod
    def encode(self, value: V) -> list[int]: ...

    @abstractmethod
    def say(self, value: V) -> str: ...

    def write(self, value: V) -> str:
        """The value as a file would give it."""
        return str(value)

    def identify(self, value: V) -> str:
        """What a digest of the rules knows the value by."""
        return self.write(value)


class Choice(ValueKind[str]):
    """One of the members of a kernel enum, each with its sentence."""

    def __init__(self, sentences: Mapping[Any, str]) -> None:
        self.codes = {spelt(member): int(member) for member in sentences}
        self.sentences = {spelt(member): sentence for member, sentence in sentences.items()}

    @property
    def form(self) -> str:
        return series((f"`{value}`" for value in self.codes), "or")

    def parse(self, written: object) -> str:
        value = re.sub(r"[\s_]+", "-", str(written).strip().lower())
        if value not in self.codes:
            raise LudarchiveError(unknown("value", written, self.codes))
        return value

    def encode(self, value: str) -> list[int]:
        return [self.codes[value]]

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

    def encode(self, value: int) -> list[int]:
        return [value]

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


@dataclass(frozen=True)
class Term:
    """One word of the vocabulary. It fills the field of the same name in the kernel's table."""

    name: str
    kind: ValueKind[Any]
    code: tuple[Callable[..., Any], ...]  # the kernel's functions that carry it out
    part_of: tuple[str, ...] = ()  # it has a meaning only where these facts hold
    optional: bool = False  # otherwise it must have a value wherever it has a meaning
    example: object = None  # for the reference, where its values cannot be listed

    def facts(self, value: object) -> set[str]:
        """`term?` says that it has a value, `term` that it is on, and `term=value` which it has."""
        facts = {f"{self.name}?"}
        if isinstance(self.kind, Choice):
            facts.add(f"{self.name}={value}")
        if self.is_on(value):
            facts.add(self.name)
        return facts

    def is_on(self, value: object) -> bool:
        return any(self.kind.encode(value))


@dataclass(frozen=True)
class Refusal:
    """A combination that makes no sense: all of some facts hold, and none of some others."""

    given: tuple[str, ...]
    without: tuple[str, ...]
    reason: str

    def applies(self, facts: Set[str]) -> bool:
        return facts >= set(self.given) and facts.isdisjoint(self.without)


def exclusive(one: str, others: tuple[str, ...], reason: str) -> tuple[Refusal, ...]:
    """Refuse a fact beside any of some others."""
    return tuple(Refusal((one, other), (), reason) for other in others)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The terms of one family of games, in the order in which rules are told."""

    family: Family
    version: int  # of its play: raise it when the same rules and seed give other games
    table: Any  # the struct that the terms fill
    rules: type[IntEnum]  # the bit that a move sets when it rests on a term
    sections: Mapping[str, tuple[Term, ...]]  # under their headings in the reference
    clashes: tuple[Refusal, ...] = field(default=())

    @property
    def name(self) -> str:
        return spelt(self.family)

    @property
    def stamp(self) -> str:
        """What a kept study knows this way of playing by."""
        return f"{self.name}-{self.version}"

    @cached_property
    def listed(self) -> tuple[Term, ...]:
        return tuple(term for section in self.sections.values() for term in section)

    @cached_property
    def terms(self) -> dict[str, Term]:
        return {term.name: term for term in self.listed}

    @cached_property
    def bits(self) -> dict[str, int]:
        return {spelt(rule): int(rule) for rule in self.rules}

    def term(self, name: str) -> Term:
        if name not in self.terms:
            raise LudarchiveError(unknown(f"term for {self.name} games called", name, self.terms))
        return self.terms[name]

    def patch(self, name: str, value: object) -> Patch:
        offset = (
            getattr(Table, self.name).offset + getattr(self.table, name.replace("-", "_")).offset
        )
        return offset // 4, self.terms[name].kind.encode(value)

    @property
    def family_patch(self) -> Patch:
        table: Any = Table
        return table.family.offset // 4, [int(self.family)]

    def terms_in(self, mask: int) -> tuple[str, ...]:
        return tuple(
            name for name in self.terms if name in self.bits and mask >> self.bits[name] & 1
        )

    @cached_property
    def refusals(self) -> tuple[Refusal, ...]:
        """Every senseless combination. The page applies these too, so they are plain data."""
        refusals = []
        for term in self.listed:
            if not term.optional:
                why = " with ".join(map(_quote, term.part_of)) or f"A {self.name} game"
                reason = f"{why} needs a value for “{term.name}”."
                refusals.append(Refusal(term.part_of, (f"{term.name}?",), reason))
            for fact in term.part_of:
                reason = f"“{term.name}” means nothing without {_quote(fact)}."
                refusals.append(Refusal((term.name,), (fact,), reason))
        return (*refusals, *self.clashes)


def _quote(fact: str) -> str:
    return f"“{fact.replace('=', ': ')}”"
