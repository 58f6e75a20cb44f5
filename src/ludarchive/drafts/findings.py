"""What the sentences that are understood say when they are taken together."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from .clauses import Clause
from .sentences import Section, Sentence

LINKS = ("about", "after")  # slots that tie a clause to the one before it
ASIDES = (
    "hunter-name",
    "prey-name",
    "has-stores",
    "on-points",
    "example",
)  # slots that settle no question


class Support(NamedTuple):
    sentence: Sentence
    clause: Clause
    implied: bool


@dataclass(frozen=True)
class Finding:
    values: tuple[Any, ...]  # the text allows any one of them
    support: tuple[Support, ...]

    def meaning(self, *values: object) -> "Finding":
        return replace(self, values=values)

    def beside(self, *others: "Finding") -> "Finding":
        more = (each for other in others for each in other.support)
        return replace(self, support=(*self.support, *more))


class Findings(dict[str, Finding]):
    """By slot. Whoever makes use of a finding takes it out, so those that remain were of no use."""

    def __init__(self, sentences: Sequence[Sentence], set_aside: Set[Sentence]) -> None:
        super().__init__()
        self.doubtful = set(_dependants(sentences, set_aside))
        said = [
            (meaning, Support(sentence, clause, meaning.force == "~"))
            for sentence in sentences
            if sentence not in set_aside
            for clause in sentence.clauses
            for meaning in clause.meanings
            if meaning.slot not in LINKS
        ]
        for (slot, force, values), support in sorted(said, key=lambda each: each[0].force == "?"):
            earlier = self.get(slot) or Finding(() if force == "?" else values, ())
            shared = tuple(value for value in earlier.values if value in values or not values)
            if shared:
                if force == "?" and all(each.implied for each in earlier.support):
                    support = support._replace(implied=True)  # repeating it makes it no surer
                self[slot] = Finding(shared, (*earlier.support, support))
            else:  # of two that disagree, neither can be trusted
                against = () if force == "?" else earlier.support
                self.doubtful |= {each.sentence for each in (support, *against)}

    def only(self, slot: str) -> Any:
        """A slot's value, if it has just one."""
        return self[slot].values[0] if slot in self and len(self[slot].values) == 1 else None

    def number(self, slot: str) -> int:
        value = str(self.only(slot))
        return int(value) if value.isdecimal() else 0

    def take(self, *slots: str) -> Finding:
        """The first of these that was found, with the support of them all."""
        first, *others = (self.pop(slot) for slot in slots if slot in self)
        return first.beside(*others)

    def unused(self) -> set[Sentence]:
        remaining = (finding for slot, finding in self.items() if slot not in ASIDES)
        return {each.sentence for finding in remaining for each in finding.support}


def _dependants(sentences: Sequence[Sentence], set_aside: Set[Sentence]) -> Iterator[Sentence]:
    """Sentences that cannot be read without one that has been set aside."""
    subjects: set[str] = set()
    for sentence in sentences:
        if sentence in set_aside:
            subjects = set()
            continue
        for clause in sentence.clauses:
            if clause.values("after") and clause.values("after").isdisjoint(subjects):
                yield sentence
            subjects = clause.values("about")
    for sentence, following in pairwise(sentences):
        if following.qualifies and following in set_aside:
            yield sentence
    yield from _later_rounds((s for s in sentences if s.section is Section.LATER_ROUNDS), set_aside)


def _later_rounds(later: Iterable[Sentence], set_aside: Set[Sentence]) -> list[Sentence]:
    """The account of later rounds is read whole or not at all, and sets no rule for the first."""
    later = list(later)
    about_rounds = all(clause.is_about_rounds for each in later for clause in each.clauses)
    return [] if about_rounds and set_aside.isdisjoint(later) else later
