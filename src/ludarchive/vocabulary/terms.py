"""Terms, which are the shorthand of rules, and the combinations of them that make no sense."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .kinds import ValueKind


@dataclass(frozen=True)
class Term:
    """One word of the vocabulary."""

    name: str
    kind: ValueKind[Any]
    code: tuple[
        Callable[..., Any], ...
    ] = ()  # the kernel's functions that carry it out, if clauses do not
    part_of: tuple[str, ...] = ()  # it has a meaning only where these facts hold
    optional: bool = False  # otherwise it must have a value wherever it has a meaning
    example: object = None  # for the reference, where its values cannot be listed

    def facts(self, value: object) -> set[str]:
        """`term?` says that it has a value, `term` that it is on, and `term=value` which it has."""
        facts = {f"{self.name}?", *(f"{self.name}={fact}" for fact in self.kind.facts(value))}
        if self.is_on(value):
            facts.add(self.name)
        return facts

    def is_on(self, value: object) -> bool:
        return self.kind.is_on(value)


@dataclass(frozen=True)
class Refusal:
    """A combination that makes no sense: all of some facts hold, and none of some others."""

    given: tuple[str, ...]
    without: tuple[str, ...]
    reason: str

    def applies(self, facts: set[str]) -> bool:
        return facts.issuperset(self.given) and facts.isdisjoint(self.without)


def exclusive(one: str, others: tuple[str, ...], reason: str) -> tuple[Refusal, ...]:
    """Refuse a fact beside any of some others."""
    return tuple(Refusal((one, other), (), reason) for other in others)
